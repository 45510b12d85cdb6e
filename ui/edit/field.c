#include "ui/edit/field.h"

#include "core/base/parse.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _VgField
{
  GtkEntry parent_instance;
  VgFieldUse use;
  char *shown;      /* what the game said when the typing began */
  char *attempt;    /* the text last committed, should it be refused */
  VgGame *typed_on; /* the game at the last key; NULL unless the text is the user's */
  GError *fault;    /* of the text */
  gboolean writing; /* the text is being set from here */
};

G_DEFINE_FINAL_TYPE (VgField, vg_field, GTK_TYPE_ENTRY)

static void tell_window (VgField *self);

static const char *
get_text (VgField *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self));
}

static void
write_text (VgField *self, const char *text)
{
  if (g_str_equal (text, get_text (self)))
    return;
  self->writing = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self), text);
  self->writing = FALSE;
}

/* Underlines the word or sign at @offset, or the last one if the text stops short. */
static PangoAttrList *
mark_place (const char *text, int offset)
{
  PangoAttrList *attributes = pango_attr_list_new ();
  glong length = g_utf8_strlen (text, -1);

  if (offset < 0 || length == 0)
    return attributes;

  const char *start = g_utf8_offset_to_pointer (text, MIN (offset, length - 1));
  const char *end = g_utf8_next_char (start);
  while (g_unichar_isalnum (g_utf8_get_char (start))
         && (g_unichar_isalnum (g_utf8_get_char (end)) || *end == '_'))
    end = g_utf8_next_char (end);

  PangoAttribute *marks[] = { pango_attr_underline_new (PANGO_UNDERLINE_ERROR),
                              pango_attr_background_new (0xE000, 0x1B00, 0x2400),
                              pango_attr_background_alpha_new (0x4000) };
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      marks[i]->start_index = start - text;
      marks[i]->end_index = end - text;
      pango_attr_list_insert (attributes, marks[i]);
    }
  return attributes;
}

static void
show_error (VgField *self, const GError *error)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (error == NULL && self->fault == NULL)
    return;
  g_clear_error (&self->fault);
  self->fault = error != NULL ? g_error_copy (error) : NULL;

  g_autoptr (PangoAttrList) attributes =
      mark_place (get_text (self), error != NULL ? vg_error_get_offset (error) : -1);
  gtk_entry_set_attributes (GTK_ENTRY (self), attributes);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (error != NULL)
    {
      gtk_widget_add_css_class (widget, "error");
      vg_problem_show (self->use.problem, widget, error);
      return;
    }
  gtk_widget_remove_css_class (widget, "error");
  vg_problem_clear (self->use.problem, widget);
}

static void
note_typing (VgField *self)
{
  g_clear_pointer (&self->typed_on, vg_game_unref);
  self->typed_on = vg_game_ref (vg_editor_get_game (self->use.editor));
}

void
vg_field_reset (VgField *self)
{
  if (self->typed_on == NULL)
    return;
  g_clear_pointer (&self->typed_on, vg_game_unref);
  vg_editor_seal (self->use.editor, G_OBJECT (self));
  show_error (self, NULL);
  tell_window (self);
}

static void
set_shown (VgField *self, const char *text)
{
  char *copy = g_strdup (text);
  g_free (self->shown);
  self->shown = copy;
}

void
vg_field_show (VgField *self, const char *text)
{
  VgEditor *editor = self->use.editor;

  if (self->typed_on != NULL
      && (self->typed_on == vg_editor_get_game (editor)
          || vg_editor_is_author (editor, G_OBJECT (self))))
    return;
  vg_field_reset (self);
  set_shown (self, text);
  write_text (self, text);
}

void
vg_field_show_number (VgField *self, VgNumber number)
{
  vg_field_show (self, vg_number_spell (number).text);
}

void
vg_field_show_extent (VgField *self, VgExtent extent)
{
  g_autofree char *text = vg_extent_to_string (extent);
  vg_field_show (self, g_str_equal (text, "..") ? "" : text);
}

void
vg_field_show_formula (VgField *self, const VgFormula *formula, const char *absent)
{
  vg_field_show (self, formula != NULL ? vg_formula_get_text (formula) : absent);
}

/* Checks the text, and commits it if @commit. Returns whether it is good. */
static gboolean
try_text (VgField *self, gboolean commit)
{
  VgEditor *editor = self->use.editor;
  g_autofree char *text = g_strdup (get_text (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (VgGame) game = NULL;

  note_typing (self);
  if (!g_str_equal (text, self->shown))
    game = self->use.edit (self->use.owner, self, vg_editor_get_base (editor), text, &error);
  show_error (self, error);
  if (game == NULL)
    vg_editor_take_back (editor, G_OBJECT (self));
  else if (commit)
    {
      g_free (self->attempt);
      self->attempt = g_steal_pointer (&text);
      vg_editor_amend (editor, G_OBJECT (self), game, self->use.label);
      /* Undo leads back to the game before this key, and must not pass for no change. */
      note_typing (self);
    }
  tell_window (self);
  return self->fault == NULL;
}

static void
changed_cb (VgField *self)
{
  if (!self->writing)
    try_text (self, self->use.mode == VG_FIELD_LIVE);
}

/* Whether something good was typed, which is now in the game. */
static gboolean
commit_text (VgField *self)
{
  return self->typed_on != NULL && self->fault == NULL
         && (self->use.mode == VG_FIELD_LIVE || try_text (self, TRUE));
}

static void
finish (VgField *self)
{
  if (!commit_text (self))
    return;
  vg_field_reset (self);
  if (self->use.mode == VG_FIELD_ADDS)
    write_text (self, "");
  else
    set_shown (self, get_text (self));
}

static void
give_up (VgField *self)
{
  write_text (self, self->shown);
  try_text (self, FALSE);
  vg_field_reset (self);
}

static gboolean
check_typing (gpointer data, GError **error)
{
  VgField *self = data;

  if (self->fault != NULL)
    g_propagate_error (error, g_error_copy (self->fault));
  return self->fault == NULL;
}

static void
take_typing (gpointer data)
{
  finish (data);
}

/* Good text becomes a step first, so that Redo brings it back. */
static void
undo_typing (gpointer data)
{
  VgField *self = data;

  if (commit_text (self) && vg_editor_is_amending (self->use.editor, data))
    vg_document_undo (vg_editor_get_document (self->use.editor));
  else
    give_up (self);
}

static void
tell_window (VgField *self)
{
  static const VgTypingFuncs funcs = { check_typing, take_typing, undo_typing, TRUE };
  gboolean typing = self->typed_on != NULL
                    && (self->fault != NULL || !g_str_equal (get_text (self), self->shown));

  if (self->use.mode != VG_FIELD_CHECKS)
    vg_window_note_typing (vg_editor_get_window (self->use.editor), GTK_WIDGET (self),
                           typing ? &funcs : NULL, self);
}

static void
leave_cb (VgField *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* The focus also leaves as the window is torn down. */
  if (self->use.mode != VG_FIELD_ADDS && root != NULL && gtk_widget_get_visible (GTK_WIDGET (root)))
    finish (self);
}

static gboolean
key_cb (VgField *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape || self->typed_on == NULL)
    return FALSE;
  give_up (self);
  return TRUE;
}

static void
refused_cb (VgField *self, GObject *author, const GError *error)
{
  if (author != G_OBJECT (self))
    return;
  if (self->typed_on == NULL)
    write_text (self, self->attempt);
  note_typing (self);
  show_error (self, error);
  tell_window (self);
}

void
vg_field_bind (VgField *self, VgFieldUse use)
{
  self->use = use;
  vg_follow (use.editor, "refused", refused_cb, self);
  /* A row that is put away stands for no part of the game. */
  if (use.mode != VG_FIELD_CHECKS)
    vg_follow (use.owner, "hide", vg_field_reset, self);
}

static gboolean
read_formula (const VgGame *game, const char *text, VgScope scope, gboolean is_real,
              VgFormula **holder, GError **error)
{
  g_autofree char *stripped = vg_parse_strip (text);
  g_autoptr (VgFormula) formula = NULL;

  if (*stripped != '\0')
    {
      formula = vg_formula_parse (stripped, error);
      if (formula == NULL
          || !(is_real ? vg_game_check_real_formula (game, formula, scope, error)
                       : vg_game_check_formula (game, formula, scope, error)))
        {
          int offset = vg_error_get_offset (*error);
          if (offset >= 0)
            vg_error_set_offset (
                error, offset + (int) g_utf8_pointer_to_offset (text, strstr (text, stripped)));
          return FALSE;
        }
    }
  vg_formula_unref (*holder);
  *holder = g_steal_pointer (&formula);
  return TRUE;
}

gboolean
vg_field_read_formula (const VgGame *game, const char *text, VgScope scope, VgFormula **holder,
                       GError **error)
{
  return read_formula (game, text, scope, FALSE, holder, error);
}

gboolean
vg_field_read_weight (const VgGame *game, const char *text, VgScope scope, VgFormula **holder,
                      GError **error)
{
  if (g_regex_match_simple ("^[0-9.\\s]+%\\s*$", text, 0, 0))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a weight has no per cent sign; 25 against 75 gives one chance in four, as "
                       "0.25 against 0.75 does"));
  return read_formula (game, text, scope, TRUE, holder, error);
}

static void
vg_field_finalize (GObject *object)
{
  VgField *self = VG_FIELD (object);

  g_clear_pointer (&self->typed_on, vg_game_unref);
  g_clear_error (&self->fault);
  g_free (self->shown);
  g_free (self->attempt);
  G_OBJECT_CLASS (vg_field_parent_class)->finalize (object);
}

static void
vg_field_class_init (VgFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_field_finalize;
}

static void
vg_field_init (VgField *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->shown = g_strdup ("");
  /* Undo is the document's. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (self), 3);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self), 3);
  g_signal_connect (self, "changed", G_CALLBACK (changed_cb), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (finish), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
