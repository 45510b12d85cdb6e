#include "core/solve/fast/wave.h"
#include "core/solve/fast/prefault.h"
#include "core/solve/fast/wave-private.h"

/* A stretch is solved this many states at a time, between looks at whether to stop. */
#define LONGEST_SPAN 16384

typedef struct
{
  VgSolver *solver;
  VgWaveSide sides[2];
  const VgPlan *plan; /* of the sheet at hand */
  VgPlan *own;        /* that, unless it is the one that the wave was given */
  VgPlain *plain;
} Wave;

/* Solves, node by node, what is still unsolved of @span. */
static VgPlainResult
finish_span (Wave *wave, VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span)
{
  VgSolver *solver = wave->solver;
  gsize count = (gsize) (span.last - span.first + 1);
  gboolean weighs = side->n_rays > 0 || side->borders.places != NULL;
  VgPlainResult result = VG_PLAIN_SOLVED;

  for (gsize i = 0; result == VG_PLAIN_SOLVED
                    && (i += side->kernels->find_inexact (cells + i, count - i)) < count;
       i++)
    {
      int64_t place = span.first + (int64_t) i;
      VgBounds value;
      if (cells[i] != VG_CELL_UNSOLVED)
        continue;
      if (!weighs || !vg_wave_weigh_node (side, line, place, &value))
        result = vg_plain_solve (wave->plain, vg_wave_get_state (side, line, place));
      else if (!vg_solution_store (solver->solution, &cells[i],
                                   vg_frame_get_node (&solver->solution->frame, line, place), value,
                                   solver->context, solver->error))
        result = VG_PLAIN_FAILED;
      else
        solver->solution->effort.states[VG_ENGINE_WAVE_BORDERS]++;
    }
  return result;
}

static VgPlainResult
solve_span (Wave *wave, VgWaveSide *side, const VgPattern *pattern, int64_t line, VgSpan span)
{
  VgCell *cells = wave->solver->cells
                  + vg_frame_index_line (&wave->solver->solution->frame, line, side->mover)
                  + span.first;

  if (pattern != NULL && !vg_wave_solve_stretch (side, pattern, cells, line, span))
    return VG_PLAIN_FAILED;
  return pattern != NULL && pattern->kind == VG_PATTERN_FILL
             ? VG_PLAIN_SOLVED
             : finish_span (wave, side, cells, line, span);
}

static VgPlainResult
solve_line (Wave *wave, VgPlayer mover, int64_t line)
{
  VgWaveSide *side = &wave->sides[mover];
  const GArray *stretches = vg_scanner_scan (wave->plan->scanners[mover], line);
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
  VgSolver *solver = wave->solver;
  VgSpan reached = vg_plain_get_lines (wave->plain);

  if (done >= batch->until)
    {
      vg_solver_publish (solver, batch->done);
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
  VgSolution *solution = wave->solver->solution;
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
      vg_solver_tally (wave->solver, start + turn * direction);
      publish (wave, lines, turn + 1, &batch);
    }
  if (result == VG_PLAIN_SOLVED)
    vg_solver_publish (wave->solver, count);
  return result;
}

/* Makes the wave ready for the sheet at hand, with the last sheet's plan, the @given or a new one.
 */
static gboolean
prepare_sheet (Wave *wave, const VgPlan *given)
{
  VgSolver *solver = wave->solver;
  const VgSolution *solution = solver->solution;
  gboolean is_alike =
      wave->plan != NULL
      && vg_board_sheets_are_alike (solution->board, wave->plan->sheet, solver->sheet);

  if (!is_alike)
    {
      g_clear_pointer (&wave->own, vg_plan_free);
      wave->plan = given;
      if (!vg_board_sheets_are_alike (solution->board, given->sheet, solver->sheet))
        wave->plan = wave->own = vg_plan_new (solution->board, solution->frame.area, solver->sheet,
                                              &solution->frame, solver->context, solver->error);
      if (wave->plan == NULL)
        return FALSE;
    }
  for (VgWaveSide *side = wave->sides; side < wave->sides + 2; side++)
    {
      side->blocks = wave->plan->blocks[side->mover];
      (is_alike ? vg_wave_keep_borders : vg_wave_forget_borders) (side);
      if ((solver->position == 0 && !vg_wave_add_deep_rays (side))
          || (!is_alike && !vg_wave_add_flat_rays (side)))
        return FALSE;
      vg_wave_turn_rays (side);
      vg_scanner_rewind (wave->plan->scanners[side->mover]);
    }
  return TRUE;
}

VgPlainResult
vg_wave_run (VgSolver *solver, const VgPlan *plan, double allowance)
{
  const VgFrame *frame = &solver->solution->frame;
  g_autoptr (VgPrefault) prefault = vg_prefault_start (solver);
  g_autoptr (VgPlain) plain = vg_plain_new (solver);
  g_autoptr (VgSheaf) sheaf = vg_sheaf_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  VgTariffs tariffs[2] = { 0 };
  Wave wave = { solver, .plain = plain };
  VgPlainResult result = VG_PLAIN_SOLVED;

  solver->solution->effort.turned = frame->transposed || frame->skew != 0;
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    wave.sides[mover] = (VgWaveSide){ solver,         vg_kernels_get (solver->options->method),
                                      mover,          .tariffs = &tariffs[mover],
                                      .sheaf = sheaf, .sources = sources };
  for (int64_t position = 0; result == VG_PLAIN_SOLVED && vg_solver_turn (solver, position);
       position++)
    {
      vg_plain_begin_sheet (plain, allowance);
      result =
          prepare_sheet (&wave, plan) ? solve_lines (&wave, wave.plan->flow.lead) : VG_PLAIN_FAILED;
      vg_wave_clear_tariffs (&wave.sides[VG_E]);
      vg_wave_clear_tariffs (&wave.sides[VG_P]);
    }
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      vg_wave_clear_rays (&wave.sides[mover]);
      vg_wave_forget_borders (&wave.sides[mover]);
    }
  g_clear_pointer (&wave.own, vg_plan_free);
  return result;
}
