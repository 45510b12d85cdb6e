#include "ui/edit/capture-row.h"

#include "core/document/edit/captures.h"
#include "core/game/tokens.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* Of more, a row comes into sight as another is removed. */
#define MAX_ROWS 100

/* In the menu it stands before the kinds of VgCaptureKind. */
#define NO_CAPTURE (-1)

struct _VgCaptureRow
{
  GtkBox parent_instance;
  GtkDropDown *kind, *metric;
  GtkWidget *within, *paying;
  VgField *distance, *where, *payoff;
  VgProblem *problem;

  VgEditor *editor;
  guint index;
  /* The user asked for the formula, so it stays on show even if it has plain words. */
  gboolean as_formula;
  VgFormula *shown; /* the `where` then */
};

VG_DEFINE_TEMPLATE_TYPE (VgCaptureRow, vg_capture_row, GTK_TYPE_BOX)

static VgGame *
edit_text (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgCaptureRow *self = VG_CAPTURE_ROW (owner);
  VgScope scope = field == self->where    ? VG_SCOPE_TOKENS
                  : field == self->payoff ? VG_SCOPE_CAPTURE
                                          : VG_SCOPE_ANY;
  g_autoptr (VgFormula) formula = NULL;

  if (self->index >= game->captures->len)
    return vg_game_ref (game);
  if (!vg_field_read_formula (game, text, scope, &formula, error))
    return NULL;
  if (field == self->payoff)
    return vg_edit_set_capture_payoff (game, self->index, formula, error);
  self->as_formula = field == self->where;
  if (field == self->where)
    return vg_edit_set_capture_where (game, self->index, formula, error);
  return vg_edit_set_capture_within (game, self->index, gtk_drop_down_get_selected (self->metric),
                                     formula, error);
}

/* Gives the capture the plain words of @kind, with the distance that it has, or else 1. */
static VgGame *
put_in_words (VgCaptureRow *self, const VgGame *game, VgCaptureKind kind, GError **error)
{
  g_auto (VgCaptureWords) words = vg_edit_read_capture (game, self->index);

  if (kind == VG_CAPTURE_FORMULA || (kind == words.kind && kind == VG_CAPTURE_SAME_NODE))
    return vg_game_ref (game);
  if (kind == VG_CAPTURE_SAME_NODE)
    return vg_edit_set_capture_where (game, self->index, NULL, error);
  if (words.distance == NULL)
    words.distance = vg_formula_new_number (1);
  return vg_edit_set_capture_within (game, self->index, gtk_drop_down_get_selected (self->metric),
                                     words.distance, error);
}

static VgGame *
choose (VgCaptureRow *self, const VgGame *game, int kind, GError **error)
{
  gboolean exists = self->index < game->captures->len;

  if (kind == NO_CAPTURE)
    return exists ? vg_edit_remove_capture (game, self->index, error) : vg_game_ref (game);

  g_autoptr (VgGame) with = exists ? vg_game_ref (game) : vg_edit_add_capture (game, error);
  return with != NULL ? put_in_words (self, with, kind, error) : NULL;
}

static void
chosen_cb (VgCaptureRow *self)
{
  int kind = (int) gtk_drop_down_get_selected (self->kind) + NO_CAPTURE;
  g_autoptr (GError) error = NULL;

  if (self->editor == NULL || vg_editor_is_refreshing (self->editor))
    return;
  vg_editor_commit (self->editor, choose (self, vg_editor_get_base (self->editor), kind, &error),
                    &error, _ ("Change capture"));
  self->as_formula = kind == VG_CAPTURE_FORMULA;
  vg_editor_refresh (self->editor);
}

static void
show (VgCaptureRow *self, const VgGame *game)
{
  const VgRegion *capture = vg_game_get_capture (game, self->index);
  g_auto (VgCaptureWords) words = vg_edit_read_capture (game, self->index);
  g_autoptr (VgFormula) condition = vg_capture_dup_condition (capture, game);

  if (capture->where != self->shown && !vg_editor_is_author (self->editor, G_OBJECT (self->where)))
    self->as_formula = FALSE;
  g_clear_pointer (&self->shown, vg_formula_unref);
  self->shown = vg_formula_ref (capture->where);

  VgCaptureKind kind = self->as_formula ? VG_CAPTURE_FORMULA : words.kind;
  gtk_drop_down_set_selected (self->kind, (guint) ((int) kind - NO_CAPTURE));
  if (words.kind == VG_CAPTURE_WITHIN)
    gtk_drop_down_set_selected (self->metric, words.metric);
  vg_field_show_formula (self->distance, words.distance, "");
  vg_field_show_formula (self->where, condition, "");
  vg_field_show_formula (self->payoff, capture->payoff, "0");
  gtk_widget_set_visible (self->within, kind == VG_CAPTURE_WITHIN);
  gtk_widget_set_visible (GTK_WIDGET (self->where), kind == VG_CAPTURE_FORMULA);
  /* Even in a game for time a payoff counts: above 0, it makes an escape. */
  gtk_widget_set_visible (self->paying,
                          game->objective->pays || capture->payoff != NULL
                              || vg_editor_is_author (self->editor, G_OBJECT (self->payoff)));
}

static void
show_none (VgCaptureRow *self)
{
  VgField *fields[] = { self->distance, self->where, self->payoff };

  self->as_formula = FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    vg_field_reset (fields[i]);
  gtk_drop_down_set_selected (self->kind, 0);
  gtk_widget_set_visible (self->within, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->where), FALSE);
  gtk_widget_set_visible (self->paying, FALSE);
}

static void
forget_choice (VgCaptureRow *self)
{
  self->as_formula = FALSE;
}

static void
vg_capture_row_finalize (GObject *object)
{
  vg_formula_unref (VG_CAPTURE_ROW (object)->shown);
  G_OBJECT_CLASS (vg_capture_row_parent_class)->finalize (object);
}

static void
vg_capture_row_class_init (VgCaptureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_capture_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("capture-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, kind);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, metric);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, within);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, paying);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, distance);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, where);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, payoff);
  gtk_widget_class_bind_template_child (widget_class, VgCaptureRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static GtkWidget *
new_row (VgEditor *editor)
{
  VgCaptureRow *self = g_object_new (VG_TYPE_CAPTURE_ROW, NULL);
  VgFieldUse use = { editor,    GTK_WIDGET (self), self->problem,
                     edit_text, VG_FIELD_LIVE,     _ ("Change capture") };

  self->editor = editor;
  vg_field_bind (self->distance, use);
  vg_field_bind (self->where, use);
  vg_field_bind (self->payoff, use);
  vg_follow (vg_editor_get_document (editor), "replaced", forget_choice, self);
  return GTK_WIDGET (self);
}

void
vg_capture_rows_show (GtkBox *box, VgEditor *editor)
{
  const VgGame *game = vg_editor_get_game (editor);
  GtkWidget *row = NULL;

  for (guint i = 0; vg_game_has_tokens (game) && i < CLAMP (game->captures->len, 1, MAX_ROWS); i++)
    {
      row = vg_box_next_row (box, row, new_row, editor);
      VG_CAPTURE_ROW (row)->index = i;
      if (game->captures->len > 0)
        show (VG_CAPTURE_ROW (row), game);
      else
        show_none (VG_CAPTURE_ROW (row));
    }
  vg_box_hide_rest (box, row);
}
