#include "ui/edit/splitting.h"

#include "core/document/edit/game.h"
#include "core/document/edit/outcomes.h"
#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

/* The step asked for, while the question about the sides waits for its answer. */
#define STEP_KEY "split-step"

static const VgMoveRule *
get_move (VgEditor *editor, const VgGame *game)
{
  return vg_edit_get_move (game, vg_move_path_get_parent (vg_editor_get_path (editor)));
}

void
vg_editor_select_last_outcome (VgEditor *editor)
{
  const VgMoveRule *rule = get_move (editor, vg_editor_get_game (editor));
  VgMovePath path = vg_editor_get_path (editor);

  path.outcome = rule != NULL ? (int) vg_move_rule_count_outcomes (rule) - 1 : -1;
  vg_editor_select_path (editor, path);
}

static void
commit_outcome (VgEditor *editor, const VgGame *game, const VgVec *step)
{
  g_autoptr (GError) error = NULL;

  if (vg_editor_commit (
          editor, vg_edit_add_outcome (game, vg_editor_get_path (editor), step, &error), &error,
          get_move (editor, game)->outcomes != NULL ? _ ("Add outcome") : _ ("Split move")))
    vg_editor_select_last_outcome (editor);
}

static void
answered_cb (VgAnswer answer, gpointer data)
{
  VgEditor *editor = data;
  g_autoptr (VgGame) closed = vg_edit_set_open (vg_editor_get_base (editor), 0, NULL);

  if (answer == VG_ANSWER_ACCEPT && closed != NULL && get_move (editor, closed) != NULL)
    commit_outcome (editor, closed, g_object_get_data (G_OBJECT (editor), STEP_KEY));
  else
    vg_editor_refresh (editor);
}

void
vg_editor_split (VgEditor *editor, const VgVec *step)
{
  const VgGame *game = vg_editor_get_base (editor);

  if (game->open == 0 || get_move (editor, game)->repeat)
    {
      commit_outcome (editor, game, step);
      return;
    }
  g_object_set_data_full (G_OBJECT (editor), STEP_KEY, g_memdup2 (step, sizeof *step), g_free);
  vg_ask (GTK_WINDOW (vg_editor_get_window (editor)),
          &(VgQuestion){ _ ("Close the Open Sides?"),
                         _ ("Chance needs closed sides. The world will end where the lattice does, "
                            "and no move will lead past it. Undo opens them again."),
                         _ ("_Cancel"), NULL, _ ("Close _Sides") },
          answered_cb, editor);
}

static void
add_outcome (GSimpleAction *action, GVariant *unused, gpointer editor)
{
  vg_editor_split (editor, NULL);
}

static void
set_chance (GSimpleAction *action, GVariant *state, gpointer editor)
{
  const VgGame *game = vg_editor_get_base (editor);
  g_autoptr (GError) error = NULL;

  if (g_variant_get_boolean (state))
    vg_editor_split (editor, NULL);
  else if (get_move (editor, game)->outcomes != NULL)
    vg_editor_commit (editor, vg_edit_make_plain (game, vg_editor_get_path (editor), &error),
                      &error, _ ("Make move plain"));
}

static void
update_actions (VgEditor *editor)
{
  VgWindow *window = vg_editor_get_window (editor);
  const VgGame *game = vg_editor_get_game (editor);
  const VgMoveRule *rule = game == vg_editor_get_base (editor) ? get_move (editor, game) : NULL;
  gboolean is_chance = rule != NULL && rule->outcomes != NULL;

  vg_window_enable_action (window, "add-outcome", is_chance);
  vg_window_enable_action (window, "chance-move", rule != NULL && !vg_game_has_tokens (game));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "chance-move")),
      g_variant_new_boolean (is_chance));
}

void
vg_edit_add_splitting (VgEditor *editor)
{
  static const GActionEntry entries[] = {
    { "chance-move", NULL, NULL, "false", set_chance },
    { "add-outcome", add_outcome },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (vg_editor_get_window (editor)), entries,
                                   G_N_ELEMENTS (entries), editor);
  vg_editor_follow (editor, G_CALLBACK (update_actions), editor);
}
