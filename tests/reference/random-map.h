/* Seeded random games with a token each. The same seed and shape always give the same game. A
 * formula of it fails only where it does not apply. Any thread. */
#pragma once

#include "core/game/game.h"

typedef struct
{
  int n_tokens;
  int least_nodes, most_nodes; /* of the lattice */
} VgRandomMapShape;

/* The game as a file. If a formula of it can fail, it uses the definition `risk`. The caller frees
 * it. */
char *vg_random_map_dup_text (guint32 seed, VgRandomMapShape shape);
