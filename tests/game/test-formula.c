#include "core/base/spelling.h"
#include "core/formula/program.h"
#include "tests/support/support.h"

static const VgState here = { .node = { 7, -3 }, .mover = VG_P };

static VgGame *
new_game (void)
{
  return vg_test_read_game (
      "<lattice x='0' y='0'/><parameter name='rate' value='5'/><parameter name='X' "
      "value='100'/><parameter name='NOT' value='9'/><parameter name='сила' value='2'/>"
      "<parameter name='mod' value='4'/><table name='toll'>1 2 3\n-4 5 60</table>"
      "<table name='coin'>8, 9; 10</table><define name='gap' of='a, b' as='abs(a - b)'/>"
      "<define name='side' as='mover * k'/><define name='pay' as='rate * x'/>"
      "<define name='pay_at' of='rate' as='pay'/><define name='first' of='a, b' as='a'/>");
}

static gboolean
evaluate (const char *text, int64_t *value, GError **error)
{
  g_autoptr (VgGame) game = new_game ();
  g_autoptr (VgFormula) formula = vg_formula_parse (text, error);
  return formula != NULL && vg_game_evaluate (game, formula, here, 4, value, error);
}

static void
test_values (void)
{
  static const struct
  {
    const char *text;
    int64_t value;
  } cases[] = {
    { "1 + 2 * 3", 7 },
    { "(1 + 2) * 3", 9 },
    { "10 - 3 - 2", 5 },
    { "100 / 5 / 2", 10 },
    { "2 * -3", -6 },
    { "--x", 7 },
    { "x*1000 + y*100 + mover*10 + k", 6694 },
    { "rate * сила", 10 },
    { "-7 / 2", -3 },
    { "7 / -2", -3 },
    { "-7 % 3", 2 },
    { "7 % -3", -2 },
    { "-6 % 3", 0 },
    { "-x % 4", 1 },
    { "(-9223372036854775807 - 1) % -1", 0 },
    { "sqrt(15)", 3 },
    { "sqrt(16)", 4 },
    { "sqrt(0)", 0 },
    { "sqrt(9223372036854775807)", 3037000499 },
    { "sqrt(3037000499 * 3037000499 - 1)", 3037000498 },
    { "abs(y)", 3 },
    { "min(4, x, y, 0)", -3 },
    { "max(1, 2)", 2 },
    { "if(y, 1, 2)", 1 },
    { "if(0, 1, 2)", 2 },
    { "5 and 7", 1 },
    { "0 or 7", 1 },
    { "7 or 0", 1 },
    { "not 3", 0 },
    { "not not 3", 1 },
    { "not x == 1", 1 },
    { "1 or 0 and 0", 1 },
    { "not 0 and 0", 0 },
    { "x > 6", 1 },
    { "x >= 8", 0 },
    { "x < 7", 0 },
    { "x <= 7", 1 },
    { "x != 7", 0 },
    { "(1 < 2) < 2", 1 },
    { "2^10", 1024 },
    { "2^3^2", 512 },
    { "-2^2", -4 },
    { "(-2)^3", -8 },
    { "2 * 3^2", 18 },
    { "2^--2", 4 },
    { "0^0", 1 },
    { "0^x", 0 },
    { "mover^9223372036854775807", -1 },
    { "(-2)^63 + 1", -INT64_MAX },
    { "xor(x, 2, 12)", 9 },
    { "gcd(-12, 18)", 6 },
    { "gcd(0, y)", 3 },
    { "gcd(0, 0)", 0 },
    { "sign(y) * 100 + sign(x) * 10 + sign(0)", -90 },
    { "binomial(x, 3)", 35 },
    { "binomial(0, 0)", 1 },
    { "binomial(x, 8) + binomial(x, -1) + binomial(y, 2) + binomial(y, y)", 0 },
    { "binomial(66, 33)", 7219428434016265740 },
    { "binomial(9223372036854775807, 9223372036854775806)", INT64_MAX },
    { "toll(1, 2) + toll(0, x - 7)", 61 },
    { "coin(2) + coin(0, 1)", 19 },
    { "2 * gap(y, x + 1)", 22 },
    { "gap(gap(1, 5), gap(9, 2))", 3 },
    { "side", -4 },
    { "pay + pay_at(100)", 735 },
    /* Only what is needed is evaluated. */
    { "0 and 1/0", 0 },
    { "x or sqrt(-1)", 1 },
    { "if(x, 2, 1/0)", 2 },
    { "x > 2 or coin(x)", 1 },
    { "if(x - 7, 1/(x - 7), 8)", 8 },
    /* As people type. */
    { " +2 ", 2 },
    { "2.0", 2 },
    { "2.", 2 },
    { "007", 7 },
    { "−3\u00a0×\u2009x", -21 },
    { "x ≤ 7 AND y ≠ 0", 1 },
    { "Abs(Y) + MOVER", 2 },
    { "Not (x > 9)", 1 },
    /* A parameter hides the other spellings of a built-in word. */
    { "X + x", 107 },
    { "NOT - 1", 8 },
    { "x % mod", 3 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      int64_t value = 0;
      g_test_message ("%s", cases[i].text);
      evaluate (cases[i].text, &value, &error);
      g_assert_no_error (error);
      g_assert_cmpint (value, ==, cases[i].value);
    }
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text, *message;
    int offset;
  } cases[] = {
    { " ", "empty", 0 },
    { "1 +", "ends where a value", 3 },
    { "(1 + 2", "never closed", 0 },
    { "1 + 2)", "closes no bracket", 5 },
    { "x y", "operator is missing", 2 },
    { "1/2x", "operator is missing", 3 },
    { "not 1 < x < 3", "chained", 10 },
    { "x = 1", "==", 2 },
    { "x & y", "and", 2 },
    { "2^-1", "negative", -1 },
    { "2^y", "negative", -1 },
    { "2^63", "overflow", -1 },
    { "x^9223372036854775807", "overflow", -1 },
    { "xor(x, y)", "negative", -1 },
    { "xor(x)", "xor(a, b, …)", 0 },
    { "gcd(-9223372036854775807 - 1, 0)", "overflow", -1 },
    { "binomial(67, 33)", "overflow", -1 },
    { "binomial(9223372036854775807, 4611686018427387904)", "overflow", -1 },
    { "binomial(3)", "binomial(n, k)", 0 },
    { "coin(3)", "coin", -1 },
    { "toll(2, 0)", "toll", -1 },
    { "toll(0, y)", "toll", -1 },
    { "toll(1)", "toll(row, column)", 0 },
    { "1 + toll", "toll(row, column)", 4 },
    { "gap(1)", "gap(a, b)", 0 },
    { "pay(1)", "pay", 0 },
    { "rate(1)", "rate", 0 },
    { "gpa(1, 2)", "did you mean “gap”", 0 },
    { "x + y mod 2", "(x + y) % 2", 6 },
    { "x mod 2*y", "remainder", 2 },
    { "|x||y|", "abs(a)", 3 },
    { "x > 0 => y > 0", "at least", 6 },
    { "floor (x)", "rounds down", 0 },
    { "!x == 1", "not", 0 },
    { "x : 2", "to divide", 2 },
    { "2⋅⌊x/2⌋", "rounds down", 2 },
    { "\\lceil x/2 \\rceil", "rounds up", 0 },
    { "Floor(x/2)", "rounds down", 0 },
    { "\\sqrt[3]{x}", "brackets", 0 },
    { "1e3", "operator is missing", 1 },
    { "abs(0,5)", "comma", 5 },
    { "max(0,5; 2)", "“;”", 7 },
    { "x = 1 and 1..3", "not a number", 10 },
    { "х + 1", "looks like “x”", 0 },
    { "1 + 𝑦", "looks like “y”", 4 },
    { "rаte", "looks like “rate”", 0 },
    { "xy", "did you mean “x*y”", 0 },
    { "True", "did you mean “1”", 0 },
    { "сила + 0.5", "scale", 7 },
    { "0,5", "comma", 1 },
    { "1..3", "not a number", 0 },
    { "9223372036854775808", "64 bits", 0 },
    { "1 + $", "“$”", 4 },
    { "sqr(4)", "did you mean “sqrt”", 0 },
    { "min(1)", "min(a, b, …)", 0 },
    { "abs(1, 2)", "abs(a)", 0 },
    { "if(1, 2)", "if(c, a, b)", 0 },
    { "max()", "value is expected", 4 },
    { "abs + 1", "brackets", 0 },
    { "1 + not 2", "needs brackets", 4 },
    { "1 + rtae", "did you mean “rate”", 4 },
    { "z", "unknown name “z”", 0 },
    { "\xff", "UTF-8", -1 },
    { "1 / (x - 7)", "“1 / (x - 7)” fails at (7, -3): division by zero", -1 },
    { "x % 0", "division by zero", -1 },
    { "sqrt(y)", "negative", -1 },
    { "1/0 or 1", "division by zero", -1 },
    { "9223372036854775807 + x", "overflow", -1 },
    { "4294967296 * 4294967296", "overflow", -1 },
    { "abs(-9223372036854775807 - 1)", "overflow", -1 },
    { "(-9223372036854775807 - 1) / mover", "overflow", -1 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      int64_t value;
      if (evaluate (cases[i].text, &value, &error))
        g_test_fail_printf ("“%s” is taken", cases[i].text);
      else if (strstr (error->message, cases[i].message) == NULL
               || vg_error_get_offset (error) != cases[i].offset)
        g_test_fail_printf ("“%s” gets, at %d: %s", cases[i].text, vg_error_get_offset (error),
                            error->message);
    }
}

static void
test_other_spellings (void)
{
  static const char *const cases[][2] = {
    { "x mod 2", "x % 2" },
    { "(x + y) MOD 2 = 0", "(x + y) % 2 == 0" },
    { "mod mod 2", "mod % 2" },
    { "mod + 2⋅div", "mod + 2*div" },
    { "3 * mod(x + 1, 2)", "3 * ((x + 1) % 2)" },
    { "x + y ≡ 1 (mod 3)", "(x + y - 1) % 3 == 0" },
    { "x = 1 mod 3", "(x - 1) % 3 == 0" },
    { "-x² mod y²", "-x^2 % y^2" },
    { "sgn(x - y)", "sign(x - y)" },
    { "|x| => 1 || y", "abs(x) >= 1 or y" },
    { "x xor y", "xor(x, y)" },
    { "x⁴", "x^4" },
    { "x**y", "x^y" },
    { "pow(-2, x + 1)", "(-2)^(x + 1)" },
    { "x div 2", "x / 2" },
    { "x // 2 ÷ 3", "x / 2 / 3" },
    { "2⋅x ∗ y", "2*x * y" },
    { "2x + 3(y - 1)(x + 1)", "2*x + 3*(y - 1)*(x + 1)" },
    { "x ⩽ 1 ∧ ¬(y ≥ 2 ∨ x <> 0)", "x <= 1 and not (y >= 2 or x != 0)" },
    { "!x && (y === 1 || x ~= 2)", "not x and (y == 1 or x != 2)" },
    { "x > 0 и не y > 0 или x =< 5", "x > 0 and not y > 0 or x <= 5" },
    { "x² + y**2 - (x - 1)^3", "x^2 + y^2 - (x - 1)^3" },
    { "100 / x²", "100 / x^2" },
    { "Math.pow(x, 2)", "x^2" },
    { "2|x| - |y − 1|", "2*abs(x) - abs(y - 1)" },
    { "||x| - |y||", "abs(abs(x) - abs(y))" },
    { "√(x² + y²) + √x", "sqrt(x^2 + y^2) + sqrt(x)" },
    { "0 < x ≤ y + 1 < 9", "0 < x and x <= y + 1 and y + 1 < 9" },
    { "x > 0 ? 1 : y > 0 ? 2 : 3", "if(x > 0, 1, if(y > 0, 2, 3))" },
    { "1 + (x ? min(x, y) : 0)", "1 + (if(x, min(x, y), 0))" },
    { "if x > 0 then 1 else -1", "if(x > 0, 1, -1)" },
    { "1 if x > 0 else 2 if y else 3", "if(x > 0, 1, if(y, 2, 3))" },
    { "（ｘ＋２）＊３", "(x+2)*3" },
    { "=MAX(x; 10 000)", "MAX(x, 10000)" },
    { "x &lt; 2", "x < 2" },
    { "$\\left| x \\right| \\leq 2 \\cdot \\min\\{x, y\\}$", "abs(x) <= 2*min(x, y)" },
    { "\\frac{x + 1}{2} + \\sqrt{y^{2}}", "((x + 1)/2) + sqrt(y^2)" },
    { "x \\equiv 1 \\pmod{2} \\land y \\bmod 3 \\ne 0", "(x - 1) % 2 == 0 and y % 3 != 0" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *advice = g_strdup_printf ("write this as “%s”", cases[i][1]);
      g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0 });
      g_autoptr (VgFormula) formula = vg_formula_parse (cases[i][0], &error);
      g_assert_false (formula != NULL
                      && vg_game_check_formula (game, formula, VG_SCOPE_NODE, &error));
      if (!g_str_has_prefix (error->message, advice))
        g_test_fail_printf ("“%s” gets: %s", cases[i][0], error->message);
    }
}

static char *
nest (const char *before, const char *core, const char *after, int times)
{
  GString *text = g_string_new (core);
  for (int i = 0; i < times; i++)
    g_string_append (g_string_prepend (text, before), after);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  /* Each level keeps as many operands waiting as a level can. */
  g_autofree char *deepest = nest ("x or x and x<x+x*if(x,x,", "x", ")", VG_MAX_FORMULA_DEPTH);
  g_autofree char *longest = nest ("", "x ", "+x", (VG_MAX_FORMULA_LENGTH - 2) / 2);
  g_autofree char *too_deep = nest ("(", "x", ")", VG_MAX_FORMULA_DEPTH + 1);
  g_autofree char *too_many_signs = nest ("-", "x", "", VG_MAX_FORMULA_DEPTH + 1);
  g_autofree char *too_long = g_strconcat (longest, " ", NULL);
  const char *refused[] = { too_deep, too_many_signs, too_long };
  int64_t value = 0;

  g_assert_true (evaluate (deepest, &value, NULL));
  g_assert_cmpint (value, ==, 1);
  g_assert_true (evaluate (longest, &value, NULL));
  g_assert_cmpint (value, ==, 7 * VG_MAX_FORMULA_LENGTH / 2);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      g_assert_false (evaluate (refused[i], &value, &error));
      g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
    }
}

static void
test_text (void)
{
  g_autoptr (VgFormula) formula = vg_formula_parse (" a*max(a,  ab) - a\n", NULL);
  g_autoptr (VgFormula) renamed = vg_formula_replace (formula, "a", "сила", NULL);
  g_autoptr (VgFormula) number = vg_formula_parse ("− 12", NULL);
  int64_t value = 0;

  g_assert_cmpstr (vg_formula_get_text (renamed), ==, "сила*max(сила,  ab) - сила");
  g_assert_true (vg_formula_uses (renamed, "ab"));
  g_assert_false (vg_formula_uses (renamed, "a"));
  g_assert_false (vg_formula_get_number (formula, &value));
  g_assert_true (vg_formula_get_number (number, &value));
  g_assert_cmpint (value, ==, -12);
}

static void
test_names (void)
{
  g_autoptr (VgGame) game = new_game ();
  g_autoptr (VgFormula) mover = vg_formula_parse ("mover", NULL);
  g_autoptr (VgFormula) k = vg_formula_parse ("k", NULL);
  const char *const refused[] = { "", "x", "k", "mover", "min", "or", "2a", "a b", "a-b" };

  g_assert_false (vg_game_check_formula (game, mover, VG_SCOPE_NODE, NULL));
  g_assert_true (vg_game_check_formula (game, mover, VG_SCOPE_MOVER, NULL));
  g_assert_false (vg_game_check_formula (game, k, VG_SCOPE_MOVER, NULL));
  g_assert_true (vg_game_check_formula (game, k, VG_SCOPE_FAMILY, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (vg_formula_check_name (refused[i], FALSE, NULL));
  g_assert_true (vg_formula_check_name ("_rate2", FALSE, NULL));
  g_assert_cmpstr (
      vg_spelling_nearest ("Termnal", (const char *const[]){ "wall", "terminal", NULL }), ==,
      "terminal");
  g_assert_null (vg_spelling_nearest ("svg", (const char *const[]){ "wall", "terminal", NULL }));
}

static const char *
pick (GRand *rand, const char *const *words)
{
  return words[g_rand_int_range (rand, 0, (int) g_strv_length ((char **) words))];
}

/* Grows a formula by putting a random form in place of each @ in turn. */
static char *
dup_random_formula (GRand *rand)
{
  static const char *const forms[] = {
    "(@ + @)",     "(@ - @)",   "(@ * @)",   "(@ / @)",   "(@ % @)",        "(@ < @)",
    "(@ >= @)",    "(@ == @)",  "(@ != @)",  "(@ and @)", "(@ or @)",       "(not @)",
    "-@",          "abs(@)",    "sqrt(@)",   "min(@, @)", "max(@, @)",      "if(@, @, @)",
    "(@)^@",       "xor(@, @)", "gcd(@, @)", "sign(@)",   "binomial(@, @)", "toll(@, @)",
    "coin(@ % 3)", "gap(@, @)", NULL
  };
  static const char *const leaves[] = {
    "x", "y", "x", "y", "t", "side",       "mover",
    "k", "0", "1", "3", "7", "3037000500", "9223372036854775807",
    NULL
  };
  GString *text = g_string_new ("@");
  for (int left = g_rand_int_range (rand, 1, 6); strchr (text->str, '@') != NULL; left--)
    g_string_replace (
        text, "@", pick (rand, left > 0 && g_rand_int_range (rand, 0, 4) > 0 ? forms : leaves), 1);
  return g_string_free (text, FALSE);
}

/* Returns how many lanes were not in doubt. */
static int
assert_row_agrees (const VgProgram *program, const VgLanes *lanes, VgEstimate estimate)
{
  int64_t values[VG_LANES];
  guint8 doubts[VG_LANES] = { 0 };
  int sure = 0;

  vg_program_run_lanes (program, lanes, (VgMember){ 2 }, values, doubts);
  for (guint i = 0; i < lanes->count; i++)
    {
      VgState state = vg_state_make ((VgVec){ lanes->first.node.x + i, lanes->first.node.y },
                                     lanes->first.sheet, lanes->first.mover);
      int64_t value;
      gboolean agrees;
      if (!vg_program_run (program, state, (VgMember){ 2 }, INT64_MAX, &value, NULL))
        agrees = estimate.may_fail && doubts[i];
      else
        agrees =
            value >= estimate.low && value <= estimate.high && (doubts[i] || values[i] == value);
      if (!agrees)
        g_error ("%s at %s", vg_formula_get_text (program->formula), vg_test_dup_node_name (state));
      sure += !doubts[i];
    }
  return sure;
}

static void
test_three_ways_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (VgGame) game = new_game ();
  vg_game_add_coordinate (game, "t", 0, NULL);
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  int safe = 0, sure = 0;

  for (int n = 0; n < (int) vg_test_count_seeds (15000); n++)
    {
      g_autofree char *text = dup_random_formula (rand);
      g_autoptr (VgFormula) formula = vg_formula_parse (text, NULL);
      g_autofree VgProgram *program = vg_program_new (formula, names, VG_SCOPE_FAMILY, 0, NULL);
      VgRect rect = { n % 13 - 8, n % 13 - 8 + n % 5, n % 11 - 6, n % 11 - 6 + n % 3 };
      VgSheet sheet = { 1, { n % 7 - 2 } };
      VgDomain domain = { rect,
                          { 1, 0, { { sheet.at[0] - n % 2, sheet.at[0] + n % 3 } } },
                          { 1, 2 } };
      VgEstimate estimate = vg_program_estimate (program, &domain);
      safe += !estimate.may_fail;
      for (int64_t y = rect.y0; y <= rect.y1; y++)
        sure += assert_row_agrees (program,
                                   &(VgLanes){ { { rect.x0, y }, sheet, (VgPlayer) (n % 2) },
                                               { 1, 0 },
                                               (guint) vg_rect_width (rect) },
                                   estimate);
    }
  g_assert_cmpint (safe, >, 7000);
  g_assert_cmpint (sure, >, 40000);
}

/* Rows of small numbers are divided by a reciprocal, whose error is largest at the top. */
static void
test_rows_divide_exactly (void)
{
  static const int64_t divisors[] = { 1,          2,          3,          7,         8,
                                      100,        641,        65535,      65537,     1073741824,
                                      1073741825, 2147483646, 2147483647, 2147483648 };
  g_autoptr (VgGame) game = new_game ();
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  VgEstimate any = { .low = INT64_MIN, .high = INT64_MAX };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (divisors); i++)
    {
      int64_t divisor = divisors[i / 2], top = INT32_MAX;
      int64_t starts[] = { -3, 0, divisor - 3, top - top % divisor - 5, top - 7, top - 3 };
      g_autofree char *text = g_strdup_printf ("x %c %" PRId64, "/%"[i % 2], divisor);
      g_autoptr (VgFormula) formula = vg_formula_parse (text, NULL);
      g_autofree VgProgram *program = vg_program_new (formula, names, VG_SCOPE_FAMILY, 0, NULL);

      for (gsize j = 0; j < G_N_ELEMENTS (starts); j++)
        g_assert_cmpint (
            assert_row_agrees (program, &(VgLanes){ { { starts[j], 0 } }, { 1, 0 }, 8 }, any), ==,
            8);
    }
}

/* Definitions can keep far more operands waiting than one formula can. */
static void
test_deep_definitions (void)
{
  g_autoptr (GString) text = g_string_new ("<lattice x='0' y='0'/><define name='f0' as='x'/>");
  for (int i = 1; i <= 150; i++)
    {
      g_autofree char *before = g_strdup_printf ("f%d", i - 1);
      g_autofree char *body = nest ("x + (", before, ")", 100);
      g_autofree char *more =
          g_strdup_printf ("%s<define name='f%d' as='%s'/></game>", text->str, i, body);
      g_autofree char *whole = g_strconcat ("<game version='2'>", more, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_static (whole, strlen (whole));
      g_autoptr (GError) error = NULL;
      g_autoptr (VgGame) game = vg_vgame_read (bytes, NULL, &error);
      if (game == NULL)
        {
          g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
          g_assert_cmpint (i, >, 2);
          return;
        }

      g_autoptr (VgNames) names = vg_game_dup_names (game);
      g_autofree VgProgram *program =
          vg_program_new (vg_game_get_definition (game, i)->formula, names, VG_SCOPE_NODE, 0, NULL);
      VgEstimate estimate = vg_program_estimate (program, &(VgDomain){ { 7, 8, -3, -3 } });
      g_assert_cmpint (estimate.low, ==, 700L * i + 7);
      assert_row_agrees (program, &(VgLanes){ here, { 1, 0 }, 2 }, estimate);
      g_string_append_printf (text, "<define name='f%d' as='%s'/>", i, body);
    }
  g_assert_not_reached ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formula/values", test_values);
  g_test_add_func ("/formula/errors", test_errors);
  g_test_add_func ("/formula/other-spellings", test_other_spellings);
  g_test_add_func ("/formula/limits", test_limits);
  g_test_add_func ("/formula/text", test_text);
  g_test_add_func ("/formula/names", test_names);
  g_test_add_func ("/formula/three-ways-agree", test_three_ways_agree);
  g_test_add_func ("/formula/rows-divide-exactly", test_rows_divide_exactly);
  g_test_add_func ("/formula/deep-definitions", test_deep_definitions);
  return g_test_run ();
}
