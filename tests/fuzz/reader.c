/* Any bytes are either refused with a line, or are a game that survives saving and reloading. */
#include "core/format/vgame.h"
#include "core/game/board.h"
#include "tests/fuzz/harness.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  VgView view;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (VgGame) game = vg_vgame_read (bytes, &view, &error);
  if (game == NULL)
    {
      g_assert (vg_error_get_line (error) > 0);
      g_assert (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  VgView view_again;
  g_autoptr (GBytes) saved = vg_vgame_write (game, &view);
  g_autoptr (VgGame) again = vg_vgame_read (saved, &view_again, &error);
  g_assert_no_error (error);
  g_autoptr (GBytes) saved_again = vg_vgame_write (again, &view_again);
  g_assert (g_bytes_equal (saved, saved_again));
  g_assert (g_str_equal (game->title, again->title) && g_str_equal (game->about, again->about));

  VgRun run;
  g_autoptr (VgBoard) board = vg_board_new (game);
  vg_board_get_node (board, (VgVec){ game->lattice.x0, game->lattice.y1 }, &run, NULL);
  return 0;
}
