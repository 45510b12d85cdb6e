#include "core/format/csv.h"

#include "core/text/field.h"

void
vg_csv_append_integer (GString *row, int64_t integer)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_integer (cell, integer) - cell);
}

void
vg_csv_append_value (GString *row, VgValue value, VgRounding rounding)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_value (cell, value, rounding) - cell);
}

void
vg_csv_append_move (GString *row, VgStep step, VgVerdict verdict)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_move (cell, &step, verdict) - cell);
}

void
vg_csv_append_chance (GString *row, const VgChance *chance, VgVerdict verdict)
{
  char cell[VG_FIELD_SIZE + 4 * VG_MAX_MOVE_NAME];
  g_string_append_len (row, cell, vg_put_chance (cell, chance, verdict) - cell);
}

void
vg_csv_append_count (GString *row, VgCount count)
{
  if (count == VG_COUNT_INFINITE)
    g_string_append (row, "inf");
  else if (count != VG_COUNT_UNKNOWN)
    vg_csv_append_integer (row, count);
}

void
vg_csv_append_node (GString *row, VgVec node, VgSheet sheet)
{
  for (int i = -2; i < sheet.count; i++)
    {
      vg_csv_append_integer (row, i == -2 ? node.x : i == -1 ? node.y : sheet.at[i]);
      g_string_append_c (row, ',');
    }
}
