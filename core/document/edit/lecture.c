#include "core/document/edit/lecture.h"

#include "core/base/parse.h"
#include "core/document/edit/private.h"

#include <glib/gi18n.h>

VgScene *
vg_edit_new_scene (const VgLecture *lecture)
{
  for (guint number = lecture->scenes->len + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Scene %u"), number);
      if (vg_lecture_find_scene (lecture, name, NULL) < 0)
        return vg_scene_new (name);
    }
}

VgLecture *
vg_edit_insert_scene (const VgLecture *lecture, guint index, const VgScene *scene)
{
  VgLecture *edited = vg_lecture_copy (lecture);
  g_ptr_array_insert (edited->scenes, (int) index, vg_scene_ref (scene));
  return edited;
}

VgLecture *
vg_edit_replace_scene (const VgLecture *lecture, guint index, const VgScene *scene)
{
  VgLecture *edited = vg_edit_insert_scene (lecture, index, scene);
  g_ptr_array_remove_index (edited->scenes, index + 1);
  return edited;
}

/* As the reader would give it back, which strips spaces of every kind. */
static char *
clean_text (const char *text)
{
  g_autofree char *clean = vg_edit_clean_text (text);
  return vg_parse_strip (clean);
}

VgLecture *
vg_edit_rename_scene (const VgLecture *lecture, guint index, const char *name)
{
  g_autoptr (VgScene) scene = vg_scene_copy (vg_lecture_get_scene (lecture, index));
  g_autofree char *old = scene->name;

  scene->name = clean_text (name);
  return g_str_equal (scene->name, old) ? vg_lecture_ref (lecture)
                                        : vg_edit_replace_scene (lecture, index, scene);
}

VgLecture *
vg_edit_move_scene (const VgLecture *lecture, guint from, guint to)
{
  VgLecture *edited = vg_lecture_copy (lecture);
  g_ptr_array_insert (edited->scenes, (int) to, g_ptr_array_steal_index (edited->scenes, from));
  return edited;
}

VgLecture *
vg_edit_remove_scene (const VgLecture *lecture, guint index)
{
  VgLecture *edited = vg_lecture_copy (lecture);
  g_ptr_array_remove_index (edited->scenes, index);
  return edited;
}

VgLecture *
vg_edit_replace_note (const VgLecture *lecture, int scene, const VgLectureNote *old,
                      const VgLectureNote *note)
{
  g_autoptr (VgScene) owner =
      scene >= 0 ? vg_scene_copy (vg_lecture_get_scene (lecture, (guint) scene)) : NULL;
  VgLecture *edited = owner != NULL ? vg_edit_replace_scene (lecture, (guint) scene, owner)
                                    : vg_lecture_copy (lecture);
  GPtrArray *notes = owner != NULL ? owner->notes : edited->notes;
  guint index = notes->len;

  if (g_ptr_array_find (notes, old, &index))
    g_ptr_array_remove_index (notes, index);
  if (note != NULL)
    g_ptr_array_insert (notes, (int) index, vg_lecture_note_ref (note));
  return edited;
}

VgLecture *
vg_edit_replace_curve (const VgLecture *lecture, int scene, int old, const VgKnownCurve *curve)
{
  g_autoptr (VgScene) owner =
      scene >= 0 ? vg_scene_copy (vg_lecture_get_scene (lecture, (guint) scene)) : NULL;
  VgLecture *edited = owner != NULL ? vg_edit_replace_scene (lecture, (guint) scene, owner)
                                    : vg_lecture_copy (lecture);
  GPtrArray *curves = owner != NULL ? owner->curves : edited->curves;

  if (old >= 0)
    g_ptr_array_remove_index (curves, (guint) old);
  if (curve != NULL)
    g_ptr_array_insert (curves, old, vg_known_curve_ref (curve));
  return edited;
}

VgLectureNote *
vg_edit_write_note (const VgLectureNote *old, VgVec node, const char *text)
{
  g_autofree char *clean = clean_text (text);
  VgLectureNote note = old != NULL ? *old : (VgLectureNote){ .node = node };

  note.text = clean;
  return *clean != '\0' ? vg_lecture_note_copy (&note) : NULL;
}
