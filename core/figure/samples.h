/* The small picture of an entry of the legend. */
#pragma once

#include "core/figure/keys.h"

static inline VgFont
vg_samples_get_font (const VgPainting *painting)
{
  return (VgFont){ 0.9 * painting->em };
}

double vg_samples_measure (const VgPainting *painting, const VgKey *key);

/* @left is at the height of the middle of the digits. */
void vg_samples_paint (const VgPainting *painting, const VgKey *key, VgPoint left);
