/* What an arrow cannot show of its move: the step to another sheet, that the player moves again,
 * and the cost. Any thread. */
#pragma once

#include "core/figure/fork.h"
#include "core/game/game.h"
#include "core/text/label.h"

/* Whether a move of @game may have any of those. */
gboolean vg_game_has_tags (const VgGame *game);

/* "t−1, heading+1, again", or if @brief "t−1 h+1*". Empty if there is nothing to tell. */
VgLabel vg_tag_spell_step (const VgGame *game, VgStep step, gboolean brief);

/* "[5]" */
VgLabel vg_tag_spell_cost (int64_t cost);

/* "17% t+2* [5]": its chance, what its branch cannot show, and if it is @priced its cost. */
VgLabel vg_tag_spell_outcome (const VgGame *game, const VgOutcome *outcome, gboolean priced);

/* Adds @text to @label, after @separator unless either is empty. What does not fit is left out. */
void vg_tag_append (VgLabel *label, const char *separator, const char *text);

/* What all the moves of a player have in common, as far as plain numbers say so. */
typedef struct
{
  gboolean has_step, has_cost;
  VgStep step; /* with x and y at 0 */
  int64_t cost;
} VgCommonTag;

VgCommonTag vg_tag_find_common (const VgGame *game, VgPlayer player);
