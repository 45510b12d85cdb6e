#include "core/analysis/heap.h"
#include "core/format/tables.h"
#include "core/solve/solve.h"
#include "tests/support/support.h"

#define LATTICE "<lattice x='0..6' y='0..0'/>"
#define LOSE "<rules stuck='lose'/>"
#define TAKE(name, player, moves)                                                                  \
  "<vectogram name='" name "' player='" player "'>" moves "</vectogram><zone vectogram='" name "'" \
  "/"                                                                                              \
  ">"
#define ONE "<move dx='-1'/>"
#define TWO "<move dx='-2' dy='0'/>"
#define SHARED TAKE ("S", "both", ONE TWO)

static void
test_recognition (void)
{
  static const struct
  {
    const char *xml;
    gboolean is_heap_game;
  } cases[] = {
    { LATTICE LOSE SHARED, TRUE },
    { LATTICE "<rules stuck='win'/><wall x='3'/>" SHARED, TRUE },
    { LATTICE "<terminal x='0' payoff='-2 * mover'/><terminal x='6'/>" SHARED, TRUE },
    { LATTICE LOSE TAKE ("E", "E", ONE TWO) TAKE ("P", "P", "<move dx='-2'/>" ONE), TRUE },
    { LATTICE SHARED, FALSE },
    { LATTICE LOSE, FALSE },
    { LATTICE LOSE "<terminal x='0' payoff='1'/>" SHARED, FALSE },
    { LATTICE LOSE "<terminal payoff='if(x == 0, mover, 1)' x='0..1'/>" SHARED, FALSE },
    { LATTICE LOSE TAKE ("S", "both", "<move dx='mover - 2'/>"), FALSE },
    { LATTICE LOSE TAKE ("E", "E", ONE TWO) TAKE ("P", "P", ONE), FALSE },
    { LATTICE LOSE SHARED TAKE ("E", "E", ONE), FALSE },
    { LATTICE "<rules objective='time'/><terminal x='0' payoff='mover'/>" SHARED, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgGame) game = vg_test_read_game (cases[i].xml);

      if (vg_game_is_heap_game (game) != cases[i].is_heap_game)
        g_test_fail_printf ("misjudged: %s", cases[i].xml);
    }
}

static void
assert_listed (const char *xml, gboolean as_csv, const char *expected)
{
  g_autoptr (VgGame) game = vg_test_read_game (xml);
  g_autoptr (VgSolution) solution = vg_solve (game, NULL, NULL, NULL);
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  g_autoptr (VgLosingPositions) positions =
      vg_losing_positions_find (cache, NULL, NULL, NULL, NULL);
  g_autoptr (GBytes) list = vg_losing_positions_to_text (positions);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (text);

  if (as_csv)
    vg_losing_positions_write_csv (positions, &(VgCsvTable){ game, NULL, output }, NULL);
  else
    vg_output_write (output, g_bytes_get_data (list, NULL), g_bytes_get_size (list), NULL);
  g_assert_true (vg_output_commit (output, NULL));
  g_assert_cmpstr (text->str, ==, expected);
}

/* Ending by being stuck or at a terminal gives the same list, in normal and in misère play. */
static void
test_lists (void)
{
  assert_listed (LATTICE LOSE SHARED, FALSE, "(0, 0), (3, 0), (6, 0)");
  assert_listed (LATTICE "<terminal x='0' payoff='mover'/>" SHARED, FALSE,
                 "(0, 0), (3, 0), (6, 0)");
  assert_listed (LATTICE "<rules stuck='win'/>" SHARED, TRUE, "x,y\n1,0\n4,0\n");
  assert_listed (LATTICE "<terminal x='0' payoff='-mover'/>" SHARED, TRUE, "x,y\n1,0\n4,0\n");
}

/* With the end of the heap so far to the left, no margin decides anything. */
static void
test_unsettled (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..6' y='0..0' open='left'/><terminal x='-900000000' payoff='mover'/>" LOSE
          SHARED);
  g_autoptr (VgSolution) solution =
      vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 4 }, NULL, NULL);
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  g_autoptr (VgLosingPositions) positions =
      vg_losing_positions_find (cache, NULL, NULL, NULL, NULL);

  g_assert_cmpuint (positions->count, ==, 0);
  g_assert_cmpint (positions->unsettled, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heap/recognition", test_recognition);
  g_test_add_func ("/heap/lists", test_lists);
  g_test_add_func ("/heap/unsettled", test_unsettled);
  return g_test_run ();
}
