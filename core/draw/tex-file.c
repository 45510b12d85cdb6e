#include "core/draw/tex-file.h"

#include "core/text/decimal.h"

/* The signs in a picture that some language of babel makes active. */
#define SHORTHANDS "!,-.:;<=>?"

/* New category codes do nothing for text that TeX has read already, as it has in a frame or in a
 * macro's argument. That text is read again, a word to a line, since TeX's buffer could not hold it
 * as one. Otherwise the braces are only a group, and errors keep their line numbers. Up to the
 * opening brace, none of the signs may be needed as syntax. */
static void
begin_fragment (GString *file, const VgTexNeeds *needs)
{
  g_string_append (file, "% A figure from Vectogram, to \\input or paste. The preamble needs:\n"
                         "%   \\usepackage{tikz}\n");
  if (needs->cyrillic)
    g_string_append (
        file, "%   \\usepackage[T2A,T1]{fontenc} for pdfLaTeX, or else a font with Cyrillic\n");
  else
    g_string_append (file, "%   \\usepackage{lmodern} or another font that comes in any size\n");
  g_string_append (file, "\\begingroup\n% Keep babel's shorthands and Greek letters out.");
  for (int i = 0; SHORTHANDS[i] != '\0'; i++)
    g_string_append_printf (file, "%s\\catcode%d 12", i % 5 == 0 ? "\n" : " ", SHORTHANDS[i]);
  g_string_append (file, "\n\\def\\vgread{" SHORTHANDS "}"
                         "\\edef\\vgplain{\\detokenize{" SHORTHANDS "}}%\n"
                         "\\ifdefined\\greektext\\latintext\\fi\n"
                         "\\ifx\\vgread\\vgplain\\else\\newlinechar32 \\expandafter\\scantokens\\fi"
                         "{\\newlinechar10\n");
}

static void
append_packages (GString *file, const VgTexNeeds *needs)
{
  if (needs->unicode)
    g_string_append (file,
                     "\\ifdefined\\Umathcode\n  \\usepackage{fontspec}\n"
                     "  \\IfFontExistsTF{DejaVu Sans}{\\setmainfont{DejaVu Sans}}{}\n\\else\n  ");
  /* Without outline fonts TeX falls back on bitmaps. Latin Modern has no Cyrillic. */
  g_string_append (file, needs->cyrillic
                             ? "\\IfFileExists{type1ec.sty}{\\usepackage[10pt]{type1ec}}{}"
                               "\\usepackage[T2A,T1]{fontenc}\n"
                             : "\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n");
  if (needs->unicode)
    g_string_append (file, "\\fi\n");
}

/* The class standalone would be shorter, but a basic TeX Live does not have it. */
static void
begin_document (GString *file, const VgPage *page, const VgTexNeeds *needs)
{
  g_string_append_printf (
      file,
      "%% A figure from Vectogram, on a page of its own size.\n"
      "\\RequirePackage{fix-cm}\n\\documentclass{article}\n"
      "\\usepackage[paperwidth=%sbp, paperheight=%sbp, margin=0pt]{geometry}\n\\usepackage{tikz}\n",
      vg_decimal_format (vg_page_get_width (page), 2).text,
      vg_decimal_format (vg_page_get_height (page), 2).text);
  append_packages (file, needs);
  g_string_append (file, "\\pagestyle{empty}\n\\begin{document}\n"
                         "\\vbox to 0pt{\\kern-\\topskip\\hbox to 0pt{%\n\\begingroup\n");
}

void
vg_tex_begin_file (GString *file, const VgPage *page, const VgTexNeeds *needs)
{
  if (vg_page_get_options (page)->fragment)
    begin_fragment (file, needs);
  else
    begin_document (file, page, needs);
}

void
vg_tex_end_file (GString *file, const VgPage *page)
{
  g_string_append (file, vg_page_get_options (page)->fragment
                             ? "\\relax}\\endgroup\n"
                             : "\\endgroup\n\\hss}\\vss}\n\\end{document}\n");
}
