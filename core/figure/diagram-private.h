#pragma once

#include "core/figure/diagram.h"
#include "core/figure/givens.h"

struct VgDiagram
{
  VgDiagramOptions options;
  VgBoard *board;
  VgSolution *solution; /* NULL if the rules alone are drawn */
  VgWorkings *workings;
  VgGivens *givens;    /* NULL unless some blank can be drawn */
  GPtrArray *notes;    /* of VgLectureNote */
  GPtrArray *warnings; /* of char * */
};
