/* The inside of workings, for the painter. Any part may be missing. */
#pragma once

#include "core/figure/track.h"
#include "core/figure/workings.h"

#include "core/analysis/barrier/direct.h"

struct VgWorkings
{
  /* What was asked. */
  VgSolution *solution, *reference;
  VgRect finished;
  gboolean complete;
  VgView view;
  GArray *overlays;

  VgBarrier *barrier, *direct;
  GArray *tests; /* of VgTest, for the view's node on trial */
  VgStages *stages;
  VgLengths *fates;
  VgChoiceMap *choices;
  VgChoiceTotals totals; /* along the tracks */
  VgLosingPositions *losing;
  VgTrack *tracks[VG_MAX_PINS + 1];
  guint n_tracks;
  GArray *notes;
};

/* Fills @starts with the starts of the trajectories that @view shows, the selected node's first. */
guint vg_view_list_starts (const VgView *view, const VgBoard *board,
                           VgState starts[VG_MAX_PINS + 1]);
