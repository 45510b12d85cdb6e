#include "ui/edit/problem.h"

#include "ui/common/widgets.h"

#define MARGIN 24

struct _VgProblem
{
  GtkBox parent_instance;
  GtkLabel *message;
  GtkWidget *show_node;
  GtkWidget *source; /* compared, never followed */
  VgVec node;
  VgSheet sheet;
  int frames; /* since the message was set */
};

VG_DEFINE_TEMPLATE_TYPE (VgProblem, vg_problem, GTK_TYPE_BOX)

/* The message may open below the panel's edge. Its place is known only after the next layout. */
static void
scroll_into_sight (VgProblem *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (viewport != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && gtk_widget_compute_bounds (GTK_WIDGET (self),
                                    gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y, box.origin.y + box.size.height + MARGIN);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  VgProblem *self = VG_PROBLEM (widget);

  if (++self->frames < 2)
    return G_SOURCE_CONTINUE;
  scroll_into_sight (self);
  return G_SOURCE_REMOVE;
}

void
vg_problem_show (VgProblem *self, GtkWidget *source, const GError *error)
{
  g_autofree char *message = vg_make_sentence (error->message);

  self->source = source;
  gtk_label_set_text (self->message, message);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), message);
  gtk_widget_set_visible (self->show_node, vg_error_get_node (error, &self->node, &self->sheet));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->frames = 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

void
vg_problem_clear (VgProblem *self, GtkWidget *source)
{
  if (source == self->source)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
vg_problem_keep_to_one_line (VgProblem *self)
{
  gtk_label_set_wrap (self->message, FALSE);
  gtk_label_set_ellipsize (self->message, PANGO_ELLIPSIZE_END);
}

static void
show_node_cb (VgProblem *self)
{
  vg_window_select_on (VG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->node,
                       self->sheet);
}

static void
vg_problem_class_init (VgProblemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("problem.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgProblem, message);
  gtk_widget_class_bind_template_child (widget_class, VgProblem, show_node);
  gtk_widget_class_bind_template_callback (widget_class, show_node_cb);
}
