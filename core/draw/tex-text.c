#include "core/draw/tex-text.h"

#include <string.h>

/* What every font encoding can set, by name or from the mathematical fonts. */
static const struct
{
  gunichar c;
  const char *tex;
} symbols[] = {
  { '#', "\\#" },
  { '$', "\\$" },
  { '%', "\\%" },
  { '&', "\\&" },
  { '{', "\\{" },
  { '}', "\\}" },
  { '\\', "\\textbackslash{}" },
  { '<', "\\textless{}" },
  { '>', "\\textgreater{}" },
  { '|', "\\textbar{}" },
  { '\'', "\\textquotesingle{}" },
  { '`', "\\textasciigrave{}" },
  { 0x00A0, "\\nobreakspace{}" },
  { 0x2009, "\\," },
  { 0x202F, "\\," },
  { 0x00A7, "\\S{}" },
  { 0x00A9, "\\textcopyright{}" },
  { 0x00B0, "$\\sp\\circ$" },
  { 0x00B1, "$\\pm$" },
  { 0x00B2, "$\\sp2$" },
  { 0x00B3, "$\\sp3$" },
  { 0x00B7, "$\\cdot$" },
  { 0x00D7, "$\\times$" },
  { 0x00F7, "$\\div$" },
  { 0x2013, "\\textendash{}" },
  { 0x2014, "\\textemdash{}" },
  { 0x2018, "\\textquoteleft{}" },
  { 0x2019, "\\textquoteright{}" },
  { 0x201C, "\\textquotedblleft{}" },
  { 0x201D, "\\textquotedblright{}" },
  { 0x2026, "\\ldots{}" },
  { 0x2116, "\\textnumero{}" },
  { 0x2190, "$\\leftarrow$" },
  { 0x2192, "$\\rightarrow$" },
  { 0x2212, "$-$" },
  { 0x221A, "$\\surd$" },
  { 0x221E, "$\\infty$" },
  { 0x2248, "$\\approx$" },
  { 0x2260, "$\\neq$" },
  { 0x2264, "$\\leq$" },
  { 0x2265, "$\\geq$" },
  { 0x0394, "$\\Delta$" },
  { 0x03A3, "$\\Sigma$" },
  { 0x03A6, "$\\Phi$" },
  { 0x03A9, "$\\Omega$" },
};

static const char *const greek_letters[] = {
  "\\alpha",  "\\beta", "\\gamma", "\\delta",    "\\varepsilon", "\\zeta", "\\eta",
  "\\theta",  "\\iota", "\\kappa", "\\lambda",   "\\mu",         "\\nu",   "\\xi",
  "o",        "\\pi",   "\\rho",   "\\varsigma", "\\sigma",      "\\tau",  "\\upsilon",
  "\\varphi", "\\chi",  "\\psi",   "\\omega",
};

#define GREEK_ALPHA 0x03B1

/* What LaTeX's default encoding lacks or fakes, though T1 and T2A have it. */
static const char *
get_eight_bit_symbol (gunichar c)
{
  switch (c)
    {
    case '"':
      return "\\textquotedbl{}";
    case '_':
      return "\\textunderscore{}";
    case '^':
      return "\\textasciicircum{}";
    case '~':
      return "\\textasciitilde{}";
    default:
      return NULL;
    }
}

static const char *
get_symbol (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].c == c)
      return symbols[i].tex;
  return NULL;
}

static gboolean
is_greek (gunichar c)
{
  return c >= GREEK_ALPHA && c < GREEK_ALPHA + G_N_ELEMENTS (greek_letters);
}

static gboolean
is_cyrillic (gunichar c)
{
  return c >= 0x0400 && c <= 0x04FF;
}

/* Whether every LaTeX knows @c, a letter of a European language or one of its quotation marks. */
static gboolean
is_common (gunichar c)
{
  return (c >= 0x00C0 && c <= 0x017E && g_utf8_strchr ("ĦħĸĿŀŉŦŧ", -1, c) == NULL)
         || (c >= 0x0401 && c <= 0x045F && g_utf8_strchr ("ЃЌЍѐѓќѝ", -1, c) == NULL)
         || g_utf8_strchr ("«»„¡¿£Ґґ", -1, c) != NULL;
}

/* The macro for the font encoding that pdfTeX needs for @c, or NULL if any will do. */
static const char *
get_encoding (gunichar c)
{
  if (is_cyrillic (c))
    return "\\vgcyrillic{}";
  if (get_eight_bit_symbol (c) != NULL || (c >= 0x80 && get_symbol (c) == NULL && !is_greek (c)))
    return "\\vglatin{}";
  return NULL;
}

static void
append_character (GString *tex, gunichar c, gunichar previous, VgTexNeeds *needs)
{
  const char *symbol = get_symbol (c) != NULL ? get_symbol (c) : get_eight_bit_symbol (c);

  if (symbol != NULL)
    g_string_append (tex, symbol);
  else if (is_greek (c))
    g_string_append_printf (tex, "$%s$", greek_letters[c - GREEK_ALPHA]);
  else if (c == ' ')
    g_string_append (tex, previous == ' ' || previous == 0 ? "\\ " : " ");
  else if (c < 0x80)
    g_string_append_printf (tex, "%s%c", c == previous && (c == '-' || c == ',') ? "\\kern0pt" : "",
                            (char) c);
  else if (is_common (c))
    g_string_append_unichar (tex, c);
  else
    {
      char utf8[7] = "";

      /* A character that pdfTeX does not know is shown by its number. */
      g_unichar_to_utf8 (c, utf8);
      g_string_append_printf (tex,
                              "{\\ifcsname u8:\\detokenize{%s}\\endcsname %s\\else"
                              "\\ifdefined\\Umathcode %s\\else[U+%04X]\\fi\\fi}",
                              utf8, utf8, utf8, c);
      needs->rare = needs->rare != 0 ? needs->rare : c;
    }
}

void
vg_tex_append_text (GString *tex, const char *text, VgTexNeeds *needs)
{
  const char *encoding = NULL;
  gunichar previous = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      const char *wanted = get_encoding (c);

      /* An encoding lasts until another is needed, so that words stay whole for the reader. */
      if (wanted != NULL && g_strcmp0 (wanted, encoding) != 0)
        {
          g_string_append (tex, wanted);
          encoding = wanted;
          needs->encodings = TRUE;
        }
      needs->cyrillic |= is_cyrillic (c);
      needs->unicode |= wanted != NULL && c >= 0x80;
      append_character (tex, c, previous, needs);
      previous = c;
    }
}

void
vg_tex_append_macros (GString *tex, const VgTexNeeds *needs)
{
  if (needs->encodings)
    g_string_append (
        tex,
        "% pdfLaTeX changes its font encoding for some characters.\n"
        "\\def\\vglatin{\\ifdefined\\Umathcode\\else\\fontencoding{T1}\\selectfont\\fi}%\n"
        "\\def\\vgcyrillic{\\ifdefined\\Umathcode\\else\\fontencoding{T2A}\\selectfont\\fi}%\n");
}
