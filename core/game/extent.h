/* A range as a game states it: each end is a number, a formula in the parameters, or missing. Any
 * thread. */
#pragma once

#include "core/formula/names.h"

typedef struct
{
  VgRange range;      /* what the ends come to, with VG_UNBOUNDED for a missing one */
  VgFormula *ends[2]; /* NULL, unless that end is a formula */
} VgExtent;

/* Reads 3, 0..3, 8.., n or 0..n-1, and leaves it to vg_extent_resolve() to work out the formulas.
 * The caller clears @extent. */
gboolean vg_extent_parse (const char *text, VgExtent *extent, GError **error);
void vg_extent_clear (VgExtent *extent);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgExtent, vg_extent_clear)

/* Works out the ends that are formulas, and checks that the range is in order and within the limit
 * on coordinates. The error carries @line. */
gboolean vg_extent_resolve (VgExtent *extent, VgNames *names, int line, GError **error);

/* As vg_extent_parse() reads it; ".." if it has no ends. The caller frees it. */
char *vg_extent_to_string (VgExtent extent);

static inline gboolean
vg_extent_has_formula (VgExtent extent)
{
  return extent.ends[0] != NULL || extent.ends[1] != NULL;
}

/* Whether the two are written alike, and come to the same. */
gboolean vg_extent_equal (VgExtent a, VgExtent b);

/* Games and regions keep the ranges of x and y in a rectangle, and those of the other coordinates
 * in @more. These read and write one column of either; the getter lends the formulas, and the
 * setter takes references of its own. */
typedef struct
{
  VgFormula *of[VG_MAX_COLUMNS][2];
} VgEnds;

VgExtent vg_extent_gather (const VgRect *rect, const VgRange *more, const VgEnds *ends, int column);
void vg_extent_scatter (VgExtent extent, VgRect *rect, VgRange *more, VgEnds *ends, int column);

gboolean vg_ends_are_numbers (const VgEnds *ends);
void vg_ends_ref (const VgEnds *ends);
void vg_ends_unref (const VgEnds *ends);
