/* How the starts of trajectories are told apart. @index is that of a track of the workings. */
#pragma once

#include "core/figure/marks.h"

/* The colour of the track, or VG_ROLE_NONE if it has the players' colours. */
VgRole vg_starts_get_role (const VgPainting *painting, guint index);

void vg_starts_paint (const VgPainting *painting);
void vg_starts_explain (const VgPainting *painting, GArray *keys);
