#include "core/analysis/chance-words.h"

#include "core/analysis/stakes.h"

#include <glib/gi18n.h>

#define CHANCE_DIGITS 4
#define LUCK_DIGITS 3

static char *
word_result (VgWording wording, VgAxes axes, const VgMove *move)
{
  VgLabel node = vg_axes_name_node (axes, move->node, move->sheet, VG_FORM_UNBROKEN);

  if (move->chance.blocked)
    return g_strdup (C_ ("an outcome", "blocked: stays"));
  if (vg_move_goes_on (move))
    return g_strdup_printf ("→ %s", node.text);
  if (wording != VG_WORDING_MEAN_TIME)
    return g_strdup_printf (C_ ("an outcome", "ends at %s"), node.text);
  return g_strdup_printf (move->payoff > 0 ? C_ ("an outcome", "escape at %s")
                                           : C_ ("an outcome", "capture at %s"),
                          node.text);
}

char *
vg_wording_lot (VgWording wording, VgAxes axes, const VgLot *lot)
{
  if (lot->merged > 0)
    return g_strdup_printf (ngettext ("%u other outcome", "%u other outcomes", lot->merged),
                            lot->merged);

  g_autofree char *result = word_result (wording, axes, &lot->move);
  /* Translators: an outcome, after which the same player moves. */
  g_autofree char *text = lot->move.step.again && vg_move_goes_on (&lot->move)
                              ? g_strdup_printf (_ ("%s, again"), result)
                              : g_strdup (result);
  if (lot->move.cost == 0)
    return g_steal_pointer (&text);
  return g_strdup_printf (_ ("%s, costs %s"), text, vg_label_number (lot->move.cost).text);
}

void
vg_wording_mean (VgWording wording, VgAxes axes, const GArray *lots, char **terms, char **results)
{
  GString *left = g_string_new (NULL), *right = g_string_new (NULL);

  VG_FOR_EACH (const VgLot, lot, lots)
    {
      g_autofree char *result = vg_wording_lot (wording, axes, lot);
      const char *start = left->len > 0 ? "\n" : "";

      if (vg_bounds_are_missing (lot->worth))
        g_string_append_printf (left, "%s%s", start, vg_label_percent (lot->probability).text);
      else
        g_string_append_printf (
            left, "%s %s × %s", left->len > 0 ? "\n+" : "=",
            vg_label_rounded (lot->probability, CHANCE_DIGITS, VG_ROUND_NEAREST).text,
            vg_label_bounds (lot->worth).text);
      g_string_append_printf (right, "%s%s", start, result);
    }
  *terms = g_string_free (left, FALSE);
  *results = g_string_free (right, FALSE);
}

char *
vg_wording_proof (VgPlayer mover, VgBounds proof)
{
  if (vg_bounds_are_missing (proof))
    return NULL;

  VgLabel low = vg_label_rounded (proof.low, VG_TABLE_DIGITS, VG_ROUND_DOWN),
          high = vg_label_rounded (proof.high, VG_TABLE_DIGITS, VG_ROUND_UP);
  if (g_str_equal (low.text, high.text))
    return g_strdup_printf (_ ("Proved for %s: exactly %s"), vg_player_name (mover), low.text);
  return g_strdup_printf (_ ("Proved for %s: %s to %s"), vg_player_name (mover), low.text,
                          high.text);
}

static VgLabel
spell_size (VgValue amount)
{
  return vg_label_rounded (fabs (amount), LUCK_DIGITS, VG_ROUND_NEAREST);
}

char *
vg_say_luck (const VgTurn *turn)
{
  const VgMove *move = &turn->made.option.move;

  if (!turn->was_rolled)
    return NULL;

  VgValue gain = vg_player_sign (turn->from.mover) * vg_turn_get_luck (turn);
  const char *mover = vg_player_name (turn->from.mover);
  GString *text = g_string_new (NULL);

  /* Translators: the step of an outcome, and how likely it was. */
  g_string_printf (
      text,
      move->chance.blocked ? _ ("Chance gave %s, which is blocked; that was %s likely.")
                           : _ ("Chance gave %s, %s likely."),
      vg_label_step (move->step, VG_FORM_UNBROKEN).text, vg_label_percent (turn->probability).text);
  if (isnan (gain))
    return g_string_free (text, FALSE);
  g_string_append_c (text, ' ');
  if (gain == 0)
    g_string_append (text, _ ("That is neither good luck nor bad."));
  else
    g_string_append_printf (text,
                            gain > 0 ? _ ("Good luck for %s: it gained him %s.")
                                     : _ ("Bad luck for %s: it cost him %s."),
                            mover, spell_size (gain).text);
  return g_string_free (text, FALSE);
}

char *
vg_say_account (const VgPlay *play)
{
  VgAccount account = vg_play_get_account (play);
  gboolean is_faultless = account.lost[VG_E] == 0 && account.lost[VG_P] == 0;

  if (!isfinite (account.luck + account.lost[VG_E] + account.lost[VG_P]))
    return NULL;

  GString *text = g_string_new (is_faultless ? _ ("Nobody made a mistake.") : NULL);
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (account.lost[player] != 0)
      {
        g_string_append (text, text->len > 0 ? " " : "");
        g_string_append_printf (text, _ ("%s’s mistakes cost him %s."), vg_player_name (player),
                                spell_size (account.lost[player]).text);
      }
  g_string_append_c (text, ' ');
  if (account.luck == 0)
    g_string_append (text, _ ("Luck was even."));
  else
    g_string_append_printf (text, _ ("In all, luck gave %s %s."),
                            vg_player_name (account.luck > 0 ? VG_E : VG_P),
                            spell_size (account.luck).text);
  return g_string_free (text, FALSE);
}

char *
vg_say_odds (const VgOdds *odds, const VgGame *game)
{
  gboolean zero_loses = vg_game_is_all_or_nothing (game);
  double zero = vg_odds_add_up (odds, 0);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("E wins %s, and P wins %s."),
                   vg_label_percent (vg_odds_add_up (odds, 1)).text,
                   vg_label_percent (zero_loses ? zero : vg_odds_add_up (odds, -1)).text);
  if (zero > 0 && !zero_loses)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("A draw: %s."),
                            vg_label_percent (zero).text);
  if (odds->never > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Play never ends: %s."),
                            vg_label_percent (odds->never).text);
  return g_string_free (text, FALSE);
}
