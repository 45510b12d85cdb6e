#include "ui/canvas/legend.h"

#include "ui/canvas/canvas-private.h"
#include "ui/common/widgets.h"

#include <math.h>

struct _VgLegend
{
  GtkWidget parent_instance;
  VgCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (VgLegend, vg_legend, GTK_TYPE_WIDGET)

static int
paint (VgLegend *self, int width, cairo_t *cr)
{
  VgScreen screen = vg_canvas_get_screen (self->canvas);
  return (int) ceil (
      vg_screen_paint_legend (&screen, vg_canvas_get_viewport (self->canvas), width, cr));
}

static void
repainted_cb (VgLegend *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  if (paint (self, gtk_widget_get_width (widget), NULL) != gtk_widget_get_height (widget))
    gtk_widget_queue_resize (widget);
  gtk_widget_queue_draw (widget);
}

void
vg_legend_follow (VgLegend *self, VgCanvas *canvas)
{
  self->canvas = canvas;
  vg_follow (canvas, "repainted", repainted_cb, self);
}

static GtkSizeRequestMode
vg_legend_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
vg_legend_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean known = orientation == GTK_ORIENTATION_VERTICAL && for_size > 0;
  *minimum = *natural = known ? paint (VG_LEGEND (widget), for_size, NULL) : 0;
}

static void
vg_legend_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) width, (float) gtk_widget_get_height (widget));

  /* Strokes reach a little past their keys. */
  graphene_rect_inset (&bounds, -2, -2);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  paint (VG_LEGEND (widget), width, cr);
  cairo_destroy (cr);
}

static void
vg_legend_class_init (VgLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->get_request_mode = vg_legend_get_request_mode;
  widget_class->measure = vg_legend_measure;
  widget_class->snapshot = vg_legend_snapshot;
  gtk_widget_class_set_css_name (widget_class, "legend");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
vg_legend_init (VgLegend *self)
{
}
