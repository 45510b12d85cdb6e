#include "core/game/reach.h"
#include "core/game/board-private.h"

/* The values that a family's k can take in @rect; they run backward if it takes none. */
static VgEstimate
estimate_k (const VgBoardRule *rule, VgRect rect)
{
  VgEstimate k = { 0 };
  if (rule->from == NULL)
    return k;
  return (VgEstimate){ vg_program_estimate (rule->from, rect, k).low,
                       vg_program_estimate (rule->to, rect, k).high };
}

static VgRect
estimate_rule (const VgBoardRule *rule, VgRect rect)
{
  VgEstimate k = estimate_k (rule, rect);
  if (k.low > k.high)
    return VG_RECT_EMPTY;
  VgEstimate dx = vg_program_estimate (rule->dx, rect, k);
  VgEstimate dy = vg_program_estimate (rule->dy, rect, k);
  return vg_rect_intersect ((VgRect){ dx.low, dx.high, dy.low, dy.high },
                            vg_rect_grow ((VgRect){ 0 }, VG_MAX_STEP));
}

VgRect
vg_board_estimate_steps (const VgBoard *board, int vectogram, VgRect rect)
{
  VgRect steps = VG_RECT_EMPTY;
  for (guint i = 0; vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    steps = vg_rect_union (steps, estimate_rule (&board->vectograms[vectogram].rules[i], rect));
  return steps;
}

VgRect
vg_board_estimate_reach (const VgBoard *board, VgRect rect)
{
  VgRect reach = { 0 };
  for (guint v = 0; v < board->game->vectograms->len; v++)
    for (guint i = 0; i < board->vectograms[v].n_rules; i++)
      {
        VgRect steps = estimate_rule (&board->vectograms[v].rules[i], rect);
        if (board->vectograms[v].rules[i].repeat && !vg_rect_is_empty (steps))
          steps = (VgRect){ steps.x0 < 0 ? -VG_UNBOUNDED : 0, steps.x1 > 0 ? VG_UNBOUNDED : 0,
                            steps.y0 < 0 ? -VG_UNBOUNDED : 0, steps.y1 > 0 ? VG_UNBOUNDED : 0 };
        reach = vg_rect_union (reach, steps);
      }
  return reach;
}

/* The most multiples that a repeating move with a step in @steps has in @rect. */
static double
count_multiples (VgRect steps, VgRect rect)
{
  int64_t across = steps.x0 != 0 || steps.x1 != 0 ? vg_rect_width (rect) : 1;
  int64_t up = steps.y0 != 0 || steps.y1 != 0 ? vg_rect_height (rect) : 1;
  return (double) MAX (across, up);
}

double
vg_board_estimate_moves (const VgBoard *board, VgRect rect)
{
  double most = 1;
  for (guint v = 0; v < board->game->vectograms->len; v++)
    {
      double moves = 0;
      for (guint i = 0; i < board->vectograms[v].n_rules; i++)
        {
          const VgBoardRule *rule = &board->vectograms[v].rules[i];
          VgEstimate k = estimate_k (rule, rect);
          double members = CLAMP ((double) k.high - (double) k.low + 1, 0, VG_MAX_FAMILY);
          moves +=
              rule->repeat ? members * count_multiples (estimate_rule (rule, rect), rect) : members;
        }
      most = MAX (most, moves);
    }
  return most;
}

gboolean
vg_board_has_repeats (const VgBoard *board, int vectogram)
{
  for (guint i = 0; vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    if (board->vectograms[vectogram].rules[i].repeat)
      return TRUE;
  return FALSE;
}
