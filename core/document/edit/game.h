/* Edits of a game as a whole, and the games to start from.
 *
 * Every edit in this folder takes a valid game, leaves it alone and returns a new valid one, which
 * shares the parts that did not change. The caller unrefs it. An edit that is refused returns NULL
 * with @error set. Indices must be in range. Any thread. */
#pragma once

#include "core/game/game.h"

/* A closed lattice with nothing on it. */
VgGame *vg_edit_new_empty (void);

/* The first quadrant, open to the right and the top, whose axes pay the survivor what he has left.
 * It has no vectograms yet. */
VgGame *vg_edit_new_quadrant (void);

/* The regions stay as they are, so shrinking the lattice loses nothing. An end that is a formula
 * stays one, and gains or loses a number. */
VgGame *vg_edit_set_lattice (const VgGame *game, VgRect lattice, GError **error);

/* Gives x, y or another coordinate the @range that vg_extent_parse() reads. */
VgGame *vg_edit_set_range (const VgGame *game, int column, const char *range, GError **error);
VgGame *vg_edit_set_open (const VgGame *game, VgSides open, GError **error);

VgGame *vg_edit_set_title (const VgGame *game, const char *title, GError **error);
VgGame *vg_edit_set_about (const VgGame *game, const char *about, GError **error);

/* Under an objective that has no costs, the moves lose theirs. */
VgGame *vg_edit_set_rules (const VgGame *game, VgEnding ending, VgStuck stuck,
                           const VgObjective *objective, GError **error);
