#include "core/figure/diagram.h"

#include "core/draw/font.h"
#include "core/figure/figure.h"
#include "core/figure/rulers.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_PAGE_HEIGHT (220 * VG_POINTS_PER_MM)

/* With no width given, the page grows to label this many nodes. TeX's memory holds fewer. */
#define NATURAL_NODES (128 * 128)
#define NATURAL_NODES_TIKZ (42 * 42)

/* Of the natural pitch: labels shrink this far for the sake of a printed page. */
#define TIGHT_SHARE 0.65

/* Nodes tried along each side of the area, in search of a start. */
#define SAMPLES 64

#define CORNER_SIDE 40
#define MIN_PRINTED_TYPE_SIZE 5

/* In ems: the pitch that leaves room for handwriting, and the least that is of any use. */
#define BLANKS_PITCH 3.6
#define MIN_BLANKS_PITCH 1.5

struct VgDiagram
{
  VgDiagramOptions options;
  VgBoard *board;
  VgSolution *solution; /* NULL if the rules alone are drawn */
  VgWorkings *workings;
  GPtrArray *warnings; /* of char * */
};

/* Takes the layers that mean nothing in the game out of the view, and tries the starts. */
static gboolean
check_view (VgDiagram *self, VgLayers required, GError **error)
{
  VgView *view = &self->options.view;

  required &= view->layers;
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      gboolean needed = (required & VG_LAYER_BIT (layer)) != 0;

      if (vg_layer_check (layer, vg_board_get_game (self->board), needed ? error : NULL))
        continue;
      if (needed)
        return FALSE;
      vg_view_set_layer (view, layer, FALSE);
    }
  for (guint i = 0; (required & VG_LAYER_BIT (VG_LAYER_PATHS)) != 0 && i < view->n_pins; i++)
    if (!vg_board_check_start (self->board, view->pins[i].node, error))
      return FALSE;
  return TRUE;
}

static void
warn_of_unsettled_values (VgDiagram *self)
{
  VgSummary summary = vg_solution_summarize (self->solution, self->options.area);
  int64_t count = summary.states - summary.exact;
  g_autofree char *reason = vg_solution_dup_stop_reason (self->solution);

  if (count > 0 && reason != NULL)
    g_ptr_array_add (self->warnings,
                     g_strdup_printf (ngettext ("%" PRId64 " value is not settled: %s.",
                                                "%" PRId64 " values are not settled: %s.", count),
                                      count, reason));
  else if (count > 0)
    g_ptr_array_add (self->warnings,
                     g_strdup_printf (ngettext ("%" PRId64 " value is not settled.",
                                                "%" PRId64 " values are not settled.", count),
                                      count));
}

/* Higher is better. Nearness to the goal, which is below 1, breaks ties. */
static double
rate_start (const VgObjective *objective, VgBounds value, VgVec node, VgRect area)
{
  double across = (double) (node.x - area.x0) / (double) vg_rect_width (area);
  double up = (double) (node.y - area.y0) / (double) vg_rect_height (area);
  double nearness = 0.99 - (fabs (across - 0.82) + fabs (up - 0.75)) / 2;

  if (!vg_bounds_are_exact (value))
    return nearness;
  return 1 + nearness + (objective->counts_turns && value.low < VG_INFINITY ? value.low + 1.0 : 0);
}

gboolean
vg_diagram_choose_start (const VgSolution *solution, VgRect area, VgPlayer first, VgState *start)
{
  const VgObjective *objective = vg_solution_get_game (solution)->objective;
  double best = 0;

  for (int64_t x = area.x0; x <= area.x1; x += 1 + vg_rect_width (area) / SAMPLES)
    for (int64_t y = area.y0; y <= area.y1; y += 1 + vg_rect_height (area) / SAMPLES)
      {
        VgState state = vg_state_make ((VgVec){ x, y }, first);
        VgBounds value = vg_solution_get (solution, state);
        double rating =
            vg_bounds_are_missing (value) ? 0 : rate_start (objective, value, state.node, area);

        if (rating > best)
          {
            best = rating;
            *start = state;
          }
      }
  return best > 0;
}

static void
supply_start (VgDiagram *self)
{
  VgView *view = &self->options.view;
  VgState start = { 0 };

  if (!vg_view_shows (view, VG_LAYER_PATHS) || view->n_pins > 0 || view->has_selection
      || !vg_diagram_choose_start (self->solution, self->options.area, view->first, &start))
    return;
  vg_view_add_pin (view, start, NULL);
  g_ptr_array_add (
      self->warnings,
      g_strdup_printf (
          _ ("No start was chosen for the trajectories, so they start at %s."),
          vg_axes_name_node (vg_figure_get_axes (self->board, view), start.node, VG_FORM_PAIR)
              .text));
}

static gboolean
take_notes (VgDiagram *self, VgLayers required, GError **error)
{
  VG_FOR_EACH (const VgNote, note, self->workings->notes)
    {
      if (note->kind == VG_NOTE_FAILURE && (required & VG_LAYER_BIT (note->layer)) != 0)
        return vg_fail (error, VG_ERROR_REQUEST, 0, "%s", note->text);
      g_ptr_array_add (self->warnings, g_strdup (note->text));
    }
  return TRUE;
}

/* Sets *@curves to those of the view's overlay, if it has one that can be found. */
static gboolean
find_overlays (VgDiagram *self, const VgDiagramRequest *request, GArray **curves,
               const VgContext *context, GError **error)
{
  VgView *view = &self->options.view;
  g_autoptr (VgSettings) settings = vg_view_dup_overlay (view);
  gboolean whole =
      request->solution != NULL && vg_rect_equal (self->options.area, request->game->lattice);

  if (request->overlays != NULL && (whole || settings == NULL))
    *curves = g_array_ref (request->overlays);
  if (*curves != NULL || settings == NULL || !vg_view_shows (view, VG_LAYER_OVERLAY))
    return TRUE;

  VgSolveOptions solve = request->solve != NULL ? *request->solve : (VgSolveOptions){ 0 };
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;

  solve.area = &self->options.area;
  *curves =
      vg_overlay_find (request->game, settings, view->first, &solve, warnings, context, &failure);
  if (failure != NULL
      && (failure->domain != VG_ERROR
          || (request->required & VG_LAYER_BIT (VG_LAYER_OVERLAY)) != 0))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (failure != NULL)
    {
      g_string_assign (warnings, failure->message);
      vg_view_set_layer (view, VG_LAYER_OVERLAY, FALSE);
    }
  g_auto (GStrv) lines = g_strsplit (g_strchomp (warnings->str), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (self->warnings, g_strdup (*line));
  return TRUE;
}

static gboolean
work_out_layers (VgDiagram *self, const VgDiagramRequest *request, const VgContext *context,
                 GError **error)
{
  const VgView *view = &self->options.view;
  VgSolveOptions solve = request->solve != NULL ? *request->solve : (VgSolveOptions){ 0 };
  g_autoptr (GArray) overlays = NULL;

  if (!find_overlays (self, request, &overlays, context, error))
    return FALSE;
  solve.area = &self->options.area;
  solve.goal = (view->layers & vg_layers_with (VG_TRAIT_MOVES)) != 0 || view->has_selection
                   ? VG_GOAL_MOVES
                   : VG_GOAL_VALUES;
  self->solution = request->solution != NULL ? vg_solution_ref (request->solution)
                                             : vg_solve (request->game, &solve, context, error);
  if (self->solution == NULL)
    return FALSE;
  if ((view->layers & vg_layers_with (VG_TRAIT_VALUES)) != 0)
    warn_of_unsettled_values (self);
  supply_start (self);

  g_autoptr (VgCache) cache = request->solution != NULL ? vg_cache_ref (request->cache)
                                                        : vg_cache_new (self->solution, &solve);
  VgWorkingsRequest layers = {
    self->solution, cache, view, solve.area, request->reference, overlays, request->previous
  };
  self->workings = vg_workings_compute (&layers, context, error);
  return self->workings != NULL && take_notes (self, request->required, error);
}

VgDiagram *
vg_diagram_new (const VgDiagramRequest *request, const VgContext *context, GError **error)
{
  g_autoptr (VgDiagram) self = g_new0 (VgDiagram, 1);
  const VgView *view = &self->options.view;

  self->options = *request->options;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->board = request->solution != NULL ? vg_board_ref (vg_solution_get_board (request->solution))
                                          : vg_board_new (request->game);
  if (!check_view (self, request->required, error))
    return NULL;

  if ((view->layers & ~vg_layers_with (VG_TRAIT_RULES)) != 0 || view->has_selection)
    return work_out_layers (self, request, context, error) ? g_steal_pointer (&self) : NULL;
  /* With no solver to meet it, a formula that fails would leave a silent hole in the figure. */
  gboolean whole = TRUE;
  if (request->solution == NULL && !vg_board_check_briefly (self->board, &whole, context, error))
    return NULL;
  if (!whole)
    g_ptr_array_add (
        self->warnings,
        g_strdup (_ ("The formulas were tried on only a part of so large a lattice.")));
  return g_steal_pointer (&self);
}

void
vg_diagram_free (VgDiagram *diagram)
{
  g_clear_pointer (&diagram->workings, vg_workings_unref);
  g_clear_pointer (&diagram->solution, vg_solution_unref);
  vg_board_unref (diagram->board);
  g_ptr_array_unref (diagram->warnings);
  g_free (diagram);
}

const VgWorkings *
vg_diagram_get_workings (const VgDiagram *diagram)
{
  return diagram->workings;
}

/* One diagram on its way to one page. */
typedef struct
{
  VgFigure figure;
  VgViewport viewport; /* as last painted */
  gboolean blanks;
  double natural_nodes;
} Layout;

/* The width and the height of the figure at @pitch. */
static VgPoint
get_size_at (const Layout *layout, double pitch)
{
  VgViewport viewport = layout->viewport;

  viewport.pitch = pitch;
  VgBox extents = vg_figure_get_extents (&layout->figure, &viewport);
  return (VgPoint){ extents.x1 - extents.x0, extents.y1 - extents.y0 };
}

/* No more than a printed page has, unless labels would suffer there and a larger page can give them
 * all the room that they like. */
static VgBox
choose_natural_box (const Layout *layout, const VgRoom *room)
{
  double natural = vg_figure_get_natural_pitch (&layout->figure, &layout->viewport);
  double pitch = layout->blanks ? MAX (natural, BLANKS_PITCH * room->type_size) : natural;
  VgPoint size = get_size_at (layout, pitch), tight = get_size_at (layout, TIGHT_SHARE * pitch);
  VgBox printed = { 0, 0, MIN (size.x, VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN),
                    USUAL_PAGE_HEIGHT };
  gboolean labelled = layout->blanks
                      || (layout->figure.view->layers
                          & (vg_layers_with_numbers () | vg_layers_with (VG_TRAIT_MOVES)))
                             != 0;

  if (labelled && (layout->blanks || tight.x > printed.x1 || tight.y > printed.y1)
      && vg_rect_size (layout->viewport.area) <= layout->natural_nodes
      && MAX (size.x, size.y) < room->height)
    return (VgBox){ 0, 0, size.x, room->height };
  return printed;
}

/* The stubs of far arrows must not take a page past the usual width. */
static void
fit_naturally (Layout *layout, const VgRoom *room)
{
  VgBox box = choose_natural_box (layout, room);
  double usual = VG_USUAL_PAGE_WIDTH - 2 * VG_PAGE_MARGIN;

  vg_figure_fit (&layout->figure, &layout->viewport, box);
  VgBox ink = vg_figure_get_extents (&layout->figure, &layout->viewport);
  if (box.x1 > usual || !vg_figure_find_stubs (&layout->figure, &layout->viewport, &ink)
      || ink.x1 - ink.x0 <= usual)
    return;
  box.x1 -= ink.x1 - ink.x0 - usual;
  vg_figure_fit (&layout->figure, &layout->viewport, box);
}

static gboolean
has_room_for_blanks (const VgViewport *viewport)
{
  return viewport->pitch >= MIN_BLANKS_PITCH * viewport->type_size;
}

static void
paint_blank (const VgViewport *viewport, VgState state, VgDraw *draw)
{
  VgPoint node = vg_viewport_to_page (viewport, state.node);
  double side = vg_player_sign (state.mover) * viewport->pitch;
  double y = node.y + (state.mover == VG_E ? -0.1 : 0.42) * viewport->pitch;
  VgRole role = state.mover == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT;

  vg_draw_line (draw, (VgPoint){ node.x + 0.1 * side, y }, (VgPoint){ node.x + 0.46 * side, y },
                (VgPen){ role, viewport->type_size / 20 });
}

static void
paint_blanks (const Layout *layout, VgDraw *draw)
{
  VgRect area = layout->viewport.area;

  vg_draw_begin_group (draw, "blanks");
  VG_FOR_NODES (node, area)
    {
      VgNodeKind kind;

      if (!vg_board_get_kind (layout->figure.board, node, &kind, NULL) || kind != VG_NODE_PLAYABLE)
        continue;
      paint_blank (&layout->viewport, vg_state_make (node, VG_E), draw);
      paint_blank (&layout->viewport, vg_state_make (node, VG_P), draw);
    }
  vg_draw_end_group (draw);
}

static void
paint (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data)
{
  Layout *layout = data;
  VgViewport *viewport = &layout->viewport;

  *viewport = (VgViewport){
    .area = viewport->area, .pitch = 1, .type_size = room->type_size, .resolution = room->resolution
  };
  if (room->width > 0)
    vg_figure_fit (&layout->figure, viewport, (VgBox){ 0, 0, room->width, room->height });
  else
    fit_naturally (layout, room);
  vg_figure_paint (&layout->figure, viewport, draw);
  if (layout->blanks && has_room_for_blanks (viewport))
    paint_blanks (layout, draw);
  *units = (VgUnits){ viewport->origin, viewport->pitch };
}

static void
paint_legend (VgDraw *draw, double width, gpointer data)
{
  const Layout *layout = data;

  vg_figure_paint_legend (&layout->figure, &layout->viewport, (VgPoint){ 0, 0 }, width, draw);
}

static gboolean
can_be_labelled (VgRect area)
{
  return vg_rect_size (area) <= VG_MAX_LABELLED_NODES;
}

/* The least pitch at which the numbers at the nodes are fit to print, or 0 if there are none. They
 * shrink with the pitch from their natural size, which has some room to spare. */
static double
get_printable_pitch (const Layout *layout)
{
  double share = MIN (MIN_PRINTED_TYPE_SIZE / layout->viewport.type_size, 0.95);

  if ((layout->figure.view->layers & vg_layers_with_numbers ()) == 0)
    return 0;
  return share * vg_figure_get_natural_pitch (&layout->figure, &layout->viewport);
}

/* A pitch at which nothing is crowded, and not far above the least. An area too large for any page
 * is judged by its upper right corner. */
static double
find_clear_pitch (const Layout *layout)
{
  VgViewport viewport = layout->viewport;
  VgRect area = viewport.area;

  viewport.pitch = MAX (viewport.pitch, 1.001 * get_printable_pitch (layout));
  if (layout->blanks)
    viewport.pitch = MAX (viewport.pitch, MIN_BLANKS_PITCH * viewport.type_size);
  if (!can_be_labelled (area))
    viewport.area = vg_rect_intersect (
        area, vg_rect_grow ((VgRect){ area.x1, area.x1, area.y1, area.y1 }, CORNER_SIDE));
  while (viewport.pitch < VG_MAX_PAGE_SIDE
         && vg_figure_get_crowded (&layout->figure, &viewport) != 0)
    viewport.pitch *= 1.15;
  return viewport.pitch;
}

/* What is lost at the size chosen, as sentences; empty if nothing is. */
static char *
describe_crowding (const Layout *layout)
{
  VgLayers crowded = vg_figure_get_crowded (&layout->figure, &layout->viewport);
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
        g_strdup (_ ("The numbers at the nodes are small enough to be hard to read in print.")));
  if (layout->blanks && !has_room_for_blanks (&layout->viewport))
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

  if (MAX (width, size.y) < 0.95 * VG_MAX_PAGE_SIDE && can_be_labelled (viewport->area))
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
    .figure = { .board = diagram->board,
                .view = view,
                .solution = diagram->solution,
                .workings = diagram->workings },
    .viewport = { .area = diagram->options.area },
    .blanks = diagram->options.blanks && !vg_view_shows (view, VG_LAYER_VALUES),
    .natural_nodes = options->format == VG_FORMAT_TIKZ ? NATURAL_NODES_TIKZ : NATURAL_NODES,
  };
  VgPage *page = vg_page_new (
      &(VgArtwork){ paint, paint_legend, &layout, vg_board_get_game (diagram->board)->title },
      options, context, error);

  if (page == NULL)
    return NULL;
  for (guint i = 0; i < diagram->warnings->len; i++)
    vg_page_warn (page, "%s", (const char *) diagram->warnings->pdata[i]);
  warn_of_crowding (&layout, page);
  return page;
}
