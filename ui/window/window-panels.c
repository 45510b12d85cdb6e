/* The places that other parts fill: tools, pages and the menu. */
#include "ui/window/window-private.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define INSPECT "inspect"
#define EDITING_KEY "vg-editing-tool"
#define WITHHELD_KEY "vg-withheld-tool"
#define LOCKED_KEY "vg-editing-locked"
#define ORDER_OF_PLAY 90

/* A button with an icon above its title, which sets the state of @action to @target. */
static GtkWidget *
new_picker (const char *action, const char *target, const char *title, const char *icon_name)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append (box, gtk_image_new_from_icon_name (icon_name));
  gtk_box_append (box, gtk_label_new (title));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "picker");
  return button;
}

/* A stack's other children stay in the accessible tree unless they are hidden outright. */
static void
add_hidden (GtkStack *stack, GtkWidget *child, const char *name)
{
  gtk_widget_set_visible (child, FALSE);
  gtk_stack_add_named (stack, child, name);
}

static void
show_only (GtkStack *stack, const char *name)
{
  GtkWidget *last = gtk_stack_get_visible_child (stack);
  GtkWidget *next = gtk_stack_get_child_by_name (stack, name);
  gtk_widget_set_visible (next, TRUE);
  gtk_stack_set_visible_child (stack, next);
  if (last != NULL && last != next)
    gtk_widget_set_visible (last, FALSE);
}

/* ---- Tools ---- */

static GtkWidget *
new_hint (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  return label;
}

void
vg_window_add_tool (VgWindow *self, const VgToolInfo *info)
{
  VgHandler handler = { info->funcs, info->data };
  g_hash_table_insert (self->tools, g_strdup (info->name), g_memdup2 (&handler, sizeof handler));
  add_hidden (self->options, info->options ? info->options : new_hint (info->tooltip), info->name);

  GtkWidget *button = new_picker ("win.tool", info->name, info->title, info->icon_name);
  vg_widget_describe (button, info->title, info->tooltip);
  gboolean edits = info->order > 0 && info->order < ORDER_OF_PLAY;
  g_object_set_data (G_OBJECT (button), EDITING_KEY, GINT_TO_POINTER (edits));
  vg_box_insert_in_order (self->rail, button, info->order);

  if (info->key != NULL)
    {
      g_autofree char *action = g_strconcat ("win.tool::", info->name, NULL);
      g_autofree char *key = g_ascii_strup (info->key, -1);
      g_autofree char *tooltip = g_strdup_printf ("%s (%s)", info->tooltip, key);
      gtk_widget_set_tooltip_text (button, tooltip);
      vg_window_add_shortcut (self, _ ("Tools"), info->title, action, info->key);
    }
}

/* The button of a tool that the window has. */
static GObject *
get_button (VgWindow *self, const char *name)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->rail));

  while (!g_str_equal (
      name, g_variant_get_string (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)),
                                  NULL)))
    button = gtk_widget_get_next_sibling (button);
  return G_OBJECT (button);
}

void
vg_window_set_tool (VgWindow *self, const char *name)
{
  const VgHandler *handler = g_hash_table_lookup (self->tools, name);
  if (handler == NULL || g_strcmp0 (name, self->tool) == 0
      || g_object_get_data (get_button (self, name), WITHHELD_KEY) != NULL)
    return;
  g_free (self->tool);
  self->tool = g_strdup (name);
  vg_window_set_action_state (self, "tool", g_variant_new_string (name));
  show_only (self->options, name);
  vg_canvas_set_tool (self->canvas, *handler);
  g_signal_emit_by_name (self, "tool-changed");
}

const char *
vg_window_get_tool (VgWindow *self)
{
  return self->tool;
}

static void
tool_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  VgWindow *self = data;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  vg_window_set_tool (self, g_variant_get_string (name, NULL));
}

static void
show_editing_tool (VgWindow *self, GObject *button)
{
  gboolean shown = g_object_get_data (G_OBJECT (self->rail), LOCKED_KEY) == NULL
                   && g_object_get_data (button, WITHHELD_KEY) == NULL;

  gtk_widget_set_visible (GTK_WIDGET (button), shown);
  if (!shown && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    vg_window_set_tool (self, INSPECT);
}

void
vg_window_show_editing_tools (VgWindow *self, gboolean shown)
{
  g_object_set_data (G_OBJECT (self->rail), LOCKED_KEY, GINT_TO_POINTER (!shown));
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->rail)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (g_object_get_data (G_OBJECT (button), EDITING_KEY) != NULL)
      show_editing_tool (self, G_OBJECT (button));
}

void
vg_window_offer_tool (VgWindow *self, const char *name, gboolean offered)
{
  g_object_set_data (get_button (self, name), WITHHELD_KEY, GINT_TO_POINTER (!offered));
  show_editing_tool (self, get_button (self, name));
}

/* ---- The side panel ---- */

void
vg_window_add_page (VgWindow *self, const char *name, const char *title, const char *icon_name,
                    int order, GtkWidget *page)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "child", page, NULL);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  if (GTK_IS_VIEWPORT (viewport))
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  gtk_widget_add_css_class (page, "panel-page");
  add_hidden (self->pages, scroller, name);

  GtkWidget *tab = new_picker ("win.page", name, title, icon_name);
  vg_widget_describe (tab, title, NULL);
  gtk_widget_set_hexpand (tab, TRUE);
  vg_box_insert_in_order (self->tabs, tab, order);
  if (gtk_widget_get_prev_sibling (tab) == NULL)
    vg_window_show_page (self, name);
}

void
vg_window_show_page (VgWindow *self, const char *name)
{
  if (gtk_stack_get_child_by_name (self->pages, name) == NULL)
    return;
  gboolean is_new = g_strcmp0 (name, vg_window_get_page (self)) != 0;
  vg_window_show_side_panel (self, TRUE);
  show_only (self->pages, name);
  vg_window_set_action_state (self, "page", g_variant_new_string (name));
  if (is_new)
    g_signal_emit_by_name (self, "page-changed");
}

const char *
vg_window_get_page (VgWindow *self)
{
  return gtk_stack_get_visible_child_name (self->pages);
}

static void
page_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  vg_window_show_page (data, g_variant_get_string (name, NULL));
}

void
vg_window_focus_page (VgWindow *self, const char *name)
{
  vg_window_show_page (self, name);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  GtkWidget *scroller = gtk_stack_get_visible_child (self->pages);
  gtk_widget_child_focus (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)),
                          GTK_DIR_TAB_FORWARD);
}

static void
focus_page_cb (GSimpleAction *action, GVariant *number, gpointer data)
{
  VgWindow *self = data;
  GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs));
  for (int i = 1; tab != NULL && i < g_variant_get_int32 (number); i++)
    tab = gtk_widget_get_next_sibling (tab);
  if (tab != NULL)
    vg_window_focus_page (
        self,
        g_variant_get_string (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (tab)), NULL));
}

static void
focus_canvas_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_grab_focus (GTK_WIDGET (VG_WINDOW (data)->canvas));
}

void
vg_window_add_layer_details (VgWindow *self, VgLayer layer, GtkWidget *details)
{
  vg_layers_page_add_details (self->layers_page, layer, details);
}

void
vg_window_add_layers_section (VgWindow *self, GtkWidget *section)
{
  vg_layers_page_add_section (self->layers_page, section);
}

void
vg_window_add_inspector_section (VgWindow *self, int order, GtkWidget *section)
{
  vg_inspector_add_section (self->inspector, order, section);
}

void
vg_window_annotate_state (VgWindow *self, VgPlayer mover, const char *remark, const GArray *best)
{
  vg_inspector_annotate (self->inspector, mover, remark, best);
}

void
vg_window_add_strip (VgWindow *self, GtkWidget *strip)
{
  gtk_box_append (self->strips, strip);
}

/* ---- The header and the menu ---- */

void
vg_window_add_header_button (VgWindow *self, GtkWidget *button)
{
  gtk_box_append (self->header_buttons, button);
}

void
vg_window_add_menu_section (VgWindow *self, int order, GMenuModel *section)
{
  guint place = 0;
  while (place < self->menu_orders->len && g_array_index (self->menu_orders, int, place) <= order)
    place++;
  g_array_insert_val (self->menu_orders, place, order);
  g_menu_insert_section (self->main_menu, (int) place, NULL, section);
}

static void
add_focus_shortcuts (VgWindow *self)
{
  const char *group = _ ("General");
  vg_window_add_shortcut (self, group, _ ("Go to the lattice"), "win.focus-canvas", "F6");
  vg_window_add_shortcut (self, group, _ ("Go to a tab of the side panel"), NULL, "Alt+1…9");
  for (int number = 1; number <= 9; number++)
    {
      g_autofree char *action = g_strdup_printf ("win.focus-page(%d)", number);
      g_autofree char *key = g_strdup_printf ("<Alt>%d", number);
      vg_window_add_shortcut (self, group, NULL, action, key);
    }
}

void
vg_window_init_panels (VgWindow *self)
{
  static const int orders_in_template[] = { 10, 80, 90 };
  static const GActionEntry actions[] = {
    { "tool", NULL, "s", "''", tool_cb },
    { "page", NULL, "s", "''", page_cb },
    { "focus-page", focus_page_cb, "i" },
    { "focus-canvas", focus_canvas_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_focus_shortcuts (self);

  self->menu_orders = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_vals (self->menu_orders, orders_in_template, G_N_ELEMENTS (orders_in_template));
  self->tools = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  VgToolInfo inspect = {
    .name = INSPECT,
    .title = _ ("Inspect"),
    .tooltip = _ ("Click a node to see its moves. Drag to pan, and scroll to zoom."),
    .icon_name = "vg-inspect-symbolic",
    .key = "i",
  };
  vg_window_add_tool (self, &inspect);
  vg_window_set_tool (self, INSPECT);

  self->layers_page = vg_layers_page_new (self->document);
  vg_window_add_page (self, VG_LAYERS_PAGE, _ ("Layers"), "vg-layers-symbolic", 30,
                      GTK_WIDGET (self->layers_page));
}
