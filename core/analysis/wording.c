#include "core/analysis/wording.h"

#include "core/analysis/heap.h"
#include "core/analysis/stakes.h"

#include <glib/gi18n.h>

VgWording
vg_wording_of_game (const VgGame *game)
{
  if (!vg_game_has_chance (game))
    return vg_game_is_heap_game (game) ? VG_WORDING_HEAP : game->objective->wording;
  if (game->objective->is_signed)
    return vg_game_is_all_or_nothing (game) ? VG_WORDING_WINNING : VG_WORDING_MEAN_PAYOFF;
  return game->objective->counts_turns ? VG_WORDING_MEAN_TIME : VG_WORDING_MEAN_COST;
}

static gboolean
is_pursuit (VgWording wording)
{
  return wording == VG_WORDING_PURSUIT || wording == VG_WORDING_MEAN_TIME;
}

static VgPosition
get_position (VgPlayer mover, VgBounds bounds)
{
  return vg_position_from_bounds (mover == VG_E ? bounds : (VgBounds){ -bounds.high, -bounds.low });
}

static char *
word_heap_state (VgPosition position)
{
  switch (position)
    {
    case VG_POSITION_WINNING:
      return g_strdup (_ ("Winning for the player to move"));
    case VG_POSITION_LOSING:
      return g_strdup (_ ("Losing for the player to move"));
    case VG_POSITION_DRAWN:
      return g_strdup (_ ("Drawn: neither player can force a win"));
    case VG_POSITION_UNSETTLED:
      return g_strdup (_ ("Not settled: the bounds do not tell who wins"));
    default:
      return g_strdup (_ ("Either player to move"));
    }
}

static char *
word_pursuit_state (const char *mover, VgBounds bounds)
{
  if (bounds.low == VG_INFINITY)
    return g_strdup_printf (_ ("%s to move: E escapes"), mover);
  if (vg_bounds_are_exact (bounds))
    return g_strdup_printf (ngettext ("%s to move: capture in %d turn",
                                      "%s to move: capture in %d turns", (gulong) bounds.low),
                            mover, (int) bounds.low);
  if (bounds.high == VG_INFINITY)
    return g_strdup_printf (_ ("%s to move: capture time ≥ %d, if E is caught at all"), mover,
                            (int) bounds.low);
  return g_strdup_printf (_ ("%s to move: capture time %s"), mover, vg_label_bounds (bounds).text);
}

static char *
word_cost_state (const char *mover, VgBounds bounds)
{
  if (bounds.low == VG_INFINITY)
    return g_strdup_printf (_ ("%s to move: P cannot end the game"), mover);
  return g_strdup_printf (vg_bounds_are_exact (bounds)
                              ? _ ("%s to move: total cost %s")
                              : _ ("%s to move: total cost %s, not settled"),
                          mover, vg_label_bounds (bounds).text);
}

static char *
word_mean_state (VgWording wording, const char *mover, VgBounds bounds)
{
  if (bounds.low == VG_INFINITY)
    return g_strdup_printf (wording == VG_WORDING_MEAN_TIME
                                ? _ ("%s to move: P cannot be sure of a capture")
                                : _ ("%s to move: P cannot be sure to end the game"),
                            mover);

  g_autofree char *text =
      g_strdup_printf (wording == VG_WORDING_MEAN_TIME ? _ ("%s to move: expected capture time %s")
                       : wording == VG_WORDING_MEAN_COST ? _ ("%s to move: expected cost %s")
                       : wording == VG_WORDING_WINNING ? _ ("%s to move: E’s chance of winning %s")
                                                       : _ ("%s to move: expected payoff %s"),
                       mover, vg_label_bounds (bounds).text);
  return vg_bounds_are_exact (bounds) ? g_steal_pointer (&text)
                                      : g_strdup_printf (_ ("%s, not settled"), text);
}

char *
vg_wording_state (VgWording wording, VgPlayer mover, VgBounds bounds)
{
  const char *name = vg_player_name (mover);
  if (wording == VG_WORDING_HEAP)
    return word_heap_state (get_position (mover, bounds));
  if (vg_bounds_are_missing (bounds))
    return g_strdup_printf (_ ("%s to move"), name);
  if (vg_wording_has_chance (wording))
    return word_mean_state (wording, name, bounds);
  if (wording == VG_WORDING_PURSUIT)
    return word_pursuit_state (name, bounds);
  if (wording == VG_WORDING_COST)
    return word_cost_state (name, bounds);
  if (vg_bounds_are_exact (bounds))
    return g_strdup_printf (_ ("%s to move: value %s"), name, vg_label_bounds (bounds).text);
  return g_strdup_printf (_ ("%s to move: value %s, not settled"), name,
                          vg_label_bounds (bounds).text);
}

static char *
word_ending (VgWording wording, const VgMove *move, const char *step, const char *node)
{
  if (is_pursuit (wording))
    return move->payoff > 0 ? g_strdup_printf (_ ("%s: escape at %s"), step, node)
                            : g_strdup_printf (_ ("%s: capture at %s"), step, node);
  return move->reach < move->whole ? g_strdup_printf (_ ("%s crosses at %s"), step, node)
                                   : g_strdup_printf (_ ("%s ends at %s"), step, node);
}

static char *
word_move (VgWording wording, VgAxes axes, const VgMove *move)
{
  VgLabel step = vg_label_step (move->step, VG_FORM_PAIR);
  VgLabel node = vg_axes_name_node (axes, move->node, move->sheet, VG_FORM_PAIR);
  switch (move->kind)
    {
    case VG_MOVE_ENDS:
      return word_ending (wording, move, step.text, node.text);
    case VG_MOVE_PASS:
      return g_strdup (_ ("No move: the turn passes"));
    case VG_MOVE_STUCK:
      return g_strdup (_ ("No move: the game ends"));
    case VG_MOVE_WALL:
      return g_strdup_printf (_ ("%s meets the wall at %s"), step.text, node.text);
    case VG_MOVE_OUTSIDE:
      return g_strdup_printf (_ ("%s leaves the world"), step.text);
    default:
      return move->stands_for_more
                 ? g_strdup_printf (_ ("%s → %s and beyond"), step.text, node.text)
                 : g_strdup_printf ("%s → %s", step.text, node.text);
    }
}

VgLabel
vg_wording_name (const VgMove *move)
{
  return vg_move_is_outcome (move) ? vg_label_chance (&move->chance)
                                   : vg_label_step (move->step, VG_FORM_UNBROKEN);
}

char *
vg_wording_move (VgWording wording, VgAxes axes, const VgMove *move)
{
  if (vg_move_is_outcome (move))
    return g_strdup (vg_wording_name (move).text);

  g_autofree char *text = word_move (wording, axes, move);

  if (move->cost == 0)
    return g_steal_pointer (&text);
  /* Translators: a move, and what it costs. */
  return g_strdup_printf (_ ("%s, costs %s"), text, vg_label_number (move->cost).text);
}

static void
clear_row (gpointer row)
{
  g_free (((VgMoveRow *) row)->text);
  g_clear_pointer (&((VgMoveRow *) row)->lots, g_array_unref);
}

GArray *
vg_move_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (VgMoveRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

char *
vg_wording_outcome (VgWording wording, VgPlayer mover, VgBounds outcome)
{
  if (vg_bounds_are_missing (outcome))
    return g_strdup ("");
  if (wording != VG_WORDING_HEAP)
    return g_strdup (vg_label_bounds (outcome).text);
  switch (get_position (mover, outcome))
    {
    case VG_POSITION_WINNING:
      return g_strdup (C_ ("outcome of a move", "wins"));
    case VG_POSITION_LOSING:
      return g_strdup (C_ ("outcome of a move", "loses"));
    case VG_POSITION_DRAWN:
      return g_strdup (C_ ("outcome of a move", "draws"));
    default:
      return g_strdup ("?");
    }
}

static char *
word_terminal (VgWording wording, VgValue after_e, VgValue after_p)
{
  if (is_pursuit (wording) && (after_e > 0) == (after_p > 0))
    return g_strdup (after_e > 0 ? _ ("A terminal: here E escapes.")
                                 : _ ("A terminal: here E is captured."));
  if (is_pursuit (wording))
    return g_strdup (after_e > 0
                         ? _ ("A terminal: an escape if E moves here, a capture if P does.")
                         : _ ("A terminal: a capture if E moves here, an escape if P does."));
  if (after_e == after_p)
    return g_strdup_printf (_ ("A terminal: it ends the game and pays %s."),
                            vg_label_value (after_e).text);
  if (wording == VG_WORDING_HEAP)
    return g_strdup (after_e > 0 ? _ ("A terminal: whoever moves here wins.")
                                 : _ ("A terminal: whoever moves here loses."));
  return g_strdup_printf (_ ("A terminal: it pays %s if E moves here, and %s if P does."),
                          vg_label_value (after_e).text, vg_label_value (after_p).text);
}

char *
vg_wording_node (VgWording wording, const VgBoard *board, VgVec node, VgSheet sheet)
{
  g_autoptr (GError) error = NULL;
  VgNodeKind kind;
  VgValue after_e, after_p;
  if (!vg_board_get_kind (board, node, sheet, &kind, &error)
      || !vg_board_get_payoff (board, node, sheet, VG_E, &after_e, &error)
      || !vg_board_get_payoff (board, node, sheet, VG_P, &after_p, &error))
    return g_strdup (error->message);

  switch (kind)
    {
    case VG_NODE_TERMINAL:
      return word_terminal (wording, after_e, after_p);
    case VG_NODE_WALL:
      return g_strdup (_ ("A wall: a move that meets it is not allowed."));
    case VG_NODE_OUTSIDE:
      return g_strdup (_ ("Past a closed side: nothing exists here."));
    default:
      return NULL;
    }
}
