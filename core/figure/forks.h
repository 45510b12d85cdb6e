/* The chance moves on the lattice. Like arrows, they are planned first and break off at labels. */
#pragma once

#include "core/figure/keys.h"

/* The merged outcomes (of VgOutcome) of the chance move whose entries start at @first of
 * @options (of VgOption). The caller frees them. */
GArray *vg_forks_list_outcomes (const GArray *options, guint first);

/* How many entries of @options, from @first on, make one move. */
guint vg_forks_count_entries (const GArray *options, guint first);

VgOutcome vg_outcome_of_move (const VgMove *move);

/* Adds the fork of the merged @outcomes, of which it keeps a reference. FALSE if it is not drawn:
 * nothing is, where nodes are too close. */
gboolean vg_forks_add (VgPainting *painting, VgLayer owner, VgState from, const VgChance *chance,
                       GArray *outcomes, VgPen pen, gboolean small);

/* The same in miniature, for the move whose entries start at @first of @options. If the other
 * player has just added the same fork, the two become one in a neutral colour. */
void vg_forks_add_small (VgPainting *painting, VgLayer owner, VgState from, const GArray *options,
                         guint first, VgPen pen);

/* Makes the last two forks one, in ink, if they have one owner and say the same. */
gboolean vg_forks_join_last (VgPainting *painting);

void vg_forks_lay (const VgPlannedFork *planned, VgFork *fork);

/* Leaves out the labels that the forks of @owner would touch. */
void vg_forks_clear_way (VgPainting *painting, VgLayer owner);

/* Writes their names by the miniatures, if two different moves look alike. */
void vg_forks_name (VgPainting *painting);

void vg_forks_paint (const VgPainting *painting, VgLayer owner);

/* Says what the forks of a figure mean, if it may have any. */
void vg_forks_explain (const VgPainting *painting, GArray *keys);
