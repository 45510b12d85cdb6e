/* Any text is either refused with a place in it, or is a formula that means the same however it is
 * run: node by node, along a column of a board, and with a parameter renamed. It is tried as a
 * whole formula, as a real one and as the equation of a curve. */
#include "core/formula/equation.h"
#include "core/formula/real.h"
#include "core/game/board.h"
#include "tests/fuzz/harness.h"

#include <math.h>

static const VgRect lattice = { -1, 1, -20, 20 };

static VgGame *
new_game (const VgFormula *where)
{
  VgGame *game = vg_game_new (lattice);
  g_ptr_array_add (game->parameters, vg_parameter_new ("a", VG_WHOLE (7)));
  g_ptr_array_add (game->parameters, vg_parameter_new ("renamed", VG_WHOLE (7)));
  g_ptr_array_add (game->parameters, vg_parameter_new ("m", VG_WHOLE (INT64_MIN)));
  g_ptr_array_add (game->parameters, vg_parameter_new ("r", vg_number_make (25, 2)));
  g_autoptr (VgTable) table = vg_table_parse ("1 -2 3\n0 9223372036854775807 6", NULL);
  g_autoptr (VgFormula) body = vg_formula_parse ("p * x - q", NULL);
  VgDefinition *definition = vg_definition_new ("f", body, NULL);
  g_strfreev (definition->arguments);
  definition->arguments = g_strsplit ("p q", " ", -1);
  g_ptr_array_add (game->definitions, vg_definition_new ("toll", NULL, table));
  g_ptr_array_add (game->definitions, definition);
  VgRegion *wall = vg_region_new (VG_REGION_WALL, VG_RECT_ALL);
  wall->where = vg_formula_ref (where);
  g_ptr_array_add (game->regions, wall);
  return game;
}

static void
check_renaming (const VgGame *game, const VgFormula *formula)
{
  g_autoptr (VgFormula) renamed = vg_formula_replace (formula, "a", "renamed", NULL);
  if (renamed == NULL)
    return;
  VgState state = vg_state_make ((VgVec){ -VG_MAX_COORDINATE, 3 }, VG_FLAT, VG_P);
  int64_t before = 0;
  int64_t after = 0;
  gboolean works = vg_game_evaluate (game, formula, state, 5, &before, NULL);
  g_assert (works == vg_game_evaluate (game, renamed, state, 5, &after, NULL));
  g_assert (!works || before == after);
  g_assert (!vg_formula_uses (renamed, "a"));
}

/* Returns whether the formula works all along the column. */
static gboolean
check_column (const VgBoard *board, const VgFormula *formula, int64_t x)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  gboolean listed =
      vg_board_list_runs (board, x, lattice.y0, lattice.y1, VG_FLAT, runs, NULL, NULL);
  guint index = 0;
  for (int64_t y = lattice.y0; y <= lattice.y1; y++)
    {
      int64_t value = 0;
      VgState state = vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_E);
      if (!vg_game_evaluate (vg_board_get_game (board), formula, state, 0, &value, NULL))
        {
          g_assert (!listed);
          return FALSE;
        }
      if (!listed)
        continue;
      index += y > g_array_index (runs, VgRun, index).y1;
      g_assert ((g_array_index (runs, VgRun, index).kind == VG_NODE_WALL) == (value != 0));
    }
  g_assert (listed);
  return TRUE;
}

static void
check_refusal (const GError *error, const char *text)
{
  g_assert (vg_error_get_offset (error) <= (int) strlen (text));
  g_assert (g_utf8_validate (error->message, -1, NULL));
}

static void
check_whole (VgGame *game, const VgFormula *formula, const char *text)
{
  g_autoptr (GError) error = NULL;
  if (!vg_game_check_formula (game, formula, VG_SCOPE_FAMILY, &error))
    {
      check_refusal (error, text);
      return;
    }

  check_renaming (game, formula);
  if (!vg_game_finish (game, NULL))
    return;
  g_autoptr (VgBoard) board = vg_board_new (game);
  gboolean works = TRUE;
  for (int64_t x = lattice.x0; x <= lattice.x1 && works; x++)
    works = check_column (board, formula, x);
  g_assert (works == vg_board_check (board, NULL, NULL));
}

static void
check_real (VgNames *names, const VgFormula *formula, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree VgProgram *program =
      vg_program_new_real (formula, names, VG_SCOPE_BOTH_FAMILIES, 0, &error);
  if (program == NULL)
    {
      check_refusal (error, text);
      return;
    }

  VgLanes lanes = { vg_state_make ((VgVec){ 3, -8 }, VG_FLAT, VG_E), { 0, 1 }, 16 };
  double values[VG_LANES], errors[VG_LANES];
  vg_program_run_real_lanes (program, &lanes, VG_NO_MEMBER, values, errors);
  VgState state = lanes.first;
  for (guint i = 0; i < lanes.count; i++, state.node.y++)
    {
      VgReal real;
      g_autoptr (GError) fault = NULL;
      double at = vg_program_run_at (program, 3, (double) state.node.y, VG_FLAT);
      if (!vg_program_run_real (program, state, VG_NO_MEMBER, &real, &fault))
        {
          g_assert (isnan (at) && isnan (values[i]));
          g_assert (g_utf8_validate (fault->message, -1, NULL));
          continue;
        }
      g_assert (isfinite (real.value) && real.error >= 0 && at == real.value);
      g_assert (isnan (values[i]) || (values[i] == real.value && errors[i] == real.error));
    }
}

static void
check_equation (VgNames *names, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgEquation) equation = vg_equation_parse (text, &error);
  g_autoptr (VgLocus) locus =
      equation != NULL ? vg_locus_new (equation, names, VG_FLAT, &error) : NULL;
  if (locus == NULL)
    {
      check_refusal (error, text);
      return;
    }

  g_autoptr (VgEquation) saved = vg_equation_parse (vg_equation_get_text (equation), &error);
  g_assert_no_error (error);
  g_autoptr (VgEquation) renamed = vg_equation_rename (saved, "a", "renamed");
  g_autoptr (VgLocus) same = vg_locus_new (renamed, names, VG_FLAT, &error);
  g_assert_no_error (error);
  for (int i = -4; i <= 4; i++)
    {
      double before = vg_locus_try (locus, i / 4.0, i * 1.5 + 3);
      double after = vg_locus_try (same, i / 4.0, i * 1.5 + 3);
      g_assert (before == after || (isnan (before) && isnan (after)));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (VgFormula) formula = vg_formula_parse (text, &error);
  g_autoptr (VgGame) game = new_game (formula);
  g_autoptr (VgNames) names = vg_game_dup_names (game);

  check_equation (names, text);
  if (formula == NULL)
    {
      check_refusal (error, text);
      return 0;
    }
  check_real (names, formula, text);
  check_whole (game, formula, text);
  return 0;
}
