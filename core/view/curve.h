/* A known curve: an equation that is drawn over the lattice or a plot. Like a note, it is
 * reference-counted and immutable once shared. Its names are looked up only when it is drawn, so it
 * outlasts an edit that takes one away. Any thread. */
#pragma once

#include "core/formula/equation.h"
#include "core/study/sweep.h"

#define VG_MAX_CURVES 12       /* of the game, of each scene, and of one command */
#define VG_MAX_CURVE_LABEL 100 /* characters */

typedef struct
{
  VgEquation *equation;
  char *label; /* one line; may be empty */
  int line;
  char *comment;
} VgKnownCurve;

gboolean vg_known_curve_check_label (const char *label, GError **error);

/* @label may be NULL. NULL with @error set if @equation is none, or @label is too long. */
VgKnownCurve *vg_known_curve_new (const char *equation, const char *label, GError **error);

/* The same from "EQUATION" or "EQUATION; LABEL". */
VgKnownCurve *vg_known_curve_parse (const char *text, GError **error);
VG_DECLARE_SHARED (VgKnownCurve, vg_known_curve)

/* Its label, or else its equation. */
const char *vg_known_curve_get_name (const VgKnownCurve *curve);

/* An array of VgKnownCurve that drops its references, with those of @curves if that is not NULL. */
GPtrArray *vg_known_curves_new (const GPtrArray *curves);

/* Whether there may be @count in one list. The error carries @line. */
gboolean vg_known_curves_check_count (guint count, int line, GError **error);

/* Gives @curves, which nobody shares yet, the new name of whatever was renamed as @before was
 * edited into @after. Returns whether any changed. */
gboolean vg_known_curves_follow_edit (GPtrArray *curves, const VgGame *before, const VgGame *after);

/* The curve in the plane of x and y, on @sheet of the slices of @token. It borrows from @game. */
VgLocus *vg_known_curve_on_lattice (const VgKnownCurve *curve, const VgGame *game, int token,
                                    VgSheet sheet, GError **error);

/* The curve in the plane of the parameter @varied and the value. The columns of a node are those of
 * @start. It borrows from @game. */
VgLocus *vg_known_curve_on_plot (const VgKnownCurve *curve, const VgGame *game, const char *varied,
                                 VgState start, GError **error);
