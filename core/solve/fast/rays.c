/* Repeating moves in a sweep. A formula that fails here only leaves a cell unsolved: it may not
 * apply at that node, and the plain solver reports it if it does. */
#include "core/solve/fast/sweep-private.h"
#include "core/solve/score.h"

static const VgRay *
find_ray (const VgSweeper *sweeper, VgVec step)
{
  for (guint i = 0; i < sweeper->n_rays; i++)
    if (vg_vec_equal (sweeper->rays[i].step, step))
      return &sweeper->rays[i];
  return NULL;
}

static VgCell *
locate (const VgSweeper *sweeper, const VgRay *ray, int64_t line, int64_t place)
{
  return ray->cells + (vg_wrap (line, ray->depth) * sweeper->job->solution->frame.places + place);
}

const VgCell *
vg_sweeper_get_ray (const VgSweeper *sweeper, VgVec step, int64_t line, int64_t place)
{
  const VgRay *ray = find_ray (sweeper, step);
  return ray != NULL ? locate (sweeper, ray, line, place) : NULL;
}

gboolean
vg_sweeper_add_rays (VgSweeper *sweeper)
{
  VgSolveJob *job = sweeper->job;
  const VgFrame *frame = &job->solution->frame;

  for (guint p = 0; p < sweeper->blocks->patterns->len; p++)
    {
      const VgPattern *pattern = g_ptr_array_index (sweeper->blocks->patterns, p);
      for (guint i = 0; pattern != NULL && pattern->steps != NULL && i < pattern->steps->len; i++)
        {
          const VgStep *step = &g_array_index (pattern->steps, VgStep, i);
          VgRay ray = { step->step, 1 - vg_flow_measure (frame, step->step) };
          if (!step->repeat || ray.depth < 2 || ray.depth > frame->rows
              || sweeper->n_rays == VG_MOST_RAYS || find_ray (sweeper, ray.step) != NULL)
            continue;
          ray.cells = vg_budget_alloc (&job->budget, (double) ray.depth * (double) frame->places,
                                       sizeof (VgCell), job->error);
          if (ray.cells == NULL)
            return FALSE;
          sweeper->rays[sweeper->n_rays++] = ray;
          job->solution->engines |= VG_ENGINE_RAYS;
        }
    }
  return TRUE;
}

void
vg_sweeper_clear_rays (VgSweeper *sweeper)
{
  for (; sweeper->n_rays > 0; sweeper->n_rays--)
    g_free (sweeper->rays[sweeper->n_rays - 1].cells);
}

/* Lets the mover choose between *@best and @cell, if that is solved. */
static gboolean
weigh_cell (const VgSweeper *sweeper, const VgCell *cell, VgBounds *best)
{
  if (cell == NULL || !vg_cell_is_solved (*cell))
    return FALSE;
  *best =
      vg_score_choose (sweeper->mover, *best, vg_solution_decode (sweeper->job->solution, *cell));
  return TRUE;
}

/* The same for the arrow @step from @node, and with @ray for the multiples after it. */
static gboolean
weigh_arrow (const VgSweeper *sweeper, VgVec node, VgVec step, const VgRay *ray, VgBounds *best)
{
  const VgSolution *solution = sweeper->job->solution;
  VgMove move;

  if (!vg_board_judge (solution->board, (VgState){ node, sweeper->mover }, step, &move, NULL))
    return FALSE;
  if (vg_move_is_forbidden (&move))
    return TRUE;
  if (move.kind == VG_MOVE_ENDS || !vg_rect_contains (solution->frame.area, move.node))
    {
      *best = vg_score_choose (sweeper->mover, *best, vg_score_exit (solution->objective, &move));
      return TRUE;
    }
  VgVec tip = vg_frame_locate (&solution->frame, move.node);
  return weigh_cell (sweeper,
                     &solution->cells[vg_frame_index (&solution->frame,
                                                      vg_move_get_next (&move, sweeper->mover))],
                     best)
         && (ray == NULL || weigh_cell (sweeper, locate (sweeper, ray, tip.x, tip.y), best));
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
extend_stretch (const VgSweeper *sweeper, const VgRay *ray, int64_t line, const VgStretch *stretch)
{
  VgSolveJob *job = sweeper->job;
  VgVec turned = vg_frame_turn (&job->solution->frame, ray->step);
  int64_t first = stretch->span.first;

  /* No arrow lands on a blocked node, so its cell is never read. */
  if (stretch->pattern != NULL && stretch->pattern->kind == VG_PATTERN_FILL
      && stretch->pattern->fill == VG_CELL_BLOCKED)
    return TRUE;
  if (has_step (stretch->pattern, ray->step))
    {
      const VgCell *sources[] = { vg_sweeper_reach (sweeper, line, first, ray->step,
                                                    vg_player_other (sweeper->mover)),
                                  locate (sweeper, ray, line + turned.x, first + turned.y) };
      return vg_sweeper_choose (sweeper, locate (sweeper, ray, line, first), line, stretch->span,
                                sources, 2, FALSE);
    }

  for (int64_t place = first; place <= stretch->span.last; place++)
    {
      VgVec node = vg_frame_get_node (&job->solution->frame, line, place);
      VgBounds best = vg_score_worst (sweeper->mover);
      VgCell *cell = locate (sweeper, ray, line, place);
      *cell = VG_CELL_UNSOLVED;
      if (!vg_solve_job_goes_on (job)
          || (weigh_arrow (sweeper, node, ray->step, ray, &best)
              && !vg_solution_store (job->solution, cell, node, best, &job->budget, job->error)))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_sweeper_extend_rays (const VgSweeper *sweeper, int64_t line, const GArray *stretches)
{
  for (guint r = 0; r < sweeper->n_rays; r++)
    for (guint i = 0; i < stretches->len; i++)
      if (!extend_stretch (sweeper, &sweeper->rays[r], line,
                           &g_array_index (stretches, VgStretch, i)))
        return FALSE;
  return TRUE;
}

gboolean
vg_sweeper_weigh_node (const VgSweeper *sweeper, int64_t line, int64_t place, VgBounds *value)
{
  const VgSolution *solution = sweeper->job->solution;
  VgVec node = vg_frame_get_node (&solution->frame, line, place);
  VgBounds worst = vg_score_worst (sweeper->mover), best = worst;
  VgRun run;

  if (!vg_board_get_node (solution->board, node, &run, NULL))
    return FALSE;
  const VgPattern *pattern = vg_blocks_get_pattern (sweeper->blocks, &run, sweeper->mover);
  if (pattern == NULL || pattern->kind != VG_PATTERN_FIXED)
    return FALSE;
  for (guint i = 0; i < pattern->steps->len; i++)
    {
      const VgStep *step = &g_array_index (pattern->steps, VgStep, i);
      if (step->repeat
              ? !weigh_cell (sweeper, vg_sweeper_get_ray (sweeper, step->step, line, place), &best)
              : !weigh_arrow (sweeper, node, step->step, NULL, &best))
        return FALSE;
    }
  /* Nothing better than the worst may mean that the mover is stuck. */
  *value = vg_score_outcome (solution->objective, sweeper->mover, best);
  return best.low != worst.low || best.high != worst.high;
}
