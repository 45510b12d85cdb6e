/* The SVG back end: text stays text, and a group's name is its id. */
#pragma once

#include "core/draw/page.h"

gboolean vg_svg_append (const VgPage *page, GString *file, const VgContext *context,
                        GError **error);
