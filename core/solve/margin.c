#include "core/solve/margin.h"
#include "core/game/reach.h"
#include "core/solve/leaks.h"
#include "core/solve/solution-private.h"

#define USUAL_MARGIN 32
/* No area of such a margin fits in any memory, and no coordinate overflows with it. */
#define WIDEST_MARGIN (VG_UNBOUNDED / 4)

/* The budget: work is nodes times the most moves at a node, which count as no fewer than this. A
 * margin may add as much work as the lattice has, and always at least SPARE_WORK. */
#define FEWEST_MOVES 8
#define SPARE_WORK ((double) (1 << 24))

/* Moves toward a side count as short if those toward another are this many times as long. */
#define FAR_LONGER 4

VgRect
vg_margin_get_area (const VgGame *game, int64_t margin)
{
  return vg_rect_intersect (vg_rect_grow (game->lattice, CLAMP (margin, 0, WIDEST_MARGIN)),
                            vg_game_get_world (game));
}

int64_t
vg_margin_measure (const VgGame *game, VgRect area)
{
  VgRect lattice = game->lattice;
  return MAX (MAX (lattice.x0 - area.x0, area.x1 - lattice.x1),
              MAX (lattice.y0 - area.y0, area.y1 - lattice.y1));
}

/* How an area grows: a side's margin is its share of the widest, and never less than it was. */
typedef struct
{
  VgRect area;
  double left, right, bottom, top;
} Shape;

static Shape
make_even (const VgGame *game)
{
  return (Shape){ game->lattice, 1, 1, 1, 1 };
}

static VgRect
get_shaped_area (const VgGame *game, const Shape *shape, int64_t margin)
{
  VgRect lattice = game->lattice;
  double widest = (double) MIN (margin, WIDEST_MARGIN);
  VgRect area = { lattice.x0 - (int64_t) (widest * shape->left),
                  lattice.x1 + (int64_t) (widest * shape->right),
                  lattice.y0 - (int64_t) (widest * shape->bottom),
                  lattice.y1 + (int64_t) (widest * shape->top) };

  return vg_rect_intersect (vg_rect_union (shape->area, area), vg_game_get_world (game));
}

static double
estimate_work (const VgBoard *board, VgRect area)
{
  double moves = vg_board_estimate_moves (board, area);
  return vg_rect_size (area) * vg_sheets_size (&vg_board_get_game (board)->sheets)
         * MAX (moves, FEWEST_MOVES);
}

/* The widest margin within the budget from @fits, which is, up to @wanted. */
static int64_t
afford (const VgBoard *board, Shape shape, int64_t fits, int64_t wanted)
{
  const VgGame *game = vg_board_get_game (board);

  if (game->open == 0)
    return fits;

  double own = estimate_work (board, game->lattice), budget = own + MAX (own, SPARE_WORK);
  for (int64_t tried = wanted; fits < wanted; tried = (fits + wanted + 1) / 2)
    if (estimate_work (board, get_shaped_area (game, &shape, tried)) <= budget)
      fits = tried;
    else
      wanted = tried - 1;
  return fits;
}

static int64_t
afford_next (const VgBoard *board, Shape shape, int64_t margin)
{
  return afford (board, shape, margin, margin < USUAL_MARGIN ? MAX (1, 2 * margin) : 4 * margin);
}

int64_t
vg_margin_get_first (const VgBoard *board)
{
  return afford (board, make_even (vg_board_get_game (board)), 0, USUAL_MARGIN);
}

static double
get_share (int64_t length, int64_t longest)
{
  return length * FAR_LONGER > longest ? 1 : (double) length / (double) longest;
}

VgRect
vg_margin_grow (const VgSolution *solution, const VgContext *context)
{
  const VgGame *game = vg_solution_get_game (solution);
  VgRect area = solution->frame.area, leaks = vg_leaks_find (solution->board, area, context);
  int64_t longest = MAX (MAX (-leaks.x0, leaks.x1), MAX (-leaks.y0, leaks.y1));

  if (longest == 0)
    return area;

  Shape shape = { area, get_share (-leaks.x0, longest), get_share (leaks.x1, longest),
                  get_share (-leaks.y0, longest), get_share (leaks.y1, longest) };
  /* The sides with a full share set the pace. */
  VgRect full = get_shaped_area (game,
                                 &(Shape){ game->lattice, shape.left == 1, shape.right == 1,
                                           shape.bottom == 1, shape.top == 1 },
                                 WIDEST_MARGIN);
  int64_t margin = vg_margin_measure (game, vg_rect_intersect (area, full));
  int64_t next = afford_next (solution->board, shape, margin);

  return next > margin ? get_shaped_area (game, &shape, next) : area;
}

int64_t
vg_margin_even_out (const VgSolution *solution, int64_t margin, const VgContext *context)
{
  const VgGame *game = vg_solution_get_game (solution);
  VgRect area = solution->frame.area, leaks = vg_leaks_find (solution->board, area, context);

  for (int64_t last = margin, next;
       (next = afford_next (solution->board, make_even (game), last)) > last; last = next)
    {
      VgRect even = vg_margin_get_area (game, next);

      if ((leaks.x0 < 0 && even.x0 < area.x0) || (leaks.x1 > 0 && even.x1 > area.x1)
          || (leaks.y0 < 0 && even.y0 < area.y0) || (leaks.y1 > 0 && even.y1 > area.y1))
        return next;
    }
  return margin;
}

/* Moves that cannot be listed are no reason to widen, and whoever needs them will say so. */
static gboolean
has_open_verdict (const VgSolution *solution, VgVec node, VgSheet sheet, GArray *options,
                  const VgContext *context)
{
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      vg_solution_list_options (solution, vg_state_make (node, sheet, mover), options, context,
                                NULL);
      for (guint i = 0; i < options->len; i++)
        if (g_array_index (options, VgOption, i).optimal == VG_VERDICT_MAYBE)
          return TRUE;
    }
  return FALSE;
}

/* The nodes of @area from which every move surely ends the game or lands on an exact state. */
static VgRect
find_sheltered (const VgSolution *solution, VgRect area)
{
  const VgGame *game = vg_solution_get_game (solution);
  if (solution->nearest_interval <= 0)
    return VG_RECT_EMPTY;

  VgRect exact = vg_rect_intersect (solution->frame.area,
                                    vg_margin_get_area (game, solution->nearest_interval - 1));
  VgRect reach = vg_board_estimate_reach (solution->board, area);
  return (VgRect){
    game->open & VG_SIDE_LEFT ? exact.x0 - reach.x0 : exact.x0,
    game->open & VG_SIDE_RIGHT ? exact.x1 - reach.x1 : exact.x1,
    game->open & VG_SIDE_BOTTOM ? exact.y0 - reach.y0 : exact.y0,
    game->open & VG_SIDE_TOP ? exact.y1 - reach.y1 : exact.y1,
  };
}

static gboolean
moves_are_settled (const VgSolution *solution, VgRect area, const VgFilter *filter,
                   const VgContext *context)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect sheltered = find_sheltered (solution, area);
  VgSheets sheets = vg_filter_clip_sheets (filter, &solution->sheets);

  for (VgVec node = { area.x0 }; node.x <= area.x1; node.x++)
    for (node.y = area.y0; node.y <= area.y1; node.y++)
      if (vg_rect_contains (sheltered, node))
        node.y = sheltered.y1;
      else if (vg_filter_has_node (filter, node))
        VG_FOR_SHEETS (sheet, &sheets)
          if ((vg_filter_has_sheet (filter, sheet)
               && has_open_verdict (solution, node, sheet, options, context))
              || vg_context_is_stopped (context, NULL))
            return FALSE;
  return TRUE;
}

gboolean
vg_margin_is_enough (const VgSolution *solution, VgGoal goal, VgRect area, const VgFilter *filter,
                     const VgContext *context)
{
  const VgGame *game = vg_solution_get_game (solution);
  if (goal == VG_GOAL_NONE || game->open == 0)
    return TRUE;

  area = vg_filter_clip_rect (filter, vg_rect_intersect (area, vg_game_get_world (game)));
  if (vg_rect_is_empty (area) || !vg_rect_holds (solution->frame.area, area))
    return vg_rect_is_empty (area);
  VgSummary summary = vg_solution_summarize (solution, area, filter);
  return summary.exact == summary.states
         && (goal == VG_GOAL_VALUES || moves_are_settled (solution, area, filter, context));
}
