#include "core/figure/screen.h"

#include "core/draw/cairo-draw.h"

#include <math.h>

#define FIGURE_PADDING 14
#define LEGEND_PADDING 8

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

static VgBox
paint_legend (const VgScreen *screen, const VgViewport *viewport, double top, VgDraw *draw)
{
  VgPoint corner = { FIGURE_PADDING, top + LEGEND_PADDING };
  double width = MAX (screen->width - 2 * FIGURE_PADDING, 1);
  return vg_figure_paint_legend (&screen->figure, viewport, corner, width, draw);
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
  viewport->window = (VgBox){ 0, 0, screen->width, screen->height };

  VgBox legend = paint_legend (screen, viewport, 0, NULL);
  if (legend.y1 > legend.y0)
    {
      double taken = ceil (legend.y1 - legend.y0) + 2 * LEGEND_PADDING;
      viewport->window.y1 -= MIN (taken, floor (screen->height / 2));
    }
}

/* What the rulers leave of the window when they are held at its edges. */
static VgBox
get_room_for_part (const VgViewport *viewport)
{
  VgBox room = viewport->window;
  room.x0 += MIN (LEFT_RULER_ROOM * viewport->type_size, (room.x1 - room.x0) / 2);
  room.y1 -= MIN (BOTTOM_RULER_ROOM * viewport->type_size, (room.y1 - room.y0) / 2);
  return room;
}

static void
fit_part (VgViewport *viewport, VgRect part)
{
  VgBox room = get_room_for_part (viewport);
  viewport->pitch = MIN ((room.x1 - room.x0) / (double) vg_rect_width (part),
                         (room.y1 - room.y0) / (double) vg_rect_height (part));
  viewport->origin = (VgPoint){
    (room.x0 + room.x1 - (double) (part.x0 + part.x1) * viewport->pitch) / 2,
    (room.y0 + room.y1 + (double) (part.y0 + part.y1) * viewport->pitch) / 2,
  };
}

VgRect
vg_screen_get_part (const VgViewport *viewport)
{
  VgBox room = get_room_for_part (viewport);
  double inset = MIN (viewport->pitch, MIN (room.x1 - room.x0, room.y1 - room.y0)) / 2;
  VgRect part = vg_rect_intersect (vg_viewport_get_nodes (viewport, vg_box_grow (room, -inset)),
                                   viewport->area);
  return vg_rect_equal (part, viewport->area) ? VG_RECT_EMPTY : part;
}

void
vg_screen_fit (const VgScreen *screen, VgRect part, VgViewport *viewport)
{
  /* The type and the legend depend on the pitch, and the pitch on the room that they leave. */
  viewport->pitch = EASY_PITCH * screen->least_type_size;
  for (int round = 0; round < FIT_ROUNDS; round++)
    {
      VgViewport last = *viewport;
      vg_screen_arrange (screen, viewport);
      VgBox room = viewport->window;
      if (round > 0 && room.y1 == last.window.y1 && viewport->type_size == last.type_size)
        return;
      double padding = MIN (FIGURE_PADDING, MIN (room.x1, room.y1) / 4);
      if (!vg_rect_is_empty (part))
        {
          fit_part (viewport, part);
          continue;
        }
      vg_figure_fit (&screen->figure, viewport, vg_box_grow (room, -padding));

      double most = MAX_FITTED_PITCH * screen->type_size;
      if (viewport->pitch > most)
        vg_viewport_zoom (viewport, (VgPoint){ room.x1 / 2, room.y1 / 2 }, most / viewport->pitch);
    }
  vg_screen_arrange (screen, viewport);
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

  draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
  paint_legend (screen, viewport, viewport->window.y1, vg_cairo_draw_get (draw));
  vg_cairo_draw_free (draw);
}
