#include "ui/edit/pad.h"

#include "core/document/edit/outcomes.h"
#include "core/draw/cairo-draw.h"
#include "core/view/pieces.h"
#include "ui/common/widgets.h"
#include "ui/edit/pad-picture.h"
#include "ui/edit/splitting.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#define ZOOM_STEP 1.5
#define MAX_PITCH 48
#define HEIGHT 136
#define HEIGHT_WITH_CHANCE 184

struct _VgPad
{
  GtkBox parent_instance;
  GtkWidget *area;
  GtkLabel *caption;
  GtkWidget *menu;
  GtkToggleButton *split; /* while it is down, a click adds an outcome and not a move */

  VgEditor *editor;
  VgPadPicture picture;
  int vectogram;
  double chosen_pitch; /* 0 while the pad zooms to fit */
  gboolean by_keyboard;

  VgGame *dragged;   /* the game in which a tip was grabbed; NULL unless one is held */
  VgVec grabbed, by; /* where, and how far it has been moved since */
  gboolean hop;      /* that tip stood off the grid, so it goes to the step under the hand */
  VgPoint pressed;
  VgMovePath twin;   /* what a click with no drag turns to; its move is -1 for none */
  const char *label; /* of the step that the drag makes */
  gboolean pulling;  /* the drag takes a new outcome out of a tip, and has not left that yet */
  gboolean asking;   /* it asks for an outcome at `grabbed`, which the open sides hold up */
};

VG_DEFINE_TEMPLATE_TYPE (VgPad, vg_pad, GTK_TYPE_BOX)

/* Sets the scale, and keeps the cursor in sight. */
static void
frame (VgPad *self)
{
  VgPadPicture *picture = &self->picture;

  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (self->area),
      self->editor != NULL && vg_game_has_chance (vg_editor_get_game (self->editor))
          ? HEIGHT_WITH_CHANCE
          : HEIGHT);
  picture->width = MAX (gtk_widget_get_width (self->area), 1);
  picture->height = MAX (gtk_widget_get_height (self->area), 1);
  picture->pitch =
      self->chosen_pitch > 0 ? self->chosen_pitch : vg_pad_picture_get_fitting_pitch (picture);

  VgVec reach = { (int64_t) (picture->width / 2 / picture->pitch),
                  (int64_t) (picture->height / 2 / picture->pitch) };
  picture->middle.x = picture->cursor.x - CLAMP (picture->cursor.x, -reach.x, reach.x);
  picture->middle.y = picture->cursor.y - CLAMP (picture->cursor.y, -reach.y, reach.y);
}

/* The frame does not change under a tip that is held. */
static void
lay_out (VgPad *self)
{
  if (self->dragged == NULL)
    frame (self);
  vg_pad_picture_lay (&self->picture);
  gtk_widget_queue_draw (self->area);
}

/* An outcome of a family of chance moves: of the selected one, if that is such. Or NULL. */
static const VgOffer *
find_member (const VgPadPicture *picture)
{
  VG_FOR_EACH (const VgOffer, step, picture->steps)
    if (step->chance.name != NULL && step->chance.in_family
        && (picture->selected < 0 || step->rule == picture->selected))
      return step;
  return NULL;
}

static char *
describe (VgPad *self)
{
  const VgPadPicture *picture = &self->picture;
  VgLabel node = vg_axes_name_node (vg_document_get_axes (vg_editor_get_document (self->editor)),
                                    picture->state.node, picture->state.sheet, VG_FORM_PAIR);

  if (picture->problem != NULL)
    return g_strdup (picture->problem);
  if (gtk_toggle_button_get_active (self->split))
    return g_strdup (picture->selected >= 0 ? _ ("Click where else this move may lead.")
                                            : _ ("Click the tip of the move to split."));
  const VgOffer *tip = vg_pad_picture_find_selected (picture);
  if (picture->selected >= 0 && tip == NULL)
    return g_strdup_printf (picture->outcome >= 0 ? _ ("The selected outcome has no chance at %s.")
                                                  : _ ("The selected move does not exist at %s."),
                            node.text);
  if (tip != NULL && vg_pad_picture_find_twin (picture, tip) != NULL)
    return g_strdup (_ ("Several moves end here. Click again for the next."));
  const VgOffer *member = find_member (picture);
  if (member != NULL && picture->varies)
    return g_strdup_printf (_ ("Shown for k = %s, as it is at %s."),
                            vg_label_number (member->k).text, node.text);
  if (member != NULL)
    return g_strdup_printf (_ ("Shown for k = %s."), vg_label_number (member->k).text);
  if (picture->varies)
    return g_strdup_printf (_ ("Shown as it is at %s."), node.text);
  if (self->by_keyboard)
    return g_strdup (_ ("Space adds a move. Shift+arrows change it."));
  if (tip != NULL && !tip->repeat && gtk_widget_get_visible (GTK_WIDGET (self->split)))
    return g_strdup (tip->chance.name != NULL
                         ? _ ("Drag a tip. Shift+click adds an outcome.")
                         : _ ("Drag the tip. Shift+click splits it by chance."));
  return g_strdup (_ ("Click to add a move. Drag a tip to change it."));
}

static void
refresh (VgPad *self)
{
  VgPadPicture *picture = &self->picture;
  const VgView *view = vg_document_get_view (vg_editor_get_document (self->editor));
  VgVec node = vg_view_get_node (view, vg_editor_get_game (self->editor));
  int vectogram = vg_editor_get_vectogram (self->editor);
  gboolean has_tokens = vg_game_has_tokens (vg_editor_get_game (self->editor));

  gtk_widget_set_visible (GTK_WIDGET (self->split), !has_tokens);
  if (has_tokens || vectogram != self->vectogram)
    gtk_toggle_button_set_active (self->split, FALSE);
  if (vectogram != self->vectogram)
    {
      self->vectogram = vectogram;
      self->chosen_pitch = 0;
      picture->cursor = (VgVec){ 0, 0 };
    }
  picture->selected = vg_editor_get_move (self->editor);
  picture->outcome = vg_editor_get_path (self->editor).outcome;
  vg_pad_picture_load (picture, vg_editor_get_game (self->editor), vectogram,
                       view->has_selection ? &node : NULL, vg_editor_get_sheet (self->editor),
                       view->first);

  const VgOffer *tip = vg_pad_picture_find_selected (picture);
  const VgOffer *under =
      vg_pad_picture_pick (picture, vg_pad_picture_to_point (picture, picture->cursor));
  if (tip != NULL
      && (under == NULL || !vg_pad_picture_is_selected (picture, under)
          || !vg_vec_equal (vg_step_get_vec (under->step), picture->cursor)))
    picture->cursor = vg_step_get_vec (tip->step);

  g_autofree char *caption = describe (self);
  gtk_label_set_text (self->caption, caption);
  lay_out (self);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  VgPad *self = data;
  g_autoptr (VgCairoDraw) draw = vg_cairo_draw_new (
      cr, vg_canvas_get_palette (vg_editor_get_canvas (self->editor)), VG_CAIRO_SCREEN);

  self->picture.has_cursor = gtk_widget_has_visible_focus (self->area)
                             || (self->by_keyboard && gtk_widget_has_focus (self->area));
  vg_pad_picture_paint (&self->picture, vg_cairo_draw_get (draw));
}

/* A @factor of 0 fits the vectogram. */
static void
zoom (VgPad *self, double factor)
{
  double least = self->picture.height / (2.5 * VG_MAX_STEP);
  self->chosen_pitch = factor > 0 ? CLAMP (self->picture.pitch * factor, least, MAX_PITCH) : 0;
  lay_out (self);
}

static void
zoom_action (GtkWidget *widget, const char *name, GVariant *steps)
{
  int count = g_variant_get_int32 (steps);
  zoom (VG_PAD (widget), count != 0 ? pow (ZOOM_STEP, count) : 0);
}

static gboolean
scroll_cb (VgPad *self, double dx, double dy, GtkEventController *controller)
{
  /* The plain wheel scrolls the panel. */
  if ((gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) == 0)
    return FALSE;
  zoom (self, pow (ZOOM_STEP, -dy));
  return TRUE;
}

static void
select_move (VgPad *self, int move)
{
  vg_editor_select_move (self->editor, self->vectogram, move);
}

/* Of no move, if @tip is NULL. */
static VgMovePath
get_path (VgPad *self, const VgOffer *tip)
{
  return (VgMovePath){ self->vectogram, tip != NULL ? tip->rule : -1,
                       tip != NULL ? vg_offer_get_outcome (tip) : -1 };
}

static int
count_moves (VgPad *self)
{
  return (int) vg_game_get_vectogram (vg_editor_get_game (self->editor), self->vectogram)
      ->moves->len;
}

static VgGame *
add_move (VgPad *self, VgVec step, GError **error)
{
  g_autoptr (VgMoveRule) rule =
      vg_edit_new_move (vg_editor_get_base (self->editor), self->vectogram, step);
  return vg_edit_add_move (vg_editor_get_base (self->editor), self->vectogram, rule, error);
}

/* Gives the selected move an outcome under the hand, which goes on holding it. */
static void
branch (VgPad *self, VgVec step)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  VgMovePath path = vg_editor_get_path (self->editor);
  g_autoptr (GError) error = NULL;

  self->grabbed = self->picture.cursor = step;
  self->hop = self->pulling = FALSE;
  self->label = vg_edit_get_move (game, vg_move_path_get_parent (path))->outcomes != NULL
                    ? _ ("Add outcome")
                    : _ ("Split move");
  g_clear_pointer (&self->dragged, vg_game_unref);
  /* The question about the sides waits until the hand lets go. */
  self->asking = game->open != 0;
  if (self->asking)
    return;
  self->dragged = vg_edit_add_outcome (game, path, &step, &error);
  if (vg_editor_preview (self->editor, vg_game_ref (self->dragged), &error))
    vg_editor_select_last_outcome (self->editor);
}

static void
grab_tip (VgPad *self, const VgOffer *tip)
{
  if (vg_move_path_equal (get_path (self, tip), vg_editor_get_path (self->editor)))
    self->twin = get_path (self, vg_pad_picture_find_twin (&self->picture, tip));
  self->picture.cursor = vg_step_get_vec (tip->step);
  self->label = _ ("Change move");
  self->dragged = vg_game_ref (vg_editor_get_base (self->editor));
  vg_editor_select_path (self->editor, get_path (self, tip));
}

static void
drag_begin_cb (VgPad *self, double x, double y, GtkEventController *gesture)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (self->area);
  if (self->vectogram < 0)
    return;

  const VgOffer *tip = vg_pad_picture_pick (&self->picture, (VgPoint){ x, y });
  gboolean splits = gtk_toggle_button_get_active (self->split);
  gboolean shift =
      gtk_widget_get_visible (GTK_WIDGET (self->split))
      && (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0;

  self->by_keyboard = self->asking = FALSE;
  self->pressed = (VgPoint){ x, y };
  self->grabbed = vg_pad_picture_to_step (&self->picture, self->pressed);
  self->by = (VgVec){ 0, 0 };
  self->hop = tip != NULL && vg_step_is_hop (tip->step);
  self->twin = get_path (self, NULL);
  self->pulling = tip != NULL && (shift || (splits && tip->chance.name == NULL));
  if (tip != NULL)
    grab_tip (self, tip);
  else if ((shift || splits) && self->picture.selected >= 0)
    branch (self, self->grabbed);
  else if (!splits)
    {
      self->picture.cursor = self->grabbed;
      self->label = _ ("Add move");
      self->dragged = add_move (self, self->grabbed, &error);
      if (vg_editor_preview (self->editor, vg_game_ref (self->dragged), &error))
        select_move (self, count_moves (self) - 1);
    }
}

static void
drag_update_cb (VgPad *self, double dx, double dy)
{
  VgVec step = vg_pad_picture_to_step (&self->picture,
                                       (VgPoint){ self->pressed.x + dx, self->pressed.y + dy });
  VgVec by = { step.x - self->grabbed.x, step.y - self->grabbed.y };
  g_autoptr (GError) error = NULL;

  if (self->asking)
    self->grabbed = step;
  if (self->hop && !vg_vec_equal (step, self->grabbed))
    by = step;
  if (self->dragged == NULL || self->picture.selected < 0 || vg_vec_equal (by, self->by))
    return;
  self->twin = get_path (self, NULL);
  self->picture.hover = step;
  if (self->pulling)
    {
      branch (self, step);
      return;
    }
  self->by = by;
  vg_editor_preview (
      self->editor,
      vg_edit_shift_move (self->dragged, vg_editor_get_path (self->editor), by, &error), &error);
}

static void
drag_end_cb (VgPad *self)
{
  g_autoptr (VgGame) dragged = g_steal_pointer (&self->dragged);

  if (dragged != NULL)
    vg_editor_commit (self->editor, vg_game_ref (vg_editor_get_game (self->editor)), NULL,
                      self->label);
  if (dragged != NULL && self->twin.move >= 0)
    vg_editor_select_path (self->editor, self->twin);
  if (self->asking && self->picture.selected >= 0)
    vg_editor_split (self->editor, &self->grabbed);
  self->asking = FALSE;
  lay_out (self);
}

static gboolean
cancel_drag (VgPad *self)
{
  self->asking = FALSE;
  if (self->dragged == NULL)
    return FALSE;
  g_clear_pointer (&self->dragged, vg_game_unref);
  vg_editor_end_preview (self->editor);
  return TRUE;
}

static void
motion_cb (VgPad *self, double x, double y)
{
  const VgOffer *tip = vg_pad_picture_pick (&self->picture, (VgPoint){ x, y });

  self->picture.has_hover = tip == NULL || !vg_step_is_hop (tip->step);
  self->picture.hover = tip != NULL ? vg_step_get_vec (tip->step)
                                    : vg_pad_picture_to_step (&self->picture, (VgPoint){ x, y });
  gtk_widget_set_cursor_from_name (self->area,
                                   tip != NULL || self->dragged != NULL ? "move" : "crosshair");
  gtk_widget_queue_draw (self->area);
}

static void
leave_cb (VgPad *self)
{
  self->picture.has_hover = FALSE;
  gtk_widget_queue_draw (self->area);
}

static void
menu_cb (VgPad *self, int clicks, double x, double y)
{
  const VgOffer *tip = vg_pad_picture_pick (&self->picture, (VgPoint){ x, y });

  if (tip == NULL || self->dragged != NULL)
    return;
  vg_editor_select_path (self->editor, get_path (self, tip));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* An arrow key moves the cursor, which selects the tip it lands on; with Shift it takes the tip. */
static void
arrow_key (VgPad *self, VgVec by, gboolean with_tip)
{
  VgPadPicture *picture = &self->picture;
  g_autoptr (GError) error = NULL;

  self->by_keyboard = TRUE;
  picture->has_hover = FALSE;
  picture->cursor = vg_vec_add (picture->cursor, by);
  if (with_tip && picture->selected >= 0)
    {
      vg_editor_commit (self->editor,
                        vg_edit_shift_move (vg_editor_get_base (self->editor),
                                            vg_editor_get_path (self->editor), by, &error),
                        &error, _ ("Change move"));
      return;
    }
  const VgOffer *tip =
      vg_pad_picture_pick (picture, vg_pad_picture_to_point (picture, picture->cursor));
  gboolean is_there = tip != NULL && vg_vec_equal (vg_step_get_vec (tip->step), picture->cursor);
  vg_editor_select_path (self->editor, get_path (self, is_there ? tip : NULL));
  refresh (self);
}

static void
add_at_cursor (VgPad *self)
{
  g_autoptr (GError) error = NULL;

  if (vg_pad_picture_find_selected (&self->picture) == NULL
      && vg_editor_commit (self->editor, add_move (self, self->picture.cursor, &error), &error,
                           _ ("Add move")))
    select_move (self, count_moves (self) - 1);
}

static gboolean
key_cb (VgPad *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
  const VgOffer *tip = vg_pad_picture_find_selected (&self->picture);
  VgPoint cursor = tip != NULL ? vg_pad_picture_place (&self->picture, tip)
                               : vg_pad_picture_to_point (&self->picture, self->picture.cursor);

  if (self->dragged != NULL)
    return keyval != GDK_KEY_Escape || cancel_drag (self);
  if (self->vectogram < 0 || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;

  int moves = MAX (count_moves (self), 1);
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      arrow_key (self, (VgVec){ keyval == GDK_KEY_Left ? -1 : 1, 0 }, shift);
      return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_Up:
      arrow_key (self, (VgVec){ 0, keyval == GDK_KEY_Down ? -1 : 1 }, shift);
      return TRUE;
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      add_at_cursor (self);
      return TRUE;
    case GDK_KEY_Page_Down:
      select_move (self, (self->picture.selected + 1) % moves);
      return TRUE;
    case GDK_KEY_Page_Up:
      select_move (self, (MAX (self->picture.selected, 0) + moves - 1) % moves);
      return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
      return gtk_widget_activate_action (
          self->area, self->picture.outcome >= 0 ? "win.delete-outcome" : "win.delete-move", NULL);
    case GDK_KEY_Escape:
      if (!gtk_toggle_button_get_active (self->split))
        return FALSE;
      gtk_toggle_button_set_active (self->split, FALSE);
      refresh (self);
      return TRUE;
    case GDK_KEY_Menu:
      menu_cb (self, 1, cursor.x, cursor.y);
      return TRUE;
    default:
      return FALSE;
    }
}

VgLabel
vg_pad_spell_share (VgPad *self, VgMovePath path)
{
  return vg_pad_picture_spell_share (&self->picture, path.move, path.outcome);
}

void
vg_pad_bind (VgPad *self, VgEditor *editor)
{
  self->editor = editor;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_cb, self, NULL);
  vg_follow (vg_editor_get_document (editor), "view-changed", refresh, self);
  vg_editor_follow (editor, G_CALLBACK (refresh), self);
}

static gboolean
vg_pad_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (VG_PAD (widget)->area);
}

static void
vg_pad_finalize (GObject *object)
{
  VgPad *self = VG_PAD (object);

  vg_pad_picture_clear (&self->picture);
  g_clear_pointer (&self->dragged, vg_game_unref);
  G_OBJECT_CLASS (vg_pad_parent_class)->finalize (object);
}

static void
vg_pad_class_init (VgPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_pad_finalize;
  widget_class->grab_focus = vg_pad_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("pad.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgPad, area);
  gtk_widget_class_bind_template_child (widget_class, VgPad, caption);
  gtk_widget_class_bind_template_child (widget_class, VgPad, menu);
  gtk_widget_class_bind_template_child (widget_class, VgPad, split);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_drag);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
  gtk_widget_class_install_action (widget_class, "pad.zoom", "i", zoom_action);
}
