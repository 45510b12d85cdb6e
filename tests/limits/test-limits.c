/* Whatever grows with the input stays inside the budget, can be cancelled, and ends. Work is
 * counted, never timed. */
#include "core/base/meter.h"
#include "core/base/system.h"
#include "tests/figure/recorder.h"
#include "tests/limits/jobs.h"
#include "tests/reference/random-game.h"
#include "tests/support/support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/resource.h>

/* From far above the lattice P's ray has as many multiples as it is far, and every node passes. */
static const char ray_game[] =
    "<lattice x='0..5' y='0..5' open='right top'/>"
    "<terminal x='0' payoff='-1'/><terminal y='0' payoff='-x'/>"
    "<vectogram name='E' player='E'><move dx='-2' dy='0'/><move dx='-1' dy='-1'/></vectogram>"
    "<vectogram name='P' player='P'><move dx='0' dy='-1' repeat='true'/><move dx='-1' "
    "dy='-1'/></vectogram>"
    "<zone vectogram='E'/><zone vectogram='P'/>";

/* Far below the lattice, only trying each node can tell which zone it is in. */
static const char zone_game[] =
    "<lattice x='0..65' y='-46..0' open='left bottom'/>"
    "<terminal x='0' payoff='-y'/><terminal y='0' payoff='-x'/>"
    "<vectogram name='a' player='E'><move dx='-2' dy='0'/><move dx='0' dy='1'/></vectogram>"
    "<vectogram name='b' player='P'><move dx='-3' dy='3'/><move dx='0' dy='2'/>"
    "<move dx='-1' dy='1'/><move dx='-2' dy='1'/></vectogram>"
    "<vectogram name='c' player='E'><move dx='0' dy='3'/><move dx='0' dy='1'/>"
    "<move dx='-1' dy='2'/></vectogram>"
    "<zone vectogram='a'/><zone vectogram='b'/><zone vectogram='c' where='(x - y) % 32 == 0'/>";

/* A battle on @lattice with @regions, in which both players have @count times @move, with @ in it
 * counting up. */
static char *
make_battle (const char *lattice, const char *regions, const char *move, int count)
{
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      "<game version='1'><lattice %s/><terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>%s"
      "<zone vectogram='v'/><vectogram name='v' player='both'><move dx='-1' dy='0'/>",
      lattice, regions);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i);
      g_string_append (text, move);
      g_string_replace (text, "@", number, 0);
    }
  return g_string_free (g_string_append (text, "</vectogram></game>"), FALSE);
}

/* A short file that asks for a great deal. */
static char *
make_greedy_game (guint32 seed)
{
  static const char *const lattices[] = { "x='0..4' y='0..4'", "x='0..9' y='0..9' open='right top'",
                                          "x='0..1' y='0..200000'",
                                          "x='0..30' y='0..900000000' open='top'",
                                          "x='0..900000000' y='0..900000000'" };
  static const char *const regions[] = { "", "", "<wall where='y % 3 == 2'/>",
                                         "<wall where='x * y % 7 - x % 7 * (y % 7) % 7'/>" };
  static const char *const moves[] = {
    "<move dx='-k' dy='-@' from='1' to='100000'/>",
    "<move dx='-k' dy='-@' from='1' to='100000' where='k % 99991 == 0'/>",
    "<move dx='-(k % 2)' dy='k % 3 - 1' from='1' to='1000 * @' repeat='true'/>",
    "<move dx='0' dy='-1 - @' repeat='true'/>",
    "<move dx='-1' dy='-1 / (x * y % 7 - x % 7 * (y % 7) % 7 + 1)'/>",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const char *lattice = PICK (random, lattices), *region = PICK (random, regions);
  const char *move = PICK (random, moves);

  return make_battle (lattice, region, move, g_rand_int_range (random, 1, 100));
}

static gboolean
build_direct (const VgGame *game, const VgContext *context, GError **error)
{
  g_autoptr (VgBoard) board = vg_board_new (game);

  for (VgPlayer first = VG_E; first <= VG_P && game->objective->is_signed; first++)
    {
      g_autoptr (VgBarrier) direct = vg_direct_build (board, first, NULL, context, error);
      if (direct == NULL)
        return FALSE;
    }
  return TRUE;
}

static const Job jobs[] = { check, tabulate, build_direct, draw_all_layers };

static void
test_far_searches_end (void)
{
  const char *games[] = { ray_game, zone_game };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (games); i++)
    {
      g_autoptr (VgGame) game = vg_test_read_game (games[i / 2]);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (
          run_capped (build_direct, game, i % 2 == 0 ? 100 * MIB : MIB, 1 << 23, &error), <,
          1 << 21);
      g_assert_no_error (error);
    }

  g_autoptr (VgTestRun) run =
      vg_test_run_on (ray_game, "barrier", "-", "--direct", "--first", "P", NULL);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "x,y,safe\n");
  vg_test_assert_contains (run->err, "cut short: it would take too much work");
  vg_test_assert_contains (run->err, "(x = 1..5): there the barrier lies past the open top");
}

/* A small game needs little of either, whatever its rules. */
static void
test_small_games_fit (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (24); seed++)
    for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
      {
        g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, 7);
        g_autoptr (GError) error = NULL;

        g_test_message ("seed %u, job %u", seed, i);
        g_assert_cmpint (run_capped (jobs[i], game, 16 * MIB, 1 << 24, &error), <, 1 << 23);
        g_assert_no_error (error);
      }
}

static void
test_greedy_games_stop (void)
{
  const gint64 cap = 100000;
  guint answered = 0, short_of_memory = 0, short_of_work = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (12); seed++)
    for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
      {
        g_autofree char *text = make_greedy_game (seed);
        g_autoptr (VgGame) game = vg_test_read_game (text);
        g_autoptr (GError) error = NULL;

        g_test_message ("seed %u, job %u", seed, i);
        g_assert_cmpint (run_capped (jobs[i], game, 8 * MIB, cap, &error), <, 3 * cap);
        if (error == NULL)
          answered++;
        else if (g_error_matches (error, VG_ERROR, VG_ERROR_MEMORY))
          short_of_memory++;
        else
          {
            g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
            short_of_work++;
          }
      }
  g_assert_cmpuint (MIN (answered, MIN (short_of_memory, short_of_work)), >, 5);
}

/* The moves of one node can take hours to go through, and yield none. */
static void
test_one_node_can_be_cancelled (void)
{
  g_autofree char *text =
      make_battle ("x='0..3' y='0..3'", "",
                   "<move dx='-k' dy='-@' from='1' to='100000' where='k % 7 == 8'/>", 50);
  g_autoptr (VgGame) game = vg_test_read_game (text);
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  g_autoptr (GError) error = NULL;
  VgAllowance allowance;
  VgContext context = vg_context_limit (&(VgContext){ cancellable }, &allowance, G_MAXINT);

  g_cancellable_cancel (cancellable);
  g_assert_false (vg_board_list_moves (board, vg_state_make ((VgVec){ 2, 2 }, VG_FLAT, VG_E),
                                       game->lattice, moves, &context, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (G_MAXINT - allowance.left, <=, VG_METER_INTERVAL);
}

static void
test_check_of_a_vast_lattice (void)
{
  g_autofree char *text =
      make_battle ("x='0..900000000' y='0..900000000'", "",
                   "<move dx='-1' dy='-1 / (x * y % 7 - x % 7 * (y % 7) % 7 + 1)'/>", 1);
  g_autoptr (VgTestRun) run = vg_test_run_on (text, "check", "-", NULL);

  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_contains (run->err, "its formulas were tried on only a part of it");
}

/* A screen of 900 by 600 with @node in its middle, painted with its legend. */
static void
paint_screen (Sheet *sheet, VgVec node, double pitch)
{
  sheet->viewport = (VgViewport){ sheet->viewport.area,
                                  { 450 - (double) node.x * pitch, 300 + (double) node.y * pitch },
                                  pitch,
                                  13,
                                  1,
                                  TRUE,
                                  { 0, 0, 900, 600 } };
  sheet_paint (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 600 }, 900, &sheet->draw);
}

static void
test_moves_are_drawn_or_missed (void)
{
  static const char missed[] = "Optimal moves: too many to draw in this view";
  g_autoptr (Sheet) wythoff =
      sheet_new (vg_test_read_game (
                     "<rules stuck='lose'/><lattice x='0..300' y='0..300'/><zone vectogram='v'/>"
                     "<vectogram name='v' player='both'><move dx='-1' repeat='true'/><move dy='-1' "
                     "repeat='true'/>"
                     "<move dx='-1' dy='-1' repeat='true'/></vectogram>"),
                 "moves", NULL);

  paint_screen (wythoff, (VgVec){ 270, 272 }, 40);
  g_assert_cmpuint (sheet_count (wythoff, "moves", ITEM_ARROW), >, 300);
  g_assert_nonnull (sheet_find_text (wythoff, "legend", "long move, cut short"));
  g_assert_null (sheet_find_text (wythoff, "legend", missed));
  paint_screen (wythoff, (VgVec){ 150, 150 }, 3);
  g_assert_cmpuint (sheet_count (wythoff, "moves", ITEM_ARROW), ==, 0);
  g_assert_nonnull (sheet_find_text (wythoff, "legend", missed));

  g_autofree char *text =
      make_battle ("x='0..1' y='0..1'", "",
                   "<move dx='-k' dy='-@' from='1' to='100000' where='k % 7 == 8'/>", 2);
  g_autoptr (Sheet) families = sheet_new (vg_test_read_game (text), "moves vectograms", NULL);
  sheet_set (families, "selected", "1,1");
  paint_screen (families, (VgVec){ 0, 0 }, 60);
  g_assert_nonnull (sheet_find_text (families, "legend", missed));
  g_assert_nonnull (sheet_find_text (families, "legend",
                                     "the selected node has too many moves to draw them all"));
  g_assert_nonnull (sheet_find_text (families, "vectograms", "too many moves to draw"));
}

static long
get_largest_child (void)
{
  struct rusage usage;
  getrusage (RUSAGE_CHILDREN, &usage);
  return usage.ru_maxrss / 1024;
}

/* What the system sees, and not only what is counted. It must be the first test to run a program.
 */
static void
test_resident_memory (void)
{
  static const char *const commands[] = {
    "barrier ray.vgame --direct --first P",
    "export ray.vgame --show direct --first P -o out.svg",
    "solve families.vgame --with length,stage",
    "check families.vgame",
    "paths families.vgame --from 2,2",
    "solve $GAMES/big-maze.vgame --set n=64 --summary",
    "solve $GAMES/two-cops.vgame --set m=16 --set n=16 --summary",
    "export ties.vgame --show moves -o out.svg",
    "export wide.vgame --width 4000mm -o out.svg",
    "export ray.vgame --width 1000mm --dpi 300 -o out.png",
  };
  g_autofree char *ray = g_strconcat ("<game version='1'>", ray_game, "</game>", NULL);
  g_autofree char *families =
      make_battle ("x='0..3' y='0..3'", "", "<move dx='-k' dy='-@' from='1' to='100000'/>", 200);
  g_autofree char *ties = make_battle (
      "x='0..70' y='0..70'", "<terminal x='0' payoff='0'/><terminal y='0' payoff='0'/>",
      "<move dx='-(k % 10)' dy='-(k / 10)' from='1' to='150'/>", 1);
  g_autofree char *wide = make_battle ("x='0..500' y='0..500'", "", "<move dx='0' dy='-1'/>", 1);
  long own = 0;

  g_free (vg_test_write_scratch ("ray.vgame", ray));
  g_free (vg_test_write_scratch ("families.vgame", families));
  g_free (vg_test_write_scratch ("ties.vgame", ties));
  g_free (vg_test_write_scratch ("wide.vgame", wide));
  for (guint i = 0; i <= G_N_ELEMENTS (commands); i++)
    {
      /* The sanitizer would hold on to what has been freed. */
      g_autofree char *script =
          g_strdup_printf ("ASAN_OPTIONS=quarantine_size_mb=1 vectogram %s --memory 32M",
                           i > 0 ? commands[i - 1] : "export ray.vgame -o out.png");
      g_autoptr (VgTestRun) run = vg_test_run_script (script);

      g_test_message ("%s: %ld MiB", script, get_largest_child ());
      own = i > 0 ? own : get_largest_child ();
      g_assert_cmpint (get_largest_child (), <=, own + 48);
      if (run->status != 0)
        vg_test_assert_contains (
            run->err, strstr (script, "$GAMES") != NULL ? "nodes would fit" : "the budget is 32.0");
    }
}

static void
test_group_limit (void)
{
  static const struct
  {
    const char *groups, *files[3][2];
    guint64 limit;
  } cases[] = {
    { "0::/a/b\n",
      { { "a/b/memory.max", "max\n" }, { "a/memory.max", "3000\n" }, { "c/memory.max", "9\n" } },
      3000 },
    { "0::/a/b\n", { { "a/b/memory.max", "2000\n" }, { "a/memory.max", "3000\n" } }, 2000 },
    /* In a container the top folder is its own group, under that name or the host's. */
    { "0::/\n", { { "memory.max", "5000\n" } }, 5000 },
    { "5:cpu:/x\n4:memory:/box/1\n0::/\n", { { "memory/memory.limit_in_bytes", "7000\n" } }, 7000 },
    { "4:cpu,memory:/a\n",
      { { "memory/memory.limit_in_bytes", "9223372036854771712\n" },
        { "memory/a/memory.limit_in_bytes", "8000\n" } },
      8000 },
    { "0::/a\n", { { "a/memory.max", "max\n" } }, G_MAXUINT64 },
    { "nonsense", { { "memory.max", "1\n" } }, G_MAXUINT64 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf ("root-%u", i);
      g_autofree char *root = vg_test_dup_scratch_path (name);

      for (int j = -1; j < 3 && (j < 0 || cases[i].files[j][0] != NULL); j++)
        {
          g_autofree char *path =
              j < 0 ? g_build_filename (root, "proc/self/cgroup", NULL)
                    : g_build_filename (root, "sys/fs/cgroup", cases[i].files[j][0], NULL);
          g_autofree char *folder = g_path_get_dirname (path);

          g_mkdir_with_parents (folder, 0700);
          g_assert_true (
              g_file_set_contents (path, j < 0 ? cases[i].groups : cases[i].files[j][1], -1, NULL));
        }
      g_assert_cmpuint (vg_system_read_group_limit (root), ==, cases[i].limit);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/resident-memory", test_resident_memory);
  g_test_add_func ("/limits/far-searches-end", test_far_searches_end);
  g_test_add_func ("/limits/small-games-fit", test_small_games_fit);
  g_test_add_func ("/limits/greedy-games-stop", test_greedy_games_stop);
  g_test_add_func ("/limits/one-node-can-be-cancelled", test_one_node_can_be_cancelled);
  g_test_add_func ("/limits/check-of-a-vast-lattice", test_check_of_a_vast_lattice);
  g_test_add_func ("/limits/moves-are-drawn-or-missed", test_moves_are_drawn_or_missed);
  g_test_add_func ("/limits/group-limit", test_group_limit);
  return g_test_run ();
}
