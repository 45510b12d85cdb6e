/* Parameters that are decimals, by every route. */
#include "core/base/parse.h"
#include "core/document/edit/parameters.h"
#include "core/study/settings.h"
#include "tests/edit/checks.h"

static VgNumber
number (const char *text)
{
  VgNumber read = { 0 };

  g_assert_true (vg_parse_number (text, &read, NULL));
  return read;
}

static void
assert_number (VgNumber actual, const char *expected)
{
  VgNumeral numeral = vg_number_spell (actual);

  g_assert_cmpstr (numeral.text, ==, expected);
}

static void
test_numbers (void)
{
  /* As typed and as spelt, in rising order. */
  static const char *const good[][2] = {
    { "-9223372036854775808", "-9223372036854775808" },
    { "−1.50", "-1.5" },
    { "-0.000000000000000001", "-0.000000000000000001" },
    { "-0.0", "0" },
    { " +.05", "0.05" },
    { "0.333333333333333333", "0.333333333333333333" },
    { "2.0000000000000000000000", "2" },
    { "9223372036854775807", "9223372036854775807" },
  };
  static const char *const bad[][2] = {
    { "0,2", "did you mean 0.2?" },
    { "1/3", "plain digits" },
    { "1e-3", "plain digits" },
    { "0.1234567890123456789", "too many digits" },
    { "9223372036854775807.5", "too many digits" },
    { "9223372036854775808", "past the limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      assert_number (number (good[i][0]), good[i][1]);
      g_assert_true (vg_number_to_real (number (good[i][0])) == g_ascii_strtod (good[i][1], NULL));
      for (guint j = 0; j < G_N_ELEMENTS (good); j++)
        g_assert_cmpint (vg_number_compare (number (good[i][0]), number (good[j][0])), ==,
                         (i > j) - (i < j));
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (vg_parse_number (bad[i][0], &(VgNumber){ 0 }, &error));
      vg_test_assert_contains (error->message, bad[i][1]);
    }
}

static void
test_settings (void)
{
  static const char *const bad[][2] = {
    { "0.1..0.9", "needs a step" },
    { "0,1..0,9:0,1", "did you mean 0.1..0.9:0.1?" },
    { "0.9..0.1:0.1", "write 0.1..0.9" },
    { "0..1:0.0", "above 0" },
    { "0..1000:0.000000000000000001", "too many digits" },
  };
  g_autoptr (VgSettings) settings = vg_settings_parse ("p", "0.05..0.95:0.05, -0.5..1.5", NULL);
  g_autofree char *few = vg_settings_suggest (&(VgParameter){ .value = { 3, 1 } }, 4);
  g_autofree char *inner = vg_settings_suggest (
      &(VgParameter){
          .value = { 2, 1 }, .has_min = TRUE, .has_max = TRUE, .min = { 5, 2 }, .max = { 95, 2 } },
      4);
  g_assert_cmpstr (inner, ==, "0.2, 0.4, 0.6, 0.8");

  g_autofree char *many = vg_settings_suggest (&(VgParameter){ .value = { 3, 1 } }, 41);

  g_assert_cmpuint (vg_settings_count (settings), ==, 22);
  assert_number (vg_settings_get (settings, 5), "0.3");
  assert_number (vg_settings_get (settings, 18), "0.95");
  assert_number (vg_settings_get (settings, 21), "1.5");
  g_assert_cmpstr (few, ==, "0, 0.5, 1");
  g_assert_cmpstr (many, ==, "0..1:0.05");
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (vg_settings_parse ("p", bad[i][0], &error));
      vg_test_assert_contains (error->message, bad[i][1]);
    }
}

static void
test_sliders (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<parameter name='p' value='0.30'/><parameter name='odd' value='3' min='1' max='8' step='2'/>"
      "<lattice x='0..3' y='0..3'/>");
  g_autoptr (VgGame) whole = vg_test_read_game (
      "<parameter name='a' value='2.0' min='0.0' max='5'/><lattice x='0..3' y='0..3'/>");
  VgSlider fine = vg_parameter_get_slider (vg_game_get_parameter (game, 0));
  VgSlider odd = vg_parameter_get_slider (vg_game_get_parameter (game, 1));
  g_autoptr (VgGame) within = vg_edit_slide (game, 0, number ("0.57"), NULL);
  g_autoptr (VgGame) at_end = vg_edit_slide (game, 0, number ("1"), NULL);
  g_autoptr (VgGame) stepped = vg_edit_set_slider_step (whole, 0, number ("1"), NULL);

  assert_number (fine.max, "1");
  assert_number (vg_slider_snap (fine, 0.5651), "0.57");
  assert_number (vg_slider_snap (odd, 4.1), "5");
  assert_number (vg_slider_snap (odd, 8), "8");
  vg_assert_saved (within, "<parameter name=\"p\" value=\"0.57\"/>");
  vg_assert_saved (within, "max=\"8\" step=\"2\"/>");
  vg_assert_saved (at_end, "<parameter name=\"p\" value=\"1\" step=\"0.01\"/>");
  vg_assert_saved (whole, "<game version=\"1\"");
  vg_assert_saved (stepped, "<game version=\"2\"");
}

/* No route takes a fraction to a formula of whole numbers. */
static void
test_refusals (void)
{
  static const char *const uses[] = {
    "<coordinate name='t' range='0..a'/>",
    "<wall x='a' y='1'/>",
    "<wall where='x == a'/>",
    "<define name='d' as='a + 1'/><terminal x='3' payoff='d'/>",
    "<vectogram name='P' player='P'><move dy='-k' from='1' to='a'/></vectogram>",
  };
  static const char *const calls[] = {
    "solve g.vgame --set a=1.5",
    "sweep g.vgame --vary a=1..2:0.5 --from 2,2",
    "export g.vgame --overlay a=1,1.5 -o g.svg",
    "export g.vgame --scene half -o g.svg",
  };

  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<game version='2'><parameter name='a' value='1'/><lattice x='0..3' y='0..3'/>"
          "<terminal x='0' payoff='y'/>%s<scene name='half' set='a=1.5'/></game>",
          uses[i]);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (GError) error = NULL;

      vg_assert_refused (vg_edit_slide (game, 0, number ("1.5"), &error), &error, "whole");
      g_free (vg_test_write_scratch ("g.vgame", text));
      for (guint j = 0; i == 3 && j < G_N_ELEMENTS (calls); j++)
        {
          g_autofree char *script = g_strconcat ("vectogram ", calls[j], NULL);
          g_autoptr (VgTestRun) run = vg_test_run_script (script);

          g_assert_cmpint (run->status, ==, 1);
          vg_test_assert_contains (run->err, "whole");
        }
    }
}

static void
test_commands (void)
{
  static const char idle[] = "<parameter name='p' value='0.5'/><lattice x='0..1' y='0..0'/>"
                             "<scene name='low' set='p=-0.25'/>";
  g_autoptr (VgTestRun) comma = vg_test_run_on (
      "<parameter name='p' value='1'/><lattice x='0..1' y='0..0'/><scene name='s' set='p=0,2'/>",
      "check", "-", NULL);
  g_autoptr (VgTestRun) plot =
      vg_test_run_on (idle, "sweep", "-", "--vary=p=0..1:0.05", "--from=1,0", "-o", "p.svg", NULL);
  g_autofree char *path = vg_test_dup_scratch_path ("p.svg");
  g_autofree char *picture = vg_test_read_file (path);

  vg_test_assert_prints (
      vg_test_run_on (idle, "sweep", "-", "--vary=p=-0.1..0.1:0.1", "--from=1,0", NULL),
      "p,value_E,value_P,low_E,high_E,low_P,high_P\n"
      "-0.1,0,0,0,0,0,0\n0,0,0,0,0,0,0\n0.1,0,0,0,0,0,0\n");
  vg_test_assert_contains (comma->err, "did you mean 0.2?");
  vg_test_assert_contains (picture, ">0.6<");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decimals/numbers", test_numbers);
  g_test_add_func ("/decimals/settings", test_settings);
  g_test_add_func ("/decimals/sliders", test_sliders);
  g_test_add_func ("/decimals/commands", test_commands);
  g_test_add_func ("/decimals/refusals", test_refusals);
  return g_test_run ();
}
