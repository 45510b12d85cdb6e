#include "ui/edit/move-row.h"

#include "core/document/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/edit/field-cell.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* The characters that fit when dx and dy share a line, and when dy shares one with the buttons. */
#define SHORT_FORMULA 7
#define LONG_FORMULA 18

/* Those of a name and a formula together that fit in half a line. */
#define CELL_LENGTH 14

struct _VgMoveRow
{
  GtkBox parent_instance;
  GtkOrientable *after_dx, *after_dy;
  VgField *fields[VG_N_RULE_PARTS];
  GtkToggleButton *repeat, *family, *limited;
  GtkWidget *family_line;
  GtkGrid *cells;
  VgFieldCell *steps[VG_MAX_MORE], *cost;
  GtkCheckButton *again;
  guint wide; /* those of `cells` that have a line to themselves */
  VgProblem *problem;

  VgEditor *editor;
  int vectogram, move;
};

VG_DEFINE_TEMPLATE_TYPE (VgMoveRow, vg_move_row, GTK_TYPE_BOX)

static const VgMoveRule *
get_rule (VgMoveRow *self, const VgGame *game)
{
  return vg_vectogram_get_move (vg_game_get_vectogram (game, self->vectogram), self->move);
}

static gboolean
stands_for_a_move (VgMoveRow *self, const VgGame *game)
{
  return self->vectogram < (int) game->vectograms->len
         && self->move < (int) vg_game_get_vectogram (game, self->vectogram)->moves->len;
}

static VgGame *
edit_formula (GtkWidget *owner, VgField *field, const VgGame *game, const char *text,
              GError **error)
{
  VgMoveRow *self = VG_MOVE_ROW (owner);

  if (!stands_for_a_move (self, game))
    return vg_game_ref (game);

  g_autoptr (VgMoveRule) rule = vg_move_rule_copy (get_rule (self, game));
  VgRulePart part = 0;
  while (self->fields[part] != field)
    part++;
  if (vg_game_get_part_name (game, part) == NULL)
    return vg_game_ref (game);
  if (!vg_field_read_formula (game, text, vg_move_rule_get_scope (rule, NULL, part),
                              &rule->formulas[part], error))
    return NULL;
  if ((part == VG_RULE_FROM || part == VG_RULE_TO) && rule->formulas[part] == NULL)
    {
      g_set_error_literal (error, VG_ERROR, VG_ERROR_INVALID,
                           _ ("A family needs a first and a last value of k"));
      return NULL;
    }
  return vg_edit_set_move (game, self->vectogram, self->move, rule, error);
}

static glong
get_length (const VgFormula *formula)
{
  return formula != NULL ? g_utf8_strlen (vg_formula_get_text (formula), -1) : 0;
}

static void
break_line (GtkOrientable *box, gboolean broken, gboolean typing)
{
  if (broken || !typing)
    gtk_orientable_set_orientation (box,
                                    broken ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static gboolean
is_wide (const char *label, const VgFormula *formula)
{
  return label != NULL && g_utf8_strlen (label, -1) + get_length (formula) > CELL_LENGTH;
}

/* What only some games have. A game with none of it reaches "moves again" by the pad's menu. */
static void
show_cells (VgMoveRow *self, const VgGame *game, const VgMoveRule *rule, gboolean typing)
{
  const char *cost = game->objective->has_costs ? _ ("cost") : NULL;

  self->wide = typing ? self->wide : 0;
  for (int i = 0; i < VG_MAX_MORE; i++)
    {
      const char *label = vg_game_get_part_name (game, VG_RULE_MORE + i);
      vg_field_cell_show (self->steps[i], label, label,
                          _ ("How far the move goes in this coordinate: a number or a formula"));
      self->wide |= (guint) is_wide (label, rule->formulas[VG_RULE_MORE + i]) << i;
    }
  vg_field_cell_show (self->cost, cost, _ ("Cost"),
                      _ ("What P pays E for the move, whoever makes it: a number or a formula"));
  self->wide |= (guint) is_wide (cost, rule->formulas[VG_RULE_COST]) << VG_MAX_MORE;
  gtk_check_button_set_active (self->again, rule->again);
  gtk_widget_set_visible (GTK_WIDGET (self->again),
                          vg_game_count_coordinates (game) > 0
                              || (cost != NULL && !vg_game_has_tokens (game))
                              || vg_game_has_again (game)
                              || (typing && gtk_widget_get_visible (GTK_WIDGET (self->again))));
  vg_field_cells_pack (self->cells, self->wide);
}

void
vg_move_row_show (VgMoveRow *self, int move)
{
  int vectogram = vg_editor_get_vectogram (self->editor);
  gboolean same = vectogram == self->vectogram && move == self->move;

  self->vectogram = vectogram;
  self->move = move;
  for (guint i = 0; i < VG_N_RULE_PARTS && !same; i++)
    vg_field_reset (self->fields[i]);

  const VgMoveRule *rule = get_rule (self, vg_editor_get_game (self->editor));
  gboolean typing =
      same && (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    vg_field_show_formula (self->fields[part], rule->formulas[part],
                           vg_rule_part_is_step (part) || part == VG_RULE_COST ? "0" : "");
  show_cells (self, vg_editor_get_game (self->editor), rule, typing);
  gtk_toggle_button_set_active (self->repeat, rule->repeat);
  gtk_toggle_button_set_active (self->family, rule->formulas[VG_RULE_FROM] != NULL);
  gtk_widget_set_visible (self->family_line, rule->formulas[VG_RULE_FROM] != NULL);
  /* Nothing folds away under the user's fingers. */
  if (rule->formulas[VG_RULE_WHERE] != NULL || !typing)
    gtk_toggle_button_set_active (self->limited, rule->formulas[VG_RULE_WHERE] != NULL);
  break_line (self->after_dx,
              get_length (rule->formulas[VG_RULE_DX]) > SHORT_FORMULA
                  || get_length (rule->formulas[VG_RULE_DY]) > SHORT_FORMULA,
              typing);
  break_line (self->after_dy, get_length (rule->formulas[VG_RULE_DY]) > LONG_FORMULA, typing);
  vg_widget_set_css_class (GTK_WIDGET (self), "chosen", move == vg_editor_get_move (self->editor));
}

static void
select_cb (VgMoveRow *self)
{
  if (!vg_editor_is_refreshing (self->editor))
    vg_editor_select_move (self->editor, self->vectogram, self->move);
}

static void
button_cb (GtkWidget *button, VgMoveRow *self)
{
  const char *action = "win.delete-move";

  if (vg_editor_is_refreshing (self->editor))
    return;
  if (button == GTK_WIDGET (self->again))
    action = "win.again-move";
  else if (button == GTK_WIDGET (self->repeat) || button == GTK_WIDGET (self->family))
    action = button == GTK_WIDGET (self->repeat) ? "win.repeat-move" : "win.family-move";
  select_cb (self);
  gtk_widget_activate_action (button, action, NULL);
}

static void
limited_cb (VgMoveRow *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  g_autoptr (GError) error = NULL;

  vg_field_reset (self->fields[VG_RULE_WHERE]);
  if (gtk_toggle_button_get_active (self->limited))
    gtk_widget_grab_focus (GTK_WIDGET (self->fields[VG_RULE_WHERE]));
  else if (stands_for_a_move (self, game) && get_rule (self, game)->formulas[VG_RULE_WHERE] != NULL)
    vg_editor_commit (
        self->editor,
        edit_formula (GTK_WIDGET (self), self->fields[VG_RULE_WHERE], game, "", &error), &error,
        _ ("Change move"));
}

static void
vg_move_row_class_init (VgMoveRowClass *klass)
{
  static const char *const names[VG_N_RULE_PARTS] = { "dx", "dy", [VG_RULE_FROM] = "from", "to",
                                                      "where" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("move-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, after_dx);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, after_dy);
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (names[part] != NULL)
      gtk_widget_class_bind_template_child_full (widget_class, names[part], FALSE,
                                                 G_STRUCT_OFFSET (VgMoveRow, fields)
                                                     + (gssize) (part * sizeof (VgField *)));
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, repeat);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, family);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, limited);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, family_line);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, cells);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, again);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, select_cb);
  gtk_widget_class_bind_template_callback (widget_class, button_cb);
  gtk_widget_class_bind_template_callback (widget_class, limited_cb);
}

static VgFieldCell *
add_cell (VgMoveRow *self, VgRulePart part, VgFieldUse use)
{
  VgFieldCell *cell = vg_field_cell_new (use);

  self->fields[part] = vg_field_cell_get_field (cell);
  gtk_widget_insert_before (GTK_WIDGET (cell), GTK_WIDGET (self->cells), GTK_WIDGET (self->again));
  return cell;
}

GtkWidget *
vg_move_row_new (VgEditor *editor)
{
  VgMoveRow *self = g_object_new (VG_TYPE_MOVE_ROW, NULL);
  VgFieldUse use = { editor,       GTK_WIDGET (self), self->problem,
                     edit_formula, VG_FIELD_LIVE,     _ ("Change move") };

  self->editor = editor;
  for (guint i = 0; i < VG_N_RULE_PARTS; i++)
    if (self->fields[i] != NULL)
      vg_field_bind (self->fields[i], use);
  for (int i = 0; i < VG_MAX_MORE; i++)
    self->steps[i] = add_cell (self, VG_RULE_MORE + i, use);
  self->cost = add_cell (self, VG_RULE_COST, use);
  return GTK_WIDGET (self);
}
