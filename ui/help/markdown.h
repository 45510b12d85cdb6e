/* Reads the Markdown that the manual is written in: headings, paragraphs, lists, fenced code,
 * tables and pictures, with code, emphasis and links inside the text. */
#pragma once

#include <glib.h>

typedef enum
{
  VG_PARAGRAPH_HEADING,
  VG_PARAGRAPH_PLAIN,
  VG_PARAGRAPH_ITEM,
  VG_PARAGRAPH_CODE,
  VG_PARAGRAPH_TABLE,
} VgParagraphKind;

typedef struct
{
  VgParagraphKind kind;
  int level;       /* of a heading, from 1; of an item, from 0 */
  char *marker;    /* of an item: "•" or "2." */
  GString *text;   /* still Markdown, but for code */
  GPtrArray *rows; /* of a table: GStrv of cells, the heading first */
} VgParagraph;

/* A new array of the VgParagraph in @text. */
GPtrArray *vg_markdown_parse (const char *text);

/* The markup for a GtkLabel that shows a paragraph's or a cell's @text. The caller frees it. */
char *vg_markdown_to_markup (const char *text);

/* The name by which a link reaches the heading @text. The caller frees it. */
char *vg_markdown_to_anchor (const char *text);

/* Whether @text is one picture and nothing else. If so, the caller frees @path and @description. */
gboolean vg_markdown_read_picture (const char *text, char **path, char **description);
