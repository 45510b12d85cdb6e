/* A game's diagram, made ready for a page. These calls block. Any thread; a diagram holds memory
 * that grows with the lattice, so free it off the main thread. */
#pragma once

#include "core/draw/page.h"
#include "core/figure/layers.h"
#include "core/view/scene.h"

/* What a diagram shows: a panel for each sheet of vg_view_list_sheets(). */
typedef struct
{
  VgView view;     /* paths with no start get one that shows the game well, and a warning */
  VgRect area;     /* a part of the lattice */
  VgBlanks blanks; /* boxes for the values, unless the view shows them */
} VgDiagramOptions;

/* Everything is borrowed, and all but the first two may be left out. */
typedef struct
{
  const VgGame *game;
  const VgDiagramOptions *options;
  const VgSolution *solution;  /* complete; without it the game is solved if a layer needs that */
  VgCache *cache;              /* of that solution */
  const VgSolveOptions *solve; /* its goal and area are not heeded */
  const VgSolution *reference; /* these three are as in VgWorkingsRequest */
  GArray *overlays;            /* of the whole lattice; for any other area they are found anew */
  const VgWorkings *previous;
  const GPtrArray *notes;  /* of VgLectureNote */
  const GPtrArray *curves; /* of VgKnownCurve */
  /* The layers that it is an error not to be able to draw. Any other is left out: with a warning,
   * unless it means nothing in this game. */
  VgLayers required;
} VgDiagramRequest;

/* FALSE if it shows the rules alone. */
gboolean vg_diagram_needs_solution (const VgDiagramOptions *options);

typedef struct VgDiagram VgDiagram;

VgDiagram *vg_diagram_new (const VgDiagramRequest *request, const VgContext *context,
                           GError **error);
void vg_diagram_free (VgDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgDiagram, vg_diagram_free)

/* For the `previous` of a later request. NULL if no layer needed the solution. */
const VgWorkings *vg_diagram_get_workings (const VgDiagram *diagram);

/* The page's warnings tell what is unsettled, left out or too fine to read, and what to change. */
VgPage *vg_diagram_lay_out (const VgDiagram *diagram, const VgPageOptions *options,
                            const VgContext *context, GError **error);

/* A state of @area on @sheet whose trajectories are worth seeing: the longest capture of a pursuit,
 * else one towards the upper right. It looks at a few thousand nodes at most. FALSE if it finds
 * none. */
gboolean vg_diagram_choose_start (const VgSolution *solution, VgRect area, VgSheet sheet,
                                  VgPlayer first, VgState *start);
