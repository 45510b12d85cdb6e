#include "core/figure/ribbons.h"

#include "core/figure/line.h"

static guint
count_best_lines (const VgPainting *painting)
{
  return vg_line_get_ribbon (painting, VG_LAYER_PATHS).role != VG_ROLE_NONE
             ? painting->workings->n_tracks
             : 0;
}

gboolean
vg_ribbons_are_shown (const VgPainting *painting)
{
  return vg_line_get_played (painting) != NULL || count_best_lines (painting) > 0;
}

void
vg_ribbons_paint (const VgPainting *painting)
{
  for (guint i = 0; i < count_best_lines (painting); i++)
    vg_line_stroke (painting, painting->workings->tracks[i]->line,
                    vg_line_get_ribbon (painting, VG_LAYER_PATHS), TRUE);
  if (vg_line_get_played (painting) != NULL)
    vg_line_stroke (painting, vg_line_get_played (painting),
                    vg_line_get_ribbon (painting, VG_PART_TRAIL), TRUE);
}
