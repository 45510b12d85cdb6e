#include "core/figure/samples.h"

#include "core/figure/grid.h"
#include "core/figure/ordinals.h"
#include "core/figure/pieces.h"
#include "core/figure/tints.h"

#include <math.h>

/* In the legend's type sizes. */
#define BAR_WIDTH 9.0
#define ARROW_WIDTH 2.4
#define MARK_RADIUS 0.37

/* In the widths of its pen: room for the head, and for dashes that can be seen to be such. */
#define BOLD_ARROW_WIDTH 15.5

#define N_BAR_STEPS 63

double
vg_samples_measure (const VgPainting *painting, const VgKey *key)
{
  VgFont font = vg_samples_get_font (painting);

  if (key->kind == VG_KEY_BAR)
    return MAX (BAR_WIDTH * font.size,
                2 * vg_font_measure (font, vg_label_value (key->scale.low).text)
                    + vg_font_measure (font, vg_label_value (key->scale.high).text)
                    + 2 * font.size);
  if (key->kind == VG_KEY_TEXT)
    return vg_font_measure ((VgFont){ font.size, FALSE, key->italic }, key->sample);
  if (key->kind >= VG_KEY_ARROW)
    return MAX (ARROW_WIDTH * font.size, key->kind == VG_KEY_LINE || key->kind == VG_KEY_CURVE
                                             ? 0
                                             : BOLD_ARROW_WIDTH * key->pen.width)
           + (key->kind >= VG_KEY_TRACK     ? 1.1
              : key->kind == VG_KEY_CURVE   ? 1.4
              : key->kind >= VG_KEY_LEAVING ? 0.8
                                            : 0)
                 * font.size;
  return key->kind == VG_KEY_NONE ? 0
                                  : (key->kind == VG_KEY_PIECE  ? 1.4
                                     : key->kind == VG_KEY_CELL ? 1.2
                                                                : 1)
                                        * font.size;
}

/* The scale stands under the bar. */
static void
paint_bar (const VgPainting *painting, const VgKey *key, VgBox box)
{
  guint32 pixels[N_BAR_STEPS];
  VgTextStyle style = { { 0.9 * vg_samples_get_font (painting).size }, VG_ROLE_INK, VG_ALIGN_LEFT };
  double baseline = box.y1 + 1.1 * style.font.size;

  for (int i = 0; i < N_BAR_STEPS; i++)
    pixels[i] = VG_SHADE_OF_COLOUR (key->colour (painting, key, (double) i / (N_BAR_STEPS - 1)));
  vg_draw_image (painting->draw, box, &(VgImage){ N_BAR_STEPS, 1, pixels });
  vg_draw_rect (painting->draw, box, VG_ROLE_NONE, (VgPen){ VG_ROLE_GRID, 0.05 * painting->em });
  vg_draw_text (painting->draw, (VgPoint){ box.x0, baseline }, vg_label_value (key->scale.low).text,
                style);
  style.align = VG_ALIGN_CENTRE;
  if (key->sample != NULL || (key->scale.low < 0 && key->scale.high > 0))
    vg_draw_text (painting->draw, (VgPoint){ (box.x0 + box.x1) / 2, baseline },
                  key->sample != NULL ? key->sample : "0", style);
  style.align = VG_ALIGN_RIGHT;
  vg_draw_text (painting->draw, (VgPoint){ box.x1, baseline },
                vg_label_value (key->scale.high).text, style);
}

static void
paint_place (const VgPainting *painting, const VgKey *key, VgBox box)
{
  double size = 0.85 * vg_samples_get_font (painting).size;
  gboolean above = key->kind == VG_KEY_ABOVE;
  VgTextStyle style = { { size }, key->pen.role, above ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT };

  vg_draw_circle (painting->draw,
                  above ? (VgPoint){ box.x0 + 0.14 * size, box.y1 - 0.1 * size }
                        : (VgPoint){ box.x1 - 0.14 * size, box.y0 + 0.1 * size },
                  0.14 * size, VG_ROLE_MUTED, VG_PEN_NONE);
  vg_draw_text (painting->draw,
                above ? (VgPoint){ box.x1, box.y0 + VG_FONT_DIGIT_HEIGHT * size }
                      : (VgPoint){ box.x0, box.y1 },
                "V", style);
}

static void
paint_stipple (VgDraw *draw, VgBox box, VgRole role)
{
  double side = (box.x1 - box.x0) / 5;

  for (int column = 0; column < 5; column += 2)
    for (int row = 0; row < 5; row += 2)
      vg_draw_rect (draw,
                    (VgBox){ box.x0 + column * side, box.y0 + row * side,
                             box.x0 + (column + 1) * side, box.y0 + (row + 1) * side },
                    role, VG_PEN_NONE);
}

static void
paint_area (const VgPainting *painting, const VgKey *key, VgBox box)
{
  VgDraw *draw = painting->draw;
  VgPoint middle = { (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 };
  VgRole roles[VG_N_ROLES];

  vg_tints_deal (painting, key->owner, roles);
  if (key->kind == VG_KEY_HATCH)
    {
      vg_draw_line (draw, (VgPoint){ box.x0, middle.y }, (VgPoint){ middle.x, box.y0 }, key->pen);
      vg_draw_line (draw, (VgPoint){ box.x0, box.y1 }, (VgPoint){ box.x1, box.y0 }, key->pen);
      vg_draw_line (draw, (VgPoint){ middle.x, box.y1 }, (VgPoint){ box.x1, middle.y }, key->pen);
    }
  else if (key->kind == VG_KEY_SWATCH)
    vg_draw_image (
        draw, box,
        &(VgImage){ 1, 1,
                    &(guint32){ VG_SHADE_OF_COLOUR (key->colour (painting, key, INFINITY)) } });
  vg_draw_rect (draw, box, key->kind == VG_KEY_TINT ? roles[key->pen.role] : VG_ROLE_NONE,
                (VgPen){ VG_ROLE_GRID, 0.05 * painting->em });
}

static void
paint_two_arrows (VgDraw *draw, VgPoint left, VgPoint right, double apart, VgPen upper, VgPen lower,
                  gboolean opposed)
{
  VgPoint ends[2] = { { left.x, left.y + apart }, { right.x, right.y + apart } };

  vg_draw_arrow (draw, (VgPoint){ left.x, left.y - apart }, (VgPoint){ right.x, right.y - apart },
                 upper);
  vg_draw_arrow (draw, ends[opposed ? 1 : 0], ends[opposed ? 0 : 1], lower);
}

/* Two nodes, with the moves that lead from each to the other unless `other` draws nothing. */
static void
paint_cycle (VgDraw *draw, const VgKey *key, VgPoint left, VgPoint right, double radius)
{
  VgPen dashed = { key->other.role, key->other.width, VG_DASH_DASHED };

  vg_draw_mark (draw, key->mark, (VgPoint){ left.x + radius, left.y }, radius, key->pen);
  vg_draw_mark (draw, key->mark, (VgPoint){ right.x - radius, right.y }, radius, key->pen);
  if (key->other.role != VG_ROLE_NONE)
    paint_two_arrows (draw, (VgPoint){ left.x + 2.2 * radius, left.y },
                      (VgPoint){ right.x - 2.2 * radius, right.y }, 0.5 * radius, key->other,
                      dashed, TRUE);
}

static void
paint_numbered (VgDraw *draw, const VgKey *key, VgPoint left, VgPoint right, double size)
{
  if (key->other.role != VG_ROLE_NONE)
    vg_draw_line (draw, left, right, key->other);
  vg_draw_arrow (draw, left, right, key->pen);
  vg_draw_ordinal (draw, (VgPoint){ left.x + 0.55 * size, left.y }, key->sample, 0.9 * size,
                   key->other.role == VG_ROLE_HIGHLIGHT ? VG_ROLE_HIGHLIGHT : VG_ROLE_PAPER,
                   key->pen);
}

/* An arrow to the number of a turn, which for P is white on his colour. */
static void
paint_track (const VgPainting *painting, const VgKey *key, VgPoint left, VgPoint right)
{
  VgFont font = { 0.82 * vg_samples_get_font (painting).size, TRUE };
  VgPoint centre = { right.x - 0.58 * font.size, right.y },
          tip = { right.x - 1.3 * font.size, right.y };
  gboolean solid = painting->game->tokens[key->token].player == VG_P;

  if (key->other.role != VG_ROLE_NONE)
    vg_draw_line (painting->draw, left, tip, key->other);
  vg_draw_arrow (painting->draw, left, tip, key->pen);
  vg_draw_rect (painting->draw, vg_box_around (centre, 0.58 * font.size),
                solid ? key->pen.role : VG_ROLE_PAPER,
                (VgPen){ key->pen.role, 0.06 * painting->em });
  vg_draw_text (painting->draw,
                (VgPoint){ centre.x, centre.y + VG_FONT_DIGIT_HEIGHT * font.size / 2 }, "1",
                (VgTextStyle){ font, solid ? VG_ROLE_PAPER : key->pen.role, VG_ALIGN_CENTRE });
}

static void
paint_fork (VgDraw *draw, VgPoint left, VgPoint right, double size, VgPen pen)
{
  VgPoint hub = vg_point_between (left, right, 0.3);

  vg_draw_line (draw, left, hub, pen);
  vg_draw_arrow (draw, hub, (VgPoint){ right.x, right.y - 0.35 * size },
                 (VgPen){ pen.role, vg_fork_get_width (pen, 0.65) });
  vg_draw_arrow (draw, hub, (VgPoint){ right.x, right.y + 0.45 * size },
                 (VgPen){ pen.role, vg_fork_get_width (pen, 0.2) });
  vg_draw_hub (draw, hub, pen);
}

/* An arrow, and what it is known by. */
static void
paint_arrow (const VgPainting *painting, const VgKey *key, VgPoint left, VgPoint right)
{
  VgDraw *draw = painting->draw;
  double radius = MARK_RADIUS * vg_samples_get_font (painting).size;
  VgPoint tail = { left.x + radius, left.y }, tip = { right.x - radius, right.y };

  if (key->kind == VG_KEY_LEAVING)
    vg_draw_mark (draw, key->mark, tail, radius, key->other);
  else if (key->kind == VG_KEY_REACHING)
    vg_draw_mark (draw, key->mark, tip, radius, key->other);
  else if (key->kind == VG_KEY_PLATE || key->kind == VG_KEY_SOLID_PLATE)
    vg_draw_rect (draw, vg_box_around (tip, radius),
                  key->kind == VG_KEY_PLATE ? VG_ROLE_PAPER : key->pen.role,
                  (VgPen){ key->pen.role, 0.06 * painting->em });
  if (key->kind == VG_KEY_LEAVING)
    left.x += 2.2 * radius;
  else if (key->kind > VG_KEY_LEAVING)
    right.x -= 2.2 * radius;
  vg_draw_arrow (draw, left, right, key->pen);
  if (key->kind == VG_KEY_ROLLED)
    vg_draw_hub (draw, vg_point_between (left, right, 0.3), key->pen);
  if (key->kind == VG_KEY_CUT_ARROW)
    vg_draw_cut (draw, vg_point_between (left, right, 0.45), (VgPoint){ 1, 0 }, painting->em,
                 key->pen);
}

static void
paint_arch (VgDraw *draw, VgBox box, VgPen pen)
{
  VgPoint points[13];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double share = i / (G_N_ELEMENTS (points) - 1.0);

      points[i] = (VgPoint){ box.x0 + share * (box.x1 - box.x0),
                             box.y1 - 4 * share * (1 - share) * (box.y1 - box.y0) };
    }
  vg_draw_polyline (draw, points, G_N_ELEMENTS (points), pen);
}

void
vg_samples_paint (const VgPainting *painting, const VgKey *key, VgPoint left)
{
  VgDraw *draw = painting->draw;
  double size = vg_samples_get_font (painting).size;
  VgPoint right = { left.x + vg_samples_measure (painting, key), left.y },
          middle = vg_point_between (left, right, 0.5);
  VgBox box = { left.x, left.y - size / 2, right.x, left.y + size / 2 };

  switch (key->kind)
    {
    case VG_KEY_NONE:
      break;
    case VG_KEY_TEXT:
      vg_draw_text (draw, (VgPoint){ left.x, left.y + VG_FONT_DIGIT_HEIGHT * size / 2 },
                    key->sample, (VgTextStyle){ { size, FALSE, key->italic }, key->pen.role });
      break;
    case VG_KEY_ABOVE:
    case VG_KEY_BELOW:
      paint_place (painting, key, box);
      break;
    case VG_KEY_MARK:
      vg_draw_mark (draw, key->mark, middle,
                    (key->mark == VG_MARK_DISC ? 0.8 : 1) * MARK_RADIUS * size, key->pen);
      break;
    case VG_KEY_PIECE:
      vg_pieces_draw (painting, key->token, middle, 0.58 * size, key->token == painting->token);
      break;
    case VG_KEY_CELL:
      vg_draw_rect (draw, vg_box_around (middle, 0.6 * size), key->fill,
                    (VgPen){ key->pen.role, MIN (key->pen.width, 0.12 * size), key->pen.dash });
      if (key->other.role != VG_ROLE_NONE)
        vg_draw_mark (draw, key->mark, middle, (key->mark == VG_MARK_FLAG ? 0.42 : 0.28) * size,
                      (VgPen){ key->other.role, 0.09 * size });
      break;
    case VG_KEY_TRACK:
      paint_track (painting, key, left, right);
      break;
    case VG_KEY_TERMINAL:
      vg_draw_circle (draw, middle, 0.22 * size, key->pen.role, VG_PEN_NONE);
      break;
    case VG_KEY_BORDER:
      vg_draw_polyline (
          draw,
          (VgPoint[]){ { box.x0, box.y1 }, left, middle, { middle.x, box.y0 }, { box.x1, box.y0 } },
          5, key->pen);
      break;
    case VG_KEY_STIPPLE:
      paint_stipple (draw, box, key->pen.role);
      break;
    case VG_KEY_TINT:
    case VG_KEY_HATCH:
    case VG_KEY_SWATCH:
      paint_area (painting, key, box);
      break;
    case VG_KEY_BAR:
      paint_bar (painting, key, box);
      break;
    case VG_KEY_LINE:
    case VG_KEY_CURVE:
      vg_draw_line (draw, left, right, key->pen);
      if (key->kind == VG_KEY_CURVE)
        vg_draw_mark (draw, key->mark, middle, 0.5 * size, key->pen);
      break;
    case VG_KEY_ARCH:
    case VG_KEY_TWO_ARCHES:
      paint_arch (draw, vg_box_grow (box, -0.1 * size), key->pen);
      if (key->kind == VG_KEY_TWO_ARCHES)
        paint_arch (
            draw,
            (VgBox){ box.x0 + 0.6 * size, middle.y, box.x1 - 0.6 * size, box.y1 - 0.1 * size },
            key->pen);
      break;
    case VG_KEY_TWO_ARROWS:
      paint_two_arrows (draw, left, right, 0.25 * size, key->pen, key->other, FALSE);
      break;
    case VG_KEY_FORK:
      paint_fork (draw, left, right, size, key->pen);
      break;
    case VG_KEY_SMALL_FORK:
      paint_fork (draw, vg_point_between (left, right, 0.15), vg_point_between (left, right, 0.8),
                  0.9 * size, key->pen);
      break;
    case VG_KEY_CYCLE:
      paint_cycle (draw, key, left, right, MARK_RADIUS * size);
      break;
    case VG_KEY_NUMBERED:
      paint_numbered (draw, key, left, right, size);
      break;
    default:
      paint_arrow (painting, key, left, right);
    }
}
