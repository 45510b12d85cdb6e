/* The manual, the man page and the completion against what the program really takes. */
#include "core/figure/preset.h"
#include "core/format/examples.h"
#include "tests/support/support.h"

/* The first group of each match of @pattern, in which ^ is the start of a line. */
static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *group = g_match_info_fetch (match, 1);
      g_strv_builder_add (found, group);
    }
  GStrv groups = g_strv_builder_end (found);
  if (*groups == NULL)
    g_error ("nothing matches %s", pattern);
  return groups;
}

static char *
dup_source (const char *name)
{
  g_autofree char *path = vg_test_dup_source_path (name);
  g_autofree char *text = vg_test_read_file (path);
  GString *plain = g_string_new (text);
  g_string_replace (plain, "\\-", "-", 0);
  return g_string_free (plain, FALSE);
}

/* What bash offers at the end of @line, in which a space stands between all words. */
static char *
dup_completions (const char *line)
{
  g_autofree char *source = vg_test_dup_source_path ("resources/cli/vectogram.bash");
  g_autofree char *script = g_strdup_printf (
      "source '%s'; COMP_WORDS=(vectogram %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
      "_vectogram vectogram \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo \" ${COMPREPLY[*]} "
      "\"",
      source, line);
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_assert_cmpstr (run->err, ==, "");
  return g_strdup (g_strdelimit (run->out, "\n", '\0'));
}

static void
assert_has_word (const char *text, const char *word)
{
  g_autofree char *pattern = g_strdup_printf ("(?<![-\\w])%s(?![-\\w])", word);
  if (!g_regex_match_simple (pattern, text, 0, 0))
    g_error ("%s is missing from:\n%s", word, text);
}

/* The sections of @page on the shared options and on @command. */
static char *
dup_sections (const char *page, const char *command)
{
  g_autofree char *pattern = g_strdup_printf (
      "^(?:##|\\.S[HS]) (?:(?i:shared options)|%s)$(.*?)(?=^##|^\\.S[HS]|\\z)", command);
  g_auto (GStrv) sections = find_all (pattern, page);
  g_assert_cmpuint (g_strv_length (sections), ==, 2);
  return g_strjoinv ("", sections);
}

static void
test_every_option (void)
{
  g_autofree char *manual = dup_source ("docs/commands.md");
  g_autofree char *man_page = dup_source ("resources/cli/vectogram.1.in");
  g_autofree char *first_words = dup_completions ("''");
  g_autoptr (VgTestRun) overview = vg_test_run ("--help", NULL);
  g_auto (GStrv) commands = find_all ("^  ([a-z]+) +[A-Z][a-z]", overview->out);
  g_assert_cmpuint (g_strv_length (commands), >=, 9);

  for (char **command = commands; *command != NULL; command++)
    {
      g_autoptr (VgTestRun) help = vg_test_run (*command, "--help", NULL);
      g_auto (GStrv) options = find_all ("^  (?:-., )?(--[-a-z]+)", help->out);
      g_autofree char *line = g_strconcat (*command, " --", NULL);
      g_autofree char *completions = dup_completions (line);
      g_autofree char *in_manual = dup_sections (manual, *command);
      g_autofree char *in_man_page = dup_sections (man_page, *command);
      assert_has_word (first_words, *command);
      for (char **option = options; *option != NULL; option++)
        {
          assert_has_word (in_manual, *option);
          assert_has_word (in_man_page, *option);
          assert_has_word (completions, *option);
        }

      /* Nor does the man page describe an option that the command lacks. */
      if (g_str_equal (*command, "examples"))
        continue;
      g_auto (GStrv) described = find_all ("^\\.B[IR]? \"?(?:-., )?(--[-a-z]+)", in_man_page);
      for (char **option = described; *option != NULL; option++)
        assert_has_word (completions, *option);
    }
}

static void
test_every_layer_and_preset (void)
{
  g_autofree char *manual = dup_source ("docs/commands.md");
  g_autofree char *man_page = dup_source ("resources/cli/vectogram.1.in");
  g_autofree char *in_manual = dup_sections (manual, "export");
  g_autofree char *in_man_page = dup_sections (man_page, "export");
  g_autofree char *layers = dup_completions ("export --show ''");
  g_autofree char *presets = dup_completions ("export --preset ''");
  for (int i = 0; i < VG_N_LAYERS + VG_N_PRESETS; i++)
    {
      const char *name = i < VG_N_LAYERS ? vg_layer_get_name ((VgLayer) i)
                                         : vg_preset_get_name ((VgPreset) (i - VG_N_LAYERS));
      assert_has_word (in_manual, name);
      assert_has_word (in_man_page, name);
      assert_has_word (i < VG_N_LAYERS ? layers : presets, name);
    }
}

static void
test_every_example (void)
{
  g_autofree char *manual = dup_source ("docs/beyond.md");
  g_autofree char *man_page = dup_source ("resources/cli/vectogram.1.in");
  g_autofree char *in_man_page = dup_sections (man_page, "examples");
  g_autofree char *completions = dup_completions ("examples ''");
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      g_autofree char *row = g_strdup_printf ("\n| `%s` |", *name);
      vg_test_assert_contains (manual, row);
      assert_has_word (in_man_page, *name);
      assert_has_word (completions, *name);
    }
}

static void
test_completions (void)
{
  static const char *const lines[][2] = {
    { "so", " solve " },
    { "mine", " mine 1.vgame " },
    { "solve --summary mine", " mine 1.vgame " },
    { "solve -o mine.", " mine.csv " },
    { "solve --with length,s", " length,stage " },
    { "solve --margin ''", "  " },
    { "barrier --first = ''", " E P " },
    { "export --show values,ba", " values,barrier " },
    { "export talk.vgame --scene T", " The\\ rules Ties " },
    { "sweep --font 'DejaVu\\ Sans\\ M'", " DejaVu\\ Sans\\ Mono " },
    { "sweep talk.vgame --vary r", " rate= " },
    { "solve talk.vgame --at ''", " x= y= t= " },
    { "solve chase.vgame --at ''", " cat.x= cat.y= " },
    { "solve chase.vgame --set ''", "  " },
    { "examples wy", " wythoff " },
  };
  g_free (vg_test_write_scratch ("mine 1.vgame", ""));
  g_free (vg_test_write_scratch ("mine.csv", ""));
  g_free (vg_test_write_scratch ("talk.vgame",
                                 "<scene name=\"The rules\"/><scene name=\"End\"/>\n"
                                 "<scene show=\"paths\" name=\"Ties\"/>\n"
                                 "<parameter name=\"rate\"/><coordinate name=\"t\"/>"));
  g_free (vg_test_write_scratch ("chase.vgame", "<token name=\"cat\"/>"));
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *completions = dup_completions (lines[i][0]);
      g_assert_cmpstr (completions, ==, lines[i][1]);
    }
}

/* By the theory of such games, the mover loses just where x % 4 equals y. */
static void
test_format_example (void)
{
  g_autofree char *page = dup_source ("docs/format.md");
  g_auto (GStrv) games = find_all ("^```xml\n(.*?)^```", page);
  g_autoptr (VgTestRun) run = vg_test_run_on (games[0], "solve", "-", "--x=6", NULL);
  g_auto (GStrv) lost = find_all ("^(\\d+,\\d+),E,-1,", run->out);
  g_assert_cmpstrv (lost, ((const char *const[]){ "6,2", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manual/every-option", test_every_option);
  g_test_add_func ("/manual/every-layer-and-preset", test_every_layer_and_preset);
  g_test_add_func ("/manual/every-example", test_every_example);
  g_test_add_func ("/manual/completions", test_completions);
  g_test_add_func ("/manual/format-example", test_format_example);
  return g_test_run ();
}
