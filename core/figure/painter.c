#include "core/figure/painter.h"

#include "core/analysis/compare.h"

#include <math.h>

/* How far off the lattice a figure follows play, in nodes, if the lattice is smaller than this. */
#define LEAST_SURROUND 40

VgRect
vg_painter_get_surround (const VgPainter *painter)
{
  VgRect area = painter->viewport->area;
  int64_t side = MAX (vg_rect_width (area), vg_rect_height (area));
  VgRect lattice = painter->game->lattice, wide = vg_rect_grow (area, MAX (side, LEAST_SURROUND));

  return (VgRect){ area.x0 == lattice.x0 ? wide.x0 : area.x0,
                   area.x1 == lattice.x1 ? wide.x1 : area.x1,
                   area.y0 == lattice.y0 ? wide.y0 : area.y0,
                   area.y1 == lattice.y1 ? wide.y1 : area.y1 };
}

gboolean
vg_painter_can_mark_all (const VgPainter *painter)
{
  return vg_painter_is_close (painter)
         && vg_rect_size (painter->visible) <= (painter->viewport->on_screen ? 5000 : 40000);
}

VgRect
vg_painter_get_sources (const VgPainter *painter)
{
  return vg_rect_intersect (vg_rect_grow (painter->visible, 5), painter->viewport->area);
}

/* On screen it follows the window, so that zooming leaves the vectograms alone. */
static double
get_band_scale (const VgViewport *viewport)
{
  VgBox box =
      viewport->on_screen ? viewport->window : vg_viewport_get_cells (viewport, viewport->area);
  double width = (box.x1 - box.x0) / viewport->type_size,
         height = (box.y1 - box.y0) / viewport->type_size;

  return viewport->on_screen ? CLAMP ((MIN (width, height) - 20) / 45, 0.3, 1)
                             : CLAMP (MAX (width, height) / 45, 0.55, 1);
}

static gboolean
has_zones (const VgGame *game)
{
  for (guint i = 0; i < game->regions->len; i++)
    if (vg_game_get_region (game, i)->kind == VG_REGION_ZONE)
      return TRUE;
  return FALSE;
}

void
vg_painter_init (VgPainter *painter, const VgFigure *figure, const VgViewport *viewport,
                 VgDraw *draw)
{
  static const VgWorkings nothing;

  *painter = (VgPainter){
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
    .range = VG_BOUNDS_MISSING,
    .numbers = VG_PART_FENCE,
    .signs = g_array_new (FALSE, FALSE, sizeof (VgSign)),
    .arrows = g_array_new (FALSE, FALSE, sizeof (VgArrow)),
  };
  /* Until somebody can move, the values of a game being drawn are only clutter. */
  if (viewport->on_screen && !has_zones (painter->game))
    {
      painter->solution = NULL;
      painter->workings = &nothing;
    }
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (vg_view_shows (figure->view, layer) && vg_layer_check (layer, painter->game, NULL))
      painter->layers |= VG_LAYER_BIT (layer);
  /* Changes are drawn in the colours that these would use for who wins. */
  if (vg_painter_can_compare (painter))
    painter->layers &= ~(VG_LAYER_BIT (VG_LAYER_HEAT) | VG_LAYER_BIT (VG_LAYER_REGIONS));
  painter->workings_stale = figure->stale
                            || (figure->workings != NULL && figure->solution != NULL
                                && vg_solution_get_game (figure->workings->solution)
                                       != vg_solution_get_game (figure->solution));
  painter->unit = MIN (painter->pitch / 2.8, painter->em * (viewport->on_screen ? 1.3 : 1));
  painter->clip = viewport->on_screen
                      ? vg_box_grow (viewport->window, 2 * painter->em)
                      : vg_viewport_get_cells (viewport, vg_painter_get_surround (painter));
  vg_axes_measure (painter);
}

static VgBounds
find_range (const VgPainter *painter)
{
  const VgSolution *solution = painter->solution;
  VgRect lattice = vg_solution_get_game (solution)->lattice;
  VgRect known = vg_rect_intersect (lattice, vg_solution_get_finished (solution));
  VgBounds range = VG_BOUNDS_MISSING;
  const int64_t samples = 48;

  if (!painter->viewport->on_screen)
    return vg_solution_summarize (solution, painter->viewport->area).range;
  if (vg_solution_is_complete (solution))
    return vg_solution_summarize (solution, lattice).range;
  for (int64_t i = 0; i <= samples && !vg_rect_is_empty (known); i++)
    for (int64_t j = 0; j <= samples; j++)
      {
        VgVec node = { known.x0 + (known.x1 - known.x0) * i / samples,
                       known.y0 + (known.y1 - known.y0) * j / samples };
        VgBounds value = vg_solution_get (solution, vg_state_make (node, painter->view->first));

        if (vg_bounds_are_exact (value) && ABS (value.low) != VG_INFINITY)
          range = (VgBounds){ MIN (range.low, value.low), MAX (range.high, value.high) };
      }
  return range;
}

void
vg_painter_survey (VgPainter *painter)
{
  if (painter->solution != NULL)
    painter->range = find_range (painter);
  if (painter->bare)
    return;
  vg_slots_measure (painter);
  if (painter->label_size > 0 && painter->numbers != VG_PART_FENCE)
    painter->unit = painter->label_size;
}

void
vg_painter_clear (VgPainter *painter)
{
  g_free (painter->slots);
  g_array_unref (painter->signs);
  g_array_unref (painter->arrows);
}

VgPen
vg_painter_get_pen (const VgPainter *painter, VgRole role, double weight)
{
  double width = weight * 0.11 * MAX (painter->unit, 0.7 * painter->em);

  return (VgPen){ role, MAX (width, painter->viewport->on_screen ? 1 : 0.25) };
}

VgPen
vg_painter_get_move_pen (const VgPainter *painter, VgPlayer player, gboolean soft, double weight)
{
  VgRole pale = player == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT;
  VgPen pen = vg_painter_get_pen (painter, soft ? pale : vg_role_of_player (player), weight);

  pen.dash = player == VG_E ? VG_DASH_SOLID : VG_DASH_DASHED;
  return pen;
}

gboolean
vg_painter_is_stale (const VgPainter *painter, VgLayer owner)
{
  static const VgLayers of_workings =
      VG_LAYER_BIT (VG_LAYER_PATHS) | VG_LAYER_BIT (VG_LAYER_BARRIER)
      | VG_LAYER_BIT (VG_LAYER_CHOICES) | VG_LAYER_BIT (VG_LAYER_STAGES)
      | VG_LAYER_BIT (VG_LAYER_CYCLES) | VG_LAYER_BIT (VG_LAYER_DIRECT)
      | VG_LAYER_BIT (VG_LAYER_LOSING);

  if (owner > VG_PART_SELECTION || owner == VG_LAYER_ZONES || owner == VG_LAYER_OVERLAY)
    return FALSE;
  return (of_workings & VG_LAYER_BIT (owner)) != 0 ? painter->workings_stale
                                                   : painter->figure->stale;
}

VgRole
vg_painter_dim (const VgPainter *painter, VgLayer owner, VgRole role)
{
  if (role == VG_ROLE_NONE || !vg_painter_is_stale (painter, owner))
    return role;
  if (role == VG_ROLE_E || role == VG_ROLE_E_SOFT)
    return VG_ROLE_E_SOFT;
  return role == VG_ROLE_P || role == VG_ROLE_P_SOFT ? VG_ROLE_P_SOFT : VG_ROLE_GRID;
}

VgBounds
vg_painter_get_value (const VgPainter *painter, VgState state)
{
  if (painter->solution == NULL)
    return VG_BOUNDS_MISSING;
  if (vg_painter_shows (painter, VG_LAYER_STAGES) && painter->view->stage != VG_STAGE_ALL)
    {
      int64_t stage =
          painter->workings->stages != NULL ? vg_stages_get (painter->workings->stages, state) : 0;

      if (stage == 0 || stage > painter->view->stage)
        return VG_BOUNDS_MISSING;
    }
  return vg_solution_get (painter->solution, state);
}

gboolean
vg_painter_can_list_moves (const VgPainter *painter)
{
  double states = 2 * vg_rect_size (painter->visible),
         most = painter->viewport->on_screen ? 1.5e5 : 5e6;

  return painter->solution != NULL && states > 0 && states <= most
         && states * vg_estimate_moves (painter->solution, painter->visible) <= most;
}

gboolean
vg_painter_can_compare (const VgPainter *painter)
{
  const VgSolution *reference = painter->workings->reference;

  return vg_painter_shows (painter, VG_LAYER_COMPARE) && reference != NULL
         && painter->solution != NULL
         && vg_compare_get_obstacle (vg_solution_get_game (reference),
                                     vg_solution_get_game (painter->solution))
                == NULL;
}

static void
cut_axis (double from, double to, double low, double high, double *start, double *end)
{
  if (from != to)
    {
      double a = (low - from) / (to - from), b = (high - from) / (to - from);

      *start = MAX (*start, MIN (a, b));
      *end = MIN (*end, MAX (a, b));
    }
  else if (from < low || from > high)
    *end = -INFINITY;
}

gboolean
vg_box_cut_line (VgBox box, VgPoint from, VgPoint to, double *start, double *end)
{
  cut_axis (from.x, to.x, box.x0, box.x1, start, end);
  cut_axis (from.y, to.y, box.y0, box.y1, start, end);
  return *start < *end;
}

void
vg_painter_draw_line (const VgPainter *painter, VgPoint from, VgPoint to, VgPen pen)
{
  double start = 0, end = 1;

  if (vg_box_cut_line (vg_box_grow (painter->clip, pen.width), from, to, &start, &end))
    vg_draw_line (painter->draw, vg_point_between (from, to, start),
                  vg_point_between (from, to, end), pen);
}
