/* The flags for the page of a figure, which every command with VG_COMMAND_PAGE takes. */
#pragma once

#include "app/command.h"
#include "core/draw/page.h"

const GOptionEntry *vg_page_flags_get_entries (void);

/* Whether --format or the ending of -o names a figure's format. */
gboolean vg_page_flags_name_format (const VgCommand *command);

/* Checks the flags; for a command's `prepare`. It fails if no format is named. */
gboolean vg_page_flags_prepare (const VgCommand *command, GError **error);

VgFormat vg_page_flags_get_format (void);

/* Changes in @options what the flags name. */
void vg_page_flags_apply (VgPageOptions *options);

/* Prints the warnings of @page, writes it and commits @output. */
gboolean vg_command_write_page (const VgCommand *command, const VgPage *page, VgOutput *output,
                                GError **error);
