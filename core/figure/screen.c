#include "core/figure/screen.h"

#include "core/draw/cairo-draw.h"
#include "core/figure/bands.h"

#include <math.h>

#define FIGURE_PADDING 8

/* In ems. A tiny lattice that filled the window would look absurd. */
#define MAX_FITTED_PITCH 7

/* In ems: the pitch at which values of two or three characters are easy to read. */
#define EASY_PITCH 2.8

/* Past this many nodes a side, no type is small enough for the whole lattice to be labelled. */
#define MAX_SMALL_SIDE 40
#define FIT_ROUNDS 4

/* In ems. */
#define LEFT_RULER_ROOM 3
#define BOTTOM_RULER_ROOM 1.8
/* What a lane of vectograms needs beyond the figure's own margin: in full, and at its smallest. */
#define LANE_DEPTH 5.5
#define LEAST_LANE_DEPTH 1.6

/* In ems. In a panel that is smaller, the rulers would leave no room for the nodes. */
#define LEAST_PANEL_SIDE 18

/* Of the screen's type size, however small the type of the panels is. */
#define LEAST_LEGEND_TYPE 0.65

/* In the aside's ems. */
#define COLUMN_WIDTH 19
#define LEAST_COLUMN_WIDTH 16

static const struct
{
  double height; /* of a strip */
  double worth;  /* one that holds less must give a larger lattice to be chosen */
} asides[] = {
  [VG_ASIDE_COLUMN] = { 0, 1 },
  [VG_ASIDE_HIGH_STRIP] = { 21, 0.95 },
  [VG_ASIDE_STRIP] = { 14, 0.9 },
  [VG_ASIDE_LOW_STRIP] = { 7, 0.8 },
};

/* The largest scale at each squeeze. Below 0.41, vectograms lose their captions. */
static const double band_scales[] = { 1, 0.7, 0.55, 0.41, 0.3 };

/* Its type grows less in a presentation than the figure's may. */
static double
get_aside_em (const VgScreen *screen)
{
  return (screen->type_size + screen->least_type_size) / 2;
}

static double
get_strip_height (const VgScreen *screen, VgAside aside)
{
  return floor (MIN (asides[aside].height * get_aside_em (screen), 0.45 * screen->height));
}

VgBox
vg_screen_get_aside (const VgScreen *screen)
{
  double em = get_aside_em (screen), width = screen->width, height = screen->height;

  if (screen->aside == VG_ASIDE_COLUMN)
    return (VgBox){ width - floor (MIN (COLUMN_WIDTH * em, width / 3)), 0, width, height };
  return (VgBox){ 0, height - get_strip_height (screen, screen->aside), width, height };
}

VgBox
vg_screen_get_room (const VgScreen *screen)
{
  VgBox aside = vg_screen_get_aside (screen);

  return screen->aside == VG_ASIDE_COLUMN ? (VgBox){ 0, 0, aside.x0, screen->height }
                                          : (VgBox){ 0, 0, screen->width, aside.y0 };
}

/* The room of one sheet. */
static VgBox
get_room (const VgScreen *screen)
{
  VgBox panel = vg_screen_get_panel (screen, 0);

  return vg_screen_has_panels (screen) ? (VgBox){ 0, 0, panel.x1 - panel.x0, panel.y1 - panel.y0 }
                                       : vg_screen_get_room (screen);
}

void
vg_screen_arrange (const VgScreen *screen, VgViewport *viewport)
{
  viewport->area = vg_board_get_game (screen->figure.board)->lattice;
  viewport->on_screen = TRUE;
  viewport->type_size = screen->type_size;
  if (MAX (vg_rect_width (viewport->area), vg_rect_height (viewport->area)) <= MAX_SMALL_SIDE)
    viewport->type_size =
        CLAMP (viewport->pitch / EASY_PITCH, screen->least_type_size, screen->type_size);

  /* A figure that is zoomed in may use the part of a strip that only a bar would. */
  VgAside taken =
      screen->has_bar || screen->aside == VG_ASIDE_COLUMN ? screen->aside : VG_ASIDE_LOW_STRIP;
  viewport->window =
      (VgBox){ 0, 0, screen->width, screen->height - get_strip_height (screen, taken) };
  viewport->covered = screen->width - get_room (screen).x1;
  if (vg_screen_has_panels (screen))
    {
      viewport->window = get_room (screen);
      viewport->covered = 0;
      viewport->type_size =
          MIN (viewport->type_size,
               MAX (MIN (viewport->window.x1, viewport->window.y1) / LEAST_PANEL_SIDE,
                    viewport->pitch / EASY_PITCH));
    }

  /* It follows the screen, so that zooming leaves the vectograms alone; a presentation's large type
   * does not shrink them. */
  VgBox panel = vg_screen_get_panel (screen, 0);
  double side = MIN (panel.x1 - panel.x0, panel.y1 - panel.y0)
                / MIN (viewport->type_size, 1.5 * screen->least_type_size);
  viewport->band_scale = CLAMP ((side - 22) / 45, band_scales[G_N_ELEMENTS (band_scales) - 1],
                                band_scales[screen->band_squeeze]);
}

VgBox
vg_screen_get_clear (const VgScreen *screen, const VgViewport *viewport)
{
  return (VgBox){ 0, 0, get_room (screen).x1, viewport->window.y1 };
}

/* What the rulers leave of the room when they are held at its edges. */
static VgBox
get_room_for_part (const VgScreen *screen, VgBox room)
{
  room.x0 = MIN (LEFT_RULER_ROOM * screen->type_size, room.x1 / 2);
  room.y1 -= MIN (BOTTOM_RULER_ROOM * screen->type_size, room.y1 / 2);
  return room;
}

static void
fit_part (const VgScreen *screen, VgRect part, VgViewport *viewport)
{
  VgBox room = get_room_for_part (screen, get_room (screen));

  viewport->pitch = MIN ((room.x1 - room.x0) / (double) vg_rect_width (part),
                         (room.y1 - room.y0) / (double) vg_rect_height (part));
  viewport->origin = (VgPoint){
    (room.x0 + room.x1 - (double) (part.x0 + part.x1) * viewport->pitch) / 2,
    (room.y0 + room.y1 + (double) (part.y0 + part.y1) * viewport->pitch) / 2,
  };
}

VgRect
vg_screen_get_part (const VgScreen *screen, const VgViewport *viewport)
{
  VgBox room = get_room_for_part (screen, vg_screen_get_clear (screen, viewport));
  double inset = MIN (viewport->pitch, MIN (room.x1 - room.x0, room.y1 - room.y0)) / 2;
  VgRect part = vg_rect_intersect (vg_viewport_get_nodes (viewport, vg_box_grow (room, -inset)),
                                   viewport->area);

  return vg_rect_equal (part, viewport->area) ? VG_RECT_EMPTY : part;
}

static gboolean
keeps_room_for_bands (const VgScreen *screen)
{
  return screen->editable && !vg_screen_has_panels (screen);
}

/* A side with no vectograms keeps room for some: for large ones, while a player has no moves. */
static VgBox
get_room_for_figure (const VgScreen *screen)
{
  const VgGame *game = vg_board_get_game (screen->figure.board);
  VgBox room = get_room (screen);
  gboolean shown = vg_view_shows (screen->figure.view, VG_LAYER_VECTOGRAMS);
  gboolean moves[2] = { FALSE, FALSE }, left = FALSE, bottom = FALSE;

  room = vg_box_grow (room, -MIN (FIGURE_PADDING, MIN (room.x1, room.y1) / 40));
  if (!keeps_room_for_bands (screen))
    return room;

  g_autoptr (GArray) bands =
      vg_game_list_bands (game, game->lattice, vg_figure_get_ground (&screen->figure));
  VG_FOR_EACH (const VgBand, band, bands)
    {
      VgOwner owner = vg_game_get_vectogram (game, band->vectogram)->owner;

      moves[VG_E] |= vg_owner_includes (owner, VG_E);
      moves[VG_P] |= vg_owner_includes (owner, VG_P);
      left |= shown && band->rows;
      bottom |= shown && !band->rows;
    }
  double depth = screen->type_size * (moves[VG_E] && moves[VG_P] ? LEAST_LANE_DEPTH : LANE_DEPTH);
  room.x0 += left ? 0 : MIN (depth, (room.x1 - room.x0) / 5);
  room.y1 -= bottom ? 0 : MIN (depth, (room.y1 - room.y0) / 5);
  return room;
}

static void
fit_figure (const VgScreen *screen, VgRect area, VgViewport *viewport)
{
  VgBox room = get_room_for_figure (screen);
  VgPoint middle = { (room.x0 + room.x1) / 2, (room.y0 + room.y1) / 2 };
  double most = MAX_FITTED_PITCH * screen->type_size;

  /* The type depends on the pitch, and the pitch on the room that the rulers leave. */
  viewport->pitch =
      EASY_PITCH * MIN (screen->least_type_size, MIN (room.x1, room.y1) / LEAST_PANEL_SIDE);
  for (int round = 0; round < FIT_ROUNDS; round++)
    {
      double last = viewport->type_size;

      vg_screen_arrange (screen, viewport);
      viewport->area = area;
      if (round > 0 && viewport->type_size == last)
        break;
      vg_figure_fit (&screen->figure, viewport, room);
      if (viewport->pitch > most)
        vg_viewport_zoom (viewport, middle, most / viewport->pitch);
    }

  /* Width to spare goes first to the left, where a new lane of vectograms would come. */
  if (keeps_room_for_bands (screen))
    {
      VgBox extents = vg_figure_get_extents (&screen->figure, viewport);
      double wanted = (LANE_DEPTH + LEAST_LANE_DEPTH) * screen->type_size - extents.x0;

      viewport->origin.x += MAX (MIN (wanted, room.x1 - extents.x1), 0);
    }
}

void
vg_screen_fit (const VgScreen *screen, VgRect part, VgViewport *viewport)
{
  VgRect lattice = vg_board_get_game (screen->figure.board)->lattice;

  /* A part at the left or the bottom has the vectograms beside it. */
  if (vg_rect_is_empty (part))
    fit_figure (screen, lattice, viewport);
  else if (vg_view_shows (screen->figure.view, VG_LAYER_VECTOGRAMS)
           && (part.x0 == lattice.x0 || part.y0 == lattice.y0))
    fit_figure (screen, part, viewport);
  else
    fit_part (screen, part, viewport);
  vg_screen_arrange (screen, viewport);
}

VgAside
vg_screen_choose_aside (const VgScreen *screen, VgRect part)
{
  VgScreen trial = *screen;
  VgAside chosen = VG_ASIDE_STRIP;
  double best = 0;

  for (trial.aside = 0; trial.aside < G_N_ELEMENTS (asides); trial.aside++)
    {
      VgBox aside = vg_screen_get_aside (&trial);
      VgViewport viewport = { .resolution = 1 };

      if ((trial.aside == VG_ASIDE_LOW_STRIP && screen->has_bar)
          || aside.x1 - aside.x0 < LEAST_COLUMN_WIDTH * get_aside_em (screen))
        continue;
      trial.columns = vg_screen_choose_columns (&trial);
      vg_screen_fit (&trial, part, &viewport);
      if (asides[trial.aside].worth * viewport.pitch > best)
        {
          best = asides[trial.aside].worth * viewport.pitch;
          chosen = trial.aside;
        }
    }
  return chosen;
}

gboolean
vg_screen_shows_bands (const VgScreen *screen, const VgViewport *viewport)
{
  g_autoptr (GArray) bands = vg_figure_list_bands (&screen->figure, viewport);
  VgBox room = get_room (screen);

  VG_FOR_EACH (const VgBand, band, bands)
    if (vg_band_has_box (band) && (band->rows ? band->box.x0 < room.x0 : band->box.y1 > room.y1))
      return FALSE;
  return TRUE;
}

guint
vg_screen_squeeze_bands (const VgScreen *screen, const VgViewport *viewport)
{
  VgScreen trial = *screen;
  VgViewport squeezed = *viewport;

  for (trial.band_squeeze = 0; trial.band_squeeze + 1 < G_N_ELEMENTS (band_scales);
       trial.band_squeeze++)
    {
      vg_screen_arrange (&trial, &squeezed);
      if (vg_screen_shows_bands (&trial, &squeezed))
        break;
    }
  return trial.band_squeeze;
}

void
vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr)
{
  vg_cairo_set_colour (cr, vg_palette_get_colour (screen->palette, VG_ROLE_PAPER));
  cairo_paint (cr);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, viewport->window.x1, viewport->window.y1);
  cairo_clip (cr);
  VgCairoDraw *draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
  vg_figure_paint (&screen->figure, viewport, vg_cairo_draw_get (draw));
  vg_cairo_draw_free (draw);
  cairo_restore (cr);
}

void
vg_screen_paint_rulers (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr)
{
  VgBox window = viewport->window, moving = vg_figure_get_moving_part (&screen->figure, viewport);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, ceil (moving.x0) + (moving.x0 > 0), window.y1);
  if (moving.y1 < window.y1)
    cairo_rectangle (cr, 0, floor (moving.y1) - 1, window.x1, window.y1 - floor (moving.y1) + 1);
  cairo_clip (cr);
  VgCairoDraw *draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
  vg_figure_paint_axes (&screen->figure, viewport, vg_cairo_draw_get (draw));
  vg_cairo_draw_free (draw);
  cairo_restore (cr);
}

double
vg_screen_paint_legend (const VgScreen *screen, const VgViewport *viewport, double width,
                        cairo_t *cr)
{
  /* It is enlarged as a whole, since with other type it would explain another picture. */
  double least = MAX (screen->least_type_size, LEAST_LEGEND_TYPE * screen->type_size);
  double scale = vg_screen_has_panels (screen) ? MAX (least / viewport->type_size, 1) : 1;
  VgCairoDraw *draw = NULL;

  if (cr != NULL)
    {
      cairo_save (cr);
      cairo_scale (cr, scale, scale);
      draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
    }

  VgBox box =
      vg_figure_paint_legend (&screen->figure, viewport, (VgPoint){ 0, 0 }, MAX (width, 1) / scale,
                              draw != NULL ? vg_cairo_draw_get (draw) : NULL);
  if (cr != NULL)
    {
      vg_cairo_draw_free (draw);
      cairo_restore (cr);
    }
  return box.y1 * scale;
}
