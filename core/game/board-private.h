/* A board from the inside, for the files of the move rule. */
#pragma once

#include "core/game/board.h"
#include "core/game/patchwork.h"

/* A VgMoveRule, compiled. A part that is left out is NULL, unless it belongs to the step. */
typedef struct
{
  VgProgram *programs[VG_N_RULE_PARTS];
  gboolean repeat;
} VgBoardRule;

typedef struct
{
  VgBoardRule *rules;
  guint n_rules;
  guint uses; /* what any of its programs uses */
  /* If the rules are plain moves, all different: those (VgVec) in order, and a rectangle around
   * them and (0, 0). Else NULL. */
  GArray *plain;
  VgRect reach;
} VgBoardVectogram;

typedef struct
{
  VgProgram *where;  /* may be NULL */
  VgProgram *payoff; /* of a terminal */
  VgNodeKind kind;
  int vectogram; /* of a zone */
} VgBoardRegion;

struct VgBoard
{
  VgGame *game;
  VgRect world;
  VgBoardRegion *regions;       /* as in the game */
  VgBoardVectogram *vectograms; /* as in the game */
  VgPatchwork *ground;          /* terminals, walls and playable regions */
  VgPatchwork *zones[2];
};

/* The kind of @node and the region that decides it, or -1. It lowers *@last_y as
 * vg_patchwork_probe() does. */
gboolean vg_board_probe_ground (const VgBoard *board, VgVec node, VgNodeKind *kind, int *region,
                                int64_t *last_y, GError **error);

/* What the terminal region of index @region pays at @state. */
gboolean vg_board_pay (const VgBoard *board, int region, VgState state, VgValue *payoff,
                       GError **error);
