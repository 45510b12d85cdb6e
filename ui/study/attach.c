#include "ui/study/attach.h"

#include "ui/common/widgets.h"
#include "ui/study/compare-panel.h"
#include "ui/study/gallery.h"
#include "ui/study/losing-panel.h"
#include "ui/study/odds-panel.h"
#include "ui/study/overlay-panel.h"
#include "ui/study/sweep-panel.h"

#include <glib/gi18n.h>

void
vg_study_attach (VgWindow *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (VG_RESOURCE_PATH "/ui/study/page.ui");
  GtkBox *page = GTK_BOX (gtk_builder_get_object (builder, "page"));

  vg_gallery_attach (window);
  vg_window_add_layer_details (window, VG_LAYER_LOSING, vg_losing_panel_new (window));
  gtk_box_append (page, vg_odds_panel_new (window));
  gtk_box_append (page, vg_compare_panel_new (window));
  gtk_box_append (page, vg_sweep_panel_new (window));
  gtk_box_append (page, vg_overlay_panel_new (window));
  vg_window_add_page (window, "study", _ ("Study"), "vg-study-symbolic", 40, GTK_WIDGET (page));
  vg_window_add_shortcut (window, _ ("Study"), _ ("Keep as the reference"), "win.keep-reference",
                          "<Control>k");
  vg_window_add_shortcut (window, _ ("Study"), _ ("Forget the reference"), "win.forget-reference",
                          "<Control><Shift>k");
}
