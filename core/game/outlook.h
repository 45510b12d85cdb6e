/* What is known of a game without solving it, and so of the states past the margin: what its
 * endings can pay, and where a player can keep play from them. Immutable. */
#pragma once

#include "core/game/haven.h"
#include "core/game/move.h"

typedef struct
{
  VgBounds values; /* hold every value, and the worth of every ending */
  VgValue endless;
  VgRect world;
  GArray *havens; /* of VgHaven */
} VgOutlook;

/* Lends it. It is worked out when it is first asked for, and says nothing of a closed game. */
const VgOutlook *vg_board_get_outlook (const VgBoard *board);

/* For the board. */
void vg_outlook_free (VgOutlook *outlook);

/* What the @move of @mover, which goes on, leads to. If it stands for more, the bounds are those of
 * his choice among them all. */
VgBounds vg_outlook_weigh (const VgOutlook *outlook, const VgMove *move, VgPlayer mover);

/* Whether optimal play from @state, which has @value, is proved to be able to go on for ever. */
gboolean vg_outlook_never_ends (const VgOutlook *outlook, VgState state, VgBounds value);
