#include "ui/window/checked-entry.h"

#include "ui/common/widgets.h"

struct _VgCheckedEntry
{
  GtkEntry parent_instance;
  VgCheckedEntryUse use;
  char *taken;
  gboolean is_refused; /* its message is up */
};

G_DEFINE_FINAL_TYPE (VgCheckedEntry, vg_checked_entry, GTK_TYPE_ENTRY)

static const char *
get_typed (VgCheckedEntry *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self));
}

static gboolean
is_typing (VgCheckedEntry *self)
{
  return !g_str_equal (get_typed (self), self->taken);
}

static gboolean
check_typing (gpointer data, GError **error)
{
  VgCheckedEntry *self = data;

  return !is_typing (self) || self->use.check (self->use.owner, get_typed (self), error);
}

/* Brings the message up to date, and returns whether the text is good. */
static gboolean
judge (VgCheckedEntry *self)
{
  g_autoptr (GError) error = NULL;

  if (!check_typing (self, &error))
    vg_message_show_error (self->use.message, error);
  else if (self->is_refused)
    vg_label_show_text (self->use.message, NULL);
  self->is_refused = error != NULL;
  vg_widget_set_css_class (GTK_WIDGET (self), "error", self->is_refused);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      self->is_refused ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  return !self->is_refused;
}

static void
take_typing (gpointer data)
{
  VgCheckedEntry *self = data;

  if (!is_typing (self))
    return;
  if (!judge (self))
    {
      vg_widget_reveal (self->use.owner, GTK_WIDGET (self->use.message));
      return;
    }
  vg_checked_entry_reset (self, get_typed (self));
  self->use.take (self->use.owner);
}

static void
give_up (gpointer data)
{
  vg_checked_entry_reset (data, vg_checked_entry_get (data));
}

/* Half-typed text is not scolded, but a message that is up goes as soon as it is answered. */
static void
changed_cb (VgCheckedEntry *self)
{
  static const VgTypingFuncs funcs[] = { { check_typing, take_typing, give_up, FALSE },
                                         { check_typing, take_typing, give_up, TRUE } };

  vg_window_note_typing (self->use.window, GTK_WIDGET (self),
                         is_typing (self) ? &funcs[self->use.is_saved] : NULL, self);
  if (self->is_refused)
    judge (self);
}

static void
leave_cb (VgCheckedEntry *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* The focus also leaves as the window is torn down. */
  if (root != NULL && gtk_widget_get_visible (GTK_WIDGET (root)))
    take_typing (self);
}

static gboolean
key_cb (VgCheckedEntry *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape || !is_typing (self))
    return FALSE;
  give_up (self);
  return TRUE;
}

const char *
vg_checked_entry_get (VgCheckedEntry *self)
{
  return self->taken;
}

void
vg_checked_entry_reset (VgCheckedEntry *self, const char *text)
{
  g_autofree char *old = self->taken;
  gboolean was_typing = is_typing (self);

  self->taken = g_strdup (text);
  if (is_typing (self))
    gtk_editable_set_text (GTK_EDITABLE (self), self->taken);
  else if (was_typing)
    changed_cb (self);
}

void
vg_checked_entry_show (VgCheckedEntry *self, const char *text)
{
  if (!g_str_equal (text, self->taken))
    vg_checked_entry_reset (self, text);
}

void
vg_checked_entry_bind (VgCheckedEntry *self, VgCheckedEntryUse use)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->use = use;
  g_signal_connect (self, "changed", G_CALLBACK (changed_cb), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (take_typing), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  vg_follow (vg_window_get_document (use.window), "replaced", give_up, self);
}

static void
vg_checked_entry_finalize (GObject *object)
{
  g_free (VG_CHECKED_ENTRY (object)->taken);
  G_OBJECT_CLASS (vg_checked_entry_parent_class)->finalize (object);
}

static void
vg_checked_entry_class_init (VgCheckedEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_checked_entry_finalize;
}

static void
vg_checked_entry_init (VgCheckedEntry *self)
{
  self->taken = g_strdup ("");
  /* Undo is the document's. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (self), 3);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self), 3);
}
