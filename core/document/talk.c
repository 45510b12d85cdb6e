#include "core/document/talk.h"

#include "core/analysis/stages.h"
#include "core/view/spoilers.h"

typedef enum
{
  FORWARD,
  BACKWARD,
  TO_LAST_STEP, /* the second half of turning back to a scene */
} Turn;

struct _VgTalk
{
  GObject parent_instance;
  VgDocument *document;
  GQueue turns;          /* of Turn: those that wait */
  gboolean turning;      /* the change under way is its own */
  gboolean ended_trials; /* its own step completed the barrier on show */
};

G_DEFINE_FINAL_TYPE (VgTalk, vg_talk, G_TYPE_OBJECT)

static guint stepped_signal;

/* What a turn knows of the steps. Where there are no stages or no trials, the pointer is NULL. */
typedef struct
{
  const VgStages *stages;
  const VgBarrier *direct;
  const VgBoard *board;
  VgView start; /* of the scene on show; with none, a view that has no steps */
} Steps;

static gboolean
has_trials (VgTalk *self, const VgView *view)
{
  const VgScene *scene = vg_document_get_scene (self->document);

  return vg_view_shows (view, VG_LAYER_DIRECT)
         && (view->has_trial || self->ended_trials
             || (scene != NULL && vg_view_is_trying (&scene->view)));
}

/* FALSE if they are still being worked out. */
static gboolean
find_steps (VgTalk *self, Steps *steps)
{
  const VgView *view = vg_document_get_view (self->document);
  const VgScene *scene = vg_document_get_scene (self->document);
  const VgWorkings *workings = vg_document_get_workings (self->document);
  gboolean staging = vg_view_is_staging (view), trying = has_trials (self, view);

  *steps = (Steps){ .start = scene != NULL ? scene->view : (VgView){ 0 } };
  if (workings != NULL && workings->solution == vg_document_get_solution (self->document))
    {
      steps->board = vg_solution_get_board (workings->solution);
      steps->stages = staging ? workings->stages : NULL;
      if (trying && workings->direct != NULL
          && vg_barrier_get_first (workings->direct) == view->first)
        steps->direct = workings->direct;
    }
  return ((steps->stages != NULL) == staging && (steps->direct != NULL) == trying)
         || vg_document_is_settled (self->document);
}

static gboolean
step_stage (const Steps *steps, Turn turn, VgView *view)
{
  if (steps->stages == NULL)
    return FALSE;

  int64_t last = vg_stages_get_last (steps->stages), now = MIN (view->stage, last);
  int64_t first = vg_view_is_staging (&steps->start) ? steps->start.stage : 0;
  if (turn == BACKWARD ? now <= first : now == last)
    return FALSE;
  view->stage = turn == TO_LAST_STEP ? last : now + (turn == FORWARD ? 1 : -1);
  return TRUE;
}

/* Where @view stands among the trials. A node that the method does not try counts as the next that
 * it does, and past the last comes the finished barrier. */
static VgVec
locate_trial (const Steps *steps, const VgView *view, int sign)
{
  VgVec node = { view->trial.x, view->trial.y - sign };

  return view->has_trial && vg_direct_step (steps->direct, steps->board, FALSE, &node)
             ? node
             : (VgVec){ VG_UNBOUNDED, 0 };
}

static gboolean
step_trial (const Steps *steps, Turn turn, VgView *view)
{
  if (steps->direct == NULL)
    return FALSE;

  int sign = vg_player_sign (view->first);
  VgVec node = locate_trial (steps, view, sign), first = locate_trial (steps, &steps->start, sign);
  gboolean at_start = vg_view_is_trying (&steps->start)
                      && (node.x != first.x ? node.x < first.x : sign * node.y <= sign * first.y);
  if (turn == BACKWARD ? at_start : node.x == VG_UNBOUNDED)
    return FALSE;

  gboolean found =
      turn != TO_LAST_STEP && vg_direct_step (steps->direct, steps->board, turn == BACKWARD, &node);
  if (!found && turn == BACKWARD)
    return FALSE;
  view->has_trial = found;
  view->trial = node;
  return TRUE;
}

/* Where a view has both, the stages come first. */
static gboolean
step (VgTalk *self, const Steps *steps, Turn turn)
{
  VgView view = *vg_document_get_view (self->document);
  gboolean had_trial = view.has_trial;
  gboolean moved = turn != BACKWARD && step_stage (steps, turn, &view);

  if (!moved || turn == TO_LAST_STEP)
    moved |= step_trial (steps, turn, &view);
  if (!moved && (turn != BACKWARD || !step_stage (steps, turn, &view)))
    return FALSE;

  /* A scene has the layers that it names at every step, whatever they give away. */
  if (vg_view_is_staging (&steps->start) || vg_view_is_trying (&steps->start))
    vg_document_show_view (self->document, &view);
  else
    vg_document_set_view (self->document, &view);
  self->ended_trials = had_trial && !view.has_trial;
  g_signal_emit (self, stepped_signal, 0);
  return TRUE;
}

static void
change_scene (VgTalk *self, Turn turn)
{
  if (vg_talk_skip (self, turn == BACKWARD) && turn == BACKWARD)
    g_queue_push_head (&self->turns, GINT_TO_POINTER (TO_LAST_STEP));
}

static void
take_turns (VgTalk *self)
{
  Steps steps;

  if (self->turning)
    return;
  self->turning = TRUE;
  while (!g_queue_is_empty (&self->turns) && find_steps (self, &steps))
    {
      Turn turn = GPOINTER_TO_INT (g_queue_pop_head (&self->turns));
      if (!step (self, &steps, turn) && turn != TO_LAST_STEP)
        change_scene (self, turn);
    }
  self->turning = FALSE;
}

void
vg_talk_turn (VgTalk *self, gboolean backward)
{
  g_queue_push_tail (&self->turns, GINT_TO_POINTER (backward ? BACKWARD : FORWARD));
  take_turns (self);
}

gboolean
vg_talk_skip (VgTalk *self, gboolean backward)
{
  int count = (int) vg_document_get_lecture (self->document)->scenes->len;
  int index = vg_document_get_scene_index (self->document) + (backward ? -1 : 1);

  if (index < 0 || index >= count)
    return FALSE;
  vg_document_show_scene (self->document, index);
  return TRUE;
}

gboolean
vg_talk_has_turns (VgTalk *self)
{
  const VgView *view = vg_document_get_view (self->document);

  return vg_document_get_lecture (self->document)->scenes->len > 0 || vg_view_is_staging (view)
         || has_trials (self, view);
}

/* Turns that wait were meant for the picture that the user has now left. */
static void
start_afresh (VgTalk *self)
{
  self->ended_trials = FALSE;
  if (!self->turning)
    g_queue_clear (&self->turns);
}

static void
view_changed_cb (VgTalk *self)
{
  self->ended_trials &= vg_view_shows (vg_document_get_view (self->document), VG_LAYER_DIRECT);
}

VgTalk *
vg_talk_new (VgDocument *document)
{
  VgTalk *self = g_object_new (VG_TYPE_TALK, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_afresh), self, flags);
  g_signal_connect_object (document, "scene-shown", G_CALLBACK (start_afresh), self, flags);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (view_changed_cb), self, flags);
  g_signal_connect_object (document, "picture-changed", G_CALLBACK (take_turns), self, flags);
  return self;
}

static void
vg_talk_finalize (GObject *object)
{
  VgTalk *self = VG_TALK (object);

  g_queue_clear (&self->turns);
  g_object_unref (self->document);
  G_OBJECT_CLASS (vg_talk_parent_class)->finalize (object);
}

static void
vg_talk_class_init (VgTalkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_talk_finalize;
  stepped_signal = g_signal_new ("stepped", VG_TYPE_TALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
vg_talk_init (VgTalk *self)
{
}
