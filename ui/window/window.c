/* The window's life, title and history. Its other sides are in the window-*.c files. */
#include "ui/window/window-private.h"

#include "core/format/examples.h"
#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 120
#define SCREEN_ALLOWANCE 48 /* pixels left for the desktop's own bars */

G_DEFINE_FINAL_TYPE (VgWindow, vg_window, GTK_TYPE_APPLICATION_WINDOW)

VgDocument *
vg_window_get_document (VgWindow *self)
{
  return self->document;
}

VgCanvas *
vg_window_get_canvas (VgWindow *self)
{
  return self->canvas;
}

gboolean
vg_window_is_first_start (VgWindow *self)
{
  return self->first_start;
}

gboolean
vg_window_get_selected (VgWindow *self, VgVec *node)
{
  return vg_canvas_get_selected (self->canvas, node);
}

void
vg_window_select (VgWindow *self, const VgVec *node)
{
  VgRect place = node != NULL ? vg_rect_spanning (*node, *node) : VG_RECT_EMPTY;
  vg_canvas_select (self->canvas, node);
  vg_canvas_reveal (self->canvas, place);
}

void
vg_window_select_on (VgWindow *self, VgVec node, VgSheet sheet)
{
  g_autoptr (GError) error = NULL;

  /* An error on a token's map has only that token's node. */
  if (sheet.count == 0 && vg_game_has_tokens (vg_document_get_game (self->document)))
    {
      vg_window_select (self, &node);
      return;
    }
  if (!vg_document_check_sheet (self->document, sheet, &error))
    {
      g_autofree char *text = vg_make_sentence (error->message);
      vg_window_show_toast (self, text);
      return;
    }
  vg_canvas_select_on (self->canvas, node, sheet);
  vg_canvas_get_selected (self->canvas, &node);
  vg_canvas_reveal (self->canvas, vg_rect_spanning (node, node));
}

static void
selection_changed_cb (VgWindow *self)
{
  g_signal_emit_by_name (self, "selection-changed");
}

static GSimpleAction *
get_action (VgWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
vg_window_enable_action (VgWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

void
vg_window_set_action_state (VgWindow *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (get_action (self, name), state);
}

void
vg_window_add_shortcut (VgWindow *self, const char *group, const char *title, const char *action,
                        const char *accelerator)
{
  vg_shortcuts_add (self->shortcuts, group, title, action, accelerator);
}

/* ---- The title and the history ---- */

char *
vg_name_game (const VgGame *game, const char *path)
{
  if (*game->title == '\0')
    return path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Untitled game"));
  return g_strdelimit (vg_shorten (game->title, MAX_NAME_LENGTH), "\t\r\n", ' ');
}

char *
vg_window_dup_game_name (VgWindow *self)
{
  return vg_name_game (vg_document_get_committed_game (self->document),
                       vg_store_get_path (self->store));
}

static void
update_title (VgWindow *self)
{
  g_autofree char *name = vg_window_dup_game_name (self);
  const char *path = vg_store_get_path (self->store);
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *marked =
      g_strconcat (vg_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat (marked, " – Vectogram", NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  vg_label_show_text (self->title, marked);
  vg_label_show_text (self->subtitle, g_strcmp0 (file, name) != 0 ? file : NULL);

  g_autofree char *place = path != NULL ? g_filename_display_name (path) : NULL;
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (self->title)), place);
}

static void
history_changed_cb (VgWindow *self)
{
  const char *undo = vg_document_get_undo_label (self->document);
  const char *redo = vg_document_get_redo_label (self->document);
  g_autofree char *undo_tip = undo ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tip = redo ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));
  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
  vg_window_enable_action (self, "undo", undo != NULL);
  vg_window_enable_action (self, "redo", redo != NULL);
  update_title (self);
  vg_window_update_session (self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const VgTyping *typing = vg_window_find_typing_in_focus (data);
  if (typing != NULL)
    typing->funcs->undo (typing->data);
  else
    vg_document_undo (VG_WINDOW (data)->document);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  /* Typing is a new step, with nothing after it. */
  if (vg_window_find_typing_in_focus (data) == NULL)
    vg_document_redo (VG_WINDOW (data)->document);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_shortcuts_show (VG_WINDOW (data)->shortcuts);
}

/* GTK's own F10 does not work from a field in a popover. */
static void
main_menu_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkMenuButton *button = VG_WINDOW (data)->menu_button;
  if (gtk_widget_get_mapped (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

static void
init_history (VgWindow *self)
{
  /* The action of the key stays enabled, since typing may be no step in the history yet. */
  static const GActionEntry actions[] = {
    { "undo", undo_cb },           { "undo-key", undo_cb },       { "redo", redo_cb },
    { "shortcuts", shortcuts_cb }, { "main-menu", main_menu_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  const char *group = _ ("General");
  vg_window_add_shortcut (self, group, _ ("Undo"), "win.undo-key", "<Control>z");
  vg_window_add_shortcut (self, group, _ ("Redo"), "win.redo", "<Control><Shift>z <Control>y");
  vg_window_add_shortcut (self, group, _ ("Main menu"), "win.main-menu", "F10");
  vg_window_add_shortcut (self, group, _ ("Keyboard shortcuts"), "win.shortcuts",
                          "<Control>question");

  vg_follow (self->document, "history-changed", history_changed_cb, self);
  vg_follow (self->store, "changed", update_title, self);
  history_changed_cb (self);
}

/* ---- The remembered size ---- */

static void
restore_size (VgWindow *self)
{
  GSettings *settings = vg_preferences_get ();
  int width = g_settings_get_int (settings, "width"),
      height = g_settings_get_int (settings, "height");
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  if (g_list_model_get_n_items (monitors) == 1)
    {
      GdkRectangle screen;
      gdk_monitor_get_geometry (monitor, &screen);
      width = MIN (width, screen.width);
      height = MIN (height, screen.height - SCREEN_ALLOWANCE);
    }
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  int panel = g_settings_get_int (settings, "panel-width");
  gtk_paned_set_position (self->across, MAX (width - panel, width / 2));
}

void
vg_window_remember_size (VgWindow *self)
{
  int width, height;
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  GSettings *settings = vg_preferences_get ();
  g_settings_set_int (settings, "width", MAX (width, 1));
  g_settings_set_int (settings, "height", MAX (height, 1));
  g_settings_set_boolean (settings, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));

  int panel =
      gtk_widget_get_width (GTK_WIDGET (self->across)) - gtk_paned_get_position (self->across);
  if (!self->presenting && gtk_widget_get_visible (GTK_WIDGET (self->side_panel)) && panel > 0)
    g_settings_set_int (settings, "panel-width", panel);
}

/* ---- Life ---- */

static VgDocument *
new_default_document (void)
{
  VgView view;
  g_autoptr (VgGame) game = vg_example_load (VG_EXAMPLE_DEFAULT, &view, NULL);
  g_assert (game != NULL);
  return vg_document_new (game, &view);
}

VgWindow *
vg_window_new (GtkApplication *application, const char *path)
{
  VgWindow *self = g_object_new (VG_TYPE_WINDOW, NULL);
  GSettings *settings = vg_preferences_get ();
  self->first_start = path == NULL && !g_settings_get_boolean (settings, "started");
  if (self->first_start)
    g_settings_set_boolean (settings, "started", TRUE);

  gtk_window_set_application (GTK_WINDOW (self), application);
  if (path != NULL)
    vg_window_open_path (self, path);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
  return self;
}

static gboolean
vg_window_close_request (GtkWindow *window)
{
  vg_window_ask_to_close (VG_WINDOW (window), FALSE);
  return TRUE;
}

/* Stops all that could call back into the window, while its widgets are still whole. */
static void
shut_down (VgWindow *self)
{
  if (self->store == NULL)
    return;
  vg_document_close (self->document);
  vg_canvas_detach (self->canvas);
  g_clear_object (&self->store);
  vg_window_update_session (self);
  g_clear_handle_id (&self->toast_timer, g_source_remove);
  g_clear_handle_id (&self->save_timer, g_source_remove);
  g_clear_object (&self->recoverer);
  vg_clear_later (&self->recovery, vg_recovery_free);
}

static void
vg_window_unrealize (GtkWidget *widget)
{
  shut_down (VG_WINDOW (widget));
  GTK_WIDGET_CLASS (vg_window_parent_class)->unrealize (widget);
}

static void
vg_window_dispose (GObject *object)
{
  shut_down (VG_WINDOW (object));
  G_OBJECT_CLASS (vg_window_parent_class)->dispose (object);
}

static void
vg_window_finalize (GObject *object)
{
  VgWindow *self = VG_WINDOW (object);
  vg_shortcuts_free (self->shortcuts);
  vg_contents_clear (&self->intent.contents);
  g_hash_table_unref (self->tools);
  g_array_unref (self->menu_orders);
  g_array_unref (self->typing);
  g_free (self->tool);
  g_free (self->working_page);

  /* The parts' own data goes with the object, and may still use the document. */
  VgDocument *document = self->document;
  G_OBJECT_CLASS (vg_window_parent_class)->finalize (object);
  g_object_unref (document);
}

#define CHILD(name)                                                                                \
  {                                                                                                \
#name, G_STRUCT_OFFSET(VgWindow, name)                                                         \
  }

static void
vg_window_class_init (VgWindowClass *klass)
{
  static const struct
  {
    const char *name;
    gssize offset;
  } children[] = {
    CHILD (title),          CHILD (subtitle),      CHILD (toast_label),
    CHILD (undo_button),    CHILD (redo_button),   CHILD (recent_button),
    CHILD (options_row),    CHILD (aside),         CHILD (aside_content),
    CHILD (header_buttons), CHILD (rail),          CHILD (bars),
    CHILD (strips),         CHILD (tabs),          CHILD (presentation_controls),
    CHILD (options),        CHILD (pages),         CHILD (across),
    CHILD (side_panel),     CHILD (toast),         CHILD (failure),
    CHILD (failure_show),   CHILD (failure_retry), CHILD (failure_label),
    CHILD (notes),          CHILD (main_menu),     CHILD (recent_menu),
    CHILD (canvas),         CHILD (inspector),     CHILD (status_bar),
    CHILD (menu_button),    CHILD (legend),        CHILD (canvas_column),
  };
  static const char *const signals[] = { "selection-changed", "tool-changed", "page-changed" };

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = vg_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = vg_window_finalize;
  widget_class->unrealize = vg_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = vg_window_close_request;

  g_type_ensure (VG_TYPE_CANVAS);
  g_type_ensure (VG_TYPE_INSPECTOR);
  g_type_ensure (VG_TYPE_LEGEND);
  g_type_ensure (VG_TYPE_SIDE_PANEL);
  g_type_ensure (VG_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, VG_RESOURCE_PATH "/window/window.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (widget_class, children[i].name, FALSE,
                                               children[i].offset);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], VG_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
vg_window_init (VgWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_autofree char *draft_folder = vg_draft_dup_default_folder ();
  self->document = new_default_document ();
  self->store = vg_store_new (self->document, draft_folder);
  self->shortcuts = vg_shortcuts_new (GTK_WINDOW (self));
  self->typing = g_array_new (FALSE, FALSE, sizeof (VgTyping));

  vg_canvas_set_document (self->canvas, self->document);
  vg_inspector_follow (self->inspector, self->canvas);
  vg_status_bar_follow (self->status_bar, self->canvas);
  vg_follow (self->canvas, "selection-changed", selection_changed_cb, self);
  g_signal_connect (self, "action-state-changed::presentation",
                    G_CALLBACK (vg_window_update_session), NULL);

  init_history (self);
  vg_window_init_files (self);
  vg_window_init_view (self);
  vg_window_init_layout (self);
  vg_window_init_presentation (self);
  vg_window_init_panels (self);
  vg_window_init_messages (self);
  restore_size (self);
}
