/* The table of layers, and the work that a view of them needs. Any thread. */
#pragma once

#include "core/figure/layer.h"

/* From the bottom of a figure to its top. */
extern const VgLayerSpec *const vg_layers[VG_N_LAYERS];

/* Translated; the description is one sentence. */
const char *vg_layer_get_title (VgLayer layer);
const char *vg_layer_get_description (VgLayer layer);

/* Whether @layer means anything in @game. If not, VG_ERROR_REQUEST says why. Quick. */
gboolean vg_layer_check (VgLayer layer, const VgGame *game, GError **error);

/* The layers that have any of @traits, and those that write numbers at the nodes. */
VgLayers vg_layers_with (VgLayerTraits traits);
VgLayers vg_layers_with_numbers (void);

typedef struct
{
  /* If it is still being filled, only the barrier of its finished columns is worked out. */
  const VgSolution *solution;
  VgCache *cache; /* of the solution */
  const VgView *view;
  const VgRect *area;          /* what will be drawn; NULL: the lattice */
  const VgSolution *reference; /* for the compare layer; may be NULL */
  GArray *overlays;            /* of VgCurve, kept by reference; may be NULL */
  const VgWorkings *previous;  /* its tracks and unfinished barrier are reused; may be NULL */
  VgSheet sheet;      /* of the figure, and of the overlays; VG_FLAT stands for the view's own */
  gboolean on_screen; /* a layer may then show less, and say so, rather than take very long */
} VgWorkingsRequest;

/* Blocks. NULL only on cancellation: a layer that cannot be worked out is left out, with a note. */
VgWorkings *vg_workings_compute (const VgWorkingsRequest *request, const VgContext *context,
                                 GError **error);

/* Whether @workings, which may be NULL, is all that @request would compute. */
gboolean vg_workings_satisfies (const VgWorkings *workings, const VgWorkingsRequest *request);
