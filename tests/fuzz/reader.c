/* Any bytes are either refused with a line, or are a game that survives saving and reloading, and
 * whose moves and curves can be worked out. */
#include "core/base/meter.h"
#include "core/format/vgame.h"
#include "core/game/move.h"
#include "tests/fuzz/harness.h"

static void
list_moves (const VgBoard *board, VgVec node, VgSheet sheet)
{
  VgAllowance allowance;
  VgContext context = vg_context_limit (NULL, &allowance, 2000);
  VgRect horizon = { node.x - 9, node.x + 9, node.y - 9, node.y + 9 };
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      if (!vg_board_list_moves (board, vg_state_make (node, sheet, mover), horizon, moves, &context,
                                NULL))
        continue;
      for (guint i = 0; i < moves->len; i++)
        {
          const VgMove *move = &g_array_index (moves, VgMove, i);
          g_assert (!vg_move_is_outcome (move)
                    || (move->chance.probability >= 0 && move->chance.probability <= 1));
        }
    }
}

static void
try_curves (const GPtrArray *curves, const VgGame *game, VgSheet sheet)
{
  for (guint i = 0; i < curves->len; i++)
    {
      g_autoptr (VgLocus) locus =
          vg_known_curve_on_lattice (curves->pdata[i], game, 0, sheet, NULL);
      if (locus != NULL)
        vg_locus_try (locus, 0.5, 2);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_auto (VgContents) first = { 0 };
  g_auto (VgContents) again = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  if (!vg_contents_read (&first, bytes, &error))
    {
      g_assert (vg_error_get_line (error) > 0);
      g_assert (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  const VgGame *game = first.game;
  g_autoptr (GBytes) saved = vg_contents_write (&first);
  vg_contents_read (&again, saved, &error);
  g_assert_no_error (error);
  g_autoptr (GBytes) saved_again = vg_contents_write (&again);
  g_assert (g_bytes_equal (saved, saved_again));
  g_assert (g_str_equal (game->title, again.game->title)
            && g_str_equal (game->about, again.game->about));

  VgRun run;
  g_autoptr (VgBoard) board = vg_board_new (game);
  VgVec corner = { game->lattice.x0, game->lattice.y1 };
  VgSheet sheet = vg_sheets_get_first (&game->sheets);
  for (int token = 0; token < MAX (game->n_tokens, 1); token++)
    vg_board_get_node (vg_board_get_map (board, token), corner,
                       vg_game_has_tokens (game) ? VG_FLAT : sheet, &run, NULL);
  vg_board_check_start (board, corner, sheet, NULL);
  list_moves (board, (VgVec){ game->lattice.x1, game->lattice.y1 }, sheet);
  try_curves (first.lecture->curves, game, sheet);
  return 0;
}
