#include "core/figure/turns.h"

#include "core/figure/arrows.h"
#include "core/game/turn.h"

#include <glib/gi18n.h>

VgPen
vg_turns_get_pen (const VgPainting *painting, int token, double weight)
{
  const VgToken *tokens = painting->game->tokens;
  VgPen pen = vg_painting_get_move_pen (painting, tokens[token].player, FALSE, weight);
  int rank = 0;

  for (int i = 0; i < token; i++)
    rank += tokens[i].player == tokens[token].player;
  if (rank > 0)
    pen.dash = rank == 1 ? VG_DASH_DOTTED : VG_DASH_DASH_DOT;
  return pen;
}

static gboolean
is_added (const VgPainting *painting, VgLayer owner, guint family, VgVec node, VgVec step)
{
  for (guint i = painting->arrows->len; i-- > 0;)
    {
      const VgArrow *arrow = &g_array_index (painting->arrows, VgArrow, i);

      if (arrow->owner != owner || arrow->family != family
          || !vg_vec_equal (arrow->from.node, node))
        return FALSE;
      if (vg_vec_equal (arrow->step, step))
        return TRUE;
    }
  return FALSE;
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return vg_step_compare (((const VgMove *) a)->step, ((const VgMove *) b)->step);
}

/* Fills in @arrow, which has its step. The many turns from one state share one listing. */
static void
look_up (VgPainting *painting, int token, VgVec node, VgMove *arrow)
{
  guint index;

  if (painting->fan.moves == NULL || painting->fan.token != token
      || !vg_vec_equal (painting->fan.node, node))
    {
      g_clear_pointer (&painting->fan.moves, g_array_unref);
      painting->fan.moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
      painting->fan.token = token;
      painting->fan.node = node;
      vg_board_list_arrows (painting->figure->board, token, node, painting->fan.moves, NULL, NULL);
    }
  if (g_array_binary_search (painting->fan.moves, arrow, compare_moves, &index))
    *arrow = g_array_index (painting->fan.moves, VgMove, index);
}

gboolean
vg_turns_add (VgPainting *painting, VgLayer owner, guint family, VgState from, const VgMove *turn,
              int token, VgPen pen)
{
  VgVec node = vg_state_get_token (from, token);
  VgVec step = vg_turn_get_step (painting->game, from.mover, turn->step, token);
  guint count = painting->arrows->len;
  VgMove arrow = { vg_step_make (step, VG_FLAT), vg_vec_add (node, step) };

  if (painting->game->tokens[token].player != from.mover || turn->kind == VG_MOVE_STUCK
      || is_added (painting, owner, family, node, step))
    return FALSE;
  /* Only the map knows what one arrow costs, and where the fence stops it. */
  if (painting->game->objective->has_costs || turn->kind == VG_MOVE_ENDS)
    look_up (painting, token, node, &arrow);
  vg_arrows_add (painting, owner, family, vg_state_make (node, VG_FLAT, from.mover), &arrow, pen);
  return painting->arrows->len > count;
}

static VgState
get_state (const VgPainting *painting, int token)
{
  VgState state = painting->position;

  state.mover = painting->game->tokens[token].player;
  return state;
}

static gboolean
is_judged (const VgPainting *painting, int token)
{
  VgState state = get_state (painting, token);

  return !vg_figure_conceals (painting->figure, state)
         && !vg_bounds_are_missing (vg_painting_get_value (painting, state));
}

/* In a game that is being played, only the mover's pieces have moves. */
static gboolean
shows_moves (const VgPainting *painting, int token)
{
  return painting->has_selection && !painting->figure->is_film
         && vg_board_check_start (painting->figure->board, painting->position.node,
                                  painting->position.sheet, NULL)
         && (!painting->figure->has_position
             || (painting->figure->glide_left == 0
                 && painting->position.mover == painting->game->tokens[token].player));
}

static VgPen
get_selection_pen (const VgPainting *painting, int token)
{
  return vg_turns_get_pen (painting, token, is_judged (painting, token) ? 1.6 : 1);
}

static void
add_allowed (VgPainting *painting, int token, const VgContext *context)
{
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgVec node = vg_state_get_token (painting->position, token);

  if (vg_board_list_arrows (painting->figure->board, token, node, arrows, context, NULL)
      && arrows->len <= vg_painting_get_arrow_budget (painting))
    VG_FOR_EACH (const VgMove, arrow, arrows)
      vg_arrows_add (painting, VG_PART_SELECTION, (guint) token,
                     vg_state_make (node, VG_FLAT, painting->game->tokens[token].player), arrow,
                     get_selection_pen (painting, token));
}

/* The turn that is lit comes first, so that its arrows are not lost among the others. */
static void
add_judged (VgPainting *painting, int token, const VgContext *context)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  const VgFigure *figure = painting->figure;
  VgState state = get_state (painting, token);
  gsize last = painting->arrows->len + vg_painting_get_arrow_budget (painting);

  vg_solution_list_options (painting->solution, state, options, context, NULL);
  VG_FOR_EACH (const VgOption, option, options)
    if (figure->has_lit_move && vg_state_equal (figure->lit_from, state)
        && vg_step_equal (figure->lit_step, option->move.step)
        && vg_turns_add (painting, VG_PART_SELECTION, (guint) token, state, &option->move, token,
                         get_selection_pen (painting, token)))
      g_array_index (painting->arrows, VgArrow, painting->arrows->len - 1).lit = TRUE;
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal == VG_VERDICT_YES && painting->arrows->len < last)
      vg_turns_add (painting, VG_PART_SELECTION, (guint) token, state, &option->move, token,
                    get_selection_pen (painting, token));
}

void
vg_turns_plan_selection (VgPainting *painting)
{
  for (int token = 0; token < painting->game->n_tokens; token++)
    {
      VgAllowance allowance;
      VgContext limited = vg_context_limit (NULL, &allowance, VG_FRAME_WORK);

      if (!shows_moves (painting, token))
        continue;
      if (is_judged (painting, token))
        add_judged (painting, token, &limited);
      else
        add_allowed (painting, token, &limited);
    }
}

void
vg_turns_explain_selection (const VgPainting *painting, GArray *keys)
{
  for (int token = 0; token < painting->game->n_tokens; token++)
    if (shows_moves (painting, token))
      vg_keys_add (keys, (VgKey){ VG_KEY_ARROW, get_selection_pen (painting, token) },
                   is_judged (painting, token) ? _ ("optimal for %s") : _ ("move of %s"),
                   painting->game->tokens[token].name);
}
