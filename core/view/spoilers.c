#include "core/view/spoilers.h"

gboolean
vg_view_is_staging (const VgView *view)
{
  return vg_view_shows (view, VG_LAYER_STAGES) && view->stage != VG_STAGE_ALL;
}

gboolean
vg_view_is_trying (const VgView *view)
{
  return vg_view_shows (view, VG_LAYER_DIRECT) && view->has_trial;
}

VgLayers
vg_view_get_spoilers (const VgView *view)
{
  VgLayers answers = VG_SPOILERS_OF_PLAY & ~VG_LAYER_BIT (VG_LAYER_STAGES);

  if (vg_view_is_trying (view))
    return answers & ~VG_LAYER_BIT (VG_LAYER_DIRECT);
  /* The values and the optimal moves appear stage by stage. */
  if (vg_view_is_staging (view))
    return answers & ~(VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_MOVES));
  return 0;
}

void
vg_view_make_exercise (VgView *view)
{
  if (!vg_view_shows (view, VG_LAYER_VALUES))
    return;
  view->layers &= ~VG_SPOILERS_OF_PLAY;
  view->has_selection = FALSE;
}
