#include "core/base/meter.h"

#include <glib/gi18n.h>

/* A shorter list is part of the program's own room. */
#define SHORT_LIST 4096

/* For an item in the list, in the copy that sorting makes, and in what callers derive from it. */
#define ITEM_BYTES 448

VgContext
vg_context_limit (const VgContext *context, VgAllowance *allowance, gint64 work)
{
  VgContext limited = context != NULL ? *context : (VgContext){ 0 };

  atomic_init (&allowance->left, work);
  allowance->outer = limited.allowance;
  limited.allowance = allowance;
  return limited;
}

gboolean
vg_meter_charge (VgMeter *meter, gsize length)
{
  const VgContext *context = meter->context;
  gint64 work = (gint64) meter->work;
  gboolean spent = FALSE;

  meter->work = 0;
  for (VgAllowance *each = context != NULL ? context->allowance : NULL; each != NULL;
       each = each->outer)
    spent |= atomic_fetch_sub (&each->left, work) < work;
  if (vg_context_is_stopped (context, meter->error))
    return FALSE;
  if (spent)
    return vg_fail (meter->error, VG_ERROR_LIMIT, 0, _ ("there are too many moves to go through"));
  if (length <= MAX (meter->room, SHORT_LIST))
    return TRUE;

  if (!vg_memory_check (context, 2.0 * (double) length * ITEM_BYTES, meter->error))
    return FALSE;
  meter->room = 2 * length;
  return TRUE;
}
