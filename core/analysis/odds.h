/* How best play from one state ends, and where it passes. See cache.h for ownership and threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct
{
  VgValue payoff; /* as written, under any objective */
  double probability;
} VgOddsEnding;

typedef struct
{
  VgVec node;
  VgSheet sheet;
  /* How often play stands there on average, with either player to move, or ends there. Where it
   * goes round for ever, each state counts once. */
  double visits;
  double turns[2]; /* those of them at which each player is to move */
} VgOddsVisit;

typedef struct
{
  VgState start;
  VgOddsEnding *endings; /* by rising payoff */
  gsize n_endings;
  double never;        /* the probability of endless play */
  VgOddsVisit *visits; /* each node that play can come to, by sheet, x and y */
  gsize n_visits;
  char *warning; /* NULL unless values are unsettled, or some probability could not be followed */
} VgOdds;

/* @start must be playable, or it is VG_ERROR_REQUEST. Without chance, play has one line. */
VgOdds *vg_odds_find (VgCache *cache, VgState start, const VgContext *context, GError **error);
VG_DECLARE_SHARED (VgOdds, vg_odds)

/* The probability of an ending whose payoff has @sign, which is -1, 0 or 1. */
double vg_odds_add_up (const VgOdds *odds, int sign);
