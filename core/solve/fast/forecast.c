#include "core/solve/fast/forecast.h"
#include "core/game/beam.h"
#include "core/game/reach.h"

#include <math.h>

#define FEWEST_SAMPLES 24
#define MOST_SAMPLES 512
#define STATES_PER_SAMPLE 2048
#define MOST_RULES 8192 /* looked at, in all */

/* The backward solver has tables for each sheet, which smaller ones do not repay. */
#define SMALLEST_SHEET 256

/* What a state costs, and each of its moves. */
#define PLAIN_STATE 100
#define PLAIN_MOVE 50
#define PLAIN_MOVE_BY_FENCE 100
#define PLAIN_MOVE_BY_FORMULA 300 /* where a formula draws the fence */
#define WAVE_FIXED 0.2
#define WAVE_FORMULA 3
#define WAVE_BORDER 8 /* where like sheets have shown what the fence does */
#define BACKWARD_STATE 15
#define BACKWARD_FIXED 2
#define BACKWARD_FORMULA 8
#define BACKWARD_RAY 6
#define BACKWARD_BEAM 25

/* An even spread over any number of dimensions, from the fractions of multiples of square roots. */
static double
get_fraction (guint sample, int prime)
{
  return fmod ((sample + 0.5) * sqrt (prime), 1);
}

static VgState
pick_state (const VgSheets *sheets, VgRect area, guint sample)
{
  VgVec node = { area.x0 + (int64_t) (get_fraction (sample, 2) * (double) vg_rect_width (area)),
                 area.y0 + (int64_t) (get_fraction (sample, 3) * (double) vg_rect_height (area)) };
  int64_t sheet = (int64_t) (get_fraction (sample, 5) * vg_sheets_size (sheets));

  return vg_state_make (node, vg_sheets_get (sheets, sheet), (VgPlayer) (sample % 2));
}

static gboolean
meets_fence (const VgBoard *board, int vectogram, VgRect area, VgState state)
{
  VgRect node = vg_rect_spanning (state.node, state.node), reach = { 0 };
  g_autoptr (GArray) offers = vg_board_estimate_offers (board, vectogram, node, state.sheet);

  VG_FOR_EACH (const VgOffer, offer, offers)
    reach = vg_rect_union (reach, vg_step_get_span (offer->step));
  reach = vg_rect_shift (reach, state.node);
  return !vg_rect_holds (area, reach) || !vg_board_is_clear (board, reach, state.sheet);
}

static double
price_move_by_fence (const VgGame *game)
{
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = g_ptr_array_index (game->regions, i);

      if (region->kind != VG_REGION_ZONE && region->where != NULL)
        return PLAIN_MOVE_BY_FORMULA;
    }
  return PLAIN_MOVE_BY_FENCE;
}

static VgForecast
forecast_state (const VgBoard *board, int vectogram, guint n_rules, VgRect area, VgState state,
                double by_fence)
{
  VgRect node = vg_rect_spanning (state.node, state.node);
  VgForecast cost = { 0, BACKWARD_STATE, PLAIN_STATE };
  gboolean is_fixed = vg_board_has_fixed_steps (board, vectogram);
  double offers = 0;

  for (guint rule = 0; rule < n_rules; rule++)
    {
      VgRuleShape shape = vg_board_shape_rule (board, vectogram, rule, area, state);
      VgRange family = vg_board_shape_rule (board, vectogram, rule, node, state).members;
      double members = CLAMP (family.high - family.low + 1, 0, VG_MAX_FAMILY);
      const double backward[] = { [VG_SHAPE_FIXED] = BACKWARD_FIXED * members,
                                  [VG_SHAPE_VARYING] = BACKWARD_FORMULA * members,
                                  [VG_SHAPE_STRETCH] = BACKWARD_BEAM,
                                  [VG_SHAPE_TANGLED] = INFINITY };

      offers += members;
      cost.backward += backward[shape.shape] + (shape.repeats ? BACKWARD_RAY * members : 0);
      cost.plain += PLAIN_MOVE * members * (shape.repeats ? sqrt (vg_rect_size (area)) / 2 : 1);
    }
  if (!is_fixed && vg_board_has_repeats (board, vectogram))
    cost.wave = cost.plain;
  else if (n_rules == 0 || !meets_fence (board, vectogram, area, state))
    cost.wave = offers * (is_fixed ? WAVE_FIXED : WAVE_FORMULA);
  else if (is_fixed && state.sheet.count > 0)
    cost.wave = offers * WAVE_BORDER;
  else
    cost.wave = PLAIN_STATE + offers * by_fence;
  return cost;
}

VgForecast
vg_forecast_make (const VgBoard *board, VgRect area)
{
  const VgGame *game = vg_board_get_game (board);
  double sheets = vg_sheets_size (&game->sheets);
  double wanted =
      CLAMP (2 * vg_rect_size (area) * sheets / STATES_PER_SAMPLE, FEWEST_SAMPLES, MOST_SAMPLES);
  VgForecast sum = { 0, BACKWARD_STATE, PLAIN_STATE };
  double by_fence = price_move_by_fence (game);
  guint samples = 0;

  for (guint rules = 0; samples < wanted && rules < MOST_RULES; samples++)
    {
      VgState state = pick_state (&game->sheets, area, samples);
      VgRun run;

      if (!vg_board_get_node (board, state.node, state.sheet, &run, NULL)
          || run.kind != VG_NODE_PLAYABLE)
        continue;
      int vectogram = run.vectogram[state.mover];
      guint n_rules =
          vectogram >= 0 ? vg_game_get_vectogram (game, (guint) vectogram)->moves->len : 0;
      VgForecast one = forecast_state (board, vectogram, n_rules, area, state, by_fence);

      sum = (VgForecast){ sum.wave + one.wave, sum.backward + one.backward, sum.plain + one.plain };
      rules += n_rules;
    }
  if (sheets > 1 && vg_rect_size (area) < SMALLEST_SHEET)
    sum.backward = INFINITY;
  return (VgForecast){ sum.wave / samples, sum.backward / samples, sum.plain / samples };
}
