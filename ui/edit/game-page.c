#include "ui/edit/game-page.h"

#include "core/document/edit/captures.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/definitions.h"
#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/tokens.h"
#include "ui/common/dialogs.h"
#include "ui/edit/capture-row.h"
#include "ui/edit/coordinate-row.h"
#include "ui/edit/definition-row.h"
#include "ui/edit/field.h"
#include "ui/edit/parameter-row.h"
#include "ui/edit/token-row.h"

#include <glib/gi18n.h>

struct _VgGamePage
{
  GtkBox parent_instance;
  VgField *x, *y, *title;
  VgProblem *lattice_problem, *title_problem;
  GtkDropDown *ending, *stuck, *objective;
  GtkBox *coordinates, *parameters, *definitions, *tokens, *captures;
  GtkWidget *sides, *chase, *add_coordinate, *add_tokens, *add_token, *add_capture;
  GtkTextBuffer *about;

  VgEditor *editor;
  const VgObjective *asked; /* the objective last chosen, which may wait for an answer */
};

G_DEFINE_FINAL_TYPE (VgGamePage, vg_game_page, GTK_TYPE_BOX)

static VgGame *
edit_range (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  return vg_edit_set_range (game, field == VG_GAME_PAGE (owner)->x ? 0 : 1, text, error);
}

static VgGame *
edit_title (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  return vg_edit_set_title (game, text, error);
}

static gboolean
is_users_doing (VgGamePage *self)
{
  return self->editor != NULL && !vg_editor_is_refreshing (self->editor);
}

static void
about_cb (VgGamePage *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_users_doing (self))
    return;
  g_object_get (self->about, "text", &text, NULL);

  g_autoptr (VgGame) game = vg_edit_set_about (vg_editor_get_base (self->editor), text, &error);
  if (game != NULL)
    vg_editor_amend (self->editor, G_OBJECT (self->about), game, _ ("Change description"));
  else
    vg_window_show_toast (vg_editor_get_window (self->editor), error->message);
}

static void
commit_rules (VgGamePage *self, const VgObjective *objective)
{
  VgStuck stuck =
      objective->stuck_must_pass ? VG_STUCK_PASS : gtk_drop_down_get_selected (self->stuck);
  g_autoptr (GError) error = NULL;

  vg_editor_commit (self->editor,
                    vg_edit_set_rules (vg_editor_get_base (self->editor),
                                       gtk_drop_down_get_selected (self->ending), stuck, objective,
                                       &error),
                    &error, _ ("Change rules"));
}

static void
costs_answered_cb (VgAnswer answer, gpointer data)
{
  VgGamePage *self = data;

  if (answer == VG_ANSWER_DESTROY)
    commit_rules (self, self->asked);
  else
    vg_editor_refresh (self->editor);
}

static void
rules_cb (VgGamePage *self)
{
  const VgFormula *cost = NULL;

  if (!is_users_doing (self))
    return;
  self->asked = &vg_objectives[gtk_drop_down_get_selected (self->objective)];
  if (self->asked->has_costs
      || (vg_edit_find_shared (vg_editor_get_base (self->editor), -1, VG_RULE_COST, &cost)
          && cost == NULL))
    commit_rules (self, self->asked);
  else
    vg_ask (GTK_WINDOW (vg_editor_get_window (self->editor)),
            &(VgQuestion){ _ ("Remove the Costs?"),
                           _ ("Moves have costs only while the players play for the cost. With "
                              "another objective they lose them. Undo brings them back."),
                           _ ("_Cancel"), _ ("_Remove Costs") },
            costs_answered_cb, self);
}

static void
focus_step (GSimpleAction *action, GVariant *index, gpointer data)
{
  VgGamePage *self = data;
  int count = vg_game_count_coordinates (vg_editor_get_game (self->editor));

  vg_window_show_page (vg_editor_get_window (self->editor), "game");
  if (count > 0)
    vg_coordinate_rows_focus (self->coordinates, CLAMP (g_variant_get_int32 (index), 0, count - 1),
                              TRUE);
}

static void
add_coordinate (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgGamePage *self = data;
  g_autoptr (GError) error = NULL;

  vg_window_show_page (vg_editor_get_window (self->editor), "game");
  if (vg_editor_commit (self->editor,
                        vg_edit_add_coordinate (vg_editor_get_base (self->editor), &error), &error,
                        _ ("Add coordinate")))
    vg_coordinate_rows_focus (self->coordinates,
                              vg_game_count_coordinates (vg_editor_get_game (self->editor)) - 1,
                              FALSE);
}

static void
add_definition (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgGamePage *self = data;
  gboolean table = g_str_equal (g_action_get_name (G_ACTION (action)), "add-table");
  g_autoptr (GError) error = NULL;

  vg_window_show_page (vg_editor_get_window (self->editor), "game");
  if (vg_editor_commit (self->editor,
                        vg_edit_add_definition (vg_editor_get_base (self->editor), table, &error),
                        &error, _ ("Add definition")))
    vg_definition_rows_focus (self->definitions,
                              (int) vg_editor_get_game (self->editor)->definitions->len - 1);
}

static gboolean
has_capture_formula (const VgGame *game)
{
  for (guint i = 0; i < game->captures->len; i++)
    {
      g_auto (VgCaptureWords) words = vg_edit_read_capture (game, i);
      if (words.kind == VG_CAPTURE_FORMULA)
        return TRUE;
    }
  return FALSE;
}

/* With no @player it is the first two. */
static void
add_token (GSimpleAction *action, GVariant *player, gpointer data)
{
  VgGamePage *self = data;
  VgWindow *window = vg_editor_get_window (self->editor);
  const VgGame *game = vg_editor_get_base (self->editor);
  int index = game->n_tokens;
  g_autoptr (GError) error = NULL;
  VgGame *edited =
      player == NULL
          ? vg_edit_add_tokens (game, &error)
          : vg_edit_add_token (
              game, g_str_equal (g_variant_get_string (player, NULL), "E") ? VG_E : VG_P, &error);

  vg_window_show_page (window, "game");
  if (!vg_editor_commit (self->editor, edited, &error, _ ("Add token")))
    return;
  vg_token_rows_focus (self->tokens, index);
  if (has_capture_formula (vg_editor_get_base (self->editor)))
    vg_window_show_toast (window,
                          _ ("The formula of the capture says nothing of the new token yet."));
}

static void
add_capture (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgGamePage *self = data;
  g_autoptr (GError) error = NULL;

  vg_editor_commit (self->editor, vg_edit_add_capture (vg_editor_get_base (self->editor), &error),
                    &error, _ ("Add capture"));
}

/* Tokens take the place of what they do not combine with. */
static void
show_tokens (VgGamePage *self, const VgGame *game)
{
  VgWindow *window = vg_editor_get_window (self->editor);
  gboolean has_tokens = vg_game_has_tokens (game);

  gtk_widget_set_visible (self->chase, has_tokens);
  gtk_widget_set_visible (self->sides, !has_tokens);
  gtk_widget_set_visible (self->add_coordinate, !has_tokens);
  gtk_widget_set_visible (self->add_tokens, !has_tokens);
  gtk_widget_set_sensitive (self->add_token, game->n_tokens < VG_MAX_TOKENS);
  gtk_widget_set_visible (self->add_capture, game->captures->len > (game->objective->pays ? 0 : 1));
  vg_window_enable_action (window, "add-tokens", !has_tokens);
  vg_window_enable_action (window, "add-token", has_tokens);
  vg_token_rows_show (self->tokens, self->editor);
  vg_capture_rows_show (self->captures, self->editor);
}

static void
refresh (VgGamePage *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  g_autofree char *about = NULL;

  vg_field_show_extent (self->x, vg_game_get_extent (game, 0));
  vg_field_show_extent (self->y, vg_game_get_extent (game, 1));
  vg_field_show (self->title, game->title);
  gtk_drop_down_set_selected (self->ending, game->ending);
  gtk_drop_down_set_selected (self->stuck, game->stuck);
  gtk_drop_down_set_selected (self->objective, (guint) (game->objective - vg_objectives));
  gtk_widget_set_sensitive (GTK_WIDGET (self->stuck), !game->objective->stuck_must_pass);
  vg_parameter_rows_show (self->parameters, self->editor, FALSE);
  vg_coordinate_rows_show (self->coordinates, self->editor);
  vg_definition_rows_show (self->definitions, self->editor);
  show_tokens (self, game);

  g_object_get (self->about, "text", &about, NULL);
  if (!vg_editor_is_author (self->editor, G_OBJECT (self->about))
      && !g_str_equal (about, game->about))
    gtk_text_buffer_set_text (self->about, game->about, -1);
}

static void
vg_game_page_class_init (VgGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("game-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, x);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, y);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, lattice_problem);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, title_problem);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, ending);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, stuck);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, objective);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, coordinates);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, parameters);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, definitions);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, about);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, tokens);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, captures);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, sides);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, chase);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, add_coordinate);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, add_tokens);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, add_token);
  gtk_widget_class_bind_template_child (widget_class, VgGamePage, add_capture);
  gtk_widget_class_bind_template_callback (widget_class, about_cb);
  gtk_widget_class_bind_template_callback (widget_class, rules_cb);
}

static void
vg_game_page_init (VgGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < VG_N_OBJECTIVES; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->objective)),
                            _ (vg_objectives[i].words.title));
}

GtkWidget *
vg_game_page_new (VgEditor *editor)
{
  static const GActionEntry entries[] = {
    { "add-coordinate", add_coordinate }, { "focus-step", focus_step, "i" },
    { "add-tokens", add_token },          { "add-token", add_token, "s" },
    { "add-capture", add_capture },       { "add-formula", add_definition },
    { "add-table", add_definition }
  };
  VgGamePage *self = g_object_new (VG_TYPE_GAME_PAGE, NULL);
  VgFieldUse range = { editor,     GTK_WIDGET (self),  self->lattice_problem,
                       edit_range, VG_FIELD_WHEN_DONE, _ ("Resize lattice") };

  self->editor = editor;
  vg_field_bind (self->x, range);
  vg_field_bind (self->y, range);
  vg_field_bind (self->title, (VgFieldUse){ editor, GTK_WIDGET (self), self->title_problem,
                                            edit_title, VG_FIELD_LIVE, _ ("Change title") });
  g_action_map_add_action_entries (G_ACTION_MAP (vg_editor_get_window (editor)), entries,
                                   G_N_ELEMENTS (entries), self);
  vg_editor_follow (editor, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
