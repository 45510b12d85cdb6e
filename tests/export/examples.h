/* Every layer of every example, as test cases. */
#pragma once

#include "core/figure/diagram.h"

/* Adds the test @prefix/NAME for each example; @test gets its name. */
void add_example_tests (const char *prefix, GTestDataFunc test);

/* The example @name, on at most @side by @side nodes at the lower left of its lattice or around the
 * origin, and its diagram with no layers. */
VgGame *load_example (const char *name, int64_t side, VgDiagramOptions *diagram);

/* Whether @layer can be drawn from @game alone. */
gboolean has_layer (const VgGame *game, VgLayer layer);

/* Any failure fails the test. */
VgPage *lay_out_game (const VgGame *game, const VgDiagramOptions *diagram,
                      const VgPageOptions *page);
