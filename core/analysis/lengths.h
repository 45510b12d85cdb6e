/* How long optimal play lasts, for every state of an area, and whether it always ends. See cache.h
 * for widening, ownership and threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct VgLengths VgLengths;

typedef enum
{
  VG_LENGTHS_ALL,     /* widen until every length in the area is proved */
  VG_LENGTHS_ENDINGS, /* only until each state's ending is; quick where few states are drawn */
} VgLengthsGoal;

typedef enum
{
  VG_FATE_UNKNOWN,  /* unsettled, or no state */
  VG_FATE_DECISIVE, /* somebody wins; in a pursuit, P captures */
  VG_FATE_DRAW,     /* a draw, or an escape, and every optimal line ends */
  VG_FATE_ENDLESS,  /* some optimal line never ends */
  VG_N_FATES,
} VgFate;

VgLengths *vg_lengths_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                            VgLengthsGoal goal, const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgLengths, vg_lengths)

/* A number of moves, VG_COUNT_INFINITE or VG_COUNT_UNKNOWN. Both take constant time. */
VgCount vg_lengths_get (const VgLengths *lengths, VgState state);
VgFate vg_lengths_get_fate (const VgLengths *lengths, VgState state);

/* The states of the area that have @fate. */
int64_t vg_lengths_count (const VgLengths *lengths, VgFate fate);

/* Whether optimal play ends from every state of the area. */
VgVerdict vg_lengths_always_end (const VgLengths *lengths);

/* If it does not, a state on a cycle of optimal moves; in the area, if the cycle enters it. FALSE
 * too if endless play runs off to a haven instead: @state is then where it starts. */
gboolean vg_lengths_get_cycle (const VgLengths *lengths, VgState *state);

/* NULL if the goal was met. */
const char *vg_lengths_get_warning (const VgLengths *lengths);
