/* A game being played in the window: whose turn it is, and the solver's moves, which are worked out
 * on a worker and made at a pace that the eye can follow. It starts over when the game is edited.
 * Emits "changed", and "pointed" when only vg_match_point_at() has changed the throw. */
#pragma once

#include "core/analysis/play.h"
#include "core/document/document.h"

#define VG_TYPE_MATCH (vg_match_get_type ())
G_DECLARE_FINAL_TYPE (VgMatch, vg_match, VG, MATCH, GObject)

/* The person plays E until told otherwise. Dispose of it before @document goes. */
VgMatch *vg_match_new (VgDocument *document);

/* The sides that a person plays; with none, the solver plays itself. */
void vg_match_set_people (VgMatch *self, VgOwner people);
VgOwner vg_match_get_people (VgMatch *self);

/* Starts from *@start; NULL ends the match. */
void vg_match_start (VgMatch *self, const VgState *start);

/* NULL if no match has started. */
const VgPlay *vg_match_get_play (VgMatch *self);

/* Whether the mover is known to have no move. His pass, or the end, follows by itself. */
gboolean vg_match_is_stuck (VgMatch *self);

/* The moves that a person is to choose from now, or NULL. With tokens they are the arrows of one
 * piece on its map, and the turn is made once each of his pieces has had its own. */
const VgAdvice *vg_match_get_choice (VgMatch *self);
void vg_match_choose (VgMatch *self, guint index);

/* A chance move whose chances are on show. */
typedef struct
{
  const VgAdvice *advice;
  guint index;
  gboolean is_rolling; /* it has been chosen, and will be made in a moment */
  const VgMove *came;  /* the outcome, once the roll has come to rest; else NULL */
} VgThrow;

/* The move that is being rolled; or of those to choose from, the one last pointed at, or else the
 * first. FALSE if there is none. */
gboolean vg_match_get_throw (VgMatch *self, VgThrow *throw);

/* Does nothing unless @index is that of a chance move to choose from. */
void vg_match_point_at (VgMatch *self, guint index);

/* The token of that piece, and whether @token is still to be moved in this turn. */
int vg_match_get_piece (VgMatch *self);
gboolean vg_match_awaits (VgMatch *self, int token);

/* Goes over to the first such token from @token on. */
void vg_match_take_up (VgMatch *self, int token);

/* Where the pieces stand, also in the middle of a turn and after the end. FALSE unless a game with
 * tokens has started. */
gboolean vg_match_get_position (VgMatch *self, VgState *position);

/* The last turn at which a person chose, or NULL. */
const VgTurn *vg_match_get_last_choice (VgMatch *self);

/* Goes back to before the last move of a side that a person now plays, or of one of its pieces. */
gboolean vg_match_can_take_back (VgMatch *self);
void vg_match_take_back (VgMatch *self);

/* Whether it has stopped because play repeats itself with no person to break the cycle. */
gboolean vg_match_is_circling (VgMatch *self);

/* Why it cannot go on, or NULL. */
const char *vg_match_get_failure (VgMatch *self);
