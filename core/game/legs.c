#include "core/game/legs.h"
#include "core/game/offers.h"

/* A shorter family costs less move by move. */
#define FEWEST_MEMBERS 4

static int64_t
get_part (const VgStep *step, int column)
{
  return column == 0 ? step->x : column == 1 ? step->y : step->more.at[column - 2];
}

/* Finds the *@unit that leads from @first to @second, and which multiple of it the former is. */
static gboolean
find_unit (const VgBoard *board, const VgStep *first, const VgStep *second, VgStep *unit,
           int64_t *multiple)
{
  int columns = 2 + first->more.count, major = 0;

  *unit = (VgStep){ second->x - first->x, second->y - first->y, second->more, first->again };
  for (int i = 0; i < first->more.count; i++)
    {
      unit->more.at[i] -= first->more.at[i];
      if (unit->more.at[i] != 0 && (board->game->sheets.wraps & 1U << i) != 0)
        return FALSE;
    }
  while (major < columns && get_part (unit, major) == 0)
    major++;
  if (major == columns || !vg_board_chains (board, *unit))
    return FALSE;
  *multiple = get_part (first, major) / get_part (unit, major);
  for (int column = 0; column < columns; column++)
    if (get_part (first, column) != *multiple * get_part (unit, column))
      return FALSE;
  return TRUE;
}

/* Adds the multiples @low..@high of the step of @leg: those behind, 0, and those ahead. */
static void
add_stretch (GArray *legs, VgLeg leg, int64_t low, int64_t high)
{
  VgStep unit = leg.step;

  for (int sign = -1; sign <= 1; sign++)
    {
      leg.step = vg_step_multiply (unit, sign);
      leg.first = MAX (1, sign < 0 ? -high : sign * low);
      leg.last = sign < 0 ? -low : sign > 0 ? high : low <= 0 && high >= 0;
      if (leg.first <= leg.last)
        g_array_append_val (legs, leg);
    }
}

static VgLeg
make_leg (const VgOfferWalk *walk, const VgOffer *offer)
{
  VgLeg leg = { offer->step, 1, offer->repeat ? VG_UNBOUNDED : 1, .rule = offer->rule,
                .has_fixed_cost = TRUE };

  if (vg_board_get_cost (walk->board, offer) != NULL)
    {
      leg.has_fixed_cost = vg_board_has_fixed_cost (walk->board, offer);
      vg_board_price (walk->board, offer, walk->state, &leg.cost, NULL);
    }
  return leg;
}

/* The first two members of a straight family tell all the others, which are then skipped. */
gboolean
vg_board_list_legs (const VgBoard *board, int vectogram, VgState state, GArray *legs,
                    const VgContext *context, GError **error)
{
  VgOfferWalk walk = { board, vectogram, state, .meter = { context, error }, .list = legs };
  int tried = -1;

  g_array_set_size (legs, 0);
  for (VgOffer offer, next; vg_offer_walk_next (&walk, &offer);)
    {
      VgLeg leg = make_leg (&walk, &offer);
      int64_t more = walk.left, multiple;
      VgStep unit;

      if (more + 1 < FEWEST_MEMBERS || offer.rule == tried || walk.may_have_gaps
          || !vg_offer_get_rule (&offer, board)->is_straight || !vg_offer_walk_next (&walk, &next))
        g_array_append_val (legs, leg);
      else if (find_unit (board, &offer.step, &next.step, &unit, &multiple))
        {
          leg.step = unit;
          add_stretch (legs, leg, multiple, multiple + more);
          walk.left = 0;
        }
      else
        g_array_append_vals (legs, (VgLeg[]){ leg, make_leg (&walk, &next) }, 2);
      tried = offer.rule;
    }
  return vg_offer_walk_finish (&walk);
}

gboolean
vg_board_has_long_legs (const VgBoard *board)
{
  for (guint v = 0; board->vectograms != NULL && v < board->game->vectograms->len; v++)
    for (guint i = 0; i < board->vectograms[v].n_rules; i++)
      if (board->vectograms[v].rules[i].repeat || board->vectograms[v].rules[i].is_straight)
        return TRUE;
  return FALSE;
}
