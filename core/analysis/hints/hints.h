/* Likely mistakes in a game that is valid. */
#pragma once

#include "core/base/context.h"
#include "core/game/game.h"
#include "core/text/label.h"

typedef enum
{
  VG_HINT_NO_MOVE,
  VG_HINT_UNUSED_VECTOGRAM,
  VG_HINT_IDLE_COORDINATE,
  VG_HINT_HIDDEN_ZONE,
  VG_HINT_DIAGONAL_GAP,
  VG_HINT_ZERO_MOVE,
  VG_HINT_NO_END,
  VG_HINT_JUMP,
} VgHintKind;

typedef struct
{
  VgHintKind kind;
  char *message;  /* whole sentences that name the place, but not the line */
  int line;       /* of the element to look at; 0 if it came from no file */
  GArray *places; /* of VgRect: nodes to point at, the one named first; may be empty */
  int region;     /* the parts concerned, as indices; -1 for none */
  int vectogram;
  int move;
  int coordinate; /* that is idle, among those besides x and y */
  VgSheet sheet;  /* of the places, if there are any */
  guint tokens;   /* a bit for each token on whose map the places are */
} VgHint;

/* The hints for @game (of VgHint; the array frees them), in the order of their kinds and at most a
 * few of each. NULL with @error set only if cancelled: a formula that fails is passed over, being
 * the business of vg_board_check().
 *
 * It blocks, but the work is bounded whatever the lattice's size: what has to be tried node by node
 * is tried, on a large lattice, only at its corners, along the middle of its sides and inside;
 * and of many sheets, on some. With tokens it reads each map, and tells once what several have
 * in common. */
GPtrArray *vg_hints_find (const VgGame *game, VgAxes axes, const VgContext *context,
                          GError **error);
