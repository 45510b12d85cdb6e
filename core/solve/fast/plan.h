/* How a sheet is to be solved. One plan serves all the sheets that are alike. */
#pragma once

#include "core/solve/fast/flow.h"
#include "core/solve/fast/scanner.h"

typedef struct
{
  VgSheet sheet; /* that it was made for */
  VgBlocks *blocks[2];
  VgFlow flow;
  VgScanner *scanners[2]; /* in the flow's frame */
} VgPlan;

/* Its flow is in @frame, or in the best frame if that is NULL. */
VgPlan *vg_plan_new (const VgBoard *board, VgRect area, VgSheet sheet, const VgFrame *frame,
                     const VgContext *context, GError **error);
void vg_plan_free (VgPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPlan, vg_plan_free)
