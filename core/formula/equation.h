/* Two real formulas with an equals sign between them. Immutable. Any thread. */
#pragma once

#include "core/formula/program.h"

typedef struct VgEquation VgEquation;

/* It takes = or ==. NULL with @error set, and its offset, if @text is no equation. */
VgEquation *vg_equation_parse (const char *text, GError **error);
VG_DECLARE_SHARED (VgEquation, vg_equation)

/* As typed, on one line. */
const char *vg_equation_get_text (const VgEquation *equation);

/* @equation with @fresh for the name @name; itself, with a new reference, if that cannot be. */
VgEquation *vg_equation_rename (const VgEquation *equation, const char *name, const char *fresh);

/* An equation made ready to try at points of the plane. It borrows the tables of its names. */
typedef struct VgLocus VgLocus;

/* NULL with @error set if a name means nothing, or is mover, k or j. */
VgLocus *vg_locus_new (const VgEquation *equation, VgNames *names, VgSheet sheet, GError **error);
void vg_locus_free (VgLocus *locus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgLocus, vg_locus_free)

/* Whether it depends on the point at all. */
gboolean vg_locus_varies (const VgLocus *locus);

/* The terms that one try runs through. */
guint vg_locus_count_terms (const VgLocus *locus);

/* How far apart the sides are at a point; NAN where either fails. The sign changes across the
 * curve, and as a rule not across a pole, which would hide a branch that runs close beside it. */
double vg_locus_try (const VgLocus *locus, double x, double y);
