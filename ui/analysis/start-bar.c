#include "ui/analysis/start-bar.h"

#include "core/analysis/placement.h"
#include "core/view/pieces.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

struct _VgStartBar
{
  GtkBox parent_instance;
  GtkLabel *heading, *text;

  VgWindow *window;
  VgDocument *document;
  VgRunner *runner;
  gboolean waits; /* for the solution */
  VgPlayer player, first;
};

VG_DEFINE_TEMPLATE_TYPE (VgStartBar, vg_start_bar, GTK_TYPE_BOX)

typedef struct
{
  VgCache *cache;
  VgPlayer player, first;
  VgPlacement placement;
} Job;

static gboolean
job_run (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  return vg_placement_find (job->cache, job->player, job->first, &job->placement, context, error);
}

static void
place_pieces (VgStartBar *self, VgState state)
{
  const VgGame *game = vg_document_get_game (self->document);
  VgView view = *vg_document_get_view (self->document);
  VgCanvas *canvas = vg_window_get_canvas (self->window);
  VgState before = vg_document_get_position (self->document);
  VgRect extent = VG_RECT_EMPTY;

  vg_view_set_state (&view, game, state);
  view.first = state.mover;
  view.has_selection = TRUE;
  vg_document_set_view (self->document, &view);
  vg_canvas_glide_from (canvas, before);
  for (int i = 0; i < game->n_tokens; i++)
    extent = vg_rect_union (
        extent, vg_rect_spanning (vg_state_get_token (state, i), vg_state_get_token (state, i)));
  vg_canvas_reveal (canvas, extent);
}

static void
job_done (gpointer data, const GError *error, gpointer user_data)
{
  Job *job = data;
  VgStartBar *self = user_data;

  if (error != NULL)
    {
      vg_window_show_error (self->window, _ ("Could not find the best start"), error);
      return;
    }

  g_autofree char *text =
      vg_placement_describe (&job->placement, vg_cache_get_game (job->cache), job->player);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s is placed first, and %s moves first"), vg_player_name (job->player),
                       vg_player_name (job->first));
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  place_pieces (self, job->placement.state);
}

static void
job_free (gpointer data)
{
  vg_cache_unref (((Job *) data)->cache);
  g_free (data);
}

static void
proceed (VgStartBar *self)
{
  static const VgJobFuncs funcs = { job_run, job_done, job_free };
  const VgGame *game = vg_document_get_game (self->document);
  VgCache *cache = vg_document_get_cache (self->document);
  gboolean is_solving = vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING;

  vg_window_enable_action (self->window, "best-start",
                           (cache != NULL || is_solving) && vg_game_count_tokens_of (game, VG_E) > 0
                               && vg_game_count_tokens_of (game, VG_P) > 0);
  if (self->waits && cache != NULL)
    {
      Job *job = g_new (Job, 1);

      *job = (Job){ vg_cache_ref (cache), self->player, self->first };
      vg_runner_start (self->runner, _ ("Finding the best start…"), &funcs, job, self);
    }
  self->waits &= is_solving;
}

/* The target is who is placed first and who moves first, such as "PE". */
static void
find (GSimpleAction *action, GVariant *target, gpointer data)
{
  VgStartBar *self = data;
  const char *players = g_variant_get_string (target, NULL);

  self->player = g_str_has_prefix (players, "E") ? VG_E : VG_P;
  self->first = g_str_has_suffix (players, "E") ? VG_E : VG_P;
  self->waits = TRUE;
  proceed (self);
}

static void
forget (VgStartBar *self)
{
  vg_runner_abandon (self->runner);
  self->waits = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* The answer would give the game away, and take the room of its legend. */
static void
give_way_to_play (VgStartBar *self)
{
  if (g_str_equal (vg_window_get_tool (self->window), "play"))
    forget (self);
}

void
vg_start_bar_attach (VgWindow *window)
{
  static const GActionEntry actions[] = { { "best-start", find, "s" } };
  VgStartBar *self = g_object_new (VG_TYPE_START_BAR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_bar (window, 40, GTK_WIDGET (self));
  vg_follow (self->document, "game-changed", forget, self);
  vg_follow (self->document, "scene-shown", forget, self);
  vg_follow (window, "tool-changed", give_way_to_play, self);
  vg_follow (self->document, "solve-changed", proceed, self);
  proceed (self);
}

static void
vg_start_bar_class_init (VgStartBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("start-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgStartBar, heading);
  gtk_widget_class_bind_template_child (widget_class, VgStartBar, text);
  gtk_widget_class_bind_template_callback (widget_class, forget);
}
