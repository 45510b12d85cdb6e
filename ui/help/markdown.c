#include "ui/help/markdown.h"

#include <string.h>

/* The groups of SPAN_PATTERN. */
enum
{
  SPAN_ESCAPED = 1,
  SPAN_CODE,
  SPAN_LINK,
  SPAN_TARGET,
  SPAN_BOLD,
  SPAN_ITALIC,
};

#define SPAN_PATTERN                                                                               \
  "\\\\([[:punct:]])|`([^`]+)`|!?\\[([^]]+)\\]\\(([^) ]+)\\)|\\*\\*(.+?)\\*\\*|\\*([^* ][^*]*)\\*"

static void
free_paragraph (gpointer data)
{
  VgParagraph *paragraph = data;

  g_free (paragraph->marker);
  g_string_free (paragraph->text, TRUE);
  g_ptr_array_unref (paragraph->rows);
  g_free (paragraph);
}

static VgParagraph *
add_paragraph (GPtrArray *paragraphs, VgParagraphKind kind, const char *text)
{
  VgParagraph *paragraph = g_new0 (VgParagraph, 1);

  paragraph->kind = kind;
  paragraph->text = g_string_new (text);
  paragraph->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_ptr_array_add (paragraphs, paragraph);
  return paragraph;
}

/* Adds the row @line, which starts with a bar, unless it is the rule under the heading. */
static void
add_row (VgParagraph *table, const char *line)
{
  if (table->rows->len == 1 && strchr (line, '-') != NULL && line[strspn (line, "|-: ")] == '\0')
    return;

  g_autofree char *inside =
      g_strndup (line + 1, strlen (line + 1) - g_str_has_suffix (line + 1, "|"));
  GStrv cells = g_regex_split_simple ("(?<!\\\\)\\|", inside, 0, 0);

  for (GStrv cell = cells; *cell != NULL; cell++)
    {
      GString *text = g_string_new (g_strstrip (*cell));

      g_string_replace (text, "\\|", "|", 0);
      g_free (*cell);
      *cell = g_string_free (text, FALSE);
    }
  g_ptr_array_add (table->rows, cells);
}

/* The length of the list marker that starts @line, or 0. */
static gsize
measure_marker (const char *line)
{
  gsize digits = strspn (line, "0123456789");

  if (g_str_has_prefix (line, "- ") || g_str_has_prefix (line, "* "))
    return 1;
  return digits > 0 && g_str_has_prefix (line + digits, ". ") ? digits + 1 : 0;
}

/* Takes a @line outside code, stripped of @indent spaces. Returns the paragraph that the next line
 * may continue, as @open was for this one. */
static VgParagraph *
add_line (GPtrArray *paragraphs, VgParagraph *open, const char *line, gsize indent)
{
  gsize hashes = strspn (line, "#"), marker = measure_marker (line);

  if (*line == '\0')
    return NULL;
  if (hashes > 0 && line[hashes] == ' ')
    {
      add_paragraph (paragraphs, VG_PARAGRAPH_HEADING, line + hashes + 1)->level = (int) hashes;
      return NULL;
    }
  if (*line == '!' && line[1] == '[' && g_str_has_suffix (line, ")"))
    {
      add_paragraph (paragraphs, VG_PARAGRAPH_PLAIN, line);
      return NULL;
    }

  if (*line == '|')
    {
      if (open == NULL || open->kind != VG_PARAGRAPH_TABLE)
        open = add_paragraph (paragraphs, VG_PARAGRAPH_TABLE, "");
      add_row (open, line);
    }
  else if (marker > 0)
    {
      open = add_paragraph (paragraphs, VG_PARAGRAPH_ITEM, line + marker + 1);
      open->marker = marker > 1 ? g_strndup (line, marker) : g_strdup ("•");
      open->level = indent > 0;
    }
  else if (open != NULL && open->kind != VG_PARAGRAPH_TABLE)
    g_string_append_printf (open->text, " %s", line);
  else
    open = add_paragraph (paragraphs, VG_PARAGRAPH_PLAIN, line);
  return open;
}

GPtrArray *
vg_markdown_parse (const char *text)
{
  GPtrArray *paragraphs = g_ptr_array_new_with_free_func (free_paragraph);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  VgParagraph *open = NULL;
  gsize fence_indent = 0;

  for (GStrv line = lines; *line != NULL; line++)
    {
      gsize indent = strspn (g_strchomp (*line), " ");
      gboolean in_code = open != NULL && open->kind == VG_PARAGRAPH_CODE;

      if (g_str_has_prefix (*line + indent, "```"))
        {
          open = in_code ? NULL : add_paragraph (paragraphs, VG_PARAGRAPH_CODE, "");
          fence_indent = indent;
        }
      else if (in_code)
        g_string_append_printf (open->text, "%s%s", open->text->len > 0 ? "\n" : "",
                                *line + MIN (indent, fence_indent));
      else
        open = add_line (paragraphs, open, *line + indent, indent);
    }
  return paragraphs;
}

static void
append_escaped (GString *markup, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (markup, escaped);
}

static void
append_span (GString *markup, const GMatchInfo *match)
{
  /* The last group to have matched tells the kind of span. */
  int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *text = g_match_info_fetch (match, group == SPAN_TARGET ? SPAN_LINK : group);
  g_autofree char *inner =
      group > SPAN_CODE ? vg_markdown_to_markup (text) : g_markup_escape_text (text, -1);

  if (group == SPAN_TARGET)
    {
      g_autofree char *target = g_match_info_fetch (match, SPAN_TARGET);

      g_string_append (markup, "<a href=\"");
      append_escaped (markup, target, -1);
      g_string_append_printf (markup, "\">%s</a>", inner);
    }
  else if (group == SPAN_CODE)
    g_string_append_printf (markup, "<span face=\"monospace\" insert_hyphens=\"false\">%s</span>",
                            inner);
  else if (group == SPAN_BOLD)
    g_string_append_printf (markup, "<b>%s</b>", inner);
  else if (group == SPAN_ITALIC)
    g_string_append_printf (markup, "<i>%s</i>", inner);
  else
    g_string_append (markup, inner);
}

char *
vg_markdown_to_markup (const char *text)
{
  g_autoptr (GRegex) spans = g_regex_new (SPAN_PATTERN, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *markup = g_string_new (NULL);
  int done = 0;

  for (g_regex_match (spans, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start, end;

      g_match_info_fetch_pos (match, 0, &start, &end);
      append_escaped (markup, text + done, start - done);
      append_span (markup, match);
      done = end;
    }
  append_escaped (markup, text + done, -1);
  return g_string_free (markup, FALSE);
}

char *
vg_markdown_to_anchor (const char *text)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == ' ')
      g_string_append_c (anchor, '-');
    else if (*at == '-' || *at == '_' || g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (at)));
  return g_string_free (anchor, FALSE);
}

gboolean
vg_markdown_read_picture (const char *text, char **path, char **description)
{
  const char *middle = strstr (text, "](");

  if (!g_str_has_prefix (text, "![") || middle == NULL
      || g_strcmp0 (strchr (middle, ')'), ")") != 0)
    return FALSE;
  *description = g_strndup (text + 2, middle - text - 2);
  *path = g_strndup (middle + 2, strlen (middle) - 3);
  return TRUE;
}
