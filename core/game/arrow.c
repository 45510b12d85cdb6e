/* One arrow: where it first meets the fence, and what that decides. */
#include "core/game/board-private.h"
#include "core/game/move.h"

/* Up to this many units, looking at the nodes costs less than asking whether they are all clear. */
#define SHORT_STRETCH 6

/* An arrow seen so that it runs `along` units one way and no more, `across`, the other. */
typedef struct
{
  const VgBoard *board;
  VgState from;
  VgVec ahead, aside; /* the unit steps in those two directions */
  int64_t along, across;
  VgMove *move; /* VG_MOVE_LANDS until something decides */
  GError **error;
} Arrow;

typedef struct
{
  VgVec node;
  VgNodeKind kind;
  int region;
  VgValue payoff;
} Post;

static VgVec
place (const Arrow *arrow, int64_t along, int64_t across)
{
  return (VgVec){ arrow->from.node.x + along * arrow->ahead.x + across * arrow->aside.x,
                  arrow->from.node.y + along * arrow->ahead.y + across * arrow->aside.y };
}

static gboolean
look (const Arrow *arrow, VgVec node, Post *post)
{
  int64_t last_y = node.y;
  *post = (Post){ node };
  return vg_board_probe_ground (arrow->board, node, arrow->from.sheet, &post->kind, &post->region,
                                &last_y, arrow->error);
}

static gboolean
is_fence (const Post *post)
{
  return post->kind == VG_NODE_TERMINAL || post->kind == VG_NODE_WALL;
}

static gboolean
price (const Arrow *arrow, Post *post)
{
  return post->kind != VG_NODE_TERMINAL
         || vg_board_pay (arrow->board, post->region,
                          vg_state_make (post->node, arrow->from.sheet, arrow->from.mover),
                          &post->payoff, arrow->error);
}

/* At the exact middle of a segment: whether @rival decides rather than @post. */
static gboolean
wins_midpoint (const Post *rival, const Post *post, VgPlayer mover)
{
  if (rival->kind != post->kind)
    return rival->kind == VG_NODE_TERMINAL;
  if (ABS (rival->payoff) != ABS (post->payoff))
    return ABS (rival->payoff) > ABS (post->payoff);
  return mover == VG_E ? rival->payoff > post->payoff : rival->payoff < post->payoff;
}

/* The arrow passes @offset / @whole of the way from the node @a to its neighbour @b, when it has
 * gone @reach / @whole of its length. */
static gboolean
pass_between (const Arrow *arrow, VgVec a, VgVec b, int64_t offset, int64_t reach, int64_t whole)
{
  gboolean b_is_nearer = 2 * offset > whole;
  Post near, far;

  if (!look (arrow, b_is_nearer ? b : a, &near))
    return FALSE;
  if (!is_fence (&near))
    return TRUE;
  if (!look (arrow, offset == 0 || b_is_nearer ? a : b, &far))
    return FALSE;
  if (!is_fence (&far))
    return TRUE;

  if (!price (arrow, &near) || (2 * offset == whole && !price (arrow, &far)))
    return FALSE;
  if (2 * offset == whole && wins_midpoint (&far, &near, arrow->from.mover))
    near = far;
  arrow->move->node = near.node;
  arrow->move->kind = near.kind == VG_NODE_WALL ? VG_MOVE_WALL : VG_MOVE_ENDS;
  arrow->move->payoff = near.payoff;
  arrow->move->reach = reach;
  arrow->move->whole = whole;
  return TRUE;
}

/* Follows the arrow from @done units along to the next. On the way it crosses at most one of the
 * lines that run ahead, and then the line across. */
static gboolean
follow_one_unit (const Arrow *arrow, int64_t done)
{
  int64_t n = arrow->along, m = arrow->across;
  int64_t line = done * m / n + 1, next = done + 1;

  if (line * n < next * m
      && !pass_between (arrow, place (arrow, done, line), place (arrow, next, line),
                        line * n - done * m, line, m))
    return FALSE;
  return arrow->move->kind != VG_MOVE_LANDS
         || pass_between (arrow, place (arrow, next, next * m / n),
                          place (arrow, next, next * m / n + 1), next * m % n, next, n);
}

/* Whether the arrow is sure to meet nothing from @from units along up to @to. A contact needs fence
 * on both hands, so it is enough that the nodes on one are clear: an arrow may graze a wall all the
 * way. */
static gboolean
passes_freely (const Arrow *arrow, int64_t from, int64_t to)
{
  int64_t n = arrow->along, m = arrow->across;
  VgRect below =
      vg_rect_spanning (place (arrow, from, from * m / n), place (arrow, to, to * m / n));
  VgRect above = vg_rect_spanning (place (arrow, from, (from * m + n - 1) / n),
                                   place (arrow, to, (to * m + n - 1) / n));
  return vg_board_is_clear (arrow->board, below, arrow->from.sheet)
         || (!vg_rect_holds (above, below)
             && vg_board_is_clear (arrow->board, above, arrow->from.sheet));
}

/* Strides over the stretches that hold no fence, and walks the rest. */
static gboolean
follow (const Arrow *arrow)
{
  int64_t n = arrow->along;

  for (int64_t done = 0, stride = n; done < n && arrow->move->kind == VG_MOVE_LANDS;)
    {
      int64_t to = MIN (done + stride, n);
      if (to - done <= SHORT_STRETCH)
        {
          for (; done < to && arrow->move->kind == VG_MOVE_LANDS; done++)
            if (!follow_one_unit (arrow, done))
              return FALSE;
        }
      else if (passes_freely (arrow, done, to))
        done = to;
      stride = done == to ? 2 * stride : (to - done) / 2;
    }
  return TRUE;
}

/* The shorter multiples have met no fence in the plane, so the arrow is followed from the last tip,
 * still on the sheet that it starts from. */
gboolean
vg_board_judge_multiple (const VgBoard *board, const VgState *state, const VgStep *step, int64_t k,
                         VgMove *move, GError **error)
{
  /* Copying this is quicker than clearing so large a structure. */
  static const VgMove landing = { .kind = VG_MOVE_LANDS, .reach = 1, .whole = 1 };
  VgVec east = { step->x < 0 ? -1 : 1, 0 }, north = { 0, step->y < 0 ? -1 : 1 };
  Arrow arrow = { board, *state, east, north, ABS (step->x), ABS (step->y), move, error };
  VgVec tip = { state->node.x + k * step->x, state->node.y + k * step->y };
  gboolean crosses = board->game->ending == VG_ENDING_CROSS;

  if (arrow.along < arrow.across)
    arrow = (Arrow){ board, *state, north, east, arrow.across, arrow.along, move, error };
  arrow.from.node = (VgVec){ tip.x - step->x, tip.y - step->y };
  *move = landing;
  move->step = k == 1 ? *step : vg_step_multiply (*step, k);
  move->node = tip;
  move->sheet = state->sheet;
  if (crosses && !follow (&arrow))
    return FALSE;

  if (move->kind == VG_MOVE_LANDS)
    {
      gboolean exists = vg_sheets_move (&board->game->sheets, &move->sheet, move->step.more);
      arrow.from.sheet = move->sheet;
      if ((!crosses || !vg_step_keeps_sheet (*step)) && !pass_between (&arrow, tip, tip, 0, 1, 1))
        return FALSE;
      if (move->kind == VG_MOVE_LANDS && !(exists && vg_rect_contains (board->world, tip)))
        move->kind = VG_MOVE_OUTSIDE;
    }
  move->reach += (k - 1) * move->whole;
  move->whole *= k;
  return TRUE;
}

gboolean
vg_board_chains (const VgBoard *board, VgStep step)
{
  return board->game->ending == VG_ENDING_LAND || vg_step_keeps_sheet (step)
         || (step.x == 0 && step.y == 0);
}
