/* What the tests of analysis share. Whatever goes wrong in here fails the test. */
#pragma once

#include "core/analysis/barrier/barrier.h"
#include "core/analysis/lengths.h"
#include "core/analysis/paths.h"
#include "core/analysis/stages.h"
#include "tests/reference/random-game.h"
#include "tests/reference/reference.h"
#include "tests/support/support.h"

/* A game solved at one margin, or with a negative @margin at the first, for analyses to widen. */
typedef struct
{
  VgGame *game;
  VgCache *cache;
  VgSolution *solution; /* the widest so far */
  const VgRect *area;
  VgSheet sheet; /* of barriers */
  const VgContext *context;
} Solved;

/* Takes @game. */
Solved solved_new (VgGame *game, int64_t margin);
void solved_clear (Solved *solved);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solved, solved_clear)

/* For the same margin, and with the same bound on the states past it. */
VgReference *solved_dup_reference (const Solved *solved);

VgPaths *solved_find_paths (Solved *solved, VgState start);
VgLengths *solved_find_lengths (Solved *solved, VgLengthsGoal goal);
VgStages *solved_find_stages (Solved *solved);
VgBarrier *solved_find_barrier (Solved *solved, VgPlayer first);

/* The states (of VgState) at the lattice's playable nodes. */
GArray *solved_list_states (const Solved *solved);

/* Names the random game in hand, to be shown if the test fails. */
VgGame *random_game (guint32 seed, VgRandomFeatures features, int size);

/* The same, but with more coordinates it is smaller, and has values up to a margin of 2. */
VgGame *solvable_game (guint32 seed, VgRandomFeatures features, int size);

/* Adds @test for the games of each version of the format. */
void add_random_test (const char *path, void (*test) (VgRandomFeatures features));

void add_barrier_tests (void);
void add_book_tests (void);
void add_command_tests (void);
void add_direct_tests (void);
void add_heap_tests (void);
void add_length_tests (void);
void add_line_tests (void);
void add_luck_tests (void);
void add_play_tests (void);
void add_ray_tests (void);
