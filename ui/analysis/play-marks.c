#include "ui/analysis/play-marks.h"

#include "core/analysis/wording.h"
#include "core/draw/cairo-draw.h"

#include <math.h>

#define MOST_ARROWS 16
#define MOST_MARKS 2000
#define LEAST_PICK_PIXELS 12

static VgPoint
locate (VgCanvas *canvas, VgVec from, const VgMove *move)
{
  double share = move != NULL ? (double) move->reach / (double) move->whole : 0;
  VgVec step = move != NULL ? vg_step_get_vec (move->step) : (VgVec){ 0, 0 };
  VgPoint point;

  vg_canvas_to_pixels (canvas, (double) from.x + share * (double) step.x,
                       (double) from.y + share * (double) step.y, &point.x, &point.y);
  return point;
}

void
vg_play_marks_show_trail (VgCanvas *canvas, const VgPlay *play)
{
  g_autoptr (VgLine) trail = play != NULL ? vg_play_dup_line (play, NULL) : NULL;
  VgState state;

  vg_document_set_played (vg_canvas_get_document (canvas), trail);
  vg_canvas_set_trail (canvas, trail);
  if (play != NULL && vg_play_get_state (play, &state))
    vg_canvas_reveal (canvas, vg_rect_spanning (state.node, state.node));
}

int
vg_play_marks_pick (VgCanvas *canvas, const VgAdvice *choice, const VgPointer *pointer)
{
  double nearest = MAX (0.5 * vg_canvas_get_scale (canvas), LEAST_PICK_PIXELS);
  int picked = -1;

  for (guint i = 0; i < choice->moves->len; i++)
    {
      VgPoint at =
          locate (canvas, choice->state.node, &vg_advice_get_move (choice, i)->option.move);
      double distance = hypot (at.x - pointer->px, at.y - pointer->py);
      if (distance < nearest)
        {
          nearest = distance;
          picked = (int) i;
        }
    }
  return picked;
}

static VgBox
get_plate (VgPoint at, const char *text, VgFont font)
{
  double half_width = MAX (vg_font_measure (font, text) / 2 + 0.3 * font.size, 0.75 * font.size);
  return (VgBox){ at.x - half_width, at.y - 0.75 * font.size, at.x + half_width,
                  at.y + 0.75 * font.size };
}

/* Whether every outcome can be written where its move stops, clear of the others and the token. */
static gboolean
has_room_for_outcomes (VgCanvas *canvas, const VgAdvice *choice, VgWording wording)
{
  VgFont font = { vg_canvas_get_viewport (canvas)->type_size, TRUE };
  VgBox plates[MOST_ARROWS + 1] = { get_plate (locate (canvas, choice->state.node, NULL), "",
                                               font) };

  if (choice->moves->len > MOST_ARROWS)
    return FALSE;
  for (guint i = 0; i < choice->moves->len; i++)
    {
      const VgOption *option = &vg_advice_get_move (choice, i)->option;
      g_autofree char *text = vg_wording_outcome (wording, choice->state.mover, option->outcome);
      plates[i + 1] = get_plate (locate (canvas, choice->state.node, &option->move), text, font);
      for (guint other = 0; other <= i; other++)
        if (vg_box_overlaps (plates[i + 1], plates[other]))
          return FALSE;
    }
  return TRUE;
}

static void
draw_outcome (VgDraw *draw, VgPoint at, const char *text, VgFont font, VgPen pen)
{
  vg_draw_rect (draw, get_plate (at, text, font), VG_ROLE_PAPER, pen);
  vg_draw_text (draw, (VgPoint){ at.x, at.y + VG_FONT_DIGIT_HEIGHT / 2 * font.size }, text,
                (VgTextStyle){ font, pen.role, VG_ALIGN_CENTRE });
}

static void
draw_choice (VgCanvas *canvas, VgDraw *draw, const VgAdvice *choice, gboolean outcomes,
             double radius)
{
  VgWording wording = vg_wording_of_game (vg_document_get_game (vg_canvas_get_document (canvas)));
  const VgViewport *viewport = vg_canvas_get_viewport (canvas);
  VgPen pen = { vg_role_of_player (choice->state.mover), 2 };
  VgPoint from = locate (canvas, choice->state.node, NULL);
  gboolean few = choice->moves->len <= MOST_ARROWS;
  gboolean roomy = outcomes && has_room_for_outcomes (canvas, choice, wording);
  guint drawn = 0;

  for (guint i = 0; few && i < choice->moves->len; i++)
    vg_draw_line (draw, from,
                  locate (canvas, choice->state.node, &vg_advice_get_move (choice, i)->option.move),
                  (VgPen){ pen.role, 1.5, VG_DASH_DOTTED });
  for (guint i = 0; i < choice->moves->len && drawn < MOST_MARKS; i++)
    {
      const VgOption *option = &vg_advice_get_move (choice, i)->option;
      VgPoint at = locate (canvas, choice->state.node, &option->move);
      if (!vg_box_contains (viewport->window, at))
        continue;
      drawn++;

      g_autofree char *text = vg_wording_outcome (wording, choice->state.mover, option->outcome);
      VgFont font = { viewport->type_size, option->optimal == VG_VERDICT_YES };
      if (roomy || (outcomes && vg_font_measure (font, text) + 1.5 * font.size < viewport->pitch))
        draw_outcome (draw, at, text, font, pen);
      else
        vg_draw_circle (draw, at, radius, outcomes && font.bold ? pen.role : VG_ROLE_HIGHLIGHT,
                        pen);
    }
}

void
vg_play_marks_draw (VgCanvas *canvas, cairo_t *cr, VgMatch *match, gboolean outcomes)
{
  const VgPlay *play = vg_match_get_play (match);
  double radius = CLAMP (0.16 * vg_canvas_get_scale (canvas), 4, 12);
  VgState state;

  if (play == NULL)
    return;
  g_autoptr (VgCairoDraw) cairo =
      vg_cairo_draw_new (cr, vg_canvas_get_palette (canvas), VG_CAIRO_SCREEN);
  VgDraw *draw = vg_cairo_draw_get (cairo);
  gboolean goes_on = vg_play_get_state (play, &state);
  const VgMove *ending =
      goes_on ? NULL : &vg_play_get_turn (play, vg_play_count_turns (play) - 1)->made.option.move;

  if (vg_match_get_choice (match) != NULL)
    draw_choice (canvas, draw, vg_match_get_choice (match), outcomes, radius);
  vg_draw_circle (draw, locate (canvas, state.node, ending), radius + 2,
                  goes_on ? vg_role_of_player (state.mover) : VG_ROLE_INK,
                  (VgPen){ VG_ROLE_PAPER, 2 });
}
