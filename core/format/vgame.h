/* Reading and writing .vgame files. Any thread.
 *
 * A game that was read has passed vg_game_validate(), and an error in the text carries its line.
 * The reader opens nothing but the file that it is given, and expands no entities. */
#pragma once

#include "core/base/stamp.h"
#include "core/game/game.h"
#include "core/view/view.h"

#define VG_MAX_FILE_SIZE 100000000

/* Returns the game in @bytes, or NULL. On success, if @view is not NULL, it gets the saved view or
 * the default one. */
VgGame *vg_vgame_read (GBytes *bytes, VgView *view, GError **error);

/* The same for the file @path, or for standard input if @path is "-". @stamp may be NULL. An error
 * does not name the file. */
VgGame *vg_vgame_read_file (const char *path, VgView *view, VgStamp *stamp, GError **error);

/* The file for @game and @view (which may be NULL), in UTF-8. Reading it gives the same game, with
 * its comments and the order of its parts, and writing that gives the same bytes. */
GBytes *vg_vgame_write (const VgGame *game, const VgView *view);

/* "FILE:LINE: what is wrong" for @error, or "FILE: what is wrong" if it has no line. The caller
 * frees it. */
char *vg_vgame_describe_error (const char *file, const GError *error);
