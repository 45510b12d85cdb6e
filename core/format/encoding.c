/* libxml2 can decode too, but it wants the declaration at the very first byte, believes it over a
 * byte-order mark, and reports a wrong byte with no line. */
#include "core/format/encoding.h"

#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/format/refusals.h"

#include <glib/gi18n.h>

/* How much of a file is searched for its declaration. */
#define HEAD_SIZE 65536
/* No character takes more in UTF-8 than three times its bytes, and g_convert() grows by doubling.
 */
#define GROWTH 4

typedef struct
{
  const char *start;
  gsize size;
  const char *encoding;
} Signature;

static const Signature signatures[] = {
  { "\xEF\xBB\xBF", 3, "UTF-8" },    { "\xFF\xFE\0\0", 4, "UTF-32LE" },
  { "\0\0\xFE\xFF", 4, "UTF-32BE" }, { "\xFF\xFE", 2, "UTF-16LE" },
  { "\xFE\xFF", 2, "UTF-16BE" },
};

/* The encoding that the first bytes give away, or NULL. A mark comes through as a space. */
static const char *
sniff (const char *data, gsize size)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (size >= signatures[i].size && memcmp (data, signatures[i].start, signatures[i].size) == 0)
      return signatures[i].encoding;
  if (size >= 4 && (data[0] == 0) != (data[1] == 0) && (data[0] == 0) == (data[2] == 0))
    return data[0] == 0 ? "UTF-16BE" : "UTF-16LE";
  return NULL;
}

/* The XML declaration, which may follow blank lines and comments, and its @length; or NULL. */
static char *
find_declaration (char *text, gsize *length)
{
  text += strspn (text, " \t\r\n");
  while (text != NULL && g_str_has_prefix (text, "<!--"))
    {
      text = strstr (text, "-->");
      if (text != NULL)
        text += 3 + strspn (text + 3, " \t\r\n");
    }
  if (text == NULL || g_ascii_strncasecmp (text, "<?xml", 5) != 0 || text[5] == '-')
    return NULL;
  *length = 2 + strcspn (text + 1, "<>");
  return g_str_has_prefix (text + *length - 2, "?>") ? text : NULL;
}

/* The encoding that the 8-bit text @head declares, or NULL. */
static char *
dup_declared_encoding (char *head, int *line)
{
  gsize length = 0;
  const char *declaration = find_declaration (head, &length);
  const char *name = declaration ? g_strstr_len (declaration, (gssize) length, "encoding") : NULL;
  if (name == NULL)
    return NULL;
  *line = 1 + vg_count_line_breaks (head, name);
  name += strlen ("encoding");
  name += strspn (name, " \t\r\n=\"'");
  g_autofree char *encoding = g_strndup (name, strcspn (name, " \t\r\n\"'?/"));

  /* Editors change the encoding and leave the declaration, and these bytes are not wide. */
  g_autofree char *upper = g_ascii_strup (encoding, -1);
  if (*upper == '\0' || g_str_has_prefix (upper, "UTF") || g_str_has_prefix (upper, "UCS")
      || g_str_equal (upper, "UNICODE"))
    return NULL;
  return g_steal_pointer (&encoding);
}

static char *
convert (const char *data, gsize size, const char *encoding, gsize *read, gsize *length,
         GError **error)
{
  g_autoptr (GError) failure = NULL;
  char *text = g_convert (data, (gssize) size, "UTF-8", encoding, read, length, &failure);

  /* iconv knows Latin1 and CP1251, but not Latin-1 and CP-1251. Which error an unknown name gives
   * depends on the build of GLib. */
  if (g_error_matches (failure, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)
      || g_error_matches (failure, G_CONVERT_ERROR, G_CONVERT_ERROR_FAILED))
    {
      g_autoptr (GString) joined = g_string_new (encoding);
      g_string_replace (joined, "-", "", 0);
      return g_convert (data, (gssize) size, "UTF-8", joined->str, read, length, error);
    }
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return text;
}

static char *
refuse_bytes (const char *encoding, int line, GError **error)
{
  vg_fail (error, VG_ERROR_INVALID, line,
           _ ("this line is not valid %s text; save the file as UTF-8, or name its encoding in the "
              "first line, as in <?xml version=\"1.0\" encoding=\"windows-1251\"?>"),
           encoding);
  return NULL;
}

/* A character cut in two by the end of the file is dropped: the parser will say it is truncated. */
static char *
decode (const char *data, gsize size, const char *encoding, int line, gsize *length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gsize read = 0;
  if (!vg_refuse_unless_room (error, GROWTH * size))
    return NULL;
  char *text = convert (data, size, encoding, &read, length, &failure);
  if (text != NULL)
    return text;

  g_autofree char *name = vg_parse_excerpt (encoding);
  if (!g_error_matches (failure, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE))
    {
      vg_fail (error, VG_ERROR_INVALID, line,
               _ ("the encoding “%s” is not known; save the file as UTF-8, and declare that"),
               name);
      return NULL;
    }
  g_autofree char *sound = convert (data, read, encoding, NULL, length, NULL);
  return refuse_bytes (name, 1 + (sound ? vg_count_line_breaks (sound, sound + *length) : 0),
                       error);
}

static char *
copy (const char *data, gsize size, GError **error)
{
  if (!vg_refuse_unless_room (error, size))
    return NULL;
  char *text = g_malloc (size + 1);
  memcpy (text, data, size);
  text[size] = '\0';
  return text;
}

/* Blanks the spaces that XML does not know, a byte-order mark among them, up to the first sign. */
static char *
blank_leading_spaces (char *text)
{
  for (;;)
    {
      gunichar c = g_utf8_get_char_validated (text, -1);
      if (c == 0 || !g_unichar_validate (c) || !vg_spelling_is_space (c))
        return text;
      char *next = g_utf8_next_char (text);
      if (c != '\n')
        memset (text, ' ', next - text);
      text = next;
    }
}

static gboolean
tidy (char *text, gsize length, GError **error)
{
  /* libxml2 does not count the lone carriage returns of old Macs as lines. */
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\r' && text[i + 1] != '\n')
      text[i] = '\n';

  const char *start = blank_leading_spaces (text);
  if (start == text + length)
    return vg_fail (error, VG_ERROR_INVALID, 1,
                    _ ("the file is empty; a game file starts with <game version=\"1\">"));
  if (*start != '<')
    return vg_refuse_foreign (error, 1 + vg_count_line_breaks (text, start), NULL);

  const char *end = NULL;
  if (!g_utf8_validate_len (text, length, &end))
    {
      gssize left = text + length - end;
      if (*end == '\0')
        return vg_fail (error, VG_ERROR_INVALID, 1 + vg_count_line_breaks (text, end),
                        _ ("this line has a zero byte: the file is damaged, or is not text; "
                           "remove the byte, or get a sound copy"));
      if (left > 3 || g_utf8_get_char_validated (end, left) != (gunichar) -2)
        return refuse_bytes ("UTF-8", 1 + vg_count_line_breaks (text, end), error) != NULL;
      text[end - text] = '\0';
    }

  gsize size = 0;
  char *declaration = find_declaration (text, &size);
  for (gsize i = 0; declaration != NULL && i < size; i++)
    if (declaration[i] != '\n')
      declaration[i] = ' ';
  return TRUE;
}

char *
vg_encoding_decode (GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *head = g_strndup (data, MIN (size, HEAD_SIZE));
  g_autofree char *encoding = g_strdup (sniff (data, size));
  int line = 1;
  if (encoding == NULL)
    encoding = dup_declared_encoding (head, &line);

  gsize length = size;
  g_autofree char *text = encoding == NULL || g_str_equal (encoding, "UTF-8")
                              ? copy (data, size, error)
                              : decode (data, size, encoding, line, &length, error);
  return text != NULL && tidy (text, length, error) ? g_steal_pointer (&text) : NULL;
}
