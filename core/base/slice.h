#pragma once

#include "core/base/types.h"

/* The tokens of a state, and slices through them.
 *
 * A state has the first token's node as its node, and the others' as its sheet. A picture shows a
 * slice: one token at every node, while the others stand still. The slice's sheet is their nodes,
 * in the order of the file. The slice of token 0 is the state's own sheet, in any game. */

G_STATIC_ASSERT (VG_MAX_TOKENS == 3 && VG_MAX_MORE == 4);

static inline VgVec
vg_state_get_token (VgState state, int token)
{
  int at = token > 1 ? 2 : 0;

  return token == 0 ? state.node : (VgVec){ state.sheet.at[at], state.sheet.at[at + 1] };
}

static inline void
vg_state_put_token (VgState *state, int token, VgVec node)
{
  int at = token > 1 ? 2 : 0;

  if (token == 0)
    state->node = node;
  else
    {
      state->sheet.at[at] = (int32_t) node.x;
      state->sheet.at[at + 1] = (int32_t) node.y;
    }
}

/* The sheet of the slice of @token through @state. */
static inline VgSheet
vg_state_get_slice (VgState state, int token)
{
  for (int i = token; i > 0; i--)
    vg_state_put_token (&state, i, vg_state_get_token (state, i - 1));
  return state.sheet;
}

/* The state with @token at @node of the slice that has @sheet. */
static inline VgState
vg_slice_get_state (VgSheet sheet, int token, VgVec node, VgPlayer mover)
{
  VgState state = vg_state_make (node, sheet, mover);

  for (int i = 0; i < token; i++)
    vg_state_put_token (&state, i, vg_state_get_token (state, i + 1));
  vg_state_put_token (&state, token, node);
  return state;
}

/* Which column of a node the @column of a slice of @token is: there, 0 and 1 are x and y. */
static inline int
vg_slice_get_column (int token, int column)
{
  return column < 2 ? 2 * token + column : column - (column < 2 * token + 2 ? 2 : 0);
}
