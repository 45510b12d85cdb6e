#include "core/format/tables.h"
#include "core/format/csv.h"
#include "core/text/label.h"

#define BATCH_BYTES 65536
#define PATH_COLUMNS "x,y,mover,dx,dy,payoff,length\n"

/* Hands @rows over once there are @enough bytes of them. */
static gboolean
flush (GString *rows, gsize enough, VgOutput *output, const VgContext *context, GError **error)
{
  if (rows->len < enough)
    return TRUE;
  if (vg_context_is_stopped (context, error)
      || !vg_output_write (output, rows->str, rows->len, error))
    return FALSE;
  g_string_truncate (rows, 0);
  return TRUE;
}

static void
append_pair (GString *rows, VgVec pair)
{
  vg_csv_append_integer (rows, pair.x);
  g_string_append_c (rows, ',');
  vg_csv_append_integer (rows, pair.y);
  g_string_append_c (rows, ',');
}

static void
append_path_move (GString *rows, const VgPathMove *entry, const VgObjective *objective)
{
  append_pair (rows, entry->from.node);
  g_string_append (rows, vg_player_name (entry->from.mover));
  g_string_append_c (rows, ',');
  if (vg_move_is_stuck (&entry->move))
    g_string_append (rows, ",,");
  else
    append_pair (rows, entry->move.step);
  if (!vg_move_goes_on (&entry->move) && objective->pays)
    vg_csv_append_value (rows, entry->move.payoff);
  g_string_append_c (rows, ',');
  vg_csv_append_count (rows, entry->length);
  g_string_append_c (rows, '\n');
}

static gboolean
write_path_moves (GString *rows, const VgPathMove *moves, gsize count, const VgObjective *objective,
                  VgOutput *output, const VgContext *context, GError **error)
{
  for (gsize i = 0; i < count; i++)
    {
      append_path_move (rows, &moves[i], objective);
      if (!flush (rows, BATCH_BYTES, output, context, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_paths_write_csv (const VgPaths *paths, VgOutput *output, const VgContext *context,
                    GError **error)
{
  g_autoptr (GString) rows = g_string_new (PATH_COLUMNS);
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves (paths, &count);

  return write_path_moves (rows, moves, count, vg_paths_get_objective (paths), output, context,
                           error)
         && flush (rows, 1, output, context, error);
}

gboolean
vg_lines_write_csv (const VgLine *const *lines, guint count, VgOutput *output,
                    const VgContext *context, GError **error)
{
  g_autoptr (GString) rows = g_string_new (PATH_COLUMNS);

  for (guint i = 0; i < count; i++)
    if (!write_path_moves (rows, lines[i]->moves, lines[i]->n_moves, lines[i]->objective, output,
                           context, error))
      return FALSE;
  return flush (rows, 1, output, context, error);
}

gboolean
vg_barrier_write_csv (const VgBarrier *barrier, const VgRect *area, VgOutput *output,
                      const VgContext *context, GError **error)
{
  g_autoptr (GString) rows = g_string_new ("x,y,safe\n");
  VgRect wanted =
      vg_rect_intersect (vg_barrier_get_area (barrier), area != NULL ? *area : VG_RECT_ALL);

  for (int64_t x = wanted.x0; x <= wanted.x1; x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);
      if (column.kind != VG_COLUMN_FOUND || !vg_rect_contains (wanted, (VgVec){ x, column.y }))
        continue;
      append_pair (rows, (VgVec){ x, column.y });
      for (guint i = 0; i < column.n_moves; i++)
        {
          if (i > 0)
            g_string_append_c (rows, ' ');
          vg_csv_append_move (rows, column.moves[i].step, column.moves[i].safe);
        }
      g_string_append_c (rows, '\n');
      if (!flush (rows, BATCH_BYTES, output, context, error))
        return FALSE;
    }
  return flush (rows, 1, output, context, error);
}

static void
append_field (GString *row, gboolean filled, VgValue value)
{
  g_string_append_c (row, ',');
  if (filled)
    vg_csv_append_value (row, value);
}

static void
append_run (GString *row, const VgSweep *sweep, guint run)
{
  VgBounds bounds[] = { vg_sweep_get_bounds (sweep, run, VG_E),
                        vg_sweep_get_bounds (sweep, run, VG_P) };

  for (guint i = 0; i < vg_sweep_count_varied (sweep); i++)
    {
      g_string_append (row, i > 0 ? "," : "");
      vg_csv_append_integer (row, vg_sweep_get_setting (sweep, run, i));
    }
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    append_field (row, vg_bounds_are_exact (bounds[mover]), bounds[mover].low);
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      append_field (row, !vg_bounds_are_missing (bounds[mover]), bounds[mover].low);
      append_field (row, !vg_bounds_are_missing (bounds[mover]), bounds[mover].high);
    }
  g_string_append_c (row, '\n');
}

gboolean
vg_sweep_save_csv (const VgSweep *sweep, const char *path, GError **error)
{
  g_autoptr (VgOutput) output = vg_output_open (path, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (output == NULL)
    return FALSE;

  for (guint i = 0; i < vg_sweep_count_varied (sweep); i++)
    g_string_append_printf (text, "%s,", vg_settings_get_name (vg_sweep_get_varied (sweep, i)));
  g_string_append (text, "value_E,value_P,low_E,high_E,low_P,high_P\n");

  for (guint run = 0; run < vg_sweep_count_runs (sweep); run++)
    {
      append_run (text, sweep, run);
      if (!vg_output_write (output, text->str, text->len, error))
        return FALSE;
      g_string_truncate (text, 0);
    }
  return vg_output_commit (output, error);
}

GBytes *
vg_losing_positions_to_text (const VgLosingPositions *positions, gboolean as_csv)
{
  GString *text = g_string_new (as_csv ? "x,y\n" : "");

  for (gsize i = 0; i < positions->count; i++)
    {
      VgVec node = positions->nodes[i];

      if (as_csv)
        g_string_append_printf (text, "%s\n", vg_label_ascii_node (node, VG_FORM_BARE).text);
      else
        g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                                vg_label_ascii_node (node, VG_FORM_PAIR).text);
    }
  return g_string_free_to_bytes (text);
}
