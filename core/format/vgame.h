/* Reading and writing .vgame files. Any thread.
 *
 * A game that was read has passed vg_game_finish(), and an error in the text carries its line.
 * The reader opens nothing but the file that it is given, and expands no entities. */
#pragma once

#include "core/base/stamp.h"
#include "core/game/game.h"
#include "core/view/lecture.h"

#define VG_MAX_FILE_SIZE 100000000

/* All that a file holds, and the file that it came from. */
typedef struct
{
  VgGame *game;
  VgView view;        /* as saved, or the default one */
  gboolean has_view;  /* there is a <view>, even if it is the default one */
  VgGame *reference;  /* the game that it is compared with, or NULL */
  VgLecture *lecture; /* the notes and scenes; reading always gives one, and writing needs none */
  char *path;         /* NULL if it has none */
  VgStamp stamp;      /* of that file, as last read or written */
} VgContents;

void vg_contents_clear (VgContents *contents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgContents, vg_contents_clear)

/* Fills @contents, which has no game yet, from @bytes. It leaves the path and the stamp alone. */
gboolean vg_contents_read (VgContents *contents, GBytes *bytes, GError **error);

/* The same, with the stamp, from the file @path, or from standard input if @path is "-". An error
 * does not name the file. */
gboolean vg_contents_read_file (VgContents *contents, const char *path, GError **error);

/* The file, in UTF-8 and in the lowest version that serves. Reading it gives the same game, with
 * its comments and the order of its parts, and writing that gives the same bytes. */
GBytes *vg_contents_write (const VgContents *contents);

/* The same three for a game and its view alone. @view and @stamp may be NULL. */
VgGame *vg_vgame_read (GBytes *bytes, VgView *view, GError **error);
VgGame *vg_vgame_read_file (const char *path, VgView *view, VgStamp *stamp, GError **error);
GBytes *vg_vgame_write (const VgGame *game, const VgView *view);

/* "FILE:LINE: what is wrong" for @error, or "FILE: what is wrong" if it has no line. The caller
 * frees it. */
char *vg_vgame_describe_error (const char *file, const GError *error);
