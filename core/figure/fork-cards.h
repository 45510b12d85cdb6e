/* The chance moves of a vectogram that is drawn beside the lattice, with their names and chances.
 * One alone stands at the centre with the other moves, and several each have their own. */
#pragma once

#include "core/figure/fork.h"
#include "core/figure/step-tags.h"

typedef struct
{
  GArray *forks; /* of VgFork, from the centre of the drawing */
  VgBox box;     /* holds them */
} VgForkCards;

/* Moves the outcomes out of @offers (of VgOffer), into a new array. */
GArray *vg_fork_cards_take_outcomes (GArray *offers);

/* The longest side of any one fork of @outcomes (of VgOffer), in nodes. */
double vg_fork_cards_get_span (const GArray *outcomes);

typedef struct
{
  const VgBoard *board;
  VgState state;                  /* at which the moves were listed */
  const GArray *outcomes, *steps; /* of VgOffer: of the chance moves, and the other moves */
  double pitch;
  VgPen pen;
  VgFont font;
  guint columns; /* the most forks in a row */
} VgForkCardsRequest;

/* Adds to @tags (of VgStepTag), which has those of the other moves. The caller unrefs `forks`. */
VgForkCards vg_fork_cards_lay (const VgForkCardsRequest *request, GArray *tags);

void vg_fork_cards_paint (VgDraw *draw, const VgForkCards *cards, VgPoint centre, VgPen pen);
