#include "ui/edit/actions.h"

#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/regions.h"
#include "core/document/edit/vectograms.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

/* Commits a game that has one more vectogram, and turns to that. */
static void
commit_vectogram (VgEditor *editor, VgGame *game, GError **error, const char *label)
{
  if (!vg_editor_commit (editor, game, error, label))
    return;
  vg_editor_select_move (editor, (int) vg_editor_get_game (editor)->vectograms->len - 1, -1);
  vg_window_show_page (vg_editor_get_window (editor), "moves");
}

static VgOwner
read_owner (GVariant *name)
{
  const char *text = g_variant_get_string (name, NULL);
  if (g_str_equal (text, "both"))
    return VG_OWNER_BOTH;
  return g_str_equal (text, "P") ? VG_OWNER_P : VG_OWNER_E;
}

static void
add_vectogram (GSimpleAction *action, GVariant *owner, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  commit_vectogram (editor,
                    vg_edit_add_vectogram (vg_editor_get_base (editor), read_owner (owner), &error),
                    &error, _ ("Add vectogram"));
}

static void
duplicate_vectogram (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  /* Its shortcut leaves the focus in a field. */
  vg_window_take_typing (vg_editor_get_window (editor), NULL);
  commit_vectogram (editor,
                    vg_edit_duplicate_vectogram (vg_editor_get_base (editor),
                                                 vg_editor_get_vectogram (editor), &error),
                    &error, _ ("Duplicate vectogram"));
}

static void
mirror_vectogram (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  commit_vectogram (editor,
                    vg_edit_mirror_vectogram (vg_editor_get_base (editor),
                                              vg_editor_get_vectogram (editor), &error),
                    &error, _ ("Mirror vectogram"));
}

static void
own_vectogram (GSimpleAction *action, GVariant *name, gpointer editor)
{
  const VgGame *game = vg_editor_get_base (editor);
  g_autoptr (GError) error = NULL;
  int token = vg_game_require_token (game, g_variant_get_string (name, NULL), &error);

  commit_vectogram (editor,
                    token >= 0 ? vg_edit_give_own_vectogram (game, vg_editor_get_vectogram (editor),
                                                             token, &error)
                               : NULL,
                    &error, _ ("Duplicate vectogram"));
  vg_editor_show_map (editor, token >= 0 ? 1U << token : 0);
}

static void
delete_vectogram (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (editor,
                    vg_edit_remove_vectogram (vg_editor_get_base (editor),
                                              vg_editor_get_vectogram (editor), &error),
                    &error, _ ("Delete vectogram"));
}

static void
set_owner (GSimpleAction *action, GVariant *owner, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  const VgGame *game = vg_editor_get_base (editor);
  int index = vg_editor_get_vectogram (editor);

  if (vg_game_get_vectogram (game, index)->owner != read_owner (owner))
    vg_editor_commit (editor, vg_edit_set_owner (game, index, read_owner (owner), &error), &error,
                      _ ("Change player"));
}

/* The selected outcome, or else the selected move. */
static const VgMoveRule *
get_move (VgEditor *editor)
{
  return vg_edit_get_move (vg_editor_get_game (editor), vg_editor_get_path (editor));
}

static void
delete_move (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  gboolean whole = g_str_equal (g_action_get_name (G_ACTION (action)), "delete-move");
  VgMovePath path = vg_editor_get_path (editor);
  g_autoptr (GError) error = NULL;

  vg_editor_commit (editor,
                    vg_edit_remove_move (vg_editor_get_base (editor),
                                         whole ? vg_move_path_get_parent (path) : path, &error),
                    &error, whole ? _ ("Delete move") : _ ("Delete outcome"));
}

static void
set_flag (GSimpleAction *action, GVariant *state, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgMoveRule) rule = vg_move_rule_copy (get_move (editor));

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "again-move"))
    rule->again = g_variant_get_boolean (state);
  else
    rule->repeat = g_variant_get_boolean (state);
  vg_editor_commit (
      editor,
      vg_edit_set_move (vg_editor_get_base (editor), vg_editor_get_path (editor), rule, &error),
      &error, _ ("Change move"));
}

static void
set_family (GSimpleAction *action, GVariant *state, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (editor,
                    vg_edit_set_family (vg_editor_get_base (editor), vg_editor_get_path (editor),
                                        g_variant_get_boolean (state), &error),
                    &error, _ ("Change move"));
}

/* A new region starts as the selected node, or the middle one; a zone, as the whole world. */
static void
add_region (GSimpleAction *action, GVariant *kind, gpointer editor)
{
  const VgGame *game = vg_editor_get_base (editor);
  VgVec node = { (game->lattice.x0 + game->lattice.x1) / 2,
                 (game->lattice.y0 + game->lattice.y1) / 2 };
  g_autoptr (GError) error = NULL;

  vg_window_get_selected (vg_editor_get_window (editor), &node);
  g_autoptr (VgRegion) region =
      vg_region_new (CLAMP (g_variant_get_int32 (kind), VG_REGION_TERMINAL, VG_REGION_ZONE),
                     vg_rect_spanning (node, node));
  if (region->kind == VG_REGION_ZONE)
    {
      if (game->vectograms->len == 0)
        {
          vg_window_show_toast (vg_editor_get_window (editor),
                                _ ("A zone needs a vectogram. Add one first."));
          return;
        }
      region->rect = VG_RECT_ALL;
      region->vectogram =
          g_strdup (vg_game_get_vectogram (game, vg_editor_get_vectogram (editor))->name);
    }
  if (vg_editor_commit (editor, vg_edit_add_region (game, region, &error), &error,
                        _ ("Add region")))
    vg_editor_select_region (editor, (int) vg_editor_get_game (editor)->regions->len - 1);
}

static void
delete_region (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (
      editor,
      vg_edit_remove_region (vg_editor_get_base (editor), vg_editor_get_region (editor), &error),
      &error, _ ("Delete region"));
}

static void
reorder_region (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  int from = vg_editor_get_region (editor);
  int to = from + (g_str_equal (g_action_get_name (G_ACTION (action)), "region-later") ? 1 : -1);
  g_autoptr (GError) error = NULL;

  if (vg_editor_commit (editor,
                        vg_edit_reorder_region (vg_editor_get_base (editor), from, to, &error),
                        &error, _ ("Reorder regions")))
    vg_editor_select_region (editor, to);
}

static void
add_parameter (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (editor, vg_edit_add_parameter (vg_editor_get_base (editor), &error), &error,
                    _ ("Add parameter"));
}

/* In the order of VgSides. */
static const char *const side_actions[] = { "open-left", "open-right", "open-bottom", "open-top" };

static void
set_side (GSimpleAction *action, GVariant *open, gpointer editor)
{
  const VgGame *game = vg_editor_get_base (editor);
  VgSides sides = game->open;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (side_actions); i++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), side_actions[i]))
      sides = g_variant_get_boolean (open) ? sides | (1U << i) : sides & ~(1U << i);
  vg_editor_commit (editor, vg_edit_set_open (game, sides, &error), &error,
                    g_variant_get_boolean (open) ? _ ("Open side") : _ ("Close side"));
}

static void
update_switch (VgWindow *window, const char *name, gboolean enabled, GVariant *state)
{
  vg_window_enable_action (window, name, enabled);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), state);
}

static void
update_actions (VgEditor *editor)
{
  static const char *const owners[] = { "", "E", "P", "both" };
  VgWindow *window = vg_editor_get_window (editor);
  const VgGame *game = vg_editor_get_game (editor);
  /* During a drag the selection may name parts that the committed game does not have yet. */
  gboolean idle = game == vg_editor_get_base (editor);
  int vectogram = vg_editor_get_vectogram (editor);
  int region = vg_editor_get_region (editor);
  const VgMoveRule *move = get_move (editor);
  gboolean has_vectogram = idle && vectogram >= 0;
  gboolean has_move = idle && move != NULL;
  gboolean has_step = has_move && move->outcomes == NULL;
  gboolean is_outcome = vg_editor_get_path (editor).outcome >= 0;

  vg_window_enable_action (window, "duplicate-vectogram", has_vectogram);
  vg_window_enable_action (window, "mirror-vectogram", has_vectogram);
  vg_window_enable_action (window, "own-vectogram", has_vectogram);
  vg_window_enable_action (window, "delete-vectogram", has_vectogram);
  update_switch (window, "vectogram-player", has_vectogram,
                 g_variant_new_string (
                     owners[vectogram >= 0 ? vg_game_get_vectogram (game, vectogram)->owner : 0]));
  vg_window_enable_action (window, "delete-move", has_move);
  vg_window_enable_action (window, "delete-outcome", has_move && is_outcome);
  update_switch (window, "repeat-move", has_step && !is_outcome,
                 g_variant_new_boolean (move != NULL && move->repeat));
  update_switch (window, "again-move", has_step && !vg_game_has_tokens (game),
                 g_variant_new_boolean (move != NULL && move->again));
  update_switch (window, "family-move", has_move,
                 g_variant_new_boolean (move != NULL && move->formulas[VG_RULE_FROM] != NULL));
  vg_window_enable_action (window, "delete-region", idle && region >= 0);
  vg_window_enable_action (window, "region-earlier", idle && region > 0);
  vg_window_enable_action (window, "region-later",
                           idle && region >= 0 && region + 1 < (int) game->regions->len);
  for (guint i = 0; i < G_N_ELEMENTS (side_actions); i++)
    update_switch (window, side_actions[i], !vg_game_has_tokens (game),
                   g_variant_new_boolean ((game->open & (1U << i)) != 0));
}

void
vg_edit_add_actions (VgEditor *editor)
{
  static const GActionEntry entries[] = {
    { "add-vectogram", add_vectogram, "s" },
    { "duplicate-vectogram", duplicate_vectogram },
    { "mirror-vectogram", mirror_vectogram },
    { "own-vectogram", own_vectogram, "s" },
    { "delete-vectogram", delete_vectogram },
    { "vectogram-player", NULL, "s", "''", set_owner },
    { "delete-move", delete_move },
    { "delete-outcome", delete_move },
    { "repeat-move", NULL, NULL, "false", set_flag },
    { "again-move", NULL, NULL, "false", set_flag },
    { "family-move", NULL, NULL, "false", set_family },
    { "add-region", add_region, "i" },
    { "delete-region", delete_region },
    { "region-earlier", reorder_region },
    { "region-later", reorder_region },
    { "add-parameter", add_parameter },
    { "open-left", NULL, NULL, "false", set_side },
    { "open-right", NULL, NULL, "false", set_side },
    { "open-bottom", NULL, NULL, "false", set_side },
    { "open-top", NULL, NULL, "false", set_side },
    { "shape", NULL, "s", "'brush'" },
    { "paint-on", NULL, "s", "'all'" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (vg_editor_get_window (editor)), entries,
                                   G_N_ELEMENTS (entries), editor);
  vg_editor_follow (editor, G_CALLBACK (update_actions), editor);
}
