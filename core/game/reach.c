#include "core/game/reach.h"
#include "core/game/board-private.h"

/* The values that a family's k can take in @rect; they run backward if it takes none. */
static VgEstimate
estimate_k (const VgBoardRule *rule, VgRect rect)
{
  VgEstimate k = { 0 };
  if (rule->programs[VG_RULE_FROM] == NULL)
    return k;
  return (VgEstimate){ vg_program_estimate (rule->programs[VG_RULE_FROM], rect, k).low,
                       vg_program_estimate (rule->programs[VG_RULE_TO], rect, k).high };
}

static VgRect
estimate_rule (const VgBoardRule *rule, VgRect rect)
{
  VgEstimate k = estimate_k (rule, rect);
  if (k.low > k.high)
    return VG_RECT_EMPTY;
  VgEstimate dx = vg_program_estimate (rule->programs[VG_RULE_DX], rect, k);
  VgEstimate dy = vg_program_estimate (rule->programs[VG_RULE_DY], rect, k);
  return vg_rect_intersect ((VgRect){ dx.low, dx.high, dy.low, dy.high },
                            vg_rect_grow ((VgRect){ 0 }, VG_MAX_STEP));
}

GArray *
vg_board_estimate_steps (const VgBoard *board, int vectogram, VgRect rect)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (VgStep));
  for (guint i = 0; vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    {
      const VgBoardRule *rule = &board->vectograms[vectogram].rules[i];
      VgRect box = estimate_rule (rule, rect);
      for (int corner = 0; corner < 4 && !vg_rect_is_empty (box); corner++)
        {
          VgStep step = { { corner & 1 ? box.x1 : box.x0, corner & 2 ? box.y1 : box.y0 },
                          rule->repeat,
                          (int) i };
          g_array_append_val (steps, step);
        }
    }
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
          double members =
              k.low > k.high
                  ? 0
                  : (double) MIN ((uint64_t) k.high - (uint64_t) k.low, VG_MAX_FAMILY) + 1;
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

VgBounds
vg_board_estimate_payoff (const VgBoard *board, int region, VgRect rect)
{
  VgEstimate payoff = vg_program_estimate (board->regions[region].payoff, rect, (VgEstimate){ 0 });
  if (payoff.may_fail || payoff.low < -VG_MAX_PAYOFF || payoff.high > VG_MAX_PAYOFF)
    return (VgBounds){ -VG_INFINITY, VG_INFINITY };
  return (VgBounds){ (VgValue) payoff.low, (VgValue) payoff.high };
}
