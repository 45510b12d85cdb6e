/* Each player in turn has his trial moves proved, and then improves them by what the proof shows.
 * Iterating both bounds gives the first moves to try, and all that is known where no proof is
 * found.
 */
#include "core/solve/chance/closing.h"
#include "core/solve/chance/strategy.h"
#include "core/solve/score.h"

/* In operations, of about a nanosecond. Each knot adds to the budget, so that easy ones are never
 * starved; and one that is small cannot use it all. */
#define WORK_BUDGET 0x1p36
#define GRANTED_PASSES 512
#define MOST_PASSES 0x1p18

/* Widths add up from knot to knot, so each is closed far past the tolerance: to this share of the
 * value by eliminating, or of the tolerance by iterating. */
#define ELIMINATED_WIDTH 0x1p-46
#define ITERATED_WIDTH 0x1p-10

/* The last digits of a knot this large are dear, and it may be as wide as its share of the game. */
#define LARGE_KNOT 1000

/* Rounds after which bounds that do not close are left: if they are close enough, and in any case.
 */
#define POLISHING_ROUNDS 2
#define IDLE_ROUNDS 24
#define FAILED_ROUNDS 4 /* in which eliminating proved nothing */

/* The least work between two pictures of closing bounds: in all, and for each state to be copied.
 */
#define SHOW_WORK 0x1p27
#define SHOW_STATE_WORK 64

typedef struct
{
  VgClosing *closing;
  VgKnot *knot;
  VgProof *proof;
  double inherited; /* the greatest width of an exit */
  double passes;    /* that a spell of iterating may take */
  double change;    /* the most that the last pass changed a low bound */
  double slack[2];  /* by player, for his next proof by iterating */
  double gains[2];  /* by player: what his last turn added to his bounds */
  gboolean has_borrowed;
} Run;

void
vg_closing_clear (VgClosing *closing)
{
  vg_knot_clear (&closing->knot);
  vg_proof_clear (&closing->proof);
}

static void
set_budget (VgClosing *closing)
{
  VgKnot *knot = &closing->knot;
  double pass = 4.0 * (knot->n_ties + knot->n_actions + knot->n_states);

  closing->granted += GRANTED_PASSES * pass;
  knot->most_work =
      MIN (closing->work_budget > 0 ? closing->share * closing->work_budget
                                    : MAX (closing->share * WORK_BUDGET + closing->granted,
                                           knot->work + GRANTED_PASSES * pass),
           knot->work + MOST_PASSES * pass);
}

/* Play either takes an exit, or is endless. Costs on the way are never negative. */
static void
begin_bounds (Run *run)
{
  VgKnot *knot = run->knot;
  VgBounds bounds = vg_bounds_exactly (knot->objective->endless);
  double scale = knot->objective->endless != 0 ? 1 : 0x1p-700;

  for (const VgAction *action = knot->actions; action < knot->actions + knot->n_actions; action++)
    if (action->leak > 0)
      {
        VgBounds exit = action->exit;

        bounds = (VgBounds){ MIN (bounds.low, exit.low), MAX (bounds.high, exit.high) };
        run->inherited = MAX (run->inherited, exit.high - exit.low);
        scale = MAX (scale, fabs (exit.low));
        scale = isfinite (exit.high) ? MAX (scale, fabs (exit.high)) : scale;
      }
  run->proof->scale = scale;
  VG_FOR_STATES (state, knot)
  {
    state->bounds = state->earned = bounds;
    state->choice =
        state->mover == VG_P && knot->objective->endless != 0 ? state->ending : state->first_action;
  }
}

static void
show (Run *run)
{
  VgClosing *closing = run->closing;

  if (run->knot->work >= closing->shown_at + MAX (SHOW_WORK, SHOW_STATE_WORK * closing->n_cells)
      && !run->knot->failed)
    {
      closing->shown_at = run->knot->work;
      closing->show (closing);
    }
}

static VgBounds
intersect (VgBounds a, VgBounds b)
{
  return (VgBounds){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

static void
iterate_bounds (Run *run)
{
  VgKnot *knot = run->knot;
  gboolean moves = TRUE;

  for (int64_t pass = 0; moves && pass < (int64_t) run->passes && vg_knot_spend (knot, 1); pass++)
    {
      run->change = 0;
      moves = FALSE;
      VG_FOR_STATES (state, knot)
      {
        VgBounds best = vg_score_worst (state->mover);

        VG_FOR_ACTIONS (action, knot, state)
        best = vg_score_choose (state->mover, best, vg_knot_weigh (knot, action));
        run->change = MAX (run->change, best.low - state->bounds.low);
        moves |= best.low > state->bounds.low || best.high < state->bounds.high;
        state->bounds = intersect (state->bounds, best);
      }
      show (run);
    }
}

/* Takes the bounds of the proof; and its moves as best play, unless they earn less on the whole.
 * Returns how much more they earn. */
static double
adopt (Run *run)
{
  VgKnot *knot = run->knot;
  VgPlayer player = run->proof->player;
  double loss = 0;

  for (guint32 i = 0; i < knot->n_states; i++)
    {
      VgKnotState *state = &knot->states[i];
      double bound = vg_proof_get_bound (run->proof, i);
      double had = player == VG_P ? state->earned.high : -state->earned.low;

      state->bounds = intersect (state->bounds, player == VG_P ? (VgBounds){ -VG_INFINITY, bound }
                                                               : (VgBounds){ -bound, VG_INFINITY });
      loss += bound != had ? bound - had : 0;
    }
  for (guint32 i = 0; loss <= 0 && i < knot->n_states; i++)
    {
      VgKnotState *state = &knot->states[i];

      *(player == VG_P ? &state->earned.high : &state->earned.low) =
          run->proof->sign * vg_proof_get_bound (run->proof, i);
      state->choice = state->mover == player ? state->trial : state->choice;
    }
  show (run);
  return -loss;
}

typedef struct
{
  double excess; /* the greatest width that the knot has added, as a share of the value */
  double total;  /* of all the widths */
} Gap;

static Gap
measure_gap (const Run *run)
{
  Gap gap = { 0 };

  VG_FOR_STATES (state, run->knot)
  {
    double width = state->earned.high - state->earned.low;
    double size =
        MAX (MIN (fabs (state->earned.low), fabs (state->earned.high)), MIN (run->proof->scale, 1));

    gap.excess =
        MAX (gap.excess, (width - MIN (run->inherited, run->knot->tolerance / 2 * size)) / size);
    gap.total += width;
  }
  return gap;
}

static gboolean
is_closed (const Run *run, Gap gap)
{
  double share =
      run->knot->n_states >= LARGE_KNOT ? run->knot->n_states / run->closing->n_cells : 0;
  double width = run->proof->eliminates ? MIN (ELIMINATED_WIDTH, run->knot->tolerance / 4)
                                        : run->knot->tolerance * ITERATED_WIDTH;

  return gap.excess <= MAX (width, share * run->knot->tolerance / 16);
}

typedef enum
{
  TURN_SPENT, /* nothing more is to be had from this player */
  TURN_IMPROVED,
  TURN_UNPROVED,
  TURN_CLOSED,
} Turn;

static Turn
take_turn (Run *run, VgPlayer player)
{
  VgKnot *knot = run->knot;
  VgProof *proof = run->proof;
  double slack = proof->eliminates ? 0 : run->slack[player];

  if (player == VG_P && knot->objective->endless != 0)
    vg_strategy_make_ending (knot);
  if (!vg_proof_begin (proof, player))
    return TURN_UNPROVED;
  if (player == VG_P && isinf (run->inherited))
    for (guint32 i = 0; i < proof->pools[proof->n_pools - 1].end_option; i++)
      if (isinf (knot->actions[proof->options[i]].exit.high))
        return TURN_SPENT;

  gboolean proved = vg_proof_run (proof, run->passes, slack);
  run->gains[player] = adopt (run);
  if (is_closed (run, measure_gap (run)))
    return TURN_CLOSED;
  if (!proved)
    return TURN_UNPROVED;

  double gain =
      vg_strategy_improve (proof, slack, MAX (0x1p-40 * proof->scale, slack * run->passes));
  run->slack[player] = CLAMP (gain / 4, slack / 32, slack / 2);
  return gain > 0 || slack > 0x1p-64 * proof->scale ? TURN_IMPROVED : TURN_SPENT;
}

/* Iterates for longer than before, and tries other moves for those who had no proof. */
static void
try_harder (Run *run, const Turn turns[2])
{
  run->passes = MAX (2 * run->passes, 4);
  iterate_bounds (run);
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (turns[player] == TURN_UNPROVED)
      {
        vg_strategy_guess (run->proof, player, VG_GUIDE_MIDDLE);
        run->slack[player] = run->slack[player] > 0
                                 ? run->slack[player]
                                 : MAX (run->change, 0x1p-20 * run->proof->scale);
      }
}

/* Once one player can do no better, his bound is the value, and shows the other what to do. Single
 * moves may gain too little for him to find that by himself. */
static void
borrow (Run *run, const Turn turns[2])
{
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (!run->has_borrowed && turns[player] == TURN_IMPROVED
        && (turns[vg_player_other (player)] == TURN_SPENT
            || (isfinite (run->gains[player])
                && run->gains[vg_player_other (player)] < run->gains[player] / 1024)))
      {
        vg_strategy_guess (run->proof, player, player == VG_E ? VG_GUIDE_HIGH : VG_GUIDE_LOW);
        run->has_borrowed = TRUE;
      }
}

static void
close_bounds (Run *run)
{
  VgKnot *knot = run->knot;
  Turn turns[2] = { TURN_UNPROVED, TURN_UNPROVED };
  Gap last = { VG_INFINITY, VG_INFINITY };

  if (knot->n_actions > knot->n_states)
    iterate_bounds (run);
  vg_strategy_guess (run->proof, VG_E, VG_GUIDE_MIDDLE);
  vg_strategy_guess (run->proof, VG_P, VG_GUIDE_MIDDLE);
  if (knot->n_states >= LARGE_KNOT && knot->n_actions > knot->n_states)
    vg_strategy_rehearse (run->proof);
  if (!run->proof->eliminates)
    try_harder (run, turns);
  for (int idle = 0; vg_knot_spend (knot, 0);)
    {
      for (int player = VG_P; player >= VG_E; player--)
        if (turns[player] != TURN_SPENT
            && (turns[player] = take_turn (run, (VgPlayer) player)) == TURN_CLOSED)
          return;

      gboolean lacks_proof = turns[VG_E] == TURN_UNPROVED || turns[VG_P] == TURN_UNPROVED;
      gboolean is_spent = turns[VG_E] == TURN_SPENT && turns[VG_P] == TURN_SPENT;
      if (knot->failed || ((lacks_proof || is_spent) && vg_strategy_bound_chain (run->proof))
          || is_spent)
        return;

      Gap gap = measure_gap (run);
      gboolean is_close = gap.excess <= MAX (knot->tolerance / 4, 0x1p-36 * run->proof->scale);
      idle = gap.total < last.total * (is_close ? 0.5 : 1 - 0x1p-30) ? 0 : idle + 1;
      if (idle >= (is_close                                ? POLISHING_ROUNDS
                   : lacks_proof && run->proof->eliminates ? FAILED_ROUNDS
                                                           : IDLE_ROUNDS))
        {
          run->closing->was_blind |= lacks_proof;
          return;
        }
      last = gap;
      if (!is_close)
        borrow (run, turns);
      if (lacks_proof)
        try_harder (run, turns);
    }
  run->closing->ran_out = TRUE;
}

gboolean
vg_closing_run (VgClosing *closing)
{
  VgKnot *knot = &closing->knot;
  Run run = { closing, knot, &closing->proof, .passes = CLAMP (knot->n_states / 64, 1, 256) };

  closing->proof.knot = knot;
  closing->proof.elimination.context = knot->context;
  if (!vg_proof_reset (&closing->proof))
    return FALSE;
  set_budget (closing);
  begin_bounds (&run);
  if (vg_bounds_are_exact (knot->states[0].bounds))
    return TRUE;
  close_bounds (&run);
  vg_strategy_find_whole (knot, VG_E);
  vg_strategy_find_whole (knot, VG_P);
  return !knot->failed;
}
