/* Nodes and moves. An arrow is tried against every fence node and segment of the box around it. */

#include "tests/reference/reference-private.h"

typedef struct
{
  VgState place; /* with E to move */
  VgNodeKind kind;
  VgValue payoff[2];               /* by mover */
  const VgVectogram *vectogram[2]; /* by mover */
} Cell;

struct VgReferenceWorld
{
  const VgGame *game;
  const VgToken *token;
  GHashTable *cells; /* of Cell, by place */
};

/* The arrow meets the fence after part / whole of its length, and @cell decides. */
typedef struct
{
  int64_t part, whole;
  const Cell *cell;
} Contact;

static guint
hash_place (gconstpointer key)
{
  const VgState *place = key;
  guint hash = (guint) (place->node.x * 1021 + place->node.y);

  for (int i = 0; i < place->sheet.count; i++)
    hash = hash * 31 + place->sheet.at[i];
  return hash;
}

static gboolean
equal_places (gconstpointer a, gconstpointer b)
{
  return vg_state_equal (*(const VgState *) a, *(const VgState *) b);
}

VgReferenceWorld *
vg_reference_world_new (const VgGame *game, const VgToken *token)
{
  VgReferenceWorld *world = g_new (VgReferenceWorld, 1);

  *world = (VgReferenceWorld){ game, token,
                               g_hash_table_new_full (hash_place, equal_places, NULL, g_free) };
  return world;
}

void
vg_reference_world_free (VgReferenceWorld *world)
{
  g_hash_table_unref (world->cells);
  g_free (world);
}

static gboolean
is_in_world (const VgGame *game, VgState place)
{
  static const VgSides sides[VG_MAX_COLUMNS][2] = { { VG_SIDE_LEFT, VG_SIDE_RIGHT },
                                                    { VG_SIDE_BOTTOM, VG_SIDE_TOP } };

  for (int column = 0; column < vg_game_count_axes (game); column++)
    {
      VgRange range = vg_reference_evaluate_range (game, vg_game_get_extent (game, column));

      if ((vg_reference_get_column (place, column) < range.low && !(game->open & sides[column][0]))
          || (vg_reference_get_column (place, column) > range.high
              && !(game->open & sides[column][1])))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_in_region (const VgGame *game, const VgRegion *region, VgState place)
{
  for (int column = 0; column < vg_game_count_axes (game); column++)
    if (!vg_range_contains (
            vg_reference_evaluate_range (game, vg_region_get_extent (region, column)),
            vg_reference_get_column (place, column)))
      return FALSE;
  return region->where == NULL || vg_reference_evaluate (game, region->where, place, 0) != 0;
}

static gboolean
applies_to (const VgRegion *region, const VgToken *token)
{
  return region->token == NULL || g_str_equal (region->token, token->name);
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
            game, region->payoff, vg_state_make (cell->place.node, cell->place.sheet, mover), 0);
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
get_cell (VgReferenceWorld *world, VgVec node, VgSheet sheet)
{
  const VgGame *game = world->game;
  VgState place = { node, sheet, VG_E };
  Cell *cell = g_hash_table_lookup (world->cells, &place);

  if (cell != NULL)
    return cell;

  cell = g_new (Cell, 1);
  *cell = (Cell){ place, is_in_world (game, place) ? VG_NODE_PLAYABLE : VG_NODE_OUTSIDE };
  for (guint i = 0; i < game->regions->len && cell->kind != VG_NODE_OUTSIDE; i++)
    if (applies_to (vg_game_get_region (game, i), world->token)
        && is_in_region (game, vg_game_get_region (game, i), place))
      paint (game, vg_game_get_region (game, i), cell);
  g_hash_table_insert (world->cells, &cell->place, cell);
  return cell;
}

gboolean
vg_reference_world_is_playable (VgReferenceWorld *world, VgVec node, VgSheet sheet)
{
  return get_cell (world, node, sheet)->kind == VG_NODE_PLAYABLE;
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
  VgVec offset = { a->place.node.x - start.node.x, a->place.node.y - start.node.y };
  VgVec unit = { b->place.node.x - a->place.node.x, b->place.node.y - a->place.node.y };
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
        const Cell *cell = get_cell (world, (VgVec){ x, y }, start.sheet);
        VgVec offset = { x - start.node.x, y - start.node.y };

        if (!is_fence (cell))
          continue;
        if (cross (offset, step) == 0)
          keep_earlier (&first, (Contact){ offset.x * step.x + offset.y * step.y,
                                           step.x * step.x + step.y * step.y, cell });

        const Cell *neighbours[] = { get_cell (world, (VgVec){ x + 1, y }, start.sheet),
                                     get_cell (world, (VgVec){ x, y + 1 }, start.sheet) };

        for (int i = 0; i < 2; i++)
          if (is_fence (neighbours[i]))
            meet_segment (start, step, cell, neighbours[i], &first);
      }
  return first.cell;
}

static VgSheet
find_next_sheet (const VgGame *game, VgSheet sheet, VgStep step)
{
  for (int i = 0; i < sheet.count; i++)
    {
      VgRange range = vg_reference_evaluate_range (game, vg_game_get_extent (game, 2 + i));
      gboolean wraps = (game->sheets.wraps >> i & 1) != 0;

      sheet.at[i] += step.more.at[i];
      while (wraps && sheet.at[i] > range.high)
        sheet.at[i] -= (int32_t) vg_range_size (range);
      while (wraps && sheet.at[i] < range.low)
        sheet.at[i] += (int32_t) vg_range_size (range);
    }
  return sheet;
}

/* FALSE if the arrow is not allowed. */
static gboolean
judge (VgReferenceWorld *world, VgState state, VgStep step, VgReferenceMove *move)
{
  VgVec arrow = { step.x, step.y };
  const Cell *cell = NULL;

  if (world->game->ending == VG_ENDING_CROSS)
    cell = find_first_contact (world, state, arrow);
  if (cell == NULL)
    cell = get_cell (world, vg_vec_add (state.node, arrow),
                     find_next_sheet (world->game, state.sheet, step));

  *move = (VgReferenceMove){ step, cell->place.node, cell->place.sheet, VG_MOVE_LANDS };
  if (cell->kind == VG_NODE_TERMINAL)
    {
      move->kind = VG_MOVE_ENDS;
      move->payoff = cell->payoff[state.mover];
    }
  return cell->kind == VG_NODE_TERMINAL || cell->kind == VG_NODE_PLAYABLE;
}

static int
compare_steps (VgStep a, VgStep b)
{
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    {
      int64_t ours = vg_reference_get_column ((VgState){ { a.x, a.y }, a.more }, column);
      int64_t theirs = vg_reference_get_column ((VgState){ { b.x, b.y }, b.more }, column);

      if (ours != theirs)
        return ours < theirs ? -1 : 1;
    }
  return a.again - b.again;
}

/* Keeps @moves in order, and equal moves once, at the cost that suits @mover. */
static void
insert_move (GArray *moves, VgReferenceMove move, VgPlayer mover)
{
  guint before = 0;

  VG_FOR_EACH (VgReferenceMove, other, moves)
    if (compare_steps (other->step, move.step) == 0)
      {
        other->stands_for_more |= move.stands_for_more;
        other->cost = mover == VG_E ? MAX (other->cost, move.cost) : MIN (other->cost, move.cost);
        return;
      }
    else
      before += compare_steps (other->step, move.step) < 0;
  g_array_insert_val (moves, before, move);
}

/* Adds the member @k of @rule, and its multiples if it repeats. */
static void
add_multiples (VgReferenceWorld *world, VgState state, const VgMoveRule *rule, int64_t k,
               VgRect area, GArray *moves)
{
  int64_t parts[VG_N_RULE_PARTS];
  gboolean repeat = FALSE;
  VgReferenceMove move;

  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    {
      parts[part] = vg_reference_evaluate (world->game, rule->formulas[part], state, k);
      repeat |= rule->repeat && part < VG_RULE_FROM && parts[part] != 0;
    }
  for (int64_t n = 1;; n++)
    {
      VgStep step = {
        n * parts[VG_RULE_DX], n * parts[VG_RULE_DY], { state.sheet.count }, rule->again
      };

      for (int i = 0; i < state.sheet.count; i++)
        step.more.at[i] = (int32_t) (n * parts[VG_RULE_MORE + i]);
      if (!judge (world, state, step, &move))
        return;
      move.cost = n * parts[VG_RULE_COST];
      move.stands_for_more =
          repeat && move.kind == VG_MOVE_LANDS && !vg_rect_contains (area, move.node);
      insert_move (moves, move, state.mover);
      if (!repeat || move.kind == VG_MOVE_ENDS || move.stands_for_more)
        return;
    }
}

static int64_t
evaluate_part (const VgReferenceWorld *world, const VgMoveRule *outcome, VgRulePart part,
               VgState state, int64_t k, int64_t j)
{
  return (int64_t) vg_reference_work_out (world->game, outcome->formulas[part], state, k, j,
                                          VG_IN_INTEGERS);
}

/* Adds the member @j of @outcome unless it is dropped, with its weight for a probability. */
static void
add_outcome (VgReferenceWorld *world, VgState state, const VgMoveRule *outcome, int64_t k,
             int64_t j, GArray *moves)
{
  const VgFormula *formula = outcome->formulas[VG_RULE_WEIGHT];

  if (outcome->formulas[VG_RULE_WHERE] != NULL
      && evaluate_part (world, outcome, VG_RULE_WHERE, state, k, j) == 0)
    return;

  long double weight =
      formula != NULL ? vg_reference_work_out (world->game, formula, state, k, j, VG_IN_REALS) : 1;

  g_assert_true (weight >= 0);
  if (weight == 0)
    return;

  VgStep step = { evaluate_part (world, outcome, VG_RULE_DX, state, k, j),
                  evaluate_part (world, outcome, VG_RULE_DY, state, k, j),
                  { state.sheet.count },
                  outcome->again };
  VgReferenceMove move;

  for (int i = 0; i < state.sheet.count; i++)
    step.more.at[i] = (int32_t) evaluate_part (world, outcome, VG_RULE_MORE + i, state, k, j);
  if (!judge (world, state, step, &move))
    move = (VgReferenceMove){ step, state.node, state.sheet, VG_MOVE_LANDS,
                              .chance.is_blocked = TRUE };
  move.cost = evaluate_part (world, outcome, VG_RULE_COST, state, k, j);
  move.chance.probability = weight;
  g_array_append_val (moves, move);
}

/* Adds the outcomes of the member @k of the chance move @rule. */
static void
add_outcomes (VgReferenceWorld *world, VgState state, const VgMoveRule *rule, int64_t k,
              GArray *moves)
{
  guint first = moves->len;
  long double total = 0;

  for (guint i = 0; i < rule->outcomes->len; i++)
    {
      const VgMoveRule *outcome = vg_move_rule_get_outcome (rule, i);

      for (int64_t j = evaluate_part (world, outcome, VG_RULE_FROM, state, k, 0);
           j <= evaluate_part (world, outcome, VG_RULE_TO, state, k, 0); j++)
        add_outcome (world, state, outcome, k, j, moves);
    }
  for (guint i = first; i < moves->len; i++)
    total += g_array_index (moves, VgReferenceMove, i).chance.probability;
  for (guint i = first; i < moves->len; i++)
    {
      VgReferenceMove *move = &g_array_index (moves, VgReferenceMove, i);

      move->cost += evaluate_part (world, rule, VG_RULE_COST, state, k, 0);
      move->chance.name = rule->name;
      move->chance.in_family = rule->formulas[VG_RULE_FROM] != NULL;
      move->chance.k = k;
      move->chance.index = (int) (i - first);
      move->chance.probability /= total;
    }
}

VgReferenceMove
vg_reference_get_stuck_move (const VgGame *game, VgState state)
{
  VgReferenceMove move = { .step.more.count = state.sheet.count,
                           .node = state.node,
                           .sheet = state.sheet,
                           .kind = VG_MOVE_PASS };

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
  const VgVectogram *vectogram = get_cell (world, state.node, state.sheet)->vectogram[state.mover];
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (VgReferenceMove));
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (VgReferenceMove));

  for (guint i = 0; vectogram != NULL && i < vectogram->moves->len; i++)
    {
      const VgMoveRule *rule = vg_vectogram_get_move (vectogram, i);
      /* A plain move has neither end, and so is the family 0..0. */
      int64_t last = vg_reference_evaluate (game, rule->formulas[VG_RULE_TO], state, 0);

      for (int64_t k = vg_reference_evaluate (game, rule->formulas[VG_RULE_FROM], state, 0);
           k <= last; k++)
        if (rule->formulas[VG_RULE_WHERE] != NULL
            && vg_reference_evaluate (game, rule->formulas[VG_RULE_WHERE], state, k) == 0)
          continue;
        else if (rule->outcomes != NULL)
          add_outcomes (world, state, rule, k, outcomes);
        else
          add_multiples (world, state, rule, k, area, moves);
    }
  g_array_append_vals (moves, outcomes->data, outcomes->len);
  if (moves->len == 0)
    insert_move (moves, vg_reference_get_stuck_move (game, state), state.mover);
  return moves;
}
