#include "core/analysis/stakes.h"

gboolean
vg_game_is_all_or_nothing (const VgGame *game)
{
  gboolean pays_one = FALSE;

  if (!game->objective->is_signed || game->stuck != VG_STUCK_PASS || !vg_game_has_chance (game))
    return FALSE;
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      int64_t payoff = 0;

      if (region->kind != VG_REGION_TERMINAL)
        continue;
      if (!vg_formula_get_number (region->payoff, &payoff) || payoff < 0 || payoff > 1)
        return FALSE;
      pays_one |= payoff == 1;
    }
  return pays_one;
}
