#include "ui/window/status-bar.h"

#include "core/base/parse.h"
#include "core/base/slice.h"
#include "ui/canvas/canvas-private.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

/* Work is shown only once it has lasted this long, or the bar would blink at every edit. */
#define PATIENCE_MS 150

struct _VgStatusBar
{
  GtkBox parent_instance;
  GtkLabel *message, *pointer, *work_label;
  GtkProgressBar *progress;
  GtkWidget *work;
  GtkBox *extras;
  GtkMenuButton *go_to;
  GtkEditable *go_to_field;
  GtkLabel *go_to_error;

  VgCanvas *canvas;
  VgDocument *document;
  char *summary;
  GTree *notes; /* key -> text */
  guint timer;  /* runs while there is work */
};

G_DEFINE_FINAL_TYPE (VgStatusBar, vg_status_bar, GTK_TYPE_BOX)

static gboolean
append_note (gpointer key, gpointer note, gpointer text)
{
  g_string_append_printf (text, " %s", (const char *) note);
  return FALSE;
}

static void
update_message (VgStatusBar *self)
{
  g_autoptr (GString) text = g_string_new (self->summary);
  g_tree_foreach (self->notes, append_note, text);
  gtk_label_set_text (self->message, g_strchug (text->str));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), text->str);
}

static char *
summarize (const VgSolution *solution)
{
  VgSummary summary =
      vg_solution_summarize (solution, vg_solution_get_game (solution)->lattice, NULL);
  g_autofree char *states = vg_format_count (summary.states);
  if (summary.states == 0)
    return g_strdup (_ ("No node of the lattice is playable."));
  if (summary.exact == summary.states && vg_solution_has_chance (solution))
    return g_strdup_printf (ngettext ("%s state, all settled to a tolerance of %s.",
                                      "%s states, all settled to a tolerance of %s.",
                                      (gulong) summary.states),
                            states, vg_label_value (vg_solution_get_tolerance (solution)).text);
  if (summary.exact == summary.states)
    return g_strdup_printf (
        ngettext ("%s state, all exact.", "%s states, all exact.", (gulong) summary.states),
        states);

  g_autofree char *open = vg_format_count (summary.states - summary.exact);
  g_autofree char *reason = vg_solution_dup_stop_reason (solution);
  if (reason == NULL)
    return g_strdup_printf (_ ("States not settled: %s of %s."), open, states);
  return g_strdup_printf (_ ("States not settled: %s of %s; %s."), open, states, reason);
}

static char *
describe_gap (VgValue gap, gboolean is_closing)
{
  if (gap == VG_INFINITY)
    return g_strdup (is_closing ? _ ("The bounds are closing: some are not yet finite.")
                                : _ ("Not solved. The bounds on show are true."));
  return g_strdup_printf (is_closing
                              ? _ ("The bounds are closing: they are up to %s apart.")
                              : _ ("Not solved. The bounds on show are true, and up to %s apart."),
                          vg_label_rounded (gap, 2, VG_ROUND_UP).text);
}

/* Past an open side values are often unsettled; with chance only if the solver has given up. */
static gboolean
has_given_up (const VgSolution *solution)
{
  if (solution == NULL || !vg_solution_has_chance (solution))
    return FALSE;

  VgSummary summary =
      vg_solution_summarize (solution, vg_solution_get_game (solution)->lattice, NULL);
  return summary.exact < summary.states;
}

static void
update_summary (VgStatusBar *self)
{
  const VgSolution *solution = vg_document_get_solution (self->document);
  const VgSolution *so_far = vg_document_get_solution_so_far (self->document);
  VgSheet sheet;

  vg_widget_set_css_class (GTK_WIDGET (self->message), "warning", has_given_up (solution));
  g_free (self->summary);
  if (solution != NULL)
    self->summary = summarize (solution);
  else if (so_far != NULL && vg_solution_get_gap (so_far) > 0)
    self->summary = describe_gap (vg_solution_get_gap (so_far),
                                  vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING);
  else if (vg_document_get_solve_state (self->document) != VG_SOLVE_RUNNING)
    self->summary = g_strdup (_ ("Not solved."));
  else if (vg_canvas_get_stand_in (self->canvas, &sheet))
    {
      g_autofree char *name = vg_game_dup_sheet_name (vg_document_get_game (self->document), sheet);
      self->summary =
          g_strdup_printf (_ ("The solver has come to %s, which is shown dimmed meanwhile."), name);
    }
  else if (vg_document_get_figure (self->document).stale)
    self->summary = g_strdup (_ ("The dimmed values are from before the last edit."));
  else
    self->summary = NULL;
  update_message (self);
}

/* The pieces show where the other tokens are, so a node of the map goes by its x and y. */
static VgLabel
name_node (VgStatusBar *self, VgVec node, VgSheet sheet)
{
  gboolean is_map = vg_game_has_tokens (vg_document_get_game (self->document));

  return vg_axes_name_node (vg_document_get_axes (self->document), node, is_map ? VG_FLAT : sheet,
                            VG_FORM_PAIR);
}

static void
update_pointer (VgStatusBar *self)
{
  VgVec node;
  VgSheet sheet;

  vg_label_show_text (self->pointer, vg_canvas_get_hovered (self->canvas, &node, &sheet)
                                         ? name_node (self, node, sheet).text
                                         : NULL);
}

static gboolean
show_work (gpointer data)
{
  VgStatusBar *self = data;
  VgRunner *runner = vg_document_get_activity (self->document);
  gtk_widget_set_visible (self->work, runner != NULL);
  if (runner == NULL)
    {
      self->timer = 0;
      return G_SOURCE_REMOVE;
    }

  vg_label_show_text (self->work_label, vg_runner_get_label (runner));
  double progress = vg_runner_get_progress (runner);
  if (progress >= 0)
    gtk_progress_bar_set_fraction (self->progress, progress);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
activity_changed_cb (VgStatusBar *self)
{
  if (vg_document_get_activity (self->document) == NULL)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      gtk_widget_set_visible (self->work, FALSE);
    }
  else if (self->timer == 0)
    self->timer = g_timeout_add (PATIENCE_MS, show_work, self);
}

static gboolean
check_pieces (const VgGame *game, VgState state, GError **error)
{
  for (int i = 0; i < game->n_tokens; i++)
    if (!vg_rect_contains (game->lattice, vg_state_get_token (state, i)))
      return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the node %s is not on the map"),
                      vg_label_node (vg_state_get_token (state, i), VG_FLAT, VG_FORM_PAIR).text);
  return TRUE;
}

/* Two numbers name a node of the sheet on show, or one for the chosen piece. */
static gboolean
read_node (VgStatusBar *self, VgVec *node, VgSheet *sheet, GError **error)
{
  const VgGame *game = vg_document_get_game (self->document);
  int token = vg_document_get_token (self->document);
  VgSheet typed = VG_FLAT;

  *sheet = vg_document_get_sheet (self->document);
  if (!vg_parse_node (gtk_editable_get_text (self->go_to_field), node,
                      sheet->count > 0 ? &typed : NULL, error))
    return FALSE;
  *node = vg_axes_find_node (vg_document_get_axes (self->document), *node);

  VgState state = typed.count > 0 ? vg_state_make (*node, typed, VG_E)
                                  : vg_slice_get_state (*sheet, token, *node, VG_E);
  *node = state.node;
  *sheet = state.sheet;
  return vg_document_check_sheet (self->document, *sheet, error)
         && check_pieces (game, state, error);
}

static void
go_to_activate_cb (VgStatusBar *self)
{
  g_autoptr (GError) error = NULL;
  VgVec node;
  VgSheet sheet;
  gboolean is_node = read_node (self, &node, &sheet, &error);
  g_autofree char *complaint = is_node ? NULL : vg_make_sentence (error->message);

  vg_label_show_text (self->go_to_error, complaint);
  if (!is_node)
    return;
  gtk_menu_button_popdown (self->go_to);
  vg_canvas_select_on (self->canvas, node, sheet);
  vg_canvas_get_selected (self->canvas, &node);
  vg_canvas_reveal (self->canvas, vg_rect_spanning (node, node));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
update_example (VgStatusBar *self)
{
  VgLabel node = name_node (self, (VgVec){ 14, 11 }, vg_document_get_sheet (self->document));
  g_autofree char *text = g_strdup_printf (_ ("A node, such as %s"), node.text);
  g_object_set (self->go_to_field, "placeholder-text", text, NULL);
}

void
vg_status_bar_ask_for_node (VgStatusBar *self)
{
  gtk_menu_button_popup (self->go_to);
}

void
vg_status_bar_follow (VgStatusBar *self, VgCanvas *canvas)
{
  self->canvas = canvas;
  self->document = vg_canvas_get_document (canvas);
  vg_follow (canvas, "pointer-moved", update_pointer, self);
  vg_follow (canvas, "repainted", update_pointer, self);
  vg_follow (self->document, "picture-changed", update_example, self);
  vg_follow (self->document, "picture-changed", update_summary, self);
  vg_follow (self->document, "activity-changed", activity_changed_cb, self);
}

void
vg_status_bar_set_note (VgStatusBar *self, const char *key, const char *text)
{
  if (g_strcmp0 (g_tree_lookup (self->notes, key), text) == 0)
    return;
  if (text != NULL)
    g_tree_insert (self->notes, g_strdup (key), g_strdup (text));
  else
    g_tree_remove (self->notes, key);
  update_message (self);
}

void
vg_status_bar_add_widget (VgStatusBar *self, GtkWidget *widget)
{
  gtk_box_append (self->extras, widget);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
vg_status_bar_finalize (GObject *object)
{
  VgStatusBar *self = VG_STATUS_BAR (object);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_tree_unref (self->notes);
  g_free (self->summary);
  G_OBJECT_CLASS (vg_status_bar_parent_class)->finalize (object);
}

static void
vg_status_bar_class_init (VgStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = vg_status_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/window/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, message);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, pointer);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, work);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, work_label);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, progress);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, extras);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, go_to);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, go_to_field);
  gtk_widget_class_bind_template_child (widget_class, VgStatusBar, go_to_error);
  gtk_widget_class_bind_template_callback (widget_class, go_to_activate_cb);
}

static void
vg_status_bar_init (VgStatusBar *self)
{
  self->notes = g_tree_new_full (compare_keys, NULL, g_free, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
