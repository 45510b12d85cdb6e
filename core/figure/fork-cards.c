#include "core/figure/fork-cards.h"

#include "core/figure/steps.h"

#include <glib/gi18n.h>

#define MOST_FORKS 6
#define MOST_ROWS 7

/* A less likely outcome is left out, unless it is one of a few. */
#define LEAST_DRAWN 0.005
#define FEW_OUTCOMES 4

/* A tag is tried in so many directions, at so many distances. */
#define N_WAYS 12
#define N_DISTANCES 4

/* One fork, about its own node. */
typedef struct
{
  const VgForkCardsRequest *request;
  VgFork fork;
  GArray *tags;
  const GArray *heads; /* of the other moves, if they share its node; or NULL */
} Drawing;

GArray *
vg_fork_cards_take_outcomes (GArray *offers)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  guint kept = 0;

  VG_FOR_EACH (const VgOffer, offer, offers)
    if (offer->chance.name != NULL)
      g_array_append_val (outcomes, *offer);
    else
      g_array_index (offers, VgOffer, kept++) = *offer;
  g_array_set_size (offers, kept);
  return outcomes;
}

static gboolean
is_drawn (const VgOffer *offer)
{
  return offer->chance.count <= FEW_OUTCOMES
         || offer->chance.probability >= MIN (LEAST_DRAWN, 0.5 / offer->chance.count);
}

double
vg_fork_cards_get_span (const GArray *outcomes)
{
  VgRect reach = VG_RECT_EMPTY;
  int64_t span = 0;
  guint count = 0;

  VG_FOR_EACH (const VgOffer, offer, outcomes)
    {
      if (offer->chance.index == 0 && count++ == MOST_FORKS)
        break;
      reach = offer->chance.index == 0 ? (VgRect){ 0 } : reach;
      reach = is_drawn (offer) ? vg_rect_union (reach, vg_step_get_span (offer->step)) : reach;
      span = MAX (span, MAX (vg_rect_width (reach), vg_rect_height (reach)) - 1);
    }
  return (double) span;
}

static GArray *
list_outcomes (const VgForkCardsRequest *request, const VgOffer *first)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (VgOutcome));

  for (const VgOffer *offer = first; offer < first + first->chance.count; offer++)
    {
      VgOutcome outcome = vg_outcome_make (offer->step, offer->chance.probability);

      /* A formula that fails is reported by the solver. */
      if (!vg_board_price (request->board, offer, request->state, &outcome.cost, NULL))
        outcome.cost = 0;
      g_array_append_val (outcomes, outcome);
    }
  vg_outcomes_merge (outcomes);
  return outcomes;
}

static gboolean
is_free (const Drawing *drawing, VgBox box)
{
  VgBox room = vg_box_grow (box, 1.5 * drawing->request->pen.width);
  /* Two tags on one line must not read as one. */
  double size = drawing->request->font.size;
  VgBox wide = { box.x0 - 0.7 * size, box.y0, box.x1 + 0.7 * size, box.y1 };

  VG_FOR_EACH (const VgStepTag, tag, drawing->tags)
    if (vg_box_overlaps (vg_box_grow (tag->box, 0.12 * size), box)
        || vg_box_overlaps (tag->box, wide))
      return FALSE;
  for (guint i = 0; drawing->heads != NULL && i < drawing->heads->len; i++)
    {
      VgPoint head = g_array_index (drawing->heads, VgPoint, i);
      double times = g_array_index (drawing->request->steps, VgOffer, i).repeat ? VG_STEPS_RAY : 1;

      if (vg_box_cut_line (room, (VgPoint){ 0, 0 }, (VgPoint){ times * head.x, times * head.y },
                           &(double){ 0 }, &(double){ 1 }))
        return FALSE;
    }
  return !vg_fork_touches (&drawing->fork, room)
         && !vg_box_overlaps (room,
                              vg_box_around ((VgPoint){ 0, 0 }, 4 * drawing->request->pen.width));
}

/* Sets @count rows by @anchor: straight on from @from if they can stand there, or else aside. */
static void
place (Drawing *drawing, const VgLabel *rows, guint count, VgPoint from, VgPoint anchor, int reach)
{
  VgFont font = drawing->request->font;
  VgPoint half = { 0, 0.55 * font.size * count };

  for (guint i = 0; i < count; i++)
    half.x = fmax (half.x, vg_font_measure (font, rows[i].text) / 2);
  for (int i = 0; i < N_WAYS * reach; i++)
    {
      int turn = i % N_WAYS, distance = i / N_WAYS;
      double way = atan2 (anchor.y - from.y, anchor.x - from.x)
                   + (turn % 2 == 0 ? turn : -turn - 1) * G_PI / N_WAYS;
      double longer = MAX (fabs (cos (way)), fabs (sin (way)));
      double gap = 3 * drawing->request->pen.width + 0.3 * distance * font.size;
      VgPoint at = { anchor.x + cos (way) * (gap + half.x / longer),
                     anchor.y + sin (way) * (gap + half.y / longer) };
      VgBox box = { at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y };

      if (!is_free (drawing, box))
        continue;
      for (guint row = 0; row < count; row++)
        g_array_append_vals (drawing->tags,
                             &(VgStepTag){ rows[row],
                                           { box.x0, box.y0 + 1.1 * font.size * row, box.x1,
                                             box.y0 + 1.1 * font.size * (row + 1) } },
                             1);
      return;
    }
}

static void
tag_branch (Drawing *drawing, const GArray *outcomes, const VgBranch *branch)
{
  VgLabel rows[MOST_ROWS];
  guint count = MIN (branch->count, MOST_ROWS);

  for (guint i = 0; i < count; i++)
    rows[i] = vg_tag_spell_outcome (vg_board_get_game (drawing->request->board),
                                    &g_array_index (outcomes, VgOutcome, branch->first + i),
                                    !vg_outcomes_cost_alike (outcomes));
  if (branch->count > MOST_ROWS)
    rows[MOST_ROWS - 1] = (VgLabel){ "…" };
  place (drawing, rows, count,
         branch->kind == VG_BRANCH_STAYS
             ? vg_point_between (drawing->fork.node, drawing->fork.hub, 0.5)
             : branch->points[VG_BRANCH_POINTS - 2],
         vg_branch_get_anchor (branch), branch->kind == VG_BRANCH_GOES ? 2 : N_DISTANCES);
}

static VgLabel
spell_name (const VgForkCardsRequest *request, const VgOffer *first, const GArray *outcomes)
{
  g_autofree char *name = vg_font_shorten (request->font, vg_label_chance (&first->chance).text,
                                           10 * request->font.size);
  int64_t cost = g_array_index (outcomes, VgOutcome, 0).cost;
  VgLabel label;

  g_strlcpy (label.text, name, sizeof label.text);
  if (cost != 0 && vg_outcomes_cost_alike (outcomes))
    vg_tag_append (&label, " ", vg_tag_spell_cost (cost).text);
  return label;
}

static VgBox
get_extents (const Drawing *drawing)
{
  VgBox box = vg_fork_get_box (&drawing->fork);

  VG_FOR_EACH (const VgStepTag, tag, drawing->tags)
    box = vg_box_union (box, tag->box);
  return box;
}

static void
draw_up (Drawing *drawing, const VgOffer *first, gboolean alone)
{
  const VgForkCardsRequest *request = drawing->request;
  g_autoptr (GArray) outcomes = list_outcomes (request, first);
  VgLabel name = spell_name (request, first, outcomes);
  VgFork *fork = &drawing->fork;
  /* One that has no step in the plane has no scale to keep to. */
  double pitch = (vg_fork_cards_get_span (request->outcomes) > 0 ? 1 : 2) * request->pitch;

  vg_fork_lay (
      fork, outcomes,
      (VgForkStyle){ { 0, 0 }, pitch, request->pen, vg_player_sign (request->state.mover) });
  while (fork->count > FEW_OUTCOMES
         && fork->branches[fork->count - 1].probability
                < MIN (LEAST_DRAWN, 0.5 / first->chance.count))
    fork->count--;
  for (guint i = 0; i < fork->count; i++)
    tag_branch (drawing, outcomes, &fork->branches[i]);
  if (alone)
    {
      place (drawing, &name, 1, fork->node, fork->hub, 3 * N_DISTANCES);
      return;
    }

  VgBox box = get_extents (drawing);
  double middle = (box.x0 + box.x1) / 2, half = vg_font_measure (request->font, name.text) / 2;
  g_array_append_vals (drawing->tags,
                       &(VgStepTag){ name,
                                     { middle - half, box.y1 + 0.2 * request->font.size,
                                       middle + half, box.y1 + 1.3 * request->font.size } },
                       1);
}

static VgBox
shift_box (VgBox box, VgPoint by)
{
  return (VgBox){ box.x0 + by.x, box.y0 + by.y, box.x1 + by.x, box.y1 + by.y };
}

static void
shift_fork (VgFork *fork, VgPoint by)
{
  fork->node = (VgPoint){ fork->node.x + by.x, fork->node.y + by.y };
  fork->hub = (VgPoint){ fork->hub.x + by.x, fork->hub.y + by.y };
  for (guint i = 0; i < fork->count; i++)
    for (VgPoint *point = fork->branches[i].points;
         point < fork->branches[i].points + VG_BRANCH_POINTS; point++)
      *point = (VgPoint){ point->x + by.x, point->y + by.y };
}

/* Of the other moves, with their tags. */
static VgBox
get_own_extents (const VgForkCardsRequest *request, const GArray *tags)
{
  VgBox box = vg_steps_get_extents (request->steps);

  box = (VgBox){ box.x0 * request->pitch, box.y0 * request->pitch, box.x1 * request->pitch,
                 box.y1 * request->pitch };
  VG_FOR_EACH (const VgStepTag, tag, tags)
    box = vg_box_union (box, tag->box);
  return box;
}

/* They stand in rows, to the right of the other moves. */
static void
lay_several (const VgForkCardsRequest *request, VgForkCards *cards, GArray *tags)
{
  const VgOffer *offer = (const VgOffer *) request->outcomes->data,
                *end = offer + request->outcomes->len;
  double gap = request->font.size;
  VgBox own = get_own_extents (request, tags);
  double left = request->steps->len > 0 ? own.x1 + 1.5 * gap : 0, bottom = own.y0;
  VgPoint corner = { left, own.y0 };
  guint more = 0;

  for (; offer < end && cards->forks->len < MOST_FORKS; offer += offer->chance.count)
    {
      g_autoptr (GArray) its_tags = g_array_new (FALSE, FALSE, sizeof (VgStepTag));
      Drawing drawing = { request, .tags = its_tags };

      if (cards->forks->len > 0 && cards->forks->len % request->columns == 0)
        corner = (VgPoint){ left, bottom + gap };
      draw_up (&drawing, offer, FALSE);

      VgBox box = get_extents (&drawing);
      VgPoint by = { corner.x - box.x0, corner.y - box.y0 };
      shift_fork (&drawing.fork, by);
      g_array_append_val (cards->forks, drawing.fork);
      VG_FOR_EACH (const VgStepTag, tag, its_tags)
        g_array_append_vals (tags, &(VgStepTag){ tag->label, shift_box (tag->box, by) }, 1);
      corner.x = box.x1 + by.x + gap;
      bottom = MAX (bottom, box.y1 + by.y);
    }
  for (; offer < end; offer += offer->chance.count)
    more++;
  if (more == 0)
    return;

  VgStepTag tag;
  g_snprintf (tag.label.text, sizeof tag.label.text,
              ngettext ("and %u more chance move", "and %u more chance moves", more), more);
  tag.box = (VgBox){ left, bottom + 0.3 * gap,
                     left + vg_font_measure (request->font, tag.label.text), bottom + 1.4 * gap };
  g_array_append_val (tags, tag);
}

VgForkCards
vg_fork_cards_lay (const VgForkCardsRequest *request, GArray *tags)
{
  VgForkCards cards = { g_array_new (FALSE, FALSE, sizeof (VgFork)) };
  const VgOffer *first = (const VgOffer *) request->outcomes->data;

  if (request->outcomes->len > 0 && first->chance.count == request->outcomes->len)
    {
      g_autoptr (GArray) heads = vg_steps_dup_heads (request->steps, request->pitch, request->pen);
      Drawing drawing = { request, .tags = tags, .heads = heads };

      draw_up (&drawing, first, TRUE);
      g_array_append_val (cards.forks, drawing.fork);
    }
  else if (request->outcomes->len > 0)
    lay_several (request, &cards, tags);
  VG_FOR_EACH (const VgFork, fork, cards.forks)
    cards.box = vg_box_union (cards.box, vg_fork_get_box (fork));
  return cards;
}

void
vg_fork_cards_paint (VgDraw *draw, const VgForkCards *cards, VgPoint centre, VgPen pen)
{
  for (guint i = 0; i < cards->forks->len; i++)
    {
      VgFork fork = g_array_index (cards->forks, VgFork, i);

      fork.pen = pen;
      shift_fork (&fork, centre);
      vg_draw_fork (draw, &fork, 0, NULL);
      vg_draw_circle (draw, fork.node, 1.7 * pen.width, pen.role, VG_PEN_NONE);
    }
}
