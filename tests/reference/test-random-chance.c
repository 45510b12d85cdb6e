/* Games with chance against the reference, on thousands of seeded random games. */

#include "tests/reference/random-game.h"
#include "tests/reference/random-web.h"
#include "tests/reference/self-play.h"
#include "tests/reference/truth.h"
#include "tests/support/support.h"

#define LATTICES (VG_RANDOM_WIDER | VG_RANDOM_CHANCE)

typedef struct
{
  const char *name;
  VgRandomFeatures features; /* 0 for webs */
  int size;
  guint32 first_seed, count;
} Batch;

static const Batch BATCHES[] = {
  { "small-webs", 0, 3, 1000000, 700 },
  { "webs", 0, 9, 2000000, 400 },
  { "large-webs", 0, 40, 3000000, 16 },
  { "lattices", LATTICES & ~VG_RANDOM_SHEETS, 5, 4000000, 150 },
  { "payoffs", LATTICES & ~(VG_RANDOM_SHEETS | VG_RANDOM_COSTS | VG_RANDOM_TIME), 6, 5000000, 100 },
  { "sheets", LATTICES, 5, 6000000, 100 },
};

/* What the games have to show, for their agreement to mean anything. */
typedef enum
{
  CASE_FRACTION,
  CASE_INFINITE,
  CASE_NEGATIVE_CYCLE,
  CASE_REFUND,
  CASE_TIE,
  CASE_E_MUST_NOT_WAIT, /* the first of the moves that keep the value would not earn it */
  CASE_P_MUST_NOT_WAIT,
  CASE_STARVED,
  CASE_ITERATED,
  N_CASES,
} Case;

static char *
dup_text (const Batch *batch, guint32 seed)
{
  return batch->features == 0 ? vg_random_web_dup_text (seed, VG_WEB_CHANCE, batch->size)
                              : vg_random_game_dup_text (seed, batch->features, batch->size);
}

/* Fails the test with @complaint, which it frees, unless that is NULL. */
static gboolean
passes (char *complaint, const char *text, const char *how)
{
  g_autofree char *owned = complaint;

  if (complaint == NULL)
    return TRUE;
  g_printerr ("%s", text);
  g_test_fail_printf ("%s: %s", how, complaint);
  return FALSE;
}

static gboolean
has_refund (const VgChoice *choice)
{
  for (int b = 0; b < choice->n_branches; b++)
    if (choice->branches[b].gain < 0 && choice->branches[b].next != VG_ARENA_END)
      return TRUE;
  return FALSE;
}

static void
note_cases (const VgTruth *truth, gboolean *seen)
{
  const VgArena *arena = truth->arena;
  g_autofree int *greedy = g_new0 (int, arena->n_places);
  g_autofree VgWorth *earned = g_new0 (VgWorth, arena->n_places);

  for (int i = 0; i < arena->n_places; i++)
    {
      VgWorth value = truth->values[i];
      gboolean is_fraction = isfinite (value.value) && fabsl (remainderl (value.value, 1)) > 1e-6;
      int n_optimal = 0;

      for (int c = arena->places[i].n_choices; c-- > 0;)
        if (vg_truth_is_near (vg_arena_weigh (&arena->places[i].choices[c], truth->values), value,
                              0))
          {
            greedy[i] = c;
            n_optimal++;
            seen[CASE_REFUND] |= is_fraction && has_refund (&arena->places[i].choices[c]);
          }
      g_assert_cmpint (n_optimal, >, 0);
      seen[CASE_FRACTION] |= is_fraction;
      seen[CASE_INFINITE] |= isinf (value.value) != 0;
      seen[CASE_TIE] |= is_fraction && n_optimal > 1;
    }
  vg_arena_follow (arena, greedy, NULL, earned);
  for (int i = 0; i < arena->n_places; i++)
    if (!vg_truth_is_near (earned[i], truth->values[i], 1e-6))
      seen[earned[i].value < truth->values[i].value ? CASE_E_MUST_NOT_WAIT : CASE_P_MUST_NOT_WAIT] =
          TRUE;
}

static gboolean
has_doubted_play (const VgTruth *truth, const VgSolution *solution)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  gboolean any = FALSE;

  for (int i = 0; i < truth->arena->n_places; i++)
    {
      vg_solution_list_options (solution, truth->arena->places[i].state, options, NULL, NULL);
      VG_FOR_EACH (const VgOption, option, options)
        any |= option->chosen == VG_VERDICT_MAYBE;
    }
  return any;
}

/* With a budget of its own, a solve may leave values open. So may any whose numbers cancel down to
 * less than doubles can tell. */
static char *
check_solve (const VgTruth *truth, VgSolveOptions options, guint32 seed, gboolean *settled)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgSolution) solution = vg_solve (truth->game, &options, NULL, &error);
  gboolean may_miss_limit = options.work_budget > 0 && truth->is_huge && error == NULL;
  char *complaint = may_miss_limit ? NULL : vg_truth_check_refusal (truth, error);

  *settled = TRUE;
  if (complaint != NULL || solution == NULL)
    return complaint;
  if ((complaint = vg_truth_check_bounds (truth, solution)) != NULL)
    return complaint;
  *settled = vg_truth_is_settled (truth, solution);
  if (!*settled)
    return options.work_budget > 0 || truth->size * 1e-13 > vg_solution_get_tolerance (solution)
               ? NULL
               : vg_solution_dup_stop_reason (solution);
  if (options.work_budget > 0 && has_doubted_play (truth, solution))
    return NULL;
  if ((complaint = vg_truth_check_play (truth, solution)) != NULL)
    return complaint;
  return vg_truth_check_odds (truth, solution, (int) (seed % truth->arena->n_places));
}

static void
try_game (const char *text, guint32 seed, gboolean *seen)
{
  g_autoptr (VgGame) game = vg_test_read_game (text);

  if (!vg_game_has_chance (game))
    return;

  g_autoptr (VgTruth) truth = vg_truth_new (game);
  VgSolveOptions iterating = { .method = VG_METHOD_PLAIN, .work_budget = 1e6 };
  VgSolveOptions other = { .method = seed / 2 % 2 == 0 ? VG_METHOD_PLAIN : VG_METHOD_FASTEST };
  gboolean settled = FALSE;

  if (truth->arena->n_places == 0)
    return;
  if (seed % 2 == 0)
    other.work_budget = 1 + seed % 7 * (seed % 97);
  else
    {
      other.tolerance = seed % 3 == 0 ? 0.1 : 0.001;
      other.work_budget = other.method == VG_METHOD_PLAIN ? iterating.work_budget : 0;
    }
  seen[CASE_NEGATIVE_CYCLE] = truth->values == NULL;
  if (truth->values != NULL)
    note_cases (truth, seen);
  if (passes (vg_truth_check_moves (truth), text, "the move rule")
      && passes (check_solve (truth, (VgSolveOptions){ 0 }, seed, &settled), text, "as usual")
      && passes (check_solve (truth, iterating, seed / 2, &seen[CASE_ITERATED]), text, "iterating"))
    {
      g_autofree char *how = g_strdup_printf ("method %d, tolerance %g, budget %g", other.method,
                                              other.tolerance, other.work_budget);

      passes (check_solve (truth, other, seed / 3, &settled), text, how);
      seen[CASE_STARVED] = !settled;
    }
}

static void
test_against_reference (gconstpointer data)
{
  const Batch *batch = data;
  guint32 count = vg_test_count_seeds (batch->count);
  guint games[N_CASES] = { 0 };

  for (guint32 seed = batch->first_seed; seed < batch->first_seed + count; seed++)
    {
      g_autofree char *text = dup_text (batch, seed);
      gboolean seen[N_CASES] = { FALSE };

      try_game (text, seed, seen);
      if (g_test_failed ())
        return;
      for (Case each = 0; each < N_CASES; each++)
        games[each] += seen[each];
    }
  for (Case each = 0; each < N_CASES; each++)
    {
      g_test_message ("Case %d is in %u games", each, games[each]);
      g_assert_cmpuint (games[each], >=, batch->features == 0 ? count / 200 : 0);
    }
  g_assert_cmpuint (games[CASE_FRACTION], >, count / 5);
  g_assert_cmpuint (games[CASE_ITERATED], >, count * 2 / 3);
}

/* Few games have these traits, and the short run's seeds miss them: the bounds close before the
 * strategies have settled, or a small value is tied to large ones. */
static void
test_rare_games (void)
{
  static const guint32 seeds[] = { 1006980, 1009603, 1018879, 2005857, 2007411,
                                   2007867, 3000174, 3000197, 5001681 };

  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autofree char *text = dup_text (&BATCHES[seeds[i] / BATCHES[0].first_seed - 1], seeds[i]);

      try_game (text, seeds[i], (gboolean[N_CASES]){ FALSE });
    }
}

/* The reference's way with larger games gives what trying every pair of strategies does. */
static void
test_every_strategy (void)
{
  guint32 count = vg_test_count_seeds (BATCHES[0].count), tried = 0;

  for (guint32 seed = BATCHES[0].first_seed; seed < BATCHES[0].first_seed + count; seed++)
    {
      g_autofree char *text = dup_text (&BATCHES[0], seed);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgTruth) truth = vg_truth_new (game);
      g_autofree VgWorth *values = vg_arena_try_all (truth->arena, 729);

      g_assert_nonnull (values);
      tried += truth->values != NULL;
      for (int i = 0; i < truth->arena->n_places && truth->values != NULL; i++)
        if (!vg_truth_is_near (values[i], truth->values[i], 0))
          g_error ("%splace %d: %Lg, not %Lg", text, i, truth->values[i].value, values[i].value);
    }
  g_assert_cmpuint (tried, >, count * 9 / 10);
}

static void
test_saving (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (120); seed++)
    {
      g_autofree char *text = dup_text (&BATCHES[seed % 2 == 0 ? 1 : 5], seed);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgTruth) truth = vg_truth_new (game);
      g_autoptr (GBytes) saved = vg_vgame_write (game, NULL);
      g_autoptr (VgGame) read = vg_vgame_read (saved, NULL, NULL);

      g_assert_nonnull (read);

      g_autoptr (GBytes) again = vg_vgame_write (read, NULL);
      VgTruth reopened = *truth;

      g_assert_true (g_bytes_equal (saved, again));
      g_assert_true (read->objective == game->objective);
      reopened.game = read;
      if (!passes (vg_truth_check_moves (&reopened), text, "after saving"))
        return;
    }
}

static void
test_plain_twin (void)
{
  guint32 count = vg_test_count_seeds (300), compared = 0;

  for (guint32 seed = 0; seed < count; seed++)
    {
      g_autofree char *text = vg_random_web_dup_text (seed, VG_WEB_SURE, 12);
      g_autofree char *plain_text = vg_random_web_dup_text (seed, VG_WEB_PLAIN, 12);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgGame) twin = vg_test_read_game (plain_text);
      VgSolveOptions how = { .method = seed % 2 == 0 ? VG_METHOD_FASTEST : VG_METHOD_PLAIN };
      g_autoptr (GError) error = NULL;
      g_autoptr (VgSolution) sure = vg_solve (game, &how, NULL, &error);
      g_autoptr (VgSolution) plain = vg_solve (twin, NULL, NULL, NULL);
      g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);

      g_assert_false (vg_game_has_chance (twin));
      /* Of two equal plain moves one is dropped, and a negative cost may go with it. */
      if (sure != NULL ? plain == NULL : plain != NULL && strstr (error->message, "cycle") == NULL)
        g_error ("%s%s", text, error != NULL ? error->message : "it is not refused");
      if (sure == NULL)
        continue;
      compared += vg_game_has_chance (game);
      VG_FOR_EACH (const VgState, state, states)
        {
          VgBounds got = vg_solution_get (sure, *state), want = vg_solution_get (plain, *state);

          if (got.low != want.low || got.high != want.high)
            g_error ("%s%s %s: %.17g..%.17g, not %g", text, vg_test_dup_node_name (*state),
                     vg_player_name (state->mover), got.low, got.high, want.low);
        }
    }
  g_assert_cmpuint (compared, >, count * 3 / 4);
}

/* An ending too rare to be in the sample is not in its standard error either, hence the second term
 * of the margin. */
static void
test_self_play (void)
{
  const int n_plays = 400;
  guint32 count = vg_test_count_seeds (100), sampled = 0;

  for (guint32 seed = 0; seed < count; seed++)
    {
      g_autofree char *text = vg_random_web_dup_text (seed, VG_WEB_CHANCE, 5);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgTruth) truth = vg_truth_new (game);
      int start = truth->arena->n_places - 1;

      if (truth->values == NULL || truth->is_huge || isinf (truth->values[start].value)
          || !vg_game_has_chance (game))
        continue;

      g_autoptr (VgSolution) solution = vg_solve (game, NULL, NULL, NULL);
      VgSample sample = vg_self_play (solution, truth->arena->places[start].state, seed, n_plays);
      long double largest = truth->size;

      for (int i = 0; i < truth->arena->n_places; i++)
        for (int c = 0; c < truth->arena->places[i].n_choices; c++)
          for (int b = 0; b < truth->arena->places[i].choices[c].n_branches; b++)
            {
              long double gain = truth->arena->places[i].choices[c].branches[b].gain;

              largest = MAX (largest, isinf (gain) ? 0 : fabsl (gain));
            }
      sampled += sample.error > 0;
      if (!sample.is_cut
          && fabsl (sample.mean - truth->values[start].value)
                 > 5 * sample.error + 10 * largest / n_plays)
        g_error ("%sthe mean is %g, not %Lg", text, sample.mean, truth->values[start].value);
    }
  g_assert_cmpuint (sampled, >, count / 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (BATCHES); i++)
    {
      g_autofree char *path = g_strconcat ("/random-chance/reference/", BATCHES[i].name, NULL);

      g_test_add_data_func (path, &BATCHES[i], test_against_reference);
    }
  g_test_add_func ("/random-chance/rare-games", test_rare_games);
  g_test_add_func ("/random-chance/every-strategy", test_every_strategy);
  g_test_add_func ("/random-chance/saving", test_saving);
  g_test_add_func ("/random-chance/plain-twin", test_plain_twin);
  g_test_add_func ("/random-chance/self-play", test_self_play);
  return g_test_run ();
}
