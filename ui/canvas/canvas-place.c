/* The place and scale of the picture. Only the user changes them, or a new game, lattice, type size
 * or size of the canvas: nothing that is merely drawn or written does, unless it is a fork that
 * has no room. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

#define MAX_PITCH 400

/* Zooming out stops when the lattice is this many pixels across. */
#define MIN_EXTENT 80

/* A picture that is slid is painted anew after so many milliseconds at rest, or once this share of
 * the canvas would be bare. */
#define REST_MS 80
#define MOST_BARE 0.25

static void
announce_move (VgCanvas *self)
{
  g_clear_object (&self->ghost);
  VgScreen screen = vg_canvas_get_screen (self);
  vg_screen_arrange (&screen, &self->viewport);
  vg_canvas_repaint (self);
  g_signal_emit_by_name (self, "moved");
}

void
vg_canvas_to_pixels (VgCanvas *self, double x, double y, double *px, double *py)
{
  *px = self->viewport.origin.x + x * self->viewport.pitch;
  *py = self->viewport.origin.y - y * self->viewport.pitch;
}

void
vg_canvas_to_lattice (VgCanvas *self, double px, double py, double *x, double *y)
{
  *x = (px - self->viewport.origin.x) / self->viewport.pitch;
  *y = (self->viewport.origin.y - py) / self->viewport.pitch;
}

double
vg_canvas_get_scale (VgCanvas *self)
{
  return self->viewport.pitch;
}

const VgViewport *
vg_canvas_get_viewport (VgCanvas *self)
{
  return &self->viewport;
}

VgRect
vg_canvas_get_visible (VgCanvas *self)
{
  VgBox window = self->viewport.window;
  return vg_rect_spanning (
      vg_viewport_to_node (&self->viewport, (VgPoint){ window.x0, window.y0 }),
      vg_viewport_to_node (&self->viewport, (VgPoint){ window.x1, window.y1 }));
}

static void
choose_aside (VgCanvas *self)
{
  VgScreen screen = vg_canvas_get_screen (self);
  screen.aside = self->aside = vg_screen_choose_aside (&screen, self->part);
  self->columns = vg_screen_choose_columns (&screen);
  self->n_panels = screen.sheets->len;
  self->needs_fit = FALSE;
  g_signal_emit_by_name (self, "aside-changed");
}

static void
fit_part (VgCanvas *self, VgRect part)
{
  self->part = part;
  self->fitted = TRUE;
  self->resized = FALSE;
  self->band_squeeze = 0;
  choose_aside (self);
  VgScreen screen = vg_canvas_get_screen (self);
  vg_screen_fit (&screen, part, &self->viewport);
  announce_move (self);
}

void
vg_canvas_fit (VgCanvas *self)
{
  fit_part (self, VG_RECT_EMPTY);
}

void
vg_canvas_show_area (VgCanvas *self, const VgRect *area)
{
  fit_part (self, area != NULL ? *area : VG_RECT_EMPTY);
  self->awaits_paths = vg_view_shows (vg_document_get_view (self->document), VG_LAYER_PATHS)
                       && !vg_document_is_settled (self->document);
}

gboolean
vg_canvas_get_area (VgCanvas *self, VgRect *area)
{
  VgScreen screen = vg_canvas_get_screen (self);
  *area = self->fitted ? self->part : vg_screen_get_part (&screen, &self->viewport);
  return !vg_rect_is_empty (*area);
}

/* A fork shrinks little, as its chances must be read. So the lattice gives way, if that helps. */
static gboolean
must_give_way (VgScreen screen, VgViewport viewport)
{
  if (!vg_game_has_chance (vg_board_get_game (screen.figure.board)))
    return FALSE;
  vg_screen_arrange (&screen, &viewport);
  if (vg_screen_shows_bands (&screen, &viewport))
    return FALSE;
  screen.band_squeeze = 0;
  vg_screen_fit (&screen, VG_RECT_EMPTY, &viewport);
  return vg_screen_shows_bands (&screen, &viewport);
}

/* A new band, or a longer move, takes its room from the other vectograms. */
static void
fit_bands (VgCanvas *self)
{
  VgScreen screen = vg_canvas_get_screen (self);
  screen.band_squeeze = vg_screen_squeeze_bands (&screen, &self->viewport);
  if (must_give_way (screen, self->viewport))
    {
      vg_canvas_fit (self);
      return;
    }
  if (screen.band_squeeze == self->band_squeeze)
    return;
  self->band_squeeze = screen.band_squeeze;
  vg_screen_arrange (&screen, &self->viewport);
  vg_canvas_repaint (self);
}

/* A picture that the user has placed stays so, for as long as some of the lattice is in it. */
static void
follow_lattice (VgCanvas *self)
{
  VgRect lattice = self->viewport.area;

  self->resized = FALSE;
  if (!vg_rect_is_empty (self->part) && !vg_rect_holds (lattice, self->part))
    self->part = VG_RECT_EMPTY;
  if (!self->fitted && !vg_rect_meets (lattice, vg_canvas_get_visible (self)))
    vg_canvas_fit (self);
  else
    self->needs_fit |= self->fitted;
}

/* Fits the nodes that were in sight into a window of another size. */
static void
keep_part (VgCanvas *self)
{
  VgRect part = vg_viewport_get_visible (&self->viewport);

  if (self->fitted)
    part = self->part;
  else if (vg_rect_equal (part, self->viewport.area))
    part = VG_RECT_EMPTY;
  fit_part (self, part);
}

void
vg_canvas_follow_panels (VgCanvas *self)
{
  if (self->n_panels != vg_document_get_sheets (self->document)->len)
    keep_part (self);
}

void
vg_canvas_refit_if_needed (VgCanvas *self)
{
  /* A picture that shifted under the hand would turn one drag into another. */
  if (self->drag != VG_DRAG_NONE || (vg_document_is_previewing (self->document) && !self->resized))
    return;
  if (self->resized)
    follow_lattice (self);
  if (self->awaits_paths && vg_document_is_settled (self->document))
    {
      self->awaits_paths = FALSE;
      self->needs_fit |= self->fitted;
    }

  if (self->needs_fit && self->fitted)
    fit_part (self, self->part);
  else if (self->needs_fit)
    {
      choose_aside (self);
      announce_move (self);
    }
  if (self->fitted && vg_rect_is_empty (self->part))
    fit_bands (self);
}

static VgPoint
get_middle (VgBox box)
{
  return (VgPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 };
}

void
vg_canvas_pan (VgCanvas *self, double dx, double dy)
{
  self->viewport.origin.x += dx;
  self->viewport.origin.y += dy;
  self->fitted = FALSE;
  announce_move (self);
}

static void
rest_cb (gpointer data)
{
  VgCanvas *self = data;

  self->rest_timer = 0;
  vg_canvas_repaint (self);
}

void
vg_canvas_slide (VgCanvas *self, double dx, double dy)
{
  VgPoint slid = { self->slid.x + dx, self->slid.y + dy };

  if (self->texture == NULL || !self->is_dear || self->n_panels > 1
      || fabs (slid.x) / self->width + fabs (slid.y) / self->height > MOST_BARE)
    {
      vg_canvas_pan (self, dx, dy);
      return;
    }
  if (self->rest_timer == 0)
    {
      VgFigure figure = vg_canvas_get_screen (self).figure;

      self->moving_part = vg_figure_get_moving_part (&figure, &self->viewport);
    }
  self->viewport.origin.x += dx;
  self->viewport.origin.y += dy;
  self->fitted = FALSE;
  self->slid = slid;
  g_clear_object (&self->ghost);
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->rest_timer = g_timeout_add_once (REST_MS, rest_cb, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

void
vg_canvas_zoom_about (VgCanvas *self, VgPoint fixed, double factor)
{
  VgRect area = self->viewport.area;
  double pitch = self->viewport.pitch;
  double least =
      MIN (MIN_EXTENT / (double) MAX (vg_rect_width (area), vg_rect_height (area)), pitch);
  vg_viewport_zoom (&self->viewport, fixed, CLAMP (pitch * factor, least, MAX_PITCH) / pitch);
  vg_canvas_pan (self, 0, 0);
}

void
vg_canvas_zoom (VgCanvas *self, double factor)
{
  VgScreen screen = vg_canvas_get_screen (self);
  VgBox room = vg_screen_get_clear (&screen, &self->viewport);
  VgVec node = { 0, 0 };
  gboolean has_node = vg_canvas_get_selected (self, &node);
  VgPoint fixed = vg_viewport_to_page (&self->viewport, node);
  if (!has_node || !vg_box_contains (room, fixed))
    fixed = get_middle (room);
  vg_canvas_zoom_about (self, fixed, factor);
}

/* How far low..high must move to lie within from..to. A long way off, it goes to the middle. */
static double
get_shift (double low, double high, double from, double to)
{
  double shift = low < from ? from - low : MIN (to - high, 0);
  return fabs (shift) > (to - from) / 4 ? (from + to - low - high) / 2 : shift;
}

void
vg_canvas_reveal (VgCanvas *self, VgRect rect)
{
  VgScreen screen = vg_canvas_get_screen (self);
  VgBox window = vg_screen_get_clear (&screen, &self->viewport);
  VgBox cells = vg_viewport_get_cells (&self->viewport, rect);

  /* Just after an edit the viewport is still the old lattice's, but it is about to be fitted. */
  if (self->fitted && vg_rect_is_empty (self->part)
      && vg_rect_holds (vg_document_get_game (self->document)->lattice, rect))
    return;
  if (vg_rect_is_empty (rect)
      || (vg_box_contains (window, (VgPoint){ cells.x0, cells.y0 })
          && vg_box_contains (window, (VgPoint){ cells.x1, cells.y1 })))
    return;

  /* Clear of the rulers at the window's edges. */
  VgBox room = vg_box_grow (window, -MIN (window.x1, window.y1) / 10);
  double factor = MIN ((room.x1 - room.x0) / (cells.x1 - cells.x0),
                       (room.y1 - room.y0) / (cells.y1 - cells.y0));
  if (factor < 1)
    vg_viewport_zoom (&self->viewport, get_middle (cells), factor);
  cells = vg_viewport_get_cells (&self->viewport, rect);
  vg_canvas_pan (self, get_shift (cells.x0, cells.x1, room.x0, room.x1),
                 get_shift (cells.y0, cells.y1, room.y0, room.y1));
}
