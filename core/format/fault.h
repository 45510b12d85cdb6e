/* The errors of the reader. Private to core/format. */
#pragma once

#include "core/game/error.h"

/* Sets @error, with @line unless that is 0. Returns FALSE, as the others do. */
gboolean vg_fault (GError **error, VgErrorCode code, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The file is something else: XML with the root element @root or, if that is NULL, no XML. */
gboolean vg_fault_foreign (GError **error, int line, const char *root);

gboolean vg_fault_too_large (GError **error);

/* Fails unless the system has @bytes to spare. GLib ends the program when an allocation fails, so
 * the reader asks once, before it makes its many small ones. */
gboolean vg_fault_unless_room (GError **error, gsize bytes);

/* The number of line breaks from @from up to @to. */
int vg_count_line_breaks (const char *from, const char *to);
