/* From the bytes of a file to its text. Private to core/format. */
#pragma once

#include "core/base/error.h"

/* The text of @bytes in UTF-8, whatever its byte-order mark or XML declaration says it is in. Lines
 * keep their numbers, and the declaration is blanked out. The caller frees it. */
char *vg_encoding_decode (GBytes *bytes, GError **error);
