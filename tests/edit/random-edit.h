/* Seeded strokes and edits, as a restless user might make them. The caller frees every result. */
#pragma once

#include "core/document/edit/shape.h"
#include "core/game/game.h"

/* A small game with a clock, a heading, costs, definitions and ranges that are formulas. */
VgGame *vg_wide_game_new (void);

/* A small map with three tokens, the pursuer first, and captures in words and by a formula. */
VgGame *vg_chase_game_new (void);

/* Fills *@sheet with one of @game's, and lends it; or gives NULL, which stands for all. With
 * tokens it is always that. */
const VgSheet *vg_random_sheet (GRand *rand, const VgGame *game, VgSheet *sheet);

/* A brush stroke, a line or a rectangle on the lattice; or now and then, if @bands, a band. */
VgShape *vg_random_shape (GRand *rand, const VgGame *game, gboolean bands);

/* A terminal with one of a few payoffs, a wall, playable ground or a zone; now and then for one
 * token. */
VgRegion *vg_random_ink (GRand *rand, const VgGame *game);

/* Any edit of @game. NULL if it was refused, or the game has no part for it to act on. */
VgGame *vg_random_edit (GRand *rand, const VgGame *game);
