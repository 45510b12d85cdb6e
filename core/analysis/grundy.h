/* The Grundy values of a heap game under normal play. See cache.h for widening, ownership and
 * threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct VgGrundy VgGrundy;

/* Fails with VG_ERROR_REQUEST, which says what is amiss, unless @game has them. */
gboolean vg_grundy_check_game (const VgGame *game, GError **error);

VgGrundy *vg_grundy_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                          const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgGrundy, vg_grundy)

/* VG_COUNT_UNKNOWN if @node is not playable, or play from it can reach a cycle or leave the margin.
 * Constant time. */
VgCount vg_grundy_get (const VgGrundy *grundy, VgVec node, VgSheet sheet);

/* The greatest in the area; VG_COUNT_UNKNOWN if there is none. */
VgCount vg_grundy_get_greatest (const VgGrundy *grundy);

/* NULL if every playable node of the area has a value. */
const char *vg_grundy_get_warning (const VgGrundy *grundy);
