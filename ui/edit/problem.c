#include "ui/edit/problem.h"

#include "ui/window/widgets.h"

struct _VgProblem
{
  GtkBox parent_instance;
  GtkLabel *message;
  GtkWidget *show_node;
  GtkWidget *source; /* compared, never followed */
  VgVec node;
};

G_DEFINE_FINAL_TYPE (VgProblem, vg_problem, GTK_TYPE_BOX)

void
vg_problem_show (VgProblem *self, GtkWidget *source, const GError *error)
{
  g_autofree char *message = vg_make_sentence (error->message);

  self->source = source;
  gtk_label_set_text (self->message, message);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), message);
  gtk_widget_set_visible (self->show_node, vg_error_get_node (error, &self->node));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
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
  vg_window_select (VG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &self->node);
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

static void
vg_problem_init (VgProblem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
