#include "core/game/sheaf.h"
#include "core/formula/real.h"
#include "core/game/board-private.h"

#include <string.h>

/* Larger families are left to the move rule. */
#define MOST_MOVES 4096
G_STATIC_ASSERT (MOST_MOVES <= VG_MAX_FAMILY);

typedef struct
{
  VgSheaf *sheaf;
  const VgBoard *board;
  const VgLanes *lanes;
  guint8 doubts[VG_LANES];
  int64_t room; /* for more moves and outcomes */
  gboolean is_unfenced;
} Filling;

/* The members that a rule has at any of the lanes, and if it is a family, at each. */
typedef struct
{
  int64_t first, count;
  int64_t from[VG_LANES], to[VG_LANES];
} Family;

VgSheaf *
vg_sheaf_new (void)
{
  VgSheaf *sheaf = g_new0 (VgSheaf, 1);
  sheaf->moves = g_array_new (FALSE, FALSE, sizeof (VgSheafMove));
  return sheaf;
}

void
vg_sheaf_free (VgSheaf *sheaf)
{
  g_array_unref (sheaf->moves);
  g_free (sheaf);
}

/* A rectangle around all that the arrows of @move from @count lanes can touch. */
static VgRect
surround (const Filling *filling, const VgSheafMove *move, guint first, guint count)
{
  VgRect steps = { move->dx[first], move->dx[first], move->dy[first], move->dy[first] };
  VgRect nodes = vg_rect_spanning (vg_lanes_get_state (filling->lanes, first).node,
                                   vg_lanes_get_state (filling->lanes, first + count - 1).node);

  for (guint i = first; i < first + count; i++)
    steps = (VgRect){ MIN (steps.x0, move->dx[i]), MAX (steps.x1, move->dx[i]),
                      MIN (steps.y0, move->dy[i]), MAX (steps.y1, move->dy[i]) };
  VgRect tips = { nodes.x0 + steps.x0, nodes.x1 + steps.x1, nodes.y0 + steps.y0,
                  nodes.y1 + steps.y1 };
  return filling->board->game->ending == VG_ENDING_LAND ? tips : vg_rect_union (tips, nodes);
}

/* Doubts the lanes where @move comes near the fence, and drops it where it leaves the world. */
static void
try_fence (Filling *filling, VgSheafMove *move)
{
  const VgLanes *lanes = filling->lanes;
  VgRect world = filling->board->world;

  for (guint done = 0, stride = lanes->count; done < lanes->count;)
    {
      guint count = MIN (stride, lanes->count - done);
      VgRect touched = surround (filling, move, done, count);
      if (vg_board_is_clear (filling->board, touched, lanes->first.sheet))
        {
          for (guint i = done; !vg_rect_holds (world, touched) && i < done + count; i++)
            move->lands[i] &=
                (guint8) vg_rect_contains (world, vg_lanes_follow (lanes, i, move).node);
          done += count;
          stride *= 2;
        }
      else if (count > 1)
        stride = count / 2;
      else
        {
          filling->doubts[done] |= move->lands[done];
          done++;
        }
    }
}

static gboolean
is_within (int64_t value, int64_t limit)
{
  return value >= -limit && value <= limit;
}

/* Sets to 1 the @doubts of the lanes where it may fail. One test of their bits shows that the
 * results are within a power of two below @limit. */
static void
run_within (const VgProgram *program, const VgLanes *lanes, VgMember member, int64_t limit,
            int32_t *restrict results, guint8 *restrict doubts)
{
  int64_t values[VG_LANES];
  uint64_t bits = 0, small = (uint64_t) 1 << (g_bit_storage ((gulong) limit) - 1);

  vg_program_run_lanes (program, lanes, member, values, doubts);
  for (guint i = 0, count = lanes->count; i < count; i++)
    {
      bits |= (uint64_t) values[i] + small;
      results[i] = (int32_t) values[i];
    }
  for (guint i = 0; bits >= 2 * small && i < lanes->count; i++)
    doubts[i] |= (guint8) !is_within (values[i], limit);
}

/* FALSE unless the step in the other coordinates is the same at every lane. */
static gboolean
work_out_rest (const VgBoardRule *rule, const VgLanes *lanes, VgMember member, VgStep *rest)
{
  *rest = (VgStep){ .more.count = lanes->first.sheet.count, .again = rule->again };
  for (int i = 0; i < rest->more.count; i++)
    {
      const VgProgram *program = rule->programs[VG_RULE_MORE + i];
      int64_t more = 0;
      if (program != NULL
          && ((program->uses & VG_USES_NODE) != 0
              || !vg_program_run (program, lanes->first, member, VG_MAX_STEP, &more, NULL)))
        return FALSE;
      rest->more.at[i] = (int32_t) more;
    }
  return TRUE;
}

/* Of the lanes that are @given, leaves those where the member of @rule exists. */
static void
find_lanes (Filling *filling, const VgBoardRule *rule, const Family *family, VgMember member,
            const guint8 *given, guint8 *restrict exists)
{
  int64_t index = vg_rule_is_outcome (rule) ? member.j : member.k, where[VG_LANES];
  guint8 doubts[VG_LANES] = { 0 };
  guint count = filling->lanes->count;

  memcpy (exists, given, VG_LANES);
  for (guint i = 0; rule->programs[VG_RULE_FROM] != NULL && i < count; i++)
    exists[i] &= (guint8) (index >= family->from[i] && index <= family->to[i]);
  if (rule->programs[VG_RULE_WHERE] == NULL)
    return;
  vg_program_run_lanes (rule->programs[VG_RULE_WHERE], filling->lanes, member, where, doubts);
  for (guint i = 0; i < count; i++)
    {
      filling->doubts[i] |= exists[i] & doubts[i];
      exists[i] &= (guint8) (where[i] != 0);
    }
}

/* The step is 0 at the lanes where the move does not exist, or has @doubts. */
static void
run_step (const VgProgram *program, const VgLanes *lanes, VgMember member,
          const guint8 *restrict exists, int32_t *restrict steps, guint8 *restrict doubts)
{
  run_within (program, lanes, member, VG_MAX_STEP, steps, doubts);
  for (guint i = 0, count = lanes->count; i < count; i++)
    steps[i] &= -(int32_t) (exists[i] & ~doubts[i]);
}

/* Adds the member of @rule, for the lanes where it @exists. */
static VgSheafMove *
add_move (Filling *filling, const VgBoardRule *rule, VgMember member, const guint8 *exists)
{
  const VgLanes *lanes = filling->lanes;
  GArray *moves = filling->sheaf->moves;
  guint8 doubts[VG_LANES] = { 0 };

  g_array_set_size (moves, moves->len + 1);
  VgSheafMove *move = &g_array_index (moves, VgSheafMove, moves->len - 1);
  run_step (rule->programs[VG_RULE_DX], lanes, member, exists, move->dx, doubts);
  run_step (rule->programs[VG_RULE_DY], lanes, member, exists, move->dy, doubts);
  move->n_outcomes = 0;
  move->has_cost = rule->programs[VG_RULE_COST] != NULL;
  if (move->has_cost)
    run_within (rule->programs[VG_RULE_COST], lanes, member, VG_MAX_PAYOFF, move->costs, doubts);
  if (!work_out_rest (rule, lanes, member, &move->rest) || (rule->repeat && !filling->is_unfenced))
    memset (doubts, 1, sizeof doubts);
  for (guint i = 0; i < VG_LANES; i++)
    {
      filling->doubts[i] |= exists[i] & doubts[i];
      move->lands[i] = exists[i] & (guint8) ~doubts[i];
    }

  move->target = lanes->first.sheet;
  if (filling->is_unfenced)
    return move;
  gboolean has_target =
      vg_sheets_move (&filling->board->game->sheets, &move->target, move->rest.more);
  try_fence (filling, move);
  if (!has_target)
    memset (move->lands, 0, sizeof move->lands);
  for (guint i = 0; i < VG_LANES; i++)
    filling->sheaf->simple[i] |= move->lands[i];
  return move;
}

/* FALSE if @rule has too many members in the lanes that are @given. */
static gboolean
open_family (Filling *filling, const VgBoardRule *rule, VgMember member, const guint8 *given,
             Family *family)
{
  VgRange members = { 0, 0 };

  if (rule->programs[VG_RULE_FROM] != NULL)
    {
      guint8 doubts[VG_LANES] = { 0 };

      vg_program_run_lanes (rule->programs[VG_RULE_FROM], filling->lanes, member, family->from,
                            doubts);
      vg_program_run_lanes (rule->programs[VG_RULE_TO], filling->lanes, member, family->to, doubts);
      members = (VgRange){ INT64_MAX, INT64_MIN };
      for (guint i = 0; i < filling->lanes->count; i++)
        {
          filling->doubts[i] |= given[i] & doubts[i];
          if (given[i] && family->from[i] <= family->to[i])
            members =
                (VgRange){ MIN (members.low, family->from[i]), MAX (members.high, family->to[i]) };
        }
    }
  if (members.low <= members.high
      && (uint64_t) members.high - (uint64_t) members.low >= (uint64_t) filling->room)
    return FALSE;
  family->first = members.low;
  family->count = members.low <= members.high ? members.high - members.low + 1 : 0;
  filling->room -= family->count;
  return TRUE;
}

/* The weights of the outcomes of one move so far. */
typedef struct
{
  guint first; /* in the sheaf */
  double totals[VG_LANES], heaviest[VG_LANES], errors[VG_LANES];
} Lottery;

/* A weight that is out of the usual range, or an outcome that is not allowed, is a doubt. */
static void
add_outcome (Filling *filling, const VgBoardRule *rule, VgMember member, guint8 *restrict exists,
             Lottery *restrict lottery)
{
  double weights[VG_LANES], errors[VG_LANES];
  guint count = filling->lanes->count, index = filling->sheaf->moves->len - lottery->first;
  gboolean is_plain = TRUE;

  vg_program_run_real_lanes (rule->programs[VG_RULE_WEIGHT], filling->lanes, member, weights,
                             errors);
  for (guint i = 0; i < count; i++)
    is_plain &= exists[i] & (weights[i] >= 0x1p-500) & (weights[i] <= 0x1p500);
  for (guint i = 0; !is_plain && i < count; i++)
    if (!exists[i] || !(weights[i] >= 0x1p-500 && weights[i] <= 0x1p500))
      {
        filling->doubts[i] |= (guint8) (exists[i] && weights[i] != 0);
        exists[i] = 0;
        weights[i] = errors[i] = 0;
      }

  VgSheafMove *move = add_move (filling, rule, member, exists), *first = move - index;
  for (guint i = 0; i < VG_LANES; i++)
    filling->doubts[i] |= exists[i] & (guint8) ~move->lands[i];
  memcpy (move->chances, weights, count * sizeof (double));
  for (guint i = 0; i < count; i++)
    {
      first->likeliest[i] =
          index == 0 || weights[i] > lottery->heaviest[i] ? (guint16) index : first->likeliest[i];
      lottery->heaviest[i] = MAX (lottery->heaviest[i], weights[i]);
      lottery->errors[i] = MAX (lottery->errors[i], errors[i]);
      lottery->totals[i] += weights[i];
    }
}

/* Turns the weights into chances, and adds the cost of the move to that of each outcome. */
static void
close_lottery (Filling *filling, const VgBoardRule *rule, VgMember member, const guint8 *exists,
               const Lottery *lottery)
{
  VgSheafMove *first = &g_array_index (filling->sheaf->moves, VgSheafMove, lottery->first);
  guint count = filling->lanes->count;
  int32_t costs[VG_LANES];
  guint8 doubts[VG_LANES] = { 0 };
  double error = 0;

  first->n_outcomes = filling->sheaf->moves->len - lottery->first;
  for (guint i = 0; i < count; i++)
    error = MAX (error, lottery->errors[i]);
  first->error = vg_chance_bound_error (error, first->n_outcomes);
  for (VgSheafMove *move = first; move < first + first->n_outcomes; move++)
    for (guint i = 0; i < count; i++)
      move->chances[i] /= lottery->totals[i];
  if (rule->programs[VG_RULE_COST] == NULL)
    return;

  run_within (rule->programs[VG_RULE_COST], filling->lanes, member, VG_MAX_PAYOFF, costs, doubts);
  for (guint i = 0; i < count; i++)
    filling->doubts[i] |= exists[i] & doubts[i];
  for (VgSheafMove *move = first; move < first + first->n_outcomes; move++)
    {
      for (guint i = 0; i < count; i++)
        move->costs[i] =
            (int32_t) ((guint32) costs[i] + (move->has_cost ? (guint32) move->costs[i] : 0));
      move->has_cost = TRUE;
    }
}

static gboolean
add_chance (Filling *filling, const VgBoardRule *rule, int64_t k, const guint8 *given)
{
  Lottery lottery = { filling->sheaf->moves->len };
  guint8 exists[VG_LANES];
  Family family;

  for (const VgBoardRule *each = rule->outcomes; each < rule->outcomes + rule->n_outcomes; each++)
    {
      if (!open_family (filling, each, (VgMember){ k }, given, &family))
        return FALSE;
      for (int64_t i = 0; i < family.count; i++)
        {
          find_lanes (filling, each, &family, (VgMember){ k, family.first + i }, given, exists);
          add_outcome (filling, each, (VgMember){ k, family.first + i }, exists, &lottery);
        }
    }
  if (filling->sheaf->moves->len > lottery.first)
    close_lottery (filling, rule, (VgMember){ k }, given, &lottery);
  return TRUE;
}

/* FALSE if the rule has too many moves. */
static gboolean
add_rule (Filling *filling, const VgBoardRule *rule)
{
  guint8 all[VG_LANES] = { 0 }, exists[VG_LANES];
  Family family;

  memset (all, 1, filling->lanes->count);
  if (!open_family (filling, rule, VG_NO_MEMBER, all, &family))
    return FALSE;
  for (int64_t i = 0; i < family.count; i++)
    {
      VgMember member = { family.first + i };

      find_lanes (filling, rule, &family, member, all, exists);
      if (rule->name == NULL)
        add_move (filling, rule, member, exists);
      else if (!add_chance (filling, rule, member.k, exists))
        return FALSE;
    }
  return TRUE;
}

void
vg_sheaf_fill (VgSheaf *sheaf, const VgBoard *board, int vectogram, const VgLanes *lanes)
{
  Filling filling = { sheaf, board, lanes, .room = MOST_MOVES };
  gboolean fits = TRUE;

  g_array_set_size (sheaf->moves, 0);
  memset (sheaf->simple, 0, sizeof sheaf->simple);
  for (guint i = 0; fits && vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    fits = add_rule (&filling, &board->vectograms[vectogram].rules[i]);
  for (guint i = 0; i < lanes->count; i++)
    sheaf->simple[i] &= (guint8) (fits && !filling.doubts[i]);
}

void
vg_sheaf_fill_rule (VgSheaf *sheaf, const VgBoard *board, int vectogram, guint rule,
                    const VgLanes *lanes)
{
  Filling filling = { sheaf, board, lanes, .room = MOST_MOVES, .is_unfenced = TRUE };

  g_array_set_size (sheaf->moves, 0);
  gboolean fits = add_rule (&filling, &board->vectograms[vectogram].rules[rule]);
  for (guint i = 0; i < lanes->count; i++)
    sheaf->simple[i] = fits && !filling.doubts[i];
  VG_FOR_EACH (VgSheafMove, move, sheaf->moves)
    for (guint i = 0; i < lanes->count; i++)
      move->lands[i] &= sheaf->simple[i];
}

static gboolean
costs_alike (const VgBoardRule *rules, guint count)
{
  for (const VgBoardRule *rule = rules; count-- > 0; rule++)
    if ((rule->programs[VG_RULE_COST] != NULL
         && (rule->programs[VG_RULE_COST]->uses & 1U << VG_OP_MOVER) != 0)
        || !costs_alike (rule->outcomes, rule->n_outcomes))
      return FALSE;
  return TRUE;
}

gboolean
vg_board_moves_alike (const VgBoard *board, int vectogram)
{
  const VgBoardVectogram *own = vectogram >= 0 ? &board->vectograms[vectogram] : NULL;
  return own == NULL
         || ((own->uses & 1U << VG_OP_MOVER) == 0 && costs_alike (own->rules, own->n_rules));
}

gboolean
vg_board_price_lanes (const VgBoard *board, const VgOffer *offer, const VgLanes *lanes,
                      int32_t *costs)
{
  guint8 doubts[VG_LANES] = { 0 };

  run_within (vg_board_get_cost (board, offer), lanes, (VgMember){ offer->k }, VG_MAX_PAYOFF, costs,
              doubts);
  return memchr (doubts, 1, lanes->count) == NULL;
}

gboolean
vg_board_price_is_level (const VgBoard *board, const VgOffer *offer, VgVec stride)
{
  const VgProgram *program = vg_board_get_cost (board, offer);
  guint changing = (stride.x != 0 ? 1U << VG_OP_X : 0) | (stride.y != 0 ? 1U << VG_OP_Y : 0);

  return program == NULL || (program->uses & changing) == 0;
}

void
vg_board_pay_lanes (const VgBoard *board, const VgLanes *lanes, guint8 *paid, int64_t *payoffs)
{
  gboolean is_column = vg_vec_equal (lanes->stride, (VgVec){ 0, 1 });

  memset (paid, 0, lanes->count);
  for (guint done = 0; done < lanes->count;)
    {
      VgLanes run = { vg_lanes_get_state (lanes, done), lanes->stride };
      int64_t last_y = run.first.node.y + (is_column ? lanes->count - done - 1 : 0);
      guint8 doubts[VG_LANES] = { 0 };
      VgNodeKind kind;
      int region;
      gboolean is_known = vg_board_probe_ground (board, run.first.node, run.first.sheet, &kind,
                                                 &region, &last_y, NULL);

      run.count = is_known ? (guint) (last_y - run.first.node.y + 1) : 1;
      if (is_known && kind == VG_NODE_TERMINAL)
        {
          vg_program_run_lanes (board->regions[region].payoff, &run, VG_NO_MEMBER, payoffs + done,
                                doubts);
          for (guint i = 0; i < run.count; i++)
            paid[done + i] = (guint8) (!doubts[i] && is_within (payoffs[done + i], VG_MAX_PAYOFF));
        }
      done += run.count;
    }
}
