#include "ui/window/move-list.h"

#include "core/analysis/chance-words.h"
#include "core/base/runner.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define MORE_ROWS 50

/* In place of the row whose outcomes are listed. */
#define OPEN_USUAL (-1)
#define OPEN_NONE (-2)

enum
{
  COLUMN_MOVE,
  COLUMN_OUTCOME,
  COLUMN_VERDICT,
  COLUMN_TERMS, /* these two stand under the others */
  COLUMN_RESULTS,
  N_COLUMNS,
};

struct _VgMoveList
{
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkListBox *rows;
  GtkSizeGroup *outcomes, *verdicts;
  GtkButton *more;

  VgCanvas *canvas;
  VgWording wording;
  VgAxes axes;
  VgState state;
  VgBounds bounds;
  GArray *options; /* of VgMoveRow, or NULL */
  char *remark;
  GArray *best;     /* of VgStep */
  GPtrArray *cells; /* the labels, row by row; they are used again, since a drag refills
                       them at every frame */
  guint limit;
  int lit;  /* the row whose arrow is lit, or -1 */
  int open; /* the chance move whose outcomes are listed */
};

G_DEFINE_FINAL_TYPE (VgMoveList, vg_move_list, GTK_TYPE_BOX)

static const VgMove *
get_move (VgMoveList *self, int row)
{
  return row >= 0 && (guint) row < self->options->len
             ? &g_array_index (self->options, VgMoveRow, row).option.move
             : NULL;
}

/* Unless the user has picked one: the move of best play, or else the first chance move. */
static int
get_open (VgMoveList *self)
{
  int usual = OPEN_NONE;

  for (int row = (int) MIN (self->options->len, self->limit); row-- > 0;)
    if (vg_move_is_outcome (get_move (self, row))
        && (usual < 0 || !g_array_index (self->options, VgMoveRow, usual).option.chosen))
      usual = row;
  return self->open != OPEN_USUAL ? self->open : usual;
}

static void refresh (VgMoveList *self);

static void
light (VgMoveList *self, int row)
{
  const VgMove *move = get_move (self, row);

  if (move == NULL && self->lit < 0)
    return;
  self->lit = move != NULL ? row : -1;
  vg_canvas_set_lit_move (self->canvas, self->state, move);
}

static int
get_row (GtkEventController *controller)
{
  return gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_event_controller_get_widget (controller)));
}

static void
enter_cb (GtkEventController *controller, VgMoveList *self)
{
  light (self, get_row (controller));
}

static void
pointer_enter_cb (GtkEventController *controller, double x, double y, VgMoveList *self)
{
  enter_cb (controller, self);
}

static void
leave_cb (GtkEventController *controller, VgMoveList *self)
{
  if (self->lit == get_row (controller))
    light (self, -1);
}

static void
row_activated_cb (VgMoveList *self, GtkListBoxRow *row)
{
  const VgMove *move = get_move (self, gtk_list_box_row_get_index (row));

  if (move == NULL)
    return;
  if (vg_move_is_outcome (move))
    {
      int index = gtk_list_box_row_get_index (row);

      self->open = index == get_open (self) ? OPEN_NONE : index;
      refresh (self);
      return;
    }
  VgVec node;
  vg_canvas_select_on (self->canvas, move->node, move->sheet);
  vg_canvas_get_selected (self->canvas, &node);
  /* The lattice stays where it is for a node just past its edge. */
  if (!vg_rect_contains (vg_canvas_get_visible (self->canvas), node))
    vg_canvas_reveal (self->canvas, vg_rect_spanning (node, node));
  /* The row may be gone at the next node, and would take the keyboard's focus with it. */
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
add_row (VgMoveList *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *mean = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *both = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", both, "focus-on-click", FALSE, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  for (guint column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *cell =
          g_object_new (GTK_TYPE_LABEL, "xalign", column == COLUMN_OUTCOME ? 1.0 : 0.0, "yalign",
                        0.0, "hexpand", column == COLUMN_MOVE, "wrap", column == COLUMN_MOVE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
      if (column >= COLUMN_TERMS)
        gtk_label_set_ellipsize (GTK_LABEL (cell), PANGO_ELLIPSIZE_END);
      else if (column != COLUMN_MOVE)
        gtk_size_group_add_widget (column == COLUMN_OUTCOME ? self->outcomes : self->verdicts,
                                   cell);
      gtk_box_append (column < COLUMN_TERMS ? box : mean, cell);
      g_ptr_array_add (self->cells, cell);
    }
  gtk_widget_add_css_class (GTK_WIDGET (mean), "mean");
  gtk_widget_add_css_class (GTK_WIDGET (mean), "caption");
  gtk_box_append (both, GTK_WIDGET (box));
  gtk_box_append (both, GTK_WIDGET (mean));
  g_signal_connect_object (motion, "enter", G_CALLBACK (pointer_enter_cb), self, 0);
  g_signal_connect_object (motion, "leave", G_CALLBACK (leave_cb), self, 0);
  g_signal_connect_object (focus, "enter", G_CALLBACK (enter_cb), self, 0);
  g_signal_connect_object (focus, "leave", G_CALLBACK (leave_cb), self, 0);
  gtk_widget_add_controller (row, motion);
  gtk_widget_add_controller (row, focus);
  gtk_list_box_append (self->rows, row);
}

static GtkLabel *
get_cell (VgMoveList *self, guint row, guint column)
{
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
    if (vg_step_equal (g_array_index (self->best, VgStep, i), option->move.step))
      return C_ ("verdict on a move", "optimal, best");
  return C_ ("verdict on a move", "optimal");
}

/* With other coordinates a row takes two lines, which must not part in the middle of a node. */
static char *
bind_tuples (const char *text)
{
  GString *bound = g_string_new (NULL);
  gboolean inside = FALSE;

  for (; *text != '\0'; text++)
    {
      inside = *text == '(' || (inside && *text != ')');
      if (inside && *text == ' ')
        g_string_append (bound, "\u00a0");
      else
        g_string_append_c (bound, *text);
    }
  return g_string_free (bound, FALSE);
}

/* NULL @lots leave the row one line. */
static void
fill_mean (VgMoveList *self, guint row, const GArray *lots)
{
  g_autofree char *terms = NULL, *results = NULL;

  if (lots != NULL)
    vg_wording_mean (self->wording, self->axes, lots, &terms, &results);
  vg_label_show_text (get_cell (self, row, COLUMN_TERMS), terms);
  vg_label_show_text (get_cell (self, row, COLUMN_RESULTS), results);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (get_cell (self, row, COLUMN_TERMS))),
                          lots != NULL);
}

/* A NULL @entry puts the row away. */
static void
fill_row (VgMoveList *self, guint row, const VgMoveRow *entry)
{
  GtkListBoxRow *widget = gtk_list_box_get_row_at_index (self->rows, (int) row);
  gtk_widget_set_visible (GTK_WIDGET (widget), entry != NULL);
  if (entry == NULL)
    {
      for (guint column = 0; column < N_COLUMNS; column++)
        vg_label_show_text (get_cell (self, row, column), NULL);
      return;
    }

  const VgOption *option = &entry->option;
  g_autofree char *move = entry->text != NULL
                              ? g_strdup (entry->text)
                              : vg_wording_move (self->wording, self->axes, &option->move);
  g_autofree char *outcome = vg_wording_outcome (self->wording, self->state.mover, option->outcome);
  gboolean is_open = entry->lots != NULL && (int) row == get_open (self);
  g_autofree char *shown = entry->lots != NULL ? g_strconcat (is_open ? "▾ " : "▸ ", move, NULL)
                           : self->state.sheet.count > 0 ? bind_tuples (move)
                                                         : g_strdup (move);
  const char *texts[COLUMN_TERMS] = { shown, outcome, get_verdict (self, option) };
  gboolean passed_over =
      vg_move_is_forbidden (&option->move)
      || (option->optimal == VG_VERDICT_NO && !vg_bounds_are_missing (self->bounds));
  for (guint column = 0; column < COLUMN_TERMS; column++)
    {
      GtkLabel *cell = get_cell (self, row, column);
      vg_label_show_text (cell, texts[column]);
      gtk_widget_set_visible (GTK_WIDGET (cell), TRUE);
      vg_widget_set_css_class (GTK_WIDGET (cell), "passed-over", passed_over);
    }
  fill_mean (self, row, is_open ? entry->lots : NULL);
  vg_widget_set_css_class (GTK_WIDGET (widget), "bundle", strchr (move, '\n') != NULL);
  gtk_list_box_row_set_activatable (
      widget, entry->lots != NULL
                  || (!vg_move_is_forbidden (&option->move)
                      && !(vg_vec_equal (option->move.node, self->state.node)
                           && vg_sheet_equal (option->move.sheet, self->state.sheet))));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (widget),
                                   gtk_list_box_row_get_activatable (widget) ? "pointer" : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, move, -1);
}

static void
refresh (VgMoveList *self)
{
  if (self->options == NULL)
    return;
  g_autofree char *state = vg_wording_state (self->wording, self->state.mover, self->bounds);
  gboolean remarks = self->remark != NULL && !vg_bounds_are_missing (self->bounds);
  /* Translators: a value and a remark on it, as in "E to move: value 4, ends in 12 moves". */
  g_autofree char *both = remarks ? g_strdup_printf (_ ("%s, %s"), state, self->remark) : NULL;
  vg_label_show_text (self->heading, both != NULL ? both : state);
  gboolean coloured = self->wording != VG_WORDING_HEAP;
  vg_widget_set_css_class (GTK_WIDGET (self->heading),
                           self->state.mover == VG_E ? "player-e" : "player-p", coloured);

  guint rows = MIN (self->options->len, self->limit), hidden = self->options->len - rows;
  while (self->cells->len < rows * N_COLUMNS)
    add_row (self);
  for (guint row = 0; row < self->cells->len / N_COLUMNS; row++)
    fill_row (self, row, row < rows ? &g_array_index (self->options, VgMoveRow, row) : NULL);
  light (self, self->lit);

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
vg_move_list_bind (VgMoveList *self, VgCanvas *canvas)
{
  self->canvas = canvas;
}

void
vg_move_list_set (VgMoveList *self, VgWording wording, VgAxes axes, VgState state, VgBounds bounds,
                  GArray *options)
{
  if (self->options == NULL || self->options->len != options->len)
    self->limit = VG_MOVE_LIST_SHORT;
  if (!vg_state_equal (state, self->state))
    self->open = OPEN_USUAL;
  vg_clear_later (&self->options, g_array_unref);
  self->options = g_array_ref (options);
  self->wording = wording;
  self->axes = axes;
  self->state = state;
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
    if (g_array_index (self->options, VgMoveRow, row).option.optimal == VG_VERDICT_YES)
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
  g_object_unref (self->outcomes);
  g_object_unref (self->verdicts);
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
  gtk_widget_class_bind_template_child (widget_class, VgMoveList, rows);
  gtk_widget_class_bind_template_child (widget_class, VgMoveList, more);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
vg_move_list_init (VgMoveList *self)
{
  self->best = g_array_new (FALSE, FALSE, sizeof (VgStep));
  self->cells = g_ptr_array_new ();
  self->outcomes = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->verdicts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->lit = -1;
  self->open = OPEN_USUAL;
  gtk_widget_init_template (GTK_WIDGET (self));
}
