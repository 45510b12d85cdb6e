/* Opening, saving and closing.
 *
 * Whatever would drop the open game is first written down as the window's intent. It is carried out
 * once the work is safe or given up, and forgotten if the user backs out or a save fails. */
#include "ui/window/window-private.h"

#include "core/document/fitting.h"
#include "ui/common/dialogs.h"
#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define GAME_SUFFIX "vgame"
#define MAX_STEM_LENGTH 60
#define WAIT_MS 20
#define MOST_WAITS 50

static void save (VgWindow *self);
static void save_as (VgWindow *self);

/* ---- The intent ---- */

static void
forget_intent (VgWindow *self)
{
  self->intent.kind = VG_INTENT_NONE;
  vg_contents_clear (&self->intent.contents);
}

static void
close_window (VgWindow *self, gboolean quit)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  vg_window_remember_size (self);
  gtk_window_destroy (GTK_WINDOW (self));
  if (quit)
    g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
}

static void
carry_out_intent (VgWindow *self)
{
  VgIntent intent = self->intent;
  self->intent = (VgIntent){ VG_INTENT_NONE };
  if (intent.kind == VG_INTENT_OPEN)
    {
      vg_store_adopt (self->store, &intent.contents, NULL);
      if (intent.contents.path != NULL)
        vg_preferences_set_recent (intent.contents.path, TRUE);
      gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
    }
  else if (intent.kind != VG_INTENT_NONE)
    close_window (self, intent.kind == VG_INTENT_QUIT);
  vg_contents_clear (&intent.contents);
}

static void
unsaved_answered_cb (VgAnswer answer, gpointer data)
{
  VG_WINDOW (data)->asking = FALSE;
  if (answer == VG_ANSWER_ACCEPT)
    save (data);
  else if (answer == VG_ANSWER_DESTROY)
    carry_out_intent (data);
  else
    forget_intent (data);
}

static void
pursue_intent (VgWindow *self)
{
  if (self->intent.kind == VG_INTENT_NONE || self->asking || self->save_timer != 0
      || vg_store_is_saving (self->store))
    return;
  if (vg_window_take_typing (self, NULL) && !vg_window_has_unsaved_work (self))
    {
      carry_out_intent (self);
      return;
    }

  g_autofree char *name = vg_window_dup_game_name (self);
  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to “%s”?"), name);
  VgQuestion question = {
    .heading = heading,
    .body = _ ("Changes that are not saved will be lost."),
    .cancel = _ ("_Cancel"),
    .destroy = _ ("_Discard"),
    .accept = _ ("_Save"),
  };
  self->asking = TRUE;
  vg_ask (GTK_WINDOW (self), &question, unsaved_answered_cb, self);
}

static void
intend (VgWindow *self, VgIntent intent)
{
  forget_intent (self);
  self->intent = intent;
  pursue_intent (self);
}

void
vg_window_ask_to_close (VgWindow *self, gboolean quit)
{
  intend (self, (VgIntent){ quit ? VG_INTENT_QUIT : VG_INTENT_CLOSE });
}

/* ---- Saving ---- */

static void start_saving (VgWindow *self, const char *path, gboolean overwrite);

static void
conflict_answered_cb (VgAnswer answer, gpointer data)
{
  VgWindow *self = data;
  if (answer == VG_ANSWER_ACCEPT)
    save_as (self);
  else if (answer == VG_ANSWER_DESTROY)
    start_saving (self, vg_store_get_path (self->store), TRUE);
  else
    forget_intent (self);
}

static void
ask_about_conflict (VgWindow *self)
{
  g_autofree char *name = g_filename_display_basename (vg_store_get_path (self->store));
  g_autofree char *heading = g_strdup_printf (_ ("“%s” has changed on disk"), name);
  VgQuestion question = {
    .heading = heading,
    .body = _ ("Another program or window has written it since it was opened here. Overwriting it "
               "would lose those changes."),
    .cancel = _ ("_Cancel"),
    .destroy = _ ("_Overwrite"),
    .accept = _ ("Save _As…"),
  };
  vg_ask (GTK_WINDOW (self), &question, conflict_answered_cb, self);
}

static void
saved_cb (const GError *error, gpointer data)
{
  VgWindow *self = data;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (self);
  else if (error != NULL)
    {
      forget_intent (self);
      vg_window_show_error (self, _ ("Could not save the game"), error);
    }
  else
    {
      const char *path = vg_store_get_path (self->store);
      g_autofree char *name = g_filename_display_basename (path);
      g_autofree char *toast = g_strdup_printf (_ ("Saved “%s”"), name);
      vg_preferences_set_recent (path, TRUE);
      vg_window_show_toast (self, toast);
      pursue_intent (self);
    }
}

static void
start_saving (VgWindow *self, const char *path, gboolean overwrite)
{
  if (!vg_store_is_saving (self->store))
    vg_store_save (self->store, path, overwrite, saved_cb, self);
}

GFile *
vg_window_dup_folder (VgWindow *self)
{
  const char *path = vg_store_get_path (self->store);
  g_autofree char *parent = path != NULL ? g_path_get_dirname (path) : NULL;
  return parent != NULL ? g_file_new_for_path (parent) : NULL;
}

static void
choose_game_file (VgWindow *self, const char *title, const char *name, VgFileFunc chosen)
{
  g_autoptr (GFile) folder = vg_window_dup_folder (self);
  VgFileRequest request = {
    .title = title,
    .name = name,
    .folder = folder,
    .filter_name = _ ("Lattice games"),
    .filter_suffix = GAME_SUFFIX,
  };
  vg_choose_file (GTK_WINDOW (self), &request, chosen, self);
}

static gboolean
take_typing (VgWindow *self)
{
  gboolean taken = vg_window_take_typing (self, _ ("Could not save the game"));
  if (!taken)
    forget_intent (self);
  return taken;
}

static void
save_chosen_cb (GFile *file, gpointer data)
{
  /* The chooser has already asked about replacing a file. */
  if (file != NULL && take_typing (data))
    start_saving (data, g_file_peek_path (file), TRUE);
  else
    forget_intent (data);
}

static void
save_as (VgWindow *self)
{
  if (!take_typing (self))
    return;
  g_autofree char *name = vg_window_suggest_name (self, "." GAME_SUFFIX);
  choose_game_file (self, _ ("Save Game"), name, save_chosen_cb);
}

/* Solving may yet refuse what was typed. That is worth a second's wait, but not a long solve's. */
static gboolean
save_after_verdict (gpointer data)
{
  VgWindow *self = data;
  if (vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING
      && self->save_waits++ < MOST_WAITS)
    return G_SOURCE_CONTINUE;
  self->save_timer = 0;
  if (take_typing (self))
    start_saving (self, vg_store_get_path (self->store), FALSE);
  return G_SOURCE_REMOVE;
}

static void
save (VgWindow *self)
{
  const char *path = vg_store_get_path (self->store);
  if (path == NULL)
    save_as (self);
  else if (self->typing->len == 0)
    start_saving (self, path, FALSE);
  else if (take_typing (self) && self->save_timer == 0)
    {
      self->save_waits = 0;
      self->save_timer = g_timeout_add (WAIT_MS, save_after_verdict, self);
    }
}

static char *
make_stem (const char *title)
{
  GString *stem = g_string_new (NULL);
  for (const char *at = title; *at != '\0' && stem->len < MAX_STEM_LENGTH;
       at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      if (g_unichar_isalnum (c))
        g_string_append_unichar (stem, g_unichar_tolower (c));
      else if (c != '\'' && stem->len > 0 && stem->str[stem->len - 1] != '-')
        g_string_append_c (stem, '-');
    }
  if (g_str_has_suffix (stem->str, "-"))
    g_string_truncate (stem, stem->len - 1);
  return g_string_free (stem->len > 0 ? stem : g_string_assign (stem, "game"), FALSE);
}

char *
vg_window_suggest_name (VgWindow *self, const char *ending)
{
  const char *path = vg_store_get_path (self->store);
  g_autofree char *stem = path != NULL ? g_filename_display_basename (path)
                                       : make_stem (vg_document_get_game (self->document)->title);
  char *dot = strrchr (stem, '.');
  if (dot != NULL && dot != stem)
    *dot = '\0';
  return g_strconcat (stem, ending, NULL);
}

/* ---- Opening ---- */

static void
open_contents (VgWindow *self, const VgContents *contents)
{
  VgIntent intent = { VG_INTENT_OPEN, *contents };
  intent.contents.game = vg_game_ref (contents->game);
  intent.contents.reference = vg_game_ref (contents->reference);
  intent.contents.lecture = vg_lecture_ref (contents->lecture);
  intent.contents.path = g_strdup (contents->path);
  intend (self, intent);
}

void
vg_window_open_game (VgWindow *self, const VgGame *game, const VgView *view)
{
  g_auto (VgContents) contents = { .game = vg_game_ref (game) };
  if (view != NULL)
    contents.view = *view;
  else
    vg_view_init_for_game (&contents.view, game);
  open_contents (self, &contents);
}

static void
loaded_cb (const char *path, const VgContents *contents, const GError *error, gpointer data)
{
  VgWindow *self = data;
  if (contents != NULL)
    open_contents (self, contents);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *name = g_filename_display_basename (path);
      g_autofree char *heading = g_strdup_printf (_ ("Could not open “%s”"), name);
      g_autofree char *cause = vg_vgame_describe_error (name, error);
      g_autofree char *body = g_utf8_make_valid (cause, -1);
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        vg_preferences_set_recent (path, FALSE);
      vg_tell (GTK_WINDOW (self), heading, body);
    }
}

void
vg_window_open_path (VgWindow *self, const char *path)
{
  vg_store_load (self->store, path, loaded_cb, self);
}

static void
open_chosen_cb (GFile *file, gpointer data)
{
  if (file != NULL)
    vg_window_open_path (data, g_file_peek_path (file));
}

/* The first file takes the window's place, and any others get windows of their own. */
static gboolean
drop_cb (VgWindow *self, const GValue *value)
{
  guint count = 0;
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    {
      const char *path = g_file_peek_path (link->data);
      if (path == NULL)
        vg_window_show_toast (self, _ ("Only files on this computer can be opened."));
      else if (count++ == 0)
        vg_window_open_path (self, path);
      else
        gtk_window_present (
            GTK_WINDOW (vg_window_new (gtk_window_get_application (GTK_WINDOW (self)), path)));
    }
  return count > 0;
}

static void
update_recent_menu (VgWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (vg_preferences_get (), "recent-files");
  g_menu_remove_all (self->recent_menu);
  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);
      if (path == NULL)
        continue;
      g_autofree char *name = g_filename_display_basename (path);
      g_autoptr (GString) label = g_string_new (name);
      g_string_replace (label, "_", "__", 0);
      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-file", "s", uris[i]);
      g_menu_append_item (self->recent_menu, item);
    }
  gtk_widget_set_sensitive (self->recent_button, uris[0] != NULL);
}

/* ---- Actions ---- */

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  choose_game_file (data, _ ("Open Game"), NULL, open_chosen_cb);
}

static void
open_file_cb (GSimpleAction *action, GVariant *uri, gpointer data)
{
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (uri, NULL), NULL, NULL);
  if (path != NULL)
    vg_window_open_path (data, path);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_window_open_path (data, vg_store_get_path (VG_WINDOW (data)->store));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save (data);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_as (data);
}

static void
update_actions (VgWindow *self)
{
  gboolean idle = !vg_store_is_saving (self->store);
  vg_window_enable_action (self, "save", idle);
  vg_window_enable_action (self, "save-as", idle);
  vg_window_enable_action (self, "reload", idle && vg_store_get_path (self->store) != NULL);
}

void
vg_window_init_files (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb }, { "open-file", open_file_cb, "s" }, { "reload", reload_cb },
    { "save", save_cb }, { "save-as", save_as_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  const char *group = _ ("Files");
  vg_window_add_shortcut (self, group, _ ("New game"), "win.new", "<Control>n");
  vg_window_add_shortcut (self, group, _ ("Open"), "win.open", "<Control>o");
  vg_window_add_shortcut (self, group, _ ("Save"), "win.save", "<Control>s");
  vg_window_add_shortcut (self, group, _ ("Save as"), "win.save-as", "<Control><Shift>s");
  vg_window_add_shortcut (self, group, _ ("New window"), "app.new-window", "<Control><Shift>n");
  vg_window_add_shortcut (self, group, _ ("Close the window"), "window.close", "<Control>w");
  vg_window_add_shortcut (self, group, _ ("Quit"), "app.quit", "<Control>q");

  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  vg_follow (vg_preferences_get (), "changed::recent-files", update_recent_menu, self);
  vg_follow (self->store, "changed", update_actions, self);
  update_recent_menu (self);
  update_actions (self);
}
