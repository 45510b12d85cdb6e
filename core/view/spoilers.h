/* What would give the answer away while a class works it out. Any thread. */
#pragma once

#include "core/view/view.h"

/* All but the rules: what a person who plays must not see. */
#define VG_SPOILERS_OF_PLAY                                                                        \
  ((VG_LAYER_BIT (VG_N_LAYERS) - 1)                                                                \
   & ~(VG_LAYER_BIT (VG_LAYER_VECTOGRAMS) | VG_LAYER_BIT (VG_LAYER_ZONES)))

/* Whether the stages, or the direct method, are on show and part of the way through. */
gboolean vg_view_is_staging (const VgView *view);
gboolean vg_view_is_trying (const VgView *view);

/* The layers, on show or not, that tell what those two have yet to come to. */
VgLayers vg_view_get_spoilers (const VgView *view);

/* A view with values was not made for blanks, so it loses all its results. Any other keeps its
 * hints. */
void vg_view_make_exercise (VgView *view);
