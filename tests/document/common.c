#include "tests/document/common.h"

VgGame *
new_scaled_game (int size)
{
  g_autofree char *xml = g_strdup_printf (
      "<parameter name='scale' value='1'/> <lattice x='0..%d' y='0..%d'/>"
      "<terminal x='0' payoff='scale * y'/> <terminal y='0' payoff='-scale * x'/>"
      "<vectogram name='E' player='E'><move dx='-1'/><move dx='-2' dy='-1'/></vectogram>"
      "<vectogram name='P' player='P'><move dy='-1'/><move dx='-1' dy='-2'/></vectogram>"
      "<zone vectogram='E'/> <zone vectogram='P'/>",
      size, size);
  return vg_test_read_game (xml);
}

VgGame *
with_scale (const VgGame *game, int64_t scale)
{
  return vg_game_with_value (game, "scale", VG_WHOLE (scale), NULL);
}

int64_t
get_scale (const VgGame *game)
{
  return vg_game_get_parameter (game, 0)->value.units;
}

int
run_tests (void)
{
  int status = g_test_run ();
  vg_runner_wait_for_all ();
  return status;
}
