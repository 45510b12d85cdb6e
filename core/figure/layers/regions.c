#include "core/analysis/stakes.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/zeros.h"

#include <glib/gi18n.h>

/* In a pursuit the terminals are tinted too, since they have no payoffs to stand out by. */
static VgShade
shade_terminal (const VgPainting *painting, VgState state)
{
  VgNodeKind kind;
  VgValue payoff;

  if (painting->game->objective->pays || vg_painting_has_tokens (painting)
      || !vg_painting_is_close (painting)
      || !vg_board_get_kind (painting->figure->board, state.node, state.sheet, &kind, NULL)
      || kind != VG_NODE_TERMINAL
      || !vg_board_get_payoff (painting->figure->board, state.node, state.sheet, state.mover,
                               &payoff, NULL))
    return VG_ROLE_NONE;
  return payoff > 0 ? VG_ROLE_E_SHADE : VG_ROLE_P_SHADE;
}

/* A settled value that may be even counts as even. */
static VgAhead
get_ahead (const VgPainting *painting, VgState state, VgBounds value)
{
  double even = painting->all_or_nothing ? VG_EVEN_CHANCE : 0;

  if (painting->has_chance && painting->game->objective->is_signed && vg_bounds_are_exact (value))
    {
      VgBounds proof = vg_solution_get_proof (painting->solution, state);

      if (proof.low <= even && even <= proof.high)
        return VG_AHEAD_LEVEL;
    }
  return vg_bounds_get_ahead ((VgBounds){ value.low - even, value.high - even },
                              painting->game->objective);
}

static VgShade
shade_region (const VgPainting *painting, VgState state, gpointer data)
{
  static const VgRole tints[VG_N_AHEAD] = { [VG_AHEAD_E] = VG_ROLE_E_TINT,
                                            [VG_AHEAD_P] = VG_ROLE_P_TINT,
                                            [VG_AHEAD_LEVEL] = VG_ROLE_DRAW_TINT };
  VgBounds value = vg_painting_get_value (painting, state);
  VgAhead ahead = get_ahead (painting, state, value);

  if (vg_bounds_are_missing (value))
    return shade_terminal (painting, state);
  /* Without signs there are no draws, so their tint is free for what is not settled. */
  return ahead == VG_AHEAD_UNKNOWN && !painting->game->objective->is_signed ? VG_ROLE_DRAW_TINT
                                                                            : tints[ahead];
}

static VgPen
get_border_pen (const VgPainting *painting)
{
  return vg_painting_get_pen (painting, VG_ROLE_GRID, 0.5);
}

/* Draws the borders between the regions, which show on a heat map and in black and white too. */
static void
paint_borders (const VgPainting *painting, const VgGrid *grid)
{
  VgPen pen = get_border_pen (painting);
  VgBox box = vg_viewport_get_cells (painting->viewport, painting->visible);
  int columns = grid->columns, count = columns * grid->rows;
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (VgPoint));

  for (int i = 0; i < count && ends->len < 6000; i++)
    {
      int row = i / columns, column = i % columns;
      VgPoint corner = { box.x0 + (column + 1) * painting->pitch,
                         box.y0 + (row + 1) * painting->pitch };
      VgShade here = grid->shades[i], right = column + 1 < columns ? grid->shades[i + 1] : 0,
              below = i + columns < count ? grid->shades[i + columns] : 0;

      if (here != 0 && right != 0 && here != right)
        g_array_append_vals (ends, (VgPoint[]){ { corner.x, corner.y - painting->pitch }, corner },
                             2);
      if (here != 0 && below != 0 && here != below)
        g_array_append_vals (ends, (VgPoint[]){ { corner.x - painting->pitch, corner.y }, corner },
                             2);
    }
  /* So many would hide the regions. */
  for (guint i = 0; i < ends->len && ends->len < 6000; i += 2)
    vg_draw_polyline (painting->draw, &g_array_index (ends, VgPoint, i), 2, pen);
}

/* Under other colours it has only its borders. */
static gboolean
is_covered (const VgPainting *painting)
{
  return vg_painting_shows (painting, VG_LAYER_HEAT)
         || vg_painting_shows (painting, VG_LAYER_CLOUD);
}

static void
tint (const VgPainting *painting)
{
  g_auto (VgGrid) grid = { 0 };

  if (!is_covered (painting))
    vg_grid_shade (painting, VG_LAYER_REGIONS, 0, VG_GRID_PLAIN, shade_region, NULL);
  vg_zeros_hatch (painting, VG_LAYER_REGIONS);
  if (vg_painting_is_close (painting) && vg_grid_init (&grid, painting, 0, VG_GRID_PLAIN)
      && grid.stride == 1)
    {
      vg_grid_fill (&grid, painting, shade_region, NULL);
      paint_borders (painting, &grid);
    }
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  if (is_covered (painting))
    {
      if (vg_painting_is_close (painting))
        vg_keys_add (keys, (VgKey){ VG_KEY_BORDER, get_border_pen (painting) },
                     _ ("the result changes"));
      vg_zeros_explain (painting, VG_LAYER_REGIONS, keys);
      return;
    }
  vg_keys_add_phrase (keys, painting, (VgKey){ VG_KEY_TINT, { VG_ROLE_E_TINT } },
                      vg_keys_get_words (painting)->e_ahead);
  if (painting->game->objective->is_signed)
    vg_keys_add_tint (keys, VG_ROLE_DRAW_TINT, painting->has_chance ? _ ("even") : _ ("drawn"));
  vg_zeros_explain (painting, VG_LAYER_REGIONS, keys);
  vg_keys_add_tint (keys, VG_ROLE_P_TINT, _ (vg_keys_get_words (painting)->p_ahead));
  if (vg_painting_summarize (painting).exact < vg_painting_summarize (painting).states)
    vg_keys_add_tint (keys,
                      painting->game->objective->is_signed ? VG_ROLE_PAPER : VG_ROLE_DRAW_TINT,
                      _ ("not settled"));
}

const VgLayerSpec vg_layer_regions = {
  .layer = VG_LAYER_REGIONS,
  .title = N_ ("Who wins"),
  .description = N_ ("Where the game is won, drawn and lost"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_ZEROS | VG_TRAIT_TINTS,
  .tint = tint,
  .explain = explain,
  .rank = 3,
};
