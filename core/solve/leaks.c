#include "core/solve/leaks.h"
#include "core/base/meter.h"
#include "core/game/reach.h"

/* The moves that are looked at. */
#define ALLOWANCE (1 << 18)

typedef struct
{
  const VgBoard *board;
  VgRect home, area; /* play starts anywhere in the first */
  guint sides, possible;
  GHashTable *seen; /* of the numbers of states outside `home` */
  GArray *stack, *moves;
  VgContext limited;
  int64_t work;
} Flood;

/* The sides of @area that @rect sticks out of. */
static guint
find_sides (VgRect area, VgRect rect)
{
  return (rect.x0 < area.x0 ? VG_SIDE_LEFT : 0) | (rect.x1 > area.x1 ? VG_SIDE_RIGHT : 0)
         | (rect.y0 < area.y0 ? VG_SIDE_BOTTOM : 0) | (rect.y1 > area.y1 ? VG_SIDE_TOP : 0);
}

static void
reach (Flood *flood, VgState state)
{
  const VgSheets *sheets = &vg_board_get_game (flood->board)->sheets;
  VgRect area = flood->area;

  if (!vg_rect_contains (area, state.node))
    {
      flood->sides |= find_sides (area, vg_rect_spanning (state.node, state.node));
      return;
    }

  int64_t column =
      vg_sheets_find (sheets, state.sheet) * vg_rect_width (area) + state.node.x - area.x0;
  gsize number =
      (gsize) (2 * (column * vg_rect_height (area) + state.node.y - area.y0) + state.mover);
  if (!vg_rect_contains (flood->home, state.node)
      && g_hash_table_add (flood->seen, GSIZE_TO_POINTER (number)))
    g_array_append_val (flood->stack, state);
}

/* FALSE if there is no telling, or nothing more to tell. */
static gboolean
follow (Flood *flood, VgState start)
{
  for (g_array_append_val (flood->stack, start); flood->stack->len > 0;)
    {
      VgState state = g_array_index (flood->stack, VgState, flood->stack->len - 1);

      g_array_set_size (flood->stack, flood->stack->len - 1);
      if (!vg_board_list_moves (flood->board, state, flood->area, flood->moves, &flood->limited,
                                NULL))
        return FALSE;
      VG_FOR_EACH (const VgMove, move, flood->moves)
        if (vg_move_goes_on (move))
          reach (flood, vg_move_get_next (move, state.mover));
      flood->work += 1 + flood->moves->len;
      if (flood->work > ALLOWANCE || flood->sides == flood->possible)
        return FALSE;
    }
  return TRUE;
}

/* No move from the inner nodes leaves home. */
static gboolean
follow_all (Flood *flood)
{
  const VgGame *game = vg_board_get_game (flood->board);
  VgRect home = flood->home, steps = vg_board_estimate_reach (flood->board, home);
  VgRect inner = { home.x0 - (game->open & VG_SIDE_LEFT ? steps.x0 : 0),
                   home.x1 - (game->open & VG_SIDE_RIGHT ? steps.x1 : 0),
                   home.y0 - (game->open & VG_SIDE_BOTTOM ? steps.y0 : 0),
                   home.y1 - (game->open & VG_SIDE_TOP ? steps.y1 : 0) };

  for (VgVec node = { home.x0 }; node.x <= home.x1; node.x++)
    for (node.y = home.y0; node.y <= home.y1; node.y++)
      if (vg_rect_contains (inner, node))
        node.y = inner.y1;
      else
        VG_FOR_SHEETS (sheet, &game->sheets)
          if (!follow (flood, vg_state_make (node, sheet, VG_E))
              || !follow (flood, vg_state_make (node, sheet, VG_P)))
            return FALSE;
  return TRUE;
}

VgRect
vg_leaks_find (const VgBoard *board, VgRect area, const VgContext *context)
{
  const VgGame *game = vg_board_get_game (board);
  VgRect steps = vg_board_estimate_steps (board, area);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (VgState));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgAllowance allowance;
  /* A barrier asks about the nodes just past the lattice, too. */
  VgRect home = vg_rect_intersect (vg_rect_grow (game->lattice, 1), vg_game_get_world (game));
  Flood flood = { board,
                  vg_rect_intersect (home, area),
                  area,
                  find_sides (area, home),
                  game->open & (find_sides ((VgRect){ 0 }, steps) | find_sides (area, home)),
                  seen,
                  stack,
                  moves,
                  vg_context_limit (context, &allowance, 16 * (gint64) ALLOWANCE) };
  guint sides = follow_all (&flood) ? flood.sides : flood.possible;

  return (VgRect){ sides & VG_SIDE_LEFT ? MIN (steps.x0, -1) : 0,
                   sides & VG_SIDE_RIGHT ? MAX (steps.x1, 1) : 0,
                   sides & VG_SIDE_BOTTOM ? MIN (steps.y0, -1) : 0,
                   sides & VG_SIDE_TOP ? MAX (steps.y1, 1) : 0 };
}
