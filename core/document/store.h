/* A document's place on the disk: its file, and the draft that follows its unsaved edits. All
 * reading and writing is done on workers. Main thread only.
 *
 * The signal "changed", with no arguments, tells of another path or draft error, and of the start
 * and end of a save. */
#pragma once

#include "core/document/document.h"
#include "core/document/draft.h"

#include <gio/gio.h>

#define VG_TYPE_STORE (vg_store_get_type ())
G_DECLARE_FINAL_TYPE (VgStore, vg_store, VG, STORE, GObject)

/* Dropping a store removes its draft: the work has been saved, or given up. */
VgStore *vg_store_new (VgDocument *document, const char *draft_folder);

/* The document's file, or NULL. */
const char *vg_store_get_path (VgStore *self);

/* Why the last draft could not be written, or NULL. */
const GError *vg_store_get_draft_error (VgStore *self);

/* @contents is NULL if @error is not. */
typedef void (*VgLoadFunc) (const char *path, const VgContents *contents, const GError *error,
                            gpointer user_data);

/* Reads the file @path ("-" is standard input), and leaves the document alone. A later load
 * supersedes it. */
void vg_store_load (VgStore *self, const char *path, VgLoadFunc loaded, gpointer user_data);

/* Puts @contents in the document. If they were read from @draft, they count as unsaved and the
 * store takes the draft over; else @draft is NULL. */
void vg_store_adopt (VgStore *self, const VgContents *contents, VgDraft *draft);

typedef void (*VgSaveFunc) (const GError *error, gpointer user_data);

/* Writes the committed game, its view and its reference to @path, which becomes the document's
 * file. Unless @overwrite is set, the document's own file is left alone, with
 * G_IO_ERROR_WRONG_ETAG, if someone else has changed it. No other save may be under way. */
void vg_store_save (VgStore *self, const char *path, gboolean overwrite, VgSaveFunc saved,
                    gpointer user_data);
gboolean vg_store_is_saving (VgStore *self);
