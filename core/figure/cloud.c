#include "core/figure/cloud.h"

#include "core/base/memory.h"
#include "core/base/number.h"

static double
find_top (VgOdds *const *odds, guint count)
{
  double most = 1;

  for (guint i = 0; i < count; i++)
    for (gsize j = 0; j < odds[i]->n_visits; j++)
      most = MAX (most, odds[i]->visits[j].visits);
  return vg_number_to_real (vg_number_round_step (MIN (most * (1 - 1e-9), 1e15), 0));
}

VgCloud *
vg_cloud_new (VgOdds *const *odds, guint count, VgSheet sheet, const VgContext *context,
              GError **error)
{
  g_autoptr (VgCloud) cloud = g_atomic_rc_box_new0 (VgCloud);

  cloud->top = find_top (odds, count);
  for (guint i = 0; i < count; i++)
    for (gsize j = 0; j < odds[i]->n_visits; j++)
      {
        const VgOddsVisit *visit = &odds[i]->visits[j];
        double times = VG_CLOUD_RANGE * visit->visits / cloud->top;

        if (times < 1 || !vg_sheet_equal (visit->sheet, sheet))
          continue;
        if (!vg_memory_reserve (context, &cloud->points, cloud->n_points + 1, error))
          return NULL;
        cloud->points[cloud->n_points++] =
            (VgCloudPoint){ visit->node, (float) MIN (log (times) / log (VG_CLOUD_RANGE), 1) };
      }
  return g_steal_pointer (&cloud);
}

static void
clear_cloud (VgCloud *cloud)
{
  vg_memory_free (cloud->points);
}

VG_DEFINE_SHARED (VgCloud, vg_cloud, clear_cloud)
