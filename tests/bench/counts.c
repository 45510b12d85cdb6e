#include "tests/bench/counts.h"
#include "core/analysis/grundy.h"
#include "core/analysis/lengths.h"
#include "core/analysis/stages.h"
#include "core/format/vgame.h"

#include <stdlib.h>

int64_t
vg_bench_count_wythoff (int n)
{
  g_autoptr (VgGame) small =
      vg_vgame_read_file (VG_TESTS_DIR "/data/games/wythoff.vgame", NULL, NULL, NULL);
  g_autoptr (VgGame) game =
      small != NULL ? vg_game_with_area (small, (VgRect){ 0, n, 0, n }) : NULL;
  g_autoptr (VgCache) cache = game != NULL ? vg_cache_solve (game, NULL, NULL, NULL) : NULL;

  if (cache == NULL)
    exit (EXIT_FAILURE);

  g_autoptr (VgLengths) lengths = vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL);
  g_autoptr (VgStages) stages = vg_stages_find (cache, NULL, NULL, NULL, NULL);
  g_autoptr (VgGrundy) grundy = vg_grundy_find (cache, NULL, NULL, NULL, NULL);
  if (lengths == NULL || stages == NULL || grundy == NULL)
    exit (EXIT_FAILURE);
  return vg_stages_get_last (stages);
}
