#include "core/figure/heat-map.h"

#include "core/analysis/stakes.h"
#include "core/figure/grid.h"

#include <glib/gi18n.h>
#include <math.h>

/* How strong a heat map may be under labels. */
#define BACKDROP 0.5
#define N_LEVELS 127

double
vg_heat_get_strength (const VgPainting *painting)
{
  double zoom = painting->pitch / painting->least_pitch;

  if (painting->numbers == VG_PART_FENCE)
    return 1;
  if (painting->label_size > 0)
    return BACKDROP;
  return painting->viewport->on_screen ? CLAMP (BACKDROP + (1 - zoom) * 1.25, BACKDROP, 1) : 1;
}

double
vg_values_get_heat (const VgPainting *painting)
{
  double zoom = painting->pitch / painting->least_pitch;

  if (!vg_painting_shows (painting, VG_LAYER_VALUES) || painting->tinted
      || painting->solution == NULL)
    return 0;
  if (painting->label_size == 0)
    return vg_heat_get_strength (painting);
  /* A small lattice is read in a small window, not zoomed through, so its labels stay crisp. */
  return painting->viewport->on_screen && vg_rect_size (painting->game->lattice) > 1600
             ? BACKDROP * CLAMP ((1.3 - zoom) / 0.3, 0, 1)
             : 0;
}

gboolean
vg_heat_is_strong (const VgPainting *painting)
{
  return (vg_painting_shows (painting, VG_LAYER_HEAT) ? vg_heat_get_strength (painting)
                                                      : vg_values_get_heat (painting))
         > BACKDROP;
}

static VgRole
get_unsettled (const VgPainting *painting)
{
  /* In black and white every grey is a value. */
  return painting->draw != NULL && painting->draw->palette == VG_PALETTE_BOOK ? VG_ROLE_PAPER
                                                                              : VG_ROLE_DRAW_TINT;
}

/* Fractions take the whole scale, however small they are, and its ends are round. */
static VgBounds
get_scale (const VgPainting *painting)
{
  VgBounds range = painting->range;
  VgValue most = vg_bounds_are_missing (range) ? 0 : MAX (ABS (range.low), ABS (range.high));

  if (painting->all_or_nothing)
    return (VgBounds){ 0, 1 };
  if (painting->has_chance && most > 0)
    {
      most = vg_digits_round_out (most);

      double unit = pow (10, floor (log10 (MAX (range.high - range.low, 1e-4 * most))) - 1);
      range = (VgBounds){ floor (range.low / unit + 1e-6) * unit,
                          ceil (range.high / unit - 1e-6) * unit };
      if (range.low < range.high && (range.low >= 0 || range.high <= 0)
          && painting->game->objective->is_signed)
        return range;
    }
  most = most > 0 ? most : 1;
  /* Costs of one sign may all lie far from 0. */
  if (painting->game->objective->has_costs && range.low < range.high
      && (range.low >= 0 || range.high <= 0))
    return range;
  if (painting->game->objective->has_costs && range.low < 0)
    return (VgBounds){ -most, range.high > 0 ? most : 0 };
  return (VgBounds){ !painting->game->objective->is_signed ? 0 : -most, most };
}

/* The value of @scale that has the palest colour. */
static double
get_origin (VgBounds scale)
{
  return CLAMP (0, scale.low, scale.high);
}

static double
get_reach (VgBounds scale)
{
  return MAX (scale.high - get_origin (scale), get_origin (scale) - scale.low);
}

/* What P pays is in E's colour and what he gains in his own. The sign decides nothing, so the
 * colours run on through 0. Infinity has a colour that is not on the scale. */
static VgColour
get_cost_colour (VgPalette palette, VgBounds scale, double value)
{
  double level = (value - get_origin (scale)) / get_reach (scale);

  if (palette == VG_PALETTE_BOOK)
    return vg_palette_get_heat (
        palette,
        isinf (value) ? 0.9 : -1 + 1.3 * (value - scale.low) / ((double) scale.high - scale.low));
  if (isinf (value))
    return vg_palette_get_colour (palette, VG_ROLE_CYCLE_SOFT);
  if (scale.low >= 0 || scale.high <= 0)
    level = (scale.low >= 0 ? 0.1 : -0.1) + 0.9 * level;
  return vg_palette_get_heat (palette, level);
}

static VgColour
get_colour (const VgPainting *painting, double value, double strength)
{
  VgPalette palette = painting->draw->palette;
  double share = MIN (fabs (value) / get_reach (get_scale (painting)), 1);
  /* The least value is set off from 0, because the sign is who wins. */
  double level = value == 0 ? 0 : copysign (0.14 + 0.86 * share, value);

  if (painting->all_or_nothing)
    level = (value - VG_EVEN_CHANCE) / VG_EVEN_CHANCE;
  else if (painting->game->objective->has_costs
           || (painting->game->objective->is_signed
               && get_scale (painting).low != -get_scale (painting).high))
    return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                          get_cost_colour (palette, get_scale (painting), value), strength);
  if (!painting->game->objective->is_signed)
    level = isinf (value) ? 0.3 : -1 + 0.82 * share;
  if (!painting->game->objective->is_signed && palette == VG_PALETTE_BOOK)
    level = isinf (value) ? 0.9 : -1 + 1.3 * share;
  return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                        vg_palette_get_heat (palette, level), strength);
}

typedef struct
{
  double scale, origin;
  VgShade levels[2 * N_LEVELS + 1], infinite, unsettled;
  gboolean shows_leads;
  VgValue even;
} Heat;

/* With chance, bounds may be closing, or may have come close before the solver gave up. */
static gboolean
shows_leads (const VgPainting *painting)
{
  return painting->has_chance && painting->viewport->on_screen;
}

static VgShade
get_heat (const Heat *heat, VgBounds value)
{
  int level;

  /* Colour spreads as a lead is proved, and deepens as more of it is. */
  if (heat->shows_leads && !vg_bounds_are_missing (value)
      && (value.low > heat->even || value.high < heat->even))
    value = vg_bounds_exactly (CLAMP (heat->even, value.low, value.high));
  if (!vg_bounds_are_exact (value))
    return vg_bounds_are_missing (value) ? VG_ROLE_NONE : heat->unsettled;
  if (value.low == VG_INFINITY)
    return heat->infinite;
  /* Rounded away from 0, to keep the sign. */
  level = (int) MIN (fabs ((value.low - heat->origin) * heat->scale) + 0.999999999999, N_LEVELS);
  return heat->levels[N_LEVELS + (value.low < heat->origin ? -level : level)];
}

static VgShade
shade_heat (const VgPainting *painting, VgState state, gpointer data)
{
  return get_heat (data, vg_painting_get_value (painting, state));
}

/* The same a column at a time, since this is most of a frame on a large lattice. */
static void
fill_heat (VgGrid *grid, const VgPainting *painting, const Heat *heat)
{
  g_autofree VgBounds *values = g_new (VgBounds, grid->rows);

  for (int column = 0; column < grid->columns; column++)
    {
      VgState first = vg_painting_get_state (painting, vg_grid_get_node (grid, column, 0),
                                             painting->view->first);
      VgState last = vg_painting_get_state (
          painting, vg_grid_get_node (grid, column, grid->rows - 1), first.mover);

      vg_solution_read_column (painting->solution, first, grid->stride, grid->rows, values);
      values[grid->rows - 1] = vg_solution_get (painting->solution, last);
      for (int up = 0; up < grid->rows; up++)
        grid->shades[(grid->rows - 1 - up) * grid->columns + column] = get_heat (heat, values[up]);
    }
}

void
vg_heat_paint (const VgPainting *painting, double strength)
{
  Heat heat = { N_LEVELS / get_reach (get_scale (painting)), get_origin (get_scale (painting)) };
  g_auto (VgGrid) grid = { 0 };

  if (strength == 0 || painting->solution == NULL
      || !vg_grid_init (&grid, painting, 0, VG_GRID_PLAIN))
    return;
  for (int level = -N_LEVELS; level <= N_LEVELS; level++)
    heat.levels[N_LEVELS + level] =
        VG_SHADE_OF_COLOUR (get_colour (painting, heat.origin + level / heat.scale, strength));
  heat.unsettled = get_unsettled (painting);
  heat.shows_leads = shows_leads (painting);
  heat.even = painting->all_or_nothing ? VG_EVEN_CHANCE : 0;
  heat.infinite = VG_SHADE_OF_COLOUR (get_colour (painting, INFINITY, strength));
  if (vg_painting_shows (painting, VG_LAYER_STAGES) || painting->token != 0)
    vg_grid_fill (&grid, painting, shade_heat, &heat);
  else
    fill_heat (&grid, painting, &heat);
  vg_grid_paint (&grid, painting, VG_LAYER_HEAT);
}

static VgColour
get_key_colour (const VgPainting *painting, const VgKey *key, double share)
{
  return get_colour (
      painting,
      isinf (share) ? share : key->scale.low + share * ((double) key->scale.high - key->scale.low),
      key->strength);
}

void
vg_heat_explain (const VgPainting *painting, GArray *keys, double strength)
{
  VgSummary summary = vg_painting_summarize (painting);

  vg_keys_add_phrase (keys, painting,
                      (VgKey){ VG_KEY_BAR, .scale = get_scale (painting), .strength = strength,
                               .sample = painting->all_or_nothing ? "0.5" : NULL,
                               .colour = get_key_colour },
                      vg_keys_get_words (painting)->value);
  if (summary.infinite > 0)
    vg_keys_add (keys, (VgKey){ VG_KEY_SWATCH, .strength = strength, .colour = get_key_colour },
                 "%s", _ (vg_keys_get_words (painting)->infinite_area));
  if (shows_leads (painting) && painting->solution != NULL
      && (summary.exact < summary.states || vg_solution_get_gap (painting->solution) > 0))
    vg_keys_add_tint (keys, get_unsettled (painting),
                      _ ("no lead proved yet (colours show what is proved)"));
  else if (summary.exact < summary.states)
    vg_keys_add_tint (keys, get_unsettled (painting), _ ("not settled"));
}
