/* The inside of workings, for the painter. Any part may be missing. */
#pragma once

#include "core/figure/track.h"
#include "core/figure/workings.h"

#include "core/analysis/barrier/direct.h"

/* The numbers of optimal moves at every stride-th node, for views too wide to count them afresh. */
typedef struct
{
  VgRect area;
  int64_t stride, rows;
  guint8 counts[]; /* by column, row and player; 0 where it is not proved; at most 255 */
} VgChoiceMap;

/* A list of losing positions that workings can share. */
typedef struct
{
  VgLosingPositions *list;
  gboolean drawn; /* some other position is a draw */
} VgLosing;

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
  VgLosing *losing;
  VgTrack *tracks[VG_MAX_PINS + 1];
  guint n_tracks;
  GArray *notes;
};

/* Fills @starts with the starts of the trajectories that @view shows, the selected node's first. */
guint vg_view_list_starts (const VgView *view, const VgBoard *board,
                           VgState starts[VG_MAX_PINS + 1]);

/* About how many moves a state of @area has; at least 1. */
double vg_estimate_moves (const VgSolution *solution, VgRect area);

/* An atomic rc box; NULL on cancellation. */
VgChoiceMap *vg_choice_map_new (const VgSolution *solution, VgRect area, GCancellable *cancellable,
                                GError **error);
guint vg_choice_map_get (const VgChoiceMap *map, VgState state);
