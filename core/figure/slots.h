/* The numbers at the nodes: values, or what another layer counts, and the terminals' payoffs. */
#pragma once

#include "core/figure/painting.h"

/* Sets `label_size`, `least_pitch` and `easy_room`. */
void vg_slots_measure (VgPainting *painting);
void vg_slots_plan (VgPainting *painting);

/* NULL if @state has no label. */
VgSlot *vg_slots_find (const VgPainting *painting, VgState state);

/* Leaves out the labels that @box touches. */
void vg_slots_drop (const VgPainting *painting, VgBox box);

VgBox vg_slots_get_place (const VgPainting *painting, VgState state, guint index);

/* Moves each label to the place that costs least. */
void vg_slots_settle (const VgPainting *painting);
void vg_slots_paint (const VgPainting *painting, VgLayer owner);
