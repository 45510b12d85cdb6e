/* What a window keeps between one export and the next. */
#pragma once

#include "ui/export/page-form.h"
#include "ui/window/window.h"

/* What was last chosen in the dialog; lent for the window's life. */
VgPageChoices *vg_export_get_choices (VgWindow *window);

/* A runner with no job, so that one export never supersedes another; lent likewise. */
VgRunner *vg_export_get_idle_runner (VgWindow *window);

/* Tells the user how the export to @path ended, or the copy if that is NULL. @warnings and @error
 * may be NULL. */
void vg_export_report (VgWindow *window, const char *path, const char *warnings,
                       const GError *error);

/* vg_window_take_typing(), with the heading of an export that fails. */
gboolean vg_export_take_typing (VgWindow *window);
