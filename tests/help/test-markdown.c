#include "ui/help/markdown.h"

static const VgBlock *
assert_block (const GPtrArray *blocks, guint index, VgBlockKind kind, const char *text)
{
  g_assert_cmpuint (index, <, blocks->len);

  const VgBlock *block = g_ptr_array_index (blocks, index);

  g_assert_cmpint (block->kind, ==, kind);
  g_assert_cmpstr (block->text->str, ==, text);
  return block;
}

static void
test_blocks (void)
{
  g_autoptr (GPtrArray) blocks = vg_markdown_parse ("## Title\none\ntwo\n\n"
                                                    "12. item\n    goes on\n  - inner\n"
                                                    "  ```sh\n  # a\n\n    | b\n  ```\n"
                                                    "![a](b.png)\nafter\n");

  g_assert_cmpint (assert_block (blocks, 0, VG_BLOCK_HEADING, "Title")->level, ==, 2);
  assert_block (blocks, 1, VG_BLOCK_PARAGRAPH, "one two");
  g_assert_cmpstr (assert_block (blocks, 2, VG_BLOCK_ITEM, "item goes on")->marker, ==, "12.");
  g_assert_cmpint (assert_block (blocks, 3, VG_BLOCK_ITEM, "inner")->level, ==, 1);
  assert_block (blocks, 4, VG_BLOCK_CODE, "# a\n\n  | b");
  assert_block (blocks, 5, VG_BLOCK_PARAGRAPH, "![a](b.png)");
  assert_block (blocks, 6, VG_BLOCK_PARAGRAPH, "after");
  g_assert_cmpuint (blocks->len, ==, 7);
}

static void
test_table (void)
{
  g_autoptr (GPtrArray) blocks =
      vg_markdown_parse ("| | b |\n|---|--:|\n| `E\\|P` | - |\n| - | - |\n");
  const VgBlock *table = assert_block (blocks, 0, VG_BLOCK_TABLE, "");
  const char *rows[][3] = { { "", "b" }, { "`E|P`", "-" }, { "-", "-" } };

  g_assert_cmpuint (table->rows->len, ==, G_N_ELEMENTS (rows));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_assert_cmpstrv (g_ptr_array_index (table->rows, i), rows[i]);
}

static void
test_spans (void)
{
  static const char *const cases[][2] = {
    { "a < b & 2 * x * y", "a &lt; b &amp; 2 * x * y" },
    { "**b** *i* \\*", "<b>b</b> <i>i</i> *" },
    { "[**a**](b.md#c&d)", "<a href=\"b.md#c&amp;d\"><b>a</b></a>" },
    { "`*<a>*`", "<span face=\"monospace\" insert_hyphens=\"false\">*&lt;a&gt;*</span>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *markup = vg_markdown_to_markup (cases[i][0]);

      g_assert_cmpstr (markup, ==, cases[i][1]);
    }
}

static void
test_anchor (void)
{
  g_autofree char *anchor = vg_markdown_to_anchor ("The book's `--first` (E)");

  g_assert_cmpstr (anchor, ==, "the-books---first-e");
}

static void
test_picture (void)
{
  g_autofree char *path = NULL, *description = NULL;

  g_assert_false (vg_markdown_read_picture ("![a](b.png) and (more)", &path, &description));
  g_assert_true (vg_markdown_read_picture ("![At (1, 2)](images/b.png)", &path, &description));
  g_assert_cmpstr (path, ==, "images/b.png");
  g_assert_cmpstr (description, ==, "At (1, 2)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/markdown/blocks", test_blocks);
  g_test_add_func ("/markdown/table", test_table);
  g_test_add_func ("/markdown/spans", test_spans);
  g_test_add_func ("/markdown/anchor", test_anchor);
  g_test_add_func ("/markdown/picture", test_picture);
  return g_test_run ();
}
