/* The document's games and runners. Its results are in solving.c, and its view in showing.c. */
#include "core/document/document-private.h"
#include "core/document/fitting.h"

G_DEFINE_FINAL_TYPE (VgDocument, vg_document, G_TYPE_OBJECT)

static guint signals[VG_DOCUMENT_N_SIGNALS];

void
vg_document_emit (VgDocument *self, VgDocumentSignal signal)
{
  if (!self->closed)
    g_signal_emit (self, signals[signal], 0);
}

static void
keep_game (VgGame **holder, const VgGame *game)
{
  VgGame *kept = vg_game_ref (game);
  vg_clear_later (holder, vg_game_unref);
  *holder = kept;
}

static void
keep_lecture (VgLecture **holder, const VgLecture *lecture)
{
  VgLecture *kept = vg_lecture_ref (lecture);
  vg_clear_later (holder, vg_lecture_unref);
  *holder = kept;
}

void
vg_document_show_game (VgDocument *self, const VgGame *game)
{
  if (game == self->shown)
    return;
  VgView before = self->view;
  gboolean was_posed = self->is_posed;
  vg_document_follow_game (self, game);
  keep_game (&self->shown, game);
  self->is_posed = FALSE;
  vg_document_begin_solving (self);
  vg_document_settle_view (self, &self->view);
  vg_document_list_sheets (self);
  vg_document_emit (self, VG_DOCUMENT_GAME_CHANGED);
  if (was_posed || !vg_view_equal (&self->view, &before))
    vg_document_emit (self, VG_DOCUMENT_VIEW_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_SOLVE_CHANGED);
  vg_document_update_picture (self);
}

void
vg_document_show_history (VgDocument *self)
{
  self->previewing = FALSE;
  vg_document_stage_step (self);
  vg_document_show_game (self, vg_document_get_committed_game (self));
  if (self->lecture != vg_document_get_lecture (self))
    {
      keep_lecture (&self->lecture, vg_document_get_lecture (self));
      vg_document_follow_lecture (self);
    }
  vg_document_emit (self, VG_DOCUMENT_HISTORY_CHANGED);
}

VgDocument *
vg_document_new (const VgGame *game, const VgView *view)
{
  VgDocument *self = g_object_new (VG_TYPE_DOCUMENT, NULL);
  vg_document_replace (self, game, view, NULL, NULL);
  return self;
}

void
vg_document_replace (VgDocument *self, const VgGame *game, const VgView *view,
                     const VgGame *reference, const VgLecture *lecture)
{
  g_return_if_fail (VG_IS_DOCUMENT (self) && game != NULL);

  keep_game (&self->shown, game);
  keep_game (&self->saved, game);
  keep_game (&self->saved_reference, reference);
  g_autoptr (VgLecture) empty = vg_lecture_new ();
  keep_lecture (&self->lecture, lecture != NULL ? lecture : empty);
  keep_lecture (&self->saved_lecture, self->lecture);
  vg_clear_later (&self->history, vg_history_free);
  self->history = vg_history_new (self->shown, self->lecture);
  self->scene_id = 0;
  vg_document_list_notes (self);
  self->previewing = FALSE;
  if (view != NULL)
    self->view = *view;
  else
    vg_view_init (&self->view);
  self->is_posed = FALSE;
  vg_document_forget_results (self);
  vg_document_begin_solving (self);
  self->asked = vg_document_get_position (self);
  vg_document_settle_view (self, &self->view);
  vg_document_list_sheets (self);
  g_array_set_size (self->reshapings, 0);
  self->saved_view = vg_view_trim (&self->view, game);
  self->hidden = self->spoilers = 0;
  vg_document_hide_spoilers (self, &self->view);
  vg_document_begin_reference (self, reference);

  vg_document_emit (self, VG_DOCUMENT_REPLACED);
  vg_document_emit (self, VG_DOCUMENT_GAME_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_VIEW_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_SOLVE_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_LECTURE_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_HISTORY_CHANGED);
  vg_document_update_picture (self);
}

void
vg_document_close (VgDocument *self)
{
  self->closed = TRUE;
  g_clear_handle_id (&self->grace, g_source_remove);
  g_autoptr (GList) runners = g_list_copy (self->runners);
  for (GList *link = runners; link != NULL; link = link->next)
    vg_runner_abandon (link->data);
}

const VgGame *
vg_document_get_game (VgDocument *self)
{
  return self->shown;
}

const VgGame *
vg_document_get_committed_game (VgDocument *self)
{
  const VgGame *staged = vg_history_get_staged (self->history);
  return staged != NULL ? staged : vg_history_get_game (self->history);
}

void
vg_document_commit (VgDocument *self, const VgGame *game, const char *label)
{
  vg_document_commit_merging (self, game, label, NULL);
}

void
vg_document_commit_merging (VgDocument *self, const VgGame *game, const char *label,
                            const char *key)
{
  g_return_if_fail (VG_IS_DOCUMENT (self) && game != NULL && label != NULL);

  const VgGame *before = vg_document_get_committed_game (self);
  if (game != before)
    {
      const VgLecture *lecture = vg_document_get_lecture (self);
      g_autoptr (VgLecture) followed = vg_lecture_follow_edit (lecture, before, game);

      vg_document_push (self, game, followed, label, key);
    }
  vg_document_show_history (self);
}

void
vg_document_seal (VgDocument *self)
{
  vg_history_seal (self->history);
}

void
vg_document_preview (VgDocument *self, const VgGame *game)
{
  self->previewing = game != NULL;
  vg_document_show_game (self, game != NULL ? game : vg_document_get_committed_game (self));
}

gboolean
vg_document_is_previewing (VgDocument *self)
{
  return self->previewing;
}

const char *
vg_document_get_undo_label (VgDocument *self)
{
  return vg_history_get_undo_label (self->history);
}

const char *
vg_document_get_redo_label (VgDocument *self)
{
  return vg_history_get_redo_label (self->history);
}

void
vg_document_undo (VgDocument *self)
{
  vg_history_undo (self->history);
  vg_document_show_history (self);
}

void
vg_document_redo (VgDocument *self)
{
  vg_history_redo (self->history);
  vg_document_show_history (self);
}

void
vg_document_retract (VgDocument *self)
{
  vg_history_retract (self->history);
  vg_document_show_history (self);
}

VgContents
vg_document_dup_contents (VgDocument *self)
{
  const VgGame *game = vg_history_get_game (self->history);
  VgView view = vg_document_get_own_view (self);

  /* A preview or a scene may have other sheets than the game that is saved. */
  vg_view_follow_edit (&view, self->shown, game);
  vg_view_settle (&view, game);
  VgContents contents = { .game = vg_game_ref (game),
                          .view = vg_view_trim (&view, game),
                          .reference = vg_game_ref (self->reference_game),
                          .lecture = vg_lecture_ref (vg_document_get_lecture (self)) };
  VgView implied;

  vg_view_init_for_game (&implied, game);
  vg_view_settle (&implied, game);
  contents.has_view = !vg_view_equal (&contents.view, &implied);
  return contents;
}

gboolean
vg_document_is_modified (VgDocument *self)
{
  if (vg_history_get_game (self->history) != self->saved
      || vg_document_get_lecture (self) != self->saved_lecture
      || self->reference_game != self->saved_reference)
    return TRUE;

  VgView whole = vg_document_get_own_view (self), view = vg_view_trim (&whole, self->saved);
  return !vg_view_has_same_work (&view, &self->saved_view);
}

void
vg_document_mark_saved (VgDocument *self, const VgContents *contents)
{
  keep_game (&self->saved, contents != NULL ? contents->game : NULL);
  if (contents != NULL)
    {
      keep_game (&self->saved_reference, contents->reference);
      keep_lecture (&self->saved_lecture, contents->lecture);
      self->saved_view = contents->view;
    }
  vg_history_seal (self->history);
  vg_document_emit (self, VG_DOCUMENT_HISTORY_CHANGED);
}

static void
runner_changed_cb (VgDocument *self, VgRunner *runner)
{
  gboolean just_begun = vg_runner_is_busy (runner) && vg_runner_get_progress (runner) < 0;
  if (just_begun)
    self->runners = g_list_prepend (g_list_remove (self->runners, runner), runner);
  vg_document_emit (self, VG_DOCUMENT_ACTIVITY_CHANGED);
}

static void
runner_gone_cb (gpointer data, GObject *runner)
{
  VgDocument *self = data;
  self->runners = g_list_remove (self->runners, runner);
  vg_document_emit (self, VG_DOCUMENT_ACTIVITY_CHANGED);
}

VgRunner *
vg_document_new_runner (VgDocument *self)
{
  VgRunner *runner = vg_runner_new ();
  self->runners = g_list_append (self->runners, runner);
  g_object_weak_ref (G_OBJECT (runner), runner_gone_cb, self);
  g_signal_connect_object (runner, "changed", G_CALLBACK (runner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return runner;
}

VgRunner *
vg_document_get_activity (VgDocument *self)
{
  for (GList *link = self->runners; link != NULL; link = link->next)
    if (vg_runner_get_label (link->data) != NULL)
      return link->data;
  return NULL;
}

static void
vg_document_finalize (GObject *object)
{
  VgDocument *self = VG_DOCUMENT (object);
  for (GList *link = self->runners; link != NULL; link = link->next)
    g_object_weak_unref (link->data, runner_gone_cb, self);
  g_list_free (g_steal_pointer (&self->runners));
  self->closed = TRUE;
  vg_document_begin_reference (self, NULL);
  g_object_unref (self->reference_runner);
  vg_line_unref (self->played);
  g_array_unref (self->sheets);
  g_array_unref (self->reshapings);
  g_object_unref (self->solver);
  g_object_unref (self->layer_runner);
  vg_document_forget_results (self);
  keep_game (&self->shown, NULL);
  keep_game (&self->saved, NULL);
  keep_game (&self->saved_reference, NULL);
  keep_lecture (&self->lecture, NULL);
  keep_lecture (&self->saved_lecture, NULL);
  vg_clear_later (&self->notes, g_ptr_array_unref);
  vg_clear_later (&self->curves, g_ptr_array_unref);
  vg_clear_later (&self->history, vg_history_free);
  G_OBJECT_CLASS (vg_document_parent_class)->finalize (object);
}

static void
vg_document_class_init (VgDocumentClass *klass)
{
  static const char *const names[VG_DOCUMENT_N_SIGNALS] = {
    [VG_DOCUMENT_REPLACED] = "replaced",
    [VG_DOCUMENT_GAME_CHANGED] = "game-changed",
    [VG_DOCUMENT_VIEW_CHANGED] = "view-changed",
    [VG_DOCUMENT_AXES_CHANGED] = "axes-changed",
    [VG_DOCUMENT_LECTURE_CHANGED] = "lecture-changed",
    [VG_DOCUMENT_SCENE_SHOWN] = "scene-shown",
    [VG_DOCUMENT_SOLVE_CHANGED] = "solve-changed",
    [VG_DOCUMENT_PICTURE_CHANGED] = "picture-changed",
    [VG_DOCUMENT_REFERENCE_CHANGED] = "reference-changed",
    [VG_DOCUMENT_HISTORY_CHANGED] = "history-changed",
    [VG_DOCUMENT_ACTIVITY_CHANGED] = "activity-changed",
  };

  G_OBJECT_CLASS (klass)->finalize = vg_document_finalize;
  for (int i = 0; i < VG_DOCUMENT_N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], VG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
clear_reshaping (gpointer data)
{
  vg_game_unref (((VgReshaping *) data)->game);
}

static void
vg_document_init (VgDocument *self)
{
  self->reshapings = g_array_new (FALSE, FALSE, sizeof (VgReshaping));
  g_array_set_clear_func (self->reshapings, clear_reshaping);
  self->solver = vg_document_new_runner (self);
  self->layer_runner = vg_document_new_runner (self);
  self->reference_runner = vg_document_new_runner (self);
}
