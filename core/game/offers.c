/* What a vectogram comes to at a state: families spelt out, and weights turned into chances. */
#include "core/game/offers.h"
#include "core/formula/real.h"
#include "core/formula/slack.h"
#include "core/text/label.h"

#include <float.h>
#include <glib/gi18n.h>

#define MOST_SLACK ((int64_t) 1 << 60)

/* An outcome that exists, before its step is worked out. */
typedef struct
{
  int outcome;
  int64_t j;
  double weight;
} Lot;

/* Most parts of most steps are 0. */
static inline gboolean
run (VgOfferWalk *walk, const VgProgram *program, VgMember member, int64_t limit, int64_t *value)
{
  if (program->n_terms == 1 && program->uses == 0 && program->terms[0].number == 0)
    {
      *value = 0;
      return TRUE;
    }
  walk->failed = !vg_program_run (program, walk->state, member, limit, value, walk->meter.error);
  return !walk->failed;
}

/* Takes @what. */
static gboolean
refuse (VgOfferWalk *walk, const VgProgram *program, char *what)
{
  vg_program_set_error (program, walk->state, what, walk->meter.error);
  g_free (what);
  walk->failed = TRUE;
  return FALSE;
}

/* The last member of @rule, and how many it has. */
static gboolean
count_members (VgOfferWalk *walk, const VgBoardRule *rule, VgMember member, int64_t *last,
               int64_t *count)
{
  int64_t from;

  *last = 0;
  *count = 1;
  if (rule->programs[VG_RULE_FROM] == NULL)
    return TRUE;
  if (!run (walk, rule->programs[VG_RULE_FROM], member, INT64_MAX, &from)
      || !run (walk, rule->programs[VG_RULE_TO], member, INT64_MAX, last))
    return FALSE;
  if (from <= *last && (uint64_t) *last - (uint64_t) from >= VG_MAX_FAMILY)
    return refuse (
        walk, rule->programs[VG_RULE_TO],
        g_strdup_printf (
            vg_rule_is_outcome (rule)
                ? _ ("the family from %" PRId64 " to %" PRId64 " is past the limit of %d outcomes")
                : _ ("the family from %" PRId64 " to %" PRId64 " is past the limit of %d moves"),
            from, *last, VG_MAX_FAMILY));
  *count = from <= *last ? *last - from + 1 : 0;
  return TRUE;
}

/* Turns to the next rule, less the members at either end that its `where` rules out. If that has
 * a fault, it is left for the member that meets it. */
static gboolean
open_rule (VgOfferWalk *walk, const VgBoardRule *rule)
{
  if (!count_members (walk, rule, VG_NO_MEMBER, &walk->last_k, &walk->left))
    return FALSE;
  walk->may_have_gaps = FALSE;
  for (guint i = 0; rule->slacks != NULL && i < rule->slacks->len && walk->left > 1; i++)
    {
      const VgProgram *slack = g_ptr_array_index (rule->slacks, i);
      int64_t span = walk->left - 1, first, last;

      walk->may_have_gaps = !vg_program_run (slack, walk->state, (VgMember){ walk->last_k - span },
                                             MOST_SLACK, &first, NULL)
                            || !vg_program_run (slack, walk->state, (VgMember){ walk->last_k },
                                                MOST_SLACK, &last, NULL);
      if (walk->may_have_gaps)
        break;

      VgRange kept = vg_slack_narrow ((VgRange){ 0, span }, first, (last - first) / span);
      walk->left = MAX (kept.high - kept.low + 1, 0);
      walk->last_k -= walk->left > 0 ? span - kept.high : 0;
    }
  return TRUE;
}

/* FALSE too on failure. */
static gboolean
exists (VgOfferWalk *walk, const VgBoardRule *rule, VgMember member)
{
  int64_t met;

  return rule->programs[VG_RULE_WHERE] == NULL
         || (run (walk, rule->programs[VG_RULE_WHERE], member, INT64_MAX, &met) && met != 0);
}

static gboolean
work_out_step (VgOfferWalk *walk, const VgBoardRule *rule, VgMember member, VgStep *step)
{
  *step = (VgStep){ .more.count = walk->board->game->sheets.count, .again = rule->again };
  if (!run (walk, rule->programs[VG_RULE_DX], member, VG_MAX_STEP, &step->x)
      || !run (walk, rule->programs[VG_RULE_DY], member, VG_MAX_STEP, &step->y))
    return FALSE;
  for (int i = 0; i < step->more.count; i++)
    {
      const VgProgram *program = rule->programs[VG_RULE_MORE + i];
      int64_t more = 0;
      if (program != NULL && !run (walk, program, member, VG_MAX_STEP, &more))
        return FALSE;
      step->more.at[i] = (int32_t) more;
    }
  return TRUE;
}

/* Adds the outcome to the lots, unless it has no weight. *@error is the most of any weight's. */
static gboolean
weigh (VgOfferWalk *walk, const VgProgram *program, int outcome, VgMember member, double *error)
{
  VgReal weight;

  walk->failed = !vg_program_run_real (program, walk->state, member, &weight, walk->meter.error);
  if (walk->failed || weight.value == 0)
    return !walk->failed;
  if (weight.value < 0)
    return refuse (walk, program,
                   g_strdup_printf (_ ("it comes to %s, and a weight cannot be negative"),
                                    vg_label_value (weight.value).text));
  *error = MAX (*error, weight.error);
  g_array_append_vals (walk->lots, &(Lot){ outcome, member.j, weight.value }, 1);
  return TRUE;
}

static GArray *
borrow_lots (void)
{
  static GPrivate scratch = G_PRIVATE_INIT ((GDestroyNotify) g_array_unref);

  if (g_private_get (&scratch) == NULL)
    g_private_set (&scratch, g_array_new (FALSE, FALSE, sizeof (Lot)));
  return g_array_set_size (g_private_get (&scratch), 0);
}

/* Turns the weights of the lots into their shares. */
static void
share_out (GArray *lots)
{
  double most = 0, total = 0;

  VG_FOR_EACH (const Lot, lot, lots)
    most = MAX (most, lot->weight);
  VG_FOR_EACH (Lot, lot, lots)
    total += lot->weight *= most > 0x1p900 ? 0x1p-100 : 1;
  VG_FOR_EACH (Lot, lot, lots)
    lot->weight = MAX (lot->weight / total, DBL_MIN);
}

static gboolean
open_chance (VgOfferWalk *walk, const VgBoardRule *rule, int64_t k)
{
  double error = 0;

  walk->lots = borrow_lots ();
  for (guint i = 0; i < rule->n_outcomes; i++)
    {
      const VgBoardRule *outcome = &rule->outcomes[i];
      int64_t last, left;

      if (!count_members (walk, outcome, (VgMember){ k }, &last, &left)
          || !vg_offer_walk_tick (walk, 1))
        return FALSE;
      while (left-- > 0)
        {
          VgMember member = { k, last - left };

          if (exists (walk, outcome, member))
            weigh (walk, outcome->programs[VG_RULE_WEIGHT], (int) i, member, &error);
          if (walk->failed || !vg_offer_walk_tick (walk, 1))
            return FALSE;
        }
    }
  share_out (walk->lots);
  walk->chance =
      (VgChance){ rule->name, k, .error = vg_chance_bound_error (error, walk->lots->len),
                  .count = walk->lots->len, .in_family = rule->programs[VG_RULE_FROM] != NULL };
  return TRUE;
}

static gboolean
offer_outcome (VgOfferWalk *walk, VgOffer *offer)
{
  const Lot *lot = &g_array_index (walk->lots, Lot, walk->chance.index);

  walk->chance.probability = lot->weight;
  *offer = (VgOffer){ .vectogram = walk->vectogram,
                      .rule = (int) walk->next_rule - 1,
                      .k = walk->chance.k,
                      .outcome = lot->outcome,
                      .j = lot->j,
                      .chance = walk->chance };
  walk->chance.index++;
  return work_out_step (walk, vg_offer_get_rule (offer, walk->board),
                        (VgMember){ offer->k, offer->j }, &offer->step);
}

gboolean
vg_offer_walk_next (VgOfferWalk *walk, VgOffer *offer)
{
  if (walk->vectogram < 0)
    return FALSE;
  for (const VgBoardVectogram *vectogram = &walk->board->vectograms[walk->vectogram];
       !walk->failed;)
    {
      if (walk->chance.index < walk->chance.count)
        return offer_outcome (walk, offer);
      while (walk->left == 0)
        if (walk->next_rule == vectogram->n_rules || !vg_offer_walk_tick (walk, 1)
            || !open_rule (walk, &vectogram->rules[walk->next_rule++]))
          return FALSE;

      const VgBoardRule *rule = &vectogram->rules[walk->next_rule - 1];
      VgMember member = { walk->last_k - --walk->left };
      if ((walk->left > 0 && !vg_offer_walk_tick (walk, 1)) || !exists (walk, rule, member))
        continue;
      if (rule->name != NULL)
        open_chance (walk, rule, member.k);
      else if (work_out_step (walk, rule, member, &offer->step))
        {
          offer->repeat = rule->repeat && !vg_step_is_zero (offer->step);
          offer->vectogram = walk->vectogram;
          offer->rule = (int) walk->next_rule - 1;
          offer->k = member.k;
          offer->outcome = 0;
          offer->j = 0;
          offer->chance = (VgChance){ 0 };
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
vg_board_list_offers (const VgBoard *board, int vectogram, VgState state, GArray *offers,
                      const VgContext *context, GError **error)
{
  VgOfferWalk walk = { board, vectogram, state, .meter = { context, error }, .list = offers };

  g_array_set_size (offers, 0);
  for (VgOffer offer; vg_offer_walk_next (&walk, &offer);)
    g_array_append_val (offers, offer);
  return vg_offer_walk_finish (&walk);
}

/* What the outcome adds to the cost of its move; NULL if nothing. */
static const VgProgram *
get_extra_cost (const VgBoard *board, const VgOffer *offer)
{
  return offer->chance.name != NULL ? vg_offer_get_rule (offer, board)->programs[VG_RULE_COST]
                                    : NULL;
}

gboolean
vg_board_price (const VgBoard *board, const VgOffer *offer, VgState state, int64_t *cost,
                GError **error)
{
  const VgProgram *programs[] = { vg_board_get_cost (board, offer), get_extra_cost (board, offer) };

  *cost = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      int64_t part = 0;

      if (programs[i] != NULL
          && !vg_program_run (programs[i], state, (VgMember){ offer->k, offer->j }, VG_MAX_PAYOFF,
                              &part, error))
        return FALSE;
      *cost += part;
    }
  return TRUE;
}

static gboolean
is_fixed (const VgProgram *program)
{
  return program == NULL || (program->uses & (VG_USES_NODE | VG_USES_SHEET)) == 0;
}

gboolean
vg_board_has_fixed_cost (const VgBoard *board, const VgOffer *offer)
{
  return is_fixed (vg_board_get_cost (board, offer)) && is_fixed (get_extra_cost (board, offer));
}

gboolean
vg_board_has_fixed_steps (const VgBoard *board, int vectogram)
{
  return vectogram < 0 || (board->vectograms[vectogram].uses & VG_USES_NODE) == 0;
}

gboolean
vg_board_has_constant_steps (const VgBoard *board, int vectogram)
{
  return vectogram < 0 || (board->vectograms[vectogram].uses & (VG_USES_NODE | VG_USES_SHEET)) == 0;
}
