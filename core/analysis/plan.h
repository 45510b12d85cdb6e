/* A turn that a person puts together, one of his pieces after another. Any thread. */
#pragma once

#include "core/analysis/play.h"

/* A plain value, which starts as all 0. */
typedef struct
{
  int n_moved;
  int tokens[VG_MAX_TOKENS];    /* in the order in which they were moved */
  VgMove arrows[VG_MAX_TOKENS]; /* likewise, each on its token's map */
} VgPlan;

/* Whether @token is still to be moved in the turn that @advice is for. One that has nowhere to go
 * stays by itself. */
gboolean vg_plan_awaits (const VgPlan *plan, const VgGame *game, const VgAdvice *advice, int token);

/* The first such token from @token on, round and round; or -1. */
int vg_plan_find_next (const VgPlan *plan, const VgGame *game, const VgAdvice *advice, int token);

/* The arrows of @token, as advice on its map. Each is worth what the best turn is that has it and
 * the arrows of @plan. NULL if a formula fails. */
VgAdvice *vg_plan_advise (const VgPlan *plan, const VgBoard *board, const VgAdvice *advice,
                          int token, GError **error);

void vg_plan_add (VgPlan *plan, int token, const VgMove *arrow);

/* The index in @advice of the best turn that has the arrows of @plan, or -1. */
int vg_plan_complete (const VgPlan *plan, const VgGame *game, const VgAdvice *advice);

/* @state with the pieces that have been moved where they stop. */
VgState vg_plan_get_position (const VgPlan *plan, VgState state);
