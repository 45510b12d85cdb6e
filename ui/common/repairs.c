#include "ui/common/repairs.h"

#include "ui/common/widgets.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

/* ---- Clicks ---- */

/* After a change of layout GTK makes up a motion, with no time, from the state that the pointer has
 * by then. If the button is up but its release is still unread, every gesture would take that for a
 * lost release, and cancel. A window is active, in this sense, from a press to its release. */
static gboolean
drop_early_motion (GtkEventController *controller, GdkEvent *event)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
         && gdk_event_get_time (event) == GDK_CURRENT_TIME
         && (gtk_widget_get_state_flags (window) & GTK_STATE_FLAG_ACTIVE) != 0;
}

static void
windows_changed_cb (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *controller = gtk_event_controller_legacy_new ();
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      g_signal_connect (controller, "event", G_CALLBACK (drop_early_motion), NULL);
      gtk_widget_add_controller (window, controller);
    }
}

void
vg_protect_clicks (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (windows_changed_cb),
                    NULL);
}

/* ---- Popovers ---- */

#ifdef GDK_WINDOWING_X11

/* Where @widget is on the desktop. GTK has no call for it. */
static gboolean
locate (GtkWidget *widget, GdkRectangle *place)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  graphene_rect_t box;
  if (!GDK_IS_X11_SURFACE (surface)
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &box))
    return FALSE;

  int x = 0, y = 0, scale = gdk_surface_get_scale_factor (surface);
  double dx, dy;
  Window child;
  XTranslateCoordinates (GDK_SURFACE_XDISPLAY (surface), GDK_SURFACE_XID (surface),
                         gdk_x11_display_get_xrootwindow (gdk_surface_get_display (surface)), 0, 0,
                         &x, &y, &child);
  gtk_native_get_surface_transform (native, &dx, &dy);
  *place =
      (GdkRectangle){ x / scale + (int) (box.origin.x + dx), y / scale + (int) (box.origin.y + dy),
                      (int) box.size.width, (int) box.size.height };
  return TRUE;
}

static GtkAdjustment *
get_scroll (GtkWidget *viewport)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
}

/* How far down @button will go at the next layout, because its page has scrolled. */
static int
foresee_drop (GtkWidget *button)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT);
  graphene_point_t top;

  if (viewport == NULL
      || !gtk_widget_compute_point (gtk_viewport_get_child (GTK_VIEWPORT (viewport)), viewport,
                                    graphene_point_zero (), &top))
    return 0;
  return (int) -(top.y + gtk_adjustment_get_value (get_scroll (viewport)));
}

/* GTK 4.8 places a popover within the monitor that it points at, and fails if there is none. It
 * does so now and at the next layout, so the aim must suit both. */
static void
aim (GtkPopover *popover)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (popover));
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (button));
  GdkRectangle place, nearest = { 0 };
  int least = G_MAXINT;
  if (!locate (button, &place))
    return;

  int drop = foresee_drop (button), top = place.y + MIN (drop, 0), span = place.height + ABS (drop);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;
      gdk_monitor_get_geometry (monitor, &screen);
      int dx = CLAMP (place.x, screen.x, screen.x + screen.width - place.width) - place.x;
      int dy = CLAMP (top, screen.y, screen.y + screen.height - span) - top;
      if (ABS (dx) + ABS (dy) < least)
        {
          least = ABS (dx) + ABS (dy);
          nearest = (GdkRectangle){ dx, dy, place.width, place.height };
        }
    }
  gtk_popover_set_pointing_to (popover, least > 0 ? &nearest : NULL);
}

static void
scrolled_cb (GtkPopover *popover)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (popover)))
    aim (popover);
}

static void
keep_aimed (GtkPopover *popover)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (popover), GTK_TYPE_VIEWPORT);

  aim (popover);
  if (viewport == NULL)
    return;
  g_signal_handlers_disconnect_by_func (get_scroll (viewport), scrolled_cb, popover);
  vg_follow (get_scroll (viewport), "value-changed", scrolled_cb, popover);
}

/* A menu button and a drop-down each hold a toggle button and a popover. A hook runs before the
 * handler by which the one opens the other. */
static gboolean
toggled_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *toggle = g_value_get_object (&values[0]);
  GtkWidget *button = gtk_widget_get_parent (toggle);
  if ((GTK_IS_MENU_BUTTON (button) || GTK_IS_DROP_DOWN (button))
      && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
    for (GtkWidget *child = toggle; child != NULL; child = gtk_widget_get_next_sibling (child))
      if (GTK_IS_POPOVER (child))
        keep_aimed (GTK_POPOVER (child));
  return TRUE;
}

#endif

/* On Wayland the compositor places them. */
void
vg_keep_popovers_on_screen (void)
{
#ifdef GDK_WINDOWING_X11
  g_autoptr (GTypeClass) loaded = g_type_class_ref (GTK_TYPE_TOGGLE_BUTTON);
  g_signal_add_emission_hook (g_signal_lookup ("toggled", G_TYPE_FROM_CLASS (loaded)), 0,
                              toggled_hook, NULL, NULL);
#endif
}
