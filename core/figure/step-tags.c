#include "core/figure/step-tags.h"

#include "core/figure/steps.h"

#include <math.h>

#define MOST_TAGS 24

/* Of a vectogram with more moves, only a few are drawn, and tags keep clear of a sample. */
#define MOST_AVOIDED 64

/* A tag is tried at so many distances from its head, in so many directions. */
#define N_DISTANCES 8
#define N_TURNS 5

typedef struct
{
  const VgBoard *board;
  VgState state;
  const GArray *steps, *heads;
  GArray *tags;
  VgPen pen;
  VgFont font;
} Placing;

static VgLabel
spell (const Placing *placing, guint index, gboolean with_cost)
{
  const VgOffer *offer = &g_array_index (placing->steps, VgOffer, index);
  VgLabel label = vg_tag_spell_step (vg_board_get_game (placing->board), offer->step, FALSE);
  int64_t cost;

  if (with_cost && vg_board_price (placing->board, offer, placing->state, &cost, NULL))
    vg_tag_append (&label, " ", vg_tag_spell_cost (cost).text);
  if (offer->repeat && offer->step.x == 0 && offer->step.y == 0)
    vg_tag_append (&label, ", ", "…");
  return label;
}

static gboolean
is_free (const Placing *placing, VgBox box)
{
  VgBox room = vg_box_grow (box, 2 * placing->pen.width);

  VG_FOR_EACH (const VgStepTag, tag, placing->tags)
    if (vg_box_overlaps (vg_box_grow (tag->box, 0.15 * placing->font.size), box))
      return FALSE;
  for (guint i = 0; i < placing->heads->len; i += 1 + placing->heads->len / MOST_AVOIDED)
    {
      const VgOffer *offer = &g_array_index (placing->steps, VgOffer, i);
      VgPoint head = g_array_index (placing->heads, VgPoint, i);
      double times = offer->repeat && (offer->step.x != 0 || offer->step.y != 0) ? VG_STEPS_RAY : 1;

      if (vg_box_cut_line (room, (VgPoint){ 0, 0 }, (VgPoint){ times * head.x, times * head.y },
                           &(double){ 0 }, &(double){ 1 }))
        return FALSE;
    }
  return !vg_box_overlaps (room, vg_box_around ((VgPoint){ 0, 0 }, 3 * placing->pen.width));
}

/* Straight past the head, or else ever further to a side. */
static void
place (Placing *placing, guint index, VgLabel label)
{
  VgPoint head = g_array_index (placing->heads, VgPoint, index);
  VgPoint half = { vg_font_measure (placing->font, label.text) / 2, 0.52 * placing->font.size };
  gboolean stays = head.x == 0 && head.y == 0;
  double angle = stays ? -G_PI / 2 : atan2 (head.y, head.x);

  for (int i = 0;
       i < N_DISTANCES * N_TURNS && *label.text != '\0' && placing->tags->len < MOST_TAGS; i++)
    {
      int turn = i % N_TURNS, distance = i / N_TURNS;
      double way = angle + (turn % 2 == 0 ? turn : -turn - 1) * G_PI / 8;
      double longer = MAX (fabs (cos (way)), fabs (sin (way)));
      double gap = 3 * placing->pen.width + 0.4 * distance * placing->font.size;
      VgPoint centre = { head.x + cos (way) * (gap + half.x / longer),
                         head.y + sin (way) * (gap + half.y / longer) };
      VgStepTag tag = {
        label, { centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y }
      };

      if (is_free (placing, tag.box))
        {
          g_array_append_val (placing->tags, tag);
          return;
        }
    }
}

/* A family has tags at its two ends, or one if they say the same or are at one head. */
static void
tag_rule (Placing *placing, guint first, guint last, gboolean with_cost)
{
  VgLabel from = spell (placing, first, with_cost), to = spell (placing, last, with_cost);
  VgPoint a = g_array_index (placing->heads, VgPoint, first),
          b = g_array_index (placing->heads, VgPoint, last);

  if (g_str_equal (from.text, to.text))
    place (placing, last, to);
  else if (a.x == b.x && a.y == b.y)
    {
      vg_tag_append (&from, " … ", to.text);
      place (placing, last, from);
    }
  else
    {
      place (placing, first, from);
      place (placing, last, to);
    }
}

GArray *
vg_step_tags_place (const VgBoard *board, VgState state, const GArray *steps, double pitch,
                    VgPen pen, VgFont font)
{
  const VgGame *game = vg_board_get_game (board);
  GArray *tags = g_array_new (FALSE, FALSE, sizeof (VgStepTag));

  if (steps->len == 0 || !vg_game_has_tags (game))
    return tags;

  g_autoptr (GArray) heads = vg_steps_dup_heads (steps, pitch, pen);
  VgCommonTag common = vg_tag_find_common (game, state.mover);
  Placing placing = { board, state, steps, heads, tags, pen, font };

  for (guint i = 0, count, tried = 0; i < steps->len && tried < 2 * MOST_TAGS; i += count, tried++)
    {
      count = vg_steps_count_family (steps, i);
      tag_rule (&placing, i, i + count - 1, !common.has_cost || common.cost != 0);
    }
  return tags;
}
