#include "core/figure/ordinals.h"

#include "core/figure/line.h"
#include "core/figure/marks.h"
#include "core/figure/slots.h"
#include "core/figure/starts.h"

#include <math.h>

#define MAX_ORDINALS 600
/* How many places are tried each way along an arrow. */
#define N_SLIDES 12

typedef struct
{
  VgPoint from, to;
  double width;
} Stroke;

/* The placing of the numbers of one figure. */
typedef struct
{
  const VgPainting *painting;
  double size;
  GArray *taken;   /* of VgBox */
  GArray *strokes; /* the arrows that are drawn after the numbers in hand */
} Placing;

static double
get_radius (const char *text, double size)
{
  return MAX (0.62 * size, vg_font_measure ((VgFont){ size }, text) / 2 + 0.2 * size);
}

void
vg_draw_ordinal (VgDraw *draw, VgPoint centre, const char *text, double size, VgRole fill,
                 VgPen pen)
{
  vg_draw_circle (draw, centre, get_radius (text, size), fill, (VgPen){ pen.role, 0.08 * size });
  vg_draw_text (draw, (VgPoint){ centre.x, centre.y + VG_FONT_DIGIT_HEIGHT * size / 2 }, text,
                (VgTextStyle){ { size }, VG_ROLE_INK, VG_ALIGN_CENTRE });
}

static gboolean
reaches (VgPoint centre, double radius, VgBox box)
{
  return hypot (centre.x - CLAMP (centre.x, box.x0, box.x1),
                centre.y - CLAMP (centre.y, box.y0, box.y1))
         < radius;
}

/* From afar a few columns speak for the rest. */
static gboolean
hides_barrier (const VgPainting *painting, VgRect nodes, VgPoint centre, double radius)
{
  for (guint i = 0; i < painting->n_rings; i++)
    for (int64_t x = nodes.x0; x <= nodes.x1; x += 1 + vg_rect_width (nodes) / 8)
      {
        VgColumn column = vg_barrier_get_column (painting->rings[i], x);

        if (column.kind == VG_COLUMN_FOUND
            && reaches (centre, radius + vg_painting_get_mark_radius (painting),
                        vg_box_around (vg_painting_locate (painting, (VgVec){ x, column.y }), 0)))
          return TRUE;
      }
  return FALSE;
}

static gboolean
hides_label (const VgPainting *painting, VgRect nodes, VgPoint centre, double radius)
{
  if (painting->slots == NULL)
    return FALSE;
  VG_FOR_NODES (node, nodes)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        const VgSlot *slot =
            vg_slots_find (painting, vg_painting_get_state (painting, node, player));

        if (slot != NULL && reaches (centre, radius, slot->box))
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_free (const Placing *placing, VgPoint centre, double radius)
{
  const VgPainting *painting = placing->painting;
  double room = radius + 0.1 * placing->size;
  VgRect nodes = vg_rect_intersect (
      painting->visible, vg_viewport_get_nodes (painting->viewport, vg_box_around (centre, room)));

  if (!vg_box_contains (painting->clip, centre) || hides_barrier (painting, nodes, centre, room)
      || hides_label (painting, nodes, centre, room))
    return FALSE;
  VG_FOR_EACH (const VgBox, box, placing->taken)
    if (reaches (centre, room, *box))
      return FALSE;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (reaches (centre, room, sign->box))
      return FALSE;
  VG_FOR_EACH (const Stroke, stroke, placing->strokes)
    if (vg_box_cut_line (vg_box_around (centre, 0.7 * radius + stroke->width / 2), stroke->from,
                         stroke->to, &(double){ 0 }, &(double){ 1 }))
      return FALSE;
  return TRUE;
}

/* A pass has no shaft, so its number stands by the node, first in the corner of its loop. */
static gboolean
place_by_node (const Placing *placing, VgState from, double radius, VgPoint *centre)
{
  VgPoint node = vg_painting_locate (placing->painting, from.node);
  double distance = radius + 1.3 * placing->painting->unit;

  for (int i = 0; i < 12; i++)
    {
      double angle = G_PI * ((from.mover == VG_E ? 1.25 : 0.25) + (i % 2 == 0 ? i : -i - 1) / 12.0);

      *centre = (VgPoint){ node.x + distance * cos (angle), node.y + distance * sin (angle) };
      if (is_free (placing, *centre, radius))
        return TRUE;
    }
  return FALSE;
}

/* From the middle of the shaft outward: on it while that leaves its ends in sight, then beside it.
 */
static gboolean
place (const Placing *placing, const VgPathMove *move, double radius, VgPoint *centre)
{
  static const double sides[] = { 0, 0.6, -0.6, 1.25, -1.25 };
  const VgPainting *painting = placing->painting;
  VgPoint from = vg_painting_locate (painting, move->from.node),
          to = vg_line_locate_end (painting, move);
  double length = hypot (to.x - from.x, to.y - from.y), start = 0, end = 1;

  if (length == 0)
    return place_by_node (placing, move->from, radius, centre);
  if (!vg_box_cut_line (painting->clip, from, to, &start, &end))
    return FALSE;

  VgPoint along = { (to.x - from.x) / length, (to.y - from.y) / length };
  double head =
      vg_arrow_get_shape (from, to, vg_line_get_pen (painting, VG_E, VG_ROLE_NONE)).head_length;
  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    {
      double aside = sides[side] * radius, clear = radius + 0.35 * painting->unit;
      gboolean beside = fabs (sides[side]) > 1;
      double low = MAX (start * length, beside ? 0.2 * length : clear),
             high = MIN (end * length, beside ? 0.7 * length : length - clear - head);

      for (int i = 0; i <= 2 * N_SLIDES && low <= high; i++)
        {
          double at = (low + high) / 2 + (i % 2 == 0 ? i : -i - 1) * (high - low) / (4 * N_SLIDES);

          *centre = (VgPoint){ from.x + along.x * at - along.y * aside,
                               from.y + along.y * at + along.x * aside };
          if (is_free (placing, *centre, radius))
            return TRUE;
        }
    }
  return FALSE;
}

/* 1, 2, 5, 10, 20 and so on: the least that leaves room between the numbers of @line. */
static gsize
get_stride (const Placing *placing, const VgLine *line)
{
  static const gsize factors[] = { 1, 2, 5 };
  gsize sampled = MIN (line->n_moves, VG_LINE_STRETCH), stride = 1;
  double width = 2 * get_radius (vg_label_number ((int64_t) line->n_moves).text, placing->size);
  double mean = 0;

  for (gsize i = 0; i < sampled; i++)
    {
      VgVec step = vg_step_get_vec (line->moves[i * line->n_moves / sampled].move.step);

      mean +=
          hypot ((double) step.x, (double) step.y) * placing->painting->pitch / (double) sampled;
    }
  /* A sheet has only some of the moves, and they need not be long in its plane. */
  if (mean >= 1.1 * width
      || (line->start.sheet.count > 0 && sampled == line->n_moves
          && vg_painting_is_close (placing->painting)))
    return 1;
  for (gsize i = 0, power = 1; (double) stride * mean < 3.5 * width && stride < line->n_moves; i++)
    {
      stride = factors[i % 3] * power;
      power *= i % 3 == 2 ? 10 : 1;
    }
  return stride;
}

/* Draws it unless @fill is VG_ROLE_NONE. */
static void
number_move (Placing *placing, const VgLine *line, gsize index, VgRole role, VgRole fill)
{
  const VgPathMove *move = &line->moves[index];
  VgLabel label = vg_label_number ((int64_t) index + 1);
  double radius = get_radius (label.text, placing->size);
  VgPoint centre;

  if (placing->taken->len == MAX_ORDINALS
      || !vg_painting_is_on (placing->painting, move->from.sheet)
      || !place (placing, move, radius, &centre))
    return;
  g_array_append_vals (placing->taken, (VgBox[]){ vg_box_around (centre, 0.95 * radius) }, 1);
  if (fill != VG_ROLE_NONE)
    vg_draw_ordinal (placing->painting->draw, centre, label.text, placing->size, fill,
                     vg_line_get_pen (placing->painting, move->from.mover, role));
}

/* The first move and the last have the first claim to room. */
static void
number_line (Placing *placing, const VgLine *line, VgRole role, VgRole fill)
{
  gsize count = vg_line_count_moves (line), stride = get_stride (placing, line);

  if (count > 0)
    number_move (placing, line, 0, role, fill);
  if (count > 1)
    number_move (placing, line, count - 1, role, fill);
  for (gsize number = MAX (stride, 2); number < count; number += stride)
    {
      gsize shown = vg_line_find_shown (placing->painting, line, number - 1) + 1;

      if (shown == number)
        number_move (placing, line, number - 1, role, fill);
      else
        number = (shown - 1) / stride * stride;
    }
}

static void
add_strokes (Placing *placing, VgLayer owner)
{
  VG_FOR_EACH (const VgArrow, arrow, placing->painting->arrows)
    if (arrow->owner == owner)
      {
        VgPoint from = vg_painting_locate (placing->painting, arrow->from.node),
                tip = vg_painting_locate (placing->painting,
                                          vg_vec_add (arrow->from.node, arrow->step));
        Stroke stroke = { from, vg_point_between (from, tip, arrow->reach), arrow->pen.width };

        g_array_append_val (placing->strokes, stroke);
      }
}

/* Each owner places them all and draws its own, so that the two keep clear of each other. */
void
vg_ordinals_paint (const VgPainting *painting, VgLayer owner)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (VgBox));
  g_autoptr (GArray) strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  double size = vg_painting_has_numbers (painting)
                    ? 0.9 * painting->label_size
                    : CLAMP (painting->pitch / 2.4, 0.62 * painting->em, 0.82 * painting->em);
  Placing placing = { painting, MAX (size, vg_viewport_get_least_type (painting->viewport)), taken,
                      strokes };
  gboolean has_lines = painting->view->one_play && vg_painting_shows (painting, VG_LAYER_PATHS);
  const VgLine *played = vg_line_get_played (painting);

  if (painting->bare || vg_painting_has_tokens (painting))
    return;
  add_strokes (&placing, VG_PART_SELECTION);
  if (played != NULL)
    number_line (&placing, played, VG_ROLE_NONE,
                 owner == VG_PART_TRAIL ? vg_line_get_ribbon (painting, owner).role : VG_ROLE_NONE);
  add_strokes (&placing, VG_PART_TRAIL);
  for (guint i = 0; owner == VG_LAYER_PATHS && has_lines && i < painting->workings->n_tracks; i++)
    number_line (&placing, painting->workings->tracks[i]->line,
                 vg_painting_dim (painting, owner, vg_starts_get_role (painting, i)),
                 VG_ROLE_PAPER);
}
