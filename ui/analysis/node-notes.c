#include "ui/analysis/node-notes.h"

#include "core/analysis/sentences.h"
#include "core/analysis/wording.h"
#include "core/game/tokens.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

/* The length of a chase can take a walk over most of the game, so it waits for the pieces to rest.
 */
#define REST_MS 250

struct _VgNodeNotes
{
  GtkBox parent_instance;
  GtkLabel *grundy, *stage_e, *stage_p, *pair, *deadlock;

  VgWindow *window;
  VgDocument *document;
  VgRunner *line_runner, *pair_runner; /* apart, so that the one need not wait for the other */
  gboolean asked;                      /* of this node and this game */
  guint timer;
  VgAdvice *advice[2]; /* by player; may be NULL */
};

VG_DEFINE_TEMPLATE_TYPE (VgNodeNotes, vg_node_notes, GTK_TYPE_BOX)

typedef struct
{
  VgCache *cache;
  VgVec node;
  VgSheet sheet;
  guint n_movers; /* in a heap game E stands for both */
  VgAxes axes;
  gboolean is_endless[2]; /* by player, as far as is known */

  VgAdvice *advice[2];
  char *text;
} Inquiry;

static void
append_paragraph (char **text, char *paragraph)
{
  g_autofree char *before = *text, *added = paragraph;
  *text = before != NULL ? g_strconcat (before, "\n", added, NULL) : g_steal_pointer (&added);
}

static gboolean
follow_lines (gpointer data, const VgContext *context, GError **error)
{
  Inquiry *inquiry = data;

  for (VgState state = vg_state_make (inquiry->node, inquiry->sheet, VG_E);
       state.mover < inquiry->n_movers && *error == NULL; state.mover++)
    inquiry->advice[state.mover] = vg_advice_find (inquiry->cache, state, context, error);
  return *error == NULL;
}

/* It takes all the optimal moves of endless play, and is left unsaid where they are too many. */
static gboolean
look_for_deadlocks (gpointer data, const VgContext *context, GError **error)
{
  Inquiry *inquiry = data;

  for (VgState state = vg_state_make (inquiry->node, inquiry->sheet, VG_E);
       state.mover < inquiry->n_movers && *error == NULL; state.mover++)
    {
      g_autoptr (VgSolution) solution = NULL;
      g_autoptr (VgPaths) paths =
          inquiry->is_endless[state.mover]
              ? vg_paths_find (inquiry->cache, state, VG_BREADTH_PICTURE, &solution, context, error)
              : NULL;
      VgDeadlock deadlock;

      if (paths != NULL && vg_deadlock_find (solution, paths, &deadlock, context, error))
        append_paragraph (&inquiry->text, vg_say_deadlock (&deadlock, inquiry->axes, state.mover,
                                                           vg_paths_get_objective (paths)));
    }
  return *error == NULL;
}

static gboolean
look_for_pairs (gpointer data, const VgContext *context, GError **error)
{
  Inquiry *inquiry = data;
  VgRect here = vg_rect_spanning (inquiry->node, inquiry->node);
  VgSheets sheets = vg_sheets_make_single (inquiry->sheet);
  g_autoptr (VgStages) stages = NULL;
  const VgCriticalSet *told = NULL;

  for (VgState state = vg_state_make (inquiry->node, inquiry->sheet, VG_E);
       state.mover < inquiry->n_movers && *error == NULL; state.mover++)
    {
      g_autoptr (VgSolution) solution = vg_cache_dup_widest (inquiry->cache);
      VgPair pair;
      if (!vg_solution_get_game (solution)->objective->is_signed
          || !vg_state_can_return (solution, state, context, error))
        continue;
      if (stages == NULL)
        stages = vg_stages_find (inquiry->cache, &here, &sheets, context, error);
      if (stages == NULL)
        return FALSE;
      g_autoptr (VgSolution) widest = vg_cache_dup_widest (inquiry->cache);
      if (vg_stages_get_critical (stages, state) == told
          || !vg_pair_find (widest, stages, state, &pair, context, error))
        continue;
      told = vg_stages_get_critical (stages, state);
      append_paragraph (&inquiry->text, vg_say_pair (&pair, inquiry->axes));
    }
  return *error == NULL;
}

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  vg_cache_unref (inquiry->cache);
  g_clear_pointer (&inquiry->advice[VG_E], vg_advice_free);
  g_clear_pointer (&inquiry->advice[VG_P], vg_advice_free);
  g_free (inquiry->text);
  g_free (inquiry);
}

static void
show_grundy (VgNodeNotes *self, gboolean concealed)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_GRUNDY);
  const VgView *view = vg_document_get_view (self->document);
  VgCount value = workings != NULL && workings->grundy != NULL && view->has_selection && !concealed
                      ? vg_grundy_get (workings->grundy, view->selection, view->sheet)
                      : VG_COUNT_UNKNOWN;
  g_autofree char *text = value != VG_COUNT_UNKNOWN ? g_strdup_printf (_ ("Grundy value: %s"),
                                                                       vg_label_number (value).text)
                                                    : NULL;

  vg_label_show_text (self->grundy, text);
}

static void
show_stages (VgNodeNotes *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_STAGES);
  const VgStages *stages = workings != NULL ? workings->stages : NULL;
  GtkLabel *labels[] = { self->stage_e, self->stage_p, self->pair, self->deadlock, self->grundy };
  VgVec node = vg_document_get_position (self->document).node;
  VgSheet sheet = vg_document_get_position (self->document).sheet;
  gboolean concealed = vg_document_conceals (self->document, vg_state_make (node, sheet, VG_E))
                       || vg_document_conceals (self->document, vg_state_make (node, sheet, VG_P));
  gboolean has_text = FALSE;

  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      g_autofree char *text = stages != NULL && self->advice[mover] != NULL
                                  ? vg_say_stage (self->advice[mover], stages,
                                                  vg_document_get_view (self->document)->stage,
                                                  vg_document_get_game (self->document)->objective)
                                  : NULL;
      vg_label_show_text (labels[mover], text);
    }
  show_grundy (self, concealed);
  gtk_widget_set_visible (GTK_WIDGET (self->pair),
                          !concealed && *gtk_label_get_text (self->pair) != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->deadlock),
                          !concealed && *gtk_label_get_text (self->deadlock) != '\0');
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    has_text |= gtk_widget_get_visible (GTK_WIDGET (labels[i]));
  gtk_widget_set_visible (GTK_WIDGET (self), has_text);
}

/* Best moves are marked only where some optimal move is not one, and a row is a single move. */
static void
annotate (VgNodeNotes *self, const VgAdvice *advice)
{
  const VgGame *game = vg_document_get_game (self->document);
  gboolean are_bundled = vg_game_count_tokens_of (game, advice->state.mover) > 1;
  /* A capture time tells the length, and a second line would jump in after every drag. */
  gboolean is_told = vg_game_has_tokens (game) && game->objective->counts_turns
                     && advice->value.low != VG_INFINITY;
  g_autofree char *remark =
      is_told ? NULL : vg_say_length (advice->value, advice->length, game->objective);
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (VgStep));
  guint n_optimal = 0;

  for (guint i = 0; i < advice->moves->len; i++)
    {
      const VgAdvisedMove *move = vg_advice_get_move (advice, i);
      n_optimal += move->option.optimal == VG_VERDICT_YES;
      if (move->best == VG_VERDICT_YES)
        g_array_append_val (best, move->option.move.step);
    }
  vg_window_annotate_state (self->window, advice->state.mover, remark,
                            best->len < n_optimal && !are_bundled ? best : NULL);
}

static gboolean
is_endless (VgNodeNotes *self, VgPlayer mover)
{
  return self->advice[mover] != NULL && self->advice[mover]->length == VG_COUNT_INFINITE;
}

static void
ask (VgNodeNotes *self, VgRunner *runner, const VgJobFuncs *funcs)
{
  VgState position = vg_document_get_position (self->document);
  VgCache *cache = vg_document_get_cache (self->document);
  Inquiry *inquiry = g_new (Inquiry, 1);

  *inquiry = (Inquiry){ vg_cache_ref (cache), position.node, position.sheet,
                        vg_wording_of_game (vg_cache_get_game (cache)) == VG_WORDING_HEAP ? 1 : 2,
                        vg_document_get_axes (self->document) };
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    inquiry->is_endless[mover] = is_endless (self, mover);
  vg_runner_start (runner, NULL, funcs, inquiry, self);
}

static void
deadlocks_done (gpointer data, const GError *error, gpointer user_data)
{
  VgNodeNotes *self = user_data;
  g_autofree char *failure =
      g_error_matches (error, VG_ERROR, VG_ERROR_MEMORY) ? vg_make_sentence (error->message) : NULL;

  vg_label_show_text (self->deadlock, failure != NULL ? failure : ((const Inquiry *) data)->text);
  show_stages (self);
}

static void
lines_done (gpointer data, const GError *error, gpointer user_data)
{
  static const VgJobFuncs deadlocks = { look_for_deadlocks, deadlocks_done, inquiry_free };
  Inquiry *inquiry = data;
  VgNodeNotes *self = user_data;

  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      self->advice[mover] = g_steal_pointer (&inquiry->advice[mover]);
      if (self->advice[mover] != NULL)
        annotate (self, self->advice[mover]);
    }
  deadlocks_done (data, error, self);
  /* The turns of several tokens are too many to show every way out. */
  if ((is_endless (self, VG_E) || is_endless (self, VG_P))
      && vg_document_get_solution (self->document) != NULL
      && !vg_game_has_tokens (vg_document_get_game (self->document)))
    ask (self, self->line_runner, &deadlocks);
}

static void
pairs_done (gpointer data, const GError *error, gpointer user_data)
{
  VgNodeNotes *self = user_data;

  vg_label_show_text (self->pair, ((const Inquiry *) data)->text);
  show_stages (self);
}

static gboolean
ask_for_lines (gpointer data)
{
  static const VgJobFuncs lines = { follow_lines, lines_done, inquiry_free };
  VgNodeNotes *self = data;

  self->timer = 0;
  self->asked = vg_document_get_solution (self->document) != NULL;
  if (self->asked)
    ask (self, self->line_runner, &lines);
  return G_SOURCE_REMOVE;
}

static void
update (VgNodeNotes *self)
{
  static const VgJobFuncs pairs = { look_for_pairs, pairs_done, inquiry_free };

  if (!self->asked && vg_document_get_solution (self->document) != NULL
      && vg_window_get_selected (self->window, NULL))
    {
      self->asked = TRUE;
      if (vg_game_has_tokens (vg_document_get_game (self->document)))
        self->timer = g_timeout_add (REST_MS, ask_for_lines, self);
      else if (!vg_game_has_chance (vg_document_get_game (self->document)))
        {
          ask_for_lines (self);
          ask (self, self->pair_runner, &pairs);
        }
    }
  show_stages (self);
}

static void
forget (VgNodeNotes *self)
{
  vg_runner_abandon (self->line_runner);
  vg_runner_abandon (self->pair_runner);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->asked = FALSE;
  g_clear_pointer (&self->advice[VG_E], vg_advice_free);
  g_clear_pointer (&self->advice[VG_P], vg_advice_free);
  vg_label_show_text (self->pair, NULL);
  vg_label_show_text (self->deadlock, NULL);
  update (self);
}

void
vg_node_notes_attach (VgWindow *window)
{
  VgNodeNotes *self = g_object_new (VG_TYPE_NODE_NOTES, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->line_runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  self->pair_runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  vg_window_add_inspector_section (window, 10, GTK_WIDGET (self));
  vg_follow (window, "selection-changed", forget, self);
  vg_follow (self->document, "game-changed", forget, self);
  vg_follow (self->document, "axes-changed", forget, self);
  vg_follow (self->document, "picture-changed", update, self);
}

static void
vg_node_notes_dispose (GObject *object)
{
  VgNodeNotes *self = VG_NODE_NOTES (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->advice[VG_E], vg_advice_free);
  g_clear_pointer (&self->advice[VG_P], vg_advice_free);
  G_OBJECT_CLASS (vg_node_notes_parent_class)->dispose (object);
}

static void
vg_node_notes_class_init (VgNodeNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_node_notes_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("node-notes"));
  gtk_widget_class_bind_template_child (widget_class, VgNodeNotes, grundy);
  gtk_widget_class_bind_template_child (widget_class, VgNodeNotes, stage_e);
  gtk_widget_class_bind_template_child (widget_class, VgNodeNotes, stage_p);
  gtk_widget_class_bind_template_child (widget_class, VgNodeNotes, pair);
  gtk_widget_class_bind_template_child (widget_class, VgNodeNotes, deadlock);
}
