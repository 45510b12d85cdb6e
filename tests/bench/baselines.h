/* What the solver is measured against: programs for the battle of extinction alone, on 0..n each
 * way. They trust a margin of 32 and prove nothing. Each returns the sum of the values on the
 * lattice. */
#pragma once

#include <stdint.h>

/* The textbook method: payoffs spread backward, largest first, with a queue and move counters. */
int64_t vg_baseline_retrograde (int n);

/* Column after column, with loops that the compiler turns into vector instructions. */
int64_t vg_baseline_wave (int n);

/* Only writes four bytes a state, once, and reads them back; the sum means nothing. */
int64_t vg_baseline_fill (int n);

/* A program for big-maze.vgame alone, on a map of @n + 1 nodes a side. It works backward from the
 * captures, with a queue, and keeps 16 bits for a value. It returns the sum of the finite values.
 */
int64_t vg_baseline_maze (int n);

/* A program for duel.vgame alone: one pass over a table of doubles. It returns their sum, rounded.
 */
int64_t vg_baseline_duel (int n);

/* A program for pig.vgame alone, with the goal @n. It uses the players' symmetry, and iterates
 * until no value changes by 10^-11. It returns the first player's chance, in billionths. */
int64_t vg_baseline_pig (int n);
