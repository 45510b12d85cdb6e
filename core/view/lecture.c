#include "core/view/lecture.h"

#include "core/base/parse.h"
#include "core/base/spelling.h"

#include <glib/gi18n.h>

static void
lecture_clear (VgLecture *lecture)
{
  g_ptr_array_unref (lecture->notes);
  g_ptr_array_unref (lecture->scenes);
}

VG_DEFINE_SHARED (VgLecture, vg_lecture, lecture_clear)

VgLecture *
vg_lecture_new (void)
{
  VgLecture *lecture = g_atomic_rc_box_new (VgLecture);
  lecture->notes = vg_lecture_notes_new (NULL);
  lecture->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_scene_unref);
  return lecture;
}

VgLecture *
vg_lecture_copy (const VgLecture *lecture)
{
  VgLecture *copy = vg_lecture_new ();

  g_ptr_array_extend_and_steal (copy->notes, vg_lecture_notes_new (lecture->notes));
  for (guint i = 0; i < lecture->scenes->len; i++)
    g_ptr_array_add (copy->scenes, vg_scene_ref (vg_lecture_get_scene (lecture, i)));
  return copy;
}

int
vg_lecture_find_scene (const VgLecture *lecture, const char *name, GError **error)
{
  g_autofree const char **names = g_new0 (const char *, lecture->scenes->len + 1);

  for (guint i = 0; i < lecture->scenes->len; i++)
    {
      names[i] = vg_lecture_get_scene (lecture, i)->name;
      if (g_str_equal (names[i], name))
        return (int) i;
    }

  g_autofree char *typed = vg_parse_excerpt (name);
  const char *nearest = g_utf8_validate (name, -1, NULL) ? vg_spelling_nearest (name, names) : NULL;
  if (nearest != NULL)
    vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the file has no scene “%s”; did you mean “%s”?"),
             typed, nearest);
  else
    vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the file has no scene “%s”"), typed);
  return -1;
}

int
vg_lecture_find_id (const VgLecture *lecture, guint id)
{
  for (guint i = 0; i < lecture->scenes->len; i++)
    if (vg_lecture_get_scene (lecture, i)->id == id)
      return (int) i;
  return -1;
}

GPtrArray *
vg_lecture_dup_notes (const VgLecture *lecture, const VgScene *scene)
{
  GPtrArray *notes = vg_lecture_notes_new (lecture->notes);

  if (scene != NULL)
    g_ptr_array_extend_and_steal (notes, vg_lecture_notes_new (scene->notes));
  return notes;
}

/* ---- Validation ---- */

gboolean
vg_lecture_check_scene_count (guint count, int line, GError **error)
{
  return count <= VG_MAX_SCENES
         || vg_fail (error, VG_ERROR_LIMIT, line, _ ("there are too many scenes; the limit is %d"),
                     VG_MAX_SCENES);
}

gboolean
vg_lecture_check_note_count (guint count, int line, GError **error)
{
  return count <= VG_MAX_NOTES
         || vg_fail (error, VG_ERROR_LIMIT, line,
                     _ ("there are too many notes; the game and each scene can have %d"),
                     VG_MAX_NOTES);
}

static gboolean
is_longer (const char *text, glong limit)
{
  return text != NULL && g_utf8_strlen (text, -1) > limit;
}

static gboolean
check_notes (const GPtrArray *notes, GError **error)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const VgLectureNote *note = notes->pdata[i];

      if (!vg_lecture_check_note_count (i + 1, note->line, error))
        return FALSE;
      if (*note->text == '\0')
        return vg_fail (error, VG_ERROR_INVALID, note->line,
                        _ ("the note has no text; write it between <note> and </note>"));
      if (is_longer (note->text, VG_MAX_NOTE_LENGTH))
        return vg_fail (error, VG_ERROR_LIMIT, note->line,
                        _ ("the note is too long; the limit is %d characters"), VG_MAX_NOTE_LENGTH);
    }
  return TRUE;
}

/* @values is the index of @game's parameters. */
static gboolean
check_parameter (const VgScene *scene, const char *attribute, const char *name, const VgGame *game,
                 GHashTable *values, GError **error)
{
  if (name == NULL || g_hash_table_contains (values, name))
    return TRUE;
  vg_game_unref (vg_game_with_value (game, name, 0, error));
  g_prefix_error (error, "<scene> %s: ", attribute);
  vg_error_set_line (error, scene->line);
  return FALSE;
}

static gboolean
check_scene (const VgScene *scene, const VgGame *game, GHashTable *values, GError **error)
{
  if (*scene->name == '\0')
    return vg_fail (error, VG_ERROR_INVALID, scene->line, _ ("a scene needs a name"));
  if (is_longer (scene->name, VG_MAX_SCENE_NAME))
    return vg_fail (error, VG_ERROR_LIMIT, scene->line,
                    _ ("the scene's name is too long; the limit is %d characters"),
                    VG_MAX_SCENE_NAME);
  if (is_longer (scene->page.title, VG_MAX_NOTE_LENGTH)
      || is_longer (scene->page.font, VG_MAX_NOTE_LENGTH))
    return vg_fail (error, VG_ERROR_LIMIT, scene->line,
                    _ ("the scene's title or font is too long; the limit is %d characters"),
                    VG_MAX_NOTE_LENGTH);
  VG_FOR_EACH (const VgSceneValue, each, scene->values)
    if (!check_parameter (scene, "set", each->name, game, values, error))
      return FALSE;
  return check_parameter (scene, "overlay", scene->view.varied, game, values, error)
         && check_notes (scene->notes, error);
}

gboolean
vg_lecture_validate (const VgLecture *lecture, const VgGame *game, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) values = vg_game_index_values (game);

  for (guint i = 0; i < lecture->scenes->len; i++)
    {
      const VgScene *scene = vg_lecture_get_scene (lecture, i);

      if (!vg_lecture_check_scene_count (i + 1, scene->line, error)
          || !check_scene (scene, game, values, error))
        return FALSE;
      if (!g_hash_table_add (names, scene->name))
        return vg_fail (error, VG_ERROR_INVALID, scene->line,
                        _ ("there is already a scene called “%s”"), scene->name);
    }
  return check_notes (lecture->notes, error);
}

/* ---- Following an edit ---- */

/* @scene with @name, which is interned, changed to @successor, or forgotten if that is NULL. */
static VgScene *
replace_parameter (const VgScene *scene, const char *name, const char *successor)
{
  VgScene *copy = vg_scene_copy (scene);

  for (guint i = copy->values->len; i-- > 0;)
    {
      VgSceneValue *value = &g_array_index (copy->values, VgSceneValue, i);
      if (value->name == name && successor != NULL)
        value->name = successor;
      else if (value->name == name)
        g_array_remove_index (copy->values, i);
    }
  vg_view_replace_parameter (&copy->view, name, successor);
  return copy;
}

VgLecture *
vg_lecture_follow_edit (const VgLecture *lecture, const VgGame *before, const VgGame *after)
{
  g_autoptr (GHashTable) kept = lecture->scenes->len > 0 ? vg_game_index_values (after) : NULL;
  VgLecture *changed = NULL;

  for (guint i = 0; kept != NULL && i < before->parameters->len; i++)
    {
      const char *name = vg_game_get_parameter (before, i)->name;
      if (g_hash_table_contains (kept, name))
        continue;

      const char *successor = g_intern_string (vg_game_find_successor (before, after, name));
      changed = changed != NULL ? changed : vg_lecture_copy (lecture);
      for (guint j = 0; j < changed->scenes->len; j++)
        {
          g_autoptr (VgScene) old = changed->scenes->pdata[j];
          changed->scenes->pdata[j] = replace_parameter (old, g_intern_string (name), successor);
        }
    }
  return changed != NULL ? changed : vg_lecture_ref (lecture);
}
