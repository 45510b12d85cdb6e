#include "core/figure/flags.h"

#include "core/base/parse.h"
#include "core/text/decimal.h"

#include <math.h>
#include <string.h>

static char *
quote (const char *word)
{
  gboolean plain =
      *word != '\0' && word[strspn (word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ",.-_/")] == '\0';

  return plain ? g_strdup (word) : g_shell_quote (word);
}

/* With an equals sign, a value may begin with a minus. */
static void
add_flag (GString *flags, const char *name, const char *value)
{
  g_autofree char *quoted = quote (value);

  g_string_append_printf (flags, " --%s=%s", name, quoted);
}

static void
add_range (GString *flags, const char *name, int64_t low, int64_t high)
{
  g_autofree char *range = vg_format_range (low, high);

  add_flag (flags, name, range);
}

static void
add_view (GString *flags, VgView view)
{
  VgView plain;

  vg_view_init (&plain);
  g_autofree char *layers = vg_layers_to_string (view.layers, ",");
  add_flag (flags, "show", view.layers != 0 ? layers : "none");

  /* These flags would switch their layers on. */
  if (!vg_view_shows (&view, VG_LAYER_PATHS))
    view.n_pins = 0;
  if (!vg_view_shows (&view, VG_LAYER_STAGES))
    view.stage = plain.stage;
  if (!vg_view_shows (&view, VG_LAYER_DIRECT))
    view.has_trial = FALSE;
  if (!vg_view_shows (&view, VG_LAYER_ZONES))
    view.zone_player = plain.zone_player;
  if (!vg_view_shows (&view, VG_LAYER_OVERLAY))
    vg_view_set_overlay (&view, NULL);
  view.layers = plain.layers;

  g_auto (GStrv) attributes = vg_view_to_attributes (&view);
  for (char **pair = attributes; *pair != NULL; pair += 2)
    add_flag (flags, g_str_equal (pair[0], "selected") ? "select" : pair[0], pair[1]);
}

/* In millimetres, unless the width is a round number of inches only. */
static void
add_width (GString *flags, double width)
{
  double mm = width / VG_POINTS_PER_MM;
  gboolean inches =
      fabs (mm - round (mm)) > 1e-6 && fabs (remainder (width / VG_POINTS_PER_INCH, 0.01)) < 1e-6;

  g_string_append_printf (flags, " --width=%s%s",
                          vg_decimal_format (inches ? width / VG_POINTS_PER_INCH : mm, 4).text,
                          inches ? "in" : "mm");
}

static void
add_page (GString *flags, const VgPageOptions *page, const char *usual_title)
{
  const char *title = page->title != NULL ? page->title : "";
  VgPageOptions usual;

  vg_page_options_init (&usual);
  if (page->width > 0)
    add_width (flags, page->width);
  if (page->type_size != usual.type_size)
    add_flag (flags, "type-size", vg_decimal_format (page->type_size, 2).text);
  if (vg_page_options_find_font (page) != NULL)
    add_flag (flags, "font", vg_page_options_find_font (page));
  if (page->palette == VG_PALETTE_BOOK)
    add_flag (flags, "style", "book");
  if (*title == '\0' && *usual_title != '\0')
    g_string_append (flags, " --no-title");
  else if (!g_str_equal (title, usual_title))
    add_flag (flags, "title", title);
  if (!page->legend)
    g_string_append (flags, " --no-legend");
  if (page->format == VG_FORMAT_PNG && page->dpi > 0)
    g_string_append_printf (flags, " --dpi=%d", page->dpi);
  if (page->format == VG_FORMAT_TIKZ && page->fragment)
    g_string_append (flags, " --fragment");
}

char *
vg_diagram_spell_command (const char *input, const char *output, const VgGame *game,
                          const VgDiagramOptions *diagram, const VgPageOptions *page)
{
  GString *flags = g_string_new (NULL);
  g_autofree char *quoted_input = quote (input);
  g_autofree char *quoted_output = quote (output);
  VgRect area = diagram->area;

  g_string_printf (flags, "vectogram export %s -o %s", quoted_input, quoted_output);
  add_view (flags, diagram->view);
  if (diagram->blanks != VG_BLANKS_NONE)
    g_string_append (flags, diagram->blanks == VG_BLANKS_FILLED ? " --preset=key" : " --blanks");
  if (area.x0 != game->lattice.x0 || area.x1 != game->lattice.x1)
    add_range (flags, "x", area.x0, area.x1);
  if (area.y0 != game->lattice.y0 || area.y1 != game->lattice.y1)
    add_range (flags, "y", area.y0, area.y1);
  add_page (flags, page, game->title);
  return g_string_free (flags, FALSE);
}
