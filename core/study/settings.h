/* The values that a parameter runs through in a study. Immutable. Any thread. */
#pragma once

#include "core/game/game.h"

typedef struct VgSettings VgSettings;

/* Reads the settings of the parameter @name from @text: numbers and ranges with commas between
 * them, where a range may end in a step. So 1..20, 0.1..0.9:0.05 and 2, 4, 8..10 are all good. NULL
 * with @error set if @text is none of these. */
VgSettings *vg_settings_parse (const char *name, const char *text, GError **error);
VG_DECLARE_SHARED (VgSettings, vg_settings)

/* What they were read from. */
const char *vg_settings_get_name (const VgSettings *settings);
const char *vg_settings_get_text (const VgSettings *settings);

/* At least 1. */
guint64 vg_settings_count (const VgSettings *settings);

/* The most decimal places that a setting can have. */
int vg_settings_get_places (const VgSettings *settings);

/* The setting at @index, in the order written. */
VgNumber vg_settings_get (const VgSettings *settings, guint64 index);

/* Text for at most @most round, evenly spaced settings on the slider of @parameter. The caller
 * frees it. */
char *vg_settings_suggest (const VgParameter *parameter, guint most);

/* Whether a study over @settings is sure to come out the same for the two games, because they share
 * all the parts that matter except that parameter. Either game may be NULL. */
gboolean vg_settings_give_same (const VgSettings *settings, const VgGame *a, const VgGame *b);
