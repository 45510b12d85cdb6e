/* Fits a diagram to a page, and tells what is lost at that size. */
#include "core/draw/font.h"
#include "core/figure/blanks.h"
#include "core/figure/diagram-private.h"
#include "core/figure/listing.h"
#include "core/figure/spread.h"
#include "core/figure/tag-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_PAGE_HEIGHT (220 * VG_POINTS_PER_MM)

/* With no width given, the page grows to label this many nodes. TeX's memory holds fewer. */
#define NATURAL_NODES (128 * 128)
#define NATURAL_NODES_TIKZ (42 * 42)

/* Of the natural pitch: labels shrink this far for the sake of a printed page. */
#define TIGHT_SHARE 0.65

/* Of the natural pitch, where the optimal moves have tags as well, or there are forks. */
#define TAGGED_SHARE 1.6

/* A panel with no numbers at its nodes is wide enough at so many type sizes. */
#define PANEL_SIDE 12

/* Of the height of a page: what the panels should keep to, for the sake of the texts. */
#define PANELS_SHARE 0.8

#define CORNER_SIDE 40
#define MIN_PRINTED_TYPE_SIZE 5

/* Smaller numbers, in shares of a slide's height, are lost from the back of a room. */
#define MIN_PROJECTED_SHARE (1.0 / 70)

/* A slide with such numbers sets its axes and vectograms this much smaller, to make room. */
#define CROWDED_SLIDE_SCALE 0.8

/* One diagram on its way to one page. */
typedef struct
{
  VgFigure figures[VG_MAX_PANELS];
  VgSpread spread;
  VgViewport viewport; /* as last painted */
  gboolean blanks, slide;
  gboolean spells_rules; /* it shows the rules alone, and no drawing gives their weights */
  VgExercise exercise;   /* with blanks */
  double least_type;     /* that is easy to read */
  double natural_nodes;
} Layout;

/* The width and the height of the figure at @pitch. */
static VgPoint
get_size_at (const Layout *layout, double pitch)
{
  VgViewport viewport = layout->viewport;

  viewport.pitch = pitch;
  return vg_spread_measure (&layout->spread, &viewport);
}

static gboolean
is_labelled (const Layout *layout)
{
  return layout->blanks
         || (layout->figures->view->layers
             & (vg_layers_with_numbers () | vg_layers_with (VG_TRAIT_MOVES)))
                != 0;
}

static double
get_easy_pitch (const Layout *layout)
{
  double natural = vg_spread_get_natural_pitch (&layout->spread, &layout->viewport);

  return layout->blanks
             ? fmax (natural, vg_exercise_get_easy_pitch (&layout->exercise, &layout->viewport))
             : natural;
}

/* Whether the labels would suffer on a printed page, and a larger one can give them all the room
 * that they like. */
static gboolean
outgrows_print (const Layout *layout, const VgRoom *room)
{
  double pitch = get_easy_pitch (layout);
  VgPoint size = get_size_at (layout, pitch), tight = get_size_at (layout, TIGHT_SHARE * pitch);

  return is_labelled (layout)
         && !vg_listing_prefers_tints (vg_board_get_game (layout->figures->board),
                                       layout->figures->view, layout->viewport.area)
         && (layout->blanks || tight.x > VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN
             || tight.y > USUAL_PAGE_HEIGHT)
         && vg_rect_size (layout->viewport.area) * layout->spread.count <= layout->natural_nodes
         && MAX (size.x, size.y) < room->height;
}

/* Chooses the grid of panels, and gives their numbers one size. */
static void
arrange (Layout *layout, const VgRoom *room)
{
  VgViewport *viewport = &layout->viewport;
  double width = room->width > 0 ? room->width : VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN;
  double height = PANELS_SHARE * MAX (1, width / VG_USUAL_PAGE_WIDTH) * USUAL_PAGE_HEIGHT;

  if (layout->spread.count == 1)
    return;
  viewport->label_room =
      vg_spread_get_natural_pitch (&layout->spread, viewport) / viewport->type_size;

  double side = (double) vg_rect_width (viewport->area);
  double enough = layout->blanks         ? get_easy_pitch (layout)
                  : is_labelled (layout) ? TIGHT_SHARE * get_easy_pitch (layout)
                                         : PANEL_SIDE * viewport->type_size / side;

  if (layout->slide)
    vg_spread_arrange (&layout->spread, viewport, (VgPoint){ width, room->height }, INFINITY);
  else
    vg_spread_arrange (&layout->spread, viewport, (VgPoint){ width, height }, enough);
  /* What is too large to print is read on a screen, which is wider than it is high. */
  if (room->width <= 0 && !layout->blanks && outgrows_print (layout, room))
    {
      double large = sqrt (layout->spread.count) * side * enough;

      vg_spread_arrange (&layout->spread, viewport, (VgPoint){ 2 * large, large }, INFINITY);
    }
}

static VgBox
choose_natural_box (const Layout *layout, const VgRoom *room)
{
  const VgGame *game = vg_board_get_game (layout->figures->board);
  double pitch = get_easy_pitch (layout);

  if (outgrows_print (layout, room))
    return (VgBox){ 0, 0, get_size_at (layout, pitch).x, room->height };
  if ((vg_view_shows (layout->figures->view, VG_LAYER_MOVES)
       && (vg_game_has_tags (game) || vg_game_has_chance (game)))
      || (layout->figures->view->has_selection && vg_game_has_chance (game)))
    pitch *= TAGGED_SHARE;
  return (VgBox){ 0, 0,
                  MIN (get_size_at (layout, pitch).x, VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN),
                  USUAL_PAGE_HEIGHT };
}

/* The stubs of far arrows must not take a page past the usual width. */
static void
fit_naturally (Layout *layout, const VgRoom *room)
{
  VgBox box = choose_natural_box (layout, room);
  double usual = VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN;

  vg_spread_fit (&layout->spread, &layout->viewport, box);
  VgBox ink = vg_figure_get_extents (layout->figures, &layout->viewport);
  if (box.x1 > usual || layout->spread.count > 1
      || !vg_figure_find_stubs (layout->figures, &layout->viewport, &ink)
      || ink.x1 - ink.x0 <= usual)
    return;
  box.x1 -= ink.x1 - ink.x0 - usual;
  vg_spread_fit (&layout->spread, &layout->viewport, box);
}

static double
get_least_blanks_pitch (const Layout *layout)
{
  return layout->blanks ? vg_exercise_get_least_pitch (&layout->exercise, &layout->viewport) : 0;
}

static gboolean
has_room_for_blanks (const Layout *layout)
{
  return layout->viewport.pitch >= get_least_blanks_pitch (layout);
}

/* The least pitch at which the numbers at the nodes are fit to print, or 0 if there are none. They
 * shrink with the pitch from their natural size, which has some room to spare. */
static double
get_printable_pitch (const Layout *layout)
{
  double share = MIN (layout->least_type / layout->viewport.type_size, 0.95);

  if ((layout->figures->view->layers & vg_layers_with_numbers ()) == 0)
    return 0;
  return share * vg_spread_get_natural_pitch (&layout->spread, &layout->viewport);
}

/* Panels do not fill a set width at the cost of running off a printed page, unless their numbers
 * need that. */
static double
limit_height (const Layout *layout, const VgRoom *room)
{
  if (layout->spread.count == 1 || layout->slide || layout->blanks)
    return room->height;

  double page = MAX (1, room->width / VG_USUAL_PAGE_WIDTH) * USUAL_PAGE_HEIGHT * PANELS_SHARE;
  double needed =
      is_labelled (layout) ? get_size_at (layout, TIGHT_SHARE * get_easy_pitch (layout)).y : 0;
  return MIN (room->height, MAX (page, needed));
}

static void
paint_blanks (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw, gpointer data)
{
  const Layout *layout = data;

  if (layout->blanks && has_room_for_blanks (layout))
    vg_exercise_paint (&layout->exercise, figure->sheet, viewport, draw);
}

static void
paint (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data)
{
  Layout *layout = data;
  VgViewport *viewport = &layout->viewport;

  *viewport = (VgViewport){ .area = viewport->area,
                            .pitch = 1,
                            .type_size = room->type_size,
                            .resolution = room->resolution,
                            .on_slide = layout->slide };
  arrange (layout, room);
  if (room->width > 0)
    vg_spread_fit (&layout->spread, viewport,
                   (VgBox){ 0, 0, room->width, limit_height (layout, room) });
  else
    fit_naturally (layout, room);
  if (layout->slide
      && (viewport->pitch < get_printable_pitch (layout) || !has_room_for_blanks (layout)))
    {
      viewport->type_size *= CROWDED_SLIDE_SCALE;
      vg_spread_fit (&layout->spread, viewport, (VgBox){ 0, 0, room->width, room->height });
    }
  vg_spread_paint (&layout->spread, viewport, draw, paint_blanks, layout);
  *units = (VgUnits){ viewport->origin, viewport->pitch };
}

static void
paint_legend (VgDraw *draw, double width, gpointer data)
{
  const Layout *layout = data;

  vg_figures_paint_legend (layout->figures, layout->spread.count, &layout->viewport,
                           (VgPoint){ 0, 0 }, width, draw);
}

static void
paint_instructions (VgDraw *draw, double width, gpointer data)
{
  const Layout *layout = data;

  if (layout->blanks && has_room_for_blanks (layout))
    vg_exercise_paint_instructions (&layout->exercise, &layout->viewport, width, draw);
  else if (layout->spells_rules)
    vg_rules_paint (vg_board_get_game (layout->figures->board), &layout->viewport, width, draw);
}

static gboolean
can_be_labelled (VgRect area)
{
  return vg_rect_size (area) <= VG_MAX_LABELLED_NODES;
}

/* A pitch at which nothing is crowded, and not far above the least. An area too large for any page
 * is judged by its upper right corner. */
static double
find_clear_pitch (const Layout *layout)
{
  VgViewport viewport = layout->viewport;
  VgRect area = viewport.area;

  viewport.pitch = MAX (viewport.pitch, 1.001 * get_printable_pitch (layout));
  viewport.pitch = fmax (viewport.pitch, get_least_blanks_pitch (layout));
  if (!can_be_labelled (area))
    viewport.area = vg_rect_intersect (
        area, vg_rect_grow ((VgRect){ area.x1, area.x1, area.y1, area.y1 }, CORNER_SIDE));
  while (viewport.pitch < VG_MAX_PAGE_SIDE
         && vg_spread_get_crowded (&layout->spread, &viewport) != 0)
    viewport.pitch *= 1.15;
  return viewport.pitch;
}

/* What is lost at the size chosen, as sentences; empty if nothing is. */
static char *
describe_crowding (const Layout *layout)
{
  VgLayers crowded = vg_spread_get_crowded (&layout->spread, &layout->viewport);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if ((crowded & VG_LAYER_BIT (layer)) != 0)
      g_ptr_array_add (
          sentences,
          layer == VG_LAYER_VALUES
              ? g_strdup (
                  _ ("The values would not be legible at this size, so they are shown as colours."))
              : g_strdup_printf (_ ("The layer \"%s\" is too fine to draw in full at this size."),
                                 vg_layer_get_title (layer)));
  if ((crowded & vg_layers_with_numbers ()) == 0
      && layout->viewport.pitch < get_printable_pitch (layout))
    g_ptr_array_add (
        sentences,
        g_strdup (
            layout->slide
                ? _ ("The numbers at the nodes are too small for the back of a room.")
                : _ ("The numbers at the nodes are small enough to be hard to read in print.")));
  if (!has_room_for_blanks (layout))
    g_ptr_array_add (sentences, g_strdup (_ ("There is no room for the blanks at this size.")));
  return g_strjoinv (" ", (char **) sentences->pdata);
}

static void
warn_of_crowding (const Layout *layout, VgPage *page)
{
  g_autofree char *loss = describe_crowding (layout);
  if (*loss == '\0')
    return;

  const VgViewport *viewport = &layout->viewport;
  double pitch = find_clear_pitch (layout);
  VgPoint size = get_size_at (layout, pitch);
  /* Ink can reach past the extents, as long arrows do. */
  double stray = MAX (0, vg_page_get_width (page) - 2 * VG_PAGE_MARGIN
                             - get_size_at (layout, viewport->pitch).x);
  double width = size.x + stray * pitch / viewport->pitch + 2 * VG_PAGE_MARGIN;
  double nodes =
      MAX (1, floor ((double) MAX (vg_rect_width (viewport->area), vg_rect_height (viewport->area))
                     * viewport->pitch / pitch));

  if (layout->spread.count > 1 && (layout->slide || width > 2 * vg_page_get_width (page)))
    vg_page_warn (page, _ ("%s Choose fewer sheets, or an area about %.0f nodes across."), loss,
                  nodes);
  else if (!layout->slide && MAX (width, size.y) < 0.95 * VG_MAX_PAGE_SIDE
           && can_be_labelled (viewport->area))
    vg_page_warn (page,
                  _ ("%s Choose a width of %.0f mm or more, or an area about %.0f nodes across."),
                  loss, ceil (width / VG_POINTS_PER_MM) + 1, nodes);
  else
    vg_page_warn (page, _ ("%s To see single nodes, choose an area about %.0f nodes across."), loss,
                  nodes);
}

VgPage *
vg_diagram_lay_out (const VgDiagram *diagram, const VgPageOptions *options,
                    const VgContext *context, GError **error)
{
  const VgView *view = &diagram->options.view;
  g_auto (VgTypefaceScope) scope =
      vg_typeface_use (vg_typeface_get (vg_page_options_find_font (options)));
  Layout layout = {
    .spread = { layout.figures, diagram->sheets->len, 1 },
    .viewport = { .area = diagram->options.area },
    .blanks = diagram->givens != NULL,
    .slide = options->slide,
    .spells_rules = diagram->solution == NULL && vg_view_shows (view, VG_LAYER_VECTOGRAMS)
                    && options->legend && !options->slide
                    && vg_game_has_chance (vg_board_get_game (diagram->board)),
    .exercise = { diagram->givens, layout.figures, diagram->options.blanks == VG_BLANKS_FILLED },
    .least_type = options->slide ? MIN_PROJECTED_SHARE * options->width / VG_SLIDE_ASPECT
                                 : MIN_PRINTED_TYPE_SIZE,
    .natural_nodes = options->format == VG_FORMAT_TIKZ ? NATURAL_NODES_TIKZ : NATURAL_NODES,
  };
  for (guint i = 0; i < diagram->sheets->len; i++)
    layout.figures[i] = (VgFigure){ .board = diagram->board,
                                    .view = view,
                                    .solution = diagram->solution,
                                    .workings = diagram->workings[i],
                                    .notes = diagram->notes,
                                    .curves = diagram->curves,
                                    .sheet = g_array_index (diagram->sheets, VgSheet, i),
                                    .is_panel = diagram->sheets->len > 1,
                                    .range = &diagram->range };

  VgPage *page =
      vg_page_new (&(VgArtwork){ paint, paint_legend, &layout,
                                 vg_board_get_game (diagram->board)->title, paint_instructions },
                   options, context, error);

  if (page == NULL)
    return NULL;
  for (guint i = 0; i < diagram->warnings->len; i++)
    vg_page_warn (page, "%s", (const char *) diagram->warnings->pdata[i]);
  warn_of_crowding (&layout, page);
  return page;
}
