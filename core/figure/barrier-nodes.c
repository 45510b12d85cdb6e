#include "core/figure/barrier-nodes.h"

#include "core/figure/arrows.h"
#include "core/figure/forks.h"
#include "core/figure/keys.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_MARKS 12000

gboolean
vg_barrier_nodes_find_exact (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;

  if (workings->barrier != NULL)
    return TRUE;
  workings->barrier =
      workings->complete
          ? vg_barrier_find (work->cache, work->area, workings->sheet, workings->view.first,
                             work->context, error)
          : vg_barrier_peek (workings->solution, workings->sheet, workings->view.first,
                             work->previous->barrier, work->context, error);
  return workings->barrier != NULL;
}

void
vg_barrier_nodes_add_notes (VgWorkings *workings, VgLayer layer, const VgBarrier *barrier)
{
  for (const char *const *text = vg_barrier_get_warnings (barrier); *text != NULL; text++)
    vg_workings_add_note (workings, layer, VG_NOTE_WARNING, *text);
}

const VgBarrier *
vg_barrier_nodes_get (const VgPainting *painting, VgLayer layer)
{
  const VgBarrier *barrier =
      layer == VG_LAYER_DIRECT ? painting->workings->direct : painting->workings->barrier;

  return barrier != NULL && vg_barrier_get_first (barrier) == painting->view->first
                 && vg_painting_is_on (painting, painting->workings->sheet)
             ? barrier
             : NULL;
}

/* The last column to show: the direct method may be part of the way through. */
static int64_t
get_last_column (const VgPainting *painting, VgLayer layer, VgRect nodes)
{
  if (layer == VG_LAYER_DIRECT && painting->view->has_trial)
    return MIN (nodes.x1, painting->view->trial.x - 1);
  return nodes.x1;
}

static gboolean
has_arrows (const VgPainting *painting)
{
  return !painting->view->hides_arrows && vg_painting_is_close (painting)
         && painting->pitch >= 0.8 * painting->em;
}

gboolean
vg_barrier_nodes_prepare (VgPainting *painting, VgLayer layer)
{
  if (vg_barrier_nodes_get (painting, layer) != NULL)
    painting->rings[painting->n_rings++] = vg_barrier_nodes_get (painting, layer);
  return TRUE;
}

/* Of a move that is @proved safe, or only may be. */
static VgPen
get_pen (const VgPainting *painting, gboolean proved)
{
  gboolean behind =
      (vg_painting_shows (painting, VG_LAYER_DIRECT) && painting->view->has_trial)
      || (vg_painting_shows (painting, VG_LAYER_PATHS) && painting->workings->n_tracks > 0);
  VgPen pen = vg_painting_get_move_pen (painting, painting->view->first,
                                        behind || vg_painting_has_numbers (painting) || !proved,
                                        behind ? 0.75 : 0.9);

  pen.dash = proved ? pen.dash : VG_DASH_DOTTED;
  return vg_painting_dim_pen (
      painting, vg_painting_shows (painting, VG_LAYER_BARRIER) ? VG_LAYER_BARRIER : VG_LAYER_DIRECT,
      pen);
}

/* Returns how many of the @count @moves are the outcomes of the first. */
static guint
add_fork (VgPainting *painting, VgLayer layer, VgState state, const VgSafeMove *moves, guint count,
          VgPen pen)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (VgOutcome));

  count = MIN (count, moves->chance.count);
  for (guint i = 0; i < count; i++)
    {
      VgOutcome outcome =
          vg_outcome_of_move (&(VgMove){ moves[i].step, .chance = moves[i].chance });

      g_array_append_val (outcomes, outcome);
    }
  vg_outcomes_merge (outcomes);
  vg_forks_add (painting, layer, state, &moves->chance, outcomes, pen, TRUE);
  return count;
}

void
vg_barrier_nodes_plan (VgPainting *painting, VgLayer layer)
{
  const VgBarrier *barrier = vg_barrier_nodes_get (painting, layer);
  VgPlayer first = painting->view->first;
  VgRect nodes = vg_painting_get_sources (painting);
  gsize room = vg_painting_get_arrow_budget (painting);

  if (barrier == NULL || !has_arrows (painting))
    return;
  for (int64_t x = nodes.x0; x <= get_last_column (painting, layer, nodes); x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);
      VgState state = vg_painting_get_state (painting, (VgVec){ x, column.y }, first);

      if (column.kind != VG_COLUMN_FOUND || column.y < painting->viewport->area.y0
          || column.y > painting->viewport->area.y1)
        continue;
      for (guint i = 0; i < column.n_moves && room > 0; i++, room--)
        {
          VgPen pen = get_pen (painting, column.moves[i].safe == VG_VERDICT_YES);
          VgMove move;

          if (column.moves[i].chance.name != NULL)
            i += add_fork (painting, layer, state, &column.moves[i], column.n_moves - i, pen) - 1;
          else if (vg_board_judge (vg_solution_get_board (painting->workings->solution), state,
                                   column.moves[i].step, &move, NULL))
            vg_arrows_add (painting, layer, VG_LAYER_BARRIER, state, &move, pen);
        }
    }
}

void
vg_barrier_nodes_paint (const VgPainting *painting, VgLayer layer, VgMark mark, VgRole role)
{
  const VgBarrier *barrier = vg_barrier_nodes_get (painting, layer);
  int64_t stride = painting->viewport->on_screen
                       ? (int64_t) ceil (0.7 / painting->pitch)
                       : vg_rect_width (painting->visible) / MAX_MARKS + 1;

  for (int64_t x = painting->visible.x0; x <= get_last_column (painting, layer, painting->visible);
       x += stride)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);

      if (column.kind == VG_COLUMN_FOUND
          && vg_rect_contains (painting->visible, (VgVec){ x, column.y }))
        vg_painting_mark (painting, layer, mark, (VgVec){ x, column.y }, role);
    }
}

static gboolean
has_safe_move (const VgPainting *painting, const VgBarrier *barrier, gboolean proved)
{
  for (int64_t x = painting->visible.x0; barrier != NULL && x <= painting->visible.x1; x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);

      for (guint i = 0; column.kind == VG_COLUMN_FOUND && i < column.n_moves; i++)
        if ((column.moves[i].safe == VG_VERDICT_YES) == proved)
          return TRUE;
    }
  return FALSE;
}

void
vg_barrier_nodes_explain (const VgPainting *painting, VgLayer layer, VgMark mark, VgRole role,
                          GArray *keys)
{
  VgPen outline = vg_painting_get_pen (painting, vg_painting_dim (painting, layer, role), 0.95);

  if (!has_arrows (painting))
    return;
  for (int proved = TRUE; proved >= FALSE; proved--)
    if (has_safe_move (painting, vg_barrier_nodes_get (painting, layer), proved))
      vg_keys_add (keys, (VgKey){ VG_KEY_LEAVING, get_pen (painting, proved), mark, outline }, "%s",
                   proved ? (painting->has_chance ? _ ("safe on average") : _ ("safe move"))
                          : _ ("may be safe"));
}
