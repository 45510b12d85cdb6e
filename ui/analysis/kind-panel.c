#include "ui/analysis/kind-panel.h"

#include "core/analysis/barrier/barrier.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

struct _VgKindPanel
{
  GtkBox parent_instance;
  GtkLabel *summary;

  VgDocument *document;
};

G_DEFINE_FINAL_TYPE (VgKindPanel, vg_kind_panel, GTK_TYPE_BOX)

static char *
describe (const VgBarrier *barrier)
{
  VgRegionCounts regions = vg_barrier_count_regions (barrier);
  g_autofree char *won = vg_format_count (regions.won), *drawn = vg_format_count (regions.drawn);
  g_autofree char *lost = vg_format_count (regions.lost),
                  *unsettled = vg_format_count (regions.unsettled);
  g_autofree char *wrong = vg_format_count (regions.wrong);
  const char *first = vg_player_name (vg_barrier_get_first (barrier));
  GString *text = g_string_new (NULL);

  if (regions.unsettled > 0)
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
update (VgKindPanel *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_BARRIER);
  const VgBarrier *barrier = workings != NULL ? workings->barrier : NULL;
  const char *refusal = vg_document_get_game (self->document)->objective->words.no_barrier;
  g_autofree char *text = NULL;

  if (refusal != NULL)
    text = g_strdup (_ (refusal));
  else if (barrier != NULL && vg_barrier_count_columns (barrier, VG_COLUMN_PENDING) == 0)
    text = describe (barrier);
  vg_label_show_text (self->summary, text);
}

void
vg_kind_panel_attach (VgKindPanel *self, VgWindow *window)
{
  self->document = vg_window_get_document (window);
  vg_follow (self->document, "picture-changed", update, self);
}

static void
vg_kind_panel_class_init (VgKindPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("kind-panel"));
  gtk_widget_class_bind_template_child (widget_class, VgKindPanel, summary);
}

static void
vg_kind_panel_init (VgKindPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
