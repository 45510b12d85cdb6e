/* The errors of the core. A message says what is wrong and leaves out the file and the line; the
 * line, the node and the place in a formula travel beside it, for the front end to show. */
#pragma once

#include "core/base/types.h"

#define VG_ERROR (vg_error_quark ())
GQuark vg_error_quark (void);

typedef enum
{
  VG_ERROR_INVALID, /* a file, a formula or a value is wrong as written */
  VG_ERROR_FORMULA, /* a formula fails at some node */
  VG_ERROR_LIMIT,   /* past a stated limit */
  VG_ERROR_MEMORY,  /* past the memory budget, or the system has no more */
  VG_ERROR_REQUEST, /* what was asked does not apply to this game or node */
} VgErrorCode;

/* The setters act on *@error, and do nothing unless it holds a VG_ERROR. A line of 0 and an offset
 * of -1 mean none; the getters give those for errors of other domains. */
void vg_error_set_line (GError **error, int line);
int vg_error_get_line (const GError *error);

/* Where in a formula's text the fault is, in characters from 0. */
void vg_error_set_offset (GError **error, int offset);
int vg_error_get_offset (const GError *error);

void vg_error_set_node (GError **error, VgVec node, VgSheet sheet);
gboolean vg_error_get_node (const GError *error, VgVec *node, VgSheet *sheet);

/* Sets @error, with @line unless that is 0. Returns FALSE. */
gboolean vg_fail (GError **error, VgErrorCode code, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
