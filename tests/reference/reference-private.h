#pragma once

#include "core/game/outlook.h"
#include "tests/reference/reference.h"

/* The value of a whole formula. NULL counts as 0, and so does an error: a sound game has none where
 * it matters. */
int64_t vg_reference_evaluate (const VgGame *game, const VgFormula *formula, VgState state,
                               int64_t k);

/* What the ends of @extent come to. */
VgRange vg_reference_evaluate_range (const VgGame *game, VgExtent extent);

/* The nodes of a game, each worked out when it is first asked for. */
typedef struct VgReferenceWorld VgReferenceWorld;

/* As @token sees them; NULL in a game without tokens. */
VgReferenceWorld *vg_reference_world_new (const VgGame *game, const VgToken *token);
void vg_reference_world_free (VgReferenceWorld *world);
gboolean vg_reference_world_is_playable (VgReferenceWorld *world, VgVec node, VgSheet sheet);

/* A new array of the VgReferenceMove at the playable @state, without outcomes and verdicts. */
GArray *vg_reference_world_list_moves (VgReferenceWorld *world, VgState state, VgRect area);

VgReferenceMove vg_reference_get_stuck_move (const VgGame *game, VgState state);

/* The same as vg_reference_world_list_moves() with tokens, but NULL if there is no such state. */
GArray *vg_reference_list_turns (const VgReference *reference, VgState state);

typedef struct
{
  VgState state;
  GArray *moves; /* NULL if the node is not playable */
  VgBounds bounds;
  int length, stage, grundy;
  gboolean critical;
} VgReferenceState;

struct VgReference
{
  VgGame *game;
  VgReferenceWorld *worlds[VG_MAX_TOKENS]; /* without tokens, only the first */
  VgRect lattice, area;
  VgRange ranges[VG_MAX_MORE]; /* of the other coordinates, or tokens */
  const VgOutlook *outlook;    /* lent while it solves; may be NULL */
  VgReferenceFault fault;
  VgReferenceState *states;
  int count;
  gboolean has_lengths, has_stages, has_grundy;
};

/* NULL if @state is not playable or not in the area. */
VgReferenceState *vg_reference_find (const VgReference *reference, VgState state);

/* The state after @move from @from. NULL if the move ends the game or leaves the area. */
VgReferenceState *vg_reference_follow (const VgReference *reference, const VgReferenceState *from,
                                       const VgReferenceMove *move);

static inline guint
vg_reference_count_moves (const VgReferenceState *state)
{
  return state->moves != NULL ? state->moves->len : 0;
}

static inline VgReferenceMove *
vg_reference_move_at (const VgReferenceState *state, guint index)
{
  return &g_array_index (state->moves, VgReferenceMove, index);
}

static inline gboolean
vg_reference_move_ends (const VgReferenceMove *move)
{
  return move->kind == VG_MOVE_ENDS || move->kind == VG_MOVE_STUCK;
}
