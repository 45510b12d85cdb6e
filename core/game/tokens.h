#pragma once

#include "core/base/slice.h"
#include "core/game/game.h"
#include "core/text/label.h"

/* Games in which every token has a node of its own. core/base/slice.h says how a state holds them.
 *
 * What a token sees of the game is its map: an ordinary game in the plane, which never depends on
 * the other tokens. */

/* Adds a token to a game that nobody shares yet, and lends it. NULL with an error, which carries
 * @line, if there is no room for one more or the game has other coordinates. */
VgToken *vg_game_add_token (VgGame *game, const char *name, VgPlayer player, int line,
                            GError **error);

/* Takes one out of such a game. The regions and formulas that name it stay as they are. */
void vg_game_remove_token (VgGame *game, int index);

void vg_token_set_name (VgToken *token, const char *name);
VgToken vg_token_copy (const VgToken *token);
void vg_token_clear (VgToken *token);

/* The index of the token called @name, or -1. */
int vg_game_find_token (const VgGame *game, const char *name);

/* The same, but -1 comes with VG_ERROR_REQUEST, which lists the tokens. */
int vg_game_require_token (const VgGame *game, const char *name, GError **error);

/* Which token of @before the token @index of @after, which is an edit of it, was: that of the same
 * name, or the one that had its place. -1 if it is new. */
int vg_game_trace_token (const VgGame *before, const VgGame *after, int index);

/* Whether the two have as many tokens, of the same players in the same order. */
gboolean vg_game_has_same_sides (const VgGame *a, const VgGame *b);

/* Whether @after, an edit of @before, has added, removed or renamed a token, or changed its side.
 */
gboolean vg_tokens_have_changed (const VgGame *before, const VgGame *after);

int vg_game_count_tokens_of (const VgGame *game, VgPlayer player);

/* Those of @owner, with a bit for each. */
guint vg_tokens_of (const VgGame *game, VgOwner owner);

/* Whether @region has any effect on the map of @token. @owners are vg_game_index_owners(). */
gboolean vg_region_applies_to (const VgRegion *region, const VgToken *token, GHashTable *owners);

/* The map of the token @index, which is good only for a board and for reading. Its regions and
 * vectograms have the indices of @game's: a region that does not apply is left empty. */
VgGame *vg_game_dup_map (const VgGame *game, int index);

/* The `where` of @capture, or the formula for one that has none. The caller unrefs it. */
VgFormula *vg_capture_dup_condition (const VgRegion *capture, const VgGame *game);

/* "cat at (3, 4), dog at (0, 1)": where @tokens, with a bit for each, stand in @state. The caller
 * frees it. */
char *vg_game_dup_places (const VgGame *game, VgState state, guint tokens, VgNodeForm form);

/* The same for the slice of @token that has @sheet. Without tokens it is vg_game_dup_sheet_name().
 */
char *vg_game_dup_slice_name (const VgGame *game, int token, VgSheet sheet);

/* Those of @sheets on which every token is in @area; all of them, in a game without tokens. */
VgSheets vg_game_confine_sheets (const VgGame *game, VgSheets sheets, VgRect area);

/* Gives a game with tokens, which nobody shares yet, the sheets of its lattice. */
void vg_game_spread_tokens (VgGame *game);

/* Sets the error for a coordinate @name in a game with tokens. */
void vg_tokens_refuse_coordinate (const char *name, int line, GError **error);
