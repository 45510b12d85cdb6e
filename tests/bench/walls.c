#include "tests/bench/walls.h"

#define LONGEST 8

gboolean
vg_bench_paint_walls (const char *source, int count, int side, const char *path)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *contents = NULL;

  if (!g_file_get_contents (source, &contents, NULL, NULL))
    return FALSE;

  g_autoptr (GString) text = g_string_new (contents);
  g_string_replace (text, "</game>\n", "", 1);
  for (int i = 0; i < count; i++)
    {
      int x = g_rand_int_range (rand, 1, side), y = g_rand_int_range (rand, 1, side);
      int length = g_rand_int_range (rand, 0, LONGEST + 1);

      g_string_append_printf (text, "  <wall x=\"%d..%d\" y=\"%d..%d\"/>\n", x, x + i % 2 * length,
                              y, y + (1 - i % 2) * length);
    }
  g_string_append (text, "</game>\n");
  return g_file_set_contents (path, text->str, -1, NULL);
}
