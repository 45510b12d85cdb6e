#include "ui/lecture/curve-row.h"

#include "core/document/edit/lecture.h"
#include "core/figure/curves.h"
#include "core/view/pieces.h"
#include "ui/common/widgets.h"
#include "ui/window/checked-entry.h"

#include <glib/gi18n.h>

struct _VgCurveRow
{
  GtkBox parent_instance;
  VgCheckedEntry *equation, *label;
  GtkCheckButton *in_scene;
  GtkLabel *problem, *remark;

  VgWindow *window;
  VgDocument *document;
  guint index;
  gboolean is_new;   /* it is on show, and has no curve yet */
  gboolean updating; /* it is not the user who ticks the box */
};

VG_DEFINE_TEMPLATE_TYPE (VgCurveRow, vg_curve_row, GTK_TYPE_BOX)

static const VgKnownCurve *
get_curve (VgCurveRow *self)
{
  const GPtrArray *curves = vg_document_get_curves (self->document);

  return self->index < curves->len ? curves->pdata[self->index] : NULL;
}

static guint
count_shared (VgCurveRow *self)
{
  return vg_document_get_lecture (self->document)->curves->len;
}

/* Why the curve is not on the lattice. Nobody waits for that while the row is out of sight. */
static void
update_remark (VgCurveRow *self)
{
  const VgKnownCurve *curve = get_curve (self);
  VgFigure figure = vg_document_get_figure (self->document);
  g_autofree char *fault =
      curve != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) ? vg_curves_dup_fault (
          curve, &figure, vg_board_get_game (figure.board)->lattice, VG_TRACE_GLIMPSE)
                                                                 : NULL;

  vg_label_show_text (self->remark, fault);
}

static void
update (VgCurveRow *self)
{
  const VgKnownCurve *curve = get_curve (self);

  self->is_new = self->is_new && self->index == vg_document_get_curves (self->document)->len;
  if (curve != NULL)
    {
      vg_checked_entry_show (self->equation, vg_equation_get_text (curve->equation));
      vg_checked_entry_show (self->label, curve->label);
    }
  else if (!self->is_new)
    {
      vg_checked_entry_reset (self->equation, "");
      vg_checked_entry_reset (self->label, "");
    }
  self->updating = TRUE;
  if (!self->is_new)
    gtk_check_button_set_active (self->in_scene, self->index >= count_shared (self));
  self->updating = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->in_scene),
                          vg_document_get_scene_index (self->document) >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self), curve != NULL || self->is_new);
  update_remark (self);
}

/* Puts @curve, which may be NULL, in place of the row's, and in the list that the box says. */
static void
commit (VgCurveRow *self, const VgKnownCurve *curve, const char *step)
{
  const VgLecture *lecture = vg_document_get_lecture (self->document);
  int scene = vg_document_get_scene_index (self->document);
  int from = self->index >= count_shared (self) ? scene : -1;
  int to = gtk_check_button_get_active (self->in_scene) ? scene : -1;
  int old = self->is_new ? -1 : (int) (self->index - (from >= 0 ? count_shared (self) : 0));
  g_autoptr (VgLecture) left =
      vg_edit_replace_curve (lecture, from, old, from == to ? curve : NULL);
  g_autoptr (VgLecture) edited = vg_edit_replace_curve (left, to, -1, from != to ? curve : NULL);
  g_autoptr (GError) error = NULL;

  if (vg_document_commit_lecture (self->document, edited, step, NULL, &error))
    return;
  vg_window_show_error (self->window, _ ("Could not add the curve"), error);
  update (self);
}

static gboolean
check_equation (GtkWidget *owner, const char *text, GError **error)
{
  VgDocument *document = VG_CURVE_ROW (owner)->document;
  const VgGame *game = vg_document_get_game (document);
  int token = vg_view_get_token (vg_document_get_view (document), game);
  g_autoptr (VgKnownCurve) curve = vg_known_curve_new (text, NULL, error);
  g_autoptr (VgLocus) locus =
      curve != NULL ? vg_known_curve_on_lattice (curve, game, token, VG_FLAT, error) : NULL;

  return locus != NULL;
}

static gboolean
check_label (GtkWidget *owner, const char *text, GError **error)
{
  return vg_known_curve_check_label (text, error);
}

static void
take_texts (GtkWidget *owner)
{
  VgCurveRow *self = VG_CURVE_ROW (owner);
  const VgKnownCurve *old = get_curve (self);
  g_autoptr (VgKnownCurve) curve = vg_known_curve_new (vg_checked_entry_get (self->equation),
                                                       vg_checked_entry_get (self->label), NULL);

  if (curve == NULL)
    return;
  curve->comment = old != NULL ? g_strdup (old->comment) : NULL;
  commit (self, curve, old != NULL ? _ ("Change curve") : _ ("Add curve"));
  vg_widget_reveal (owner, GTK_WIDGET (self->remark));
}

static void
in_scene_cb (VgCurveRow *self)
{
  if (!self->updating && get_curve (self) != NULL)
    commit (self, get_curve (self), _ ("Move curve"));
}

static void
abandon (VgCurveRow *self)
{
  self->is_new = FALSE;
  update (self);
}

static void
delete_cb (VgCurveRow *self)
{
  vg_checked_entry_reset (self->equation, "");
  vg_checked_entry_reset (self->label, "");
  gtk_widget_grab_focus (GTK_WIDGET (vg_window_get_canvas (self->window)));
  if (get_curve (self) != NULL)
    commit (self, NULL, _ ("Delete curve"));
  abandon (self);
}

void
vg_curve_row_begin (VgCurveRow *self)
{
  self->is_new = TRUE;
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->equation));
  vg_widget_reveal (GTK_WIDGET (self), GTK_WIDGET (self));
}

VgCurveRow *
vg_curve_row_new (VgWindow *window, guint index)
{
  VgCurveRow *self = g_object_new (VG_TYPE_CURVE_ROW, NULL);
  VgCheckedEntryUse use = { window,         GTK_WIDGET (self), self->problem,
                            check_equation, take_texts,        TRUE };

  self->window = window;
  self->document = vg_window_get_document (window);
  self->index = index;
  vg_checked_entry_bind (self->equation, use);
  use.check = check_label;
  vg_checked_entry_bind (self->label, use);
  vg_follow (self->document, "lecture-changed", update, self);
  vg_follow (self->document, "replaced", abandon, self);
  vg_follow (self->document, "picture-changed", update_remark, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update_remark), NULL);
  update (self);
  return self;
}

static void
vg_curve_row_class_init (VgCurveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_CHECKED_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/lecture/curve-row.ui");
  gtk_widget_class_bind_template_child (widget_class, VgCurveRow, equation);
  gtk_widget_class_bind_template_child (widget_class, VgCurveRow, label);
  gtk_widget_class_bind_template_child (widget_class, VgCurveRow, in_scene);
  gtk_widget_class_bind_template_child (widget_class, VgCurveRow, problem);
  gtk_widget_class_bind_template_child (widget_class, VgCurveRow, remark);
  gtk_widget_class_bind_template_callback (widget_class, in_scene_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}
