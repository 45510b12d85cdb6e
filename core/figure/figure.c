#include "core/figure/painter.h"

#include <math.h>

typedef void (*PaintFunc) (const VgPainter *painter);

static void
paint_heat (const VgPainter *painter)
{
  vg_heat_paint (painter, vg_heat_get_strength (painter));
}
static void
paint_values_as_heat (const VgPainter *painter)
{
  vg_heat_paint (painter, vg_values_get_heat (painter));
}

static void
plan (VgPainter *painter)
{
  vg_slots_plan (painter);
  vg_paths_plan (painter);
  if (!painter->bare)
    vg_axes_plan (painter);
  vg_barriers_plan (painter);
  vg_cycles_plan (painter);
  vg_moves_plan (painter);
  vg_arrows_arrange (painter);
  vg_arrows_make_room (painter);
}

/* A group holds its owner's arrows, then what @paint draws, then its labels. */
static void
paint_group (const VgPainter *painter, const char *name, VgLayer owner, PaintFunc paint)
{
  vg_draw_begin_group (painter->draw, name);
  vg_arrows_paint (painter, owner);
  if (paint != NULL)
    paint (painter);
  vg_slots_paint (painter, owner);
  if (owner == VG_LAYER_PATHS)
    vg_signs_paint (painter, owner);
  vg_draw_end_group (painter->draw);
}

/* A layer that does not apply to the game leaves an empty group. */
static void
paint_layer (const VgPainter *painter, VgLayer layer, PaintFunc paint)
{
  if (vg_view_shows (painter->view, layer))
    paint_group (painter, vg_layer_get_name (layer), layer,
                 vg_painter_shows (painter, layer) ? paint : NULL);
}

static void
paint_all (VgPainter *painter)
{
  gboolean labelled;

  vg_painter_survey (painter);
  plan (painter);
  labelled = painter->label_size > 0;

  if (labelled)
    paint_values_as_heat (painter);
  else
    paint_layer (painter, VG_LAYER_VALUES, paint_values_as_heat);
  paint_layer (painter, VG_LAYER_HEAT, paint_heat);
  paint_layer (painter, VG_LAYER_REGIONS, vg_regions_paint);
  paint_layer (painter, VG_LAYER_ZONES, vg_zones_paint);
  if (vg_painter_shows (painter, VG_LAYER_CYCLES))
    paint_group (painter, "fates", VG_PART_GROUND, vg_fates_paint);
  paint_layer (painter, VG_LAYER_STAGES, vg_stages_paint);
  paint_layer (painter, VG_LAYER_CHOICES, vg_choices_paint);
  paint_layer (painter, VG_LAYER_COMPARE, vg_changes_paint);
  paint_group (painter, "lattice", VG_PART_GROUND, vg_lattice_paint);
  paint_group (painter, "fence", VG_PART_FENCE, vg_fence_paint);
  paint_layer (painter, VG_LAYER_VECTOGRAMS, vg_bands_paint);
  paint_layer (painter, VG_LAYER_MOVES, NULL);
  paint_layer (painter, VG_LAYER_LOSING, vg_losing_paint);
  paint_layer (painter, VG_LAYER_CYCLES, vg_cycles_paint);
  paint_layer (painter, VG_LAYER_OVERLAY, vg_overlay_paint);
  paint_layer (painter, VG_LAYER_BARRIER, vg_barrier_paint);
  paint_layer (painter, VG_LAYER_DIRECT, vg_direct_paint);
  paint_layer (painter, VG_LAYER_PATHS, vg_paths_paint);
  if (painter->figure->n_trail > 0)
    paint_group (painter, "trail", VG_PART_TRAIL, NULL);
  if (painter->view->has_selection)
    paint_group (painter, "selection", VG_PART_SELECTION, vg_selection_paint);
  if (labelled)
    paint_layer (painter, VG_LAYER_VALUES, NULL);
  if (!painter->bare)
    paint_group (painter, "axes", VG_PART_AXES, vg_axes_paint);
}

void
vg_figure_paint (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw)
{
  g_auto (VgPainter) painter;

  vg_painter_init (&painter, figure, viewport, draw);
  paint_all (&painter);
}

/* Moves the origin so that the middle of @from comes to the middle of @to. */
static void
centre (VgViewport *viewport, VgBox from, VgBox to)
{
  viewport->origin.x += (to.x0 + to.x1 - from.x0 - from.x1) / 2;
  viewport->origin.y += isinf (to.y1) ? to.y0 - from.y0 : (to.y0 + to.y1 - from.y0 - from.y1) / 2;
}

void
vg_figure_paint_thumbnail (const VgFigure *figure, VgBox box, VgDraw *draw)
{
  VgRect lattice = vg_board_get_game (figure->board)->lattice;
  double width = box.x1 - box.x0, height = box.y1 - box.y0;
  VgViewport viewport = { .area = lattice,
                          .type_size = MIN (width, height) / 18,
                          .resolution = 2,
                          .pitch = MIN ((width - 1) / (double) vg_rect_width (lattice),
                                        (height - 1) / (double) vg_rect_height (lattice)) };
  VgView view = *figure->view;
  VgFigure small = { figure->board, &view, figure->solution, figure->workings };
  g_auto (VgPainter) painter;

  vg_view_set_layer (&view, VG_LAYER_VECTOGRAMS, FALSE);
  view.has_selection = FALSE;
  centre (&viewport, vg_viewport_get_cells (&viewport, lattice), box);
  vg_painter_init (&painter, &small, &viewport, draw);
  painter.bare = TRUE;
  painter.clip = painter.cells;
  paint_all (&painter);
}

/* @viewport with all of its area in sight. */
static VgViewport
open_up (const VgViewport *viewport)
{
  VgViewport whole = *viewport;

  whole.window = (VgBox){ -G_MAXFLOAT, -G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT };
  return whole;
}

VgBox
vg_figure_get_extents (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainter) painter;

  vg_painter_init (&painter, figure, viewport, NULL);
  /* The extents do not depend on what is scrolled into sight. */
  painter.visible = viewport->area;
  return vg_box_union (vg_bands_get_extents (&painter, vg_axes_get_extents (&painter)),
                       vg_viewport_get_cells (viewport, vg_paths_get_reach (&painter)));
}

void
vg_figure_fit (const VgFigure *figure, VgViewport *viewport, VgBox box)
{
  double width = MAX (box.x1 - box.x0, 1), height = MAX (box.y1 - box.y0, 1), columns, rows, least,
         most;
  g_auto (VgPainter) painter;
  VgRect reach;

  viewport->origin = (VgPoint){ 0, 0 };
  viewport->pitch = 1;
  vg_painter_init (&painter, figure, viewport, NULL);
  reach = vg_paths_get_reach (&painter);
  columns = (double) vg_rect_width (reach);
  rows = (double) vg_rect_height (reach);
  most = MIN (width / columns, height / rows);
  /* Where the margins would take nearly all the room, they are let overflow. */
  least = 0.3 * most;
  most = viewport->on_screen ? MAX (least, MIN (most, 8 * viewport->type_size)) : most;
  /* The extents grow with the pitch no faster than the nodes' cells, so this never overshoots. */
  viewport->pitch = least;
  for (int round = 0; round < 10; round++)
    {
      VgBox extents = vg_figure_get_extents (figure, viewport);
      double spare = MIN ((width - (extents.x1 - extents.x0)) / columns,
                          (height - (extents.y1 - extents.y0)) / rows);

      if (fabs (spare) < 1e-6 * viewport->pitch)
        break;
      viewport->pitch = CLAMP (viewport->pitch + spare, least, most);
    }
  centre (viewport, vg_figure_get_extents (figure, viewport), box);
}

/* Surveys the whole area as a page would, at a pitch so small that a large area is only sampled. */
static void
survey_area (VgPainter *painter, const VgFigure *figure, VgViewport *viewport)
{
  *viewport = open_up (viewport);
  viewport->origin = (VgPoint){ 0, 0 };
  viewport->pitch = vg_rect_size (viewport->area) <= (viewport->on_screen ? 1e4 : 1e5)
                        ? 10 * viewport->type_size
                        : 1e-3;
  vg_painter_init (painter, figure, viewport, NULL);
  vg_painter_survey (painter);
}

double
vg_figure_get_natural_pitch (const VgFigure *figure, const VgViewport *viewport)
{
  VgViewport whole = *viewport;
  g_auto (VgPainter) painter;

  survey_area (&painter, figure, &whole);
  return painter.easy_room * viewport->type_size;
}

double
vg_figure_get_legible_pitch (const VgFigure *figure, const VgViewport *viewport)
{
  VgViewport whole = *viewport;
  g_auto (VgPainter) painter;

  survey_area (&painter, figure, &whole);
  return painter.least_pitch;
}

VgLayers
vg_figure_get_crowded (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainter) painter;
  VgLayers crowded = 0;

  vg_painter_init (&painter, figure, viewport, NULL);
  vg_painter_survey (&painter);
  if (vg_rect_is_empty (painter.visible) || painter.solution == NULL)
    return 0;
  vg_paths_plan (&painter);
  if (painter.label_size == 0 && painter.numbers != VG_PART_FENCE)
    crowded |= VG_LAYER_BIT (painter.numbers);
  if (vg_painter_shows (&painter, VG_LAYER_MOVES) && !vg_moves_have_room (&painter))
    crowded |= VG_LAYER_BIT (VG_LAYER_MOVES);
  return crowded | (painter.thinned ? VG_LAYER_BIT (VG_LAYER_PATHS) : 0);
}
