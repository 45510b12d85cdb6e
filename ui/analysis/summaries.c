#include "ui/analysis/summaries.h"

#include "core/analysis/stakes.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

static char *
describe_regions (const VgBarrier *barrier, gboolean has_chance)
{
  VgRegionCounts regions = vg_barrier_count_regions (barrier);
  g_autofree char *won = vg_format_count (regions.won), *drawn = vg_format_count (regions.drawn);
  g_autofree char *lost = vg_format_count (regions.lost),
                  *unsettled = vg_format_count (regions.unsettled);
  g_autofree char *wrong = vg_format_count (regions.wrong);
  const char *first = vg_player_name (vg_barrier_get_first (barrier));
  GString *text = g_string_new (NULL);

  if (has_chance && regions.unsettled == 0)
    g_string_append_printf (text,
                            _ ("Nodes for %s, moving first: on average %s favour him, %s are even, "
                               "and %s are against him."),
                            first, won, drawn, lost);
  else if (regions.unsettled > 0)
    g_string_append_printf (
        text, _ ("Nodes for %s, moving first: %s won, %s drawn, %s lost, %s not settled."), first,
        won, drawn, lost, unsettled);
  else
    g_string_append_printf (text, _ ("Nodes for %s, moving first: %s won, %s drawn, %s lost."),
                            first, won, drawn, lost);
  g_string_append_c (text, ' ');
  if (regions.wrong > 0)
    g_string_append_printf (text,
                            ngettext ("%s lies on the wrong side of the barrier.",
                                      "%s lie on the wrong side of the barrier.",
                                      (gulong) regions.wrong),
                            wrong);
  else if (regions.unsettled == 0)
    g_string_append (text, _ ("None lies on the wrong side of the barrier."));
  return g_strchomp (g_string_free (text, FALSE));
}

static void
update_regions (VgDocument *document, GtkLabel *summary)
{
  const VgWorkings *workings = vg_document_get_workings_for (document, VG_LAYER_BARRIER);
  const VgBarrier *barrier = workings != NULL ? workings->barrier : NULL;
  g_autofree char *text = NULL;

  if (barrier != NULL && vg_game_is_all_or_nothing (vg_solution_get_game (workings->solution)))
    {
      vg_label_show_text (
          /* xgettext:no-c-format */
          summary, _ ("The barrier goes by the sign of the value, and a chance of winning is never "
                      "negative. The contour at 50% shows who is likelier to win."));
      return;
    }
  if (barrier != NULL && vg_barrier_count_columns (barrier, VG_COLUMN_PENDING) == 0)
    text = describe_regions (barrier, vg_solution_has_chance (workings->solution));

  g_autofree char *sheet =
      text != NULL && workings->sheet.count > 0
          ? vg_game_dup_sheet_name (vg_document_get_game (document), workings->sheet)
          : NULL;
  /* Translators: a sheet, such as t = 3, and what is found on it. */
  g_autofree char *both =
      sheet != NULL ? g_strdup_printf (_ ("On the sheet %s. %s"), sheet, text) : NULL;
  vg_label_show_text (summary, both != NULL ? both : text);
}

static const char *
name_lead (VgAhead ahead, const VgObjective *objective)
{
  if (ahead == VG_AHEAD_E || ahead == VG_AHEAD_P)
    return _ (objective->words.where_ahead[ahead == VG_AHEAD_E ? VG_E : VG_P]);
  return ahead == VG_AHEAD_LEVEL ? _ ("Where the game is drawn:")
                                 : _ ("Where the value is not settled:");
}

static char *
describe_choices (const VgChoiceTotals *totals, const VgObjective *objective)
{
  GString *text = g_string_new (NULL);

  for (VgAhead ahead = 0; ahead < VG_N_AHEAD; ahead++)
    {
      if (totals->of[ahead][VG_E].turns + totals->of[ahead][VG_P].turns == 0)
        continue;
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              name_lead (ahead, objective));
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        {
          VgFreedom freedom = totals->of[ahead][player];
          g_string_append (text, "\n   ");
          g_string_append_printf (text,
                                  ngettext ("%s has a choice at %" PRId64 " of %" PRId64 " state",
                                            "%s has a choice at %" PRId64 " of %" PRId64 " states",
                                            (gulong) freedom.turns),
                                  vg_player_name (player), freedom.with_choice, freedom.turns);
        }
    }
  if (text->len == 0)
    g_string_append (text, _ ("Show trajectories from a node to count the choices along them."));
  return g_string_free (text, FALSE);
}

static void
update_choices (VgDocument *document, GtkLabel *summary)
{
  const VgWorkings *workings = vg_document_get_workings_for (document, VG_LAYER_CHOICES);
  g_autofree char *text = NULL;

  /* With chance the trajectories follow one move at each state, and so show no choice. */
  if (workings != NULL && !vg_solution_has_chance (workings->solution))
    text = describe_choices (&workings->totals, vg_document_get_game (document)->objective);
  vg_label_show_text (summary, text);
}

static void
add_summary (VgWindow *window, VgLayer layer, void (*update) (VgDocument *, GtkLabel *))
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "visible", FALSE, NULL);

  vg_window_add_layer_details (window, layer, label);
  g_signal_connect_object (vg_window_get_document (window), "picture-changed", G_CALLBACK (update),
                           label, 0);
}

void
vg_summaries_attach (VgWindow *window)
{
  add_summary (window, VG_LAYER_BARRIER, update_regions);
  add_summary (window, VG_LAYER_CHOICES, update_choices);
}
