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

const GPtrArray *
vg_document_get_curves (VgDocument *self)
{
  return self->curves;
}

void
vg_document_list_notes (VgDocument *self)
{
  vg_clear_later (&self->notes, g_ptr_array_unref);
  self->notes = vg_lecture_dup_notes (vg_document_get_lecture (self), vg_document_get_scene (self));
  vg_clear_later (&self->curves, g_ptr_array_unref);
  self->curves =
      vg_lecture_dup_curves (vg_document_get_lecture (self), vg_document_get_scene (self));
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

/* The user's own game with the values of @scene, unless those spoil it. */
static VgGame *
dup_scene_game (VgDocument *self, const VgScene *scene)
{
  const VgGame *own = vg_history_get_game (self->history);
  VgGame *game = vg_scene_dup_game (scene, own, NULL);

  return game != NULL ? game : vg_game_ref (own);
}

gboolean
vg_document_check_scene (VgDocument *self, GError **error)
{
  const VgScene *scene = vg_document_get_scene (self);
  g_autoptr (VgGame) game =
      scene != NULL ? vg_scene_dup_game (scene, vg_history_get_game (self->history), error) : NULL;

  return scene == NULL || game != NULL;
}

void
vg_document_stage_step (VgDocument *self)
{
  const VgScene *scene = vg_document_get_scene (self);

  if (scene == NULL || vg_history_get_staged (self->history) != NULL)
    return;
  g_autoptr (VgGame) game = dup_scene_game (self, scene);
  vg_history_stage (self->history, game);
}

/* The game on show is kept if it can be, with its solution. */
static void
stage_scene (VgDocument *self, const VgScene *scene)
{
  g_autoptr (VgGame) shown = vg_game_ref (vg_document_get_committed_game (self));
  g_autoptr (VgGame) game = scene != NULL ? dup_scene_game (self, scene) : NULL;

  vg_history_unstage (self->history);
  if (game != NULL)
    vg_history_stage (self->history, vg_game_is_set_alike (game, shown) ? shown : game);
}

static void
take_values (VgScene *scene, const VgGame *game)
{
  g_array_set_size (scene->values, 0);
  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);
      VgSceneValue value = { g_intern_string (parameter->name), parameter->value };

      g_array_append_val (scene->values, value);
    }
}

static gboolean
are_written_alike (const VgGame *a, const VgGame *b)
{
  g_autoptr (GBytes) first = vg_vgame_write (a, NULL);
  g_autoptr (GBytes) second = vg_vgame_write (b, NULL);

  return g_bytes_equal (first, second);
}

/* The user's own game after the edit of @seen into @edited: itself, if only values were set. */
static VgGame *
carry_edit (const VgGame *own, const VgGame *seen, const VgGame *edited)
{
  if (edited == seen)
    return vg_game_ref (own);

  g_autoptr (VgLecture) lecture = vg_lecture_new ();

  /* As a scene's, the values follow a parameter that is renamed. */
  g_ptr_array_add (lecture->scenes, vg_scene_new (""));
  take_values (lecture->scenes->pdata[0], own);
  g_autoptr (VgLecture) followed = vg_lecture_follow_edit (lecture, seen, edited);
  g_autoptr (VgGame) carried = vg_scene_dup_game (vg_lecture_get_scene (followed, 0), edited, NULL);

  /* The edit may have made a range in which only the values on show make sense. */
  if (carried == NULL)
    return vg_game_ref (edited);

  gboolean same = !vg_game_is_set_alike (seen, edited) && are_written_alike (carried, own);

  return vg_game_ref (same ? own : carried);
}

void
vg_document_push (VgDocument *self, const VgGame *game, const VgLecture *lecture, const char *label,
                  const char *key)
{
  const VgGame *seen = vg_history_get_staged (self->history);
  g_autoptr (VgGame) shown = vg_game_ref (game);
  g_autoptr (VgGame) own = seen != NULL
                               ? carry_edit (vg_history_get_game (self->history), seen, game)
                               : vg_game_ref (game);

  vg_history_push (self->history, own, lecture, label, key);
  if (seen != NULL)
    vg_history_stage (self->history, shown);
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

  stage_scene (self, scene);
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
  take_values (scene, game);
}

gboolean
vg_document_has_left_scene (VgDocument *self)
{
  const VgScene *scene = vg_document_get_scene (self);

  if (scene == NULL)
    return FALSE;
  g_autoptr (VgGame) game = dup_scene_game (self, scene);
  VgView view = vg_scene_get_view (scene, &self->own_view),
         shown = vg_view_trim (&self->view, game);

  vg_view_complete_overlay (&view, game);
  vg_document_settle_view (self, &view);
  view = vg_view_trim (&view, game);
  return !vg_view_equal (&view, &shown)
         || !vg_game_is_set_alike (game, vg_document_get_committed_game (self));
}

gboolean
vg_document_commit_lecture (VgDocument *self, const VgLecture *lecture, const char *label,
                            const char *key, GError **error)
{
  const VgGame *game = vg_document_get_committed_game (self);

  if (!vg_lecture_validate (lecture, game, error))
    return FALSE;
  if (lecture != vg_document_get_lecture (self))
    vg_document_push (self, game, lecture, label, key);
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
