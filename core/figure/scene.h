/* What the layers of a view need beyond the values: barriers, paths, stages and the like.
 *
 * A scene is immutable and reference-counted, and may be read from any thread. It holds solutions
 * and arrays that grow with the lattice, so drop the last reference off the main thread. */
#pragma once

#include "core/figure/view.h"
#include "core/solve/analysis/barrier.h"
#include "core/solve/analysis/choices.h"
#include "core/solve/analysis/lengths.h"
#include "core/solve/analysis/paths.h"
#include "core/solve/analysis/stages.h"
#include "core/solve/study/heap.h"

typedef struct VgScene VgScene;

/* One curve of the overlay layer. */
typedef struct
{
  char *label;   /* such as "a = 4" */
  GArray *nodes; /* of VgVec, by x */
} VgCurve;

/* An empty array of VgCurve that frees their labels and nodes. */
GArray *vg_curves_new (void);

typedef struct
{
  /* If it is still being filled, only the barrier of its finished columns is worked out. */
  const VgSolution *solution;
  const VgView *view;
  const VgSolveOptions *options; /* for jobs that widen the margin; may be NULL */
  const VgSolution *reference;   /* for the compare layer; may be NULL */
  GArray *overlays;              /* of VgCurve, kept by reference; may be NULL */
  const VgScene *previous;       /* whatever still holds in it is reused; may be NULL */
} VgSceneRequest;

/* Blocks. NULL only on cancellation: a layer that cannot be worked out is left out, with a note. */
VgScene *vg_scene_compute (const VgSceneRequest *request, GCancellable *cancellable,
                           GError **error);

VgScene *vg_scene_ref (const VgScene *scene);
void vg_scene_unref (VgScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgScene, vg_scene_unref)

/* Whether @scene, which may be NULL, is all that @request would compute. */
gboolean vg_scene_satisfies (const VgScene *scene, const VgSceneRequest *request);

/* These lend what the scene was made from, and what its layers needed: NULL if none did. The direct
 * layer brings the exact barrier with it, and the cycles layer the stages. */
const VgSolution *vg_scene_get_solution (const VgScene *scene);
const VgBarrier *vg_scene_get_barrier (const VgScene *scene);
const VgBarrier *vg_scene_get_direct (const VgScene *scene);
const VgStages *vg_scene_get_stages (const VgScene *scene);
const VgLengths *vg_scene_get_lengths (const VgScene *scene); /* with the goal VG_LENGTHS_ENDINGS */
const VgLosingPositions *vg_scene_get_losing (const VgScene *scene);

/* The selected node's come first, then the pins'. */
guint vg_scene_count_paths (const VgScene *scene);
const VgPaths *vg_scene_get_paths (const VgScene *scene, guint index);

/* Along those paths; all 0 unless the choices layer is shown too. */
VgChoiceTotals vg_scene_get_totals (const VgScene *scene);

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

guint vg_scene_count_notes (const VgScene *scene);
const VgNote *vg_scene_get_note (const VgScene *scene, guint index);

/* Whether @layer means anything in @game. If not, VG_ERROR_REQUEST says why in a sentence. Quick.
 */
gboolean vg_layer_check (VgLayer layer, const VgGame *game, GError **error);
