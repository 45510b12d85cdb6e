/* A board from the inside, for the files of the move rule. */
#pragma once

#include "core/game/outlook.h"
#include "core/game/quilt.h"

#include <stdatomic.h>

/* A VgMoveRule, compiled. A part that is left out is NULL, unless it is dx, dy or the weight of an
 * outcome. */
typedef struct VgBoardRule VgBoardRule;
struct VgBoardRule
{
  VgProgram *programs[VG_N_RULE_PARTS];
  gboolean repeat, again;
  GPtrArray *slacks; /* of a family's `where`, if that bounds k and does nothing else with it */
  gboolean
      is_straight;  /* a family with no gaps, in which k only moves the tip, evenly along a line */
  const char *name; /* of a chance move; interned */
  VgBoardRule *outcomes;
  guint n_outcomes;
};

typedef struct
{
  VgBoardRule *rules;
  guint n_rules;
  guint uses; /* what any of its programs uses, but for the costs */
  /* If the rules are plain moves in the plane, all different: those (VgMove) in order, and a
   * rectangle around them and (0, 0). Else NULL. */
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
  _Atomic (VgOutlook *) outlook; /* once it has been asked for */
  VgOwner movers;                /* both, unless it is a token's map */
  VgBoardRegion *regions;        /* as in the game */
  VgBoardVectogram *vectograms;  /* as in the game */
  VgQuilt ground;                /* terminals, walls and playable regions */
  VgQuilt zones[2];
  guint shape_uses;  /* what the regions' conditions and the vectograms use */
  guint payoff_uses; /* what the terminals' payoffs use */

  /* A game with tokens has these in place of all the above but the first three. */
  VgBoard *maps[VG_MAX_TOKENS];
  VgBoardRegion *captures; /* as in the game; each has a `where` */
  GPtrArray *conditions;   /* of VgFormula: those, which their programs borrow */
};

/* The kind of @node and the region that decides it, or -1. It lowers *@last_y as
 * vg_patchwork_probe() does. */
gboolean vg_board_probe_ground (const VgBoard *board, VgVec node, VgSheet sheet, VgNodeKind *kind,
                                int *region, int64_t *last_y, GError **error);

/* What the terminal region of index @region pays at @state. */
gboolean vg_board_pay (const VgBoard *board, int region, VgState state, VgValue *payoff,
                       GError **error);

/* @domain with the values that the family @rule can give to k there, which run backward if it gives
 * none. *@may_fail, unless NULL, says whether its ends can fail. For an outcome it is j. */
VgDomain vg_rule_get_domain (const VgBoardRule *rule, VgDomain domain, gboolean *may_fail);

static inline gboolean
vg_rule_is_outcome (const VgBoardRule *rule)
{
  return rule->programs[VG_RULE_WEIGHT] != NULL;
}

/* NULL if it has none. */
static inline const VgProgram *
vg_board_get_cost (const VgBoard *board, const VgOffer *offer)
{
  return offer->vectogram >= 0
             ? board->vectograms[offer->vectogram].rules[offer->rule].programs[VG_RULE_COST]
             : NULL;
}

/* vg_board_list_moves(), vg_board_get_kind() and vg_board_get_payoff() where there are tokens. */
gboolean vg_board_list_turns (const VgBoard *board, VgState state, GArray *turns,
                              const VgContext *context, GError **error);
gboolean vg_board_probe_position (const VgBoard *board, VgState state, VgNodeKind *kind,
                                  VgValue *payoff, GError **error);
