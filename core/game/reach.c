#include "core/game/reach.h"
#include "core/game/board-private.h"

VgDomain
vg_rule_get_domain (const VgBoardRule *rule, VgDomain domain, gboolean *may_fail)
{
  VgEstimate from = vg_program_estimate (rule->programs[VG_RULE_FROM], &domain);
  VgEstimate to = vg_program_estimate (rule->programs[VG_RULE_TO], &domain);

  if (may_fail != NULL)
    *may_fail = from.may_fail || to.may_fail;
  *(vg_rule_is_outcome (rule) ? &domain.j : &domain.k) = (VgRange){ from.low, to.high };
  return domain;
}

static VgRange
estimate_part (const VgBoardRule *rule, VgRulePart part, const VgDomain *domain)
{
  VgEstimate step = vg_program_estimate (rule->programs[part], domain);
  return vg_range_intersect ((VgRange){ step.low, step.high },
                             (VgRange){ -VG_MAX_STEP, VG_MAX_STEP });
}

/* Widens @steps to hold those of @rule, which has no outcomes. */
static void
include_steps (VgDomain *steps, const VgBoardRule *rule, const VgDomain *domain)
{
  gboolean is_first = vg_rect_is_empty (steps->rect);

  if (domain->k.low > domain->k.high || domain->j.low > domain->j.high)
    return;
  VgRange dx = estimate_part (rule, VG_RULE_DX, domain);
  VgRange dy = estimate_part (rule, VG_RULE_DY, domain);
  steps->rect = vg_rect_union (steps->rect, (VgRect){ dx.low, dx.high, dy.low, dy.high });
  for (int i = 0; i < steps->sheets.count; i++)
    {
      VgRange more = estimate_part (rule, VG_RULE_MORE + i, domain), had = steps->sheets.ranges[i];

      steps->sheets.ranges[i] =
          is_first ? more : (VgRange){ MIN (had.low, more.low), MAX (had.high, more.high) };
    }
}

/* The steps of @rule or its outcomes, as if they were nodes. Their rectangle is empty if there is
 * none. */
static VgDomain
estimate_rule (const VgBoardRule *rule, VgRect rect, const VgSheets *sheets)
{
  VgDomain domain = vg_rule_get_domain (rule, (VgDomain){ rect, *sheets }, NULL);
  VgDomain steps = { VG_RECT_EMPTY, *sheets, domain.k };

  if (rule->name == NULL)
    include_steps (&steps, rule, &domain);
  for (guint i = 0; i < rule->n_outcomes && domain.k.low <= domain.k.high; i++)
    {
      VgDomain own = vg_rule_get_domain (&rule->outcomes[i], domain, NULL);
      include_steps (&steps, &rule->outcomes[i], &own);
    }
  return steps;
}

GArray *
vg_board_estimate_offers (const VgBoard *board, int vectogram, VgRect rect, VgSheet sheet)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgSheets single = vg_sheets_make_single (sheet);

  for (guint i = 0; vectogram >= 0 && i < board->vectograms[vectogram].n_rules; i++)
    {
      const VgBoardRule *rule = &board->vectograms[vectogram].rules[i];
      VgDomain steps = estimate_rule (rule, rect, &single);
      VgRect box = steps.rect;
      for (int corner = 0; corner < 4 && !vg_rect_is_empty (box); corner++)
        {
          VgStep step = { corner & 1 ? box.x1 : box.x0, corner & 2 ? box.y1 : box.y0,
                          vg_sheets_clamp (&steps.sheets, VG_FLAT), rule->again };
          g_array_append_vals (offers, &(VgOffer){ step, rule->repeat, vectogram, (int) i }, 1);
        }
    }
  return offers;
}

static VgRect
estimate_reach (const VgBoard *board, VgRect rect, gboolean with_multiples)
{
  VgRect reach = { 0 };

  /* Every map has all the vectograms. */
  board = vg_board_get_map (board, 0);
  for (guint v = 0; v < board->game->vectograms->len; v++)
    for (guint i = 0; i < board->vectograms[v].n_rules; i++)
      {
        const VgBoardRule *rule = &board->vectograms[v].rules[i];
        VgRect steps = estimate_rule (rule, rect, &board->game->sheets).rect;
        if (with_multiples && rule->repeat && !vg_rect_is_empty (steps))
          steps = (VgRect){ steps.x0 < 0 ? -VG_UNBOUNDED : 0, steps.x1 > 0 ? VG_UNBOUNDED : 0,
                            steps.y0 < 0 ? -VG_UNBOUNDED : 0, steps.y1 > 0 ? VG_UNBOUNDED : 0 };
        reach = vg_rect_union (reach, steps);
      }
  return reach;
}

VgRect
vg_board_estimate_reach (const VgBoard *board, VgRect rect)
{
  return estimate_reach (board, rect, TRUE);
}

VgRect
vg_board_estimate_steps (const VgBoard *board, VgRect rect)
{
  return estimate_reach (board, rect, FALSE);
}

GArray *
vg_board_estimate_shifts (const VgBoard *board, VgRect rect)
{
  GArray *shifts = g_array_new (FALSE, FALSE, sizeof (VgSheets));
  for (guint v = 0; v < board->game->vectograms->len; v++)
    for (guint i = 0; i < board->vectograms[v].n_rules; i++)
      {
        VgDomain steps = estimate_rule (&board->vectograms[v].rules[i], rect, &board->game->sheets);
        if (!vg_rect_is_empty (steps.rect))
          g_array_append_val (shifts, steps.sheets);
      }
  return shifts;
}

/* The most multiples that a repeating move with one of @steps has in @rect. */
static double
count_multiples (const VgDomain *steps, VgRect rect, const VgSheets *sheets)
{
  int64_t across = steps->rect.x0 != 0 || steps->rect.x1 != 0 ? vg_rect_width (rect) : 1;
  int64_t up = steps->rect.y0 != 0 || steps->rect.y1 != 0 ? vg_rect_height (rect) : 1;
  int64_t most = MAX (across, up);

  for (int i = 0; i < sheets->count; i++)
    if (!vg_range_equal (steps->sheets.ranges[i], (VgRange){ 0, 0 }))
      most = MAX (most, vg_range_size (sheets->ranges[i]));
  return (double) most;
}

static double
count_members (VgRange family)
{
  return family.low > family.high
             ? 0
             : (double) MIN ((uint64_t) family.high - (uint64_t) family.low, VG_MAX_FAMILY) + 1;
}

/* 1 for a plain move. */
static double
count_outcomes (const VgBoardRule *rule, VgDomain domain)
{
  double count = 0;

  for (guint i = 0; i < rule->n_outcomes && domain.k.low <= domain.k.high; i++)
    count += count_members (vg_rule_get_domain (&rule->outcomes[i], domain, NULL).j);
  return MAX (count, 1);
}

static double
estimate_turns (const VgBoard *board)
{
  double turns[2] = { 1, 1 };

  for (int i = 0; i < board->game->n_tokens; i++)
    turns[board->game->tokens[i].player] *= vg_board_estimate_moves (board->maps[i], board->world);
  return MAX (turns[VG_E], turns[VG_P]);
}

double
vg_board_estimate_moves (const VgBoard *board, VgRect rect)
{
  const VgSheets *sheets = &board->game->sheets;
  double most = 1;

  if (vg_game_has_tokens (board->game))
    return estimate_turns (board);

  for (guint v = 0; v < board->game->vectograms->len; v++)
    {
      double moves = 0;
      for (guint i = 0; i < board->vectograms[v].n_rules; i++)
        {
          const VgBoardRule *rule = &board->vectograms[v].rules[i];
          VgDomain steps = estimate_rule (rule, rect, sheets);
          double members = count_members (steps.k);
          moves += members
                   * (rule->repeat ? count_multiples (&steps, rect, sheets)
                                   : count_outcomes (rule, (VgDomain){ rect, *sheets, steps.k }));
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

gboolean
vg_board_has_any_repeats (const VgBoard *board)
{
  for (guint v = 0; v < board->game->vectograms->len; v++)
    if (vg_board_has_repeats (board, (int) v))
      return TRUE;
  return FALSE;
}

VgBounds
vg_board_estimate_payoff (const VgBoard *board, int region, VgRect rect)
{
  VgEstimate payoff =
      vg_program_estimate (board->regions[region].payoff, &(VgDomain){ rect, board->game->sheets });
  if (payoff.may_fail || payoff.low < -VG_MAX_PAYOFF || payoff.high > VG_MAX_PAYOFF)
    return (VgBounds){ -VG_INFINITY, VG_INFINITY };
  return (VgBounds){ (VgValue) payoff.low, (VgValue) payoff.high };
}

gboolean
vg_board_may_refund (const VgBoard *board)
{
  for (guint v = 0; v < board->game->vectograms->len; v++)
    for (guint i = 0; i < board->vectograms[v].n_rules; i++)
      {
        const VgBoardRule *rule = &board->vectograms[v].rules[i];
        VgDomain domain =
            vg_rule_get_domain (rule, (VgDomain){ board->world, board->game->sheets }, NULL);
        if (domain.k.low <= domain.k.high
            && vg_program_estimate (rule->programs[VG_RULE_COST], &domain).low < 0)
          return TRUE;
      }
  return FALSE;
}
