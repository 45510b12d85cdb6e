#include "core/game/sheaf.h"
#include "core/game/board-private.h"

#include <string.h>

/* Larger families are left to the move rule. */
#define MOST_MOVES 4096

/* A power of two below VG_MAX_PAYOFF: one test of their bits shows that costs are within it. */
#define SMALL_COST ((uint64_t) 1 << 29)
G_STATIC_ASSERT (MOST_MOVES <= VG_MAX_FAMILY);

typedef struct
{
  VgSheaf *sheaf;
  const VgBoard *board;
  const VgLanes *lanes;
  guint8 doubts[VG_LANES];
  int64_t from[VG_LANES], to[VG_LANES]; /* of the rule at hand */
} Filling;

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

/* Sets to 1 the @doubts of the lanes where it may fail. */
static void
run_cost (const VgProgram *program, const VgLanes *lanes, int64_t k, int32_t *restrict costs,
          guint8 *restrict doubts)
{
  int64_t values[VG_LANES];
  uint64_t bits = 0;

  vg_program_run_lanes (program, lanes, (VgMember){ k }, values, doubts);
  for (guint i = 0, count = lanes->count; i < count; i++)
    {
      bits |= (uint64_t) values[i] + SMALL_COST;
      costs[i] = (int32_t) values[i];
    }
  for (guint i = 0; bits >= 2 * SMALL_COST && i < lanes->count; i++)
    doubts[i] |= (guint8) !is_within (values[i], VG_MAX_PAYOFF);
}

/* FALSE unless the step in the other coordinates is the same at every lane. */
static gboolean
work_out_rest (const VgBoardRule *rule, const VgLanes *lanes, int64_t k, VgStep *rest)
{
  *rest = (VgStep){ .more.count = lanes->first.sheet.count, .again = rule->again };
  for (int i = 0; i < rest->more.count; i++)
    {
      const VgProgram *program = rule->programs[VG_RULE_MORE + i];
      int64_t more = 0;
      if (program != NULL
          && ((program->uses & VG_USES_NODE) != 0
              || !vg_program_run (program, lanes->first, (VgMember){ k }, VG_MAX_STEP, &more,
                                  NULL)))
        return FALSE;
      rest->more.at[i] = (int32_t) more;
    }
  return TRUE;
}

static void
add_move (Filling *filling, const VgBoardRule *rule, int64_t k)
{
  const VgLanes *lanes = filling->lanes;
  GArray *moves = filling->sheaf->moves;
  int64_t where[VG_LANES], dx[VG_LANES], dy[VG_LANES];
  guint8 doubt_where[VG_LANES] = { 0 }, doubt_step[VG_LANES] = { 0 };

  g_array_set_size (moves, moves->len + 1);
  VgSheafMove *move = &g_array_index (moves, VgSheafMove, moves->len - 1);
  if (rule->programs[VG_RULE_WHERE] != NULL)
    vg_program_run_lanes (rule->programs[VG_RULE_WHERE], lanes, (VgMember){ k }, where,
                          doubt_where);
  vg_program_run_lanes (rule->programs[VG_RULE_DX], lanes, (VgMember){ k }, dx, doubt_step);
  vg_program_run_lanes (rule->programs[VG_RULE_DY], lanes, (VgMember){ k }, dy, doubt_step);
  move->has_cost = rule->programs[VG_RULE_COST] != NULL;
  if (move->has_cost)
    run_cost (rule->programs[VG_RULE_COST], lanes, k, move->costs, doubt_step);
  if (!work_out_rest (rule, lanes, k, &move->rest))
    memset (doubt_step, 1, sizeof doubt_step);

  for (guint i = 0; i < lanes->count; i++)
    {
      gboolean member = k >= filling->from[i] && k <= filling->to[i];
      gboolean exists = member && (rule->programs[VG_RULE_WHERE] == NULL || where[i] != 0);
      gboolean sound =
          !doubt_step[i] && is_within (dx[i], VG_MAX_STEP) && is_within (dy[i], VG_MAX_STEP);
      filling->doubts[i] |=
          (guint8) ((member && doubt_where[i]) || (exists && (!sound || rule->repeat)));
      move->lands[i] = (guint8) (exists && sound);
      move->dx[i] = move->lands[i] ? (int32_t) dx[i] : 0;
      move->dy[i] = move->lands[i] ? (int32_t) dy[i] : 0;
    }
  move->target = lanes->first.sheet;
  gboolean has_target =
      vg_sheets_move (&filling->board->game->sheets, &move->target, move->rest.more);
  try_fence (filling, move);
  if (!has_target)
    memset (move->lands, 0, sizeof move->lands);
  for (guint i = 0; i < lanes->count; i++)
    filling->sheaf->simple[i] |= move->lands[i];
}

/* FALSE if the rule has too many moves. */
static gboolean
add_rule (Filling *filling, const VgBoardRule *rule)
{
  int64_t first = INT64_MAX, last = INT64_MIN;

  memset (filling->from, 0, sizeof filling->from);
  memset (filling->to, 0, sizeof filling->to);
  if (rule->programs[VG_RULE_FROM] != NULL)
    {
      vg_program_run_lanes (rule->programs[VG_RULE_FROM], filling->lanes, VG_NO_MEMBER,
                            filling->from, filling->doubts);
      vg_program_run_lanes (rule->programs[VG_RULE_TO], filling->lanes, VG_NO_MEMBER, filling->to,
                            filling->doubts);
    }
  for (guint i = 0; i < (rule->programs[VG_RULE_FROM] != NULL ? filling->lanes->count : 1); i++)
    if (filling->from[i] <= filling->to[i])
      {
        first = MIN (first, filling->from[i]);
        last = MAX (last, filling->to[i]);
      }
  if (first > last)
    return TRUE;
  if ((uint64_t) last - (uint64_t) first >= MOST_MOVES - filling->sheaf->moves->len)
    return FALSE;
  for (int64_t i = 0; i <= last - first; i++)
    add_move (filling, rule, first + i);
  return TRUE;
}

void
vg_sheaf_fill (VgSheaf *sheaf, const VgBoard *board, int vectogram, const VgLanes *lanes)
{
  Filling filling = { sheaf, board, lanes };
  gboolean fits = TRUE;

  g_array_set_size (sheaf->moves, 0);
  memset (sheaf->simple, 0, sizeof sheaf->simple);
  for (guint i = 0; fits && vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    fits = add_rule (&filling, &board->vectograms[vectogram].rules[i]);
  for (guint i = 0; i < lanes->count; i++)
    sheaf->simple[i] &= (guint8) (fits && !filling.doubts[i]);
}

gboolean
vg_board_price_lanes (const VgBoard *board, const VgOffer *offer, const VgLanes *lanes,
                      int32_t *costs)
{
  guint8 doubts[VG_LANES] = { 0 };

  run_cost (vg_board_get_cost (board, offer), lanes, offer->k, costs, doubts);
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
