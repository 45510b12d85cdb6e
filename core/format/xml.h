/* The XML of a game file, as a stream of events. Private to core/format. */
#pragma once

#include "core/base/error.h"

typedef struct
{
  const char *name;              /* with its prefix, if it has one */
  const char *const *attributes; /* name, value, name, value, ..., NULL; xmlns is among them */
  int line;                      /* where its tag starts */
} VgXmlElement;

/* What is lent to a handler lasts for the call. One that fails ends the parse. */
typedef struct
{
  gboolean (*open) (const VgXmlElement *element, gpointer user_data, GError **error);
  void (*close) (int line, gpointer user_data);
  /* Text may come in several pieces. @line is where this one ends. */
  gboolean (*text) (const char *text, gsize length, int line, gpointer user_data, GError **error);
  void (*comment) (const char *text, int line, gpointer user_data);
} VgXmlHandlers;

/* Readies libxml2, which two threads must not do at once. */
void vg_xml_init (void);

/* Parses the UTF-8 @text, which it may change. A DOCTYPE is refused, and with it every entity but
 * XML's own five, so that nothing else is ever opened or expanded. */
gboolean vg_xml_parse (char *text, const VgXmlHandlers *handlers, gpointer user_data,
                       GError **error);
