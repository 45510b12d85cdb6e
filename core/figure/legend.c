#include "core/figure/legend.h"

#include <math.h>

/* In the legend's type sizes. */
#define LINE_HEIGHT 1.65
#define KEY_GAP 0.5
#define ENTRY_GAP 1.5
#define BAR_WIDTH 9.0
#define N_BAR_STEPS 63

static VgFont
get_font (const VgPainter *painter)
{
  return (VgFont){ 0.9 * painter->em };
}

static gboolean
is_bar (const VgKey *key)
{
  return key->kind == VG_KEY_HEAT || key->kind == VG_KEY_STAGES;
}

static double
measure_key (const VgPainter *painter, const VgKey *key)
{
  VgFont font = get_font (painter);

  if (is_bar (key))
    return MAX (BAR_WIDTH * font.size,
                2 * vg_font_measure (font, vg_label_value (key->scale.low).text)
                    + vg_font_measure (font, vg_label_value (key->scale.high).text)
                    + 2 * font.size);
  if (key->kind == VG_KEY_TEXT)
    return vg_font_measure ((VgFont){ font.size, FALSE, key->italic }, key->sample);
  if (key->kind == VG_KEY_ARROW || key->kind == VG_KEY_LINE)
    return 2.4 * font.size;
  return key->kind == VG_KEY_NONE ? 0 : font.size;
}

/* The scale stands under the bar. */
static void
paint_bar (const VgPainter *painter, const VgKey *key, VgBox box)
{
  guint32 pixels[N_BAR_STEPS];
  VgTextStyle style = { { 0.9 * get_font (painter).size }, VG_ROLE_INK, VG_ALIGN_LEFT };
  double baseline = box.y1 + 1.1 * style.font.size;

  for (int i = 0; i < N_BAR_STEPS; i++)
    {
      double share = (double) i / (N_BAR_STEPS - 1),
             value = key->scale.low + share * ((double) key->scale.high - key->scale.low);

      pixels[i] = 0xff000000U
                  | (key->kind == VG_KEY_HEAT ? vg_heat_get_colour (painter, value, key->strength)
                                              : vg_stages_get_colour (painter, share));
    }
  vg_draw_image (painter->draw, box, &(VgImage){ N_BAR_STEPS, 1, pixels });
  vg_draw_rect (painter->draw, box, VG_ROLE_NONE, (VgPen){ VG_ROLE_GRID, 0.05 * painter->em });
  vg_draw_text (painter->draw, (VgPoint){ box.x0, baseline }, vg_label_value (key->scale.low).text,
                style);
  style.align = VG_ALIGN_CENTRE;
  if (key->scale.low < 0)
    vg_draw_text (painter->draw, (VgPoint){ (box.x0 + box.x1) / 2, baseline }, "0", style);
  style.align = VG_ALIGN_RIGHT;
  vg_draw_text (painter->draw, (VgPoint){ box.x1, baseline }, vg_label_value (key->scale.high).text,
                style);
}

static void
paint_place (const VgPainter *painter, const VgKey *key, VgBox box)
{
  double size = 0.85 * get_font (painter).size;
  gboolean above = key->kind == VG_KEY_ABOVE;
  VgTextStyle style = { { size }, key->pen.role, above ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT };

  vg_draw_circle (painter->draw,
                  above ? (VgPoint){ box.x0 + 0.14 * size, box.y1 - 0.1 * size }
                        : (VgPoint){ box.x1 - 0.14 * size, box.y0 + 0.1 * size },
                  0.14 * size, VG_ROLE_MUTED, VG_PEN_NONE);
  vg_draw_text (painter->draw,
                above ? (VgPoint){ box.x1, box.y0 + VG_FONT_DIGIT_HEIGHT * size }
                      : (VgPoint){ box.x0, box.y1 },
                "V", style);
}

/* @left is at the height of the middle of the digits. */
static void
paint_key (const VgPainter *painter, const VgKey *key, VgPoint left, double width)
{
  VgDraw *draw = painter->draw;
  double size = get_font (painter).size;
  VgPoint right = { left.x + width, left.y };
  VgBox box = { left.x, left.y - size / 2, right.x, left.y + size / 2 };
  VgPen frame = { VG_ROLE_GRID, 0.05 * painter->em };

  if (is_bar (key))
    paint_bar (painter, key, box);
  else if (key->kind == VG_KEY_TEXT)
    vg_draw_text (draw, (VgPoint){ left.x, left.y + VG_FONT_DIGIT_HEIGHT * size / 2 }, key->sample,
                  (VgTextStyle){ { size, FALSE, key->italic }, key->pen.role });
  else if (key->kind == VG_KEY_ABOVE || key->kind == VG_KEY_BELOW)
    paint_place (painter, key, box);
  else if (key->kind == VG_KEY_ARROW)
    vg_draw_arrow (draw, left, right, key->pen);
  else if (key->kind == VG_KEY_LINE)
    vg_draw_line (draw, left, right, key->pen);
  else if (key->kind == VG_KEY_MARK)
    vg_draw_mark (draw, key->mark, vg_point_between (left, right, 0.5), 0.37 * size, key->pen);
  else if (key->kind == VG_KEY_TERMINAL)
    vg_draw_circle (draw, vg_point_between (left, right, 0.5), 0.22 * size, key->pen.role,
                    VG_PEN_NONE);
  else if (key->kind == VG_KEY_TINT)
    vg_draw_rect (draw, box, key->pen.role, frame);
  else if (key->kind == VG_KEY_ESCAPE)
    {
      vg_draw_image (
          draw, box,
          &(VgImage){
              1, 1,
              &(guint32){ 0xff000000U | vg_heat_get_colour (painter, INFINITY, key->strength) } });
      vg_draw_rect (draw, box, VG_ROLE_NONE, frame);
    }
}

/* Entries flow from left to right, and on to a new row. */
typedef struct
{
  VgBox filled;
  VgPoint at; /* the top left corner of the next entry */
  double right;
} Flow;

/* Writes @text from @left, breaking it at spaces if it is too long for a row. */
static void
add_text (const VgPainter *painter, Flow *flow, const char *text, double left)
{
  VgFont font = get_font (painter);
  g_autofree char *rest = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 160));

  for (char *line = rest, *next; line != NULL; line = next)
    {
      g_autofree char *shown = NULL;
      char *space;

      next = NULL;
      while (vg_font_measure (font, line) > flow->right - left
             && (space = strrchr (line, ' ')) != NULL)
        {
          if (next != NULL)
            next[-1] = ' ';
          *space = '\0';
          next = space + 1;
        }
      shown = vg_font_shorten (font, line, flow->right - left);
      if (painter->draw != NULL)
        vg_draw_text (
            painter->draw,
            (VgPoint){ left, flow->at.y + (LINE_HEIGHT + VG_FONT_DIGIT_HEIGHT) / 2 * font.size },
            shown, (VgTextStyle){ font, VG_ROLE_INK });
      flow->at.x = left + vg_font_measure (font, shown);
      flow->filled = vg_box_union (flow->filled, (VgBox){ left, flow->at.y, flow->at.x,
                                                          flow->at.y + LINE_HEIGHT * font.size });
      flow->at.y += next != NULL ? 1.25 * font.size : 0;
      /* Nothing follows a broken entry in its row. */
      flow->at.x = line != rest ? flow->right : flow->at.x;
    }
}

static void
add_entry (const VgPainter *painter, Flow *flow, const VgKey *key)
{
  VgFont font = get_font (painter);
  double width = measure_key (painter, key), indent = width > 0 ? width + KEY_GAP * font.size : 0,
         top;

  if (flow->at.x > flow->filled.x0
      && flow->at.x + indent + vg_font_measure (font, key->text) > flow->right)
    flow->at = (VgPoint){ flow->filled.x0, flow->filled.y1 };
  top = flow->at.y;
  if (painter->draw != NULL)
    paint_key (painter, key, (VgPoint){ flow->at.x, top + LINE_HEIGHT * font.size / 2 }, width);
  add_text (painter, flow, key->text, flow->at.x + indent);
  if (is_bar (key))
    flow->filled.y1 = MAX (flow->filled.y1, top + (LINE_HEIGHT + 1) * font.size);
  flow->at.x += ENTRY_GAP * font.size;
}

VgBox
vg_figure_paint_legend (const VgFigure *figure, const VgViewport *viewport, VgPoint corner,
                        double width, VgDraw *draw)
{
  Flow flow = { vg_box_around (corner, 0), corner, corner.x + width + 1e-6 };
  g_autoptr (GArray) keys = NULL;
  g_auto (VgPainter) painter;

  vg_painter_init (&painter, figure, viewport, draw);
  vg_painter_survey (&painter);
  keys = vg_legend_list_keys (&painter);
  if (draw != NULL)
    vg_draw_begin_group (draw, "legend");
  for (guint i = 0; i < keys->len; i++)
    add_entry (&painter, &flow, &g_array_index (keys, VgKey, i));
  if (draw != NULL)
    vg_draw_end_group (draw);
  return flow.filled;
}
