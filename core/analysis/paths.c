#include "core/analysis/paths.h"
#include "core/analysis/measure.h"
#include "core/base/slice.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

/* Endless play that stays this near the lattice is followed all the way. */
#define LEEWAY 32
/* So many moves past the lattice show that play wanders, and a wider margin would only add more. */
#define MOST_ASTRAY (1 << 17)

struct VgPaths
{
  VgGame *game;
  VgState start;
  VgBreadth breadth;
  VgBounds value;
  VgCount length;
  VgPathMove *moves;
  gsize n_moves;
  VgRect extent;
  int64_t longest_step;
  int64_t n_doubtful; /* places where play may go on by a move that is not listed */
  int64_t n_unmeasured;
  VgRect followed; /* outside it, play that need never end is left to itself */
  gboolean runs_off;
  int64_t n_astray; /* moves made off the lattice */
  char *warning, *stop_reason;
};

static void
paths_clear (VgPaths *paths)
{
  vg_memory_free (paths->moves);
  vg_game_unref (paths->game);
  g_free (paths->warning);
  g_free (paths->stop_reason);
}

VG_DEFINE_SHARED (VgPaths, vg_paths, paths_clear)

static gboolean
is_settled (gconstpointer result)
{
  const VgPaths *paths = result;
  return (paths->n_doubtful == 0 && paths->n_unmeasured == 0)
         || (paths->n_astray > MOST_ASTRAY && vg_bounds_are_exact (paths->value)
             && paths->length != VG_COUNT_UNKNOWN);
}

/* Gives the length of @state, and with @lists adds its proved moves, unless that was done before.
 */
static gboolean
reach (VgPaths *paths, VgMeasure *measure, VgState state, gboolean lists, VgCount *length,
       GError **error)
{
  gboolean doubtful = FALSE;
  VgCountBounds bounds;

  *length = VG_COUNT_UNKNOWN;
  if (!vg_rect_contains (measure->walk.map->area, state.node))
    {
      paths->n_doubtful++;
      return TRUE;
    }
  if (!vg_measure_take (measure, state, &bounds, error))
    return FALSE;
  *length = vg_length_from_bounds (bounds);
  if (!lists)
    return TRUE;

  VgEntry *entry = vg_walk_visit (&measure->walk, state, error);
  if (entry == NULL || entry->mark == VG_MARK_TAKEN)
    return entry != NULL;
  entry->mark = VG_MARK_TAKEN;

  const GArray *options = vg_optimal_reader_list (measure->reader, state, TRUE, error);
  if (options == NULL)
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    {
      doubtful |= option->optimal == VG_VERDICT_MAYBE;
      if (option->optimal != VG_VERDICT_YES)
        continue;
      if (!vg_memory_reserve (measure->walk.context, &paths->moves, paths->n_moves + 1, error))
        return FALSE;
      paths->moves[paths->n_moves++] = (VgPathMove){ state, option->move };
    }
  paths->n_doubtful += doubtful;
  if (paths->breadth == VG_BREADTH_PICTURE && paths->n_moves > VG_PATHS_MOST_MOVES)
    return vg_fail (error, VG_ERROR_LIMIT, 0,
                    _ ("optimal play from this node has more than %s moves"),
                    vg_label_number (VG_PATHS_MOST_MOVES).text);
  return vg_walk_poll (&measure->walk, options->len, error);
}

static void
extend (VgPaths *paths, const VgPathMove *made)
{
  paths->extent =
      vg_rect_union (paths->extent, vg_rect_spanning (made->from.node, made->move.node));
  paths->longest_step =
      MAX (paths->longest_step, MAX (ABS (made->move.step.x), ABS (made->move.step.y)));
}

/* Reaches the state after the move of @index, which may move the list. */
static gboolean
follow (VgPaths *paths, VgMeasure *measure, gsize index, gboolean lists, GError **error)
{
  VgPathMove step = paths->moves[index];
  VgCount own = vg_length_from_bounds (vg_length_recall (measure->walk.map, NULL, step.from)),
          rest = 0;
  VgState next = vg_move_get_next (&step.move, step.from.mover);

  step.runs_off = vg_move_goes_on (&step.move) && !vg_rect_contains (paths->followed, next.node)
                  && vg_solution_never_ends (measure->solution, next);
  paths->runs_off |= step.runs_off;
  if (step.runs_off)
    rest = VG_COUNT_INFINITE;
  else if (vg_move_goes_on (&step.move) && !reach (paths, measure, next, lists, &rest, error))
    return FALSE;
  step.length = step.move.kind == VG_MOVE_STUCK ? 0 : vg_length_add_move (rest);
  if (own == VG_COUNT_UNKNOWN || step.length == VG_COUNT_UNKNOWN)
    step.best = VG_VERDICT_MAYBE;
  else
    step.best = step.length == own ? VG_VERDICT_YES : VG_VERDICT_NO;
  paths->moves[index] = step;

  paths->n_unmeasured += step.length == VG_COUNT_UNKNOWN;
  paths->n_astray += !vg_rect_contains (paths->game->lattice, step.from.node);
  extend (paths, &step);
  return TRUE;
}

static gboolean
follow_all (VgPaths *paths, VgMeasure *measure, GError **error)
{
  for (gsize i = 0; i < paths->n_moves; i++)
    if (!follow (paths, measure, i, paths->breadth != VG_BREADTH_START, error))
      return FALSE;
  return TRUE;
}

/* How well @move suits its player's errand, where the values do not say: the distances between the
 * two players' tokens afterwards, which P wants short. */
static double
get_appeal (const VgGame *game, const VgPathMove *move)
{
  VgState after = vg_move_get_next (&move->move, move->from.mover);
  double apart = 0;

  for (int i = 0; i < game->n_tokens; i++)
    for (int j = 0; j < i; j++)
      {
        VgVec a = vg_state_get_token (after, i), b = vg_state_get_token (after, j);
        double dx = (double) (a.x - b.x), dy = (double) (a.y - b.y);

        apart += game->tokens[i].player != game->tokens[j].player ? dx * dx + dy * dy : 0;
      }
  return vg_player_sign (move->from.mover) * apart;
}

static const VgPathMove *
choose_among (const VgGame *game, const VgPathMove *moves, gsize count)
{
  const VgPathMove *chosen = moves;

  for (gsize i = 1; i < count; i++)
    if (moves[i].best != chosen->best ? moves[i].best > chosen->best
                                      : get_appeal (game, &moves[i]) > get_appeal (game, chosen))
      chosen = &moves[i];
  return chosen;
}

/* The moves from @first on are those of the last state of the line. */
static gboolean
follow_line (VgPaths *paths, VgMeasure *measure, GError **error)
{
  gboolean keeps_all = vg_game_has_tokens (paths->game);

  for (gsize first = 0, end; (end = paths->n_moves) > first; first = end)
    {
      VgCount length;

      for (gsize i = first; i < end; i++)
        {
          if (!follow (paths, measure, i, FALSE, error))
            return FALSE;
          end = keeps_all || paths->moves[i].best != VG_VERDICT_YES ? end : i + 1;
        }

      VgPathMove chosen = *choose_among (paths->game, &paths->moves[first], end - first);
      if (!keeps_all)
        {
          paths->moves[first] = chosen;
          paths->n_moves = end = first + 1;
        }
      if (vg_move_goes_on (&chosen.move) && !chosen.runs_off
          && !reach (paths, measure, vg_move_get_next (&chosen.move, chosen.from.mover), TRUE,
                     &length, error))
        return FALSE;
    }
  return TRUE;
}

/* Adds the outcomes of the move of best play at @state, unless that was done before. */
static gboolean
reach_by_chance (VgPaths *paths, const VgAttempt *attempt, VgStateMap *map, VgState state,
                 GArray *options, GError **error)
{
  VgEntry *entry =
      vg_state_map_touch (map, vg_state_map_number (map, state), attempt->context, error);

  if (entry == NULL || entry->mark != 0)
    return entry != NULL;
  entry->mark = VG_MARK_TAKEN;
  if (!vg_solution_list_options (attempt->solution, state, options, attempt->context, error)
      || !vg_memory_reserve (attempt->context, &paths->moves, paths->n_moves + options->len, error))
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    if (option->chosen)
      {
        paths->moves[paths->n_moves++] =
            (VgPathMove){ state, option->move, VG_COUNT_UNKNOWN, option->chosen };
        paths->n_doubtful += option->chosen != VG_VERDICT_YES && option->move.chance.index == 0;
        extend (paths, &paths->moves[paths->n_moves - 1]);
      }
  return !vg_context_is_stopped (attempt->context, error);
}

static gboolean
follow_best_play (VgPaths *paths, const VgAttempt *attempt, VgStateMap *map, GError **error)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  gboolean going = vg_state_map_init (map, attempt->solution, attempt->context, error)
                   && reach_by_chance (paths, attempt, map, paths->start, options, error);

  paths->length = VG_COUNT_UNKNOWN;
  for (gsize i = 0; going && i < paths->n_moves; i++)
    going =
        !vg_move_goes_on (&paths->moves[i].move)
        || reach_by_chance (paths, attempt, map,
                            vg_move_get_next (&paths->moves[i].move, paths->moves[i].from.mover),
                            options, error);
  return going;
}

static gboolean
follow_optimal_play (VgPaths *paths, const VgAttempt *attempt, VgStateMap *map, GError **error)
{
  g_auto (VgMeasure) measure = { 0 };

  return vg_measure_init (&measure, map, attempt, error)
         && reach (paths, &measure, paths->start, TRUE, &paths->length, error)
         && (paths->breadth == VG_BREADTH_LINE ? follow_line : follow_all) (paths, &measure, error);
}

static int
compare_moves (const void *first, const void *second)
{
  const VgPathMove *a = first, *b = second;
  int order = vg_state_compare (a->from, b->from);

  if (order == 0 && vg_move_is_outcome (&a->move))
    return (int) a->move.chance.index - (int) b->move.chance.index;
  return order != 0 ? order : vg_step_compare (a->move.step, b->move.step);
}

static VgPaths *
trace (const VgAttempt *attempt, int64_t leeway, GError **error)
{
  g_autoptr (VgPaths) paths = g_atomic_rc_box_new0 (VgPaths);
  g_auto (VgStateMap) map = { 0 };
  VgState start =
      vg_state_make ((VgVec){ attempt->area.x0, attempt->area.y0 },
                     vg_sheets_get_first (&attempt->sheets), (VgPlayer) (attempt->variant % 2));

  paths->game = vg_game_ref (vg_solution_get_game (attempt->solution));
  paths->start = start;
  paths->breadth = (VgBreadth) (attempt->variant / 2);
  paths->followed = vg_rect_intersect (vg_rect_grow (paths->game->lattice, leeway),
                                       vg_solution_get_area (attempt->solution));
  paths->value = vg_solution_get (attempt->solution, start);
  paths->extent = vg_game_has_tokens (paths->game) ? paths->game->lattice
                                                   : vg_rect_spanning (start.node, start.node);
  if (!(vg_solution_has_chance (attempt->solution) ? follow_best_play : follow_optimal_play) (
          paths, attempt, &map, error))
    return NULL;
  if (paths->n_moves > 0)
    qsort (paths->moves, paths->n_moves, sizeof (VgPathMove), compare_moves);
  return g_steal_pointer (&paths);
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  VgPaths *paths = trace (attempt, LEEWAY, error);

  if (paths == NULL || !paths->runs_off)
    return paths;
  vg_paths_unref (paths);
  return trace (attempt, 0, error);
}

static void
warn (gpointer result, const char *reason)
{
  VgPaths *paths = result;
  gulong count = (gulong) (paths->n_doubtful > 0 ? paths->n_doubtful : paths->n_unmeasured);
  if (count == 0)
    return;
  g_autofree char *what = g_strdup_printf (
      vg_game_has_chance (paths->game)
          ? ngettext ("In %lu place the move that is followed is not proved best",
                      "In %lu places the move that is followed is not proved best", count)
      : paths->n_doubtful > 0
          ? ngettext (
              "The trajectories are not settled in %lu place, and only proved moves are followed",
              "The trajectories are not settled in %lu places, and only proved moves are followed",
              count)
          : ngettext ("%lu length is not settled", "%lu lengths are not settled", count),
      count);
  paths->warning = vg_explain (what, reason);
  paths->stop_reason = g_strdup (reason);
}

VgCache *
vg_paths_solve (const VgGame *game, VgVec start, VgSheet sheet, const VgSolveOptions *options,
                const VgContext *context, GError **error)
{
  g_autoptr (VgBoard) board = vg_board_new (game);

  if (!vg_board_check_start (board, start, sheet, error))
    return NULL;
  /* The start is in the world, so only open sides move and the game stays the same. */
  g_autoptr (VgGame) grown = vg_game_with_area (game, vg_rect_spanning (start, start));
  return vg_cache_solve (grown, options, context, error);
}

/* Breadths that come to the same in @game are one question. */
static VgBreadth
narrow (const VgGame *game, VgBreadth breadth)
{
  if (vg_game_has_chance (game))
    return VG_BREADTH_ALL;
  return breadth == VG_BREADTH_PICTURE && vg_game_has_tokens (game) ? VG_BREADTH_LINE : breadth;
}

VgPaths *
vg_paths_find (VgCache *cache, VgState start, VgBreadth breadth, VgSolution **used,
               const VgContext *context, GError **error)
{
  static const VgAnalysis widening = { try_margin, (GDestroyNotify) vg_paths_unref, is_settled,
                                       warn };
  static const VgAnalysis once = { try_margin, (GDestroyNotify) vg_paths_unref };
  VgQuestion question = { vg_rect_spanning (start.node, start.node),
                          vg_sheets_make_single (start.sheet),
                          (int) start.mover
                              + 2 * (int) narrow (vg_cache_get_game (cache), breadth) };
  g_autoptr (VgCache) own = vg_cache_ref (cache);
  VgPaths *paths = NULL;

  if (!vg_board_check_start (vg_cache_get_board (cache), start.node, start.sheet, error))
    return NULL;
  if (!vg_rect_contains (vg_cache_get_game (cache)->lattice, start.node))
    {
      /* Just off the lattice, the margin at hand often does. */
      paths = vg_cache_ask (cache, &once, question, context, error);
      if (paths == NULL)
        return NULL;
      if (!is_settled (paths))
        {
          g_clear_pointer (&paths, vg_paths_unref);
          vg_cache_unref (own);
          own = vg_paths_solve (vg_cache_get_game (cache), start.node, start.sheet,
                                vg_cache_get_options (cache), context, error);
        }
    }
  if (paths == NULL && own != NULL)
    paths = vg_cache_ask (own, &widening, question, context, error);
  if (paths != NULL && used != NULL)
    *used = vg_cache_dup_widest (own);
  return paths;
}

const VgObjective *
vg_paths_get_objective (const VgPaths *paths)
{
  return paths->game->objective;
}

VgState
vg_paths_get_start (const VgPaths *paths)
{
  return paths->start;
}

VgBreadth
vg_paths_get_breadth (const VgPaths *paths)
{
  return paths->breadth;
}

VgBounds
vg_paths_get_value (const VgPaths *paths)
{
  return paths->value;
}

VgCount
vg_paths_get_length (const VgPaths *paths)
{
  return paths->length;
}

const VgPathMove *
vg_paths_get_moves (const VgPaths *paths, gsize *count)
{
  *count = paths->n_moves;
  return paths->moves;
}

const VgPathMove *
vg_paths_get_moves_at (const VgPaths *paths, VgState state, gsize *count)
{
  gsize first = 0;

  for (gsize end = paths->n_moves; first < end;)
    {
      gsize middle = first + (end - first) / 2;
      if (vg_state_compare (paths->moves[middle].from, state) < 0)
        first = middle + 1;
      else
        end = middle;
    }
  *count = 0;
  while (first + *count < paths->n_moves
         && vg_state_equal (paths->moves[first + *count].from, state))
    ++*count;
  return *count > 0 ? &paths->moves[first] : NULL;
}

const VgPathMove *
vg_paths_choose (const VgPaths *paths, VgState state)
{
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves_at (paths, state, &count);

  return choose_among (paths->game, moves, count);
}

gboolean
vg_paths_run_off (const VgPaths *paths)
{
  return paths->runs_off;
}

VgRect
vg_paths_get_extent (const VgPaths *paths)
{
  return paths->extent;
}

int64_t
vg_paths_get_longest_step (const VgPaths *paths)
{
  return paths->longest_step;
}

const char *
vg_paths_get_warning (const VgPaths *paths)
{
  return paths->warning;
}

const char *
vg_paths_get_stop_reason (const VgPaths *paths)
{
  return paths->stop_reason;
}
