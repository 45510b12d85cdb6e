#include "ui/window/shortcuts.h"

#include "ui/canvas/canvas.h"
#include "ui/common/widgets.h"

#define WATCHED_KEY "vg-shortcuts-watched"

typedef struct
{
  char *group, *title, *accelerators;
} Entry;

struct VgShortcuts
{
  GtkWindow *window;
  GtkShortcutController *controller;
  GListStore *early; /* of GtkShortcut: those that the focused widget does not see first */
  GArray *entries;   /* of Entry; those of one group stand together */
};

static void
clear_entry (gpointer data)
{
  Entry *entry = data;
  g_free (entry->group);
  g_free (entry->title);
  g_free (entry->accelerators);
}

static gboolean
activate_early (GtkWidget *widget, GVariant *target, gpointer name)
{
  /* The canvas and the pad must see every key, to hold shortcuts off during a drag. */
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (VG_IS_CANVAS (focus) || GTK_IS_DRAWING_AREA (focus))
    return FALSE;
  if (GTK_IS_POPOVER (widget))
    {
      gtk_popover_popdown (GTK_POPOVER (widget));
      gtk_widget_activate_action (widget, "win.focus-canvas", NULL);
    }
  gtk_widget_activate_action_variant (widget, name, target);
  return TRUE;
}

static void
watch (VgShortcuts *self, GtkWidget *widget)
{
  GtkEventController *controller =
      gtk_shortcut_controller_new_for_model (G_LIST_MODEL (self->early));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
  g_object_set_data (G_OBJECT (widget), WATCHED_KEY, self);
}

/* The keys of a field in a popover never reach the window. */
static void
focus_changed_cb (VgShortcuts *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkNative *native = GTK_IS_TEXT (focus) ? gtk_widget_get_native (focus) : NULL;
  if (native != NULL && g_object_get_data (G_OBJECT (native), WATCHED_KEY) == NULL)
    watch (self, GTK_WIDGET (native));
}

VgShortcuts *
vg_shortcuts_new (GtkWindow *window)
{
  VgShortcuts *self = g_new (VgShortcuts, 1);
  self->window = window;
  self->controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (self->controller));
  self->early = g_list_store_new (GTK_TYPE_SHORTCUT);
  watch (self, GTK_WIDGET (window));
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  return self;
}

void
vg_shortcuts_free (VgShortcuts *self)
{
  g_object_unref (self->early);
  g_array_unref (self->entries);
  g_free (self);
}

static gboolean
is_early (GtkKeyvalTrigger *trigger)
{
  guint key = gtk_keyval_trigger_get_keyval (trigger);
  return (gtk_keyval_trigger_get_modifiers (trigger) & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
         || (key >= GDK_KEY_F1 && key <= GDK_KEY_F12);
}

static void
bind (VgShortcuts *self, const char *action, const char *accelerators)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  gboolean is_action = g_action_parse_detailed_name (action, &name, &target, NULL);
  g_return_if_fail (is_action);

  /* Menus show the key that was bound last. */
  g_auto (GStrv) keys = g_strsplit (accelerators, " ", -1);
  for (guint i = g_strv_length (keys); i-- > 0;)
    {
      GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (keys[i]);
      g_return_if_fail (GTK_IS_KEYVAL_TRIGGER (trigger));
      GtkShortcut *shortcut = gtk_shortcut_new (trigger, gtk_named_action_new (name));
      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (self->controller, shortcut);
      if (!is_early (GTK_KEYVAL_TRIGGER (trigger)))
        continue;

      g_autoptr (GtkShortcut) early =
          gtk_shortcut_new (g_object_ref (trigger),
                            gtk_callback_action_new (activate_early, g_strdup (name), g_free));
      gtk_shortcut_set_arguments (early, target);
      g_list_store_append (self->early, early);
    }
}

void
vg_shortcuts_add (VgShortcuts *self, const char *group, const char *title, const char *action,
                  const char *accelerators)
{
  if (action != NULL)
    bind (self, action, accelerators);
  if (title == NULL)
    return;

  guint place = self->entries->len;
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (g_array_index (self->entries, Entry, i).group, group))
      place = i + 1;
  Entry entry = { g_strdup (group), g_strdup (title), g_strdup (accelerators) };
  g_array_insert_val (self->entries, place, entry);
}

static GtkWidget *
new_row (const Entry *entry)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", entry->title, "xalign", 0.0, "wrap",
                                     TRUE, "hexpand", TRUE, NULL));
  g_auto (GStrv) keys = g_strsplit (entry->accelerators, " ", -1);
  for (int i = 0; keys[i] != NULL; i++)
    {
      guint key = 0;
      GdkModifierType modifiers = 0;
      g_autofree char *text = gtk_accelerator_parse (keys[i], &key, &modifiers)
                                  ? gtk_accelerator_get_label (key, modifiers)
                                  : g_strdup (keys[i]);
      GtkWidget *cap =
          g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_add_css_class (cap, "key");
      gtk_box_append (row, cap);
    }
  return GTK_WIDGET (row);
}

void
vg_shortcuts_show (VgShortcuts *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (VG_RESOURCE_PATH "/window/shortcuts.ui");
  GtkBox *column = GTK_BOX (gtk_builder_get_object (builder, "left"));
  const char *group = NULL;
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);
      if (g_strcmp0 (entry->group, group) != 0)
        {
          group = entry->group;
          if (2 * i >= self->entries->len)
            column = GTK_BOX (gtk_builder_get_object (builder, "right"));
          GtkWidget *heading =
              g_object_new (GTK_TYPE_LABEL, "label", group, "xalign", 0.0, "margin-top", 14, NULL);
          gtk_widget_add_css_class (heading, "heading");
          gtk_box_append (column, heading);
        }
      gtk_box_append (column, new_row (entry));
    }

  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  gtk_window_set_transient_for (window, self->window);
  vg_close_on_escape (window);
  gtk_window_present (window);
}
