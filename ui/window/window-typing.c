/* The fields in which typing has begun and not ended. */
#include "ui/window/window-private.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

static VgTyping
get_typing (VgWindow *self, guint index)
{
  return g_array_index (self->typing, VgTyping, index);
}

void
vg_window_note_typing (VgWindow *self, GtkWidget *field, const VgTypingFuncs *funcs, gpointer data)
{
  VgTyping typing = { field, funcs, data };
  for (guint i = self->typing->len; i-- > 0;)
    if (get_typing (self, i).field == field)
      g_array_remove_index (self->typing, i);
  if (funcs != NULL)
    g_array_append_val (self->typing, typing);
  vg_window_update_session (self);
}

gboolean
vg_window_has_unsaved_work (VgWindow *self)
{
  for (guint i = 0; i < self->typing->len; i++)
    if (get_typing (self, i).funcs->edits_game)
      return TRUE;
  return vg_document_is_modified (self->document);
}

static void
go_to_field (VgWindow *self, GtkWidget *field)
{
  for (GtkWidget *page = field; page != NULL; page = gtk_widget_get_parent (page))
    if (gtk_widget_get_parent (page) == GTK_WIDGET (self->pages))
      vg_window_show_page (self, gtk_stack_page_get_name (gtk_stack_get_page (self->pages, page)));
  gtk_widget_grab_focus (field);
}

static void
complain (VgWindow *self, GtkWidget *field, const char *heading, const GError *error)
{
  g_autofree char *reason = vg_make_sentence (error->message);
  g_autofree char *body = g_strdup_printf (
      _ ("The text in a field cannot be used. %s\n\nCorrect it, or undo it with Ctrl+Z."), reason);
  go_to_field (self, field);
  vg_tell (GTK_WINDOW (self), heading, body);
}

gboolean
vg_window_take_typing (VgWindow *self, const char *heading)
{
  /* All are checked first, as an edit puts the game's own text back in the other fields. */
  for (guint i = self->typing->len; i-- > 0;)
    {
      VgTyping typing = get_typing (self, i);
      g_autoptr (GError) error = NULL;
      if ((heading == NULL && !typing.funcs->edits_game)
          || typing.funcs->check (typing.data, &error))
        continue;
      if (heading != NULL)
        complain (self, typing.field, heading, error);
      return FALSE;
    }

  g_autoptr (GArray) all = g_array_copy (self->typing);
  for (guint i = all->len; i-- > 0;)
    g_array_index (all, VgTyping, i).funcs->take (g_array_index (all, VgTyping, i).data);
  return TRUE;
}

const VgTyping *
vg_window_find_typing_in_focus (VgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  for (guint i = 0; focus != NULL && i < self->typing->len; i++)
    if (gtk_widget_is_ancestor (focus, get_typing (self, i).field))
      return &g_array_index (self->typing, VgTyping, i);
  return NULL;
}
