#include "ui/study/sample.h"

#include "core/document/edit/chase.h"
#include "core/document/edit/game.h"
#include "core/document/fitting.h"
#include "core/draw/cairo-draw.h"
#include "core/figure/figure.h"
#include "core/format/examples.h"
#include "core/format/vgame.h"
#include "core/view/pieces.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgSample
{
  GObject parent_instance;

  const char *name;
  char *title, *about;
  gboolean is_template;
  VgGame *game;
  VgView view;
  VgBoard *board;
  VgRunner *runner; /* NULL until the picture is wanted */
  VgSolution *solution;
  VgWorkings *workings;
};

G_DEFINE_FINAL_TYPE (VgSample, vg_sample, G_TYPE_OBJECT)

static guint solved_signal;

typedef struct
{
  VgGame *game;
  VgView view;
  VgSolution *solution;
  VgWorkings *workings;
} Job;

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  VgContext modest = *context;

  modest.threads = 1;
  job->solution = vg_solve (job->game, NULL, &modest, error);
  if (job->solution == NULL)
    return FALSE;

  g_autoptr (VgCache) cache = vg_cache_new (job->solution, NULL);
  job->workings = vg_workings_compute (
      &(VgWorkingsRequest){ .solution = job->solution,
                            .cache = cache,
                            .view = &job->view,
                            .sheet = vg_view_get_sheet (&job->view, job->game) },
      &modest, error);
  return job->workings != NULL;
}

/* After a failure the bare lattice stays; opening the game then says what is wrong. */
static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  VgSample *self = user_data;
  Job *job = data;

  self->solution = g_steal_pointer (&job->solution);
  self->workings = g_steal_pointer (&job->workings);
  g_signal_emit (self, solved_signal, 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_game_unref (job->game);
  g_clear_pointer (&job->solution, vg_solution_unref);
  g_clear_pointer (&job->workings, vg_workings_unref);
  g_free (job);
}

static void
start_solving (VgSample *self)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };

  if (self->runner != NULL || self->is_template)
    return;

  Job *job = g_new0 (Job, 1);
  job->game = vg_game_ref (self->game);
  job->view = self->view;
  self->runner = vg_runner_new ();
  vg_runner_start (self->runner, NULL, &funcs, job, self);
}

typedef struct
{
  VgSample *sample;
  VgCanvas *canvas;
} Thumbnail;

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Thumbnail *thumbnail = data;
  VgSample *self = thumbnail->sample;
  g_autoptr (VgCairoDraw) painter =
      vg_cairo_draw_new (cr, vg_canvas_get_palette (thumbnail->canvas), VG_CAIRO_SCREEN);
  VgDraw *draw = vg_cairo_draw_get (painter);
  VgFigure figure = { .board = self->board,
                      .view = &self->view,
                      .sheet = vg_view_get_sheet (&self->view, self->game),
                      .solution = self->solution,
                      .workings = self->workings };
  VgBox box = { 0, 0, width, height };

  start_solving (self);
  vg_draw_rect (draw, box, VG_ROLE_PAPER, VG_PEN_NONE);
  vg_figure_paint_thumbnail (&figure, vg_box_grow (box, -2), draw);
}

static void
free_thumbnail (gpointer data)
{
  Thumbnail *thumbnail = data;

  g_object_unref (thumbnail->sample);
  g_object_unref (thumbnail->canvas);
  g_free (thumbnail);
}

void
vg_sample_show_on (VgSample *self, GtkDrawingArea *area, VgCanvas *canvas)
{
  Thumbnail *thumbnail = g_new (Thumbnail, 1);

  *thumbnail = (Thumbnail){ g_object_ref (self), g_object_ref (canvas) };
  gtk_drawing_area_set_draw_func (area, draw_thumbnail, thumbnail, free_thumbnail);
  vg_follow (self, "solved", gtk_widget_queue_draw, area);
}

/* Takes @game. */
static VgSample *
new_sample (const char *name, VgGame *game, const char *title, const char *about)
{
  VgSample *self = g_object_new (VG_TYPE_SAMPLE, NULL);

  self->name = name;
  self->title = g_strdup (title);
  self->about = g_strdup (about);
  self->game = game;
  self->board = vg_board_new (game);
  return self;
}

static VgSample *
new_template (const char *name, VgGame *game, const char *title, const char *about)
{
  VgSample *self = new_sample (name, game, title, about);

  self->is_template = TRUE;
  return self;
}

static VgSample *
new_chase (void)
{
  VgSample *self = new_template (VG_SAMPLE_CHASE, vg_edit_new_chase (), _ ("Chase"),
                                 _ ("A mouse and a faster cat on an open field. Draw walls and "
                                    "exits, and see who is caught."));

  vg_view_init_for_game (&self->view, self->game);
  vg_view_settle (&self->view, self->game);
  return self;
}

static VgSample *
new_example (const char *name)
{
  g_autoptr (GError) error = NULL;
  VgView view;
  VgGame *game = vg_example_load (name, &view, &error);

  g_assert_no_error (error);

  VgSample *self = new_sample (name, game, game->title, game->about);
  self->view = view;
  vg_view_settle (&self->view, game);
  return self;
}

GPtrArray *
vg_sample_list_all (void)
{
  GPtrArray *samples = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (
      samples,
      new_template (
          "empty", vg_edit_new_empty (), _ ("Empty lattice"),
          _ ("Nothing but nodes. Draw the terminals and walls, and give each player his moves.")));
  g_ptr_array_add (samples, new_template ("quadrant", vg_edit_new_quadrant (), _ ("Quadrant"),
                                          _ ("The book’s board: two axes that pay the survivor "
                                             "what he has left. Only the moves are missing.")));
  g_ptr_array_add (samples, new_chase ());

  /* The chases join the book's game in the first row. */
  gint n_leading = (gint) samples->len + 1;
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      VgSample *sample = new_example (*name);

      g_ptr_array_insert (samples, vg_game_has_tokens (sample->game) ? n_leading++ : -1, sample);
    }
  return samples;
}

const char *
vg_sample_get_name (VgSample *self)
{
  return self->name;
}

gboolean
vg_sample_is_template (VgSample *self)
{
  return self->is_template;
}

const char *
vg_sample_get_title (VgSample *self)
{
  return self->title;
}

const char *
vg_sample_get_about (VgSample *self)
{
  return self->about;
}

const VgGame *
vg_sample_get_game (VgSample *self)
{
  return self->game;
}

const VgView *
vg_sample_get_view (VgSample *self)
{
  return &self->view;
}

static void
vg_sample_finalize (GObject *object)
{
  VgSample *self = VG_SAMPLE (object);

  g_clear_object (&self->runner);
  vg_clear_later (&self->workings, vg_workings_unref);
  vg_clear_later (&self->solution, vg_solution_unref);
  vg_board_unref (self->board);
  vg_game_unref (self->game);
  g_free (self->title);
  g_free (self->about);
  G_OBJECT_CLASS (vg_sample_parent_class)->finalize (object);
}

static void
vg_sample_class_init (VgSampleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_sample_finalize;
  solved_signal = g_signal_new ("solved", VG_TYPE_SAMPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
vg_sample_init (VgSample *self)
{
  vg_view_init (&self->view);
  self->view.axes = VG_AXES_PLAIN;
}
