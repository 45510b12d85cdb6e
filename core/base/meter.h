/* Keeps a loop whose length the game decides, such as one over the moves at a node, within its
 * context: it can be cancelled, its list fits the budget, and it stops at an allowance of work. A
 * unit of work is about what it takes to judge one move. */
#pragma once

#include "core/base/memory.h"

/* What the main thread can afford in one frame. It holds a family of the largest size. */
#define VG_FRAME_WORK 150000

struct VgAllowance
{
  _Atomic gint64 left; /* below 0 once it is overspent */
  VgAllowance *outer;  /* is charged too */
};

/* A copy of @context, which may be NULL, whose work fails with VG_ERROR_LIMIT after @work units.
 * @allowance keeps the count, and must outlive the copy. */
VgContext vg_context_limit (const VgContext *context, VgAllowance *allowance, gint64 work);

/* One thread at a time. Start with all zero but the first two. */
typedef struct
{
  const VgContext *context;
  GError **error;
  gsize work; /* not yet charged */
  gsize room; /* a list of this length has been found to fit */
} VgMeter;

#define VG_METER_INTERVAL 1024

gboolean vg_meter_charge (VgMeter *meter, gsize length);

/* Notes @work more units, after which the list that is being made has @length items. FALSE, with
 * the meter's error set, if the loop must stop. */
static inline gboolean
vg_meter_tick (VgMeter *meter, gsize work, gsize length)
{
  meter->work += work;
  return meter->work < VG_METER_INTERVAL || vg_meter_charge (meter, length);
}

/* Charges the rest, at the end of a loop, so that many short ones add up. */
static inline gboolean
vg_meter_close (VgMeter *meter)
{
  return meter->context == NULL || meter->context->allowance == NULL || vg_meter_charge (meter, 0);
}
