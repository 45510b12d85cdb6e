/* Both players have the same moves, so only E's states are walked, and each move leads to another.
 */
#include "core/analysis/grundy.h"
#include "core/analysis/heap.h"
#include "core/analysis/walk.h"

#include <glib/gi18n.h>

/* An entry's result has the value in `low`, or else the worst of these that play can meet. */
#define MARGIN (-1)
#define CYCLE (-2)

struct VgGrundy
{
  VgStateMap map;
  VgCount greatest;
  int64_t n_open, n_cyclic; /* nodes of the area */
  char *warning;
};

typedef struct
{
  VgWalk walk;
  VgGrundy *grundy;
  const VgBoard *board;
  GArray *moves;
  guint8 *taken; /* by number */
} Numbering;

static void
grundy_clear (VgGrundy *grundy)
{
  vg_state_map_clear (&grundy->map);
  g_free (grundy->warning);
}

VG_DEFINE_SHARED (VgGrundy, vg_grundy, grundy_clear)

gboolean
vg_grundy_check_game (const VgGame *game, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);

  if (!vg_heap_check_game (game, error))
    {
      g_prefix_error_literal (error, _ ("there are no Grundy values: "));
      return FALSE;
    }
  if (game->stuck != VG_STUCK_LOSE)
    return vg_fail (error, VG_ERROR_REQUEST, game->rules_line,
                    _ ("Grundy values need normal play, in which a stuck player loses: set “stuck” "
                       "to “lose”"));
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      int64_t stake = 0;
      if (region->kind == VG_REGION_TERMINAL
          && !(vg_heap_get_stake (region, names, &stake) && stake == 1))
        return vg_fail (error, VG_ERROR_REQUEST, region->line,
                        _ ("Grundy values need normal play, in which every terminal pays “mover”"));
    }
  return !vg_game_has_again (game)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("Grundy values need turns that alternate, and here a player moves again"));
}

static gboolean
expand (VgWalk *walk, VgState state, VgVertex *vertex, GError **error)
{
  Numbering *numbering = (Numbering *) walk;

  if (!vg_board_list_moves (numbering->board, state, walk->map->area, numbering->moves,
                            walk->context, error))
    return FALSE;
  VG_FOR_EACH (const VgMove, move, numbering->moves)
    {
      VgArc edge = { -1 };
      if (move->kind == VG_MOVE_LANDS)
        edge =
            (VgArc){ vg_state_map_number (walk->map, vg_state_make (move->node, move->sheet, VG_E)),
                     { MARGIN } };
      if (move->kind != VG_MOVE_STUCK && !vg_walk_add_edge (walk, edge, error))
        return FALSE;
    }
  return TRUE;
}

/* Of the one vertex from @first up, whose moves are all settled. */
static gboolean
find_least_missing (Numbering *numbering, gsize first, VgCount *number, GError **error)
{
  const VgWalk *walk = &numbering->walk;
  gsize begin = vg_walk_get_first_edge (walk, first), count = walk->n_edges - begin;

  if (!vg_memory_reserve (walk->context, &numbering->taken, count + 1, error))
    return FALSE;
  memset (numbering->taken, 0, count + 1);
  *number = 0;
  for (const VgArc *edge = walk->edges + begin; edge < walk->edges + walk->n_edges; edge++)
    {
      const VgEntry *entry = vg_state_map_find (walk->map, edge->target);
      VgCount reached = entry != NULL ? entry->result.low : edge->cost.low;
      *number = MIN (*number, reached);
      if (reached >= 0 && (gsize) reached < count)
        numbering->taken[reached] = 1;
    }
  while (*number >= 0 && numbering->taken[*number])
    ++*number;
  return TRUE;
}

static gboolean
settle (VgWalk *walk, gsize first, GError **error)
{
  VgCount number = CYCLE;

  if (!vg_walk_has_cycle (walk, first)
      && !find_least_missing ((Numbering *) walk, first, &number, error))
    return FALSE;
  for (gsize place = first; place < walk->n_vertices; place++)
    vg_walk_get_entry (walk, place)->result.low = number;
  return TRUE;
}

static gboolean
take_state (VgWalk *walk, VgState state, GError **error)
{
  VgGrundy *grundy = ((Numbering *) walk)->grundy;

  if (state.mover != VG_E)
    return TRUE;
  const VgEntry *entry = vg_walk_visit (walk, state, error);
  if (entry == NULL)
    return FALSE;
  grundy->greatest = MAX (grundy->greatest, entry->result.low);
  grundy->n_open += entry->result.low == MARGIN;
  grundy->n_cyclic += entry->result.low == CYCLE;
  return TRUE;
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgGrundy) grundy = g_atomic_rc_box_new0 (VgGrundy);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  Numbering numbering = { { expand, settle, &grundy->map, attempt->context },
                          grundy,
                          vg_solution_get_board (attempt->solution),
                          moves };

  grundy->greatest = VG_COUNT_UNKNOWN;
  gboolean done = vg_state_map_init (&grundy->map, attempt->solution, attempt->context, error)
                  && vg_walk_take_all (&numbering.walk, attempt, take_state, error);
  vg_walk_clear (&numbering.walk);
  vg_memory_free (numbering.taken);
  return done ? g_steal_pointer (&grundy) : NULL;
}

static gboolean
is_settled (gconstpointer grundy)
{
  return ((const VgGrundy *) grundy)->n_open == 0;
}

static void
warn (gpointer result, const char *reason)
{
  VgGrundy *grundy = result;
  gulong open = (gulong) grundy->n_open, cyclic = (gulong) grundy->n_cyclic;
  g_autofree char *of_cycles = g_strdup_printf (
      ngettext ("%lu node has no Grundy value, as play from it can reach a cycle.",
                "%lu nodes have no Grundy value, as play from them can reach a cycle.", cyclic),
      cyclic);
  g_autofree char *what = g_strdup_printf (
      ngettext ("%lu node has no Grundy value, as play from it can leave the margin",
                "%lu nodes have no Grundy value, as play from them can leave the margin", open),
      open);
  g_autofree char *of_margin = open > 0 ? vg_explain (what, reason) : NULL;

  grundy->warning = cyclic > 0 ? g_strjoin (" ", of_cycles, of_margin, NULL) : g_strdup (of_margin);
}

VgGrundy *
vg_grundy_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { try_margin, (GDestroyNotify) vg_grundy_unref, is_settled,
                                       warn };

  if (!vg_grundy_check_game (vg_cache_get_game (cache), error))
    return NULL;
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, sheets, 0), context, error);
}

VgCount
vg_grundy_get (const VgGrundy *grundy, VgVec node, VgSheet sheet)
{
  const VgEntry *entry = vg_state_map_look_up (&grundy->map, vg_state_make (node, sheet, VG_E));
  return entry != NULL && entry->result.low >= 0 ? entry->result.low : VG_COUNT_UNKNOWN;
}

VgCount
vg_grundy_get_greatest (const VgGrundy *grundy)
{
  return grundy->greatest;
}

const char *
vg_grundy_get_warning (const VgGrundy *grundy)
{
  return grundy->warning;
}
