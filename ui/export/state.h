/* What a window keeps between one export and the next. */
#pragma once

#include "ui/export/content-form.h"
#include "ui/export/page-choices.h"

/* What was last chosen in the dialog, or came with a scene; lent for the window's life. Another
 * game starts from the settings again. */
VgPageChoices *vg_export_get_choices (VgWindow *window);

/* The figure that was last chosen there. Once the window shows something else it is that again, and
 * only the area is kept. */
VgContentChoices vg_export_get_content (VgWindow *window);
void vg_export_set_content (VgWindow *window, const VgContentChoices *content);

/* A runner with no job, so that one export never supersedes another; lent likewise. */
VgRunner *vg_export_get_idle_runner (VgWindow *window);

/* Tells the user how the export to @path ended, or the copy if that is NULL. @warnings and @error
 * may be NULL. */
void vg_export_report (VgWindow *window, const char *path, const char *warnings,
                       const GError *error);

/* vg_window_take_typing(), with the heading of an export that fails. */
gboolean vg_export_take_typing (VgWindow *window);
