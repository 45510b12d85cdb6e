#include "core/analysis/placement.h"

#include "core/analysis/wording.h"
#include "core/game/tokens.h"
#include "core/solve/score.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

typedef struct
{
  const VgSolution *solution;
  const VgGame *game;
  GArray *nodes[VG_MAX_TOKENS]; /* of VgVec: where each token can stand */
  guint at[VG_MAX_TOKENS];      /* which of those it is on */
  VgState state;
} Search;

static void
search_clear (Search *search)
{
  for (int i = 0; i < VG_MAX_TOKENS; i++)
    g_clear_pointer (&search->nodes[i], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static gboolean
list_nodes (Search *search, int token, GError **error)
{
  const VgBoard *map = vg_board_get_map (vg_solution_get_board (search->solution), token);
  GArray *nodes = search->nodes[token] = g_array_new (FALSE, FALSE, sizeof (VgVec));

  VG_FOR_NODES (node, search->game->lattice)
    if (vg_board_check_start (map, node, VG_FLAT, NULL))
      g_array_append_val (nodes, node);
  if (nodes->len == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the map has no node on which “%s” can stand"),
                    search->game->tokens[token].name);
  vg_state_put_token (&search->state, token, g_array_index (nodes, VgVec, 0));
  return TRUE;
}

/* Takes the tokens of @player to their next place. FALSE when they are back at the first. */
static gboolean
advance (Search *search, VgPlayer player)
{
  for (int i = search->game->n_tokens; i-- > 0;)
    if (search->game->tokens[i].player == player)
      {
        search->at[i] = search->at[i] + 1 < search->nodes[i]->len ? search->at[i] + 1 : 0;
        vg_state_put_token (&search->state, i,
                            g_array_index (search->nodes[i], VgVec, search->at[i]));
        if (search->at[i] > 0)
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_better (VgPlayer player, VgValue value, VgValue other)
{
  return player == VG_E ? value > other : value < other;
}

/* A capture counts as brought about by @player, who comes last. */
static VgBounds
weigh (const Search *search, VgPlayer player, gboolean is_capture)
{
  VgValue payoff;

  if (!is_capture)
    return vg_solution_get (search->solution, search->state);
  vg_board_get_payoff (vg_solution_get_board (search->solution), search->state.node,
                       search->state.sheet, player, &payoff, NULL);
  return vg_score_ending (search->game->objective, payoff);
}

/* The best place for @player against the other's tokens as they stand. */
static VgPlacement
reply (Search *search, VgPlayer player)
{
  VgPlacement best = { 0 };

  for (gboolean is_capture = FALSE; best.n_places == 0; is_capture = TRUE)
    do
      {
        VgBounds worth = weigh (search, player, is_capture);

        if (!vg_bounds_are_missing (worth)
            && (best.n_places == 0 || is_better (player, worth.low, best.value)))
          best = (VgPlacement){ search->state, worth.low, is_capture, 1 };
      }
    while (advance (search, player));
  return best;
}

static int64_t
measure_from_middle (const VgGame *game, VgState state, VgPlayer player)
{
  VgRect lattice = game->lattice;
  int64_t distance = 0;

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      if (game->tokens[i].player == player)
        distance +=
            ABS (2 * node.x - lattice.x0 - lattice.x1) + ABS (2 * node.y - lattice.y0 - lattice.y1);
    }
  return distance;
}

static void
consider (VgPlacement *best, VgPlacement tried, const VgGame *game, VgPlayer player)
{
  gboolean wins = best->n_places++ == 0 || is_better (player, tried.value, best->value);

  best->n_ahead +=
      vg_objective_get_result (game->objective, tried.value) == vg_player_sign (player);
  best->n_best = wins ? 1 : best->n_best + (tried.value == best->value);
  if (wins
      || (tried.value == best->value
          && measure_from_middle (game, tried.state, player)
                 < measure_from_middle (game, best->state, player)))
    {
      best->state = tried.state;
      best->value = tried.value;
      best->is_capture = tried.is_capture;
    }
}

gboolean
vg_placement_find (VgCache *cache, VgPlayer player, VgPlayer first, VgPlacement *placement,
                   const VgContext *context, GError **error)
{
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);
  const VgGame *game = vg_solution_get_game (solution);
  g_auto (Search)
      search = { solution, game, .state = { .sheet = { game->sheets.count }, .mover = first } };

  if (vg_game_count_tokens_of (game, VG_E) == 0 || vg_game_count_tokens_of (game, VG_P) == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("there is a best start only where each player has a token of his own"));
  for (int i = 0; i < game->n_tokens; i++)
    if (!list_nodes (&search, i, error))
      return FALSE;
  *placement = (VgPlacement){ 0 };
  do
    {
      if (vg_context_is_stopped (context, error))
        return FALSE;
      consider (placement, reply (&search, vg_player_other (player)), game, player);
    }
  while (advance (&search, player));
  return TRUE;
}

static char *
list_places (const VgGame *game, VgState state, VgPlayer player)
{
  return vg_game_dup_places (game, state, vg_tokens_of (game, (VgOwner) (1U << player)),
                             VG_FORM_UNBROKEN);
}

/* The answer to the question that is asked of a pursuit, or NULL. */
static const char *
get_verdict (const VgPlacement *placement, const VgGame *game, VgPlayer player)
{
  gboolean is_alone = vg_game_count_tokens_of (game, VG_P) == 1;

  if (game->objective->wording != VG_WORDING_PURSUIT)
    return NULL;
  if (player == VG_E)
    return placement->n_ahead > 0 ? _ ("E has a start from which he always gets away.")
                                  : _ ("Wherever E starts, P can be placed to catch him.");
  if (placement->n_ahead > 0)
    return is_alone ? _ ("One pursuer is enough on this map.")
                    : _ ("Two pursuers are enough on this map.");
  return is_alone ? _ ("One pursuer is not enough on this map.")
                  : _ ("Two pursuers are not enough on this map.");
}

char *
vg_placement_describe (const VgPlacement *placement, const VgGame *game, VgPlayer player)
{
  const char *verdict = get_verdict (placement, game, player);
  g_autofree char *own = list_places (game, placement->state, player);
  g_autofree char *other = list_places (game, placement->state, vg_player_other (player));
  g_autofree char *value = vg_wording_state (game->objective->wording, placement->state.mover,
                                             vg_bounds_exactly (placement->value));
  GString *text = g_string_new (verdict);

  g_string_append (text, verdict != NULL ? " " : "");
  /* Translators: a player; then his tokens and their nodes; then two numbers. */
  g_string_append_printf (text, _ ("Best start for %s: %s. Starts as good: %s of %s."),
                          vg_player_name (player), own, vg_label_number (placement->n_best).text,
                          vg_label_number (placement->n_places).text);
  g_string_append_c (text, ' ');
  if (placement->is_capture)
    g_string_append (text, _ ("Every reply is a capture at once."));
  else
    /* Translators: the other player's tokens and their nodes; then "P to move: capture in 3 turns".
     */
    g_string_append_printf (text, _ ("Best reply: %s. %s."), other, value);
  return g_string_free (text, FALSE);
}
