#include "core/figure/rulers.h"

#include <math.h>

/* A ruler trusts this many nodes of an edge to speak for all of it. */
#define N_PROBES 33

static VgVec
get_edge_node (VgRect rect, gboolean rows, int64_t index)
{
  return rows ? (VgVec){ rect.x0, index } : (VgVec){ index, rect.y0 };
}

static int64_t
get_probe (VgRect rect, gboolean rows, int probe)
{
  return vg_ruler_get_first (rect, rows)
         + (vg_ruler_get_last (rect, rows) - vg_ruler_get_first (rect, rows)) * probe
               / (N_PROBES - 1);
}

/* Whether @node is a terminal that pays both players alike. */
static gboolean
read_payoff (const VgBoard *board, VgVec node, VgSheet sheet, VgValue *payoff)
{
  VgNodeKind kind;
  VgValue other;

  return vg_board_get_kind (board, node, sheet, &kind, NULL) && kind == VG_NODE_TERMINAL
         && vg_board_get_payoff (board, node, sheet, VG_E, payoff, NULL)
         && vg_board_get_payoff (board, node, sheet, VG_P, &other, NULL) && other == *payoff;
}

typedef enum
{
  EDGE_PLAIN,  /* not all terminal, or paying by who moves */
  EDGE_FENCE,  /* terminal, with payoffs that do not tell its nodes apart */
  EDGE_PAYS,   /* with payoffs that do */
  EDGE_AS_BOOK /* y on the left, or -x at the bottom */
} Edge;

static Edge
probe_sheet (const VgBoard *board, VgSheet sheet, gboolean rows)
{
  const VgGame *game = vg_board_get_game (board);
  gboolean as_book = TRUE, distinct = TRUE;
  int64_t last_index = 0;
  VgValue payoff, last = 0;

  /* Pieces are found by their x and y. */
  if (vg_game_has_tokens (game))
    return EDGE_PLAIN;
  for (int probe = 0; probe < N_PROBES; probe++)
    {
      int64_t index = get_probe (game->lattice, rows, probe);

      if (!read_payoff (board, get_edge_node (game->lattice, rows, index), sheet, &payoff))
        return EDGE_PLAIN;
      as_book = as_book && payoff == (rows ? index : -index);
      distinct = distinct && (probe == 0 || index == last_index || payoff != last);
      last_index = index;
      last = payoff;
    }
  if (!game->objective->pays || !distinct)
    return EDGE_FENCE;
  return as_book ? EDGE_AS_BOOK : EDGE_PAYS;
}

/* The least that a few sheets have, so that nodes keep their names from one sheet to the next. */
static Edge
probe_edge (const VgBoard *board, gboolean rows)
{
  const VgSheets *sheets = &vg_board_get_game (board)->sheets;
  int64_t last = (int64_t) vg_sheets_size (sheets) - 1, count = MIN (last, 2);
  Edge least = EDGE_AS_BOOK;

  for (int64_t i = 0; i <= count && least != EDGE_PLAIN; i++)
    {
      Edge edge = probe_sheet (board, vg_sheets_get (sheets, last * i / MAX (count, 1)), rows);

      least = MIN (least, edge);
    }
  return least;
}

VgAxes
vg_figure_get_axes (const VgBoard *board, const VgView *view)
{
  return view->axes == VG_AXES_BOOK && probe_edge (board, FALSE) == EDGE_AS_BOOK ? VG_AXES_BOOK
                                                                                 : VG_AXES_PLAIN;
}

gboolean
vg_figure_has_choice_of_axes (const VgBoard *board)
{
  return probe_edge (board, TRUE) >= EDGE_PAYS || probe_edge (board, FALSE) >= EDGE_PAYS;
}

gboolean
vg_ruler_read_tick (const VgPainting *painting, const VgRuler *ruler, int64_t index, VgLabel *label)
{
  VgValue payoff = 0;

  if (ruler->pays
      && !read_payoff (painting->figure->board,
                       get_edge_node (painting->game->lattice, ruler->rows, index), painting->sheet,
                       &payoff))
    return FALSE;
  *label = ruler->pays ? vg_label_value (payoff) : vg_label_number (index);
  return TRUE;
}

/* In ems. */
static double
find_widest (const VgPainting *painting, const VgRuler *ruler)
{
  double widest = 0;
  VgLabel label;

  for (int probe = 0; probe < N_PROBES; probe++)
    if (vg_ruler_read_tick (painting, ruler,
                            get_probe (painting->viewport->area, ruler->rows, probe), &label))
      widest = fmax (widest, vg_font_measure ((VgFont){ 1, ruler->pays }, label.text));
  return widest;
}

static void
measure_ruler (const VgPainting *painting, VgRuler *ruler, gboolean rows)
{
  const VgViewport *viewport = painting->viewport;
  Edge own = probe_sheet (painting->figure->board, painting->sheet, rows);
  Edge common = painting->sheet.count > 0 ? probe_edge (painting->figure->board, rows) : own;
  Edge edge = MIN (own, common);
  double em = painting->em, outward = rows ? -1 : 1, gap = 0.6 * em, depth;
  gboolean at_edge = vg_ruler_get_first (viewport->area, !rows)
                     == vg_ruler_get_first (painting->game->lattice, !rows);

  ruler->rows = rows;
  ruler->fenced = own != EDGE_PLAIN && at_edge;
  ruler->pays = edge >= EDGE_PAYS && painting->view->axes == VG_AXES_BOOK;
  ruler->as_book = ruler->pays && edge == EDGE_AS_BOOK;
  ruler->widest = find_widest (painting, ruler);
  /* Numbers stand within the cells of the terminals, unless a cloud may tint those. */
  if (ruler->fenced)
    gap = MAX (0.85 * em - painting->pitch / 2,
               painting->has_chance && vg_view_shows (painting->view, VG_LAYER_CLOUD) ? 0.4 * em
                                                                                      : -INFINITY);
  else if (painting->game->open & (rows ? VG_SIDE_LEFT : VG_SIDE_BOTTOM))
    gap += 0.4 * em;
  depth = (rows ? ruler->widest : VG_FONT_DIGIT_HEIGHT) * em;
  ruler->near = (rows ? painting->cells.x0 : painting->cells.y1) + outward * gap;
  ruler->far = ruler->near + outward * depth;
  ruler->home = ruler->far;
  if (viewport->on_screen)
    {
      double limit = rows ? viewport->window.x0 + 0.4 * em : viewport->window.y1 - 0.5 * em;

      ruler->pinned = outward * (ruler->far - limit) > 0 && !vg_rect_is_empty (painting->visible);
      if (ruler->pinned)
        {
          ruler->far = limit;
          ruler->near = limit - outward * depth;
        }
    }
}

/* Rather than leave out every other number, a ruler sets them somewhat smaller. */
static double
get_type_size (const VgPainting *painting, const VgRuler *ruler)
{
  double em = painting->em, room = painting->pitch / (ruler->rows ? 1.5 : ruler->widest + 0.7);

  return room >= 0.72 * em ? MIN (em, painting->viewport->on_screen ? floor (2 * room) / 2 : room)
                           : em;
}

void
vg_axes_measure (VgPainting *painting)
{
  measure_ruler (painting, &painting->rulers[0], TRUE);
  measure_ruler (painting, &painting->rulers[1], FALSE);
  painting->rulers[0].size = painting->rulers[1].size =
      MIN (get_type_size (painting, &painting->rulers[0]),
           get_type_size (painting, &painting->rulers[1]));
}

const VgRuler *
vg_axes_find_ruler (const VgPainting *painting, VgVec node)
{
  if (painting->rulers[1].pays && node.y == painting->game->lattice.y0)
    return &painting->rulers[1];
  return painting->rulers[0].pays && node.x == painting->game->lattice.x0 ? &painting->rulers[0]
                                                                          : NULL;
}

VgBox
vg_axes_get_extents (const VgPainting *painting)
{
  const VgRuler *bottom = &painting->rulers[1];
  double em = painting->em,
         overhang = MAX (0, bottom->widest * bottom->size / 2 - painting->pitch / 2);

  return (VgBox){ MIN (painting->rulers[0].home - 0.3 * em, painting->cells.x0 - overhang),
                  painting->cells.y0 - 1.1 * em - MAX (0, em - painting->pitch / 2),
                  painting->cells.x1 + overhang + 2.2 * em, bottom->home + 0.3 * em };
}
