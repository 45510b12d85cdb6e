#include "core/document/store.h"

#include "core/base/output.h"
#include "core/document/fitting.h"

#include <glib/gi18n.h>

/* Counted from the first edit that no draft holds, so steady editing cannot put the draft off. */
#define DRAFT_DELAY_MS 400

struct _VgStore
{
  GObject parent_instance;
  VgDocument *document;
  char *path;
  VgStamp stamp;
  guint generation; /* counts the games that the document has held */
  VgRunner *loader, *saver, *drafter;

  gboolean viewless; /* the file came with no <view> */
  char *draft_folder;
  VgDraft *draft;
  guint draft_timer;
  GError *draft_error;
};

G_DEFINE_FINAL_TYPE (VgStore, vg_store, G_TYPE_OBJECT)

static guint changed_signal;

/* One kind of job data serves for loading, saving and drafting. */
typedef struct
{
  VgContents contents;
  VgDraft *draft;
  gboolean guarded;
  guint generation;
  VgLoadFunc loaded;
  VgSaveFunc saved;
  gpointer user_data;
} Transfer;

static Transfer *
new_snapshot (VgStore *self, const char *path)
{
  Transfer *transfer = g_new0 (Transfer, 1);
  transfer->contents = vg_document_dup_contents (self->document);
  transfer->contents.path = g_strdup (path);
  transfer->contents.stamp = self->stamp;
  /* The plain axes that it opened with are no reason to add one. */
  if (self->viewless && !transfer->contents.has_view)
    transfer->contents.view.axes = VG_AXES_BOOK;
  transfer->generation = self->generation;
  return transfer;
}

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;
  vg_contents_clear (&transfer->contents);
  g_clear_pointer (&transfer->draft, vg_draft_unref);
  g_free (transfer);
}

static void
set_file (VgStore *self, const VgContents *contents)
{
  g_free (self->path);
  self->path = g_strdup (contents->path);
  self->stamp = contents->stamp;
}

/* ---- Drafts ---- */

static void
set_draft_error (VgStore *self, const GError *error)
{
  if (error == NULL && self->draft_error == NULL)
    return;
  g_clear_error (&self->draft_error);
  self->draft_error = error != NULL ? g_error_copy (error) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
draft_run (gpointer data, const VgContext *context, GError **error)
{
  Transfer *transfer = data;
  return vg_draft_write (transfer->draft, &transfer->contents, error);
}

static void
draft_done (gpointer data, const GError *error, gpointer user_data)
{
  set_draft_error (user_data, error);
}

static gboolean
write_draft (gpointer data)
{
  static const VgJobFuncs funcs = { draft_run, draft_done, transfer_free };
  VgStore *self = data;
  self->draft_timer = 0;
  if (self->draft == NULL)
    self->draft = vg_draft_new (self->draft_folder);
  Transfer *transfer = new_snapshot (self, self->path);
  transfer->draft = vg_draft_ref (self->draft);
  vg_runner_start (self->drafter, NULL, &funcs, transfer, self);
  return G_SOURCE_REMOVE;
}

static void
drop_draft (VgStore *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  vg_runner_abandon (self->drafter);
  if (self->draft != NULL)
    vg_draft_doom (self->draft);
  vg_clear_later (&self->draft, vg_draft_unref);
}

static void
follow_document (VgStore *self)
{
  if (!vg_document_is_modified (self->document))
    {
      drop_draft (self);
      set_draft_error (self, NULL);
    }
  else if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add (DRAFT_DELAY_MS, write_draft, self);
}

/* ---- Loading ---- */

static gboolean
load_run (gpointer data, const VgContext *context, GError **error)
{
  VgContents *contents = &((Transfer *) data)->contents;
  if (!vg_contents_read_file (contents, contents->path, error))
    return FALSE;
  if (contents->has_view)
    vg_view_suit_default_layers (&contents->view, contents->game);
  else
    vg_view_init_for_game (&contents->view, contents->game);
  return !vg_context_is_stopped (context, error);
}

static void
load_done (gpointer data, const GError *error, gpointer user_data)
{
  Transfer *transfer = data;
  VgContents contents = transfer->contents;
  if (g_str_equal (contents.path, "-"))
    contents.path = NULL;
  transfer->loaded (transfer->contents.path, error == NULL ? &contents : NULL, error,
                    transfer->user_data);
}

void
vg_store_load (VgStore *self, const char *path, VgLoadFunc loaded, gpointer user_data)
{
  static const VgJobFuncs funcs = { load_run, load_done, transfer_free };
  Transfer *transfer = g_new (Transfer, 1);
  *transfer =
      (Transfer){ .contents.path = g_strdup (path), .loaded = loaded, .user_data = user_data };
  vg_runner_start (self->loader, _ ("Opening…"), &funcs, transfer, self);
}

void
vg_store_adopt (VgStore *self, const VgContents *contents, VgDraft *draft)
{
  self->generation++;
  self->viewless = contents->path != NULL && !contents->has_view;
  set_file (self, contents);
  vg_document_replace (self->document, contents->game, &contents->view, contents->reference,
                       contents->lecture);
  if (draft != NULL)
    {
      self->draft = vg_draft_ref (draft);
      vg_document_mark_saved (self->document, NULL);
    }
  g_signal_emit (self, changed_signal, 0);
}

/* ---- Saving ---- */

static gboolean
save_run (gpointer data, const VgContext *context, GError **error)
{
  Transfer *transfer = data;
  VgContents *contents = &transfer->contents;
  g_autoptr (GBytes) bytes = vg_contents_write (contents);
  const VgStamp *expected = transfer->guarded ? &contents->stamp : NULL;
  return vg_output_save (contents->path, bytes, expected, &contents->stamp, error);
}

static void
save_done (gpointer data, const GError *error, gpointer user_data)
{
  Transfer *transfer = data;
  g_autoptr (VgStore) self = g_object_ref (user_data);
  if (error == NULL && transfer->generation == self->generation)
    {
      set_file (self, &transfer->contents);
      vg_document_mark_saved (self->document, &transfer->contents);
    }
  g_signal_emit (self, changed_signal, 0);
  transfer->saved (error, transfer->user_data);
}

void
vg_store_save (VgStore *self, const char *path, gboolean overwrite, VgSaveFunc saved,
               gpointer user_data)
{
  static const VgJobFuncs funcs = { save_run, save_done, transfer_free };
  g_return_if_fail (!vg_store_is_saving (self));

  Transfer *transfer = new_snapshot (self, path);
  transfer->guarded = !overwrite && g_strcmp0 (path, self->path) == 0;
  transfer->saved = saved;
  transfer->user_data = user_data;
  vg_document_seal (self->document);
  vg_runner_start (self->saver, NULL, &funcs, transfer, self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
vg_store_is_saving (VgStore *self)
{
  return vg_runner_is_busy (self->saver);
}

/* ---- The object ---- */

VgStore *
vg_store_new (VgDocument *document, const char *draft_folder)
{
  VgStore *self = g_object_new (VG_TYPE_STORE, NULL);
  self->document = g_object_ref (document);
  self->draft_folder = g_strdup (draft_folder);
  self->loader = vg_document_new_runner (document);
  self->saver = vg_document_new_runner (document);
  self->drafter = vg_document_new_runner (document);
  g_signal_connect_object (document, "history-changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const char *
vg_store_get_path (VgStore *self)
{
  return self->path;
}

const GError *
vg_store_get_draft_error (VgStore *self)
{
  return self->draft_error;
}

static void
vg_store_finalize (GObject *object)
{
  VgStore *self = VG_STORE (object);
  drop_draft (self);
  g_object_unref (self->loader);
  g_object_unref (self->saver);
  g_object_unref (self->drafter);
  g_object_unref (self->document);
  g_clear_error (&self->draft_error);
  g_free (self->draft_folder);
  g_free (self->path);
  G_OBJECT_CLASS (vg_store_parent_class)->finalize (object);
}

static void
vg_store_class_init (VgStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_store_finalize;
  changed_signal = g_signal_new ("changed", VG_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
vg_store_init (VgStore *self)
{
}
