#include "core/solve/margin.h"
#include "core/game/reach.h"
#include "core/solve/solution-private.h"

#define USUAL_MARGIN 32
/* No area of such a margin fits in any memory, and no coordinate overflows with it. */
#define WIDEST_MARGIN (VG_UNBOUNDED / 4)

/* The budget: work is nodes times the most moves at a node, which count as no fewer than this. A
 * margin may add as much work as the lattice has, and always at least SPARE_WORK. */
#define FEWEST_MOVES 8
#define SPARE_WORK ((double) (1 << 24))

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

static double
estimate_work (const VgBoard *board, int64_t margin)
{
  VgRect area = vg_margin_get_area (vg_board_get_game (board), margin);
  double moves = vg_board_estimate_moves (board, area);
  return vg_rect_size (area) * vg_sheets_size (&vg_board_get_game (board)->sheets)
         * MAX (moves, FEWEST_MOVES);
}

/* The widest margin within the budget from @fits, which is, up to @wanted. */
static int64_t
afford (const VgBoard *board, int64_t fits, int64_t wanted)
{
  if (vg_board_get_game (board)->open == 0)
    return fits;

  double own = estimate_work (board, 0), budget = own + MAX (own, SPARE_WORK);
  for (int64_t tried = wanted; fits < wanted; tried = (fits + wanted + 1) / 2)
    if (estimate_work (board, tried) <= budget)
      fits = tried;
    else
      wanted = tried - 1;
  return fits;
}

int64_t
vg_margin_get_first (const VgBoard *board)
{
  return afford (board, 0, USUAL_MARGIN);
}

int64_t
vg_margin_get_next (const VgBoard *board, int64_t margin)
{
  return afford (board, margin, margin < USUAL_MARGIN ? MAX (1, 2 * margin) : 4 * margin);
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

  VgRect exact = vg_margin_get_area (game, MIN (solution->margin, solution->nearest_interval - 1));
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
