/* The results of analysis in words. Any thread. The caller frees every string. */
#pragma once

#include "core/analysis/barrier/direct.h"
#include "core/analysis/exits.h"
#include "core/analysis/play.h"
#include "core/analysis/wording.h"
#include "core/text/label.h"

/* Words to follow a value: "ends in 12 moves". */
char *vg_say_length (VgBounds value, VgCount length, const VgObjective *objective);

/* A pinned start, with its value and length if @paths is not NULL. */
char *vg_say_start (VgState start, VgAxes axes, const VgPaths *paths, const VgGame *game);

/* How a value follows from the outcomes of its moves, when the diagram is filled in up to the stage
 * @shown, or wholly if that is negative.
 */
char *vg_say_stage (const VgAdvice *advice, const VgStages *stages, int64_t shown,
                    const VgObjective *objective);

char *vg_say_pair (const VgPair *pair, VgAxes axes);
char *vg_say_deadlock (const VgDeadlock *deadlock, VgAxes axes, VgPlayer first,
                       const VgObjective *objective);

/* A line for each of @tests (of VgTest) of the node on trial. */
char *vg_say_tests (const GArray *tests, VgState tried, VgAxes axes);

/* What a person's move did to his prospects. */
char *vg_say_turn (const VgTurn *turn, const VgGame *game);

/* What the solver has just done. */
char *vg_say_reply (const VgTurn *turn, const VgGame *game);

/* How @play ended, beside what best play would have given. */
char *vg_say_ending (const VgPlay *play, VgWording wording);
