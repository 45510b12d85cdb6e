#include "core/draw/options.h"

#include "core/base/parse.h"
#include "core/draw/draw.h"
#include "core/draw/families.h"

#include <glib/gi18n.h>
#include <string.h>

/* Ten inches, in type of 13 points. */
#define SLIDE_WIDTH 720.0
#define SLIDE_EMS (SLIDE_WIDTH / 13)

static const struct
{
  const char *suffix, *title;
} formats[VG_N_FORMATS] = {
  [VG_FORMAT_SVG] = { "svg", "SVG" },
  [VG_FORMAT_PDF] = { "pdf", "PDF" },
  [VG_FORMAT_TIKZ] = { "tex", "TikZ" },
  [VG_FORMAT_PNG] = { "png", "PNG" },
};

void
vg_page_options_init (VgPageOptions *options)
{
  *options = (VgPageOptions){
    .format = VG_FORMAT_SVG, .palette = VG_PALETTE_COLOUR, .type_size = 9, .legend = TRUE
  };
}

void
vg_page_options_make_slide (VgPageOptions *options, double width)
{
  options->slide = TRUE;
  options->format = VG_FORMAT_PDF;
  options->width = width > 0 ? width : SLIDE_WIDTH;
  options->type_size = options->width / SLIDE_EMS;
}

const char *
vg_page_options_find_font (const VgPageOptions *options)
{
  const char *family = options->font != NULL && options->format != VG_FORMAT_TIKZ
                           ? vg_families_find (options->font, NULL)
                           : NULL;

  return g_strcmp0 (family, VG_FONT_FAMILY) != 0 ? family : NULL;
}

const char *
vg_format_get_suffix (VgFormat format)
{
  return formats[format].suffix;
}

const char *
vg_format_get_title (VgFormat format)
{
  return formats[format].title;
}

static gboolean
find_format (const char *word, VgFormat *format)
{
  for (VgFormat i = 0; i < VG_N_FORMATS; i++)
    if (g_ascii_strcasecmp (word, formats[i].suffix) == 0
        || g_ascii_strcasecmp (word, formats[i].title) == 0)
      {
        *format = i;
        return TRUE;
      }
  return FALSE;
}

gboolean
vg_format_parse (const char *text, VgFormat *format, GError **error)
{
  static const char *const words[] = { "svg", "pdf", "tex", "tikz", "png", NULL };
  int index = 0;

  return vg_parse_keyword (text, words, &index, error) && find_format (words[index], format);
}

gboolean
vg_format_from_path (const char *path, VgFormat *format, GError **error)
{
  const char *dot = strrchr (path, '.');
  if (dot != NULL && find_format (dot + 1, format))
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);
  return vg_fail (error, VG_ERROR_INVALID, 0,
                  _ ("the ending of \"%s\" names no format; use .svg, .pdf, .png or .tex"), name);
}

gboolean
vg_page_parse_style (const char *text, VgPalette *palette, GError **error)
{
  static const char *const words[] = { "colour", "color", "book", "bw", NULL };
  int index = 0;

  if (!vg_parse_keyword (text, words, &index, error))
    return FALSE;
  *palette = index < 2 ? VG_PALETTE_COLOUR : VG_PALETTE_BOOK;
  return TRUE;
}

/* Cuts @unit off the end of @text, if it stands there. */
static gboolean
take_unit (char *text, const char *unit)
{
  size_t length = strlen (text), unit_length = strlen (unit);

  if (length < unit_length || g_ascii_strcasecmp (text + length - unit_length, unit) != 0)
    return FALSE;
  text[length - unit_length] = '\0';
  return TRUE;
}

gboolean
vg_page_parse_width (const char *text, double *width, GError **error)
{
  g_autofree char *number = vg_parse_strip (text);
  double unit = VG_POINTS_PER_MM, value = 0;

  if (take_unit (number, "cm"))
    unit = 10 * VG_POINTS_PER_MM;
  else if (take_unit (number, "in"))
    unit = VG_POINTS_PER_INCH;
  else if (take_unit (number, "pt"))
    unit = 1;
  else
    take_unit (number, "mm");

  if (!vg_parse_real (number, 0, VG_MAX_PAGE_SIDE, &value, NULL)
      || value * unit < VG_MIN_PAGE_WIDTH - 0.01 || value * unit > VG_MAX_PAGE_SIDE + 0.01)
    {
      g_autofree char *shown = g_utf8_make_valid (text, -1);
      return vg_fail (
          error, VG_ERROR_INVALID, 0,
          _ ("\"%s\" is not a width from %.0fmm to %.0fmm; write it as 85mm, 8.5cm, 3.5in "
             "or 240pt"),
          shown, VG_MIN_PAGE_WIDTH / VG_POINTS_PER_MM, VG_MAX_PAGE_SIDE / VG_POINTS_PER_MM);
    }
  *width = value * unit;
  return TRUE;
}

gboolean
vg_page_parse_type_size (const char *text, double *size, GError **error)
{
  g_autofree char *number = vg_parse_strip (text);

  take_unit (number, "pt");
  return vg_parse_real (number, VG_MIN_TYPE_SIZE, VG_MAX_TYPE_SIZE, size, error);
}
