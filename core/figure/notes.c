#include "core/figure/notes.h"

#include "core/figure/layers/vectograms.h"
#include "core/figure/rulers.h"
#include "core/view/scene.h"

#include <math.h>

/* In ems. */
#define USUAL_WIDTH 14
#define PADDING 0.45
#define LEADING 1.25
#define TAIL_WIDTH 0.6
#define TAIL_GAP 0.2
#define NEAREST 1.3

/* A bubble is tried in this many directions from its node, at each of this many distances. */
#define N_DIRECTIONS 16
#define N_DISTANCES 8

/* What a place costs: for each square em that it covers, each em of length, or each thing. */
#define COST_OF_LATTICE 1
#define COST_OF_MARGIN 3
#define COST_OF_HEIGHT 10
#define COST_OF_BUBBLE 200
#define COST_OF_ARROW 4
#define COST_OF_TAIL 3
#define COST_OF_NODE 300

typedef struct
{
  VgPoint node;
  const char *text;
  GPtrArray *lines; /* of char * */
  VgFont font;
  VgPoint size;
  VgBox box;
} Bubble;

typedef struct
{
  const VgPainting *painting;
  GArray *bubbles; /* of Bubble */
  VgBox extents;   /* of the rest of the figure */
  VgBox room;      /* no bubble leaves it */
} Sheet;

static void
clear_bubble (gpointer data)
{
  g_ptr_array_unref (((Bubble *) data)->lines);
}

/* ---- The text ---- */

static void
break_lines (Bubble *bubble, double width)
{
  g_auto (GStrv) paragraphs = g_strsplit (bubble->text, "\n", -1);
  double em = bubble->font.size, widest = 0;

  g_ptr_array_set_size (bubble->lines, 0);
  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    {
      /* A file indents the lines of a note. */
      const char *words = g_strstrip (g_strdelimit (*paragraph, "\t\r", ' '));
      g_autofree char **lines = vg_font_wrap (bubble->font, words, width, G_MAXUINT);

      if (*lines == NULL)
        g_ptr_array_add (bubble->lines, g_strdup (""));
      for (char **line = lines; *line != NULL; line++)
        {
          widest = MAX (widest, vg_font_measure (bubble->font, *line));
          g_ptr_array_add (bubble->lines, *line);
        }
    }
  bubble->size =
      (VgPoint){ widest + 2 * PADDING * em, (bubble->lines->len * LEADING + PADDING) * em };
}

/* A long text gets longer lines, and one too tall for a window gets smaller type. */
static void
set_text (const Sheet *sheet, Bubble *bubble)
{
  const VgPainting *painting = sheet->painting;
  VgBox across = painting->viewport->on_screen ? sheet->room : sheet->extents;
  double ems = MAX (USUAL_WIDTH, 1.3 * sqrt ((double) g_utf8_strlen (bubble->text, -1)));

  bubble->font.size = painting->em;
  for (;;)
    {
      double em = bubble->font.size, height = MAX (sheet->room.y1 - sheet->room.y0, 1);

      break_lines (bubble, MIN (ems * em, MAX (across.x1 - across.x0 - 2 * PADDING * em, 4 * em)));
      if (bubble->size.y <= height)
        return;
      bubble->font.size *= MAX (0.9 * height / bubble->size.y, 0.6);
    }
}

/* ---- The place ---- */

static double
measure_overlap (VgBox a, VgBox b)
{
  return MAX (0, MIN (a.x1, b.x1) - MAX (a.x0, b.x0))
         * MAX (0, MIN (a.y1, b.y1) - MAX (a.y0, b.y0));
}

static double
measure_crossing (VgBox box, VgPoint from, VgPoint to)
{
  double start = 0, end = 1;
  return vg_box_cut_line (box, from, to, &start, &end)
             ? (end - start) * hypot (to.x - from.x, to.y - from.y)
             : 0;
}

/* The point of @box, a little inside it, from which the tail runs to @node. */
static VgPoint
find_root (VgBox box, VgPoint node, double em)
{
  VgBox inner = vg_box_grow (box, -TAIL_WIDTH * em);
  return (VgPoint){ CLAMP (node.x, inner.x0, inner.x1), CLAMP (node.y, inner.y0, inner.y1) };
}

typedef struct
{
  VgPoint from, to;
  double weight;
} Stroke;

static void
add_stroke (GArray *strokes, VgBox box, Stroke stroke)
{
  if (measure_crossing (box, stroke.from, stroke.to) > 0)
    g_array_append_val (strokes, stroke);
}

/* The arrows and the signs that pass through @box. The selected node's arrows matter most, with the
 * outcomes that stand past their tips. */
static GArray *
list_strokes (const VgPainting *painting, VgBox box)
{
  GArray *strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));

  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPoint from = vg_painting_locate (painting, arrow->from.node);
      VgPoint tip = vg_painting_locate (painting, vg_vec_add (arrow->from.node, arrow->step));
      gboolean selected = arrow->owner == VG_PART_SELECTION;
      double past =
          selected ? 2 * painting->em / MAX (hypot (tip.x - from.x, tip.y - from.y), 1) : 0;

      if (!arrow->hidden)
        add_stroke (
            strokes, box,
            (Stroke){ from, vg_point_between (from, tip, arrow->reach + past), selected ? 10 : 1 });
    }
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    add_stroke (strokes, box,
                (Stroke){ { sign->box.x0, sign->box.y0 }, { sign->box.x1, sign->box.y1 }, 8 });
  return strokes;
}

/* The values are not looked at one by one, or a bubble would hop about as the stages fill in. */
static double
rate_place (const Sheet *sheet, const Bubble *bubble, VgBox box, const GArray *strokes)
{
  const VgPainting *painting = sheet->painting;
  double em = painting->em, on_lattice = measure_overlap (box, painting->cells);
  VgPoint root = find_root (box, bubble->node, em);
  VgBox wide = vg_box_grow (box, 0.3 * em);
  double area = COST_OF_LATTICE * on_lattice
                + COST_OF_MARGIN * (measure_overlap (box, sheet->extents) - on_lattice);
  double length = COST_OF_TAIL * hypot (root.x - bubble->node.x, root.y - bubble->node.y);
  double things = 0;

  /* Past its sides a page has to shrink the lattice to make room, and a slide above and below too.
   */
  if (!painting->viewport->on_screen)
    area += COST_OF_MARGIN * bubble->size.y
            * (MAX (0, sheet->extents.x0 - box.x0) + MAX (0, box.x1 - sheet->extents.x1));
  if (painting->viewport->on_slide)
    area += COST_OF_HEIGHT * bubble->size.x
            * (MAX (0, sheet->extents.y0 - box.y0) + MAX (0, box.y1 - sheet->extents.y1));
  VG_FOR_EACH (const Stroke, stroke, strokes)
    length += COST_OF_ARROW * stroke->weight * measure_crossing (wide, stroke->from, stroke->to);
  VG_FOR_EACH (const Bubble, other, sheet->bubbles)
    {
      things += vg_box_overlaps (box, vg_box_around (other->node, 0.9 * NEAREST * em / G_SQRT2));
      if (other >= bubble)
        continue;
      area += COST_OF_BUBBLE * measure_overlap (wide, other->box);
      length += COST_OF_BUBBLE / 10.0
                * (measure_crossing (other->box, root, bubble->node)
                   + measure_crossing (box, find_root (other->box, other->node, em), other->node));
    }
  if (painting->view->has_selection)
    things += vg_box_contains (wide, vg_painting_locate (painting, painting->view->selection));
  return area / (em * em) + length / em + COST_OF_NODE * things;
}

/* With its nearest edge or corner at @distance from the node, and then pushed into the room. */
static VgBox
make_place (const Sheet *sheet, const Bubble *bubble, double angle, double distance)
{
  VgPoint size = bubble->size, way = { cos (angle), sin (angle) };
  double longer = MAX (fabs (way.x), fabs (way.y));
  double x = bubble->node.x + way.x * distance + (way.x / longer - 1) * size.x / 2;
  double y = bubble->node.y + way.y * distance + (way.y / longer - 1) * size.y / 2;

  x = MAX (MIN (x, sheet->room.x1 - size.x), sheet->room.x0);
  y = MAX (MIN (y, sheet->room.y1 - size.y), sheet->room.y0);
  return (VgBox){ x, y, x + size.x, y + size.y };
}

static void
place (const Sheet *sheet, Bubble *bubble)
{
  const VgPainting *painting = sheet->painting;
  double em = painting->em, best = INFINITY;
  /* A bubble stays off the values of its own node. */
  double nearest = CLAMP (0.7 * painting->pitch, NEAREST * em, 3 * em);
  double farthest = nearest + N_DISTANCES * N_DISTANCES * em / 3;
  g_autoptr (GArray) strokes = list_strokes (
      painting, vg_box_around (bubble->node, farthest + MAX (bubble->size.x, bubble->size.y)));

  for (int ring = 0; ring < N_DISTANCES; ring++)
    for (int i = 0; i < N_DIRECTIONS; i++)
      {
        double angle = 2 * G_PI * i / N_DIRECTIONS, distance = nearest + ring * ring * em / 3;
        VgBox box = make_place (sheet, bubble, angle, distance);
        /* Values stand above right and below left, so the tail takes the other diagonal. The
         * direction's number breaks ties, which rounding would else break anew at every pan. */
        double cost = rate_place (sheet, bubble, box, strokes) - 4 * sin (2 * angle) - 0.01 * i;

        if (cost < best)
          {
            best = cost;
            bubble->box = box;
          }
      }
}

/* ---- The drawing ---- */

static void
paint_tail (const VgPainting *painting, const Bubble *bubble, VgPen pen)
{
  double em = bubble->font.size;
  VgPoint node = bubble->node, root = find_root (bubble->box, node, em);
  double length = hypot (node.x - root.x, node.y - root.y);

  if (vg_box_contains (bubble->box, node))
    return;
  double share = TAIL_WIDTH * em / 2 / length;
  VgPoint side = { (root.y - node.y) * share, (node.x - root.x) * share };
  VgPoint corners[] = { { root.x + side.x, root.y + side.y },
                        vg_point_between (node, root, TAIL_GAP * em / length),
                        { root.x - side.x, root.y - side.y } };
  vg_draw_polygon (painting->draw, corners, G_N_ELEMENTS (corners), pen.role, VG_PEN_NONE);
}

static void
paint_bubble (const VgPainting *painting, const Bubble *bubble, VgPen pen)
{
  double em = bubble->font.size;
  double x = bubble->box.x0 + PADDING * em;
  double y = bubble->box.y0 + (PADDING + LEADING + VG_FONT_DIGIT_HEIGHT) * em / 2;

  vg_draw_rect (painting->draw, bubble->box, VG_ROLE_PAPER, pen);
  for (guint i = 0; i < bubble->lines->len; i++)
    if (*(const char *) bubble->lines->pdata[i] != '\0')
      vg_draw_text (painting->draw, (VgPoint){ x, y + i * LEADING * em }, bubble->lines->pdata[i],
                    (VgTextStyle){ bubble->font, VG_ROLE_INK, VG_ALIGN_LEFT });
}

static GArray *
list_bubbles (const VgPainting *painting)
{
  const GPtrArray *notes = painting->figure->notes;
  const VgViewport *viewport = painting->viewport;
  GArray *bubbles = g_array_new (FALSE, FALSE, sizeof (Bubble));

  g_array_set_clear_func (bubbles, clear_bubble);
  for (guint i = 0; notes != NULL && !painting->view->hides_notes && i < notes->len; i++)
    {
      const VgLectureNote *note = notes->pdata[i];
      VgState state = vg_state_make (note->node, note->sheet, VG_E);
      int token = note->sheet.count > 0 ? painting->token : 0;
      Bubble bubble = { vg_painting_locate (painting, vg_state_get_token (state, token)),
                        note->text };

      if (!vg_rect_contains (viewport->area, vg_state_get_token (state, token))
          || (note->sheet.count > 0
              && !vg_painting_is_on (painting, vg_state_get_slice (state, token)))
          || (viewport->on_screen && !vg_box_contains (viewport->window, bubble.node)))
        continue;
      bubble.lines = g_ptr_array_new_with_free_func (g_free);
      g_array_append_val (bubbles, bubble);
    }
  return bubbles;
}

static VgBox
find_room (const VgViewport *viewport)
{
  VgBox room = vg_box_grow (viewport->window, -viewport->type_size / 4);

  room.x1 -= viewport->covered;
  return viewport->on_screen ? room : (VgBox){ -INFINITY, -INFINITY, INFINITY, INFINITY };
}

void
vg_notes_paint (const VgPainting *painting)
{
  g_autoptr (GArray) bubbles = list_bubbles (painting);
  VgPen pen = { VG_ROLE_INK, painting->em / 14 };

  if (bubbles->len == 0)
    return;
  Sheet sheet = { painting, bubbles,
                  vg_bands_get_extents (painting, vg_axes_get_extents (painting)),
                  find_room (painting->viewport) };
  for (guint i = 0; i < bubbles->len; i++)
    {
      if (!vg_draw_goes_on (painting->draw, 0))
        return;
      set_text (&sheet, &g_array_index (bubbles, Bubble, i));
      place (&sheet, &g_array_index (bubbles, Bubble, i));
    }

  vg_draw_begin_group (painting->draw, "notes");
  VG_FOR_EACH (const Bubble, bubble, bubbles)
    paint_tail (painting, bubble, pen);
  VG_FOR_EACH (const Bubble, bubble, bubbles)
    paint_bubble (painting, bubble, pen);
  vg_draw_end_group (painting->draw);
}
