/* The lecture follows every key, so typing is pending only while the text is refused. */
#include "ui/lecture/note-editor.h"

#include "core/document/edit/lecture.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define VG_TYPE_NOTE_EDITOR (vg_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (VgNoteEditor, vg_note_editor, VG, NOTE_EDITOR, GtkBox)

struct _VgNoteEditor
{
  GtkBox parent_instance;
  GtkWidget *add, *form, *field;
  GtkTextBuffer *buffer;
  GtkCheckButton *in_scene;
  GtkLabel *problem;

  VgWindow *window;
  VgDocument *document;
  VgVec node;
  VgLectureNote *note; /* NULL until there is some text */
  int owner;           /* the index of its scene, or -1 */
  GError *fault;
  gboolean acting; /* the change under way, of the lecture or of the form, is its own */
};

VG_DEFINE_TEMPLATE_TYPE (VgNoteEditor, vg_note_editor, GTK_TYPE_BOX)

static void set_fault (VgNoteEditor *self, GError *fault);

static void
show_form (VgNoteEditor *self, gboolean shown)
{
  gtk_widget_set_visible (self->form, shown);
  gtk_widget_set_visible (self->add, !shown);
}

static gboolean
is_here (VgNoteEditor *self, const VgLectureNote *note)
{
  return vg_vec_equal (note->node, self->node)
         && (note->sheet.count == 0
             || vg_sheet_equal (note->sheet, vg_document_get_sheet (self->document)));
}

/* Of several notes at the node it takes the last, so the scene's comes before the game's. */
static void
update (VgNoteEditor *self)
{
  const GPtrArray *notes = vg_document_get_notes (self->document);
  int scene = vg_document_get_scene_index (self->document);

  if (self->acting)
    return;
  gtk_widget_set_visible (
      GTK_WIDGET (self),
      vg_window_get_selected (self->window, &self->node)
          && vg_rect_contains (vg_document_get_game (self->document)->lattice, self->node));
  g_clear_pointer (&self->note, vg_lecture_note_unref);
  self->owner = scene;
  for (guint i = notes->len; self->note == NULL && i-- > 0;)
    if (is_here (self, notes->pdata[i]))
      {
        self->note = vg_lecture_note_ref (notes->pdata[i]);
        self->owner = i < vg_document_get_lecture (self->document)->notes->len ? -1 : scene;
      }

  self->acting = TRUE;
  gtk_text_buffer_set_text (self->buffer, self->note != NULL ? self->note->text : "", -1);
  gtk_check_button_set_active (self->in_scene, self->owner >= 0);
  self->acting = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->in_scene), scene >= 0);
  show_form (self, self->note != NULL || gtk_widget_is_focus (self->field));
  set_fault (self, NULL);
}

static gboolean
check_typing (gpointer data, GError **error)
{
  g_propagate_error (error, g_error_copy (VG_NOTE_EDITOR (data)->fault));
  return FALSE;
}

static void
give_up (gpointer data)
{
  update (data);
}

/* Takes @fault. */
static void
set_fault (VgNoteEditor *self, GError *fault)
{
  static const VgTypingFuncs funcs = { check_typing, give_up, give_up, TRUE };

  g_clear_error (&self->fault);
  self->fault = fault;
  vg_window_note_typing (self->window, self->form, fault != NULL ? &funcs : NULL, self);
  if (fault != NULL)
    vg_message_show_error (self->problem, fault);
  else
    vg_label_show_text (self->problem, NULL);
}

/* Makes the lecture say what the form does. */
static void
commit (VgNoteEditor *self, const char *label, const char *key)
{
  g_autofree char *text = NULL;
  GError *error = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  g_autoptr (VgLectureNote) note = vg_edit_write_note (self->note, self->node, text);
  int owner = gtk_check_button_get_active (self->in_scene)
                  ? vg_document_get_scene_index (self->document)
                  : -1;
  if (self->acting || (note == NULL && self->note == NULL))
    return;
  /* A note on a map stays, wherever the pieces go. */
  if (self->note == NULL && !vg_game_has_tokens (vg_document_get_game (self->document)))
    note->sheet = vg_document_get_sheet (self->document);

  const VgLecture *lecture = vg_document_get_lecture (self->document);
  g_autoptr (VgLecture) moved = owner != self->owner
                                    ? vg_edit_replace_note (lecture, self->owner, self->note, NULL)
                                    : vg_lecture_ref (lecture);
  g_autoptr (VgLecture) edited = vg_edit_replace_note (moved, owner, self->note, note);
  self->acting = TRUE;
  if (vg_document_commit_lecture (self->document, edited, label, key, &error))
    {
      vg_lecture_note_unref (self->note);
      self->note = g_steal_pointer (&note);
      self->owner = owner;
    }
  self->acting = FALSE;
  set_fault (self, error);
}

static void
text_changed_cb (VgNoteEditor *self)
{
  commit (self, _ ("Write note"), "note");
}

static void
in_scene_cb (VgNoteEditor *self)
{
  commit (self, _ ("Move note"), NULL);
}

static void
add_cb (VgNoteEditor *self)
{
  VgView view = *vg_document_get_view (self->document);

  view.hides_notes = FALSE;
  vg_document_set_view (self->document, &view);
  gtk_widget_set_visible (self->form, TRUE);
  gtk_widget_grab_focus (self->field);
  show_form (self, TRUE);
}

static void
go_to_lattice (VgNoteEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (vg_window_get_canvas (self->window)));
}

static void
delete_cb (VgNoteEditor *self)
{
  g_autoptr (VgLecture) edited = vg_edit_replace_note (vg_document_get_lecture (self->document),
                                                       self->owner, self->note, NULL);

  go_to_lattice (self);
  if (self->note != NULL)
    vg_document_commit_lecture (self->document, edited, _ ("Delete note"), NULL, NULL);
  update (self);
}

static gboolean
key_cb (VgNoteEditor *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || (modifiers & GDK_SHIFT_MASK) != 0)
    return FALSE;
  if (self->fault == NULL)
    {
      go_to_lattice (self);
      update (self);
    }
  return TRUE;
}

static void
leave_cb (VgNoteEditor *self)
{
  /* The focus also leaves as the window is torn down. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    vg_document_seal (self->document);
}

static void
selection_changed_cb (VgNoteEditor *self)
{
  if (gtk_widget_is_focus (self->field))
    go_to_lattice (self);
  update (self);
}

void
vg_note_editor_attach (VgWindow *window)
{
  VgNoteEditor *self = g_object_new (VG_TYPE_NOTE_EDITOR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  vg_window_add_inspector_section (window, 90, GTK_WIDGET (self));
  vg_follow (window, "selection-changed", selection_changed_cb, self);
  vg_follow (self->document, "game-changed", update, self);
  vg_follow (self->document, "lecture-changed", update, self);
  update (self);
}

static void
vg_note_editor_finalize (GObject *object)
{
  VgNoteEditor *self = VG_NOTE_EDITOR (object);

  vg_lecture_note_unref (self->note);
  g_clear_error (&self->fault);
  G_OBJECT_CLASS (vg_note_editor_parent_class)->finalize (object);
}

static void
vg_note_editor_class_init (VgNoteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_note_editor_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/lecture/note-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, add);
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, form);
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, field);
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, buffer);
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, in_scene);
  gtk_widget_class_bind_template_child (widget_class, VgNoteEditor, problem);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, in_scene_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
}
