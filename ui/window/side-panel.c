#include "ui/window/side-panel.h"

#include "ui/common/widgets.h"

#define MAX_UPPER_SHARE 0.45

struct _VgSidePanel
{
  GtkWidget parent_instance;
  VgDocument *document;
  GtkEventController *pointer; /* of the lower part */
  int upper_height;            /* 0 until the panel has been laid out on show */
};

G_DEFINE_FINAL_TYPE (VgSidePanel, vg_side_panel, GTK_TYPE_WIDGET)

static gboolean
is_in_use (VgSidePanel *self, GtkWidget *lower)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (lower));
  return gtk_event_controller_motion_contains_pointer (GTK_EVENT_CONTROLLER_MOTION (self->pointer))
         || (GTK_IS_EDITABLE (focus) && gtk_widget_is_ancestor (focus, lower))
         || vg_document_is_previewing (self->document);
}

static int
get_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;
  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
vg_side_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  int upper = get_least (gtk_widget_get_first_child (widget), orientation, -1);
  int lower = get_least (gtk_widget_get_last_child (widget), orientation,
                         orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? upper + lower : MAX (upper, lower);
}

static GtkSizeRequestMode
vg_side_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
vg_side_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  VgSidePanel *self = VG_SIDE_PANEL (widget);
  GtkWidget *upper = gtk_widget_get_first_child (widget);
  GtkWidget *lower = gtk_widget_get_last_child (widget);

  /* A scrolled window does not tell how high its child is at a given width. */
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (upper));
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  if (self->upper_height == 0 || !is_in_use (self, lower))
    self->upper_height = vg_widget_get_height_for_width (content, width);

  int most = MIN ((int) (MAX_UPPER_SHARE * height),
                  height - get_least (lower, GTK_ORIENTATION_VERTICAL, width));
  int top =
      MAX (MIN (self->upper_height, most), get_least (upper, GTK_ORIENTATION_VERTICAL, width));
  gtk_widget_size_allocate (upper, &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (lower, &(GtkAllocation){ 0, top, width, height - top }, -1);
}

static void
vg_side_panel_unmap (GtkWidget *widget)
{
  VG_SIDE_PANEL (widget)->upper_height = 0;
  GTK_WIDGET_CLASS (vg_side_panel_parent_class)->unmap (widget);
}

void
vg_side_panel_follow (VgSidePanel *self, VgDocument *document)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->document = document;
  self->pointer = gtk_event_controller_motion_new ();
  gtk_widget_add_controller (gtk_widget_get_last_child (widget), self->pointer);
  vg_follow (self->pointer, "leave", gtk_widget_queue_allocate, self);
  vg_follow (gtk_widget_get_root (widget), "notify::focus-widget", gtk_widget_queue_allocate, self);
  vg_follow (document, "history-changed", gtk_widget_queue_allocate, self);
}

static void
vg_side_panel_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (vg_side_panel_parent_class)->dispose (object);
}

static void
vg_side_panel_class_init (VgSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = vg_side_panel_dispose;
  widget_class->get_request_mode = vg_side_panel_get_request_mode;
  widget_class->measure = vg_side_panel_measure;
  widget_class->size_allocate = vg_side_panel_size_allocate;
  widget_class->unmap = vg_side_panel_unmap;
}

static void
vg_side_panel_init (VgSidePanel *self)
{
}
