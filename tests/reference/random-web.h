/* Seeded random games with chance that have no geometry: the nodes stand in a row, and each has
 * moves of its own to any others. They are rich in cycles, ties and ways of stalling. Any thread.
 */
#pragma once

#include <glib.h>

typedef enum
{
  VG_WEB_CHANCE,
  VG_WEB_SURE,  /* every chance move has one outcome */
  VG_WEB_PLAIN, /* the same game as the last, but written without chance */
} VgWebKind;

/* A file with up to @size playable nodes. Some have a negative cost on a cycle, or a value past the
 * limit. The caller frees it. */
char *vg_random_web_dup_text (guint32 seed, VgWebKind kind, int size);
