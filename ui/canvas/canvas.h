/* The canvas: it draws a document's picture, zooms and pans it, and hands the pointer and the keys
 * to overlays and to the tool in hand.
 *
 * Signals, none with arguments:
 *   "selection-changed"  another node is selected, if only on another sheet; or none
 *   "moved"              the picture has another place or scale */
#pragma once

#include "core/document/document.h"
#include "ui/canvas/tool.h"

#define VG_TYPE_CANVAS (vg_canvas_get_type ())
G_DECLARE_FINAL_TYPE (VgCanvas, vg_canvas, VG, CANVAS, GtkWidget)

VgDocument *vg_canvas_get_document (VgCanvas *self);

/* Between the lattice's units, which may be fractions, and the canvas's pixels. */
void vg_canvas_to_pixels (VgCanvas *self, double x, double y, double *px, double *py);
void vg_canvas_to_lattice (VgCanvas *self, double px, double py, double *x, double *y);

/* The pixels between neighbouring nodes; below 1 on a large lattice. */
double vg_canvas_get_scale (VgCanvas *self);

/* The nodes in sight, on the lattice or off it. */
VgRect vg_canvas_get_visible (VgCanvas *self);

/* Shows the whole figure, and keeps it so until the user zooms or pans. */
void vg_canvas_fit (VgCanvas *self);

/* The same for the nodes of @area; NULL stands for the whole figure. */
void vg_canvas_show_area (VgCanvas *self, const VgRect *area);

/* What vg_canvas_show_area() would need to bring back the present picture. FALSE for NULL. */
gboolean vg_canvas_get_area (VgCanvas *self, VgRect *area);

/* Zooms about the selected node if it is in sight, else about the middle. */
void vg_canvas_zoom (VgCanvas *self, double factor);

/* Pans, and zooms out if it must, until @rect is in sight. */
void vg_canvas_reveal (VgCanvas *self, VgRect rect);

/* Any node of the lattice can be selected, terminals and walls too, and so can any that was asked
 * for with vg_canvas_select(). @node may be NULL in both.
 *
 * With tokens, the selected node is where the chosen piece stands. Selecting none leaves it there.
 */
gboolean vg_canvas_get_selected (VgCanvas *self, VgVec *node);
void vg_canvas_select (VgCanvas *self, const VgVec *node);

/* Turns to @sheet, and selects @node there. With tokens the two are a state, which places all the
 * pieces. */
void vg_canvas_select_on (VgCanvas *self, VgVec node, VgSheet sheet);

/* Adds an overlay, which is on whatever the tool. @funcs is static, and @data must last until the
 * window is destroyed. */
void vg_canvas_add_overlay (VgCanvas *self, const VgToolFuncs *funcs, gpointer data);

/* Hands the tool a click that an overlay took for the start of a drag. FALSE if it wants none. */
gboolean vg_canvas_click_tool (VgCanvas *self, const VgPointer *pointer);

/* Draws the overlays again. The figure under them is kept, so this is cheap. */
void vg_canvas_redraw (VgCanvas *self);

/* The sheet that a `draw` is painting on. */
VgSheet vg_canvas_get_sheet (VgCanvas *self);

/* What is drawn, and where: for vg_figure_pick_band() and the like. */
VgFigure vg_canvas_get_figure (VgCanvas *self);
const VgViewport *vg_canvas_get_viewport (VgCanvas *self);

/* The colours of the desktop's theme. Widgets that draw with them are redrawn when it changes. */
VgPalette vg_canvas_get_palette (VgCanvas *self);

/* Marks the vectogram @name beside the lattice; NULL marks none. */
void vg_canvas_set_active_vectogram (VgCanvas *self, const char *name);

/* The vectograms beside the lattice keep the places and scales that they have on @board, whose game
 * differs from the one on show only in its steps. NULL lets them go. */
void vg_canvas_hold_vectograms (VgCanvas *self, const VgBoard *board);

/* Makes @move from the state @from stand out; NULL lights none. */
void vg_canvas_set_lit_move (VgCanvas *self, VgState from, const VgMove *move);

/* Draws @trail over the layers; NULL draws none. */
void vg_canvas_set_trail (VgCanvas *self, const VgLine *trail);

/* Has the pieces slide from @position to where they are now, unless animations are off. */
void vg_canvas_glide_from (VgCanvas *self, VgState position);
