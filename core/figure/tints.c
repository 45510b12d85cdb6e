/* The layers that colour areas. */
#include "core/figure/painter.h"

#include "core/analysis/compare.h"

#include <math.h>

/* How strong a heat map may be under labels. */
#define BACKDROP 0.5
#define N_LEVELS 127

static const VgLayers area_layers =
    VG_LAYER_BIT (VG_LAYER_HEAT) | VG_LAYER_BIT (VG_LAYER_REGIONS) | VG_LAYER_BIT (VG_LAYER_ZONES)
    | VG_LAYER_BIT (VG_LAYER_CHOICES) | VG_LAYER_BIT (VG_LAYER_COMPARE)
    | VG_LAYER_BIT (VG_LAYER_LOSING) | VG_LAYER_BIT (VG_LAYER_STAGES)
    | VG_LAYER_BIT (VG_LAYER_CYCLES);

static void
shade_cells (const VgPainter *painter, VgLayer owner, double least, VgGridFlags flags,
             VgShadeFunc shade, gpointer data)
{
  g_auto (VgGrid) grid = { 0 };

  if (!vg_grid_init (&grid, painter, least, flags))
    return;
  vg_grid_fill (&grid, painter, shade, data);
  vg_grid_paint (&grid, painter, owner);
}

static VgShade
shade_of_colour (VgColour colour)
{
  return 0xff000000U | colour;
}

double
vg_heat_get_strength (const VgPainter *painter)
{
  double zoom = painter->pitch / painter->least_pitch;

  if (painter->numbers == VG_PART_FENCE)
    return 1;
  if (painter->label_size > 0)
    return BACKDROP;
  return painter->viewport->on_screen ? CLAMP (BACKDROP + (1 - zoom) * 1.25, BACKDROP, 1) : 1;
}

double
vg_values_get_heat (const VgPainter *painter)
{
  double zoom = painter->pitch / painter->least_pitch;

  if (!vg_painter_shows (painter, VG_LAYER_VALUES) || (painter->layers & area_layers) != 0
      || painter->solution == NULL)
    return 0;
  if (painter->label_size == 0)
    return vg_heat_get_strength (painter);
  /* A small lattice is read in a small window, not zoomed through, so its labels stay crisp. */
  return painter->viewport->on_screen && vg_rect_size (painter->game->lattice) > 1600
             ? BACKDROP * CLAMP ((1.3 - zoom) / 0.3, 0, 1)
             : 0;
}

gboolean
vg_heat_is_strong (const VgPainter *painter)
{
  return (vg_painter_shows (painter, VG_LAYER_HEAT) ? vg_heat_get_strength (painter)
                                                    : vg_values_get_heat (painter))
         > BACKDROP;
}

VgRole
vg_heat_get_unsettled (const VgPainter *painter)
{
  /* In black and white every grey is a value. */
  return painter->draw != NULL && painter->draw->palette == VG_PALETTE_BOOK ? VG_ROLE_PAPER
                                                                            : VG_ROLE_DRAW_TINT;
}

VgBounds
vg_heat_get_scale (const VgPainter *painter)
{
  VgBounds range = painter->range;
  VgValue most =
      vg_bounds_are_missing (range) ? 1 : MAX (1, MAX (ABS (range.low), ABS (range.high)));

  return (VgBounds){ !painter->game->objective->is_signed ? 0 : -most, most };
}

VgColour
vg_heat_get_colour (const VgPainter *painter, double value, double strength)
{
  VgPalette palette = painter->draw->palette;
  double share = MIN (fabs (value) / vg_heat_get_scale (painter).high, 1);
  /* The least value is set off from 0, because the sign is who wins. */
  double level = value == 0 ? 0 : copysign (0.14 + 0.86 * share, value);

  if (!painter->game->objective->is_signed)
    level = isinf (value) ? 0.3 : -1 + 0.82 * share;
  if (!painter->game->objective->is_signed && palette == VG_PALETTE_BOOK)
    level = isinf (value) ? 0.9 : -1 + 1.3 * share;
  return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                        vg_palette_get_heat (palette, level), strength);
}

typedef struct
{
  double scale;
  VgShade levels[2 * N_LEVELS + 1], infinite, unsettled;
} Heat;

static VgShade
get_heat (const Heat *heat, VgBounds value)
{
  int level;

  if (!vg_bounds_are_exact (value))
    return vg_bounds_are_missing (value) ? VG_ROLE_NONE : heat->unsettled;
  if (value.low == VG_INFINITY)
    return heat->infinite;
  /* Rounded away from 0, to keep the sign. */
  level = (int) MIN (fabs (value.low * heat->scale) + 0.999999999999, N_LEVELS);
  return heat->levels[N_LEVELS + (value.low < 0 ? -level : level)];
}

static VgShade
shade_heat (const VgPainter *painter, VgState state, gpointer data)
{
  return get_heat (data, vg_painter_get_value (painter, state));
}

/* The same a column at a time, since this is most of a frame on a large lattice. */
static void
fill_heat (VgGrid *grid, const VgPainter *painter, const Heat *heat)
{
  g_autofree VgBounds *values = g_new (VgBounds, grid->rows);

  for (int column = 0; column < grid->columns; column++)
    {
      VgState first = vg_state_make (vg_grid_get_node (grid, column, 0), painter->view->first);
      VgState last = vg_state_make (vg_grid_get_node (grid, column, grid->rows - 1), first.mover);

      vg_solution_read_column (painter->solution, first, grid->stride, grid->rows, values);
      values[grid->rows - 1] = vg_solution_get (painter->solution, last);
      for (int up = 0; up < grid->rows; up++)
        grid->shades[(grid->rows - 1 - up) * grid->columns + column] = get_heat (heat, values[up]);
    }
}

void
vg_heat_paint (const VgPainter *painter, double strength)
{
  Heat heat = { (double) N_LEVELS / vg_heat_get_scale (painter).high };
  g_auto (VgGrid) grid = { 0 };

  if (strength == 0 || painter->solution == NULL
      || !vg_grid_init (&grid, painter, 0, VG_GRID_PLAIN))
    return;
  for (int level = -N_LEVELS; level <= N_LEVELS; level++)
    heat.levels[N_LEVELS + level] =
        shade_of_colour (vg_heat_get_colour (painter, level / heat.scale, strength));
  heat.unsettled = vg_heat_get_unsettled (painter);
  heat.infinite = shade_of_colour (vg_heat_get_colour (painter, INFINITY, strength));
  if (vg_painter_shows (painter, VG_LAYER_STAGES))
    vg_grid_fill (&grid, painter, shade_heat, &heat);
  else
    fill_heat (&grid, painter, &heat);
  vg_grid_paint (&grid, painter, VG_LAYER_HEAT);
}

/* In a pursuit the terminals are tinted too, since they have no payoffs to stand out by. */
static VgShade
shade_terminal (const VgPainter *painter, VgState state)
{
  VgNodeKind kind;
  VgValue payoff;

  if (painter->game->objective->pays || !vg_painter_is_close (painter)
      || !vg_board_get_kind (painter->figure->board, state.node, &kind, NULL)
      || kind != VG_NODE_TERMINAL
      || !vg_board_get_payoff (painter->figure->board, state.node, state.mover, &payoff, NULL))
    return VG_ROLE_NONE;
  return payoff > 0 ? VG_ROLE_E_SHADE : VG_ROLE_P_SHADE;
}

static VgShade
shade_region (const VgPainter *painter, VgState state, gpointer data)
{
  static const VgRole tints[VG_N_AHEAD] = { [VG_AHEAD_E] = VG_ROLE_E_TINT,
                                            [VG_AHEAD_P] = VG_ROLE_P_TINT,
                                            [VG_AHEAD_LEVEL] = VG_ROLE_DRAW_TINT };
  VgBounds value = vg_painter_get_value (painter, state);

  VgAhead ahead = vg_bounds_get_ahead (value, painter->game->objective);

  if (vg_bounds_are_missing (value))
    return shade_terminal (painter, state);
  /* A pursuit has no draws, so their tint is free for what is not settled. */
  return ahead == VG_AHEAD_UNKNOWN && !painter->game->objective->is_signed ? VG_ROLE_DRAW_TINT
                                                                           : tints[ahead];
}

/* Draws the borders between the regions, which show on a heat map and in black and white too. */
static void
paint_borders (const VgPainter *painter, const VgGrid *grid)
{
  VgPen pen = vg_painter_get_pen (painter, VG_ROLE_GRID, 0.5);
  VgBox box = vg_viewport_get_cells (painter->viewport, painter->visible);
  int columns = grid->columns, count = columns * grid->rows;
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (VgPoint));

  for (int i = 0; i < count && ends->len < 6000; i++)
    {
      int row = i / columns, column = i % columns;
      VgPoint corner = { box.x0 + (column + 1) * painter->pitch,
                         box.y0 + (row + 1) * painter->pitch };
      VgShade here = grid->shades[i], right = column + 1 < columns ? grid->shades[i + 1] : 0,
              below = i + columns < count ? grid->shades[i + columns] : 0;

      if (here != 0 && right != 0 && here != right)
        g_array_append_vals (ends, (VgPoint[]){ { corner.x, corner.y - painter->pitch }, corner },
                             2);
      if (here != 0 && below != 0 && here != below)
        g_array_append_vals (ends, (VgPoint[]){ { corner.x - painter->pitch, corner.y }, corner },
                             2);
    }
  /* So many would hide the regions. */
  for (guint i = 0; i < ends->len && ends->len < 6000; i += 2)
    vg_draw_polyline (painter->draw, &g_array_index (ends, VgPoint, i), 2, pen);
}

void
vg_regions_paint (const VgPainter *painter)
{
  g_auto (VgGrid) grid = { 0 };

  if (!vg_painter_shows (painter, VG_LAYER_HEAT))
    shade_cells (painter, VG_LAYER_REGIONS, 0, VG_GRID_PLAIN, shade_region, NULL);
  if (vg_painter_is_close (painter) && vg_grid_init (&grid, painter, 0, VG_GRID_PLAIN)
      && grid.stride == 1)
    {
      vg_grid_fill (&grid, painter, shade_region, NULL);
      paint_borders (painter, &grid);
    }
}

VgRole
vg_zones_get_tint (guint rank)
{
  return (VgRole) (VG_ROLE_SERIES_TINT + rank % VG_N_SERIES);
}

static VgShade
shade_zone (const VgPainter *painter, VgState state, gpointer data)
{
  const VgRole *tints = data;
  VgRun run;

  if (!vg_board_get_node (painter->figure->board, state.node, &run, NULL)
      || run.vectogram[painter->view->zone_player] < 0)
    return VG_ROLE_NONE;
  return tints[run.vectogram[painter->view->zone_player]];
}

void
vg_zones_paint (const VgPainter *painter)
{
  g_autofree VgRole *tints = g_new0 (VgRole, painter->game->vectograms->len);
  guint rank = 0;

  for (guint i = 0; i < painter->game->vectograms->len; i++)
    if (vg_owner_includes (vg_game_get_vectogram (painter->game, i)->owner,
                           painter->view->zone_player))
      tints[i] = vg_zones_get_tint (rank++);
  /* Asking the board is slower than reading a value. */
  shade_cells (painter, VG_LAYER_ZONES, painter->viewport->on_screen ? 4 : 0, VG_GRID_PLAIN,
               shade_zone, tints);
}

VgColour
vg_stages_get_colour (const VgPainter *painter, double share)
{
  VgPalette palette = painter->draw->palette;

  return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                        vg_palette_get_colour (palette, VG_ROLE_MANY), 0.1 + 0.9 * share);
}

static VgShade
shade_stage (const VgPainter *painter, VgState state, gpointer data)
{
  const VgShade *levels = data;
  int64_t stage = vg_stages_get (painter->workings->stages, state), shown = painter->view->stage;
  int64_t last = vg_stages_get_last (painter->workings->stages);

  if (stage == 0)
    return VG_ROLE_NONE;
  if (shown == VG_STAGE_ALL)
    return levels[MIN ((stage - 1) * N_LEVELS / MAX (last - 1, 1), N_LEVELS)];
  return stage == shown ? VG_ROLE_HIGHLIGHT : stage < shown ? VG_ROLE_FEW : VG_ROLE_NONE;
}

void
vg_stages_paint (const VgPainter *painter)
{
  VgShade levels[N_LEVELS + 1];

  if (painter->workings->stages == NULL)
    return;
  for (int level = 0; level <= N_LEVELS; level++)
    levels[level] = shade_of_colour (vg_stages_get_colour (painter, (double) level / N_LEVELS));
  shade_cells (painter, VG_LAYER_STAGES, 0, VG_GRID_HALVES, shade_stage, levels);
}

/* @data is room for options, or NULL to read the workings' map. */
static VgShade
shade_choice (const VgPainter *painter, VgState state, gpointer data)
{
  if (vg_bounds_are_missing (vg_painter_get_value (painter, state)))
    return VG_ROLE_NONE;
  VgCount count = data != NULL ? vg_choices_count (painter->solution, state, data).low
                               : (VgCount) vg_choice_map_get (painter->workings->choices, state);
  return count < 2 ? VG_ROLE_NONE : VG_ROLE_FEW + MIN (count, 4) - 2;
}

void
vg_choices_paint (const VgPainter *painter)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  const VgChoiceMap *map = painter->workings->choices;
  gboolean afresh = (map == NULL || map->stride > 1) && vg_painter_can_list_moves (painter);

  if (afresh || map != NULL)
    shade_cells (painter, VG_LAYER_CHOICES, 0, VG_GRID_HALVES, shade_choice,
                 afresh ? options : NULL);
}

static VgShade
shade_change (const VgPainter *painter, VgState state, gpointer data)
{
  VgChange change = vg_compare_state (painter->workings->reference, painter->solution, state);

  if (change.kind == VG_CHANGE_RAISED)
    return change.winner_changed ? VG_ROLE_E_SHADE : VG_ROLE_E_TINT;
  if (change.kind == VG_CHANGE_LOWERED)
    return change.winner_changed ? VG_ROLE_P_SHADE : VG_ROLE_P_TINT;
  return VG_ROLE_NONE;
}

void
vg_changes_paint (const VgPainter *painter)
{
  if (vg_painter_can_compare (painter))
    shade_cells (painter, VG_LAYER_COMPARE, 0, VG_GRID_HALVES, shade_change, NULL);
}

static VgShade
shade_fate (const VgPainter *painter, VgState state, gpointer data)
{
  VgFate fate = vg_lengths_get_fate (painter->workings->fates, state);

  return fate == VG_FATE_ENDLESS ? VG_ROLE_ENDLESS
         : fate == VG_FATE_DRAW  ? VG_ROLE_DRAW_TINT
                                 : VG_ROLE_NONE;
}

void
vg_fates_paint (const VgPainter *painter)
{
  if (painter->workings->fates != NULL)
    shade_cells (painter, VG_LAYER_CYCLES, 0, VG_GRID_HALVES, shade_fate, NULL);
}
