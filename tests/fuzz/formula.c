/* Any text is either refused with a place in it, or is a formula that means the same however it is
 * run: node by node, along a column of a board, and with a parameter renamed. */
#include "core/game/board.h"
#include "tests/fuzz/harness.h"

static const VgRect lattice = { -1, 1, -20, 20 };

static VgGame *
new_game (const VgFormula *where)
{
  VgGame *game = vg_game_new (lattice);
  g_ptr_array_add (game->parameters, vg_parameter_new ("a", VG_WHOLE (7)));
  g_ptr_array_add (game->parameters, vg_parameter_new ("renamed", VG_WHOLE (7)));
  g_ptr_array_add (game->parameters, vg_parameter_new ("m", VG_WHOLE (INT64_MIN)));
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

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (VgFormula) formula = vg_formula_parse (text, &error);
  g_autoptr (VgGame) game = new_game (formula);
  if (formula == NULL || !vg_game_check_formula (game, formula, VG_SCOPE_FAMILY, &error))
    {
      g_assert (vg_error_get_offset (error) <= (int) size);
      g_assert (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  check_renaming (game, formula);
  if (!vg_game_finish (game, NULL))
    return 0;
  g_autoptr (VgBoard) board = vg_board_new (game);
  gboolean works = TRUE;
  for (int64_t x = lattice.x0; x <= lattice.x1 && works; x++)
    works = check_column (board, formula, x);
  g_assert (works == vg_board_check (board, NULL, NULL));
  return 0;
}
