/* What the window tells the user: toasts, errors, why there is no solution, and the layers' notes.
 */
#include "ui/window/window-private.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define TOAST_MS 3000
#define TOAST_MS_PER_CHARACTER 50

void
vg_window_set_note (VgWindow *self, const char *key, const char *text)
{
  vg_status_bar_set_note (self->status_bar, key, text);
}

void
vg_window_add_status_widget (VgWindow *self, GtkWidget *widget)
{
  vg_status_bar_add_widget (self->status_bar, widget);
}

static gboolean
hide_toast (gpointer data)
{
  VgWindow *self = data;
  self->toast_timer = 0;
  gtk_revealer_set_reveal_child (self->toast, FALSE);
  return G_SOURCE_REMOVE;
}

void
vg_window_show_toast (VgWindow *self, const char *text)
{
  gtk_label_set_text (self->toast_label, text);
  gtk_revealer_set_reveal_child (self->toast, TRUE);
  g_clear_handle_id (&self->toast_timer, g_source_remove);
  guint time = TOAST_MS + TOAST_MS_PER_CHARACTER * (guint) g_utf8_strlen (text, -1);
  self->toast_timer = g_timeout_add (time, hide_toast, self);
}

void
vg_window_show_error (VgWindow *self, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_autofree char *body = vg_make_sentence (error->message);
  vg_tell (GTK_WINDOW (self), heading, body);
}

static void
update_failure (VgWindow *self)
{
  const GError *error = vg_document_get_solve_error (self->document);
  gboolean cancelled = vg_document_get_solve_state (self->document) == VG_SOLVE_CANCELLED;
  gtk_widget_set_visible (self->failure, error != NULL || cancelled);
  if (error == NULL && !cancelled)
    return;

  VgVec node;
  g_autofree char *text =
      cancelled ? g_strdup (_ ("Solving was cancelled.")) : vg_make_sentence (error->message);
  gtk_label_set_text (self->failure_label, text);
  vg_widget_set_css_class (self->failure, "failed", !cancelled);
  gtk_widget_set_visible (self->failure_show,
                          !cancelled && vg_error_get_node (error, &node, &(VgSheet){ 0 }));
  gtk_widget_set_visible (self->failure_retry, cancelled);
}

static void
update_notes (VgWindow *self)
{
  if (!vg_document_is_settled (self->document))
    {
      vg_widget_set_outdated (GTK_WIDGET (self->notes), TRUE);
      return;
    }

  const VgWorkings *workings = vg_document_get_workings (self->document);
  guint count = workings != NULL ? workings->notes->len : 0;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (!vg_document_check_scene (self->document, &error))
    {
      g_autofree char *cause = vg_make_sentence (error->message);
      g_string_printf (text,
                       _ ("%s The scene is shown with the game’s own values. Set the ones that you "
                          "want, and update it."),
                       cause);
    }
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *note = vg_make_sentence (g_array_index (workings->notes, VgNote, i).text);
      if (strstr (text->str, note) == NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", note);
    }

  vg_label_show_text (self->notes, text->str);
  vg_widget_set_outdated (GTK_WIDGET (self->notes), FALSE);
}

static void
drop_notes (VgWindow *self)
{
  vg_label_show_text (self->notes, NULL);
}

static void
update_draft_note (VgWindow *self)
{
  const GError *error = vg_store_get_draft_error (self->store);
  g_autofree char *note =
      error != NULL ? g_strdup_printf (_ ("No draft is being kept: %s."), error->message) : NULL;
  vg_window_set_note (self, "draft", note);
}

static void
solve_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_document_solve (VG_WINDOW (data)->document);
}

static void
show_failure_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GError *error = vg_document_get_solve_error (VG_WINDOW (data)->document);
  VgVec node;
  VgSheet sheet;

  if (error != NULL && vg_error_get_node (error, &node, &sheet))
    vg_window_select_on (data, node, sheet);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgRunner *runner = vg_document_get_activity (VG_WINDOW (data)->document);
  if (runner != NULL)
    vg_runner_cancel (runner);
}

void
vg_window_init_messages (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "solve", solve_cb },
    { "cancel", cancel_cb },
    { "show-failure", show_failure_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_shortcut (self, _ ("General"), _ ("Cancel long work"), "win.cancel",
                          "<Control>period");
  vg_window_add_shortcut (self, _ ("General"), _ ("Solve again"), "win.solve", "<Control>r");

  vg_follow (self->document, "picture-changed", update_failure, self);
  vg_follow (self->document, "picture-changed", update_notes, self);
  vg_follow (self->document, "history-changed", update_notes, self);
  vg_follow (self->document, "replaced", drop_notes, self);
  vg_follow (self->store, "changed", update_draft_note, self);
}
