/* The book's five figures, for any game, a sheet for students to fill in, and its key. Any thread.
 */
#pragma once

#include "core/figure/diagram.h"

typedef enum
{
  VG_PRESET_RULES,
  VG_PRESET_FIRST_STAGE,
  VG_PRESET_VALUES,
  VG_PRESET_TRAJECTORIES,
  VG_PRESET_BARRIER,
  VG_PRESET_EXERCISE,
  VG_PRESET_KEY,
  VG_N_PRESETS,
} VgPreset;

/* The name in flags, and a translated title. */
const char *vg_preset_get_name (VgPreset preset);
const char *vg_preset_get_title (VgPreset preset, const VgGame *game);

/* Whether it is worth offering. A game with chance has no stages and no exercises. */
gboolean vg_preset_applies (VgPreset preset, const VgGame *game);

gboolean vg_preset_parse (const char *text, VgPreset *preset, GError **error);

/* Sets the layers, the stage and the blanks of @options. The pins stay, with the selected node as
 * one more; a played game goes. Where @game has no barrier, the layer that divides its winners
 * stands in. */
void vg_preset_apply (VgPreset preset, const VgGame *game, VgDiagramOptions *options);
