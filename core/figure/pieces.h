/* The pieces of a game with tokens. E's are round and P's are diamonds, each with its initial, and
 * the chosen one has a rim. Without tokens these do nothing. */
#pragma once

#include "core/figure/keys.h"

/* A letter or two that tell @token from the others. */
VgLabel vg_game_abbreviate_token (const VgGame *game, int token);

/* Whether every piece can stand where @state has it, and a capture holds. */
gboolean vg_pieces_are_captured (const VgPainting *painting, VgState state);

/* How far from @node labels and arrows must keep; 0 if no piece stands there. */
double vg_pieces_get_room (const VgPainting *painting, VgVec node);

/* Whether a piece would hide a part of @box. */
gboolean vg_pieces_meet_box (const VgPainting *painting, VgBox box);

/* The token whose piece is at @point, or -1. */
int vg_pieces_pick (const VgPainting *painting, VgPoint point);

/* @radius is that of a round piece, without the rim that a @chosen one has. */
void vg_pieces_draw (const VgPainting *painting, int token, VgPoint centre, double radius,
                     gboolean chosen);

/* A small outline of the piece, for where it once stood. */
void vg_pieces_draw_trace (const VgPainting *painting, int token, VgVec node, VgRole role);

void vg_pieces_paint (const VgPainting *painting);
void vg_pieces_explain (const VgPainting *painting, GArray *keys);

/* Says what the nodes stand for, if any layer shows results there. */
void vg_pieces_explain_slice (const VgPainting *painting, GArray *keys);
