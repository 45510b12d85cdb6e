/* Games with a token each against the reference, on seeded random maps. */

#include "tests/reference/agreement.h"
#include "tests/reference/map-checks.h"
#include "tests/reference/random-map.h"
#include "tests/support/support.h"

typedef struct
{
  VgRandomMapShape shape;
  guint32 first_seed, count;
} Batch;

static const struct
{
  const char *name;
  VgMethod method;
  guint threads;
} SOLVERS[] = {
  { "plain", VG_METHOD_PLAIN, 1 },
  { "fastest on one thread", VG_METHOD_FASTEST, 1 },
  { "fastest on two threads", VG_METHOD_FASTEST, 2 },
};

/* The kinds of game that a batch has shown, by name, with how many there were of each. */
static GHashTable *kinds;

/* What the game being tried has shown. */
static GHashTable *seen;

static void
note (const char *kind, gboolean holds)
{
  if (holds)
    g_hash_table_add (seen, (gpointer) g_intern_string (kind));
}

/* What the maps have to show, for their agreement to mean anything. */
static const char *const NEEDED[] = {
  "payoff",
  "time",
  "cost",
  "land",
  "cross",
  "passes",
  "loses when stuck",
  "wins when stuck",
  "a region for one token",
  "a zone for one token",
  "a vectogram of both",
  "a repeating move",
  "a move by formula",
  "a move with no way back",
  "a terminal that pays by mover",
  "no capture",
  "several captures",
  "a capture by definition",
  "a capture at a distance",
  "a capture that pays E",
  "a capture that pays P",
  "rival captures",
  "a token with no arrow",
  "rival endings",
  "a free cycle",
  "a refund in a turn that costs",
  "a negative turn",
  "a negative cycle",
  "a huge value",
  "a formula that could fail",
};

static void
note_parts (const VgGame *game)
{
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      note (region->kind == VG_REGION_ZONE ? "a zone for one token" : "a region for one token",
            region->token != NULL);
      note ("a terminal that pays by mover",
            region->payoff != NULL && vg_formula_uses (region->payoff, "mover"));
    }
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);

      note ("a vectogram of both", vectogram->owner == VG_OWNER_BOTH);
      for (guint m = 0; m < vectogram->moves->len; m++)
        {
          const VgMoveRule *rule = vg_vectogram_get_move (vectogram, m);
          const VgFormula *dx = rule->formulas[VG_RULE_DX];

          note ("a repeating move", rule->repeat);
          note ("a move by formula", dx != NULL && vg_formula_uses (dx, "x"));
        }
    }
  for (guint i = 0; i < game->captures->len; i++)
    {
      const VgFormula *where = vg_game_get_capture (game, i)->where;

      note ("a capture by definition", where != NULL && vg_formula_uses (where, "gap"));
    }
}

static void
note_game (const VgGame *game)
{
  char sides[VG_MAX_TOKENS + 1] = "";

  for (int i = 0; i < game->n_tokens; i++)
    sides[i] = *vg_player_name (game->tokens[i].player);
  note (sides, TRUE);
  note (game->objective->name, TRUE);
  note (game->ending == VG_ENDING_LAND ? "land" : "cross", TRUE);
  note ("no capture", game->captures->len == 0);
  note ("several captures", game->captures->len > 1);
  note ("a formula that could fail", vg_game_find_definition (game, "risk") >= 0);
  note_parts (game);
}

static gboolean
are_apart (const VgGame *game, VgState state)
{
  for (int i = 0; i < 2 * game->n_tokens; i += 2)
    for (int j = 0; j < i; j += 2)
      if (vg_reference_get_column (state, i) == vg_reference_get_column (state, j)
          && vg_reference_get_column (state, i + 1) == vg_reference_get_column (state, j + 1))
        return FALSE;
  return TRUE;
}

/* Only an optimal turn is sure to have a say in the values. */
static void
note_optimal_turn (const MapTrial *trial, VgState state, const VgReferenceMove *turn)
{
  VgState next = vg_state_make (turn->node, turn->sheet, vg_player_other (state.mover));
  gboolean captures = (turn->traits & VG_TURN_CAPTURE) != 0;
  gboolean is_finite = turn->outcome.low != VG_INFINITY;

  note ("passes", turn->kind == VG_MOVE_PASS);
  note (trial->game->stuck == VG_STUCK_WIN ? "wins when stuck" : "loses when stuck",
        turn->kind == VG_MOVE_STUCK);
  note ("a token with no arrow", (turn->traits & VG_TURN_IDLE_TOKEN) != 0);
  note ("rival endings", (turn->traits & VG_TURN_RIVAL_ENDINGS) != 0);
  note ("rival captures", (turn->traits & VG_TURN_RIVAL_CAPTURES) != 0);
  note ("a capture at a distance", captures && are_apart (trial->game, next));
  note ("a capture that pays E", captures && turn->payoff > 0);
  note ("a capture that pays P", captures && turn->payoff < 0);
  if (turn->kind != VG_MOVE_LANDS)
    return;

  gboolean is_critical = vg_reference_is_critical (trial->reference, state);

  note ("a move with no way back", vg_reference_get_stage (trial->reference, next)
                                       < vg_reference_get_stage (trial->reference, state));
  note ("a negative turn", is_finite && turn->cost < 0);
  note ("a refund in a turn that costs",
        is_finite && is_critical && turn->cost >= 0 && (turn->traits & VG_TURN_REFUND) != 0);
  if (trial->game->objective != VG_OBJECTIVE_COST || !is_finite || turn->cost != 0)
    return;
  VG_FOR_EACH (const VgReferenceMove, reply, vg_reference_get_moves (trial->reference, next))
    note ("a free cycle",
          reply->optimal == VG_VERDICT_YES && reply->cost == 0 && turn->outcome.low > 0
              && (reply->kind == VG_MOVE_LANDS || reply->kind == VG_MOVE_PASS)
              && vg_state_equal (state, vg_state_make (reply->node, reply->sheet, state.mover)));
}

static void
note_trial (const MapTrial *trial)
{
  VgReferenceFault fault = vg_reference_get_fault (trial->reference);

  note ("a negative cycle", fault == VG_REFERENCE_NEGATIVE_CYCLE);
  note ("a huge value", fault == VG_REFERENCE_HUGE_VALUE);
  if (fault != VG_REFERENCE_SOUND)
    return;
  note_game (trial->game);
  VG_FOR_EACH (const VgState, state, trial->states)
    {
      const GArray *turns = vg_reference_get_moves (trial->reference, *state);

      for (guint i = 0; turns != NULL && i < turns->len; i++)
        if (g_array_index (turns, VgReferenceMove, i).optimal == VG_VERDICT_YES)
          note_optimal_turn (trial, *state, &g_array_index (turns, VgReferenceMove, i));
    }
}

static void
require_kind (const char *kind)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (kinds, g_intern_string (kind)));

  g_test_message ("%s: %u games", kind, count);
  if (count < 2)
    g_test_fail_printf ("too few games show %s", kind);
}

static VgSolution *
solve (const VgGame *game, gsize solver, GError **error)
{
  return vg_solve (game, &(VgSolveOptions){ .method = SOLVERS[solver].method },
                   &(VgContext){ .threads = SOLVERS[solver].threads }, error);
}

static void
report (const char *text, gsize solver, const char *what, VgState state)
{
  g_autofree char *node = vg_test_dup_node_name (state);

  g_printerr ("%s", text);
  g_test_fail_printf ("%s: %s, at %s with %s to move", SOLVERS[solver].name, what, node,
                      vg_player_name (state.mover));
}

/* Those that follow the first read the solution only through its values, so one solver serves. */
static const char *
check_solution (MapTrial *trial, gboolean is_thorough, guint32 seed)
{
  static const MapCheck checks[] = { map_check_values, map_check_turns, map_check_table,
                                     map_check_lengths_and_stages, map_check_placements };
  g_autoptr (VgCache) cache = trial->cache = vg_cache_new (trial->solution, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  const char *difference = NULL;

  for (gsize i = 0; i < (is_thorough ? G_N_ELEMENTS (checks) : 1) && difference == NULL; i++)
    difference = checks[i](trial);
  for (int tries = 0, done = 0; tries < 20 && done < 2 && is_thorough && !difference; tries++)
    {
      trial->at = g_array_index (trial->states, VgState,
                                 g_rand_int_range (rand, 0, (int) trial->states->len));
      if (vg_reference_get_moves (trial->reference, trial->at) == NULL)
        continue;
      difference = map_check_paths (trial);
      done++;
    }
  return difference;
}

/* What the core reads from its own file of @game, which it would write again. */
static VgGame *
reopen (const VgGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = vg_vgame_write (game, NULL);
  VgGame *again = vg_vgame_read (saved, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = vg_vgame_write (again, NULL);

  g_assert_true (g_bytes_equal (saved, saved_again));
  return again;
}

static int
compare_states (gconstpointer a, gconstpointer b)
{
  return vg_state_compare (*(const VgState *) a, *(const VgState *) b);
}

/* The reference is given the game as it was made, and the solvers as it was saved. */
static void
try_map (const char *text, guint32 seed)
{
  g_autoptr (VgGame) game = vg_test_read_game (text);
  g_autoptr (VgGame) reopened = reopen (game);
  g_autoptr (VgReference) reference = vg_reference_new (game, 0);
  g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);
  MapTrial trial = { game, reference, states };

  g_array_sort (states, compare_states);
  note_trial (&trial);
  for (gsize solver = 0; solver < G_N_ELEMENTS (SOLVERS) && !g_test_failed (); solver++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (VgSolution) solution = solve (reopened, solver, &error);
      const char *difference = NULL;

      trial.solution = solution;
      if (!vg_reference_explains (reference, error))
        difference = error != NULL ? error->message : "a game with no values solved";
      else if (solution != NULL)
        difference = check_solution (&trial, solver == seed % G_N_ELEMENTS (SOLVERS), seed);
      if (difference != NULL)
        report (text, solver, difference, trial.at);
    }
}

static void
count_kind (gpointer kind, gpointer same, gpointer data)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (kinds, kind));

  g_hash_table_insert (kinds, kind, GUINT_TO_POINTER (count + 1));
}

static void
test_against_reference (gconstpointer data)
{
  const Batch *batch = data;
  g_autoptr (GHashTable) own_kinds = kinds = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) own_seen = seen = g_hash_table_new (NULL, NULL);

  for (guint32 n = 0; n < vg_test_count_seeds (batch->count); n++)
    {
      g_autofree char *text = vg_random_map_dup_text (batch->first_seed + n, batch->shape);

      try_map (text, batch->first_seed + n);
      if (g_test_failed ())
        return;
      g_hash_table_foreach (seen, count_kind, NULL);
      g_hash_table_remove_all (seen);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (NEEDED); i++)
    require_kind (NEEDED[i]);
  for (int split = 0; split < 1 << batch->shape.n_tokens; split++)
    {
      char sides[VG_MAX_TOKENS + 1] = "";

      for (int i = 0; i < batch->shape.n_tokens; i++)
        sides[i] = "EP"[split >> i & 1];
      require_kind (sides);
    }
}

/* Returns how many states have a value that is neither infinite nor 0. */
static int
compare_solvers (const char *text)
{
  g_autoptr (VgGame) game = vg_test_read_game (text);
  g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (VgSolution) plain = solve (game, 0, &refusal);
  int decided = 0;

  for (gsize solver = 1; solver < G_N_ELEMENTS (SOLVERS) && !g_test_failed (); solver++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (VgSolution) fast = solve (game, solver, &error);

      if ((error != NULL ? error->code : -1) != (refusal != NULL ? refusal->code : -1))
        report (text, solver, error != NULL ? error->message : "solved", (VgState){ 0 });
      for (guint i = 0; i < states->len && fast != NULL && !g_test_failed (); i++)
        {
          VgState state = g_array_index (states, VgState, i);
          VgBounds bounds = vg_solution_get (plain, state);

          decided += solver == 1 && bounds.low != 0 && bounds.low != VG_INFINITY;
          if (!vg_reference_bounds_equal (vg_solution_get (fast, state), bounds))
            report (text, solver, "a different value", state);
        }
    }
  return decided;
}

/* Maps with more nodes than a word has bits are past the reference. */
static void
test_against_plain (gconstpointer data)
{
  const Batch *batch = data;
  guint lively = 0;

  for (guint32 n = 0; n < vg_test_count_seeds (batch->count) && !g_test_failed (); n++)
    {
      g_autofree char *text = vg_random_map_dup_text (batch->first_seed + n, batch->shape);

      lively += compare_solvers (text) > 1000;
    }
  g_assert_true (g_test_failed () || lively >= batch->count / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/random-maps/reference/two", &(Batch){ { 2, 4, 14 }, 1000, 300 },
                        test_against_reference);
  g_test_add_data_func ("/random-maps/reference/three", &(Batch){ { 3, 3, 6 }, 100000, 220 },
                        test_against_reference);
  g_test_add_data_func ("/random-maps/plain/two-words", &(Batch){ { 2, 70, 100 }, 200000, 12 },
                        test_against_plain);
  g_test_add_data_func ("/random-maps/plain/more-words", &(Batch){ { 2, 135, 200 }, 300000, 4 },
                        test_against_plain);
  return g_test_run ();
}
