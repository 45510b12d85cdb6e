/* Any bytes are either refused with a line, or are a game that survives saving and reloading. */
#include "core/format/vgame.h"
#include "core/game/board.h"
#include "tests/fuzz/harness.h"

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
  return 0;
}
