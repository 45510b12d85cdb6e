/* Edits of the coordinates besides x and y, which @index counts from 0. The contract of game.h
 * holds; vg_edit_set_range() resizes one. */
#pragma once

#include "core/game/game.h"

/* A last coordinate with a name that is free and the range 0..10. Every region is on all its
 * sheets, and no move changes it. */
VgGame *vg_edit_add_coordinate (const VgGame *game, GError **error);

/* Every formula that uses the coordinate is rewritten. */
VgGame *vg_edit_rename_coordinate (const VgGame *game, int index, const char *name, GError **error);

VgGame *vg_edit_set_wrap (const VgGame *game, int index, gboolean wrap, GError **error);

/* Gives every move the @step in the coordinate, which may be NULL. */
VgGame *vg_edit_set_every_step (const VgGame *game, int index, const VgFormula *step,
                                GError **error);

/* Keeps the sheets on which the coordinate is @value: formulas get that in its place, regions that
 * are on none of them go, and moves lose their step in it. */
VgGame *vg_edit_remove_coordinate (const VgGame *game, int index, int64_t value, GError **error);

/* Whether a formula, a region or a move has anything to do with the coordinate. */
gboolean vg_edit_is_coordinate_used (const VgGame *game, int index);
