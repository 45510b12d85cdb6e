#include "core/solve/lines.h"

/* Lines pay if they are this long on average, or are few. */
#define SHORTEST_LINE 8
#define FEW_LINES 4096

/* A line is known by the node that it has, or would have, within one step of the low end of the
 * major column. */
gboolean
vg_lines_init (VgLines *lines, VgRect area, const VgSheets *sheets, VgStep step)
{
  VgRange ranges[VG_MAX_COLUMNS] = { { area.x0, area.x1 }, { area.y0, area.y1 } };
  int64_t parts[VG_MAX_COLUMNS] = { step.x, step.y }, steps = VG_UNBOUNDED, count = 1;
  double most = MAX (vg_rect_size (area) * vg_sheets_size (sheets) / SHORTEST_LINE, FEW_LINES);
  int columns = 2 + sheets->count, major = 0;

  for (int i = 2; i < VG_MAX_COLUMNS; i++)
    {
      ranges[i] = sheets->ranges[i - 2];
      parts[i] = step.more.at[i - 2];
    }
  for (int i = 0; i < columns; i++)
    if (parts[i] != 0 && (ranges[i].high - ranges[i].low) / ABS (parts[i]) < steps)
      {
        steps = (ranges[i].high - ranges[i].low) / ABS (parts[i]);
        major = i;
      }
  *lines = (VgLines){ .major = major,
                      .low = ranges[major].low,
                      .stride = ABS (parts[major]),
                      .descends = parts[major] < 0 };
  if (steps < 2 || steps > INT32_MAX / 2)
    return FALSE;

  /* The cells of a column lie side by side, and so do the numbers of their lines. */
  for (int order = 0; order < columns; order++)
    {
      int i = order < 2 ? 1 - order : order;
      int64_t part = lines->descends ? -parts[i] : parts[i];
      int64_t size = i == major ? part : vg_range_size (ranges[i]) + steps * ABS (part);

      if ((double) count * (double) size > most)
        return FALSE;
      lines->weights[i] = count;
      lines->base += count * ((i != major && part > 0 ? steps * part : 0) - ranges[i].low);
      lines->per_step -= count * part;
      count *= size;
    }
  lines->count = (gsize) count;
  return TRUE;
}
