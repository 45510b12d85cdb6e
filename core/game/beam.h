/* Move rules taken one at a time, for a solver that treats each kind in its own way.
 *
 * A beam is a family whose moves at a node are consecutive multiples of one step in the plane, all
 * at one cost, such as "take up to half". */
#pragma once

#include "core/formula/program.h"
#include "core/game/move.h"

typedef enum
{
  VG_SHAPE_FIXED,   /* the same moves and costs at every node of a sheet */
  VG_SHAPE_VARYING, /* formulas give them */
  VG_SHAPE_STRETCH, /* a long family that is one beam, at least at most nodes */
  VG_SHAPE_TANGLED, /* it repeats from sheet to sheet, or in very many directions */
} VgShape;

typedef struct
{
  VgShape shape;
  VgRange members; /* holds every k of a family, and is 0..0 for any other rule */
  gboolean again, repeats;
  gboolean turns; /* the step of a beam differs from node to node */
  int32_t cost;   /* of a beam */
  int32_t span;   /* more multiples of a step than this lead out of the area from any node */
} VgRuleShape;

/* Of the rule of index @rule in the vectogram of index @vectogram, in @area, on the sheet and for
 * the mover of @state. The node of @state serves as a sample. */
VgRuleShape vg_board_shape_rule (const VgBoard *board, int vectogram, guint rule, VgRect area,
                                 VgState state);

typedef struct
{
  int vectogram;
  guint rule;
  VgRuleShape shape;
} VgBeam;

/* A beam at some lanes: the multiples from..to of a unit, which points to the right or straight up.
 * They run backward where it has no move, or is in doubt. */
typedef struct
{
  VgVec units[VG_LANES]; /* only the first, where the beam does not turn */
  int32_t from[VG_LANES], to[VG_LANES];
  guint8 doubts[VG_LANES]; /* only the move rule can tell */
} VgAims;

void vg_board_aim_beam (const VgBoard *board, const VgBeam *beam, const VgLanes *lanes,
                        VgAims *aims);
