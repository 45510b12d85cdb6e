/* Edits of the tokens. The contract of game.h holds, and captures in plain words keep to their
 * words through all of them. */
#pragma once

#include "core/game/tokens.h"

/* Gives a game that has no tokens one for each player, and a capture on the same node. */
VgGame *vg_edit_add_tokens (const VgGame *game, GError **error);

/* A last token for a game that has some. It starts with the map of @player's first. */
VgGame *vg_edit_add_token (const VgGame *game, VgPlayer player, GError **error);

/* The regions and formulas that name the token follow. */
VgGame *vg_edit_rename_token (const VgGame *game, int index, const char *name, GError **error);

/* From then on the token has the zones of @player's vectograms. */
VgGame *vg_edit_set_token_player (const VgGame *game, int index, VgPlayer player, GError **error);

/* The regions that are only for the token go too. Of two tokens both go, with the captures, and the
 * other's map is what remains. It is refused while a formula that stays names a token that goes. */
VgGame *vg_edit_remove_token (const VgGame *game, int index, GError **error);

/* How many regions are only for the token. */
guint vg_edit_count_own_regions (const VgGame *game, int index);
