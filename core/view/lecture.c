#include "core/view/lecture.h"

#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

static void
lecture_clear (VgLecture *lecture)
{
  g_ptr_array_unref (lecture->notes);
  g_ptr_array_unref (lecture->curves);
  g_ptr_array_unref (lecture->scenes);
}

VG_DEFINE_SHARED (VgLecture, vg_lecture, lecture_clear)

VgLecture *
vg_lecture_new (void)
{
  VgLecture *lecture = g_atomic_rc_box_new (VgLecture);
  lecture->notes = vg_lecture_notes_new (NULL);
  lecture->curves = vg_known_curves_new (NULL);
  lecture->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_scene_unref);
  return lecture;
}

VgLecture *
vg_lecture_copy (const VgLecture *lecture)
{
  VgLecture *copy = vg_lecture_new ();

  g_ptr_array_extend_and_steal (copy->notes, vg_lecture_notes_new (lecture->notes));
  g_ptr_array_extend_and_steal (copy->curves, vg_known_curves_new (lecture->curves));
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

GPtrArray *
vg_lecture_dup_curves (const VgLecture *lecture, const VgScene *scene)
{
  GPtrArray *curves = vg_known_curves_new (lecture->curves);

  if (scene != NULL)
    g_ptr_array_extend_and_steal (curves, vg_known_curves_new (scene->curves));
  return curves;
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
check_notes (const GPtrArray *notes, const VgGame *game, GError **error)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const VgLectureNote *note = notes->pdata[i];

      if (!vg_lecture_check_note_count (i + 1, note->line, error))
        return FALSE;
      if (note->sheet.count > 0 && note->sheet.count != vg_game_count_coordinates (game))
        return vg_fail (
            error, VG_ERROR_INVALID, note->line,
            _ ("the note’s sheet needs one number for each coordinate besides x and y"));
      if (*note->text == '\0')
        return vg_fail (error, VG_ERROR_INVALID, note->line,
                        _ ("the note has no text; write it between <note> and </note>"));
      if (is_longer (note->text, VG_MAX_NOTE_LENGTH))
        return vg_fail (error, VG_ERROR_LIMIT, note->line,
                        _ ("the note is too long; the limit is %d characters"), VG_MAX_NOTE_LENGTH);
    }
  return TRUE;
}

static gboolean
blame_scene (const VgScene *scene, const char *attribute, GError **error)
{
  g_prefix_error (error, "<scene> %s: ", attribute);
  vg_error_set_line (error, scene->line);
  return FALSE;
}

static gboolean
is_parameter (const VgNames *names, const char *name)
{
  const VgMeaning *meaning = vg_names_find (names, name);
  return meaning != NULL
         && (meaning->kind == VG_NAME_PARAMETER || meaning->kind == VG_NAME_FRACTION);
}

/* @names are those of @game, in which a name is found at once. */
static gboolean
check_parameter (const VgScene *scene, const char *attribute, const char *name, const VgGame *game,
                 const VgNames *names, GError **error)
{
  return name == NULL || is_parameter (names, name) || vg_game_check_parameter (game, name, error)
         || blame_scene (scene, attribute, error);
}

static gboolean
check_scene (const VgScene *scene, const VgGame *game, const VgNames *given, GError **error)
{
  const char *attribute;

  if (!vg_view_check_sheets (&scene->view, game, &attribute, error))
    return blame_scene (scene, attribute, error);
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
    if (!check_parameter (scene, "set", each->name, game, given, error))
      return FALSE;
  return check_parameter (scene, "overlay", scene->view.varied, game, given, error)
         && check_notes (scene->notes, game, error)
         && vg_known_curves_check_count (scene->curves->len, scene->line, error);
}

gboolean
vg_lecture_validate (const VgLecture *lecture, const VgGame *game, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (VgNames) given = vg_game_dup_names (game);

  for (guint i = 0; i < lecture->scenes->len; i++)
    {
      const VgScene *scene = vg_lecture_get_scene (lecture, i);

      if (!vg_lecture_check_scene_count (i + 1, scene->line, error)
          || !check_scene (scene, game, given, error))
        return FALSE;
      if (!g_hash_table_add (names, scene->name))
        return vg_fail (error, VG_ERROR_INVALID, scene->line,
                        _ ("there is already a scene called “%s”"), scene->name);
    }
  return check_notes (lecture->notes, game, error)
         && vg_known_curves_check_count (lecture->curves->len, 0, error);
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

static void
follow_notes (GPtrArray *notes, const VgGame *before, const VgGame *after, VgSheet usual)
{
  for (guint i = 0; i < notes->len; i++)
    if (((const VgLectureNote *) notes->pdata[i])->sheet.count > 0)
      {
        g_autoptr (VgLectureNote) old = notes->pdata[i];
        VgLectureNote *note = notes->pdata[i] = vg_lecture_note_copy (old);
        note->sheet = vg_sheet_follow_edit (old->sheet, before, after, usual);
      }
}

static gboolean
has_panels (const VgLecture *lecture)
{
  for (guint i = 0; i < lecture->scenes->len; i++)
    if (vg_lecture_get_scene (lecture, i)->view.panels != NULL)
      return TRUE;
  return FALSE;
}

/* NULL if nothing has to change. */
static VgLecture *
follow_coordinates (const VgLecture *lecture, const VgGame *before, const VgGame *after)
{
  gboolean have_changed = vg_coordinates_have_changed (before, after);

  if (!have_changed && !has_panels (lecture))
    return NULL;

  g_autoptr (VgLecture) changed = vg_lecture_copy (lecture);
  VgSheet usual = vg_game_find_usual_sheet (after);
  follow_notes (changed->notes, before, after, usual);
  for (guint i = 0; i < changed->scenes->len; i++)
    {
      g_autoptr (VgScene) old = changed->scenes->pdata[i];
      VgScene *scene = changed->scenes->pdata[i] = vg_scene_copy (old);
      vg_view_follow_coordinates (&scene->view, before, after);
      follow_notes (scene->notes, before, after, usual);
      have_changed |= scene->view.panels != old->view.panels;
    }
  return have_changed ? g_steal_pointer (&changed) : NULL;
}

/* A new reference to @lecture if nothing has to change. */
static VgLecture *
follow_names (const VgLecture *lecture, const VgGame *before, const VgGame *after)
{
  g_autoptr (VgLecture) changed = vg_lecture_copy (lecture);
  gboolean has_changed = vg_known_curves_follow_edit (changed->curves, before, after);

  for (guint i = 0; i < changed->scenes->len; i++)
    if (vg_lecture_get_scene (lecture, i)->curves->len > 0)
      {
        g_autoptr (VgScene) old = changed->scenes->pdata[i];
        VgScene *scene = changed->scenes->pdata[i] = vg_scene_copy (old);
        has_changed |= vg_known_curves_follow_edit (scene->curves, before, after);
      }
  return vg_lecture_ref (has_changed ? changed : lecture);
}

VgLecture *
vg_lecture_follow_edit (const VgLecture *lecture, const VgGame *before, const VgGame *after)
{
  g_autoptr (VgNames) kept = lecture->scenes->len > 0 ? vg_game_dup_names (after) : NULL;
  g_autoptr (VgLecture) changed = follow_coordinates (lecture, before, after);

  for (guint i = 0; kept != NULL && i < before->parameters->len; i++)
    {
      const char *name = vg_game_get_parameter (before, i)->name;
      if (is_parameter (kept, name))
        continue;

      const char *successor = g_intern_string (vg_game_find_successor (before, after, name));
      changed = changed != NULL ? changed : vg_lecture_copy (lecture);
      for (guint j = 0; j < changed->scenes->len; j++)
        {
          g_autoptr (VgScene) old = changed->scenes->pdata[j];
          changed->scenes->pdata[j] = replace_parameter (old, g_intern_string (name), successor);
        }
    }
  return follow_names (changed != NULL ? changed : lecture, before, after);
}
