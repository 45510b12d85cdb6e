/* The presentation mode. How the window looks in it is a matter for vg_window_arrange(), and what
 * it shows for those who follow the action. */
#include "ui/window/window-private.h"

#include <glib/gi18n.h>

static void
presentation_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  VgWindow *self = data;
  self->presenting = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  g_object_set (self, "fullscreened", self->presenting, NULL);
  vg_window_arrange (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
vg_window_add_presentation_control (VgWindow *self, GtkWidget *widget)
{
  gtk_box_prepend (self->presentation_controls, widget);
}

void
vg_window_stop_presenting (VgWindow *self)
{
  if (self->presenting)
    g_action_group_change_action_state (G_ACTION_GROUP (self), "presentation",
                                        g_variant_new_boolean (FALSE));
}

static void
fullscreened_cb (VgWindow *self)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (self)))
    vg_window_stop_presenting (self);
}

void
vg_window_init_presentation (VgWindow *self)
{
  static const GActionEntry actions[] = {
    { "presentation", NULL, NULL, "false", presentation_cb },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_shortcut (self, _ ("Lattice"), _ ("Presentation"), "win.presentation", "F5 F11");
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreened_cb), NULL);
}
