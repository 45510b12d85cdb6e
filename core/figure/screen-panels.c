/* The grid in which a screen sets several sheets side by side. */
#include "core/figure/screen.h"

#include "core/draw/cairo-draw.h"
#include "core/view/pieces.h"

#include <math.h>

#define GAP 4 /* around each panel */
/* In ems. */
#define CAPTION_HEIGHT 1.7
#define MARGINS 4
#define LEAST_ROOMY_SIDE 34

static double
get_caption_height (const VgScreen *screen)
{
  return round (CAPTION_HEIGHT * screen->type_size);
}

/* Of a panel with its caption and its gap. */
static VgPoint
get_cell_size (const VgScreen *screen, guint columns)
{
  VgBox room = vg_screen_get_room (screen);
  guint rows = (screen->sheets->len + columns - 1) / columns;

  return (VgPoint){ MAX (floor (room.x1 / columns), 1), MAX (floor (room.y1 / rows), 1) };
}

guint
vg_screen_choose_columns (const VgScreen *screen)
{
  VgRect lattice = vg_board_get_game (screen->figure.board)->lattice;
  double margins = MARGINS * screen->least_type_size, best = -INFINITY;
  guint chosen = 1;

  for (guint columns = 1; vg_screen_has_panels (screen) && columns <= screen->sheets->len;
       columns++)
    {
      VgPoint cell = get_cell_size (screen, columns);
      double pitch = MIN ((cell.x - margins) / (double) vg_rect_width (lattice),
                          (cell.y - margins - get_caption_height (screen))
                              / (double) vg_rect_height (lattice));

      chosen = pitch > best ? columns : chosen;
      best = MAX (best, pitch);
    }
  return chosen;
}

VgBox
vg_screen_get_panel (const VgScreen *screen, guint index)
{
  if (!vg_screen_has_panels (screen))
    return (VgBox){ 0, 0, screen->width, screen->height };

  guint columns = MAX (screen->columns, 1), row = index / columns;
  VgPoint cell = get_cell_size (screen, columns);
  double x = cell.x * (index % columns) + GAP, y = cell.y * row + GAP + get_caption_height (screen);

  return (VgBox){ x, y, x + MAX (cell.x - 2 * GAP, 1),
                  y + MAX (cell.y - 2 * GAP - get_caption_height (screen), 1) };
}

gboolean
vg_screen_is_cramped (const VgScreen *screen)
{
  VgBox box = vg_screen_get_panel (screen, 0);

  return vg_screen_has_panels (screen)
         && MIN (box.x1 - box.x0, box.y1 - box.y0) < LEAST_ROOMY_SIDE * screen->least_type_size;
}

guint
vg_screen_find_panel (const VgScreen *screen, VgPoint point)
{
  if (!vg_screen_has_panels (screen))
    return 0;

  guint columns = MAX (screen->columns, 1), last = screen->sheets->len - 1,
        last_row = last / columns;
  VgPoint cell = get_cell_size (screen, columns);
  guint column = (guint) CLAMP (point.x / cell.x, 0, columns - 1);
  guint row = (guint) CLAMP (point.y / cell.y, 0, last_row);

  return MIN (row * columns + column, last);
}

/* The coordinates in which the panels differ. */
static char *
dup_caption (const VgScreen *screen, gboolean with_names)
{
  const VgGame *game = vg_board_get_game (screen->figure.board);
  VgSheets all = vg_sheets_make_single (screen->figure.sheet);
  GString *text = g_string_new (NULL);

  VG_FOR_EACH (const VgSheet, sheet, screen->sheets)
    vg_sheets_include (&all, *sheet);
  for (int i = 0; i < all.count; i++)
    if (vg_range_size (all.ranges[i]) > 1)
      {
        g_string_append (text, text->len > 0 ? ", " : "");
        if (with_names)
          g_string_append_printf (
              text, "%s = ",
              vg_game_get_column_name (
                  game,
                  vg_slice_get_column (vg_view_get_token (screen->figure.view, game), 2 + i)));
        g_string_append (text, vg_label_number (screen->figure.sheet.at[i]).text);
      }
  return g_string_free (text, FALSE);
}

static void
paint_frame (const VgScreen *screen, VgBox box, VgDraw *draw)
{
  const VgFigure *figure = &screen->figure;
  gboolean own = vg_sheet_equal (
      figure->sheet, vg_view_get_sheet (figure->view, vg_board_get_game (figure->board)));
  VgBox caption = { box.x0, box.y0 - get_caption_height (screen), box.x1, box.y0 };
  g_autofree char *name = dup_caption (screen, TRUE);
  VgFont font = { screen->type_size, own };
  double room = box.x1 - box.x0 - 2 * GAP;

  font.size =
      CLAMP (font.size * room / vg_font_measure (font, name), screen->least_type_size, font.size);

  g_autofree char *text =
      vg_font_measure (font, name) > room + 1 ? dup_caption (screen, FALSE) : g_strdup (name);
  g_autofree char *shown = vg_font_shorten (font, text, room + GAP);
  vg_draw_rect (draw, vg_box_union (box, caption), VG_ROLE_NONE,
                own ? (VgPen){ VG_ROLE_ACCENT, 2 } : (VgPen){ VG_ROLE_GRID, 1 });
  if (own)
    vg_draw_rect (draw, caption, VG_ROLE_ACCENT, VG_PEN_NONE);
  vg_draw_text (draw,
                (VgPoint){ (box.x0 + box.x1) / 2,
                           (caption.y0 + caption.y1 + VG_FONT_DIGIT_HEIGHT * font.size) / 2 },
                shown, (VgTextStyle){ font, own ? VG_ROLE_PAPER : VG_ROLE_INK, VG_ALIGN_CENTRE });
}

void
vg_screen_paint_panel (const VgScreen *screen, const VgViewport *viewport, guint index, cairo_t *cr)
{
  VgBox box = vg_screen_get_panel (screen, index);

  cairo_save (cr);
  cairo_translate (cr, box.x0, box.y0);
  cairo_rectangle (cr, 0, 0, box.x1 - box.x0, box.y1 - box.y0);
  cairo_clip (cr);
  vg_screen_paint (screen, viewport, cr);
  cairo_restore (cr);

  g_autoptr (VgCairoDraw) draw = vg_cairo_draw_new (cr, screen->palette, VG_CAIRO_SCREEN);
  paint_frame (screen, box, vg_cairo_draw_get (draw));
}
