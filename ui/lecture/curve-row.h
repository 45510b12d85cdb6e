/* The fields of one known curve. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_CURVE_ROW (vg_curve_row_get_type ())
G_DECLARE_FINAL_TYPE (VgCurveRow, vg_curve_row, VG, CURVE_ROW, GtkBox)

/* It stands for the curve at @index of vg_document_get_curves(), and is hidden while there is
 * none. */
VgCurveRow *vg_curve_row_new (VgWindow *window, guint index);

/* Shows the row just past the last curve, which becomes one once it has an equation. */
void vg_curve_row_begin (VgCurveRow *self);
