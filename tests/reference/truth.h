/* Holding what the core says of a game with chance against the reference. Each check returns NULL,
 * or else what is wrong and where; the caller frees that. */
#pragma once

#include "core/solve/solve.h"
#include "tests/reference/arena.h"

typedef struct
{
  VgGame *game;
  VgReference *reference;
  VgArena *arena;
  VgWorth *values;  /* by place; NULL if a negative cost lies on a cycle */
  long double size; /* the largest of theirs */
  gboolean is_huge; /* a finite one is past the limit */
} VgTruth;

VgTruth *vg_truth_new (const VgGame *game);
void vg_truth_free (VgTruth *truth);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgTruth, vg_truth_free)

/* Whether @a and @b differ by no more than @tolerance allows, and the reference's own rounding. */
gboolean vg_truth_is_near (VgWorth a, VgWorth b, double tolerance);

/* The moves of the move rule, their outcomes and their probabilities. */
char *vg_truth_check_moves (const VgTruth *truth);

/* That a solver which gave @error, or NULL, refused the game if and only if it had to. */
char *vg_truth_check_refusal (const VgTruth *truth, const GError *error);

/* The bounds, the outcomes of the moves and the verdicts, whether or not they are settled. */
char *vg_truth_check_bounds (const VgTruth *truth, const VgSolution *solution);

gboolean vg_truth_is_settled (const VgTruth *truth, const VgSolution *solution);

/* That either player's best play in the settled @solution earns the value against every reply. */
char *vg_truth_check_play (const VgTruth *truth, const VgSolution *solution);

/* The odds from the place @start of the settled @solution. */
char *vg_truth_check_odds (const VgTruth *truth, const VgSolution *solution, int start);
