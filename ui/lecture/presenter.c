#include "ui/lecture/presenter.h"

#include "core/document/talk.h"
#include "core/view/spoilers.h"
#include "ui/common/widgets.h"
#include "ui/export/choices.h"

#include <glib/gi18n.h>

#define VG_TYPE_PRESENTER (vg_presenter_get_type ())
G_DECLARE_FINAL_TYPE (VgPresenter, vg_presenter, VG, PRESENTER, GtkBox)

struct _VgPresenter
{
  GtkBox parent_instance;
  GtkLabel *name, *place;

  VgWindow *window;
  VgDocument *document;
  VgTalk *talk;
  VgScene *own; /* while a scene is on show: the area and the export settings from before */
  gboolean presenting;
  gboolean began_lecture; /* the presentation brought the first scene, and so takes it away */
};

VG_DEFINE_TEMPLATE_TYPE (VgPresenter, vg_presenter, GTK_TYPE_BOX)

/* ---- What a scene holds beside the document's part ---- */

static void
capture_frame (VgWindow *window, VgScene *scene)
{
  VgPageOptions page;

  if (!vg_canvas_get_area (vg_window_get_canvas (window), &scene->area))
    scene->area = VG_RECT_ALL;
  vg_export_get_page (window, &page, &scene->blanks);
  vg_scene_set_page (scene, &page);
}

void
vg_presenter_capture (VgWindow *window, VgScene *scene)
{
  vg_document_capture (vg_window_get_document (window), scene);
  capture_frame (window, scene);
}

static void
show_area (VgPresenter *self, const VgScene *scene)
{
  const VgGame *game = vg_document_get_game (self->document);
  VgRect area = vg_scene_get_area (scene, game);

  vg_canvas_show_area (vg_window_get_canvas (self->window),
                       vg_rect_equal (area, game->lattice) ? NULL : &area);
}

static void
choose_page (VgPresenter *self, const VgScene *scene)
{
  VgPageOptions chosen, page = scene->page;
  VgBlanks blanks;

  vg_export_get_page (self->window, &chosen, &blanks);
  page.format = chosen.format;
  page.fragment = chosen.fragment;
  vg_export_set_page (self->window, &page, scene->blanks);
}

static gboolean
is_playing (VgPresenter *self)
{
  return g_str_equal (vg_window_get_tool (self->window), "play");
}

static void
scene_shown_cb (VgPresenter *self)
{
  const VgScene *scene = vg_document_get_scene (self->document);

  if (self->own == NULL)
    {
      self->own = vg_scene_new ("");
      capture_frame (self->window, self->own);
    }
  if (is_playing (self))
    vg_window_set_tool (self->window, "inspect");
  show_area (self, scene != NULL ? scene : self->own);
  choose_page (self, scene != NULL ? scene : self->own);
  if (scene == NULL)
    g_clear_pointer (&self->own, vg_scene_unref);
}

static void
replaced_cb (VgPresenter *self)
{
  if (self->own != NULL)
    choose_page (self, self->own);
  g_clear_pointer (&self->own, vg_scene_unref);
}

/* ---- The presentation ---- */

static void
update_label (VgPresenter *self)
{
  const VgScene *scene = vg_document_get_scene (self->document);
  g_autofree char *place =
      g_strdup_printf ("%d / %u", vg_document_get_scene_index (self->document) + 1,
                       vg_document_get_lecture (self->document)->scenes->len);

  gtk_widget_set_visible (GTK_WIDGET (self), scene != NULL);
  gtk_label_set_text (self->name, scene != NULL ? scene->name : "");
  gtk_label_set_text (self->place, place);
}

static void
presentation_cb (VgPresenter *self, const char *action, GVariant *state)
{
  const VgScene *scene = vg_document_get_scene (self->document);
  gboolean has_scenes = vg_document_get_lecture (self->document)->scenes->len > 0;

  self->presenting = g_variant_get_boolean (state);
  if (self->presenting)
    self->began_lecture = scene == NULL;
  if (has_scenes && self->began_lecture)
    vg_document_show_scene (self->document, self->presenting ? 0 : -1);
  else if (scene != NULL)
    show_area (self, scene);
  else
    vg_canvas_fit (vg_window_get_canvas (self->window));
}

static void
stepped_cb (VgPresenter *self)
{
  const VgView *view = vg_document_get_view (self->document);

  if (vg_view_is_trying (view))
    vg_canvas_reveal (vg_window_get_canvas (self->window),
                      vg_rect_spanning (view->trial, view->trial));
}

/* The keys but Page Down and Page Up yield to Play, and to a control that has a use for them. */
static gboolean
is_turning_key (VgPresenter *self, guint keyval, gboolean *backward)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  gboolean spare = self->presenting && !is_playing (self) && !GTK_IS_EDITABLE (focus)
                   && !GTK_IS_TEXT_VIEW (focus);

  *backward = keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up || keyval == GDK_KEY_Left
              || keyval == GDK_KEY_KP_Left || keyval == GDK_KEY_BackSpace;
  switch (keyval)
    {
    case GDK_KEY_Page_Down:
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Down:
    case GDK_KEY_KP_Page_Up:
      return self->presenting || VG_IS_CANVAS (focus) || GTK_IS_BUTTON (focus);
    case GDK_KEY_Right:
    case GDK_KEY_Left:
    case GDK_KEY_KP_Right:
    case GDK_KEY_KP_Left:
    case GDK_KEY_BackSpace:
      return spare;
    case GDK_KEY_space:
      return spare && !GTK_IS_BUTTON (focus) && !GTK_IS_CHECK_BUTTON (focus);
    default:
      return FALSE;
    }
}

static gboolean
key_cb (VgPresenter *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GdkModifierType held = modifiers & gtk_accelerator_get_default_mod_mask ();
  gboolean skips =
      held == GDK_SHIFT_MASK && (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_Page_Up);
  gboolean backward;

  if ((held != 0 && !skips) || vg_document_is_previewing (self->document)
      || !is_turning_key (self, keyval, &backward) || !vg_talk_has_turns (self->talk))
    return FALSE;
  if (skips)
    vg_talk_skip (self->talk, backward);
  else
    vg_talk_turn (self->talk, backward);
  return TRUE;
}

void
vg_presenter_attach (VgWindow *window)
{
  VgPresenter *self = g_object_new (VG_TYPE_PRESENTER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  const char *group = _ ("Lecture");

  self->window = window;
  self->document = vg_window_get_document (window);
  self->talk = vg_talk_new (self->document);
  vg_window_add_presentation_control (window, GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  vg_window_add_shortcut (window, group, _ ("Next step or scene"), NULL, "Page_Down");
  vg_window_add_shortcut (window, group, _ ("Previous step or scene"), NULL, "Page_Up");
  vg_window_add_shortcut (window, group, _ ("Skip to the next scene"), NULL, "<Shift>Page_Down");
  vg_window_add_shortcut (window, group, _ ("Skip to the previous scene"), NULL, "<Shift>Page_Up");
  vg_window_add_shortcut (window, group, _ ("In a presentation: go on"), NULL, "→ space");
  vg_window_add_shortcut (window, group, _ ("In a presentation: go back"), NULL, "← BackSpace");

  vg_follow (keys, "key-pressed", key_cb, self);
  vg_follow (window, "action-state-changed::presentation", presentation_cb, self);
  vg_follow (self->talk, "stepped", stepped_cb, self);
  vg_follow (self->document, "replaced", replaced_cb, self);
  vg_follow (self->document, "scene-shown", scene_shown_cb, self);
  vg_follow (self->document, "lecture-changed", update_label, self);
  update_label (self);
}

static void
vg_presenter_finalize (GObject *object)
{
  VgPresenter *self = VG_PRESENTER (object);

  g_clear_object (&self->talk);
  vg_scene_unref (self->own);
  G_OBJECT_CLASS (vg_presenter_parent_class)->finalize (object);
}

static void
vg_presenter_class_init (VgPresenterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_presenter_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/lecture/presenter.ui");
  gtk_widget_class_bind_template_child (widget_class, VgPresenter, name);
  gtk_widget_class_bind_template_child (widget_class, VgPresenter, place);
}
