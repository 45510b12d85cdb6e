/* The document's lecture, and the scene on show. */
#include "core/document/document-private.h"
#include "core/document/fitting.h"

const VgLecture *
vg_document_get_lecture (VgDocument *self)
{
  return vg_history_get_lecture (self->history);
}

int
vg_document_get_scene_index (VgDocument *self)
{
  return vg_lecture_find_id (vg_document_get_lecture (self), self->scene_id);
}

const VgScene *
vg_document_get_scene (VgDocument *self)
{
  int index = vg_document_get_scene_index (self);
  return index >= 0 ? vg_lecture_get_scene (vg_document_get_lecture (self), (guint) index) : NULL;
}

const GPtrArray *
vg_document_get_notes (VgDocument *self)
{
  return self->notes;
}

void
vg_document_list_notes (VgDocument *self)
{
  vg_clear_later (&self->notes, g_ptr_array_unref);
  self->notes = vg_lecture_dup_notes (vg_document_get_lecture (self), vg_document_get_scene (self));
}

VgView
vg_document_get_own_view (VgDocument *self)
{
  if (self->scene_id == 0)
    return vg_document_get_whole_view (self);

  VgView view = self->own_view;
  view.layers |= self->own_hidden;
  return view;
}

/* NULL if the game in the history serves. The game on show is kept if it can be, with its solution.
 */
static VgGame *
stage_game (VgDocument *self, const VgScene *scene)
{
  const VgGame *own = vg_history_get_game (self->history);
  g_autoptr (VgGame) game = scene != NULL ? vg_scene_dup_game (scene, own) : vg_game_ref (own);
  gboolean same = self->staged != NULL;

  if (game == own)
    return NULL;
  for (guint i = 0; same && i < game->parameters->len; i++)
    same = vg_game_get_parameter (game, i)->value == vg_game_get_parameter (self->staged, i)->value;
  return vg_game_ref (same ? self->staged : game);
}

void
vg_document_show_scene (VgDocument *self, int index)
{
  const VgLecture *lecture = vg_document_get_lecture (self);
  g_return_if_fail (index < (int) lecture->scenes->len);

  const VgScene *scene = index >= 0 ? vg_lecture_get_scene (lecture, (guint) index) : NULL;
  if (scene == NULL && self->scene_id == 0)
    return;
  if (self->scene_id == 0)
    {
      self->own_view = self->view;
      self->own_hidden = self->hidden;
    }

  VgGame *staged = stage_game (self, scene);
  vg_clear_later (&self->staged, vg_game_unref);
  self->staged = staged;
  self->previewing = FALSE;
  /* Until the view has changed too, it must not pass for the user's own. */
  self->scene_id = scene != NULL ? scene->id : G_MAXUINT;
  vg_document_list_notes (self);

  /* The game comes first, as a node on trial is judged by the game on show. */
  vg_document_show_game (self, vg_document_get_committed_game (self));
  VgView view = scene != NULL ? vg_scene_get_view (scene, &self->own_view) : self->own_view;
  vg_view_complete_overlay (&view, self->shown);
  vg_document_show_view (self, &view);
  if (scene == NULL)
    {
      self->scene_id = 0;
      self->hidden = self->own_hidden;
      /* Play may have ended meanwhile, and then what it hid comes back. */
      vg_document_set_view (self, &self->view);
    }
  vg_document_emit (self, VG_DOCUMENT_SCENE_SHOWN);
  vg_document_emit (self, VG_DOCUMENT_LECTURE_CHANGED);
  vg_document_update_picture (self);
}

void
vg_document_capture (VgDocument *self, VgScene *scene)
{
  const VgGame *game = vg_document_get_committed_game (self);
  VgView view = vg_document_get_shown_view (self);

  scene->view = view;
  if (!vg_view_shows (&view, VG_LAYER_OVERLAY))
    vg_view_set_overlay (&scene->view, NULL);
  scene->has_axes = view.axes != vg_document_get_own_view (self).axes;
  g_array_set_size (scene->values, 0);
  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);
      VgSceneValue value = { g_intern_string (parameter->name), parameter->value };
      g_array_append_val (scene->values, value);
    }
}

gboolean
vg_document_commit_lecture (VgDocument *self, const VgLecture *lecture, const char *label,
                            const char *key, GError **error)
{
  const VgGame *game = vg_history_get_game (self->history);

  if (!vg_lecture_validate (lecture, game, error))
    return FALSE;
  if (lecture != vg_document_get_lecture (self))
    vg_history_push (self->history, game, lecture, label, key);
  vg_document_show_history (self);
  return TRUE;
}

void
vg_document_follow_lecture (VgDocument *self)
{
  if (self->scene_id != 0 && vg_document_get_scene (self) == NULL)
    vg_document_show_scene (self, -1);
  else
    {
      vg_document_list_notes (self);
      vg_document_emit (self, VG_DOCUMENT_LECTURE_CHANGED);
      vg_document_update_picture (self);
    }
}
