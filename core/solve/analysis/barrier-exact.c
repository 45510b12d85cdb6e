/* The exact barrier, read off a solution. */
#include "core/solve/analysis/barrier-private.h"
#include "core/solve/analysis/widener.h"

#include <glib/gi18n.h>

#define CHUNK 1024

typedef struct
{
  VgBarrier *barrier;
  const VgBarrier *previous;
  const VgSolution *solution;
  VgRect finished;
  VgBudget *budget;
  GArray *options, *moves;
} Reading;

/* Whether the barrier lies past the side where the search starts. */
static VgVerdict
lies_beyond (const Reading *reading, int64_t x)
{
  const VgGame *game = vg_solution_get_game (reading->solution);
  VgPlayer first = reading->barrier->first;
  VgState past = { { x, vg_barrier_get_start (game->lattice, first) - vg_player_sign (first) },
                   first };
  VgNodeKind kind;

  if (!vg_barrier_starts_open (game, first))
    return VG_VERDICT_NO;
  VgBounds value = vg_solution_get (reading->solution, past);
  if (!vg_bounds_are_missing (value))
    return vg_bounds_are_safe (value, first);
  gboolean known =
      vg_board_get_kind (vg_solution_get_board (reading->solution), past.node, &kind, NULL);
  return known && kind != VG_NODE_PLAYABLE ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
}

typedef struct
{
  VgVerdict beyond;
  VgColumn column;
  VgRegionCounts regions;
  int64_t safe_side;
} Tally;

/* Takes the playable nodes of a column in the order of the search. */
static void
tally_node (Tally *tally, VgPlayer first, int64_t y, VgBounds value)
{
  VgVerdict safe = vg_bounds_are_safe (value, first);
  VgColumn *column = &tally->column;

  if (column->kind == VG_COLUMN_EMPTY)
    column->kind = tally->beyond == VG_VERDICT_YES ? VG_COLUMN_BEYOND : VG_COLUMN_UNSAFE;
  if (column->kind == VG_COLUMN_UNSAFE && safe != VG_VERDICT_NO)
    {
      column->kind = safe == VG_VERDICT_YES && tally->beyond == VG_VERDICT_NO ? VG_COLUMN_FOUND
                                                                              : VG_COLUMN_UNDECIDED;
      column->y = y;
    }
  if (column->kind == VG_COLUMN_FOUND || column->kind == VG_COLUMN_BEYOND)
    {
      tally->safe_side++;
      column->n_wrong += safe == VG_VERDICT_NO;
    }

  if (safe == VG_VERDICT_NO)
    tally->regions.lost++;
  else if (value.low > 0 || value.high < 0)
    tally->regions.won++;
  else if (vg_bounds_are_exact (value))
    tally->regions.drawn++;
  else
    tally->regions.unsettled++;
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
      vg_solution_read_column (reading->solution, (VgState){ { x, bottom }, first }, 1,
                               (gsize) count, values);
      for (int64_t n = 0; n < count; n++)
        {
          int64_t i = first == VG_E ? n : count - 1 - n;
          if (!vg_bounds_are_missing (values[i]))
            tally_node (&tally, first, bottom + i, values[i]);
        }
    }
  return tally;
}

/* FALSE if some move lands where the solver has not finished. */
static gboolean
list_safe_moves (const Reading *reading, VgState state, VgColumn *column)
{
  VgRect solved = vg_solution_get_area (reading->solution);

  g_array_set_size (reading->moves, 0);
  vg_solution_list_options (reading->solution, state, reading->options);
  for (guint i = 0; i < reading->options->len; i++)
    {
      const VgOption *option = &g_array_index (reading->options, VgOption, i);
      VgSafeMove move = { option->move.step, vg_bounds_are_safe (option->outcome, state.mover) };
      if (vg_move_goes_on (&option->move) && vg_rect_contains (solved, option->move.node)
          && !vg_rect_contains (reading->finished, option->move.node))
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
      if (!vg_barrier_set_column (barrier, x, known, reading->budget, error))
        return FALSE;
      barrier->columns[x - barrier->area.x0].counted =
          previous->columns[x - barrier->area.x0].counted;
      return TRUE;
    }

  Tally tally = tally_column (reading, x, height);
  if (tally.column.kind == VG_COLUMN_FOUND ? !list_safe_moves (
          reading, (VgState){ { x, tally.column.y }, barrier->first }, &tally.column)
                                           : !whole)
    return TRUE;
  if (!vg_barrier_set_column (barrier, x, tally.column, reading->budget, error))
    return FALSE;
  if (!whole)
    return TRUE;

  barrier->columns[x - barrier->area.x0].counted = TRUE;
  barrier->regions.won += tally.regions.won;
  barrier->regions.drawn += tally.regions.drawn;
  barrier->regions.lost += tally.regions.lost;
  barrier->regions.unsettled += tally.regions.unsettled;
  barrier->regions.wrong += tally.column.n_wrong;
  barrier->safe_side += tally.safe_side;
  return TRUE;
}

/* @previous, if not NULL, has the same solution, player and area. */
static VgBarrier *
read_barrier (const VgSolution *solution, VgPlayer first, VgRect area, const VgBarrier *previous,
              VgBudget *budget, GCancellable *cancellable, GError **error)
{
  g_autoptr (VgBarrier) barrier = vg_barrier_new (first, area, budget, error);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgSafeMove));
  Reading reading = { barrier, previous, solution, vg_solution_get_finished (solution),
                      budget,  options,  moves };

  if (barrier == NULL)
    return NULL;
  if (previous != NULL)
    {
      barrier->regions = previous->regions;
      barrier->safe_side = previous->safe_side;
    }
  for (int64_t x = area.x0; x <= area.x1; x++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || !read_column (&reading, x, error))
      return NULL;
  return g_steal_pointer (&barrier);
}

VgBarrier *
vg_barrier_peek (const VgSolution *solution, VgPlayer first, const VgBarrier *previous,
                 GCancellable *cancellable, GError **error)
{
  const VgGame *game = vg_solution_get_game (solution);
  gboolean unfinished = !vg_solution_is_complete (solution);
  VgBudget budget = { 0 };

  if (!vg_barrier_check_game (game, error))
    return NULL;
  if (previous != NULL && (previous->source != solution || previous->first != first))
    previous = NULL;
  VgBarrier *barrier =
      read_barrier (solution, first, game->lattice, previous, &budget, cancellable, error);
  if (barrier != NULL && unfinished)
    barrier->source = vg_solution_ref (solution);
  return barrier;
}

static void
add_warnings (VgBarrier *barrier, const VgWidener *widener)
{
  gulong undecided = vg_plural (barrier->counts[VG_COLUMN_UNDECIDED]);
  gulong doubtful = vg_plural (barrier->n_doubtful), wrong = vg_plural (barrier->regions.wrong);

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
      vg_barrier_add_warning (barrier, vg_widener_explain (widener, what));
    }
  if (doubtful > 0)
    {
      g_autofree char *what = g_strdup_printf (
          ngettext ("In %lu column it is not settled which moves are safe",
                    "In %lu columns it is not settled which moves are safe", doubtful),
          doubtful);
      vg_barrier_add_warning (barrier, vg_widener_explain (widener, what));
    }
}

VgBarrier *
vg_barrier_find (VgSolution **solution, VgPlayer first, const VgSolveOptions *options,
                 GCancellable *cancellable, GError **error)
{
  g_auto (VgWidener) widener = vg_widener_start (solution, options, cancellable);
  g_autoptr (VgBarrier) barrier = NULL;
  VgRect area = vg_solution_get_game (*solution)->lattice;

  if (!vg_barrier_check_game (vg_solution_get_game (*solution), error))
    return NULL;
  area.x0 = vg_widener_get_area (&widener).x0;
  area.x1 = vg_widener_get_area (&widener).x1;
  do
    {
      VgBarrier *wider =
          read_barrier (*solution, first, area, NULL, &widener.budget, cancellable, &widener.error);
      if (wider == NULL)
        break;
      g_clear_pointer (&barrier, vg_barrier_unref);
      barrier = wider;
    }
  while (vg_widener_go_on (&widener,
                           barrier->counts[VG_COLUMN_UNDECIDED] == 0 && barrier->n_doubtful == 0));
  if (!vg_widener_finish (&widener, error) || barrier == NULL)
    return NULL;
  add_warnings (barrier, &widener);
  return g_steal_pointer (&barrier);
}
