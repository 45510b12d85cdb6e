/* The barriers of one game under several settings of a parameter, to be drawn over one another.
 * An overlay is immutable and reference-counted. Any thread. */
#pragma once

#include "core/solve/solve.h"

/* As many as a legend can tell apart. */
#define VG_MAX_OVERLAY_CURVES 8

typedef struct
{
  int64_t setting;
  char *label;  /* "a = 4" */
  VgVec *nodes; /* the barrier, by x; a column that is left out breaks the curve */
  gsize count;
} VgOverlayCurve;

typedef struct
{
  VgPlayer first;
  guint count;
  VgOverlayCurve curves[VG_MAX_OVERLAY_CURVES];
} VgOverlay;

/* Solves @game with @parameter at each of @count @settings, and finds each exact barrier with
 * @first to move. It blocks. NULL with @error set if a solve fails or barriers do not apply. */
VgOverlay *vg_overlay_new (const VgGame *game, const char *parameter, const int64_t *settings,
                           guint count, VgPlayer first, const VgSolveOptions *options,
                           GCancellable *cancellable, GError **error);
VgOverlay *vg_overlay_ref (const VgOverlay *overlay);
void vg_overlay_unref (VgOverlay *overlay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgOverlay, vg_overlay_unref)
