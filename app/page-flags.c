#include "app/page-flags.h"

#include "core/base/parse.h"
#include "core/draw/families.h"

/* As typed. */
static struct
{
  char *format, *width, *type_size, *style, *font, *title, *dpi;
  gboolean no_title, no_legend, fragment;
} flags;

static VgPageOptions page_options;

static const GOptionEntry entries[] = {
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &flags.format, "The format, whatever the ending of OUT",
    "svg|pdf|tex|png" },
  { "width", 0, 0, G_OPTION_ARG_FILENAME, &flags.width,
    "The width of the page, such as 85mm or 3.5in", "LENGTH" },
  { "type-size", 0, 0, G_OPTION_ARG_FILENAME, &flags.type_size, "The size of the type (default: 9)",
    "POINTS" },
  { "font", 0, 0, G_OPTION_ARG_FILENAME, &flags.font,
    "The typeface of SVG, PDF and PNG (default: " VG_FONT_FAMILY ")", "NAME" },
  { "style", 0, 0, G_OPTION_ARG_FILENAME, &flags.style,
    "Colour, or black and white (default: colour)", "colour|book" },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &flags.title, "The title above the figure", "TEXT" },
  { "no-title", 0, 0, G_OPTION_ARG_NONE, &flags.no_title, "Leave out the title" },
  { "no-legend", 0, 0, G_OPTION_ARG_NONE, &flags.no_legend, "Leave out the legend" },
  { "dpi", 0, 0, G_OPTION_ARG_FILENAME, &flags.dpi, "The resolution of a PNG (default: 300)", "N" },
  { "fragment", 0, 0, G_OPTION_ARG_NONE, &flags.fragment,
    "Write TikZ to \\input, with no preamble" },
  G_OPTION_ENTRY_NULL,
};

const GOptionEntry *
vg_page_flags_get_entries (void)
{
  return entries;
}

gboolean
vg_page_flags_name_format (const VgCommand *command)
{
  VgFormat format;

  return flags.format != NULL
         || (command->output != NULL && vg_format_from_path (command->output, &format, NULL));
}

static gboolean
prepare_format (const VgCommand *command, GError **error)
{
  int64_t dpi = 0;

  if (flags.format != NULL && !vg_format_parse (flags.format, &page_options.format, error))
    return vg_command_blame_option ("--format", error);
  if (flags.format == NULL && (command->output == NULL || g_str_equal (command->output, "-")))
    return vg_command_refuse (
        error,
        "give -o OUT, ending in .svg, .pdf, .png or .tex, or --format to write to standard output");
  if (flags.format == NULL && !vg_format_from_path (command->output, &page_options.format, error))
    return vg_command_blame_option ("-o", error);
  if (flags.dpi != NULL && !vg_parse_integer (flags.dpi, VG_MIN_DPI, VG_MAX_DPI, &dpi, error))
    return vg_command_blame_option ("--dpi", error);
  page_options.dpi = (int) dpi;
  page_options.fragment = flags.fragment;
  return TRUE;
}

static gboolean
prepare_page (GError **error)
{
  if (flags.width != NULL && !vg_page_parse_width (flags.width, &page_options.width, error))
    return vg_command_blame_option ("--width", error);
  if (flags.type_size != NULL
      && !vg_page_parse_type_size (flags.type_size, &page_options.type_size, error))
    return vg_command_blame_option ("--type-size", error);
  if (flags.style != NULL && !vg_page_parse_style (flags.style, &page_options.palette, error))
    return vg_command_blame_option ("--style", error);
  if (flags.font != NULL && page_options.format != VG_FORMAT_TIKZ
      && vg_families_find (flags.font, error) == NULL)
    return vg_command_blame_option ("--font", error);
  if (flags.title != NULL && flags.no_title)
    return vg_command_refuse (error, "give --title or --no-title, not both");
  if (flags.title != NULL && !g_utf8_validate (flags.title, -1, NULL))
    return vg_command_refuse (error, "--title: the text is not UTF-8");
  return TRUE;
}

gboolean
vg_page_flags_prepare (const VgCommand *command, GError **error)
{
  vg_page_options_init (&page_options);
  return prepare_format (command, error) && prepare_page (error);
}

VgFormat
vg_page_flags_get_format (void)
{
  return page_options.format;
}

void
vg_page_flags_apply (VgPageOptions *options)
{
  if (options->slide)
    vg_page_options_make_slide (options, page_options.width);
  else if (flags.width != NULL)
    options->width = page_options.width;
  options->format = page_options.format;
  options->fragment = page_options.fragment;
  options->legend = options->legend && !flags.no_legend;
  if (flags.type_size != NULL)
    options->type_size = page_options.type_size;
  if (flags.style != NULL)
    options->palette = page_options.palette;
  if (flags.dpi != NULL)
    options->dpi = page_options.dpi;
  if (flags.font != NULL)
    options->font = flags.font;
  if (flags.title != NULL || flags.no_title)
    options->title = flags.title;
}

gboolean
vg_command_write_page (const VgCommand *command, const VgPage *page, VgOutput *output,
                       GError **error)
{
  for (const char *const *warning = vg_page_get_warnings (page); *warning != NULL; warning++)
    vg_command_warn (command, 0, "%s", *warning);
  return vg_page_write (page, output, &command->context, error) && vg_output_commit (output, error);
}
