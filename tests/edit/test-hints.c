#include "core/analysis/hints/hints.h"
#include "core/format/examples.h"
#include "tests/support/support.h"

#include <gio/gio.h>

#define SMALL "<lattice x='0..9' y='0..9'/>\n"
#define HUGE "<lattice x='0..1000000000' y='0..1000000000'/>\n"
#define OPEN "<lattice x='0..9' y='0..9' open='top'/>\n"

/* A sound game, for the lines 2 and 3. */
#define AXES "<terminal x='0'/><terminal y='0'/>\n"
#define MOVES "<vectogram name='A' player='both'><move dx='-1'/><move dy='-1'/></vectogram>"
#define SOUND AXES MOVES "<zone vectogram='A'/>\n"

#define CLOCK                                                                                      \
  AXES "<coordinate name='t' range='0..3'/><vectogram name='A' player='both'><move dx='-1' "       \
       "dt='-1'/></vectogram><zone vectogram='A'/>"

#define LEAPS                                                                                      \
  "<vectogram name='A' player='both'><move dx='-1'/><move dx='-3'/></vectogram><zone "             \
  "vectogram='A'/>"

/* A sound chase, for the lines 1 to 3. */
#define PIECES SMALL "<token name='dog' player='P'/><token name='fox' player='E'/>"
#define WALK                                                                                       \
  "<vectogram name='A' player='both'><move dx='k' from='-1' to='1'/><move dy='k' from='-1' "       \
  "to='1'/></vectogram>"
#define ROAM PIECES WALK "<zone vectogram='A'/>\n"
#define CHASE ROAM "<capture/>\n"

typedef struct
{
  const char *name, *xml;
  const char *expected; /* a pattern for all the hints, each as LINE: MESSAGE| */
} Case;

static const Case cases[] = {
  { "sound", SMALL SOUND, "" },
  { "sound-huge", HUGE SOUND "<wall where='x == 5 and y == 5'/>", "" },
  { "no-zone", SMALL AXES MOVES "<zone vectogram='A' y='..7'/>",
    "1: E has no move at (1, 8): no zone*17 other nodes.|1: P has no move at (1, 8)*|" },
  { "no-zone-far",
    HUGE AXES MOVES "<zone vectogram='A' y='..76543'/><zone vectogram='A' y='76545..'/>",
    "1: E has no move at (1, 76544)*|1: P*|" },
  { "zones-stop", OPEN AXES MOVES "<zone vectogram='A' y='0..9'/>",
    "1: E has no move at (1, 10): the zones stop at the open side*|1: P*|" },
  { "clock-stops", OPEN CLOCK "<terminal t='0' y='0..9'/>",
    "3: E has no move at (2, 10, 0), past the open side*|3: P*|" },
  { "clock-runs-on", OPEN CLOCK "<terminal t='0'/>", "" },
  { "empty", SMALL SOUND "<vectogram name='B' player='P'/><zone vectogram='B' x='4' y='4'/>",
    "4: P has no move at (4, 4): the vectogram “B” is empty.|" },
  { "edge",
    SMALL SOUND
    "<vectogram name='B' player='E'><move dx='1'/></vectogram><zone vectogram='B' x='5..'/>",
    "4: E has no move at (9, 1): none in “B” is allowed*8 other nodes.|" },
  { "walled-in", SMALL SOUND "<wall x='4' y='4..5'/><wall x='5' y='4'/>",
    "3: E has no move at (5, 5)*passes.|3: P*|" },
  { "stuck-decides", SMALL MOVES "<zone vectogram='A'/><rules stuck='lose'/>", "" },
  { "unused", SMALL SOUND "<vectogram name='B' player='E'/>", "4: The vectogram “B” is unused*|" },
  { "hidden", SMALL SOUND "<zone vectogram='A' y='..4'/><zone vectogram='A' where='y > 4'/>",
    "3: A zone of “A” is wholly hidden*(1, 1)*|" },
  { "hidden-huge",
    HUGE SOUND "<zone vectogram='A' where='x > 5000' x='5000..' y='7000..'/>\n<zone vectogram='A' "
               "x='5000..'/><zone "
               "vectogram='A' x='6000' y='1..9'/>\n<zone vectogram='A' x='6000'/>",
    "4: A zone*|5: A zone of “A” is wholly hidden*(6000, 1)*|" },
  { "shows-past-the-side", OPEN SOUND "<zone vectogram='A' y='..20'/>", "" },
  { "hidden-for-one",
    SMALL SOUND "<vectogram name='B' player='E'><move dx='-1'/></vectogram><zone vectogram='B'/>",
    "" },
  { "gap", SMALL SOUND "<terminal x='3' y='3'/>\n<wall x='4' y='4'/>",
    "5: The fence has a diagonal gap between (3, 3) and (4, 4)*through.|" },
  { "gaps", SMALL SOUND "<terminal where='x + y == 9' x='3..6'/>",
    "4: *between (3, 6) and (4, 5)*2 more gaps*|" },
  { "gap-far", HUGE SOUND "<terminal x='..70000' y='5555'/><terminal x='70001..' y='5554'/>",
    "4: *between (70000, 5555) and (70001, 5554)*|" },
  { "no-fence", SMALL SOUND "<terminal x='3' y='3'/><terminal x='4' y='4'/><rules ending='land'/>",
    "" },
  { "zero",
    SMALL SOUND
    "<vectogram name='B' player='E'><move/>\n<move dx='-y/4'/></vectogram><zone vectogram='B'/>",
    "5: The move (-y/4, 0) of “B” comes to (0, 0) at (1, 1)*26 other nodes.|" },
  { "zero-huge",
    HUGE SOUND "<vectogram name='B' player='both'><move dx='-min(1, y/4)'/></vectogram><zone "
               "vectogram='B' x='2..'/>",
    "4: The move*(2, 1)*at other nodes.|" },
  { "no-terminal",
    HUGE "<vectogram name='A' player='both'><move/></vectogram><zone vectogram='A'/>",
    "1: The game has no way to end: it has no terminal*passes.|" },
  { "never-stuck",
    SMALL "<vectogram name='A' player='both'><move/></vectogram><zone vectogram='A'/><rules "
          "stuck='win'/>",
    "1: *ever stuck.|" },
  { "out-of-reach",
    SMALL AXES "<vectogram name='A' player='both'><move/></vectogram><zone vectogram='A'/>",
    "1: *no move on the lattice reaches a terminal.|" },
  { "ends-past-the-side",
    OPEN "<terminal y='50'/><vectogram name='A' player='both'><move dy='1'/></vectogram><zone "
         "vectogram='A'/>",
    "" },
  { "jump", SMALL AXES "<terminal x='5' y='4..6'/>\n" LEAPS,
    "4: The move (-3, 0) from (6, 4) is stopped on its way, at (5, 4)*ending=\"land\"*|" },
  { "jump-past-the-last-counter", "<lattice x='0..9' y='0'/><terminal x='0'/>" LEAPS,
    "1: The move (-3, 0) from (1, 0)*|" },
  { "jump-past-the-corner", SMALL "<terminal x='0' y='0'/><rules stuck='lose'/>" LEAPS,
    "2: The move (-3, 0) from (1, 0)*|" },
  { "jump-over-a-stone", SMALL "<wall x='5' y='5'/><rules stuck='lose'/>" LEAPS,
    "2: The move (-3, 0) from (6, 5)*|" },
  { "jump-lands", SMALL AXES "<terminal x='5' y='4..6'/><rules ending='land'/>" LEAPS, "" },
  { "overshoot", SMALL AXES LEAPS, "" },
  { "overshoot-off-the-axes", "<lattice x='2..9' y='2..9'/><terminal x='2'/>" LEAPS, "" },
  { "overshoot-into-terminals", SMALL "<terminal x='..4'/>" LEAPS, "" },
  { "overshoot-an-open-side", "<lattice x='0..9' y='0..9' open='left'/>" AXES LEAPS, "" },
  { "stopped-by-a-wall", SMALL "<wall x='5' y='4..6'/><rules stuck='lose'/>" LEAPS, "" },
  { "chase", CHASE "<wall x='3' y='3'/><wall x='4' y='4'/>", "" },
  { "chase-no-zone", PIECES WALK "<capture/><zone vectogram='A' y='..8'/>",
    "1: “dog” has no move at (0, 9): no zone*9 other nodes. So it is for “fox”.|" },
  { "chase-one-without", PIECES WALK "<capture/><zone vectogram='A' token='dog'/>",
    "1: “fox” has no move at (0, 0): no zone*99 other nodes.|" },
  { "chase-gap",
    CHASE "<wall x='3' y='3'/><wall x='4' y='4'/><vectogram name='B' player='E'><move/><move "
          "dx='1' dy='1'/></vectogram><zone vectogram='B' x='0'/>",
    "4: The fence has a diagonal gap*through. This concerns “fox”.|" },
  { "chase-hidden-for-one", CHASE "<zone vectogram='A' token='dog'/>", "" },
  { "chase-hidden-for-each",
    CHASE "<zone vectogram='A' token='dog'/><zone vectogram='A' token='fox'/>",
    "2: A zone of “A” is wholly hidden*|" },
  { "chase-foreign-zone", CHASE "<vectogram name='B' player='E'/><zone vectogram='B' token='dog'/>",
    "4: A zone of “B” does nothing: it is only for “dog”*|" },
  { "chase-no-capture", ROAM, "1: *it has no capture*|" },
  { "chase-exit", ROAM "<terminal x='0' token='fox'/>", "" },
  { "chase-apart", CHASE "<wall x='5..' token='dog'/><wall x='..4' token='fox'/>",
    "1: *can never meet*|" },
  { "chase-over-the-wall",
    ROAM
    "<capture where='fox.x - dog.x == 1'/><wall x='5..' token='dog'/><wall x='..4' token='fox'/>",
    "" },
  { "failing-formula", SMALL SOUND "<wall where='1 / (x - 5) > 9'/>", "" },
  { "vast-family",
    HUGE AXES "<vectogram name='A' player='both'><move dx='-k' from='1' "
              "to='100000'/></vectogram><zone vectogram='A'/>",
    "" },
};

static char *
list_hints (const VgGame *game)
{
  g_autoptr (GPtrArray) hints = vg_hints_find (game, VG_AXES_PLAIN, NULL, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < hints->len; i++)
    {
      const VgHint *hint = g_ptr_array_index (hints, i);
      g_string_append_printf (text, "%d: %s|", hint->line, hint->message);
      g_assert_true (hint->places->len > 0 || hint->vectogram >= 0 || hint->region >= 0
                     || hint->kind == VG_HINT_NO_END);
    }
  return g_string_free (text, FALSE);
}

static guint
count_hints (const char *text)
{
  g_auto (GStrv) hints = g_strsplit (text, "|", -1);
  return g_strv_length (hints);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (VgGame) game = vg_test_read_game (test->xml);
  g_autofree char *hints = list_hints (game);

  if (!g_pattern_match_simple (test->expected, hints)
      || count_hints (hints) != count_hints (test->expected))
    g_test_fail_printf ("expected “%s” but got “%s”", test->expected, hints);
}

static void
test_no_false_alarm (void)
{
  static const char *const names[] = { "extinction", "lanchester",    "squad-car", "standoff",
                                       "wythoff",    "cat-and-mouse", "two-cops",  "big-maze" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (VgGame) game = vg_test_load_game (names[i]);
      g_autofree char *hints = list_hints (game);
      g_assert_cmpstr (hints, ==, "");
    }
}

static void
test_examples_do_not_jump (void)
{
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      g_autoptr (VgGame) game = vg_example_load (*name, NULL, NULL);
      g_autofree char *hints = list_hints (game);
      g_assert_null (strstr (hints, "jumps"));
    }
}

static void
test_squad_car_must_jump (void)
{
  g_autoptr (VgGame) sound = vg_test_load_game ("squad-car");
  g_autoptr (VgGame) game = vg_game_copy (sound);

  game->ending = VG_ENDING_CROSS;
  g_autofree char *hints = list_hints (game);
  vg_test_assert_contains (hints, "jumps");
}

static void
test_many_regions (void)
{
  g_autoptr (VgGame) sound = vg_test_read_game (HUGE SOUND);
  g_autoptr (VgGame) game = vg_game_copy (sound);

  for (int64_t i = 0; i < 100000; i++)
    {
      VgVec node = { 3 + i / 300 * 3, 3 + i % 300 * 3 };
      g_ptr_array_add (game->regions,
                       vg_region_new (VG_REGION_WALL, vg_rect_spanning (node, node)));
    }
  g_ptr_array_add (game->regions, vg_region_new (VG_REGION_WALL, (VgRect){ 901, 901, 601, 601 }));

  g_autofree char *hints = list_hints (game);
  vg_test_assert_contains (hints, "between (900, 600) and (901, 601)");
}

static void
test_cancelled (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("lanchester");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (vg_hints_find (game, VG_AXES_PLAIN, &(VgContext){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_check_prints_them (void)
{
  g_autoptr (VgTestRun) run =
      vg_test_run_on (SMALL SOUND "<vectogram name='B' player='E'/>", "check", "-", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "");
  vg_test_assert_contains (run->err, ":4: warning: ");
  vg_test_assert_contains (run->err, "“B” is unused");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/edit/hints/", cases[i].name, NULL);
      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/edit/hints/no-false-alarm", test_no_false_alarm);
  g_test_add_func ("/edit/hints/examples-do-not-jump", test_examples_do_not_jump);
  g_test_add_func ("/edit/hints/squad-car-must-jump", test_squad_car_must_jump);
  g_test_add_func ("/edit/hints/many-regions", test_many_regions);
  g_test_add_func ("/edit/hints/cancelled", test_cancelled);
  g_test_add_func ("/edit/hints/check", test_check_prints_them);
  return g_test_run ();
}
