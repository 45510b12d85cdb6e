#include "ui/analysis/direct-bar.h"

#include "core/analysis/sentences.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/stepper.h"

#include <glib/gi18n.h>

struct _VgDirectBar
{
  GtkBox parent_instance;
  VgStepper *stepper;
  GtkLabel *trial, *agreement;

  VgWindow *window;
  VgDocument *document;
};

VG_DEFINE_TEMPLATE_TYPE (VgDirectBar, vg_direct_bar, GTK_TYPE_BOX)

/* NULL until the barrier of the present game and first player is built. */
static const VgWorkings *
get_workings (VgDirectBar *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_DIRECT);
  const VgBarrier *direct = workings != NULL ? workings->direct : NULL;
  return direct != NULL
                 && vg_barrier_get_first (direct) == vg_document_get_view (self->document)->first
             ? workings
             : NULL;
}

/* Past the last node tried comes the finished barrier, with no node on trial. */
static gboolean
go_from (VgDirectBar *self, VgVec node, gboolean backward)
{
  const VgWorkings *workings = get_workings (self);
  VgView view = *vg_document_get_view (self->document);

  if (workings == NULL)
    return FALSE;
  view.has_trial = vg_direct_step (workings->direct, vg_solution_get_board (workings->solution),
                                   backward, &node);
  if (backward && !view.has_trial)
    return FALSE;
  view.trial = node;
  vg_document_set_view (self->document, &view);
  if (view.has_trial)
    vg_canvas_reveal (vg_window_get_canvas (self->window), vg_rect_spanning (node, node));
  return TRUE;
}

static gboolean
step (GtkWidget *owner, gboolean backward)
{
  VgDirectBar *self = VG_DIRECT_BAR (owner);
  const VgView *view = vg_document_get_view (self->document);

  if (view->has_trial)
    return go_from (self, view->trial, backward);
  return backward && go_from (self, (VgVec){ VG_UNBOUNDED, 0 }, TRUE);
}

/* Goes to the first node tried from column @position on; leftward, from that column back. */
static void
seek (GtkWidget *owner, int64_t position)
{
  VgDirectBar *self = VG_DIRECT_BAR (owner);
  const VgView *view = vg_document_get_view (self->document);
  const VgWorkings *workings = get_workings (self);
  int64_t before_all = -VG_UNBOUNDED * vg_player_sign (view->first);
  VgVec last = { position, -before_all };

  if (workings != NULL
      && position < (view->has_trial ? view->trial.x
                                     : vg_document_get_game (self->document)->lattice.x1 + 1)
      && vg_direct_step (workings->direct, vg_solution_get_board (workings->solution), TRUE, &last))
    position = last.x;
  go_from (self, (VgVec){ position, before_all }, FALSE);
}

static char *
describe (const VgBarrier *direct, const VgView *view, VgAxes axes)
{
  if (!view->has_trial)
    return g_strdup (_ ("The barrier is complete"));

  VgColumn column = vg_barrier_get_column (direct, view->trial.x);
  return g_strdup_printf (column.kind == VG_COLUMN_FOUND && column.y == view->trial.y
                              ? _ ("%s joins the barrier")
                              : _ ("%s fails"),
                          vg_axes_name_node (axes, view->trial, VG_FLAT, VG_FORM_UNBROKEN).text);
}

static void
update (VgDirectBar *self)
{
  const VgView *view = vg_document_get_view (self->document);
  const VgWorkings *workings = get_workings (self);

  gtk_widget_set_visible (
      GTK_WIDGET (self),
      vg_view_shows (view, VG_LAYER_DIRECT)
          && vg_layer_check (VG_LAYER_DIRECT, vg_document_get_game (self->document), NULL));
  if (workings == NULL)
    {
      vg_stepper_show (self->stepper, 0, 0, 0,
                       vg_document_is_settled (self->document) ? _ ("No barrier to show")
                                                               : _ ("Building the barrier…"));
      vg_label_show_text (self->trial, NULL);
      gtk_label_set_text (self->agreement, "");
      return;
    }

  VgRect area = vg_barrier_get_area (workings->direct);
  VgAxes axes = vg_document_get_axes (self->document);
  g_autofree char *caption = describe (workings->direct, view, axes);
  vg_stepper_show (self->stepper, area.x0, view->has_trial ? view->trial.x : area.x1 + 1,
                   area.x1 + 1, caption);
  vg_label_show_text (self->agreement, view->has_trial ? NULL : workings->agreement);
  vg_widget_set_css_class (GTK_WIDGET (self->agreement), "warning", workings->differs);

  /* Until the workings catch up with the view, the last account stays, so the bar keeps its height.
   */
  const GArray *tests = vg_workings_get_tests (workings, view);
  g_autofree char *account =
      tests != NULL ? vg_say_tests (tests, vg_state_make (view->trial, VG_FLAT, view->first), axes)
                    : NULL;
  if (tests != NULL || !view->has_trial)
    vg_label_show_text (self->trial, account);
  vg_widget_set_outdated (GTK_WIDGET (self->trial), tests == NULL && view->has_trial);
}

/* The node on trial may not be one that the method tries: at the start, in another game, or for the
 * other player. Then the next one is. */
static void
mend_trial (VgDirectBar *self)
{
  const VgView *view = vg_document_get_view (self->document);
  const VgWorkings *workings = get_workings (self);
  VgVec before = { view->trial.x, view->trial.y - vg_player_sign (view->first) }, node = before;

  if (workings != NULL && view->has_trial
      && !(vg_direct_step (workings->direct, vg_solution_get_board (workings->solution), FALSE,
                           &node)
           && vg_vec_equal (node, view->trial)))
    go_from (self, before, FALSE);
}

void
vg_direct_bar_attach (VgWindow *window)
{
  static const VgStepperInfo info = { "trial",
                                      N_ ("Column"),
                                      N_ ("Previous node on trial"),
                                      N_ ("Play the direct method"),
                                      N_ ("Next node on trial"),
                                      500,
                                      step,
                                      seek };
  VgDirectBar *self = g_object_new (VG_TYPE_DIRECT_BAR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  vg_stepper_attach (self->stepper, window, &info, GTK_WIDGET (self));
  vg_window_add_bar (window, 20, GTK_WIDGET (self));
  vg_follow (self->document, "view-changed", update, self);
  vg_follow (self->document, "picture-changed", mend_trial, self);
  vg_follow (self->document, "picture-changed", update, self);
}

static void
vg_direct_bar_class_init (VgDirectBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("direct-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgDirectBar, stepper);
  gtk_widget_class_bind_template_child (widget_class, VgDirectBar, trial);
  gtk_widget_class_bind_template_child (widget_class, VgDirectBar, agreement);
}
