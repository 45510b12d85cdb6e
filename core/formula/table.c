#include "core/formula/table.h"

#include "core/base/parse.h"
#include "core/base/spelling.h"

#include <glib/gi18n.h>

static void
table_clear (VgTable *table)
{
  g_free (table->text);
  g_free (table->entries);
}

VG_DEFINE_SHARED (VgTable, vg_table, table_clear)

static gboolean
is_separator (const char *p)
{
  return *p == ',' || *p == ';';
}

static const char *
skip_spaces (const char *p, const char *end)
{
  while (p < end && vg_spelling_is_space (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

/* Appends the numbers of the line from @p to @end. */
static gboolean
read_row (const char *p, const char *end, GArray *entries, GError **error)
{
  while ((p = skip_spaces (p, end)) < end)
    {
      const char *start = p;
      int64_t entry = 0;

      while (p < end && !is_separator (p) && skip_spaces (p, end) == p)
        p = g_utf8_next_char (p);
      g_autofree char *word = g_strndup (start, (gsize) (p - start));
      if (*word == '\0')
        return vg_fail (error, VG_ERROR_INVALID, 0,
                        _ ("a cell of the table is empty; write a number there, such as 0"));
      if (entries->len == VG_MAX_TABLE)
        return vg_fail (error, VG_ERROR_LIMIT, 0,
                        _ ("the table is too large; the limit is %d numbers"), VG_MAX_TABLE);
      if (!vg_parse_integer (word, INT64_MIN, INT64_MAX, &entry, error))
        return FALSE;
      g_array_append_val (entries, entry);
      p = skip_spaces (p, end);
      p += p < end && is_separator (p);
    }
  return TRUE;
}

static const char *
find_line_end (const char *line)
{
  return line + strcspn (line, "\r\n");
}

static const char *
find_next_line (const char *line)
{
  const char *end = find_line_end (line);
  return *end == '\0' ? NULL : end + 1 + g_str_has_prefix (end, "\r\n");
}

/* @text without its blank lines, the indentation that the rest share, or spaces at their ends. */
static char *
dup_rows (const char *text)
{
  GString *rows = g_string_new (NULL);
  gsize shared = G_MAXSIZE;

  for (int pass = 0; pass < 2; pass++)
    for (const char *line = text; line != NULL; line = find_next_line (line))
      {
        const char *end = find_line_end (line);
        if (skip_spaces (line, end) == end)
          continue;
        shared = MIN (shared, strspn (line, " \t"));
        while (vg_spelling_is_space (g_utf8_get_char (g_utf8_prev_char (end))))
          end = g_utf8_prev_char (end);
        if (pass == 1)
          g_string_append_len (g_string_append (rows, rows->len > 0 ? "\n" : ""), line + shared,
                               end - line - (gssize) shared);
      }
  /* These two are spaces here, but no characters to XML. */
  return g_strdelimit (g_string_free (rows, FALSE), "\f\v", ' ');
}

static gboolean
read_rows (VgTable *table, const char *text, GArray *entries, GError **error)
{
  int number = 1;

  for (const char *line = text; line != NULL; line = find_next_line (line), number++)
    {
      guint before = entries->len;
      if (!read_row (line, find_line_end (line), entries, error))
        {
          vg_error_set_line (error, number);
          return FALSE;
        }
      int64_t columns = entries->len - before;
      if (columns == 0)
        continue;
      if (table->rows > 0 && columns != table->columns)
        return vg_fail (error, VG_ERROR_INVALID, number,
                        _ ("row %" PRId64 " of the table has a length of %" PRId64
                           ", and row 0 of %" PRId64 "; fill every cell, with 0 if need be"),
                        table->rows, columns, table->columns);
      table->columns = columns;
      table->rows++;
    }
  return table->rows > 0
         || vg_fail (error, VG_ERROR_INVALID, 0,
                     _ ("the table is empty; write its rows of whole numbers, a line each"));
}

VgTable *
vg_table_parse (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (VgTable) table = g_atomic_rc_box_new0 (VgTable);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (int64_t));

  if (!read_rows (table, valid, entries, error))
    return NULL;
  table->text = dup_rows (valid);
  table->range = (VgRange){ INT64_MAX, INT64_MIN };
  VG_FOR_EACH (const int64_t, entry, entries)
    table->range = (VgRange){ MIN (table->range.low, *entry), MAX (table->range.high, *entry) };
  table->entries = g_array_steal (entries, NULL);
  return g_steal_pointer (&table);
}
