/* A game compiled for questions about its nodes.
 *
 * A board answers for the whole world on every sheet, and holds nothing by area: making one takes
 * O(n log n) for n regions. It is reference-counted and may be asked from several threads at once.
 * A question fails only with VG_ERROR_FORMULA, which carries the formula's line and the node.
 *
 * Where there are tokens, the ground and the arrows are those of each token's map. The
 * game's own board then answers only for whole positions: their kind and payoff, their moves, and
 * the checks. A position is terminal if a capture holds; or else it is what the first token that
 * cannot stand there is on. Every other question is for a map. */
#pragma once

#include "core/base/context.h"
#include "core/game/game.h"

typedef struct VgBoard VgBoard;

typedef enum
{
  VG_NODE_PLAYABLE,
  VG_NODE_TERMINAL,
  VG_NODE_WALL,
  VG_NODE_OUTSIDE, /* past a closed side, or the end of a coordinate */
} VgNodeKind;

/* Nodes y0..y1 of one column that are all alike. Each index is -1 for none, and only playable nodes
 * have zones. */
typedef struct
{
  int64_t y0, y1;
  VgNodeKind kind;
  int region;       /* the terminal, wall or playable region that decides the kind */
  int zone[2];      /* by player: an index into the game's regions */
  int vectogram[2]; /* by player: an index into the game's vectograms */
} VgRun;

VgBoard *vg_board_new (const VgGame *game);
VG_DECLARE_SHARED (VgBoard, vg_board)

const VgGame *vg_board_get_game (const VgBoard *board);

/* Lends the board of the map of @token, whose one sheet is VG_FLAT. Without tokens it is @board. */
const VgBoard *vg_board_get_map (const VgBoard *board, int token);

gboolean vg_board_get_kind (const VgBoard *board, VgVec node, VgSheet sheet, VgNodeKind *kind,
                            GError **error);

/* All about @node, as a run of one. */
gboolean vg_board_get_node (const VgBoard *board, VgVec node, VgSheet sheet, VgRun *run,
                            GError **error);

/* What the terminal @node pays when @mover's move ends there; 0 if it is no terminal. */
gboolean vg_board_get_payoff (const VgBoard *board, VgVec node, VgSheet sheet, VgPlayer mover,
                              VgValue *payoff, GError **error);

/* The run that starts at @node and goes up as far as it can, or to @last_y. It takes one look,
 * unless a `where` has to be tried node by node; so it also fails as a meter does. */
gboolean vg_board_get_run (const VgBoard *board, VgVec node, VgSheet sheet, int64_t last_y,
                           VgRun *run, const VgContext *context, GError **error);

/* Fills @runs (of VgRun) with the runs that cover y0..y1 of column @x, from the bottom up. */
gboolean vg_board_list_runs (const VgBoard *board, int64_t x, int64_t y0, int64_t y1, VgSheet sheet,
                             GArray *runs, const VgContext *context, GError **error);

/* Columns around @x, as the x range of the result, that are sure to have the runs of column @x. */
VgRect vg_board_get_like_columns (const VgBoard *board, int64_t x, VgSheet sheet);

/* TRUE only if @rect is sure to hold no terminal and no wall. It may say FALSE of a clear rectangle
 * that a `where` covers. */
gboolean vg_board_is_clear (const VgBoard *board, VgRect rect, VgSheet sheet);

/* TRUE only if the two sheets have the same runs, and the same steps at each node. Their costs may
 * differ, and so may their payoffs, unless the board pays alike on all its sheets. */
gboolean vg_board_sheets_are_alike (const VgBoard *board, VgSheet a, VgSheet b);
gboolean vg_board_pays_alike (const VgBoard *board);

/* Whether every formula works at every node of the lattice, on every sheet, where it applies. It
 * also fails as a meter does. */
gboolean vg_board_check (const VgBoard *board, const VgContext *context, GError **error);

/* The same, but for the moves of a game with chance, which its solver works out at every state. */
gboolean vg_board_check_for_solving (const VgBoard *board, const VgContext *context,
                                     GError **error);

/* The same as the first, but a lattice too large to be solved gets only a second or two, since
 * formulas that have to be tried node by node could take years. *@whole says whether that was
 * enough. */
gboolean vg_board_check_briefly (const VgBoard *board, gboolean *whole, const VgContext *context,
                                 GError **error);

/* Fails with VG_ERROR_REQUEST, saying what is there instead, unless play can start at @node. */
gboolean vg_board_check_start (const VgBoard *board, VgVec node, VgSheet sheet, GError **error);
