#include "ui/study/compare-panel.h"

#include "core/analysis/compare.h"
#include "core/figure/layers.h"
#include "core/text/label.h"
#include "core/view/pieces.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgComparePanel
{
  GtkBox parent_instance;

  GtkLabel *heading, *summary;
  GtkWidget *intro, *details;
  GtkWidget *section; /* in the inspector */
  GtkLabel *at_e, *at_p;

  VgWindow *window;
  VgDocument *document;
  VgRunner *runner;
  VgState largest_at;
};

VG_DEFINE_TEMPLATE_TYPE (VgComparePanel, vg_compare_panel, GTK_TYPE_BOX)

typedef struct
{
  VgSolution *reference, *solution;
  VgComparison comparison;
} Job;

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  return vg_compare (job->reference, job->solution, &job->comparison, context, error);
}

static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  VgComparePanel *self = user_data;
  const Job *job = data;
  g_autofree char *text =
      error != NULL ? g_strdup (error->message)
                    : vg_comparison_describe (&job->comparison,
                                              vg_solution_get_game (job->solution)->objective,
                                              vg_document_get_axes (self->document));

  self->largest_at = job->comparison.largest_at;
  vg_window_enable_action (self->window, "largest-change",
                           error == NULL && job->comparison.largest != 0);
  gtk_label_set_text (self->summary, text);
  gtk_widget_set_sensitive (GTK_WIDGET (self->summary), TRUE);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_solution_unref (job->reference);
  vg_solution_unref (job->solution);
  g_free (job);
}

static void
update_inspector (VgComparePanel *self)
{
  const VgSolution *reference = vg_document_get_reference (self->document);
  const VgSolution *solution = vg_document_get_solution (self->document);
  GtkLabel *labels[] = { [VG_E] = self->at_e, [VG_P] = self->at_p };
  const VgGame *game = vg_document_get_game (self->document);
  const VgView *view = vg_document_get_view (self->document);
  gboolean shown = reference != NULL && vg_window_get_selected (self->window, NULL)
                   && vg_compare_get_obstacle (vg_solution_get_game (reference), game) == NULL;

  /* While an edit is being solved the last words stay, dimmed, so that nothing jumps in a drag. */
  gtk_widget_set_sensitive (self->section, solution != NULL);
  if (shown && solution == NULL && vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING)
    return;

  for (VgPlayer mover = VG_E; mover <= VG_P && shown; mover++)
    {
      g_autofree char *text = solution != NULL ? vg_compare_describe_state (
                                  reference, solution, vg_view_get_state (view, game, mover))
                                               : NULL;

      shown = text != NULL;
      gtk_label_set_text (labels[mover], shown ? text : "");
    }
  gtk_widget_set_visible (self->section, shown);
}

static void
explain_absence (VgComparePanel *self)
{
  const GError *error = vg_document_get_reference_error (self->document);
  g_autofree char *text =
      error != NULL ? g_strdup_printf (_ ("The reference is not solved: %s"), error->message)
                    : NULL;

  gtk_label_set_text (self->summary, text != NULL ? text : "");
  gtk_widget_set_sensitive (GTK_WIDGET (self->summary), TRUE);
}

static void
update (VgComparePanel *self)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };
  const VgSolution *reference = vg_document_get_reference (self->document);
  const VgSolution *solution = vg_document_get_solution (self->document);
  const VgGame *kept = vg_document_get_reference_game (self->document);

  vg_window_enable_action (self->window, "keep-reference", solution != NULL);
  vg_window_enable_action (self->window, "forget-reference", kept != NULL);
  vg_window_enable_action (self->window, "restore-reference",
                           kept != NULL && kept != vg_document_get_game (self->document));
  vg_window_enable_action (self->window, "largest-change", FALSE);
  gtk_widget_set_visible (self->intro, kept == NULL);
  gtk_widget_set_visible (self->details, kept != NULL);
  if (kept == NULL)
    vg_document_set_layer (self->document, VG_LAYER_COMPARE, FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->summary), FALSE);
  if (reference == NULL)
    explain_absence (self);
  update_inspector (self);

  if (reference == NULL || solution == NULL)
    {
      vg_runner_abandon (self->runner);
      return;
    }

  Job *job = g_new0 (Job, 1);
  job->reference = vg_solution_ref (reference);
  job->solution = vg_solution_ref (solution);
  vg_runner_start (self->runner, NULL, &funcs, job, self);
}

static void
set_reference (VgComparePanel *self, const VgSolution *reference)
{
  gtk_label_set_text (self->summary, "");
  vg_document_set_reference (self->document, reference);
  vg_document_set_layer (self->document, VG_LAYER_COMPARE, reference != NULL);
}

static void
keep (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgComparePanel *self = data;

  set_reference (self, vg_document_get_solution (self->document));
  vg_window_show_toast (self->window,
                        _ ("Kept as the reference. Now edit the game to see what changes."));
}

static void
forget (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  set_reference (data, NULL);
}

static void
restore (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgComparePanel *self = data;

  vg_document_commit (self->document, vg_document_get_reference_game (self->document),
                      _ ("Go back to the reference"));
}

static void
select_largest (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgComparePanel *self = data;

  vg_window_select_on (self->window, self->largest_at.node, self->largest_at.sheet);
}

GtkWidget *
vg_compare_panel_new (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "keep-reference", keep },
    { "forget-reference", forget },
    { "restore-reference", restore },
    { "largest-change", select_largest },
  };
  VgComparePanel *self = g_object_new (VG_TYPE_COMPARE_PANEL, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  gtk_label_set_text (self->heading, vg_layer_get_title (VG_LAYER_COMPARE));
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_inspector_section (window, 50, self->section);
  vg_follow (self->document, "solve-changed", update, self);
  vg_follow (self->document, "reference-changed", update, self);
  vg_follow (self->document, "axes-changed", update, self);
  vg_follow (window, "selection-changed", update_inspector, self);
  update (self);
  return GTK_WIDGET (self);
}

static void
vg_compare_panel_class_init (VgComparePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/compare-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, intro);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, details);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, section);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, at_e);
  gtk_widget_class_bind_template_child (widget_class, VgComparePanel, at_p);
}
