#include "ui/edit/moves-page.h"

#include "core/base/parse.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/vectograms.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/move-row.h"
#include "ui/edit/pad.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* A longer list of moves is shown a page at a time. */
#define MAX_ROWS 24

struct _VgMovesPage
{
  GtkBox parent_instance;
  GtkWidget *empty, *content;
  GtkDropDown *vectograms;
  VgPad *pad;
  VgField *typed, *name;
  VgProblem *typed_problem, *name_problem;
  GtkBox *rows;
  GtkLabel *more, *users;
  GMenu *own_menu;

  VgEditor *editor;
  int vectogram;
};

VG_DEFINE_TEMPLATE_TYPE (VgMovesPage, vg_moves_page, GTK_TYPE_BOX)

/* The first comma of @text that has @level brackets open, or NULL. */
static char *
find_comma (char *text, int level)
{
  for (int depth = 0; *text != '\0'; text++)
    {
      depth += (*text == '(') - (*text == ')');
      if (*text == ',' && depth == level)
        return text;
    }
  return NULL;
}

/* Reads "dx, dy" and any further steps, with or without brackets around them. */
static gboolean
read_move (const VgGame *game, const char *text, VgMoveRule *rule, GError **error)
{
  g_autofree char *steps = g_strchomp (g_strdup (text));
  char *opening = steps + strspn (steps, " ");
  VgRulePart part = VG_RULE_DX;
  int count = 1;

  if (find_comma (steps, 0) == NULL && *opening == '(' && g_str_has_suffix (steps, ")")
      && find_comma (steps, 1) != NULL)
    *opening = steps[strlen (steps) - 1] = ' ';
  for (char *comma = steps; (comma = find_comma (comma, 0)) != NULL; comma++)
    count++;
  if (count < 2 || count > vg_game_count_axes (game))
    {
      g_autofree char *names = vg_game_dup_column_names (game, "d", ", ");
      return vg_game_count_coordinates (game) == 0
                 ? vg_fail (error, VG_ERROR_INVALID, 0, _ ("Type dx, a comma and dy"))
                 : vg_fail (error, VG_ERROR_INVALID, 0, _ ("Type dx, dy or all of %s"), names);
    }
  for (char *start = steps; start != NULL; part++)
    {
      char *comma = find_comma (start, 0);
      /* Spaces in place of the earlier steps keep the offset of an error right. */
      g_autofree char *step =
          g_strdup_printf ("%*s%.*s", (int) g_utf8_pointer_to_offset (steps, start), "",
                           comma != NULL ? (int) (comma - start) : G_MAXINT, start);

      if (!vg_field_read_formula (game, step, VG_SCOPE_MOVER, &rule->formulas[part], error))
        return FALSE;
      start = comma != NULL ? comma + 1 : NULL;
    }
  return TRUE;
}

/* A + at the end is "moves again", as the program itself writes it. */
static VgGame *
add_typed (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  int vectogram = VG_MOVES_PAGE (owner)->vectogram;
  g_autofree char *steps = g_strchomp (g_strdup (text));
  gboolean again = g_str_has_suffix (steps, "+");
  VgStep step = { 0 };

  steps[strlen (steps) - (gsize) again] = '\0';
  gboolean plain =
      vg_parse_step (steps, &step, NULL) && step.more.count <= vg_game_count_coordinates (game);
  g_autoptr (VgMoveRule) rule = vg_edit_new_move (game, vectogram, vg_step_get_vec (step));

  rule->again = again;
  for (int i = 0; plain && i < step.more.count; i++)
    {
      vg_formula_unref (rule->formulas[VG_RULE_MORE + i]);
      rule->formulas[VG_RULE_MORE + i] = vg_formula_new_number (step.more.at[i]);
    }
  if (!plain && !read_move (game, steps, rule, error))
    return NULL;
  return vg_edit_add_move (game, vectogram, rule, error);
}

static VgGame *
edit_name (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  g_autofree char *name = vg_parse_strip (text);
  return vg_edit_rename_vectogram (game, VG_MOVES_PAGE (owner)->vectogram, name, error);
}

static void
show_shares (VgMovesPage *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));
       row != NULL && gtk_widget_get_visible (row); row = gtk_widget_get_next_sibling (row))
    vg_move_row_show_share (VG_MOVE_ROW (row), self->pad);
}

/* Each move of @vectogram, which may be NULL, and after it its outcomes. */
static GArray *
list_paths (const VgVectogram *vectogram, VgMovePath selected, int *place)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (VgMovePath));

  for (guint i = 0; vectogram != NULL && i < vectogram->moves->len; i++)
    for (VgMovePath path = { selected.vectogram, (int) i, -1 };
         path.outcome < (int) vg_move_rule_count_outcomes (vg_vectogram_get_move (vectogram, i));
         path.outcome++)
      {
        if (vg_move_path_equal (path, selected))
          *place = (int) paths->len;
        g_array_append_val (paths, path);
      }
  return paths;
}

static void
show_rows (VgMovesPage *self, const VgVectogram *vectogram)
{
  int selected = 0;
  g_autoptr (GArray) paths = list_paths (vectogram, vg_editor_get_path (self->editor), &selected);
  int count = (int) paths->len, first = selected / MAX_ROWS * MAX_ROWS;
  int end = MIN (first + MAX_ROWS, count);
  GtkWidget *row = NULL;

  for (int i = first; i < end; i++)
    {
      row = vg_box_next_row (self->rows, row, vg_move_row_new, self->editor);
      vg_move_row_show (VG_MOVE_ROW (row), g_array_index (paths, VgMovePath, i));
    }
  vg_box_hide_rest (self->rows, row);
  show_shares (self);

  g_autofree char *more = g_strdup_printf (
      vectogram != NULL && paths->len > vectogram->moves->len
          ? _ ("Moves and outcomes %d to %d of %d. Select a tip on the pad to see others.")
          : _ ("Moves %d to %d of %d. Select a tip on the pad to see others."),
      first + 1, end, count);
  gtk_label_set_text (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), count > MAX_ROWS);
}

/* The mark beside the lattice says what the pad shows, so it comes and goes with the page. */
static void
mark_vectogram (VgMovesPage *self)
{
  gboolean on_show =
      g_strcmp0 (vg_window_get_page (vg_editor_get_window (self->editor)), "moves") == 0;
  const VgGame *game = vg_editor_get_game (self->editor);
  vg_canvas_set_active_vectogram (
      vg_editor_get_canvas (self->editor),
      on_show && self->vectogram >= 0 ? vg_game_get_vectogram (game, self->vectogram)->name : NULL);
}

static void
offer_own_copy (VgMovesPage *self, const char *token)
{
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, _ ("Give “%s” Its Own Copy"), token);
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.own-vectogram", "s", token);
  g_menu_append_item (self->own_menu, item);
}

/* Says which tokens have the vectogram. One that shares it can be given its own. */
static void
show_users (VgMovesPage *self, const VgGame *game)
{
  gboolean shown = vg_game_has_tokens (game) && self->vectogram >= 0;
  guint users = shown ? vg_edit_find_users (game, self->vectogram) : 0;
  gboolean shared = (users & (users - 1)) != 0;
  g_autofree char *tokens = vg_describe_tokens (game, users);
  /* Translators: %s is "for all tokens", "only for cat" or "for no token". */
  g_autofree char *text = g_strdup_printf (
      shared ? _ ("These moves are %s. The menu above can give a token its own copy.")
             : _ ("These moves are %s."),
      tokens);

  vg_label_show_text (self->users, shown ? text : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->typed),
                               shown
                                   ? _ ("Type dx and dy, as numbers or formulas, and press Enter.")
                                   : _ ("Type dx and dy, as numbers or formulas, and press Enter. "
                                        "A + at the end lets the player move again."));
  if (game != vg_editor_get_base (self->editor))
    return;
  g_menu_remove_all (self->own_menu);
  for (int i = 0; shared && i < game->n_tokens; i++)
    if ((users & 1U << i) != 0)
      offer_own_copy (self, game->tokens[i].name);
}

static void
refresh (VgMovesPage *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  int index = vg_editor_get_vectogram (self->editor);
  const VgVectogram *vectogram = index >= 0 ? vg_game_get_vectogram (game, index) : NULL;

  if (index != self->vectogram)
    {
      vg_field_reset (self->name);
      vg_field_reset (self->typed);
    }
  self->vectogram = index;
  vg_field_show (self->name, vectogram != NULL ? vectogram->name : "");
  vg_field_show (self->typed, "");
  vg_list_vectograms (self->vectograms, NULL, game, index);
  gtk_widget_set_visible (self->empty, vectogram == NULL);
  gtk_widget_set_visible (self->content, vectogram != NULL);
  show_rows (self, vectogram);
  show_users (self, game);
  mark_vectogram (self);
}

static void
chosen_cb (VgMovesPage *self)
{
  if (!vg_editor_is_refreshing (self->editor))
    vg_editor_select_move (self->editor, (int) gtk_drop_down_get_selected (self->vectograms), -1);
}

/* Turns to the vectogram that the same player, or the chosen token, has at the selected node. */
static void
node_selected_cb (VgMovesPage *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  const VgBoard *board = vg_canvas_get_figure (vg_editor_get_canvas (self->editor)).board;
  VgVec node;
  VgRun run;

  if (self->vectogram < 0 || vg_board_get_game (board) != game
      || !g_str_equal (vg_window_get_tool (vg_editor_get_window (self->editor)), "inspect")
      || !vg_window_get_selected (vg_editor_get_window (self->editor), &node)
      || !vg_board_get_node (vg_board_get_map (board, vg_editor_get_token (self->editor)), node,
                             vg_editor_get_sheet (self->editor), &run, NULL))
    return;

  VgPlayer player =
      vg_game_get_vectogram (game, self->vectogram)->owner == VG_OWNER_P ? VG_P : VG_E;
  int there = run.vectogram[vg_game_has_tokens (game)
                                ? game->tokens[vg_editor_get_token (self->editor)].player
                                : player];
  if (there >= 0 && run.vectogram[VG_E] != self->vectogram
      && run.vectogram[VG_P] != self->vectogram)
    vg_editor_select_move (self->editor, there, -1);
}

static void
focus_name (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgMovesPage *self = data;
  vg_window_show_page (vg_editor_get_window (self->editor), "moves");
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
focus_pad (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgMovesPage *self = data;
  vg_window_show_page (vg_editor_get_window (self->editor), "moves");
  if (self->vectogram >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->pad));
  else
    gtk_widget_child_focus (self->empty, GTK_DIR_TAB_FORWARD);
}

static void
vg_moves_page_class_init (VgMovesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_PAD);
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("moves-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, empty);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, content);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, vectograms);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, pad);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, typed);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, name);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, typed_problem);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, name_problem);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, rows);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, more);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, users);
  gtk_widget_class_bind_template_child (widget_class, VgMovesPage, own_menu);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

GtkWidget *
vg_moves_page_new (VgEditor *editor)
{
  static const GActionEntry entries[] = { { "rename-vectogram", focus_name },
                                          { "focus-pad", focus_pad } };
  VgMovesPage *self = g_object_new (VG_TYPE_MOVES_PAGE, NULL);
  VgWindow *window = vg_editor_get_window (editor);

  self->editor = editor;
  vg_field_bind (self->typed, (VgFieldUse){ editor, GTK_WIDGET (self), self->typed_problem,
                                            add_typed, VG_FIELD_ADDS, _ ("Add move") });
  vg_field_bind (self->name, (VgFieldUse){ editor, GTK_WIDGET (self), self->name_problem, edit_name,
                                           VG_FIELD_WHEN_DONE, _ ("Rename vectogram") });
  vg_pad_bind (self->pad, editor);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  vg_follow (vg_editor_get_document (editor), "view-changed", show_shares, self);
  vg_follow (window, "page-changed", mark_vectogram, self);
  vg_follow (window, "selection-changed", node_selected_cb, self);
  vg_editor_follow (editor, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
