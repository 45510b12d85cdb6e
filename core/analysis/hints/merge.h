/* One list of hints from the maps of several tokens. */
#pragma once

#include "core/analysis/hints/hints.h"

/* Empties @found, the hints of the map of @token, into @hints, but for those that another map has
 * given. */
void vg_hints_merge (GPtrArray *hints, GPtrArray *found, int token);

/* Ends the message with the hint's tokens. One about having no move begins with the first. */
void vg_hint_name_tokens (VgHint *hint, const VgGame *game);
