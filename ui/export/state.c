#include "ui/export/state.h"

#include "ui/common/dialogs.h"
#include "ui/export/choices.h"

#include <glib/gi18n.h>

#define STATE_KEY "vg-export-state"

typedef struct
{
  VgPageChoices choices;
  VgBlanks blanks;
  GPtrArray *runners; /* of VgRunner */
} State;

static void
free_state (gpointer data)
{
  State *state = data;

  g_ptr_array_unref (state->runners);
  g_free (state);
}

static State *
get_state (VgWindow *window)
{
  State *state = g_object_get_data (G_OBJECT (window), STATE_KEY);

  if (state == NULL)
    {
      state = g_new0 (State, 1);
      vg_page_options_init (&state->choices.options);
      state->runners = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (window), STATE_KEY, state, free_state);
    }
  return state;
}

VgPageChoices *
vg_export_get_choices (VgWindow *window)
{
  return &get_state (window)->choices;
}

void
vg_export_get_page (VgWindow *window, VgPageOptions *page, VgBlanks *blanks)
{
  const State *state = get_state (window);

  *page = state->choices.options;
  if (state->choices.no_title)
    page->title = "";
  *blanks = state->blanks;
}

void
vg_export_set_page (VgWindow *window, const VgPageOptions *page, VgBlanks blanks)
{
  State *state = get_state (window);

  state->choices.options = *page;
  state->choices.no_title = page->title != NULL && *page->title == '\0';
  state->choices.options.title = state->choices.no_title ? NULL : g_intern_string (page->title);
  state->choices.options.font = g_intern_string (page->font);
  state->blanks = blanks;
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
