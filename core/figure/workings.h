/* What the layers of a view need beyond the values: barriers, paths, stages and the like.
 *
 * Workings are immutable and reference-counted, and may be read from any thread. They hold
 * solutions and arrays that grow with the lattice, so drop the last reference off the main thread.
 */
#pragma once

#include "core/analysis/barrier/direct.h"
#include "core/analysis/choices.h"
#include "core/analysis/endless.h"
#include "core/analysis/grundy.h"
#include "core/analysis/heap.h"
#include "core/analysis/lengths.h"
#include "core/analysis/paths.h"
#include "core/analysis/stages.h"
#include "core/figure/cloud.h"
#include "core/figure/track.h"
#include "core/study/overlay.h"
#include "core/view/view.h"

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

typedef struct
{
  /* What was asked. */
  VgSolution *solution, *reference;
  VgSheet sheet; /* VG_FLAT with tokens: then all that is found serves every slice */
  VgRect finished;
  gboolean complete;
  VgView view;
  GArray *overlays;

  /* What the layers found: NULL where none needed it, or it failed. The direct layer brings the
   * exact barrier with it, and the cycles layer the stages. Stages, fates, Grundy values and lines
   * of play cover all sheets, and the rest only `sheet`. */
  VgBarrier *barrier, *direct;
  GArray *tests;    /* of VgTest, for the view's node on trial */
  char *agreement;  /* of the two barriers, in words */
  gboolean differs; /* they disagree */
  VgStages *stages;
  VgLengths *fates;  /* with the goal VG_LENGTHS_ENDINGS */
  gboolean searched; /* for endless zeros, in `area` */
  VgRect area;
  VgEndless *endless;
  VgChoiceMap *choices;
  VgLosingPositions *losing;
  VgGrundy *grundy;
  VgTrack *tracks[VG_MAX_PINS + 1]; /* the selected node's first, then the pins' */
  guint n_tracks;
  VgOdds *odds[VG_MAX_PINS + 1]; /* with chance, of the same starts */
  guint n_odds;
  VgCloud *cloud;
  VgChoiceTotals totals; /* along them; all 0 unless the choices layer is shown too */
  VgLine *played;        /* the view's */
  GArray *notes;         /* of VgNote */
} VgWorkings;

VG_DECLARE_SHARED (VgWorkings, vg_workings)

/* Does nothing if @text is NULL, or has been said. */
void vg_workings_add_note (VgWorkings *workings, VgLayer layer, VgNoteKind kind, const char *text);

/* The tests of the node that @view has on trial; NULL if none, or if @workings are not of it. */
const GArray *vg_workings_get_tests (const VgWorkings *workings, const VgView *view);
