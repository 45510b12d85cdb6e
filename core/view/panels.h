/* Which sheets of a game a view shows: one, or several as panels side by side. With tokens they
 * are the sheets of slices, as in pieces.h, while filters have the columns of a node. Any thread.
 */
#pragma once

#include "core/game/filter.h"
#include "core/view/pieces.h"
#include "core/view/view.h"

#define VG_MAX_PANELS 64

/* The sheet to show first: the top of each range, or the bottom where that wraps or has more to
 * see. The time follows the game's elements. */
VgSheet vg_game_find_usual_sheet (const VgGame *game);

/* The view's choice of panels, or NULL if it has none. The caller frees it. */
VgFilter *vg_view_dup_panels (const VgView *view, const VgGame *game);

/* The sheets that it shows, as a filter that names every coordinate. The caller frees it. */
VgFilter *vg_view_dup_sheets (const VgView *view, const VgGame *game);

/* @filter may be NULL. Its x and y are not heeded. */
void vg_view_set_panels (VgView *view, const VgGame *game, const VgFilter *filter);

/* The sheets to draw, in order, as a new array of VgSheet that is never empty. A coordinate that
 * the panels do not name is that of the view's sheet. *@chosen, unless NULL, gets how many the
 * panels choose: there are no more than VG_MAX_PANELS, and where there is none, the view's own. */
GArray *vg_view_list_sheets (const VgView *view, const VgGame *game, int64_t *chosen);

/* Fails with VG_ERROR_REQUEST, and gives the name of the *@attribute at fault, unless the nodes and
 * the sheets of @view have the coordinates of @game. */
gboolean vg_view_check_sheets (const VgView *view, const VgGame *game, const char **attribute,
                               GError **error);

/* Whether @after, an edit of @before, has added, removed or renamed a coordinate or a token. */
gboolean vg_coordinates_have_changed (const VgGame *before, const VgGame *after);

/* @sheet of @before in @after. New coordinates are those of @fresh. */
VgSheet vg_sheet_follow_edit (VgSheet sheet, const VgGame *before, const VgGame *after,
                              VgSheet fresh);

/* Does that for all that @view holds. */
void vg_view_follow_coordinates (VgView *view, const VgGame *before, const VgGame *after);
