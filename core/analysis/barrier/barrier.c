/* What a barrier holds and says, whichever method built it. */
#include "core/analysis/barrier/barrier-private.h"

#include <glib/gi18n.h>

#define MAX_NAMED_RANGES 3

VgVerdict
vg_bounds_are_safe (VgBounds outcome, VgPlayer player)
{
  if (player == VG_E ? outcome.low >= 0 : outcome.high <= 0)
    return VG_VERDICT_YES;
  return (player == VG_E ? outcome.high < 0 : outcome.low > 0) ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
}

gboolean
vg_barrier_check_game (const VgGame *game, GError **error)
{
  if (vg_game_has_tokens (game))
    return vg_fail (
        error, VG_ERROR_REQUEST, game->tokens[0].line,
        _ ("a game with tokens has no barrier; the layer “regions” shows who is ahead"));
  if (game->objective->is_signed)
    return TRUE;
  return vg_fail (error, VG_ERROR_REQUEST, game->rules_line,
                  _ ("a barrier parts wins from losses, so it needs objective=\"payoff\"; "
                     "this game has objective=\"%s\""),
                  game->objective->name);
}

VgBarrier *
vg_barrier_new (VgPlayer first, VgRect area, VgSheet sheet, const VgContext *context,
                GError **error)
{
  g_autoptr (VgBarrier) barrier = g_atomic_rc_box_new0 (VgBarrier);
  int64_t width = MAX (vg_rect_width (area), 0);

  barrier->first = first;
  barrier->area = area;
  barrier->sheet = sheet;
  barrier->counts[VG_COLUMN_PENDING] = width;
  barrier->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  barrier->columns =
      vg_memory_alloc (context, (double) MAX (width, 1), sizeof (VgColumnEntry), error);
  return barrier->columns != NULL ? g_steal_pointer (&barrier) : NULL;
}

static void
barrier_clear (VgBarrier *barrier)
{
  vg_memory_free (barrier->columns);
  vg_memory_free (barrier->moves);
  g_clear_pointer (&barrier->source, vg_solution_unref);
  g_ptr_array_unref (barrier->warnings);
}

VG_DEFINE_SHARED (VgBarrier, vg_barrier, barrier_clear)

static gboolean
has_moves_at (const VgBarrier *barrier, gsize first, VgColumn column)
{
  if (first + column.n_moves > barrier->n_moves)
    return FALSE;
  for (guint i = 0; i < column.n_moves; i++)
    if (!vg_step_equal (barrier->moves[first + i].step, column.moves[i].step)
        || barrier->moves[first + i].safe != column.moves[i].safe)
      return FALSE;
  return TRUE;
}

gboolean
vg_barrier_set_column (VgBarrier *barrier, int64_t x, VgColumn column, const VgContext *context,
                       GError **error)
{
  guint64 hash = 0;
  gboolean doubtful = FALSE;

  for (guint i = 0; i < column.n_moves; i++)
    {
      hash = (hash * 31 + (guint64) column.moves[i].step.x) * 31 + (guint64) column.moves[i].step.y;
      doubtful |= column.moves[i].safe == VG_VERDICT_MAYBE;
    }
  gsize *first = &barrier->recent[hash % VG_BARRIER_RECENT];
  if (column.n_moves > 0 && !has_moves_at (barrier, *first, column))
    {
      if (!vg_memory_reserve (context, &barrier->moves, barrier->n_moves + column.n_moves, error))
        return FALSE;
      *first = barrier->n_moves;
      memcpy (&barrier->moves[*first], column.moves, column.n_moves * sizeof (VgSafeMove));
      barrier->n_moves += column.n_moves;
    }

  barrier->columns[x - barrier->area.x0] =
      (VgColumnEntry){ column.y, *first, column.n_moves, column.kind, FALSE, column.n_wrong };
  barrier->counts[VG_COLUMN_PENDING]--;
  barrier->counts[column.kind]++;
  barrier->n_doubtful += doubtful;
  return TRUE;
}

void
vg_barrier_add_warning (VgBarrier *barrier, char *sentence)
{
  g_ptr_array_add (barrier->warnings, sentence);
}

char *
vg_barrier_name_columns (const VgBarrier *barrier, VgColumnKind kind)
{
  GString *names = g_string_new ("x = ");
  int n_ranges = 0;

  for (int64_t x = barrier->area.x0; x <= barrier->area.x1; x++)
    {
      int64_t from = x;
      if (vg_barrier_get_column (barrier, x).kind != kind)
        continue;
      if (n_ranges++ == MAX_NAMED_RANGES)
        return g_string_free (g_string_append (names, ", ..."), FALSE);
      while (vg_barrier_get_column (barrier, x + 1).kind == kind)
        x++;
      g_string_append_printf (names, "%s%" PRId64, n_ranges > 1 ? ", " : "", from);
      if (x > from)
        g_string_append_printf (names, "..%" PRId64, x);
    }
  return g_string_free (names, FALSE);
}

void
vg_barrier_warn_of_gaps (VgBarrier *barrier, gboolean direct)
{
  gulong unsafe = (gulong) barrier->counts[VG_COLUMN_UNSAFE],
         beyond = (gulong) barrier->counts[VG_COLUMN_BEYOND];

  if (unsafe > 0)
    {
      g_autofree char *names = vg_barrier_name_columns (barrier, VG_COLUMN_UNSAFE);
      vg_barrier_add_warning (
          barrier,
          g_strdup_printf (
              direct
                  ? ngettext (
                      "%lu column is left out (%s): no node of the lattice passes there for %s.",
                      "%lu columns are left out (%s): no node of the lattice passes there for %s.",
                      unsafe)
                  : ngettext (
                      "%lu column is left out (%s): no node of the lattice is safe there for %s.",
                      "%lu columns are left out (%s): no node of the lattice is safe there for %s.",
                      unsafe),
              unsafe, names, vg_player_name (barrier->first)));
    }
  if (beyond > 0)
    {
      g_autofree char *names = vg_barrier_name_columns (barrier, VG_COLUMN_BEYOND);
      vg_barrier_add_warning (
          barrier,
          g_strdup_printf (
              barrier->first == VG_E
                  ? ngettext (
                      "%lu column is left out (%s): there the barrier lies past the open bottom.",
                      "%lu columns are left out (%s): there the barrier lies past the open bottom.",
                      beyond)
                  : ngettext (
                      "%lu column is left out (%s): there the barrier lies past the open top.",
                      "%lu columns are left out (%s): there the barrier lies past the open top.",
                      beyond),
              beyond, names));
    }
}

VgPlayer
vg_barrier_get_first (const VgBarrier *barrier)
{
  return barrier->first;
}

VgSheet
vg_barrier_get_sheet (const VgBarrier *barrier)
{
  return barrier->sheet;
}

VgRect
vg_barrier_get_area (const VgBarrier *barrier)
{
  return barrier->area;
}

VgColumn
vg_barrier_get_column (const VgBarrier *barrier, int64_t x)
{
  if (x < barrier->area.x0 || x > barrier->area.x1)
    return (VgColumn){ VG_COLUMN_PENDING };
  const VgColumnEntry *entry = &barrier->columns[x - barrier->area.x0];
  return (VgColumn){ entry->kind, entry->y,
                     entry->n_moves > 0 ? &barrier->moves[entry->first_move] : NULL, entry->n_moves,
                     entry->n_wrong };
}

int64_t
vg_barrier_count_columns (const VgBarrier *barrier, VgColumnKind kind)
{
  return barrier->counts[kind];
}

VgRegionCounts
vg_barrier_count_regions (const VgBarrier *barrier)
{
  return barrier->regions;
}

gboolean
vg_barrier_is_wrong_side (const VgBarrier *barrier, VgVec node, VgBounds value)
{
  VgColumn column = vg_barrier_get_column (barrier, node.x);

  if (column.n_wrong == 0 || !vg_rect_contains (barrier->area, node)
      || vg_bounds_are_missing (value)
      || vg_bounds_are_safe (value, barrier->first) != VG_VERDICT_NO)
    return FALSE;
  return column.kind == VG_COLUMN_BEYOND
         || (node.y - column.y) * vg_player_sign (barrier->first) > 0;
}

gboolean
vg_barrier_is_scattered (const VgBarrier *barrier)
{
  return barrier->regions.wrong * 10 > MIN (barrier->regions.lost, barrier->safe_side);
}

const char *const *
vg_barrier_get_warnings (const VgBarrier *barrier)
{
  return (const char *const *) barrier->warnings->pdata;
}
