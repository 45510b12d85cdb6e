/* Nodes and moves. An arrow is tried against every fence node and segment of the box around it. */

#include "tests/reference/reference-private.h"

typedef struct
{
  VgVec node;
  VgNodeKind kind;
  VgValue payoff[2];               /* by mover */
  const VgVectogram *vectogram[2]; /* by mover */
} Cell;

struct VgReferenceWorld
{
  const VgGame *game;
  GHashTable *cells; /* of Cell, by node */
};

/* The arrow meets the fence after part / whole of its length, and @cell decides. */
typedef struct
{
  int64_t part, whole;
  const Cell *cell;
} Contact;

static guint
hash_node (gconstpointer key)
{
  const VgVec *node = key;

  return (guint) (node->x * 1021 + node->y);
}

static gboolean
equal_nodes (gconstpointer a, gconstpointer b)
{
  return vg_vec_equal (*(const VgVec *) a, *(const VgVec *) b);
}

VgReferenceWorld *
vg_reference_world_new (const VgGame *game)
{
  VgReferenceWorld *world = g_new (VgReferenceWorld, 1);

  *world = (VgReferenceWorld){ game, g_hash_table_new_full (hash_node, equal_nodes, NULL, g_free) };
  return world;
}

void
vg_reference_world_free (VgReferenceWorld *world)
{
  g_hash_table_unref (world->cells);
  g_free (world);
}

static gboolean
is_in_world (const VgGame *game, VgVec node)
{
  return (node.x >= game->lattice.x0 || (game->open & VG_SIDE_LEFT))
         && (node.x <= game->lattice.x1 || (game->open & VG_SIDE_RIGHT))
         && (node.y >= game->lattice.y0 || (game->open & VG_SIDE_BOTTOM))
         && (node.y <= game->lattice.y1 || (game->open & VG_SIDE_TOP));
}

static void
paint (const VgGame *game, const VgRegion *region, Cell *cell)
{
  if (region->kind == VG_REGION_WALL)
    cell->kind = VG_NODE_WALL;
  if (region->kind == VG_REGION_PLAYABLE)
    cell->kind = VG_NODE_PLAYABLE;
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    if (region->kind == VG_REGION_TERMINAL)
      {
        cell->kind = VG_NODE_TERMINAL;
        cell->payoff[mover] = (VgValue) vg_reference_evaluate (
            game, region->payoff, vg_state_make (cell->node, VG_FLAT, mover), 0);
      }
    else if (region->kind == VG_REGION_ZONE)
      for (guint i = 0; i < game->vectograms->len; i++)
        {
          const VgVectogram *vectogram = vg_game_get_vectogram (game, i);

          if (g_str_equal (vectogram->name, region->vectogram)
              && vg_owner_includes (vectogram->owner, mover))
            cell->vectogram[mover] = vectogram;
        }
}

static const Cell *
get_cell (VgReferenceWorld *world, VgVec node)
{
  const VgGame *game = world->game;
  Cell *cell = g_hash_table_lookup (world->cells, &node);

  if (cell != NULL)
    return cell;

  cell = g_new (Cell, 1);
  *cell =
      (Cell){ .node = node, .kind = is_in_world (game, node) ? VG_NODE_PLAYABLE : VG_NODE_OUTSIDE };
  for (guint i = 0; i < game->regions->len && cell->kind != VG_NODE_OUTSIDE; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      if (vg_rect_contains (region->rect, node)
          && (region->where == NULL
              || vg_reference_evaluate (game, region->where, vg_state_make (node, VG_FLAT, VG_E), 0)
                     != 0))
        paint (game, region, cell);
    }
  g_hash_table_insert (world->cells, &cell->node, cell);
  return cell;
}

gboolean
vg_reference_world_is_playable (VgReferenceWorld *world, VgVec node)
{
  return get_cell (world, node)->kind == VG_NODE_PLAYABLE;
}

static gboolean
is_fence (const Cell *cell)
{
  return cell->kind == VG_NODE_TERMINAL || cell->kind == VG_NODE_WALL;
}

/* Which end decides at the exact middle of a segment. */
static const Cell *
break_tie (const Cell *a, const Cell *b, VgPlayer mover)
{
  if (a->kind == VG_NODE_WALL || b->kind == VG_NODE_WALL)
    return a->kind == VG_NODE_WALL ? b : a;

  VgValue pay_a = a->payoff[mover], pay_b = b->payoff[mover];

  if (ABS (pay_a) != ABS (pay_b))
    return ABS (pay_a) > ABS (pay_b) ? a : b;
  return (mover == VG_E ? pay_a >= pay_b : pay_a <= pay_b) ? a : b;
}

static void
keep_earlier (Contact *first, Contact other)
{
  if (first->cell == NULL || other.part * first->whole < first->part * other.whole)
    *first = other;
}

static int64_t
cross (VgVec a, VgVec b)
{
  return a.x * b.y - a.y * b.x;
}

/* Solves start + t step = a + s unit, for 0 <= t <= 1 and 0 <= s <= 1. A segment along the arrow
 * has no single answer, but then the first contact is at a node. */
static void
meet_segment (VgState start, VgVec step, const Cell *a, const Cell *b, Contact *first)
{
  VgVec offset = { a->node.x - start.node.x, a->node.y - start.node.y };
  VgVec unit = { b->node.x - a->node.x, b->node.y - a->node.y };
  int64_t sign = cross (step, unit) < 0 ? -1 : 1;
  int64_t whole = sign * cross (step, unit);
  int64_t t = sign * cross (offset, unit), s = sign * cross (offset, step);

  if (whole == 0 || t < 0 || t > whole || s < 0 || s > whole)
    return;
  if (2 * s == whole)
    keep_earlier (first, (Contact){ t, whole, break_tie (a, b, start.mover) });
  else
    keep_earlier (first, (Contact){ t, whole, 2 * s < whole ? a : b });
}

static const Cell *
find_first_contact (VgReferenceWorld *world, VgState start, VgVec step)
{
  VgRect box = vg_rect_spanning (start.node, vg_vec_add (start.node, step));
  Contact first = { 0 };

  for (int64_t x = box.x0; x <= box.x1; x++)
    for (int64_t y = box.y0; y <= box.y1; y++)
      {
        const Cell *cell = get_cell (world, (VgVec){ x, y });
        VgVec offset = { x - start.node.x, y - start.node.y };

        if (!is_fence (cell))
          continue;
        if (cross (offset, step) == 0)
          keep_earlier (&first, (Contact){ offset.x * step.x + offset.y * step.y,
                                           step.x * step.x + step.y * step.y, cell });

        const Cell *neighbours[] = { get_cell (world, (VgVec){ x + 1, y }),
                                     get_cell (world, (VgVec){ x, y + 1 }) };

        for (int i = 0; i < 2; i++)
          if (is_fence (neighbours[i]))
            meet_segment (start, step, cell, neighbours[i], &first);
      }
  return first.cell;
}

/* FALSE if the arrow is not allowed. */
static gboolean
judge (VgReferenceWorld *world, VgState state, VgVec step, VgReferenceMove *move)
{
  const Cell *cell = NULL;

  if (world->game->ending == VG_ENDING_CROSS)
    cell = find_first_contact (world, state, step);
  if (cell == NULL)
    cell = get_cell (world, vg_vec_add (state.node, step));

  *move = (VgReferenceMove){ .step = step, .node = cell->node, .kind = VG_MOVE_LANDS };
  if (cell->kind == VG_NODE_TERMINAL)
    {
      move->kind = VG_MOVE_ENDS;
      move->payoff = cell->payoff[state.mover];
    }
  return cell->kind == VG_NODE_TERMINAL || cell->kind == VG_NODE_PLAYABLE;
}

/* Keeps @moves in order, with equal moves once. */
static void
insert_move (GArray *moves, VgReferenceMove move)
{
  guint i = 0;

  while (i < moves->len
         && vg_vec_compare (g_array_index (moves, VgReferenceMove, i).step, move.step) < 0)
    i++;
  if (i < moves->len && vg_vec_equal (g_array_index (moves, VgReferenceMove, i).step, move.step))
    g_array_index (moves, VgReferenceMove, i).stands_for_more |= move.stands_for_more;
  else
    g_array_insert_val (moves, i, move);
}

static void
add_multiples (VgReferenceWorld *world, VgState state, VgVec step, gboolean repeat, VgRect area,
               GArray *moves)
{
  VgReferenceMove move;

  repeat = repeat && (step.x != 0 || step.y != 0);
  for (int64_t k = 1; judge (world, state, (VgVec){ k * step.x, k * step.y }, &move); k++)
    {
      move.stands_for_more =
          repeat && move.kind == VG_MOVE_LANDS && !vg_rect_contains (area, move.node);
      insert_move (moves, move);
      if (!repeat || move.kind == VG_MOVE_ENDS || move.stands_for_more)
        break;
    }
}

static VgReferenceMove
get_stuck_move (const VgGame *game, VgState state)
{
  VgReferenceMove move = { .node = state.node, .kind = VG_MOVE_PASS };

  if (game->stuck != VG_STUCK_PASS)
    {
      gboolean e_wins = (state.mover == VG_E) == (game->stuck == VG_STUCK_WIN);

      move.kind = VG_MOVE_STUCK;
      move.payoff = e_wins ? 1 : -1;
    }
  return move;
}

GArray *
vg_reference_world_list_moves (VgReferenceWorld *world, VgState state, VgRect area)
{
  const VgGame *game = world->game;
  const VgVectogram *vectogram = get_cell (world, state.node)->vectogram[state.mover];
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (VgReferenceMove));

  for (guint i = 0; vectogram != NULL && i < vectogram->moves->len; i++)
    {
      const VgMoveRule *rule = vg_vectogram_get_move (vectogram, i);
      /* A plain move has neither end, and so is the family 0..0. */
      int64_t last = vg_reference_evaluate (game, rule->formulas[VG_RULE_TO], state, 0);

      for (int64_t k = vg_reference_evaluate (game, rule->formulas[VG_RULE_FROM], state, 0);
           k <= last; k++)
        if (rule->formulas[VG_RULE_WHERE] == NULL
            || vg_reference_evaluate (game, rule->formulas[VG_RULE_WHERE], state, k) != 0)
          {
            VgVec step = { vg_reference_evaluate (game, rule->formulas[VG_RULE_DX], state, k),
                           vg_reference_evaluate (game, rule->formulas[VG_RULE_DY], state, k) };

            add_multiples (world, state, step, rule->repeat, area, moves);
          }
    }
  if (moves->len == 0)
    insert_move (moves, get_stuck_move (game, state));
  return moves;
}
