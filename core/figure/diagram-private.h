#pragma once

#include "core/figure/diagram.h"
#include "core/figure/givens.h"
#include "core/view/panels.h"

struct VgDiagram
{
  VgDiagramOptions options;
  VgBoard *board;
  VgSolution *solution;                /* NULL if the rules alone are drawn */
  GArray *sheets;                      /* of VgSheet: those of the panels */
  VgWorkings *workings[VG_MAX_PANELS]; /* for each; all NULL with no solution */
  VgBounds range;                      /* of the finite values in the area, on all sheets */
  VgGivens *givens;                    /* NULL unless some blank can be drawn */
  GPtrArray *notes;                    /* of VgLectureNote */
  GPtrArray *curves;                   /* of VgKnownCurve */
  GPtrArray *warnings;                 /* of char * */
};
