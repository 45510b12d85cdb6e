/* The states of value 0 from which optimal play need never end: those of infinite length.
 *
 * This is cheap enough to go with every picture of the values. It never widens the margin, takes
 * two bits a state, and does a bounded amount of work; lengths.h has the thorough answer. The
 * result is immutable and reference-counted. Any thread. */
#pragma once

#include "core/solve/solution.h"

typedef struct VgEndless VgEndless;

/* Looks at @area on @sheet of the complete @solution. NULL if no such state is found, for lack of
 * memory too, or if the work is cancelled. With tokens it looks at every state, whatever the area
 * and the sheet, so that a piece can be moved with no new search; or at none if they are many. */
VgEndless *vg_endless_find (const VgSolution *solution, VgRect area, VgSheet sheet,
                            const VgContext *context);
VG_DECLARE_SHARED (VgEndless, vg_endless)

/* Where the states or the zeros are too many, only every so many columns and rows are tested.
 * Otherwise 1. */
int64_t vg_endless_get_stride (const VgEndless *endless);

/* Whether every 0 of the area was tested. */
gboolean vg_endless_is_whole (const VgEndless *endless);

/* Whether @state is proved endless; with a stride, the tested state that stands for it. */
gboolean vg_endless_get (const VgEndless *endless, VgState state);
