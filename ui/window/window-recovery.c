/* Offering back the drafts that a crash has left, one question for each. */
#include "ui/window/window-private.h"

#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

struct VgRecovery
{
  GPtrArray *drafts;   /* of VgDraft; the first is the one on offer */
  VgContents contents; /* of that one */
};

void
vg_recovery_free (VgRecovery *recovery)
{
  g_clear_pointer (&recovery->drafts, g_ptr_array_unref);
  vg_contents_clear (&recovery->contents);
  g_free (recovery);
}

static gboolean
read_run (gpointer data, const VgContext *context, GError **error)
{
  VgRecovery *recovery = *(VgRecovery **) data;
  vg_contents_clear (&recovery->contents);
  if (recovery->drafts == NULL)
    {
      g_autofree char *folder = vg_draft_dup_default_folder ();
      recovery->drafts = vg_draft_find_abandoned (folder);
    }
  else
    g_ptr_array_remove_index (recovery->drafts, 0);
  return recovery->drafts->len == 0
         || vg_draft_read (g_ptr_array_index (recovery->drafts, 0), &recovery->contents, error);
}

static void
read_free (gpointer data)
{
  g_clear_pointer ((VgRecovery **) data, vg_recovery_free);
  g_free (data);
}

static void
recover (VgWindow *self, VgDraft *draft)
{
  const char *path = vg_store_get_path (self->store);
  gboolean in_use = vg_document_is_modified (self->document)
                    || (path != NULL && g_strcmp0 (path, self->recovery->contents.path) != 0);
  VgWindow *window =
      in_use ? vg_window_new (gtk_window_get_application (GTK_WINDOW (self)), NULL) : self;
  vg_store_adopt (window->store, &self->recovery->contents, draft);
  if (in_use)
    gtk_window_present (GTK_WINDOW (window));
}

static void
answered_cb (VgAnswer answer, gpointer data)
{
  VgWindow *self = data;
  VgDraft *draft = g_ptr_array_index (self->recovery->drafts, 0);
  if (answer == VG_ANSWER_ACCEPT)
    recover (self, draft);
  else if (answer == VG_ANSWER_DESTROY)
    vg_draft_doom (draft);
  vg_window_offer_drafts (self);
}

static void
ask (VgWindow *self, const GError *error)
{
  const VgContents *contents = &self->recovery->contents;
  const VgDraft *draft = g_ptr_array_index (self->recovery->drafts, 0);
  VgQuestion question = { .cancel = _ ("_Later"), .destroy = _ ("_Discard") };
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;
  if (error != NULL)
    {
      g_autofree char *path = g_filename_display_name (vg_draft_get_path (draft));
      heading = g_strdup (_ ("A draft of unsaved work cannot be read"));
      body = vg_vgame_describe_error (path, error);
    }
  else
    {
      g_autofree char *name = vg_name_game (contents->game, contents->path);
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (vg_draft_get_time (draft));
      g_autofree char *when = time != NULL ? g_date_time_format (time, "%x %R") : g_strdup ("?");
      heading = g_strdup_printf (_ ("Recover “%s”?"), name);
      body = g_strdup_printf (
          _ ("Vectogram stopped before your changes were saved. A draft was kept on %s."), when);
      question.accept = _ ("_Recover");
    }
  question.heading = heading;
  question.body = body;
  vg_ask (GTK_WINDOW (self), &question, answered_cb, self);
}

static void
read_done (gpointer data, const GError *error, gpointer user_data)
{
  VgRecovery **recovery = data;
  VgWindow *self = user_data;
  if ((*recovery)->drafts->len == 0)
    return;
  self->recovery = g_steal_pointer (recovery);
  ask (self, error);
}

/* The recovery goes to the worker to move on to the next draft, and comes back for the question. */
void
vg_window_offer_drafts (VgWindow *self)
{
  static const VgJobFuncs funcs = { read_run, read_done, read_free };
  VgRecovery **data = g_new (VgRecovery *, 1);
  *data = self->recovery != NULL ? g_steal_pointer (&self->recovery) : g_new0 (VgRecovery, 1);
  if (self->recoverer == NULL)
    self->recoverer = vg_document_new_runner (self->document);
  vg_runner_start (self->recoverer, NULL, &funcs, data, self);
}
