/* The errors of the reader; each returns FALSE. Private to core/format. */
#pragma once

#include "core/base/error.h"

/* The file is something else: XML with the root element @root or, if that is NULL, no XML. */
gboolean vg_refuse_foreign (GError **error, int line, const char *root);

gboolean vg_refuse_too_large (GError **error);

/* Fails unless the system has @bytes to spare. GLib ends the program when an allocation fails, so
 * the reader asks once, before it makes its many small ones. */
gboolean vg_refuse_unless_room (GError **error, gsize bytes);

/* The number of line breaks from @from up to @to. */
int vg_count_line_breaks (const char *from, const char *to);
