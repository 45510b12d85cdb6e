/* Runs a harness as an ordinary test, on every start of each of its seeds. */
#include "tests/fuzz/harness.h"

#include <glib.h>

static void
test_seeds (void)
{
  g_autoptr (GDir) folder = g_dir_open (VG_FUZZ_SEEDS, 0, NULL);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (VG_FUZZ_SEEDS, name, NULL);
      g_autofree char *seed = NULL;
      gsize size = 0;
      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &seed, &size, NULL));
      for (gsize length = 0; length <= size; length++)
        LLVMFuzzerTestOneInput ((const uint8_t *) seed, length);
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/seeds", test_seeds);
  return g_test_run ();
}
