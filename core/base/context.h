/* What every piece of slow work is given: how to tell that it should stop, where to say how far it
 * has come, and what it may use. All zero is the default, and so is a NULL context. */
#pragma once

#include <glib.h>

/* Nearly every file includes this one, and GIO's headers would double the time to check it. */
typedef struct _GCancellable GCancellable;

typedef struct VgBudget VgBudget;
typedef struct VgAllowance VgAllowance;

typedef struct
{
  GCancellable *cancellable;

  /* Told the share done of the step under way: on any thread, but one call at a time. */
  void (*progress) (double fraction, gpointer data);
  gpointer progress_data;

  VgBudget *budget; /* NULL: the one that all jobs of the process share */
  gboolean patient; /* when that is short, wait for what abandoned jobs have yet to give back */
  VgAllowance *allowance; /* of work, as in meter.h; NULL: no limit */
  guint threads;          /* 0: one for each core */
} VgContext;

/* Whether the work has been cancelled; if so, it sets @error. Cheap enough to ask at every state
 * that goes through the move rule. */
gboolean vg_context_is_stopped (const VgContext *context, GError **error);

static inline void
vg_context_report (const VgContext *context, double fraction)
{
  if (context != NULL && context->progress != NULL)
    context->progress (fraction, context->progress_data);
}

static inline guint
vg_context_count_threads (const VgContext *context)
{
  return context != NULL && context->threads > 0 ? context->threads : g_get_num_processors ();
}
