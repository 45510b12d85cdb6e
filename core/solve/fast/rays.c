/* Repeating moves in a wave. A formula that fails here only leaves a cell unsolved: it may not
 * apply at that node, and the plain solver reports it if it does. */
#include "core/solve/fast/wave-private.h"
#include "core/solve/score.h"

static const VgRay *
find_ray (const VgWaveSide *side, VgVec step)
{
  for (guint i = 0; i < side->n_rays; i++)
    if (vg_vec_equal (side->rays[i].step, step))
      return &side->rays[i];
  return NULL;
}

static VgCell *
locate (const VgWaveSide *side, const VgRay *ray, int64_t line, int64_t place)
{
  return ray->cells + (vg_wrap (line, ray->depth) * side->solver->solution->frame.places + place);
}

const VgCell *
vg_wave_get_ray (const VgWaveSide *side, VgVec step, int64_t line, int64_t place)
{
  const VgRay *ray = find_ray (side, step);
  return ray != NULL ? locate (side, ray, line, place) : NULL;
}

gboolean
vg_wave_add_rays (VgWaveSide *side)
{
  VgSolver *solver = side->solver;
  const VgFrame *frame = &solver->solution->frame;

  for (guint p = 0; p < side->blocks->patterns->len; p++)
    {
      const VgPattern *pattern = g_ptr_array_index (side->blocks->patterns, p);
      for (guint i = 0; pattern != NULL && pattern->steps != NULL && i < pattern->steps->len; i++)
        {
          const VgStep *step = &g_array_index (pattern->steps, VgStep, i);
          VgRay ray = { step->step, 1 - vg_flow_measure (frame, step->step) };
          if (!step->repeat || ray.depth < 2 || ray.depth > frame->rows
              || side->n_rays == VG_MOST_RAYS || find_ray (side, ray.step) != NULL)
            continue;
          ray.cells = vg_memory_alloc (solver->context, (double) ray.depth * (double) frame->places,
                                       sizeof (VgCell), solver->error);
          if (ray.cells == NULL)
            return FALSE;
          side->rays[side->n_rays++] = ray;
        }
    }
  return TRUE;
}

void
vg_wave_clear_rays (VgWaveSide *side)
{
  for (; side->n_rays > 0; side->n_rays--)
    vg_memory_free (side->rays[side->n_rays - 1].cells);
}

/* Lets the mover choose between *@best and @cell, if that is solved. */
static gboolean
weigh_cell (const VgWaveSide *side, const VgCell *cell, VgBounds *best)
{
  if (cell == NULL || !vg_cell_is_solved (*cell))
    return FALSE;
  *best = vg_score_choose (side->mover, *best, vg_solution_decode (side->solver->solution, *cell));
  return TRUE;
}

/* The same for the arrow @step from @node, and with @ray for the multiples after it. */
static gboolean
weigh_arrow (const VgWaveSide *side, VgVec node, VgVec step, const VgRay *ray, VgBounds *best)
{
  const VgSolution *solution = side->solver->solution;
  VgMove move;

  if (!vg_board_judge (solution->board, vg_state_make (node, side->mover), step, &move, NULL))
    return FALSE;
  if (vg_move_is_forbidden (&move))
    return TRUE;
  if (move.kind == VG_MOVE_ENDS || !vg_rect_contains (solution->frame.area, move.node))
    {
      *best = vg_score_choose (side->mover, *best, vg_score_exit (solution->objective, &move));
      return TRUE;
    }
  VgVec tip = vg_frame_locate (&solution->frame, move.node);
  return weigh_cell (side,
                     &solution->cells[vg_frame_index (&solution->frame,
                                                      vg_move_get_next (&move, side->mover))],
                     best)
         && (ray == NULL || weigh_cell (side, locate (side, ray, tip.x, tip.y), best));
}

static gboolean
has_step (const VgPattern *pattern, VgVec step)
{
  for (guint i = 0; pattern != NULL && pattern->kind == VG_PATTERN_FIXED && i < pattern->steps->len;
       i++)
    if (vg_vec_equal (g_array_index (pattern->steps, VgStep, i).step, step))
      return TRUE;
  return FALSE;
}

static gboolean
extend_stretch (const VgWaveSide *side, const VgRay *ray, int64_t line, const VgStretch *stretch)
{
  VgSolver *solver = side->solver;
  VgVec turned = vg_frame_turn (&solver->solution->frame, ray->step);
  int64_t first = stretch->span.first;

  /* No arrow lands on a blocked node, so its cell is never read. */
  if (stretch->pattern != NULL && stretch->pattern->kind == VG_PATTERN_FILL
      && stretch->pattern->fill == VG_CELL_BLOCKED)
    return TRUE;
  if (has_step (stretch->pattern, ray->step))
    {
      const VgCell *sources[] = { vg_wave_reach (side, line, first, ray->step,
                                                 vg_player_other (side->mover)),
                                  locate (side, ray, line + turned.x, first + turned.y) };
      return vg_wave_choose (side, locate (side, ray, line, first), line, stretch->span, sources, 2,
                             FALSE, NULL);
    }

  for (int64_t place = first; place <= stretch->span.last; place++)
    {
      VgVec node = vg_frame_get_node (&solver->solution->frame, line, place);
      VgBounds best = vg_score_worst (side->mover);
      VgCell *cell = locate (side, ray, line, place);
      *cell = VG_CELL_UNSOLVED;
      if (!vg_solver_goes_on (solver)
          || (weigh_arrow (side, node, ray->step, ray, &best)
              && !vg_solution_store (solver->solution, cell, node, best, solver->context,
                                     solver->error)))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_wave_extend_rays (const VgWaveSide *side, int64_t line, const GArray *stretches)
{
  for (guint r = 0; r < side->n_rays; r++)
    for (guint i = 0; i < stretches->len; i++)
      if (!extend_stretch (side, &side->rays[r], line, &g_array_index (stretches, VgStretch, i)))
        return FALSE;
  return TRUE;
}

gboolean
vg_wave_weigh_node (const VgWaveSide *side, int64_t line, int64_t place, VgBounds *value)
{
  const VgSolution *solution = side->solver->solution;
  VgVec node = vg_frame_get_node (&solution->frame, line, place);
  VgBounds worst = vg_score_worst (side->mover), best = worst;
  VgRun run;

  if (!vg_board_get_node (solution->board, node, &run, NULL))
    return FALSE;
  const VgPattern *pattern = vg_blocks_get_pattern (side->blocks, &run, side->mover);
  if (pattern == NULL || pattern->kind != VG_PATTERN_FIXED)
    return FALSE;
  VG_FOR_EACH (const VgStep, step, pattern->steps)
    if (step->repeat ? !weigh_cell (side, vg_wave_get_ray (side, step->step, line, place), &best)
                     : !weigh_arrow (side, node, step->step, NULL, &best))
      return FALSE;
  /* Nothing better than the worst may mean that the mover is stuck. */
  *value = vg_score_outcome (solution->objective, side->mover, best);
  return best.low != worst.low || best.high != worst.high;
}
