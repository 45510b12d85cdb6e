/* What the value of a game measures. All that differs between objectives is a field here, so the
 * rest of the program asks the record and names no objective. Any thread. */
#pragma once

#include "core/base/types.h"

typedef enum
{
  VG_AHEAD_E,     /* E wins, escapes, or keeps the game from ending */
  VG_AHEAD_P,     /* P wins, captures, or can end the game */
  VG_AHEAD_LEVEL, /* a draw */
  VG_AHEAD_UNKNOWN,
  VG_N_AHEAD,
} VgAhead;

/* The terms in which sentences speak of a game. */
typedef enum
{
  VG_WORDING_PAYOFF,
  VG_WORDING_PURSUIT, /* times, capture and escape */
  VG_WORDING_COST,    /* what P pays to end the game */
  VG_WORDING_HEAP,    /* winning and losing for whoever is to move */
  /* With chance a value is a mean. */
  VG_WORDING_MEAN_PAYOFF,
  VG_WORDING_MEAN_TIME,
  VG_WORDING_MEAN_COST,
  VG_WORDING_WINNING, /* that of the payoffs 0 and 1 is E's chance of winning */
} VgWording;

static inline gboolean
vg_wording_has_chance (VgWording wording)
{
  return wording >= VG_WORDING_MEAN_PAYOFF;
}

/* Whole phrases, to be translated where they are shown. */
typedef struct
{
  const char *title, *aim;
  const char *where_ahead[2], *now_ahead[2]; /* by player */
  const char *same_result;
  const char *always_ends, *may_not_end, *repeats;
  const char *endless_states, *undecided_endings;
  const char *no_barrier; /* NULL if there is one */
} VgObjectiveWords;

typedef struct
{
  const char *name; /* in files */
  int version;      /* the first of the format to have it */

  /* An ending is worth its payoff. Otherwise it is a capture, worth 0, or with a payoff above 0 an
   * escape, worth infinity. */
  gboolean pays;
  gboolean counts_turns; /* each move of P adds 1 */
  gboolean has_costs;    /* each move adds its cost */
  VgValue endless;       /* what play that never ends is worth: 0 or VG_INFINITY */
  VgBounds unknown;      /* all that is known of a state past the margin */
  VgValue e_ahead_above, p_ahead_below;

  /* The sign of a value says who wins. Barriers, critical pairs and heap games rest on that. */
  gboolean is_signed;
  gboolean stuck_must_pass;

  VgWording wording;
  VgObjectiveWords words;
} VgObjective;

/* In the order of the window's menu. */
#define VG_N_OBJECTIVES 3
extern const VgObjective vg_objectives[VG_N_OBJECTIVES];

#define VG_OBJECTIVE_PAYOFF (&vg_objectives[0]) /* the default */
#define VG_OBJECTIVE_TIME (&vg_objectives[1])
#define VG_OBJECTIVE_COST (&vg_objectives[2])

/* The result that @value stands for: 1 if E is ahead, -1 if P is, and 0 for a draw. */
static inline int
vg_objective_get_result (const VgObjective *objective, VgValue value)
{
  return (value > objective->e_ahead_above) - (value < objective->p_ahead_below);
}

static inline VgAhead
vg_bounds_get_ahead (VgBounds value, const VgObjective *objective)
{
  int result = vg_objective_get_result (objective, value.low);

  if (vg_bounds_are_missing (value) || result != vg_objective_get_result (objective, value.high))
    return VG_AHEAD_UNKNOWN;
  if (result == 0)
    return VG_AHEAD_LEVEL;
  return result > 0 ? VG_AHEAD_E : VG_AHEAD_P;
}

/* Whether @player is proved to want the game over: he is ahead, and would not be in endless play.
 */
static inline gboolean
vg_player_hurries (VgPlayer player, VgBounds value, const VgObjective *objective)
{
  return vg_bounds_get_ahead (value, objective) == (player == VG_E ? VG_AHEAD_E : VG_AHEAD_P)
         && vg_objective_get_result (objective, objective->endless) != vg_player_sign (player);
}
