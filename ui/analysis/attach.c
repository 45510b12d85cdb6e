#include "ui/analysis/attach.h"

#include "ui/analysis/direct-bar.h"
#include "ui/analysis/endless-panel.h"
#include "ui/analysis/node-notes.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/paths-panel.h"
#include "ui/analysis/play-bar.h"
#include "ui/analysis/stage-bar.h"
#include "ui/analysis/summaries.h"

#include <glib/gi18n.h>

static void
add_shortcuts (VgWindow *window)
{
  const char *group = _ ("Analysis");

  vg_window_add_shortcut (window, group, _ ("Show trajectories"), "win.layer-paths", "<Control>t");
  vg_window_add_shortcut (window, group, _ ("Pin this start"), "win.pin", "<Control><Shift>t");
  vg_window_add_shortcut (window, group, _ ("Previous stage"), "win.stage-back", "bracketleft");
  vg_window_add_shortcut (window, group, _ ("Next stage"), "win.stage-forward", "bracketright");
  vg_window_add_shortcut (window, group, _ ("Previous node on trial"), "win.trial-back", "comma");
  vg_window_add_shortcut (window, group, _ ("Next node on trial"), "win.trial-forward", "period");
  vg_window_add_shortcut (window, group, _ ("In play: start at the selected node, or move there"),
                          NULL, "Return");
  vg_window_add_shortcut (window, group, _ ("In play: make a numbered move"), NULL, "1…9");
  vg_window_add_shortcut (window, group, _ ("In play: take back"), NULL, "BackSpace");
}

void
vg_analysis_attach (VgWindow *window)
{
  g_type_ensure (VG_TYPE_PATHS_PANEL);
  g_type_ensure (VG_TYPE_ENDLESS_PANEL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (VG_ANALYSIS_UI ("page"));

  vg_paths_panel_attach (VG_PATHS_PANEL (gtk_builder_get_object (builder, "paths_panel")), window);
  vg_endless_panel_attach (VG_ENDLESS_PANEL (gtk_builder_get_object (builder, "endless_panel")),
                           window);
  vg_summaries_attach (vg_window_get_document (window),
                       GTK_LABEL (gtk_builder_get_object (builder, "regions_summary")),
                       GTK_LABEL (gtk_builder_get_object (builder, "choices_summary")));
  vg_window_add_page (window, "analysis", _ ("Analysis"), "vg-analysis-symbolic", 30,
                      GTK_WIDGET (gtk_builder_get_object (builder, "page")));
  vg_window_add_menu_section (window, 40, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  vg_node_notes_attach (window);
  vg_stage_bar_attach (window);
  vg_direct_bar_attach (window);
  vg_play_bar_attach (window);
  add_shortcuts (window);
}
