/* The calls that only Linux has, where GLib has none of its own. A port changes this file alone.
 * Any thread. */
#pragma once

#include <glib.h>

/* The bytes that the process may use: the machine's memory, or its cgroup's limit if that is less.
 * 0 if the system does not tell. */
guint64 vg_system_get_memory (void);

/* That limit, of version 1 or 2, from the file system whose top is @root. G_MAXUINT64 if none. */
guint64 vg_system_read_group_limit (const char *root);

/* Asks that the pages of a large block be huge ones, which take far fewer faults. */
void vg_system_prefer_huge_pages (gpointer block, gsize bytes);

/* Has the system provide the pages from the page-aligned @start now, and leaves their contents
 * alone. FALSE if it cannot. */
gboolean vg_system_fill_pages (gpointer start, gsize bytes);

/* Locks the open file @fd until it is closed or the process ends. FALSE only if another holds the
 * lock: a file system with no locks refuses nobody. */
gboolean vg_system_try_lock (int fd);

/* Whether @path names a file that a process has open, as /dev/fd/3 does; a link to such a name does
 * not. If the process is this one, @own, which may be NULL, gets the descriptor. */
gboolean vg_system_names_descriptor (const char *path, int *own);

/* @relative, taken from the folder that holds the running program. The caller frees it. */
char *vg_system_dup_nearby_path (const char *relative);
