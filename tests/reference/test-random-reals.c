/* Real formulas against the reference, on seeded random ones. */

#include "core/formula/real.h"
#include "tests/reference/reference.h"
#include "tests/support/support.h"

static const char GAME[] =
    "<parameter name='p' value='0.35'/><parameter name='n' value='7'/>"
    "<table name='toll'>3 0 -2\n1 4 5</table>"
    "<define name='half' of='a' as='a / 2'/>"
    "<define name='hits' of='m' as='binomial(m, j) * p^j * (1 - p)^(m - j)'/>"
    "<lattice x='0..4' y='0..4'/><coordinate name='t' range='-2..2'/>";

static const char *
pick (GRand *rand, const char *const *words)
{
  return words[g_rand_int_range (rand, 0, (int) g_strv_length ((char **) words))];
}

/* Grows a formula by putting a random form in place of each @ in turn. Some forms have no brackets,
 * so that precedence matters. */
static char *
dup_random_formula (GRand *rand)
{
  static const char *const forms[] = {
    "@ + @",     "@ - @",          "@ * @",      "@ / @",        "(@ + @)",     "(@ - @)",
    "(@ / @)",   "@ % @",          "@^@",        "-@",           "(@ < @)",     "(@ >= @)",
    "(@ == @)",  "(@ != @)",       "(@ and @)",  "(@ or @)",     "(not @)",     "abs(@)",
    "sqrt(@)",   "exp(@)",         "log(@)",     "sin(@)",       "cos(@)",      "floor(@)",
    "round(@)",  "sign(@)",        "min(@, @)",  "max(@, @, @)", "if(@, @, @)", "xor(@, @)",
    "gcd(@, @)", "binomial(@, @)", "toll(@, @)", "half(@)",      "hits(@)",     NULL
  };
  static const char *const leaves[] = { "x",   "y",   "t",   "mover", "k",   "j", "p",
                                        "n",   "pi",  "0",   "1",     "2",   "3", "0.1",
                                        "0.3", "0.7", "2.5", "2.0",   "700", NULL };
  GString *text = g_string_new ("@");

  for (int left = g_rand_int_range (rand, 1, 8); strchr (text->str, '@') != NULL; left--)
    g_string_replace (
        text, "@", pick (rand, left > 0 && g_rand_int_range (rand, 0, 5) > 0 ? forms : leaves), 1);
  return g_string_free (text, FALSE);
}

typedef enum
{
  RESULT_FRAGILE, /* the rules leave it to rounding */
  RESULT_ERROR,
  RESULT_WHOLE,
  RESULT_FRACTION,
  N_RESULTS,
} Result;

static Result
compare (const VgGame *game, const VgProgram *program, VgState state, VgMember member)
{
  const VgFormula *formula = program->formula;
  long double want = vg_reference_work_out (game, formula, state, member.k, member.j, VG_IN_REALS);
  long double rough = vg_reference_work_out (game, formula, state, member.k, member.j, VG_IN_ROUGH);
  VgReal got = { NAN };
  gboolean runs = vg_program_run_real (program, state, member, &got, NULL);

  if (isnan (want) ? !isnan (rough) : !(fabsl (want - rough) <= 1e-12 * fabsl (want)))
    return RESULT_FRAGILE;
  if (runs ? !(fabsl (got.value - want)
               <= MIN (got.error * VG_ROUNDING * 1.01 + VG_ROUNDING, 1e-9) * fabsl (want))
           : !isnan (want))
    g_error ("%s at %s, k = %" PRId64 ", j = %" PRId64 ": %.17g within %g, not %.20Lg",
             vg_formula_get_text (formula), vg_test_dup_node_name (state), member.k, member.j,
             got.value, got.error, want);
  return isnan (want) ? RESULT_ERROR : want == truncl (want) ? RESULT_WHOLE : RESULT_FRACTION;
}

static void
test_against_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (VgGame) game = vg_test_read_game (GAME);
  int count = (int) vg_test_count_seeds (10000), results[N_RESULTS] = { 0 };

  for (int n = 0; n < count; n++)
    {
      g_autoptr (VgNames) names = vg_game_dup_names (game);
      g_autofree char *text = dup_random_formula (rand);
      g_autoptr (GError) error = NULL;
      g_autoptr (VgFormula) formula = vg_formula_parse (text, &error);

      g_assert_no_error (error);

      g_autofree VgProgram *program =
          vg_program_new_real (formula, names, VG_SCOPE_BOTH_FAMILIES, 0, &error);
      VgState state = { { n % 5, n % 7 - 2 }, { 1, { n % 3 - 1 } }, (VgPlayer) (n % 2) };

      g_assert_no_error (error);
      results[compare (game, program, state, (VgMember){ n % 11, n / 2 % 4 })]++;
    }
  g_assert_cmpint (results[RESULT_FRAGILE], <, count / 20);
  for (Result each = RESULT_ERROR; each < N_RESULTS; each++)
    g_assert_cmpint (results[each], >, count / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-reals/reference", test_against_reference);
  return g_test_run ();
}
