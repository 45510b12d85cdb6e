#include "ui/analysis/choices-panel.h"

#include "core/analysis/choices.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

struct _VgChoicesPanel
{
  GtkBox parent_instance;
  GtkLabel *summary;

  VgDocument *document;
};

G_DEFINE_FINAL_TYPE (VgChoicesPanel, vg_choices_panel, GTK_TYPE_BOX)

static const char *
name_lead (VgAhead ahead, const VgObjective *objective)
{
  if (ahead == VG_AHEAD_E || ahead == VG_AHEAD_P)
    return _ (objective->words.where_ahead[ahead == VG_AHEAD_E ? VG_E : VG_P]);
  return ahead == VG_AHEAD_LEVEL ? _ ("Where the game is drawn:")
                                 : _ ("Where the value is not settled:");
}

static char *
describe (const VgChoiceTotals *totals, const VgObjective *objective)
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
update (VgChoicesPanel *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_CHOICES);
  g_autofree char *text = NULL;

  if (workings != NULL)
    {
      VgChoiceTotals totals = workings->totals;
      text = describe (&totals, vg_document_get_game (self->document)->objective);
    }
  vg_label_show_text (self->summary, text);
}

void
vg_choices_panel_attach (VgChoicesPanel *self, VgWindow *window)
{
  self->document = vg_window_get_document (window);
  vg_follow (self->document, "picture-changed", update, self);
}

static void
vg_choices_panel_class_init (VgChoicesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("choices-panel"));
  gtk_widget_class_bind_template_child (widget_class, VgChoicesPanel, summary);
}

static void
vg_choices_panel_init (VgChoicesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
