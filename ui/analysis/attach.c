#include "ui/analysis/attach.h"

#include "core/figure/layers.h"
#include "ui/analysis/direct-bar.h"
#include "ui/analysis/endless-panel.h"
#include "ui/analysis/film-bar.h"
#include "ui/analysis/levels-panel.h"
#include "ui/analysis/node-notes.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/paths-panel.h"
#include "ui/analysis/piece-bar.h"
#include "ui/analysis/piece-drag.h"
#include "ui/analysis/play-bar.h"
#include "ui/analysis/sheet-bar.h"
#include "ui/analysis/stage-bar.h"
#include "ui/analysis/start-bar.h"
#include "ui/analysis/summaries.h"

#include <glib/gi18n.h>

static void
add_shortcuts (VgWindow *window)
{
  const char *group = _ ("Analysis");

  vg_window_add_shortcut (window, group, vg_layer_get_title (VG_LAYER_PATHS), "win.layer-paths",
                          "<Control>t");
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

static void
add_barrier_details (VgWindow *window)
{
  static const VgLayer layers[] = { VG_LAYER_BARRIER, VG_LAYER_DIRECT };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (VG_ANALYSIS_UI ("arrows"));
      vg_window_add_layer_details (window, layers[i],
                                   GTK_WIDGET (gtk_builder_get_object (builder, "arrows")));
    }
}

void
vg_analysis_attach (VgWindow *window)
{
  add_barrier_details (window);
  vg_paths_panel_attach (window);
  vg_endless_panel_attach (window);
  vg_levels_panel_attach (window);
  vg_summaries_attach (window);
  vg_node_notes_attach (window);
  vg_stage_bar_attach (window);
  vg_direct_bar_attach (window);
  vg_play_bar_attach (window);
  add_shortcuts (window);
  vg_sheet_bar_attach (window);
  vg_film_bar_attach (window);
  vg_start_bar_attach (window);
  vg_piece_bar_attach (window);
  vg_piece_drag_attach (window);
}
