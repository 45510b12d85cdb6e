/* The canvas as a widget: what it shows, and its selection. */
#include "ui/canvas/canvas-private.h"

#include "core/base/slice.h"
#include "ui/common/widgets.h"

#define GLIDE_MS 220

G_DEFINE_FINAL_TYPE (VgCanvas, vg_canvas, GTK_TYPE_WIDGET)

static guint selection_signal, repainted_signal;

guint
vg_canvas_get_own_panel (VgCanvas *self)
{
  return (guint) vg_document_find_sheet (self->document, vg_document_get_sheet (self->document));
}

VgSheet
vg_canvas_get_panel_sheet (VgCanvas *self, guint panel)
{
  const GArray *sheets = vg_document_get_sheets (self->document);

  return g_array_index (sheets, VgSheet, MIN (panel, sheets->len - 1));
}

VgSheet
vg_canvas_get_sheet (VgCanvas *self)
{
  return vg_canvas_get_panel_sheet (self, self->drawn_panel);
}

VgScreen
vg_canvas_get_panel_screen (VgCanvas *self, guint panel)
{
  VgScreen screen = { vg_document_get_figure_on (self->document,
                                                 vg_canvas_get_panel_sheet (self, panel)),
                      self->palette,
                      MAX (self->width, 1),
                      MAX (self->height, 1),
                      self->type_size,
                      self->least_type_size,
                      self->aside,
                      self->editable,
                      self->has_bar,
                      self->band_squeeze,
                      vg_document_get_sheets (self->document),
                      self->columns };
  screen.figure.active_vectogram = self->active_vectogram;
  screen.figure.held = self->held;
  screen.figure.trail = self->trail;
  screen.figure.has_lit_move = self->has_lit_move;
  screen.figure.lit_from = self->lit_from;
  screen.figure.lit_step = self->lit_move.step;
  screen.figure.lit_chance = self->lit_move.chance;
  screen.figure.glide_from = self->glide_from;
  screen.figure.glide_left = self->glide_left;
  if (vg_screen_is_cramped (&screen))
    {
      self->cramped_view = *screen.figure.view;
      vg_view_set_layer (&self->cramped_view, VG_LAYER_VECTOGRAMS, FALSE);
      screen.figure.view = &self->cramped_view;
    }
  return screen;
}

VgScreen
vg_canvas_get_screen (VgCanvas *self)
{
  return vg_canvas_get_panel_screen (self, vg_canvas_get_own_panel (self));
}

VgPoint
vg_canvas_get_corner (VgCanvas *self, guint panel)
{
  VgScreen screen = vg_canvas_get_screen (self);
  VgBox box = vg_screen_get_panel (&screen, panel);

  return (VgPoint){ box.x0, box.y0 };
}

void
vg_canvas_repaint (VgCanvas *self)
{
  g_clear_object (&self->texture);
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->slid = (VgPoint){ 0, 0 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, repainted_signal, 0);
}

/* ---- What is shown ---- */

gboolean
vg_canvas_get_selected (VgCanvas *self, VgVec *node)
{
  const VgView *view = vg_document_get_view (self->document);
  if (view->has_selection && node != NULL)
    *node = vg_state_get_token (vg_document_get_position (self->document),
                                vg_document_get_token (self->document));
  return view->has_selection;
}

void
vg_canvas_select (VgCanvas *self, const VgVec *node)
{
  VgView view = *vg_document_get_view (self->document);

  if (node != NULL)
    {
      vg_document_put_piece (self->document, vg_document_get_token (self->document), *node);
      return;
    }
  if (!view.has_pieces)
    view.selection = (VgVec){ 0, 0 };
  view.has_selection = FALSE;
  vg_document_set_view (self->document, &view);
}

void
vg_canvas_select_on (VgCanvas *self, VgVec node, VgSheet sheet)
{
  VgView view = *vg_document_get_view (self->document);

  view.has_selection = TRUE;
  view.selection = node;
  view.sheet = sheet;
  vg_document_set_view (self->document, &view);
}

static void
view_changed_cb (VgCanvas *self)
{
  const VgView *view = vg_document_get_view (self->document);
  VgState position = vg_document_get_position (self->document);
  int token = vg_document_get_token (self->document);
  gboolean turned = !vg_sheet_equal (position.sheet, self->sheet) || token != self->token;

  self->sheet = position.sheet;
  self->token = token;
  vg_canvas_follow_panels (self);
  if (turned)
    g_clear_object (&self->ghost);
  if (turned && self->n_panels > 1)
    g_signal_emit_by_name (self, "moved");
  if (view->has_selection == self->has_selection && vg_vec_equal (position.node, self->selection)
      && !(turned && view->has_selection))
    return;
  self->has_selection = view->has_selection;
  self->selection = position.node;
  g_signal_emit (self, selection_signal, 0);
}

static void
picture_changed_cb (VgCanvas *self)
{
  VgRect before = self->viewport.area;
  VgScreen screen = vg_canvas_get_screen (self);
  vg_screen_arrange (&screen, &self->viewport);
  self->resized |= !vg_rect_equal (before, self->viewport.area);
  vg_canvas_follow_panels (self);
  vg_canvas_refit_if_needed (self);
  vg_canvas_repaint (self);
}

static void
replaced_cb (VgCanvas *self)
{
  vg_canvas_cancel_drag (self);
  g_clear_pointer (&self->trail, vg_line_unref);
  vg_canvas_show_area (self, NULL);
}

void
vg_canvas_set_document (VgCanvas *self, VgDocument *document)
{
  g_return_if_fail (self->document == NULL);

  self->document = g_object_ref (document);
  vg_follow (document, "replaced", replaced_cb, self);
  vg_follow (document, "view-changed", view_changed_cb, self);
  vg_follow (document, "history-changed", vg_canvas_refit_if_needed, self);
  vg_follow (document, "picture-changed", picture_changed_cb, self);
  view_changed_cb (self);
  picture_changed_cb (self);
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
  vg_canvas_repaint (self);
}

void
vg_canvas_set_type_size (VgCanvas *self, double pixels, double least)
{
  if (pixels == self->type_size && least == self->least_type_size)
    return;
  self->type_size = pixels;
  self->least_type_size = least;
  self->needs_fit = TRUE;
  picture_changed_cb (self);
}

void
vg_canvas_set_editable (VgCanvas *self, gboolean editable)
{
  self->editable = editable;
}

void
vg_canvas_set_has_bar (VgCanvas *self, gboolean has_bar)
{
  if (has_bar == self->has_bar)
    return;
  self->has_bar = has_bar;

  /* A low strip has to grow for a bar, and gives the room back afterwards. */
  VgScreen screen = vg_canvas_get_screen (self);
  self->needs_fit |=
      (has_bar ? self->aside : vg_screen_choose_aside (&screen, self->part)) == VG_ASIDE_LOW_STRIP;
  picture_changed_cb (self);
}

void
vg_canvas_set_active_vectogram (VgCanvas *self, const char *name)
{
  if (g_strcmp0 (name, self->active_vectogram) == 0)
    return;
  g_free (self->active_vectogram);
  self->active_vectogram = g_strdup (name);
  vg_canvas_repaint (self);
}

void
vg_canvas_hold_vectograms (VgCanvas *self, const VgBoard *board)
{
  if (board == self->held)
    return;
  vg_board_unref (self->held);
  self->held = vg_board_ref (board);
  vg_canvas_repaint (self);
}

void
vg_canvas_set_lit_move (VgCanvas *self, VgState from, const VgMove *move)
{
  if (move == NULL && !self->has_lit_move)
    return;
  self->has_lit_move = move != NULL;
  self->lit_from = from;
  self->lit_move = move != NULL ? *move : (VgMove){ 0 };
  vg_canvas_repaint (self);
}

void
vg_canvas_set_trail (VgCanvas *self, const VgLine *trail)
{
  if (trail == self->trail)
    return;
  vg_line_unref (self->trail);
  self->trail = vg_line_ref (trail);
  vg_canvas_repaint (self);
}

static void
end_glide (VgCanvas *self)
{
  if (self->glide_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->glide_tick);
  self->glide_tick = 0;
  self->glide_left = 0;
}

static gboolean
glide_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VgCanvas *self = VG_CANVAS (widget);
  double gone = (double) (gdk_frame_clock_get_frame_time (clock) - self->glide_start) / 1000;
  double left = CLAMP (1 - gone / GLIDE_MS, 0, 1);

  self->glide_left = left * left * (3 - 2 * left);
  if (left == 0)
    end_glide (self);
  vg_canvas_repaint (self);
  return G_SOURCE_CONTINUE;
}

void
vg_canvas_glide_from (VgCanvas *self, VgState position)
{
  VgState now = vg_document_get_position (self->document);
  gboolean animates = FALSE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  position.mover = now.mover;
  if (!animates || vg_state_equal (position, now))
    return;
  end_glide (self);
  self->glide_from = position;
  self->glide_start = g_get_monotonic_time ();
  self->glide_left = 1;
  self->glide_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), glide_cb, NULL, NULL);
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
  self->needs_fit = TRUE;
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
  vg_line_unref (self->trail);
  vg_board_unref (self->held);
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
  repainted_signal = new_signal ("repainted");
  new_signal ("moved");
  new_signal ("aside-changed");
  new_signal ("pointer-moved");
}

static void
vg_canvas_init (VgCanvas *self)
{
  self->overlays = g_array_new (FALSE, FALSE, sizeof (VgHandler));
  self->viewport = (VgViewport){ .pitch = 40, .resolution = 1 };
  self->type_size = self->least_type_size = 13;
  self->fitted = self->needs_fit = self->editable = TRUE;
  self->part = VG_RECT_EMPTY;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (vg_canvas_repaint), NULL);
  vg_canvas_init_input (self);
}
