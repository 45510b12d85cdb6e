/* Ctrl-C, and the other signals that ask a command to stop. */
#pragma once

#include <gio/gio.h>

/* From now on such a signal cancels @cancellable, and a second one ends the program at once. Unless
 * it is writing a file, which has to be removed, the program is given only a moment: it may be
 * stuck on a pipe that nobody reads. Call it once, before any thread is started. */
void vg_interrupt_watch (GCancellable *cancellable, gboolean writes_file);

/* If a signal has come, ends the program by it, so that a shell's loop or make stops as well. */
void vg_interrupt_pass_on (void);
