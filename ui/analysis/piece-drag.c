#include "ui/analysis/piece-drag.h"

#include "core/document/fitting.h"

#include <math.h>

/* Pixels that a click may slip. */
#define SLIP 5

typedef struct
{
  VgWindow *window;
  VgDocument *document;
  VgCanvas *canvas;

  int token; /* in the hand */
  VgView before;
  VgPointer pressed;
  gboolean has_moved;
} Drag;

int
vg_canvas_pick_piece (VgCanvas *canvas, const VgPointer *pointer)
{
  VgFigure figure = vg_canvas_get_figure (canvas);

  return pointer != NULL && vg_game_has_tokens (vg_board_get_game (figure.board))
             ? vg_figure_pick_piece (&figure, vg_canvas_get_viewport (canvas),
                                     (VgPoint){ pointer->px, pointer->py })
             : -1;
}

static gboolean
is_inspecting (const Drag *self)
{
  return g_str_equal (vg_window_get_tool (self->window), "inspect");
}

/* Play moves the pieces by the rules. */
static int
pick (const Drag *self, const VgPointer *pointer)
{
  return g_str_equal (vg_window_get_tool (self->window), "play")
             ? -1
             : vg_canvas_pick_piece (self->canvas, pointer);
}

static const char *
hover (gpointer data, const VgPointer *pointer)
{
  return pick (data, pointer) >= 0 ? "grab" : NULL;
}

static gboolean
press (gpointer data, const VgPointer *pointer)
{
  Drag *self = data;

  self->token = pick (self, pointer);
  self->before = *vg_document_get_view (self->document);
  self->pressed = *pointer;
  self->has_moved = FALSE;
  if (self->token >= 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
  return self->token >= 0;
}

static void
drag (gpointer data, const VgPointer *pointer)
{
  Drag *self = data;
  VgVec node;

  self->has_moved |= hypot (pointer->px - self->pressed.px, pointer->py - self->pressed.py) > SLIP;
  if (self->has_moved
      && vg_board_find_footing (vg_document_get_board (self->document), self->token, pointer->x,
                                pointer->y, &node))
    vg_document_put_piece (self->document, self->token, node);
}

static void
release (gpointer data, const VgPointer *pointer)
{
  Drag *self = data;

  /* A drawing tool still paints under a piece that is only clicked. */
  if (self->has_moved || vg_canvas_click_tool (self->canvas, &self->pressed))
    return;
  vg_document_choose_token (self->document, self->token);
  vg_document_put_piece (
      self->document, self->token,
      vg_state_get_token (vg_document_get_position (self->document), self->token));
}

static void
cancel (gpointer data)
{
  Drag *self = data;

  if (self->has_moved)
    vg_document_set_view (self->document, &self->before);
}

/* To the next node in @direction on which @token can stand, over any walls. */
static void
push (Drag *self, int token, VgVec direction)
{
  const VgBoard *map = vg_board_get_map (vg_document_get_board (self->document), token);
  VgVec node = vg_state_get_token (vg_document_get_position (self->document), token);

  for (VgVec next = vg_vec_add (node, direction);
       vg_rect_contains (vg_board_get_game (map)->lattice, next);
       next = vg_vec_add (next, direction))
    if (vg_board_check_start (map, next, VG_FLAT, NULL))
      {
        node = next;
        break;
      }
  vg_document_put_piece (self->document, token, node);
  vg_canvas_reveal (self->canvas, vg_rect_spanning (node, node));
}

/* Alt and the arrows turn to another sheet, which here is to move another piece. */
static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Drag *self = data;
  int chosen = vg_document_get_token (self->document);
  int other = (modifiers & GDK_SHIFT_MASK) != 0;
  int token = (modifiers & GDK_ALT_MASK) != 0 ? other + (other >= chosen) : chosen;
  VgVec direction;

  if (!is_inspecting (self) || token >= vg_document_get_game (self->document)->n_tokens
      || !vg_key_get_direction (keyval, &direction) || (modifiers & GDK_CONTROL_MASK) != 0
      || (modifiers & (GDK_SHIFT_MASK | GDK_ALT_MASK)) == GDK_SHIFT_MASK)
    return FALSE;
  push (self, token, direction);
  return TRUE;
}

void
vg_piece_drag_attach (VgWindow *window)
{
  static const VgToolFuncs funcs = {
    .press = press, .drag = drag, .release = release, .cancel = cancel, .hover = hover, .key = key
  };
  Drag *self = g_new (Drag, 1);

  *self = (Drag){ window, vg_window_get_document (window), vg_window_get_canvas (window) };
  g_object_set_data_full (G_OBJECT (window), "vg-piece-drag", self, g_free);
  vg_canvas_add_overlay (self->canvas, &funcs, self);
}
