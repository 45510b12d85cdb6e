/* The pictures of games with chance: forks, digits, colours, the cloud and the histogram. */
#include "core/analysis/stakes.h"
#include "core/figure/histogram.h"
#include "core/view/panels.h"
#include "tests/figure/recorder.h"

static Sheet *
load (const char *name, const char *show)
{
  return sheet_new (vg_test_load_game (name), show, NULL);
}

static const char *
read_label (const Sheet *sheet, const char *group, int64_t x, int64_t y)
{
  const Item *item =
      sheet_find_label (sheet, group, vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_E));

  return item != NULL ? item->text : NULL;
}

static void
assert_texts (const Sheet *sheet, const char *group, const char *texts)
{
  g_auto (GStrv) each = g_strsplit (texts, "|", -1);

  for (char **text = each; *text != NULL; text++)
    if (sheet_find_text (sheet, group, *text) == NULL)
      g_error ("no text \"%s\" in the group %s", *text, group);
}

static void
assert_texts_are_apart (const Sheet *sheet)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, NULL, ITEM_TEXT);

  for (guint i = 0; i < texts->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const Item *a = texts->pdata[i], *b = texts->pdata[j];

        if (vg_box_overlaps (a->box, b->box))
          g_error ("\"%s\" overlaps \"%s\"", a->text, b->text);
      }
}

/* A hub is the one polygon that is filled with the paper's colour. */
static guint
count_hubs (const Sheet *sheet, const char *group)
{
  g_autoptr (GPtrArray) polygons = sheet_list (sheet, group, ITEM_POLYGON);
  guint count = 0;

  for (guint i = 0; i < polygons->len; i++)
    count += ((const Item *) polygons->pdata[i])->fill == VG_ROLE_PAPER;
  return count;
}

static void
test_digits (void)
{
  static const struct
  {
    VgDigits digits;
    VgBounds bounds;
    const char *text;
  } cases[] = {
    { { 3, TRUE }, { 0.47, 0.47 }, "0.470" },      { { 3, TRUE }, { 0.9996, 0.9996 }, ">.999" },
    { { 3, TRUE }, { 1e-9, 1e-9 }, "<.001" },      { { 3, TRUE }, { 1, 1 }, "1" },
    { { 2 }, { -0.001, -0.001 }, "−0.00" },        { { 2 }, { 0.001, 0.001 }, "+0.00" },
    { { 2 }, { 2.999, 2.999 }, "3.00" },           { { 3 }, { 0.419, 0.421 }, "0.41…0.43" },
    { { 2 }, { -1.21, -0.01 }, "−1.3…0.0" },       { { 1 }, { 2.29, VG_INFINITY }, "≥ 2.2" },
    { { 1 }, { -VG_INFINITY, VG_INFINITY }, "?" }, { { 1 }, { VG_INFINITY, VG_INFINITY }, "∞" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VgLabel label = vg_digits_spell (cases[i].digits, cases[i].bounds);

      g_assert_cmpstr (label.text, ==, cases[i].text);
    }
  g_assert_cmpint (vg_digits_count_places ((VgBounds){ 0, 1 }), ==, 3);
  g_assert_cmpint (vg_digits_count_places ((VgBounds){ -7.8, 2 }), ==, 2);
  g_assert_cmpint (vg_digits_count_places ((VgBounds){ 0, 0.004 }), ==, 5);
}

static void
test_equal_outcomes_share_a_branch (void)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (VgOutcome));
  VgOutcome written[] = { vg_outcome_make ((VgStep){ -1, 0 }, 0.3),
                          vg_outcome_make ((VgStep){ 0, 0 }, 0.1),
                          vg_outcome_make ((VgStep){ -2, 0 }, 0.2),
                          vg_outcome_make ((VgStep){ -1, 0 }, 0.4) };
  VgForkStyle style = { { 100, 100 }, 40, { VG_ROLE_E, 1 }, 1 };
  VgFork fork;

  g_array_append_vals (outcomes, written, G_N_ELEMENTS (written));
  vg_outcomes_merge (outcomes);
  vg_fork_lay (&fork, outcomes, style);
  g_assert_cmpuint (fork.count, ==, 3);
  g_assert_cmpfloat_with_epsilon (fork.branches[0].probability, 0.7, 1e-12);
  g_assert_cmpfloat_with_epsilon (vg_branch_get_end (&fork.branches[0]).x, 60, 1e-9);
  g_assert_cmpfloat_with_epsilon (vg_branch_get_end (&fork.branches[1]).x, 20, 1e-9);
  g_assert_cmpfloat (fork.branches[0].width, >, 2 * fork.branches[1].width);
  g_assert_cmpfloat (fork.branches[1].width, >, fork.branches[2].width);
  g_assert_cmpint (fork.branches[2].kind, ==, VG_BRANCH_STAYS);

  style.small = TRUE;
  vg_fork_lay (&fork, outcomes, style);
  g_assert_cmpuint (fork.count, ==, 2);
  g_assert_cmpfloat_with_epsilon (fork.branches[0].probability, 0.9, 1e-12);
}

/* The chances are Osborne's. */
static void
test_chances_of_winning (void)
{
  g_autoptr (Sheet) sheet = load ("risk", "values regions");
  g_autoptr (VgGame) duel = vg_test_load_game ("duel");

  sheet_paint (sheet);
  g_assert_cmpstr (read_label (sheet, "values", 3, 3), ==, "0.470");
  g_assert_cmpstr (read_label (sheet, "values", 5, 5), ==, "0.506");
  g_assert_cmpstr (read_label (sheet, "values", 1, 10), ==, ">.999");
  g_assert_cmpint (sheet_get_tint (sheet, "regions", (VgState){ { 3, 3 } }), ==, VG_ROLE_P_TINT);
  g_assert_cmpint (sheet_get_tint (sheet, "regions", (VgState){ { 5, 5 } }), ==, VG_ROLE_E_TINT);
  assert_texts_are_apart (sheet);
  g_assert_false (vg_game_is_all_or_nothing (duel));

  sheet_set (sheet, "show", "heat");
  sheet_paint (sheet);
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 1, 10 }) & 0xffffff, ==,
                   vg_palette_get_heat (sheet->draw.palette, 1));
  g_assert_cmpuint (sheet_get_pixel (sheet, "heat", (VgVec){ 10, 1 }) & 0xff, <, 8);
}

static void
test_selected_forks (void)
{
  g_autoptr (Sheet) volleys = load ("volleys", "values vectograms");
  g_autoptr (Sheet) floor = load ("slippery", "values vectograms");
  g_autoptr (Sheet) pig = load ("pig", "values");

  /* Six soldiers who hit once in five. */
  sheet_set (volleys, "selected", "5,6");
  sheet_paint (volleys);
  assert_texts (volleys, "selection", "26%|39%|25%|8.2%|volley: 2.68");
  assert_texts (volleys, "vectograms", "26%|39%|25%|volley");
  g_assert_cmpuint (count_hubs (volleys, "selection"), ==, 2);
  assert_texts_are_apart (volleys);

  sheet_set (floor, "selected", "3,2");
  sheet_paint (floor);
  assert_texts (floor, "selection", "80%|10%|go[0] [4]: −66.0");
  g_assert_cmpuint (count_hubs (floor, "vectograms"), ==, 4);
  assert_texts_are_apart (floor);

  /* A 4, a 5 and a 6 all reach the goal. */
  sheet_set (pig, "selected", "3,4,2");
  sheet_paint (pig);
  assert_texts (pig, "selection", "50% t+4*: 1|17% t−2");
  assert_texts_are_apart (pig);
}

static void
test_a_chance_move_is_one_move (void)
{
  g_autoptr (Sheet) sheet = load ("duel", "moves choices");

  /* The players' forks are the same, and are drawn once. */
  sheet_paint (sheet);
  g_assert_cmpuint (count_hubs (sheet, "moves"), ==, 144);
  g_assert_cmpuint (sheet_count (sheet, "choices", ITEM_TEXT), ==, 0);
}

static void
test_forks_that_look_alike_are_named (void)
{
  /* Against unfair odds the boldest stake is best, and at fair ones all are. */
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game (
          "<game version='2'><rules ending='land'/><lattice x='0..4' y='0..1'/>"
          "<terminal x='0'/><terminal x='4' payoff='1'/><vectogram name='v' player='E'>"
          "<move name='stake' from='1' to='min(x, 4 - x)'><outcome dx='k' weight='1 + y'/>"
          "<outcome dx='-k' weight='2'/></move></vectogram><zone vectogram='v'/></game>"),
      "moves", NULL);

  sheet_paint (sheet);
  assert_texts (sheet, "moves", "k=1|k=2|k=1,2");
}

/* A bet at even odds on 0 or 4 beats a sure 1, and loses to a sure 3. */
static void
test_kinds_from_afar (void)
{
  g_autoptr (Sheet) sheet =
      sheet_new (vg_test_read_game (
                     "<game version='2'><lattice x='0..2' y='0..4'/><terminal y='0'/><terminal "
                     "y='4' payoff='4'/>"
                     "<terminal x='0' payoff='y'/><terminal x='2'/><vectogram name='v' "
                     "player='E'><move dx='-1'/>"
                     "<move name='bet'><outcome dy='-y'/><outcome dy='4 - y'/></move></vectogram>"
                     "<zone vectogram='v'/></game>"),
                 "moves", NULL);
  const VgRole tints[] = { VG_ROLE_FEW, VG_ROLE_NONE, VG_ROLE_MANY };

  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "move-kinds", ITEM_RECT), ==, 0);
  sheet->viewport.pitch = 4;
  sheet_paint (sheet);
  for (int y = 1; y <= 3; y++)
    g_assert_cmpint (
        sheet_get_tint (sheet, "move-kinds", vg_state_make ((VgVec){ 1, y }, VG_FLAT, VG_E)), ==,
        tints[y - 1]);
}

static void
test_a_mean_cost_is_called_so (void)
{
  g_autoptr (Sheet) sheet = load ("slippery", "values");

  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 600, &sheet->draw);
  g_assert_nonnull (sheet_find_text (sheet, NULL, "expected cost, E to move"));
}

static void
test_usual_sheet (void)
{
  g_autoptr (VgGame) pig = vg_test_load_game ("pig");

  g_assert_cmpint (vg_game_find_usual_sheet (pig).at[0], ==, 0);
}

static void
test_cloud_and_trajectories (void)
{
  g_autoptr (Sheet) sheet = load ("duel", "cloud paths");

  /* The first casualty is P's three times in four. */
  sheet_set (sheet, "pins", "1,2,E");
  sheet_paint (sheet);

  guint32 start = sheet_get_pixel (sheet, "cloud", (VgVec){ 1, 2 }) & 0xff,
          likely = sheet_get_pixel (sheet, "cloud", (VgVec){ 0, 2 }) & 0xff,
          rare = sheet_get_pixel (sheet, "cloud", (VgVec){ 1, 1 }) & 0xff;
  g_assert_true (0 < start && start < likely && likely < rare);
  g_assert_cmphex (sheet_get_pixel (sheet, "cloud", (VgVec){ 2, 2 }), ==, 0);
  g_assert_cmpuint (count_hubs (sheet, "paths"), ==, 2);

  const VgTrack *track = sheet->workings->tracks[0];
  double sum = 0;
  for (guint i = 0; i < track->n_flows; i++)
    sum += track->flows[i].times;
  g_assert_cmpuint (track->n_flows, ==, 4);
  g_assert_cmpfloat_with_epsilon (sum, 1.25, 1e-12);
}

static void
test_cloud_clear_of_rulers (void)
{
  g_autoptr (Sheet) sheet = load ("duel", "cloud");

  sheet_set (sheet, "pins", "6,6,E");
  sheet_paint (sheet);

  g_autoptr (GPtrArray) images = sheet_list (sheet, "cloud", ITEM_IMAGE);
  g_autoptr (GPtrArray) numbers = sheet_list (sheet, "axes", ITEM_TEXT);
  VgBox tint = ((const Item *) images->pdata[0])->box;

  g_assert_cmpuint (numbers->len, >, 10);
  for (guint i = 0; i < numbers->len; i++)
    g_assert_false (vg_box_overlaps (tint, ((const Item *) numbers->pdata[i])->box));
}

static void
paint_histogram (Sheet *sheet, const VgOdds *odds, VgBox box)
{
  sheet_wipe (sheet);
  vg_histogram_paint (&(VgHistogram){ odds, vg_solution_get_game (sheet->solution), box, 9 },
                      &sheet->draw);
  assert_texts_are_apart (sheet);
  VG_FOR_EACH (const Item, item, sheet->items)
    g_assert_true (
        vg_box_contains (vg_box_grow (box, 0.5), (VgPoint){ item->box.x0, item->box.y0 })
        && vg_box_contains (vg_box_grow (box, 0.5), (VgPoint){ item->box.x1, item->box.y1 }));
}

static void
test_histogram (void)
{
  g_autoptr (Sheet) sheet = load ("bluff", "none");
  VgOddsEnding few[] = { { -2, 0.125 }, { 0, 0.25 }, { 3, 0.5 } }, many[1000];
  VgOdds odds = { .endings = few, .n_endings = G_N_ELEMENTS (few), .never = 0.125 };

  paint_histogram (sheet, &odds, (VgBox){ 0, 0, 320, 200 });
  assert_texts (sheet, "legend", "P wins: 12.5%|drawn: 25%|E wins: 50%|never ends: 12.5%");
  assert_texts (sheet, "bars", "12.5%|25%|50%");
  assert_texts (sheet, "axes", "−2|3|never");

  for (int i = 0; i < 1000; i++)
    many[i] = (VgOddsEnding){ 7 * i - 2000, 0.001 };
  odds = (VgOdds){ .endings = many, .n_endings = G_N_ELEMENTS (many) };
  for (int width = 150; width < 700; width += 130)
    {
      paint_histogram (sheet, &odds, (VgBox){ 0, 0, width, 150 });
      assert_texts (sheet, "legend", "P wins: 28.6%|E wins: 71.4%");

      /* No bar mixes the two sides. */
      g_autoptr (GPtrArray) bars = sheet_list (sheet, "bars", ITEM_RECT);
      double heights[2] = { 0 };
      for (guint i = 0; i < bars->len; i++)
        {
          const Item *bar = bars->pdata[i];

          heights[bar->pen.role == VG_ROLE_P] += bar->box.y1 - bar->box.y0;
        }
      g_assert_cmpuint (bars->len, <=, 80);
      g_assert_cmpfloat_with_epsilon (heights[1] / (heights[0] + heights[1]), 0.286, 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/digits", test_digits);
  g_test_add_func ("/chance/equal-outcomes-share-a-branch", test_equal_outcomes_share_a_branch);
  g_test_add_func ("/chance/chances-of-winning", test_chances_of_winning);
  g_test_add_func ("/chance/selected-forks", test_selected_forks);
  g_test_add_func ("/chance/a-chance-move-is-one-move", test_a_chance_move_is_one_move);
  g_test_add_func ("/chance/forks-that-look-alike-are-named", test_forks_that_look_alike_are_named);
  g_test_add_func ("/chance/kinds-from-afar", test_kinds_from_afar);
  g_test_add_func ("/chance/a-mean-cost-is-called-so", test_a_mean_cost_is_called_so);
  g_test_add_func ("/chance/usual-sheet", test_usual_sheet);
  g_test_add_func ("/chance/cloud-and-trajectories", test_cloud_and_trajectories);
  g_test_add_func ("/chance/cloud-clear-of-rulers", test_cloud_clear_of_rulers);
  g_test_add_func ("/chance/histogram", test_histogram);
  return g_test_run ();
}
