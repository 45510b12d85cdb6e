#include "core/format/tags.h"

#include "core/base/spelling.h"
#include "core/format/refusals.h"

#include <glib/gi18n.h>

/* game, about, rules, lattice and view, which the limit on elements does not count. */
#define SINGLE_ELEMENTS 5
/* libxml2 compares every two attributes of a tag. No element of a game has ten. */
#define MAX_ATTRIBUTES 1000
/* A little past this, libxml2 gives up with errors that name other causes. */
#define MAX_MARKUP_SIZE 8000000

/* Generous measures of what a game and its boards take. Long values are formulas, compiled to an
 * instruction a character at worst. */
#define BYTES_PER_ELEMENT 400
#define BYTES_PER_ATTRIBUTE 150
#define SHORT_VALUE 16
#define BYTES_PER_LONG_VALUE_BYTE 64
#define BYTES_PER_BYTE 4

typedef struct
{
  int attributes;
  gsize long_value_bytes;
} Tag;

/* Returns the end of the tag whose name is at @at. A fault in it is left for the parser. */
static char *
scan_tag (char *at, Tag *tag)
{
  while (*at != '\0' && *at != '>' && *at != '<')
    {
      char *next = g_utf8_next_char (at);
      if (*at == '"' || *at == '\'')
        {
          next += strcspn (next, *at == '"' ? "\"<" : "'<");
          tag->long_value_bytes += MAX (0, next - at - SHORT_VALUE);
          tag->attributes++;
          next += *next == *at;
        }
      else if (next > at + 1 && vg_spelling_is_space (g_utf8_get_char (at)))
        memset (at, ' ', next - at);
      at = next;
    }
  return at;
}

/* The end of the comment, CDATA section or processing instruction at @at; NULL if it is none. */
static char *
skip_section (char *at)
{
  static const char *const brackets[][2] = { { "<!--", "-->" },
                                             { "<![CDATA[", "]]>" },
                                             { "<?", "?>" } };
  for (gsize i = 0; i < G_N_ELEMENTS (brackets); i++)
    if (g_str_has_prefix (at, brackets[i][0]))
      {
        at += strlen (brackets[i][0]);
        while (*at != '\0' && strncmp (at, brackets[i][1], strlen (brackets[i][1])) != 0)
          at++;
        return at;
      }
  return NULL;
}

static gboolean
check_tag (const Tag *tag, gssize size, guint elements, int line, GError **error)
{
  if (size > MAX_MARKUP_SIZE)
    return vg_fail (error, VG_ERROR_LIMIT, line,
                    _ ("this tag or comment is too long; the limit is %d MB"),
                    MAX_MARKUP_SIZE / 1000000);
  if (tag->attributes > MAX_ATTRIBUTES)
    return vg_fail (error, VG_ERROR_LIMIT, line,
                    _ ("this element has too many attributes; the limit is %d"), MAX_ATTRIBUTES);
  if (elements > VG_MAX_ELEMENTS + SINGLE_ELEMENTS)
    return vg_fail (error, VG_ERROR_LIMIT, line,
                    _ ("the file has too many elements; the limit is %d, so join regions into "
                       "ranges or formulas"),
                    VG_MAX_ELEMENTS);
  return TRUE;
}

GArray *
vg_tags_check (char *text, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  gsize memory = BYTES_PER_BYTE * strlen (text);
  const char *start = text;
  int line = 1;

  for (char *at = strchr (text, '<'); at != NULL; at = strchr (at, '<'))
    {
      line += vg_count_line_breaks (start, at);
      start = at;
      Tag tag = { 0 };
      char *section_end = skip_section (at);
      at = section_end != NULL ? section_end : scan_tag (at + 1, &tag);
      gboolean is_element = strchr ("/!?", start[1]) == NULL && *at == '>';
      if (is_element)
        g_array_append_val (lines, line);
      if (!check_tag (&tag, at - start, lines->len, line, error))
        return NULL;
      memory += (gsize) is_element * BYTES_PER_ELEMENT
                + (gsize) tag.attributes * BYTES_PER_ATTRIBUTE
                + tag.long_value_bytes * BYTES_PER_LONG_VALUE_BYTE;
    }
  return vg_refuse_unless_room (error, memory) ? g_steal_pointer (&lines) : NULL;
}
