#include "core/figure/arrows.h"

#include "core/figure/heat-map.h"
#include "core/figure/loops.h"
#include "core/figure/marks.h"
#include "core/figure/pieces.h"
#include "core/figure/slots.h"

#include <math.h>

#define MAX_DODGED 2000
#define MAX_MEASURED 20000
/* How much worse it is to hide a head than as much of a shaft. */
#define HEAD_COST 8
/* The least share of its size that a head keeps, and how many pitches short of the tip it may stop.
 */
#define SMALL_HEAD 0.6
#define LEAST_HEAD 0.3
#define MAX_SHORTFALL 0.33
/* A far arrow's stub stops short of the next node, unless that leaves it under so many ems. */
#define STUB_SHARE 0.58
#define LEAST_STUB 1.3
/* In ems: the room for a stub past the last node, and past its label. */
#define PAST_NODE 2.3
#define PAST_LABEL 1.6

/* Of the way to what blocks it, an outcome is drawn so far. */
#define BLOCKED_SHARE 0.5

/* A stretch of an arrow, in page units from its start. */
typedef struct
{
  double start, end;
} Span;

/* An arrow on the page. */
typedef struct
{
  VgPoint from, to;
  double length, head;
  VgPen pen;
  gboolean cut_tail, cut_tip;
  double slack; /* how far its tip is from the point that it stands for */
} Shaft;

double
vg_arrows_get_reach (const VgMove *move)
{
  return (move->whole > 0 ? (double) move->reach / (double) move->whole : 1)
         * (move->chance.blocked ? BLOCKED_SHARE : 1);
}

static gboolean
ends_in (const VgArrow *arrow, VgRect nodes)
{
  double x = (double) arrow->from.node.x + (double) arrow->step.x * arrow->reach,
         y = (double) arrow->from.node.y + (double) arrow->step.y * arrow->reach;

  return vg_rect_contains (nodes, (VgVec){ llround (x), llround (y) });
}

VgPen
vg_arrows_get_faint_pen (const VgPainting *painting)
{
  VgPen pen = vg_painting_get_pen (painting, VG_ROLE_GRID, 0.65);

  pen.dash = VG_DASH_DASH_DOT;
  return pen;
}

void
vg_arrows_add (VgPainting *painting, VgLayer owner, guint family, VgState from, const VgMove *move,
               VgPen pen)
{
  VgArrow arrow = { owner, family, from, vg_step_get_vec (move->step), vg_arrows_get_reach (move),
                    pen };

  if (painting->viewport->on_screen)
    /* From every node at once, arrows that run far out of sight would only hatch the window. */
    arrow.leaves = arrow.far = owner == VG_LAYER_MOVES && !ends_in (&arrow, painting->near);
  else
    {
      arrow.leaves = !ends_in (&arrow, painting->held);
      arrow.far =
          !painting->bare
          && !(vg_rect_contains (painting->near, from.node) && ends_in (&arrow, painting->near));
    }
  arrow.move = move->step;
  arrow.cost = move->cost;
  arrow.rolled = vg_move_is_outcome (move);
  arrow.blocked = move->chance.blocked;
  if (arrow.blocked)
    arrow.move.more = (VgSheet){ move->step.more.count };
  arrow.priced = painting->game->objective->has_costs && !vg_move_is_stuck (move)
                 && !vg_move_is_forbidden (move);
  arrow.faint = !vg_painting_has_tokens (painting) && !vg_painting_is_on (painting, from.sheet);
  arrow.arrives =
      arrow.faint && vg_move_goes_on (move) && vg_painting_is_on (painting, move->sheet);
  if (arrow.faint && painting->figure->is_panel && !vg_painting_is_on (painting, move->sheet))
    return;
  /* A painting that only measures has no budget, and asks only about stubs. */
  if (painting->draw == NULL
      && (!(arrow.leaves || arrow.far) || painting->arrows->len == MAX_MEASURED))
    return;
  arrow.pen =
      arrow.faint ? vg_arrows_get_faint_pen (painting) : vg_painting_dim_pen (painting, owner, pen);
  if (move->kind != VG_MOVE_STUCK && vg_draw_goes_on (painting->draw, painting->arrows->len))
    g_array_append_val (painting->arrows, arrow);
}

static double
get_distance (VgPoint from, VgPoint to)
{
  return sqrt ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

static gboolean
is_ringed (const VgPainting *painting, VgVec node)
{
  for (guint i = 0; i < painting->n_rings; i++)
    {
      VgColumn column = vg_barrier_get_column (painting->rings[i], node.x);

      if (column.kind == VG_COLUMN_FOUND && column.y == node.y)
        return TRUE;
    }
  return FALSE;
}

/* Leaves a stub of a far arrow, since long ones would run together into a wedge. A trajectory's is
 * drawn up to the edge of the figure. FALSE if nothing is left. */
static gboolean
cut_short (const VgPainting *painting, const VgArrow *arrow, Shaft *shaft)
{
  double stub = vg_painting_has_numbers (painting)
                    ? PAST_LABEL * painting->em
                    : MAX (0, PAST_NODE * painting->em - painting->pitch / 2);
  VgBox room = vg_box_grow (vg_viewport_get_cells (painting->viewport, painting->held), stub);
  double start = 0, end = 1;

  if (arrow->owner != VG_LAYER_PATHS && vg_rect_contains (painting->held, arrow->from.node))
    end = MIN (1, MAX (LEAST_STUB * painting->em, STUB_SHARE * painting->pitch) / shaft->length);
  /* Just inside the clip, so that the head is drawn. */
  if (!vg_box_cut_line (room, shaft->from, shaft->to, &start, &end)
      || !vg_box_cut_line (vg_box_grow (painting->clip, -1e-3), shaft->from, shaft->to, &start,
                           &end))
    return FALSE;
  *shaft = (Shaft){ vg_point_between (shaft->from, shaft->to, start),
                    vg_point_between (shaft->from, shaft->to, end),
                    shaft->length * (end - start),
                    0,
                    shaft->pen,
                    start > 0,
                    end < 1 };
  return TRUE;
}

gboolean
vg_arrows_coincide (const VgArrow *a, const VgArrow *b)
{
  return vg_vec_equal (a->from.node, b->from.node) && vg_vec_equal (a->step, b->step)
         && a->owner == b->owner && a->family == b->family && a->from.mover == b->from.mover
         && a->faint == b->faint && a->reach == b->reach
         && vg_arrow_is_hop (a) == vg_arrow_is_hop (b);
}

gboolean
vg_arrows_get_ends (const VgPainting *painting, const VgArrow *arrow, VgPoint *from, VgPoint *to)
{
  VgPoint a = vg_painting_locate (painting, arrow->from.node);
  VgPoint b = vg_point_between (
      a, vg_painting_locate (painting, vg_vec_add (arrow->from.node, arrow->step)), arrow->reach);
  double share = arrow->offset != 0 ? arrow->offset / get_distance (a, b) : 0;
  VgPoint aside = { (a.y - b.y) * share, (b.x - a.x) * share };

  *from = (VgPoint){ a.x + aside.x, a.y + aside.y };
  *to = (VgPoint){ b.x + aside.x, b.y + aside.y };
  if (vg_arrow_is_hop (arrow) && !arrow->faint)
    *to = vg_loops_locate_hop (painting, arrow);
  return !arrow->hidden;
}

static gboolean
lay_shaft (const VgPainting *painting, const VgArrow *arrow, Shaft *shaft)
{
  VgPoint from, to;
  gboolean drawn = vg_arrows_get_ends (painting, arrow, &from, &to);
  double length = get_distance (from, to);
  double ring = vg_painting_get_mark_radius (painting) + 0.05 * painting->unit;
  double start = is_ringed (painting, arrow->from.node) ? ring : 0.16 * painting->unit;
  double short_by = vg_arrow_is_hop (arrow) ? 0
                    : arrow->reach < 1      ? 0.14 * painting->unit
                    : is_ringed (painting, vg_vec_add (arrow->from.node, arrow->step))
                        ? ring + 0.06 * painting->unit
                        : 0.3 * painting->unit;

  if (!drawn || length == 0)
    return FALSE;
  start = MAX (MIN (start / length, 0.25), arrow->skip);
  short_by = MAX (MIN (short_by / length, (1 - start) / 3), arrow->short_by / length);
  if (arrow->reach == 1)
    short_by = fmax (
        short_by,
        fmin (vg_pieces_get_room (painting, vg_vec_add (arrow->from.node, arrow->step)) / length,
              (1 - start) / 2));
  *shaft = (Shaft){ vg_point_between (from, to, start),
                    vg_point_between (from, to, 1 - short_by),
                    length * (1 - short_by - start),
                    0,
                    arrow->pen,
                    .cut_tip = arrow->cut,
                    .slack = length * short_by };
  if (arrow->far && !cut_short (painting, arrow, shaft))
    return FALSE;
  shaft->head = vg_arrow_get_shape (shaft->from, shaft->to, shaft->pen).head_length;
  return shaft->length > 0;
}

gboolean
vg_arrows_get_stroke (const VgPainting *painting, const VgArrow *arrow, VgPoint *from, VgPoint *to)
{
  Shaft shaft;
  double start = 0, end = 1;

  if (vg_step_is_zero (arrow->move))
    {
      shaft.from = vg_painting_locate (painting, arrow->from.node);
      shaft.to = vg_loops_locate_hop (painting, arrow);
    }
  else if (!lay_shaft (painting, arrow, &shaft))
    return FALSE;
  if (arrow->hidden || !vg_box_cut_line (painting->clip, shaft.from, shaft.to, &start, &end)
      || end <= start)
    return FALSE;
  *from = vg_point_between (shaft.from, shaft.to, start);
  *to = vg_point_between (shaft.from, shaft.to, end);
  return TRUE;
}

gboolean
vg_arrows_find_stubs (const VgPainting *painting, VgBox *box)
{
  gboolean any = FALSE;

  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      Shaft shaft;

      if (!arrow->far || !lay_shaft (painting, arrow, &shaft) || !(shaft.cut_tail || shaft.cut_tip))
        continue;
      *box = vg_box_union (*box, vg_box_union (vg_box_around (shaft.from, 2 * shaft.pen.width),
                                               vg_box_around (shaft.to, 2 * shaft.pen.width)));
      any = TRUE;
    }
  return any;
}

static VgPoint
get_point (const Shaft *shaft, double distance)
{
  return vg_point_between (shaft->from, shaft->to, distance / shaft->length);
}

/* Whether the shaft comes too near @box within *@span, which it narrows to where it does. */
static gboolean
meets (const VgPainting *painting, const Shaft *shaft, VgBox box, Span *span)
{
  double start = span->start / shaft->length, end = span->end / shaft->length;

  if (!vg_box_cut_line (vg_box_grow (box, 0.5 * shaft->pen.width + 0.13 * painting->unit),
                        shaft->from, shaft->to, &start, &end))
    return FALSE;
  *span = (Span){ start * shaft->length, end * shaft->length };
  return TRUE;
}

/* What lies outside @around is far from the shaft. */
static inline void
add_gap (const VgPainting *painting, const Shaft *shaft, VgBox around, VgBox box, Span span,
         GArray *gaps)
{
  if (vg_box_overlaps (box, around) && meets (painting, shaft, box, &span))
    g_array_append_val (gaps, span);
}

/* Fills @states with those whose labels are in the cells that @shown passes. */
static void
list_near_labels (const VgPainting *painting, const Shaft *shaft, Span shown, GArray *states)
{
  g_array_set_size (states, 0);
  if (painting->slots == NULL || vg_rect_is_empty (painting->labelled))
    return;

  VgPoint a = get_point (shaft, shown.start), b = get_point (shaft, shown.end);
  double pad = shaft->pen.width + 0.13 * painting->unit;
  VgRect nodes = vg_rect_intersect (
      painting->labelled,
      vg_viewport_get_nodes (
          painting->viewport,
          vg_box_grow (vg_box_union (vg_box_around (a, 0), vg_box_around (b, 0)), pad)));

  for (int64_t x = nodes.x0; x <= nodes.x1 && nodes.y0 <= nodes.y1; x++)
    {
      double middle = vg_painting_locate (painting, (VgVec){ x, 0 }).x;
      double half = painting->pitch / 2 + pad, y0 = a.y, y1 = b.y;
      VgRect rows;

      if (a.x != b.x)
        {
          y0 += (b.y - a.y) * CLAMP ((middle - half - a.x) / (b.x - a.x), 0, 1);
          y1 = a.y + (b.y - a.y) * CLAMP ((middle + half - a.x) / (b.x - a.x), 0, 1);
        }
      rows = vg_viewport_get_nodes (painting->viewport,
                                    (VgBox){ a.x, MIN (y0, y1) - pad, a.x, MAX (y0, y1) + pad });
      for (int64_t y = MAX (rows.y0, nodes.y0); y <= MIN (rows.y1, nodes.y1); y++)
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          {
            VgState state = vg_painting_get_state (painting, (VgVec){ x, y }, player);

            if (vg_slots_find (painting, state) != NULL)
              g_array_append_val (states, state);
          }
    }
}

static void
charge_places (const VgPainting *painting, const Shaft *shaft, VgState state)
{
  VgSlot *slot = vg_slots_find (painting, state);

  for (guint i = 0; i < VG_N_PLACES; i++)
    {
      Span span = { 0, shaft->length };

      if (meets (painting, shaft, vg_slots_get_place (painting, state, i), &span))
        slot->costs[i] += (float) (shaft->pen.width * (span.end - span.start)
                                   * (span.end > shaft->length - shaft->head ? HEAD_COST : 1));
    }
}

void
vg_arrows_make_room (const VgPainting *painting)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (VgState));

  /* Among many arrows no place is free. */
  if (painting->slots == NULL || painting->arrows->len == 0 || painting->arrows->len > MAX_DODGED)
    return;
  for (guint i = 0; i < painting->arrows->len; i++)
    {
      Shaft shaft;

      if (!lay_shaft (painting, &g_array_index (painting->arrows, VgArrow, i), &shaft))
        continue;
      list_near_labels (painting, &shaft, (Span){ 0, shaft.length }, states);
      for (guint j = 0; j < states->len; j++)
        charge_places (painting, &shaft, g_array_index (states, VgState, j));
    }
  vg_slots_settle (painting);
}

static gboolean
is_in_the_way (const VgPainting *painting, VgLayer owner, const Shaft *shaft, VgBox box)
{
  if (shaft != NULL)
    return meets (painting, shaft, box, &(Span){ 0, shaft->length })
           || vg_box_overlaps (box,
                               vg_box_around (get_point (shaft, shaft->length - 0.7 * shaft->head),
                                              0.35 * shaft->head));
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (sign->owner == owner && vg_box_overlaps (vg_box_grow (sign->box, 0.08 * painting->em), box))
      return TRUE;
  return FALSE;
}

/* Drops the other owners' signs that @shaft touches, or with none that the owner's own do. */
static void
drop_signs (VgPainting *painting, VgLayer owner, const Shaft *shaft)
{
  for (guint i = painting->signs->len; i-- > 0;)
    {
      const VgSign *sign = &g_array_index (painting->signs, VgSign, i);

      if (sign->owner != owner && is_in_the_way (painting, owner, shaft, sign->box))
        g_array_remove_index (painting->signs, i);
    }
}

void
vg_arrows_clear_way (VgPainting *painting, VgLayer owner)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (VgState));

  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      Shaft shaft;

      if (arrow->owner != owner || !lay_shaft (painting, arrow, &shaft))
        continue;
      /* The arrows of a piece break at the numbers of its track. */
      if (!vg_painting_has_tokens (painting))
        drop_signs (painting, owner, &shaft);
      list_near_labels (painting, &shaft, (Span){ 0, shaft.length }, states);
      VG_FOR_EACH (const VgState, state, states)
        {
          VgSlot *slot = vg_slots_find (painting, *state);

          /* The values of the position itself are what its moves are judged by. */
          slot->used = vg_pieces_get_room (painting, vg_painting_get_node (painting, *state)) > 0
                       || !is_in_the_way (painting, owner, &shaft, slot->box);
        }
    }
  drop_signs (painting, owner, NULL);
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (sign->owner == owner)
      vg_slots_drop (painting, vg_box_grow (sign->box, 0.08 * painting->em));
}

static int
compare_spans (gconstpointer left, gconstpointer right)
{
  const Span *a = left, *b = right;

  return (a->start > b->start) - (a->start < b->start);
}

/* Fills @spans with the parts of @shown that clear every label, in order. */
static void
find_clear_spans (const VgPainting *painting, const Shaft *shaft, Span shown, GArray *spans)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (VgState));
  VgBox around = vg_box_union (vg_box_around (shaft->from, shaft->pen.width + painting->unit),
                               vg_box_around (shaft->to, shaft->pen.width + painting->unit));
  double reached = shown.start;
  guint kept = 0;

  g_array_set_size (spans, 0);
  list_near_labels (painting, shaft, shown, states);
  for (guint i = 0; i < states->len; i++)
    add_gap (painting, shaft, around,
             vg_slots_find (painting, g_array_index (states, VgState, i))->box, shown, spans);
  for (guint i = 0; i < painting->signs->len; i++)
    add_gap (painting, shaft, around, g_array_index (painting->signs, VgSign, i).box, shown, spans);
  g_array_sort (spans, compare_spans);
  g_array_append_vals (spans, &(Span){ shown.end, shown.end }, 1);
  for (guint i = 0; i < spans->len; i++)
    {
      Span gap = g_array_index (spans, Span, i);

      if (gap.start > reached)
        g_array_index (spans, Span, kept++) = (Span){ reached, gap.start };
      reached = MAX (reached, gap.end);
    }
  g_array_set_size (spans, kept);
}

/* What is clear of labels between the last one on the shaft's line and the node itself. */
static Span
find_last_room (const VgPainting *painting, const Shaft *shaft)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (VgState));
  Span room = { shaft->length - shaft->head, shaft->length + shaft->slack }, whole = room;

  list_near_labels (painting, shaft, whole, states);
  VG_FOR_EACH (const VgState, state, states)
    {
      double start = whole.start / shaft->length, end = whole.end / shaft->length;

      if (vg_box_cut_line (
              vg_box_grow (vg_slots_find (painting, *state)->box, 0.06 * painting->unit),
              shaft->from, shaft->to, &start, &end))
        room.start = MAX (room.start, end * shaft->length);
    }
  room.end = MIN (room.end, room.start + shaft->head);
  return room;
}

/* Drops the spans after the one that is to carry the head. It must end close to the tip, or the
 * arrow would seem to land elsewhere. If none does, a small head stands between the last label and
 * the node; and if there is no room even for that, before the label. */
static void
end_with_head (const VgPainting *painting, const Shaft *shaft, GArray *spans)
{
  guint kept = spans->len;

  while (kept > 0
         && g_array_index (spans, Span, kept - 1).end - g_array_index (spans, Span, kept - 1).start
                < SMALL_HEAD * shaft->head)
    kept--;
  if (kept == 0
      || g_array_index (spans, Span, kept - 1).end
             < shaft->length - MAX_SHORTFALL * painting->pitch)
    {
      Span tip = find_last_room (painting, shaft);

      if (tip.end - tip.start >= LEAST_HEAD * shaft->head)
        {
          while (spans->len > 0 && g_array_index (spans, Span, spans->len - 1).end > tip.start)
            g_array_set_size (spans, spans->len - 1);
          g_array_append_val (spans, tip);
          return;
        }
    }
  if (kept > 0)
    g_array_set_size (spans, kept);
}

/* The mark stands behind the head, or just after the tail. */
static void
paint_cuts (const VgPainting *painting, const Shaft *shaft, const GArray *spans)
{
  Span first = g_array_index (spans, Span, 0), last = g_array_index (spans, Span, spans->len - 1);
  double em = CLAMP (shaft->length / 2.2, 0.55 * painting->em, painting->em);
  double room = 0.45 * em, neck = MAX (last.start, last.end - shaft->head);
  VgPoint along = { (shaft->to.x - shaft->from.x) / shaft->length,
                    (shaft->to.y - shaft->from.y) / shaft->length };

  if (shaft->cut_tail)
    vg_draw_cut (painting->draw, get_point (shaft, MIN (first.start + room, first.end)), along, em,
                 shaft->pen);
  if (shaft->cut_tip)
    vg_draw_cut (painting->draw, get_point (shaft, MAX (neck - room, (last.start + neck) / 2)),
                 along, em, shaft->pen);
}

static void
paint_shaft (const VgPainting *painting, const Shaft *shaft, gboolean whole, GArray *spans)
{
  double start = 0, end = 1;
  gboolean headed;

  if (!vg_box_cut_line (painting->clip, shaft->from, shaft->to, &start, &end))
    return;
  Span shown = { start * shaft->length, end * shaft->length };
  if (whole)
    g_array_append_val (g_array_set_size (spans, 0), shown);
  else
    find_clear_spans (painting, shaft, shown, spans);
  headed = end == 1 && shaft->head > 0
           && (vg_painting_is_close (painting) || shaft->length > painting->em);
  if (headed && !whole)
    end_with_head (painting, shaft, spans);
  if (spans->len > 0)
    paint_cuts (painting, shaft, spans);
  for (guint i = 0; i < spans->len; i++)
    {
      Span span = g_array_index (spans, Span, i);

      if (headed && i == spans->len - 1)
        vg_draw_arrow (painting->draw, get_point (shaft, span.start), get_point (shaft, span.end),
                       shaft->pen);
      else if (span.end - span.start > 1.5 * shaft->pen.width || spans->len == 1)
        vg_draw_line (painting->draw, get_point (shaft, span.start), get_point (shaft, span.end),
                      shaft->pen);
    }
}

void
vg_painting_draw_broken_line (const VgPainting *painting, VgPoint from, VgPoint to, VgPen pen)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (Span));

  paint_shaft (painting, &(Shaft){ from, to, get_distance (from, to), 0, pen }, FALSE, spans);
}

/* On a strong heat map an arrow would sink into its own colour, so it gets a pale border. One that
 * is lit gets a bright one. */
static void
paint_casings (const VgPainting *painting, VgLayer owner)
{
  gboolean sinks = vg_heat_is_strong (painting) && painting->arrows->len <= MAX_DODGED;

  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      Shaft shaft;

      if (arrow->owner == owner && (sinks || arrow->lit) && lay_shaft (painting, arrow, &shaft))
        vg_painting_draw_line (
            painting, shaft.from, shaft.to,
            (VgPen){ arrow->lit ? VG_ROLE_HIGHLIGHT : VG_ROLE_PAPER,
                     shaft.pen.width + (arrow->lit ? 0.7 : 0.15) * painting->em });
    }
}

static void
paint_arrivals (const VgPainting *painting, VgLayer owner)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgVec tip = vg_vec_add (arrow->from.node, arrow->step);

      if (arrow->owner == owner && arrow->arrives
          && vg_box_contains (painting->clip, vg_painting_locate (painting, tip)))
        vg_painting_mark (painting, owner, VG_MARK_DIAMOND, tip, VG_ROLE_INK);
    }
}

/* An outcome has the mark of chance near its tail, and a cross at its tip if it was blocked. */
static void
paint_rolls (const VgPainting *painting, VgLayer owner)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPen pen = vg_painting_get_pen (painting, arrow->pen.role, 0.9);
      VgPoint from, to;

      if (arrow->owner != owner || !arrow->rolled || arrow->faint
          || !vg_painting_is_close (painting)
          || !vg_arrows_get_stroke (painting, arrow, &from, &to))
        continue;
      vg_draw_hub (painting->draw,
                   vg_point_between (from, to, MIN (3 * pen.width / get_distance (from, to), 0.3)),
                   pen);
      if (arrow->blocked && !vg_step_is_zero (arrow->move))
        vg_draw_mark (painting->draw, VG_MARK_CROSS, to, 0.4 * painting->unit, pen);
    }
}

void
vg_arrows_paint (const VgPainting *painting, VgLayer owner)
{
  if ((painting->arrow_owners & VG_LAYER_BIT (owner)) == 0)
    return;

  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (Span));
  paint_casings (painting, owner);
  /* The moves of other sheets lie under the rest, and the selected node's bold arrows over them. */
  for (int level = -1; level <= (owner == VG_PART_SELECTION); level++)
    VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
      {
        Shaft shaft;

        if (arrow->owner != owner || arrow->hidden
            || (arrow->faint ? -1 : vg_arrow_is_bold (arrow)) != level
            || !vg_draw_goes_on (painting->draw, 0))
          continue;
        if (vg_step_is_zero (arrow->move) && !arrow->faint)
          vg_loops_paint (painting, arrow);
        else if (lay_shaft (painting, arrow, &shaft))
          paint_shaft (painting, &shaft,
                       owner == VG_PART_SELECTION && !vg_painting_has_tokens (painting), spans);
      }
  paint_arrivals (painting, owner);
  paint_rolls (painting, owner);
}
