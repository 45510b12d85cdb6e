/* Tells a 0 of endless play from a draw that ends: by a sign beside it where the values are
 * written, and by hatching where they are colours. Neither depends on colour. */
#pragma once

#include "core/figure/layer.h"

/* In ems. */
#define VG_ZEROS_SIGN_WIDTH 0.83

/* Puts them in the workings, after the layers have had their turn. */
void vg_zeros_work_out (const VgWork *work);

/* Whether the value written at @state gets the sign. */
gboolean vg_zeros_is_endless (const VgPainting *painting, VgState state);

/* Draws ∞ from @at on the baseline. It is a line, so that the text of a label is just its value. */
void vg_zeros_draw_sign (VgDraw *draw, VgPoint at, VgTextStyle style);

/* For @layer to call once it has painted its colours, and after its own entries in the legend. Of
 * several layers, only one takes effect. */
void vg_zeros_hatch (const VgPainting *painting, VgLayer layer);
void vg_zeros_explain (const VgPainting *painting, VgLayer layer, GArray *keys);
