/* The fold finds the stages of the states that lead to no cycle, and the walk those of the rest. */
#include "core/analysis/stages.h"
#include "core/analysis/cache-private.h"
#include "core/analysis/heap.h"
#include "core/analysis/walk.h"
#include "core/solve/fold.h"

#include <glib/gi18n.h>

/* An entry's result holds the stage in `low`, and 1 + the index of its critical set in `high`. */
#define NO_STAGE VG_COUNT_INFINITE

struct VgStages
{
  VgFold *fold; /* NULL with tokens */
  VgStateMap map;
  VgRect area;
  VgSheets sheets;
  VgCount last;
  int64_t *counts; /* by stage, from 0 to `last` */
  VgCriticalSet *sets;
  gsize n_sets;
  char *warning;
};

typedef struct
{
  VgWalk walk;
  VgStages *stages;
  const VgBoard *board;
  GArray *moves;
} Staging;

static void
stages_clear (VgStages *stages)
{
  vg_fold_free (stages->fold);
  vg_state_map_clear (&stages->map);
  vg_memory_free (stages->counts);
  vg_memory_free (stages->sets);
  g_free (stages->warning);
}

VG_DEFINE_SHARED (VgStages, vg_stages, stages_clear)

/* The stage that the fold has for @state; 0 if it has none. */
static VgCount
recall (const VgStages *stages, VgState state)
{
  VgCount stage = stages->fold != NULL ? vg_fold_get (stages->fold, state) : 0;
  return stage == VG_FOLD_OPEN ? NO_STAGE : MAX (stage, 0);
}

/* Endings count 0 and need no edge. One with no target has the stage that it leads to. */
static gboolean
add_move (Staging *staging, const VgMove *move, VgPlayer mover, GError **error)
{
  VgState next = vg_move_get_next (move, mover);
  VgCount known = recall (staging->stages, next);
  VgArc edge = { known > 0 ? -1 : vg_state_map_number (staging->walk.map, next),
                 .cost = { known > 0 ? known : NO_STAGE } };

  return !vg_move_goes_on (move) || vg_walk_add_edge (&staging->walk, edge, error);
}

/* @move is the first multiple of a ray from @state. */
static gboolean
add_ray (Staging *staging, VgState state, VgMove move, GError **error)
{
  VgWalk *walk = &staging->walk;
  VgStep step = move.step;

  for (int64_t k = 2;; k++)
    {
      if (!add_move (staging, &move, state.mover, error) || !vg_walk_poll (walk, 1, error))
        return FALSE;
      if (move.kind != VG_MOVE_LANDS || !vg_rect_contains (walk->map->area, move.node))
        return TRUE;

      VgRay rest = { vg_state_make (move.node, move.sheet, state.mover), step };
      if (k == 2 && vg_walk_has_helpers (walk, &rest))
        return vg_walk_add_ray (walk, &rest, error);
      if (!vg_board_judge_multiple (staging->board, &state, &step, k, &move, error))
        return FALSE;
    }
}

static gboolean
expand (VgWalk *walk, VgState state, const VgRay *ray, VgVertex *vertex, GError **error)
{
  Staging *staging = (Staging *) walk;
  VgMove first;

  if (ray != NULL)
    return vg_board_judge (staging->board, state, ray->step, &first, error)
           && add_ray (staging, state, first, error);
  /* With no horizon, the first multiple of each ray stands for the rest. */
  if (!vg_board_list_moves (staging->board, state, VG_RECT_EMPTY, staging->moves, walk->context,
                            error))
    return FALSE;
  VG_FOR_EACH (const VgMove, move, staging->moves)
    if (!(move->stands_for_more ? add_ray (staging, state, *move, error)
                                : add_move (staging, move, state.mover, error)))
      return FALSE;
  return TRUE;
}

static gboolean
count_states (VgStages *stages, int64_t stage, int64_t count, const VgContext *context,
              GError **error)
{
  if (!vg_memory_reserve (context, &stages->counts, stage + 1, error))
    return FALSE;
  while (stages->last < stage)
    stages->counts[++stages->last] = 0;
  stages->counts[stage] += count;
  return TRUE;
}

static gboolean
settle (VgWalk *walk, gsize first, GError **error)
{
  VgStages *stages = ((Staging *) walk)->stages;
  VgCriticalSet set = { .extent = VG_RECT_EMPTY };
  VgCountBounds result = { 0, 0 };
  int64_t in_area = 0;

  for (gsize e = vg_walk_get_first_edge (walk, first); e < walk->n_edges; e++)
    {
      const VgEntry *entry = vg_walk_find (walk, walk->edges[e].target);
      if (entry == NULL || vg_entry_is_settled (entry))
        result.low = MAX (result.low, entry != NULL ? entry->result.low : walk->edges[e].cost.low);
    }

  for (gsize place = walk->n_vertices; place-- > first;)
    {
      if (vg_vertex_is_helper (&walk->vertices[place]))
        continue;

      VgState state = vg_state_map_get_state (walk->map, walk->vertices[place].number);
      set.size++;
      in_area += vg_rect_contains (stages->area, state.node)
                 && vg_sheets_contain (&stages->sheets, state.sheet);
      if (vg_rect_is_empty (set.extent))
        {
          set.sheets = vg_sheets_make_single (state.sheet);
          set.first[VG_E] = set.first[VG_P] = state;
        }
      vg_sheets_include (&set.sheets, state.sheet);
      set.extent = vg_rect_union (set.extent, vg_rect_spanning (state.node, state.node));
      set.first[state.mover] = state;
    }
  result.low += set.size > 0 && result.low != NO_STAGE;
  set.is_pair = set.size == 2 && set.first[VG_E].mover != set.first[VG_P].mover;
  if (in_area > 0 && vg_walk_has_cycle (walk, first))
    {
      if (!vg_memory_reserve (walk->context, &stages->sets, stages->n_sets + 1, error))
        return FALSE;
      stages->sets[stages->n_sets++] = set;
      result.high = (VgCount) stages->n_sets;
    }
  for (gsize place = first; place < walk->n_vertices; place++)
    vg_walk_get_entry (walk, place)->result = result;
  return in_area == 0
         || count_states (stages, result.low == NO_STAGE ? 0 : result.low, in_area, walk->context,
                          error);
}

static gboolean
take_state (VgWalk *walk, VgState state, GError **error)
{
  VgStages *stages = ((Staging *) walk)->stages;
  VgCount known = recall (stages, state);

  return known > 0 ? count_states (stages, known == NO_STAGE ? 0 : known, 1, walk->context, error)
                   : vg_walk_visit (walk, state, error) != NULL;
}

static gboolean
fold_stages (VgStages *stages, const VgAttempt *attempt, GError **error)
{
  const VgGame *game = vg_solution_get_game (attempt->solution);

  if (vg_game_has_tokens (game))
    return TRUE;
  stages->fold = vg_fold_new (attempt->solution, VG_FOLD_STAGES, vg_heap_check_game (game, NULL),
                              attempt->context, error);
  return stages->fold != NULL
         && vg_fold_settle (stages->fold, attempt->solution, attempt->area, &attempt->sheets,
                            attempt->context, error);
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgStages) stages = g_atomic_rc_box_new0 (VgStages);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  Staging staging = { { expand, settle, &stages->map, attempt->context, attempt->solution },
                      stages,
                      vg_solution_get_board (attempt->solution),
                      moves };

  stages->area = attempt->area;
  stages->sheets = attempt->sheets;
  stages->last = -1;
  gboolean done = count_states (stages, 0, 0, attempt->context, error)
                  && fold_stages (stages, attempt, error)
                  && vg_state_map_init (&stages->map, attempt->solution, attempt->context, error)
                  && vg_walk_take_all (&staging.walk, attempt, take_state, error);
  vg_walk_clear (&staging.walk);
  return done ? g_steal_pointer (&stages) : NULL;
}

static gboolean
is_settled (gconstpointer stages)
{
  return vg_stages_count (stages, 0) == 0;
}

static void
warn (gpointer result, const char *reason)
{
  VgStages *stages = result;
  gulong count = (gulong) stages->counts[0];

  if (count == 0)
    return;
  g_autofree char *what = g_strdup_printf (
      ngettext ("%lu state has no stage, as play from it can leave the margin",
                "%lu states have no stage, as play from them can leave the margin", count),
      count);
  stages->warning = vg_explain (what, reason);
}

VgStages *
vg_stages_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { try_margin, (GDestroyNotify) vg_stages_unref, is_settled,
                                       warn };

  if (!vg_game_check_certain (
          vg_cache_get_game (cache),
          _ ("a game with chance has no stages: its values are not filled in one after another"),
          error))
    return NULL;
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, sheets, 0), context, error);
}

VgCount
vg_stages_get (const VgStages *stages, VgState state)
{
  const VgEntry *entry = vg_state_map_look_up (&stages->map, state);
  VgCount stage = entry != NULL ? entry->result.low : recall (stages, state);
  return stage != NO_STAGE ? stage : 0;
}

VgCount
vg_stages_get_last (const VgStages *stages)
{
  return stages->last;
}

int64_t
vg_stages_count (const VgStages *stages, int64_t stage)
{
  return stage >= 0 && stage <= stages->last ? stages->counts[stage] : 0;
}

const VgCriticalSet *
vg_stages_get_critical (const VgStages *stages, VgState state)
{
  const VgEntry *entry = vg_state_map_look_up (&stages->map, state);
  return entry != NULL && entry->result.high > 0 ? &stages->sets[entry->result.high - 1] : NULL;
}

const VgCriticalSet *
vg_stages_list_critical (const VgStages *stages, gsize *count)
{
  *count = stages->n_sets;
  return stages->sets;
}

const char *
vg_stages_get_warning (const VgStages *stages)
{
  return stages->warning;
}
