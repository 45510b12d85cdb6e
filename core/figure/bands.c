#include "core/figure/bands.h"

#include "core/figure/layers/vectograms.h"
#include "core/figure/setup.h"

GArray *
vg_figure_list_bands (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, NULL);
  return vg_bands_list (&painting);
}

static VgBandPart
pick (const VgBand *band, VgPoint point, double near)
{
  VgBox bar = vg_box_union (vg_box_around (band->bar[0], near), vg_box_around (band->bar[1], near));

  if (band->banded && vg_box_contains (vg_box_around (band->bar[1], near), point))
    return VG_BAND_TO;
  if (band->banded && vg_box_contains (vg_box_around (band->bar[0], near), point))
    return VG_BAND_FROM;
  return (band->banded && vg_box_contains (bar, point))
                 || (vg_band_has_box (band) && vg_box_contains (band->box, point))
             ? VG_BAND_VECTOGRAM
             : VG_BAND_NOTHING;
}

VgBandPart
vg_figure_pick_band (const VgFigure *figure, const VgViewport *viewport, VgPoint point,
                     VgBand *band)
{
  g_autoptr (GArray) bands = vg_figure_list_bands (figure, viewport);

  for (guint i = 0; i < bands->len; i++)
    {
      VgBandPart part = pick (&g_array_index (bands, VgBand, i), point, 0.6 * viewport->type_size);

      if (part != VG_BAND_NOTHING)
        {
          *band = g_array_index (bands, VgBand, i);
          return part;
        }
    }
  return VG_BAND_NOTHING;
}
