#include "core/figure/blanks.h"

#include "core/figure/instructions.h"
#include "core/figure/setup.h"

#include <glib/gi18n.h>
#include <math.h>

/* E's box, in pitches to the right of its node and above it. P's is opposite. A box stays within
 * its node's cell, and is nearer to that node than to any other. */
#define BOX_BACK (-0.16)
#define BOX_FRONT 0.47
#define BOX_NEAR 0.07
#define BOX_FAR 0.39

/* In ems. */
#define EASY_PITCH 3.6
#define LEAST_PITCH 1.5
#define PADDING 0.4 /* of an answer, both sides together */
#define LEADING 1.35

#define TEXT_SCALE 0.9

VgAxes
vg_exercise_choose_axes (const VgFigure *figure, VgRect area)
{
  VgViewport viewport = { area, .pitch = 1, .type_size = 1 };
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, &viewport, NULL);
  for (int i = 0; i < 2; i++)
    if (painting.rulers[i].pays && !painting.rulers[i].as_book)
      return VG_AXES_PLAIN;
  return figure->view->axes;
}

static VgLabel
get_answer (const VgExercise *exercise, VgState state)
{
  return vg_label_bounds (vg_solution_get (exercise->figure->solution, state));
}

/* The pitch at which every answer fits its box, in the answers' ems. */
static double
find_answers_pitch (const VgExercise *exercise)
{
  VgRect area = exercise->givens->area;
  double widest = 0;

  VG_FOR_EACH (const VgSheet, sheet, exercise->givens->sheets)
    VG_FOR_NODES (node, area)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        if (vg_givens_has (exercise->givens, vg_state_make (node, *sheet, player)))
          widest = fmax (
              widest,
              vg_font_measure ((VgFont){ 1 },
                               get_answer (exercise, vg_state_make (node, *sheet, player)).text));
  return MAX ((widest + PADDING) / (BOX_FRONT - BOX_BACK),
              (VG_FONT_DIGIT_HEIGHT + PADDING) / (BOX_FAR - BOX_NEAR));
}

double
vg_exercise_get_easy_pitch (const VgExercise *exercise, const VgViewport *viewport)
{
  return MAX (EASY_PITCH, find_answers_pitch (exercise)) * viewport->type_size;
}

/* The terminals' payoffs must be written too. */
double
vg_exercise_get_least_pitch (const VgExercise *exercise, const VgViewport *viewport)
{
  VgViewport roomy = *viewport;
  g_auto (VgPainting) painting;

  roomy.pitch = 10 * viewport->type_size;
  vg_painting_init (&painting, exercise->figure, &roomy, NULL);
  vg_painting_survey (&painting);
  return fmax (fmax (painting.least_pitch, LEAST_PITCH * viewport->type_size),
               find_answers_pitch (exercise) * vg_viewport_get_least_type (viewport));
}

static VgBox
get_box (VgPoint node, VgPlayer player, double pitch)
{
  double unit = vg_player_sign (player) * pitch;

  return vg_box_union (
      vg_box_around ((VgPoint){ node.x + BOX_BACK * unit, node.y - BOX_NEAR * unit }, 0),
      vg_box_around ((VgPoint){ node.x + BOX_FRONT * unit, node.y - BOX_FAR * unit }, 0));
}

/* Solid for E and dashed for P, like their arrows. */
static void
paint_box (VgDraw *draw, VgBox box, VgPlayer player, double em)
{
  vg_draw_rect (draw, box, VG_ROLE_NONE,
                player == VG_E ? (VgPen){ VG_ROLE_E_SOFT, em / 18, VG_DASH_SOLID }
                               : (VgPen){ VG_ROLE_P_SOFT, em / 18, VG_DASH_DASHED });
}

static void
paint_answers (const VgExercise *exercise, VgSheet sheet, const VgViewport *viewport, VgDraw *draw)
{
  VgFont font = { fmin (viewport->type_size, viewport->pitch / find_answers_pitch (exercise)) };
  VgRect area = exercise->givens->area;

  vg_draw_begin_group (draw, "answers");
  VG_FOR_NODES (node, area)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        VgState state = vg_state_make (node, sheet, player);
        VgBox box = get_box (vg_viewport_to_page (viewport, node), player, viewport->pitch);

        if (vg_givens_has (exercise->givens, state))
          vg_draw_text (draw,
                        (VgPoint){ (box.x0 + box.x1) / 2,
                                   (box.y0 + box.y1 + VG_FONT_DIGIT_HEIGHT * font.size) / 2 },
                        get_answer (exercise, state).text,
                        (VgTextStyle){ font, vg_role_of_player (player), VG_ALIGN_CENTRE });
      }
  vg_draw_end_group (draw);
}

void
vg_exercise_paint (const VgExercise *exercise, VgSheet sheet, const VgViewport *viewport,
                   VgDraw *draw)
{
  VgRect area = exercise->givens->area;

  vg_draw_begin_group (draw, "blanks");
  VG_FOR_NODES (node, area)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      if (vg_givens_has (exercise->givens, vg_state_make (node, sheet, player)))
        paint_box (draw, get_box (vg_viewport_to_page (viewport, node), player, viewport->pitch),
                   player, viewport->type_size);
  vg_draw_end_group (draw);
  if (exercise->answered)
    paint_answers (exercise, sheet, viewport, draw);
}

/* Writes @text with its first baseline at @at, and returns the next baseline. */
static double
paint_paragraph (VgDraw *draw, const char *text, VgPoint at, VgFont font, double right)
{
  g_auto (GStrv) lines = vg_font_wrap (font, text, right - at.x, G_MAXUINT);

  for (char **line = lines; *line != NULL; line++)
    {
      vg_draw_text (draw, at, *line, (VgTextStyle){ font, VG_ROLE_INK });
      at.y += LEADING * font.size;
    }
  return at.y;
}

/* One node with both its boxes, each named beside it. Returns the baseline to go on from. */
static double
paint_sample (VgDraw *draw, VgFont font, double em, double width)
{
  const char *const names[2] = { _ ("above a node: its value with E to move"),
                                 _ ("below a node: its value with P to move") };
  double pitch = 3.2 * font.size, left = 2 * BOX_FRONT * pitch + font.size / 2;
  g_auto (GStrv) upper = vg_font_wrap (font, names[VG_E], width - left, G_MAXUINT);
  double half = (BOX_NEAR + BOX_FAR) / 2 * pitch, lift = VG_FONT_DIGIT_HEIGHT * font.size / 2;
  double before = (g_strv_length (upper) - 1) * LEADING * font.size;
  VgPoint node = { BOX_FRONT * pitch, BOX_FAR * pitch + before };

  vg_draw_circle (draw, node, 0.12 * font.size, VG_ROLE_MUTED, VG_PEN_NONE);
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    paint_box (draw, get_box (node, player, pitch), player, em);
  paint_paragraph (draw, names[VG_E], (VgPoint){ left, node.y - half + lift - before }, font,
                   width);
  return paint_paragraph (draw, names[VG_P], (VgPoint){ left, node.y + half + lift }, font, width)
         + font.size / 2;
}

static void
paint_paragraphs (VgDraw *draw, GStrv paragraphs, double y, VgFont font, double width)
{
  for (char **text = paragraphs; *text != NULL && vg_draw_goes_on (draw, 0); text++)
    y = paint_paragraph (draw, *text, (VgPoint){ 0, y }, font, width) + 0.3 * font.size;
}

void
vg_exercise_paint_instructions (const VgExercise *exercise, const VgViewport *viewport,
                                double width, VgDraw *draw)
{
  g_auto (GStrv) paragraphs = vg_instructions_write (exercise->givens, exercise->figure, viewport);
  VgFont font = { TEXT_SCALE * viewport->type_size };

  vg_draw_begin_group (draw, "instructions");
  paint_paragraphs (draw, paragraphs, paint_sample (draw, font, viewport->type_size, width), font,
                    width);
  vg_draw_end_group (draw);
}

void
vg_rules_paint (const VgGame *game, const VgViewport *viewport, double width, VgDraw *draw)
{
  g_autoptr (VgMoveText) text = vg_move_text_new (game, viewport->area, &game->sheets);
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  vg_move_text_write (text, VG_OWNER_BOTH, paragraphs);
  vg_draw_begin_group (draw, "instructions");
  paint_paragraphs (draw, (GStrv) paragraphs->pdata, 0,
                    (VgFont){ TEXT_SCALE * viewport->type_size }, width);
  vg_draw_end_group (draw);
}
