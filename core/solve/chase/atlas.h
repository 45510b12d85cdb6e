#pragma once

#include "core/game/tokens.h"
#include "core/solve/solution-private.h"

/* A game with tokens, made ready to be solved backward without its graph.
 *
 * Each token's arrows are listed once, between the nodes on which it can stand. A turn is cut into
 * legs, one for each of the mover's tokens, so its cost is the sum of their arrows and not the
 * product. The legs of both players form a ring. A position before a player's first leg is a state,
 * and one before any other is the middle of a turn.
 *
 * A position is a row, which numbers the nodes of all tokens but the first, and that one's node.
 * Its nodes are numbered tile by tile, so that 64 to a word lie close together on the map. */

#define VG_WORD_BITS 64

/* A player with no token has one leg, of one node. */
#define VG_MAX_LEGS (VG_MAX_TOKENS + 1)

/* The ending of a node that has none. */
#define VG_NO_ENDING (-VG_INFINITY)

typedef struct
{
  guint32 node;
  guint32 cost; /* or enough to carry any value past the limit */
} VgLink;

/* The links of the node n are those from starts[n] up to starts[n + 1]. */
typedef struct
{
  gsize *starts;
  VgLink *links;
} VgLinks;

typedef struct
{
  VgVec at;
  gsize cell;       /* what it adds to the index of a state's cell */
  VgValue ending;   /* the best for its player of the arrows that end the game, with their costs */
  int64_t cost;     /* the best for him of all its arrows' costs */
  gboolean is_idle; /* it has no arrow, and so a link to itself */
} VgSpot;

typedef struct
{
  int token; /* -1 if the player has none */
  VgPlayer player;
  gboolean is_first; /* of its player */
  gsize stride;      /* of its nodes among the rows; 0 for the first token */
  guint32 count;
  VgSpot *spots;
  VgLinks onward, back; /* the arrows after which play goes on */
} VgLeg;

/* Positions of one word whose worth is known from the start. */
typedef struct
{
  guint64 bits;
  gsize row;
  guint32 word;
  VgValue worth;
  VgPlayer mover;
  gboolean is_stuck; /* they are states; or else captures, which the other player brought about */
} VgChaseExit;

typedef struct
{
  const VgSolution *solution;
  const VgContext *context;
  GError **error; /* set by every call that fails */

  int n_legs;
  VgLeg legs[VG_MAX_LEGS];
  int first_legs[2];  /* by player */
  const VgLeg *inner; /* that of the first token */
  guint32 *numbers;   /* of its nodes, by their place in the lattice */
  gsize rows, words;
  gboolean has_refunds; /* some arrow costs less than nothing */

  VgChaseExit *exits; /* by rising worth, and then by row and word */
  gsize n_exits;
} VgAtlas;

/* Start with all zero but the first three. Clear it even on failure. */
gboolean vg_atlas_build (VgAtlas *atlas);
void vg_atlas_clear (VgAtlas *atlas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgAtlas, vg_atlas_clear)

/* The last step of building it. */
gboolean vg_atlas_find_exits (VgAtlas *atlas);

/* The number of @node for the first token; G_MAXUINT32 if it cannot stand there. */
guint32 vg_atlas_find_node (const VgAtlas *atlas, VgVec node);

/* The node of @leg, which is not the inner one, in @row. */
static inline guint32
vg_leg_get_node (const VgLeg *leg, gsize row)
{
  return (guint32) (row / leg->stride % leg->count);
}

/* The cell of the state in @row with @mover, less what the first token's node adds. */
static inline gsize
vg_atlas_get_row_cell (const VgAtlas *atlas, gsize row, VgPlayer mover)
{
  gsize cell = vg_frame_index_line (&atlas->solution->frame, 0, mover);

  for (const VgLeg *leg = atlas->legs; leg < atlas->legs + atlas->n_legs; leg++)
    cell += leg->token > 0 ? leg->spots[vg_leg_get_node (leg, row)].cell : 0;
  return cell;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed.
#define VG_FOR_LINKS(link, list, node)                                                             \
  for (const VgLink *link = (list)->links + (list)->starts[node],                                  \
                    *link##_end = (list)->links + (list)->starts[(node) + 1];                      \
       link < link##_end; link++)

/* Takes @rest through @bits, dropping the lowest each time. */
#define VG_FOR_BITS(rest, bits) for (guint64 rest = (bits); rest != 0; rest &= rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

/* The first token's node for the lowest of @bits in @word. */
static inline guint32
vg_word_get_node (gsize word, guint64 bits)
{
  return (guint32) (word * VG_WORD_BITS) + (guint32) __builtin_ctzll (bits);
}

static inline guint64
vg_node_get_bit (guint32 node)
{
  return (guint64) 1 << node % VG_WORD_BITS;
}

/* What the two ways of spreading write for each state that they decide, by the index of its cell.
 * One of the two is NULL. */
typedef struct
{
  VgCell *cells;
  VgCount *lengths;
} VgChaseOutput;

/* Where moves have no costs; and where they have, none of them negative. A value past the limit
 * comes out just past it. */
gboolean vg_atlas_spread_fronts (const VgAtlas *atlas, VgChaseOutput output);
gboolean vg_atlas_spread_tolls (const VgAtlas *atlas, VgChaseOutput output);
