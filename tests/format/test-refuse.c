/* Files that are wrong: each must get the line, the cause and the remedy. */
#include "tests/support/support.h"

#define HEAD "<game version='1'>\n<lattice x='0..3' y='0..3'/>\n"
#define NEWER_HEAD "<game version='2'>\n<lattice x='0..3' y='0..3'/>\n"
#define CLOCK "<coordinate name='t' range='0..3'/>"
#define TOKENS "<token name='mouse' player='E'/><token name='cat' player='P'/>"
#define VECTOGRAM(moves) "<vectogram name='v' player='E'>" moves "</vectogram>"

static void
assert_bytes_refused (const char *data, gsize size, int line, const char *words)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (VgGame) game = vg_vgame_read (bytes, NULL, &error);
  g_test_message ("expecting “%s”", words);
  g_assert_null (game);
  vg_test_assert_contains (error->message, words);
  g_assert_cmpint (vg_error_get_line (error), ==, line);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\n'));
}

static void
assert_refused (const char *text, int line, const char *words)
{
  assert_bytes_refused (text, strlen (text), line, words);
}

/* @fault goes on line 3 of a sound game. */
static void
assert_line_refused (const char *fault, const char *words)
{
  g_autofree char *text = g_strconcat (HEAD, fault, "\n<wall x='9'/>\n</game>\n", NULL);
  assert_refused (text, 3, words);
}

static void
test_elements (void)
{
  static const char *const faults[][2] = {
    { "<termnal x='0'/>", "did you mean <terminal>?" },
    { "<Wall/>", "did you mean <wall>?" },
    { "<fortress/>", "the elements of a game are about, parameter" },
    { "<terminal payof='1'/>", "did you mean “payoff”?" },
    { "<wall payoff='1'/>", "it takes x, y, where" },
    { "<wall xml:lang='en'/>", "no attribute “xml:lang”" },
    { "<about lang='en'/>", "remove “lang”" },
    { "<view shwo='values'/>", "show" },
    { "<view show='valuse'/>", "values" },
    { "<parameter name='a'/>", "needs the attribute “value”" },
    { "<vectogram name='v'/>", "needs the attribute “player”" },
    { "<zone/>", "needs the attribute “vectogram”" },
    { "<lattice x='0' y='0'/>", "line 2 has it already" },
    { "<rules/><rules/>", "one <rules>" },
    { "<move dx='1'/>", "belongs inside a <vectogram>" },
    { "<game version='1'/>", "one <game>" },
    { "<about><wall/></about>", "inside the <about>" },
    { VECTOGRAM ("<move><move/></move>"), "inside the <move>" },
    { "wall x='1'/>", "the text “wall x='1'/>” means nothing" },
    { "<terminal>5</terminal>", "the text “5”" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_line_refused (faults[i][0], faults[i][1]);
  assert_refused ("\n<game version='1'>\n</game>", 2, "no lattice");
  assert_refused ("<game>\n</game>", 1, "“version”");
  assert_refused ("<game version='1' xmlns='urn:games'/>", 1, "no namespace");
  assert_refused (HEAD "<wall x='1'>\n<wall/></game>", 4, "<wall> of line 3");
}

static void
test_values (void)
{
  static const char *const faults[][2] = {
    { "<terminal payoff='0.5'/>", "scale" },
    { "<parameter name='a' value='0.5'/>", "raise the version" },
    { "<wall x='3-7'/>", "write 3..7" },
    { "<wall y='7..3'/>", "write 3..7" },
    { "<wall x=''/>", "write a range" },
    { "<wall where=''/>", "<wall> where" },
    { "<rules stuck='loose'/>", "did you mean “lose”?" },
    { "<rules stuck='lose' objective='time'/>", "must pass" },
    { "<parameter name='rate' value='1'/><terminal payoff='rat'/>", "“rate”" },
    { "<parameter name='mover' value='1'/>", "mover" },
    { "<zone vectogram='w'/>", "no vectogram “w”" },
    { VECTOGRAM ("") VECTOGRAM (""), "already a vectogram" },
    { VECTOGRAM ("<move from='1'/>"), "both “from” and “to”" },
    { VECTOGRAM ("<move repeat='yes'/>"), "false, true" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_line_refused (faults[i][0], faults[i][1]);
  assert_refused ("<game version='1'>\n<lattice x='0..' y='0'/></game>", 2, "both ends");
  assert_refused ("<game version='1'>\n<lattice x='0' y='0' open='up'/></game>", 2, "top");
}

static void
test_xml (void)
{
  static const char *const faults[][2] = {
    { "<wall where='x < 3'/>", "&lt;" },
    { "<wall where='x<y'/>", "&lt;" },
    { "<about>x < 3</about>", "&lt;" },
    { "<wall where='x && y'/>", "“and”" },
    { "<about>&nbsp;</about>", "&amp;" },
    { "<wall x=3/>", "quotes" },
    { "<wall x=“3”/>", "straight quotes" },
    { "<wall x='1'y='1'/>", "spaces between" },
    { "<wall x='1' x='2'/>", "twice" },
    { "<about>\x1b[0m</about>", "control character" },
    { "<wall x/>", "needs a value" },
    { "<!-- a -- b -->", "between the hyphens" },
    { "<about></abuot>", "</abuot> stands where <about> of line 3" },
    { "<about>\xe9t\xe9</about>", "save the file as UTF-8" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_line_refused (faults[i][0], faults[i][1]);
  assert_refused (HEAD "</game>\n<game/>", 4, "one game");
  assert_refused ("\r\n\r\n<?xml version='1.0'?>\r<game version='1'>\r<wal/>", 5, "<wall>");
  assert_refused ("<?xml version='1.0' encoding='klingon'?><game/>", 1, "“klingon” is not known");
  assert_refused ("<?xml version='1.0' encoding='windows-1251'?>\n<game>\n\x98</game>", 3,
                  "not valid windows-1251");
}

static void
test_other_files (void)
{
  assert_refused ("", 1, "empty");
  assert_refused ("\uFEFF\n", 1, "empty");
  assert_refused ("x,y,mover\n1,1,E\n", 1, "not a game file");
  assert_refused ("\x89PNG\r\n", 1, "not a game file");
  assert_refused ("<html><body>", 1, "starts with <html>");
  assert_refused ("<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg'/>", 2, "SVG");
  assert_refused ("<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'><svg/>", 1, "SVG");
  assert_refused ("<game colour='red' version='3'><portal/></game>", 1, "newer Vectogram");
  assert_refused ("<game version='0'/>", 1, "version=\"1\"");
  assert_bytes_refused (HEAD "\0</game>", sizeof HEAD + 7, 3, "zero byte");
}

#define LATTICE "<lattice x='0..1' y='0..1'/>"
#define SECOND "<game version='2'>" LATTICE "\n"

static void
test_overlay_and_reference (void)
{
  assert_refused ("<game version='1'>\n<reference/></game>", 2, "raise the version");
  assert_refused ("<game version='1'>\n<view overlay='a=1'/></game>", 2, "raise the version");
  assert_refused ("<game version='1.5'/>", 1, "no version");
  assert_refused (SECOND "<view overlay='speed=1'/></game>", 2, "speed");
  assert_refused (SECOND "<view overlay='1..3'/></game>", 2, "NAME=");
  assert_refused (SECOND "<reference/></game>", 2, "no lattice");
  assert_refused (SECOND "<reference><view/></reference></game>", 2, "cannot stand inside");
  assert_refused (SECOND "<reference><reference/></reference></game>", 2, "cannot stand inside");
  assert_refused (SECOND "<reference><move/></reference></game>", 2, "inside a <vectogram>");
  assert_refused (SECOND "<reference>" LATTICE "</reference>\n<reference/></game>", 3, "line 2");
}

static void
test_truncated (void)
{
  g_autofree char *clean = vg_test_dup_game_text ("standoff");
  g_autoptr (GString) text = g_string_new (clean);
  g_string_replace (text, "<wall", "<!-- стена --><wall where='1 &lt; 2'", 1);
  int line = 1;
  for (gsize size = 1; size < text->len - 1; size++)
    {
      assert_bytes_refused (text->str, size, line, "truncated");
      line += text->str[size - 1] == '\n';
    }
}

static void
test_no_entities (void)
{
  g_autofree char *other = vg_test_write_scratch ("other.xml", "<lattice x='0' y='0'/>");
  g_autofree char *external = g_strdup_printf (
      "\n<!DOCTYPE game [<!ENTITY e SYSTEM '%s'>]>\n<game version='1'>&e;</game>", other);
  g_autofree char *included = g_strdup_printf (
      "<game version='1'><xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='%s'/></game>",
      other);
  assert_refused (external, 2, "DOCTYPE");
  assert_refused (included, 1, "no element <xi:include>");
  assert_refused ("<!DOCTYPE game [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><game title='&b;'/>", 1,
                  "DOCTYPE");
  assert_refused ("<!DOCTYPE game SYSTEM 'other.xml'>" HEAD "</game>", 1, "DOCTYPE");
}

static char *
dup_repeated (const char *before, const char *unit, guint count, const char *after)
{
  GString *text = g_string_new (before);
  for (guint i = 0; i < count; i++)
    g_string_append (text, unit);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_limits (void)
{
  assert_line_refused ("<terminal payoff='1000000001'/>", "limit");
  assert_line_refused ("<wall x='-1000000001'/>", "limit");
  assert_line_refused (VECTOGRAM ("<move dy='1000001'/>"), "limit");
  g_autoptr (VgGame) utmost =
      vg_test_read_game (HEAD "<terminal x='-1000000000' payoff='1000000000'/>" VECTOGRAM (
          "<move dy='-1000000'/>") "</game>");

  g_autofree char *longer = dup_repeated ("<wall where='", "1+", VG_MAX_FORMULA_LENGTH / 2, "1'/>");
  g_autofree char *deeper = dup_repeated ("<wall where='", "(", VG_MAX_FORMULA_DEPTH + 1, "1'/>");
  g_autofree char *wider = dup_repeated ("<wall", " x='1'", 1001, "/>");
  g_autofree char *fuller = dup_repeated ("", "<wall/>", VG_MAX_ELEMENTS + 5, "");
  g_autofree char *wordier = dup_repeated ("<!--", "many words", 800000, "-->");
  assert_line_refused (wordier, "8 MB");
  assert_line_refused (longer, "10000");
  assert_line_refused (deeper, "200");
  assert_line_refused (wider, "too many attributes");
  assert_line_refused (fuller, "too many elements");

  g_autofree char *larger = g_malloc0 (VG_MAX_FILE_SIZE + 1);
  assert_bytes_refused (larger, VG_MAX_FILE_SIZE + 1, 0, "100 MB");
}

/* @fault starts on line 3 of a sound game of version 2. */
static void
assert_newer_refused (const char *fault, int line, const char *words)
{
  g_autofree char *text = g_strconcat (NEWER_HEAD, fault, "\n<wall x='9'/>\n</game>\n", NULL);
  assert_refused (text, line, words);
}

static void
test_older_version (void)
{
  static const char *const newer[] = {
    CLOCK,
    "<define name='f' as='1'/>",
    "<table name='f'>1</table>",
    "<rules objective='cost'/>",
    (VECTOGRAM ("<move again='true'/>")),
    (VECTOGRAM ("<move cost='1'/>")),
    (VECTOGRAM ("<move dx='sign(x)'/>")),
    "<wall where='x^2'/>",
    "<wall where='gcd(x, y)'/>",
    "<terminal payoff='XOR(x, y)'/>",
    "<terminal payoff='binomial(x, y)'/>",
    "<wall x='1+1'/>",
    "<view sheet='1'/>",
    "<view show='grundy'/>",
    TOKENS,
    "<capture/>",
    "<wall token='cat'/>",
    "<view token='cat'/>",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (newer); i++)
    assert_line_refused (newer[i], "raise the version");
}

static void
test_coordinates (void)
{
  static const char *const taken[] = { "x",     "k",  "j",    "mover", "abs", "and",
                                       "where", "dx", "cost", "t-1",   "" };
  static const char *const faults[][2] = {
    { CLOCK CLOCK, "already" },
    { CLOCK "<parameter name='t' value='1'/>", "already" },
    { "<coordinate name='t'/>", "needs the attribute “range”" },
    { "<coordinate name='t' range='0..'/>", "both ends" },
    { "<coordinate name='t' range='3-7'/>", "write 3..7" },
    { "<coordinate name='t' range='0..n'/>", "unknown name “n”" },
    { "<coordinate name='t' range='0..1/0'/>", "division by zero" },
    { "<coordinate name='t' range='0..2^40'/>", "limit" },
    { "<coordinate name='t' range='0..10000000'/>", "10000001 sheets" },
    { "<coordinate name='t' range='0..1000000000'/><coordinate name='u' range='0..1000000000'/>",
      "shorten the range" },
    { CLOCK "<coordinate name='a' range='0'/><coordinate name='b' range='0'/><coordinate name='c' "
            "range='0'/><coordinate name='d' range='0'/>",
      "up to 4" },
    { "<coordinate name='t' range='0..3' wrap='true'/>" VECTOGRAM ("<move dt='1' repeat='true'/>"),
      "wraps round; use a family" },
    { CLOCK VECTOGRAM ("<move dt='1000001'/>"), "limit" },
    { CLOCK VECTOGRAM ("<move t='1'/>"), "did you mean “dt”?" },
    { CLOCK "<wall t='0..t'/>", "use “where”" },
    { "<parameter name='n' value='0'/><wall x='1..n'/>", "comes to 1..0" },
    { VECTOGRAM ("<move cost='0'/>"), "objective=\"cost\"" },
    { "<rules objective='cost'/>" VECTOGRAM ("<move cost='k'/>"), "family" },
    { "<rules objective='cost'/>" VECTOGRAM ("<move cost='1000000001'/>"), "limit" },
    { CLOCK "<view sheet='1,2'/>", "x,y,t" },
    { CLOCK "<view panels='u=1..2'/>", "“u”" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (taken); i++)
    {
      g_autofree char *fault = g_strdup_printf ("<coordinate name='%s' range='0'/>", taken[i]);
      g_autofree char *name = g_strdup_printf ("“%s”", taken[i]);
      assert_newer_refused (fault, 3, name);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_newer_refused (faults[i][0], 3, faults[i][1]);
}

static void
test_tokens (void)
{
  static const char *const faults[][2] = {
    { "<token name='cat' player='P'/>", "two or three tokens" },
    { TOKENS "<token name='a' player='P'/><token name='b' player='P'/>", "up to 3 tokens" },
    { TOKENS "<token name='cat' player='P'/>", "already a token called “cat”" },
    { TOKENS "<token name='red car' player='P'/>", "nothing can be called “red car”" },
    { TOKENS "<token name='dog' player='both'/>", "<token> player" },
    { TOKENS "<token name='dog'/>", "needs the attribute “player”" },
    { TOKENS CLOCK, "tokens do not combine with more coordinates" },
    { CLOCK TOKENS, "tokens do not combine with more coordinates" },
    { TOKENS VECTOGRAM ("<move again='true'/>"), "tokens do not combine with “again”" },
    { TOKENS "<wall token='cot'/>", "no token “cot”; those of this game are mouse, cat" },
    { "<wall token='cat'/>", "no <token> elements" },
    { "<capture/>", "a capture needs a token for each player" },
    { TOKENS "<capture where='x == 1'/>", "a capture has no “x”" },
    { TOKENS "<capture payoff='y'/>", "a capture has no “y”" },
    { TOKENS "<define name='f' as='x'/><capture where='f'/>", "in “f”: a capture has no “x”" },
    { TOKENS "<capture where='mover == 1'/>", "but not in its “where”" },
    { TOKENS "<capture where='k'/>", "family" },
    { TOKENS "<capture where='cot.x'/>", "did you mean “cat.x”?" },
    { TOKENS "<capture x='1'/>", "has no attribute “x”" },
    { TOKENS "<capture payoff='1000000001'/>", "limit" },
    { TOKENS "<wall where='cat.x == x'/>", "“cat.x” can be used only in a capture" },
    { TOKENS VECTOGRAM ("<move dx='sign(mouse.x - x)'/>"), "only in a capture" },
    { TOKENS "<view token='dog'/>", "no token “dog”" },
    { TOKENS "<view pieces='1,2'/>", "mouse.x,mouse.y,cat.x,cat.y" },
    { TOKENS "<view sheet='1,2'/>", "“pieces”" },
    { "<view pieces='1,2'/>", "only a game with tokens" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_newer_refused (faults[i][0], 3, faults[i][1]);
  assert_refused ("<game version='2'>\n<lattice x='0..3' y='0' open='top'/>\n" TOKENS "</game>", 2,
                  "tokens do not combine with open sides");
  assert_refused ("<game version='2'>\n<lattice x='0..10^9' y='0..10^9'/>\n" TOKENS "</game>", 2,
                  "far too large");
}

/* f0 is x, and each of @count more definitions is @form with the one before it for each @. */
static char *
dup_definitions (const char *form, int count)
{
  GString *text = g_string_new ("<define name='f0' as='x'/>");
  for (int i = 0; i < count; i++)
    {
      g_autofree char *before = g_strdup_printf ("f%d", i);
      g_string_append_printf (text, "<define name='f%d' as='%s'/>", i + 1, form);
      g_string_replace (text, "@", before, 0);
    }
  return g_string_free (text, FALSE);
}

static void
test_definitions (void)
{
  static const struct
  {
    const char *fault;
    int line;
    const char *words;
  } cases[] = {
    { "<define name='f' as='f'/>", 3, "itself" },
    { "<define name='f' as='g'/>\n<define name='g' as='1'/>", 3, "only those before it" },
    { "<define name='f' as='q'/>", 3, "unknown name “q”" },
    { "<define name='f' of='a, a' as='a'/>", 3, "rename one" },
    { "<define name='abs' of='a' as='a'/>", 3, "choose another" },
    { "<define name='f' as='mover'/>\n<wall where='f'/>", 4, "in “f”: “mover”" },
    { "<define name='f' as='x'/>\n<wall x='f'/>", 4, "in “f”: the end of a range" },
    { "<parameter name='gcd' value='1'/>\n<wall where='gcd(x, y)'/>", 4, "not a function" },
    { "<table name='a'/>", 3, "empty" },
    { "<table name='a'>\n1 2\n3</table>", 5, "fill every cell" },
    { "<table name='a'>\n1 2\n\n3 4.5</table>", 6, "“4.5”" },
    { "<table name='a'>1,,2</table>", 3, "a cell of the table is empty" },
    { "<table name='a'>1 2\n3 4</table>\n<wall where='a(x)'/>", 5, "a(row, column)" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_newer_refused (cases[i].fault, cases[i].line, cases[i].words);

  g_autofree char *doubling = dup_definitions ("@ + @", 60);
  g_autofree char *nested = dup_definitions ("@", 300);
  g_autofree char *large = dup_definitions ("@ + @", 14);
  g_autofree char *many = dup_repeated (large, "<wall where='f14'/>", 300, "");
  assert_newer_refused (doubling, 3, "100000 terms");
  assert_newer_refused (nested, 3, "200 levels");
  assert_newer_refused (many, 3, "4000000 terms");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/refuse/elements", test_elements);
  g_test_add_func ("/refuse/values", test_values);
  g_test_add_func ("/refuse/xml", test_xml);
  g_test_add_func ("/refuse/other-files", test_other_files);
  g_test_add_func ("/refuse/truncated", test_truncated);
  g_test_add_func ("/refuse/no-entities", test_no_entities);
  g_test_add_func ("/refuse/limits", test_limits);
  g_test_add_func ("/refuse/overlay-and-reference", test_overlay_and_reference);
  g_test_add_func ("/refuse/older-version", test_older_version);
  g_test_add_func ("/refuse/coordinates", test_coordinates);
  g_test_add_func ("/refuse/tokens", test_tokens);
  g_test_add_func ("/refuse/definitions", test_definitions);
  return g_test_run ();
}
