#include "ui/help/markdown.h"

static const VgParagraph *
assert_paragraph (const GPtrArray *paragraphs, guint index, VgParagraphKind kind, const char *text)
{
  g_assert_cmpuint (index, <, paragraphs->len);

  const VgParagraph *paragraph = g_ptr_array_index (paragraphs, index);

  g_assert_cmpint (paragraph->kind, ==, kind);
  g_assert_cmpstr (paragraph->text->str, ==, text);
  return paragraph;
}

static void
test_paragraphs (void)
{
  g_autoptr (GPtrArray) paragraphs = vg_markdown_parse ("## Title\none\ntwo\n\n"
                                                        "12. item\n    goes on\n  - inner\n"
                                                        "  ```sh\n  # a\n\n    | b\n  ```\n"
                                                        "![a](b.png)\nafter\n");

  g_assert_cmpint (assert_paragraph (paragraphs, 0, VG_PARAGRAPH_HEADING, "Title")->level, ==, 2);
  assert_paragraph (paragraphs, 1, VG_PARAGRAPH_PLAIN, "one two");
  g_assert_cmpstr (assert_paragraph (paragraphs, 2, VG_PARAGRAPH_ITEM, "item goes on")->marker, ==,
                   "12.");
  g_assert_cmpint (assert_paragraph (paragraphs, 3, VG_PARAGRAPH_ITEM, "inner")->level, ==, 1);
  assert_paragraph (paragraphs, 4, VG_PARAGRAPH_CODE, "# a\n\n  | b");
  assert_paragraph (paragraphs, 5, VG_PARAGRAPH_PLAIN, "![a](b.png)");
  assert_paragraph (paragraphs, 6, VG_PARAGRAPH_PLAIN, "after");
  g_assert_cmpuint (paragraphs->len, ==, 7);
}

static void
test_table (void)
{
  g_autoptr (GPtrArray) paragraphs =
      vg_markdown_parse ("| | b |\n|---|--:|\n| `E\\|P` | - |\n| - | - |\n");
  const VgParagraph *table = assert_paragraph (paragraphs, 0, VG_PARAGRAPH_TABLE, "");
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
  g_test_add_func ("/markdown/paragraphs", test_paragraphs);
  g_test_add_func ("/markdown/table", test_table);
  g_test_add_func ("/markdown/spans", test_spans);
  g_test_add_func ("/markdown/anchor", test_anchor);
  g_test_add_func ("/markdown/picture", test_picture);
  return g_test_run ();
}
