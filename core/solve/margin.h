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

/* The margin after @margin, or @margin itself if it is the last. */
int64_t vg_margin_get_next (const VgBoard *board, int64_t margin);

/* Whether the complete @solution meets @goal wherever @filter chooses in @area. FALSE too if it is
 * cancelled. */
gboolean vg_margin_is_enough (const VgSolution *solution, VgGoal goal, VgRect area,
                              const VgFilter *filter, const VgContext *context);
