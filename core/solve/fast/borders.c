/* The nodes between the blocks, where the steps are fixed but the fence has its say. A formula that
 * fails here only leaves a cell unsolved: the plain solver reports it, if it applies. */
#include "core/solve/fast/wave-private.h"

/* An entry of the borders is one of these, or the exact cell of an ending. */
enum
{
  FATE_UNKNOWN, /* only the move rule can tell */
  FATE_FORBIDDEN,
  FATE_ARRIVES, /* at its tip, in the area; on another sheet that may not be playable */
};

/* What becomes of an arrow in the plane, on this sheet and all that are like it. */
static VgCell
find_fate (const VgWaveSide *side, const VgState *state, const VgStep *step)
{
  const VgSolution *solution = side->solver->solution;
  const VgGame *game = vg_solution_get_game (solution);
  VgMove move = { .node = vg_vec_add (state->node, vg_step_get_vec (*step)) };

  if (game->ending == VG_ENDING_LAND && !vg_step_keeps_sheet (*step))
    move.kind =
        vg_rect_contains (vg_game_get_world (game), move.node) ? VG_MOVE_LANDS : VG_MOVE_OUTSIDE;
  else if (!vg_board_judge (solution->board, *state,
                            vg_step_make (vg_step_get_vec (*step), state->sheet), &move, NULL))
    return FATE_UNKNOWN;

  if (vg_move_is_forbidden (&move))
    return FATE_FORBIDDEN;
  if (move.kind == VG_MOVE_ENDS && vg_board_pays_alike (solution->board))
    return vg_cell_from_value (vg_solution_weigh_exit (solution, &move, side->mover).low);
  return vg_solution_follows (solution, &move) ? FATE_ARRIVES : FATE_UNKNOWN;
}

static gboolean
weigh_cell (const VgWaveSide *side, const VgCell *cell, int64_t cost, VgBounds *best)
{
  if (cell == NULL || !vg_cell_has_value (*cell))
    return FALSE;
  *best =
      vg_score_choose (side->mover, *best,
                       vg_score_charge (vg_solution_decode (side->solver->solution, *cell), cost));
  return TRUE;
}

/* Lets the mover choose between *@best and the arrow @step, and with @ray the multiples after it.
 */
static gboolean
weigh_arrow (const VgWaveSide *side, const VgState *state, const VgStep *step, int64_t cost,
             const VgRay *ray, VgBounds *best)
{
  const VgSolution *solution = side->solver->solution;
  VgMove move;

  if (!vg_board_judge_multiple (solution->board, state, step, 1, &move, NULL))
    return FALSE;
  if (vg_move_is_forbidden (&move))
    return TRUE;
  if (!vg_solution_follows (solution, &move))
    {
      move.stands_for_more = ray != NULL;
      *best = vg_score_choose (
          side->mover, *best,
          vg_score_charge (vg_solution_weigh_exit (solution, &move, side->mover), cost));
      return TRUE;
    }
  gsize next = vg_solution_index (solution, vg_move_get_next (&move, side->mover));
  return weigh_cell (side, &solution->cells[next], cost, best)
         && (ray == NULL || weigh_cell (side, vg_ray_get_tip (side, ray, move.node), cost, best));
}

gboolean
vg_wave_weigh_ray (const VgWaveSide *side, const VgState *state, const VgRay *ray, VgBounds *best)
{
  return weigh_arrow (side, state, &ray->step, ray->cost, ray, best);
}

static gboolean
weigh_offer (const VgWaveSide *side, const VgState *state, VgVec at, const VgOffer *offer,
             VgCell fate, VgBounds *best)
{
  const VgSolution *solution = side->solver->solution;
  int64_t cost = 0;

  if (offer->repeat)
    return weigh_cell (side, vg_wave_get_ray (side, offer, at.x, at.y), 0, best);
  if (fate == FATE_FORBIDDEN)
    return TRUE;
  if (solution->objective->has_costs
      && !vg_board_price (solution->board, offer, *state, &cost, NULL))
    return FALSE;
  if (vg_cell_is_exact (fate))
    return weigh_cell (side, &fate, cost, best);
  if (fate == FATE_ARRIVES)
    {
      VgCell *target = vg_wave_get_target (side, &offer->step);
      if (target == NULL)
        return TRUE;
      const VgCell *tip = vg_wave_reach (side, target, at.x, at.y, &offer->step);
      if (*tip != VG_CELL_BLOCKED)
        return weigh_cell (side, tip, cost, best);
    }
  return weigh_arrow (side, state, &offer->step, cost, NULL, best);
}

/* Keeps the index of the pattern and then the fate of each offer, while that is less than an entry
 * for every few cells of the solution. */
static void
remember (VgWaveSide *side, const VgState *state, int index, guint32 *place)
{
  const VgSolver *solver = side->solver;
  const GArray *offers = ((const VgPattern *) side->blocks->patterns->pdata[index])->offers;
  VgBorders *borders = &side->borders;
  gsize most = vg_frame_count_cells (&solver->solution->frame) * (gsize) solver->order.count / 8;
  gsize needed = borders->n_entries + 1 + offers->len;

  if (needed > MIN (most, G_MAXUINT32)
      || !vg_memory_reserve (solver->context, &borders->entries, needed, NULL))
    return;
  borders->entries[borders->n_entries++] = index;
  *place = (guint32) borders->n_entries;
  VG_FOR_EACH (const VgOffer, offer, offers)
    borders->entries[borders->n_entries++] =
        offer->repeat ? FATE_UNKNOWN : find_fate (side, state, &offer->step);
}

/* The pattern at @state if its steps are fixed, and their *@fates if those are kept. */
static const VgPattern *
recall (VgWaveSide *side, const VgState *state, VgVec at, const VgCell **fates)
{
  const VgSolution *solution = side->solver->solution;
  const VgFrame *frame = &solution->frame;
  guint32 none = 0, *place = &none;
  VgRun run;

  if (side->borders.places != NULL)
    place = &side->borders.places[vg_wrap (at.x, frame->rows) * frame->places + at.y];
  if (*place == 0)
    {
      if (!vg_board_get_node (solution->board, state->node, state->sheet, &run, NULL))
        return NULL;
      int index = vg_blocks_index_pattern (&run, side->mover);
      const VgPattern *pattern = side->blocks->patterns->pdata[index];
      if (pattern == NULL || pattern->kind != VG_PATTERN_FIXED)
        return NULL;
      if (place != &none)
        remember (side, state, index, place);
      if (*place == 0)
        return pattern;
    }
  *fates = &side->borders.entries[*place];
  return side->blocks->patterns->pdata[(*fates)[-1]];
}

gboolean
vg_wave_weigh_node (VgWaveSide *side, int64_t line, int64_t place, VgBounds *value)
{
  VgState state = vg_wave_get_state (side, line, place);
  VgBounds worst = vg_score_worst (side->mover), best = worst;
  VgVec at = { line, place };
  const VgCell *fates = NULL;
  const VgPattern *pattern = recall (side, &state, at, &fates);

  if (pattern == NULL)
    return FALSE;
  for (guint i = 0; i < pattern->offers->len; i++)
    if (!weigh_offer (side, &state, at, &g_array_index (pattern->offers, VgOffer, i),
                      fates != NULL ? fates[i] : FATE_UNKNOWN, &best))
      return FALSE;
  /* Nothing better than the worst may mean that the mover is stuck. */
  *value = vg_score_outcome (side->solver->solution->objective, side->mover, best);
  return (best.low != worst.low || best.high != worst.high) && vg_score_fits (*value);
}

void
vg_wave_keep_borders (VgWaveSide *side)
{
  const VgSolver *solver = side->solver;

  if (side->borders.places == NULL)
    side->borders.places = vg_memory_alloc (
        solver->context, vg_rect_size (solver->solution->frame.area), sizeof (guint32), NULL);
}

void
vg_wave_forget_borders (VgWaveSide *side)
{
  vg_memory_free (side->borders.places);
  vg_memory_free (side->borders.entries);
  side->borders = (VgBorders){ 0 };
}
