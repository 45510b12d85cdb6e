#include "core/solve/fast/plan.h"

VgPlan *
vg_plan_new (const VgBoard *board, VgRect area, VgSheet sheet, const VgFrame *frame,
             const VgContext *context, GError **error)
{
  g_autoptr (VgPlan) plan = g_new0 (VgPlan, 1);

  plan->sheet = sheet;
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      plan->blocks[mover] = vg_blocks_find (board, mover, area, sheet, context, error);
      if (plan->blocks[mover] == NULL)
        return NULL;
    }
  plan->flow = vg_flow_find (board, area, sheet, plan->blocks, frame);
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      plan->scanners[mover] =
          vg_scanner_new (plan->blocks[mover], &plan->flow.frame, context, error);
      if (plan->scanners[mover] == NULL)
        return NULL;
    }
  return g_steal_pointer (&plan);
}

void
vg_plan_free (VgPlan *plan)
{
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      g_clear_pointer (&plan->scanners[mover], vg_scanner_free);
      g_clear_pointer (&plan->blocks[mover], vg_blocks_free);
    }
  g_free (plan);
}
