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

/* The arrow passes `offset` / `whole` of the way from the node `a` to its neighbour `b`, when it
 * has gone `reach` / `whole` of its length. At an offset of 0 they are one node. */
typedef struct
{
  VgVec a, b;
  int64_t offset, reach, whole;
} Crossing;

static gboolean
pass_between (const Arrow *arrow, const Crossing *crossing)
{
  VgVec a = crossing->a, b = crossing->b;
  int64_t offset = crossing->offset, whole = crossing->whole;
  gboolean b_is_nearer = 2 * offset > whole;
  Post near, far;

  if (!look (arrow, b_is_nearer ? b : a, &near))
    return FALSE;
  if (!is_fence (&near))
    return TRUE;
  if (!look (arrow, b_is_nearer ? a : b, &far))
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
  arrow->move->reach = crossing->reach;
  arrow->move->whole = whole;
  return TRUE;
}

/* On its way from @done units along to the next, the arrow crosses at most one of the lines that
 * run ahead, and then the line across. Returns how many @crossings that makes. */
static inline int
list_crossings (const Arrow *arrow, int64_t done, Crossing crossings[2])
{
  int64_t n = arrow->along, m = arrow->across;
  int64_t line = done * m / n + 1, next = done + 1, offset = next * m % n;
  int count = 0;

  if (line * n < next * m)
    crossings[count++] = (Crossing){ place (arrow, done, line), place (arrow, next, line),
                                     line * n - done * m, line, m };
  crossings[count++] =
      (Crossing){ place (arrow, next, next * m / n),
                  place (arrow, next, next * m / n + (offset > 0)), offset, next, n };
  return count;
}

static gboolean
follow_one_unit (const Arrow *arrow, int64_t done)
{
  Crossing crossings[2];
  int count = list_crossings (arrow, done, crossings);

  for (int i = 0; i < count && arrow->move->kind == VG_MOVE_LANDS; i++)
    if (!pass_between (arrow, &crossings[i]))
      return FALSE;
  return TRUE;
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

/* Strides over the stretches that hold no fence, and walks the rest. Where some units are known to
 * be @clear, the fence is likely to come next. */
static gboolean
follow (const Arrow *arrow, int64_t clear)
{
  int64_t n = arrow->along;

  for (int64_t done = clear, stride = clear > 0 ? 1 : n;
       done < n && arrow->move->kind == VG_MOVE_LANDS;)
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

/* With no start, board or move yet. */
static inline Arrow
aim (VgVec step)
{
  VgVec east = { step.x < 0 ? -1 : 1, 0 }, north = { 0, step.y < 0 ? -1 : 1 };

  if (ABS (step.x) < ABS (step.y))
    return (Arrow){ .ahead = north, .aside = east, .along = ABS (step.y), .across = ABS (step.x) };
  return (Arrow){ .ahead = east, .aside = north, .along = ABS (step.x), .across = ABS (step.y) };
}

guint
vg_arrow_list_gates (VgVec step, VgGate *gates)
{
  Arrow arrow = aim (step);
  guint count = 0;

  for (int64_t done = 0; done < arrow.along; done++)
    {
      Crossing crossings[2];

      for (int i = 0, n = list_crossings (&arrow, done, crossings); i < n; i++)
        gates[count++] = (VgGate){ crossings[i].a, crossings[i].b };
    }
  return count;
}

/* The shorter multiples have met no fence in the plane, so the arrow is followed from the last tip,
 * still on the sheet that it starts from. */
gboolean
vg_board_judge_rest (const VgBoard *board, const VgState *state, const VgStep *step, int64_t k,
                     int64_t clear, VgMove *move, GError **error)
{
  /* Copying this is quicker than clearing so large a structure. */
  static const VgMove landing = { .kind = VG_MOVE_LANDS, .reach = 1, .whole = 1 };
  Arrow arrow = aim (vg_step_get_vec (*step));
  VgVec tip = { state->node.x + k * step->x, state->node.y + k * step->y };
  gboolean crosses = board->game->ending == VG_ENDING_CROSS;

  arrow.board = board;
  arrow.from = *state;
  arrow.from.node = (VgVec){ tip.x - step->x, tip.y - step->y };
  arrow.move = move;
  arrow.error = error;
  *move = landing;
  move->step = k == 1 ? *step : vg_step_multiply (*step, k);
  move->node = tip;
  move->sheet = state->sheet;
  if (crosses && !follow (&arrow, clear))
    return FALSE;

  if (move->kind == VG_MOVE_LANDS)
    {
      gboolean exists = vg_sheets_move (&board->game->sheets, &move->sheet, move->step.more);
      arrow.from.sheet = move->sheet;
      if ((!crosses || !vg_step_keeps_sheet (*step))
          && !pass_between (&arrow, &(Crossing){ tip, tip, 0, 1, 1 }))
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
