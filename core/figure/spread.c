#include "core/figure/spread.h"

#include "core/view/pieces.h"

#include <math.h>

/* In type sizes. */
#define CAPTION_HEIGHT 1.3
#define GAP_ACROSS 0.4
#define GAP_DOWN 1.1

/* What the panels take at one pitch, from an origin of (0, 0). */
typedef struct
{
  VgBox cell;   /* holds any one of them, with its caption */
  VgPoint more; /* for the vectograms that they share, on the left and below */
  double caption_height;
} Room;

static const VgGame *
get_game (const VgSpread *spread)
{
  return vg_board_get_game (spread->figures->board);
}

static gboolean
is_flat (const VgSpread *spread)
{
  return get_game (spread)->sheets.count == 0;
}

static gboolean
has_same_zones (const VgSpread *spread, const VgRegion *region)
{
  for (guint i = 1; i < spread->count && region->kind == VG_REGION_ZONE; i++)
    if (vg_region_is_on (region, vg_figure_get_ground (&spread->figures[i]))
        != vg_region_is_on (region, vg_figure_get_ground (spread->figures)))
      return FALSE;
  return TRUE;
}

/* Vectograms that vary say at which node they are drawn, so one drawing serves, unless a coordinate
 * is all that they follow. */
static gboolean
shares_vectograms (const VgSpread *spread)
{
  const VgGame *game = get_game (spread);
  const VgBoard *board = vg_board_get_map (spread->figures->board, 0);

  if (spread->count == 1 || !vg_view_shows (spread->figures->view, VG_LAYER_VECTOGRAMS))
    return FALSE;
  for (guint i = 0; i < game->regions->len; i++)
    if (!has_same_zones (spread, vg_game_get_region (game, i)))
      return FALSE;
  for (int i = 0; i < (int) game->vectograms->len; i++)
    if (vg_board_has_fixed_steps (board, i) && !vg_board_has_constant_steps (board, i))
      return FALSE;
  return TRUE;
}

/* The panel @index, with @view as its view; without its vectograms if it is @bare. */
static VgFigure
get_panel (const VgSpread *spread, guint index, gboolean bare, VgView *view)
{
  VgFigure figure = spread->figures[index];

  *view = *figure.view;
  view->layers &= bare ? ~VG_LAYER_BIT (VG_LAYER_VECTOGRAMS) : ~0U;
  figure.view = view;
  return figure;
}

static VgTextStyle
get_caption_style (const VgViewport *viewport)
{
  return (VgTextStyle){ { viewport->type_size, TRUE }, VG_ROLE_INK, VG_ALIGN_CENTRE };
}

static char *
dup_caption (const VgFigure *figure)
{
  const VgGame *game = vg_board_get_game (figure->board);

  return vg_game_dup_slice_name (game, vg_view_get_token (figure->view, game), figure->sheet);
}

static Room
measure_room (const VgSpread *spread, const VgViewport *viewport, double pitch)
{
  VgViewport trial = *viewport;
  gboolean shared = shares_vectograms (spread);
  Room room = { .caption_height = CAPTION_HEIGHT * viewport->type_size };

  trial.origin = (VgPoint){ 0, 0 };
  trial.pitch = pitch;
  room.cell = vg_viewport_get_cells (&trial, trial.area);

  double middle = (room.cell.x0 + room.cell.x1) / 2;
  for (guint i = 0; i < spread->count; i++)
    {
      VgView view;
      VgFigure figure = get_panel (spread, i, shared, &view);
      g_autofree char *name = dup_caption (&figure);
      double half =
          vg_font_measure (get_caption_style (viewport).font, name) / 2 + viewport->type_size / 2;

      room.cell = vg_box_union (room.cell, vg_figure_get_extents (&figure, &trial));
      room.cell.x0 = MIN (room.cell.x0, middle - half);
      room.cell.x1 = MAX (room.cell.x1, middle + half);
    }
  if (shared)
    {
      VgBox whole = vg_figure_get_extents (spread->figures, &trial);

      room.more = (VgPoint){ MAX (0, room.cell.x0 - whole.x0), MAX (0, whole.y1 - room.cell.y1) };
    }
  room.cell.y0 -= room.caption_height / 2;
  return room;
}

/* From one panel to the next. */
static VgPoint
get_stride (const Room *room, double em)
{
  return (VgPoint){ room->cell.x1 - room->cell.x0 + GAP_ACROSS * em,
                    room->cell.y1 - room->cell.y0 + GAP_DOWN * em };
}

static guint
count_rows (const VgSpread *spread)
{
  return (spread->count + spread->columns - 1) / spread->columns;
}

static VgPoint
get_size (const VgSpread *spread, const Room *room, double em)
{
  VgPoint stride = get_stride (room, em);

  return (VgPoint){ spread->columns * stride.x - GAP_ACROSS * em + room->more.x,
                    count_rows (spread) * stride.y - GAP_DOWN * em + room->more.y };
}

VgPoint
vg_spread_measure (const VgSpread *spread, const VgViewport *viewport)
{
  if (is_flat (spread))
    {
      VgBox extents = vg_figure_get_extents (spread->figures, viewport);

      return (VgPoint){ extents.x1 - extents.x0, extents.y1 - extents.y0 };
    }

  Room room = measure_room (spread, viewport, viewport->pitch);
  return get_size (spread, &room, viewport->type_size);
}

double
vg_spread_get_natural_pitch (const VgSpread *spread, const VgViewport *viewport)
{
  double pitch = 0;

  for (guint i = 0; i < spread->count; i++)
    pitch = fmax (pitch, vg_figure_get_natural_pitch (&spread->figures[i], viewport));
  return pitch;
}

VgLayers
vg_spread_get_crowded (const VgSpread *spread, const VgViewport *viewport)
{
  VgLayers crowded = 0;

  for (guint i = 0; i < spread->count; i++)
    crowded |= vg_figure_get_crowded (&spread->figures[i], viewport);
  return crowded;
}

/* The pitch at which the nodes alone would fill @size. */
static double
get_most_pitch (const VgSpread *spread, const VgViewport *viewport, VgPoint size)
{
  return MIN (size.x / spread->columns / (double) vg_rect_width (viewport->area),
              size.y / count_rows (spread) / (double) vg_rect_height (viewport->area));
}

/* Corrects @pitch, at which the panels take @room, by what is over or short of @size. Where the
 * margins would take nearly all of that, they are let overflow. */
static double
correct_pitch (const VgSpread *spread, const VgViewport *viewport, const Room *room, double pitch,
               VgPoint size)
{
  VgPoint taken = get_size (spread, room, viewport->type_size);
  double most = get_most_pitch (spread, viewport, size);
  double spare = get_most_pitch (spread, viewport, (VgPoint){ size.x - taken.x, size.y - taken.y });

  /* Play that leaves the lattice makes a panel grow faster than its nodes. */
  return CLAMP (pitch + MAX (spare, pitch * (MIN (size.x / taken.x, size.y / taken.y) - 1) * 1.5),
                0.2 * most, most);
}

static double
find_pitch (const VgSpread *spread, const VgViewport *viewport, VgPoint size, int rounds)
{
  double pitch = 0.7 * get_most_pitch (spread, viewport, size);

  for (int round = 0; round < rounds; round++)
    {
      Room room = measure_room (spread, viewport, pitch);
      double last = pitch;

      pitch = MIN (correct_pitch (spread, viewport, &room, pitch, size), 1.25 * last);
      if (fabs (pitch - last) < 1e-4 * last)
        break;
    }
  return pitch;
}

/* How many panels in a row differ only in their last coordinate, if there are several such runs. */
static guint
count_run (const VgSpread *spread)
{
  VgSheet first = spread->figures->sheet;

  for (guint count = 1; count < spread->count; count++)
    if (memcmp (spread->figures[count].sheet.at, first.at, (first.count - 1) * sizeof *first.at)
        != 0)
      return count;
  return 0;
}

void
vg_spread_arrange (VgSpread *spread, const VgViewport *viewport, VgPoint size, double enough)
{
  VgSpread trial = *spread;
  double best = -INFINITY;

  spread->columns = 1;
  if (spread->count == 1)
    return;

  /* The margins hardly follow the pitch, so one measure serves every grid. */
  trial.columns = (guint) ceil (sqrt (spread->count));
  double near = find_pitch (&trial, viewport, size, 2);
  Room room = measure_room (spread, viewport, near);

  for (trial.columns = 1; trial.columns <= spread->count; trial.columns++)
    {
      VgPoint taken = get_size (&trial, &room, viewport->type_size);
      double pitch =
          near + get_most_pitch (&trial, viewport, (VgPoint){ size.x - taken.x, size.y - taken.y });
      double filled = (double) spread->count / (trial.columns * count_rows (&trial));
      double score = MIN (pitch, enough)
                     + fabs (MIN (pitch, enough))
                           * (0.3 * (filled - 1) + (trial.columns == count_run (spread) ? 0.2 : 0));

      /* Of equals, the widest takes least of the page. */
      if (score >= best)
        {
          best = score;
          spread->columns = trial.columns;
        }
    }
}

void
vg_spread_fit (const VgSpread *spread, VgViewport *viewport, VgBox box)
{
  if (is_flat (spread))
    {
      vg_figure_fit (spread->figures, viewport, box);
      return;
    }
  viewport->pitch = find_pitch (spread, viewport,
                                (VgPoint){ MAX (box.x1 - box.x0, 1), MAX (box.y1 - box.y0, 1) }, 8);

  Room room = measure_room (spread, viewport, viewport->pitch);
  viewport->origin = (VgPoint){ box.x0 + room.more.x - room.cell.x0, box.y0 - room.cell.y0 };
}

static void
paint_caption (const VgFigure *figure, const VgViewport *viewport, const Room *room, VgDraw *draw)
{
  g_autofree char *name = dup_caption (figure);
  VgBox cells = vg_viewport_get_cells (viewport, viewport->area);

  vg_draw_begin_group (draw, "caption");
  vg_draw_text (draw,
                (VgPoint){ (cells.x0 + cells.x1) / 2,
                           viewport->origin.y + room->cell.y0 + 0.4 * room->caption_height },
                name, get_caption_style (viewport));
  vg_draw_end_group (draw);
}

void
vg_spread_paint (const VgSpread *spread, const VgViewport *viewport, VgDraw *draw,
                 VgPanelFunc finish, gpointer data)
{
  Room room = is_flat (spread) ? (Room){ 0 } : measure_room (spread, viewport, viewport->pitch);
  VgPoint stride = get_stride (&room, viewport->type_size);
  gboolean shared = shares_vectograms (spread), several = spread->count > 1;

  for (guint i = 0; i < spread->count && vg_draw_goes_on (draw, 0); i++)
    {
      guint column = i % spread->columns, row = i / spread->columns;
      VgViewport own = *viewport;
      VgView view;
      VgFigure figure =
          get_panel (spread, i, shared && (column > 0 || row + 1 < count_rows (spread)), &view);

      own.origin = (VgPoint){ own.origin.x + column * stride.x, own.origin.y + row * stride.y };
      draw->panel = several ? i + 1 : 0;
      if (several)
        vg_draw_begin_group (draw, VG_PANEL_GROUP);
      if (!is_flat (spread))
        paint_caption (&figure, &own, &room, draw);
      vg_figure_paint (&figure, &own, draw);
      finish (&figure, &own, draw, data);
      if (several)
        vg_draw_end_group (draw);
      draw->panel = 0;
    }
}
