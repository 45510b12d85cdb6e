#include "core/format/tables.h"
#include "core/format/csv.h"
#include "core/game/turn.h"
#include "core/text/label.h"

#define BATCH_BYTES 65536

/* Hands @rows over once there are @enough bytes of them. */
static gboolean
flush (GString *rows, gsize enough, const VgCsvTable *table, GError **error)
{
  if (rows->len < enough)
    return TRUE;
  if (vg_context_is_stopped (table->context, error)
      || !vg_output_write (table->output, rows->str, rows->len, error))
    return FALSE;
  g_string_truncate (rows, 0);
  return TRUE;
}

/* Rows that begin with the names of a node's columns. */
static GString *
begin_header (const VgCsvTable *table)
{
  g_autofree char *names = vg_game_dup_column_names (table->game, "", ",");
  return g_string_new (names);
}

static gboolean
is_chosen (const VgCsvTable *table, VgVec node, VgSheet sheet)
{
  return vg_filter_has_node (table->filter, node) && vg_filter_has_sheet (table->filter, sheet);
}

static GString *
begin_paths (const VgCsvTable *table)
{
  g_autofree char *steps = vg_game_dup_column_names (table->game, "d", ",");
  GString *rows = begin_header (table);

  g_string_append_printf (rows, ",mover,%s%s%s,payoff,length\n", steps,
                          vg_game_has_again (table->game) ? ",again" : "",
                          vg_game_has_chance (table->game) ? ",name" : "");
  return rows;
}

static void
append_path_move (GString *rows, const VgPathMove *entry, const VgGame *game, gboolean has_again,
                  gboolean has_chance)
{
  const VgMove *move = &entry->move;

  vg_csv_append_node (rows, entry->from.node, entry->from.sheet);
  g_string_append (rows, vg_player_name (entry->from.mover));
  g_string_append_c (rows, ',');
  if (vg_move_is_stuck (move))
    for (int i = 0; i < vg_game_count_columns (game) + has_again; i++)
      g_string_append_c (rows, ',');
  else if (vg_game_has_tokens (game))
    for (int i = 0; i < game->n_tokens; i++)
      vg_csv_append_node (rows, vg_turn_get_step (game, entry->from.mover, move->step, i), VG_FLAT);
  else
    {
      vg_csv_append_node (rows, vg_step_get_vec (move->step), move->step.more);
      g_string_append (rows, !has_again ? "" : move->step.again ? "true," : "false,");
    }
  if (vg_move_is_outcome (move))
    vg_csv_append_chance (rows, &move->chance, VG_VERDICT_YES);
  g_string_append (rows, has_chance ? "," : "");
  if (!vg_move_goes_on (move) && game->objective->pays)
    vg_csv_append_value (rows, move->payoff, VG_ROUND_NEAREST);
  g_string_append_c (rows, ',');
  vg_csv_append_count (rows, entry->length);
  g_string_append_c (rows, '\n');
}

static gboolean
write_path_moves (GString *rows, const VgPathMove *moves, gsize count, const VgCsvTable *table,
                  GError **error)
{
  gboolean has_again = vg_game_has_again (table->game),
           has_chance = vg_game_has_chance (table->game);

  for (gsize i = 0; i < count; i++)
    {
      if (is_chosen (table, moves[i].from.node, moves[i].from.sheet))
        append_path_move (rows, &moves[i], table->game, has_again, has_chance);
      if (!flush (rows, BATCH_BYTES, table, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_paths_write_csv (const VgPaths *paths, const VgCsvTable *table, GError **error)
{
  g_autoptr (GString) rows = begin_paths (table);
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves (paths, &count);

  return write_path_moves (rows, moves, count, table, error) && flush (rows, 1, table, error);
}

gboolean
vg_lines_write_csv (const VgLine *const *lines, guint count, const VgCsvTable *table,
                    GError **error)
{
  g_autoptr (GString) rows = begin_paths (table);

  for (guint i = 0; i < count; i++)
    if (!write_path_moves (rows, lines[i]->moves, lines[i]->n_moves, table, error))
      return FALSE;
  return flush (rows, 1, table, error);
}

typedef struct
{
  VgSheet sheet;
  VgColumn column;
} BarrierRow;

static int
compare_rows (const BarrierRow *a, const BarrierRow *b)
{
  return (a->column.y > b->column.y) - (a->column.y < b->column.y);
}

static void
append_barrier_row (GString *rows, int64_t x, const BarrierRow *row)
{
  vg_csv_append_node (rows, (VgVec){ x, row->column.y }, row->sheet);
  for (guint i = 0; i < row->column.n_moves; i += MAX (row->column.moves[i].chance.count, 1))
    {
      const VgSafeMove *move = &row->column.moves[i];

      if (i > 0)
        g_string_append_c (rows, ' ');
      if (move->chance.name != NULL)
        vg_csv_append_chance (rows, &move->chance, move->safe);
      else
        vg_csv_append_move (rows, move->step, move->safe);
    }
  g_string_append_c (rows, '\n');
}

gboolean
vg_barriers_write_csv (const GPtrArray *barriers, VgRect area, const VgCsvTable *table,
                       GError **error)
{
  g_autoptr (GString) rows = g_string_append (begin_header (table), ",safe\n");
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (BarrierRow));

  area = vg_rect_intersect (area, table->game->lattice);
  for (int64_t x = area.x0; x <= area.x1; x++)
    {
      for (guint i = 0; i < barriers->len; i++)
        {
          BarrierRow row = { vg_barrier_get_sheet (barriers->pdata[i]),
                             vg_barrier_get_column (barriers->pdata[i], x) };
          VgVec node = { x, row.column.y };
          if (row.column.kind == VG_COLUMN_FOUND && vg_rect_contains (area, node)
              && is_chosen (table, node, row.sheet))
            g_array_append_val (found, row);
        }
      /* The sort is stable, and so keeps the order of the sheets. */
      g_array_sort (found, (GCompareFunc) compare_rows);
      VG_FOR_EACH (const BarrierRow, row, found)
        append_barrier_row (rows, x, row);
      g_array_set_size (found, 0);
      if (!flush (rows, BATCH_BYTES, table, error))
        return FALSE;
    }
  return flush (rows, 1, table, error);
}

gboolean
vg_losing_positions_write_csv (const VgLosingPositions *positions, const VgCsvTable *table,
                               GError **error)
{
  g_autoptr (GString) rows = g_string_append_c (begin_header (table), '\n');

  for (gsize i = 0; i < positions->count; i++)
    {
      const VgState *each = &positions->states[i];
      if (is_chosen (table, each->node, each->sheet))
        g_string_append_printf (rows, "%s\n",
                                vg_label_ascii_node (each->node, each->sheet, VG_FORM_BARE).text);
      if (!flush (rows, BATCH_BYTES, table, error))
        return FALSE;
    }
  return flush (rows, 1, table, error);
}

gboolean
vg_odds_write_csv (const VgOdds *odds, const VgCsvTable *table, GError **error)
{
  g_autoptr (GString) rows = g_string_new ("payoff,probability\n");

  for (gsize i = 0; i < odds->n_endings + (odds->never > 0); i++)
    {
      if (i < odds->n_endings)
        vg_csv_append_value (rows, odds->endings[i].payoff, VG_ROUND_NEAREST);
      g_string_append (rows, i < odds->n_endings ? "," : "never,");
      vg_csv_append_value (rows, i < odds->n_endings ? odds->endings[i].probability : odds->never,
                           VG_ROUND_NEAREST);
      g_string_append_c (rows, '\n');
      if (!flush (rows, BATCH_BYTES, table, error))
        return FALSE;
    }
  return flush (rows, 1, table, error);
}

static void
append_field (GString *row, gboolean filled, VgValue value, VgRounding rounding)
{
  g_string_append_c (row, ',');
  if (filled)
    vg_csv_append_value (row, value, rounding);
}

static void
append_run (GString *row, const VgSweep *sweep, guint run)
{
  VgBounds bounds[] = { vg_sweep_get_bounds (sweep, run, VG_E),
                        vg_sweep_get_bounds (sweep, run, VG_P) };

  for (guint i = 0; i < vg_sweep_count_varied (sweep); i++)
    {
      g_string_append (row, i > 0 ? "," : "");
      g_string_append (row, vg_number_spell (vg_sweep_get_setting (sweep, run, i)).text);
    }
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    append_field (row, vg_bounds_are_exact (bounds[mover]), bounds[mover].low, VG_ROUND_NEAREST);
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      VgBounds proof = vg_sweep_get_proof (sweep, run, mover);

      append_field (row, !vg_bounds_are_missing (proof), proof.low, VG_ROUND_DOWN);
      append_field (row, !vg_bounds_are_missing (proof), proof.high, VG_ROUND_UP);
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
vg_losing_positions_to_text (const VgLosingPositions *positions)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < positions->count; i++)
    {
      const VgState *each = &positions->states[i];
      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                              vg_label_ascii_node (each->node, each->sheet, VG_FORM_PAIR).text);
    }
  return g_string_free_to_bytes (text);
}
