#include "ui/analysis/match.h"

#include "core/analysis/plan.h"
#include "core/view/panels.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define PACE_MS 450
#define ROLL_MS 450
#define REST_MS 400

struct _VgMatch
{
  GObject parent_instance;
  VgDocument *document;
  VgRunner *runner;
  VgOwner people;
  VgPlay *play;
  VgGame *game;     /* that it is of */
  VgSheet asked;    /* the sheet of the start, before a range that has shrunk moved it */
  GArray *chosen;   /* of guint: the turns at which a person chose */
  VgAdvice *advice; /* for the present state, once the worker has it */
  /* Lengths can take a while, so a person is first shown the moves without them. One that he
   * chooses meanwhile is made when the advice comes. */
  VgAdvice *glance;
  gboolean has_glanced;
  const VgMove *held; /* of `glance` */
  VgPlan plan;        /* with tokens: as much of the turn as the person has chosen */
  int piece;
  VgAdvice *arrows;    /* of that token, while there is `advice` */
  gboolean is_endless; /* with chance: no roll and no person can end play from here */
  guint pointed;
  VgThrow roll; /* all zero unless one is under way */
  gboolean is_own_roll;
  char *failure;
  guint timer;
};

G_DEFINE_FINAL_TYPE (VgMatch, vg_match, G_TYPE_OBJECT)

static guint changed_signal, pointed_signal;

typedef struct
{
  VgCache *cache;
  VgState state;
  gboolean has_come_back; /* by chance, which need not mean that it always will */
  VgOwner people;
  VgAdvice *advice;
  gboolean is_endless;
} Question;

static void proceed (VgMatch *self);

static gboolean
glance_run (gpointer data, const VgContext *context, GError **error)
{
  Question *question = data;

  question->advice = vg_advice_glance (question->cache, question->state, context);
  return !vg_context_is_stopped (context, error);
}

static void
glance_done (gpointer data, const GError *error, gpointer user_data)
{
  VgMatch *self = user_data;

  self->glance = g_steal_pointer (&((Question *) data)->advice);
  self->has_glanced = TRUE;
  proceed (self);
}

/* The index in the advice of the move that is held, or -1. */
static int
find_held (VgMatch *self)
{
  for (guint i = 0; self->held != NULL && self->advice != NULL && i < self->advice->moves->len; i++)
    if (vg_move_is_same (&vg_advice_get_move (self->advice, i)->option.move, self->held))
      return (int) i;
  return -1;
}

static gboolean
question_run (gpointer data, const VgContext *context, GError **error)
{
  Question *question = data;

  question->advice = vg_advice_find (question->cache, question->state, context, error);
  return question->advice != NULL
         && (!question->has_come_back
             || vg_advice_find_endless (question->advice, question->cache, question->people,
                                        &question->is_endless, context, error));
}

/* If no piece has anywhere to go, the first is left to do the waiting. */
static void
take_up (VgMatch *self, int token)
{
  g_autoptr (GError) error = NULL;

  if (self->advice == NULL || vg_game_count_tokens_of (self->game, self->advice->state.mover) == 0)
    return;
  self->piece = vg_plan_find_next (&self->plan, self->game, self->advice, token);
  for (int i = 0; self->piece < 0; i++)
    self->piece = self->game->tokens[i].player == self->advice->state.mover ? i : -1;
  g_clear_pointer (&self->arrows, vg_advice_free);
  self->arrows = vg_plan_advise (&self->plan, vg_document_get_board (self->document), self->advice,
                                 self->piece, &error);
  if (error != NULL)
    self->failure = vg_make_sentence (error->message);
}

static void
question_done (gpointer data, const GError *error, gpointer user_data)
{
  VgMatch *self = user_data;

  self->advice = g_steal_pointer (&((Question *) data)->advice);
  self->is_endless = ((Question *) data)->is_endless;
  if (error != NULL)
    self->failure = vg_make_sentence (error->message);
  take_up (self, 0);

  int held = find_held (self);
  self->held = NULL;
  g_clear_pointer (&self->glance, vg_advice_free);
  if (held >= 0)
    vg_match_choose (self, (guint) held);
  else
    proceed (self);
}

static void
question_free (gpointer data)
{
  Question *question = data;

  vg_cache_unref (question->cache);
  g_clear_pointer (&question->advice, vg_advice_free);
  g_free (question);
}

static void
leave_state (VgMatch *self)
{
  vg_runner_abandon (self->runner);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->advice, vg_advice_free);
  g_clear_pointer (&self->arrows, vg_advice_free);
  g_clear_pointer (&self->glance, vg_advice_free);
  g_clear_pointer (&self->failure, g_free);
  self->has_glanced = FALSE;
  self->held = NULL;
  self->plan.n_moved = 0;
  self->pointed = 0;
  self->roll = (VgThrow){ 0 };
}

static void
make (VgMatch *self, guint index, gboolean by_person)
{
  guint turn = vg_play_count_turns (self->play);

  if (by_person)
    g_array_append_val (self->chosen, turn);
  vg_play_make (self->play, self->advice, index);
  leave_state (self);
  proceed (self);
}

static gboolean
end_roll (gpointer data)
{
  VgMatch *self = data;

  self->timer = 0;
  make (self, self->roll.index, self->is_own_roll);
  return G_SOURCE_REMOVE;
}

static gboolean
rest_roll (gpointer data)
{
  VgMatch *self = data;

  self->roll.came =
      &vg_advice_roll (self->advice, self->roll.index, vg_play_get_roll (self->play))->move;
  self->timer = g_timeout_add (REST_MS, end_roll, self);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Makes a sure move at once, and any other when chance has been seen to pick its outcome. */
static void
begin_move (VgMatch *self, guint index, gboolean by_person)
{
  if (!vg_advice_needs_roll (self->advice, index))
    {
      make (self, index, by_person);
      return;
    }
  self->roll = (VgThrow){ self->advice, index, TRUE };
  self->is_own_roll = by_person;
  self->timer = g_timeout_add (ROLL_MS, rest_roll, self);
  g_signal_emit (self, changed_signal, 0);
}

/* Whether the present state has been met since a person last chose. */
static gboolean
is_repeating (VgMatch *self)
{
  guint since =
      self->chosen->len > 0 ? g_array_index (self->chosen, guint, self->chosen->len - 1) + 1 : 0;
  return vg_play_is_repeating (self->play, since);
}

static gboolean
move_by_itself (gpointer data)
{
  VgMatch *self = data;

  self->timer = 0;
  begin_move (self, vg_advice_choose (self->advice), FALSE);
  return G_SOURCE_REMOVE;
}

/* Asks the worker, or has the solver move, or waits for the person. */
static void
proceed (VgMatch *self)
{
  static const VgJobFuncs funcs = { question_run, question_done, question_free };
  static const VgJobFuncs glance = { glance_run, glance_done, question_free };
  VgCache *cache = vg_document_get_cache (self->document);
  VgState state;

  if (self->roll.is_rolling)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->play != NULL && vg_play_get_state (self->play, &state) && self->failure == NULL)
    {
      if (self->advice == NULL && cache != NULL && !vg_runner_is_busy (self->runner))
        {
          Question *question = g_new (Question, 1);
          *question =
              (Question){ vg_cache_ref (cache), state,
                          vg_game_has_chance (self->game) && is_repeating (self), self->people };
          gboolean glances = !self->has_glanced && vg_owner_includes (self->people, state.mover)
                             && !vg_game_has_tokens (self->game)
                             && !vg_game_has_chance (self->game);
          vg_runner_start (self->runner, _ ("Thinking…"), glances ? &glance : &funcs, question,
                           self);
        }
      else if (self->advice != NULL && vg_match_get_choice (self) == NULL
               && !vg_match_is_circling (self))
        self->timer = g_timeout_add (PACE_MS, move_by_itself, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
vg_match_start (VgMatch *self, const VgState *start)
{
  leave_state (self);
  g_clear_pointer (&self->play, vg_play_free);
  g_array_set_size (self->chosen, 0);
  vg_clear_later (&self->game, vg_game_unref);
  self->game = start != NULL ? vg_game_ref (vg_document_get_game (self->document)) : NULL;
  if (start != NULL)
    {
      self->asked = start->sheet;
      self->play = vg_play_new (self->game->objective,
                                vg_state_make (start->node,
                                               vg_sheets_clamp (&self->game->sheets, start->sheet),
                                               start->mover));
    }
  proceed (self);
}

static void
game_changed_cb (VgMatch *self)
{
  if (self->play == NULL)
    return;
  const VgGame *game = vg_document_get_game (self->document);
  VgState start = vg_play_get_start (self->play);
  start.sheet =
      vg_sheet_follow_edit (self->asked, self->game, game, vg_document_get_sheet (self->document));
  if (vg_game_has_tokens (game) || vg_game_has_tokens (self->game))
    start = vg_view_get_state (vg_document_get_view (self->document), game, start.mover);
  vg_match_start (self, &start);
}

static void
replaced_cb (VgMatch *self)
{
  vg_match_start (self, NULL);
}

VgMatch *
vg_match_new (VgDocument *document)
{
  VgMatch *self = g_object_new (VG_TYPE_MATCH, NULL);

  self->document = document;
  self->runner = vg_document_new_runner (document);
  vg_follow (document, "replaced", replaced_cb, self);
  vg_follow (document, "game-changed", game_changed_cb, self);
  vg_follow (document, "solve-changed", proceed, self);
  return self;
}

void
vg_match_set_people (VgMatch *self, VgOwner people)
{
  self->people = people;
  self->held = NULL;
  if (self->game == NULL)
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  /* Whether play with chance is endless depends on who may step in. */
  if (vg_game_has_chance (self->game) && !self->roll.is_rolling)
    leave_state (self);
  self->plan.n_moved = 0;
  take_up (self, 0);
  proceed (self);
}

VgOwner
vg_match_get_people (VgMatch *self)
{
  return self->people;
}

const VgPlay *
vg_match_get_play (VgMatch *self)
{
  return self->play;
}

static const VgAdvice *
get_advice (VgMatch *self)
{
  return self->advice != NULL ? self->advice : self->glance;
}

gboolean
vg_match_is_stuck (VgMatch *self)
{
  const VgAdvice *advice = get_advice (self);

  return advice != NULL && vg_move_is_stuck (&vg_advice_get_move (advice, 0)->option.move);
}

const VgAdvice *
vg_match_get_choice (VgMatch *self)
{
  const VgAdvice *advice = get_advice (self);
  gboolean has_choice = advice != NULL && !self->roll.is_rolling
                        && vg_owner_includes (self->people, advice->state.mover)
                        && !vg_match_is_stuck (self);
  if (!has_choice)
    return NULL;
  return vg_game_has_tokens (self->game) ? self->arrows : advice;
}

static gboolean
offers_chance_at (const VgAdvice *choice, guint index)
{
  return choice != NULL && index < choice->moves->len
         && vg_move_is_outcome (&vg_advice_get_move (choice, index)->option.move);
}

gboolean
vg_match_get_throw (VgMatch *self, VgThrow *throw)
{
  const VgAdvice *choice = vg_match_get_choice (self);

  *throw = self->roll;
  for (guint i = self->pointed; choice != NULL && throw->advice == NULL && i < choice->moves->len;
       i++)
    if (offers_chance_at (choice, i))
      *throw = (VgThrow){ choice, i };
  return throw->advice != NULL;
}

void
vg_match_point_at (VgMatch *self, guint index)
{
  if (index == self->pointed || !offers_chance_at (vg_match_get_choice (self), index))
    return;
  self->pointed = index;
  g_signal_emit (self, pointed_signal, 0);
}

int
vg_match_get_piece (VgMatch *self)
{
  return self->piece;
}

gboolean
vg_match_awaits (VgMatch *self, int token)
{
  return vg_match_get_choice (self) != NULL
         && vg_plan_awaits (&self->plan, self->game, self->advice, token);
}

void
vg_match_take_up (VgMatch *self, int token)
{
  take_up (self, token);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
vg_match_get_position (VgMatch *self, VgState *position)
{
  if (self->play == NULL || self->game != vg_document_get_game (self->document)
      || !vg_game_has_tokens (self->game))
    return FALSE;
  if (!vg_play_get_state (self->play, position))
    *position =
        vg_move_get_next (&vg_play_get_last_turn (self->play)->made.option.move, position->mover);
  *position = vg_plan_get_position (&self->plan, *position);
  return TRUE;
}

void
vg_match_choose (VgMatch *self, guint index)
{
  const VgAdvice *choice = vg_match_get_choice (self);

  if (choice == NULL || index >= choice->moves->len)
    return;
  if (choice == self->glance)
    {
      self->held = &vg_advice_get_move (choice, index)->option.move;
      return;
    }
  if (choice == self->arrows)
    {
      vg_plan_add (&self->plan, self->piece, &vg_advice_get_move (choice, index)->option.move);
      if (vg_plan_find_next (&self->plan, self->game, self->advice, 0) >= 0)
        {
          vg_match_take_up (self, 0);
          return;
        }
      index = (guint) vg_plan_complete (&self->plan, self->game, self->advice);
    }
  begin_move (self, index, TRUE);
}

const VgTurn *
vg_match_get_last_choice (VgMatch *self)
{
  if (self->chosen->len == 0)
    return NULL;
  return vg_play_get_turn (self->play, g_array_index (self->chosen, guint, self->chosen->len - 1));
}

/* The last turn of a side that a person now plays, or -1. */
static int
find_own_turn (VgMatch *self)
{
  int index = self->play != NULL ? (int) vg_play_count_turns (self->play) : 0;

  while (--index >= 0)
    {
      const VgTurn *turn = vg_play_get_turn (self->play, (guint) index);
      if (vg_owner_includes (self->people, turn->from.mover)
          && !vg_move_is_stuck (&turn->made.option.move))
        break;
    }
  return index;
}

static gboolean
is_rolling_for_person (VgMatch *self)
{
  return self->roll.is_rolling && self->is_own_roll;
}

gboolean
vg_match_can_take_back (VgMatch *self)
{
  return self->plan.n_moved > 0 || is_rolling_for_person (self) || find_own_turn (self) >= 0;
}

void
vg_match_take_back (VgMatch *self)
{
  int turn =
      is_rolling_for_person (self) ? (int) vg_play_count_turns (self->play) : find_own_turn (self);

  if (self->plan.n_moved > 0)
    {
      vg_match_take_up (self, self->plan.tokens[--self->plan.n_moved]);
      return;
    }
  if (turn < 0)
    return;
  vg_play_rewind (self->play, (guint) turn);
  while (self->chosen->len > 0
         && g_array_index (self->chosen, guint, self->chosen->len - 1) >= (guint) turn)
    g_array_set_size (self->chosen, self->chosen->len - 1);
  leave_state (self);
  proceed (self);
}

gboolean
vg_match_is_circling (VgMatch *self)
{
  return self->advice != NULL && vg_match_get_choice (self) == NULL
         && (self->advice->entries != NULL ? self->is_endless : is_repeating (self));
}

const char *
vg_match_get_failure (VgMatch *self)
{
  return self->failure;
}

static void
vg_match_dispose (GObject *object)
{
  VgMatch *self = VG_MATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->runner);
  g_clear_pointer (&self->game, vg_game_unref);
  g_clear_pointer (&self->play, vg_play_free);
  g_clear_pointer (&self->chosen, g_array_unref);
  g_clear_pointer (&self->advice, vg_advice_free);
  g_clear_pointer (&self->arrows, vg_advice_free);
  g_clear_pointer (&self->glance, vg_advice_free);
  g_clear_pointer (&self->failure, g_free);
  G_OBJECT_CLASS (vg_match_parent_class)->dispose (object);
}

static void
vg_match_class_init (VgMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vg_match_dispose;
  changed_signal = g_signal_new ("changed", VG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", VG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
vg_match_init (VgMatch *self)
{
  self->people = VG_OWNER_E;
  self->chosen = g_array_new (FALSE, FALSE, sizeof (guint));
}
