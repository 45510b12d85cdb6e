#include "ui/edit/tools.h"

#include "core/document/edit/bands.h"
#include "ui/edit/ink-bar.h"
#include "ui/edit/sketch.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* The pointer makes a band when it is this many pixels past the outer nodes, or a quarter of a cell
 * if that is more. So the labels of an axis count as outside. */
#define BAND_MARGIN 6

typedef enum
{
  FORM_NONE,
  FORM_BRUSH,
  FORM_LINE,
  FORM_RECTANGLE,
  FORM_ROWS,
  FORM_COLUMNS,
} Form;

typedef struct
{
  VgEditor *editor;
  VgInkBar *bar;
  const char *label;

  Form form; /* of the stroke under way, or of the one that a press would begin */
  VgVec start, end;
  VgShape *trace;       /* what the brush has passed over; NULL unless a stroke is under way */
  gboolean by_keyboard; /* the stroke follows the selected node */
  gboolean from_corner; /* it began where the axes meet, so its direction says which band it is */
  VgPoint point;        /* where the caption goes */
} Tool;

static VgCanvas *
get_canvas (const Tool *tool)
{
  return vg_editor_get_canvas (tool->editor);
}

static VgVec
clamp_node (const Tool *tool, VgVec node)
{
  VgRect lattice = vg_editor_get_base (tool->editor)->lattice;
  return (VgVec){ CLAMP (node.x, lattice.x0, lattice.x1), CLAMP (node.y, lattice.y0, lattice.y1) };
}

static Form
get_chosen_form (const Tool *tool)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (
      G_ACTION_GROUP (vg_editor_get_window (tool->editor)), "shape");
  const char *name = g_variant_get_string (state, NULL);

  if (g_str_equal (name, "line"))
    return FORM_LINE;
  return g_str_equal (name, "rectangle") ? FORM_RECTANGLE : FORM_BRUSH;
}

/* A zone would be wasted on a terminal axis, so there too a drag makes a band. */
static Form
get_form_on (const Tool *tool, VgVec node)
{
  VgRect lattice = vg_editor_get_base (tool->editor)->lattice;
  /* The board that is drawn: compiling a newer one here would stall the pointer. */
  VgFigure figure = vg_canvas_get_figure (get_canvas (tool));
  VgNodeKind kind = VG_NODE_PLAYABLE;

  if (vg_ink_bar_get_kind (tool->bar) != VG_REGION_ZONE
      || vg_game_has_tokens (vg_board_get_game (figure.board))
      || (node.x != lattice.x0 && node.y != lattice.y0)
      || !vg_board_get_kind (figure.board, node, figure.sheet, &kind, NULL)
      || kind != VG_NODE_TERMINAL)
    return get_chosen_form (tool);
  return node.x == lattice.x0 ? FORM_ROWS : FORM_COLUMNS;
}

static Form
get_form_at (const Tool *tool, const VgPointer *pointer)
{
  VgBox box = vg_viewport_get_cells (vg_canvas_get_viewport (get_canvas (tool)),
                                     vg_editor_get_base (tool->editor)->lattice);

  double pitch = vg_canvas_get_scale (get_canvas (tool));

  box = vg_box_grow (box, MAX (BAND_MARGIN, pitch / 4) - pitch / 2);
  gboolean beside = pointer->px < box.x0 || pointer->px > box.x1;
  gboolean under = pointer->py < box.y0 || pointer->py > box.y1;
  if (beside != under)
    return beside ? FORM_ROWS : FORM_COLUMNS;
  return beside ? FORM_NONE : get_form_on (tool, pointer->node);
}

static VgShape *
make_shape (const Tool *tool)
{
  const VgGame *game = vg_editor_get_base (tool->editor);
  VgRegionKind kind = vg_ink_bar_get_kind (tool->bar);

  if (tool->form == FORM_ROWS)
    return vg_shape_new (
        vg_edit_make_band (game, kind, VG_BANDS_OF_ROWS, tool->start.y, tool->end.y));
  if (tool->form == FORM_COLUMNS)
    return vg_shape_new (
        vg_edit_make_band (game, kind, VG_BANDS_OF_COLUMNS, tool->start.x, tool->end.x));

  VgShape *shape = tool->form == FORM_BRUSH && tool->trace != NULL ? vg_shape_copy (tool->trace)
                                                                   : vg_shape_new (VG_RECT_EMPTY);
  if (tool->form == FORM_LINE)
    vg_shape_add_line (shape, tool->start, tool->end);
  else
    vg_shape_add_rect (
        shape, vg_rect_spanning (tool->form == FORM_BRUSH ? tool->end : tool->start, tool->end));

  VgRect bounds = vg_shape_get_bounds (shape);
  if (vg_rect_size (bounds) > 1 && vg_shape_covers (shape, bounds))
    vg_shape_add_rect (shape, vg_edit_widen_to_band (game, kind, bounds));
  return shape;
}

/* As in the book, bands of columns are P's. */
static VgPlayer
get_player (const Tool *tool, const VgShape *shape)
{
  VgRect bounds = vg_shape_get_bounds (shape);
  return tool->form == FORM_COLUMNS || (!vg_rect_is_rows (bounds) && vg_rect_is_columns (bounds))
             ? VG_P
             : VG_E;
}

static gboolean
preview (Tool *tool)
{
  g_autoptr (VgShape) shape = make_shape (tool);
  g_autoptr (GError) error = NULL;

  return vg_editor_preview (
      tool->editor, vg_ink_bar_paint (tool->bar, shape, get_player (tool, shape), &error), &error);
}

static void
end_stroke (Tool *tool)
{
  g_clear_pointer (&tool->trace, vg_shape_free);
  tool->form = FORM_NONE;
  vg_canvas_redraw (get_canvas (tool));
}

static void
cancel (gpointer data)
{
  Tool *tool = data;

  if (tool->trace != NULL)
    vg_editor_end_preview (tool->editor);
  end_stroke (tool);
}

static void
begin (Tool *tool, Form form, VgVec node, gboolean by_keyboard)
{
  cancel (tool);
  tool->form = form;
  tool->by_keyboard = by_keyboard;
  tool->from_corner = FALSE;
  tool->start = tool->end = clamp_node (tool, node);
  tool->trace = vg_shape_new (vg_rect_spanning (tool->start, tool->start));
  if (!preview (tool))
    cancel (tool);
}

static void
extend (Tool *tool, VgVec node)
{
  VgVec end = clamp_node (tool, node);

  if (tool->trace == NULL || vg_vec_equal (end, tool->end))
    return;
  if (tool->from_corner)
    tool->form = end.x - tool->start.x > end.y - tool->start.y ? FORM_COLUMNS : FORM_ROWS;

  if (tool->form == FORM_BRUSH)
    vg_shape_add_line (tool->trace, tool->end, end);
  tool->end = end;
  preview (tool);
}

static void
finish (Tool *tool)
{
  if (tool->trace == NULL)
    return;

  g_autoptr (VgShape) shape = make_shape (tool);
  VgRect bounds = vg_shape_get_bounds (shape);

  end_stroke (tool);
  if (vg_ink_bar_get_kind (tool->bar) == VG_REGION_PLAYABLE
      && vg_editor_get_game (tool->editor) == vg_editor_get_base (tool->editor))
    vg_window_show_toast (
        vg_editor_get_window (tool->editor),
        vg_game_has_tokens (vg_editor_get_base (tool->editor))
            ? _ ("Nothing was there to erase for these tokens. The bar above chooses what is "
                 "erased.")
            : _ ("No terminal or wall was there. To erase zones, choose them in the bar above."));
  if (vg_editor_commit (tool->editor, vg_game_ref (vg_editor_get_game (tool->editor)), NULL,
                        tool->label))
    vg_ink_bar_painted (tool->bar, vg_rect_is_rows (bounds) || vg_rect_is_columns (bounds));
}

static gboolean
press (gpointer data, const VgPointer *pointer)
{
  Tool *tool = data;
  Form form = get_form_at (tool, pointer);

  VgRect lattice = vg_editor_get_base (tool->editor)->lattice;

  if (form == FORM_NONE)
    return FALSE;
  begin (tool, form, pointer->node, FALSE);
  tool->from_corner =
      form == FORM_ROWS && vg_vec_equal (pointer->node, (VgVec){ lattice.x0, lattice.y0 });
  return TRUE;
}

static void
drag (gpointer data, const VgPointer *pointer)
{
  Tool *tool = data;

  tool->point = (VgPoint){ pointer->px, pointer->py };
  extend (tool, pointer->node);
}

static void
release (gpointer data, const VgPointer *pointer)
{
  drag (data, pointer);
  finish (data);
}

static const char *
hover (gpointer data, const VgPointer *pointer)
{
  Tool *tool = data;

  if (tool->trace != NULL)
    return NULL;
  tool->form = pointer != NULL ? get_form_at (tool, pointer) : FORM_NONE;
  if (pointer != NULL)
    {
      tool->start = tool->end = clamp_node (tool, pointer->node);
      tool->point = (VgPoint){ pointer->px, pointer->py };
    }
  vg_canvas_redraw (get_canvas (tool));
  return tool->form != FORM_NONE ? "crosshair" : NULL;
}

/* Space or Enter paints the selected node, or begins a stroke there that the same key ends. With
 * Shift the stroke is a band of rows, and with Ctrl one of columns. */
static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Tool *tool = data;
  VgRect lattice = vg_editor_get_base (tool->editor)->lattice;
  VgVec node = { lattice.x0, lattice.y0 };

  if (keyval == GDK_KEY_Escape && tool->trace != NULL && tool->by_keyboard)
    {
      cancel (tool);
      return TRUE;
    }
  if (keyval != GDK_KEY_space && keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return FALSE;

  if (tool->trace != NULL)
    {
      if (tool->by_keyboard)
        finish (tool);
    }
  else if (!vg_canvas_get_selected (get_canvas (tool), &node))
    vg_canvas_select (get_canvas (tool), &node);
  else if ((modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
    begin (tool, (modifiers & GDK_SHIFT_MASK) != 0 ? FORM_ROWS : FORM_COLUMNS, node, TRUE);
  else
    {
      begin (tool, get_chosen_form (tool), node, TRUE);
      if (tool->form == FORM_BRUSH)
        finish (tool);
    }
  return TRUE;
}

static void
node_selected_cb (Tool *tool)
{
  VgVec node;

  if (tool->trace != NULL && tool->by_keyboard && vg_canvas_get_selected (get_canvas (tool), &node))
    extend (tool, node);
}

/* The panels must never edit a game that is only a preview. */
static void
focus_changed_cb (Tool *tool)
{
  if (tool->trace != NULL && tool->by_keyboard
      && !gtk_widget_is_focus (GTK_WIDGET (get_canvas (tool))))
    cancel (tool);
}

/* Undo, another edit or another game ends the preview, and with it the stroke. */
static void
game_changed_cb (Tool *tool)
{
  if (tool->trace != NULL && !vg_document_is_previewing (vg_editor_get_document (tool->editor)))
    end_stroke (tool);
}

static void
draw (gpointer data, VgCanvas *canvas, cairo_t *cr)
{
  Tool *tool = data;

  if (tool->form == FORM_NONE)
    return;

  const VgGame *game = vg_editor_get_base (tool->editor);
  g_autoptr (VgShape) shape = make_shape (tool);
  g_autoptr (GArray) rects = vg_shape_list_rects (shape);
  VgRole role = vg_ink_bar_get_role (tool->bar, get_player (tool, shape));

  for (guint i = 0; i < rects->len; i++)
    vg_sketch_cells (canvas, cr,
                     vg_rect_intersect (g_array_index (rects, VgRect, i), vg_game_get_world (game)),
                     role, rects->len == 1);

  /* A single node under the pointer needs no words. */
  if (tool->trace == NULL && tool->form != FORM_ROWS && tool->form != FORM_COLUMNS)
    return;
  g_autofree char *place =
      vg_ink_bar_describe (tool->bar, rects->len == 1 ? vg_shape_get_bounds (shape)
                                                      : vg_rect_spanning (tool->end, tool->end));
  if (tool->trace == NULL || !tool->by_keyboard)
    {
      vg_sketch_caption (canvas, cr, tool->point, place);
      return;
    }
  g_autofree char *text =
      g_strdup_printf (_ ("%s\nArrow keys stretch it, and Space ends it."), place);
  vg_sketch_caption (canvas, cr, vg_viewport_to_page (vg_canvas_get_viewport (canvas), tool->end),
                     text);
}

static void
activate (gpointer data)
{
  vg_ink_bar_set_active (((Tool *) data)->bar, TRUE);
}

static void
deactivate (gpointer data)
{
  cancel (data);
  vg_ink_bar_set_active (((Tool *) data)->bar, FALSE);
}

static void
tool_free (gpointer data)
{
  Tool *tool = data;
  g_clear_pointer (&tool->trace, vg_shape_free);
  g_free (tool);
}

static void
add_tool (VgEditor *editor, VgInk ink, const char *label, VgToolInfo info)
{
  static const VgToolFuncs funcs = { activate, deactivate, press, drag, release,
                                     cancel,   hover,      key,   draw };
  VgWindow *window = vg_editor_get_window (editor);
  Tool *tool = g_new0 (Tool, 1);

  *tool = (Tool){ editor, vg_ink_bar_new (editor, ink), label };
  g_object_set_data_full (G_OBJECT (editor), info.name, tool, tool_free);
  g_signal_connect_swapped (window, "selection-changed", G_CALLBACK (node_selected_cb), tool);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), tool);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (game_changed_cb), tool);
  info.options = GTK_WIDGET (tool->bar);
  info.funcs = &funcs;
  info.data = tool;
  vg_window_add_tool (window, &info);
}

static void
offer_tools (VgEditor *editor)
{
  gboolean has_tokens = vg_game_has_tokens (vg_editor_get_game (editor));

  vg_window_offer_tool (vg_editor_get_window (editor), "exit", has_tokens);
  vg_window_offer_tool (vg_editor_get_window (editor), "slow", has_tokens);
}

void
vg_edit_add_tools (VgEditor *editor)
{
  add_tool (editor, VG_INK_TERMINAL, _ ("Draw terminal"),
            (VgToolInfo){ "terminal", _ ("Terminal"),
                          _ ("Draw nodes where the game ends with a payoff"),
                          "vg-terminal-symbolic", "t", 10 });
  add_tool (editor, VG_INK_WALL, _ ("Draw wall"),
            (VgToolInfo){ "wall", _ ("Wall"), _ ("Draw nodes that no move may touch"),
                          "vg-wall-symbolic", "w", 20 });
  add_tool (editor, VG_INK_EXIT, _ ("Draw exit"),
            (VgToolInfo){ "exit", _ ("Exit"), _ ("Draw nodes where an evader gets away"),
                          "vg-exit-symbolic", "x", 23 });
  add_tool (editor, VG_INK_SLOW, _ ("Draw slow ground"),
            (VgToolInfo){ "slow", C_ ("tool", "Slow"),
                          _ ("Draw slow ground, from which moves are short"), "vg-slow-symbolic",
                          "s", 26 });
  add_tool (editor, VG_INK_ZONE, _ ("Draw zone"),
            (VgToolInfo){ "zone", _ ("Zone"), _ ("Draw where a player has a vectogram"),
                          "vg-zone-symbolic", "z", 30 });
  add_tool (editor, VG_INK_ERASER, _ ("Erase"),
            (VgToolInfo){ "erase", _ ("Erase"), _ ("Erase terminals and walls, or zones"),
                          "vg-erase-symbolic", "e", 40 });
  vg_editor_follow (editor, G_CALLBACK (offer_tools), editor);
}
