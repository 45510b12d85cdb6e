#include "core/document/history.h"

typedef struct
{
  VgGame *game;
  VgGame *staged; /* NULL if it has none */
  VgLecture *lecture;
  char *label; /* of the edit that led to it */
} Step;

struct VgHistory
{
  GArray *steps; /* of Step; the first is the game as it was opened */
  guint current;
  char *open_key;
};

static void
clear_step (gpointer data)
{
  Step *step = data;
  vg_game_unref (step->game);
  vg_game_unref (step->staged);
  vg_lecture_unref (step->lecture);
  g_free (step->label);
}

static void
append_step (VgHistory *history, Step step)
{
  g_array_append_val (history->steps, step);
  history->current = history->steps->len - 1;
}

VgHistory *
vg_history_new (const VgGame *game, const VgLecture *lecture)
{
  VgHistory *history = g_new0 (VgHistory, 1);
  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, clear_step);
  append_step (history, (Step){ vg_game_ref (game), NULL, vg_lecture_ref (lecture), NULL });
  return history;
}

void
vg_history_free (VgHistory *history)
{
  g_array_unref (history->steps);
  g_free (history->open_key);
  g_free (history);
}

const VgGame *
vg_history_get_game (const VgHistory *history)
{
  return g_array_index (history->steps, Step, history->current).game;
}

const VgLecture *
vg_history_get_lecture (const VgHistory *history)
{
  return g_array_index (history->steps, Step, history->current).lecture;
}

void
vg_history_push (VgHistory *history, const VgGame *game, const VgLecture *lecture,
                 const char *label, const char *key)
{
  Step step = { vg_game_ref (game), NULL, vg_lecture_ref (lecture), g_strdup (label) };
  gboolean merge = key != NULL && g_strcmp0 (key, history->open_key) == 0;
  g_array_set_size (history->steps, history->current + (merge ? 0 : 1));
  append_step (history, step);
  g_free (history->open_key);
  history->open_key = g_strdup (key);
}

const VgGame *
vg_history_get_staged (const VgHistory *history)
{
  return g_array_index (history->steps, Step, history->current).staged;
}

void
vg_history_stage (VgHistory *history, const VgGame *staged)
{
  Step *step = &g_array_index (history->steps, Step, history->current);
  g_autoptr (VgGame) old = step->staged;
  step->staged = vg_game_ref (staged);
}

void
vg_history_unstage (VgHistory *history)
{
  for (guint i = history->steps->len; i-- > 0;)
    {
      Step *step = &g_array_index (history->steps, Step, i);
      gboolean idle = step->staged != NULL && i > 0 && step[-1].game == step->game
                      && step[-1].lecture == step->lecture;

      g_clear_pointer (&step->staged, vg_game_unref);
      if (idle)
        {
          g_array_remove_index (history->steps, i);
          history->current -= i <= history->current;
        }
    }
  vg_history_seal (history);
}

void
vg_history_seal (VgHistory *history)
{
  g_clear_pointer (&history->open_key, g_free);
}

const char *
vg_history_get_undo_label (const VgHistory *history)
{
  return g_array_index (history->steps, Step, history->current).label;
}

const char *
vg_history_get_redo_label (const VgHistory *history)
{
  guint next = history->current + 1;
  return next < history->steps->len ? g_array_index (history->steps, Step, next).label : NULL;
}

void
vg_history_undo (VgHistory *history)
{
  vg_history_seal (history);
  if (history->current > 0)
    history->current--;
}

void
vg_history_redo (VgHistory *history)
{
  vg_history_seal (history);
  if (history->current + 1 < history->steps->len)
    history->current++;
}

void
vg_history_retract (VgHistory *history)
{
  vg_history_undo (history);
  g_array_set_size (history->steps, history->current + 1);
}
