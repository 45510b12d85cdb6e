/* Paths and barriers as CSV, the same from the commands and from the window. The caller commits
 * @output. Any thread. */
#pragma once

#include "core/format/output.h"
#include "core/solve/analysis/barrier.h"
#include "core/solve/analysis/paths.h"

/* x,y,mover,dx,dy,payoff,length */
gboolean vg_paths_write_csv (const VgPaths *paths, VgOutput *output, GCancellable *cancellable,
                             GError **error);

/* x,y,safe, for the barrier nodes that lie in @area; NULL: all of them. */
gboolean vg_barrier_write_csv (const VgBarrier *barrier, const VgRect *area, VgOutput *output,
                               GCancellable *cancellable, GError **error);
