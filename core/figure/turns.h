/* The turns of a game with tokens, as an arrow for each piece that moves. */
#pragma once

#include "core/figure/keys.h"

/* The pen of the moves of @token: its player's, but in other dashes for a second one of his. */
VgPen vg_turns_get_pen (const VgPainting *painting, int token, double weight);

/* Adds the arrow that @token makes in @turn, unless the last turns added from @from had it too.
 * Returns whether there is a new one. */
gboolean vg_turns_add (VgPainting *painting, VgLayer owner, guint family, VgState from,
                       const VgMove *turn, int token, VgPen pen);

/* The moves of the pieces from where they stand: the optimal ones, or all where that is not told.
 */
void vg_turns_plan_selection (VgPainting *painting);
void vg_turns_explain_selection (const VgPainting *painting, GArray *keys);
