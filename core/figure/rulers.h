/* What the rulers on the left and at the bottom show, and the room that they take. */
#pragma once

#include "core/figure/painting.h"

static inline int64_t
vg_ruler_get_first (VgRect rect, gboolean rows)
{
  return rows ? rect.y0 : rect.x0;
}

static inline int64_t
vg_ruler_get_last (VgRect rect, gboolean rows)
{
  return rows ? rect.y1 : rect.x1;
}

/* The view's way of naming nodes, but plain if the lattice's edges do not pay y and -x. */
VgAxes vg_figure_get_axes (const VgBoard *board, const VgView *view);

/* Whether some edge of the lattice has payoffs for the book's axes to show. */
gboolean vg_figure_has_choice_of_axes (const VgBoard *board);

void vg_axes_measure (VgPainting *painting);

/* The number of row or column @index. FALSE if it has none. */
gboolean vg_ruler_read_tick (const VgPainting *painting, const VgRuler *ruler, int64_t index,
                             VgLabel *label);

/* The ruler that shows what the terminal @node pays, or NULL. */
const VgRuler *vg_axes_find_ruler (const VgPainting *painting, VgVec node);

/* The cells, with the rulers and their names. */
VgBox vg_axes_get_extents (const VgPainting *painting);
