#include "ui/window/inspector.h"

#include "core/analysis/chance-words.h"
#include "core/analysis/turn-words.h"
#include "core/text/label.h"
#include "ui/common/widgets.h"
#include "ui/window/move-list.h"

#include <glib/gi18n.h>

/* Laying out a text of any length would stall the window. */
#define MAX_TEXT_LENGTH 2000

struct _VgInspector
{
  GtkBox parent_instance;
  GtkLabel *heading, *text, *advice, *proofs;
  VgMoveList *list_e, *list_p;
  GtkBox *sections;

  VgCanvas *canvas;
  VgDocument *document;
  VgRunner *runner;
  gboolean current; /* what is on show is of this node and this game */
};

VG_DEFINE_TEMPLATE_TYPE (VgInspector, vg_inspector, GTK_TYPE_BOX)

/* A repeating move or a family makes the lists as long as the lattice, so a worker makes them. */
typedef struct
{
  VgGame *game;
  VgBoard *board;       /* NULL if the worker has to compile it */
  VgSolution *solution; /* may be NULL */
  VgVec node;
  VgSheet sheet;
  VgAxes axes;
  gboolean concealed[2];

  VgWording wording;
  char *text, *proofs[2];
  VgBounds bounds[2];
  GArray *options[2]; /* of VgMoveRow; NULL if there is no list to show */
} Report;

static void
append_unvalued (GArray *options, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      VgOption option = { g_array_index (moves, VgMove, i), VG_BOUNDS_MISSING, VG_VERDICT_NO,
                          .worth = VG_BOUNDS_MISSING };
      g_array_append_val (options, option);
    }
}

static int
compare_verdicts (gconstpointer a, gconstpointer b)
{
  return (int) ((const VgMoveRow *) b)->option.optimal
         - (int) ((const VgMoveRow *) a)->option.optimal;
}

/* The turns of a chase are many and alike, so the better for the mover come first. */
static int
compare_outcomes (gconstpointer a, gconstpointer b, gpointer mover)
{
  const VgOption *first = &((const VgMoveRow *) a)->option,
                 *second = &((const VgMoveRow *) b)->option;
  int order = vg_move_is_forbidden (&first->move) - vg_move_is_forbidden (&second->move);
  int rise =
      (first->outcome.low < second->outcome.low) - (first->outcome.low > second->outcome.low);

  return order != 0 ? order : vg_player_sign (*(VgPlayer *) mover) * rise;
}

static gboolean
add_moves (Report *report, VgState state, GArray *options, const VgContext *context, GError **error)
{
  g_autoptr (GArray) barred = g_array_new (FALSE, FALSE, sizeof (VgMove));

  if (!vg_board_list_forbidden (report->board, state, barred, context, error))
    return FALSE;
  append_unvalued (options, barred);
  VG_FOR_EACH (const VgOption, option, options)
    if (option->move.chance.index == 0)
      {
        GArray *lots =
            vg_move_is_outcome (&option->move) ? vg_lots_list (option, VG_MOST_LOTS) : NULL;
        g_array_append_vals (report->options[state.mover], &(VgMoveRow){ *option, NULL, lots }, 1);
      }
  return TRUE;
}

static gboolean
list_options (Report *report, VgPlayer mover, const VgContext *context, GError **error)
{
  VgState state = vg_state_make (report->node, report->sheet, mover);
  GArray *rows = report->options[mover] = vg_move_rows_new ();
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));

  report->bounds[mover] = report->solution != NULL && !report->concealed[mover]
                              ? vg_solution_get (report->solution, state)
                              : VG_BOUNDS_MISSING;
  if (vg_bounds_are_missing (report->bounds[mover])
          ? !vg_board_list_moves (report->board, state, vg_rect_spanning (state.node, state.node),
                                  moves, context, error)
          : !vg_solution_list_options (report->solution, state, options, context, error))
    return FALSE;
  append_unvalued (options, moves);
  if (vg_wording_has_chance (report->wording) && !vg_bounds_are_missing (report->bounds[mover]))
    report->proofs[mover] =
        vg_wording_proof (mover, vg_solution_get_proof (report->solution, state));

  if (vg_game_has_tokens (report->game))
    vg_wording_add_turns (report->board, state, options, rows);
  else if (!add_moves (report, state, options, context, error))
    return FALSE;
  if (vg_game_has_tokens (report->game))
    g_array_sort_with_data (rows, compare_outcomes, &mover);
  else if (rows->len > VG_MOVE_LIST_SHORT)
    g_array_sort (rows, compare_verdicts);
  return TRUE;
}

static gboolean
report_run (gpointer data, const VgContext *context, GError **error)
{
  Report *report = data;
  if (report->board == NULL)
    report->board = vg_board_new (report->game);
  report->wording = vg_wording_of_game (report->game);
  report->text =
      vg_game_has_tokens (report->game)
          ? vg_wording_no_state (report->board, vg_state_make (report->node, report->sheet, VG_E))
          : vg_wording_node (report->wording, report->board, report->node, report->sheet);
  return report->text != NULL
         || (list_options (report, VG_E, context, error)
             && (report->wording == VG_WORDING_HEAP
                 || list_options (report, VG_P, context, error)));
}

static void
report_free (gpointer data)
{
  Report *report = data;
  vg_game_unref (report->game);
  g_clear_pointer (&report->board, vg_board_unref);
  g_clear_pointer (&report->solution, vg_solution_unref);
  g_clear_pointer (&report->options[VG_E], g_array_unref);
  g_clear_pointer (&report->options[VG_P], g_array_unref);
  g_free (report->text);
  g_free (report->proofs[VG_E]);
  g_free (report->proofs[VG_P]);
  g_free (report);
}

static VgMoveList *
get_list (VgInspector *self, VgPlayer mover)
{
  return mover == VG_E ? self->list_e : self->list_p;
}

static void
describe_canvas (VgInspector *self)
{
  g_autoptr (GString) text = g_string_new (gtk_label_get_text (self->heading));
  g_string_append_c (text, '.');
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    if (gtk_widget_get_visible (GTK_WIDGET (get_list (self, mover))))
      vg_move_list_describe (get_list (self, mover), text);
  GtkLabel *rest = vg_canvas_get_selected (self->canvas, NULL) ? self->text : self->advice;
  if (gtk_widget_get_visible (GTK_WIDGET (rest)))
    g_string_append_printf (text, " %s", gtk_label_get_text (rest));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static const char *
explain_missing (VgInspector *self, const Report *report)
{
  if (report->options[VG_E] == NULL || report->concealed[VG_E]
      || !vg_bounds_are_missing (report->bounds[VG_E]))
    return NULL;
  switch (vg_document_get_solve_state (self->document))
    {
    case VG_SOLVE_RUNNING:
      return _ ("The solver has not come this far yet.");
    case VG_SOLVE_DONE:
      return _ ("This node lies past the part of the world that was solved.");
    default:
      return _ ("This node has not been solved.");
    }
}

static char *
dup_heading (const Report *report)
{
  if (vg_game_has_tokens (report->game))
    return vg_wording_position (report->game, vg_state_make (report->node, report->sheet, VG_E));
  return g_strdup_printf (
      _ ("Node %s"),
      vg_axes_name_node (report->axes, report->node, report->sheet, VG_FORM_PAIR).text);
}

static void
report_done (gpointer data, const GError *error, gpointer user_data)
{
  Report *report = data;
  VgInspector *self = user_data;
  g_autofree char *heading = dup_heading (report);
  vg_label_show_text (self->heading, heading);

  const char *text = error != NULL ? error->message : report->text;
  g_autofree char *sentence = text != NULL ? vg_make_sentence (text) : NULL;
  vg_label_show_text (self->text, sentence != NULL ? sentence : explain_missing (self, report));
  gtk_widget_set_visible (GTK_WIDGET (self->advice), FALSE);

  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      gboolean listed = error == NULL && report->options[mover] != NULL;
      gtk_widget_set_visible (GTK_WIDGET (get_list (self, mover)), listed);
      if (listed)
        vg_move_list_set (get_list (self, mover), report->wording, report->axes,
                          vg_state_make (report->node, report->sheet, mover), report->bounds[mover],
                          report->options[mover]);
    }

  g_autofree char *proofs = g_strjoin (
      "\n", report->proofs[VG_E] != NULL ? report->proofs[VG_E] : "", report->proofs[VG_P], NULL);
  vg_label_show_text (self->proofs, g_strchug (proofs));
  self->current = TRUE;
  vg_widget_set_outdated (GTK_WIDGET (self), FALSE);
  describe_canvas (self);
}

static void
show_text_within_reason (GtkLabel *label, const char *text)
{
  g_autofree char *shown = vg_shorten (text, MAX_TEXT_LENGTH);
  vg_label_show_text (label, shown);
}

static void
show_game (VgInspector *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  show_text_within_reason (self->heading, *game->title != '\0' ? game->title : _ ("Untitled game"));
  show_text_within_reason (self->text, game->about);
  vg_label_show_text (
      self->advice,
      vg_game_has_tokens (game)
          ? _ ("Drag a piece, or press an arrow key, to see the values and the best moves.")
          : _ ("Click a node, or press an arrow key, to see its values and moves."));
  gtk_widget_set_visible (GTK_WIDGET (self->list_e), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->list_p), FALSE);
  vg_label_show_text (self->proofs, NULL);
  vg_widget_set_outdated (GTK_WIDGET (self), FALSE);
  describe_canvas (self);
}

static void
refresh (VgInspector *self)
{
  static const VgJobFuncs funcs = { report_run, report_done, report_free };
  if (!vg_canvas_get_selected (self->canvas, NULL))
    {
      show_game (self);
      return;
    }

  const VgGame *game = vg_document_get_game (self->document);
  const VgBoard *board = vg_document_get_figure (self->document).board;
  const VgSolution *solution = vg_document_get_solution_so_far (self->document);
  VgState state = vg_document_get_position (self->document);
  VgVec node = state.node;
  VgSheet sheet = state.sheet;
  Report *report = g_new (Report, 1);
  *report = (Report){
    .game = vg_game_ref (game),
    .board = vg_board_get_game (board) == game ? vg_board_ref (board) : NULL,
    .solution = vg_solution_ref (solution),
    .node = node,
    .sheet = sheet,
    .axes = vg_document_get_axes (self->document),
    .concealed = { vg_document_conceals (self->document, vg_state_make (node, sheet, VG_E)),
                   vg_document_conceals (self->document, vg_state_make (node, sheet, VG_P)) },
  };
  vg_runner_start (self->runner, NULL, &funcs, report, self);
}

static void
picture_changed_cb (VgInspector *self)
{
  /* A streaming solution must not supersede, frame after frame, a report that takes a while. */
  if (!vg_runner_is_busy (self->runner)
      || vg_document_get_solve_state (self->document) != VG_SOLVE_RUNNING)
    refresh (self);
}

static void
forget_node (VgInspector *self)
{
  self->current = FALSE;
  vg_widget_set_outdated (GTK_WIDGET (self), TRUE);
  vg_runner_abandon (self->runner);
  vg_move_list_annotate (self->list_e, NULL, NULL, FALSE);
  vg_move_list_annotate (self->list_p, NULL, NULL, FALSE);
}

static void
selection_changed_cb (VgInspector *self)
{
  forget_node (self);
  refresh (self);
}

void
vg_inspector_follow (VgInspector *self, VgCanvas *canvas)
{
  self->canvas = canvas;
  self->document = vg_canvas_get_document (canvas);
  vg_move_list_bind (self->list_e, canvas);
  vg_move_list_bind (self->list_p, canvas);
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  vg_follow (canvas, "selection-changed", selection_changed_cb, self);
  vg_follow (self->document, "game-changed", forget_node, self);
  vg_follow (self->document, "picture-changed", picture_changed_cb, self);
  refresh (self);
}

void
vg_inspector_add_section (VgInspector *self, int order, GtkWidget *section)
{
  vg_box_insert_in_order (self->sections, section, order);
}

void
vg_inspector_annotate (VgInspector *self, VgPlayer mover, const char *remark, const GArray *best)
{
  vg_move_list_annotate (get_list (self, mover), remark, best, self->current);
  if (self->current)
    describe_canvas (self);
}

static void
vg_inspector_class_init (VgInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (VG_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/window/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, VgInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, text);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, advice);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, proofs);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, list_e);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, list_p);
  gtk_widget_class_bind_template_child (widget_class, VgInspector, sections);
}
