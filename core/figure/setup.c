#include "core/figure/setup.h"

#include "core/analysis/stakes.h"
#include "core/figure/arrows.h"
#include "core/figure/axes.h"
#include "core/figure/curves.h"
#include "core/figure/forks.h"
#include "core/figure/lanes.h"
#include "core/figure/layers.h"
#include "core/figure/listing.h"
#include "core/figure/played.h"
#include "core/figure/rulers.h"
#include "core/figure/selection.h"
#include "core/figure/slots.h"
#include "core/figure/tags.h"
#include "core/figure/terrain.h"
#include "core/view/panels.h"

/* An arrow may reach this many nodes past the rest of a page, or this part of the area's side. */
#define NEAR_NODES 3
#define NEAR_PART 8
/* On screen it may reach a screenful out of sight, or this many nodes. */
#define NEAR_SCREEN 20

static double
get_band_scale (const VgViewport *viewport)
{
  VgBox box = vg_viewport_get_cells (viewport, viewport->area);

  if (viewport->band_scale > 0)
    return viewport->band_scale;
  return CLAMP (MAX (box.x1 - box.x0, box.y1 - box.y0) / viewport->type_size / 45, 0.55, 1);
}

static gboolean
has_zones (const VgGame *game)
{
  for (guint i = 0; i < game->regions->len; i++)
    if (vg_game_get_region (game, i)->kind == VG_REGION_ZONE)
      return TRUE;
  return FALSE;
}

/* What is drawn from the workings goes stale with them, and they may lag behind the solution. */
static VgLayers
find_stale (const VgFigure *figure)
{
  gboolean lagging = figure->workings != NULL && figure->solution != NULL
                     && vg_solution_get_game (figure->workings->solution)
                            != vg_solution_get_game (figure->solution);
  VgLayers stale = figure->stale ? VG_LAYER_BIT (VG_PART_SELECTION + 1) - 1 : 0;

  for (guint i = 0; i < VG_N_LAYERS && lagging; i++)
    if (vg_layers[i]->work_out != NULL && (vg_layers[i]->traits & VG_TRAIT_FOREIGN) == 0)
      stale |= VG_LAYER_BIT (vg_layers[i]->layer);
  return stale & ~vg_layers_with (VG_TRAIT_RULES);
}

static void
prepare_layers (VgPainting *painting)
{
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (vg_view_shows (painting->view, layer) && vg_layer_check (layer, painting->game, NULL))
      painting->layers |= VG_LAYER_BIT (layer);
  painting->stale = find_stale (painting->figure);
  painting->tinted = (painting->layers & vg_layers_with (VG_TRAIT_TINTS)) != 0;
  painting->marked = (painting->layers & vg_layers_with (VG_TRAIT_MARKS)) != 0;
  for (guint i = 0; i < VG_N_LAYERS; i++)
    {
      const VgLayerSpec *spec = vg_layers[i];

      if (!vg_painting_shows (painting, spec->layer))
        continue;
      if (spec->prepare != NULL && !spec->prepare (painting))
        painting->layers &= ~VG_LAYER_BIT (spec->layer);
      else if (spec->read_number != NULL && painting->numbers != VG_LAYER_VALUES)
        {
          painting->numbers = spec->layer;
          painting->read_number = spec->read_number;
        }
    }
}

static void
set_bounds (VgPainting *painting)
{
  const VgViewport *viewport = painting->viewport;
  VgRect surround = vg_painting_get_surround (painting);
  VgVec selection = vg_painting_get_selected (painting);
  int64_t side = MAX (vg_rect_width (viewport->area), vg_rect_height (viewport->area));

  painting->held = painting->reach;
  if (painting->has_selection && vg_rect_contains (surround, selection))
    painting->held = vg_rect_union (painting->held, vg_rect_spanning (selection, selection));
  painting->near = vg_rect_grow (vg_rect_union (painting->held, painting->game->lattice),
                                 MAX (NEAR_NODES, side / NEAR_PART));
  if (viewport->on_screen)
    painting->near = vg_rect_grow (painting->visible,
                                   MAX (NEAR_SCREEN, MAX (vg_rect_width (painting->visible),
                                                          vg_rect_height (painting->visible))));
  painting->clip =
      viewport->on_screen
          ? vg_box_grow (viewport->window, 2 * painting->em)
          : vg_viewport_get_cells (viewport, vg_rect_intersect (surround, painting->near));
}

/* The results for an earlier game say nothing once it has gained or lost a coordinate or a token.
 */
static gboolean
has_same_columns (const VgPainting *painting, const VgSolution *solution)
{
  return solution == NULL
         || (vg_solution_get_game (solution)->sheets.count == painting->sheet.count
             && vg_game_has_same_sides (vg_solution_get_game (solution), painting->game));
}

static void
choose_slice (VgPainting *painting)
{
  const VgFigure *figure = painting->figure;
  gboolean is_placed = figure->has_position && vg_painting_has_tokens (painting)
                       && figure->position.sheet.count == painting->game->sheets.count;
  VgState own = is_placed ? figure->position
                          : vg_view_get_state (figure->view, painting->game, figure->view->first);

  painting->token = vg_view_get_token (figure->view, painting->game);
  painting->sheet = vg_figure_get_sheet (figure);
  painting->map = vg_board_get_map (figure->board, painting->token);
  painting->ground = vg_figure_get_ground (figure);
  painting->position =
      vg_painting_get_state (painting, vg_painting_get_node (painting, own), own.mover);
  painting->has_selection = figure->view->has_selection && vg_state_equal (painting->position, own);
}

void
vg_painting_init (VgPainting *painting, const VgFigure *figure, const VgViewport *viewport,
                  VgDraw *draw)
{
  static const VgWorkings nothing;

  *painting = (VgPainting){
    .figure = figure,
    .viewport = viewport,
    .view = figure->view,
    .game = vg_board_get_game (figure->board),

    .solution = figure->solution,
    .workings = figure->workings != NULL ? figure->workings : &nothing,
    .draw = draw,
    .band_scale = get_band_scale (viewport),
    .pitch = viewport->pitch,
    .em = viewport->type_size,
    .visible = vg_viewport_get_visible (viewport),
    .cells = vg_viewport_get_cells (viewport, viewport->area),
    .reach = viewport->area,
    .range = VG_BOUNDS_MISSING,
    .numbers = VG_PART_FENCE,
    .signs = g_array_new (FALSE, FALSE, sizeof (VgSign)),
    .arrows = g_array_new (FALSE, FALSE, sizeof (VgArrow)),
    .forks = g_array_new (FALSE, FALSE, sizeof (VgPlannedFork)),
  };
  painting->has_chance = vg_game_has_chance (painting->game);
  painting->all_or_nothing = painting->has_chance && vg_game_is_all_or_nothing (painting->game);
  choose_slice (painting);
  if (!has_same_columns (painting, painting->workings->solution))
    painting->workings = &nothing;
  if (!has_same_columns (painting, painting->solution))
    painting->solution = NULL;
  /* Until somebody can move, the values of a game being drawn are only clutter. */
  if (viewport->on_screen && !has_zones (painting->game))
    {
      painting->solution = NULL;
      painting->workings = &nothing;
    }
  prepare_layers (painting);
  vg_played_prepare (painting);
  painting->unit = MIN (painting->pitch / 2.8, painting->em * (viewport->on_screen ? 1.3 : 1));
  set_bounds (painting);
  vg_axes_measure (painting);
}

static VgBounds
find_range (const VgPainting *painting)
{
  const VgSolution *solution = painting->solution;
  VgRect lattice = vg_solution_get_game (solution)->lattice;
  VgRect known = vg_rect_intersect (lattice, vg_solution_get_finished (solution, painting->sheet));
  VgBounds range = VG_BOUNDS_MISSING;
  const int64_t samples = 48;

  if (painting->figure->range != NULL)
    return *painting->figure->range;
  if (!painting->viewport->on_screen && !vg_painting_has_tokens (painting))
    return vg_solution_summarize (solution, painting->viewport->area, NULL).range;
  if (vg_solution_is_complete (solution))
    {
      VgSummary summary = vg_solution_summarize (solution, lattice, NULL);

      if (!painting->has_chance || summary.exact == summary.states)
        return summary.range;
    }
  for (int64_t i = 0; i <= samples && !vg_rect_is_empty (known); i++)
    for (int64_t j = 0; j <= samples; j++)
      {
        VgVec node = { known.x0 + (known.x1 - known.x0) * i / samples,
                       known.y0 + (known.y1 - known.y0) * j / samples };
        VgBounds value = vg_solution_get (
            solution, vg_painting_get_state (painting, node, painting->view->first));

        /* While the bounds of chance close, few values are exact. */
        if ((vg_bounds_are_exact (value) || painting->has_chance) && isfinite (value.low)
            && isfinite (value.high))
          range = (VgBounds){ MIN (range.low, value.low), MAX (range.high, value.high) };
      }
  return range;
}

void
vg_painting_survey (VgPainting *painting)
{
  if (painting->solution != NULL)
    painting->range = find_range (painting);
  painting->places = vg_digits_count_places (painting->range);
  vg_listing_begin (painting, (painting->layers & vg_layers_with (VG_TRAIT_MOVES)) != 0);
  if (painting->bare)
    return;
  vg_slots_measure (painting);
  if (vg_painting_has_numbers (painting))
    painting->unit = painting->label_size;
  vg_selection_survey (painting);
}

void
vg_painting_plan (VgPainting *painting)
{
  vg_slots_plan (painting);
  vg_terrain_plan (painting);
  vg_curves_trace (painting);
  for (guint i = 0; i < VG_N_LAYERS; i++)
    if (vg_layers[i]->plan != NULL && vg_painting_shows (painting, vg_layers[i]->layer))
      vg_layers[i]->plan (painting);
  vg_selection_plan (painting);
  vg_played_plan (painting);
  vg_curves_label (painting);
  if (!painting->bare)
    vg_axes_plan (painting);
  if (!vg_draw_goes_on (painting->draw, 0))
    g_array_set_size (painting->arrows, 0);
  vg_arrows_arrange (painting);
  vg_arrows_make_room (painting);
  vg_selection_finish (painting);
  vg_tags_plan_selection (painting);
  vg_arrows_clear_way (painting, VG_PART_SELECTION);
  vg_forks_clear_way (painting, VG_PART_SELECTION);
  vg_tags_plan_layers (painting);
  vg_forks_name (painting);
}

void
vg_painting_clear (VgPainting *painting)
{
  g_clear_pointer (&painting->reader, vg_optimal_reader_free);
  g_clear_pointer (&painting->selection.options[VG_E], g_array_unref);
  g_clear_pointer (&painting->selection.options[VG_P], g_array_unref);
  g_free (painting->slots);
  g_array_unref (painting->signs);
  g_array_unref (painting->arrows);
  g_clear_pointer (&painting->contours, g_ptr_array_unref);
  g_clear_pointer (&painting->curves, g_ptr_array_unref);
  VG_FOR_EACH (VgPlannedFork, planned, painting->forks)
    g_array_unref (planned->outcomes);
  g_array_unref (painting->forks);
  g_clear_pointer (&painting->fan.moves, g_array_unref);
}
