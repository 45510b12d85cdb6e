/* A copy of unsaved work, kept apart from the user's file.
 *
 * The process that holds a draft holds a lock on it, which the system lets go however the process
 * ends. A draft that can be locked is therefore one left by a crash. Drafts are reference-counted.
 * The calls block; any thread, but one at a time for each draft. */
#pragma once

#include "core/format/vgame.h"

typedef struct VgDraft VgDraft;

/* Where the user's drafts are kept. The caller frees it. */
char *vg_draft_dup_default_folder (void);

/* A draft in @folder with a name of its own. Nothing is on the disk until it is written. */
VgDraft *vg_draft_new (const char *folder);
/* Dropping the last reference leaves the files for a later run to find, unless the draft was
 * doomed. */
VG_DECLARE_SHARED (VgDraft, vg_draft)

/* Has the files removed with the last reference. It does not block, and may be called while another
 * thread writes. */
void vg_draft_doom (VgDraft *draft);

gboolean vg_draft_write (VgDraft *draft, const VgContents *contents, GError **error);
gboolean vg_draft_read (VgDraft *draft, VgContents *contents, GError **error);

/* The game file of the draft. */
const char *vg_draft_get_path (const VgDraft *draft);

/* When a draft that was found had last been written, in seconds since 1970. */
gint64 vg_draft_get_time (const VgDraft *draft);

/* The drafts in @folder that no running process holds, newest first. The caller now holds them, and
 * the array drops their references. */
GPtrArray *vg_draft_find_abandoned (const char *folder);
