/* The one way to write a file.
 *
 * The bytes go to a sibling of the file, which takes its place only when all of them are on the
 * disk: a failed or abandoned write leaves the old file whole, and nothing beside it. Links are
 * followed and permissions kept. Where the folder allows no such exchange, the finished bytes are
 * copied into the file, which is put back if that fails. Pipes, devices and open descriptors are
 * written directly.
 *
 * Errors are of G_IO_ERROR and name the file; a closed pipe is G_IO_ERROR_BROKEN_PIPE. These calls
 * block. Any thread, but one at a time for each output. */
#pragma once

#include "core/base/stamp.h"

#include <gio/gio.h>

typedef struct VgOutput VgOutput;

/* Starts to write the file @path, or standard output if @path is NULL or "-". */
VgOutput *vg_output_open (const char *path, GError **error);

/* An output that appends to @string, which must outlive it. */
VgOutput *vg_output_new_for_string (GString *string);

/* Writes are buffered. After one has failed, the rest fail with the same error, and so does
 * vg_output_commit(): a caller with little to write need check only that. */
gboolean vg_output_write (VgOutput *output, const char *data, gsize size, GError **error);
gboolean vg_output_printf (VgOutput *output, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Puts the file in place. Nothing can be written afterwards. */
gboolean vg_output_commit (VgOutput *output, GError **error);

/* Abandons the file, unless it was committed. */
void vg_output_free (VgOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgOutput, vg_output_free)

/* Writes a whole file. If @expected is not NULL and the file has changed since that stamp, it is
 * left alone, with G_IO_ERROR_WRONG_ETAG. @stamp, which may be NULL or the same as @expected, gets
 * the stamp of what was written. */
gboolean vg_output_save (const char *path, GBytes *bytes, const VgStamp *expected, VgStamp *stamp,
                         GError **error);
