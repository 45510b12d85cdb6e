/* The book's five figures, for any game, and a sheet for students to fill in. Any thread. */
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
  VG_N_PRESETS,
} VgPreset;

/* The name in flags, and a translated title. */
const char *vg_preset_get_name (VgPreset preset);
const char *vg_preset_get_title (VgPreset preset);

gboolean vg_preset_parse (const char *text, VgPreset *preset, GError **error);

/* Sets the layers, the stage and the blanks of @options. The pins stay, with the selected node as
 * one more. Where @game has no barrier, the layer that divides its winners stands in. */
void vg_preset_apply (VgPreset preset, const VgGame *game, VgDiagramOptions *options);

/* A state of @area whose trajectories are worth seeing: the longest capture of a pursuit, else one
 * towards the upper right. It looks at a few thousand nodes at most. FALSE if it finds none. */
gboolean vg_preset_choose_start (const VgSolution *solution, VgRect area, VgPlayer first,
                                 VgState *start);

/* Clears the selection of @view. Trajectories that start there are kept, by a pin. */
void vg_preset_drop_selection (VgView *view);
