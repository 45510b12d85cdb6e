#include "core/format/read-lecture.h"

#include "core/base/parse.h"
#include "core/format/attributes.h"

VgScene *
vg_lecture_read_scene (VgLecture *lecture, const VgXmlElement *element, GError **error)
{
  g_autofree const char **known = vg_scene_list_attributes ();

  if (!vg_attributes_check (element, known, 1, error)
      || !vg_lecture_check_scene_count (lecture->scenes->len + 1, element->line, error))
    return NULL;

  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgScene *scene = vg_scene_new (name);
  g_ptr_array_add (lecture->scenes, scene);
  scene->line = element->line;
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    if (!g_str_equal (pair[0], "name") && !vg_scene_set_attribute (scene, pair[0], pair[1], error))
      {
        vg_attributes_blame (element, pair[0], error);
        return NULL;
      }
  return scene;
}

static gboolean
read_coordinate (const VgXmlElement *element, const char *name, int64_t *value, GError **error)
{
  return vg_parse_integer (vg_attributes_find (element, name), -VG_MAX_COORDINATE,
                           VG_MAX_COORDINATE, value, error)
         || vg_attributes_blame (element, name, error);
}

VgLectureNote *
vg_lecture_read_note (VgLecture *lecture, gboolean in_scene, const VgXmlElement *element,
                      GError **error)
{
  GPtrArray *notes =
      in_scene ? vg_lecture_get_scene (lecture, lecture->scenes->len - 1)->notes : lecture->notes;
  const char *of_sheet = vg_attributes_find (element, "sheet");
  VgSheet sheet = VG_FLAT;
  VgVec node;

  if (!read_coordinate (element, "x", &node.x, error)
      || !read_coordinate (element, "y", &node.y, error)
      || (of_sheet != NULL && !vg_parse_sheet (of_sheet, &sheet, error)
          && !vg_attributes_blame (element, "sheet", error))
      || !vg_lecture_check_note_count (notes->len + 1, element->line, error))
    return NULL;

  VgLectureNote *note = vg_lecture_note_new (node, "");
  g_ptr_array_add (notes, note);
  note->sheet = sheet;
  note->line = element->line;
  return note;
}

VgKnownCurve *
vg_lecture_read_curve (VgLecture *lecture, gboolean in_scene, const VgXmlElement *element,
                       GError **error)
{
  GPtrArray *curves =
      in_scene ? vg_lecture_get_scene (lecture, lecture->scenes->len - 1)->curves : lecture->curves;

  if (!vg_known_curves_check_count (curves->len + 1, element->line, error))
    return NULL;

  VgKnownCurve *curve = vg_known_curve_new (vg_attributes_find (element, "equation"),
                                            vg_attributes_find (element, "label"), error);
  if (curve == NULL)
    {
      g_prefix_error (error, "<curve>: ");
      vg_error_set_line (error, element->line);
      return NULL;
    }
  g_ptr_array_add (curves, curve);
  curve->line = element->line;
  return curve;
}
