/* Keeps apart the tints of the layers that are shown together. */
#pragma once

#include "core/figure/painting.h"

/* Whether the zones hide the colours of @layer. */
gboolean vg_tints_are_covered (const VgPainting *painting, VgLayer layer);

/* Fills @roles with the role in which @owner draws each of its tints. Where two layers have the
 * same, one of them gets a grey; in black and white, all those in use are spread over the greys.
 * The painting must have a back end. */
void vg_tints_deal (const VgPainting *painting, VgLayer owner, VgRole roles[VG_N_ROLES]);
