#include "ui/edit/move-row.h"

#include "core/document/edit/outcomes.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/edit/field-cell.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* The characters that fit when dx and dy share a line, and when dy shares one with the buttons. */
#define SHORT_FORMULA 6
#define LONG_FORMULA 16

/* Those of a name and a formula together that fit in half a line. */
#define CELL_LENGTH 14

struct _VgMoveRow
{
  GtkBox parent_instance;
  GtkOrientable *after_dx, *after_dy;
  VgField *fields[VG_N_RULE_PARTS], *name;
  GtkToggleButton *repeat, *chance, *family, *limited;
  GtkWidget *dx_box, *dy_box, *add_outcome, *delete, *family_line, *weight_line;
  GtkLabel *family_label, *share;
  GtkGrid *cells;
  VgFieldCell *steps[VG_MAX_MORE], *cost;
  GtkCheckButton *again;
  guint wide; /* those of `cells` that have a line to themselves */
  VgProblem *problem;

  VgEditor *editor;
  VgMovePath path;
};

VG_DEFINE_TEMPLATE_TYPE (VgMoveRow, vg_move_row, GTK_TYPE_BOX)

static VgGame *
edit_formula (GtkWidget *owner, VgField *field, const VgGame *game, const char *text,
              GError **error)
{
  VgMoveRow *self = VG_MOVE_ROW (owner);
  VgMovePath path = self->path;

  if (vg_edit_get_move (game, path) == NULL)
    return vg_game_ref (game);
  if (field == self->name)
    return vg_edit_rename_move (game, path, text, error);

  g_autoptr (VgMoveRule) rule = vg_move_rule_copy (vg_edit_get_move (game, path));
  VgRulePart part = 0;
  while (self->fields[part] != field)
    part++;
  if (vg_game_get_part_name (game, part) == NULL)
    return vg_game_ref (game);

  VgScope scope = vg_move_rule_get_scope (
      rule, path.outcome >= 0 ? vg_edit_get_move (game, vg_move_path_get_parent (path)) : NULL,
      part);
  if (!(part == VG_RULE_WEIGHT
            ? vg_field_read_weight (game, text, scope, &rule->formulas[part], error)
            : vg_field_read_formula (game, text, scope, &rule->formulas[part], error)))
    return NULL;
  if ((part == VG_RULE_FROM || part == VG_RULE_TO) && rule->formulas[part] == NULL)
    {
      g_set_error_literal (error, VG_ERROR, VG_ERROR_INVALID,
                           path.outcome >= 0 ? _ ("A family needs a first and a last value of j")
                                             : _ ("A family needs a first and a last value of k"));
      return NULL;
    }
  return vg_edit_set_move (game, path, rule, error);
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
  gboolean has_step = rule->outcomes == NULL;

  self->wide = typing ? self->wide : 0;
  for (int i = 0; i < VG_MAX_MORE; i++)
    {
      const char *label = has_step ? vg_game_get_part_name (game, VG_RULE_MORE + i) : NULL;
      vg_field_cell_show (self->steps[i], label, label,
                          _ ("How far the move goes in this coordinate: a number or a formula"));
      self->wide |= (guint) is_wide (label, rule->formulas[VG_RULE_MORE + i]) << i;
    }
  vg_field_cell_show (
      self->cost, cost, _ ("Cost"),
      self->path.outcome >= 0
          ? _ ("What this outcome adds to the cost of the move: a number or a formula")
          : _ ("What P pays E for the move, whoever makes it: a number or a formula"));
  self->wide |= (guint) is_wide (cost, rule->formulas[VG_RULE_COST]) << VG_MAX_MORE;
  gtk_check_button_set_active (self->again, rule->again);
  gtk_widget_set_visible (
      GTK_WIDGET (self->again),
      has_step
          && (vg_game_count_coordinates (game) > 0 || (cost != NULL && !vg_game_has_tokens (game))
              || vg_game_has_again (game)
              || (typing && gtk_widget_get_visible (GTK_WIDGET (self->again)))));
  vg_field_cells_pack (self->cells, self->wide);
}

/* The words of the controls that serve a move and an outcome alike. */
static void
show_words (VgMoveRow *self, gboolean is_outcome)
{
  const struct
  {
    GtkWidget *widget;
    const char *of_move[2], *of_outcome[2]; /* the name and the tooltip */
  } words[] = {
    { GTK_WIDGET (self->family),
      { _ ("Family"), _ ("Family: one move for each value of k") },
      { _ ("Family of outcomes"), _ ("Family: one outcome for each value of j") } },
    { GTK_WIDGET (self->limited),
      { _ ("Only where"), _ ("Allow the move only where a formula holds") },
      { _ ("Outcome only where"), _ ("Let the outcome happen only where a formula holds") } },
    { self->delete,
      { _ ("Delete move"), _ ("Delete move") },
      { _ ("Delete outcome"), _ ("Delete outcome") } },
    { GTK_WIDGET (self->fields[VG_RULE_FROM]),
      { _ ("First k"), _ ("The first value of k: a number or a formula") },
      { _ ("First j"), _ ("The first value of j: a number or a formula") } },
    { GTK_WIDGET (self->fields[VG_RULE_TO]),
      { _ ("Last k"), _ ("The last value of k: a number or a formula") },
      { _ ("Last j"), _ ("The last value of j: a number or a formula") } },
    { GTK_WIDGET (self->fields[VG_RULE_WHERE]),
      { _ ("Where the move exists"), _ ("The move exists only where this formula is not 0") },
      { _ ("Where the outcome exists"),
        _ ("The outcome exists only where this formula is not 0") } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      const char *const *pair = is_outcome ? words[i].of_outcome : words[i].of_move;
      vg_widget_describe (words[i].widget, pair[0], pair[1]);
    }
  gtk_label_set_text (self->family_label, is_outcome ? _ ("j from") : _ ("k from"));
  vg_widget_set_css_class (GTK_WIDGET (self), "outcome", is_outcome);
}

/* A chance move has a name in place of a step, and an outcome has a weight. */
static void
show_chance (VgMoveRow *self, const VgGame *game, const VgMoveRule *rule)
{
  gboolean is_outcome = self->path.outcome >= 0, is_chance = rule->outcomes != NULL;

  vg_field_show (self->name, is_chance ? rule->name : "");
  gtk_toggle_button_set_active (self->chance, is_chance);
  gtk_widget_set_visible (GTK_WIDGET (self->name), is_chance);
  gtk_widget_set_visible (self->add_outcome, is_chance);
  gtk_widget_set_visible (self->dx_box, !is_chance);
  gtk_widget_set_visible (self->dy_box, !is_chance);
  gtk_widget_set_visible (GTK_WIDGET (self->repeat), !is_chance && !is_outcome);
  gtk_widget_set_visible (GTK_WIDGET (self->chance), !is_outcome && !vg_game_has_tokens (game));
  gtk_widget_set_visible (self->weight_line, is_outcome);
}

void
vg_move_row_show_share (VgMoveRow *self, VgPad *pad)
{
  if (self->path.outcome >= 0)
    gtk_label_set_text (self->share, vg_pad_spell_share (pad, self->path).text);
}

void
vg_move_row_show (VgMoveRow *self, VgMovePath path)
{
  gboolean same = vg_move_path_equal (path, self->path);

  if ((path.outcome >= 0) != (self->path.outcome >= 0))
    show_words (self, path.outcome >= 0);
  self->path = path;
  for (guint i = 0; i <= VG_N_RULE_PARTS && !same; i++)
    vg_field_reset (i < VG_N_RULE_PARTS ? self->fields[i] : self->name);

  const VgMoveRule *rule = vg_edit_get_move (vg_editor_get_game (self->editor), path);
  gboolean typing =
      same && (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  show_chance (self, vg_editor_get_game (self->editor), rule);
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    vg_field_show_formula (self->fields[part], rule->formulas[part],
                           vg_rule_part_is_step (part) || part == VG_RULE_COST ? "0"
                           : part == VG_RULE_WEIGHT                            ? "1"
                                                                               : "");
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
  vg_widget_set_css_class (GTK_WIDGET (self), "chosen",
                           vg_move_path_equal (path, vg_editor_get_path (self->editor)));
}

static void
select_cb (VgMoveRow *self)
{
  if (!vg_editor_is_refreshing (self->editor))
    vg_editor_select_path (self->editor, self->path);
}

static void
button_cb (GtkWidget *button, VgMoveRow *self)
{
  const char *action = self->path.outcome >= 0 ? "win.delete-outcome" : "win.delete-move";

  if (vg_editor_is_refreshing (self->editor))
    return;
  if (button == GTK_WIDGET (self->again))
    action = "win.again-move";
  else if (button == GTK_WIDGET (self->chance) || button == self->add_outcome)
    action = button == self->add_outcome ? "win.add-outcome" : "win.chance-move";
  else if (button == GTK_WIDGET (self->repeat) || button == GTK_WIDGET (self->family))
    action = button == GTK_WIDGET (self->repeat) ? "win.repeat-move" : "win.family-move";
  select_cb (self);
  gtk_widget_activate_action (button, action, NULL);
}

static void
limited_cb (VgMoveRow *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  const VgMoveRule *rule = vg_edit_get_move (game, self->path);
  g_autoptr (GError) error = NULL;

  vg_field_reset (self->fields[VG_RULE_WHERE]);
  if (gtk_toggle_button_get_active (self->limited))
    gtk_widget_grab_focus (GTK_WIDGET (self->fields[VG_RULE_WHERE]));
  else if (rule != NULL && rule->formulas[VG_RULE_WHERE] != NULL)
    vg_editor_commit (
        self->editor,
        edit_formula (GTK_WIDGET (self), self->fields[VG_RULE_WHERE], game, "", &error), &error,
        _ ("Change move"));
}

static void
vg_move_row_class_init (VgMoveRowClass *klass)
{
  static const char *const names[VG_N_RULE_PARTS] = { "dx", "dy",    [VG_RULE_FROM] = "from",
                                                      "to", "where", [VG_RULE_WEIGHT] = "weight" };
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
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, family_label);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, dx_box);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, dy_box);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, name);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, chance);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, add_outcome);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, delete);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, weight_line);
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, share);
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
  self->path = (VgMovePath){ -1, -1, -1 };
  show_words (self, FALSE);
  for (guint i = 0; i < VG_N_RULE_PARTS; i++)
    if (self->fields[i] != NULL)
      vg_field_bind (self->fields[i], use);
  for (int i = 0; i < VG_MAX_MORE; i++)
    self->steps[i] = add_cell (self, VG_RULE_MORE + i, use);
  self->cost = add_cell (self, VG_RULE_COST, use);
  use.mode = VG_FIELD_WHEN_DONE;
  vg_field_bind (self->name, use);
  return GTK_WIDGET (self);
}
