/* The words for outcomes, luck, odds and proved bounds. Any thread. The caller frees every string.
 */
#pragma once

#include "core/analysis/lots.h"
#include "core/analysis/odds.h"
#include "core/analysis/play.h"
#include "core/text/label.h"

/* A list of outcomes has so many lines at most. */
#define VG_MOST_LOTS 6

/* What comes of @lot: "→ (3, 4), again", "blocked: stays" or "4 other outcomes". */
char *vg_wording_lot (VgWording wording, VgAxes axes, const VgLot *lot);

/* How a move is worth the mean of its @lots (of VgLot), as two columns with a line for each:
 * "+ 0.25 × 1.5", and what comes of it. Where worths are missing, the first has the chances alone.
 */
void vg_wording_mean (VgWording wording, VgAxes axes, const GArray *lots, char **terms,
                      char **results);

/* "0.53059272501 ≤ value ≤ 0.53059272503", with the mover; NULL if @proof is missing. */
char *vg_wording_proof (VgPlayer mover, VgBounds proof);

/* What chance gave in @turn, and whose luck that was. NULL if there was nothing to roll. */
char *vg_say_luck (const VgTurn *turn);

/* How mistakes and luck have led away from the value at the start; NULL if they do not add up. */
char *vg_say_account (const VgPlay *play);

/* "E wins 63.2%, P wins 36.8%." */
char *vg_say_odds (const VgOdds *odds, const VgGame *game);
