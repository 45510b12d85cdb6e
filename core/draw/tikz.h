/* The TikZ back end. It writes in the drawing's own coordinates, with a style for each kind of mark
 * and a colour for each role, and needs no package but tikz and no library. */
#pragma once

#include "core/draw/page.h"

gboolean vg_tikz_append (const VgPage *page, GString *file, const VgContext *context,
                         GError **error);

/* Adds to the page's warnings whatever may keep it from compiling as it is. FALSE if cancelled. */
gboolean vg_tikz_check (VgPage *page, const VgContext *context, GError **error);
