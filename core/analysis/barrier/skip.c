#include "core/analysis/barrier/skip.h"
#include "core/game/reach.h"

/* A shorter stretch costs more to bound than to try. */
#define LEAST_STRETCH 8

gboolean
vg_floor_init (VgFloor *floor, VgRect area, const VgContext *context, GError **error)
{
  floor->n_columns = (gsize) MAX (vg_rect_width (area), 1);
  floor->ranks = vg_memory_alloc (context, 2 * (double) floor->n_columns, sizeof (int64_t), error);
  return floor->ranks != NULL;
}

void
vg_floor_add (VgFloor *floor, const VgBarrier *direct, int64_t x)
{
  gsize at = floor->n_columns + (gsize) (x - direct->area.x0);

  /* An entry is read only for built columns, and those are whole once their right half is. */
  for (floor->ranks[at] = vg_direct_get_rank (direct, x); at > 1 && at % 2 == 1; at /= 2)
    floor->ranks[at / 2] = MIN (floor->ranks[at - 1], floor->ranks[at]);
}

/* Of the built columns from @begin up to, but without, @end, counted from 0. */
static int64_t
get_floor (const VgFloor *floor, gsize begin, gsize end)
{
  int64_t least = VG_RANK_NONE;

  for (begin += floor->n_columns, end += floor->n_columns; begin < end;
       begin = (begin + 1) / 2, end /= 2)
    {
      if (begin % 2 == 1)
        least = MIN (least, floor->ranks[begin]);
      if (end % 2 == 1)
        least = MIN (least, floor->ranks[end - 1]);
    }
  return least;
}

/* One player's turn, from anywhere in a rectangle. */
typedef struct
{
  VgCourt *court;
  VgPlayer mover;
  VgRect steps;
  VgRect box; /* holds the arrows */
  gboolean may_stick;
} Turn;

/* FALSE if the @nodes of @run stand in the way of the proof. */
typedef gboolean (*RunFunc) (Turn *turn, const VgRun *run, VgRect nodes);

static gboolean
take_runs (Turn *turn, VgRect rect, RunFunc take)
{
  const VgCourt *court = turn->court;

  rect = vg_rect_intersect (rect, vg_game_get_world (vg_board_get_game (court->board)));
  for (int n_columns = 0; !vg_rect_is_empty (rect); n_columns++)
    {
      int64_t last_x = MIN (vg_board_get_like_columns (court->board, rect.x0, VG_FLAT).x1, rect.x1);
      if (n_columns == VG_MAX_UNLIKE_COLUMNS)
        return FALSE;
      for (VgRun run = { .y1 = rect.y0 - 1 }; run.y1 < rect.y1;)
        if (!vg_board_get_run (court->board, (VgVec){ rect.x0, run.y1 + 1 }, VG_FLAT, rect.y1, &run,
                               court->context, NULL)
            || !take (turn, &run, (VgRect){ rect.x0, last_x, run.y0, run.y1 }))
          return FALSE;
      rect.x0 = last_x + 1;
    }
  return TRUE;
}

static gboolean
always_has_a_move (const VgGame *game, int index)
{
  const VgVectogram *vectogram = index >= 0 ? vg_game_get_vectogram (game, (guint) index) : NULL;

  for (guint i = 0; vectogram != NULL && i < vectogram->moves->len; i++)
    if (vg_vectogram_get_move (vectogram, i)->formulas[VG_RULE_WHERE] == NULL
        && vg_vectogram_get_move (vectogram, i)->formulas[VG_RULE_FROM] == NULL)
      return TRUE;
  return FALSE;
}

static gboolean
take_steps (Turn *turn, const VgRun *run, VgRect nodes)
{
  const VgBoard *board = turn->court->board;
  int vectogram = run->vectogram[turn->mover];

  if (run->kind != VG_NODE_PLAYABLE)
    return TRUE;
  turn->may_stick |= !always_has_a_move (vg_board_get_game (board), vectogram);
  g_autoptr (GArray) corners = vg_board_estimate_offers (board, vectogram, nodes, VG_FLAT);
  for (guint i = 0; i < corners->len; i++)
    {
      VgVec corner = vg_step_get_vec (g_array_index (corners, VgOffer, i).step);
      turn->steps = vg_rect_union (turn->steps, vg_rect_spanning (corner, corner));
    }
  return !vg_board_has_repeats (board, vectogram);
}

/* An arrow is forbidden by a wall, or by leaving the world where no terminal stops it first. */
static gboolean
take_fence (Turn *turn, const VgRun *run, VgRect nodes)
{
  const VgGame *game = vg_board_get_game (turn->court->board);
  VgRect inside = vg_rect_intersect (turn->box, vg_game_get_world (game));
  VgRect near = game->ending == VG_ENDING_CROSS
                    ? vg_rect_intersect (vg_rect_grow (nodes, 1), turn->box)
                    : turn->box;
  gboolean borders_outside = !vg_rect_equal (vg_rect_intersect (near, inside), near);

  turn->may_stick |=
      run->kind == VG_NODE_WALL
      || (borders_outside && (run->kind == VG_NODE_PLAYABLE || game->ending == VG_ENDING_LAND));
  return run->kind != VG_NODE_TERMINAL
         || vg_bounds_are_safe (vg_board_estimate_payoff (turn->court->board, run->region, nodes),
                                turn->court->direct->first)
                == VG_VERDICT_NO;
}

static VgRect
add_steps (VgRect nodes, VgRect steps)
{
  if (vg_rect_is_empty (nodes) || vg_rect_is_empty (steps))
    return VG_RECT_EMPTY;
  return (VgRect){ nodes.x0 + steps.x0, nodes.x1 + steps.x1, nodes.y0 + steps.y0,
                   nodes.y1 + steps.y1 };
}

/* Bounds the @steps after which play goes on. FALSE unless every ending is unsafe. */
static gboolean
bound_turn (VgCourt *court, VgRect from, VgPlayer mover, VgRect *steps)
{
  VgStuck stuck = vg_board_get_game (court->board)->stuck;
  Turn turn = { court, mover, VG_RECT_EMPTY };

  if (!take_runs (&turn, from, take_steps))
    return FALSE;
  turn.box = vg_rect_union (from, add_steps (from, turn.steps));
  if (!take_runs (&turn, turn.box, take_fence))
    return FALSE;
  *steps = turn.may_stick && stuck == VG_STUCK_PASS ? vg_rect_union (turn.steps, (VgRect){ 0 })
                                                    : turn.steps;
  return !turn.may_stick || stuck == VG_STUCK_PASS
         || (stuck == VG_STUCK_LOSE) == (mover == court->direct->first);
}

static int64_t
get_top_rank (VgRect rect, VgPlayer first)
{
  return first == VG_E ? rect.y1 : -rect.y0;
}

static gboolean
all_fail (VgCourt *court, const VgFloor *floor, VgRect nodes)
{
  const VgBarrier *direct = court->direct;
  VgRect world = vg_game_get_world (vg_board_get_game (court->board)), moves, replies;

  if (!bound_turn (court, nodes, direct->first, &moves)
      || !bound_turn (court, vg_rect_intersect (add_steps (nodes, moves), world),
                      vg_player_other (direct->first), &replies))
    return FALSE;
  VgRect both = add_steps (moves, replies),
         landings = vg_rect_intersect (add_steps (nodes, both), world);
  if (vg_rect_is_empty (landings))
    return TRUE;

  /* A reply into a column not yet built fails too, but a trial has to meet one, for the warning. */
  if (!court->met_unbuilt && (landings.x0 < direct->area.x0 || landings.x1 > nodes.x0))
    return FALSE;
  if (landings.x0 <= nodes.x0 && landings.x1 >= nodes.x0 && get_top_rank (both, direct->first) >= 0)
    return FALSE;
  int64_t begin = MAX (landings.x0, direct->area.x0), end = MIN (landings.x1 + 1, nodes.x0);
  return begin >= end
         || get_top_rank (landings, direct->first) < get_floor (
                floor, (gsize) (begin - direct->area.x0), (gsize) (end - direct->area.x0));
}

int64_t
vg_court_skip (VgCourt *court, const VgFloor *floor, int64_t x, int64_t first, int64_t last)
{
  int sign = vg_player_sign (court->direct->first);
  int64_t rank = first;

  for (int64_t stride = LEAST_STRETCH; stride >= LEAST_STRETCH && rank <= last;)
    {
      int64_t count = MIN (stride, last - rank + 1);
      if (all_fail (court, floor,
                    vg_rect_spanning ((VgVec){ x, rank * sign },
                                      (VgVec){ x, (rank + count - 1) * sign })))
        {
          rank += count;
          stride = 2 * count;
        }
      else
        stride = count / 4;
    }
  return rank - first;
}
