/* The maps of all the tokens in one picture, whichever is chosen: solid walls, flags at the exits,
 * and a texture where a token has other moves than its usual ones. What holds for only some of the
 * tokens has their initials beside it. */
#pragma once

#include "core/figure/keys.h"

/* From afar, and without tokens, the fence alone is drawn. */
static inline gboolean
vg_terrain_is_shown (const VgPainting *painting)
{
  return vg_painting_has_tokens (painting) && vg_painting_can_mark_all (painting)
         && !vg_rect_is_empty (painting->visible);
}

/* Adds the initials, as signs of the fence. */
void vg_terrain_plan (VgPainting *painting);

/* Over the layers' tints and the reach of a capture, and under the lattice. */
void vg_terrain_paint (const VgPainting *painting);
void vg_terrain_explain (const VgPainting *painting, GArray *keys);
