/* Lays out and draws the legend. */
#include "core/figure/legend.h"
#include "core/figure/figure.h"
#include "core/figure/samples.h"
#include "core/figure/setup.h"

/* In the legend's type sizes. */
#define LINE_HEIGHT 1.65
#define KEY_GAP 0.5
#define ENTRY_GAP 1.5

/* Entries flow from left to right, and on to a new row. */
typedef struct
{
  VgBox filled;
  VgPoint at; /* the top left corner of the next entry */
  double right;
} Flow;

/* The last space of @line that does not part the x of a piece from its y. */
static char *
find_break (const VgPainting *painting, char *line)
{
  char *space = strrchr (line, ' ');

  while (vg_painting_has_tokens (painting) && space != NULL && space - line >= 2 && space[-1] == ','
         && g_ascii_isdigit (space[-2]) && strchr (space, ')') != NULL)
    space = g_strrstr_len (line, space - line, " ");
  return space;
}

/* Writes @text from @left, breaking it at spaces if it is too long for a row. */
static void
add_text (const VgPainting *painting, Flow *flow, const char *text, double left)
{
  VgFont font = vg_samples_get_font (painting);
  g_autofree char *rest = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 160));

  for (char *line = rest, *next; line != NULL; line = next)
    {
      g_autofree char *shown = NULL;
      char *space;

      next = NULL;
      while (vg_font_measure (font, line) > flow->right - left
             && (space = find_break (painting, line)) != NULL)
        {
          if (next != NULL)
            next[-1] = ' ';
          *space = '\0';
          next = space + 1;
        }
      shown = vg_font_shorten (font, line, flow->right - left);
      if (painting->draw != NULL)
        vg_draw_text (
            painting->draw,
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

static double
measure_indent (const VgPainting *painting, const VgKey *key)
{
  double width = vg_samples_measure (painting, key);

  return width > 0 ? width + KEY_GAP * vg_samples_get_font (painting).size : 0;
}

/* Of the keys from @keys on, up to the one that has a text. Returns how many they are. */
static guint
add_entry (const VgPainting *painting, Flow *flow, const VgKey *keys)
{
  VgFont font = vg_samples_get_font (painting);
  double indent = measure_indent (painting, keys), top, left;
  guint last = 0;

  while (keys[last].text == NULL)
    indent += measure_indent (painting, &keys[++last]);
  if (flow->at.x > flow->filled.x0
      && flow->at.x + indent + vg_font_measure (font, keys[last].text) > flow->right)
    flow->at = (VgPoint){ flow->filled.x0, flow->filled.y1 };
  top = flow->at.y;
  left = flow->at.x;
  for (guint i = 0; i <= last; i++)
    {
      if (painting->draw != NULL)
        vg_samples_paint (painting, &keys[i], (VgPoint){ left, top + LINE_HEIGHT * font.size / 2 });
      left += measure_indent (painting, &keys[i]);
      if (keys[i].kind == VG_KEY_BAR)
        flow->filled.y1 = MAX (flow->filled.y1, top + (LINE_HEIGHT + 1) * font.size);
    }
  add_text (painting, flow, keys[last].text, left);
  flow->at.x += ENTRY_GAP * font.size;
  return last + 1;
}

VgBox
vg_figures_paint_legend (const VgFigure *figures, guint count, const VgViewport *viewport,
                         VgPoint corner, double width, VgDraw *draw)
{
  Flow flow = { vg_box_around (corner, 0), corner, corner.x + width + 1e-6 };
  g_autoptr (GArray) keys = NULL;
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figures, viewport, draw);
  vg_painting_survey (&painting);
  keys = vg_legend_list_keys (&painting, figures + 1, count - 1);
  if (draw != NULL)
    vg_draw_begin_group (draw, "legend");
  for (guint i = 0; i < keys->len;)
    i += add_entry (&painting, &flow, &g_array_index (keys, VgKey, i));
  if (draw != NULL)
    vg_draw_end_group (draw);
  return flow.filled;
}

VgBox
vg_figure_paint_legend (const VgFigure *figure, const VgViewport *viewport, VgPoint corner,
                        double width, VgDraw *draw)
{
  return vg_figures_paint_legend (figure, 1, viewport, corner, width, draw);
}
