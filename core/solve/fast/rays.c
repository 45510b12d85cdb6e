/* Repeating moves in a wave. */
#include "core/base/meter.h"
#include "core/game/reach.h"
#include "core/solve/fast/wave-private.h"

/* FALSE unless it costs the same everywhere. */
static gboolean
price_ray (const VgWaveSide *side, const VgOffer *offer, int64_t *cost)
{
  const VgBoard *board = side->solver->solution->board;
  return vg_board_has_fixed_cost (board, offer)
         && vg_board_price (board, offer, (VgState){ .mover = side->mover }, cost, NULL);
}

static const VgRay *
find_ray (const VgWaveSide *side, const VgOffer *offer)
{
  int64_t cost = 0;

  if (side->solver->solution->objective->has_costs && !price_ray (side, offer, &cost))
    return NULL;
  for (const VgRay *ray = side->rays; ray < side->rays + side->n_rays; ray++)
    if (vg_step_equal (ray->step, offer->step) && ray->cost == cost)
      return ray;
  return NULL;
}

static VgCell *
locate (const VgWaveSide *side, const VgRay *ray, VgCell *sheet, int64_t line, int64_t place)
{
  return sheet + (vg_wrap (line, ray->lines) * side->solver->solution->frame.places + place);
}

const VgCell *
vg_wave_get_ray (const VgWaveSide *side, const VgOffer *offer, int64_t line, int64_t place)
{
  const VgRay *ray = find_ray (side, offer);
  return ray != NULL ? locate (side, ray, ray->here, line, place) : NULL;
}

const VgCell *
vg_ray_get_tip (const VgWaveSide *side, const VgRay *ray, VgVec node)
{
  VgVec at = vg_frame_locate (&side->solver->solution->frame, node);
  return locate (side, ray, ray->there, at.x, at.y);
}

/* Passes over an offer that no ray can serve. */
static gboolean
add_ray (VgWaveSide *side, const VgOffer *offer)
{
  VgSolver *solver = side->solver;
  const VgFrame *frame = &solver->solution->frame;
  gboolean is_flat = vg_step_keeps_sheet (offer->step);
  int64_t back = -(is_flat ? vg_flow_measure (frame, offer->step)
                           : vg_order_measure (&solver->order, offer->step.more));
  int64_t cost = 0;

  if (!offer->repeat || back < 1 || back >= (is_flat ? frame->rows : solver->order.count)
      || side->n_rays == VG_MOST_RAYS || !price_ray (side, offer, &cost)
      || !vg_board_chains (solver->solution->board, offer->step) || find_ray (side, offer) != NULL)
    return TRUE;

  VgRay ray = { offer->step, (int32_t) cost, is_flat ? back + 1 : frame->rows,
                is_flat ? 1 : back + 1 };
  ray.cells =
      vg_memory_alloc (solver->context, (double) (ray.sheets * ray.lines) * (double) frame->places,
                       sizeof (VgCell), solver->error);
  if (ray.cells != NULL)
    side->rays[side->n_rays++] = ray;
  return ray.cells != NULL;
}

/* Each sheet's ray reads that of an earlier one, so they are kept from the first sheet on, whether
 * or not their zones are on it. */
gboolean
vg_wave_add_deep_rays (VgWaveSide *side)
{
  const VgSolver *solver = side->solver;
  const VgBoard *board = solver->solution->board;
  const VgGame *game = vg_board_get_game (board);
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgAllowance allowance;
  VgContext limited = vg_context_limit (solver->context, &allowance, VG_FRAME_WORK);

  for (int v = 0; solver->order.count > 1 && v < (int) game->vectograms->len; v++)
    if (vg_owner_includes (vg_game_get_vectogram (game, (guint) v)->owner, side->mover)
        && vg_board_has_repeats (board, v) && vg_board_has_constant_steps (board, v)
        && vg_board_list_offers (board, v, vg_wave_get_state (side, 0, 0), offers, &limited, NULL))
      VG_FOR_EACH (const VgOffer, offer, offers)
        if (!vg_step_keeps_sheet (offer->step) && !add_ray (side, offer))
          return FALSE;
  return TRUE;
}

gboolean
vg_wave_add_flat_rays (VgWaveSide *side)
{
  for (; side->n_rays > 0 && side->rays[side->n_rays - 1].sheets == 1; side->n_rays--)
    vg_memory_free (side->rays[side->n_rays - 1].cells);
  for (guint p = 0; p < side->blocks->patterns->len; p++)
    {
      const VgPattern *pattern = g_ptr_array_index (side->blocks->patterns, p);
      if (pattern != NULL && pattern->offers != NULL)
        VG_FOR_EACH (const VgOffer, offer, pattern->offers)
          if (vg_step_keeps_sheet (offer->step) && !add_ray (side, offer))
            return FALSE;
    }
  return TRUE;
}

void
vg_wave_turn_rays (VgWaveSide *side)
{
  int64_t position = side->solver->position;

  for (VgRay *ray = side->rays; ray < side->rays + side->n_rays; ray++)
    {
      int64_t size = ray->lines * side->solver->solution->frame.places;
      ray->here = ray->cells + position % ray->sheets * size;
      ray->there = ray->cells + (position + 1) % ray->sheets * size;
    }
}

void
vg_wave_clear_rays (VgWaveSide *side)
{
  for (; side->n_rays > 0; side->n_rays--)
    vg_memory_free (side->rays[side->n_rays - 1].cells);
}

static gboolean
has_step (const VgPattern *pattern, VgStep step)
{
  if (pattern != NULL && pattern->kind == VG_PATTERN_FIXED)
    VG_FOR_EACH (const VgOffer, offer, pattern->offers)
      if (vg_step_equal (offer->step, step))
        return TRUE;
  return FALSE;
}

/* Works out, node by node, the @cells of @span; or if @only_unsolved, those that are. */
static gboolean
extend_nodes (const VgWaveSide *side, const VgRay *ray, VgCell *cells, int64_t line, VgSpan span,
              gboolean only_unsolved)
{
  VgSolver *solver = side->solver;

  for (int64_t i = 0; i <= span.last - span.first; i++)
    {
      if (only_unsolved && cells[i] != VG_CELL_UNSOLVED)
        continue;
      VgState state = vg_wave_get_state (side, line, span.first + i);
      VgBounds best = vg_score_worst (side->mover);
      cells[i] = VG_CELL_UNSOLVED;
      if (!vg_solver_goes_on (solver)
          || (vg_wave_weigh_ray (side, &state, ray, &best) && vg_score_fits (best)
              && !vg_solution_store (solver->solution, &cells[i], state.node, best, solver->context,
                                     solver->error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
extend_stretch (const VgWaveSide *side, const VgRay *ray, int64_t line, const VgStretch *stretch)
{
  VgSpan span = stretch->span;
  VgCell *cells = locate (side, ray, ray->here, line, span.first);
  int64_t solved = 0;

  /* No arrow lands on a blocked node, so its cell is never read. */
  if (stretch->pattern != NULL && stretch->pattern->kind == VG_PATTERN_FILL
      && stretch->pattern->fill == VG_CELL_BLOCKED)
    return TRUE;
  if (!has_step (stretch->pattern, ray->step))
    return extend_nodes (side, ray, cells, line, span, FALSE);

  VgCell *target = vg_wave_get_target (side, &ray->step);
  if (target == NULL)
    {
      for (int64_t i = 0; i <= span.last - span.first; i++)
        cells[i] = vg_cell_from_value (vg_score_worst (side->mover).low);
      return TRUE;
    }

  VgVec turned = vg_frame_turn (&side->solver->solution->frame, vg_step_get_vec (ray->step));
  const VgCell *sources[] = {
    vg_wave_reach (side, target, line, span.first, &ray->step),
    locate (side, ray, ray->there, line + turned.x, span.first + turned.y),
  };
  /* On another sheet the tips need not be playable. */
  return vg_wave_choose (side, cells, line, span, sources, 2, ray->cost, &solved)
         && (solved > span.last - span.first || ray->sheets == 1
             || extend_nodes (side, ray, cells, line, span, TRUE));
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
