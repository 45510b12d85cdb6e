/* What a sheet of paper gives: the states whose values follow from an area of some sheets alone.
 *
 * A state is given if its moves can be written down, each of them can be judged without looking
 * past the area, and each state that they lead to is given too. Any thread. */
#pragma once

#include "core/figure/move-text.h"

/* Nobody fills in more, and the search keeps every move of every state. */
#define VG_MAX_SHEET_NODES (128 * 128)

/* What working the values out takes, besides the aim of the game. The lowest bits are the VgSides
 * past which some move is not allowed. */
typedef enum
{
  VG_NEED_SIDES = (1 << 4) - 1,
  VG_NEED_TERMINAL = 1 << 4,
  VG_NEED_TWO_PAYOFFS = 1 << 5, /* a terminal pays by who moved */
  VG_NEED_WALL = 1 << 6,
  VG_NEED_HALFWAY = 1 << 7, /* an arrow meets the fence midway between two nodes that differ */
  VG_NEED_STUCK = 1 << 8,
  VG_NEED_REPEAT = 1 << 9,
  VG_NEED_ENDLESS = 1 << 10,
  VG_NEED_FENCE = 1 << 11, /* the area has a terminal or a wall, if only for arrows to miss */
} VgNeeds;

typedef struct
{
  VgRect area;
  GArray *sheets;         /* of VgSheet, in order */
  gboolean leaves_sheets; /* some move leads to a sheet that is not among them */
  gsize count, playable;  /* of states: those given, and all */
  VgNeeds needs;
  VgMoveText *text;
  guint16 *states; /* private */
} VgGivens;

/* @area lies in the lattice and has at most VG_MAX_SHEET_NODES on all of @sheets (of VgSheet, in
 * order), to which it keeps a reference. It borrows the board's game, and fails as a meter does or
 * where a formula does. */
VgGivens *vg_givens_find (const VgBoard *board, VgRect area, GArray *sheets,
                          const VgContext *context, GError **error);
void vg_givens_free (VgGivens *givens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgGivens, vg_givens_free)

/* @state must be in the area, on one of the sheets. */
gboolean vg_givens_has (const VgGivens *givens, VgState state);
