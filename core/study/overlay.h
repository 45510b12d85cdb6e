/* The barriers of one game under several settings of a parameter, for the overlay layer. */
#pragma once

#include "core/solve/solve.h"
#include "core/study/settings.h"

/* One curve of the overlay layer. */
typedef struct
{
  char *label;   /* such as "a = 4" */
  GArray *nodes; /* of VgVec, by x */
} VgCurve;

/* An empty array of VgCurve that frees their labels and nodes. */
GArray *vg_curves_new (void);

/* As many as a legend can tell apart. */
#define VG_MAX_OVERLAY_CURVES 8

/* As many as are drawn until the user chooses. */
#define VG_USUAL_OVERLAY_CURVES 4

/* Whether the barriers can be found, without solving anything: VG_ERROR_REQUEST for an unknown
 * parameter or a game with no barrier, and VG_ERROR_LIMIT for too many settings. */
gboolean vg_overlay_check (const VgGame *game, const VgSettings *settings, GError **error);

/* The exact barrier of @sheet with @first to move for each of @settings, as an array of VgCurve
 * that the caller unrefs. What a reader must be told of them is added to @warnings, a translated
 * sentence to a line. @options and @warnings may be NULL. It blocks; any thread. */
GArray *vg_overlay_find (const VgGame *game, const VgSettings *settings, VgSheet sheet,
                         VgPlayer first, const VgSolveOptions *options, GString *warnings,
                         const VgContext *context, GError **error);
