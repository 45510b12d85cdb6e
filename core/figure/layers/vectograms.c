#include "core/figure/layers/vectograms.h"

#include "core/figure/fork-cards.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/rulers.h"
#include "core/figure/step-tags.h"
#include "core/figure/steps.h"

#include <glib/gi18n.h>
#include <math.h>

/* In type sizes. */
#define BAR_GAP 0.8
#define CARD_GAP 0.7
#define MAX_DRAWING 6.0
#define VARYING_DRAWING 4.0 /* of moves that follow the selected node, whose room must not */
#define MAX_PITCH 1.5
#define MAX_FORK 12.0 /* which needs room for its chances */
#define MAX_FORK_PITCH 3.2
#define MAX_NAME 8.0
#define NAME_SIZE 0.85
#define TAG_SIZE 0.75
#define LEADING 1.25
#define PAD 0.35

/* A vectogram as it is drawn, with its name and perhaps a line that says where it holds. */
typedef struct
{
  VgBand band;
  GArray *steps, *outcomes, *tags; /* the first has no chance moves */
  VgForkCards forks;
  char *name, *place;
  gboolean fixed;
  VgBox reach;      /* that it has room for, at a pitch of 1 */
  double fork_span; /* likewise */
  VgPoint before,
      after; /* how far its tags stand out of that, to the top left and the bottom right */
  double width, height;
} Card;

static void
clear_card (gpointer data)
{
  Card *card = data;

  g_array_unref (card->steps);
  g_array_unref (card->outcomes);
  g_clear_pointer (&card->forks.forks, g_array_unref);
  g_clear_pointer (&card->tags, g_array_unref);
  g_free (card->name);
  g_free (card->place);
}

static VgFont
get_name_font (const VgPainting *painting)
{
  return (VgFont){ (painting->band_scale < 0.6 ? 0.85 : 1) * NAME_SIZE * painting->em };
}

static VgPen
get_pen (const VgPainting *painting, VgOwner owner)
{
  return (VgPen){ owner == VG_OWNER_BOTH ? VG_ROLE_INK
                  : owner == VG_OWNER_E  ? VG_ROLE_E
                                         : VG_ROLE_P,
                  (0.06 + 0.04 * painting->band_scale) * painting->em,
                  owner == VG_OWNER_P ? VG_DASH_DASHED : VG_DASH_SOLID };
}

static gboolean
has_captions (const VgPainting *painting)
{
  return painting->band_scale > 0.4;
}

static VgVec
choose_node (const VgPainting *painting, const VgBand *band)
{
  VgRect rect = vg_rect_intersect (vg_game_get_region (painting->game, band->region)->rect,
                                   painting->viewport->area);

  rect = band->rows ? (VgRect){ rect.x0, rect.x1, band->from, band->to }
                    : (VgRect){ band->from, band->to, rect.y0, rect.y1 };
  for (int i = 0; i < painting->game->n_tokens; i++)
    if (painting->game->tokens[i].player == band->player
        && vg_rect_contains (rect, vg_state_get_token (painting->position, i)))
      return vg_state_get_token (painting->position, i);
  if (painting->has_selection && !vg_painting_has_tokens (painting)
      && vg_rect_contains (rect, painting->view->selection))
    return painting->view->selection;
  return (VgVec){ rect.x1 - (rect.x1 - rect.x0) / 3, rect.y1 - (rect.y1 - rect.y0) / 3 };
}

/* Whether the band goes on out of the area, before `from` (@end 0) or after `to` (@end 1). */
static gboolean
runs_on (const VgPainting *painting, const VgBand *band, int end)
{
  VgRect area = painting->viewport->area;
  VgRect zone = vg_rect_intersect (vg_game_get_region (painting->game, band->region)->rect,
                                   vg_game_get_world (painting->game));

  if (band->rows)
    return end == 0 ? band->from == area.y0 && zone.y0 < area.y0
                    : band->to == area.y1 && zone.y1 > area.y1;
  return end == 0 ? band->from == area.x0 && zone.x0 < area.x0
                  : band->to == area.x1 && zone.x1 > area.x1;
}

static char *
describe_band (const VgPainting *painting, const VgBand *band)
{
  VgBounds range = { runs_on (painting, band, 0) ? -VG_INFINITY : (VgValue) band->from,
                     runs_on (painting, band, 1) ? VG_INFINITY : (VgValue) band->to };
  gboolean closed = range.low != -VG_INFINITY && range.high != VG_INFINITY;

  if (range.low == -VG_INFINITY && range.high == VG_INFINITY)
    return NULL;
  return g_strconcat (band->rows ? "y" : "x", closed ? " = " : " ", vg_label_bounds (range).text,
                      NULL);
}

/* Whether some band is so thin that the vectograms cannot all stand beside their own. */
static gboolean
has_narrow (const VgPainting *painting, const GArray *bands)
{
  VgRect area = painting->viewport->area;

  VG_FOR_EACH (const VgBand, band, bands)
    if (band->banded
        && 8 * (band->to - band->from + 1) < MAX (vg_rect_width (area), vg_rect_height (area)))
      return TRUE;
  return FALSE;
}

/* Leaves @steps empty on failure. */
static void
list_steps (const VgPainting *painting, const VgBoard *board, const VgBand *band, GArray *steps,
            GError **error)
{
  VgAllowance allowance;
  VgContext limited = vg_context_limit (
      NULL, &allowance, (gint64) VG_FRAME_WORK * (painting->viewport->on_screen ? 1 : 4));

  if (!vg_board_list_offers (board, band->vectogram,
                             vg_state_make (band->node, painting->ground, band->player), steps,
                             &limited, error))
    g_array_set_size (steps, 0);
}

static void
find_reach (const VgPainting *painting, Card *card)
{
  card->reach = vg_steps_get_extents (card->steps);
  card->fork_span = vg_fork_cards_get_span (card->outcomes);
  if (painting->figure->held == NULL)
    return;

  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  list_steps (painting, vg_board_get_map (painting->figure->held, 0), &card->band, steps, NULL);

  g_autoptr (GArray) outcomes = vg_fork_cards_take_outcomes (steps);
  card->reach = vg_steps_get_extents (steps);
  card->fork_span = vg_fork_cards_get_span (outcomes);
}

static gboolean
has_fixed_costs (const VgBoard *board, const GArray *steps)
{
  VG_FOR_EACH (const VgOffer, offer, steps)
    if (!vg_board_has_fixed_cost (board, offer))
      return FALSE;
  return TRUE;
}

/* Whether the vectogram is shared, and its costs may differ between the players. */
static gboolean
costs_by_mover (const VgGame *game, const VgBand *band)
{
  return game->objective->has_costs
         && vg_game_get_vectogram (game, band->vectogram)->owner == VG_OWNER_BOTH;
}

static Card
make_card (const VgPainting *painting, const VgBand *band, gboolean narrow)
{
  const VgBoard *board = painting->map;
  VgVec node = choose_node (painting, band);
  const char *token = vg_game_get_region (painting->game, band->region)->token;
  Card card = { *band, g_array_new (FALSE, FALSE, sizeof (VgOffer)) };

  card.band.node = node;
  card.name = vg_font_shorten (get_name_font (painting),
                               vg_game_get_vectogram (painting->game, band->vectogram)->name,
                               MAX_NAME * painting->em);
  card.fixed = vg_board_has_fixed_steps (board, band->vectogram);
  g_autoptr (GError) error = NULL;
  list_steps (painting, board, &card.band, card.steps, &error);
  if (!card.fixed || !has_fixed_costs (board, card.steps))
    {
      VgLabel name =
          vg_axes_name_node (vg_figure_get_axes (painting->figure->board, painting->view), node,
                             painting->ground, VG_FORM_PAIR);

      /* Translators: under a vectogram whose moves vary from node to node; %s is a node. */
      card.place =
          costs_by_mover (painting->game, band)
              ? g_strdup_printf (_ ("at %s, for %s"), name.text, vg_player_name (band->player))
              : g_strdup_printf (_ ("at %s"), name.text);
    }
  else if (!band->banded && token != NULL)
    /* Translators: under a vectogram; %s is the name of a token. */
    card.place = g_strdup_printf (_ ("for %s"), token);
  else if (!band->banded)
    card.place = g_strdup (_ ("in places"));
  else if (narrow)
    card.place = describe_band (painting, band);
  /* A formula that fails is reported by the solver. */
  if (error != NULL && error->code != VG_ERROR_FORMULA)
    {
      g_free (card.place);
      card.place = g_strdup (_ ("too many moves to draw"));
    }
  card.outcomes = vg_fork_cards_take_outcomes (card.steps);
  find_reach (painting, &card);
  return card;
}

static double
get_fitting_pitch (const VgPainting *painting, const Card *card)
{
  double span = MAX (card->reach.x1 - card->reach.x0, card->reach.y1 - card->reach.y0);

  if (card->outcomes->len > 0)
    return painting->em * MAX (painting->band_scale, 0.8)
           * MIN (MAX_FORK_PITCH, MAX_FORK / MAX (1, MAX (span, card->fork_span)));
  return painting->em
         * MIN (MAX_PITCH * MAX (painting->band_scale, 0.7),
                painting->band_scale * (card->fixed ? MAX_DRAWING : VARYING_DRAWING)
                    / MAX (1, span));
}

static double
get_caption_height (const VgPainting *painting, const Card *card)
{
  if (!has_captions (painting))
    return 0;
  return (card->place != NULL ? 2 : 1) * LEADING * get_name_font (painting).size
         + PAD * painting->em;
}

static VgFont
get_tag_font (const VgPainting *painting)
{
  return (VgFont){ TAG_SIZE / NAME_SIZE * get_name_font (painting).size };
}

static void
add_tags (const VgPainting *painting, Card *card, double pitch)
{
  VgBox drawn = { card->reach.x0 * pitch, card->reach.y0 * pitch, card->reach.x1 * pitch,
                  card->reach.y1 * pitch },
        all = drawn;
  VgForkCardsRequest request = { painting->map,
                                 vg_state_make (card->band.node, painting->ground,
                                                card->band.player),
                                 card->outcomes,
                                 card->steps,
                                 pitch,
                                 get_pen (painting, VG_OWNER_BOTH),
                                 get_tag_font (painting),
                                 card->band.rows ? 2 : 4 };

  card->tags = vg_step_tags_place (request.board, request.state, card->steps, pitch, request.pen,
                                   request.font);
  card->forks = vg_fork_cards_lay (&request, card->tags);
  all = vg_box_union (all, card->forks.box);
  VG_FOR_EACH (const VgStepTag, tag, card->tags)
    all = vg_box_union (all, tag->box);
  card->before = (VgPoint){ drawn.x0 - all.x0, drawn.y0 - all.y0 };
  card->after = (VgPoint){ all.x1 - drawn.x1, all.y1 - drawn.y1 };
}

static void
size_card (const VgPainting *painting, Card *card, double pitch)
{
  VgFont font = get_name_font (painting);
  double text = MAX (vg_font_measure (font, card->name),
                     card->place != NULL ? vg_font_measure (font, card->place) : 0);
  double width = card->fixed ? (card->reach.x1 - card->reach.x0) * pitch
                             : 1.6 * VARYING_DRAWING * painting->em;
  double height = card->fixed ? (card->reach.y1 - card->reach.y0) * pitch
                              : VARYING_DRAWING * painting->band_scale * painting->em;

  add_tags (painting, card, pitch);
  if (card->tags->len > 0)
    {
      width =
          MAX (width, (card->reach.x1 - card->reach.x0) * pitch + card->before.x + card->after.x);
      height =
          MAX (height, (card->reach.y1 - card->reach.y0) * pitch + card->before.y + card->after.y);
    }
  card->band.pitch = pitch;
  card->width = (has_captions (painting)              ? MAX (width, text)
                 : card->fixed || card->tags->len > 0 ? width
                                                      : height)
                + 2 * PAD * painting->em;
  card->height = height + get_caption_height (painting, card) + 2 * PAD * painting->em;
}

static double
get_length (const Card *card)
{
  return card->band.rows ? card->height : card->width;
}

/* Positions along a lane grow with the coordinate, so on the left they run against the page's y. */
static double
locate_along (const VgPainting *painting, gboolean rows, double index)
{
  return index * painting->pitch
         + (rows ? -painting->viewport->origin.y : painting->viewport->origin.x);
}

static VgPoint
to_page (gboolean rows, double along, double across)
{
  return rows ? (VgPoint){ across, -along } : (VgPoint){ along, across };
}

/* Sets each card's middle as near the middle of its band as its neighbours allow, within
 * @low..@high. Where they cannot all fit, those that would overlap get NAN. */
static void
spread (const Card *cards, guint count, double *middles, double low, double high)
{
  double total = 0, edge = -INFINITY;

  for (guint i = 0; i < count; i++)
    total += isnan (middles[i]) ? 0 : get_length (&cards[i]);
  for (guint i = 0; i < count; i++)
    {
      double half = get_length (&cards[i]) / 2;

      if (isnan (middles[i]))
        continue;
      if (total <= high - low)
        middles[i] = MAX (middles[i], MAX (edge, low) + half);
      else if (middles[i] - half < edge)
        middles[i] = NAN;
      edge = isnan (middles[i]) ? edge : middles[i] + half;
    }
  edge = high;
  for (guint i = count; i-- > 0 && total <= high - low;)
    if (!isnan (middles[i]))
      {
        middles[i] = MIN (middles[i], edge - get_length (&cards[i]) / 2);
        edge = middles[i] - get_length (&cards[i]) / 2;
      }
}

static VgPoint
find_origin (const VgPainting *painting, const Card *card)
{
  VgBox box = card->band.box, reach = card->reach;

  return (VgPoint){
    (box.x0 + box.x1 + card->before.x - card->after.x - (reach.x0 + reach.x1) * card->band.pitch)
        / 2,
    (box.y0 + box.y1 + card->before.y - card->after.y - get_caption_height (painting, card)
     - (reach.y0 + reach.y1) * card->band.pitch)
        / 2
  };
}

/* Lays out one lane from *@edge outward, and moves *@edge past it. */
static void
lay_lane (const VgPainting *painting, Card *cards, guint count, double *edge)
{
  gboolean rows = cards->band.rows, banded = cards->band.banded;
  double outward = rows ? -1 : 1, depth = 0, bar = *edge + outward * BAR_GAP * painting->em;
  double inner = banded ? bar + outward * CARD_GAP * painting->band_scale * painting->em : bar,
         slack = 4 * painting->em;
  VgRect seen = vg_rect_is_empty (painting->visible) ? painting->viewport->area : painting->visible;
  double low = locate_along (painting, rows, (double) (rows ? seen.y0 : seen.x0) - 0.5),
         high = locate_along (painting, rows, (double) (rows ? seen.y1 : seen.x1) + 0.5);
  g_autofree double *middles = g_new (double, count);

  for (guint i = 0; i < count; i++)
    {
      VgBand *band = &cards[i].band;
      double from = locate_along (painting, rows, (double) band->from - 0.5),
             to = locate_along (painting, rows, (double) band->to + 0.5);

      band->bar[0] = to_page (rows, from, bar);
      band->bar[1] = to_page (rows, to, bar);
      middles[i] = !cards[count - 1].band.banded ? low + (high - low) * (i + 0.5) / count
                   : to > low && from < high     ? (MAX (from, low) + MIN (to, high)) / 2
                                                 : NAN;
      depth = MAX (depth, rows ? cards[i].width : cards[i].height);
    }
  /* The bottom lanes keep out of the corner, which the left ones may use. */
  spread (cards, count, middles, low - (rows ? slack : 0), high + slack);
  for (guint i = 0; i < count; i++)
    {
      Card *card = &cards[i];
      VgPoint at = to_page (rows, middles[i], inner);

      if (isnan (middles[i]))
        continue;
      card->band.box = rows ? (VgBox){ at.x - card->width, at.y - card->height / 2, at.x,
                                       at.y + card->height / 2 }
                            : (VgBox){ at.x - card->width / 2, at.y, at.x + card->width / 2,
                                       at.y + card->height };
      card->band.origin = find_origin (painting, card);
    }
  *edge = inner + outward * depth;
}

/* Whether @next joins the @count cards of @lane. Other zones share the lane of a single band. */
static gboolean
share_lane (const Card *lane, guint count, const VgBand *next)
{
  const VgBand *last = &lane[count - 1].band;

  return last->rows == next->rows && last->player == next->player
         && (last->banded == next->banded || (count == 1 && last->banded));
}

/* A new array of Card. */
static GArray *
lay_cards (const VgPainting *painting)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (Card));
  g_autoptr (GArray) bands = NULL;
  VgBox inner = vg_axes_get_extents (painting);
  double common = INFINITY;
  gboolean narrow;

  g_array_set_clear_func (cards, clear_card);
  if (!vg_painting_shows (painting, VG_LAYER_VECTOGRAMS))
    return cards;
  bands = vg_game_list_bands (painting->game, painting->viewport->area, painting->ground);
  narrow = has_narrow (painting, bands);
  for (guint i = 0; i < bands->len; i++)
    {
      Card card = make_card (painting, &g_array_index (bands, VgBand, i), narrow);

      common = card.fixed ? MIN (common, get_fitting_pitch (painting, &card)) : common;
      g_array_append_val (cards, card);
    }
  /* Vectograms that are the same everywhere share one scale, so that they can be compared, unless
   * that would shrink one to a speck. */
  VG_FOR_EACH (Card, card, cards)
    {
      double own = get_fitting_pitch (painting, card);

      size_card (painting, card,
                 card->fixed && card->outcomes->len == 0 && 5 * common >= own ? common : own);
    }
  for (guint i = 0, count; i < cards->len; i += count)
    {
      Card *lane = &g_array_index (cards, Card, i);

      for (count = 1; i + count < cards->len && share_lane (lane, count, &lane[count].band);)
        count++;
      lay_lane (painting, lane, count, lane->band.rows ? &inner.x0 : &inner.y1);
    }
  return cards;
}

VgBox
vg_bands_get_extents (const VgPainting *painting, VgBox inner)
{
  g_autoptr (GArray) cards = lay_cards (painting);
  VgBox extents = inner;

  /* On screen there is always a strip to drag new bands out of. */
  if (painting->viewport->on_screen)
    {
      extents.x0 -= 2 * BAR_GAP * painting->em;
      extents.y1 += 2 * BAR_GAP * painting->em;
    }
  for (guint i = 0; i < cards->len; i++)
    {
      const VgBand *band = &g_array_index (cards, Card, i).band;

      if (vg_band_has_box (band))
        extents = vg_box_union (extents, band->box);
    }
  return extents;
}

static void
paint_bar (const VgPainting *painting, const VgBand *band, VgPen pen)
{
  double length = fabs (band->bar[1].x - band->bar[0].x) + fabs (band->bar[1].y - band->bar[0].y);
  double inset = MIN (0.14 * painting->em / length, 0.2),
         serif = (band->rows ? 0.4 : -0.4) * painting->em;
  VgPoint ends[2] = { vg_point_between (band->bar[0], band->bar[1], inset),
                      vg_point_between (band->bar[0], band->bar[1], 1 - inset) };

  if (painting->viewport->on_screen
      && !vg_box_overlaps (painting->clip,
                           vg_box_union (vg_box_around (ends[0], 1), vg_box_around (ends[1], 1))))
    return;
  if (painting->viewport->on_screen)
    vg_painting_draw_line (painting, ends[0], ends[1], pen);
  else
    vg_draw_line (painting->draw, ends[0], ends[1], pen);
  /* A band that stops has a serif there, and one that runs on has none. */
  for (int i = 0; i < 2; i++)
    if (!runs_on (painting, band, i)
        && (!painting->viewport->on_screen || vg_box_contains (painting->clip, ends[i])))
      vg_draw_line (
          painting->draw, ends[i],
          (VgPoint){ ends[i].x + (band->rows ? serif : 0), ends[i].y + (band->rows ? 0 : serif) },
          pen);
}

static void
paint_card (const VgPainting *painting, const Card *card, VgPen pen, gboolean active)
{
  VgBox box = card->band.box, reach = card->reach;
  VgTextStyle style = { get_name_font (painting), pen.role, VG_ALIGN_CENTRE };
  VgPoint centre = card->band.origin;
  VgPoint name = { (box.x0 + box.x1) / 2, centre.y + reach.y1 * card->band.pitch + card->after.y
                                              + PAD * painting->em + style.font.size };

  if (active)
    vg_draw_rect (painting->draw, box, card->band.player == VG_E ? VG_ROLE_E_TINT : VG_ROLE_P_TINT,
                  VG_PEN_NONE);
  for (int i = (int) reach.x0;
       i <= (int) reach.x1 && card->outcomes->len == 0 && card->band.pitch >= 0.45 * painting->em;
       i++)
    for (int j = (int) reach.y0; j <= (int) reach.y1; j++)
      vg_draw_circle (painting->draw,
                      (VgPoint){ centre.x + i * card->band.pitch, centre.y + j * card->band.pitch },
                      0.07 * painting->em, VG_ROLE_GRID, VG_PEN_NONE);
  if (card->steps->len > 0 || card->outcomes->len == 0)
    vg_draw_steps (painting->draw, card->steps, centre, card->band.pitch, pen);
  vg_fork_cards_paint (painting->draw, &card->forks, centre, pen);
  VG_FOR_EACH (const VgStepTag, tag, card->tags)
    vg_draw_text (painting->draw,
                  (VgPoint){ centre.x + (tag->box.x0 + tag->box.x1) / 2,
                             centre.y
                                 + (tag->box.y0 + tag->box.y1
                                    + VG_FONT_DIGIT_HEIGHT * get_tag_font (painting).size)
                                       / 2 },
                  tag->label.text,
                  (VgTextStyle){ get_tag_font (painting), pen.role, VG_ALIGN_CENTRE });
  if (!has_captions (painting))
    return;
  vg_draw_text (painting->draw, name, card->name, style);
  style.role = VG_ROLE_MUTED;
  if (card->place != NULL)
    vg_draw_text (painting->draw, (VgPoint){ name.x, name.y + LEADING * style.font.size },
                  card->place, style);
}

static void
paint (const VgPainting *painting)
{
  g_autoptr (GArray) cards = NULL;

  if (painting->rulers[0].pinned && painting->rulers[1].pinned)
    return;
  cards = lay_cards (painting);
  VG_FOR_EACH (const Card, card, cards)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (painting->game, card->band.vectogram);
      VgPen pen = get_pen (painting, vectogram->owner);

      if (card->band.banded)
        paint_bar (
            painting, &card->band,
            (VgPen){ pen.role, painting->viewport->on_screen ? ceil (pen.width) : pen.width });
      if (vg_band_has_box (&card->band)
          && (!painting->viewport->on_screen || vg_box_overlaps (painting->clip, card->band.box)))
        paint_card (painting, card, pen,
                    g_strcmp0 (vectogram->name, painting->figure->active_vectogram) == 0);
    }
}

GArray *
vg_bands_list (const VgPainting *painting)
{
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (VgBand));
  g_autoptr (GArray) cards = lay_cards (painting);

  for (guint i = 0; i < cards->len; i++)
    g_array_append_val (bands, g_array_index (cards, Card, i).band);
  return bands;
}

void
vg_bands_explain (const VgPainting *painting, GArray *keys)
{
  for (VgPlayer player = VG_E; player <= VG_P && vg_painting_shows (painting, VG_LAYER_VECTOGRAMS);
       player++)
    for (guint i = 0; i < painting->game->vectograms->len; i++)
      {
        VgOwner owner = vg_game_get_vectogram (painting->game, i)->owner;

        if (owner != VG_OWNER_BOTH && vg_owner_includes (owner, player))
          {
            vg_keys_add (keys, (VgKey){ VG_KEY_ARROW, get_pen (painting, owner) }, _ ("%s’s move"),
                         vg_player_name (player));
            break;
          }
      }
}

const VgLayerSpec vg_layer_vectograms = {
  .layer = VG_LAYER_VECTOGRAMS,
  .title = N_ ("Vectograms"),
  .description = N_ ("Each player’s moves, beside the bands where they apply"),
  .traits = VG_TRAIT_RULES,
  .paint = paint,
};
