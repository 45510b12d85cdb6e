/* A patchwork for every sheet.
 *
 * The ends of the regions' ranges cut each coordinate into stretches. Sheets that lie in the same
 * stretches have the same regions, and share one patchwork. A quilt is immutable. */
#pragma once

#include "core/game/parts.h"
#include "core/game/patchwork.h"

typedef struct
{
  /* Of int64_t, rising: where each stretch but the first begins. Only the first n_cut can have any.
   */
  GArray *cuts[VG_MAX_MORE];
  int n_cut;
  GPtrArray *patchworks; /* the last coordinate changes fastest */
} VgQuilt;

/* @patches (of VgPatch) are in order of id, which is an index into @regions (of VgRegion). */
void vg_quilt_init (VgQuilt *quilt, const VgSheets *sheets, const GArray *patches,
                    const GPtrArray *regions);
void vg_quilt_clear (VgQuilt *quilt);

/* At least as many patches as quilts of all @regions would hold, an empty patchwork counting as
 * several. It takes no room for them. */
double vg_quilt_count_patches (const VgSheets *sheets, const GPtrArray *regions);

const VgPatchwork *vg_quilt_search (const VgQuilt *quilt, VgSheet sheet);

static inline const VgPatchwork *
vg_quilt_get (const VgQuilt *quilt, VgSheet sheet)
{
  return quilt->n_cut == 0 ? quilt->patchworks->pdata[0] : vg_quilt_search (quilt, sheet);
}
