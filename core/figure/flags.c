#include "core/figure/flags.h"

#include "core/base/parse.h"
#include "core/text/decimal.h"
#include "core/view/panels.h"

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

/* @view without what its layers have no use for: those flags would switch the layers on. */
static VgView
trim_view (VgView view)
{
  VgView plain;

  vg_view_init (&plain);
  if (!vg_view_needs_starts (&view))
    view.n_pins = 0;
  if (!vg_view_shows (&view, VG_LAYER_PATHS))
    view.one_play = FALSE;
  if (!vg_view_shows (&view, VG_LAYER_STAGES))
    view.stage = plain.stage;
  if (!vg_view_shows (&view, VG_LAYER_DIRECT))
    view.has_trial = FALSE;
  if (!vg_view_shows (&view, VG_LAYER_ZONES))
    view.zone_player = plain.zone_player;
  if (!vg_view_shows (&view, VG_LAYER_OVERLAY))
    vg_view_set_overlay (&view, NULL);
  if (!vg_view_shows (&view, VG_LAYER_CONTOURS))
    view.levels = NULL;
  view.axes = plain.axes;
  view.sheet = view.has_selection || view.has_pieces ? view.sheet : plain.sheet;
  view.panels = NULL;
  return view;
}

static void
add_view (GString *flags, const VgView *view)
{
  g_autofree char *layers = vg_layers_to_string (view->layers, ",");
  VgView trimmed = trim_view (*view);
  g_auto (GStrv) attributes = vg_view_to_attributes (&trimmed);

  add_flag (flags, "show", view->layers != 0 ? layers : "none");
  for (char **pair = attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[1], "true") || g_str_equal (pair[1], "false"))
      g_string_append_printf (flags, " --%s%s", g_str_equal (pair[1], "true") ? "" : "no-",
                              pair[0]);
    else if (!g_str_equal (pair[0], "show"))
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
add_page (GString *flags, const VgPageOptions *page, const VgPageOptions *usual)
{
  const char *title = page->title != NULL ? page->title : "";
  const char *font = vg_page_options_find_font (page);
  VgPageOptions lettered = { page->format, .font = usual->font };

  if (fabs (page->width - usual->width) > 1e-6)
    add_width (flags, page->width);
  if (page->type_size != usual->type_size)
    add_flag (flags, "type-size", vg_decimal_format (page->type_size, 2).text);
  if (g_strcmp0 (font, vg_page_options_find_font (&lettered)) != 0)
    add_flag (flags, "font", font != NULL ? font : VG_FONT_FAMILY);
  if (page->palette != usual->palette)
    add_flag (flags, "style", page->palette == VG_PALETTE_BOOK ? "book" : "colour");
  if (*title == '\0' && *usual->title != '\0')
    g_string_append (flags, " --no-title");
  else if (!g_str_equal (title, usual->title))
    add_flag (flags, "title", title);
  if (usual->legend && !page->legend)
    g_string_append (flags, " --no-legend");
  if (page->format == VG_FORMAT_PNG && page->dpi != usual->dpi)
    g_string_append_printf (flags, " --dpi=%d", page->dpi);
  if (page->format == VG_FORMAT_TIKZ && page->fragment)
    g_string_append (flags, " --fragment");
}

static void
add_values (GString *flags, const VgGame *game, const VgGame *usual)
{
  for (guint i = 0; i < MIN (game->parameters->len, usual->parameters->len); i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);

      if (vg_number_equal (parameter->value, vg_game_get_parameter (usual, i)->value))
        continue;
      g_autofree char *setting =
          g_strdup_printf ("%s=%s", parameter->name, vg_number_spell (parameter->value).text);
      add_flag (flags, "set", setting);
    }
}

/* No flag takes away what a scene has: a start, a set width or resolution, or the lack of a legend.
 */
static gboolean
follows_scene (const VgExportCall *call)
{
  const VgScene *scene = call->scene;
  const VgPageOptions *page = call->page;

  if (scene == NULL)
    return FALSE;

  VgView drawn = trim_view (call->diagram->view), kept = trim_view (scene->view);
  return vg_view_equal (&drawn, &kept) && call->diagram->blanks == scene->blanks
         && (page->width > 0 || scene->page.width <= 0) && (scene->page.legend || !page->legend)
         && (page->format != VG_FORMAT_PNG || page->dpi > 0 || scene->page.dpi == 0);
}

char *
vg_export_call_spell (const VgExportCall *call)
{
  GString *flags = g_string_new (NULL);
  g_autofree char *input = quote (call->input);
  g_autofree char *output = quote (call->output);
  const VgDiagramOptions *diagram = call->diagram;
  g_autoptr (VgGame) of_scene =
      follows_scene (call) ? vg_scene_dup_game (call->scene, call->saved, NULL) : NULL;
  const VgScene *scene = of_scene != NULL ? call->scene : NULL;
  const VgGame *game = of_scene != NULL ? of_scene : call->saved;
  VgRect area = scene != NULL ? vg_scene_get_area (scene, game) : game->lattice;
  VgPageOptions page;

  vg_page_options_init (&page);
  g_string_printf (flags, "vectogram export %s -o %s", input, output);
  if (scene != NULL)
    {
      add_flag (flags, "scene", scene->name);
      page = scene->page;
    }
  else
    {
      VgView view = diagram->view;

      /* Otherwise the pieces would follow the file's view. */
      if (vg_game_has_tokens (call->game))
        {
          view.token = call->game->tokens[vg_view_get_token (&view, call->game)].name;
          vg_view_set_state (&view, call->game, vg_view_get_state (&view, call->game, view.first));
        }
      add_view (flags, &view);
      if (diagram->blanks != VG_BLANKS_NONE)
        g_string_append (flags,
                         diagram->blanks == VG_BLANKS_FILLED ? " --preset=key" : " --blanks");
      if (call->scene != NULL
          && ((call->scene->notes->len > 0 && !diagram->view.hides_notes)
              || (call->scene->curves->len > 0 && !diagram->view.hides_curves)))
        add_flag (flags, "scene-notes", call->scene->name);
    }
  /* Otherwise they would follow the file's view, which the next save may change. */
  add_flag (flags, "axes", vg_axes_get_name (diagram->view.axes));
  add_values (flags, call->game, game);

  /* Every coordinate is named, since --at takes all the sheets of one that is not. */
  g_autoptr (VgFilter) filter = vg_view_dup_sheets (&diagram->view, call->game);
  g_autofree char *sheets = vg_filter_to_string (filter, call->game);
  if (sheets != NULL && (!vg_game_has_tokens (call->game) || diagram->view.panels != NULL))
    add_flag (flags, "at", sheets);
  if (diagram->area.x0 != area.x0 || diagram->area.x1 != area.x1)
    add_range (flags, "x", diagram->area.x0, diagram->area.x1);
  if (diagram->area.y0 != area.y0 || diagram->area.y1 != area.y1)
    add_range (flags, "y", diagram->area.y0, diagram->area.y1);
  page.title = page.title != NULL ? page.title : game->title;
  add_page (flags, call->page, &page);
  return g_string_free (flags, FALSE);
}
