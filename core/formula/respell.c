/* From what people type or paste to the spelling of formulas. The result is only ever shown, so
 * files hold one spelling. A rule applies only where the meaning is beyond doubt. */
#include "core/base/spelling.h"
#include "core/formula/formula-private.h"

#include <string.h>

/* A rule is repeated for what it has uncovered, such as nested bars. */
#define MAX_ROUNDS 8

/* Longer texts are nobody's typing, and would make the rules slow. */
#define LONGEST_TEXT 1000

/* The parts of a formula that the rules speak of. */
static const char grammar[] = "(?(DEFINE)(?<group>\\((?:[^()]++|(?&group))*+\\))"
                              "(?<atom>(?<![\\w.])(?!(?:and|or|not)\\b)\\w++(?&group)?+|(?&group))"
                              "(?<sum>-?(?&atom)(?: ?[-+*/%] ?-?(?&atom))*+)"
                              "(?<part>(?:(?!\\b(?:then|else|if(?!\\())\\b)[^(),?:]|(?&group))+?))";

#define GROUP "((?&group))"
#define ATOM "((?&atom))"
#define SUM "((?&sum))"
#define PART " ?((?&part)) ?"
#define COMPARISON " ?([<>=]=|[<>]) ?"
#define OPENING "(^|[(,] ?|\\band |\\bor )"
#define CLOSING "(?= ?(?:$|[),?]|and\\b|or\\b))"
#define INFIX(words) "(?<=[\\w)|])(?<!\\band|\\bor|\\bnot) ?(?:" words ") ?(?=[-\\w(|!¬])"
#define COMMAND(names) "\\\\(?:" names ")(?![a-z])"
#define UNLESS(pattern) "^(?=.*" pattern ").*(*SKIP)(*F)|"

/* In the order in which they are applied. */
static const struct
{
  const char *pattern, *replacement;
} rules[] = {
  /* Wrappings. */
  { "^ ?\\$+(.*?)\\$+ ?$", "\\1" },
  { COMMAND ("left|right|[bB]igg?[lr]?") "|\\b(?:[Mm]ath\\.|np\\.|std::)", "" },
  { "^ ?(?:\\\\[[(]|=)|(?:\\\\[])]|;) ?$|\\\\(?=[{}%]|min|max|sqrt|gcd)", "" },
  { "\\\\[,;:! ]", " " },
  { COMMAND ("mathrm|mathit|text|operatorname") "\\{([^{}]*)\\}", " \\1 " },
  { "\\{|(?<!sqrt)\\[", "(" },
  { "[]}]", ")" },
  { UNLESS ("\\d,\\d") ";", "," },
  { "(?<=\\d)[ _'](?=\\d{3}\\b)", "" },

  /* Signs. */
  { " ?(?:" COMMAND ("cdot|times|ast") ") ?", "*" },
  { "[×·⋅∙•∗✕⨯]", "*" },
  { "[÷∕]|//|" COMMAND ("div"), "/" },
  { "\\*\\*", "^" },
  { "[≤⩽≦]|=<|" COMMAND ("le|leq|leqslant"), "<=" },
  { "[≥⩾≧]|" COMMAND ("ge|geq|geqslant"), ">=" },
  { "^([^<>=]*)=>([^<>=]*)$", "\\1>=\\2" }, /* between comparisons it is an implication */
  { "&lt[;,]|" COMMAND ("lt"), "<" },
  { "&gt[;,]|" COMMAND ("gt"), ">" },
  { "≠|<>|=/=|!==|[~/]=|" COMMAND ("ne|neq"), "!=" },
  { "≡|===|(?<![=<>!])=(?![=>])|" COMMAND ("equiv"), "==" },
  { "∣|" COMMAND ("[lr]?vert"), "|" },
  { "\\\\pmod\\((\\w+)\\)", " mod \\1" },
  { COMMAND ("[bp]?mod"), " mod " },
  { "∧|&&|" COMMAND ("land|wedge"), " and " },
  { "∨|" COMMAND ("lor|vee"), " or " },
  { "¬|" COMMAND ("lnot|neg"), " not " },
  { "  +", " " },
  { "^ | $|(?<=\\() | (?=\\))|(?<=\\babs|\\bmin|\\bmax|\\bsqrt|\\bif) (?=\\()", "" },
  { INFIX ("(?<= )\\|\\|(?= )|\\bили\\b"), " or " },
  { UNLESS ("(?<!\\|)\\|(?!\\|)") INFIX ("\\|\\|"), " or " },
  { INFIX ("\\bи\\b"), " and " },
  { INFIX ("\\b(?i:div)\\b"), " / " },
  { OPENING "не ", "\\1not " },

  /* Values. */
  { "(^|[-+*/%(,<>=|?:\\d]|\\b(?:and|or|not))( ?)\\| ?([-\\w(][^|]*?(?<=[\\w)])) ?\\|",
    "\\1\\2abs(\\3)" },
  { COMMAND ("[dt]?frac") GROUP GROUP, "(\\1/\\2)" },
  /* Beside a division, which rounds, the order of a product matters. */
  { UNLESS ("(?i:[/%]|mod|div)") "(\\b\\d+(?![exх]\\d)|\\)) ?"
                                 "(?=[\\p{L}(√])(?!\\(?(?i:and|or|not|if|then|else|xor|rem)\\b)",
    "\\1*" },
  { "√ ?((?&atom)(?:\\^(?&atom))?)", "sqrt(\\1)" },
  { "\\bpow\\(" PART "," PART "\\)", "((\\1)^(\\2))" },
  { "(?<![\\w)] |[\\w)])(?i:mod) ?\\(" PART "," PART "\\)", "((\\1) % (\\2))" },
  { "\\bsgn(?=\\()", "sign" },
  { COMMAND ("[dt]?binom") GROUP GROUP, "binomial(\\1, \\2)" },
  { OPENING ATOM " ?(?:⊕|\\bxor\\b|" COMMAND ("oplus") ") ?" ATOM
                                                       "(?= ?(?:$|[),⊕]|xor\\b|\\\\oplus))",
    "\\1xor(\\2, \\3)" },
  /* In "x + y mod 2" a paper means the sum's remainder, and Pascal means that of y. */
  { "(^|[(,] ?|\\b(?:and|or|not) )(-?(?&atom)(?: ?[*^] ?(?&atom))*) ?\\b(?i:mod)\\b "
    "?(?=-?(?&atom)(?! ?\\*))",
    "\\1\\2 % " },
  { "(?<![\\w)]|\\w )\\((\\w+)\\)", "\\1" },

  /* Conditions. */
  { OPENING SUM " ?== ?" ATOM " ?(?|\\((?i:mod) " ATOM "\\)|(?i:mod) ?" ATOM ")" CLOSING,
    "\\1(\\2 - \\3) % \\4 == 0" },
  { "! ?" ATOM CLOSING, "not \\1" },
  { OPENING SUM COMPARISON SUM COMPARISON, "\\1\\2 \\3 \\4 and \\4 \\5 " },
  { "(^|[(,?:] ?)" PART "\\?" PART ":" PART "(?=$|[),:])(?<! )", "\\1if(\\2, \\3, \\4)" },
  { "\\bif\\b" PART "\\bthen\\b" PART "\\belse\\b" PART "(?=$|[),])", "if(\\1, \\2, \\3)" },
  { "(^|[(,] ?|\\belse )" PART "\\bif\\b" PART "\\belse\\b" PART "(?=$|[),])",
    "\\1if(\\3, \\2, \\4)" },

  /* Brackets that the rules have left idle. */
  { "(^|\\()\\(((?:[^(),]++|(?&group))++)\\)(?=$|\\))", "\\1\\2" },
};

static gboolean
is_superscript (gunichar c)
{
  return c == 0xB2 || c == 0xB3 || c == 0xB9 || (c >= 0x2070 && c <= 0x207F);
}

/* Wide, raised and mathematical forms of ASCII's characters become plain. */
static char *
dup_plain (const char *text)
{
  GString *plain = g_string_new (NULL);
  gunichar previous = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      g_autofree char *folded = g_utf8_normalize (p, g_utf8_next_char (p) - p, G_NORMALIZE_NFKC);

      if (is_superscript (c) && !is_superscript (previous))
        g_string_append (plain, "^(");
      else if (is_superscript (previous) && !is_superscript (c))
        g_string_append_c (plain, ')');
      if (vg_spelling_is_space (c))
        g_string_append_c (plain, ' ');
      else if (vg_spelling_is_minus (c) || c == 0x2014)
        g_string_append_c (plain, '-');
      else if (g_unichar_isdigit (c))
        g_string_append_c (plain, (char) ('0' + g_unichar_digit_value (c)));
      else if (g_str_is_ascii (folded))
        g_string_append (plain, folded);
      else
        g_string_append_unichar (plain, c);
      previous = c;
    }
  return g_string_free (g_string_append (plain, is_superscript (previous) ? ")" : ""), FALSE);
}

/* Compiled once, since a field checks its formula at every key. */
static const GRegex *
get_regex (gsize rule)
{
  static GRegex *regexes[G_N_ELEMENTS (rules)];

  if (g_once_init_enter (&regexes[rule]))
    {
      g_autofree char *pattern = g_strconcat (rules[rule].pattern, grammar, NULL);
      g_once_init_leave (&regexes[rule], g_regex_new (pattern, 0, 0, NULL));
    }
  return regexes[rule];
}

char *
vg_formula_respell (const char *text)
{
  g_autofree char *result = dup_plain (text);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    for (int round = 0; round < MAX_ROUNDS; round++)
      {
        g_autofree char *before = g_steal_pointer (&result);

        if (strlen (before) <= LONGEST_TEXT)
          result = g_regex_replace (get_regex (i), before, -1, 0, rules[i].replacement, 0, NULL);
        if (result == NULL)
          return NULL;
        if (g_str_equal (result, before))
          break;
      }
  return g_steal_pointer (&result);
}
