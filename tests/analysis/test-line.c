/* One line of best moves, and played games made again from their steps. */
#include "core/analysis/play.h"
#include "tests/analysis/analysis.h"

static const VgReferenceMove *
find_in_reference (const VgReference *reference, const VgPathMove *move)
{
  const GArray *moves = vg_reference_get_moves (reference, move->from);

  VG_FOR_EACH (const VgReferenceMove, known, moves)
    if (vg_step_equal (known->step, move->move.step))
      return known;
  g_assert_not_reached ();
}

/* Returns the state after the last move. */
static VgState
assert_line_is_best (const VgLine *line, VgReference *reference)
{
  VgState state = line->start;

  for (gsize i = 0; i < line->n_moves; i++)
    {
      g_assert_true (vg_state_equal (line->moves[i].from, state));
      for (gsize j = 0; j < i; j++)
        g_assert_false (vg_state_equal (line->moves[j].from, state));

      const VgReferenceMove *move = find_in_reference (reference, &line->moves[i]);
      int length = vg_reference_get_length (reference, state);
      gboolean goes_on = move->kind == VG_MOVE_LANDS || move->kind == VG_MOVE_PASS;

      g_assert_cmpint (move->optimal, ==, VG_VERDICT_YES);
      g_assert_true (goes_on || i == line->n_moves - 1);
      state = vg_state_make (move->node, move->sheet, vg_step_get_next (move->step, state.mover));
      if (length == VG_REFERENCE_UNKNOWN)
        continue;
      g_assert_cmpint (line->moves[i].length, ==, length);
      if (goes_on)
        g_assert_cmpint (vg_reference_get_length (reference, state), ==,
                         length == VG_REFERENCE_ENDLESS ? length : length - 1);
      else
        g_assert_cmpint (length, ==, move->kind == VG_MOVE_ENDS);
    }
  return state;
}

static void
assert_solver_plays (Solved *solved, const VgLine *line)
{
  for (gsize i = 0; i < line->n_moves; i++)
    if (vg_rect_contains (solved->game->lattice, line->moves[i].from.node))
      {
        g_autoptr (VgPaths) paths = solved_find_paths (solved, line->moves[i].from);
        g_autoptr (VgAdvice) advice = vg_advice_new (solved->solution, paths, NULL, NULL);

        g_assert_true (
            vg_step_equal (vg_advice_get_move (advice, vg_advice_choose (advice))->option.move.step,
                           line->moves[i].move.step));
      }
}

static void
test_against_reference (VgRandomFeatures features)
{
  int n_ended = 0, n_endless = 0, n_stopped = 0, n_passes = 0, n_stuck = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (450); seed++)
    {
      g_auto (Solved) solved = solved_new (solvable_game (seed, features, 8), seed % 3);
      g_autoptr (GArray) states = solved_list_states (&solved);
      if (states->len == 0)
        continue;
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      VgState start = g_array_index (states, VgState, seed % states->len);
      g_autoptr (VgPaths) paths = solved_find_paths (&solved, start);
      g_autoptr (VgLine) line = vg_line_find (paths, NULL, NULL);
      VgState last = assert_line_is_best (line, reference);
      int length = vg_reference_get_length (reference, start);

      assert_solver_plays (&solved, line);
      for (gsize i = 0; i < line->n_moves; i++)
        n_passes += line->moves[i].move.kind == VG_MOVE_PASS;
      n_stuck += vg_line_count_moves (line) < line->n_moves;
      if (line->cycle > 0)
        g_assert_true (vg_state_equal (last, line->moves[line->n_moves - line->cycle].from));
      else if (line->runs_off)
        g_assert_true (vg_solution_never_ends (solved.solution, last));
      else if (line->n_moves == 0 || vg_move_goes_on (&line->moves[line->n_moves - 1].move))
        {
          vg_test_assert_contains (line->warning, "no move is proved optimal");
          n_stopped++;
        }
      if (length == VG_REFERENCE_UNKNOWN)
        continue;
      g_assert_null (line->warning);
      g_assert_cmpint (line->cycle > 0 || line->runs_off, ==, length == VG_REFERENCE_ENDLESS);
      if (length != VG_REFERENCE_ENDLESS)
        g_assert_cmpint (vg_line_count_moves (line), ==, length);
      n_ended += line->cycle == 0;
      n_endless += line->cycle > 0;
    }
  g_assert_cmpint (n_ended, >, 200);
  g_assert_cmpint (MIN (MIN (n_endless, n_stopped), MIN (n_passes, n_stuck)), >, 15);
}

/* Random play by the reference's moves. It does not end on a pass, which no step would record. */
static VgLine *
play_at_random (const VgReference *reference, const VgGame *game, VgState state, GRand *dice)
{
  VgLine *line = vg_line_new (game->objective, state);
  const GArray *moves;

  while (line->n_moves < 30 && (moves = vg_reference_get_moves (reference, state)) != NULL)
    {
      const VgReferenceMove *known =
          &g_array_index (moves, VgReferenceMove, g_rand_int_range (dice, 0, (int) moves->len));
      VgPathMove move = { state, { known->step, known->node, known->sheet, known->kind } };

      vg_line_append (line, &move, NULL, NULL);
      if (!vg_move_goes_on (&move.move))
        break;
      state = vg_move_get_next (&move.move, state.mover);
    }
  while (line->n_moves > 0 && line->moves[line->n_moves - 1].move.kind == VG_MOVE_PASS)
    line->n_moves--;
  return line;
}

static void
test_replay (VgRandomFeatures features)
{
  gsize total = 0;

  for (guint32 seed = 1000; seed < 1000 + vg_test_count_seeds (400); seed++)
    {
      g_auto (Solved) solved = solved_new (solvable_game (seed, features, 7), 1);
      g_autoptr (GArray) states = solved_list_states (&solved);
      if (states->len == 0)
        continue;
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      const VgBoard *board = vg_cache_get_board (solved.cache);
      VgState start = g_array_index (states, VgState, seed % states->len);
      g_autoptr (VgLine) played = play_at_random (reference, solved.game, start, dice);
      g_autoptr (GArray) steps = vg_line_dup_steps (played);
      g_autoptr (VgLine) again = vg_line_replay (board, start, steps, NULL, NULL);

      g_assert_null (again->warning);
      g_assert_cmpuint (vg_line_count_moves (again), ==, vg_line_count_moves (played));
      for (gsize i = 0; i < played->n_moves; i++)
        {
          g_assert_cmpint (again->moves[i].move.kind, ==, played->moves[i].move.kind);
          g_assert_true (vg_state_equal (again->moves[i].from, played->moves[i].from));
        }
      total += played->n_moves;

      g_array_append_vals (steps, &(VgDeed){ { 97, 89, { start.sheet.count } } }, 1);
      g_autoptr (VgLine) wrong = vg_line_replay (board, start, steps, NULL, NULL);
      g_autoptr (GArray) made = vg_line_dup_steps (wrong);
      vg_test_assert_contains (wrong->warning, "(97, 89");
      g_assert_cmpuint (made->len, ==, steps->len - 1);
    }
  g_assert_cmpuint (total, >, 1000);
}

void
add_line_tests (void)
{
  add_random_test ("/line/against-reference", test_against_reference);
  add_random_test ("/line/replay", test_replay);
}
