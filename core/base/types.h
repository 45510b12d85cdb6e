/* The plain values that every part of the program speaks in, and the limits on them. */
#pragma once

#include "core/base/shared.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Points @item at each element of a GArray in turn. The array must not grow meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed.
#define VG_FOR_EACH(Type, item, array)                                                             \
  for (Type *item = (Type *) (array)->data;                                                        \
       item != NULL && item < (Type *) (array)->data + (array)->len; item++)

/* Takes @node through the nodes of @rect, column by column. A `break` leaves them all. */
#define VG_FOR_NODES(node, rect)                                                                   \
  for (VgVec node = { (rect).x0, (rect).y0 }; node.x <= (rect).x1 && node.y <= (rect).y1;          \
       node = node.y < (rect).y1 ? (VgVec){ node.x, node.y + 1 }                                   \
                                 : (VgVec){ node.x + 1, (rect).y0 })
// NOLINTEND(bugprone-macro-parentheses)

/* The stated limits of a game. */
#define VG_MAX_COORDINATE 1000000000
#define VG_MAX_PAYOFF 1000000000
#define VG_MAX_STEP 1000000           /* any component of a move */
#define VG_MAX_FAMILY 100000          /* values of k or j in one family, at one node */
#define VG_MAX_ELEMENTS 1000000       /* of every kind together */
#define VG_MAX_FORMULA_LENGTH 10000   /* characters */
#define VG_MAX_FORMULA_DEPTH 200      /* brackets, calls and signs within one another */
#define VG_MAX_EXPANSION 100000       /* terms that definitions add to one formula */
#define VG_MAX_GAME_EXPANSION 4000000 /* and to all the formulas of a game */
#define VG_MAX_ARGUMENTS 16           /* of a definition */
#define VG_MAX_TABLE 4000000          /* numbers in one table */
#define VG_MAX_MORE 4                 /* coordinates besides x and y */
#define VG_MAX_SHEETS 10000000
#define VG_MAX_TOKENS 3
#define VG_MAX_TOKEN_NAME 100  /* characters */
#define VG_MAX_MOVE_NAME 100   /* likewise */
#define VG_MAX_PATCHES 2000000 /* regions, each counted for every group of sheets that it is on */

/* The columns of a node are x, y and then the other coordinates. */
#define VG_MAX_COLUMNS (2 + VG_MAX_MORE)

typedef enum
{
  VG_E, /* wants the payoff high */
  VG_P, /* wants it low */
} VgPlayer;

static inline VgPlayer
vg_player_other (VgPlayer player)
{
  return player == VG_E ? VG_P : VG_E;
}

/* The value of `mover` in a formula. */
static inline int
vg_player_sign (VgPlayer player)
{
  return player == VG_E ? 1 : -1;
}

static inline const char *
vg_player_name (VgPlayer player)
{
  return player == VG_E ? "E" : "P";
}

/* A node, or a step between two nodes. */
typedef struct
{
  int64_t x, y;
} VgVec;

static inline VgVec
vg_vec_add (VgVec a, VgVec b)
{
  return (VgVec){ a.x + b.x, a.y + b.y };
}

static inline gboolean
vg_vec_equal (VgVec a, VgVec b)
{
  return a.x == b.x && a.y == b.y;
}

/* Orders by x, then y. */
static inline int
vg_vec_compare (VgVec a, VgVec b)
{
  if (a.x != b.x)
    return a.x < b.x ? -1 : 1;
  return (a.y > b.y) - (a.y < b.y);
}

/* The coordinates besides x and y, in the order of the file, or with tokens the nodes of all but
 * the first. Those past `count` are 0. */
typedef struct
{
  int32_t count;
  int32_t at[VG_MAX_MORE];
} VgSheet;

/* The one sheet of a game that has only x and y. */
#define VG_FLAT ((VgSheet){ 0 })

/* Not by memcmp(), whose wide loads stall on the copies that were just made. */
static inline gboolean
vg_sheet_equal (VgSheet a, VgSheet b)
{
  G_STATIC_ASSERT (VG_MAX_MORE == 4);
  return ((a.at[0] ^ b.at[0]) | (a.at[1] ^ b.at[1]) | (a.at[2] ^ b.at[2]) | (a.at[3] ^ b.at[3]))
         == 0;
}

static inline int
vg_sheet_compare (VgSheet a, VgSheet b)
{
  for (int i = 0; i < a.count; i++)
    if (a.at[i] != b.at[i])
      return a.at[i] < b.at[i] ? -1 : 1;
  return 0;
}

/* What tells one move from another. With tokens it has the steps of the mover's own, in turn. */
typedef struct
{
  int64_t x, y;
  VgSheet more;   /* how far it goes in the other coordinates, before any wrapping */
  gboolean again; /* the same player moves next */
} VgStep;

/* The step @vec that stays on @sheet, and hands over the turn. */
static inline VgStep
vg_step_make (VgVec vec, VgSheet sheet)
{
  return (VgStep){ vec.x, vec.y, { sheet.count } };
}

static inline VgVec
vg_step_get_vec (VgStep step)
{
  return (VgVec){ step.x, step.y };
}

static inline gboolean
vg_step_keeps_sheet (VgStep step)
{
  return vg_sheet_equal (step.more, VG_FLAT);
}

/* It changes the sheet and nothing else. */
static inline gboolean
vg_step_is_hop (VgStep step)
{
  return step.x == 0 && step.y == 0 && !vg_step_keeps_sheet (step);
}

static inline gboolean
vg_step_is_zero (VgStep step)
{
  return step.x == 0 && step.y == 0 && vg_step_keeps_sheet (step);
}

static inline VgStep
vg_step_multiply (VgStep step, int64_t k)
{
  step.x *= k;
  step.y *= k;
  for (int i = 0; i < step.more.count; i++)
    step.more.at[i] = (int32_t) (step.more.at[i] * k);
  return step;
}

/* Orders by each column in turn, and then the one with `again` last. */
static inline int
vg_step_compare (VgStep a, VgStep b)
{
  int order = vg_vec_compare (vg_step_get_vec (a), vg_step_get_vec (b));
  order = order != 0 ? order : vg_sheet_compare (a.more, b.more);
  return order != 0 ? order : a.again - b.again;
}

static inline gboolean
vg_step_equal (VgStep a, VgStep b)
{
  return vg_step_compare (a, b) == 0;
}

/* Who is to move after @mover has made @step. */
static inline VgPlayer
vg_step_get_next (VgStep step, VgPlayer mover)
{
  return step.again ? mover : vg_player_other (mover);
}

/* What makes an arrow one outcome of a chance move. All zero for any other move. The outcomes of a
 * move stand together in every list, in the order of the file, and equal ones are not merged. */
typedef struct
{
  const char *name; /* of the move; interned, and so never freed */
  int64_t k;        /* which of its family, if it is in_family */
  double probability;
  float error;          /* the most that rounding has changed that, as a share of it */
  guint32 index, count; /* which outcome, of how many */
  guint8 in_family;
  guint8 blocked; /* it is not allowed, and so leaves the token where it is */
} VgChance;

/* A move as the record of a game has it. Of a chance move, that is its name and its k, and the step
 * of the outcome that came. */
typedef struct
{
  VgStep step;
  VgChance chance;
} VgDeed;

typedef struct
{
  VgVec node;
  VgSheet sheet;
  VgPlayer mover;
} VgState;

static inline VgState
vg_state_make (VgVec node, VgSheet sheet, VgPlayer mover)
{
  return (VgState){ node, sheet, mover };
}

/* Orders by each column in turn, and then E before P. */
static inline int
vg_state_compare (VgState a, VgState b)
{
  int order = vg_vec_compare (a.node, b.node);
  order = order != 0 ? order : vg_sheet_compare (a.sheet, b.sheet);
  return order != 0 ? order : (int) a.mover - (int) b.mover;
}

static inline gboolean
vg_state_equal (VgState a, VgState b)
{
  return vg_state_compare (a, b) == 0;
}

/* The missing end of a range is -VG_UNBOUNDED or VG_UNBOUNDED. It is far past any node that play
 * can reach, yet small enough for sums and differences of coordinates. */
#define VG_UNBOUNDED ((int64_t) 1 << 40)

/* The numbers low..high, both ends included. */
typedef struct
{
  int64_t low, high;
} VgRange;

#define VG_RANGE_ALL ((VgRange){ -VG_UNBOUNDED, VG_UNBOUNDED })

static inline gboolean
vg_range_equal (VgRange a, VgRange b)
{
  return a.low == b.low && a.high == b.high;
}

static inline gboolean
vg_range_contains (VgRange range, int64_t value)
{
  return value >= range.low && value <= range.high;
}

static inline int64_t
vg_range_size (VgRange range)
{
  return MAX (range.high - range.low + 1, 0);
}

static inline VgRange
vg_range_intersect (VgRange a, VgRange b)
{
  return (VgRange){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

/* @value brought into 0..@period - 1. */
static inline int64_t
vg_wrap (int64_t value, int64_t period)
{
  if (value >= 0 && value < period)
    return value;
  value %= period;
  return value < 0 ? value + period : value;
}

/* @divisor is above 0. */
static inline int64_t
vg_divide_down (int64_t value, int64_t divisor)
{
  return divisor == 1 ? value : value / divisor - (value % divisor < 0);
}

/* The nodes x0..x1 by y0..y1, both ends included. It is empty if either range runs backward. */
typedef struct
{
  int64_t x0, x1, y0, y1;
} VgRect;

#define VG_RECT_ALL ((VgRect){ -VG_UNBOUNDED, VG_UNBOUNDED, -VG_UNBOUNDED, VG_UNBOUNDED })
#define VG_RECT_EMPTY ((VgRect){ 0, -1, 0, -1 })

static inline gboolean
vg_rect_is_empty (VgRect rect)
{
  return rect.x0 > rect.x1 || rect.y0 > rect.y1;
}

static inline gboolean
vg_rect_equal (VgRect a, VgRect b)
{
  return a.x0 == b.x0 && a.x1 == b.x1 && a.y0 == b.y0 && a.y1 == b.y1;
}

static inline gboolean
vg_rect_contains (VgRect rect, VgVec node)
{
  return node.x >= rect.x0 && node.x <= rect.x1 && node.y >= rect.y0 && node.y <= rect.y1;
}

/* Whether all of @inner, which is not empty, lies in @rect. */
static inline gboolean
vg_rect_holds (VgRect rect, VgRect inner)
{
  return inner.x0 >= rect.x0 && inner.x1 <= rect.x1 && inner.y0 >= rect.y0 && inner.y1 <= rect.y1;
}

static inline int64_t
vg_rect_width (VgRect rect)
{
  return rect.x1 - rect.x0 + 1;
}

static inline int64_t
vg_rect_height (VgRect rect)
{
  return rect.y1 - rect.y0 + 1;
}

/* The number of nodes; a double, so that it cannot overflow. */
static inline double
vg_rect_size (VgRect rect)
{
  if (vg_rect_is_empty (rect))
    return 0;
  return (double) vg_rect_width (rect) * (double) vg_rect_height (rect);
}

/* The smallest rectangle that holds both nodes. */
static inline VgRect
vg_rect_spanning (VgVec a, VgVec b)
{
  return (VgRect){ MIN (a.x, b.x), MAX (a.x, b.x), MIN (a.y, b.y), MAX (a.y, b.y) };
}

/* Holds (0, 0) and the tip of @step. */
static inline VgRect
vg_step_get_span (VgStep step)
{
  return vg_rect_spanning ((VgVec){ 0, 0 }, vg_step_get_vec (step));
}

static inline VgRect
vg_rect_intersect (VgRect a, VgRect b)
{
  return (VgRect){ MAX (a.x0, b.x0), MIN (a.x1, b.x1), MAX (a.y0, b.y0), MIN (a.y1, b.y1) };
}

/* The smallest rectangle that holds both. */
static inline VgRect
vg_rect_union (VgRect a, VgRect b)
{
  if (vg_rect_is_empty (a) || vg_rect_is_empty (b))
    return vg_rect_is_empty (a) ? b : a;
  return (VgRect){ MIN (a.x0, b.x0), MAX (a.x1, b.x1), MIN (a.y0, b.y0), MAX (a.y1, b.y1) };
}

static inline VgRect
vg_rect_grow (VgRect rect, int64_t by)
{
  return (VgRect){ rect.x0 - by, rect.x1 + by, rect.y0 - by, rect.y1 + by };
}

static inline VgRect
vg_rect_shift (VgRect rect, VgVec by)
{
  return (VgRect){ rect.x0 + by.x, rect.x1 + by.x, rect.y0 + by.y, rect.y1 + by.y };
}

/* @rect reflected in the diagonal. */
static inline VgRect
vg_rect_transpose (VgRect rect)
{
  return (VgRect){ rect.y0, rect.y1, rect.x0, rect.x1 };
}

static inline gboolean
vg_rect_meets (VgRect a, VgRect b)
{
  return !vg_rect_is_empty (vg_rect_intersect (a, b));
}

/* Whether @rect is made of whole rows, or of whole columns. */
static inline gboolean
vg_rect_is_rows (VgRect rect)
{
  return rect.x0 == -VG_UNBOUNDED && rect.x1 == VG_UNBOUNDED;
}

static inline gboolean
vg_rect_is_columns (VgRect rect)
{
  return vg_rect_is_rows (vg_rect_transpose (rect));
}

/* What a state is worth: a payoff, a time, -VG_INFINITY or VG_INFINITY. Without chance it is whole.
 */
typedef double VgValue;
#define VG_INFINITY ((VgValue) INFINITY)

static inline gboolean
vg_value_is_whole (VgValue value)
{
  return fabs (value) < 0x1p53 && value == (VgValue) (int64_t) value;
}

/* What is proved of a value: low <= value <= high. */
typedef struct
{
  VgValue low, high;
} VgBounds;

static inline VgBounds
vg_bounds_exactly (VgValue value)
{
  return (VgBounds){ value, value };
}

static inline gboolean
vg_bounds_are_exact (VgBounds bounds)
{
  return bounds.low == bounds.high;
}

/* What stands for the bounds of a state that is not playable, not in the area or not finished. */
#define VG_BOUNDS_MISSING ((VgBounds){ VG_INFINITY, -VG_INFINITY })

static inline gboolean
vg_bounds_are_missing (VgBounds bounds)
{
  return bounds.low > bounds.high;
}

typedef enum
{
  VG_VERDICT_NO,
  VG_VERDICT_MAYBE, /* the bounds neither prove it nor rule it out */
  VG_VERDICT_YES,
} VgVerdict;

/* A number of moves, stages or choices. Unlike a value it is whole under every objective. */
typedef int32_t VgCount;

#define VG_COUNT_INFINITE INT32_MAX
#define VG_COUNT_UNKNOWN (-1)

/* What is proved of a count: low <= count <= high. */
typedef struct
{
  VgCount low, high;
} VgCountBounds;
