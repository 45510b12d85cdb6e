#include "app/view-flags.h"

#include "core/figure/played.h"
#include "core/figure/preset.h"
#include "core/study/overlay.h"
#include "core/view/panels.h"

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
  VIEW_PIECES,
  VIEW_TOKEN,
  VIEW_LEVELS,
  VIEW_PLAYED,
  N_VIEW_FLAGS,
} ViewFlag;

static const struct
{
  const char *flag, *attribute;
  VgLayers implied;
} view_flags[N_VIEW_FLAGS] = {
  [VIEW_SHOW] = { "--show", "show" },
  [VIEW_PINS] = { "--pins", "pins" },
  [VIEW_SELECT] = { "--select", "selected" },
  [VIEW_STAGE] = { "--stage", "stage", VG_LAYER_BIT (VG_LAYER_STAGES) },
  [VIEW_TRIAL] = { "--trial", "trial", VG_LAYER_BIT (VG_LAYER_DIRECT) },
  [VIEW_AXES] = { "--axes", "axes" },
  [VIEW_ZONES] = { "--zones", "zones", VG_LAYER_BIT (VG_LAYER_ZONES) },
  [VIEW_OVERLAY] = { "--overlay", "overlay", VG_LAYER_BIT (VG_LAYER_OVERLAY) },
  [VIEW_PIECES] = { "--pieces", "pieces" },
  [VIEW_TOKEN] = { "--token", "token" },
  [VIEW_LEVELS] = { "--levels", "levels", VG_LAYER_BIT (VG_LAYER_CONTOURS) },
  [VIEW_PLAYED] = { "--played", "played" },
};

/* As typed. */
static struct
{
  char *view[N_VIEW_FLAGS];
  char *preset, *compare;
  gboolean blanks, one, no_arrows, no_notes, no_curves;
} flags;

/* What they come to. */
static VgPreset preset;
static VgLayers named_layers;

static const GOptionEntry entries[] = {
  { "show", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_SHOW],
    "The layers to draw (default: values)", "LAYER,..." },
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &flags.preset,
    "Start from one of the book's figures, an exercise or its key", "NAME" },
  { "pins", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_PINS],
    "Starts of paths, each with its first player", "'X,Y,E; X,Y,P'" },
  { "one", 0, 0, G_OPTION_ARG_NONE, &flags.one, "Draw one line of best moves from each start" },
  { "played", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_PLAYED],
    "Draw a game: its start, then each move", "'X,Y,E; DX,DY; ...'" },
  { "select", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_SELECT],
    "Draw all the moves of a node, with their outcomes", "X,Y" },
  { "pieces", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_PIECES],
    "Where the tokens stand, in the order of the file", "X,Y,X,Y" },
  { "token", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_TOKEN],
    "Draw the values as if this token stood at each node", "NAME" },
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
  { "levels", 0, 0, G_OPTION_ARG_FILENAME, &flags.view[VIEW_LEVELS],
    "Draw contours at these values: 10%,50%,90% or 0..100:10", "VALUES" },
  { "blanks", 0, 0, G_OPTION_ARG_NONE, &flags.blanks,
    "Draw a box for each value that can be worked out" },
  { "no-arrows", 0, 0, G_OPTION_ARG_NONE, &flags.no_arrows, "Leave out the barrier's arrows" },
  { "no-notes", 0, 0, G_OPTION_ARG_NONE, &flags.no_notes, "Leave out the notes" },
  { "no-curves", 0, 0, G_OPTION_ARG_NONE, &flags.no_curves, "Leave out the curves of the file" },
  G_OPTION_ENTRY_NULL,
};

const GOptionEntry *
vg_view_flags_get_entries (void)
{
  return entries;
}

/* Lays the flags over @view, whose starts give way to any that are named. */
static gboolean
apply_view_flags (const VgCommand *command, VgView *view, GError **error)
{
  if (command->from->len > 0)
    view->n_pins = 0;
  if (flags.view[VIEW_PIECES] != NULL)
    view->has_selection = FALSE;
  for (ViewFlag i = 0; i < N_VIEW_FLAGS; i++)
    if (flags.view[i] != NULL)
      {
        if (!vg_view_set_attribute (view, view_flags[i].attribute, flags.view[i], error))
          return vg_command_blame_option (view_flags[i].flag, error);
        view->layers |= view_flags[i].implied;
      }
  for (guint i = 0; i < command->from->len; i++)
    {
      VgState start = g_array_index (command->from, VgState, i);
      if (!vg_view_add_pin (view, vg_state_make (start.node, start.sheet, view->first), error))
        return vg_command_blame_option ("--from", error);
    }
  if ((command->from->len > 0 || flags.view[VIEW_PINS] != NULL) && !vg_view_needs_starts (view))
    vg_view_set_layer (view, VG_LAYER_PATHS, TRUE);
  if (flags.compare != NULL)
    vg_view_set_layer (view, VG_LAYER_COMPARE, TRUE);
  if (flags.one)
    vg_view_set_layer (view, VG_LAYER_PATHS, TRUE);
  view->one_play |= flags.one;
  view->hides_arrows |= flags.no_arrows;
  view->hides_notes |= flags.no_notes;
  view->hides_curves |= flags.no_curves;
  return TRUE;
}

gboolean
vg_view_flags_prepare (const VgCommand *command, GError **error)
{
  VgView trial;

  vg_view_init (&trial);
  trial.layers = 0;
  if (flags.view[VIEW_PIECES] != NULL && flags.view[VIEW_SELECT] != NULL)
    return vg_command_refuse (error, "--select places the pieces too; leave out --pieces");
  if (flags.preset != NULL && !vg_preset_parse (flags.preset, &preset, error))
    return vg_command_blame_option ("--preset", error);
  if (!apply_view_flags (command, &trial, error))
    return FALSE;
  named_layers = trial.layers;
  return TRUE;
}

VgLayers
vg_view_flags_get_layers (const VgGame *game)
{
  VgDiagramOptions options = { 0 };

  if (flags.preset != NULL && flags.view[VIEW_SHOW] == NULL)
    vg_preset_apply (preset, game, &options);
  return named_layers | options.view.layers;
}

static gboolean
check_played (const VgCommand *command, const VgView *view, GError **error)
{
  if (flags.view[VIEW_PLAYED] == NULL)
    return TRUE;

  g_autoptr (VgBoard) board = vg_board_new (command->game);
  if (vg_played_check (view, board, &command->context, error))
    return TRUE;
  g_prefix_error (error, "--played: ");
  return FALSE;
}

/* The layers that are named must have what they draw, from a flag or from the file. */
static gboolean
check_sources (const VgCommand *command, const VgView *view, GError **error)
{
  if ((named_layers & VG_LAYER_BIT (VG_LAYER_COMPARE)) != 0 && flags.compare == NULL
      && command->file->reference == NULL)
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

static gboolean
names_token (const VgFilter *filter, int token)
{
  return vg_filter_names (filter, 2 * token) || vg_filter_names (filter, 2 * token + 1);
}

/* A token that --at places is meant to stand still, so another goes over the nodes. */
static void
choose_free_token (const VgCommand *command, VgView *view)
{
  for (int i = 0; i < command->game->n_tokens && flags.view[VIEW_TOKEN] == NULL; i++)
    if (names_token (command->filter, vg_view_get_token (view, command->game))
        && !names_token (command->filter, i))
      vg_view_set_token (view, command->game, i);
}

/* A coordinate that is not named takes all its values, but a piece stays where it is. */
static gboolean
choose_panels (const VgCommand *command, VgDiagramOptions *options, GError **error)
{
  const VgGame *game = command->game;
  g_autoptr (VgFilter) panels = vg_filter_new ();
  gboolean names_sheets = FALSE;
  int64_t count;

  choose_free_token (command, &options->view);

  int token = vg_view_get_token (&options->view, game);
  g_autoptr (VgFilter) slice = vg_filter_slice (command->filter, token);
  for (int i = 2; i < vg_game_count_columns (game); i++)
    {
      int column = vg_slice_get_column (token, i);

      names_sheets |= vg_filter_names (command->filter, column);
      vg_filter_copy_column (panels, column, command->filter, column);
      if (!vg_filter_names (command->filter, column) && !vg_game_has_tokens (game))
        vg_filter_add (panels, column, VG_RANGE_ALL);
    }
  if (names_sheets)
    vg_view_set_panels (&options->view, game, panels);
  options->area = vg_filter_clip_rect (slice, options->area);

  g_autoptr (GArray) sheets = vg_view_list_sheets (&options->view, game, &count);
  if (count == 1 && vg_game_has_tokens (game) && !options->view.has_selection)
    vg_view_set_sheet (&options->view, game, g_array_index (sheets, VgSheet, 0));
  if (count == 0 || vg_rect_is_empty (options->area))
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    "the game has no node there, so there is nothing to draw");
  return count <= VG_MAX_PANELS
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     "that is %" PRId64 " sheets, and a figure can have %d panels; choose fewer",
                     count, VG_MAX_PANELS);
}

/* A piece that is asked to stand off the lattice would be moved without a word. */
static gboolean
check_pieces (const VgCommand *command, const VgView *view, GError **error)
{
  ViewFlag flag = flags.view[VIEW_SELECT] != NULL ? VIEW_SELECT : VIEW_PIECES;

  for (int i = 0; i < command->game->n_tokens && flags.view[flag] != NULL; i++)
    {
      VgVec node = vg_state_get_token (vg_state_make (view->selection, view->sheet, VG_E), i);

      if (!vg_rect_contains (command->game->lattice, node))
        return vg_fail (error, VG_ERROR_REQUEST, 0, "%s at %s is off the lattice",
                        command->game->tokens[i].name,
                        vg_label_ascii_node (node, VG_FLAT, VG_FORM_PAIR).text)
               || vg_command_blame_option (view_flags[flag].flag, error);
    }
  return TRUE;
}

static void
follow_start (VgView *view, const VgGame *game, VgState start)
{
  if (view->has_selection || flags.view[VIEW_PIECES] != NULL)
    return;
  if (vg_game_has_tokens (game))
    vg_view_set_state (view, game, start);
  else
    view->sheet = start.sheet;
}

/* With no --at, the one sheet is that of the first node that the flags name. */
static gboolean
choose_sheets (const VgCommand *command, VgDiagramOptions *options, GError **error)
{
  VgView *view = &options->view;
  VgState start;
  g_autoptr (GArray) steps = vg_view_dup_played (view, &start);
  const char *attribute;

  if (!vg_view_check_sheets (view, command->game, &attribute, error))
    {
      ViewFlag flag = 0;
      while (flag < N_VIEW_FLAGS && !g_str_equal (view_flags[flag].attribute, attribute))
        flag++;
      /* No flag gives a scene's panels, but a value can spoil them. */
      return vg_command_blame_option (flag < N_VIEW_FLAGS ? view_flags[flag].flag : "--set", error);
    }
  if (!check_pieces (command, view, error))
    return FALSE;
  if (view->n_pins > 0 && (command->from->len > 0 || flags.view[VIEW_PINS] != NULL))
    follow_start (view, command->game, view->pins[0]);
  else if (flags.view[VIEW_PLAYED] != NULL)
    follow_start (view, command->game, start);
  return command->filter == NULL || choose_panels (command, options, error)
         || vg_command_blame_option ("--at", error);
}

gboolean
vg_view_flags_apply (const VgCommand *command, VgDiagramOptions *options, GError **error)
{
  if (command->has_first)
    options->view.first = command->first;
  if (flags.preset != NULL)
    vg_preset_apply (preset, command->game, options);
  if (flags.blanks)
    {
      options->blanks = preset == VG_PRESET_KEY ? VG_BLANKS_FILLED : VG_BLANKS_EMPTY;
      vg_view_set_layer (&options->view, VG_LAYER_VALUES, FALSE);
    }
  return apply_view_flags (command, &options->view, error)
         && choose_sheets (command, options, error)
         && check_sources (command, &options->view, error)
         && check_played (command, &options->view, error);
}

static VgSolution *
solve_other_file (const VgCommand *command, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (VgGame) game = vg_vgame_read_file (flags.compare, NULL, NULL, &cause);
  g_autoptr (VgGame) grown = game != NULL ? vg_game_with_area (game, command->area) : NULL;
  VgSolveOptions options = command->solve;

  options.filter = NULL;
  VgSolution *solution =
      grown != NULL ? vg_solve (grown, &options, &command->context, &cause) : NULL;

  /* In another domain, the error is not put down to the game that is drawn. */
  if (solution == NULL && !vg_context_is_stopped (&command->context, error))
    {
      g_autofree char *message = vg_vgame_describe_error (flags.compare, cause);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    }
  return solution;
}

/* The file's own reference is solved as the window solves it, on its own lattice. */
gboolean
vg_view_flags_solve_reference (const VgCommand *command, const VgView *view, VgSolution **reference,
                               GError **error)
{
  VgSolveOptions options = command->solve;

  if (!vg_view_shows (view, VG_LAYER_COMPARE)
      || (flags.compare == NULL && (*reference != NULL || command->file->reference == NULL)))
    return TRUE;
  options.area = NULL;
  options.filter = NULL;
  options.goal = VG_GOAL_MOVES;
  g_clear_pointer (reference, vg_solution_unref);
  *reference = flags.compare != NULL
                   ? solve_other_file (command, error)
                   : vg_solve (command->file->reference, &options, &command->context, error);
  return *reference != NULL;
}
