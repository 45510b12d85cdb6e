#include "core/document/edit/game.h"

#include "core/document/edit/private.h"

static const VgRect first_lattice = { 0, 16, 0, 14 };

VgGame *
vg_edit_new_empty (void)
{
  return vg_game_new (first_lattice);
}

static void
add_axis (VgGame *game, VgRect rect, const char *payoff)
{
  VgRegion *axis = vg_region_new (VG_REGION_TERMINAL, rect);
  axis->payoff = vg_formula_parse (payoff, NULL);
  g_ptr_array_add (game->regions, axis);
}

VgGame *
vg_edit_new_quadrant (void)
{
  VgGame *game = vg_game_new (first_lattice);
  game->open = VG_SIDE_RIGHT | VG_SIDE_TOP;
  add_axis (game, (VgRect){ 0, 0, -VG_UNBOUNDED, VG_UNBOUNDED }, "y");
  add_axis (game, (VgRect){ -VG_UNBOUNDED, VG_UNBOUNDED, 0, 0 }, "-x");
  return game;
}

VgGame *
vg_edit_set_lattice (const VgGame *game, VgRect lattice, GError **error)
{
  g_autoptr (VgGame) edited = vg_game_copy (game);

  edited->lattice = lattice;
  if (!vg_edit_shift_ends (&edited->ends, game->lattice, lattice, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_set_range (const VgGame *game, int column, const char *range, GError **error)
{
  g_return_val_if_fail (column >= 0 && column < vg_game_count_axes (game), NULL);

  g_auto (VgExtent) extent = { 0 };
  if (!vg_extent_parse (range, &extent, error))
    return NULL;

  VgGame *edited = vg_game_copy (game);
  vg_game_set_extent (edited, column, extent);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_open (const VgGame *game, VgSides open, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  edited->open = open;
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_title (const VgGame *game, const char *title, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  g_free (edited->title);
  edited->title = vg_edit_clean_text (title);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_about (const VgGame *game, const char *about, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  g_free (edited->about);
  edited->about = vg_edit_clean_text (about);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_rules (const VgGame *game, VgEnding ending, VgStuck stuck, const VgObjective *objective,
                   GError **error)
{
  VgGame *edited = vg_game_copy (game);
  edited->ending = ending;
  edited->stuck = stuck;
  edited->objective = objective;
  if (game->objective->has_costs && !objective->has_costs)
    vg_edit_put_in_every_move (edited, VG_RULE_COST, NULL);
  return vg_edit_finish (edited, error);
}
