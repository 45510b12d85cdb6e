/* The canvas as a widget: its place, its scale and its selection. */
#include "ui/canvas/canvas-private.h"

#include "ui/common/widgets.h"

#include <math.h>

#define MAX_PITCH 400

/* Zooming out stops when the lattice is this many pixels across. */
#define MIN_EXTENT 80

/* Pixels of height that a fitted picture may leave unused. */
#define MAX_SLACK 40

G_DEFINE_FINAL_TYPE (VgCanvas, vg_canvas, GTK_TYPE_WIDGET)

static guint selection_signal, moved_signal;

VgScreen
vg_canvas_get_screen (VgCanvas *self)
{
  VgScreen screen = { vg_document_get_figure (self->document),
                      self->palette,
                      MAX (self->width, 1),
                      MAX (self->height, 1),
                      self->type_size,
                      self->least_type_size };
  screen.figure.active_vectogram = self->active_vectogram;
  screen.figure.trail = (const VgTrailMove *) self->trail->data;
  screen.figure.n_trail = self->trail->len;
  screen.figure.has_lit_move = self->has_lit_move;
  screen.figure.lit_from = self->lit_from;
  screen.figure.lit_step = self->lit_step;
  return screen;
}

static void
repaint (VgCanvas *self)
{
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
reframe (VgCanvas *self)
{
  VgScreen screen = vg_canvas_get_screen (self);
  vg_screen_arrange (&screen, &self->viewport);
  repaint (self);
}

static void
announce_move (VgCanvas *self)
{
  g_clear_object (&self->ghost);
  repaint (self);
  g_signal_emit (self, moved_signal, 0);
}

/* ---- Place and scale ---- */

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
fit_part (VgCanvas *self, VgRect part)
{
  VgScreen screen = vg_canvas_get_screen (self);
  vg_screen_fit (&screen, part, &self->viewport);
  self->part = part;
  self->fitted = TRUE;
  self->needs_fit = FALSE;
  self->fit_layers = screen.figure.view->layers;
  self->fit_height = self->height;
  self->fit_bottom = self->viewport.window.y1;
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
}

gboolean
vg_canvas_get_area (VgCanvas *self, VgRect *area)
{
  *area = self->fitted ? self->part : vg_screen_get_part (&self->viewport);
  return !vg_rect_is_empty (*area);
}

void
vg_canvas_refit_if_needed (VgCanvas *self)
{
  /* A picture that shifted under the hand would turn one drag into another. */
  if (!self->fitted || self->drag != VG_DRAG_NONE || vg_document_is_previewing (self->document))
    return;
  if (self->needs_fit || self->fit_layers != vg_document_get_view (self->document)->layers)
    fit_part (self, self->part);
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
  VgPoint fixed = vg_viewport_to_page (&self->viewport, self->selection);
  if (!self->has_selection || !vg_box_contains (self->viewport.window, fixed))
    fixed = get_middle (self->viewport.window);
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
  VgBox window = self->viewport.window;
  VgBox cells = vg_viewport_get_cells (&self->viewport, rect);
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

/* ---- What is shown ---- */

gboolean
vg_canvas_get_selected (VgCanvas *self, VgVec *node)
{
  const VgView *view = vg_document_get_view (self->document);
  if (view->has_selection && node != NULL)
    *node = view->selection;
  return view->has_selection;
}

void
vg_canvas_select (VgCanvas *self, const VgVec *node)
{
  VgView view = *vg_document_get_view (self->document);
  view.has_selection = node != NULL;
  view.selection = node != NULL ? *node : (VgVec){ 0, 0 };
  vg_document_set_view (self->document, &view);
}

static void
view_changed_cb (VgCanvas *self)
{
  const VgView *view = vg_document_get_view (self->document);
  if (view->has_selection == self->has_selection && vg_vec_equal (view->selection, self->selection))
    return;
  self->has_selection = view->has_selection;
  self->selection = view->selection;
  g_signal_emit (self, selection_signal, 0);
}

static void
picture_changed_cb (VgCanvas *self)
{
  VgRect before = self->viewport.area;
  reframe (self);
  gboolean legend_grew = self->viewport.window.y1 < self->fit_bottom;
  self->needs_fit |= !vg_rect_equal (before, self->viewport.area)
                     || (legend_grew && vg_document_is_settled (self->document));
  vg_canvas_refit_if_needed (self);
}

/* An edit refits only if the figure no longer fits, or painting would make the picture jump. */
static void
history_changed_cb (VgCanvas *self)
{
  VgFigure figure = vg_canvas_get_figure (self);
  VgViewport viewport = self->viewport;
  viewport.area = vg_board_get_game (figure.board)->lattice;
  VgBox extents = vg_figure_get_extents (&figure, &viewport);
  self->needs_fit |= !vg_box_contains (viewport.window, (VgPoint){ extents.x0, extents.y0 })
                     || !vg_box_contains (viewport.window, (VgPoint){ extents.x1, extents.y1 });
  vg_canvas_refit_if_needed (self);
}

static void
replaced_cb (VgCanvas *self)
{
  vg_canvas_cancel_drag (self);
  g_array_set_size (self->trail, 0);
  vg_canvas_fit (self);
  /* The solution may bring paths that leave the lattice. */
  self->fit_bottom = INFINITY;
}

void
vg_canvas_set_document (VgCanvas *self, VgDocument *document)
{
  g_return_if_fail (self->document == NULL);

  self->document = g_object_ref (document);
  vg_follow (document, "replaced", replaced_cb, self);
  vg_follow (document, "view-changed", view_changed_cb, self);
  vg_follow (document, "history-changed", history_changed_cb, self);
  vg_follow (document, "picture-changed", picture_changed_cb, self);
  view_changed_cb (self);
  reframe (self);
}

VgDocument *
vg_canvas_get_document (VgCanvas *self)
{
  return self->document;
}

VgFigure
vg_canvas_get_figure (VgCanvas *self)
{
  return vg_canvas_get_screen (self).figure;
}

VgPalette
vg_canvas_get_palette (VgCanvas *self)
{
  return self->palette;
}

void
vg_canvas_set_palette (VgCanvas *self, VgPalette palette)
{
  self->palette = palette;
  g_clear_object (&self->ghost);
  repaint (self);
}

void
vg_canvas_set_type_size (VgCanvas *self, double pixels, double least)
{
  self->type_size = pixels;
  self->least_type_size = least;
  self->needs_fit = TRUE;
  picture_changed_cb (self);
}

void
vg_canvas_set_active_vectogram (VgCanvas *self, const char *name)
{
  if (g_strcmp0 (name, self->active_vectogram) == 0)
    return;
  g_free (self->active_vectogram);
  self->active_vectogram = g_strdup (name);
  repaint (self);
}

void
vg_canvas_set_lit_move (VgCanvas *self, const VgState *from, VgVec step)
{
  if (from == NULL && !self->has_lit_move)
    return;
  self->has_lit_move = from != NULL;
  self->lit_from = from != NULL ? *from : self->lit_from;
  self->lit_step = step;
  repaint (self);
}

void
vg_canvas_set_trail (VgCanvas *self, const VgTrailMove *trail, guint n_trail)
{
  if (n_trail == 0 && self->trail->len == 0)
    return;
  g_array_set_size (self->trail, 0);
  g_array_append_vals (self->trail, trail, n_trail);
  repaint (self);
}

void
vg_canvas_redraw (VgCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* ---- The widget ---- */

static void
vg_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  VgCanvas *self = VG_CANVAS (widget);
  if (width == self->width && height == self->height)
    return;
  /* A note that comes and goes under the canvas should not make the picture jump each time. */
  self->needs_fit |=
      width != self->width || height > self->fit_height + MAX_SLACK || height < self->fit_height;
  self->width = width;
  self->height = height;
  g_clear_object (&self->ghost);
  picture_changed_cb (self);
}

static void
vg_canvas_finalize (GObject *object)
{
  VgCanvas *self = VG_CANVAS (object);
  g_clear_object (&self->document);
  g_clear_object (&self->texture);
  g_clear_object (&self->ghost);
  g_array_unref (self->trail);
  g_array_unref (self->overlays);
  g_free (self->active_vectogram);
  G_OBJECT_CLASS (vg_canvas_parent_class)->finalize (object);
}

static guint
new_signal (const char *name)
{
  return g_signal_new (name, VG_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
vg_canvas_class_init (VgCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = vg_canvas_finalize;
  widget_class->snapshot = vg_canvas_snapshot;
  widget_class->size_allocate = vg_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "lattice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  selection_signal = new_signal ("selection-changed");
  moved_signal = new_signal ("moved");
  new_signal ("pointer-moved");
}

static void
vg_canvas_init (VgCanvas *self)
{
  self->trail = g_array_new (FALSE, FALSE, sizeof (VgTrailMove));
  self->overlays = g_array_new (FALSE, FALSE, sizeof (VgHandler));
  self->viewport = (VgViewport){ .pitch = 40, .resolution = 1 };
  self->type_size = self->least_type_size = 13;
  self->fitted = self->needs_fit = TRUE;
  self->part = VG_RECT_EMPTY;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
  vg_canvas_init_input (self);
}
