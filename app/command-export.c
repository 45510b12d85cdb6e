#include "app/command.h"

#include "app/page-flags.h"
#include "core/document/fitting.h"
#include "core/figure/preset.h"
#include "core/study/overlay.h"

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
  VIEW_OVERLAY,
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
  [VIEW_OVERLAY] = { "--overlay", "overlay", VG_LAYER_BIT (VG_LAYER_OVERLAY) },
};

/* As typed. */
static struct
{
  char *view[N_VIEW_FLAGS];
  char *preset, *compare;
  gboolean saved_view, blanks;
} flags;

/* What they come to. */
static VgPreset preset;
static VgLayers named_layers;

static const GOptionEntry entries[] = {
  { "show", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_SHOW],
    "The layers to draw (default: values)", "LAYER,..." },
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &flags.preset, "Start from one of the book's figures",
    "NAME" },
  { "view", 0, 0, G_OPTION_ARG_NONE, &flags.saved_view,
    "Start from the view that is saved in the game" },
  { "pins", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_PINS],
    "Starts of paths, each with its first player", "'X,Y,E; X,Y,P'" },
  { "select", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_SELECT],
    "Mark a node and draw its optimal moves", "X,Y" },
  { "stage", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_STAGE],
    "Fill in the diagram up to this stage", "N|all" },
  { "trial", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_TRIAL],
    "Stop the direct method at this node", "X,Y" },
  { "zones", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_ZONES], "Tint this player's zones",
    "E|P" },
  { "axes", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_AXES],
    "Label the axes with payoffs, or with x and y", "book|plain" },
  { "compare", 0, 0, G_OPTION_ARG_FILENAME, &flags.compare, "Show what differs from another game",
    "FILE" },
  { "overlay", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_OVERLAY],
    "Draw the barriers of several settings", "NAME=A..B" },
  { "blanks", 0, 0, G_OPTION_ARG_NONE, &flags.blanks, "Draw lines to write the values on" },
  G_OPTION_ENTRY_NULL,
};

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
      if (!vg_view_add_pin (
              view, vg_state_make (g_array_index (command->from, VgVec, i), view->first), error))
        return vg_command_blame_option ("--from", error);
      vg_view_set_layer (view, VG_LAYER_PATHS, TRUE);
    }
  if (flags.compare != NULL)
    vg_view_set_layer (view, VG_LAYER_COMPARE, TRUE);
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
  return TRUE;
}

static gboolean
prepare_export (VgCommand *command, GError **error)
{
  return vg_page_flags_prepare (command, error) && prepare_layers (command, error);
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
  VgView saved = *command->view;
  vg_view_complete_overlay (&saved, command->game);
  options->view.varied = saved.varied;
  options->view.settings = saved.settings;
  if (command->has_first)
    options->view.first = command->first;
  if (flags.preset != NULL)
    vg_preset_apply (preset, command->game, options);
  if (flags.blanks)
    {
      options->blanks = MAX (options->blanks, VG_BLANKS_EMPTY);
      vg_view_set_layer (&options->view, VG_LAYER_VALUES, FALSE);
    }
  return apply_view_flags (command, &options->view, error);
}

/* The layers that are named must have what they draw, from a flag or from the file. */
static gboolean
check_sources (const VgCommand *command, const VgView *view, GError **error)
{
  if ((named_layers & VG_LAYER_BIT (VG_LAYER_COMPARE)) != 0 && flags.compare == NULL
      && command->reference == NULL)
    return vg_command_refuse (error, "the layer compare needs --compare FILE");
  if ((named_layers & VG_LAYER_BIT (VG_LAYER_OVERLAY)) == 0)
    return TRUE;

  g_autoptr (VgSettings) settings = vg_view_dup_overlay (view);
  if (settings == NULL)
    return vg_command_refuse (error, "the layer overlay needs --overlay NAME=A..B");
  return vg_game_find_parameter (command->game, view->varied) >= 0
         || vg_overlay_check (command->game, settings, error)
         || vg_command_blame_option ("--overlay", error);
}

static VgSolution *
solve_other_file (const VgCommand *command, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (VgGame) game = vg_vgame_read_file (flags.compare, NULL, NULL, &cause);
  g_autoptr (VgGame) grown = game != NULL ? vg_game_with_area (game, command->area) : NULL;
  VgSolution *solution =
      grown != NULL ? vg_solve (grown, &command->solve, &command->context, &cause) : NULL;

  /* In another domain, the error is not put down to the game that is drawn. */
  if (solution == NULL && !vg_context_is_stopped (&command->context, error))
    {
      g_autofree char *message = vg_vgame_describe_error (flags.compare, cause);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    }
  return solution;
}

/* The file's own reference is solved as the window solves it, on its own lattice. */
static VgSolution *
solve_reference (const VgCommand *command, GError **error)
{
  VgSolveOptions options = command->solve;

  options.area = NULL;
  options.goal = VG_GOAL_MOVES;
  return flags.compare != NULL ? solve_other_file (command, error)
                               : vg_solve (command->reference, &options, &command->context, error);
}

static VgDiagram *
make_diagram (const VgCommand *command, GError **error)
{
  VgDiagramOptions options;
  g_autoptr (VgSolution) reference = NULL;

  if (!choose_diagram (command, &options, error) || !check_sources (command, &options.view, error))
    return NULL;
  if (vg_view_shows (&options.view, VG_LAYER_COMPARE)
      && (flags.compare != NULL || command->reference != NULL))
    {
      reference = solve_reference (command, error);
      if (reference == NULL)
        return NULL;
    }

  VgDiagramRequest request = {
    .game = command->game,
    .options = &options,
    .solve = &command->solve,
    .reference = reference,
    .required = flags.saved_view ? named_layers : options.view.layers,
  };
  return vg_diagram_new (&request, &command->context, error);
}

static gboolean
run_export (VgCommand *command, GError **error)
{
  /* A folder that cannot be written is better found before a long solve than after it. */
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  g_autoptr (VgDiagram) diagram = output != NULL ? make_diagram (command, error) : NULL;
  if (diagram == NULL)
    return FALSE;

  VgPageOptions options = vg_page_flags_get_options (command->game->title);
  g_autoptr (VgPage) page = vg_diagram_lay_out (diagram, &options, &command->context, error);
  return page != NULL && vg_command_write_page (command, page, output, error);
}

/* Completion reads these lists too. */
static void
list_names (GString *help)
{
  gsize line = help->len;

  g_string_append (help, "Layers:");
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      gboolean full = help->len - line + strlen (vg_layer_get_name (layer)) > 86;

      line = full ? help->len : line;
      g_string_append_printf (help, "%c%s%s", full ? '\n' : ' ', vg_layer_get_name (layer),
                              layer + 1 < VG_N_LAYERS ? "," : "; or none.\nPresets:");
    }
  for (VgPreset each = 0; each < VG_N_PRESETS; each++)
    g_string_append_printf (help, " %s%s", vg_preset_get_name (each),
                            each + 1 < VG_N_PRESETS ? "," : ".\n");
}

const VgCommandSpec vg_command_export = {
  .name = "export",
  .summary = "Draw the game as SVG, PDF, TikZ or PNG",
  .list_names = list_names,
  .description = "The ending of OUT picks the format: .svg, .pdf, .png or .tex.\n",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ANY_FROM | VG_COMMAND_PAGE,
  .options = entries,
  .prepare = prepare_export,
  .run = run_export,
};
