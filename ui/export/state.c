#include "ui/export/state.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/choices.h"
#include "ui/export/source.h"

#include <glib/gi18n.h>

#define STATE_KEY "vg-export-state"

typedef struct
{
  VgPageChoices choices;
  VgContentChoices content;
  /* What the window showed when the content was chosen. The lecture is NULL if none was. */
  VgLecture *lecture;
  const VgScene *scene;
  VgView view;
  GPtrArray *runners; /* of VgRunner */
} State;

static void
free_state (gpointer data)
{
  State *state = data;

  g_clear_pointer (&state->lecture, vg_lecture_unref);
  g_ptr_array_unref (state->runners);
  g_free (state);
}

static void
forget_game (VgWindow *window)
{
  State *state = g_object_get_data (G_OBJECT (window), STATE_KEY);

  state->choices = vg_page_choices_load ();
  g_clear_pointer (&state->lecture, vg_lecture_unref);
}

static State *
get_state (VgWindow *window)
{
  State *state = g_object_get_data (G_OBJECT (window), STATE_KEY);

  if (state == NULL)
    {
      state = g_new0 (State, 1);
      state->runners = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (window), STATE_KEY, state, free_state);
      forget_game (window);
      vg_follow (vg_window_get_document (window), "replaced", forget_game, window);
    }
  return state;
}

static VgContentChoices
get_screen (VgDocument *document)
{
  VgContentChoices content = { .options = vg_source_get_screen (document) };

  if (!vg_rect_equal (content.options.area, vg_document_get_game (document)->lattice))
    content.area = VG_AREA_RECTANGLE;
  return content;
}

VgContentChoices
vg_export_get_content (VgWindow *window)
{
  VgDocument *document = vg_window_get_document (window);
  const State *state = get_state (window);
  VgContentChoices content = get_screen (document);

  if (state->lecture == NULL || state->scene != vg_document_get_scene (document))
    return content;
  if (state->lecture == vg_document_get_lecture (document)
      && vg_view_equal (&state->view, &content.options.view))
    return state->content;
  if (state->content.scene_id == 0)
    {
      content.area = state->content.area;
      content.options.area = state->content.options.area;
    }
  return content;
}

void
vg_export_set_content (VgWindow *window, const VgContentChoices *content)
{
  VgDocument *document = vg_window_get_document (window);
  State *state = get_state (window);

  g_clear_pointer (&state->lecture, vg_lecture_unref);
  state->lecture = vg_lecture_ref (vg_document_get_lecture (document));
  state->scene = vg_document_get_scene (document);
  state->view = vg_document_get_shown_view (document);
  state->content = *content;
}

VgPageChoices *
vg_export_get_choices (VgWindow *window)
{
  return &get_state (window)->choices;
}

void
vg_export_get_page (VgWindow *window, VgPageOptions *page, VgBlanks *blanks)
{
  *page = vg_page_choices_get_page (vg_export_get_choices (window));
  *blanks = vg_export_get_content (window).options.blanks;
}

void
vg_export_set_page (VgWindow *window, const VgPageOptions *page, VgBlanks blanks)
{
  VgContentChoices content = get_screen (vg_window_get_document (window));

  vg_page_choices_set_page (vg_export_get_choices (window), page);
  content.options.blanks = blanks;
  vg_export_set_content (window, &content);
}

VgRunner *
vg_export_get_idle_runner (VgWindow *window)
{
  GPtrArray *runners = get_state (window)->runners;

  for (guint i = 0; i < runners->len; i++)
    if (!vg_runner_is_busy (runners->pdata[i]))
      return runners->pdata[i];
  g_ptr_array_add (runners, vg_document_new_runner (vg_window_get_document (window)));
  return runners->pdata[runners->len - 1];
}

void
vg_export_report (VgWindow *window, const char *path, const char *warnings, const GError *error)
{
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *done = name != NULL ? g_strdup_printf (_ ("Exported “%s”"), name)
                                       : g_strdup (_ ("The figure is on the clipboard"));

  if (error != NULL)
    vg_window_show_error (window, _ ("Nothing was exported"), error);
  else if (warnings != NULL && *warnings != '\0')
    vg_tell (GTK_WINDOW (window), done, warnings);
  else
    vg_window_show_toast (window, done);
}

gboolean
vg_export_take_typing (VgWindow *window)
{
  return vg_window_take_typing (window, _ ("Nothing was exported"));
}
