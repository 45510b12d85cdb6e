/* A wave from the inside, for the files that solve one line. */
#pragma once

#include "core/game/sheaf.h"
#include "core/solve/fast/plan.h"
#include "core/solve/kernels.h"

/* More directions than this, for one player, are left to the plain solver. */
#define VG_MOST_RAYS 16

/* For one player and one repeating move: at each node, the best that any multiple comes to. That is
 * the cost of the first, and the better of what it leads to and of the same at its tip, so it takes
 * constant time. Only the last few lines are kept, or of a move between sheets the last few sheets.
 */
typedef struct
{
  VgStep step;
  int32_t cost;
  int64_t lines, sheets; /* that are kept */
  VgCell *cells;         /* the mover's worst where no multiple is allowed */
  VgCell *here, *there;  /* among them: the sheet at hand, and that of the tips */
} VgRay;

/* What the fence does to the arrows of the nodes between the blocks, kept for sheets that are
 * alike. */
typedef struct
{
  guint32 *places; /* by the node's place in the frame: where its entries begin, or 0 */
  VgCell *entries;
  gsize n_entries;
} VgBorders;

#define VG_MOST_TARIFFS 32

/* What one move costs along the lines of the sheet at hand. */
typedef struct
{
  int vectogram, rule;
  int64_t k;
  int32_t *costs; /* NULL if they have to be worked out line by line */
} VgTariff;

typedef struct
{
  VgTariff all[VG_MOST_TARIFFS];
  guint count;
} VgTariffs;

/* One player's side of a wave. */
typedef struct
{
  VgSolver *solver;
  const VgKernels *kernels;
  VgPlayer mover;
  const VgBlocks *blocks;
  VgRay rays[VG_MOST_RAYS]; /* those between sheets first */
  guint n_rays;
  VgBorders borders;
  VgTariffs *tariffs;
  VgSheaf *sheaf;
  GPtrArray *sources;
} VgWaveSide;

/* The cells of the sheet that @step leads to, or NULL if there is none. */
static inline VgCell *
vg_wave_get_target (const VgWaveSide *side, const VgStep *step)
{
  VgSheet sheet = side->solver->sheet;

  if (sheet.count == 0)
    return side->solver->cells;
  return vg_sheets_move (&side->solver->solution->sheets, &sheet, step->more)
             ? vg_solution_get_cells (side->solver->solution, sheet)
             : NULL;
}

/* Among the cells of its @target, that of the state to which @step leads from @place on @line. */
static inline VgCell *
vg_wave_reach (const VgWaveSide *side, VgCell *target, int64_t line, int64_t place,
               const VgStep *step)
{
  const VgFrame *frame = &side->solver->solution->frame;
  VgVec turned = vg_frame_turn (frame, vg_step_get_vec (*step));
  return target
         + vg_frame_index_line (frame, line + turned.x, vg_step_get_next (*step, side->mover))
         + (place + turned.y);
}

static inline VgState
vg_wave_get_state (const VgWaveSide *side, int64_t line, int64_t place)
{
  return vg_state_make (vg_frame_get_node (&side->solver->solution->frame, line, place),
                        side->solver->sheet, side->mover);
}

/* ---- stretches.c: the nodes in blocks. FALSE means that the solver's error is set. ---- */

/* Fills @cells, those of @span on @line, with the mover's choice among @sources, plus @cost. They
 * are left unsolved where a source has no value, and the others are added to *@solved unless that
 * is NULL. */
gboolean vg_wave_choose (const VgWaveSide *side, VgCell *cells, int64_t line, VgSpan span,
                         const VgCell *const *sources, guint n_sources, int32_t cost,
                         int64_t *solved);

/* Solves what it can of @cells, those of @span on @line, which all have @pattern. */
gboolean vg_wave_solve_stretch (const VgWaveSide *side, const VgPattern *pattern, VgCell *cells,
                                int64_t line, VgSpan span);

/* ---- rays.c ---- */

/* Takes up the repeating moves between sheets; before the first sheet. */
gboolean vg_wave_add_deep_rays (VgWaveSide *side);

/* Takes up those of the side's blocks that go with the flow, in place of the last blocks'. */
gboolean vg_wave_add_flat_rays (VgWaveSide *side);

/* Turns the rays to the sheet at hand. */
void vg_wave_turn_rays (VgWaveSide *side);
void vg_wave_clear_rays (VgWaveSide *side);

/* Brings every ray up to @line, which is made of @stretches. */
gboolean vg_wave_extend_rays (const VgWaveSide *side, int64_t line, const GArray *stretches);

/* The cell of the ray of @offer at @place on @line; NULL if there is no such ray. */
const VgCell *vg_wave_get_ray (const VgWaveSide *side, const VgOffer *offer, int64_t line,
                               int64_t place);

/* The cell of @ray at @node, on the sheet of the tips. */
const VgCell *vg_ray_get_tip (const VgWaveSide *side, const VgRay *ray, VgVec node);

/* ---- borders.c: single nodes. FALSE means that the plain solver has to tell. ---- */

/* Lets the mover choose between *@best and the multiples of @ray from @state. */
gboolean vg_wave_weigh_ray (const VgWaveSide *side, const VgState *state, const VgRay *ray,
                            VgBounds *best);

/* The value at @place on @line, if the rays and the solved cells give it. */
gboolean vg_wave_weigh_node (VgWaveSide *side, int64_t line, int64_t place, VgBounds *value);

/* Starts to keep the borders, if there is room; and forgets them. */
void vg_wave_keep_borders (VgWaveSide *side);
void vg_wave_forget_borders (VgWaveSide *side);

/* ---- tariffs.c ---- */

/* Lends what @offer costs at @lanes and along the rest of their line, or NULL. */
const int32_t *vg_wave_find_tariff (const VgWaveSide *side, const VgOffer *offer,
                                    const VgLanes *lanes);

/* After each sheet. */
void vg_wave_clear_tariffs (VgWaveSide *side);
