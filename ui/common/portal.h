/* The limits of files that reach a sandbox through the desktop's portal. */
#pragma once

#include <gio/gio.h>

/* Whether the chosen @file is a grant, which holds for that one name. */
gboolean vg_portal_granted (GFile *file);

/* FALSE if a file dialog would show @folder as the document portal's private one. */
gboolean vg_portal_can_start_in (GFile *folder);
