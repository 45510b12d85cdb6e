#include "core/solve/chase/atlas.h"

#include "core/game/turn.h"
#include "core/solve/score.h"

#define TILE 8

#define MOST_COST (2 * VG_MAX_PAYOFF + 1)

static gboolean
add_spot (VgAtlas *atlas, VgLeg *leg, VgVec node)
{
  const VgSolution *solution = atlas->solution;
  VgRect lattice = solution->frame.area;
  VgState state = vg_state_make ((VgVec){ lattice.x0, lattice.y0 },
                                 vg_sheets_get_first (&solution->sheets), VG_E);
  VgNodeKind kind = VG_NODE_PLAYABLE;

  if (leg->token >= 0)
    {
      vg_state_put_token (&state, leg->token, node);
      if (!vg_board_get_kind (vg_board_get_map (solution->board, leg->token), node, VG_FLAT, &kind,
                              atlas->error))
        return FALSE;
    }
  if (kind == VG_NODE_PLAYABLE)
    leg->spots[leg->count++] = (VgSpot){ node, vg_solution_index (solution, state), VG_NO_ENDING };
  return TRUE;
}

static gsize
find_place (VgRect lattice, VgVec node)
{
  return (gsize) ((node.x - lattice.x0) * vg_rect_height (lattice) + node.y - lattice.y0);
}

/* Fills @numbers, which has room for the lattice. */
static gboolean
number_spots (VgAtlas *atlas, VgLeg *leg, guint32 *numbers)
{
  VgRect lattice = atlas->solution->frame.area;
  VgRect area =
      leg->token >= 0 ? lattice : (VgRect){ lattice.x0, lattice.x0, lattice.y0, lattice.y0 };

  leg->spots = vg_memory_alloc (atlas->context, vg_rect_size (area), sizeof (VgSpot), atlas->error);
  if (leg->spots == NULL)
    return FALSE;
  for (int64_t x = area.x0; x <= area.x1; x += TILE)
    for (int64_t y = area.y0; y <= area.y1; y += TILE)
      {
        VgRect tile = vg_rect_intersect (area, (VgRect){ x, x + TILE - 1, y, y + TILE - 1 });

        VG_FOR_NODES (node, tile)
          if (!add_spot (atlas, leg, node))
            return FALSE;
      }
  memset (numbers, 0xFF, (gsize) vg_rect_size (lattice) * sizeof *numbers);
  for (guint32 i = 0; i < leg->count; i++)
    numbers[find_place (lattice, leg->spots[i].at)] = i;
  return TRUE;
}

static VgValue
choose (VgPlayer player, VgValue a, VgValue b)
{
  return player == VG_E ? MAX (a, b) : MIN (a, b);
}

static gboolean
link_spot (VgAtlas *atlas, VgLeg *leg, guint32 node, const GArray *arrows, const guint32 *numbers)
{
  VgSpot *spot = &leg->spots[node];
  gsize end = leg->onward.starts[node];

  if (!vg_memory_reserve (atlas->context, &leg->onward.links, end + arrows->len, atlas->error))
    return FALSE;
  spot->cost = g_array_index (arrows, VgMove, 0).cost;
  VG_FOR_EACH (const VgMove, arrow, arrows)
    {
      atlas->has_refunds |= arrow->cost < 0;
      spot->cost = (int64_t) choose (leg->player, (VgValue) spot->cost, (VgValue) arrow->cost);
      spot->is_idle = arrow->kind == VG_MOVE_PASS;
      if (vg_move_goes_on (arrow))
        leg->onward.links[end++] =
            (VgLink){ numbers[find_place (atlas->solution->frame.area, arrow->node)],
                      (guint32) MIN (arrow->cost, MOST_COST) };
      else
        {
          VgValue worth = vg_score_ending (atlas->solution->objective, arrow->payoff).low
                          + (VgValue) arrow->cost;

          spot->ending =
              spot->ending == VG_NO_ENDING ? worth : choose (leg->player, spot->ending, worth);
        }
    }
  leg->onward.starts[node + 1] = end;
  return TRUE;
}

static gboolean
link_onward (VgAtlas *atlas, VgLeg *leg, const guint32 *numbers)
{
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (VgMove));

  leg->onward.starts =
      vg_memory_alloc (atlas->context, leg->count + 1, sizeof (gsize), atlas->error);
  if (leg->onward.starts == NULL)
    return FALSE;
  for (guint32 node = 0; node < leg->count; node++)
    {
      VgVec at = leg->spots[node].at;

      if (leg->token < 0)
        g_array_append_vals (arrows, &(VgMove){ .node = at, .kind = VG_MOVE_PASS }, 1);
      else if (!vg_board_list_arrows (atlas->solution->board, leg->token, at, arrows,
                                      atlas->context, atlas->error))
        return FALSE;
      if (!link_spot (atlas, leg, node, arrows, numbers)
          || vg_context_is_stopped (atlas->context, atlas->error))
        return FALSE;
    }
  return TRUE;
}

/* A counting sort, in which each node's start moves up from the place of the one before it. */
static gboolean
link_back (VgAtlas *atlas, VgLeg *leg)
{
  VgLinks *back = &leg->back;
  gsize total = leg->onward.starts[leg->count];

  if ((back->starts =
           vg_memory_alloc (atlas->context, leg->count + 2, sizeof (gsize), atlas->error))
          == NULL
      || (back->links =
              vg_memory_alloc (atlas->context, (double) total, sizeof (VgLink), atlas->error))
             == NULL)
    return FALSE;
  for (gsize i = 0; i < total; i++)
    back->starts[leg->onward.links[i].node + 2]++;
  for (guint32 node = 0; node < leg->count; node++)
    back->starts[node + 2] += back->starts[node + 1];
  for (guint32 node = 0; node < leg->count; node++)
    VG_FOR_LINKS (link, &leg->onward, node)
      back->links[back->starts[link->node + 1]++] = (VgLink){ node, link->cost };
  return TRUE;
}

static void
lay_out_legs (VgAtlas *atlas, const VgGame *game)
{
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      int first = atlas->first_legs[player] = atlas->n_legs;

      for (int i = 0; i < game->n_tokens; i++)
        if (game->tokens[i].player == player)
          atlas->legs[atlas->n_legs++] = (VgLeg){ i, player };
      if (atlas->n_legs == first)
        atlas->legs[atlas->n_legs++] = (VgLeg){ -1, player };
      atlas->legs[first].is_first = TRUE;
    }
}

static gboolean
build_leg (VgAtlas *atlas, VgLeg *leg)
{
  return number_spots (atlas, leg, atlas->numbers) && link_onward (atlas, leg, atlas->numbers)
         && link_back (atlas, leg);
}

gboolean
vg_atlas_build (VgAtlas *atlas)
{
  const VgGame *game = vg_solution_get_game (atlas->solution);

  lay_out_legs (atlas, game);
  atlas->rows = 1;
  atlas->numbers = vg_memory_alloc (atlas->context, vg_rect_size (game->lattice),
                                    sizeof *atlas->numbers, atlas->error);
  if (atlas->numbers == NULL)
    return FALSE;
  for (VgLeg *leg = atlas->legs; leg < atlas->legs + atlas->n_legs; leg++)
    if (leg->token != 0)
      {
        if (!build_leg (atlas, leg))
          return FALSE;
        leg->stride = atlas->rows;
        atlas->rows *= leg->count;
      }

  /* The first token comes last, so that the numbers that stay are its own. */
  VgLeg *inner = &atlas->legs[atlas->first_legs[game->tokens[0].player]];
  atlas->inner = inner;
  if (!build_leg (atlas, inner))
    return FALSE;
  atlas->words = (inner->count + VG_WORD_BITS - 1) / VG_WORD_BITS;
  return vg_atlas_find_exits (atlas);
}

guint32
vg_atlas_find_node (const VgAtlas *atlas, VgVec node)
{
  return atlas->numbers[find_place (atlas->solution->frame.area, node)];
}

void
vg_atlas_clear (VgAtlas *atlas)
{
  for (VgLeg *leg = atlas->legs; leg < atlas->legs + atlas->n_legs; leg++)
    {
      vg_memory_free (leg->spots);
      vg_memory_free (leg->onward.starts);
      vg_memory_free (leg->onward.links);
      vg_memory_free (leg->back.starts);
      vg_memory_free (leg->back.links);
    }
  vg_memory_free (atlas->numbers);
  vg_memory_free (atlas->exits);
}
