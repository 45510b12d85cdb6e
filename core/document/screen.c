#include "core/document/screen.h"

#include "core/figure/cairo-draw.h"

#include <math.h>

#define FIGURE_PADDING 14
#define LEGEND_PADDING 8

/* In ems. A tiny lattice that filled the window would look absurd. */
#define MAX_FITTED_PITCH 7

VgScreen
vg_screen_of_document (VgDocument *document, VgPalette palette, double width, double height)
{
  VgScreen screen = {
    .figure = vg_document_get_figure (document),
    .palette = palette,
    .width = width,
    .height = height,
  };
  screen.has_backdrop = vg_document_get_backdrop (document, &screen.backdrop);
  return screen;
}

static VgBox
paint_legend (const VgScreen *screen, const VgViewport *viewport, double top, VgDraw *draw)
{
  VgPoint corner = { FIGURE_PADDING, top + LEGEND_PADDING };
  double width = MAX (screen->width - 2 * FIGURE_PADDING, 1);
  return vg_figure_paint_legend (&screen->figure, viewport, corner, width, draw);
}

void
vg_screen_frame (const VgScreen *screen, VgViewport *viewport)
{
  viewport->area = vg_board_get_game (screen->figure.board)->lattice;
  viewport->on_screen = TRUE;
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
  /* The legend depends on the pitch, and the pitch on the room that the legend leaves. */
  for (int round = 0; round < 2; round++)
    {
      vg_screen_frame (screen, viewport);
      VgBox room = viewport->window;
      double padding = MIN (FIGURE_PADDING, MIN (room.x1, room.y1) / 4);
      vg_figure_fit (&screen->figure, viewport, vg_box_grow (room, -padding));

      double most = MAX_FITTED_PITCH * viewport->type_size;
      if (viewport->pitch > most)
        vg_viewport_zoom (viewport, (VgPoint){ room.x1 / 2, room.y1 / 2 }, most / viewport->pitch);
    }
}

static void
fill_box (const VgScreen *screen, VgBox box, VgRole role, cairo_t *cr)
{
  vg_cairo_set_colour (cr, vg_palette_get_colour (screen->palette, role));
  cairo_rectangle (cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  cairo_fill (cr);
}

static void
paint_clipped (const VgScreen *screen, const VgFigure *figure, const VgViewport *viewport,
               VgBox clip, cairo_t *cr)
{
  const VgBox *window = &viewport->window;
  clip = (VgBox){ round (MAX (clip.x0, window->x0)), round (MAX (clip.y0, window->y0)),
                  round (MIN (clip.x1, window->x1)), round (MIN (clip.y1, window->y1)) };
  if (clip.x0 >= clip.x1 || clip.y0 >= clip.y1)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, clip.x0, clip.y0, clip.x1 - clip.x0, clip.y1 - clip.y0);
  cairo_clip (cr);
  fill_box (screen, clip, VG_ROLE_PAPER, cr);
  VgCairoDraw *draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
  vg_figure_paint (figure, viewport, vg_cairo_draw_get (draw));
  vg_cairo_draw_free (draw);
  cairo_restore (cr);
}

void
vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr)
{
  VgBox fresh = viewport->window;
  if (screen->has_backdrop)
    {
      paint_clipped (screen, &screen->backdrop, viewport, viewport->window, cr);
      VgRect finished = vg_solution_get_finished (screen->figure.solution);
      fresh =
          vg_rect_is_empty (finished) ? (VgBox){ 0 } : vg_viewport_get_cells (viewport, finished);
    }
  paint_clipped (screen, &screen->figure, viewport, fresh, cr);

  double top = viewport->window.y1;
  if (top < screen->height)
    {
      fill_box (screen, (VgBox){ 0, top, screen->width, screen->height }, VG_ROLE_PAPER, cr);
      g_autoptr (VgCairoDraw) draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
      paint_legend (screen, viewport, top, vg_cairo_draw_get (draw));
    }
}
