#include "core/base/sheets.h"

static const VgSheet none = { -1 };

VgSheet
vg_sheets_get_first (const VgSheets *sheets)
{
  return vg_sheets_size (sheets) > 0 ? vg_sheets_get (sheets, 0) : none;
}

VgSheet
vg_sheets_get_next (const VgSheets *sheets, VgSheet sheet)
{
  for (int i = sheets->count; i-- > 0; sheet.at[i] = (int32_t) sheets->ranges[i].low)
    if (sheet.at[i]++ < sheets->ranges[i].high)
      return sheet;
  return none;
}

VgSheets
vg_sheets_make_single (VgSheet sheet)
{
  VgSheets single = { sheet.count };
  for (int i = 0; i < sheet.count; i++)
    single.ranges[i] = (VgRange){ sheet.at[i], sheet.at[i] };
  return single;
}

void
vg_sheets_include (VgSheets *sheets, VgSheet sheet)
{
  for (int i = 0; i < sheets->count; i++)
    sheets->ranges[i] = (VgRange){ MIN (sheets->ranges[i].low, sheet.at[i]),
                                   MAX (sheets->ranges[i].high, sheet.at[i]) };
}

VgSheets
vg_sheets_intersect (const VgSheets *sheets, const VgRange *ranges)
{
  VgSheets both = *sheets;
  for (int i = 0; i < sheets->count; i++)
    both.ranges[i] = vg_range_intersect (sheets->ranges[i], ranges[i]);
  return both;
}

VgSheet
vg_sheets_clamp (const VgSheets *sheets, VgSheet sheet)
{
  VgSheet nearest = { sheets->count };
  for (int i = 0; i < sheets->count; i++)
    nearest.at[i] = (int32_t) CLAMP (sheet.at[i], sheets->ranges[i].low, sheets->ranges[i].high);
  return nearest;
}

gboolean
vg_sheets_equal (const VgSheets *a, const VgSheets *b)
{
  return a->count == b->count
         && memcmp (a->ranges, b->ranges, (gsize) a->count * sizeof *a->ranges) == 0;
}
