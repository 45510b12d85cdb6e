/* The reference is only a witness if it is right: it must give the known results of the examples.
 */

#include "core/format/vgame.h"
#include "tests/reference/reference.h"

/* Wide enough to settle every example. */
#define MARGIN 8

static VgReference *
solve_example (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".vgame", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (VgGame) game = vg_vgame_read_file (
      g_test_get_filename (G_TEST_DIST, "data", "games", file, NULL), NULL, NULL, &error);

  g_assert_no_error (error);
  return vg_reference_new (game, MARGIN);
}

/* The lines of an expected CSV file, without its heading. */
static GStrv
read_rows (const char *file)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "expected", file, NULL), &text, NULL, NULL));
  return g_strsplit (g_strstrip (strchr (text, '\n')), "\n", 0);
}

static int64_t
read_number (const char *text)
{
  return g_str_equal (text, "inf") ? VG_REFERENCE_ENDLESS : g_ascii_strtoll (text, NULL, 10);
}

/* Moves *@fields past the columns of the node and the mover. */
static VgState
read_state (GStrv *fields)
{
  VgState state = { { read_number ((*fields)[0]), read_number ((*fields)[1]) } };

  for (*fields += 2; !g_ascii_isupper (***fields); ++*fields)
    state.sheet.at[state.sheet.count++] = (int32_t) read_number (**fields);
  state.mover = **(*fields)++ == 'E' ? VG_E : VG_P;
  return state;
}

static void
test_values (gconstpointer name)
{
  g_autoptr (VgReference) reference = solve_example (name);
  g_autofree char *file = g_strconcat (name, ".solve.csv", NULL);
  g_auto (GStrv) rows = read_rows (file);

  g_assert_cmpuint (g_strv_length (rows), >, 70);
  for (GStrv row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, ",", 0);
      GStrv rest = fields;
      VgState state = read_state (&rest);
      VgBounds bounds = vg_reference_get_bounds (reference, state);
      g_autofree char *optimal = vg_reference_dup_optimal (reference, state);

      g_assert_cmpfloat (bounds.low, ==, g_ascii_strtod (rest[1], NULL));
      g_assert_cmpfloat (bounds.high, ==, g_ascii_strtod (rest[2], NULL));
      g_assert_cmpstr (optimal, ==, rest[3]);
    }
}

/* A move's length is one more than that of the state it leads to. */
static void
test_lengths (gconstpointer file)
{
  g_autofree char *name = g_strndup (file, strcspn (file, "."));
  g_autoptr (VgReference) reference = solve_example (name);
  g_auto (GStrv) rows = read_rows (file);

  for (GStrv row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, ",", 0);
      GStrv rest = fields;
      VgState state = read_state (&rest);
      VgVec tip = vg_vec_add (state.node, (VgVec){ read_number (rest[0]), read_number (rest[1]) });
      int64_t length = read_number (rest[3]);

      if (length == 0)
        g_assert_cmpint (vg_reference_get_length (reference, state), ==, 0);
      else if (length > 1)
        g_assert_cmpint (
            vg_reference_get_length (reference,
                                     vg_state_make (tip, VG_FLAT, vg_player_other (state.mover))),
            ==, length == VG_COUNT_INFINITE ? length : length - 1);
    }
}

static void
test_barrier (void)
{
  g_autoptr (VgReference) reference = solve_example ("extinction");

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autofree char *file = g_strdup_printf ("extinction.barrier-%s.csv", vg_player_name (first));
      g_auto (GStrv) rows = read_rows (file);
      guint count = 0;

      for (int64_t x = 0, y = 0; x <= 16; x++)
        if (vg_reference_find_barrier (reference, VG_FLAT, first, x, &y) == VG_VERDICT_YES)
          {
            g_autofree char *start = g_strdup_printf ("%" PRId64 ",%" PRId64 ",", x, y);

            g_assert_true (g_str_has_prefix (rows[count++], start));
          }
      g_assert_cmpuint (count, ==, g_strv_length (rows));
    }
}

static void
test_stages (void)
{
  g_autoptr (VgReference) reference = solve_example ("extinction");
  g_autoptr (VgReference) standoff = solve_example ("standoff");

  g_assert_cmpint (
      vg_reference_get_stage (reference, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)), ==, 1);
  g_assert_cmpint (
      vg_reference_get_stage (reference, vg_state_make ((VgVec){ 2, 3 }, VG_FLAT, VG_E)), >,
      vg_reference_get_stage (reference, vg_state_make ((VgVec){ 1, 5 }, VG_FLAT, VG_P)));
  g_assert_false (
      vg_reference_is_critical (reference, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)));
  g_assert_true (
      vg_reference_is_critical (standoff, vg_state_make ((VgVec){ 2, 1 }, VG_FLAT, VG_E)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/reference/values/extinction", "extinction", test_values);
  g_test_add_data_func ("/reference/values/squad-car", "squad-car", test_values);
  g_test_add_data_func ("/reference/values/standoff", "standoff", test_values);
  g_test_add_data_func ("/reference/values/wythoff", "wythoff", test_values);
  g_test_add_data_func ("/reference/values/deadline", "deadline", test_values);
  g_test_add_data_func ("/reference/values/three-heaps", "three-heaps", test_values);
  g_test_add_data_func ("/reference/values/tow-truck", "tow-truck", test_values);
  g_test_add_data_func ("/reference/values/coin-row", "coin-row", test_values);
  g_test_add_data_func ("/reference/values/long-war", "long-war", test_values);
  g_test_add_data_func ("/reference/values/cat-and-mouse", "cat-and-mouse", test_values);
  g_test_add_data_func ("/reference/values/two-cops", "two-cops", test_values);
  g_test_add_data_func ("/reference/lengths/extinction", "extinction.paths-14-11-E.csv",
                        test_lengths);
  g_test_add_data_func ("/reference/lengths/squad-car", "squad-car.paths-2-7-P.csv", test_lengths);
  g_test_add_data_func ("/reference/lengths/standoff", "standoff.paths-2-1-E.csv", test_lengths);
  g_test_add_data_func ("/reference/lengths/wythoff", "wythoff.paths-4-5-E.csv", test_lengths);
  g_test_add_func ("/reference/barrier", test_barrier);
  g_test_add_func ("/reference/stages", test_stages);
  return g_test_run ();
}
