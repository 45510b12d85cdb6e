/* Many sheets: a range of each coordinate besides x and y. A game with no such coordinate has one
 * sheet. They are numbered from 0, the last coordinate changing fastest. */
#pragma once

#include "core/base/types.h"

typedef struct
{
  int count;
  guint wraps; /* bit i: coordinate i wraps round */
  VgRange ranges[VG_MAX_MORE];
} VgSheets;

/* Takes @sheet through @sheets in the order of their numbers. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed.
#define VG_FOR_SHEETS(sheet, sheets)                                                               \
  for (VgSheet sheet = vg_sheets_get_first (sheets); sheet.count >= 0;                             \
       sheet = vg_sheets_get_next (sheets, sheet))
// NOLINTEND(bugprone-macro-parentheses)

/* How many there are; a double, so that it cannot overflow. */
static inline double
vg_sheets_size (const VgSheets *sheets)
{
  double size = 1;
  for (int i = 0; i < sheets->count; i++)
    size *= (double) vg_range_size (sheets->ranges[i]);
  return size;
}

/* How many values the coordinate @index has, for those who divide by it. */
static inline int64_t
vg_sheets_get_length (const VgSheets *sheets, int index)
{
  return MAX (vg_range_size (sheets->ranges[index]), 1);
}

/* The number of @sheet, or -1 if it is none of @sheets. */
static inline int64_t
vg_sheets_find (const VgSheets *sheets, VgSheet sheet)
{
  int64_t number = 0;
  for (int i = 0; i < sheets->count; i++)
    {
      VgRange range = sheets->ranges[i];
      if (!vg_range_contains (range, sheet.at[i]))
        return -1;
      number = number * (range.high - range.low + 1) + sheet.at[i] - range.low;
    }
  return number;
}

static inline gboolean
vg_sheets_contain (const VgSheets *sheets, VgSheet sheet)
{
  return vg_sheets_find (sheets, sheet) >= 0;
}

/* The sheet of @number. */
static inline VgSheet
vg_sheets_get (const VgSheets *sheets, int64_t number)
{
  VgSheet sheet = { sheets->count };
  for (int i = sheets->count; i-- > 0; number /= vg_sheets_get_length (sheets, i))
    sheet.at[i] = (int32_t) (sheets->ranges[i].low + number % vg_sheets_get_length (sheets, i));
  return sheet;
}

/* Where a move of @more leads from *@sheet. FALSE if that is past an end that does not wrap. */
static inline gboolean
vg_sheets_move (const VgSheets *sheets, VgSheet *sheet, VgSheet more)
{
  gboolean inside = TRUE;
  for (int i = 0; i < sheets->count; i++)
    {
      VgRange range = sheets->ranges[i];
      int64_t at = (int64_t) sheet->at[i] + more.at[i];
      if ((sheets->wraps & 1U << i) != 0)
        at = range.low + vg_wrap (at - range.low, vg_sheets_get_length (sheets, i));
      inside &= vg_range_contains (range, at);
      sheet->at[i] = (int32_t) at;
    }
  return inside;
}

/* These two give a sheet whose count is -1 where there is none. */
VgSheet vg_sheets_get_first (const VgSheets *sheets);
VgSheet vg_sheets_get_next (const VgSheets *sheets, VgSheet sheet);

/* @sheet alone. */
VgSheets vg_sheets_make_single (VgSheet sheet);

/* Widens @sheets to hold @sheet. */
void vg_sheets_include (VgSheets *sheets, VgSheet sheet);

/* Those of @sheets that lie in @ranges, which has one for each coordinate. */
VgSheets vg_sheets_intersect (const VgSheets *sheets, const VgRange *ranges);

/* The one of @sheets, which are not empty, that is nearest to @sheet. */
VgSheet vg_sheets_clamp (const VgSheets *sheets, VgSheet sheet);

/* Whether they have the same ranges. */
gboolean vg_sheets_equal (const VgSheets *a, const VgSheets *b);
