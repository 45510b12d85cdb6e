/* What a state is likely to cost each way of solving, judged from a sample of them. The figures are
 * in nanoseconds on the machine of docs/performance.md; only their ratios matter, and only to the
 * speed. */
#pragma once

#include "core/game/board.h"

typedef struct
{
  double wave;     /* if play flows; this counts the nodes that it leaves to the move rule */
  double backward; /* infinite if that solver would give up */
  double plain;
} VgForecast;

VgForecast vg_forecast_make (const VgBoard *board, VgRect area);
