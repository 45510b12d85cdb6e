/* The values at which contours are drawn. Any thread. */
#pragma once

#include "core/base/error.h"
#include "core/text/label.h"

#define VG_MAX_LEVELS 40

typedef struct
{
  VgValue value; /* VG_INFINITY stands for the edge of the states that are worth it */
  VgLabel label;
} VgLevel;

typedef struct
{
  guint count;
  VgLevel at[VG_MAX_LEVELS]; /* from the least up */
} VgLevels;

/* Reads numbers, percentages, ranges with a step, and inf: "10%, 0.5, 2..10:2". Blank text has no
 * levels. */
gboolean vg_levels_parse (const char *text, VgLevels *levels, GError **error);

/* A few round levels strictly inside @range, which may be missing. They are whole if @whole, unless
 * there is no such number. */
void vg_levels_choose (VgBounds range, gboolean whole, VgLevels *levels);

/* Does nothing if it has @value already. FALSE if it is full. */
gboolean vg_levels_add (VgLevels *levels, VgValue value, VgLabel label);
