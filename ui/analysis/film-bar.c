#include "ui/analysis/film-bar.h"

#include "core/analysis/turn-words.h"
#include "core/view/pieces.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/stepper.h"

#include <glib/gi18n.h>

struct _VgFilmBar
{
  GtkBox parent_instance;
  VgStepper *stepper;
  GtkLabel *remark;

  VgWindow *window;
  VgDocument *document;
  VgLine *line; /* from the view's position; NULL until it is known */
};

VG_DEFINE_TEMPLATE_TYPE (VgFilmBar, vg_film_bar, GTK_TYPE_BOX)

/* The document has the frame on show, and goes back to the first when a piece is moved. */
static int64_t
get_frame (VgFilmBar *self)
{
  return self->line != NULL
             ? (int64_t) MIN (vg_document_get_film_moves (self->document), self->line->n_moves)
             : 0;
}

static int64_t
get_end (VgFilmBar *self)
{
  return self->line != NULL ? (int64_t) self->line->n_moves : 0;
}

static void
seek (GtkWidget *owner, int64_t frame)
{
  VgFilmBar *self = VG_FILM_BAR (owner);

  if (frame <= 0 || frame > get_end (self))
    {
      vg_document_pose (self->document, NULL, 0);
      return;
    }

  const VgPathMove *last = &self->line->moves[frame - 1];
  VgState position = vg_move_get_next (&last->move, last->from.mover);
  vg_document_pose (self->document, &position, (gsize) frame);
}

static gboolean
step (GtkWidget *owner, gboolean backward)
{
  VgFilmBar *self = VG_FILM_BAR (owner);
  VgState before = vg_document_get_position (self->document);
  int64_t frame = get_frame (self) + (backward ? -1 : 1);

  if (frame < 0 || frame > get_end (self))
    return FALSE;
  seek (owner, frame);
  vg_canvas_glide_from (vg_window_get_canvas (self->window), before);
  return TRUE;
}

static VgState
get_start (VgFilmBar *self)
{
  const VgView *view = vg_document_get_view (self->document);

  return vg_view_get_state (view, vg_document_get_game (self->document), view->first);
}

static VgLine *
find_line (VgFilmBar *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_PATHS);

  for (guint i = 0; workings != NULL && i < workings->n_tracks; i++)
    if (vg_state_equal (workings->tracks[i]->line->start, get_start (self)))
      return workings->tracks[i]->line;
  return NULL;
}

static char *
dup_caption (VgFilmBar *self)
{
  const char *mover = vg_player_name (get_start (self).mover);

  if (self->line == NULL)
    return g_strdup (vg_document_is_settled (self->document) ? _ ("Drag a piece to start a chase")
                                                             : _ ("Finding the chase…"));
  if (get_frame (self) == 0)
    return g_strdup_printf (_ ("%s to move"), mover);

  /* As on the tracks, each player counts his own turns. */
  return g_strdup_printf (_ ("Turn %s of %s"), vg_label_number ((get_frame (self) + 1) / 2).text,
                          vg_label_number ((get_end (self) + 1) / 2).text);
}

static char *
dup_remark (VgFilmBar *self)
{
  if (get_frame (self) == 0)
    return NULL;

  const VgBoard *board = vg_document_get_board (self->document);
  const VgPathMove *last = &self->line->moves[get_frame (self) - 1];
  g_autofree char *turn = vg_wording_turn (vg_board_get_game (board), last->from, &last->move);
  g_autofree char *cycle =
      get_frame (self) == get_end (self) ? vg_line_describe_cycle (self->line) : NULL;
  g_autofree char *sequel = !vg_move_goes_on (&last->move)
                                ? vg_wording_last_turn (board, last->from, &last->move)
                            : cycle != NULL ? vg_make_sentence (cycle)
                                            : NULL;
  return g_strjoin ("\n", turn, sequel, NULL);
}

static void
update (VgFilmBar *self)
{
  gboolean shown = vg_game_has_tokens (vg_document_get_game (self->document))
                   && vg_view_shows (vg_document_get_view (self->document), VG_LAYER_PATHS)
                   && !g_str_equal (vg_window_get_tool (self->window), "play");
  VgLine *line = shown ? vg_line_ref (find_line (self)) : NULL;

  vg_line_unref (self->line);
  self->line = line;
  if (line == NULL && vg_document_get_film_moves (self->document) > 0)
    vg_document_pose (self->document, NULL, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);

  g_autofree char *caption = shown ? dup_caption (self) : NULL, *remark = dup_remark (self);
  vg_stepper_show (self->stepper, 0, get_frame (self), get_end (self), caption);
  vg_label_show_text (self->remark, remark);
}

/* A tool acts on the view's own position, so that must be the one on show. */
static void
tool_changed_cb (VgFilmBar *self)
{
  vg_stepper_stop (self->stepper);
  if (vg_document_get_film_moves (self->document) > 0)
    vg_document_pose (self->document, NULL, 0);
  update (self);
}

void
vg_film_bar_attach (VgWindow *window)
{
  static const VgStepperInfo info = { "film",
                                      N_ ("Move of the chase"),
                                      N_ ("Previous move"),
                                      N_ ("Play the chase as a film"),
                                      N_ ("Next move"),
                                      450,
                                      step,
                                      seek };
  VgFilmBar *self = g_object_new (VG_TYPE_FILM_BAR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  vg_stepper_attach (self->stepper, window, &info, GTK_WIDGET (self));
  vg_window_add_bar (window, 5, GTK_WIDGET (self));
  vg_follow (self->document, "game-changed", update, self);
  vg_follow (self->document, "view-changed", update, self);
  vg_follow (self->document, "picture-changed", update, self);
  vg_follow (self->document, "scene-shown", tool_changed_cb, self);
  vg_follow (window, "tool-changed", tool_changed_cb, self);
}

static void
vg_film_bar_finalize (GObject *object)
{
  vg_line_unref (VG_FILM_BAR (object)->line);
  G_OBJECT_CLASS (vg_film_bar_parent_class)->finalize (object);
}

static void
vg_film_bar_class_init (VgFilmBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_film_bar_finalize;
  g_type_ensure (VG_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("film-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgFilmBar, stepper);
  gtk_widget_class_bind_template_child (widget_class, VgFilmBar, remark);
}
