/* What the window asks of the desktop: no logout over unsaved work, and no screensaver in a talk.
 */
#include "ui/window/window-private.h"

#include <glib/gi18n.h>

/* A NULL @reason lifts the request. A closing window has already left its application. */
static void
inhibit (VgWindow *self, guint *cookie, GtkApplicationInhibitFlags what, const char *reason)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  if (reason != NULL && *cookie == 0)
    *cookie = gtk_application_inhibit (application, GTK_WINDOW (self), what, reason);
  else if (reason == NULL && *cookie != 0)
    {
      gtk_application_uninhibit (application, *cookie);
      *cookie = 0;
    }
}

void
vg_window_update_session (VgWindow *self)
{
  gboolean open = self->store != NULL;
  inhibit (self, &self->logout_cookie, GTK_APPLICATION_INHIBIT_LOGOUT,
           open && vg_window_has_unsaved_work (self) ? _ ("A game has unsaved changes") : NULL);
  inhibit (self, &self->idle_cookie, GTK_APPLICATION_INHIBIT_IDLE,
           open && self->presenting ? _ ("A presentation is on show") : NULL);
}
