#include "core/game/outlook.h"
#include "core/game/reach.h"
#include "core/game/survey.h"

typedef struct
{
  VgSurvey survey;
  int region;
  VgPlayer mover;
  VgBounds payoffs; /* so far */
} Census;

static gboolean
has_counted (const Census *census, VgBounds payoffs)
{
  return payoffs.low >= census->payoffs.low && payoffs.high <= census->payoffs.high;
}

static gboolean
test_terminal (VgSurvey *survey, const VgDomain *box, gboolean must)
{
  Census *census = (Census *) survey;
  VgDomain part;

  if (vg_survey_meet (survey, census->region, box, &part) == VG_VERDICT_NO)
    return TRUE;

  VgBounds payoffs = vg_survey_pay (survey, census->region, &part);
  if (must)
    census->payoffs = vg_bounds_span (census->payoffs, payoffs);
  return has_counted (census, payoffs);
}

static gboolean
test_mobility (VgSurvey *survey, const VgDomain *box, gboolean must)
{
  VgPlayer mover = ((Census *) survey)->mover;

  if (!vg_survey_get_ground (survey, box).may_play)
    return TRUE;

  const GArray *vectograms = vg_survey_list_vectograms (survey, box, mover);
  VG_FOR_EACH (const int, vectogram, vectograms)
    {
      const GArray *strides = vg_survey_list_strides (survey, box, *vectogram, mover);

      if (strides == NULL || vg_survey_may_stick (survey, box, strides))
        return FALSE;
    }
  return TRUE;
}

/* Of all the endings, as written. Missing if there is none. */
static VgBounds
find_payoffs (const VgBoard *board)
{
  const VgGame *game = board->game;
  Census census = { .payoffs = VG_BOUNDS_MISSING };
  VgDomain world = { board->world, game->sheets }, part;

  vg_survey_init (&census.survey, board);
  for (; census.region < (int) game->regions->len; census.region++)
    if (board->regions[census.region].payoff != NULL
        && vg_survey_meet (&census.survey, census.region, &world, &part) != VG_VERDICT_NO
        && !test_terminal (&census.survey, &part, board->regions[census.region].payoff->uses == 0))
      {
        /* Only this region is looked at, so it is no matter if the others are too many. */
        vg_survey_aim (&census.survey, NULL, 0);
        vg_survey_cover (&census.survey, &part, test_terminal);
      }
  for (; census.mover <= VG_P && game->stuck != VG_STUCK_PASS; census.mover++)
    {
      VgBounds payoff = vg_bounds_exactly (
          vg_move_make_stuck (game->stuck, (VgState){ .mover = census.mover }).payoff);

      if (!has_counted (&census, payoff)
          && !(vg_survey_aim (&census.survey, NULL, 0)
               && vg_survey_cover (&census.survey, NULL, test_mobility)))
        census.payoffs = vg_bounds_span (census.payoffs, payoff);
    }
  vg_survey_clear (&census.survey);
  return census.payoffs;
}

static VgBounds
find_values (const VgBoard *board)
{
  const VgObjective *objective = board->game->objective;
  VgBounds payoffs = find_payoffs (board), endless = vg_bounds_exactly (objective->endless);

  if (vg_bounds_are_missing (payoffs) || (!objective->pays && payoffs.low > 0))
    return endless;
  if (!objective->pays || (objective->has_costs && vg_board_may_refund (board)))
    return objective->unknown;
  return vg_bounds_span (payoffs, endless);
}

void
vg_outlook_free (VgOutlook *outlook)
{
  g_array_unref (outlook->havens);
  g_free (outlook);
}

const VgOutlook *
vg_board_get_outlook (const VgBoard *board)
{
  const VgObjective *objective = board->game->objective;
  VgOutlook *known = atomic_load (&board->outlook);

  if (known != NULL)
    return known;

  VgOutlook *outlook = g_new (VgOutlook, 1);
  gboolean is_open = board->game->open != 0;
  *outlook = (VgOutlook){ is_open ? find_values (board) : objective->unknown, objective->endless,
                          board->world,
                          is_open ? vg_havens_find (board)
                                  : g_array_new (FALSE, FALSE, sizeof (VgHaven)) };
  if (atomic_compare_exchange_strong (&((VgBoard *) board)->outlook, &known, outlook))
    return outlook;
  vg_outlook_free (outlook);
  return known;
}

static VgBounds
secure (const VgOutlook *outlook, VgBounds bounds, VgPlayer keeper)
{
  *(keeper == VG_E ? &bounds.low : &bounds.high) = outlook->endless;
  return bounds;
}

/* Whether some multiple of @move, from this one on, is sure to land in @haven or to end well. */
static gboolean
runs_into (const VgOutlook *outlook, const VgHaven *haven, const VgMove *move, VgPlayer next)
{
  VgVec step = vg_step_get_vec (move->step);
  gboolean runs = vg_step_keeps_sheet (move->step) && vg_world_goes_on (outlook->world, step);

  for (int face = 0; face < 2; face++)
    {
      VgValue at = vg_haven_measure (haven, face, move->node);
      VgValue gain = vg_haven_measure (haven, face, step), least = haven->least[next][face];

      runs &= at >= haven->clear_from[face]
              && (gain > 0 ? least < VG_INFINITY : gain == 0 && at >= least);
    }
  return runs;
}

/* Of a ray the keeper needs one multiple, but the other may take any. */
static gboolean
shelters (const VgOutlook *outlook, const VgHaven *haven, const VgMove *move, VgPlayer mover)
{
  VgPlayer next = vg_step_get_next (move->step, mover);
  VgVec step = vg_step_get_vec (move->step);
  gboolean holds = vg_haven_holds (haven, move->node, next);

  if (!move->stands_for_more)
    return holds;
  if (haven->keeper == mover)
    return holds || runs_into (outlook, haven, move, next);
  return holds && vg_haven_measure (haven, 0, step) >= 0 && vg_haven_measure (haven, 1, step) >= 0;
}

VgBounds
vg_outlook_weigh (const VgOutlook *outlook, const VgMove *move, VgPlayer mover)
{
  VgBounds bounds = outlook->values;

  VG_FOR_EACH (const VgHaven, haven, outlook->havens)
    if (shelters (outlook, haven, move, mover))
      bounds = secure (outlook, bounds, haven->keeper);
  return bounds;
}

/* The keeper's moves never give away what endless play is worth, so they are optimal there. */
gboolean
vg_outlook_never_ends (const VgOutlook *outlook, VgState state, VgBounds value)
{
  if (value.low == outlook->endless && value.high == outlook->endless)
    VG_FOR_EACH (const VgHaven, haven, outlook->havens)
      if (haven->is_endless && vg_haven_holds (haven, state.node, state.mover))
        return TRUE;
  return FALSE;
}
