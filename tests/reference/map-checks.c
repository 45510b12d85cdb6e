#include "tests/reference/map-checks.h"

#include "core/analysis/lengths.h"
#include "core/analysis/line.h"
#include "core/analysis/placement.h"
#include "core/analysis/stages.h"
#include "core/base/slice.h"
#include "core/format/csv.h"
#include "tests/reference/agreement.h"
#include "tests/support/support.h"

static const GArray *
get_turns (const MapTrial *trial, VgState state)
{
  return vg_reference_get_moves (trial->reference, state);
}

static VgValue
get_value (const MapTrial *trial, VgState state)
{
  return vg_reference_get_bounds (trial->reference, state).low;
}

static void
add_to_summary (VgSummary *summary, VgValue value)
{
  summary->states++;
  summary->exact++;
  summary->infinite += value == VG_INFINITY;
  if (value == VG_INFINITY)
    return;
  summary->sum += (int64_t) value;
  summary->range = (VgBounds){ MIN (summary->range.low, value), MAX (summary->range.high, value) };
}

static gboolean
summaries_are_equal (VgSummary a, VgSummary b)
{
  return a.states == b.states && a.exact == b.exact && a.infinite == b.infinite && a.sum == b.sum
         && vg_reference_bounds_equal (a.range, b.range);
}

const char *
map_check_values (MapTrial *trial)
{
  VgSummary whole = { .range = VG_BOUNDS_MISSING }, slice = whole;
  int token = trial->game->n_tokens - 1;
  VgSheet sheet =
      vg_state_get_slice (g_array_index (trial->states, VgState, trial->states->len / 3), token);

  VG_FOR_EACH (const VgState, state, trial->states)
    {
      VgBounds bounds = vg_reference_get_bounds (trial->reference, trial->at = *state);

      if (!vg_reference_bounds_equal (vg_solution_get (trial->solution, *state), bounds))
        return "a different value";
      if (vg_bounds_are_missing (bounds))
        continue;
      add_to_summary (&whole, bounds.low);
      if (vg_sheet_equal (vg_state_get_slice (*state, token), sheet))
        add_to_summary (&slice, bounds.low);
    }
  if (!summaries_are_equal (vg_solution_summarize (trial->solution, trial->game->lattice, NULL),
                            whole))
    return "a different summary";
  if (!summaries_are_equal (
          vg_solution_summarize_slice (trial->solution, trial->game->lattice, token, sheet), slice))
    return "a different summary of a slice";
  return NULL;
}

const char *
map_check_turns (MapTrial *trial)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  const char *difference = NULL;

  for (guint i = 0; i < trial->states->len && difference == NULL; i++)
    {
      trial->at = g_array_index (trial->states, VgState, i);
      difference =
          vg_reference_find_difference (trial->solution, trial->reference, trial->at, options);
    }
  return difference;
}

static char *
dup_row (const MapTrial *trial, VgState state)
{
  VgValue value = get_value (trial, state);
  g_autofree char *node = vg_test_dup_node_name (state);
  g_autofree char *cell = value == VG_INFINITY ? g_strdup ("inf") : g_strdup_printf ("%.0f", value);
  g_autofree char *optimal = vg_reference_dup_optimal (trial->reference, state);

  return g_strjoin (",", node, vg_player_name (state.mover), cell, cell, cell, optimal, NULL);
}

const char *
map_check_table (MapTrial *trial)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (table);

  g_assert_true (vg_csv_write_values (output, trial->solution, NULL, NULL, NULL, NULL));
  g_assert_true (vg_output_commit (output, NULL));

  const char *next = strchr (table->str, '\n') + 1;

  VG_FOR_EACH (const VgState, state, trial->states)
    if (get_turns (trial, trial->at = *state) != NULL)
      {
        g_autofree char *row = dup_row (trial, *state);
        gsize length = strlen (row);

        if (strncmp (next, row, length) != 0 || next[length] != '\n')
          return "a different row of the table";
        next += length + 1;
      }
  return *next != '\0' ? "too many rows in the table" : NULL;
}

const char *
map_check_lengths_and_stages (MapTrial *trial)
{
  g_autoptr (VgLengths) lengths =
      vg_lengths_find (trial->cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL);
  g_autoptr (VgStages) stages = vg_stages_find (trial->cache, NULL, NULL, NULL, NULL);

  VG_FOR_EACH (const VgState, state, trial->states)
    {
      trial->at = *state;
      if (vg_lengths_get (lengths, *state) != vg_reference_get_length (trial->reference, *state))
        return "a different length";
      if (vg_stages_get (stages, *state)
          != MAX (vg_reference_get_stage (trial->reference, *state), 0))
        return "a different stage";
      if ((vg_stages_get_critical (stages, *state) != NULL)
          != vg_reference_is_critical (trial->reference, *state))
        return "a different critical set";
    }
  return NULL;
}

static gboolean
goes_on (const VgReferenceMove *turn)
{
  return turn->kind == VG_MOVE_LANDS || turn->kind == VG_MOVE_PASS;
}

static VgState
get_next (VgState state, const VgReferenceMove *turn)
{
  return vg_state_make (turn->node, turn->sheet, vg_player_other (state.mover));
}

static int
get_turn_length (const MapTrial *trial, VgState state, const VgReferenceMove *turn)
{
  if (!goes_on (turn))
    return turn->kind == VG_MOVE_ENDS;

  int rest = vg_reference_get_length (trial->reference, get_next (state, turn));

  return rest == VG_REFERENCE_ENDLESS ? rest : rest + 1;
}

/* Whether @paths have just the optimal turns at @state, with their lengths. */
static gboolean
lists_rightly (const MapTrial *trial, const VgPaths *paths, VgState state)
{
  gsize count, next = 0;
  const VgPathMove *moves = vg_paths_get_moves_at (paths, state, &count);
  int shortest = vg_reference_get_length (trial->reference, state);

  VG_FOR_EACH (const VgReferenceMove, turn, get_turns (trial, state))
    if (turn->optimal == VG_VERDICT_YES)
      {
        int length = get_turn_length (trial, state, turn);

        if (next == count || !vg_step_equal (moves[next].move.step, turn->step)
            || moves[next].length != length
            || moves[next++].best != (length == shortest ? VG_VERDICT_YES : VG_VERDICT_NO))
          return FALSE;
      }
  return next == count;
}

/* Each state is listed whole; and if @is_closed, so is each that a listed turn leads to. */
static gboolean
are_paths_right (const MapTrial *trial, const VgPaths *paths, gboolean is_closed)
{
  gsize count, there;
  const VgPathMove *moves = vg_paths_get_moves (paths, &count);

  for (gsize i = 0; i < count; i++)
    {
      if ((i == 0 || !vg_state_equal (moves[i].from, moves[i - 1].from))
          && !lists_rightly (trial, paths, moves[i].from))
        return FALSE;
      if (!is_closed || !vg_move_goes_on (&moves[i].move))
        continue;
      vg_paths_get_moves_at (paths, vg_move_get_next (&moves[i].move, moves[i].from.mover), &there);
      if (there == 0)
        return FALSE;
    }
  return lists_rightly (trial, paths, trial->at)
         && vg_paths_get_length (paths) == vg_reference_get_length (trial->reference, trial->at)
         && vg_paths_get_value (paths).low == get_value (trial, trial->at);
}

/* NULL unless @step is that of a best turn at @state. */
static const VgReferenceMove *
find_best_turn (const MapTrial *trial, VgState state, VgStep step)
{
  VG_FOR_EACH (const VgReferenceMove, turn, get_turns (trial, state))
    if (vg_step_equal (step, turn->step) && turn->optimal == VG_VERDICT_YES
        && get_turn_length (trial, state, turn)
               == vg_reference_get_length (trial->reference, state))
      return turn;
  return NULL;
}

static VgValue
weigh_ending (const VgGame *game, VgValue payoff)
{
  if (game->objective != VG_OBJECTIVE_TIME)
    return payoff;
  return payoff > 0 ? VG_INFINITY : 0;
}

/* Plays @line by the reference's rules, and adds up what it earns. */
static const char *
check_line (const MapTrial *trial, const VgLine *line)
{
  const VgObjective *objective = trial->game->objective;
  VgState state = trial->at;
  const VgReferenceMove *turn = NULL;
  int64_t paid = 0;

  for (gsize i = 0; i < line->n_moves; i++)
    {
      if (turn != NULL && !goes_on (turn))
        return "a line that goes on past its end";
      turn = find_best_turn (trial, state, line->moves[i].move.step);
      if (turn == NULL || !vg_state_equal (line->moves[i].from, state))
        return "a line with a turn that is not best";
      paid += objective == VG_OBJECTIVE_TIME ? state.mover == VG_P : turn->cost;
      state = get_next (state, turn);
    }
  if (turn == NULL || goes_on (turn) != (line->cycle > 0)
      || (line->cycle > 0
          && !vg_state_equal (state, line->moves[line->n_moves - line->cycle].from)))
    return "a line that stops short";

  VgValue endless = objective == VG_OBJECTIVE_PAYOFF ? 0 : VG_INFINITY;
  VgValue end = goes_on (turn) ? endless : weigh_ending (trial->game, turn->payoff);

  if ((end == VG_INFINITY ? end : end + paid) != get_value (trial, trial->at))
    return "a line that does not earn the value";
  return NULL;
}

const char *
map_check_paths (MapTrial *trial)
{
  g_autoptr (VgPaths) paths =
      vg_paths_find (trial->cache, trial->at, VG_BREADTH_PICTURE, NULL, NULL, NULL);
  g_autoptr (VgPaths) all =
      vg_paths_find (trial->cache, trial->at, VG_BREADTH_ALL, NULL, NULL, NULL);
  g_autoptr (VgLine) line = vg_line_find (paths, NULL, NULL);

  if (!are_paths_right (trial, paths, FALSE))
    return "different turns along the solver's line";
  if (!are_paths_right (trial, all, TRUE))
    return "different paths";
  return check_line (trial, line);
}

/* Where the tokens of @player are, as a number; -1 if one of them cannot stand there. */
static int
number_place (const MapTrial *trial, VgState state, VgPlayer player)
{
  VgRect lattice = trial->game->lattice;
  int64_t number = 0;

  for (int i = 0; i < trial->game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      if (trial->game->tokens[i].player != player)
        continue;
      if (!vg_reference_can_stand (trial->reference, i, node))
        return -1;
      number = (number * vg_rect_width (lattice) + node.x - lattice.x0) * vg_rect_height (lattice)
               + node.y - lattice.y0;
    }
  return (int) number;
}

/* Fills @replies, by the number of @player's place, with the other's best reply to it. */
static void
find_replies (const MapTrial *trial, VgPlayer player, VgPlayer first, VgPlacement *replies)
{
  VgPlayer other = vg_player_other (player);

  VG_FOR_EACH (const VgState, state, trial->states)
    {
      int place = number_place (trial, *state, player);
      VgReferenceMove capture = { 0 };

      if (state->mover != first || place < 0 || number_place (trial, *state, other) < 0)
        continue;

      VgPlacement tried = { *state, get_value (trial, *state), .n_places = 1 };
      const VgPlacement *best = &replies[place];

      tried.is_capture = vg_reference_find_capture (
          trial->game, vg_state_make (state->node, state->sheet, other), &capture);
      if (tried.is_capture)
        tried.value = weigh_ending (trial->game, capture.payoff);
      if (best->n_places == 0 || tried.is_capture < best->is_capture
          || (tried.is_capture == best->is_capture
              && (other == VG_E ? tried.value > best->value : tried.value < best->value)))
        replies[place] = tried;
    }
}

static gboolean
is_ahead (const VgGame *game, VgValue value, VgPlayer player)
{
  if (game->objective == VG_OBJECTIVE_PAYOFF)
    return player == VG_E ? value > 0 : value < 0;
  return (value == VG_INFINITY) == (player == VG_E);
}

static const char *
check_placement (const MapTrial *trial, VgPlayer player, VgPlayer first)
{
  g_autofree VgPlacement *replies = g_new0 (VgPlacement, trial->states->len);
  VgPlacement found, counted = { 0 };
  gboolean is_found = vg_placement_find (trial->cache, player, first, &found, NULL, NULL);
  int sides = 0;

  for (int i = 0; i < trial->game->n_tokens; i++)
    sides |= 1 << trial->game->tokens[i].player;
  if (sides == VG_OWNER_BOTH)
    find_replies (trial, player, first, replies);
  for (const VgPlacement *reply = replies; reply < replies + trial->states->len; reply++)
    {
      if (reply->n_places == 0)
        continue;
      if (!is_found || (player == VG_E ? reply->value > found.value : reply->value < found.value))
        return "a better start than the best";
      counted.n_places++;
      counted.n_best += reply->value == found.value;
      counted.n_ahead += is_ahead (trial->game, reply->value, player);
    }
  if (!is_found)
    return NULL;
  if (found.n_places != counted.n_places || found.n_best != counted.n_best
      || found.n_ahead != counted.n_ahead)
    return "a different count of starts";

  const VgPlacement *reply = &replies[MAX (number_place (trial, found.state, player), 0)];

  if (!vg_state_equal (found.state, reply->state) || found.value != reply->value
      || found.is_capture != reply->is_capture)
    return "a different reply to the best start";
  return NULL;
}

const char *
map_check_placements (MapTrial *trial)
{
  const char *difference = NULL;

  for (int i = 0; i < 4 && difference == NULL; i++)
    difference = check_placement (trial, i / 2, i % 2);
  return difference;
}
