#include "ui/help/attach.h"

#include "ui/help/help-window.h"

#include <glib/gi18n.h>

static void
help_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (VG_IS_HELP_WINDOW (item->data))
      {
        gtk_window_present (item->data);
        return;
      }
  gtk_window_present (vg_help_window_new (window));
}

void
vg_help_attach (VgWindow *window)
{
  static const GActionEntry actions[] = { { "help", help_action } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  vg_window_add_shortcut (window, _ ("General"), _ ("Manual"), "win.help", "F1");
}
