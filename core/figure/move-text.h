/* The zones and moves of a game in words, for a sheet whose drawings cannot give them exactly. What
 * would be too long to read is left out. Any thread. */
#pragma once

#include "core/game/board.h"

typedef struct VgMoveText VgMoveText;

/* For the zones that reach into @area on @sheets. It borrows @game. */
VgMoveText *vg_move_text_new (const VgGame *game, VgRect area, const VgSheets *sheets);
void vg_move_text_free (VgMoveText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgMoveText, vg_move_text_free)

/* Whether it says which moves @player has on the nodes of @run, if only that he has none. */
gboolean vg_move_text_covers (const VgMoveText *text, const VgRun *run, VgPlayer player);

/* Adds to @paragraphs, which frees them, the moves of @players and what their formulas need. */
void vg_move_text_write (const VgMoveText *text, VgOwner players, GPtrArray *paragraphs);
