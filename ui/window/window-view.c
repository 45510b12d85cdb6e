/* How the game is shown: layers, zoom, the theme and the presentation mode. */
#include "ui/window/window-private.h"

#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/window/layers-popover.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.4
#define PRESENTATION_TYPE_SCALE 1.7
#define LEAST_TYPE_SCALE 0.8

/* On a projector no wider than this, the lattice needs the side panel's room. */
#define NARROW_SCREEN 1400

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

/* The actions "first", "axes" and "zones" have the names and the values of the view's attributes.
 */
static void
attribute_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  VgWindow *self = data;
  VgView view = *vg_document_get_view (self->document);
  if (vg_view_set_attribute (&view, g_action_get_name (G_ACTION (action)),
                             g_variant_get_string (value, NULL), NULL))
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
}

static void
layers_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgWindow *self = data;
  gtk_menu_button_popup (self->presenting ? self->presentation_layers_button : self->layers_button);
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
  vg_status_bar_ask_for_node (VG_WINDOW (data)->status_bar);
}

/* A picture has no children for an assistive tool or a script to point at. The state of the action
 * "viewport" tells them where the nodes are: the place of (0, 0) in the canvas and the pitch, and
 * then the canvas's own place in the window's surface. */
static void
publish_viewport (VgWindow *self)
{
  const VgViewport *viewport = vg_canvas_get_viewport (self->canvas);
  graphene_point_t corner = { 0 };
  double dx = 0, dy = 0;
  if (!gtk_widget_get_realized (GTK_WIDGET (self))
      || !gtk_widget_compute_point (GTK_WIDGET (self->canvas), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (0, 0), &corner))
    return;
  gtk_native_get_surface_transform (GTK_NATIVE (self), &dx, &dy);
  vg_window_set_action_state (self, "viewport",
                              g_variant_new ("(ddddd)", viewport->origin.x, viewport->origin.y,
                                             viewport->pitch, corner.x + dx, corner.y + dy));
}

static void
ignore_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
}

/* ---- The theme and the presentation mode ---- */

/* GTK 4.8 may measure the window before it has noticed a new style. Sizes remembered from the old
 * one would then contradict the fresh ones. */
static void
remeasure_all (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    remeasure_all (child);
}

static void
apply_theme (VgWindow *self)
{
  VgTheme *theme = vg_theme_get_default ();
  double scale = self->presenting ? PRESENTATION_TYPE_SCALE : 1;
  vg_canvas_set_palette (self->canvas, vg_theme_get_palette (theme));
  double size = vg_theme_get_type_size (theme);
  vg_canvas_set_type_size (self->canvas, scale * size, LEAST_TYPE_SCALE * size);
  remeasure_all (GTK_WIDGET (self));
}

static void
show_side_panel (VgWindow *self, gboolean shown)
{
  vg_window_set_action_state (self, "side-panel", g_variant_new_boolean (shown));
  gtk_widget_set_visible (GTK_WIDGET (self->down), shown);
}

/* Without the tabs, the inspector has the whole panel but for the sliders. */
static void
show_tabs (VgWindow *self, gboolean shown)
{
  if (shown == gtk_widget_get_visible (GTK_WIDGET (self->tabs)))
    return;
  if (!shown)
    self->inspector_height = gtk_paned_get_position (self->down);
  gtk_widget_set_visible (GTK_WIDGET (self->tabs), shown);
  gtk_widget_set_visible (GTK_WIDGET (self->pages), shown);
  gtk_paned_set_resize_end_child (self->down, shown);
  gtk_paned_set_position (self->down, shown ? self->inspector_height : -1);
}

void
vg_window_reveal_pages (VgWindow *self)
{
  show_side_panel (self, TRUE);
  show_tabs (self, TRUE);
}

static gboolean
is_on_narrow_screen (VgWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  GdkRectangle screen = { 0 };
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return screen.width < NARROW_SCREEN;
}

static void
update_options_row (VgWindow *self)
{
  gboolean idle = g_strcmp0 (self->tool, "inspect") == 0;
  gtk_widget_set_visible (self->options_row, !self->presenting || !idle);
}

void
vg_window_arrange (VgWindow *self)
{
  vg_widget_set_css_class (GTK_WIDGET (self), "presenting", self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->presentation_controls), self->presenting);
  vg_window_show_editing_tools (self, !self->presenting);
  show_tabs (self, !self->presenting);
  show_side_panel (self, !self->presenting || !is_on_narrow_screen (self));
  update_options_row (self);
  apply_theme (self);
}

static void
side_panel_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  show_side_panel (data, g_variant_get_boolean (state));
}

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
  vg_window_add_shortcut (self, group, _ ("Side panel"), "win.side-panel", "F9");
}

void
vg_window_init_view (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "first", NULL, "s", "'E'", attribute_cb },
    { "axes", NULL, "s", "'book'", attribute_cb },
    { "zones", NULL, "s", "'E'", attribute_cb },
    { "layers", layers_cb },
    { "zoom-in", zoom_in_cb },
    { "zoom-out", zoom_out_cb },
    { "fit", fit_cb },
    { "go-to", go_to_cb },
    { "viewport", NULL, NULL, "(0.0, 0.0, 0.0, 0.0, 0.0)", ignore_cb },
    { "side-panel", NULL, NULL, "true", side_panel_cb },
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

  gtk_menu_button_set_popover (self->layers_button, vg_layers_popover_new (self->document));
  gtk_menu_button_set_popover (self->presentation_layers_button,
                               vg_layers_popover_new (self->document));
  vg_follow (self->document, "view-changed", view_changed_cb, self);
  vg_follow (self->canvas, "moved", publish_viewport, self);
  vg_follow (vg_theme_get_default (), "changed", apply_theme, self);
  g_signal_connect (self, "tool-changed", G_CALLBACK (update_options_row), NULL);
  view_changed_cb (self);
  apply_theme (self);
}
