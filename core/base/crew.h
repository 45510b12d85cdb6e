#pragma once

#include <glib.h>

/* Runs @work on the calling thread, as the member 0, and on up to @size - 1 others, and waits for
 * them all. The members must take their work from a common store: a thread that the system refuses
 * then only makes it slower. */
void vg_crew_run (guint size, void (*work) (gpointer data, guint member), gpointer data);
