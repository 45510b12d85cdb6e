/* The reference for games with chance. An arena is such a game as a bare graph. It is solved
 * through its pure stationary strategies: a pair of them leaves a Markov chain, which Gaussian
 * elimination solves in long double. It suits a few hundred states, and games in which no choice
 * hangs on a difference of less than 10^-17.
 *
 * A `choices` array has, for each place, the index of one of its choices. */
#pragma once

#include "tests/reference/reference.h"

#define VG_ARENA_END (-1)
#define VG_ARENA_FREE (-1)

/* One outcome of a choice. A move without chance has a single one. */
typedef struct
{
  long double probability;
  long double gain; /* its cost or time, and the worth of the ending if it is one */
  int next;         /* a place, or VG_ARENA_END */
} VgBranch;

typedef struct
{
  const VgBranch *branches;
  int n_branches;
} VgChoice;

typedef struct
{
  VgState state;
  const VgChoice *choices; /* in the order of the moves */
  int n_choices;
} VgPlace;

typedef struct
{
  gboolean must_end; /* endless play is worth infinity, not 0 */
  int n_places;
  VgPlace *places;
  VgChoice *choices;
  VgBranch *branches;
} VgArena;

typedef struct
{
  long double value;
  long double size; /* what it would be if no gain were negative: the scale of rounding errors */
} VgWorth;

VgArena *vg_arena_new (const VgReference *reference);
void vg_arena_free (VgArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgArena, vg_arena_free)

/* The place of @state, which must have one. */
int vg_arena_find (const VgArena *arena, VgState state);

/* The mean outcome of @choice, if the places are worth @worths. */
VgWorth vg_arena_weigh (const VgChoice *choice, const VgWorth *worths);

/* Fills @worths with what play by @choices comes to. The places that @infinite marks, unless it is
 * NULL, count as infinity. */
void vg_arena_follow (const VgArena *arena, const int *choices, const gboolean *infinite,
                      VgWorth *worths);

/* The chance that play by @choices from @start ends with a branch that gains @gain. */
long double vg_arena_find_odds (const VgArena *arena, const int *choices, int start,
                                long double gain);

/* The values, by trying every strategy of E against every one of P. NULL if there are more than
 * @most pairs. The caller frees the array. */
VgWorth *vg_arena_try_all (const VgArena *arena, double most);

/* The values, by improving each player's strategy until neither can. @fixed, unless it is NULL,
 * holds the choices that have to be made, and elsewhere VG_ARENA_FREE. The caller frees the array.
 */
VgWorth *vg_arena_improve (const VgArena *arena, const int *fixed);
