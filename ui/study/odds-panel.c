#include "ui/study/odds-panel.h"

#include "core/analysis/chance-words.h"
#include "core/draw/cairo-draw.h"
#include "core/figure/histogram.h"
#include "core/format/tables.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/drawing.h"

#include <glib/gi18n.h>

#define TYPE_SIZE 11
#define PADDING 6

/* The odds, and the game that they are of. It owns both. */
typedef struct
{
  VgHistogram histogram; /* comes first, as an artwork hands back only that */
  VgGame *game;
  VgOdds *odds;
} Result;

struct _VgOddsPanel
{
  GtkBox parent_instance;
  GtkLabel *message, *start, *chances;
  GtkWidget *results;
  GtkDrawingArea *drawing;

  VgWindow *window;
  VgDocument *document;
  VgRunner *runner, *saver;
  gboolean asked; /* of the game on show, from `from` */
  VgState from;
  Result *shown; /* may be NULL, or outdated */
};

VG_DEFINE_TEMPLATE_TYPE (VgOddsPanel, vg_odds_panel, GTK_TYPE_BOX)

static Result *
result_new (const VgGame *game, const VgOdds *odds, VgAxes axes)
{
  Result *result = g_new (Result, 1);

  *result = (Result){ { odds, game, .axes = axes }, vg_game_ref (game), vg_odds_ref (odds) };
  return result;
}

static Result *
result_copy (const Result *result)
{
  return result_new (result->game, result->odds, result->histogram.axes);
}

static void
result_free (gpointer data)
{
  Result *result = data;

  vg_game_unref (result->game);
  vg_odds_unref (result->odds);
  g_free (result);
}

typedef struct
{
  VgCache *cache;
  VgState start;
  Result *result;
  char *path; /* to save the result to */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_cache_unref (job->cache);
  g_clear_pointer (&job->result, result_free);
  g_free (job->path);
  g_free (job);
}

/* The odds of some other game or start stay in sight, dimmed, and cannot be exported. */
static void
set_current (VgOddsPanel *self, gboolean current)
{
  gtk_widget_set_visible (self->results, self->shown != NULL);
  vg_widget_set_outdated (self->results, !current);
  vg_window_enable_action (self->window, "export-histogram", current);
  vg_window_enable_action (self->window, "export-odds", current);
}

static void
show_nothing (VgOddsPanel *self, const char *reason)
{
  vg_clear_later (&self->shown, result_free);
  vg_message_show (self->message, reason, "dim-label");
  set_current (self, FALSE);
}

static gboolean
find_odds (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  g_autoptr (VgOdds) odds = vg_odds_find (job->cache, job->start, context, error);

  if (odds != NULL)
    job->result = result_new (vg_cache_get_game (job->cache), odds, VG_AXES_PLAIN);
  return odds != NULL;
}

static void
show_odds (gpointer data, const GError *error, gpointer user_data)
{
  VgOddsPanel *self = user_data;
  Job *job = data;

  if (error != NULL)
    {
      show_nothing (self, _ ("The odds were not worked out. Select a node to try again."));
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        vg_message_show_error (self->message, error);
      return;
    }
  vg_clear_later (&self->shown, result_free);
  self->shown = g_steal_pointer (&job->result);
  self->shown->histogram.axes = vg_document_get_axes (self->document);

  g_autofree char *chances = vg_say_odds (self->shown->odds, self->shown->game);
  g_autofree char *start =
      g_strdup_printf (_ ("Best play from %s, %s first"),
                       vg_axes_name_node (self->shown->histogram.axes, job->start.node,
                                          job->start.sheet, VG_FORM_UNBROKEN)
                           .text,
                       vg_player_name (job->start.mover));
  gtk_label_set_text (self->start, start);
  gtk_label_set_text (self->chances, chances);
  vg_message_show (self->message, self->shown->odds->warning, "warning");
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
  set_current (self, TRUE);
}

static void
forget (VgOddsPanel *self)
{
  vg_runner_abandon (self->runner);
  self->asked = FALSE;
  set_current (self, FALSE);
}

/* Puts the selected node, or else the first pin, into *@start; or says why there are no odds. */
static const char *
find_start (VgOddsPanel *self, VgState *start)
{
  const VgView *view = vg_document_get_view (self->document);
  VgSolveState state = vg_document_get_solve_state (self->document);

  *start = view->has_selection ? vg_state_make (view->selection, view->sheet, view->first)
                               : view->pins[0];
  if (!vg_document_get_game (self->document)->objective->is_signed)
    return _ ("Odds are for games that are played for a payoff. The inspector says what is to be "
              "expected from the selected node.");
  if (!view->has_selection && view->n_pins == 0)
    return _ ("Click a node to see how play from there ends.");
  if (state == VG_SOLVE_FAILED || state == VG_SOLVE_CANCELLED)
    return _ ("The odds need a solution.");
  if (state == VG_SOLVE_DONE
      && !vg_board_check_start (vg_document_get_board (self->document), start->node, start->sheet,
                                NULL))
    return _ ("Play cannot start at this node.");
  return NULL;
}

static void
update (VgOddsPanel *self)
{
  static const VgJobFuncs funcs = { find_odds, show_odds, free_job };
  gboolean applies = vg_game_has_chance (vg_document_get_game (self->document));
  VgCache *cache = vg_document_get_cache (self->document);
  VgState start;
  const char *obstacle = applies ? find_start (self, &start) : "";

  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  if (obstacle != NULL)
    {
      forget (self);
      show_nothing (self, obstacle);
      return;
    }
  if (self->asked && vg_state_equal (start, self->from))
    return;

  /* Odds that nobody sees can wait. */
  forget (self);
  if (self->shown == NULL)
    vg_message_show (self->message, _ ("Working out the odds…"), "dim-label");
  if (cache == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  Job *job = g_new (Job, 1);
  *job = (Job){ vg_cache_ref (cache), start };
  self->asked = TRUE;
  self->from = start;
  vg_runner_start (self->runner, _ ("Working out the odds…"), &funcs, job, self);
}

static void
restart (VgOddsPanel *self)
{
  forget (self);
  update (self);
}

static void
draw_histogram (GtkDrawingArea *drawing, cairo_t *cr, int width, int height, gpointer data)
{
  VgOddsPanel *self = data;

  if (self->shown == NULL)
    return;

  VgPalette palette = vg_canvas_get_palette (vg_window_get_canvas (self->window));
  g_autoptr (VgCairoDraw) painter = vg_cairo_draw_new (cr, palette, VG_CAIRO_SCREEN);
  VgHistogram histogram = self->shown->histogram;
  VgBox box = { 0, 0, width, height };

  histogram.box = vg_box_grow (box, -PADDING);
  histogram.type_size = TYPE_SIZE;
  histogram.bare = TRUE;
  vg_draw_rect (vg_cairo_draw_get (painter), box, VG_ROLE_PAPER, VG_PEN_NONE);
  vg_histogram_paint (&histogram, vg_cairo_draw_get (painter));
}

/* What was typed may change the game, and the odds on show are then no longer its own. */
static gboolean
is_ready_for (VgOddsPanel *self, GSimpleAction *action)
{
  if (!vg_window_take_typing (self->window, _ ("Nothing was exported")))
    return FALSE;
  if (!g_action_get_enabled (G_ACTION (action)))
    vg_window_show_toast (self->window,
                          _ ("The game has changed. Export again when the new odds are shown."));
  return g_action_get_enabled (G_ACTION (action));
}

static void
export_histogram (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgOddsPanel *self = data;

  if (!is_ready_for (self, action))
    return;

  VgArtwork artwork = vg_histogram_get_artwork (&result_copy (self->shown)->histogram);
  vg_export_drawing (self->window, &artwork, result_free, artwork.name, "-odds");
}

static gboolean
write_table (gpointer data, const VgContext *context, GError **error)
{
  const Job *job = data;
  g_autoptr (VgOutput) output = vg_output_open (job->path, error);
  VgCsvTable table = { job->result->game, NULL, output, context };

  return output != NULL && vg_odds_write_csv (job->result->odds, &table, error)
         && vg_output_commit (output, error);
}

static void
finish_table (gpointer data, const GError *error, gpointer user_data)
{
  VgOddsPanel *self = user_data;

  if (error != NULL)
    vg_window_show_error (self->window, _ ("Could not export the table"), error);
  else
    vg_window_show_toast (self->window, _ ("The table of the odds is saved"));
}

static void
save_table (GFile *file, gpointer data)
{
  static const VgJobFuncs funcs = { write_table, finish_table, free_job };
  VgOddsPanel *self = data;

  if (file == NULL || self->shown == NULL)
    return;

  Job *job = g_new (Job, 1);
  *job = (Job){ .result = result_copy (self->shown), .path = g_file_get_path (file) };
  vg_runner_start (self->saver, _ ("Exporting…"), &funcs, job, self);
}

static void
export_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgOddsPanel *self = data;

  if (!is_ready_for (self, action))
    return;

  g_autofree char *name = vg_window_suggest_name (self->window, "-odds.csv");
  VgFileRequest request = { .title = _ ("Export the Odds"),
                            .accept = _ ("_Export"),
                            .name = name,
                            .filter_name = _ ("CSV tables"),
                            .filter_suffix = "csv" };

  vg_choose_file (GTK_WINDOW (self->window), &request, save_table, self);
}

GtkWidget *
vg_odds_panel_new (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "export-histogram", export_histogram },
    { "export-odds", export_table },
  };
  VgOddsPanel *self = g_object_new (VG_TYPE_ODDS_PANEL, NULL);
  VgDocument *document = vg_window_get_document (window);

  self->window = window;
  self->document = document;
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  self->saver = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  gtk_drawing_area_set_draw_func (self->drawing, draw_histogram, self, NULL);
  vg_follow (document, "game-changed", restart, self);
  vg_follow (document, "solve-changed", restart, self);
  vg_follow (document, "axes-changed", restart, self);
  vg_follow (document, "view-changed", update, self);
  vg_follow (vg_window_get_canvas (window), "repainted", gtk_widget_queue_draw, self->drawing);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
  return GTK_WIDGET (self);
}

static void
vg_odds_panel_dispose (GObject *object)
{
  vg_clear_later (&VG_ODDS_PANEL (object)->shown, result_free);
  G_OBJECT_CLASS (vg_odds_panel_parent_class)->dispose (object);
}

static void
vg_odds_panel_class_init (VgOddsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_odds_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/odds-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgOddsPanel, message);
  gtk_widget_class_bind_template_child (widget_class, VgOddsPanel, start);
  gtk_widget_class_bind_template_child (widget_class, VgOddsPanel, chances);
  gtk_widget_class_bind_template_child (widget_class, VgOddsPanel, results);
  gtk_widget_class_bind_template_child (widget_class, VgOddsPanel, drawing);
}
