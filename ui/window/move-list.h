/* One player's part of the inspector: the value, and a row for each move. */
#pragma once

#include "core/analysis/wording.h"
#include "ui/canvas/canvas.h"

#define VG_TYPE_MOVE_LIST (vg_move_list_get_type ())
G_DECLARE_FINAL_TYPE (VgMoveList, vg_move_list, VG, MOVE_LIST, GtkBox)

/* A list this long shows its optimal moves first, and the rest on request. */
#define VG_MOVE_LIST_SHORT 8

/* Pointing at a row lights its arrow on @canvas, and activating the row follows the move, or
 * lists the outcomes of a chance move. */
void vg_move_list_bind (VgMoveList *self, VgCanvas *canvas);

/* Keeps a reference to @options (of VgMoveRow), in the order to show them. */
void vg_move_list_set (VgMoveList *self, VgWording wording, VgAxes axes, VgState state,
                       VgBounds bounds, GArray *options);

/* See vg_window_annotate_state(). It shows with the next vg_move_list_set(), or at once if @now. */
void vg_move_list_annotate (VgMoveList *self, const char *remark, const GArray *best, gboolean now);

/* Appends the value and the optimal moves, as sentences for a screen reader. */
void vg_move_list_describe (VgMoveList *self, GString *text);
