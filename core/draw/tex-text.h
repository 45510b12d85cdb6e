/* Plain text as LaTeX that prints it. Any thread. */
#pragma once

#include <glib.h>

/* What the texts of one figure ask of the document. Start with all zero. */
typedef struct
{
  gboolean encodings; /* the macros \vglatin and \vgcyrillic */
  gboolean cyrillic;  /* the encoding T2A */
  gboolean unicode;   /* a font beyond ASCII, in engines that read Unicode */
  gunichar rare;      /* the first character that pdfTeX may lack, or 0 */
} VgTexNeeds;

/* Appends UTF-8 @text so that nothing in it is a command or a ligature of punctuation. */
void vg_tex_append_text (GString *tex, const char *text, VgTexNeeds *needs);

/* Appends the definitions of the macros that @needs names. */
void vg_tex_append_macros (GString *tex, const VgTexNeeds *needs);
