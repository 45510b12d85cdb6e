/* Edits of parameters. The contract of game.h holds. */
#pragma once

#include "core/game/game.h"
#include "core/game/slider.h"

/* A last parameter with a name that is free, the value 1 and a slider from 0 to 10. */
VgGame *vg_edit_add_parameter (const VgGame *game, GError **error);

/* Every formula that uses the parameter is rewritten. */
VgGame *vg_edit_rename_parameter (const VgGame *game, guint index, const char *name,
                                  GError **error);

/* Formulas that use the parameter get its value in its place, so no result changes. */
VgGame *vg_edit_remove_parameter (const VgGame *game, guint index, GError **error);

/* Sets the ends of the slider. vg_game_with_value() sets the value. */
VgGame *vg_edit_set_slider (const VgGame *game, guint index, VgNumber min, VgNumber max,
                            GError **error);

/* A @step of 0 leaves it to be made up. */
VgGame *vg_edit_set_slider_step (const VgGame *game, guint index, VgNumber step, GError **error);

/* Sets the value. A slider of decimals that comes to a whole number stays one: it gets its step. */
VgGame *vg_edit_slide (const VgGame *game, guint index, VgNumber value, GError **error);
