#include "core/solve/fast/wave.h"
#include "core/game/sheaf.h"
#include "core/solve/fast/prefault.h"
#include "core/solve/fast/wave-private.h"
#include "core/solve/score.h"

/* A stretch is solved this many states at a time, between looks at whether to stop. */
#define LONGEST_SPAN 16384

typedef struct
{
  VgWaveSide sides[2];
  VgScanner *scanners[2];
  VgPlain *plain;
  VgSheaf *sheaf;
  GPtrArray *sources;
} Wave;

gboolean
vg_wave_choose (const VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span,
                const VgCell *const *sources, guint n_sources, gboolean counts_turn,
                int64_t *solved)
{
  VgSolver *solver = side->solver;
  VgSolution *solution = solver->solution;
  gsize count = (gsize) (span.last - span.first + 1);

  int64_t left = 0;

  side->kernels->choose (cells, sources, n_sources, count, side->mover, counts_turn);
  for (gsize i = 0; (i += side->kernels->find_inexact (cells + i, count - i)) < count; i++)
    {
      VgBounds best = vg_score_worst (side->mover);
      guint s = 0;
      for (; s < n_sources && vg_cell_is_solved (sources[s][i]); s++)
        best = vg_score_choose (side->mover, best, vg_solution_decode (solution, sources[s][i]));
      if (counts_turn)
        best = vg_score_outcome (solution->objective, side->mover, best);
      left += s < n_sources;
      if (s == n_sources
          && !vg_solution_store (
              solution, &cells[i],
              vg_frame_get_node (&solution->frame, line, span.first + (int64_t) i), best,
              solver->context, solver->error))
        return FALSE;
    }
  if (solved != NULL)
    *solved += (int64_t) count - left;
  return vg_solver_goes_on (solver);
}

static gboolean
solve_fixed (Wave *wave, const VgWaveSide *side, const VgPattern *pattern, VgCell *cells,
             int64_t line, VgSpan span)
{
  VgSolution *solution = side->solver->solution;
  VgEngine engine = VG_ENGINE_WAVE_FIXED;

  g_ptr_array_set_size (wave->sources, 0);
  VG_FOR_EACH (const VgStep, step, pattern->steps)
    {
      const VgCell *source = step->repeat ? vg_wave_get_ray (side, step->step, line, span.first)
                                          : vg_wave_reach (side, line, span.first, step->step,
                                                           vg_player_other (side->mover));
      if (source == NULL)
        return TRUE;
      if (step->repeat)
        engine = VG_ENGINE_WAVE_RAYS;
      g_ptr_array_add (wave->sources, (VgCell *) source);
    }
  return vg_wave_choose (
      side, cells, line, span, (const VgCell *const *) wave->sources->pdata, wave->sources->len,
      vg_score_counts_turn (solution->objective, side->mover), &solution->effort.states[engine]);
}

/* Solves the simple nodes of the sheaf whose moves all land on exact states. */
static void
gather (const VgWaveSide *side, const VgSheaf *sheaf, const VgLanes *lanes, VgCell *cells)
{
  VgSolution *solution = side->solver->solution;
  int64_t solved = 0;
  gboolean counts_turn = vg_score_counts_turn (solution->objective, side->mover);
  VgFrame frame = solution->frame;
  VgCell best[VG_LANES], all[VG_LANES];

  for (guint i = 0; i < lanes->count; i++)
    {
      best[i] = side->mover == VG_E ? VG_CELL_LOWEST : VG_CELL_HIGHEST;
      all[i] = -sheaf->simple[i];
    }
  for (guint m = 0; m < sheaf->moves->len; m++)
    for (guint i = 0; i < lanes->count; i++)
      if (vg_sheaf_get_move (sheaf, m)->lands[i])
        {
          VgState next = vg_lanes_follow (lanes, i, vg_sheaf_get_move (sheaf, m));
          VgCell cell = vg_rect_contains (frame.area, next.node)
                            ? solution->cells[vg_frame_index (&frame, next)]
                            : VG_CELL_UNSOLVED;
          best[i] = side->mover == VG_E ? MAX (best[i], cell) : MIN (best[i], cell);
          all[i] &= cell;
        }
  for (guint i = 0; i < lanes->count; i++)
    if (vg_cell_is_exact (all[i]))
      {
        cells[i] = best[i] + (counts_turn && best[i] < VG_CELL_HIGHEST);
        solved++;
      }
  solution->effort.states[VG_ENGINE_WAVE_FORMULAS] += solved;
}

static gboolean
solve_formula (Wave *wave, const VgWaveSide *side, const VgPattern *pattern, VgCell *cells,
               int64_t line, VgSpan span)
{
  VgSolution *solution = side->solver->solution;

  for (int64_t place = span.first; place <= span.last; place += VG_LANES)
    {
      VgLanes lanes =
          vg_frame_get_lanes (&solution->frame, line, (VgSpan){ place, span.last }, side->mover);
      vg_sheaf_fill (wave->sheaf, solution->board, pattern->vectogram, &lanes);
      gather (side, wave->sheaf, &lanes, cells + (place - span.first));
      if (!vg_solver_goes_on (side->solver))
        return FALSE;
    }
  return TRUE;
}

/* Solves, node by node, what is still unsolved of @span. */
static VgPlainResult
finish_span (Wave *wave, const VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span)
{
  VgSolver *solver = side->solver;
  gsize count = (gsize) (span.last - span.first + 1);
  VgPlainResult result = VG_PLAIN_SOLVED;

  for (gsize i = 0; result == VG_PLAIN_SOLVED
                    && (i += side->kernels->find_inexact (cells + i, count - i)) < count;
       i++)
    {
      int64_t place = span.first + (int64_t) i;
      VgState state =
          vg_state_make (vg_frame_get_node (&solver->solution->frame, line, place), side->mover);
      VgBounds value;
      if (cells[i] != VG_CELL_UNSOLVED)
        continue;
      if (side->n_rays == 0 || !vg_wave_weigh_node (side, line, place, &value))
        result = vg_plain_solve (wave->plain, state);
      else if (!vg_solution_store (solver->solution, &cells[i], state.node, value, solver->context,
                                   solver->error))
        result = VG_PLAIN_FAILED;
      else
        solver->solution->effort.states[VG_ENGINE_WAVE_RAYS]++;
    }
  return result;
}

static VgPlainResult
solve_span (Wave *wave, const VgWaveSide *side, const VgPattern *pattern, int64_t line, VgSpan span)
{
  VgCell *cells = vg_wave_reach (side, line, span.first, (VgVec){ 0 }, side->mover);
  VgPatternKind kind = pattern != NULL ? pattern->kind : VG_PATTERN_NONE;

  if (kind == VG_PATTERN_FILL)
    {
      for (int64_t i = 0; i <= span.last - span.first; i++)
        cells[i] = pattern->fill;
      side->solver->solution->effort.states[VG_ENGINE_FILL] += span.last - span.first + 1;
      return vg_solver_goes_on (side->solver) ? VG_PLAIN_SOLVED : VG_PLAIN_FAILED;
    }
  if ((kind == VG_PATTERN_FIXED && !solve_fixed (wave, side, pattern, cells, line, span))
      || (kind == VG_PATTERN_FORMULA && !solve_formula (wave, side, pattern, cells, line, span)))
    return VG_PLAIN_FAILED;
  return finish_span (wave, side, cells, line, span);
}

static VgPlainResult
solve_line (Wave *wave, VgPlayer mover, int64_t line)
{
  const VgWaveSide *side = &wave->sides[mover];
  const GArray *stretches = vg_scanner_scan (wave->scanners[mover], line);
  VgPlainResult result =
      vg_wave_extend_rays (side, line, stretches) ? VG_PLAIN_SOLVED : VG_PLAIN_FAILED;

  VG_FOR_EACH (const VgStretch, stretch, stretches)
    for (int64_t place = stretch->span.first;
         result == VG_PLAIN_SOLVED && place <= stretch->span.last; place += LONGEST_SPAN)
      result = solve_span (wave, side, stretch->pattern, line,
                           (VgSpan){ place, MIN (place + LONGEST_SPAN - 1, stretch->span.last) });
  return result;
}

/* Lines that are done, and may be shown once the wave has done `until` lines. */
typedef struct
{
  int64_t done, until;
} Batch;

/* The wave writes again over cells that the plain solver has reached ahead of it. Readers of a
 * finished state read its successors too, so a batch is held back until the wave is past those. */
static void
publish (Wave *wave, VgSpan lines, int64_t done, Batch *batch)
{
  VgSolver *solver = wave->sides[VG_E].solver;
  VgSpan reached = vg_plain_get_lines (wave->plain);

  if (done >= batch->until)
    {
      atomic_store (&solver->solution->lines_done, batch->done);
      *batch = (Batch){ done, 1
                                  + (solver->solution->frame.direction > 0
                                         ? reached.last - lines.first
                                         : lines.last - reached.first) };
    }
  vg_solver_report (solver, (double) done / (double) (lines.last - lines.first + 1));
}

static VgPlainResult
solve_lines (Wave *wave, int64_t lead)
{
  VgSolution *solution = wave->sides[VG_E].solver->solution;
  VgSpan lines = vg_frame_get_lines (&solution->frame, solution->frame.area);
  int64_t count = lines.last - lines.first + 1, direction = solution->frame.direction;
  int64_t start = direction > 0 ? lines.first : lines.last;
  VgPlainResult result = VG_PLAIN_SOLVED;
  Batch batch = { 0 };

  /* `turn` is the line that the player who is behind takes now. */
  for (int64_t turn = -ABS (lead); turn < count; turn++)
    {
      int64_t e = turn + MAX (-lead, 0), p = e + lead;
      if (p >= 0 && p < count)
        result = solve_line (wave, VG_P, start + p * direction);
      if (e >= 0 && e < count && result == VG_PLAIN_SOLVED)
        result = solve_line (wave, VG_E, start + e * direction);
      if (result != VG_PLAIN_SOLVED)
        break;
      if (turn < 0)
        continue;
      vg_solution_tally (solution, start + turn * direction,
                         vg_solution_get_game (solution)->lattice, &solution->summary);
      publish (wave, lines, turn + 1, &batch);
    }
  return result;
}

VgPlainResult
vg_wave_run (VgSolver *solver, const VgFlow *flow, const VgBlocks *const blocks[2],
             double allowance)
{
  const VgFrame *frame = &solver->solution->frame;
  g_autoptr (VgPrefault) prefault =
      vg_context_count_threads (solver->context) > 1 ? vg_prefault_start (solver->solution) : NULL;
  g_autoptr (VgPlain) plain = vg_plain_new (solver);
  g_autoptr (VgSheaf) sheaf = vg_sheaf_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (VgScanner) e_scanner =
      vg_scanner_new (blocks[VG_E], frame, solver->context, solver->error);
  g_autoptr (VgScanner) p_scanner =
      e_scanner != NULL ? vg_scanner_new (blocks[VG_P], frame, solver->context, solver->error)
                        : NULL;
  Wave wave = {
    .scanners = { e_scanner, p_scanner }, .plain = plain, .sheaf = sheaf, .sources = sources
  };
  VgPlainResult result = VG_PLAIN_FAILED;

  solver->solution->effort.turned = frame->transposed || frame->skew != 0;
  solver->solution->effort.helped = prefault != NULL;
  vg_plain_set_allowance (plain, allowance);
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    wave.sides[mover] =
        (VgWaveSide){ solver, vg_kernels_get (solver->options->method), mover, blocks[mover] };
  if (p_scanner != NULL && vg_wave_add_rays (&wave.sides[VG_E])
      && vg_wave_add_rays (&wave.sides[VG_P]))
    result = solve_lines (&wave, flow->lead);
  vg_wave_clear_rays (&wave.sides[VG_E]);
  vg_wave_clear_rays (&wave.sides[VG_P]);
  return result;
}
