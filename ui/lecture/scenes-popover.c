#include "ui/lecture/scenes-popover.h"

#include "core/document/edit/lecture.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/lecture/presenter.h"

#include <glib/gi18n.h>

#define VG_TYPE_SCENES_POPOVER (vg_scenes_popover_get_type ())
G_DECLARE_FINAL_TYPE (VgScenesPopover, vg_scenes_popover, VG, SCENES_POPOVER, GtkPopover)

struct _VgScenesPopover
{
  GtkPopover parent_instance;
  GtkWidget *hint, *scroller, *editor, *name, *earlier, *later, *add, *lecture_buttons;
  GtkListBox *list; /* the user's own view, and then the scenes */
  GtkCheckButton *show_notes;
  GtkLabel *problem;

  VgWindow *window;
  VgDocument *document;
  GtkMenuButton *button;
  guint added; /* the id of a scene just made of the user's own view, which stays on show; or 0 */
  guint typed_on; /* the id of the scene whose name is being typed, or 0 */
  gboolean refreshing;
};

VG_DEFINE_TEMPLATE_TYPE (VgScenesPopover, vg_scenes_popover, GTK_TYPE_POPOVER)

static const VgLecture *
get_lecture (VgScenesPopover *self)
{
  return vg_document_get_lecture (self->document);
}

/* Of the scene that the field and the buttons are for, or -1. */
static int
get_index (VgScenesPopover *self)
{
  int shown = vg_document_get_scene_index (self->document);

  return shown >= 0 ? shown : vg_lecture_find_id (get_lecture (self), self->added);
}

static const VgScene *
get_scene (VgScenesPopover *self)
{
  int index = get_index (self);

  return index >= 0 ? vg_lecture_get_scene (get_lecture (self), (guint) index) : NULL;
}

/* Takes @lecture. */
static gboolean
commit (VgScenesPopover *self, VgLecture *lecture, const char *label)
{
  g_autoptr (VgLecture) edited = lecture;
  g_autoptr (GError) error = NULL;

  if (!vg_document_commit_lecture (self->document, edited, label, NULL, &error))
    vg_message_show_error (self->problem, error);
  return error == NULL;
}

/* ---- Showing ---- */

static void
show_name (VgScenesPopover *self)
{
  const VgScene *scene = get_scene (self);

  self->typed_on = 0;
  vg_window_note_typing (self->window, self->name, NULL, self);
  self->refreshing = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->name), scene != NULL ? scene->name : "");
  self->refreshing = FALSE;
  vg_label_show_text (self->problem, NULL);
}

/* Rows are kept and relabelled, so that one under the pointer or with the focus stays. */
static void
fill_list (VgScenesPopover *self)
{
  int count = (int) get_lecture (self)->scenes->len;
  GtkListBoxRow *row;

  for (int i = 1; i <= count; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("%d. %s", i, vg_lecture_get_scene (get_lecture (self), i - 1)->name);

      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                                       "single-line-mode", TRUE, NULL));
      row = gtk_list_box_get_row_at_index (self->list, i);
      gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), text);
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, count + 1)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

/* The list's own selection would follow the focus away from the scene on show. */
static void
mark_row (VgScenesPopover *self, int index)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    {
      vg_widget_set_css_class (GTK_WIDGET (row), "on-show", i == index);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, i == index,
                                   -1);
    }
}

static void
reveal_row (VgScenesPopover *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, get_index (self) + 1);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), bounds.origin.y,
                               bounds.origin.y + bounds.size.height);
}

static void
show_notes_check (VgScenesPopover *self)
{
  gboolean hidden = vg_document_get_view (self->document)->hides_notes;

  gtk_widget_set_visible (GTK_WIDGET (self->show_notes),
                          hidden || vg_document_get_notes (self->document)->len > 0);
  gtk_check_button_set_active (self->show_notes, !hidden);
}

static void
show_place (VgScenesPopover *self)
{
  int index = vg_document_get_scene_index (self->document);
  g_autofree char *place =
      g_strdup_printf (vg_document_has_left_scene (self->document) ? _ ("Scene %d / %u, changed")
                                                                   : _ ("Scene %d / %u"),
                       index + 1, get_lecture (self)->scenes->len);
  const char *label = index >= 0 ? place : _ ("Scenes");

  if (g_strcmp0 (label, gtk_menu_button_get_label (self->button)) == 0)
    return;
  gtk_menu_button_set_label (self->button, label);
  vg_widget_describe (GTK_WIDGET (self->button), label, _ ("Keep pictures to show in a lecture"));
}

static void
update (VgScenesPopover *self)
{
  int count = (int) get_lecture (self)->scenes->len, index = get_index (self);

  show_place (self);
  fill_list (self);
  mark_row (self, index + 1);
  reveal_row (self);
  gtk_widget_set_visible (self->hint, count == 0);
  gtk_widget_set_visible (self->scroller, count > 0);
  gtk_widget_set_visible (self->lecture_buttons, count > 0);
  gtk_widget_set_visible (self->editor, index >= 0);
  gtk_widget_set_sensitive (self->earlier, index > 0);
  gtk_widget_set_sensitive (self->later, index + 1 < count);
  show_name (self);
  show_notes_check (self);
}

/* ---- The name ---- */

static VgLecture *
rename_scene (VgScenesPopover *self)
{
  int index = vg_lecture_find_id (get_lecture (self), self->typed_on);

  return index < 0 ? vg_lecture_ref (get_lecture (self))
                   : vg_edit_rename_scene (get_lecture (self), (guint) index,
                                           gtk_editable_get_text (GTK_EDITABLE (self->name)));
}

static gboolean
check_name (gpointer data, GError **error)
{
  VgScenesPopover *self = data;
  g_autoptr (VgLecture) renamed = rename_scene (self);

  return vg_lecture_validate (renamed, vg_document_get_committed_game (self->document), error);
}

static void
take_name (gpointer data)
{
  VgScenesPopover *self = data;

  if (self->typed_on != 0 && commit (self, rename_scene (self), _ ("Rename scene")))
    show_name (self);
}

static void
give_up_name (gpointer data)
{
  show_name (data);
}

static void
name_changed_cb (VgScenesPopover *self)
{
  static const VgTypingFuncs funcs = { check_name, take_name, give_up_name, TRUE };
  const VgScene *scene = get_scene (self);
  g_autoptr (GError) error = NULL;

  if (self->refreshing || scene == NULL)
    return;
  self->typed_on = scene->id;
  vg_window_note_typing (self->window, self->name, &funcs, self);
  if (check_name (self, &error))
    vg_label_show_text (self->problem, NULL);
  else
    vg_message_show_error (self->problem, error);
}

/* The field is about to go or to stand for another scene, so a wrong name cannot stay in it. */
static void
end_typing (VgScenesPopover *self)
{
  g_autoptr (GError) error = NULL;

  if (self->typed_on == 0)
    return;
  if (check_name (self, &error))
    {
      take_name (self);
      return;
    }
  g_autofree char *reason = vg_make_sentence (error->message);
  g_autofree char *text = g_strdup_printf (_ ("The edit was not made. %s"), reason);
  vg_window_show_toast (self->window, text);
  show_name (self);
}

static void
close_popover (VgScenesPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  /* Newer versions of GTK hand the focus to the button after "closed". */
  gtk_widget_grab_focus (GTK_WIDGET (vg_window_get_canvas (self->window)));
}

static void
name_entered_cb (VgScenesPopover *self)
{
  take_name (self);
  if (self->typed_on == 0)
    close_popover (self);
}

static void
closed_cb (VgScenesPopover *self)
{
  end_typing (self);
  self->added = 0;
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (vg_window_get_canvas (self->window)));
}

/* ---- The buttons ---- */

static void
row_activated_cb (VgScenesPopover *self, GtkListBoxRow *row)
{
  end_typing (self);
  self->added = 0;
  vg_document_show_scene (self->document, gtk_list_box_row_get_index (row) - 1);
  update (self);
}

/* A new scene follows the one on show, begins with its notes and curves, and takes its place. With
 * none on show the user stays in his own view, so that play goes on and what is hidden comes back.
 */
static void
add_cb (VgScenesPopover *self)
{
  end_typing (self);
  if (!vg_window_take_typing (self->window, _ ("Could not add the scene")))
    return;

  const VgScene *shown = vg_document_get_scene (self->document);
  guint index = shown != NULL ? (guint) vg_document_get_scene_index (self->document) + 1
                              : get_lecture (self)->scenes->len;
  g_autoptr (VgScene) scene = vg_edit_new_scene (get_lecture (self));
  vg_presenter_capture (self->window, scene);
  if (shown != NULL)
    {
      g_ptr_array_extend_and_steal (scene->notes, vg_lecture_notes_new (shown->notes));
      g_ptr_array_extend_and_steal (scene->curves, vg_known_curves_new (shown->curves));
    }
  self->added = shown == NULL ? scene->id : 0;
  if (!commit (self, vg_edit_insert_scene (get_lecture (self), index, scene), _ ("Add scene")))
    return;
  if (self->added == 0)
    vg_document_show_scene (self->document, (int) index);
  gtk_widget_grab_focus (self->name);
}

static void
update_cb (VgScenesPopover *self)
{
  end_typing (self);
  int index = get_index (self);
  g_autoptr (VgScene) scene = vg_scene_copy (get_scene (self));

  vg_presenter_capture (self->window, scene);
  if (commit (self, vg_edit_replace_scene (get_lecture (self), (guint) index, scene),
              _ ("Update scene")))
    vg_window_show_toast (self->window, _ ("The scene now keeps this picture"));
}

static void
move_cb (VgScenesPopover *self, GtkWidget *button)
{
  guint index = (guint) get_index (self);

  end_typing (self);
  commit (
      self,
      vg_edit_move_scene (get_lecture (self), index, button == self->later ? index + 1 : index - 1),
      _ ("Move scene"));
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (self->add);
}

static void
delete_cb (VgScenesPopover *self)
{
  guint index = (guint) get_index (self);

  gtk_widget_grab_focus (self->add);
  commit (self, vg_edit_remove_scene (get_lecture (self), index), _ ("Delete scene"));
}

static void
show_notes_cb (VgScenesPopover *self)
{
  VgView view = *vg_document_get_view (self->document);
  gboolean hidden = !gtk_check_button_get_active (self->show_notes);

  if (view.hides_notes == hidden)
    return;
  view.hides_notes = hidden;
  vg_document_set_view (self->document, &view);
}

void
vg_scenes_popover_attach (VgWindow *window)
{
  VgScenesPopover *self = g_object_new (VG_TYPE_SCENES_POPOVER, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "popover", self, "focus-on-click", FALSE, NULL);
  vg_window_add_header_button (window, GTK_WIDGET (self->button));
  vg_follow (gtk_list_box_get_adjustment (self->list), "changed", reveal_row, self);
  vg_follow (self->document, "lecture-changed", update, self);
  vg_follow (self->document, "view-changed", show_notes_check, self);
  vg_follow (self->document, "picture-changed", show_place, self);
  vg_follow (self->document, "history-changed", show_place, self);
  update (self);
}

static void
vg_scenes_popover_class_init (VgScenesPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/lecture/scenes-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, hint);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, scroller);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, editor);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, name);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, earlier);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, later);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, add);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, lecture_buttons);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, list);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, show_notes);
  gtk_widget_class_bind_template_child (widget_class, VgScenesPopover, problem);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
  gtk_widget_class_bind_template_callback (widget_class, closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_notes_cb);
}
