/* What the layers of a view need beyond the values: barriers, paths, stages and the like.
 *
 * Workings are immutable and reference-counted, and may be read from any thread. They hold
 * solutions and arrays that grow with the lattice, so drop the last reference off the main thread.
 */
#pragma once

#include "core/analysis/barrier/barrier.h"
#include "core/analysis/choices.h"
#include "core/analysis/heap.h"
#include "core/analysis/lengths.h"
#include "core/analysis/paths.h"
#include "core/analysis/stages.h"
#include "core/study/overlay.h"
#include "core/view/view.h"

typedef struct VgWorkings VgWorkings;

typedef struct
{
  /* If it is still being filled, only the barrier of its finished columns is worked out. */
  const VgSolution *solution;
  VgCache *cache; /* of the solution */
  const VgView *view;
  const VgRect *area;          /* what will be drawn; NULL: the lattice */
  const VgSolution *reference; /* for the compare layer; may be NULL */
  GArray *overlays;            /* of VgCurve, kept by reference; may be NULL */
  const VgWorkings *previous;  /* its tracks and unfinished barrier are reused; may be NULL */
} VgWorkingsRequest;

/* Blocks. NULL only on cancellation: a layer that cannot be worked out is left out, with a note. */
VgWorkings *vg_workings_compute (const VgWorkingsRequest *request, const VgContext *context,
                                 GError **error);

VgWorkings *vg_workings_ref (const VgWorkings *workings);
void vg_workings_unref (VgWorkings *workings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgWorkings, vg_workings_unref)

/* Whether @workings, which may be NULL, is all that @request would compute. */
gboolean vg_workings_satisfies (const VgWorkings *workings, const VgWorkingsRequest *request);

/* These lend what the workings were made from, and what their layers needed: NULL if none did. The
 * direct layer brings the exact barrier with it, and the cycles layer the stages. */
const VgSolution *vg_workings_get_solution (const VgWorkings *workings);
const VgBarrier *vg_workings_get_barrier (const VgWorkings *workings);
const VgBarrier *vg_workings_get_direct (const VgWorkings *workings);
const VgStages *vg_workings_get_stages (const VgWorkings *workings);
const VgLengths *
vg_workings_get_lengths (const VgWorkings *workings); /* with the goal VG_LENGTHS_ENDINGS */

/* The selected node's come first, then the pins'. */
guint vg_workings_count_paths (const VgWorkings *workings);
const VgPaths *vg_workings_get_paths (const VgWorkings *workings, guint index);

/* Along those paths; all 0 unless the choices layer is shown too. */
VgChoiceTotals vg_workings_get_totals (const VgWorkings *workings);

typedef enum
{
  VG_NOTE_WARNING, /* the layer is drawn, but the reader should know this */
  VG_NOTE_FAILURE, /* the layer, or one start of the paths, is not drawn */
} VgNoteKind;

typedef struct
{
  VgLayer layer;
  VgNoteKind kind;
  char *text; /* whole sentences, translated */
} VgNote;

guint vg_workings_count_notes (const VgWorkings *workings);
const VgNote *vg_workings_get_note (const VgWorkings *workings, guint index);

/* Whether @layer means anything in @game. If not, VG_ERROR_REQUEST says why in a sentence. Quick.
 */
gboolean vg_layer_check (VgLayer layer, const VgGame *game, GError **error);
