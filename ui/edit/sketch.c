#include "ui/edit/sketch.h"

#include <math.h>

#define LEAST_SIDE 7
#define CAPTION_WIDTH 340
#define CAPTION_GAP 18
#define CAPTION_PADDING 5

void
vg_sketch_set_colour (VgCanvas *canvas, cairo_t *cr, VgRole role, double opacity)
{
  VgColour colour = vg_palette_get_colour (vg_canvas_get_palette (canvas), role);
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, opacity);
}

VgBox
vg_sketch_get_box (VgCanvas *canvas, VgRect nodes)
{
  VgBox box = vg_viewport_get_cells (vg_canvas_get_viewport (canvas), nodes);
  double width = gtk_widget_get_width (GTK_WIDGET (canvas));
  double height = gtk_widget_get_height (GTK_WIDGET (canvas));
  double outside = 4 * LEAST_SIDE;

  box = vg_box_grow (box, MAX (0, (LEAST_SIDE - vg_canvas_get_scale (canvas)) / 2));
  return (VgBox){ CLAMP (box.x0, -outside, width + outside),
                  CLAMP (box.y0, -outside, height + outside),
                  CLAMP (box.x1, -outside, width + outside),
                  CLAMP (box.y1, -outside, height + outside) };
}

void
vg_sketch_cells (VgCanvas *canvas, cairo_t *cr, VgRect nodes, VgRole role, gboolean outline)
{
  if (vg_rect_is_empty (nodes))
    return;

  VgBox box = vg_sketch_get_box (canvas, nodes);
  cairo_rectangle (cr, round (box.x0), round (box.y0), round (box.x1) - round (box.x0),
                   round (box.y1) - round (box.y0));
  vg_sketch_set_colour (canvas, cr, role, 0.14);
  cairo_fill_preserve (cr);
  vg_sketch_set_colour (canvas, cr, role, outline ? 0.8 : 0);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
vg_sketch_caption (VgCanvas *canvas, cairo_t *cr, VgPoint point, const char *text)
{
  GtkWidget *widget = GTK_WIDGET (canvas);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0;
  int height = 0;

  VgBox window = vg_canvas_get_viewport (canvas)->window;
  pango_layout_set_width (layout, (int) CLAMP (window.x1 - 2 * CAPTION_PADDING, 1, CAPTION_WIDTH)
                                      * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  width += 2 * CAPTION_PADDING;
  height += CAPTION_PADDING;

  double x = round (MAX (0, MIN (point.x + CAPTION_GAP, window.x1 - width)));
  double y = round (point.y + CAPTION_GAP + height < window.y1 ? point.y + CAPTION_GAP
                                                               : point.y - CAPTION_GAP - height);

  cairo_rectangle (cr, x, y, width, height);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_INK, 0.88);
  cairo_fill (cr);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_PAPER, 1);
  cairo_move_to (cr, x + CAPTION_PADDING, y + CAPTION_PADDING / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
