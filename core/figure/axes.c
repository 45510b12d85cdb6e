/* The rulers on the left and at the bottom. */
#include "core/figure/painter.h"

#include <math.h>

/* A ruler trusts this many nodes of an edge to speak for all of it. */
#define N_PROBES 33
#define MAX_TICKS 1500

static VgVec
get_edge_node (VgRect rect, gboolean rows, int64_t index)
{
  return rows ? (VgVec){ rect.x0, index } : (VgVec){ index, rect.y0 };
}

static int64_t
get_first (VgRect rect, gboolean rows)
{
  return rows ? rect.y0 : rect.x0;
}
static int64_t
get_last (VgRect rect, gboolean rows)
{
  return rows ? rect.y1 : rect.x1;
}

static int64_t
get_probe (VgRect rect, gboolean rows, int probe)
{
  return get_first (rect, rows)
         + (get_last (rect, rows) - get_first (rect, rows)) * probe / (N_PROBES - 1);
}

/* Whether @node is a terminal that pays both players alike. */
static gboolean
read_payoff (const VgBoard *board, VgVec node, VgValue *payoff)
{
  VgNodeKind kind;
  VgValue other;

  return vg_board_get_kind (board, node, &kind, NULL) && kind == VG_NODE_TERMINAL
         && vg_board_get_payoff (board, node, VG_E, payoff, NULL)
         && vg_board_get_payoff (board, node, VG_P, &other, NULL) && other == *payoff;
}

typedef enum
{
  EDGE_PLAIN,  /* not all terminal, or paying by who moves */
  EDGE_FENCE,  /* terminal, with payoffs that do not tell its nodes apart */
  EDGE_PAYS,   /* with payoffs that do */
  EDGE_AS_BOOK /* y on the left, or -x at the bottom */
} Edge;

static Edge
probe_edge (const VgBoard *board, gboolean rows)
{
  const VgGame *game = vg_board_get_game (board);
  gboolean as_book = TRUE, distinct = TRUE;
  int64_t last_index = 0;
  VgValue payoff, last = 0;

  for (int probe = 0; probe < N_PROBES; probe++)
    {
      int64_t index = get_probe (game->lattice, rows, probe);

      if (!read_payoff (board, get_edge_node (game->lattice, rows, index), &payoff))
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

VgAxes
vg_figure_get_axes (const VgBoard *board, const VgView *view)
{
  return view->axes == VG_AXES_BOOK && probe_edge (board, FALSE) == EDGE_AS_BOOK ? VG_AXES_BOOK
                                                                                 : VG_AXES_PLAIN;
}

static gboolean
read_tick (const VgPainter *painter, const VgRuler *ruler, int64_t index, VgLabel *label)
{
  VgValue payoff = 0;

  if (ruler->pays
      && !read_payoff (painter->figure->board,
                       get_edge_node (painter->game->lattice, ruler->rows, index), &payoff))
    return FALSE;
  *label = vg_label_number (ruler->pays ? payoff : index);
  return TRUE;
}

/* In ems. */
static double
find_widest (const VgPainter *painter, const VgRuler *ruler)
{
  double widest = 0;
  VgLabel label;

  for (int probe = 0; probe < N_PROBES; probe++)
    if (read_tick (painter, ruler, get_probe (painter->viewport->area, ruler->rows, probe), &label))
      widest = fmax (widest, vg_font_measure ((VgFont){ 1, ruler->pays }, label.text));
  return widest;
}

static void
measure_ruler (const VgPainter *painter, VgRuler *ruler, gboolean rows)
{
  const VgViewport *viewport = painter->viewport;
  Edge edge = probe_edge (painter->figure->board, rows);
  double em = painter->em, outward = rows ? -1 : 1, gap = 0.6 * em, depth, room;
  gboolean at_edge = get_first (viewport->area, !rows) == get_first (painter->game->lattice, !rows);

  ruler->rows = rows;
  ruler->fenced = edge != EDGE_PLAIN && at_edge;
  ruler->pays = edge >= EDGE_PAYS && painter->view->axes == VG_AXES_BOOK;
  ruler->as_book = ruler->pays && edge == EDGE_AS_BOOK;
  ruler->widest = find_widest (painter, ruler);
  /* Rather than leave out every other number, it sets them somewhat smaller. */
  room = painter->pitch / (rows ? 1.5 : ruler->widest + 0.7);
  ruler->size =
      room >= 0.72 * em ? MIN (em, viewport->on_screen ? floor (2 * room) / 2 : room) : em;
  if (ruler->fenced)
    gap = 0.85 * em - painter->pitch / 2;
  else if (painter->game->open & (rows ? VG_SIDE_LEFT : VG_SIDE_BOTTOM))
    gap += 0.4 * em;
  depth = (rows ? ruler->widest : VG_FONT_DIGIT_HEIGHT) * em;
  ruler->near = (rows ? painter->cells.x0 : painter->cells.y1) + outward * gap;
  ruler->far = ruler->near + outward * depth;
  ruler->home = ruler->far;
  if (viewport->on_screen)
    {
      double limit = rows ? viewport->window.x0 + 0.4 * em : viewport->window.y1 - 0.5 * em;

      ruler->pinned = outward * (ruler->far - limit) > 0 && !vg_rect_is_empty (painter->visible);
      if (ruler->pinned)
        {
          ruler->far = limit;
          ruler->near = limit - outward * depth;
        }
    }
}

void
vg_axes_measure (VgPainter *painter)
{
  measure_ruler (painter, &painter->rulers[0], TRUE);
  measure_ruler (painter, &painter->rulers[1], FALSE);
}

const VgRuler *
vg_axes_find_ruler (const VgPainter *painter, VgVec node)
{
  if (painter->rulers[1].pays && node.y == painter->game->lattice.y0)
    return &painter->rulers[1];
  return painter->rulers[0].pays && node.x == painter->game->lattice.x0 ? &painter->rulers[0]
                                                                        : NULL;
}

/* The strip of the window that a pinned ruler covers. */
static VgBox
get_strip (const VgPainter *painter, const VgRuler *ruler)
{
  VgBox strip = painter->viewport->window;

  if (ruler->rows)
    strip.x1 = ruler->near + 0.5 * painter->em;
  else
    strip.y0 = ruler->near - 0.5 * painter->em;
  return strip;
}

/* Whether a number at @at would be cut by the window's edge or by the other ruler's strip. */
static gboolean
is_cut (const VgPainter *painter, const VgRuler *ruler, VgPoint at)
{
  const VgRuler *other = &painter->rulers[ruler->rows ? 1 : 0];
  VgBox free = painter->viewport->window, strip = get_strip (painter, other);
  double half = ruler->size * (ruler->rows ? VG_FONT_DIGIT_HEIGHT : ruler->widest) / 2;

  if (!painter->viewport->on_screen)
    return FALSE;
  if (ruler->rows)
    return at.y - half < free.y0 || at.y + half > (other->pinned ? strip.y0 : free.y1);
  return at.x - half < (other->pinned ? strip.x1 : free.x0) || at.x + half > free.x1;
}

gboolean
vg_axes_add_tick (VgPainter *painter, VgLayer owner, const VgRuler *ruler, int64_t index)
{
  VgPoint at = vg_painter_locate (painter, (VgVec){ index, index });
  VgTextStyle style = { { ruler->size, ruler->pays },
                        ruler->pays ? VG_ROLE_INK : VG_ROLE_MUTED,
                        ruler->rows ? VG_ALIGN_RIGHT : VG_ALIGN_CENTRE };
  VgLabel label;

  if (ruler->rows)
    at.x = ruler->near;
  else
    at.y = ruler->near + VG_FONT_DIGIT_HEIGHT * ruler->size / 2;
  return !is_cut (painter, ruler, at) && read_tick (painter, ruler, index, &label)
         && vg_signs_add (painter, owner, label, at, style, owner != VG_PART_AXES);
}

/* 1, 2, 5, 10, 20 and so on: the least that leaves room between the numbers. */
static int64_t
get_step (const VgPainter *painter, const VgRuler *ruler)
{
  double tight = (ruler->rows ? 1.5 : ruler->widest + 0.7) * ruler->size,
         easy = tight + (painter->pitch > painter->em ? 0 : 1.5) * ruler->size;
  double length = (double) (get_last (painter->visible, ruler->rows)
                            - get_first (painter->visible, ruler->rows));
  static const int64_t factors[] = { 1, 2, 5 };
  int64_t step = 1;

  if (painter->pitch >= tight * (1 - 1e-9) && length < MAX_TICKS)
    return 1;
  for (int64_t i = 0, power = 1;
       step < VG_UNBOUNDED
       && ((double) step * painter->pitch < easy || length > (double) step * MAX_TICKS);
       i++)
    {
      step = factors[i % 3] * power;
      power *= i % 3 == 2 ? 10 : 1;
    }
  return step;
}

static int64_t
get_first_tick (const VgPainter *painter, const VgRuler *ruler, int64_t step)
{
  int64_t first = get_first (painter->visible, ruler->rows);

  return first + ((-first) % step + step) % step;
}

static void
add_name (VgPainter *painter, const VgRuler *ruler)
{
  VgTextStyle style = { { painter->em, FALSE, TRUE },
                        VG_ROLE_MUTED,
                        ruler->rows ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT };
  VgPoint at = { ruler->near,
                 MIN (painter->cells.y0, painter->cells.y0 + painter->pitch / 2 - painter->em)
                     - 0.6 * painter->em };
  double overhang = ruler->widest * ruler->size / 2 - painter->pitch / 2;

  if (ruler->pinned || (ruler->pays && !ruler->as_book))
    return;
  if (!ruler->rows)
    at = (VgPoint){ painter->cells.x1 + MAX (overhang, 0) + 0.7 * painter->em,
                    ruler->near + VG_FONT_DIGIT_HEIGHT * ruler->size / 2 };
  if (painter->viewport->on_screen && !vg_box_contains (painter->clip, at))
    return;
  vg_signs_add (painter, VG_PART_AXES,
                ruler->rows   ? (VgLabel){ "y" }
                : ruler->pays ? (VgLabel){ "−x" }
                              : (VgLabel){ "x" },
                at, style, FALSE);
}

void
vg_axes_plan (VgPainter *painter)
{
  for (int i = 0; i < 2 && !vg_rect_is_empty (painter->visible); i++)
    {
      const VgRuler *ruler = &painter->rulers[i];
      int64_t step = get_step (painter, ruler), last = get_last (painter->visible, ruler->rows);
      int64_t first = get_first_tick (painter, ruler, step);

      if (first > last)
        vg_axes_add_tick (painter, VG_PART_AXES, ruler, get_first (painter->visible, ruler->rows));
      for (int64_t index = first; index <= last; index += step)
        vg_axes_add_tick (painter, VG_PART_AXES, ruler, index);
      add_name (painter, ruler);
    }
}

/* Where numbers skip nodes, a stroke says which node each stands for. */
static void
paint_strokes (const VgPainter *painter, const VgRuler *ruler)
{
  int64_t step = get_step (painter, ruler);
  double inward = (ruler->rows ? 1 : -1) * painter->em;
  double from = ruler->near + 0.25 * inward, to = ruler->near
                                                  + (ruler->pinned   ? 0.5
                                                     : ruler->fenced ? 0.85
                                                                     : 0.6)
                                                        * inward;
  VgPen pen = vg_painter_get_pen (painter, VG_ROLE_MUTED, 0.6);

  for (int64_t index = get_first_tick (painter, ruler, step);
       step > 1 && index <= get_last (painter->visible, ruler->rows); index += step)
    {
      VgPoint at = vg_painter_locate (painter, (VgVec){ index, index });

      vg_draw_line (painter->draw, ruler->rows ? (VgPoint){ from, at.y } : (VgPoint){ at.x, from },
                    ruler->rows ? (VgPoint){ to, at.y } : (VgPoint){ at.x, to }, pen);
    }
}

static void
paint_strip (const VgPainter *painter, const VgRuler *ruler)
{
  VgBox strip = get_strip (painter, ruler);

  vg_draw_rect (painter->draw, strip, VG_ROLE_PAPER, VG_PEN_NONE);
  vg_draw_line (painter->draw, (VgPoint){ strip.x1, strip.y0 },
                ruler->rows ? (VgPoint){ strip.x1, strip.y1 } : (VgPoint){ strip.x0, strip.y0 },
                (VgPen){ VG_ROLE_GRID, 1 });
}

void
vg_axes_paint (const VgPainter *painter)
{
  for (int i = 0; i < 2 && !vg_rect_is_empty (painter->visible); i++)
    {
      if (painter->rulers[i].pinned)
        paint_strip (painter, &painter->rulers[i]);
      paint_strokes (painter, &painter->rulers[i]);
    }
  vg_signs_paint (painter, VG_PART_AXES);
}

VgBox
vg_axes_get_extents (const VgPainter *painter)
{
  const VgRuler *bottom = &painter->rulers[1];
  double em = painter->em,
         overhang = MAX (0, bottom->widest * bottom->size / 2 - painter->pitch / 2);

  return (VgBox){ MIN (painter->rulers[0].home - 0.3 * em, painter->cells.x0 - overhang),
                  painter->cells.y0 - 1.1 * em - MAX (0, em - painter->pitch / 2),
                  painter->cells.x1 + overhang + 2.2 * em, bottom->home + 0.3 * em };
}
