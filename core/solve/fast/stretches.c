/* The nodes in blocks, solved a stretch of a line at a time. */
#include "core/solve/fast/wave-private.h"

static gsize
count_places (VgSpan span)
{
  return (gsize) (span.last - span.first + 1);
}

gboolean
vg_wave_choose (const VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span,
                const VgCell *const *sources, guint n_sources, int32_t cost, int64_t *solved)
{
  VgSolver *solver = side->solver;
  VgSolution *solution = solver->solution;
  gsize count = count_places (span);
  int64_t left = 0;

  if (cost == 0 || solution->objective->counts_turns)
    side->kernels->choose (cells, sources, n_sources, count, side->mover, cost != 0);
  else
    for (guint s = 0; s < n_sources; s++)
      side->kernels->choose_priced (cells, sources[s], cost, NULL, count, side->mover, s == 0);

  for (gsize i = 0; (i += side->kernels->find_inexact (cells + i, count - i)) < count; i++)
    {
      VgBounds best = vg_score_worst (side->mover);
      guint s = 0;
      for (; s < n_sources && vg_cell_has_value (sources[s][i]); s++)
        best = vg_score_choose (side->mover, best, vg_solution_decode (solution, sources[s][i]));
      best = vg_score_charge (best, cost);
      if (s < n_sources || !vg_score_fits (best))
        left++;
      else if (!vg_solution_store (
                   solution, &cells[i],
                   vg_frame_get_node (&solution->frame, line, span.first + (int64_t) i), best,
                   solver->context, solver->error))
        return FALSE;
    }
  if (solved != NULL)
    *solved += (int64_t) count - left;
  return vg_solver_goes_on (solver);
}

/* ---- Fixed steps ---- */

static gboolean
has_blocked (const VgWaveSide *side, const VgCell *cells, gsize count)
{
  for (gsize i = 0; (i += side->kernels->find_inexact (cells + i, count - i)) < count; i++)
    if (cells[i] == VG_CELL_BLOCKED)
      return TRUE;
  return FALSE;
}

/* Copies @tips, the cells that @step leads to from @lanes, with what each terminal among them pays.
 */
static void
pay_tips (const VgWaveSide *side, const VgLanes *lanes, const VgStep *step, const VgCell *tips,
          VgCell *copy)
{
  const VgSolution *solution = side->solver->solution;
  VgLanes there = *lanes;
  guint8 paid[VG_LANES];
  int64_t payoffs[VG_LANES];

  there.first.node = vg_vec_add (there.first.node, vg_step_get_vec (*step));
  vg_sheets_move (&solution->sheets, &there.first.sheet, step->more);
  vg_board_pay_lanes (solution->board, &there, paid, payoffs);
  for (guint i = 0; i < lanes->count; i++)
    copy[i] =
        paid[i]
            ? vg_cell_from_value (vg_score_ending (solution->objective, (VgValue) payoffs[i]).low)
            : tips[i];
}

/* Lets the mover choose between @cells, unless this is the @first offer, and @offer, whose tips are
 * @source. */
static void
choose_offer (const VgWaveSide *side, const VgOffer *offer, const VgCell *source, VgCell *cells,
              int64_t line, VgSpan span, gboolean first)
{
  const VgSolution *solution = side->solver->solution;
  const VgFrame *frame = &solution->frame;
  VgLanes lanes = vg_frame_get_lanes (frame, line, span, side->solver->sheet, side->mover);
  gboolean is_level =
      offer->repeat || vg_board_price_is_level (solution->board, offer, lanes.stride);
  gboolean meets_fence = !offer->repeat && !vg_step_keeps_sheet (offer->step)
                         && has_blocked (side, source, count_places (span));
  const int32_t *tariff = is_level ? NULL : vg_wave_find_tariff (side, offer, &lanes);
  int64_t cost = 0;
  gboolean is_priced = offer->repeat || !is_level
                       || vg_board_price (solution->board, offer, lanes.first, &cost, NULL);

  cost += vg_score_counts_turn (solution->objective, side->mover);
  for (gsize done = 0, count; done < count_places (span); done += count)
    {
      VgCell copy[VG_LANES];
      int32_t own[VG_LANES];
      const int32_t *costs = is_level ? NULL : tariff != NULL ? tariff + done : own;

      lanes = vg_frame_get_lanes (frame, line, (VgSpan){ span.first + (int64_t) done, span.last },
                                  side->solver->sheet, side->mover);
      count = costs != own && !meets_fence ? count_places (span) : lanes.count;
      if (meets_fence)
        pay_tips (side, &lanes, &offer->step, source + done, copy);
      if (is_priced && (costs != own || vg_board_price_lanes (solution->board, offer, &lanes, own)))
        side->kernels->choose_priced (cells + done, meets_fence ? copy : source + done,
                                      (int32_t) cost, costs, count, side->mover, first);
      else
        memset (cells + done, 0, count * sizeof *cells);
    }
}

typedef enum
{
  SOURCES_LACKING, /* the stretch has to be solved node by node */
  SOURCES_PLAIN,
  SOURCES_UNEVEN, /* they have costs, or a fence among them */
} Sources;

/* Fills the side's sources with the cells that each offer leads to, or NULL if it has no sheet. */
static Sources
find_sources (const VgWaveSide *side, const GArray *offers, int64_t line, VgSpan span)
{
  const VgSolver *solver = side->solver;
  Sources found = solver->solution->objective->has_costs ? SOURCES_UNEVEN : SOURCES_PLAIN;

  g_ptr_array_set_size (side->sources, (int) offers->len);
  for (guint i = 0; i < offers->len; i++)
    {
      const VgOffer *offer = &g_array_index (offers, VgOffer, i);
      VgCell *target = vg_wave_get_target (side, &offer->step);
      const VgCell *source = side->sources->pdata[i] =
          target != NULL ? vg_wave_reach (side, target, line, span.first, &offer->step) : NULL;
      if (source == NULL)
        continue;

      gboolean meets_fence =
          target != solver->cells && has_blocked (side, source, count_places (span));
      if (offer->repeat)
        source = side->sources->pdata[i] =
            (VgCell *) vg_wave_get_ray (side, offer, line, span.first);
      /* A ray that a wall stops may leave the mover stuck, and a line cannot be read as it is
       * written. */
      if (source == NULL || (offer->repeat && meets_fence)
          || (offer->step.again && target == solver->cells
              && vg_flow_measure (&solver->solution->frame, offer->step) == 0))
        return SOURCES_LACKING;
      found = meets_fence ? SOURCES_UNEVEN : found;
    }
  return found;
}

static void
fill (const VgWaveSide *side, VgCell *cells, gsize count, VgCell cell)
{
  for (gsize i = 0; i < count; i++)
    cells[i] = cell;
  side->solver->solution->effort.states[VG_ENGINE_FILL] += (int64_t) count;
}

static int64_t
count_exact (const VgWaveSide *side, const VgCell *cells, gsize count)
{
  int64_t exact = (int64_t) count;
  for (gsize i = 0; (i += side->kernels->find_inexact (cells + i, count - i)) < count; i++)
    exact--;
  return exact;
}

static gboolean
solve_fixed (const VgWaveSide *side, const GArray *offers, VgCell *cells, int64_t line, VgSpan span)
{
  VgSolution *solution = side->solver->solution;
  Sources found = find_sources (side, offers, line, span);
  const VgCell **sources = (const VgCell **) side->sources->pdata;
  VgEngine engine = VG_ENGINE_WAVE_FIXED;
  guint n_sources = 0;

  if (found == SOURCES_LACKING)
    return TRUE;
  for (guint i = 0; i < offers->len; i++)
    {
      const VgOffer *offer = &g_array_index (offers, VgOffer, i);
      if (sources[i] == NULL)
        continue;
      if (found == SOURCES_UNEVEN)
        choose_offer (side, offer, sources[i], cells, line, span, n_sources == 0);
      engine = offer->repeat ? VG_ENGINE_WAVE_RAYS : engine;
      sources[n_sources++] = sources[i];
    }

  if (n_sources == 0)
    {
      VgMove stuck = vg_move_make_stuck (vg_solution_get_game (solution)->stuck,
                                         vg_wave_get_state (side, line, span.first));
      if (!vg_move_goes_on (&stuck))
        fill (side, cells, count_places (span), vg_cell_from_value (stuck.payoff));
    }
  else if (found == SOURCES_UNEVEN)
    solution->effort.states[engine] += count_exact (side, cells, count_places (span));
  else
    return vg_wave_choose (side, cells, line, span, sources, n_sources,
                           vg_score_counts_turn (solution->objective, side->mover),
                           &solution->effort.states[engine]);
  return vg_solver_goes_on (side->solver);
}

/* ---- Formulas ---- */

/* The cells that @move leads to, or the mover's @worst where it does not land. */
static void
gather_tips (const VgSolution *solution, const VgLanes *lanes, const VgSheafMove *move,
             VgCell worst, VgCell *tips)
{
  const VgCell *target = vg_solution_get_cells (solution, move->target);
  VgFrame frame = solution->frame;
  VgState next = { .mover = vg_step_get_next (move->rest, lanes->first.mover) };

  for (guint i = 0; i < lanes->count; i++)
    {
      next.node = (VgVec){ lanes->first.node.x + i * lanes->stride.x + move->dx[i],
                           lanes->first.node.y + i * lanes->stride.y + move->dy[i] };
      if (!move->lands[i])
        tips[i] = worst;
      else
        tips[i] = vg_rect_contains (frame.area, next.node) ? target[vg_frame_index (&frame, next)]
                                                           : VG_CELL_UNSOLVED;
    }
}

/* Solves the simple nodes of the sheaf whose moves all land on exact states. */
static void
gather (const VgWaveSide *side, const VgLanes *lanes, VgCell *cells)
{
  VgSolution *solution = side->solver->solution;
  const VgSheaf *sheaf = side->sheaf;
  VgCell best[VG_LANES], tips[VG_LANES];
  VgCell worst = vg_cell_from_value (vg_score_worst (side->mover).low);

  for (guint m = 0; m < sheaf->moves->len; m++)
    {
      const VgSheafMove *move = vg_sheaf_get_move (sheaf, m);
      gather_tips (solution, lanes, move, worst, tips);
      side->kernels->choose_priced (
          best, tips, vg_score_counts_turn (solution->objective, side->mover),
          move->has_cost ? move->costs : NULL, lanes->count, side->mover, m == 0);
    }
  for (guint i = 0; sheaf->moves->len > 0 && i < lanes->count; i++)
    if (sheaf->simple[i] && vg_cell_is_exact (best[i]))
      {
        cells[i] = best[i];
        solution->effort.states[VG_ENGINE_WAVE_FORMULAS]++;
      }
}

static gboolean
solve_formula (const VgWaveSide *side, int vectogram, VgCell *cells, int64_t line, VgSpan span)
{
  const VgSolver *solver = side->solver;

  for (int64_t place = span.first; place <= span.last; place += VG_LANES)
    {
      VgLanes lanes = vg_frame_get_lanes (&solver->solution->frame, line,
                                          (VgSpan){ place, span.last }, solver->sheet, side->mover);
      vg_sheaf_fill (side->sheaf, solver->solution->board, vectogram, &lanes);
      gather (side, &lanes, cells + (place - span.first));
      if (!vg_solver_goes_on (solver))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_wave_solve_stretch (const VgWaveSide *side, const VgPattern *pattern, VgCell *cells,
                       int64_t line, VgSpan span)
{
  if (pattern->kind == VG_PATTERN_FIXED)
    return solve_fixed (side, pattern->offers, cells, line, span);
  if (pattern->kind == VG_PATTERN_FORMULA)
    return solve_formula (side, pattern->vectogram, cells, line, span);
  fill (side, cells, count_places (span), pattern->fill);
  return vg_solver_goes_on (side->solver);
}
