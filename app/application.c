#include "app/application.h"

#include "core/base/system.h"
#include "ui/analysis/attach.h"
#include "ui/common/preferences.h"
#include "ui/common/repairs.h"
#include "ui/common/theme.h"
#include "ui/edit/attach.h"
#include "ui/export/attach.h"
#include "ui/help/attach.h"
#include "ui/lecture/attach.h"
#include "ui/study/attach.h"
#include "ui/window/window.h"

#include <glib/gi18n.h>
#include <locale.h>

#define STANDARD_INPUT "-"

static VgWindow *
open_window (GApplication *application, const char *path)
{
  VgWindow *window = vg_window_new (GTK_APPLICATION (application), path);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
attach_features (GtkApplication *application, GtkWindow *added)
{
  if (!VG_IS_WINDOW (added))
    return;
  VgWindow *window = VG_WINDOW (added);
  vg_edit_attach (window);
  vg_analysis_attach (window);
  vg_export_attach (window);
  vg_lecture_attach (window);
  vg_help_attach (window);
  vg_study_attach (window);
}

static void
activate_cb (GApplication *application)
{
  vg_window_offer_drafts (open_window (application, NULL));
}

static void
open_cb (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GFile) dash = g_file_new_for_commandline_arg (STANDARD_INPUT);
  gboolean is_own = (g_application_get_flags (application) & G_APPLICATION_NON_UNIQUE) != 0;
  for (int i = 0; i < n_files; i++)
    {
      /* What is not a local file goes by its URI, and the reader says that there is no such file.
       */
      g_autofree char *name = g_file_get_path (files[i]);
      if (name == NULL)
        name = g_file_get_uri (files[i]);
      VgWindow *window = open_window (
          application, is_own && g_file_equal (files[i], dash) ? STANDARD_INPUT : name);
      if (i == n_files - 1)
        vg_window_offer_drafts (window);
    }
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  open_window (application, NULL);
}

/* Each window that closes activates this again, so one Cancel stops the whole round. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (VG_IS_WINDOW (link->data))
      {
        vg_window_ask_to_close (link->data, TRUE);
        return;
      }
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_show_about_dialog (gtk_application_get_active_window (application), "program-name",
                         "Vectogram", "version", VG_VERSION, "logo-icon-name", VG_APP_ID,
                         "comments", _ ("Design, solve and draw two-player games on a lattice."),
                         "translator-credits", _ ("translator-credits"), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}

static void
startup_cb (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window_cb },
    { "quit", quit_cb },
    { "about", about_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_window_set_default_icon_name (VG_APP_ID);
  vg_theme_get_default ();
  vg_protect_clicks ();
  vg_keep_popovers_on_screen ();
}

static void
set_up_translations (void)
{
  g_autofree char *built = vg_system_dup_nearby_path ("../resources/po");
  g_autofree char *installed = vg_system_dup_nearby_path ("../share/locale");
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_file_test (built, G_FILE_TEST_IS_DIR) ? built : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

int
vg_application_run (int argc, char **argv)
{
  set_up_translations ();
  /* On Wayland this is the id of every window that the application does not itself hold. */
  g_set_prgname (VG_APP_ID);
  g_set_application_name ("Vectogram");
  if (!gtk_init_check ())
    {
      g_printerr ("vectogram: %s\n",
                  _ ("cannot open a display. The commands need none: see vectogram --help."));
      return 1;
    }
  if (vg_preferences_get () == NULL)
    {
      g_printerr ("vectogram: %s\n",
                  _ ("its settings schema is not installed; run glib-compile-schemas."));
      return 1;
    }

  /* Standard input cannot be handed to a copy of the program that is already running. */
  GApplicationFlags flags = G_APPLICATION_HANDLES_OPEN;
  if (g_strv_contains ((const char *const *) argv, STANDARD_INPUT))
    flags |= G_APPLICATION_NON_UNIQUE;
  g_autoptr (GtkApplication) application = gtk_application_new (VG_APP_ID, flags);
  g_signal_connect (application, "startup", G_CALLBACK (startup_cb), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (attach_features), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  g_signal_connect (application, "open", G_CALLBACK (open_cb), NULL);
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  /* Cancelled jobs must end, and drafts be removed, before the process does. */
  vg_runner_wait_for_all ();
  return status;
}
