#include "ui/analysis/play-hand.h"

#include "core/draw/cairo-draw.h"
#include "ui/analysis/piece-drag.h"
#include "ui/analysis/play-marks.h"

#include <math.h>

/* In nodes: a piece that is pulled so far is being dragged, and one that is dropped so near to a
 * mark goes there. */
#define PULL 0.4
#define SNAP 0.9

static VgDocument *
get_document (VgHand *hand)
{
  return vg_canvas_get_document (hand->canvas);
}

static const VgMove *
get_arrow (VgHand *hand, int index)
{
  return &vg_advice_get_move (vg_match_get_choice (hand->match), (guint) index)->option.move;
}

void
vg_hand_follow_match (VgHand *hand)
{
  VgDocument *document = get_document (hand);
  VgState before = vg_document_get_position (document), position;

  if (!vg_match_get_position (hand->match, &position))
    {
      hand->has_aim = FALSE;
      if (vg_document_get_film_moves (document) == 0)
        vg_document_pose (document, NULL, 0);
      return;
    }
  hand->has_aim &= vg_state_equal (before, position);
  vg_document_pose (document, &position, 0);
  vg_canvas_glide_from (hand->canvas, before);
  for (int i = 0; i < vg_document_get_game (document)->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (position, i);

      if (!vg_vec_equal (node, vg_state_get_token (before, i)))
        vg_canvas_reveal (hand->canvas, vg_rect_spanning (node, node));
    }
}

/* ---- The pointer ---- */

static int
pick_mark (VgHand *hand, const VgPointer *pointer)
{
  const VgAdvice *choice = vg_match_get_choice (hand->match);

  return choice != NULL && pointer != NULL ? vg_play_marks_pick (hand->canvas, choice, pointer)
                                           : -1;
}

/* Of pieces on one node, it takes the one whose moves are marked. */
static int
pick_own_piece (VgHand *hand, const VgPointer *pointer)
{
  const VgAdvice *choice = vg_match_get_choice (hand->match);
  int token = vg_canvas_pick_piece (hand->canvas, pointer);

  if (choice == NULL || token < 0)
    return -1;
  if (vg_vec_equal (vg_state_get_token (vg_document_get_position (get_document (hand)), token),
                    choice->state.node))
    return vg_match_get_piece (hand->match);
  return vg_match_awaits (hand->match, token) ? token : -1;
}

/* Where the piece in the hand would go if it were dropped. Back on its own node it makes no move.
 */
static int
find_drop (VgHand *hand, const VgPointer *pointer)
{
  const VgAdvice *choice = vg_match_get_choice (hand->match);
  double nearest = SNAP;
  int found = -1;

  if (choice == NULL || vg_vec_equal (pointer->node, choice->state.node))
    return -1;
  for (int i = 0; i < (int) choice->moves->len; i++)
    {
      VgVec node = get_arrow (hand, i)->node;
      double distance = hypot ((double) node.x - pointer->x, (double) node.y - pointer->y);

      if (distance < nearest && !vg_vec_equal (node, choice->state.node))
        {
          nearest = distance;
          found = i;
        }
    }
  return found;
}

const char *
vg_hand_hover (VgHand *hand, const VgPointer *pointer)
{
  if (pick_own_piece (hand, pointer) >= 0)
    return "grab";

  int mark = pick_mark (hand, pointer);
  if (mark < 0)
    return NULL;
  vg_match_point_at (hand->match, (guint) mark);
  return "pointer";
}

gboolean
vg_hand_press (VgHand *hand, const VgPointer *pointer)
{
  hand->pressed = pick_own_piece (hand, pointer);
  hand->origin = *pointer;
  hand->is_dragging = hand->has_aim = FALSE;
  if (hand->pressed >= 0)
    return TRUE;

  int mark = pick_mark (hand, pointer);
  if (mark >= 0)
    vg_match_choose (hand->match, (guint) mark);
  return mark >= 0;
}

void
vg_hand_drag (VgHand *hand, const VgPointer *pointer)
{
  VgState position;

  if (hand->pressed < 0)
    return;
  if (!hand->is_dragging && hypot (pointer->x - hand->origin.x, pointer->y - hand->origin.y) > PULL)
    {
      hand->is_dragging = TRUE;
      gtk_widget_set_cursor_from_name (GTK_WIDGET (hand->canvas), "grabbing");
      vg_match_take_up (hand->match, hand->pressed);
    }
  if (!hand->is_dragging || !vg_match_get_position (hand->match, &position))
    return;

  int drop = find_drop (hand, pointer);
  if (drop >= 0)
    vg_state_put_token (&position, hand->pressed, get_arrow (hand, drop)->node);
  vg_document_pose (get_document (hand), &position, 0);
}

/* A click on a piece moves there, which for the piece itself is to wait; or else takes it up. */
void
vg_hand_release (VgHand *hand, const VgPointer *pointer)
{
  if (hand->pressed < 0)
    return;

  int mark = hand->is_dragging ? find_drop (hand, pointer) : pick_mark (hand, &hand->origin);
  if (mark >= 0)
    vg_match_choose (hand->match, (guint) mark);
  else
    vg_match_take_up (hand->match, hand->pressed);
}

/* ---- The keys ---- */

static void
move_to_aim (VgHand *hand, const VgAdvice *choice)
{
  VgVec aim = hand->has_aim ? hand->aim : choice->state.node;

  for (int i = 0; i < (int) choice->moves->len; i++)
    if (vg_vec_equal (get_arrow (hand, i)->node, aim))
      {
        hand->has_aim = FALSE;
        vg_match_choose (hand->match, (guint) i);
        return;
      }
  gtk_widget_error_bell (GTK_WIDGET (hand->canvas));
}

static void
shift_aim (VgHand *hand, const VgAdvice *choice, VgVec direction)
{
  VgVec aim = vg_vec_add (hand->has_aim ? hand->aim : choice->state.node, direction);

  if (!vg_rect_contains (vg_document_get_game (get_document (hand))->lattice, aim))
    return;
  hand->has_aim = TRUE;
  hand->aim = aim;
  vg_canvas_reveal (hand->canvas, vg_rect_spanning (aim, aim));
}

/* The arrows are taken on the solver's turn too, or they would select, and so move a piece. */
gboolean
vg_hand_key (VgHand *hand, guint keyval)
{
  const VgAdvice *choice = vg_match_get_choice (hand->match);
  VgVec direction;
  gboolean is_arrow = vg_key_get_direction (keyval, &direction);

  if (choice == NULL)
    return is_arrow;
  if (is_arrow)
    shift_aim (hand, choice, direction);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    move_to_aim (hand, choice);
  else if (keyval == GDK_KEY_c)
    {
      hand->has_aim = FALSE;
      vg_match_take_up (hand->match, vg_match_get_piece (hand->match) + 1);
    }
  else
    return FALSE;
  return TRUE;
}

void
vg_hand_draw (VgHand *hand, cairo_t *cr)
{
  if (!hand->has_aim || vg_match_get_choice (hand->match) == NULL)
    return;

  g_autoptr (VgCairoDraw) cairo =
      vg_cairo_draw_new (cr, vg_canvas_get_palette (hand->canvas), VG_CAIRO_SCREEN);
  VgPoint at = vg_viewport_to_page (vg_canvas_get_viewport (hand->canvas), hand->aim);
  vg_draw_rect (vg_cairo_draw_get (cairo),
                vg_box_grow ((VgBox){ at.x, at.y, at.x, at.y },
                             CLAMP (0.4 * vg_canvas_get_scale (hand->canvas), 7, 26)),
                VG_ROLE_NONE, (VgPen){ VG_ROLE_INK, 2 });
}
