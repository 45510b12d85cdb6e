/* What an edit changed: a solution set against one that was kept as a reference. Any thread. */
#pragma once

#include "core/solve/solution.h"
#include "core/text/label.h"

typedef enum
{
  VG_CHANGE_ABSENT, /* one of the two has no such state, or has not finished it */
  VG_CHANGE_SAME,
  VG_CHANGE_RAISED,    /* better for E than it was */
  VG_CHANGE_LOWERED,   /* better for P */
  VG_CHANGE_UNSETTLED, /* the bounds overlap, and are not both exact */
} VgChangeKind;

typedef struct
{
  VgChangeKind kind;
  /* It is proved that the result differs: won, drawn or lost; under `time`, caught or not. */
  gboolean winner_changed;
  gboolean has_difference; /* both values are exact and finite */
  VgValue difference;      /* the present value less that of the reference */
} VgChange;

/* The change from the bounds @before to @after, both of games with @objective. */
VgChange vg_change_between (const VgObjective *objective, VgBounds before, VgBounds after);

/* The value of @state of @solution in the @reference, whose coordinates go by their names. One that
 * it lacks makes no difference to it, so a game can be set against itself without a clock. */
VgBounds vg_compare_get_before (const VgSolution *reference, const VgSolution *solution,
                                VgState state);

/* The change at @state; a few nanoseconds a call. With chance, values within the tolerance are the
 * same, and a value names no winner. */
VgChange vg_compare_state (const VgSolution *reference, const VgSolution *solution, VgState state);

/* Why the two games cannot be compared, as a translated sentence that is lent; or NULL. */
const char *vg_compare_get_obstacle (const VgGame *reference, const VgGame *game);

/* Totals over the states that both lattices have. */
typedef struct
{
  int64_t states;
  int64_t raised, lowered, unsettled;
  int64_t won_by_e, won_by_p; /* the result changed in that player's favour */
  int64_t unmatched;          /* states of one lattice that the other lacks */
  VgValue largest;            /* the difference greatest in magnitude, or 0 */
  VgState largest_at;
  gboolean has_chance; /* either game has */
} VgComparison;

/* The time follows the area. It fails if cancelled, or with VG_ERROR_REQUEST on an obstacle. */
gboolean vg_compare (const VgSolution *reference, const VgSolution *solution,
                     VgComparison *comparison, const VgContext *context, GError **error);

/* The totals in words, a translated sentence to a line. The caller frees it. */
char *vg_comparison_describe (const VgComparison *comparison, const VgObjective *objective,
                              VgAxes axes);

/* The change at @state in words, such as "E to move: −3 → 4 (+7), E now wins". NULL if it is
 * VG_CHANGE_ABSENT. The caller frees it. */
char *vg_compare_describe_state (const VgSolution *reference, const VgSolution *solution,
                                 VgState state);
