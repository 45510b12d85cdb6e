/* Numbers the lines that run along one step through an area and its sheets. */
#pragma once

#include "core/base/sheets.h"

/* The number of a node's line is linear in its columns, and in how many steps fit in `major`. */
typedef struct
{
  gsize count;
  int64_t base, weights[VG_MAX_COLUMNS], per_step;
  int major; /* the column in which the fewest steps fit */
  int64_t low, stride;
  gboolean descends; /* in that column */
} VgLines;

/* @step is not zero, and changes no coordinate that wraps. FALSE if the lines are too short for it
 * to pay to keep anything about them. */
gboolean vg_lines_init (VgLines *lines, VgRect area, const VgSheets *sheets, VgStep step);

static inline int64_t
vg_lines_count_steps (const VgLines *lines, const VgVec *node, const VgSheet *sheet)
{
  int64_t at = lines->major == 0   ? node->x
               : lines->major == 1 ? node->y
                                   : sheet->at[lines->major - 2];
  return lines->stride > 1 ? (at - lines->low) / lines->stride : at - lines->low;
}

/* The number of the line of a node in the area. */
static inline gsize
vg_lines_find (const VgLines *lines, const VgVec *node, const VgSheet *sheet)
{
  int64_t index = lines->base + lines->weights[0] * node->x + lines->weights[1] * node->y
                  + lines->per_step * vg_lines_count_steps (lines, node, sheet);

  for (int i = 0; i < sheet->count; i++)
    index += lines->weights[2 + i] * sheet->at[i];
  return (gsize) index;
}

/* Its place on that line, which rises by 1 with each step. */
static inline int32_t
vg_lines_get_place (const VgLines *lines, const VgVec *node, const VgSheet *sheet)
{
  return (int32_t) vg_lines_count_steps (lines, node, sheet) * (lines->descends ? -1 : 1);
}
