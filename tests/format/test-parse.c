#include "core/base/parse.h"
#include "tests/support/support.h"

#define NBSP "\u00a0"
#define MINUS "\u2212"

static void
assert_refused (gboolean parsed, GError **error, const char *remedy)
{
  g_assert_false (parsed);
  g_assert_nonnull (*error);
  g_assert_true (g_utf8_validate ((*error)->message, -1, NULL));
  vg_test_assert_contains ((*error)->message, remedy);
  g_clear_error (error);
}

static void
test_integers (void)
{
  static const struct
  {
    const char *text;
    int64_t value;
  } good[] = {
    { "2", 2 },        { " +2\t", 2 },
    { "2.0", 2 },      { "-2.00", -2 },
    { "007", 7 },      { NBSP MINUS "3" NBSP, -3 },
    { "- 3", -3 },     { "9223372036854775807", INT64_MAX },
    { "\u20135", -5 }, { "-9223372036854775808", INT64_MIN },
  };
  static const char *const bad[][2] = {
    { "0.5", "scale" },
    { "2.01", "scale" },
    { "", "whole number" },
    { "-", "whole number" },
    { "1,000", "plain digits" },
    { "1 000", "plain digits" },
    { "1e3", "plain digits" },
    { "0x10", "plain digits" },
    { "--2", "whole number" },
    { "2\xff", "whole number" },
    { "9223372036854775808", "limit" },
  };
  int64_t value = 0;
  GError *error = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (vg_parse_integer (good[i].text, INT64_MIN, INT64_MAX, &value, NULL));
      g_assert_cmpint (value, ==, good[i].value);
    }
  value = 42;
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (vg_parse_integer (bad[i][0], INT64_MIN, INT64_MAX, &value, &error), &error,
                    bad[i][1]);
  assert_refused (vg_parse_integer ("11", 0, 10, &value, &error), &error, "from 0 to 10");
  g_assert_cmpint (value, ==, 42);
}

static void
test_reals (void)
{
  double value = 0;
  GError *error = NULL;
  g_assert_true (vg_parse_real (" " MINUS "8.5", -10, 10, &value, NULL));
  g_assert_cmpfloat (value, ==, -8.5);
  assert_refused (vg_parse_real ("8,5", 0, 10, &value, &error), &error, "8.5");
  assert_refused (vg_parse_real ("nan", 0, 10, &value, &error), &error, "number");
  assert_refused (vg_parse_real ("11", 0.5, 10, &value, &error), &error, "from 0.5 to 10");
}

static void
test_ranges (void)
{
  static const char *const good[][2] = {
    { "3", "3" },
    { "3..3", "3" },
    { " 0 .. 3 ", "0..3" },
    { "8..", "8.." },
    { "..", ".." },
    { ".." MINUS "1", "..-1" },
    { "-7..-3", "-7..-3" },
    { "0.0..+16.0", "0..16" },
    { "-1000000000..1000000000", "-1000000000..1000000000" },
  };
  static const char *const bad[][2] = {
    { "3-7", "write 3..7" },      { "3 \u2013 7", "write 3..7" }, { "7..3", "write 3..7" },
    { "3:7", "write 3..7" },      { "3...7", "write 3..7" },      { "3\u20267", "write 3..7" },
    { "-7--3", "write -7..-3" },  { "-7 to -3", "write -7..-3" }, { "", "such as" },
    { "1..2..3", "such as" },     { "0..n", "such as" },          { "0..2.5", "scale" },
    { "0..1000000001", "limit" },
  };
  int64_t low = 0;
  int64_t high = 0;
  GError *error = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (vg_parse_range (good[i][0], &low, &high, NULL));
      g_autofree char *text = vg_format_range (low, high);
      g_assert_cmpstr (text, ==, good[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (vg_parse_range (bad[i][0], &low, &high, &error), &error, bad[i][1]);
  assert_refused (vg_parse_number_range ("8..", &(VgNumber){ 0 }, &(VgNumber){ 0 }, &error), &error,
                  "both ends");
}

static void
test_nodes (void)
{
  static const char *const good[] = { "14,-11", " 14 , " MINUS "11 ", "(14, -11)", "(14 -11)",
                                      "+14.0," NBSP "-11" };
  static const char *const bad[] = { "", "(", "14", "14,", "14,11,2", "14,,11", "(14,11", "a,b" };
  GError *error = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      VgVec node = { 0, 0 };
      g_assert_true (vg_parse_node (good[i], &node, NULL, NULL));
      g_assert_true (vg_vec_equal (node, (VgVec){ 14, -11 }));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (vg_parse_node (bad[i], &(VgVec){ 0, 0 }, NULL, &error), &error, "14,11");
}

static void
test_keywords (void)
{
  static const char *const sides[] = { "left", "right", "bottom", "top", NULL };
  GError *error = NULL;
  guint mask = 0;
  VgPlayer player = VG_E;
  gboolean truth = FALSE;
  g_assert_true (vg_parse_keywords (" Right," NBSP "TOP, ", sides, &mask, NULL));
  g_assert_cmpuint (mask, ==, VG_SIDE_RIGHT | VG_SIDE_TOP);
  g_assert_true (vg_parse_keywords ("", sides, &mask, NULL));
  g_assert_cmpuint (mask, ==, 0);
  g_assert_true (vg_parse_player (" p", &player, NULL));
  g_assert_cmpint (player, ==, VG_P);
  g_assert_true (vg_parse_boolean ("TRUE", &truth, NULL));
  g_assert_true (truth);
  assert_refused (vg_parse_keywords ("top rigth", sides, &mask, &error), &error, "mean “right”");
  assert_refused (vg_parse_boolean ("maybe", &truth, &error), &error, "false, true");
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *text;
    guint64 bytes;
  } good[] = { { "4096", 4096 },       { "1k", 1024 },          { "500M", 524288000 },
               { "1.5G", 1610612736 }, { "2 GiB", 2147483648 }, { "3 MB", 3000000 } };
  static const char *const bad[] = { "", "0", "-1G", "G", "2 apples", "1Mi", "99999999T" };
  guint64 bytes = 0;
  GError *error = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (vg_parse_size (good[i].text, &bytes, NULL));
      g_assert_cmpuint (bytes, ==, good[i].bytes);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (vg_parse_size (bad[i], &bytes, &error), &error, "500M");
}

static void
test_assignments (void)
{
  g_autofree char *name = NULL;
  g_autofree char *value = NULL;
  GError *error = NULL;
  assert_refused (vg_parse_assignment ("a", &name, &value, &error), &error, "NAME=VALUE");
  assert_refused (vg_parse_assignment (" =4", &name, &value, &error), &error, "NAME=VALUE");
  g_assert_true (vg_parse_assignment (" темп =" NBSP "1..4", &name, &value, NULL));
  g_assert_cmpstr (name, ==, "темп");
  g_assert_cmpstr (value, ==, "1..4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parse/integers", test_integers);
  g_test_add_func ("/parse/reals", test_reals);
  g_test_add_func ("/parse/ranges", test_ranges);
  g_test_add_func ("/parse/nodes", test_nodes);
  g_test_add_func ("/parse/keywords", test_keywords);
  g_test_add_func ("/parse/sizes", test_sizes);
  g_test_add_func ("/parse/assignments", test_assignments);
  return g_test_run ();
}
