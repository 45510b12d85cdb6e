/* What a legend holds. vg_figure_paint_legend() lays it out. */
#pragma once

#include "core/figure/keys.h"

/* A new array of the VgKey of @painting, which has been surveyed. No two look alike or say the
 * same: keys that mean one thing stand together, and only the last of them has a text.
 * @others are the figures that share the legend. */
GArray *vg_legend_list_keys (VgPainting *painting, const VgFigure *others, guint n_others);
