/* Lays out and draws the legend. */
#include "core/figure/figure.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/selection.h"
#include "core/figure/setup.h"
#include "core/game/reach.h"

#include <glib/gi18n.h>
#include <math.h>

/* In the legend's type sizes. */
#define LINE_HEIGHT 1.65
#define KEY_GAP 0.5
#define ENTRY_GAP 1.5
#define BAR_WIDTH 9.0
#define N_BAR_STEPS 63

static void
add_players (const VgPainting *painting, GArray *keys)
{
  gboolean by_start = (painting->arrow_kinds & VG_ARROWS_BY_START) != 0;
  gboolean both = (painting->arrow_kinds & VG_ARROWS_BOTH) != 0;
  gboolean safe = (painting->arrow_kinds & VG_ARROWS_SAFE) != 0;

  if ((painting->arrow_kinds & VG_ARROWS_SHARED) != 0)
    vg_keys_add_arrow (keys, painting, (VgPen){ VG_ROLE_GRID, 1, VG_DASH_SOLID },
                       _ ("optimal move"));
  if (both || (safe && painting->view->first == VG_E))
    vg_keys_add_arrow (keys, painting,
                       (VgPen){ by_start ? VG_ROLE_INK : VG_ROLE_E, 1, VG_DASH_SOLID },
                       both ? _ ("E’s move") : _ ("safe move"));
  if (both || (safe && painting->view->first == VG_P))
    vg_keys_add_arrow (keys, painting,
                       (VgPen){ by_start ? VG_ROLE_INK : VG_ROLE_P, 1, VG_DASH_DASHED },
                       both ? _ ("P’s move") : _ ("safe move"));
}

static void
add_fence (const VgPainting *painting, GArray *keys)
{
  gboolean walls = FALSE, terminals = FALSE;

  for (guint i = 0; i < painting->game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (painting->game, i);
      gboolean shown =
          !vg_rect_is_empty (vg_rect_intersect (region->rect, painting->viewport->area));

      walls = walls || (shown && region->kind == VG_REGION_WALL);
      terminals = terminals || (shown && region->kind == VG_REGION_TERMINAL);
    }
  if (terminals && vg_keys_get_words (painting)->terminal != NULL)
    vg_keys_add_phrase (keys, painting, (VgKey){ VG_KEY_TERMINAL, { VG_ROLE_INK } },
                        vg_keys_get_words (painting)->terminal);
  if (walls)
    vg_keys_add (keys, (VgKey){ VG_KEY_LINE, { VG_ROLE_WALL, 0.3 * painting->em } }, _ ("wall"));
}

/* A page has warnings for this, and a screen only its legend. */
static void
add_omissions (VgPainting *painting, GArray *keys)
{
  for (guint i = 0; i < VG_N_LAYERS && painting->solution != NULL; i++)
    if (vg_layers[i]->is_crowded != NULL && vg_painting_shows (painting, vg_layers[i]->layer)
        && vg_layers[i]->is_crowded (painting))
      /* Translators: %s is the title of a layer. */
      vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("%s: too many to draw in this view"),
                   _ (vg_layers[i]->title));
}

static gboolean
has_stubs (const VgPainting *painting)
{
  VgRect reach = vg_board_estimate_reach (painting->figure->board, painting->game->lattice),
         from = vg_painting_get_sources (painting);
  VgRect ends = { from.x0 + reach.x0, from.x1 + reach.x1, from.y0 + reach.y0, from.y1 + reach.y1 };

  /* A screen is spared the planning where it can be. */
  if (painting->viewport->on_screen
      && (!vg_painting_shows (painting, VG_LAYER_MOVES) || vg_rect_holds (painting->near, ends)))
    return FALSE;
  return vg_figure_find_stubs (painting->figure, painting->viewport, &(VgBox){ 0 });
}

static void
clear_key (gpointer data)
{
  g_free (((VgKey *) data)->text);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) ((const VgKey *) a)->rank - (int) ((const VgKey *) b)->rank;
}

static GArray *
list_keys (VgPainting *painting)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (VgKey));

  g_array_set_clear_func (keys, clear_key);
  add_players (painting, keys);
  if (has_stubs (painting))
    vg_keys_add (keys, (VgKey){ VG_KEY_CUT_ARROW, { VG_ROLE_INK, 0.1 * painting->em } },
                 _ ("long move, cut short"));
  for (guint i = 0; i < VG_N_LAYERS; i++)
    {
      const VgLayerSpec *spec = vg_layers[i];
      guint first = keys->len;

      if (spec->explain != NULL && vg_painting_shows (painting, spec->layer)
          && (painting->solution != NULL || (spec->traits & VG_TRAIT_RULES) != 0))
        spec->explain (painting, keys);
      while (first < keys->len)
        g_array_index (keys, VgKey, first++).rank = spec->rank;
    }
  g_array_sort (keys, compare_ranks);
  add_fence (painting, keys);
  if (painting->viewport->on_screen && !vg_rect_is_empty (painting->visible))
    add_omissions (painting, keys);
  vg_selection_explain (painting, keys);
  return keys;
}

static VgFont
get_font (const VgPainting *painting)
{
  return (VgFont){ 0.9 * painting->em };
}

static double
measure_key (const VgPainting *painting, const VgKey *key)
{
  VgFont font = get_font (painting);

  if (key->kind == VG_KEY_BAR)
    return MAX (BAR_WIDTH * font.size,
                2 * vg_font_measure (font, vg_label_value (key->scale.low).text)
                    + vg_font_measure (font, vg_label_value (key->scale.high).text)
                    + 2 * font.size);
  if (key->kind == VG_KEY_TEXT)
    return vg_font_measure ((VgFont){ font.size, FALSE, key->italic }, key->sample);
  if (key->kind == VG_KEY_ARROW || key->kind == VG_KEY_CUT_ARROW || key->kind == VG_KEY_LINE)
    return 2.4 * font.size;
  return key->kind == VG_KEY_NONE ? 0 : font.size;
}

/* The scale stands under the bar. */
static void
paint_bar (const VgPainting *painting, const VgKey *key, VgBox box)
{
  guint32 pixels[N_BAR_STEPS];
  VgTextStyle style = { { 0.9 * get_font (painting).size }, VG_ROLE_INK, VG_ALIGN_LEFT };
  double baseline = box.y1 + 1.1 * style.font.size;

  for (int i = 0; i < N_BAR_STEPS; i++)
    pixels[i] = VG_SHADE_OF_COLOUR (key->colour (painting, key, (double) i / (N_BAR_STEPS - 1)));
  vg_draw_image (painting->draw, box, &(VgImage){ N_BAR_STEPS, 1, pixels });
  vg_draw_rect (painting->draw, box, VG_ROLE_NONE, (VgPen){ VG_ROLE_GRID, 0.05 * painting->em });
  vg_draw_text (painting->draw, (VgPoint){ box.x0, baseline }, vg_label_value (key->scale.low).text,
                style);
  style.align = VG_ALIGN_CENTRE;
  if (key->scale.low < 0)
    vg_draw_text (painting->draw, (VgPoint){ (box.x0 + box.x1) / 2, baseline }, "0", style);
  style.align = VG_ALIGN_RIGHT;
  vg_draw_text (painting->draw, (VgPoint){ box.x1, baseline },
                vg_label_value (key->scale.high).text, style);
}

static void
paint_place (const VgPainting *painting, const VgKey *key, VgBox box)
{
  double size = 0.85 * get_font (painting).size;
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

/* @left is at the height of the middle of the digits. */
static void
paint_key (const VgPainting *painting, const VgKey *key, VgPoint left, double width)
{
  VgDraw *draw = painting->draw;
  double size = get_font (painting).size;
  VgPoint right = { left.x + width, left.y };
  VgBox box = { left.x, left.y - size / 2, right.x, left.y + size / 2 };
  VgPen frame = { VG_ROLE_GRID, 0.05 * painting->em };

  if (key->kind == VG_KEY_BAR)
    paint_bar (painting, key, box);
  else if (key->kind == VG_KEY_TEXT)
    vg_draw_text (draw, (VgPoint){ left.x, left.y + VG_FONT_DIGIT_HEIGHT * size / 2 }, key->sample,
                  (VgTextStyle){ { size, FALSE, key->italic }, key->pen.role });
  else if (key->kind == VG_KEY_ABOVE || key->kind == VG_KEY_BELOW)
    paint_place (painting, key, box);
  else if (key->kind == VG_KEY_ARROW)
    vg_draw_arrow (draw, left, right, key->pen);
  else if (key->kind == VG_KEY_CUT_ARROW)
    {
      vg_draw_arrow (draw, left, right, key->pen);
      vg_draw_cut (draw, vg_point_between (left, right, 0.45), (VgPoint){ 1, 0 }, painting->em,
                   key->pen);
    }
  else if (key->kind == VG_KEY_LINE)
    vg_draw_line (draw, left, right, key->pen);
  else if (key->kind == VG_KEY_MARK)
    vg_draw_mark (draw, key->mark, vg_point_between (left, right, 0.5), 0.37 * size, key->pen);
  else if (key->kind == VG_KEY_TERMINAL)
    vg_draw_circle (draw, vg_point_between (left, right, 0.5), 0.22 * size, key->pen.role,
                    VG_PEN_NONE);
  else if (key->kind == VG_KEY_TINT)
    vg_draw_rect (draw, box, key->pen.role, frame);
  else if (key->kind == VG_KEY_HATCH)
    {
      vg_draw_line (draw, left, (VgPoint){ box.x0 + width / 2, box.y0 }, key->pen);
      vg_draw_line (draw, (VgPoint){ box.x0, box.y1 }, (VgPoint){ box.x1, box.y0 }, key->pen);
      vg_draw_line (draw, (VgPoint){ box.x0 + width / 2, box.y1 }, right, key->pen);
      vg_draw_rect (draw, box, VG_ROLE_NONE, frame);
    }
  else if (key->kind == VG_KEY_SWATCH)
    {
      vg_draw_image (
          draw, box,
          &(VgImage){ 1, 1,
                      &(guint32){ VG_SHADE_OF_COLOUR (key->colour (painting, key, INFINITY)) } });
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
add_text (const VgPainting *painting, Flow *flow, const char *text, double left)
{
  VgFont font = get_font (painting);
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

static void
add_entry (const VgPainting *painting, Flow *flow, const VgKey *key)
{
  VgFont font = get_font (painting);
  double width = measure_key (painting, key), indent = width > 0 ? width + KEY_GAP * font.size : 0,
         top;

  if (flow->at.x > flow->filled.x0
      && flow->at.x + indent + vg_font_measure (font, key->text) > flow->right)
    flow->at = (VgPoint){ flow->filled.x0, flow->filled.y1 };
  top = flow->at.y;
  if (painting->draw != NULL)
    paint_key (painting, key, (VgPoint){ flow->at.x, top + LINE_HEIGHT * font.size / 2 }, width);
  add_text (painting, flow, key->text, flow->at.x + indent);
  if (key->kind == VG_KEY_BAR)
    flow->filled.y1 = MAX (flow->filled.y1, top + (LINE_HEIGHT + 1) * font.size);
  flow->at.x += ENTRY_GAP * font.size;
}

VgBox
vg_figure_paint_legend (const VgFigure *figure, const VgViewport *viewport, VgPoint corner,
                        double width, VgDraw *draw)
{
  Flow flow = { vg_box_around (corner, 0), corner, corner.x + width + 1e-6 };
  g_autoptr (GArray) keys = NULL;
  g_auto (VgPainting) painting;

  vg_painting_init (&painting, figure, viewport, draw);
  vg_painting_survey (&painting);
  keys = list_keys (&painting);
  if (draw != NULL)
    vg_draw_begin_group (draw, "legend");
  for (guint i = 0; i < keys->len; i++)
    add_entry (&painting, &flow, &g_array_index (keys, VgKey, i));
  if (draw != NULL)
    vg_draw_end_group (draw);
  return flow.filled;
}
