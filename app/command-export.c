#include "app/command.h"

#include "core/figure/output/preset.h"
#include "core/format/parse.h"
#include "core/solve/study/overlay.h"

/* The flags that set the attribute of the same meaning in a saved view. */
typedef enum
{
  VIEW_SHOW,
  VIEW_PINS,
  VIEW_SELECT,
  VIEW_STAGE,
  VIEW_TRIAL,
  VIEW_AXES,
  VIEW_ZONES,
  N_VIEW_FLAGS,
} ViewFlag;

static const struct
{
  const char *flag, *attribute;
  VgLayers implied;
} view_flags[N_VIEW_FLAGS] = {
  [VIEW_SHOW] = { "--show", "show" },
  [VIEW_PINS] = { "--pins", "pins", VG_LAYER_BIT (VG_LAYER_PATHS) },
  [VIEW_SELECT] = { "--select", "selected" },
  [VIEW_STAGE] = { "--stage", "stage", VG_LAYER_BIT (VG_LAYER_STAGES) },
  [VIEW_TRIAL] = { "--trial", "trial", VG_LAYER_BIT (VG_LAYER_DIRECT) },
  [VIEW_AXES] = { "--axes", "axes" },
  [VIEW_ZONES] = { "--zones", "zones", VG_LAYER_BIT (VG_LAYER_ZONES) },
};

/* As typed. */
static struct
{
  char *view[N_VIEW_FLAGS];
  char *preset, *compare, *overlay, *format, *width, *type_size, *style, *title, *dpi;
  gboolean saved_view, blanks, no_title, no_legend, fragment;
} flags;

/* What they come to. */
static VgPageOptions page_options;
static VgPreset preset;
static VgLayers named_layers;
static VgSettings *overlay_settings;

#define TEXT(name, variable, help, value)                                                          \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_FILENAME, &(variable), help, value                                    \
  }
#define SWITCH(name, variable, help)                                                               \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_NONE, &(variable), help                                               \
  }

static const GOptionEntry entries[] = {
  TEXT ("show", flags.view[VIEW_SHOW], "The layers to draw (default: values)", "LAYER,..."),
  TEXT ("preset", flags.preset, "Start from one of the book's figures", "NAME"),
  SWITCH ("view", flags.saved_view, "Start from the view that is saved in the game"),
  TEXT ("pins", flags.view[VIEW_PINS], "Starts of paths, each with its first player",
        "'X,Y,E; X,Y,P'"),
  TEXT ("select", flags.view[VIEW_SELECT], "Mark a node and draw its optimal moves", "X,Y"),
  TEXT ("stage", flags.view[VIEW_STAGE], "Fill in the diagram up to this stage", "N|all"),
  TEXT ("trial", flags.view[VIEW_TRIAL], "Stop the direct method at this node", "X,Y"),
  TEXT ("zones", flags.view[VIEW_ZONES], "Tint this player's zones", "E|P"),
  TEXT ("axes", flags.view[VIEW_AXES], "Label the axes with payoffs, or with x and y",
        "book|plain"),
  TEXT ("compare", flags.compare, "Show what differs from another game", "FILE"),
  TEXT ("overlay", flags.overlay, "Draw the barriers of several settings", "NAME=A..B"),
  SWITCH ("blanks", flags.blanks, "Draw lines to write the values on"),
  TEXT ("format", flags.format, "The format, whatever the ending of OUT", "svg|pdf|tex|png"),
  TEXT ("width", flags.width, "The width of the page, such as 85mm or 3.5in", "LENGTH"),
  TEXT ("type-size", flags.type_size, "The size of the type (default: 9)", "POINTS"),
  TEXT ("style", flags.style, "Colour, or black and white (default: colour)", "colour|book"),
  TEXT ("title", flags.title, "The title (default: the game's)", "TEXT"),
  SWITCH ("no-title", flags.no_title, "Leave out the title"),
  SWITCH ("no-legend", flags.no_legend, "Leave out the legend"),
  TEXT ("dpi", flags.dpi, "The resolution of a PNG (default: 300)", "N"),
  SWITCH ("fragment", flags.fragment, "Write TikZ to \\input, with no preamble"),
  G_OPTION_ENTRY_NULL,
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static gboolean
prepare_format (const VgCommand *command, GError **error)
{
  int64_t dpi = 0;

  if (flags.format != NULL && !vg_format_parse (flags.format, &page_options.format, error))
    return vg_command_blame_option ("--format", error);
  if (flags.format == NULL && (command->output == NULL || g_str_equal (command->output, "-")))
    return refuse (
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
  if (flags.title != NULL && flags.no_title)
    return refuse (error, "give --title or --no-title, not both");
  if (flags.title != NULL && !g_utf8_validate (flags.title, -1, NULL))
    return refuse (error, "--title: the text is not UTF-8");
  page_options.legend = !flags.no_legend;
  return TRUE;
}

static gboolean
prepare_overlay (GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (vg_parse_assignment (flags.overlay, &name, &text, error))
    overlay_settings = vg_settings_parse (name, text, error);
  return overlay_settings != NULL || vg_command_blame_option ("--overlay", error);
}

/* Lays the flags over @view, whose starts give way to any that are named. */
static gboolean
apply_view_flags (const VgCommand *command, VgView *view, GError **error)
{
  if (command->from->len > 0)
    view->n_pins = 0;
  for (ViewFlag i = 0; i < N_VIEW_FLAGS; i++)
    if (flags.view[i] != NULL)
      {
        if (!vg_view_set_attribute (view, view_flags[i].attribute, flags.view[i], error))
          return vg_command_blame_option (view_flags[i].flag, error);
        view->layers |= view_flags[i].implied;
      }
  for (guint i = 0; i < command->from->len; i++)
    {
      if (!vg_view_add_pin (view, (VgState){ g_array_index (command->from, VgVec, i), view->first },
                            error))
        return vg_command_blame_option ("--from", error);
      vg_view_set_layer (view, VG_LAYER_PATHS, TRUE);
    }
  if (flags.compare != NULL)
    vg_view_set_layer (view, VG_LAYER_COMPARE, TRUE);
  if (flags.overlay != NULL)
    vg_view_set_layer (view, VG_LAYER_OVERLAY, TRUE);
  return TRUE;
}

static gboolean
prepare_layers (const VgCommand *command, GError **error)
{
  VgView trial;

  vg_view_init (&trial);
  trial.layers = 0;
  if (flags.preset != NULL && !vg_preset_parse (flags.preset, &preset, error))
    return vg_command_blame_option ("--preset", error);
  if (!apply_view_flags (command, &trial, error))
    return FALSE;
  named_layers = trial.layers;
  if (vg_view_shows (&trial, VG_LAYER_COMPARE) && flags.compare == NULL)
    return refuse (error, "the layer compare needs --compare FILE");
  if (vg_view_shows (&trial, VG_LAYER_OVERLAY) && flags.overlay == NULL)
    return refuse (error, "the layer overlay needs --overlay NAME=A..B");
  return flags.overlay == NULL || prepare_overlay (error);
}

static gboolean
prepare_export (VgCommand *command, GError **error)
{
  vg_page_options_init (&page_options);
  return prepare_format (command, error) && prepare_page (error) && prepare_layers (command, error);
}

static gboolean
choose_diagram (const VgCommand *command, VgDiagramOptions *options, GError **error)
{
  *options = (VgDiagramOptions){ .view = *command->view, .area = command->area };
  if (!flags.saved_view)
    {
      vg_view_init (&options->view);
      options->view.layers = VG_LAYER_BIT (VG_LAYER_VALUES);
    }
  if (command->has_first)
    options->view.first = command->first;
  if (flags.preset != NULL)
    vg_preset_apply (preset, command->game, options);
  if (flags.blanks)
    {
      options->blanks = TRUE;
      vg_view_set_layer (&options->view, VG_LAYER_VALUES, FALSE);
    }
  return apply_view_flags (command, &options->view, error);
}

static VgSolution *
solve_reference (const VgCommand *command, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (VgGame) game = vg_vgame_read_file (flags.compare, NULL, NULL, &cause);
  g_autoptr (VgGame) grown = game != NULL ? vg_game_with_area (game, command->area) : NULL;
  VgSolution *solution =
      grown != NULL ? vg_solve (grown, &command->solve, command->cancellable, &cause) : NULL;

  /* In another domain, the error is not put down to the game that is drawn. */
  if (solution == NULL && !g_cancellable_set_error_if_cancelled (command->cancellable, error))
    {
      g_autofree char *message = vg_vgame_describe_error (flags.compare, cause);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    }
  return solution;
}

static GArray *
find_overlays (const VgCommand *command, VgPlayer first, GError **error)
{
  g_autoptr (GString) warnings = g_string_new (NULL);

  if (vg_game_find_parameter (command->game, vg_settings_get_name (overlay_settings)) < 0
      && !vg_overlay_check (command->game, overlay_settings, error))
    {
      vg_command_blame_option ("--overlay", error);
      return NULL;
    }

  GArray *curves = vg_overlay_find (command->game, overlay_settings, first, &command->solve,
                                    warnings, command->cancellable, error);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (warnings->str), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    vg_command_warn (command, 0, "%s", *line);
  return curves;
}

static VgDiagram *
make_diagram (const VgCommand *command, GError **error)
{
  VgDiagramOptions options;
  g_autoptr (VgSolution) reference = NULL;
  g_autoptr (GArray) overlays = NULL;

  if (!choose_diagram (command, &options, error))
    return NULL;
  if (flags.compare != NULL)
    reference = solve_reference (command, error);
  if (flags.compare != NULL && reference == NULL)
    return NULL;
  if (flags.overlay != NULL)
    overlays = find_overlays (command, options.view.first, error);
  if (flags.overlay != NULL && overlays == NULL)
    return NULL;

  VgDiagramRequest request = {
    .game = command->game,
    .options = &options,
    .solve = &command->solve,
    .reference = reference,
    .overlays = overlays,
    .required = flags.saved_view ? named_layers : options.view.layers,
  };
  return vg_diagram_new (&request, command->cancellable, error);
}

static gboolean
run_export (VgCommand *command, GError **error)
{
  /* A folder that cannot be written is better found before a long solve than after it. */
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  g_autoptr (VgDiagram) diagram = output != NULL ? make_diagram (command, error) : NULL;
  if (diagram == NULL)
    return FALSE;

  page_options.title = flags.no_title        ? NULL
                       : flags.title != NULL ? flags.title
                                             : command->game->title;
  g_autoptr (VgPage) page =
      vg_diagram_lay_out (diagram, &page_options, command->cancellable, error);
  if (page == NULL)
    return FALSE;
  for (const char *const *warning = vg_page_get_warnings (page); *warning != NULL; warning++)
    vg_command_warn (command, 0, "%s", *warning);
  return vg_page_write (page, output, command->cancellable, error)
         && vg_output_commit (output, error);
}

const VgCommandSpec vg_command_export = {
  .name = "export",
  .summary = "Draw the game as SVG, PDF, TikZ or PNG",
  .description =
      "Layers: values, moves, paths, barrier, regions, heat, choices, stages, vectograms,\n"
      "cycles, direct, zones, losing, compare, overlay; or none.\n"
      "Presets: rules, first-stage, values, trajectories, barrier, exercise.\n"
      "The ending of OUT picks the format: .svg, .pdf, .png or .tex.\n",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ANY_FROM,
  .options = entries,
  .prepare = prepare_export,
  .run = run_export,
};
