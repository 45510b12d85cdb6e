#include "ui/edit/pad-picture.h"

#include "core/base/meter.h"
#include "core/figure/steps.h"
#include "core/game/tokens.h"
#include "core/text/label.h"
#include "ui/edit/pad-notes.h"
#include "ui/edit/pad-steps.h"

#include <math.h>
#include <stdlib.h>

#define LEAST_REACH 5
#define LEAST_SHORT_REACH 3 /* the moves of tokens are many and short, and outcomes need room */
#define LEAST_DOT_SPACING 9
#define TIP_RADIUS 7
#define PEN_WIDTH 1.8

static VgVec
find_typical_node (const VgGame *game, const VgVectogram *vectogram, VgSheet sheet)
{
  VgRect area = game->lattice;

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      VgRect part = vg_rect_intersect (region->rect, game->lattice);
      if (region->kind == VG_REGION_ZONE && !vg_rect_is_empty (part)
          && vg_region_is_on (region, sheet) && g_str_equal (region->vectogram, vectogram->name))
        {
          area = part;
          break;
        }
    }
  return (VgVec){ (area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2 };
}

void
vg_pad_picture_clear (VgPadPicture *picture)
{
  g_clear_pointer (&picture->steps, g_array_unref);
  g_clear_pointer (&picture->heads, g_array_unref);
  g_clear_pointer (&picture->arrows, g_array_unref);
  g_clear_pointer (&picture->forks, g_array_unref);
  g_clear_pointer (&picture->notes, g_ptr_array_unref);
  g_clear_pointer (&picture->shares, g_array_unref);
  g_clear_pointer (&picture->problem, g_free);
}

/* The heads of the outcomes wait for their forks. */
static void
list_arrows (VgPadPicture *picture)
{
  VG_FOR_EACH (const VgOffer, offer, picture->steps)
    if (offer->chance.name == NULL)
      g_array_append_vals (picture->arrows, offer, 1);

  g_autoptr (GArray) heads = vg_steps_dup_heads (picture->arrows, 1, (VgPen){ .width = PEN_WIDTH });
  picture->heads =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (VgPoint)), picture->steps->len);
  for (guint i = 0, next = 0; i < picture->steps->len; i++)
    if (g_array_index (picture->steps, VgOffer, i).chance.name == NULL)
      g_array_index (picture->heads, VgPoint, i) = g_array_index (heads, VgPoint, next++);
}

void
vg_pad_picture_load (VgPadPicture *picture, const VgGame *game, int vectogram, const VgVec *node,
                     VgSheet sheet, VgPlayer first)
{
  vg_pad_picture_clear (picture);
  picture->steps = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  picture->arrows = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  picture->forks = g_array_new (FALSE, FALSE, sizeof (VgFork));
  picture->notes = g_ptr_array_new_with_free_func (g_free);
  picture->varies = FALSE;
  picture->least_reach =
      vg_game_has_tokens (game) || vg_game_has_chance (game) ? LEAST_SHORT_REACH : LEAST_REACH;
  if (vectogram < 0)
    return;

  /* A board without the regions is quick to make, however many the game has. */
  const VgVectogram *source = vg_game_get_vectogram (game, vectogram);
  g_autoptr (VgGame) bare =
      vg_game_has_tokens (game) ? vg_game_dup_map (game, 0) : vg_game_copy (game);
  g_ptr_array_set_size (bare->regions, 0);
  g_ptr_array_set_size (bare->vectograms, 0);
  g_ptr_array_add (bare->vectograms, vg_vectogram_ref (source));
  g_autoptr (VgBoard) board = vg_board_new (bare);
  g_autoptr (GError) error = NULL;
  VgAllowance allowance;
  VgContext quick = vg_context_limit (NULL, &allowance, VG_FRAME_WORK);

  picture->owner = source->owner;
  picture->state.mover = vg_owner_includes (source->owner, first) ? first : vg_player_other (first);
  picture->state.node = node != NULL ? *node : find_typical_node (game, source, sheet);
  picture->state.sheet = sheet;
  picture->varies = !vg_board_has_constant_steps (board, 0);
  if (!vg_board_list_offers (board, 0, picture->state, picture->steps, &quick, &error))
    {
      picture->problem = g_strdup (error->message);
      g_array_set_size (picture->steps, 0);
    }
  picture->shares = vg_pad_thin_out (picture->steps, picture->selected);
  list_arrows (picture);
  VG_FOR_EACH (const VgOffer, offer, picture->steps)
    {
      g_ptr_array_add (picture->notes, vg_pad_dup_note (board, offer, picture->state));
      picture->varies |= !vg_board_has_fixed_cost (board, offer);
    }
}

double
vg_pad_picture_get_fitting_pitch (const VgPadPicture *picture)
{
  VgVec reach = { picture->least_reach, picture->least_reach };

  for (guint i = 0; i < picture->steps->len; i++)
    {
      VgVec step = vg_step_get_vec (g_array_index (picture->steps, VgOffer, i).step);
      reach =
          (VgVec){ MAX (reach.x, llabs (step.x) * 9 / 8), MAX (reach.y, llabs (step.y) * 9 / 8) };
    }
  return MIN (picture->width / (2 * (double) reach.x + 1.4),
              picture->height / (2 * (double) reach.y + 1.4));
}

VgPoint
vg_pad_picture_to_point (const VgPadPicture *picture, VgVec step)
{
  return (VgPoint){ picture->width / 2 + (double) (step.x - picture->middle.x) * picture->pitch,
                    picture->height / 2 - (double) (step.y - picture->middle.y) * picture->pitch };
}

VgVec
vg_pad_picture_to_step (const VgPadPicture *picture, VgPoint point)
{
  int64_t x = picture->middle.x + llround ((point.x - picture->width / 2) / picture->pitch);
  int64_t y = picture->middle.y - llround ((point.y - picture->height / 2) / picture->pitch);
  return (VgVec){ CLAMP (x, -VG_MAX_STEP, VG_MAX_STEP), CLAMP (y, -VG_MAX_STEP, VG_MAX_STEP) };
}

gboolean
vg_pad_picture_is_selected (const VgPadPicture *picture, const VgOffer *tip)
{
  return tip->rule == picture->selected
         && (picture->outcome < 0 || tip->outcome == picture->outcome);
}

VgLabel
vg_pad_picture_spell_share (const VgPadPicture *picture, int rule, int outcome)
{
  VgLabel label = { "" };

  if (picture->shares == NULL)
    return label;
  VG_FOR_EACH (const VgPadShare, share, picture->shares)
    if (share->rule == rule && share->outcome == outcome)
      return vg_label_percent (share->probability);
    else if (share->rule == rule)
      label = vg_label_percent (0);
  return label;
}

static guint
get_index (const VgPadPicture *picture, const VgOffer *tip)
{
  return (guint) (tip - &g_array_index (picture->steps, VgOffer, 0));
}

static VgPen
get_pen (const VgPadPicture *picture)
{
  return (VgPen){ picture->owner == VG_OWNER_BOTH ? VG_ROLE_INK
                                                  : vg_role_of_player (picture->state.mover),
                  PEN_WIDTH, picture->owner == VG_OWNER_P ? VG_DASH_DASHED : VG_DASH_SOLID };
}

/* Adds the fork of the outcomes that start at @first. */
static void
lay_fork (VgPadPicture *picture, const VgOffer *first)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (VgOutcome));
  VgPoint origin = vg_pad_picture_to_point (picture, (VgVec){ 0, 0 });
  VgFork fork;

  for (guint i = 0; i < first->chance.count; i++)
    {
      VgOutcome outcome = vg_outcome_make (first[i].step, first[i].chance.probability);
      g_array_append_val (outcomes, outcome);
    }
  vg_outcomes_merge (outcomes);
  vg_fork_lay (&fork, outcomes,
               (VgForkStyle){ origin, picture->pitch, get_pen (picture),
                              picture->owner == VG_OWNER_P ? -1 : 1 });
  g_array_append_val (picture->forks, fork);
  for (const VgBranch *branch = fork.branches; branch < fork.branches + fork.count; branch++)
    for (guint i = 0; branch->kind == VG_BRANCH_HOPS && i < first->chance.count; i++)
      if (first[i].step.again == g_array_index (outcomes, VgOutcome, branch->first).step.again)
        g_array_index (picture->heads, VgPoint, get_index (picture, &first[i])) =
            (VgPoint){ vg_branch_get_end (branch).x - origin.x,
                       vg_branch_get_end (branch).y - origin.y };
}

void
vg_pad_picture_lay (VgPadPicture *picture)
{
  if (picture->forks == NULL)
    return;
  g_array_set_size (picture->forks, 0);
  VG_FOR_EACH (const VgOffer, offer, picture->steps)
    if (offer->chance.name != NULL && offer->chance.index == 0)
      lay_fork (picture, offer);
}

VgPoint
vg_pad_picture_place (const VgPadPicture *picture, const VgOffer *tip)
{
  VgPoint at = vg_pad_picture_to_point (picture, vg_step_get_vec (tip->step));
  VgPoint head = g_array_index (picture->heads, VgPoint, get_index (picture, tip));

  return vg_step_is_hop (tip->step) ? (VgPoint){ at.x + head.x, at.y + head.y } : at;
}

const VgOffer *
vg_pad_picture_pick (const VgPadPicture *picture, VgPoint point)
{
  double nearest = MAX (TIP_RADIUS, picture->pitch / 2);
  const VgOffer *picked = NULL;

  VG_FOR_EACH (const VgOffer, step, picture->steps)
    {
      VgPoint tip = vg_pad_picture_place (picture, step);
      double distance = MAX (fabs (tip.x - point.x), fabs (tip.y - point.y));
      if (distance < nearest || (distance <= nearest && vg_pad_picture_is_selected (picture, step)))
        {
          nearest = distance;
          picked = step;
        }
    }
  return picked;
}

const VgOffer *
vg_pad_picture_find_twin (const VgPadPicture *picture, const VgOffer *tip)
{
  guint first = get_index (picture, tip);
  VgPoint at = vg_pad_picture_place (picture, tip);

  for (guint i = 1; i < picture->steps->len; i++)
    {
      const VgOffer *other =
          &g_array_index (picture->steps, VgOffer, (first + i) % picture->steps->len);
      VgPoint there = vg_pad_picture_place (picture, other);
      if ((other->rule != tip->rule || other->outcome != tip->outcome) && there.x == at.x
          && there.y == at.y)
        return other;
    }
  return NULL;
}

const VgOffer *
vg_pad_picture_find_selected (const VgPadPicture *picture)
{
  for (guint i = picture->steps->len; i-- > 0;)
    if (vg_pad_picture_is_selected (picture, &g_array_index (picture->steps, VgOffer, i)))
      return &g_array_index (picture->steps, VgOffer, i);
  return NULL;
}

static void
paint_note (VgDraw *draw, VgPoint at, const char *text)
{
  VgFont font = { 12, FALSE, FALSE };
  VgBox box = { at.x, at.y - font.size * VG_FONT_ASCENT, at.x + vg_font_measure (font, text),
                at.y + font.size * VG_FONT_DESCENT };

  vg_draw_rect (draw, vg_box_grow (box, 3), VG_ROLE_PAPER, VG_PEN_NONE);
  vg_draw_text (draw, at, text, (VgTextStyle){ font, VG_ROLE_INK, VG_ALIGN_LEFT });
}

static void
paint_grid (const VgPadPicture *picture, VgDraw *draw)
{
  VgVec low = vg_pad_picture_to_step (picture, (VgPoint){ 0, picture->height });
  VgVec high = vg_pad_picture_to_step (picture, (VgPoint){ picture->width, 0 });
  VgPoint origin = vg_pad_picture_to_point (picture, (VgVec){ 0, 0 });
  VgPen axis = { VG_ROLE_GRID, 0.6, VG_DASH_SOLID };
  int64_t stride = 1;

  /* 1, 5, 10, 50, ... */
  for (int i = 0; (double) stride * picture->pitch < LEAST_DOT_SPACING; i++)
    stride *= i % 2 == 0 ? 5 : 2;
  vg_draw_line (draw, (VgPoint){ 0, origin.y }, (VgPoint){ picture->width, origin.y }, axis);
  vg_draw_line (draw, (VgPoint){ origin.x, 0 }, (VgPoint){ origin.x, picture->height }, axis);
  for (int64_t x = low.x - low.x % stride; x <= high.x; x += stride)
    for (int64_t y = low.y - low.y % stride; y <= high.y; y += stride)
      vg_draw_circle (draw, vg_pad_picture_to_point (picture, (VgVec){ x, y }), 1.3, VG_ROLE_GRID,
                      VG_PEN_NONE);
  if (stride > 1)
    {
      g_autofree char *scale = g_strconcat ("×", vg_label_number (stride).text, NULL);
      paint_note (draw, (VgPoint){ 6, 15 }, scale);
    }
}

void
vg_pad_picture_paint (const VgPadPicture *picture, VgDraw *draw)
{
  VgRole role = get_pen (picture).role;
  VgPoint origin = vg_pad_picture_to_point (picture, (VgVec){ 0, 0 });
  double radius = CLAMP (picture->pitch * 0.42, 4, TIP_RADIUS + 1);

  vg_draw_rect (draw, (VgBox){ 0, 0, picture->width, picture->height }, VG_ROLE_PAPER, VG_PEN_NONE);
  paint_grid (picture, draw);
  VG_FOR_EACH (const VgOffer, step, picture->steps)
    {
      gboolean selected = vg_pad_picture_is_selected (picture, step);
      vg_draw_circle (draw, vg_pad_picture_place (picture, step), radius,
                      selected ? VG_ROLE_HIGHLIGHT : VG_ROLE_NONE,
                      (VgPen){ role, step->rule == picture->selected ? 1.8 : 0.8, VG_DASH_SOLID });
    }
  vg_draw_steps (draw, picture->arrows, origin, picture->pitch, get_pen (picture));
  VG_FOR_EACH (const VgFork, fork, picture->forks)
    vg_draw_fork (draw, fork, 0, NULL);
  vg_draw_circle (draw, origin, 3, role, VG_PEN_NONE);
  vg_pad_paint_notes (picture, draw, radius);

  if (!picture->has_hover && !picture->has_cursor)
    return;
  VgVec step = picture->has_hover ? picture->hover : picture->cursor;
  VgPoint at = vg_pad_picture_to_point (picture, step);
  VgLabel name = vg_label_node (step, VG_FLAT, VG_FORM_PAIR);
  if (picture->has_hover)
    vg_draw_circle (draw, at, radius, VG_ROLE_NONE, (VgPen){ role, 1, VG_DASH_DOTTED });
  if (picture->has_cursor)
    {
      at = vg_pad_picture_to_point (picture, picture->cursor);
      vg_draw_rect (draw, vg_box_grow ((VgBox){ at.x, at.y, at.x, at.y }, radius + 2), VG_ROLE_NONE,
                    (VgPen){ VG_ROLE_ACCENT, 1.5, VG_DASH_SOLID });
    }
  paint_note (draw, (VgPoint){ 6, picture->height - 6 }, name.text);
}
