/* The contents of a file, and the calls for those who want only its game. */
#include "core/format/vgame.h"

void
vg_contents_clear (VgContents *contents)
{
  g_clear_pointer (&contents->game, vg_game_unref);
  g_clear_pointer (&contents->reference, vg_game_unref);
  g_clear_pointer (&contents->lecture, vg_lecture_unref);
  g_clear_pointer (&contents->path, g_free);
}

static VgGame *
take_game (VgContents *contents, VgView *view, VgStamp *stamp)
{
  if (view != NULL)
    *view = contents->view;
  if (stamp != NULL)
    *stamp = contents->stamp;
  return g_steal_pointer (&contents->game);
}

VgGame *
vg_vgame_read (GBytes *bytes, VgView *view, GError **error)
{
  g_auto (VgContents) contents = { 0 };
  return vg_contents_read (&contents, bytes, error) ? take_game (&contents, view, NULL) : NULL;
}

VgGame *
vg_vgame_read_file (const char *path, VgView *view, VgStamp *stamp, GError **error)
{
  g_auto (VgContents) contents = { 0 };
  return vg_contents_read_file (&contents, path, error) ? take_game (&contents, view, stamp) : NULL;
}

GBytes *
vg_vgame_write (const VgGame *game, const VgView *view)
{
  g_auto (VgContents) contents = { .game = vg_game_ref (game) };
  if (view != NULL)
    contents.view = *view;
  else
    vg_view_init (&contents.view);
  return vg_contents_write (&contents);
}
