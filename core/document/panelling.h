/* Choosing the sheets that stand side by side, one coordinate at a time. Coordinates are counted
 * from 0, without x and y. Any thread. */
#pragma once

#include "core/view/panels.h"

/* The values of the coordinate @index that the panels of @view name, such as "0, 2, 5..7"; NULL if
 * they name none. The caller frees it. */
char *vg_view_dup_panels_text (const VgView *view, const VgGame *game, int index);

/* A few values to begin with, among them that of the view's sheet. The caller frees it. */
char *vg_view_suggest_panels (const VgView *view, const VgGame *game, int index);

/* Sets those values, and turns to the nearest of the panels. With a NULL or blank @text, that
 * coordinate has one value at a time again. It fails, and changes nothing, if @text is wrong or
 * chooses no sheet or too many. */
gboolean vg_view_choose_panels (VgView *view, const VgGame *game, int index, const char *text,
                                GError **error);
