/* The sentences of a game being played. */
#include "core/analysis/sentences.h"

#include "core/analysis/chance-words.h"
#include "core/analysis/turn-words.h"

#include <glib/gi18n.h>

static char *
say_pursuit_mistake (const VgTurn *turn, const char *step, const char *better)
{
  VgValue before = turn->value.low, after = turn->made.option.outcome.low;

  if (before == VG_INFINITY)
    return g_strdup_printf (
        ngettext ("%s gave up the escape: P now captures in %d turn. %s would have kept E free.",
                  "%s gave up the escape: P now captures in %d turns. %s would have kept E free.",
                  (gulong) after),
        step, (int) after, better);
  if (after == VG_INFINITY)
    return g_strdup_printf (ngettext ("%s lets E escape. %s would have captured in %d turn.",
                                      "%s lets E escape. %s would have captured in %d turns.",
                                      (gulong) before),
                            step, better, (int) before);
  return g_strdup_printf (
      ngettext ("%s cost %d turn: the capture time went from %d to %d. %s would have kept it.",
                "%s cost %d turns: the capture time went from %d to %d. %s would have kept it.",
                (gulong) ABS (after - before)),
      step, (int) ABS (after - before), (int) before, (int) after, better);
}

static char *
say_mistake (const VgTurn *turn, VgWording wording, const char *step, const char *better)
{
  VgBounds before = turn->value, after = turn->made.option.outcome;

  if (vg_wording_has_chance (wording) && isfinite (vg_turn_get_loss (turn)))
    return g_strdup_printf (_ ("%s was a mistake: on average it costs %s. %s was best."), step,
                            vg_label_rounded (vg_turn_get_loss (turn), 3, VG_ROUND_NEAREST).text,
                            better);
  if (vg_wording_has_chance (wording) || !vg_bounds_are_exact (before)
      || !vg_bounds_are_exact (after))
    return g_strdup_printf (_ ("%s was a mistake: it leads to %s, where %s was to be had by %s."),
                            step, vg_label_bounds (after).text, vg_label_bounds (before).text,
                            better);
  if (wording == VG_WORDING_PURSUIT)
    return say_pursuit_mistake (turn, step, better);
  if (before.low == VG_INFINITY)
    return g_strdup_printf (_ ("%s lets P end the game, for %s. %s would have kept it going."),
                            step, vg_label_value (after.low).text, better);
  if (after.low == VG_INFINITY)
    return g_strdup_printf (_ ("After %s, P cannot end the game. By %s he could have, for %s."),
                            step, better, vg_label_value (before.low).text);
  if (wording == VG_WORDING_COST)
    return g_strdup_printf (_ ("%s makes the cost from there %s, where %s would have made it %s."),
                            step, vg_label_value (after.low).text, better,
                            vg_label_value (before.low).text);
  if (wording == VG_WORDING_HEAP)
    return g_strdup_printf (before.low != 0 ? _ ("%s cost the win. %s would have kept it.")
                                            : _ ("%s cost the draw. %s would have kept it."),
                            step, better);
  return g_strdup_printf (
      _ ("%s cost %" PRId64 ": the value went from %s to %s. %s would have kept it."), step,
      (int64_t) ABS (before.low - after.low), vg_label_value (before.low).text,
      vg_label_value (after.low).text, better);
}

/* @move, as the subject of a sentence. */
static char *
name_move (const VgGame *game, VgState from, const VgMove *move)
{
  if (!vg_game_has_tokens (game) && !vg_move_is_outcome (move))
    return g_strdup (vg_wording_name (move).text);

  g_autofree char *turn = vg_move_is_outcome (move) ? g_strdup (vg_wording_name (move).text)
                                                    : vg_wording_turn (game, from, move);
  /* Translators: a turn, such as "cat → (3, 4)", quoted in a sentence. */
  return g_strdup_printf (C_ ("a turn", "“%s”"), turn);
}

/* Takes @first and @second, which may be NULL. */
static char *
join (char *first, char *second)
{
  g_autofree char *start = first, *end = second;

  return g_strjoin (" ", start, end, NULL);
}

char *
vg_say_reply (const VgTurn *turn, const VgGame *game)
{
  const char *mover = vg_player_name (turn->from.mover);
  g_autofree char *move = name_move (game, turn->from, &turn->made.option.move);

  if (turn->made.option.move.kind == VG_MOVE_PASS)
    return g_strdup_printf (_ ("%s had no move, and passed."), mover);
  if (vg_move_is_outcome (&turn->made.option.move))
    return join (g_strdup_printf (_ ("The solver, as %s, chose %s."), mover, move),
                 vg_say_luck (turn));
  return g_strdup_printf (_ ("The solver, as %s, moved %s."), mover, move);
}

static char *
say_choice (const VgTurn *turn, const VgGame *game)
{
  g_autofree char *step = name_move (game, turn->from, &turn->made.option.move);
  g_autofree char *better = name_move (game, turn->from, &turn->better);
  gboolean hurries = vg_player_hurries (turn->from.mover, turn->value, game->objective);

  if (turn->made.option.optimal == VG_VERDICT_NO)
    return say_mistake (turn, vg_wording_of_game (game), step, better);
  if (turn->made.option.optimal == VG_VERDICT_MAYBE)
    return g_strdup_printf (_ ("The bounds do not tell whether %s was optimal."), step);
  /* An evader who takes the exit is not told that he could have lingered. */
  if (turn->made.best != VG_VERDICT_NO
      || (vg_game_has_tokens (game) && turn->value.low == VG_INFINITY))
    return g_strdup_printf (_ ("%s was optimal."), step);
  return g_strdup_printf (hurries
                              ? _ ("%s was optimal, but %s would have ended the game sooner.")
                              : _ ("%s was optimal, but %s would have made the game last longer."),
                          step, better);
}

char *
vg_say_turn (const VgTurn *turn, const VgGame *game)
{
  return join (say_choice (turn, game), vg_say_luck (turn));
}

static char *
say_end_of_pursuit (VgValue result, VgBounds start)
{
  VgLabel value = vg_label_bounds (start);

  if (start.low == VG_INFINITY && result == VG_INFINITY)
    return g_strdup (_ ("E escapes. From this start P could not force a capture."));
  if (start.low == VG_INFINITY)
    return g_strdup_printf (
        ngettext ("P captures E in %d turn. With best play E would have escaped.",
                  "P captures E in %d turns. With best play E would have escaped.",
                  (gulong) result),
        (int) result);
  if (result == VG_INFINITY)
    return g_strdup_printf (_ ("E escapes. With best play the capture time was %s."), value.text);
  return g_strdup_printf (
      ngettext ("P captures E in %d turn. With best play the capture time was %s.",
                "P captures E in %d turns. With best play the capture time was %s.",
                (gulong) result),
      (int) result, value.text);
}

static char *
say_result_of_chance (const VgPlay *play, VgWording wording)
{
  VgValue result = vg_play_get_result (play);
  gulong length = (gulong) vg_play_get_length (play);
  const char *winner = vg_player_name (result > 0 ? VG_E : VG_P);

  if (wording == VG_WORDING_MEAN_TIME && result == VG_INFINITY)
    return g_strdup (_ ("E escapes."));
  if (wording == VG_WORDING_MEAN_TIME)
    return g_strdup_printf (
        ngettext ("P captures E in %s turn.", "P captures E in %s turns.", (gulong) result),
        vg_label_value (result).text);
  if (wording == VG_WORDING_MEAN_COST)
    return g_strdup_printf (ngettext ("The game ends after %lu move, at a total cost of %s.",
                                      "The game ends after %lu moves, at a total cost of %s.",
                                      length),
                            length, vg_label_value (result).text);
  if (wording == VG_WORDING_WINNING)
    return g_strdup_printf (
        ngettext ("%s wins after %lu move.", "%s wins after %lu moves.", length), winner, length);
  if (result == 0)
    return g_strdup_printf (ngettext ("A draw after %lu move.", "A draw after %lu moves.", length),
                            length);
  return g_strdup_printf (ngettext ("%s wins after %lu move, with a payoff of %s.",
                                    "%s wins after %lu moves, with a payoff of %s.", length),
                          winner, length, vg_label_value (result).text);
}

static char *
say_end_of_chance (const VgPlay *play, VgWording wording)
{
  char *expected =
      g_strdup_printf (wording == VG_WORDING_WINNING ? _ ("E’s chance at the start was %s.")
                                                     : _ ("Best play gives %s on average."),
                       vg_label_bounds (vg_play_get_turn (play, 0)->value).text);

  return join (join (say_result_of_chance (play, wording), expected), vg_say_account (play));
}

char *
vg_say_ending (const VgPlay *play, VgWording wording)
{
  VgValue result = vg_play_get_result (play);
  VgLabel value = vg_label_bounds (vg_play_get_turn (play, 0)->value);
  gulong length = (gulong) vg_play_get_length (play);

  if (vg_wording_has_chance (wording))
    return say_end_of_chance (play, wording);
  if (wording == VG_WORDING_PURSUIT)
    return say_end_of_pursuit (result, vg_play_get_turn (play, 0)->value);
  if (wording == VG_WORDING_COST)
    return g_strdup_printf (
        ngettext ("The game ends after %lu move, at a total cost of %s. With best play it was %s.",
                  "The game ends after %lu moves, at a total cost of %s. With best play it was %s.",
                  length),
        length, vg_label_value (result).text, value.text);
  if (result == 0)
    return g_strdup_printf (ngettext ("A draw after %lu move. The value was %s.",
                                      "A draw after %lu moves. The value was %s.", length),
                            length, value.text);

  const char *winner = vg_player_name (result > 0 ? VG_E : VG_P);
  if (wording == VG_WORDING_HEAP)
    return g_strdup_printf (
        ngettext ("%s wins after %lu move.", "%s wins after %lu moves.", length), winner, length);
  return g_strdup_printf (
      ngettext ("%s wins after %lu move, with a payoff of %s. The value was %s.",
                "%s wins after %lu moves, with a payoff of %s. The value was %s.", length),
      winner, length, vg_label_value (result).text, value.text);
}
