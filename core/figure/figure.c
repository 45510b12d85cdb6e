#include "core/figure/figure.h"

#include "core/figure/arrows.h"
#include "core/figure/axes.h"
#include "core/figure/captures.h"
#include "core/figure/curves.h"
#include "core/figure/fence.h"
#include "core/figure/forks.h"
#include "core/figure/layers/vectograms.h"
#include "core/figure/line.h"
#include "core/figure/notes.h"
#include "core/figure/pieces.h"
#include "core/figure/played.h"
#include "core/figure/ribbons.h"
#include "core/figure/rulers.h"
#include "core/figure/selection.h"
#include "core/figure/setup.h"
#include "core/figure/signs.h"
#include "core/figure/slots.h"
#include "core/figure/terrain.h"

#include <math.h>

/* A group holds its owner's arrows, then what @paint draws, then its labels. */
static void
paint_group (const VgPainting *painting, const char *name, VgLayer owner, VgPaintFunc paint)
{
  vg_draw_begin_group (painting->draw, name);
  vg_arrows_paint (painting, owner);
  vg_forks_paint (painting, owner);
  if (paint != NULL)
    paint (painting);
  vg_slots_paint (painting, owner);
  vg_signs_paint (painting, owner);
  vg_draw_end_group (painting->draw);
}

/* A layer that does not apply to the game leaves an empty group. */
static void
paint_layer (const VgPainting *painting, VgLayer layer, VgPaintFunc paint)
{
  if (vg_view_shows (painting->view, layer))
    paint_group (painting, vg_layer_get_name (layer), layer,
                 vg_painting_shows (painting, layer) ? paint : NULL);
}

static void
paint_all (VgPainting *painting)
{
  vg_painting_survey (painting);
  vg_painting_plan (painting);

  /* Values that have room are written last, over everything. */
  gboolean labelled = painting->label_size > 0;
  for (guint i = 0; i < VG_N_LAYERS; i++)
    {
      const VgLayerSpec *spec = vg_layers[i];

      if (spec->layer == VG_LAYER_VALUES && labelled)
        spec->tint (painting);
      else if (spec->tint != NULL && spec->tint_group == NULL)
        paint_layer (painting, spec->layer, spec->tint);
      else if (spec->tint != NULL && vg_painting_shows (painting, spec->layer)
               && (spec->has_tint == NULL || spec->has_tint (painting)))
        paint_group (painting, spec->tint_group, VG_PART_GROUND, spec->tint);
    }
  if (vg_captures_are_shown (painting))
    paint_group (painting, "capture", VG_PART_GROUND, vg_captures_paint);
  if (vg_terrain_is_shown (painting))
    paint_group (painting, "terrain", VG_PART_GROUND, vg_terrain_paint);
  if (vg_ribbons_are_shown (painting))
    paint_group (painting, "ribbons", VG_PART_GROUND, vg_ribbons_paint);
  paint_group (painting, "lattice", VG_PART_GROUND, vg_lattice_paint);
  paint_group (painting, "fence", VG_PART_FENCE, vg_fence_paint);
  for (guint i = 0; i < VG_N_LAYERS; i++)
    if (vg_layers[i]->tint == NULL || vg_layers[i]->tint_group != NULL)
      paint_layer (painting, vg_layers[i]->layer, vg_layers[i]->paint);
  if (vg_curves_are_shown (painting))
    paint_group (painting, "curves", VG_PART_CURVES, vg_curves_paint);
  if (vg_line_get_played (painting) != NULL)
    paint_group (painting, "trail", VG_PART_TRAIL, vg_played_paint);
  if (labelled)
    paint_layer (painting, VG_LAYER_VALUES, NULL);
  if (painting->has_selection)
    paint_group (painting, "selection", VG_PART_SELECTION, vg_selection_paint);
  if (vg_painting_has_tokens (painting))
    paint_group (painting, "pieces", VG_PART_GROUND, vg_pieces_paint);
  if (!painting->bare)
    paint_group (painting, "axes", VG_PART_AXES, vg_axes_paint);
  vg_notes_paint (painting);
}

void
vg_figure_paint (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, draw);
  paint_all (&painting);
}

void
vg_figure_paint_axes (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, draw);
  vg_axes_plan (&painting);
  paint_group (&painting, "axes", VG_PART_AXES, vg_axes_paint);
}

VgBox
vg_figure_get_moving_part (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, NULL);
  return vg_axes_get_uncovered (&painting);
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
  VgFigure small = { figure->board, &view, figure->solution, figure->workings,
                     .sheet = figure->sheet };
  g_auto (VgPainting) painting;

  vg_view_set_layer (&view, VG_LAYER_VECTOGRAMS, FALSE);
  view.has_selection = FALSE;
  centre (&viewport, vg_viewport_get_cells (&viewport, lattice), box);
  vg_painting_init (&painting, &small, &viewport, draw);
  painting.bare = TRUE;
  painting.clip = painting.cells;
  paint_all (&painting);
}

VgBox
vg_figure_get_extents (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, NULL);
  /* The extents do not depend on what is scrolled into sight. */
  painting.visible = viewport->area;
  return vg_box_union (vg_bands_get_extents (&painting, vg_axes_get_extents (&painting)),
                       vg_viewport_get_cells (viewport, painting.reach));
}

void
vg_figure_fit (const VgFigure *figure, VgViewport *viewport, VgBox box)
{
  double width = MAX (box.x1 - box.x0, 1), height = MAX (box.y1 - box.y0, 1), columns, rows, least,
         most;
  g_auto (VgPainting) painting;

  viewport->origin = (VgPoint){ 0, 0 };
  viewport->pitch = 1;
  vg_painting_init (&painting, figure, viewport, NULL);
  columns = (double) vg_rect_width (painting.reach);
  rows = (double) vg_rect_height (painting.reach);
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

/* It surveys the whole area as a page would, at a pitch at which a large one is only sampled. */
double
vg_figure_get_natural_pitch (const VgFigure *figure, const VgViewport *viewport)
{
  VgViewport whole = *viewport;
  g_auto (VgPainting) painting;

  whole.window = (VgBox){ -G_MAXFLOAT, -G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT };
  whole.origin = (VgPoint){ 0, 0 };
  whole.pitch =
      vg_rect_size (whole.area) <= (whole.on_screen ? 1e4 : 1e5) ? 10 * whole.type_size : 1e-3;
  vg_painting_init (&painting, figure, &whole, NULL);
  vg_painting_survey (&painting);
  return painting.easy_room * viewport->type_size;
}

gboolean
vg_figure_find_stubs (const VgFigure *figure, const VgViewport *viewport, VgBox *box)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, NULL);
  vg_painting_survey (&painting);
  vg_painting_plan (&painting);
  return vg_arrows_find_stubs (&painting, box);
}

int
vg_figure_pick_piece (const VgFigure *figure, const VgViewport *viewport, VgPoint point)
{
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, NULL);
  return vg_pieces_pick (&painting, point);
}

VgLayers
vg_figure_get_crowded (const VgFigure *figure, const VgViewport *viewport)
{
  g_auto (VgPainting) painting;
  VgLayers crowded = 0;

  vg_painting_init (&painting, figure, viewport, NULL);
  vg_painting_survey (&painting);
  if (vg_rect_is_empty (painting.visible) || painting.solution == NULL)
    return 0;
  if (painting.label_size == 0 && painting.numbers != VG_PART_FENCE)
    crowded |= VG_LAYER_BIT (painting.numbers);
  for (guint i = 0; i < VG_N_LAYERS; i++)
    if (vg_layers[i]->is_crowded != NULL && vg_painting_shows (&painting, vg_layers[i]->layer)
        && vg_layers[i]->is_crowded (&painting))
      crowded |= VG_LAYER_BIT (vg_layers[i]->layer);
  return crowded;
}
