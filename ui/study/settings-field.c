#include "ui/study/settings-field.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/window/window.h"

#include <glib/gi18n.h>

struct _VgSettingsField
{
  GtkBox parent_instance;

  GtkBox *row;
  GtkDropDown *chooser;
  GtkStringList *names;
  GtkWidget *entry;
  GtkLabel *message;

  VgDocument *document;
  VgSettingsUse use;
  VgSettings *settings;
  char *text; /* that the settings were read from */
  gboolean updating;
};

VG_DEFINE_TEMPLATE_TYPE (VgSettingsField, vg_settings_field, GTK_TYPE_BOX)

static guint changed_signal, activated_signal;

static const VgParameter *
get_chosen (VgSettingsField *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  guint index = gtk_drop_down_get_selected (self->chooser);

  return index < game->parameters->len ? vg_game_get_parameter (game, index) : NULL;
}

static void
show_error (VgSettingsField *self, const GError *error)
{
  vg_message_show_error (self->message, error);
  vg_widget_set_css_class (self->entry, "error", error != NULL);
}

static void tell_window (VgSettingsField *self);

/* NULL with no error if there is no parameter. */
static VgSettings *
parse_entry (VgSettingsField *self, GError **error)
{
  const VgParameter *parameter = get_chosen (self);
  g_autoptr (VgSettings) settings = NULL;

  if (parameter != NULL)
    settings = vg_settings_parse (parameter->name,
                                  gtk_editable_get_text (GTK_EDITABLE (self->entry)), error);
  if (settings != NULL && !self->use.check (vg_document_get_game (self->document), settings, error))
    g_clear_pointer (&settings, vg_settings_unref);
  return g_steal_pointer (&settings);
}

/* The settings as typed, or NULL; the message follows. */
static VgSettings *
read_entry (VgSettingsField *self)
{
  g_autoptr (GError) error = NULL;
  VgSettings *settings = parse_entry (self, &error);

  show_error (self, error);
  return settings;
}

/* Takes @settings, which are those in the entry or NULL. */
static void
set_settings (VgSettingsField *self, VgSettings *settings)
{
  g_clear_pointer (&self->settings, vg_settings_unref);
  g_free (self->text);
  self->settings = settings;
  self->text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  tell_window (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
vg_settings_field_apply (VgSettingsField *self)
{
  g_autoptr (VgSettings) settings = read_entry (self);

  if (settings == NULL)
    return FALSE;
  if (self->settings == NULL
      || !g_str_equal (self->text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    set_settings (self, g_steal_pointer (&settings));
  return TRUE;
}

/* Wrong text is in nobody's way while the study is off, or once it has had its message. */
static gboolean
check_typing (gpointer data, GError **error)
{
  VgSettingsField *self = data;

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->use.button))
      || gtk_widget_get_visible (GTK_WIDGET (self->message)) || get_chosen (self) == NULL)
    return TRUE;

  g_autoptr (VgSettings) settings = parse_entry (self, error);
  return settings != NULL;
}

static void
take_typing (gpointer data)
{
  vg_settings_field_apply (data);
}

static void
undo_typing (gpointer data)
{
  VgSettingsField *self = data;

  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->text);
}

static void
tell_window (VgSettingsField *self)
{
  static const VgTypingFuncs funcs = { check_typing, take_typing, undo_typing, FALSE };
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean typing = g_strcmp0 (self->text, gtk_editable_get_text (GTK_EDITABLE (self->entry))) != 0;

  if (root != NULL)
    vg_window_note_typing (VG_WINDOW (root), self->entry, typing ? &funcs : NULL, self);
}

static void
on_activate (VgSettingsField *self)
{
  if (vg_settings_field_apply (self))
    g_signal_emit (self, activated_signal, 0);
}

/* Half-typed text is not scolded, but a message that is up goes as soon as it is answered. */
static void
on_typed (VgSettingsField *self)
{
  tell_window (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->message)))
    {
      VgSettings *settings = read_entry (self);

      g_clear_pointer (&settings, vg_settings_unref);
    }
}

static void
suggest (VgSettingsField *self)
{
  if (self->updating)
    return;

  const VgParameter *parameter = get_chosen (self);
  g_autofree char *text =
      parameter != NULL ? vg_settings_suggest (parameter, self->use.most) : NULL;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text != NULL ? text : "");
  set_settings (self, read_entry (self));
}

static gboolean
lists_parameters_of (VgSettingsField *self, const VgGame *game)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->names)) != game->parameters->len)
    return FALSE;
  for (guint i = 0; i < game->parameters->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (self->names, i),
                      vg_game_get_parameter (game, i)->name))
      return FALSE;
  return TRUE;
}

static void
fill_chooser (VgSettingsField *self, const VgGame *game, guint chosen)
{
  g_autofree const char **names = g_new0 (const char *, game->parameters->len + 1);

  for (guint i = 0; i < game->parameters->len; i++)
    names[i] = vg_game_get_parameter (game, i)->name;

  self->updating = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          names);
  gtk_drop_down_set_selected (self->chooser, chosen);
  self->updating = FALSE;
}

static void
start_afresh (VgSettingsField *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  g_autoptr (VgSettings) saved =
      self->use.recall != NULL ? self->use.recall (vg_document_get_view (self->document)) : NULL;

  fill_chooser (self, game,
                saved != NULL ? vg_game_find_parameter (game, vg_settings_get_name (saved)) : 0);
  if (saved == NULL)
    {
      suggest (self);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), vg_settings_get_text (saved));
  set_settings (self, read_entry (self));
}

static void
follow_parameters (VgSettingsField *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  guint chosen = gtk_drop_down_get_selected (self->chooser);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->names));

  if (lists_parameters_of (self, game))
    {
      /* The edit may have removed what was in the way. */
      if (self->settings == NULL && count > 0)
        vg_settings_field_apply (self);
      return;
    }

  int moved_to =
      chosen < count
          ? vg_game_find_parameter (game, gtk_string_list_get_string (self->names, chosen))
          : -1;
  if (moved_to >= 0)
    fill_chooser (self, game, (guint) moved_to);
  else if (count == game->parameters->len)
    {
      /* It was renamed, and keeps its values. */
      fill_chooser (self, game, chosen);
      set_settings (self, read_entry (self));
    }
  else
    start_afresh (self);
}

void
vg_settings_field_bind (VgSettingsField *self, VgDocument *document, const VgSettingsUse *use)
{
  self->document = document;
  self->use = *use;
  gtk_box_append (self->row, use->button);
  vg_widget_describe (GTK_WIDGET (self->chooser), use->chooser_name, NULL);
  vg_widget_describe (self->entry, use->entry_name,
                      _ ("A range such as 1..20, a range with a step such as 0..1:0.05, or a list "
                         "such as 2, 4, 8"));
  vg_follow (self->chooser, "notify::selected", suggest, self);
  vg_follow (self->entry, "activate", on_activate, self);
  vg_follow (self->entry, "changed", on_typed, self);
  vg_follow (document, "replaced", start_afresh, self);
  vg_follow (document, "game-changed", follow_parameters, self);
  start_afresh (self);
}

VgSettings *
vg_settings_field_get (VgSettingsField *self)
{
  return self->settings;
}

static void
vg_settings_field_dispose (GObject *object)
{
  VG_SETTINGS_FIELD (object)->updating = TRUE;
  G_OBJECT_CLASS (vg_settings_field_parent_class)->dispose (object);
}

static void
vg_settings_field_finalize (GObject *object)
{
  VgSettingsField *self = VG_SETTINGS_FIELD (object);

  g_clear_pointer (&self->settings, vg_settings_unref);
  g_free (self->text);
  G_OBJECT_CLASS (vg_settings_field_parent_class)->finalize (object);
}

static void
vg_settings_field_class_init (VgSettingsFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_settings_field_dispose;
  G_OBJECT_CLASS (klass)->finalize = vg_settings_field_finalize;
  changed_signal = g_signal_new ("changed", VG_TYPE_SETTINGS_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", VG_TYPE_SETTINGS_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/settings-field.ui");
  gtk_widget_class_bind_template_child (widget_class, VgSettingsField, row);
  gtk_widget_class_bind_template_child (widget_class, VgSettingsField, chooser);
  gtk_widget_class_bind_template_child (widget_class, VgSettingsField, names);
  gtk_widget_class_bind_template_child (widget_class, VgSettingsField, entry);
  gtk_widget_class_bind_template_child (widget_class, VgSettingsField, message);
}
