/* Where the window's parts are and which are on show, at work and in a presentation. */
#include "ui/window/window-private.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define PRESENTATION_TYPE_SCALE 1.7
#define LEAST_TYPE_SCALE 0.8
#define FOCUS_RING 2 /* of the canvas, which the aside leaves in sight */

/* ---- The aside: bars, warnings and the legend ---- */

/* It covers no more of the canvas than it needs, and scrolls if that is too little. */
static gboolean
place_aside (VgWindow *self, GtkWidget *child, GdkRectangle *place)
{
  if (child != self->aside)
    return FALSE;

  VgScreen screen = vg_canvas_get_screen (self->canvas);
  VgBox box = vg_box_grow (vg_screen_get_aside (&screen), -FOCUS_RING);
  GtkWidget *controls = GTK_WIDGET (self->presentation_controls);
  GtkRequisition taken, least;

  gtk_widget_get_preferred_size (controls, &taken, NULL);
  if (screen.aside == VG_ASIDE_COLUMN)
    box.y1 -= taken.height;
  else
    box.x1 -= taken.width;
  gtk_widget_get_preferred_size (self->aside, &least, NULL);
  int width = MAX ((int) (box.x1 - box.x0), least.width);
  int needed = vg_widget_get_height_for_width (self->aside_content, width);
  int height = MAX (MIN (needed, (int) (box.y1 - box.y0)), least.height);

  /* A bar hangs from the top, so that its buttons hold still as its text grows. */
  gboolean hangs = screen.aside == VG_ASIDE_COLUMN || screen.has_bar;
  *place =
      (GdkRectangle){ (int) box.x0, hangs ? (int) box.y0 : (int) box.y1 - height, width, height };
  return TRUE;
}

/* Over the nodes it needs an edge, or its keys would pass for some of them. */
static void
frame_aside (VgWindow *self)
{
  VgScreen screen = vg_canvas_get_screen (self->canvas);
  const VgViewport *viewport = vg_canvas_get_viewport (self->canvas);

  vg_widget_set_css_class (
      self->aside_content, "covering",
      !vg_screen_has_panels (&screen)
          && vg_box_overlaps (vg_screen_get_aside (&screen),
                              vg_viewport_get_cells (viewport, viewport->area)));
}

/* A strip has width to spare, and no height. */
static void
turn_failure (VgWindow *self)
{
  gboolean is_column = vg_canvas_get_screen (self->canvas).aside == VG_ASIDE_COLUMN;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->failure), is_column
                                                                      ? GTK_ORIENTATION_VERTICAL
                                                                      : GTK_ORIENTATION_HORIZONTAL);
}

static void
count_bars (VgWindow *self)
{
  gboolean any = FALSE;
  for (GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (self->bars)); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    any |= gtk_widget_get_visible (bar);
  gtk_widget_set_visible (GTK_WIDGET (self->bars), any);
  vg_canvas_set_has_bar (self->canvas, any);
}

void
vg_window_add_bar (VgWindow *self, int order, GtkWidget *bar)
{
  vg_box_insert_in_order (self->bars, bar, order);
  vg_follow (bar, "notify::visible", count_bars, self);
  count_bars (self);
}

void
vg_window_add_footer (VgWindow *self, GtkWidget *footer)
{
  gtk_box_append (self->canvas_column, footer);
}

/* ---- The theme ---- */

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

/* ---- What surrounds the canvas ---- */

/* In a presentation, all of it comes and goes with the side panel. */
void
vg_window_show_side_panel (VgWindow *self, gboolean shown)
{
  vg_window_set_action_state (self, "side-panel", g_variant_new_boolean (shown));
  gtk_widget_set_visible (GTK_WIDGET (self->side_panel), shown);
  gtk_widget_set_visible (GTK_WIDGET (self->rail), shown || !self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->status_bar), shown || !self->presenting);
}

static void
side_panel_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  vg_window_show_side_panel (data, g_variant_get_boolean (state));
}

static void
update_options_row (VgWindow *self)
{
  gtk_widget_set_visible (self->options_row,
                          !self->presenting
                              || !GTK_IS_LABEL (gtk_stack_get_visible_child (self->options)));
}

void
vg_window_arrange (VgWindow *self)
{
  vg_widget_set_css_class (GTK_WIDGET (self), "presenting", self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->presentation_controls), self->presenting);
  vg_window_show_editing_tools (self, !self->presenting);
  vg_canvas_set_editable (self->canvas, !self->presenting);

  if (self->presenting && self->working_page == NULL)
    {
      self->working_page = g_strdup (vg_window_get_page (self));
      vg_window_show_page (self, VG_LAYERS_PAGE);
    }
  else if (!self->presenting && self->working_page != NULL)
    {
      vg_window_show_page (self, self->working_page);
      g_clear_pointer (&self->working_page, g_free);
    }
  vg_window_show_side_panel (self, !self->presenting);
  update_options_row (self);
  apply_theme (self);
}

void
vg_window_init_layout (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "side-panel", NULL, NULL, "true", side_panel_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_shortcut (self, _ ("Lattice"), _ ("Side panel"), "win.side-panel", "F9");

  GtkWidget *overlay = gtk_widget_get_parent (self->aside);
  vg_follow (overlay, "get-child-position", place_aside, self);
  vg_follow (self->canvas, "aside-changed", gtk_widget_queue_allocate, overlay);
  vg_follow (self->canvas, "aside-changed", turn_failure, self);
  vg_follow (self->canvas, "moved", frame_aside, self);
  vg_legend_follow (self->legend, self->canvas);
  vg_side_panel_follow (self->side_panel, self->document);
  vg_follow (vg_theme_get_default (), "changed", apply_theme, self);
  g_signal_connect (self, "tool-changed", G_CALLBACK (update_options_row), NULL);
  apply_theme (self);
}
