#include "core/format/survey.h"

#include "core/format/fault.h"
#include "core/game/spelling.h"

#include <glib/gi18n.h>

/* game, about, rules, lattice and view, which the limit on elements does not count. */
#define SINGLE_ELEMENTS 5
/* libxml2 compares every two attributes of a tag. No element of a game has ten. */
#define MAX_ATTRIBUTES 1000

/* Generous measures of what the game takes, and libxml2's buffers. */
#define BYTES_PER_ELEMENT 200
#define BYTES_PER_ATTRIBUTE 150
#define BYTES_PER_VALUE_BYTE 24
#define BYTES_PER_OTHER_BYTE 2

typedef struct
{
  int attributes;
  gsize value_bytes;
} Tag;

/* Returns the end of the tag whose name is at @at. A fault in it is left for the parser. */
static char *
survey_tag (char *at, Tag *tag)
{
  while (*at != '\0' && *at != '>' && *at != '<')
    {
      char *next = g_utf8_next_char (at);
      if (*at == '"' || *at == '\'')
        {
          next += strcspn (next, *at == '"' ? "\"<" : "'<");
          tag->value_bytes += next - at;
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
check_tag (const Tag *tag, guint elements, int line, GError **error)
{
  if (tag->attributes > MAX_ATTRIBUTES)
    return vg_fault (error, VG_ERROR_LIMIT, line,
                     _ ("this element has too many attributes; the limit is %d"), MAX_ATTRIBUTES);
  if (elements > VG_MAX_ELEMENTS + SINGLE_ELEMENTS)
    return vg_fault (error, VG_ERROR_LIMIT, line,
                     _ ("the file has too many elements; the limit is %d, so join regions into "
                        "ranges or formulas"),
                     VG_MAX_ELEMENTS);
  return TRUE;
}

GArray *
vg_survey_tags (char *text, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  gsize memory = BYTES_PER_OTHER_BYTE * strlen (text);
  const char *counted = text;
  int line = 1;

  for (char *at = strchr (text, '<'); at != NULL; at = strchr (at, '<'))
    {
      char *end = skip_section (at);
      if (end != NULL)
        {
          at = end;
          continue;
        }
      line += vg_count_line_breaks (counted, at);
      counted = at++;
      Tag tag = { 0 };
      at = survey_tag (at, &tag);
      if (counted[1] != '/' && counted[1] != '!' && *at == '>')
        g_array_append_val (lines, line);
      if (!check_tag (&tag, lines->len, line, error))
        return NULL;
      memory += BYTES_PER_ELEMENT + (gsize) tag.attributes * BYTES_PER_ATTRIBUTE
                + tag.value_bytes * BYTES_PER_VALUE_BYTE;
    }
  return vg_fault_unless_room (error, memory) ? g_steal_pointer (&lines) : NULL;
}
