/* The order in which the book fills in its diagram, and the critical sets on which that order
 * stalls. See cache.h for widening, ownership and threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct VgStages VgStages;

VgStages *vg_stages_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                          const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgStages, vg_stages)

/* From 1; 0 if @state has no stage, or is no state. Constant time. */
VgCount vg_stages_get (const VgStages *stages, VgState state);

/* The highest stage in the area; 0 if there is none. */
VgCount vg_stages_get_last (const VgStages *stages);

/* How many states of the area have @stage; for 0, how many have none. */
int64_t vg_stages_count (const VgStages *stages, int64_t stage);

/* A maximal strongly connected set of states with a cycle in it. If its states have no stage, it
 * may go on past the margin. */
typedef struct
{
  int64_t size;     /* in states */
  gboolean is_pair; /* as in the book: one state of each player */
  VgRect extent;    /* holds its nodes */
  VgSheets sheets;  /* and these their sheets */
  VgState first[2]; /* by player: one of its states, or of the other's if he has none */
} VgCriticalSet;

/* The set that @state is in, or NULL. Two states of one set give one pointer. Constant time. */
const VgCriticalSet *vg_stages_get_critical (const VgStages *stages, VgState state);

/* Lends the critical sets that have a state in the area. */
const VgCriticalSet *vg_stages_list_critical (const VgStages *stages, gsize *count);

/* NULL if every state of the area has a stage. */
const char *vg_stages_get_warning (const VgStages *stages);
