#include "ui/window/move-list.h"

#include "core/base/runner.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define MORE_ROWS 50

enum
{
  COLUMN_MOVE,
  COLUMN_OUTCOME,
  COLUMN_VERDICT,
  N_COLUMNS,
};

struct _VgMoveList
{
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkGrid *grid;
  GtkButton *more;

  VgWording wording;
  VgPlayer mover;
  VgBounds bounds;
  GArray *options; /* of VgOption, or NULL */
  char *remark;
  GArray *best;     /* of VgVec */
  GPtrArray *cells; /* the grid's labels, row by row; they are used again, since a drag refills
                       them at every frame */
  guint limit;
};

G_DEFINE_FINAL_TYPE (VgMoveList, vg_move_list, GTK_TYPE_BOX)

static GtkLabel *
get_cell (VgMoveList *self, guint row, guint column)
{
  while (self->cells->len <= row * N_COLUMNS + column)
    {
      guint index = self->cells->len, place = index % N_COLUMNS;
      GtkWidget *cell =
          g_object_new (GTK_TYPE_LABEL, "xalign", place == COLUMN_OUTCOME ? 1.0 : 0.0, "yalign",
                        0.0, "hexpand", place == COLUMN_MOVE, "wrap", place == COLUMN_MOVE, NULL);
      gtk_grid_attach (self->grid, cell, (int) place, (int) (index / N_COLUMNS), 1, 1);
      g_ptr_array_add (self->cells, cell);
    }
  return g_ptr_array_index (self->cells, row * N_COLUMNS + column);
}

static const char *
get_verdict (VgMoveList *self, const VgOption *option)
{
  if (vg_move_is_forbidden (&option->move))
    return C_ ("verdict on a move", "barred");
  if (option->optimal != VG_VERDICT_YES)
    return option->optimal == VG_VERDICT_MAYBE ? C_ ("verdict on a move", "undecided") : "";
  for (guint i = 0; i < self->best->len; i++)
    if (vg_vec_equal (g_array_index (self->best, VgVec, i), option->move.step))
      return C_ ("verdict on a move", "optimal, best");
  return C_ ("verdict on a move", "optimal");
}

static void
fill_row (VgMoveList *self, guint row)
{
  const VgOption *option = &g_array_index (self->options, VgOption, row);
  g_autofree char *move = vg_wording_move (self->wording, &option->move);
  g_autofree char *outcome = vg_wording_outcome (self->wording, self->mover, option->outcome);
  const char *texts[N_COLUMNS] = { move, outcome, get_verdict (self, option) };
  for (guint column = 0; column < N_COLUMNS; column++)
    {
      GtkLabel *cell = get_cell (self, row, column);
      vg_label_show_text (cell, texts[column]);
      vg_widget_set_css_class (GTK_WIDGET (cell), "passed-over", option->optimal == VG_VERDICT_NO);
    }
}

static void
refresh (VgMoveList *self)
{
  if (self->options == NULL)
    return;
  g_autofree char *state = vg_wording_state (self->wording, self->mover, self->bounds);
  /* Translators: a value and a remark on it, as in "E to move: value 4, ends in 12 moves". */
  g_autofree char *both = self->remark ? g_strdup_printf (_ ("%s, %s"), state, self->remark) : NULL;
  vg_label_show_text (self->heading, both != NULL ? both : state);
  gboolean coloured = self->wording != VG_WORDING_HEAP;
  vg_widget_set_css_class (GTK_WIDGET (self->heading),
                           self->mover == VG_E ? "player-e" : "player-p", coloured);

  guint rows = MIN (self->options->len, self->limit), hidden = self->options->len - rows;
  for (guint row = 0; row < rows; row++)
    fill_row (self, row);
  for (guint i = rows * N_COLUMNS; i < self->cells->len; i++)
    vg_label_show_text (g_ptr_array_index (self->cells, i), NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->more), hidden > 0);
  if (hidden > 0)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u more move…", "%u more moves…", hidden), hidden);
      gtk_button_set_label (self->more, label);
    }
}

static void
more_clicked_cb (VgMoveList *self)
{
  self->limit += MORE_ROWS;
  refresh (self);
}

void
vg_move_list_set (VgMoveList *self, VgWording wording, VgPlayer mover, VgBounds bounds,
                  GArray *options)
{
  if (self->options == NULL || self->options->len != options->len)
    self->limit = VG_MOVE_LIST_SHORT;
  vg_clear_later (&self->options, g_array_unref);
  self->options = g_array_ref (options);
  self->wording = wording;
  self->mover = mover;
  self->bounds = bounds;
  refresh (self);
}

void
vg_move_list_annotate (VgMoveList *self, const char *remark, const GArray *best, gboolean now)
{
  g_free (self->remark);
  self->remark = g_strdup (remark);
  g_array_set_size (self->best, 0);
  if (best != NULL)
    g_array_append_vals (self->best, best->data, best->len);
  if (now)
    refresh (self);
}

void
vg_move_list_describe (VgMoveList *self, GString *text)
{
  g_string_append_printf (text, " %s.", gtk_label_get_text (self->heading));
  for (guint row = 0; row < MIN (self->options->len, VG_MOVE_LIST_SHORT); row++)
    if (g_array_index (self->options, VgOption, row).optimal == VG_VERDICT_YES)
      g_string_append_printf (text, " %s, %s.",
                              gtk_label_get_text (get_cell (self, row, COLUMN_MOVE)),
                              gtk_label_get_text (get_cell (self, row, COLUMN_VERDICT)));
}

static void
vg_move_list_finalize (GObject *object)
{
  VgMoveList *self = VG_MOVE_LIST (object);
  vg_clear_later (&self->options, g_array_unref);
  g_array_unref (self->best);
  g_ptr_array_unref (self->cells);
  g_free (self->remark);
  G_OBJECT_CLASS (vg_move_list_parent_class)->finalize (object);
}

static void
vg_move_list_class_init (VgMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = vg_move_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/window/move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VgMoveList, heading);
  gtk_widget_class_bind_template_child (widget_class, VgMoveList, grid);
  gtk_widget_class_bind_template_child (widget_class, VgMoveList, more);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
}

static void
vg_move_list_init (VgMoveList *self)
{
  self->best = g_array_new (FALSE, FALSE, sizeof (VgVec));
  self->cells = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
