/* What the canvas puts on the screen: the figure, kept as a texture, and the overlays above it. */
#include "ui/canvas/canvas-private.h"

#include "core/draw/cairo-draw.h"

#include <math.h>

#define DEAR_US 10000
#define GHOST_OPACITY 0.35
#define STAND_IN_OPACITY 0.55

/* After an edit the ghost is the better guide, and a tool needs the sheet that it paints on. */
gboolean
vg_canvas_get_stand_in (VgCanvas *self, VgSheet *sheet)
{
  return self->n_panels == 1 && self->ghost == NULL && self->tool.funcs == NULL
         && vg_document_find_front (self->document, sheet);
}

static void
paint_panels (VgCanvas *self, guint count, cairo_t *cr)
{
  vg_cairo_set_colour (cr, vg_palette_get_colour (self->palette, VG_ROLE_PAPER));
  cairo_paint (cr);
  for (guint panel = 0; panel < count; panel++)
    {
      VgScreen screen = vg_canvas_get_panel_screen (self, panel);

      vg_screen_paint_panel (&screen, &self->viewport, panel, cr);
    }
}

/* The figure is painted into pixels here, not recorded for GTK to replay: that is several times
 * faster, and the result serves every frame in which only an overlay changes. */
static GdkTexture *
paint_texture (VgCanvas *self)
{
  VgScreen screen = vg_canvas_get_screen (self);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int width = (int) screen.width * scale, height = (int) screen.height * scale;
  self->viewport.resolution = scale;
  vg_screen_arrange (&screen, &self->viewport);

  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  gsize size = (gsize) stride * (gsize) height;
  guchar *pixels = g_malloc (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_t *cr = cairo_create (surface);
  gboolean stands_in = vg_canvas_get_stand_in (self, &screen.figure.sheet);
  if (stands_in)
    screen.figure.workings = NULL;
  if (vg_screen_has_panels (&screen))
    paint_panels (self, screen.sheets->len, cr);
  else
    vg_screen_paint (&screen, &self->viewport, cr);
  if (stands_in)
    {
      vg_cairo_set_colour (cr, vg_palette_get_colour (self->palette, VG_ROLE_PAPER));
      cairo_paint_with_alpha (cr, 1 - STAND_IN_OPACITY);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, (gsize) stride);
}

/* While a solution spreads, the last whole picture stands faintly where it has not yet come. That
 * costs none of the solver's memory, and keeps a drag on a large lattice from flashing blank. */
static void
place_ghost (VgCanvas *self)
{
  VgFigure figure = vg_document_get_figure (self->document);
  VgRect area = self->viewport.area, finished = VG_RECT_EMPTY;
  if (figure.solution != NULL)
    finished = vg_rect_intersect (vg_solution_get_finished (figure.solution, figure.sheet), area);
  if (self->n_panels > 1)
    g_clear_object (&self->ghost);
  else if (figure.stale)
    finished = area;
  else if (vg_rect_equal (finished, area))
    g_set_object (&self->ghost, self->texture);
  else if (vg_document_get_solve_state (self->document) != VG_SOLVE_RUNNING)
    g_clear_object (&self->ghost);
  self->painted = finished;
}

static void
snapshot_ghost (VgCanvas *self, GtkSnapshot *snapshot)
{
  VgRect area = self->viewport.area, done = self->painted;
  if (vg_rect_is_empty (done))
    done = (VgRect){ area.x0, area.x0 - 1, area.y0, area.y1 };
  const VgRect strips[] = {
    { area.x0, done.x0 - 1, area.y0, area.y1 },
    { done.x1 + 1, area.x1, area.y0, area.y1 },
    { done.x0, done.x1, area.y0, done.y0 - 1 },
    { done.x0, done.x1, done.y1 + 1, area.y1 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (strips); i++)
    {
      VgRect seen = vg_rect_intersect (strips[i], vg_viewport_get_visible (&self->viewport));
      if (vg_rect_is_empty (seen))
        continue;
      VgBox box = vg_viewport_get_cells (&self->viewport, seen);
      box.y1 = MIN (box.y1, self->viewport.window.y1);
      graphene_rect_t clip = GRAPHENE_RECT_INIT (
          (float) box.x0, (float) box.y0, (float) (box.x1 - box.x0), (float) (box.y1 - box.y0));
      graphene_rect_round_extents (&clip, &clip);
      gtk_snapshot_push_clip (snapshot, &clip);
      gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
      gtk_snapshot_append_texture (
          snapshot, self->ghost,
          &GRAPHENE_RECT_INIT (0, 0, (float) self->width, (float) self->height));
      gtk_snapshot_pop (snapshot);
      gtk_snapshot_pop (snapshot);
    }
}

/* It moves by whole pixels, and so stays sharp. The rulers at its edges are cut off with their
 * lines. */
static void
snapshot_slid (VgCanvas *self, GtkSnapshot *snapshot, graphene_rect_t bounds)
{
  VgColour paper = vg_palette_get_colour (self->palette, VG_ROLE_PAPER);
  VgBox window = self->viewport.window;
  graphene_rect_t kept = GRAPHENE_RECT_INIT (0, 0, (float) window.x1, (float) window.y1);
  VgBox moving = vg_box_grow (self->moving_part, -1);
  graphene_rect_t part = GRAPHENE_RECT_INIT ((float) ceil (moving.x0), 0, (float) window.x1,
                                             (float) floor (moving.y1));
  float dx = (float) round (self->slid.x), dy = (float) round (self->slid.y);

  gtk_snapshot_append_color (snapshot,
                             &(GdkRGBA){ (float) (paper >> 16 & 0xff) / 255,
                                         (float) (paper >> 8 & 0xff) / 255,
                                         (float) (paper & 0xff) / 255, 1 },
                             &bounds);
  graphene_rect_intersection (&kept, graphene_rect_offset (&part, dx, dy), &kept);
  gtk_snapshot_push_clip (snapshot, &kept);
  graphene_rect_offset (&bounds, dx, dy);
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  gtk_snapshot_pop (snapshot);
}

static void
draw_on_panel (VgCanvas *self, VgHandler handler, guint panel, cairo_t *cr)
{
  VgPoint corner = vg_canvas_get_corner (self, panel);

  self->drawn_panel = panel;
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_rectangle (cr, 0, 0, self->viewport.window.x1, self->viewport.window.y1);
  cairo_clip (cr);
  handler.funcs->draw (handler.data, self, cr);
  cairo_restore (cr);
  cairo_new_path (cr);
}

static void
draw_handler (VgCanvas *self, VgHandler handler, cairo_t *cr)
{
  if (handler.funcs == NULL || handler.funcs->draw == NULL)
    return;
  for (guint panel = 0; panel < self->n_panels; panel++)
    if (handler.funcs->crosses_sheets || panel == vg_canvas_get_own_panel (self))
      draw_on_panel (self, handler, panel, cr);
}

void
vg_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VgCanvas *self = VG_CANVAS (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  if (self->texture == NULL)
    {
      gint64 start = g_get_monotonic_time ();

      self->texture = paint_texture (self);
      self->is_dear = g_get_monotonic_time () - start > DEAR_US;
      place_ghost (self);
    }
  if (self->rest_timer != 0)
    snapshot_slid (self, snapshot, GRAPHENE_RECT_INIT (0, 0, width, height));
  else
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, width, height));
  if (self->ghost != NULL && self->ghost != self->texture)
    snapshot_ghost (self, snapshot);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  if (self->rest_timer != 0)
    {
      VgScreen screen = vg_canvas_get_screen (self);

      vg_screen_paint_rulers (&screen, &self->viewport, cr);
    }
  for (guint i = 0; i < self->overlays->len; i++)
    draw_handler (self, g_array_index (self->overlays, VgHandler, i), cr);
  draw_handler (self, self->tool, cr);
  cairo_destroy (cr);
}
