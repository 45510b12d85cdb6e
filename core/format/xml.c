/* SAX2, because libxml2's tree stops counting lines at 65,535. */
#include "core/format/xml.h"

#include "core/base/parse.h"
#include "core/format/refusals.h"
#include "core/format/tags.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

typedef struct
{
  const VgXmlHandlers *handlers;
  gpointer user_data;
  xmlParserCtxt *context;
  const char *text, *unread, *end;
  GArray *lines; /* of int: where each element starts */
  guint n_elements;
  GError *error; /* the first; nothing is reported after it */
} Parser;

static int
get_line (const Parser *parser)
{
  return xmlSAX2GetLineNumber (parser->context);
}

static int
on_read (void *context, char *buffer, int size)
{
  Parser *parser = context;
  int count = parser->error != NULL ? 0 : (int) MIN (size, parser->end - parser->unread);
  memcpy (buffer, parser->unread, count);
  parser->unread += count;
  return count;
}

static char *
join_name (const xmlChar *prefix, const xmlChar *name)
{
  if (prefix == NULL)
    return g_strdup ((const char *) name);
  return g_strconcat ((const char *) prefix, ":", (const char *) name, NULL);
}

/* With entities left unexpanded, libxml2 hands every ampersand over as "&#38;". */
static char *
dup_value (const xmlChar *start, const xmlChar *end)
{
  char *value = g_strndup ((const char *) start, end - start);
  char *to = value;
  for (const char *from = value; *from != '\0';)
    {
      gsize step = *from == '&' && strncmp (from, "&#38;", 5) == 0 ? 5 : 1;
      *to++ = *from;
      from += step;
    }
  *to = '\0';
  return value;
}

static void
on_start (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **attributes)
{
  Parser *parser = context;
  /* libxml2 reports even a tag that the end of the file has cut short. */
  if (parser->error != NULL || parser->n_elements >= parser->lines->len)
    return;

  g_autoptr (GPtrArray) pairs = g_ptr_array_new_full (2 * n_attributes + 3, g_free);
  for (int i = 0; i < n_attributes; i++, attributes += 5)
    {
      g_ptr_array_add (pairs, join_name (attributes[1], attributes[0]));
      g_ptr_array_add (pairs, dup_value (attributes[3], attributes[4]));
    }
  if (uri != NULL)
    {
      g_ptr_array_add (pairs, g_strdup ("xmlns"));
      g_ptr_array_add (pairs, g_strdup ((const char *) uri));
    }
  g_ptr_array_add (pairs, NULL);

  g_autofree char *full_name = join_name (prefix, name);
  VgXmlElement element = {
    .name = full_name,
    .attributes = (const char *const *) pairs->pdata,
    .line = g_array_index (parser->lines, int, parser->n_elements++),
  };

  parser->handlers->open (&element, parser->user_data, &parser->error);
}

static void
on_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = context;
  if (parser->error == NULL)
    parser->handlers->close (get_line (parser), parser->user_data);
}

static void
on_text (void *context, const xmlChar *text, int length)
{
  Parser *parser = context;
  if (parser->error == NULL)
    parser->handlers->text ((const char *) text, length, get_line (parser), parser->user_data,
                            &parser->error);
}

static void
on_comment (void *context, const xmlChar *text)
{
  Parser *parser = context;
  if (parser->error == NULL && text != NULL)
    parser->handlers->comment ((const char *) text, get_line (parser), parser->user_data);
}

static void
on_doctype (void *context, const xmlChar *root, const xmlChar *public_id, const xmlChar *system_id)
{
  Parser *parser = context;
  const char *start = strstr (parser->text, "<!DOCTYPE");
  int line = 1 + vg_count_line_breaks (parser->text, start != NULL ? start : parser->text);
  const char *name = (const char *) root;
  if (parser->error == NULL && (g_strcmp0 (name, "svg") == 0 || g_strcmp0 (name, "html") == 0))
    vg_refuse_foreign (&parser->error, line, name);
  else if (parser->error == NULL)
    vg_fail (&parser->error, VG_ERROR_INVALID, line,
             _ ("a game file cannot have a DOCTYPE or entities; remove it, and use a <parameter> "
                "for a shared number"));
  xmlStopParser (parser->context);
}

/* The cause and the remedy of the slips that people make in XML; NULL for the rest. */
static const char *
explain (xmlParserErrors code)
{
  switch (code)
    {
    case XML_ERR_LT_IN_ATTRIBUTE:
      return _ ("a bare “<” cannot stand between quotes; write it as “&lt;”, or add the closing "
                "quote if one is missing");
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_WAR_UNDECLARED_ENTITY:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_ENTITYREF_NO_NAME:
      return _ ("“&” can only start &lt; &gt; &amp; &quot; or &apos;; write “&amp;” for the sign "
                "itself, and “and” in a formula");
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
      return _ ("a value needs straight quotes around it, as in x=\"3\"");
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
      return _ ("an attribute needs a value, as in repeat=\"true\"; or a quote is missing");
    case XML_ERR_ATTRIBUTE_REDEFINED:
      return _ ("this element has the same attribute twice; remove one");
    case XML_ERR_NAME_REQUIRED:
      return _ (
          "a name is missing here; check the quotes and the “>” of each tag, and write “&lt;” "
          "for a bare “<”");
    case XML_ERR_SPACE_REQUIRED:
    case XML_ERR_GT_REQUIRED:
      return _ ("this tag is broken; check its quotes, the spaces between its attributes and its "
                "closing “>”");
    case XML_ERR_INVALID_CHAR:
      return _ ("this line has a control character, which XML does not allow; remove it");
    case XML_ERR_HYPHEN_IN_COMMENT:
      return _ ("a comment cannot hold “--”; put a space between the hyphens");
    case XML_ERR_DOCUMENT_END:
      return _ ("nothing but comments can follow </game>; a file holds one game");
    case XML_ERR_RESERVED_XML_NAME:
      return _ ("<?xml …?> can only stand at the start of the file");
    default:
      return NULL;
    }
}

/* Whether the text stops on @line or just after it, and not with an end tag of the game. */
static gboolean
is_cut_at (const Parser *parser, int line)
{
  const char *end = parser->end;
  while (end > parser->text && g_ascii_isspace (end[-1]))
    end--;
  const char *closing = g_strrstr (parser->text, "</game");
  return line > vg_count_line_breaks (parser->text, end)
         && (closing == NULL || strchr (closing, '>') == NULL);
}

static void
on_error (void *context, XmlError *fault)
{
  Parser *parser = context;
  if (parser->error != NULL || fault->level < XML_ERR_ERROR)
    return;

  int line = MAX (fault->line, 1);
  g_autofree char *message = vg_parse_fold (fault->message != NULL ? fault->message : "");
  /* An ampersand with no name after it shares its code with a nameless tag. */
  const char *cause =
      explain (strstr (message, "EntityRef") != NULL ? XML_ERR_ENTITYREF_NO_NAME
                                                     : (xmlParserErrors) fault->code);
  if (fault->code == XML_ERR_NO_MEMORY)
    vg_fail (&parser->error, VG_ERROR_MEMORY, line, _ ("a text here is too long to be read"));
  else if (fault->code == XML_ERR_COMMENT_NOT_FINISHED && strstr (parser->text, "</game>") != NULL)
    vg_fail (&parser->error, VG_ERROR_INVALID, line,
             _ ("a comment is never closed; end it with “-->”"));
  else if (is_cut_at (parser, line) && fault->code != XML_ERR_LT_IN_ATTRIBUTE
           && fault->code != XML_ERR_DOCUMENT_END)
    vg_fail (&parser->error, VG_ERROR_INVALID,
             MIN (line, 1 + vg_count_line_breaks (parser->text, parser->end - 1)),
             _ ("the file ends before </game>: it is truncated; get a whole copy, or finish the "
                "open elements"));
  else if (fault->code == XML_ERR_TAG_NAME_MISMATCH && fault->str1 != NULL && fault->str2 != NULL)
    vg_fail (&parser->error, VG_ERROR_INVALID, line,
             _ ("</%s> stands where <%s> of line %d is still open; end that with “/>” or its own "
                "end tag"),
             fault->str2, fault->str1, fault->int1);
  else if (cause != NULL)
    vg_fail (&parser->error, VG_ERROR_INVALID, line, "%s", cause);
  else
    vg_fail (&parser->error, VG_ERROR_INVALID, line, _ ("this is not well-formed XML: %s"),
             message);
}

void
vg_xml_init (void)
{
  static gsize ready;
  if (g_once_init_enter (&ready))
    {
      xmlInitParser ();
      g_once_init_leave (&ready, 1);
    }
}

gboolean
vg_xml_parse (char *text, const VgXmlHandlers *handlers, gpointer user_data, GError **error)
{
  vg_xml_init ();
  g_autoptr (GArray) lines = vg_tags_check (text, error);
  if (lines == NULL)
    return FALSE;

  Parser parser = { handlers, user_data, NULL, text, text, text + strlen (text), lines };
  xmlSAXHandler sax = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .comment = on_comment,
    .internalSubset = on_doctype,
    .serror = on_error,
  };
  parser.context =
      xmlCreateIOParserCtxt (&sax, &parser, on_read, NULL, &parser, XML_CHAR_ENCODING_NONE);
  if (parser.context == NULL)
    return vg_fail (error, VG_ERROR_MEMORY, 0, _ ("there is no memory left to read the file"));
  xmlCtxtUseOptions (parser.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
  if (xmlParseDocument (parser.context) != 0 && parser.error == NULL)
    vg_fail (&parser.error, VG_ERROR_INVALID, get_line (&parser),
             _ ("this is not well-formed XML"));
  xmlFreeParserCtxt (parser.context);

  if (parser.error == NULL)
    return TRUE;
  g_propagate_error (error, parser.error);
  return FALSE;
}
