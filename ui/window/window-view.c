/* How the game is shown: its layers and its zoom. */
#include "ui/window/window-private.h"

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.4

/* ---- Actions that mirror the view ---- */

static char *
dup_layer_action (VgLayer layer)
{
  return g_strconcat ("layer-", vg_layer_get_name (layer), NULL);
}

static void
layer_cb (GSimpleAction *action, GVariant *shown, VgWindow *self)
{
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *name = dup_layer_action (layer);
      if (g_str_equal (name, g_action_get_name (G_ACTION (action))))
        vg_document_set_layer (self->document, layer, g_variant_get_boolean (shown));
    }
}

/* These actions have the names and the values of the view's attributes. */
static void
attribute_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  VgWindow *self = data;
  VgView view = *vg_document_get_view (self->document);
  g_autofree char *text = g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
                              ? g_variant_dup_string (value, NULL)
                              : g_variant_print (value, FALSE);
  if (vg_view_set_attribute (&view, g_action_get_name (G_ACTION (action)), text, NULL))
    vg_document_set_view (self->document, &view);
}

static void
view_changed_cb (VgWindow *self)
{
  const VgView *view = vg_document_get_view (self->document);
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *name = dup_layer_action (layer);
      vg_window_set_action_state (self, name, g_variant_new_boolean (vg_view_shows (view, layer)));
    }
  const char *axes = view->axes == VG_AXES_BOOK ? "book" : "plain";
  vg_window_set_action_state (self, "axes", g_variant_new_string (axes));
  vg_window_set_action_state (self, "first", g_variant_new_string (vg_player_name (view->first)));
  vg_window_set_action_state (self, "zones",
                              g_variant_new_string (vg_player_name (view->zone_player)));
  vg_window_set_action_state (self, "arrows", g_variant_new_boolean (!view->hides_arrows));
  vg_window_set_action_state (self, "one", g_variant_new_boolean (view->one_play));
}

static void
layers_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_window_focus_page (data, VG_LAYERS_PAGE);
}

/* ---- Zoom ---- */

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_canvas_zoom (VG_WINDOW (data)->canvas, ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_canvas_zoom (VG_WINDOW (data)->canvas, 1 / ZOOM_STEP);
}

static void
fit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_canvas_fit (VG_WINDOW (data)->canvas);
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgWindow *self = data;
  if (self->presenting)
    vg_window_show_side_panel (self, TRUE);
  vg_status_bar_ask_for_node (self->status_bar);
}

/* A picture has no children for an assistive tool or a script to point at. The state of the action
 * "viewport" tells them where the nodes are: the place in the canvas of (0, 0) on the view's sheet
 * and the pitch, and then the canvas's own place in the window's surface. */
static void
publish_viewport (VgWindow *self)
{
  const VgViewport *viewport = vg_canvas_get_viewport (self->canvas);
  VgPoint panel = vg_canvas_get_corner (self->canvas, vg_canvas_get_own_panel (self->canvas));
  graphene_point_t corner = { 0 };
  double dx = 0, dy = 0;
  if (!gtk_widget_get_realized (GTK_WIDGET (self))
      || !gtk_widget_compute_point (GTK_WIDGET (self->canvas), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (0, 0), &corner))
    return;
  gtk_native_get_surface_transform (GTK_NATIVE (self), &dx, &dy);
  vg_window_set_action_state (self, "viewport",
                              g_variant_new ("(ddddd)", viewport->origin.x + panel.x,
                                             viewport->origin.y + panel.y, viewport->pitch,
                                             corner.x + dx, corner.y + dy));
}

static void
ignore_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
}

/* ---- Keys ---- */

/* One step back: to the lattice, then to the inspecting tool, to no selection, and out of the
 * presentation. */
static void
escape_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgWindow *self = data;
  if (!gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  else if (!g_str_equal (self->tool, "inspect"))
    vg_window_set_tool (self, "inspect");
  else if (self->presenting)
    vg_window_stop_presenting (self);
  else
    vg_window_select (self, NULL);
}

static void
add_shortcuts (VgWindow *self)
{
  const char *group = _ ("Lattice");
  vg_window_add_shortcut (self, group, _ ("Select the next node"), NULL, "← ↑ → ↓");
  vg_window_add_shortcut (self, group, _ ("Move ten nodes"), NULL, "Shift+←↑→↓");
  vg_window_add_shortcut (self, group, _ ("Go to a node"), "win.go-to", "<Control>g");
  vg_window_add_shortcut (self, group, _ ("Pan"), NULL, "Ctrl+←↑→↓");
  vg_window_add_shortcut (self, group, _ ("Put the tool down, or select nothing"), "win.escape",
                          "Escape");
  vg_window_add_shortcut (self, group, _ ("Zoom in"), "win.zoom-in", "<Control>plus plus");
  vg_window_add_shortcut (self, group, NULL, "win.zoom-in",
                          "<Control>equal equal <Control>KP_Add KP_Add");
  vg_window_add_shortcut (self, group, _ ("Zoom out"), "win.zoom-out", "<Control>minus minus");
  vg_window_add_shortcut (self, group, NULL, "win.zoom-out", "<Control>KP_Subtract KP_Subtract");
  vg_window_add_shortcut (self, group, _ ("Fit to the window"), "win.fit", "<Control>0 0");
  vg_window_add_shortcut (self, group, _ ("Layers"), "win.layers", "<Control>l");
}

void
vg_window_init_view (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "first", NULL, "s", "'E'", attribute_cb },
    { "axes", NULL, "s", "'book'", attribute_cb },
    { "zones", NULL, "s", "'E'", attribute_cb },
    { "arrows", NULL, NULL, "true", attribute_cb },
    { "one", NULL, NULL, "false", attribute_cb },
    { "layers", layers_cb },
    { "zoom-in", zoom_in_cb },
    { "zoom-out", zoom_out_cb },
    { "fit", fit_cb },
    { "go-to", go_to_cb },
    { "viewport", NULL, NULL, "(0.0, 0.0, 0.0, 0.0, 0.0)", ignore_cb },
    { "escape", escape_cb },
  };
  GActionMap *map = G_ACTION_MAP (self);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_autoptr (GAction) style = g_settings_create_action (vg_preferences_get (), "style");
  g_action_map_add_action (map, style);
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *name = dup_layer_action (layer);
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));
      g_signal_connect (action, "change-state", G_CALLBACK (layer_cb), self);
      g_action_map_add_action (map, G_ACTION (action));
    }
  add_shortcuts (self);

  vg_follow (self->document, "view-changed", view_changed_cb, self);
  vg_follow (self->canvas, "moved", publish_viewport, self);
  view_changed_cb (self);
}
