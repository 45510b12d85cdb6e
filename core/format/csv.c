#include "core/format/csv.h"

#include "core/text/field.h"

void
vg_csv_append_integer (GString *row, int64_t integer)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_integer (cell, integer) - cell);
}

void
vg_csv_append_value (GString *row, VgValue value)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_value (cell, value) - cell);
}

void
vg_csv_append_move (GString *row, VgVec step, VgVerdict verdict)
{
  char cell[VG_FIELD_SIZE];
  g_string_append_len (row, cell, vg_put_move (cell, step, verdict) - cell);
}

void
vg_csv_append_count (GString *row, VgCount count)
{
  if (count == VG_COUNT_INFINITE)
    g_string_append (row, "inf");
  else if (count != VG_COUNT_UNKNOWN)
    vg_csv_append_integer (row, count);
}
