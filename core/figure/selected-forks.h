/* The chance moves of the selected node. One of each player's is drawn: the lit one, or else
 * that of best play. Its branches have their chances and what they are worth, and a list by its hub
 * has the name and the mean of each. */
#pragma once

#include "core/figure/painting.h"

/* Adds the fork of @mover, whose moves are @judged or not. */
void vg_selected_forks_plan (VgPainting *painting, VgPlayer mover, gboolean judged);

/* Once the other moves have their plates. */
void vg_selected_forks_finish (VgPainting *painting);
void vg_selected_forks_explain (const VgPainting *painting, GArray *keys);
