#include "core/view/scene.h"

#include "core/base/parse.h"
#include "core/view/spoilers.h"

#include <glib/gi18n.h>
#include <math.h>

static void
note_clear (VgLectureNote *note)
{
  g_free (note->text);
  g_free (note->comment);
}

static void
scene_clear (VgScene *scene)
{
  g_free (scene->name);
  g_array_unref (scene->values);
  g_ptr_array_unref (scene->notes);
  g_ptr_array_unref (scene->curves);
  g_free (scene->comment);
}

VG_DEFINE_SHARED (VgLectureNote, vg_lecture_note, note_clear)
VG_DEFINE_SHARED (VgScene, vg_scene, scene_clear)

VgLectureNote *
vg_lecture_note_new (VgVec node, const char *text)
{
  return vg_lecture_note_copy (&(VgLectureNote){ .node = node, .text = (char *) text });
}

VgLectureNote *
vg_lecture_note_copy (const VgLectureNote *note)
{
  VgLectureNote *copy = g_atomic_rc_box_new (VgLectureNote);
  *copy = *note;
  copy->text = g_strdup (note->text);
  copy->comment = g_strdup (note->comment);
  return copy;
}

GPtrArray *
vg_lecture_notes_new (const GPtrArray *notes)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_lecture_note_unref);
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    g_ptr_array_add (copy, vg_lecture_note_ref (notes->pdata[i]));
  return copy;
}

VgScene *
vg_scene_new (const char *name)
{
  static int last_id;
  VgScene *scene = g_atomic_rc_box_new0 (VgScene);

  scene->id = (guint) g_atomic_int_add (&last_id, 1) + 1;
  scene->name = g_strdup (name);
  vg_view_init (&scene->view);
  scene->values = g_array_new (FALSE, FALSE, sizeof (VgSceneValue));
  scene->area = VG_RECT_ALL;
  vg_page_options_init (&scene->page);
  scene->notes = vg_lecture_notes_new (NULL);
  scene->curves = vg_known_curves_new (NULL);
  return scene;
}

VgScene *
vg_scene_copy (const VgScene *scene)
{
  VgScene *copy = g_atomic_rc_box_new (VgScene);
  *copy = *scene;
  copy->name = g_strdup (scene->name);
  copy->values = g_array_copy (scene->values);
  copy->notes = vg_lecture_notes_new (scene->notes);
  copy->curves = vg_known_curves_new (scene->curves);
  copy->comment = g_strdup (scene->comment);
  return copy;
}

VgView
vg_scene_get_view (const VgScene *scene, const VgView *file_view)
{
  VgView view = scene->view;
  view.axes = scene->has_axes ? view.axes : file_view->axes;
  if (scene->blanks == VG_BLANKS_EMPTY)
    vg_view_make_exercise (&view);
  return view;
}

VgRect
vg_scene_get_area (const VgScene *scene, const VgGame *game)
{
  VgRect area = vg_rect_intersect (scene->area, game->lattice);
  return vg_rect_is_empty (area) ? game->lattice : area;
}

VgGame *
vg_scene_dup_game (const VgScene *scene, const VgGame *game, GError **error)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (VgGame) changed = NULL;

  VG_FOR_EACH (VgSceneValue, each, scene->values)
    g_hash_table_insert (values, (char *) each->name, &each->value);
  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);
      const VgNumber *value = g_hash_table_lookup (values, parameter->name);
      if (value == NULL || vg_number_equal (*value, parameter->value))
        continue;

      VgParameter *copy = vg_parameter_copy (parameter);
      copy->value = *value;
      changed = changed != NULL ? changed : vg_game_copy (game);
      vg_parameter_unref (changed->parameters->pdata[i]);
      changed->parameters->pdata[i] = copy;
    }
  if (changed == NULL)
    return vg_game_ref (game);
  if (vg_game_follow_values (changed, error))
    return g_steal_pointer (&changed);
  g_prefix_error (error, _ ("in the scene “%s”: "), scene->name);
  return NULL;
}

void
vg_scene_set_page (VgScene *scene, const VgPageOptions *page)
{
  VgPageOptions kept = *page;

  kept.format = scene->page.format;
  kept.fragment = scene->page.fragment;
  kept.title = g_intern_string (page->title);
  kept.font = page->font != NULL && *page->font != '\0' ? g_intern_string (page->font) : NULL;
  scene->page = kept;
}

/* ---- Attributes ---- */

typedef enum
{
  SET,
  X,
  Y,
  BLANKS,
  WIDTH,
  TYPE_SIZE,
  STYLE,
  TITLE,
  LEGEND,
  FONT,
  DPI,
  N_ATTRIBUTES
} Attribute;

static const char *const attribute_names[N_ATTRIBUTES] = {
  "set", "x", "y", "blanks", "width", "type-size", "style", "title", "legend", "font", "dpi",
};

static const char *const blanks_names[] = { "false", "true", "key", NULL };

const char **
vg_scene_list_attributes (void)
{
  GPtrArray *names = g_ptr_array_new ();

  g_ptr_array_add (names, (char *) "name");
  for (const char *const *name = vg_view_get_attribute_names (); *name != NULL; name++)
    g_ptr_array_add (names, (char *) *name);
  for (Attribute i = 0; i < N_ATTRIBUTES; i++)
    g_ptr_array_add (names, (char *) attribute_names[i]);
  g_ptr_array_add (names, NULL);
  return (const char **) g_ptr_array_free (names, FALSE);
}

static gboolean
read_values (VgScene *scene, const char *text, GError **error)
{
  /* No name starts with a digit, so a comma before one is left for the number to complain of. */
  g_auto (GStrv) items = g_regex_split_simple (";|,(?![0-9])", text, 0, 0);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_array_set_size (scene->values, 0);
  for (char **item = items; *item != NULL; item++)
    {
      g_autofree char *name = NULL;
      g_autofree char *number = NULL;
      VgSceneValue value = { 0 };

      if (*g_strstrip (*item) == '\0')
        continue;
      if (!vg_parse_assignment (*item, &name, &number, error)
          || !vg_parse_number (number, &value.value, error))
        return FALSE;
      value.name = g_intern_string (name);
      if (!g_hash_table_add (seen, (char *) value.name))
        {
          g_autofree char *excerpt = vg_parse_excerpt (name);
          return vg_fail (error, VG_ERROR_INVALID, 0, _ ("“%s” is set twice; remove one value"),
                          excerpt);
        }
      g_array_append_val (scene->values, value);
    }
  return TRUE;
}

static gboolean
read_blanks (VgScene *scene, const char *text, GError **error)
{
  int index = (int) scene->blanks;
  gboolean sound = vg_parse_keyword (text, blanks_names, &index, error);

  scene->blanks = (VgBlanks) index;
  return sound;
}

static gboolean
read_dpi (VgScene *scene, const char *text, GError **error)
{
  int64_t dpi = scene->page.dpi;
  gboolean sound = vg_parse_integer (text, VG_MIN_DPI, VG_MAX_DPI, &dpi, error);

  scene->page.dpi = (int) dpi;
  return sound;
}

gboolean
vg_scene_set_attribute (VgScene *scene, const char *name, const char *value, GError **error)
{
  g_autofree char *stripped = vg_parse_strip (value);
  Attribute attribute = 0;

  while (attribute < N_ATTRIBUTES && !g_str_equal (name, attribute_names[attribute]))
    attribute++;
  switch (attribute)
    {
    case SET:
      return read_values (scene, value, error);
    case X:
      return vg_parse_range (value, &scene->area.x0, &scene->area.x1, error);
    case Y:
      return vg_parse_range (value, &scene->area.y0, &scene->area.y1, error);
    case BLANKS:
      return read_blanks (scene, value, error);
    case WIDTH:
      return vg_page_parse_width (value, &scene->page.width, error);
    case TYPE_SIZE:
      return vg_page_parse_type_size (value, &scene->page.type_size, error);
    case STYLE:
      return vg_page_parse_style (value, &scene->page.palette, error);
    case TITLE:
      scene->page.title = g_intern_string (stripped);
      return TRUE;
    case LEGEND:
      return vg_parse_boolean (value, &scene->page.legend, error);
    case FONT:
      scene->page.font = *stripped != '\0' ? g_intern_string (stripped) : NULL;
      return TRUE;
    case DPI:
      return read_dpi (scene, value, error);
    case N_ATTRIBUTES:
    default:
      scene->has_axes |= g_str_equal (name, "axes");
      return vg_view_set_attribute (&scene->view, name, value, error);
    }
}

static char *
write_values (const VgScene *scene)
{
  GString *text = g_string_new (NULL);

  VG_FOR_EACH (const VgSceneValue, each, scene->values)
    g_string_append_printf (text, "%s%s=%s", text->len > 0 ? ", " : "", each->name,
                            vg_number_spell (each->value).text);
  return g_string_free (text, text->len == 0);
}

static char *
write_range (int64_t low, int64_t high)
{
  return low > -VG_UNBOUNDED || high < VG_UNBOUNDED ? vg_format_range (low, high) : NULL;
}

static char *
write_real (double value, const char *unit)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strconcat (g_ascii_formatd (number, sizeof number, "%.10g", value), unit, NULL);
}

/* In millimetres, unless only points give it in few digits. */
static char *
write_width (double points)
{
  double mm = points / VG_POINTS_PER_MM;
  return fabs (remainder (mm, 0.001)) < 1e-9 ? write_real (mm, "mm") : write_real (points, "pt");
}

/* NULL if the scene has the default. */
static char *
write_attribute (const VgScene *scene, Attribute attribute)
{
  const VgPageOptions *page = &scene->page;
  VgPageOptions usual;

  vg_page_options_init (&usual);
  switch (attribute)
    {
    case SET:
      return write_values (scene);
    case X:
      return write_range (scene->area.x0, scene->area.x1);
    case Y:
      return write_range (scene->area.y0, scene->area.y1);
    case BLANKS:
      return scene->blanks != VG_BLANKS_NONE ? g_strdup (blanks_names[scene->blanks]) : NULL;
    case WIDTH:
      return page->width > 0 ? write_width (page->width) : NULL;
    case TYPE_SIZE:
      return page->type_size != usual.type_size ? write_real (page->type_size, "") : NULL;
    case STYLE:
      return page->palette == VG_PALETTE_BOOK ? g_strdup ("book") : NULL;
    case TITLE:
      return page->title != NULL ? vg_parse_strip (page->title) : NULL;
    case LEGEND:
      return page->legend ? NULL : g_strdup ("false");
    case FONT:
      return g_strdup (page->font);
    case DPI:
    default:
      return page->dpi > 0 ? g_strdup_printf ("%d", page->dpi) : NULL;
    }
}

GStrv
vg_scene_to_attributes (const VgScene *scene)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  VgView view = scene->view;

  /* A view leaves out the default axes, which a scene has to name. */
  view.axes = VG_AXES_BOOK;
  g_auto (GStrv) of_view = vg_view_to_attributes (&view);
  g_strv_builder_add_many (list, "name", scene->name, NULL);
  g_strv_builder_addv (list, (const char **) of_view);
  if (scene->has_axes)
    g_strv_builder_add_many (list, "axes", vg_axes_get_name (scene->view.axes), NULL);
  for (Attribute i = 0; i < N_ATTRIBUTES; i++)
    {
      g_autofree char *value = write_attribute (scene, i);
      if (value != NULL)
        g_strv_builder_add_many (list, attribute_names[i], value, NULL);
    }
  return g_strv_builder_end (list);
}
