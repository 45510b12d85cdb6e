#include "ui/edit/tip-handles.h"

#include "core/document/edit/moves.h"
#include "core/figure/tips.h"
#include "ui/edit/sketch.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLIP 4 /* pixels */

typedef enum
{
  IDLE,
  HOVERING,
  PRESSED,
  DRAGGING,
} Phase;

typedef struct
{
  VgEditor *editor;
  Phase phase;
  VgTip tip;
  VgPoint point, pressed;
  VgVec by; /* how far the tip has been moved */
} TipHandles;

static gboolean
pick (TipHandles *self, VgPoint point)
{
  VgCanvas *canvas = vg_editor_get_canvas (self->editor);
  VgFigure figure = vg_canvas_get_figure (canvas);

  self->point = point;
  return g_str_equal (vg_window_get_tool (vg_editor_get_window (self->editor)), "inspect")
         && !vg_editor_is_presenting (self->editor)
         && !vg_document_is_previewing (vg_editor_get_document (self->editor))
         && vg_figure_pick_tip (&figure, vg_canvas_get_viewport (canvas), point,
                                vg_editor_get_vectogram (self->editor), &self->tip);
}

static const char *
hover (gpointer data, const VgPointer *pointer)
{
  TipHandles *self = data;
  Phase before = self->phase;

  self->phase =
      pointer != NULL && pick (self, (VgPoint){ pointer->px, pointer->py }) ? HOVERING : IDLE;
  if (before != IDLE || self->phase != IDLE)
    vg_canvas_redraw (vg_editor_get_canvas (self->editor));
  return self->phase == HOVERING && !self->tip.is_multiple ? "move" : NULL;
}

static gboolean
press (gpointer data, const VgPointer *pointer)
{
  TipHandles *self = data;

  self->pressed = (VgPoint){ pointer->px, pointer->py };
  self->by = (VgVec){ 0, 0 };
  self->phase = pick (self, self->pressed) && !self->tip.is_multiple ? PRESSED : IDLE;
  return self->phase == PRESSED;
}

static VgMovePath
get_path (const TipHandles *self)
{
  return (VgMovePath){ self->tip.vectogram, self->tip.rule, self->tip.outcome };
}

static void
show_on_pad (TipHandles *self)
{
  vg_editor_select_path (self->editor, get_path (self));
  vg_window_show_page (vg_editor_get_window (self->editor), "moves");
}

static int64_t
to_nodes (const TipHandles *self, double pixels)
{
  return llround (CLAMP (pixels / self->tip.pitch, -2.0 * VG_MAX_STEP, 2.0 * VG_MAX_STEP));
}

static void
drag (gpointer data, const VgPointer *pointer)
{
  TipHandles *self = data;
  VgCanvas *canvas = vg_editor_get_canvas (self->editor);
  VgPoint moved = { pointer->px - self->pressed.x, pointer->py - self->pressed.y };
  VgVec by = { to_nodes (self, moved.x), to_nodes (self, -moved.y) };
  g_autoptr (GError) error = NULL;

  self->point = (VgPoint){ pointer->px, pointer->py };
  if (self->phase == PRESSED && hypot (moved.x, moved.y) > CLICK_SLIP)
    {
      self->phase = DRAGGING;
      vg_canvas_hold_vectograms (canvas, vg_canvas_get_figure (canvas).board);
      show_on_pad (self);
    }
  if (self->phase == DRAGGING && !vg_vec_equal (by, self->by)
      && vg_editor_preview (
          self->editor,
          vg_edit_shift_move (vg_editor_get_base (self->editor), get_path (self), by, &error),
          &error))
    self->by = by;
}

static void
cancel (gpointer data)
{
  TipHandles *self = data;

  self->phase = IDLE;
  vg_canvas_hold_vectograms (vg_editor_get_canvas (self->editor), NULL);
  vg_editor_end_preview (self->editor);
}

/* As any click on the canvas does; but a move can be followed off the lattice too. */
static void
select_node (TipHandles *self, VgVec node)
{
  VgCanvas *canvas = vg_editor_get_canvas (self->editor);
  gboolean exists = vg_rect_contains (vg_game_get_world (vg_editor_get_game (self->editor)), node);

  vg_canvas_select (canvas, exists ? &node : NULL);
}

static void
release (gpointer data, const VgPointer *pointer)
{
  TipHandles *self = data;

  drag (self, pointer);
  if (self->phase == DRAGGING)
    vg_editor_commit (self->editor, vg_game_ref (vg_editor_get_game (self->editor)), NULL,
                      _ ("Change move"));
  else if (self->tip.at_node)
    select_node (self, pointer->node);
  else
    show_on_pad (self);
  cancel (self);
}

/* A hollow ring, so that the outcome under it can be read. */
static void
draw_handle (VgCanvas *canvas, cairo_t *cr, const VgTip *tip, VgPoint at)
{
  double em = vg_canvas_get_viewport (canvas)->type_size;

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y,
             tip->at_node ? CLAMP (0.48 * tip->pitch, 0.6 * em, 1.5 * em) : 0.45 * em, 0, 2 * G_PI);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_ACCENT, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static gboolean
is_formula (const VgMoveRule *rule)
{
  int64_t number;

  for (VgRulePart part = VG_RULE_DX; part <= VG_RULE_DY; part++)
    if (rule->formulas[part] != NULL && !vg_formula_get_number (rule->formulas[part], &number))
      return TRUE;
  return FALSE;
}

/* NULL where the handle says enough, and a caption would only cover the other moves. */
static char *
describe (const TipHandles *self, const VgGame *game)
{
  const VgMoveRule *rule = vg_edit_get_move (game, get_path (self));
  const VgMoveRule *move = vg_edit_get_move (game, vg_move_path_get_parent (get_path (self)));

  if (rule == NULL)
    return NULL;
  if (self->tip.is_multiple)
    return g_strdup (_ ("This move repeats. Drag its first step."));
  if (self->phase == DRAGGING)
    return g_strdup_printf (
        "%s: %s", vg_game_get_vectogram (game, self->tip.vectogram)->name,
        vg_label_node (vg_vec_add (self->tip.step, self->by), VG_FLAT, VG_FORM_PAIR).text);
  if (rule->formulas[VG_RULE_FROM] != NULL || move->formulas[VG_RULE_FROM] != NULL)
    return g_strdup (_ ("Drag to shift the whole family."));
  if (is_formula (rule))
    return g_strdup (_ ("Drag to add to the formula."));
  if (self->tip.at_node)
    return NULL;
  return g_strdup (rule != move ? _ ("Drag to change this outcome.")
                                : _ ("Drag to change this move."));
}

static void
draw (gpointer data, VgCanvas *canvas, cairo_t *cr)
{
  TipHandles *self = data;
  const VgTip *tip = &self->tip;

  /* A key may have changed the game, the node or the picture under a pointer at rest. */
  if (self->phase == IDLE || (self->phase == HOVERING && !pick (self, self->point)))
    return;

  g_autofree char *caption = describe (self, vg_editor_get_game (self->editor));
  /* Where the fence cuts the arrow short, the handle goes on with the hand. */
  if (self->phase == DRAGGING)
    draw_handle (canvas, cr, tip,
                 (VgPoint){ tip->at.x + (double) self->by.x * tip->pitch,
                            tip->at.y - (double) self->by.y * tip->pitch });
  else if (!tip->is_multiple)
    draw_handle (canvas, cr, tip, tip->at);
  if (caption != NULL)
    vg_sketch_caption (canvas, cr, self->point, caption);
}

void
vg_edit_add_tip_handles (VgEditor *editor)
{
  static const VgToolFuncs funcs = { NULL, NULL, press, drag, release, cancel, hover, NULL, draw };
  TipHandles *self = g_new0 (TipHandles, 1);

  self->editor = editor;
  g_object_set_data_full (G_OBJECT (editor), "tip-handles", self, g_free);
  vg_canvas_add_overlay (vg_editor_get_canvas (editor), &funcs, self);
}
