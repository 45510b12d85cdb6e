/* A wave from the inside, for the files that solve one line. */
#pragma once

#include "core/solve/fast/flow.h"
#include "core/solve/fast/scanner.h"
#include "core/solve/kernels.h"

/* More directions than this, for one player, are left to the plain solver. */
#define VG_MOST_RAYS 16

/* For one player and one repeating move: at each node, the best that any multiple leads to. That is
 * the better of what the first leads to and of the same at its tip, so it takes constant time. Only
 * the last few lines are kept. */
typedef struct
{
  VgVec step;
  int64_t depth; /* in lines */
  VgCell *cells; /* the mover's worst where no multiple is allowed */
} VgRay;

/* One player's side of a wave. */
typedef struct
{
  VgSolver *solver;
  const VgKernels *kernels;
  VgPlayer mover;
  const VgBlocks *blocks;
  VgRay rays[VG_MOST_RAYS];
  guint n_rays;
} VgWaveSide;

/* The cell of @mover at the tip of @step from @place on @line. */
static inline VgCell *
vg_wave_reach (const VgWaveSide *side, int64_t line, int64_t place, VgVec step, VgPlayer mover)
{
  const VgSolution *solution = side->solver->solution;
  VgVec turned = vg_frame_turn (&solution->frame, step);
  return solution->cells + vg_frame_index_line (&solution->frame, line + turned.x, mover)
         + (place + turned.y);
}

/* Fills @cells, those of @span on @line, with the mover's choice among @sources. They are left
 * unsolved where a source is, and the others are added to *@solved unless that is NULL. FALSE with
 * the solver's error set if memory runs out. */
gboolean vg_wave_choose (const VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span,
                         const VgCell *const *sources, guint n_sources, gboolean counts_turn,
                         int64_t *solved);

/* Takes up the repeating moves that go with the flow. */
gboolean vg_wave_add_rays (VgWaveSide *side);
void vg_wave_clear_rays (VgWaveSide *side);

/* Brings every ray up to @line, which is made of @stretches. */
gboolean vg_wave_extend_rays (const VgWaveSide *side, int64_t line, const GArray *stretches);

/* The cell of the ray along @step at @place on @line; NULL if there is no such ray. */
const VgCell *vg_wave_get_ray (const VgWaveSide *side, VgVec step, int64_t line, int64_t place);

/* The value at a place outside the blocks, if the rays and the solved cells give it. */
gboolean vg_wave_weigh_node (const VgWaveSide *side, int64_t line, int64_t place, VgBounds *value);
