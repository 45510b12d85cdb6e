/* What the document's tests share. */
#pragma once

#include "core/document/document.h"
#include "tests/support/support.h"

/* Turns the main context until @condition holds. */
#define TURN_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* A race to the axes on 0..@size, whose payoffs are all multiplied by the parameter "scale". */
VgGame *new_scaled_game (int size);

VgGame *with_scale (const VgGame *game, int64_t scale);
int64_t get_scale (const VgGame *game);

/* Runs the tests, and waits for the workers afterwards. */
int run_tests (void);
