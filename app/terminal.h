/* Standard error, shared by messages and the line that shows progress. Any thread. */
#pragma once

#include <glib.h>

/* Prints a line. The bytes go out as they are: g_printerr() would turn all but ASCII into question
 * marks, since commands stay in the C locale. */
void vg_terminal_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* From now on progress is shown, if standard error is a terminal and the work lasts. */
void vg_terminal_start_progress (void);
void vg_terminal_show_progress (const char *task, double fraction);
void vg_terminal_stop_progress (void);
