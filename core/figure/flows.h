/* The trajectories of a game with chance. Each move and branch is as heavy as play is apt to take
 * it, and the rare ones are left out: all of them together would be a thicket. */
#pragma once

#include "core/figure/keys.h"

/* Adds the forks and arrows of @track, in @role, or with VG_ROLE_NONE in the players' colours. */
void vg_flows_plan (VgPainting *painting, const VgTrack *track, guint family, VgRole role);
void vg_flows_explain (const VgPainting *painting, GArray *keys);
