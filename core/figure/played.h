/* A played game, drawn over the layers as a numbered line on a ribbon of its own colour: the
 * figure's trail while play is under way, or else the game that the view holds. */
#pragma once

#include "core/figure/layer.h"

/* Whether all of the game that @view holds, if any, can be played on @board. If not,
 * VG_ERROR_REQUEST says where it stops. It also fails as a meter does. */
gboolean vg_played_check (const VgView *view, const VgBoard *board, const VgContext *context,
                          GError **error);

/* What stops the game short becomes a note. */
void vg_played_work_out (const VgWork *work);

void vg_played_prepare (VgPainting *painting);
void vg_played_plan (VgPainting *painting);
void vg_played_paint (const VgPainting *painting);
void vg_played_explain (const VgPainting *painting, GArray *keys);
