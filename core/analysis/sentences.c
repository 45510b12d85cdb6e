#include "core/analysis/sentences.h"

#include "core/analysis/turn-words.h"

#include <glib/gi18n.h>

#define MOST_LISTED 8
#define MOST_TESTS 40

char *
vg_say_length (VgBounds value, VgCount length, const VgObjective *objective)
{
  if (length == VG_COUNT_UNKNOWN)
    return vg_bounds_are_exact (value) ? g_strdup (_ ("length not settled")) : NULL;
  if (length == VG_COUNT_INFINITE)
    return g_strdup (_ ("play never ends"));
  if (length == 0)
    return g_strdup (_ ("ends at once"));
  if (objective->wording == VG_WORDING_PURSUIT)
    return g_strdup_printf (ngettext ("%d move in all", "%d moves in all", (gulong) length),
                            length);
  return g_strdup_printf (ngettext ("ends in %d move", "ends in %d moves", (gulong) length),
                          length);
}

char *
vg_say_start (VgState start, VgAxes axes, const VgPaths *paths, const VgGame *game)
{
  const VgObjective *objective = game->objective;
  g_autofree char *place =
      vg_game_has_tokens (game)
          ? vg_wording_position (game, start)
          : g_strdup (vg_axes_name_node (axes, start.node, start.sheet, VG_FORM_PAIR).text);
  VgBounds value = paths != NULL ? vg_paths_get_value (paths) : VG_BOUNDS_MISSING;
  gboolean has_chance = vg_game_has_chance (game);
  g_autofree char *state = vg_wording_state (
      has_chance ? vg_wording_of_game (game) : objective->wording, start.mover, value);
  g_autofree char *length = paths != NULL && !has_chance
                                ? vg_say_length (value, vg_paths_get_length (paths), objective)
                                : NULL;

  return g_strjoin (", ", place, state, length, NULL);
}

/* With @outcomes every move and what it leads to, else the optimal moves. */
static char *
list_moves (const VgAdvice *advice, gboolean outcomes)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0, listed = 0; i < advice->moves->len; i++)
    {
      const VgOption *option = &vg_advice_get_move (advice, i)->option;
      if (!outcomes && option->optimal != VG_VERDICT_YES)
        continue;
      if (listed > 0)
        g_string_append (list, ", ");
      if (listed++ == MOST_LISTED)
        return g_string_free (g_string_append (list, "…"), FALSE);
      if (outcomes)
        /* Translators: a move and its outcome. */
        g_string_append_printf (list, _ ("%s leads to %s"),
                                vg_label_step (option->move.step, VG_FORM_UNBROKEN).text,
                                vg_label_bounds (option->outcome).text);
      else
        g_string_append (list, vg_label_step (option->move.step, VG_FORM_UNBROKEN).text);
    }
  return g_string_free (list, FALSE);
}

static char *
say_choice (const VgAdvice *advice, const VgObjective *objective)
{
  const char *mover = vg_player_name (advice->state.mover);
  VgMoveKind kind = vg_advice_get_move (advice, 0)->option.move.kind;
  VgLabel value = vg_label_bounds (advice->value);
  g_autofree char *all = list_moves (advice, TRUE), *taken = list_moves (advice, FALSE);

  if (kind == VG_MOVE_PASS)
    return g_strdup_printf (_ ("%s has no move and passes, which leads to %s."), mover, value.text);
  if (kind == VG_MOVE_STUCK)
    return g_strdup_printf (_ ("%s has no move, which ends the game and pays %s."), mover,
                            value.text);
  if (*taken == '\0')
    return g_strdup_printf (_ ("%s. The bounds do not tell which %s takes."), all, mover);
  if (objective->wording == VG_WORDING_PURSUIT)
    return g_strdup_printf (advice->state.mover == VG_E
                                ? _ ("%s. E takes the latest capture, %s, by %s.")
                                : _ ("%s. P takes the earliest capture, %s, by %s."),
                            all, value.text, taken);
  return g_strdup_printf (advice->state.mover == VG_E ? _ ("%s. E takes the highest, %s, by %s.")
                                                      : _ ("%s. P takes the lowest, %s, by %s."),
                          all, value.text, taken);
}

char *
vg_say_stage (const VgAdvice *advice, const VgStages *stages, int64_t shown,
              const VgObjective *objective)
{
  const char *mover = vg_player_name (advice->state.mover);
  const VgCriticalSet *set = vg_stages_get_critical (stages, advice->state);
  int64_t stage = vg_stages_get (stages, advice->state);
  g_autofree char *choice = say_choice (advice, objective);

  if (stage == 0)
    return g_strdup_printf (_ ("%s’s value has no stage: %s"), mover, choice);
  if (shown >= 0 && stage > shown)
    return g_strdup_printf (_ ("%s’s value waits for stage %" PRId64 "."), mover, stage);
  if (set != NULL)
    return g_strdup_printf (ngettext ("%s’s value comes in stage %" PRId64
                                      ", with its critical set of %" PRId64 " state: %s",
                                      "%s’s value comes in stage %" PRId64
                                      ", with its critical set of %" PRId64 " states: %s",
                                      (gulong) set->size),
                            mover, stage, set->size, choice);
  return g_strdup_printf (_ ("%s’s value comes in stage %" PRId64 ": %s"), mover, stage, choice);
}

char *
vg_say_pair (const VgPair *pair, VgAxes axes)
{
  VgBounds a = pair->ways[VG_E].outcome, b = pair->ways[VG_P].outcome;
  GString *text = g_string_new (NULL);

  g_string_append_printf (
      text,
      _ ("A critical pair: E at A = %s can step to B = %s, and P can step "
         "back. E’s best other outcome is a = %s, and P’s is b = %s."),
      vg_axes_name_node (axes, pair->states[VG_E].node, pair->states[VG_E].sheet, VG_FORM_UNBROKEN)
          .text,
      vg_axes_name_node (axes, pair->states[VG_P].node, pair->states[VG_P].sheet, VG_FORM_UNBROKEN)
          .text,
      vg_label_bounds (a).text, vg_label_bounds (b).text);
  g_string_append_printf (text, "\nV(A) = max(a, min(b, 0)) = %s\nV(B) = min(b, max(a, 0)) = %s",
                          vg_label_bounds (vg_pair_get_value (pair, VG_E)).text,
                          vg_label_bounds (vg_pair_get_value (pair, VG_P)).text);
  if (a.high <= 0 && b.low >= 0)
    g_string_append_printf (text, "\n%s",
                            _ ("As a ≤ 0 ≤ b, circling for ever costs neither player anything."));
  else if (a.low > 0 || b.high < 0)
    g_string_append_printf (text, "\n%s",
                            a.low > 0 ? _ ("As a > 0, E does better than to circle for ever.")
                                      : _ ("As b < 0, P does better than to circle for ever."));
  return g_string_free (text, FALSE);
}

static char *
say_way_out (const VgWayOut *way, VgAxes axes, VgPlayer player, const VgObjective *objective)
{
  const char *name = vg_player_name (player);
  VgLabel from = vg_axes_name_node (axes, way->from.node, way->from.sheet, VG_FORM_UNBROKEN),
          step = vg_label_step (way->move.step, VG_FORM_UNBROKEN);

  if (!way->exists)
    return g_strdup_printf (_ ("%s has no way out."), name);
  if (objective->wording == VG_WORDING_PURSUIT && way->outcome.low == VG_INFINITY)
    return g_strdup_printf (_ ("%s’s best way out, %s from %s, still lets E escape."), name,
                            step.text, from.text);
  if (objective->wording == VG_WORDING_PURSUIT)
    return g_strdup_printf (_ ("%s’s best way out, %s from %s, has a capture time of %s."), name,
                            step.text, from.text, vg_label_bounds (way->outcome).text);
  return g_strdup_printf (_ ("%s’s best way out, %s from %s, is worth %s."), name, step.text,
                          from.text, vg_label_bounds (way->outcome).text);
}

char *
vg_say_deadlock (const VgDeadlock *deadlock, VgAxes axes, VgPlayer first,
                 const VgObjective *objective)
{
  g_autofree char *opening = g_strdup_printf (
      objective->wording == VG_WORDING_PURSUIT
          ? _ ("With %s to move, the chase can go on for ever.")
      : objective->wording == VG_WORDING_COST
          ? _ ("With %s to move, P cannot force an end, which counts as an infinite cost.")
          : _ ("With %s to move, play can go on for ever, which pays 0."),
      vg_player_name (first));

  if (deadlock->is_partial)
    return g_strjoin (" ", opening, _ ("Play can be kept in open country, where nothing ends it."),
                      NULL);

  g_autofree char *for_e = say_way_out (&deadlock->ways[VG_E], axes, VG_E, objective);
  g_autofree char *for_p = say_way_out (&deadlock->ways[VG_P], axes, VG_P, objective);

  return g_strjoin (" ", opening, for_e, for_p, _ ("Neither gains by leaving."), NULL);
}

static char *
say_test (const VgTest *test, VgPlayer first, VgAxes axes)
{
  g_autofree char *move = g_strdup (vg_move_is_stuck (&test->move)
                                        ? _ ("Having no move")
                                        : vg_label_step (test->move.step, VG_FORM_UNBROKEN).text);
  g_autofree char *reply =
      vg_move_is_stuck (&test->reply)
          ? g_strdup (_ ("the lack of a reply"))
          : g_strdup_printf (_ ("the reply %s"),
                             vg_label_step (test->reply.step, VG_FORM_UNBROKEN).text);
  VgLabel landing = vg_axes_name_node (axes, test->reply.node, test->reply.sheet, VG_FORM_UNBROKEN);

  switch (test->result)
    {
    case VG_TEST_ENDS_SAFELY:
      return g_strdup_printf (_ ("%s passes: it ends the game and pays %s."), move,
                              vg_label_value (test->move.payoff).text);
    case VG_TEST_HOLDS:
      return g_strdup_printf (
          first == VG_E
              ? _ ("%s passes: every reply ends safely or lands on or above the barrier.")
              : _ ("%s passes: every reply ends safely or lands on or below the barrier."),
          move);
    case VG_TEST_ENDS_BADLY:
      return g_strdup_printf (_ ("%s fails: it ends the game and pays %s."), move,
                              vg_label_value (test->move.payoff).text);
    case VG_TEST_REPLY_ENDS:
      return g_strdup_printf (_ ("%s fails: %s ends the game and pays %s."), move, reply,
                              vg_label_value (test->reply.payoff).text);
    case VG_TEST_REPLY_CROSSES:
      return g_strdup_printf (first == VG_E ? _ ("%s fails: %s lands at %s, below the barrier.")
                                            : _ ("%s fails: %s lands at %s, above the barrier."),
                              move, reply, landing.text);
    case VG_TEST_REPLY_NO_NODE:
      return g_strdup_printf (_ ("%s fails: %s lands at %s, in a column with no barrier node."),
                              move, reply, landing.text);
    default:
      return g_strdup_printf (_ ("%s fails: %s lands at %s, in a column not yet built."), move,
                              reply, landing.text);
    }
}

char *
vg_say_tests (const GArray *tests, VgState tried, VgAxes axes)
{
  GString *text = g_string_new (NULL);
  guint listed = 0;

  /* The moves that pass come first, as they decide. */
  for (int passing = 1; passing >= 0; passing--)
    for (guint i = 0; i < tests->len && listed <= MOST_TESTS; i++)
      {
        const VgTest *test = &g_array_index (tests, VgTest, i);
        if (vg_test_passes (test) != passing)
          continue;
        g_autofree char *line =
            listed++ < MOST_TESTS ? say_test (test, tried.mover, axes) : g_strdup ("…");
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }
  return g_string_free (text, FALSE);
}
