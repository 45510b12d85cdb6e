/* Playing a game move by move, against the solver or with it on both sides. */
#pragma once

#include "core/analysis/line.h"

/* An allowed move, and all that is known of it. A chance move has its first outcome here. */
typedef struct
{
  VgOption option;
  VgCount length; /* of a proved optimal move, as in VgPathMove; else VG_COUNT_UNKNOWN */
  VgVerdict best;
  guint entry; /* with chance: where it begins among the entries of the advice */
} VgAdvisedMove;

/* What the solver can say at one state. It holds nothing that grows with the lattice. */
typedef struct
{
  VgState state;
  VgBounds value;
  VgCount length;
  GArray *moves; /* of VgAdvisedMove, in the order of vg_board_list_moves(); never empty */
  guint chosen;
  GArray *entries; /* of VgOption, with one for each outcome; NULL without chance */
} VgAdvice;

/* For the start of @paths, which were found in @solution. It fails as a meter does. Any thread. */
VgAdvice *vg_advice_new (const VgSolution *solution, const VgPaths *paths, const VgContext *context,
                         GError **error);

/* For @state, with its paths found if they are needed. It fails as vg_paths_find() does. */
VgAdvice *vg_advice_find (VgCache *cache, VgState state, const VgContext *context, GError **error);

/* The moves at @state as the widest solution so far has them, with no lengths, and so at once. The
 * solver's choice is then only a sure one. NULL if that has no such state, or as a meter fails. */
VgAdvice *vg_advice_glance (VgCache *cache, VgState state, const VgContext *context);

void vg_advice_free (VgAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgAdvice, vg_advice_free)

static inline const VgAdvisedMove *
vg_advice_get_move (const VgAdvice *advice, guint index)
{
  return &g_array_index (advice->moves, VgAdvisedMove, index);
}

/* The entries of the move @index, which are its outcomes if it has any. */
const VgOption *vg_advice_get_entries (const VgAdvice *advice, guint index);

/* The one of them that @roll, between 0 and 1, picks. */
const VgOption *vg_advice_roll (const VgAdvice *advice, guint index, double roll);

/* Whether that can make a difference. */
gboolean vg_advice_needs_roll (const VgAdvice *advice, guint index);

/* The index of the solver's move: that of vg_paths_choose(), or where none is proved optimal, the
 * one that is sure of the most. With chance it is the move of best play. */
guint vg_advice_choose (const VgAdvice *advice);

/* In a game with chance: sets *@endless to whether best play from the state of @advice can neither
 * end nor give one of @people a move to make. It fails as vg_paths_find() does. */
gboolean vg_advice_find_endless (const VgAdvice *advice, VgCache *cache, VgOwner people,
                                 gboolean *endless, const VgContext *context, GError **error);

/* A move that was made. */
typedef struct
{
  VgState from;
  VgBounds value;     /* of `from` */
  VgAdvisedMove made; /* of a chance move, the outcome that came */
  VgMove better;      /* what the solver would have made */
  gboolean was_rolled;
  double probability; /* of that outcome, or one just like it */
} VgTurn;

/* What the mover's choice lost him on average, and what the roll then added to the value. Either is
 * NAN if the bounds do not tell. */
VgValue vg_turn_get_loss (const VgTurn *turn);
VgValue vg_turn_get_luck (const VgTurn *turn);

/* The record of one play. One thread at a time. */
typedef struct VgPlay VgPlay;

VgPlay *vg_play_new (const VgObjective *objective, VgState start);
void vg_play_free (VgPlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPlay, vg_play_free)

/* Makes the rolls to come depend on @seed alone. Otherwise every play has its own. */
void vg_play_seed (VgPlay *play, guint32 seed);

/* The roll that the next move will have, between 0 and 1. */
double vg_play_get_roll (const VgPlay *play);

VgState vg_play_get_start (const VgPlay *play);

/* Where the token stands and who is to move; FALSE, and the last such state, once it has ended. */
gboolean vg_play_get_state (const VgPlay *play, VgState *state);

/* Makes the move @index of @advice, which is for the present state. */
void vg_play_make (VgPlay *play, const VgAdvice *advice, guint index);

/* Keeps the first @count turns. */
void vg_play_rewind (VgPlay *play, guint count);

/* Passes are turns, and so is the ending of a stuck player. */
guint vg_play_count_turns (const VgPlay *play);
const VgTurn *vg_play_get_turn (const VgPlay *play, guint index);

/* There must be one. */
static inline const VgTurn *
vg_play_get_last_turn (const VgPlay *play)
{
  return vg_play_get_turn (play, vg_play_count_turns (play) - 1);
}

/* The moves made, as lengths count them. */
int64_t vg_play_get_length (const VgPlay *play);

/* What the moves so far have added to the result: their costs, or P's turns. */
int64_t vg_play_get_spent (const VgPlay *play);

/* What a play that has ended came to: the payoff and the costs, or P's turns, or VG_INFINITY for
 * an escape. */
VgValue vg_play_get_result (const VgPlay *play);

/* The sums of the turns' losses and luck. The result is the value at the start, less what E lost,
 * plus what P lost and the luck. */
typedef struct
{
  VgValue lost[2], luck;
} VgAccount;

VgAccount vg_play_get_account (const VgPlay *play);

/* Whether the present state has been met before, at the turn @since or later. */
gboolean vg_play_is_repeating (const VgPlay *play, guint since);

/* The moves made so far. It fails only for lack of memory. */
VgLine *vg_play_dup_line (const VgPlay *play, GError **error);
