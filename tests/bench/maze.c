#include "tests/bench/baselines.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* The cat has 13 moves, and a list of them ends with -1. */
#define ROOM 14

typedef struct
{
  int side;
  size_t nodes;
  int (*of_mouse)[ROOM], (*of_cat)[ROOM]; /* by node; every move can be made backward too */

  /* By the mouse's node, and then the cat's. */
  uint16_t *turns[2]; /* with the mouse to move, and with the cat; 0 until it is known */
  uint8_t *ways;      /* the mouse's moves that are not yet known to lose */
  uint32_t *queue;
  size_t queued;
} Maze;

static gboolean
is_free (const Maze *maze, int x, int y)
{
  return MIN (x, y) >= 0 && MAX (x, y) < maze->side && (x % 4 != 2 || (y + x / 4 * 3) % 8 <= 1);
}

/* A move of two in a straight line cannot jump a wall. Returns how many there are. */
static int
list_targets (const Maze *maze, int node, int speed, int *targets)
{
  int x = node / maze->side, y = node % maze->side, count = 0;

  for (int dx = -speed; dx <= speed && is_free (maze, x, y); dx++)
    for (int dy = abs (dx) - speed; dy <= speed - abs (dx); dy++)
      if (is_free (maze, x + dx, y + dy) && is_free (maze, x + dx / 2, y + dy / 2))
        targets[count++] = node + dx * maze->side + dy;
  targets[count] = -1;
  return count;
}

/* The mouse on @mouse is caught in @turns by a cat that can move to @target. */
static inline void
pounce (Maze *maze, size_t mouse, size_t target, int turns)
{
  uint16_t *row = maze->turns[1] + mouse * maze->nodes;

  for (const int *cat = maze->of_cat[target]; *cat >= 0; cat++)
    if (row[*cat] == 0 && (size_t) *cat != mouse)
      {
        row[*cat] = (uint16_t) turns;
        maze->queue[maze->queued++] = (uint32_t) (mouse * maze->nodes + (size_t) *cat);
      }
}

static int64_t
work_backward (Maze *maze)
{
  int64_t sum = 0;

  for (size_t next = 0; next < maze->queued; next++)
    {
      size_t position = maze->queue[next], cat = position % maze->nodes;
      int turns = maze->turns[1][position];

      sum += turns;
      for (const int *mouse = maze->of_mouse[position / maze->nodes]; *mouse >= 0; mouse++)
        if ((size_t) *mouse != cat && --maze->ways[(size_t) *mouse * maze->nodes + cat] == 0)
          {
            maze->turns[0][(size_t) *mouse * maze->nodes + cat] = (uint16_t) turns;
            sum += turns;
            pounce (maze, (size_t) *mouse, cat, turns + 1);
          }
    }
  return sum;
}

int64_t
vg_baseline_maze (int n)
{
  size_t nodes = (size_t) (n + 1) * (size_t) (n + 1), positions = nodes * nodes;
  g_autofree int (*targets)[ROOM] = g_malloc_n (2 * nodes, sizeof *targets);
  g_autofree uint16_t *turns = g_new0 (uint16_t, 2 * positions);
  g_autofree uint8_t *ways = g_new (uint8_t, positions);
  g_autofree uint32_t *queue = g_new (uint32_t, positions);
  Maze maze = { n + 1, nodes, targets, targets + nodes, { turns, turns + positions }, ways, queue };

  for (size_t node = 0; node < nodes; node++)
    {
      memset (ways + node * nodes, list_targets (&maze, (int) node, 1, maze.of_mouse[node]), nodes);
      for (const int *cat = maze.of_mouse[node]; *cat >= 0; cat++)
        ways[node * nodes + (size_t) *cat]--;
      list_targets (&maze, (int) node, 2, maze.of_cat[node]);
      pounce (&maze, node, node, 1);
    }
  return work_backward (&maze);
}
