/* The starts of trajectories, and how they are told apart. @index is that of a track of the
 * workings. */
#pragma once

#include "core/figure/layer.h"
#include "core/figure/marks.h"

/* Fills @starts with the starts of the trajectories that @view shows, the selected node's first.
 * With nothing else to start from, the pieces set out from where they stand. */
guint vg_starts_list (const VgView *view, const VgBoard *board, VgState starts[VG_MAX_PINS + 1]);

/* Lends the odds of one of those, which it puts in the workings unless they are there. */
const VgOdds *vg_starts_find_odds (const VgWork *work, VgState start, GError **error);

/* The colour of the track, or VG_ROLE_NONE if it has the players' colours. */
VgRole vg_starts_get_role (const VgPainting *painting, guint index);

void vg_starts_paint (const VgPainting *painting);
void vg_starts_explain (const VgPainting *painting, GArray *keys);
