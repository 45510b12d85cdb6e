/* The pointer and the keys on the canvas: first the overlays, then the tool, then the canvas's own
 * selecting, panning and zooming. */
#include "ui/canvas/canvas-private.h"

#include "core/base/slice.h"

#include <math.h>

#define PAN_THRESHOLD 5 /* pixels that a click may slip */
#define WHEEL_ZOOM 1.25
#define TOUCHPAD_PIXELS_PER_NOTCH 40
#define LONG_STRIDE 10

/* Counting from the first to be asked: the overlays, last added first, and then the tool. */
static VgHandler
get_handler (VgCanvas *self, guint index)
{
  static const VgToolFuncs none = { 0 };
  guint count = self->overlays->len;
  if (index < count)
    return g_array_index (self->overlays, VgHandler, count - 1 - index);
  return self->tool.funcs != NULL ? self->tool : (VgHandler){ &none, NULL };
}

static guint
find_panel (VgCanvas *self, VgPoint point)
{
  VgScreen screen = vg_canvas_get_screen (self);

  return vg_screen_find_panel (&screen, point);
}

/* From the widget's pixels to the viewport's. */
static VgPoint
enter_panel (VgCanvas *self, guint panel, VgPoint point)
{
  VgPoint corner = vg_canvas_get_corner (self, panel);

  return (VgPoint){ point.x - corner.x, point.y - corner.y };
}

static VgPoint
enter_nearest_panel (VgCanvas *self, VgPoint point)
{
  return enter_panel (self, find_panel (self, point), point);
}

static VgPointer
make_pointer (VgCanvas *self, guint panel, VgPoint place, GtkEventController *controller)
{
  VgPoint point = enter_panel (self, panel, place);
  VgPointer pointer = {
    .px = point.x,
    .py = point.y,
    .node = vg_viewport_to_node (&self->viewport, point),
    .sheet = vg_canvas_get_panel_sheet (self, panel),
    .modifiers = gtk_event_controller_get_current_event_state (controller),
    .clicks = self->clicks,
  };

  vg_canvas_to_lattice (self, point.x, point.y, &pointer.x, &pointer.y);
  return pointer;
}

static gboolean
reaches (VgCanvas *self, VgHandler handler, const VgPointer *pointer)
{
  return pointer != NULL
         && (handler.funcs->crosses_sheets
             || vg_sheet_equal (pointer->sheet, vg_document_get_sheet (self->document)));
}

/* A tool acts on the view's sheet, so that is made the one under the pointer. */
static void
turn_for_tool (VgCanvas *self, VgPoint point)
{
  if (self->tool.funcs != NULL && !self->tool.funcs->crosses_sheets)
    vg_document_set_sheet (self->document,
                           vg_canvas_get_panel_sheet (self, find_panel (self, point)));
}

/* A strip is a margin like any other, unless it hides nodes: those must not be painted blind. */
static gboolean
is_open_to_tools (VgCanvas *self, VgPoint point)
{
  const VgViewport *viewport = &self->viewport;

  if (self->n_panels > 1)
    return vg_box_contains (viewport->window, enter_nearest_panel (self, point));
  return point.y <= viewport->window.y1
         || vg_viewport_get_cells (viewport, viewport->area).y1 <= viewport->window.y1;
}

static void
set_cursor (VgCanvas *self, const char *name)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));
  if (g_strcmp0 (cursor != NULL ? gdk_cursor_get_name (cursor) : NULL, name) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

/* ---- Hovering ---- */

static void
hover (VgCanvas *self, const VgPointer *pointer)
{
  const char *cursor = NULL;
  for (guint i = 0; i <= self->overlays->len; i++)
    {
      VgHandler handler = get_handler (self, i);
      if (handler.funcs->hover == NULL)
        continue;
      const char *claim = handler.funcs->hover (
          handler.data, cursor == NULL && reaches (self, handler, pointer) ? pointer : NULL);
      cursor = cursor != NULL ? cursor : claim;
    }
  set_cursor (self, cursor);
}

static void
hover_at_pointer (VgCanvas *self, GtkEventController *controller)
{
  VgPointer pointer =
      make_pointer (self, find_panel (self, self->pointer), self->pointer, controller);
  gboolean inside = self->has_pointer && is_open_to_tools (self, self->pointer);
  if (self->drag == VG_DRAG_NONE)
    hover (self, inside ? &pointer : NULL);
  g_signal_emit_by_name (self, "pointer-moved");
}

static void
motion_cb (GtkEventController *controller, double x, double y, VgCanvas *self)
{
  self->has_pointer = TRUE;
  self->pointer = (VgPoint){ x, y };
  if (self->drag == VG_DRAG_NONE && is_open_to_tools (self, self->pointer))
    turn_for_tool (self, self->pointer);
  hover_at_pointer (self, controller);
}

static void
leave_cb (GtkEventController *controller, VgCanvas *self)
{
  self->has_pointer = FALSE;
  hover_at_pointer (self, controller);
}

static gboolean
find_lattice_node (VgCanvas *self, VgPoint place, VgVec *node, VgSheet *sheet)
{
  VgPoint point = enter_nearest_panel (self, place);

  *sheet = vg_canvas_get_panel_sheet (self, find_panel (self, place));
  *node = vg_viewport_to_node (&self->viewport, point);
  return vg_box_contains (self->viewport.window, point)
         && vg_rect_contains (self->viewport.area, *node);
}

gboolean
vg_canvas_get_hovered (VgCanvas *self, VgVec *node, VgSheet *sheet)
{
  return self->has_pointer && find_lattice_node (self, self->pointer, node, sheet);
}

/* ---- Dragging ---- */

static double
get_distance (VgPoint a, VgPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static void
count_click (VgCanvas *self, VgPoint point, guint32 time)
{
  int interval = 0;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  gboolean again = time - self->last_press_time < (guint32) interval
                   && get_distance (point, self->drag_start) < PAN_THRESHOLD;
  self->clicks = again ? self->clicks + 1 : 1;
  self->last_press_time = time;
}

static void
drag_begin_cb (GtkGestureDrag *gesture, double x, double y, VgCanvas *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  VgPoint point = { x, y };
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  count_click (self, point, gtk_event_controller_get_current_event_time (controller));
  self->awaits_paths = FALSE;
  self->drag_start = self->drag_last = point;
  if (button != GDK_BUTTON_PRIMARY || !is_open_to_tools (self, point))
    {
      self->drag = VG_DRAG_PAN;
      return;
    }

  turn_for_tool (self, point);
  self->drag = VG_DRAG_CLICK;
  self->drag_panel = find_panel (self, point);
  VgPointer pointer = make_pointer (self, self->drag_panel, point, controller);
  for (guint i = 0; i <= self->overlays->len && self->drag == VG_DRAG_CLICK; i++)
    {
      VgHandler handler = get_handler (self, i);
      if (handler.funcs->press != NULL && reaches (self, handler, &pointer)
          && handler.funcs->press (handler.data, &pointer))
        {
          self->drag = VG_DRAG_TAKEN;
          self->dragger = handler;
        }
    }
  vg_canvas_redraw (self);
}

static void
drag_update_cb (GtkGestureDrag *gesture, double dx, double dy, VgCanvas *self)
{
  VgPoint point = { self->drag_start.x + dx, self->drag_start.y + dy };
  if (self->drag == VG_DRAG_CLICK && get_distance (point, self->drag_start) > PAN_THRESHOLD)
    self->drag = VG_DRAG_PAN;

  if (self->drag == VG_DRAG_PAN)
    {
      set_cursor (self, "grabbing");
      vg_canvas_slide (self, point.x - self->drag_last.x, point.y - self->drag_last.y);
      self->drag_last = point;
    }
  else if (self->drag == VG_DRAG_TAKEN && self->dragger.funcs->drag != NULL)
    {
      VgPointer pointer =
          make_pointer (self, self->drag_panel, point, GTK_EVENT_CONTROLLER (gesture));
      self->dragger.funcs->drag (self->dragger.data, &pointer);
      vg_canvas_redraw (self);
    }
}

/* A click beside the lattice selects no node, but still turns to its panel. */
static void
select_at (VgCanvas *self, VgPoint point)
{
  VgVec node;
  VgSheet sheet;

  if (find_lattice_node (self, point, &node, &sheet))
    {
      VgState state =
          vg_slice_get_state (sheet, vg_document_get_token (self->document), node, VG_E);

      vg_canvas_select_on (self, state.node, state.sheet);
    }
  else
    {
      vg_canvas_select (self, NULL);
      vg_document_set_sheet (self->document, sheet);
    }
}

static void
drag_end_cb (GtkGestureDrag *gesture, double dx, double dy, VgCanvas *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  VgDragKind kind = self->drag;
  self->drag = VG_DRAG_NONE;

  if (kind == VG_DRAG_CLICK)
    select_at (self, self->drag_start);
  else if (kind == VG_DRAG_TAKEN && self->dragger.funcs->release != NULL)
    {
      VgPoint point = { self->drag_start.x + dx, self->drag_start.y + dy };
      VgPointer pointer = make_pointer (self, self->drag_panel, point, controller);
      self->dragger.funcs->release (self->dragger.data, &pointer);
    }
  vg_canvas_refit_if_needed (self);
  hover_at_pointer (self, controller);
  vg_canvas_redraw (self);
}

void
vg_canvas_cancel_drag (VgCanvas *self)
{
  VgDragKind kind = self->drag;
  self->drag = VG_DRAG_NONE;
  if (kind == VG_DRAG_TAKEN && self->dragger.funcs->cancel != NULL)
    self->dragger.funcs->cancel (self->dragger.data);
  vg_canvas_redraw (self);
}

/* ---- Zooming ---- */

static gboolean
scroll_cb (GtkEventControllerScroll *scroll, double dx, double dy, VgCanvas *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  gboolean touchpad = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  gboolean control =
      (gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) != 0;
  if (self->drag == VG_DRAG_TAKEN)
    return TRUE;

  if (touchpad && !control)
    vg_canvas_slide (self, -dx, -dy);
  else if (dy == 0)
    vg_canvas_pan (self, -dx * TOUCHPAD_PIXELS_PER_NOTCH, 0);
  else
    vg_canvas_zoom_about (self, enter_nearest_panel (self, self->pointer),
                          pow (WHEEL_ZOOM, touchpad ? -dy / TOUCHPAD_PIXELS_PER_NOTCH : -dy));
  hover_at_pointer (self, controller);
  return TRUE;
}

static void
pinch_begin_cb (VgCanvas *self)
{
  vg_canvas_cancel_drag (self);
  self->pinch = 1;
}

static void
pinch_cb (GtkGesture *gesture, double scale, VgCanvas *self)
{
  VgPoint middle = self->pointer;
  gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y);
  vg_canvas_zoom_about (self, enter_nearest_panel (self, middle), scale / self->pinch);
  self->pinch = scale;
}

/* ---- Keys ---- */

gboolean
vg_key_get_direction (guint keyval, VgVec *direction)
{
  static const struct
  {
    guint key, keypad;
    VgVec direction;
  } arrows[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, { -1, 0 } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, { 1, 0 } },
    { GDK_KEY_Up, GDK_KEY_KP_Up, { 0, 1 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, { 0, -1 } },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (keyval == arrows[i].key || keyval == arrows[i].keypad)
      {
        *direction = arrows[i].direction;
        return TRUE;
      }
  return FALSE;
}

/* With nothing selected, the first press starts from the middle of what is in sight. */
static void
move_selection (VgCanvas *self, VgVec direction, int64_t stride)
{
  VgRect bounds = self->viewport.area;
  VgVec node;
  if (vg_canvas_get_selected (self, &node))
    {
      bounds = vg_rect_union (bounds, vg_rect_spanning (node, node));
      node = vg_vec_add (node, (VgVec){ direction.x * stride, direction.y * stride });
    }
  else
    {
      VgRect seen = vg_rect_intersect (vg_canvas_get_visible (self), bounds);
      node = (VgVec){ (seen.x0 + seen.x1) / 2, (seen.y0 + seen.y1) / 2 };
    }
  node = (VgVec){ CLAMP (node.x, bounds.x0, bounds.x1), CLAMP (node.y, bounds.y0, bounds.y1) };
  vg_canvas_select (self, &node);
  vg_canvas_reveal (self, vg_rect_spanning (node, node));
}

static gboolean
key_cb (GtkEventControllerKey *controller, guint keyval, guint keycode, GdkModifierType modifiers,
        VgCanvas *self)
{
  /* In a drag, no shortcut may change the game or the tool under the hand. */
  if (self->drag == VG_DRAG_TAKEN)
    {
      if (keyval == GDK_KEY_Escape)
        vg_canvas_cancel_drag (self);
      return TRUE;
    }

  for (guint i = 0; i <= self->overlays->len; i++)
    {
      VgHandler handler = get_handler (self, i);
      if (handler.funcs->key != NULL && handler.funcs->key (handler.data, keyval, modifiers))
        {
          vg_canvas_redraw (self);
          return TRUE;
        }
    }

  VgVec direction;
  if (!vg_key_get_direction (keyval, &direction) || (modifiers & GDK_ALT_MASK))
    return FALSE;

  VgScreen screen = vg_canvas_get_screen (self);
  VgBox panel = vg_screen_get_panel (&screen, 0);
  if (modifiers & GDK_CONTROL_MASK)
    vg_canvas_pan (self, (double) -direction.x * (panel.x1 - panel.x0) / 8,
                   (double) direction.y * (panel.y1 - panel.y0) / 8);
  else
    move_selection (self, direction, modifiers & GDK_SHIFT_MASK ? LONG_STRIDE : 1);
  return TRUE;
}

/* ---- Tools and overlays ---- */

void
vg_canvas_set_tool (VgCanvas *self, VgHandler tool)
{
  vg_canvas_cancel_drag (self);
  hover (self, NULL);
  VgHandler last = self->tool;
  self->tool = tool;
  if (last.funcs != NULL && last.funcs->deactivate != NULL)
    last.funcs->deactivate (last.data);
  if (tool.funcs != NULL && tool.funcs->activate != NULL)
    tool.funcs->activate (tool.data);
}

gboolean
vg_canvas_click_tool (VgCanvas *self, const VgPointer *pointer)
{
  VgHandler tool = get_handler (self, self->overlays->len);

  if (tool.funcs->press == NULL || !tool.funcs->press (tool.data, pointer))
    return FALSE;
  if (tool.funcs->release != NULL)
    tool.funcs->release (tool.data, pointer);
  return TRUE;
}

void
vg_canvas_add_overlay (VgCanvas *self, const VgToolFuncs *funcs, gpointer data)
{
  VgHandler overlay = { funcs, data };
  g_array_append_val (self->overlays, overlay);
  vg_canvas_redraw (self);
}

void
vg_canvas_detach (VgCanvas *self)
{
  self->drag = VG_DRAG_NONE;
  self->tool = (VgHandler){ 0 };
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  g_array_set_size (self->overlays, 0);
}

void
vg_canvas_init_input (VgCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  GtkGesture *drag = gtk_gesture_drag_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (vg_canvas_cancel_drag), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  GtkGesture *pinch = gtk_gesture_zoom_new ();
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));

  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_signal_connect (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (widget, motion);

  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (widget, scroll);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (widget, keys);
}
