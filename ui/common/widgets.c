#include "ui/common/widgets.h"

#define ORDER_KEY "vg-order"

void
vg_box_insert_in_order (GtkBox *box, GtkWidget *child, int order)
{
  GtkWidget *before = gtk_widget_get_last_child (GTK_WIDGET (box));
  while (before != NULL
         && GPOINTER_TO_INT (g_object_get_data (G_OBJECT (before), ORDER_KEY)) > order)
    before = gtk_widget_get_prev_sibling (before);
  g_object_set_data (G_OBJECT (child), ORDER_KEY, GINT_TO_POINTER (order));
  gtk_box_insert_child_after (box, child, before);
}

void
vg_label_show_text (GtkLabel *label, const char *text)
{
  text = text != NULL ? text : "";
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

void
vg_grid_pack (GtkGrid *grid, GtkCheckButton **boxes, int count, guint shown, gboolean downward)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (grid));
  int rows = MAX (1, (__builtin_popcount (shown) + 1) / 2);

  for (int i = 0, place = 0; i < count; i++)
    {
      if (boxes[i] == NULL)
        continue;

      GtkWidget *box = GTK_WIDGET (boxes[i]);
      GtkGridLayoutChild *cell =
          GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (layout, box));
      gboolean visible = (shown & 1U << i) != 0;
      /* A hidden box would still hold a column of its own open. */
      int at = visible ? place++ : 0;

      gtk_widget_set_visible (box, visible);
      gtk_grid_layout_child_set_column (cell, downward ? at / rows : at % 2);
      gtk_grid_layout_child_set_row (cell, downward ? at % rows : at / 2);
    }
}

int
vg_widget_get_height_for_width (GtkWidget *widget, int width)
{
  int least, height;
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least), &height, NULL, NULL,
                      NULL);
  return height;
}

void
vg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
vg_ignore_wheel (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
vg_widget_set_outdated (GtkWidget *widget, gboolean outdated)
{
  if (outdated == gtk_widget_has_css_class (widget, "outdated"))
    return;
  vg_widget_set_css_class (widget, "outdated", outdated);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_BUSY, outdated, -1);
}

static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer part)
{
  const int margin = 6;
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (viewport == NULL || !gtk_widget_get_mapped (part))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (part) == 0 || !gtk_widget_compute_bounds (widget, viewport, &box))
    return G_SOURCE_CONTINUE;

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  double top = gtk_adjustment_get_value (scroll) + box.origin.y;
  gtk_adjustment_clamp_page (scroll, top - margin, top + box.size.height + margin);
  return G_SOURCE_REMOVE;
}

void
vg_widget_reveal (GtkWidget *widget, GtkWidget *part)
{
  gtk_widget_add_tick_callback (widget, reveal, part, NULL);
}

void
vg_close_on_escape (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

char *
vg_format_count (gint64 count)
{
  return g_strdup_printf ("%'" G_GINT64_FORMAT, count);
}

char *
vg_make_sentence (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  GString *sentence = g_string_new (NULL);
  if (*valid != '\0')
    {
      g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (valid)));
      g_string_append (sentence, g_utf8_next_char (valid));
      if (strchr (".?!", sentence->str[sentence->len - 1]) == NULL)
        g_string_append_c (sentence, '.');
    }
  return g_string_free (sentence, FALSE);
}

char *
vg_shorten (const char *text, glong length)
{
  if (g_utf8_strlen (text, -1) <= length)
    return g_strdup (text);
  g_autofree char *start = g_utf8_substring (text, 0, length);
  return g_strconcat (start, "…", NULL);
}

void
vg_message_show (GtkLabel *label, const char *text, const char *style)
{
  vg_label_show_text (label, text);
  vg_widget_set_outdated (GTK_WIDGET (label), FALSE);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ style, NULL });
}

void
vg_message_show_error (GtkLabel *label, const GError *error)
{
  g_autofree char *text = error != NULL ? vg_make_sentence (error->message) : NULL;

  vg_message_show (label, text, "error");
}

static void
drop_runner (gpointer runner, GObject *owner)
{
  g_object_unref (runner);
}

VgRunner *
vg_keep_runner (GObject *owner, VgRunner *runner)
{
  g_object_weak_ref (owner, drop_runner, runner);
  return runner;
}
