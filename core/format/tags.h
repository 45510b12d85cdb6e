/* A quick look over the tags of a file before it is parsed. Private to core/format. */
#pragma once

#include "core/base/error.h"

/* Refuses the UTF-8 @text if it is past a limit or would not fit in memory, before anything is
 * built from it, and makes plain spaces of pasted ones between attributes. Returns the line on
 * which each element starts (of int): libxml2 tells only where a tag ends. */
GArray *vg_tags_check (char *text, GError **error);
