/* What is claimed of the world past the margin, against a reference that assumes nothing of it. */

#include "core/game/outlook.h"
#include "core/solve/solve.h"
#include "tests/reference/random-country.h"
#include "tests/reference/random-game.h"
#include "tests/reference/reference.h"
#include "tests/support/support.h"

#define WIDE_MARGIN 8

/* What the games have to show, for their agreement to mean anything. */
typedef enum
{
  CASE_BOUNDED_PAYOFFS,
  CASE_SETTLED_EARLY,
  CASE_KEPT_BY_P,
  CASE_TIME,
  CASE_COST,
  CASE_SLANT,
  CASE_WEDGE,
  CASE_WELCOME_ENDING,
  CASE_RAY,
  CASE_AGAIN,
  CASE_SHEETS,
  CASE_STUCK,
  N_CASES,
} Case;

static VgBounds
weigh_state (const VgOutlook *outlook, VgState state)
{
  return vg_outlook_weigh (outlook, &(VgMove){ .node = state.node }, vg_player_other (state.mover));
}

static gboolean
ends (const VgReferenceMove *move)
{
  return move->kind == VG_MOVE_ENDS || move->kind == VG_MOVE_STUCK;
}

static VgValue
get_worth (const VgGame *game, const VgReferenceMove *ending)
{
  if (game->objective == VG_OBJECTIVE_TIME)
    return ending->payoff > 0 ? VG_INFINITY : 0;
  return ending->payoff;
}

static gboolean
keeps (const VgGame *game, const VgOutlook *outlook, const VgHaven *haven, VgPlayer mover,
       const VgReferenceMove *move)
{
  if (ends (move))
    return !haven->is_endless
           && (haven->keeper == VG_E ? get_worth (game, move) >= outlook->endless
                                     : get_worth (game, move) <= outlook->endless);
  VG_FOR_EACH (const VgHaven, other, outlook->havens)
    if (other->keeper == haven->keeper && other->is_endless >= haven->is_endless
        && vg_haven_holds (other, move->node, vg_step_get_next (move->step, mover)))
      return TRUE;
  return FALSE;
}

/* The step of the induction: the keeper has a move that stays, and the other has only such. */
static gboolean
is_closed (const VgBoard *board, const VgHaven *haven, VgState state, const GArray *moves,
           gboolean *seen)
{
  const VgGame *game = vg_board_get_game (board);
  VgVec a = haven->normals[0], b = haven->normals[1];
  guint kept = 0, by_rays = 0, again = 0;

  VG_FOR_EACH (const VgReferenceMove, move, moves)
    {
      gboolean stays = keeps (game, vg_board_get_outlook (board), haven, state.mover, move);

      kept += stays;
      by_rays += move->stands_for_more;
      again += stays && move->step.again;
      seen[CASE_WELCOME_ENDING] |= stays && ends (move);
      seen[CASE_SHEETS] |= stays && !vg_step_keeps_sheet (move->step);
      seen[CASE_STUCK] |= stays && (move->kind == VG_MOVE_PASS || move->kind == VG_MOVE_STUCK);
    }
  seen[CASE_KEPT_BY_P] |= haven->keeper == VG_P;
  seen[CASE_TIME] |= game->objective == VG_OBJECTIVE_TIME;
  seen[CASE_COST] |= game->objective == VG_OBJECTIVE_COST;
  seen[CASE_SLANT] |= a.x != 0 && a.y != 0;
  seen[CASE_WEDGE] |= !vg_vec_equal (a, b);
  seen[CASE_RAY] |= by_rays > 0;
  seen[CASE_AGAIN] |= again == kept;
  /* The multiple that the keeper needs may be longer than those that are listed. */
  return state.mover == haven->keeper ? kept + by_rays > 0 : kept == moves->len;
}

static const char *
find_fault (const VgSolution *narrow, const VgReference *wide, VgState state, gboolean *seen)
{
  const VgBoard *board = vg_solution_get_board (narrow);
  const VgOutlook *outlook = vg_board_get_outlook (board);
  const GArray *moves = vg_reference_get_moves (wide, state);
  VgBounds truth = vg_reference_get_bounds (wide, state), claim = vg_solution_get (narrow, state);

  if (moves == NULL)
    return NULL;
  seen[CASE_SETTLED_EARLY] |= vg_bounds_are_exact (claim) && !vg_bounds_are_exact (truth);
  if (vg_bounds_are_missing (claim))
    claim = weigh_state (outlook, state);
  if (claim.low > claim.high || claim.low > truth.high || claim.high < truth.low)
    return "false bounds";
  VG_FOR_EACH (const VgReferenceMove, move, moves)
    if (ends (move)
        && (get_worth (vg_board_get_game (board), move) < outlook->values.low
            || get_worth (vg_board_get_game (board), move) > outlook->values.high))
      return "an ending that was ruled out";
  VG_FOR_EACH (const VgHaven, haven, outlook->havens)
    if (vg_haven_holds (haven, state.node, state.mover)
        && !is_closed (board, haven, state, moves, seen))
      return "a way out of a haven";
  return NULL;
}

static void
try_game (const char *text, guint32 seed, gboolean *seen)
{
  g_autoptr (VgGame) game = vg_test_read_game (text);

  if (game->open == 0)
    return;

  g_autoptr (VgReference) wide = vg_reference_new (game, WIDE_MARGIN);
  if (vg_reference_get_fault (wide) != VG_REFERENCE_SOUND)
    return;

  g_autoptr (VgSolution) narrow =
      vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = seed % 3 }, NULL, NULL);
  const VgOutlook *outlook = vg_board_get_outlook (vg_solution_get_board (narrow));
  g_autoptr (GArray) states = vg_test_list_states (game, vg_reference_get_area (wide));

  seen[CASE_BOUNDED_PAYOFFS] = outlook->values.high - outlook->values.low < VG_INFINITY;
  VG_FOR_EACH (const VgState, state, states)
    {
      const char *fault = find_fault (narrow, wide, *state, seen);

      if (fault != NULL)
        {
          g_autofree char *node = vg_test_dup_node_name (*state);

          g_printerr ("%s", text);
          g_test_fail_printf ("%s at %s, %s to move, seed %u", fault, node,
                              vg_player_name (state->mover), seed);
          return;
        }
    }
}

static char *
dup_painted (guint32 seed)
{
  return vg_random_game_dup_text (seed, VG_RANDOM_WIDER & ~VG_RANDOM_REFUNDS & ~VG_RANDOM_SHEETS,
                                  4);
}

static void
try_games (char *(*dup_text) (guint32 seed), guint32 count, int *games)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (count) && !g_test_failed (); seed++)
    {
      g_autofree char *text = dup_text (seed);
      gboolean seen[N_CASES] = { FALSE };

      try_game (text, seed, seen);
      for (Case each = 0; each < N_CASES; each++)
        games[each] += seen[each];
    }
}

static void
test_claims_are_true (void)
{
  int games[N_CASES] = { 0 };

  try_games (vg_random_country_dup_text, 200, games);
  try_games (dup_painted, 60, games);
  for (Case each = 0; each < N_CASES && !g_test_failed (); each++)
    {
      g_test_message ("Case %d is in %d games", each, games[each]);
      g_assert_cmpint (games[each], >=, 5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outlook/claims-are-true", test_claims_are_true);
  return g_test_run ();
}
