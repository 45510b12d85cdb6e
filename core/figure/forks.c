#include "core/figure/forks.h"

#include "core/figure/heat-map.h"
#include "core/figure/line.h"
#include "core/figure/listing.h"
#include "core/figure/signs.h"
#include "core/figure/slots.h"
#include "core/figure/tag-text.h"

#include <glib/gi18n.h>

/* So many different moves are compared, and so many miniatures can be named. */
#define MOST_COMPARED 32
#define MOST_NAMED 1200

VgOutcome
vg_outcome_of_move (const VgMove *move)
{
  VgOutcome outcome = vg_outcome_make (move->step, move->chance.probability);

  if (move->whole > 0)
    outcome.end = (VgPoint){ outcome.end.x * (double) move->reach / (double) move->whole,
                             outcome.end.y * (double) move->reach / (double) move->whole };
  outcome.blocked = move->chance.blocked;
  outcome.cost = move->cost;
  return outcome;
}

guint
vg_forks_count_entries (const GArray *options, guint first)
{
  return MIN (vg_move_count_entries (&g_array_index (options, VgOption, first).move),
              options->len - first);
}

GArray *
vg_forks_list_outcomes (const GArray *options, guint first)
{
  guint count = vg_forks_count_entries (options, first);
  GArray *outcomes = g_array_sized_new (FALSE, FALSE, sizeof (VgOutcome), count);

  for (guint i = 0; i < count; i++)
    {
      const VgOption *option = &g_array_index (options, VgOption, first + i);
      VgOutcome outcome = vg_outcome_of_move (&option->move);

      outcome.worth = option->worth;
      g_array_append_val (outcomes, outcome);
    }
  vg_outcomes_merge (outcomes);
  return outcomes;
}

gboolean
vg_forks_add (VgPainting *painting, VgLayer owner, VgState from, const VgChance *chance,
              GArray *outcomes, VgPen pen, gboolean small)
{
  VgPlannedFork planned = { owner, from, *chance,
                            .style = { vg_painting_locate (painting, from.node), painting->pitch,
                                       vg_painting_dim_pen (painting, owner, pen),
                                       vg_player_sign (from.mover), owner == VG_PART_SELECTION,
                                       small } };

  if (painting->draw == NULL || !vg_painting_is_close (painting) || outcomes->len == 0
      || !vg_draw_goes_on (painting->draw, painting->forks->len))
    return FALSE;
  planned.outcomes = g_array_ref (outcomes);
  g_array_append_val (painting->forks, planned);
  return TRUE;
}

/* Whether they look the same; and if @told, whether their plates would too. */
static gboolean
are_same_outcomes (const GArray *a, const GArray *b, gboolean told)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    {
      const VgOutcome *left = &g_array_index (a, VgOutcome, i),
                      *right = &g_array_index (b, VgOutcome, i);

      if (!vg_step_equal (left->step, right->step) || left->probability != right->probability
          || (told
              && (left->cost != right->cost || left->worth.low != right->worth.low
                  || left->worth.high != right->worth.high)))
        return FALSE;
    }
  return a->len == b->len;
}

gboolean
vg_forks_join_last (VgPainting *painting)
{
  guint count = painting->forks->len;
  VgPlannedFork *pair =
      count >= 2 ? &g_array_index (painting->forks, VgPlannedFork, count - 2) : NULL;

  if (pair == NULL || pair[0].owner != pair[1].owner || pair[0].chance.name != pair[1].chance.name
      || pair[0].chance.k != pair[1].chance.k
      || !are_same_outcomes (pair[0].outcomes, pair[1].outcomes, TRUE))
    return FALSE;
  pair[0].style.pen.role = VG_ROLE_INK;
  pair[0].style.leans = FALSE;
  pair[0].lit |= pair[1].lit;
  g_array_unref (pair[1].outcomes);
  g_array_set_size (painting->forks, count - 1);
  return TRUE;
}

static VgRole
get_shared_role (const VgPainting *painting)
{
  if (vg_painting_is_behind (painting, VG_LAYER_MOVES))
    return VG_ROLE_FAINT;
  return vg_painting_has_numbers (painting) ? VG_ROLE_GRID : VG_ROLE_MUTED;
}

/* Whether both players have a chance move that is written with a step in the plane. The forks of
 * any other stand in a corner each. */
static gboolean
may_share (const VgGame *game)
{
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);

      for (guint j = 0; j < vectogram->moves->len && vectogram->owner == VG_OWNER_BOTH; j++)
        {
          const GPtrArray *outcomes = vg_vectogram_get_move (vectogram, j)->outcomes;

          for (guint n = 0; outcomes != NULL && n < outcomes->len; n++)
            {
              const VgMoveRule *outcome = outcomes->pdata[n];

              if (outcome->formulas[VG_RULE_DX] != NULL || outcome->formulas[VG_RULE_DY] != NULL)
                return TRUE;
            }
        }
    }
  return FALSE;
}

void
vg_forks_add_small (VgPainting *painting, VgLayer owner, VgState from, const GArray *options,
                    guint first, VgPen pen)
{
  /* A miniature does not reach the next node. */
  if (!vg_rect_contains (vg_rect_grow (painting->visible, 1), from.node))
    return;

  const VgChance *chance = &g_array_index (options, VgOption, first).move.chance;
  g_autoptr (GArray) outcomes = vg_forks_list_outcomes (options, first);

  for (guint i = painting->forks->len; i-- > 0 && painting->forks->len - i <= MOST_COMPARED;)
    {
      VgPlannedFork *other = &g_array_index (painting->forks, VgPlannedFork, i);

      if (other->owner != owner || !vg_vec_equal (other->from.node, from.node))
        break;
      if (other->from.mover != from.mover && other->chance.name == chance->name
          && other->chance.k == chance->k && pen.dash != VG_DASH_DOTTED
          && are_same_outcomes (other->outcomes, outcomes, FALSE) && may_share (painting->game))
        {
          other->style.pen.role = get_shared_role (painting);
          return;
        }
    }
  vg_forks_add (painting, owner, from, chance, outcomes, pen, TRUE);
}

void
vg_forks_lay (const VgPlannedFork *planned, VgFork *fork)
{
  vg_fork_lay (fork, planned->outcomes, planned->style);
}

void
vg_forks_clear_way (VgPainting *painting, VgLayer owner)
{
  VG_FOR_EACH (const VgPlannedFork, planned, painting->forks)
    {
      VgFork fork;

      if (planned->owner != owner || painting->slots == NULL)
        continue;
      vg_forks_lay (planned, &fork);

      VgRect nodes = vg_rect_intersect (
          painting->visible, vg_viewport_get_nodes (painting->viewport, vg_fork_get_box (&fork)));
      VG_FOR_NODES (node, nodes)
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          {
            VgSlot *slot = vg_slots_find (painting, vg_painting_get_state (painting, node, player));

            if (slot != NULL
                && vg_fork_touches (&fork, vg_box_grow (slot->box, 0.2 * painting->unit)))
              slot->used = FALSE;
          }
    }
}

static gboolean
is_same_move (const VgPlannedFork *a, const VgPlannedFork *b)
{
  return a->chance.name == b->chance.name && a->chance.k == b->chance.k;
}

/* Whether two different moves of one player have their stems about the same way. *@one_family is
 * set to whether all have one name. */
static gboolean
has_look_alikes (const VgPainting *painting, gboolean *one_family)
{
  const VgPlannedFork *seen[MOST_COMPARED];
  VgPoint stems[MOST_COMPARED];
  gboolean alike = FALSE;
  guint count = 0;

  *one_family = TRUE;
  VG_FOR_EACH (const VgPlannedFork, planned, painting->forks)
    {
      gboolean known = FALSE;
      VgFork fork;

      if (planned->owner != VG_LAYER_MOVES)
        continue;
      vg_forks_lay (planned, &fork);

      VgPoint stem = { fork.hub.x - fork.node.x, fork.hub.y - fork.node.y };
      for (guint i = 0; i < count; i++)
        {
          gboolean same = is_same_move (seen[i], planned);

          *one_family &= seen[i]->chance.name == planned->chance.name;
          if (seen[i]->from.mover != planned->from.mover)
            continue;
          known |= same;
          alike |=
              !same
              && hypot (stem.x - stems[i].x, stem.y - stems[i].y) < 0.5 * hypot (stem.x, stem.y);
        }
      if (!known && count < MOST_COMPARED)
        {
          stems[count] = stem;
          seen[count++] = planned;
        }
    }
  return alike;
}

/* The @count @forks are those of one state. E's names stand over the node and P's under it, as
 * their values do. */
static void
add_names (VgPainting *painting, const VgPlannedFork *forks, guint count, gboolean one_family)
{
  VgPoint node = forks->style.node;
  VgTextStyle style = { { MAX (0.68 * painting->unit,
                               vg_viewport_get_least_type (painting->viewport)) },
                        vg_role_of_player (forks->from.mover),
                        VG_ALIGN_CENTRE };
  double side = -forks->style.side * painting->pitch;
  g_autoptr (GString) names = g_string_new (one_family ? "k=" : "");
  VgLabel label;

  for (guint i = 0; i < MIN (count, MOST_COMPARED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "," : "",
                            one_family ? vg_label_number (forks[i].chance.k).text
                                       : vg_label_chance (&forks[i].chance).text);

  g_autofree char *shown =
      vg_font_shorten (style.font, names->str, MIN (0.84 * painting->pitch, 10 * style.font.size));
  g_strlcpy (label.text, shown, sizeof label.text);
  for (int place = 0; place < 3; place++)
    if (vg_signs_add (painting, VG_LAYER_MOVES, label,
                      (VgPoint){ node.x + (place > 0 ? 0.25 * side : 0),
                                 node.y + (place > 1 ? 0.38 : 0.3) * side },
                      style, vg_heat_is_strong (painting)))
      return;
}

void
vg_forks_name (VgPainting *painting)
{
  gboolean one_family = FALSE;

  if (painting->bare || painting->forks->len > MOST_NAMED
      || vg_painting_is_behind (painting, VG_LAYER_MOVES)
      || !has_look_alikes (painting, &one_family))
    return;
  for (guint i = 0, count; i < painting->forks->len; i += count)
    {
      const VgPlannedFork *forks = &g_array_index (painting->forks, VgPlannedFork, i);

      count = 1;
      while (i + count < painting->forks->len && forks[count].owner == forks->owner
             && vg_state_equal (forks[count].from, forks->from))
        count++;
      if (forks->owner == VG_LAYER_MOVES && vg_rect_contains (painting->visible, forks->from.node))
        add_names (painting, forks, count, one_family);
    }
}

typedef struct
{
  VgForkScreen screen;
  const VgPainting *painting;
  GArray *signs; /* of VgBox: those near the fork */
} Screen;

static gboolean
hides (const VgForkScreen *base, VgPoint point, double margin)
{
  const Screen *screen = (const Screen *) base;
  const VgPainting *painting = screen->painting;
  VgVec node = vg_viewport_to_node (painting->viewport, point);

  margin += 0.1 * painting->unit;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      const VgSlot *slot = vg_slots_find (painting, vg_painting_get_state (painting, node, player));

      if (slot != NULL && vg_box_contains (vg_box_grow (slot->box, margin), point))
        return TRUE;
    }
  VG_FOR_EACH (const VgBox, box, screen->signs)
    if (vg_box_contains (vg_box_grow (*box, margin), point))
      return TRUE;
  return !vg_box_contains (painting->clip, point);
}

/* A miniature whose hub would be under a label has it on the node, and no stem. */
static void
drop_stem (VgFork *fork)
{
  VgPoint by = { fork->node.x - fork->hub.x, fork->node.y - fork->hub.y };

  fork->hub = fork->node;
  for (VgBranch *branch = fork->branches; branch < fork->branches + fork->count; branch++)
    for (int i = 0; i < VG_BRANCH_POINTS; i++)
      {
        double share = 1 - (double) i / (VG_BRANCH_POINTS - 1);

        branch->points[i].x += share * by.x;
        branch->points[i].y += share * by.y;
      }
}

/* It lies under a fork that is lit, or that would sink into a strong heat map. */
static void
paint_casing (const VgPainting *painting, const VgFork *fork, VgRole role, double width)
{
  vg_painting_draw_line (painting, fork->node, fork->hub, (VgPen){ role, fork->pen.width + width });
  for (const VgBranch *branch = fork->branches; branch < fork->branches + fork->count; branch++)
    {
      const VgPoint ends[] = { branch->points[0], branch->points[VG_BRANCH_POINTS - 2] };

      if (vg_box_contains (painting->clip, vg_branch_get_end (branch)))
        vg_draw_polyline (painting->draw, branch->is_straight ? ends : branch->points,
                          branch->is_straight ? 2 : VG_BRANCH_POINTS - 1,
                          (VgPen){ role, branch->width + width });
    }
}

/* Whether nothing in @box can be hidden. */
static gboolean
is_open (const Screen *screen, VgBox box)
{
  const VgPainting *painting = screen->painting;

  return screen->signs->len == 0 && vg_box_holds (painting->clip, box)
         && (painting->slots == NULL
             || vg_rect_is_empty (vg_rect_intersect (
                 painting->labelled, vg_viewport_get_nodes (painting->viewport, box))));
}

void
vg_forks_paint (const VgPainting *painting, VgLayer owner)
{
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (VgBox));
  Screen screen = { { hides }, painting, signs };

  VG_FOR_EACH (const VgPlannedFork, planned, painting->forks)
    {
      VgFork fork;

      if (planned->owner != owner || !vg_draw_goes_on (painting->draw, 0))
        continue;
      vg_forks_lay (planned, &fork);

      VgBox box = vg_box_grow (vg_fork_get_box (&fork), painting->unit);
      if (!vg_box_overlaps (box, painting->clip))
        continue;
      g_array_set_size (signs, 0);
      VG_FOR_EACH (const VgSign, sign, painting->signs)
        if (vg_box_overlaps (sign->box, box))
          g_array_append_val (signs, sign->box);
      if (planned->style.small && hides (&screen.screen, fork.hub, 3 * fork.pen.width))
        drop_stem (&fork);
      if (planned->lit || (vg_heat_is_strong (painting) && owner != VG_LAYER_PATHS))
        paint_casing (painting, &fork, planned->lit ? VG_ROLE_HIGHLIGHT : VG_ROLE_PAPER,
                      (planned->lit ? 0.7 : 0.15) * painting->em);
      vg_draw_fork (painting->draw, &fork, planned->style.small ? 0 : 0.3 * painting->unit,
                    is_open (&screen, box) ? NULL : &screen.screen);
    }
}

void
vg_forks_explain (const VgPainting *painting, GArray *keys)
{
  VgPen pen = { VG_ROLE_INK, 0.075 * painting->em };
  gboolean close = vg_painting_is_close (painting);
  gboolean has_moves = vg_painting_shows (painting, VG_LAYER_MOVES) && painting->lists_moves
                       && vg_listing_has_room (painting);
  gboolean has_paths =
      vg_painting_shows (painting, VG_LAYER_PATHS) && painting->workings->n_tracks > 0;

  if (!painting->has_chance)
    return;
  if (vg_painting_shows (painting, VG_LAYER_VECTOGRAMS)
      || (close
          && (painting->has_selection || has_moves
              || vg_painting_shows (painting, VG_LAYER_BARRIER))))
    vg_keys_add (keys, (VgKey){ VG_KEY_FORK, pen }, _ ("chance move: the heavier, the likelier"));
  if (close && has_moves && may_share (painting->game))
    vg_keys_add (keys, (VgKey){ VG_KEY_SMALL_FORK, { get_shared_role (painting), pen.width } },
                 _ ("optimal for both"));
  if (close && (vg_line_get_played (painting) != NULL || (has_paths && painting->view->one_play)))
    vg_keys_add (keys, (VgKey){ VG_KEY_ROLLED, pen }, _ ("picked by chance"));
}
