#include "ui/edit/hints-button.h"

#include "core/analysis/hints/hints.h"
#include "ui/common/widgets.h"
#include "ui/edit/sketch.h"

#include <glib/gi18n.h>
#include <math.h>

/* Hints wait for a pause in the editing, and leave the processor to the solver meanwhile. */
#define PAUSE_MS 300
#define BADGE_RADIUS 7
#define HINT_WIDTH 48 /* characters */

struct _VgHintsButton
{
  GtkBox parent_instance;
  GtkMenuButton *button;
  GtkListBox *list;

  VgEditor *editor;
  VgRunner *runner;
  guint timeout;
  VgGame *game; /* that the hints are of */
  VgAxes axes;
  GPtrArray *hints; /* NULL until they are found */
  const VgHint *hovered;
};

VG_DEFINE_TEMPLATE_TYPE (VgHintsButton, vg_hints_button, GTK_TYPE_BOX)

typedef struct
{
  VgGame *game;
  VgAxes axes;
  GPtrArray *hints;
} Search;

static gboolean
search_run (gpointer data, const VgContext *context, GError **error)
{
  Search *search = data;
  search->hints = vg_hints_find (search->game, search->axes, context, error);
  return search->hints != NULL;
}

static void
search_free (gpointer data)
{
  Search *search = data;
  vg_game_unref (search->game);
  g_clear_pointer (&search->hints, g_ptr_array_unref);
  g_free (search);
}

static void
search_done (gpointer data, const GError *error, gpointer user_data)
{
  VgHintsButton *self = user_data;
  Search *search = data;

  if (error != NULL)
    return;
  self->hints = g_steal_pointer (&search->hints);

  guint count = self->hints->len;
  g_autofree char *label = g_strdup_printf (ngettext ("%u hint", "%u hints", count), count);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < count; i++)
    {
      const VgHint *hint = g_ptr_array_index (self->hints, i);
      gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LABEL, "label", hint->message, "wrap",
                                                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                     "xalign", 0.0F, "width-chars", HINT_WIDTH,
                                                     "max-width-chars", HINT_WIDTH, NULL));
    }
  gtk_menu_button_set_label (self->button, label);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  vg_widget_set_outdated (GTK_WIDGET (self), FALSE);
  vg_canvas_redraw (vg_editor_get_canvas (self->editor));
}

static void
start_search (gpointer data)
{
  static const VgJobFuncs funcs = { search_run, search_done, search_free };
  VgHintsButton *self = data;
  Search *search = g_new0 (Search, 1);

  self->timeout = 0;
  search->game = vg_game_ref (self->game);
  search->axes = self->axes;
  vg_runner_start (self->runner, NULL, &funcs, search, self);
}

static void
refresh (VgHintsButton *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  VgAxes axes = vg_document_get_axes (vg_editor_get_document (self->editor));

  if (game == self->game && axes == self->axes)
    return;
  self->axes = axes;
  g_clear_pointer (&self->game, vg_game_unref);
  g_clear_pointer (&self->hints, g_ptr_array_unref);
  g_clear_handle_id (&self->timeout, g_source_remove);
  vg_runner_abandon (self->runner);
  vg_widget_set_outdated (GTK_WIDGET (self), TRUE);
  self->hovered = NULL;
  self->game = vg_game_ref (game);
  self->timeout = g_timeout_add_once (PAUSE_MS, start_search, self);
}

/* Whether the hints are those of the game on show. */
static gboolean
is_current (VgHintsButton *self)
{
  return self->hints != NULL && self->game == vg_editor_get_game (self->editor);
}

static void
follow_hint (VgHintsButton *self, const VgHint *hint)
{
  VgWindow *window = vg_editor_get_window (self->editor);

  if (vg_game_has_tokens (self->game))
    vg_editor_show_map (self->editor, hint->tokens);
  else if (hint->places->len > 0)
    vg_document_set_sheet (vg_editor_get_document (self->editor), hint->sheet);
  vg_editor_set_marks (self->editor, hint->places);
  /* With tokens, to select a node would move a piece there. */
  if (hint->places->len > 0 && !vg_game_has_tokens (self->game))
    {
      VgRect first = g_array_index (hint->places, VgRect, 0);
      vg_window_select (window, &(VgVec){ first.x0, first.y0 });
    }
  if (hint->vectogram >= 0)
    {
      vg_editor_select_move (self->editor, hint->vectogram, hint->move);
      vg_window_show_page (window, "moves");
    }
  else if (hint->kind == VG_HINT_IDLE_COORDINATE)
    g_action_group_activate_action (G_ACTION_GROUP (window), "focus-step",
                                    g_variant_new_int32 (hint->coordinate));
  else if (hint->kind == VG_HINT_HIDDEN_ZONE)
    {
      vg_editor_select_region (self->editor, hint->region);
      vg_window_show_page (window, "regions");
    }
  else if (hint->kind == VG_HINT_NO_END && vg_game_has_tokens (self->game))
    vg_window_show_page (window, "game");
  else if (hint->kind == VG_HINT_NO_END || hint->kind == VG_HINT_NO_MOVE)
    vg_window_set_tool (window, hint->kind == VG_HINT_NO_END ? "terminal" : "zone");
}

static void
activated_cb (VgHintsButton *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  if (is_current (self))
    follow_hint (self, g_ptr_array_index (self->hints, gtk_list_box_row_get_index (row)));
}

/* A gap's badge stands in the gap; any other, in a corner of its node that has no value. */
static gboolean
place_badge (VgHintsButton *self, const VgHint *hint, VgPoint *point)
{
  if (hint->places->len == 0 || !vg_sheet_equal (hint->sheet, vg_editor_get_sheet (self->editor)))
    return FALSE;

  VgRect first = g_array_index (hint->places, VgRect, 0);
  gboolean gap = hint->kind == VG_HINT_DIAGONAL_GAP;
  vg_canvas_to_pixels (vg_editor_get_canvas (self->editor), (double) first.x0 + (gap ? 0.5 : 0.28),
                       (double) first.y0 + (gap ? 0.5 : -0.28), &point->x, &point->y);
  return fabs (point->x) < G_MAXINT16 && fabs (point->y) < G_MAXINT16;
}

static const char *
hover (gpointer data, const VgPointer *pointer)
{
  VgHintsButton *self = data;
  const VgHint *before = self->hovered;
  VgPoint badge;

  self->hovered = NULL;
  for (guint i = 0; pointer != NULL && is_current (self) && i < self->hints->len; i++)
    if (self->hovered == NULL && place_badge (self, g_ptr_array_index (self->hints, i), &badge)
        && hypot (badge.x - pointer->px, badge.y - pointer->py) <= BADGE_RADIUS)
      self->hovered = g_ptr_array_index (self->hints, i);
  if (self->hovered != before)
    vg_canvas_redraw (vg_editor_get_canvas (self->editor));
  return NULL;
}

static void
draw_badge (VgCanvas *canvas, cairo_t *cr, VgPoint at)
{
  cairo_arc (cr, at.x, at.y, BADGE_RADIUS, 0, 2 * G_PI);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_PAPER, 0.8);
  cairo_fill_preserve (cr);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_WARNING, 1);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_rectangle (cr, at.x - 0.9, at.y - 4, 1.8, 5);
  cairo_rectangle (cr, at.x - 0.9, at.y + 2.4, 1.8, 1.8);
  cairo_fill (cr);
}

static void
draw (gpointer data, VgCanvas *canvas, cairo_t *cr)
{
  VgHintsButton *self = data;
  VgPoint badge;

  if (!is_current (self) || vg_editor_is_presenting (self->editor))
    return;
  for (guint i = 0; i < self->hints->len; i++)
    if (place_badge (self, g_ptr_array_index (self->hints, i), &badge))
      draw_badge (canvas, cr, badge);
  if (self->hovered != NULL && place_badge (self, self->hovered, &badge))
    vg_sketch_caption (canvas, cr, badge, self->hovered->message);
}

static void
show_hints (GSimpleAction *action, GVariant *unused, gpointer data)
{
  VgHintsButton *self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->button);
  else
    vg_window_show_toast (vg_editor_get_window (self->editor),
                          _ ("There are no hints for this game."));
}

static void
vg_hints_button_dispose (GObject *object)
{
  VgHintsButton *self = VG_HINTS_BUTTON (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->game, vg_game_unref);
  g_clear_pointer (&self->hints, g_ptr_array_unref);
  G_OBJECT_CLASS (vg_hints_button_parent_class)->dispose (object);
}

static void
vg_hints_button_class_init (VgHintsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_hints_button_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("hints-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgHintsButton, button);
  gtk_widget_class_bind_template_child (widget_class, VgHintsButton, list);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

GtkWidget *
vg_hints_button_new (VgEditor *editor)
{
  static const VgToolFuncs funcs = { .hover = hover, .draw = draw };
  static const GActionEntry entries[] = { { "hints", show_hints } };
  VgHintsButton *self = g_object_new (VG_TYPE_HINTS_BUTTON, NULL);

  self->editor = editor;
  self->runner =
      vg_keep_runner (G_OBJECT (self), vg_document_new_runner (vg_editor_get_document (editor)));
  vg_canvas_add_overlay (vg_editor_get_canvas (editor), &funcs, self);
  g_action_map_add_action_entries (G_ACTION_MAP (vg_editor_get_window (editor)), entries,
                                   G_N_ELEMENTS (entries), self);
  vg_editor_follow (editor, G_CALLBACK (refresh), self);
  vg_follow (vg_editor_get_document (editor), "picture-changed", refresh, self);
  return GTK_WIDGET (self);
}
