/* What users stored with a release opens whole. The figures are those that it printed. */
#include "core/document/draft.h"
#include "tests/support/support.h"

#define DRAFT "e92eb605-404d-45e7-b1b8-95adf2f6deb8"

typedef struct
{
  const char *file;
  int states, exact, sum, infinite, margin;
  const char *digest; /* the start of the table's SHA-256: in a symmetric game any sum is 0 */
} Stored;

static const Stored stored_games[] = {
  { "games/even-battle.vgame", 392, 392, 0, 0, 32, "c23231dada0ad325" },
  { "games/extinction.vgame", 448, 448, -277, 0, 32, "35d0c0e7d1850b20" },
  { "games/lanchester.vgame", 500000, 500000, 0, 0, 0, "7a327014461c86cb" },
  { "games/maze.vgame", 352, 352, 2608, 103, 0, "d9aee4d074a7690a" },
  { "games/names.vgame", 216, 216, -280, 0, 0, "4332ed015f7881f7" },
  { "games/nim.vgame", 882, 882, 0, 0, 0, "0e595c2c4da1105c" },
  { "games/rebuild.vgame", 800, 800, 0, 0, 0, "cb88e194d65562df" },
  { "games/squad-car.vgame", 1232, 1232, 479, 1138, 0, "5cceb4deaf4e7cd5" },
  { "games/standoff.vgame", 150, 150, 12, 0, 0, "fd7692e3a7837739" },
  { "games/wythoff.vgame", 1250, 1250, 0, 0, 0, "c31d1021eed2e9b6" },
  { "saved.vgame", 796, 796, -138, 0, 0, "daed867d280711e9" },
  { "drafts/" DRAFT ".vgame", 794, 794, -174, 0, 0, "7814ed9389042914" },
};

static char *
dup_stored_path (const char *file)
{
  g_autofree char *name = g_build_filename ("tests", "data", "release-1", file, NULL);
  return vg_test_dup_source_path (name);
}

static char *
dup_stored_text (const char *file)
{
  g_autofree char *path = dup_stored_path (file);
  return vg_test_read_file (path);
}

static VgGame *
read_game (const char *path, VgView *view, VgStamp *stamp)
{
  g_autoptr (GError) error = NULL;
  VgGame *game = vg_vgame_read_file (path, view, stamp, &error);
  g_assert_no_error (error);
  return game;
}

static char *
dup_written (const VgGame *game, const VgView *view)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, view);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
dup_rewritten (const char *path)
{
  VgView view;
  g_autoptr (VgGame) game = read_game (path, &view, NULL);
  return dup_written (game, &view);
}

static void
assert_table (const char *path, const Stored *stored)
{
  g_autoptr (VgTestRun) run = vg_test_run ("solve", path, NULL);
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, run->out, -1);
  digest[strlen (stored->digest)] = '\0';
  g_assert_cmpstr (digest, ==, stored->digest);
}

static void
test_solves (gconstpointer data)
{
  const Stored *stored = data;
  g_autofree char *path = dup_stored_path (stored->file);
  g_autofree char *summary =
      g_strdup_printf ("states: %d\nexact: %d\nsum: %d\ninfinite: %d\nmargin: %d\n", stored->states,
                       stored->exact, stored->sum, stored->infinite, stored->margin);
  g_autoptr (VgTestRun) run = vg_test_run ("solve", path, "--summary", NULL);
  g_assert_cmpint (run->status, ==, 0);
  /* A later release may add keys. */
  vg_test_assert_contains (run->out, summary);
  assert_table (path, stored);
}

static void
test_is_saved_whole (gconstpointer data)
{
  const Stored *stored = data;
  g_autofree char *path = dup_stored_path (stored->file);
  g_autofree char *text = vg_test_read_file (path);
  g_autofree char *written = dup_rewritten (path);

  /* A file in the program's layout comes back to the byte, except that ">" is escaped and the
   * default view is left out. Any other is laid out anew. */
  if (g_str_has_prefix (text, "<?xml"))
    {
      g_autoptr (GString) expected = g_string_new (text);
      g_string_replace (expected, "  <view show=\"values barrier vectograms\"/>\n", "", 1);
      g_string_replace (expected, " >= ", " &gt;= ", 0);
      vg_test_assert_same_text (written, expected->str);
      return;
    }
  g_autofree char *copy = vg_test_write_scratch ("copy.vgame", written);
  g_autofree char *again = dup_rewritten (copy);
  vg_test_assert_same_text (again, written);
  assert_table (copy, stored);
}

/* The saved game and its draft differ only in the selected node. */
static void
assert_view (const VgView *view, VgVec selection)
{
  g_assert_cmphex (view->layers, ==,
                   VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_PATHS)
                       | VG_LAYER_BIT (VG_LAYER_REGIONS));
  g_assert_true (view->has_selection);
  g_assert_cmpint (view->selection.x, ==, selection.x);
  g_assert_cmpint (view->selection.y, ==, selection.y);
  g_assert_cmpuint (view->n_pins, ==, 1);
  g_assert_cmpint (vg_view_find_pin (view, vg_state_make ((VgVec){ 18, 18 }, VG_FLAT, VG_E)), ==,
                   0);

  /* What the file leaves out must go on meaning the same. */
  g_assert_cmpint (view->first, ==, VG_E);
  g_assert_cmpint (view->axes, ==, VG_AXES_BOOK);
  g_assert_cmpint (view->zone_player, ==, VG_E);
  g_assert_cmpint (view->stage, ==, VG_STAGE_ALL);
  g_assert_false (view->has_trial);
}

static void
test_saved_view (void)
{
  VgView view;
  g_autofree char *path = dup_stored_path ("saved.vgame");
  g_autoptr (VgGame) game = read_game (path, &view, NULL);
  g_assert_cmpstr (game->title, ==, "Fire or rebuild");
  assert_view (&view, (VgVec){ 10, 12 });
}

static void
test_draft (void)
{
  static const char *const names[] = { DRAFT ".vgame", DRAFT ".origin", DRAFT ".lock" };
  g_autofree char *folder = vg_test_dup_scratch_path ("drafts");
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *file = g_build_filename ("drafts", names[i], NULL);
      g_autofree char *text = dup_stored_text (file);
      g_free (vg_test_write_scratch (file, text));
    }

  g_autoptr (GPtrArray) abandoned = vg_draft_find_abandoned (folder);
  g_assert_cmpuint (abandoned->len, ==, 1);
  g_auto (VgContents) found = { 0 };
  g_assert_true (vg_draft_read (g_ptr_array_index (abandoned, 0), &found, NULL));
  assert_view (&found.view, (VgVec){ 8, 12 });
  g_autofree char *written = dup_written (found.game, &found.view);
  g_autofree char *expected = dup_stored_text ("drafts/" DRAFT ".vgame");
  vg_test_assert_same_text (written, expected);

  /* With any other stamp, saving the recovered game would claim that its file had changed. */
  VgStamp stamp;
  g_autofree char *origin = dup_stored_path ("saved.vgame");
  vg_game_unref (read_game (origin, NULL, &stamp));
  g_assert_cmpstr (found.path, ==, "/home/user/saved.vgame");
  g_assert_cmpuint (found.stamp.size, ==, stamp.size);
  g_assert_cmpmem (found.stamp.digest, sizeof stamp.digest, stamp.digest, sizeof stamp.digest);
}

/* The window wrote these, with scenes, a clock, chance and tokens. */
static void
test_second_release (void)
{
  static const char *const files[] = { "tests/data/release-2/lecture.vgame",
                                       "tests/data/release-2/chase.vgame" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = vg_test_dup_source_path (files[i]);
      g_autofree char *text = vg_test_read_file (path);
      g_auto (VgContents) contents = { 0 };
      g_assert_true (vg_contents_read_file (&contents, path, NULL));
      g_autoptr (GBytes) bytes = vg_contents_write (&contents);
      g_autofree char *written =
          g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      vg_test_assert_same_text (written, text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (stored_games); i++)
    {
      const Stored *stored = &stored_games[i];
      g_autofree char *solves = g_strconcat ("/release-1/solves/", stored->file, NULL);
      g_autofree char *saved = g_strconcat ("/release-1/saved-whole/", stored->file, NULL);
      g_test_add_data_func (solves, stored, test_solves);
      g_test_add_data_func (saved, stored, test_is_saved_whole);
    }
  g_test_add_func ("/release-1/view", test_saved_view);
  g_test_add_func ("/release-1/draft", test_draft);
  g_test_add_func ("/release-2/saved-whole", test_second_release);
  return g_test_run ();
}
