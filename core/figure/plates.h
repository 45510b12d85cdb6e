/* A word or a number on a small plate at the tip of an arrow. */
#pragma once

#include "core/figure/painting.h"

/* Adds a sign of the arrow's owner where @arrow ends or just past that, and stops the arrow at its
 * edge. On a screen, an arrow that runs out of sight is cut short for it. Nothing is added if all
 * such places are taken by other plates. A @solid plate is filled with
 * @role. */
void vg_plates_add (VgPainting *painting, VgArrow *arrow, VgLabel label, VgRole role,
                    gboolean solid);
