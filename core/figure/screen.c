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

void
vg_screen_fit (const VgScreen *screen, VgViewport *viewport)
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
