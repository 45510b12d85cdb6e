/* Seeded random games in open country: few regions, which often have no end, and moves every way.
 * Many have a haven, and many only just fail to. Any thread. */
#pragma once

#include <glib.h>

/* As a file. The caller frees it. */
char *vg_random_country_dup_text (guint32 seed);
