/* What the hints are made from: two walks over a board, each with a bounded amount of work. */
#pragma once

#include "core/base/meter.h"
#include "core/game/move.h"
#include "core/text/label.h"

/* The nodes at which one thing is amiss. */
typedef struct
{
  double count;
  VgSheet sheet;       /* of the first */
  GArray *places;      /* of VgRect: the first of them on that sheet; NULL while there are none */
  int vectogram, move; /* at the first place; -1 for none */
} VgTally;

typedef struct
{
  const VgBoard *board; /* with tokens, the map of one */
  const VgGame *game;
  const VgContext *context;
  const VgToken *token; /* whose map it is, or NULL */
  VgSheet sheet;        /* that is being walked */
  int64_t n_sheets;     /* that share the work */

  /* From the runs of the columns. The arrays of two are by player. */
  gboolean read_all; /* nothing of the lattice was left out */
  gboolean has_terminal, has_terminal_beyond;
  VgTally no_zone[2], no_zone_beyond[2], empty_vectogram[2], gaps;
  gboolean *zone_shows; /* by region */

  /* From the moves at single nodes. */
  gboolean tried_all;
  gboolean has_ending;
  gboolean has_slant; /* some move is along neither a row nor a column */
  VgTally blocked[2], blocked_beyond[2], zero[2];
  VgTally jump; /* the first place where the fence stops a move that seems meant to pass it */
  VgMove jump_move;
  gboolean only_edges_block[2]; /* wherever he is blocked, his moves all leave the world and his
                                   rival can move */
  VgAxes axes;                  /* by which nodes are named */
} VgFindings;

/* Charges @work, and tells whether the search may go on. */
static inline gboolean
vg_findings_spend (const VgFindings *findings, gsize work)
{
  return vg_meter_charge (&(VgMeter){ findings->context, NULL, work }, 0);
}

/* A map has nothing to say of the other player. */
static inline gboolean
vg_findings_concern (const VgFindings *findings, VgPlayer player)
{
  return findings->token == NULL || findings->token->player == player;
}

/* Each adds what it finds on the sheet. */
void vg_findings_read_columns (VgFindings *findings);
void vg_findings_try_moves (VgFindings *findings);

/* Why the game of @board has no way to end, or NULL if it may have one. @maps has the findings for
 * each of its tokens, or for itself. */
const char *vg_findings_explain_no_end (const VgFindings *maps, const VgBoard *board);

void vg_tally_add (VgTally *tally, VgRect nodes, VgSheet sheet, int vectogram, int move);

/* Fills @samples with parts of @area that do not overlap and have few enough nodes to be tried one
 * by one, and returns their number. A small area is its own only sample. */
#define VG_MAX_SAMPLES 9
guint vg_list_samples (VgRect area, VgRect samples[VG_MAX_SAMPLES]);
