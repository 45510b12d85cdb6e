#include "ui/edit/move-row.h"

#include "core/document/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* The characters that fit when dx and dy share a line, and when dy shares one with the buttons. */
#define SHORT_FORMULA 7
#define LONG_FORMULA 18

struct _VgMoveRow
{
  GtkBox parent_instance;
  GtkOrientable *after_dx, *after_dy;
  VgField *fields[VG_N_RULE_PARTS];
  GtkToggleButton *repeat, *family, *limited;
  GtkWidget *family_line;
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
  if (!vg_field_read_formula (game, text, vg_move_rule_get_scope (rule, part),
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

void
vg_move_row_show (VgMoveRow *self, int move)
{

  int vectogram = vg_editor_get_vectogram (self->editor);
  gboolean same = vectogram == self->vectogram && move == self->move;

  self->vectogram = vectogram;
  self->move = move;
  for (guint i = 0; i < VG_N_RULE_PARTS && !same; i++)
    if (self->fields[i] != NULL)
      vg_field_reset (self->fields[i]);

  const VgMoveRule *rule = get_rule (self, vg_editor_get_game (self->editor));
  gboolean typing =
      same && (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (self->fields[part] != NULL)
      vg_field_show_formula (self->fields[part], rule->formulas[part],
                             vg_rule_part_is_step (part) ? "0" : "");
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

  if (button == GTK_WIDGET (self->repeat) || button == GTK_WIDGET (self->family))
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
  gtk_widget_class_bind_template_child (widget_class, VgMoveRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, select_cb);
  gtk_widget_class_bind_template_callback (widget_class, button_cb);
  gtk_widget_class_bind_template_callback (widget_class, limited_cb);
}

GtkWidget *
vg_move_row_new (VgEditor *editor)
{
  VgMoveRow *self = g_object_new (VG_TYPE_MOVE_ROW, NULL);

  self->editor = editor;
  for (guint i = 0; i < VG_N_RULE_PARTS; i++)
    if (self->fields[i] != NULL)
      vg_field_bind (self->fields[i],
                     (VgFieldUse){ editor, GTK_WIDGET (self), self->problem, edit_formula,
                                   VG_FIELD_LIVE, _ ("Change move") });
  return GTK_WIDGET (self);
}
