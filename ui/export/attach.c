#include "ui/export/attach.h"

#include "ui/common/widgets.h"
#include "ui/export/dialog.h"
#include "ui/export/job.h"
#include "ui/export/slides.h"
#include "ui/export/state.h"
#include "ui/export/tables.h"

#include <glib/gi18n.h>

static void
export_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (vg_export_take_typing (window))
    vg_export_diagram (window);
}

static void
table_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const char *const names[VG_N_TABLES] = { "values", "paths",  "barrier",
                                                  "direct", "grundy", "slice" };

  for (VgTableKind table = 0; table < VG_N_TABLES; table++)
    if (g_str_equal (g_variant_get_string (parameter, NULL), names[table])
        && vg_export_take_typing (window))
      vg_export_table (window, table);
}

static void
slides_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (vg_export_take_typing (window))
    vg_export_slides (window);
}

static void
update_actions (VgWindow *window)
{
  const VgGame *game = vg_document_get_game (vg_window_get_document (window));

  vg_window_enable_action (window, "export-barrier", !vg_game_has_tokens (game));
  vg_window_enable_action (window, "export-slice", vg_game_has_tokens (game));
  vg_window_enable_action (window, "export-grundy", vg_layer_check (VG_LAYER_GRUNDY, game, NULL));
  vg_window_enable_action (window, "export-slides",
                           vg_document_get_lecture (vg_window_get_document (window))->scenes->len
                               > 0);
}

static void
copy_done (const VgExportResult *result, gpointer window)
{
  vg_export_report (window, NULL, result->warnings, result->error);
}

/* What is on show, on the page as the dialog was last set. */
static gboolean
copy_when_ready (GtkWidget *widget, GdkFrameClock *clock, gpointer window)
{
  VgDocument *document = vg_window_get_document (window);

  if (vg_source_awaits_overlay (document))
    return G_SOURCE_CONTINUE;

  VgExportOrder order = { VG_EXPORT_COPY, vg_source_get_screen (document),
                          vg_page_choices_decide (vg_export_get_choices (window),
                                                  vg_document_get_game (document)->title) };
  VgSource *source = vg_source_new_for_document (document, NULL);

  vg_export_start (vg_export_get_idle_runner (window), source, &order, copy_done, window);
  vg_clear_later (&source, vg_source_unref);
  return G_SOURCE_REMOVE;
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (vg_export_take_typing (window) && copy_when_ready (window, NULL, window) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (window, copy_when_ready, window, NULL);
}

void
vg_export_attach (VgWindow *window)
{
  /* A table that the menu may leave out has an action of its own. */
  static const GActionEntry actions[] = {
    { "export", export_action },
    { "export-table", table_action, "s" },
    { "export-barrier", table_action, "s" },
    { "export-slice", table_action, "s" },
    { "export-grundy", table_action, "s" },
    { "export-slides", slides_action },
    { "copy-figure", copy_action },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (VG_RESOURCE_PATH "/export/commands.ui");

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  vg_follow (vg_window_get_document (window), "lecture-changed", update_actions, window);
  vg_follow (vg_window_get_document (window), "game-changed", update_actions, window);
  update_actions (window);
  vg_window_add_header_button (window, GTK_WIDGET (gtk_builder_get_object (builder, "button")));
  vg_window_add_menu_section (window, 20, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  vg_window_add_shortcut (window, _ ("Export"), _ ("Export a figure"), "win.export", "<Control>e");
  vg_window_add_shortcut (window, _ ("Export"), _ ("Copy the figure"), "win.copy-figure",
                          "<Control><Shift>c");
}
