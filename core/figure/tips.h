/* The tips of moves in a figure, for pointing at them: in the vectograms beside the lattice, and at
 * the selected node. */
#pragma once

#include "core/figure/painting.h"

typedef struct
{
  int vectogram, rule; /* indices into the game's array, and into that vectogram's moves */
  int outcome;         /* of a chance move; else -1 */
  VgPlayer player;
  VgVec step;
  gboolean at_node;     /* else it is beside the lattice */
  gboolean is_multiple; /* of the repeating move `step`, past the first */
  VgPoint origin;       /* of its arrow */
  double pitch;         /* at which that is drawn */
  VgPoint at;           /* where it ends: short of the tip if it meets the fence or a wall */
} VgTip;

/* The nearest tip within reach of @point, if any. Of those that coincide, one of the vectogram
 * @favourite comes first, and then one of the view's first player. */
gboolean vg_figure_pick_tip (const VgFigure *figure, const VgViewport *viewport, VgPoint point,
                             int favourite, VgTip *tip);
