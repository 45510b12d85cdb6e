/* The exact barrier, read off a solution. */
#include "core/analysis/barrier/barrier-private.h"
#include "core/analysis/cache-private.h"

#include <glib/gi18n.h>

#define CHUNK 128

typedef struct
{
  VgBarrier *barrier;
  const VgBarrier *previous;
  const VgSolution *solution;
  VgRect finished;
  const VgContext *context;
  GArray *options, *moves;
} Reading;

/* Whether the barrier lies past the side where the search starts. */
static VgVerdict
lies_beyond (const Reading *reading, int64_t x)
{
  const VgGame *game = vg_solution_get_game (reading->solution);
  VgPlayer first = reading->barrier->first;
  VgState past = vg_state_make (
      (VgVec){ x, vg_barrier_get_start (game->lattice, first) - vg_player_sign (first) },
      reading->barrier->sheet, first);
  VgNodeKind kind;

  if (!vg_barrier_starts_open (game, first))
    return VG_VERDICT_NO;
  VgBounds value = vg_solution_get (reading->solution, past);
  if (!vg_bounds_are_missing (value))
    return vg_bounds_are_safe (value, first);
  gboolean known = vg_board_get_kind (vg_solution_get_board (reading->solution), past.node,
                                      past.sheet, &kind, NULL);
  return known && kind != VG_NODE_PLAYABLE ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
}

typedef struct
{
  VgVerdict beyond;
  VgColumn column;
  VgRegionCounts regions;
  int64_t safe_side;
} Tally;

/* With no branches, as it runs over the whole lattice. Missing bounds run backward. */
static VgRegionCounts
count_signs (const VgBounds *values, int64_t count, VgPlayer first)
{
  int playable = 0, positive = 0, negative = 0, zero = 0;

  for (int64_t i = 0; i < count; i++)
    {
      int present = values[i].low <= values[i].high;
      playable += present;
      positive += present & (values[i].low > 0);
      negative += present & (values[i].high < 0);
      zero += (values[i].low == 0) & (values[i].high == 0);
    }
  return (VgRegionCounts){ first == VG_E ? positive : negative, zero,
                           first == VG_E ? negative : positive,
                           playable - positive - negative - zero };
}

static void
add_counts (VgRegionCounts *total, VgRegionCounts part)
{
  total->won += part.won;
  total->drawn += part.drawn;
  total->lost += part.lost;
  total->unsettled += part.unsettled;
}

/* The first node that is not proved unsafe decides the column. Returns how many come before it. */
static int64_t
decide (Tally *tally, VgPlayer first, const VgBounds *values, int64_t count, int64_t bottom)
{
  for (int64_t n = 0; n < count; n++)
    {
      int64_t i = first == VG_E ? n : count - 1 - n;
      VgVerdict safe = vg_bounds_are_safe (values[i], first);
      if (vg_bounds_are_missing (values[i]) || safe == VG_VERDICT_NO)
        continue;
      tally->column.kind = safe == VG_VERDICT_YES && tally->beyond == VG_VERDICT_NO
                               ? VG_COLUMN_FOUND
                               : VG_COLUMN_UNDECIDED;
      tally->column.y = bottom + i;
      return n;
    }
  return count;
}

/* Takes the next nodes of the search, which are listed upward from @bottom. */
static void
tally_chunk (Tally *tally, VgPlayer first, const VgBounds *values, int64_t count, int64_t bottom)
{
  VgRegionCounts part = count_signs (values, count, first);
  VgColumn *column = &tally->column;
  int64_t not_lost = part.won + part.drawn + part.unsettled;

  add_counts (&tally->regions, part);
  if (column->kind == VG_COLUMN_EMPTY && part.lost + not_lost > 0)
    column->kind = tally->beyond == VG_VERDICT_YES ? VG_COLUMN_BEYOND : VG_COLUMN_UNSAFE;
  if (column->kind == VG_COLUMN_UNSAFE && not_lost > 0)
    {
      int64_t before = decide (tally, first, values, count, bottom);
      part.lost =
          count_signs (first == VG_E ? values + before : values, count - before, first).lost;
    }
  if (column->kind == VG_COLUMN_FOUND || column->kind == VG_COLUMN_BEYOND)
    {
      tally->safe_side += part.lost + not_lost;
      column->n_wrong += part.lost;
    }
}

/* Goes through the first @height nodes of the search. */
static Tally
tally_column (const Reading *reading, int64_t x, int64_t height)
{
  VgPlayer first = reading->barrier->first;
  VgRect area = reading->barrier->area;
  Tally tally = { lies_beyond (reading, x), { VG_COLUMN_EMPTY } };
  VgBounds values[CHUNK];

  for (int64_t done = 0; done < height; done += CHUNK)
    {
      int64_t count = MIN (CHUNK, height - done);
      int64_t bottom = first == VG_E ? area.y0 + done : area.y1 - done - count + 1;
      vg_solution_read_column (reading->solution,
                               vg_state_make ((VgVec){ x, bottom }, reading->barrier->sheet, first),
                               1, (gsize) count, values);
      tally_chunk (&tally, first, values, count, bottom);
    }
  return tally;
}

/* Of the options just listed. FALSE if some move lands where the solver has not finished. */
static gboolean
list_safe_moves (const Reading *reading, VgState state, VgColumn *column)
{
  VgRect solved = vg_solution_get_area (reading->solution);

  g_array_set_size (reading->moves, 0);
  VG_FOR_EACH (const VgOption, option, reading->options)
    {
      VgSafeMove move = { option->move.step, vg_bounds_are_safe (option->outcome, state.mover),
                          option->move.chance };
      /* The longer multiples are not listed, so the list is not known to be whole. */
      move.safe = option->move.stands_for_more ? MIN (move.safe, VG_VERDICT_MAYBE) : move.safe;
      if (vg_move_goes_on (&option->move) && vg_rect_contains (solved, option->move.node)
          && !vg_rect_contains (vg_solution_get_finished (reading->solution, option->move.sheet),
                                option->move.node))
        return FALSE;
      if (move.safe != VG_VERDICT_NO && !vg_move_is_stuck (&option->move))
        g_array_append_val (reading->moves, move);
    }
  column->n_moves = reading->moves->len;
  column->moves = column->n_moves > 0 ? &g_array_index (reading->moves, VgSafeMove, 0) : NULL;
  return TRUE;
}

/* How many nodes of column @x the solver has finished, from where the search starts. */
static int64_t
count_finished (const Reading *reading, int64_t x)
{
  const VgBarrier *barrier = reading->barrier;
  VgRect solved = vg_solution_get_area (reading->solution);

  if (!vg_rect_contains (reading->finished,
                         (VgVec){ x, vg_barrier_get_start (solved, barrier->first) }))
    return 0;
  return MAX (vg_rect_height (vg_rect_intersect (reading->finished, barrier->area)), 0);
}

/* A barrier node is final before the rest of its column is, and is shown at once. The regions count
 * whole columns only. */
static gboolean
read_column (const Reading *reading, int64_t x, GError **error)
{
  VgBarrier *barrier = reading->barrier;
  const VgBarrier *previous = reading->previous;
  int64_t height = count_finished (reading, x);
  gboolean whole = height == vg_rect_height (barrier->area);
  VgColumn known = previous != NULL ? vg_barrier_get_column (previous, x) : (VgColumn){ 0 };

  if (known.kind != VG_COLUMN_PENDING
      && (previous->columns[x - barrier->area.x0].counted || !whole))
    {
      if (!vg_barrier_set_column (barrier, x, known, reading->context, error))
        return FALSE;
      barrier->columns[x - barrier->area.x0].counted =
          previous->columns[x - barrier->area.x0].counted;
      return TRUE;
    }

  Tally tally = tally_column (reading, x, height);
  VgState state =
      vg_state_make ((VgVec){ x, tally.column.y }, reading->barrier->sheet, barrier->first);
  gboolean found = tally.column.kind == VG_COLUMN_FOUND;
  if (found
      && !vg_solution_list_options (reading->solution, state, reading->options, reading->context,
                                    error))
    return FALSE;
  if (found ? !list_safe_moves (reading, state, &tally.column) : !whole)
    return TRUE;
  if (!vg_barrier_set_column (barrier, x, tally.column, reading->context, error))
    return FALSE;
  if (!whole)
    return TRUE;

  barrier->columns[x - barrier->area.x0].counted = TRUE;
  add_counts (&barrier->regions, tally.regions);
  barrier->regions.wrong += tally.column.n_wrong;
  barrier->safe_side += tally.safe_side;
  return TRUE;
}

/* @previous, if not NULL, has the same solution, sheet, player and area. */
static VgBarrier *
read_barrier (const VgSolution *solution, VgSheet sheet, VgPlayer first, VgRect area,
              const VgBarrier *previous, const VgContext *context, GError **error)
{
  g_autoptr (VgBarrier) barrier = vg_barrier_new (first, area, sheet, context, error);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgSafeMove));
  Reading reading = { barrier, previous, solution, vg_solution_get_finished (solution, sheet),
                      context, options,  moves };

  if (barrier == NULL)
    return NULL;
  if (previous != NULL)
    {
      barrier->regions = previous->regions;
      barrier->safe_side = previous->safe_side;
    }
  for (int64_t x = area.x0; x <= area.x1; x++)
    if (vg_context_is_stopped (context, error) || !read_column (&reading, x, error))
      return NULL;
  return g_steal_pointer (&barrier);
}

VgBarrier *
vg_barrier_peek (const VgSolution *solution, VgSheet sheet, VgPlayer first,
                 const VgBarrier *previous, const VgContext *context, GError **error)
{
  const VgGame *game = vg_solution_get_game (solution);
  gboolean unfinished = !vg_solution_is_complete (solution);

  if (!vg_barrier_check_game (game, error))
    return NULL;
  if (previous != NULL
      && (previous->source != solution || previous->first != first
          || !vg_sheet_equal (previous->sheet, sheet)))
    previous = NULL;
  VgBarrier *barrier =
      read_barrier (solution, sheet, first, game->lattice, previous, context, error);
  if (barrier != NULL && unfinished)
    barrier->source = vg_solution_ref (solution);
  return barrier;
}

static void
warn (gpointer result, const char *reason)
{
  VgBarrier *barrier = result;
  gulong undecided = (gulong) barrier->counts[VG_COLUMN_UNDECIDED];
  gulong doubtful = (gulong) barrier->n_doubtful, wrong = (gulong) barrier->regions.wrong;

  if (vg_barrier_is_scattered (barrier))
    vg_barrier_add_warning (
        barrier, g_strdup_printf (ngettext ("No curve divides the regions: %lu node on the safe "
                                            "side of the barrier is lost for %s.",
                                            "No curve divides the regions: %lu nodes on the safe "
                                            "side of the barrier are lost for %s.",
                                            wrong),
                                  wrong, vg_player_name (barrier->first)));
  vg_barrier_warn_of_gaps (barrier, FALSE);
  if (undecided > 0)
    {
      g_autofree char *names = vg_barrier_name_columns (barrier, VG_COLUMN_UNDECIDED);
      g_autofree char *what = g_strdup_printf (
          ngettext ("%lu column is not settled and is left out (%s)",
                    "%lu columns are not settled and are left out (%s)", undecided),
          undecided, names);
      vg_barrier_add_warning (barrier, vg_explain (what, reason));
    }
  if (doubtful > 0)
    {
      g_autofree char *what = g_strdup_printf (
          ngettext ("In %lu column it is not settled which moves are safe",
                    "In %lu columns it is not settled which moves are safe", doubtful),
          doubtful);
      vg_barrier_add_warning (barrier, vg_explain (what, reason));
    }
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  return read_barrier (attempt->solution, vg_sheets_get_first (&attempt->sheets),
                       (VgPlayer) attempt->variant, attempt->area, NULL, attempt->context, error);
}

static gboolean
is_settled (gconstpointer result)
{
  const VgBarrier *barrier = result;
  return barrier->counts[VG_COLUMN_UNDECIDED] == 0 && barrier->n_doubtful == 0;
}

VgBarrier *
vg_barrier_find (VgCache *cache, const VgRect *area, VgSheet sheet, VgPlayer first,
                 const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { try_margin, (GDestroyNotify) vg_barrier_unref, is_settled,
                                       warn };
  const VgGame *game = vg_cache_get_game (cache);
  VgQuestion question = vg_cache_pose_sheet (cache, area, sheet, (int) first);

  question.area.y0 = game->lattice.y0;
  question.area.y1 = game->lattice.y1;
  if (!vg_barrier_check_game (game, error))
    return NULL;
  return vg_cache_ask (cache, &analysis, question, context, error);
}

GPtrArray *
vg_barriers_find (VgCache *cache, const VgRect *area, const VgFilter *filter, VgPlayer first,
                  const VgContext *context, GError **error)
{
  g_autoptr (GPtrArray) barriers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vg_barrier_unref);
  VgSheets sheets = vg_filter_clip_sheets (filter, &vg_cache_get_game (cache)->sheets);

  if (!vg_memory_check (context, vg_sheets_size (&sheets) * 2 * sizeof (VgBarrier), error))
    return NULL;
  VG_FOR_SHEETS (sheet, &sheets)
    {
      if (!vg_filter_has_sheet (filter, sheet))
        continue;
      VgBarrier *barrier = vg_barrier_find (cache, area, sheet, first, context, error);
      if (barrier == NULL)
        return NULL;
      g_ptr_array_add (barriers, barrier);
    }
  return g_steal_pointer (&barriers);
}
