#include "core/solve/chance/strips.h"
#include "core/solve/chance/mean.h"

#define LONGEST_REST 32

#define INLINE static inline __attribute__ ((always_inline))

/* One player's states in a strip. */
typedef struct
{
  VgPlayer mover;
  VgCell *cells; /* these two are of the first lane */
  VgBounds *proofs;
  gssize column; /* from one to the next */
  int turn;      /* what each of his moves adds to the value */
  gboolean passes;
  const guint8 *simple; /* NULL if he has no sheaf */
  const VgSheafMove *moves;
  const gssize *offsets;
  guint n_moves;
} Side;

void
vg_strips_clear (VgStrips *strips)
{
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      g_clear_pointer (&strips->sheaves[mover], vg_sheaf_free);
      g_clear_pointer (&strips->offsets[mover], g_array_unref);
    }
}

/* FALSE if the state that it leads to has no value yet. */
INLINE gboolean
weigh_arrow (const Side *side, guint index, gssize lane, VgBoth *worth)
{
  const VgSheafMove *move = &side->moves[index];
  gssize target = lane + side->offsets[index] + move->dx[lane] * side->column + move->dy[lane];

  *worth = vg_both_load (&side->proofs[target]);
  if (G_UNLIKELY (move->has_cost || side->turn != 0))
    *worth = vg_both_add (*worth, (VgBoth){ 1, -1 }
                                      * (double) (move->has_cost ? move->costs[lane] : side->turn));
  return side->cells[target] < 0;
}

INLINE gboolean
weigh_chance (const Side *side, guint first, gssize lane, VgBoth *worth)
{
  const VgSheafMove *moves = side->moves;

  weigh_arrow (side, first + moves[first].likeliest[lane], lane, worth);

  VgMean mean = vg_mean_begin (*worth);
  for (guint i = first; i < first + moves[first].n_outcomes; i++)
    if (moves[i].lands[lane])
      {
        if (!weigh_arrow (side, i, lane, worth))
          return FALSE;
        vg_mean_add (&mean, moves[i].chances[lane], *worth);
      }
  *worth = vg_mean_end (&mean, moves[first].error);
  return TRUE;
}

INLINE gboolean
weigh_state (const Side *side, gssize lane, VgBoth *best)
{
  if (side->passes)
    {
      gssize other = lane + vg_player_sign (side->mover) * side->column / 2;

      *best =
          vg_both_add (vg_both_load (&side->proofs[other]), (VgBoth){ side->turn, -side->turn });
      return side->cells[other] < 0;
    }
  if (side->simple == NULL || !side->simple[lane])
    return FALSE;

  /* The high bound is negated, so the better move has the greater low one and the lesser other. */
  VgBoth liking = (VgBoth){ 1, -1 } * (double) vg_player_sign (side->mover);
  gboolean any = FALSE;
  for (guint i = 0; i < side->n_moves; i += MAX (side->moves[i].n_outcomes, 1))
    {
      const VgSheafMove *move = &side->moves[i];
      VgBoth worth;

      if (!move[move->n_outcomes > 0 ? move->likeliest[lane] : 0].lands[lane])
        continue;
      if (!(move->n_outcomes > 0 ? weigh_chance (side, i, lane, &worth)
                                 : weigh_arrow (side, i, lane, &worth)))
        return FALSE;
      *best = any ? vg_both_pick (worth * liking > *best * liking, worth, *best) : worth;
      any = TRUE;
    }
  return any;
}

/* Players who have the same moves share the sheaf of E. */
static void
give_sheaf (VgStrips *strips, Side *side, const VgLanes *lanes, const VgRun *run)
{
  const VgSolution *solution = strips->solver->solution;
  VgPlayer mover = side->mover;
  int vectogram = run->vectogram[mover];
  gboolean shares = mover == VG_P && vectogram == run->vectogram[VG_E]
                    && vg_board_moves_alike (solution->board, vectogram);

  if (strips->sheaves[mover] == NULL)
    {
      strips->sheaves[mover] = vg_sheaf_new ();
      strips->offsets[mover] = g_array_new (FALSE, FALSE, sizeof (gssize));
    }
  VgSheaf *sheaf = strips->sheaves[shares ? VG_E : mover];
  if (!shares)
    vg_sheaf_fill (sheaf, solution->board, vectogram, lanes);
  g_array_set_size (strips->offsets[mover], sheaf->moves->len);
  for (guint i = 0; i < sheaf->moves->len; i++)
    {
      const VgSheafMove *move = vg_sheaf_get_move (sheaf, i);
      VgState next =
          vg_state_make (lanes->first.node, move->target, vg_step_get_next (move->rest, mover));

      g_array_index (strips->offsets[mover], gssize, i) =
          vg_sheets_contain (&solution->sheets, move->target)
              ? &solution->cells[vg_solution_index (solution, next)] - side->cells
              : 0;
    }
  side->simple = sheaf->simple;
  side->n_moves = sheaf->moves->len;
  side->moves = side->n_moves > 0 ? vg_sheaf_get_move (sheaf, 0) : NULL;
  side->offsets = side->n_moves > 0 ? &g_array_index (strips->offsets[mover], gssize, 0) : NULL;
}

static Side
make_side (const VgSolution *solution, const VgLanes *lanes, const VgRun *run)
{
  VgPlayer mover = lanes->first.mover;
  gsize first = vg_solution_index (solution, lanes->first);

  return (Side){ mover,
                 solution->cells + first,
                 solution->proofs + first,
                 2 * solution->frame.places,
                 vg_score_counts_turn (solution->objective, mover),
                 run->vectogram[mover] < 0
                     && vg_solution_get_game (solution)->stuck == VG_STUCK_PASS };
}

static gboolean
has_unsolved (const Side *side, guint count)
{
  for (guint i = 0; i < count; i++)
    if (side->cells[i] == VG_CELL_UNSOLVED)
      return TRUE;
  return FALSE;
}

gboolean
vg_strips_solve (VgStrips *strips, int64_t x, VgSheet sheet, const VgRun *run)
{
  VgLanes lanes = { vg_state_make ((VgVec){ x, run->y0 }, sheet, VG_E),
                    { 0, 1 },
                    (guint) (run->y1 - run->y0 + 1) };
  VgSolution *solution = strips->solver->solution;
  gboolean has_sheaves = strips->rest == 0 && strips->solver->options->method != VG_METHOD_PLAIN;
  guint quick = 0;
  Side sides[2];

  for (lanes.first.mover = VG_E; lanes.first.mover <= VG_P; lanes.first.mover++)
    sides[lanes.first.mover] = make_side (solution, &lanes, run);
  if (!has_unsolved (&sides[VG_E], lanes.count) && !has_unsolved (&sides[VG_P], lanes.count))
    return TRUE;
  for (lanes.first.mover = VG_E; has_sheaves && lanes.first.mover <= VG_P; lanes.first.mover++)
    give_sheaf (strips, &sides[lanes.first.mover], &lanes, run);

  /* A player who passes comes second. */
  guint first = sides[VG_E].passes ? VG_P : VG_E;
  for (guint i = 0; i < 2 * lanes.count; i++)
    {
      const Side *side = &sides[(first + i) % 2];
      guint lane = strips->direction > 0 ? i / 2 : lanes.count - 1 - i / 2;
      VgBoth best = { 0 };

      if (side->cells[lane] != VG_CELL_UNSOLVED)
        continue;
      if (weigh_state (side, lane, &best)
          && vg_solution_can_hold (solution, vg_both_to_bounds (best)))
        {
          vg_both_store (&side->proofs[lane], best);
          side->cells[lane] = VG_CELL_LOWEST + (VgCell) VG_ANY_CHOICE;
          quick++;
          continue;
        }
      lanes.first.mover = side->mover;
      if (!vg_search_solve (strips->search, vg_lanes_get_state (&lanes, lane)))
        return FALSE;
    }

  strips->n_quick += quick;
  if (has_sheaves)
    strips->next_rest =
        quick >= lanes.count / 8 + 1 ? 0 : MIN (2 * strips->next_rest + 1, LONGEST_REST);
  strips->rest = has_sheaves ? strips->next_rest / 2 : MAX (strips->rest - 1, 0);
  return vg_solver_goes_on (strips->solver);
}
