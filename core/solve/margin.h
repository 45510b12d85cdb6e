/* Which margins are tried, and when one is enough. The margins depend on the game alone. */
#pragma once

#include "core/solve/solve.h"

/* The lattice with @margin on its open sides. */
VgRect vg_margin_get_area (const VgGame *game, int64_t margin);

/* The margin of @area on its widest side. */
int64_t vg_margin_measure (const VgGame *game, VgRect area);

/* Where solving starts. It skips the smallest margins, which cost as much and prove less; they are
 * used only if this one meets a formula error or does not fit in memory. */
int64_t vg_margin_get_first (const VgBoard *board);

/* The area to try after that of @solution, which is that area again if there is none. It grows on
 * the sides by which play leaves, and on each as far as the moves toward it are long. */
VgRect vg_margin_grow (const VgSolution *solution, const VgContext *context);

/* Long moves need not be those that matter. So when an area can grow no more, margins that are the
 * same on every side have their turn. This is the first after @margin that has more than @solution
 * on a side by which play leaves it, or @margin if there is none. */
int64_t vg_margin_even_out (const VgSolution *solution, int64_t margin, const VgContext *context);

/* Whether the complete @solution meets @goal wherever @filter chooses in @area. FALSE too if it is
 * cancelled. */
gboolean vg_margin_is_enough (const VgSolution *solution, VgGoal goal, VgRect area,
                              const VgFilter *filter, const VgContext *context);
