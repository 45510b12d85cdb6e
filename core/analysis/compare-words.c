#include "core/analysis/compare.h"

#include "core/text/label.h"

#include <glib/gi18n.h>

/* Starts a new line of @text, and returns it. */
static GString *
next_line (GString *text)
{
  return text->len > 0 ? g_string_append_c (text, '\n') : text;
}

static void
describe_values (GString *text, const VgComparison *comparison, const VgObjective *objective)
{
  int64_t changed = comparison->raised + comparison->lowered;

  if (changed == 0)
    {
      g_string_append (text, comparison->unsettled == 0 ? _ ("No value has changed.")
                                                        : _ ("No settled value has changed."));
      return;
    }
  g_string_append_printf (text,
                          ngettext ("%" PRId64 " value of %" PRId64 " has changed.",
                                    "%" PRId64 " values of %" PRId64 " have changed.", changed),
                          changed, comparison->states);
  g_string_append_printf (next_line (text),
                          objective->wording == VG_WORDING_PURSUIT
                              ? _ ("Capture is later in %" PRId64 ", and sooner in %" PRId64 ".")
                              : _ ("Better for E: %" PRId64 ". Better for P: %" PRId64 "."),
                          comparison->raised, comparison->lowered);
}

static void
describe_result (GString *text, VgWording wording, VgPlayer gainer, int64_t count)
{
  if (count == 0)
    return;
  if (wording == VG_WORDING_PURSUIT)
    g_string_append_printf (
        next_line (text),
        gainer == VG_E
            ? ngettext ("E now escapes from %" PRId64 " state where he was caught.",
                        "E now escapes from %" PRId64 " states where he was caught.", count)
            : ngettext ("E is now caught from %" PRId64 " state where he escaped.",
                        "E is now caught from %" PRId64 " states where he escaped.", count),
        count);
  else if (wording == VG_WORDING_COST)
    g_string_append_printf (
        next_line (text),
        gainer == VG_E ? ngettext ("From %" PRId64 " state P can no longer end the game.",
                                   "From %" PRId64 " states P can no longer end the game.", count)
                       : ngettext ("From %" PRId64 " more state P can end the game.",
                                   "From %" PRId64 " more states P can end the game.", count),
        count);
  else
    g_string_append_printf (
        next_line (text),
        gainer == VG_E
            ? ngettext ("The winner changes in E’s favour in %" PRId64 " state.",
                        "The winner changes in E’s favour in %" PRId64 " states.", count)
            : ngettext ("The winner changes in P’s favour in %" PRId64 " state.",
                        "The winner changes in P’s favour in %" PRId64 " states.", count),
        count);
}

static void
describe_results (GString *text, const VgComparison *comparison, const VgObjective *objective)
{
  int64_t to_e = comparison->won_by_e, to_p = comparison->won_by_p;

  describe_result (text, objective->wording, VG_E, to_e);
  describe_result (text, objective->wording, VG_P, to_p);
  if (to_e + to_p == 0 && comparison->raised + comparison->lowered > 0
      && comparison->unsettled == 0)
    g_string_append (next_line (text), _ (objective->words.same_result));
}

char *
vg_comparison_describe (const VgComparison *comparison, const VgObjective *objective, VgAxes axes)
{
  GString *text = g_string_new (NULL);

  describe_values (text, comparison, objective);
  if (!comparison->has_chance)
    describe_results (text, comparison, objective);
  if (comparison->largest != 0)
    {
      VgState state = comparison->largest_at;

      g_string_append_printf (
          next_line (text), _ ("The largest change is %s, at %s."),
          vg_label_signed (comparison->largest).text,
          vg_axes_name_node (axes, state.node, state.sheet, VG_FORM_UNBROKEN).text);
    }
  if (comparison->unsettled > 0)
    g_string_append_printf (next_line (text),
                            ngettext ("In %" PRId64 " state the bounds cannot tell.",
                                      "In %" PRId64 " states the bounds cannot tell.",
                                      comparison->unsettled),
                            comparison->unsettled);
  if (comparison->unmatched > 0)
    g_string_append_printf (next_line (text),
                            ngettext ("%" PRId64 " state belongs to only one of the two games.",
                                      "%" PRId64 " states belong to only one of the two games.",
                                      comparison->unmatched),
                            comparison->unmatched);
  return g_string_free (text, FALSE);
}

/* What follows a change of the winner that leaves the value within @bounds. */
static const char *
name_result (const VgObjective *objective, VgBounds bounds)
{
  VgAhead ahead = vg_bounds_get_ahead (bounds, objective);

  if (ahead == VG_AHEAD_E || ahead == VG_AHEAD_P)
    return _ (objective->words.now_ahead[ahead == VG_AHEAD_E ? VG_E : VG_P]);
  return ahead == VG_AHEAD_LEVEL ? _ ("now a draw") : _ ("the winner has changed");
}

char *
vg_compare_describe_state (const VgSolution *reference, const VgSolution *solution, VgState state)
{
  VgChange change = vg_compare_state (reference, solution, state);
  VgBounds before = vg_compare_get_before (reference, solution, state),
           after = vg_solution_get (solution, state);
  const char *mover = vg_player_name (state.mover);

  if (change.kind == VG_CHANGE_ABSENT)
    return NULL;
  if (change.kind == VG_CHANGE_SAME)
    return g_strdup_printf (_ ("%s to move: still %s"), mover, vg_label_bounds (after).text);

  GString *text = g_string_new (NULL);
  g_string_printf (text, _ ("%s to move: %s → %s"), mover, vg_label_bounds (before).text,
                   vg_label_bounds (after).text);
  if (change.has_difference)
    g_string_append_printf (text, " (%s)", vg_label_signed (change.difference).text);
  if (change.winner_changed)
    g_string_append_printf (text, ", %s",
                            name_result (vg_solution_get_game (solution)->objective, after));
  return g_string_free (text, FALSE);
}
