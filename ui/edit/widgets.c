#include "ui/edit/widgets.h"

#include "core/base/parse.h"

#include <glib/gi18n.h>

void
vg_list_vectograms (GtkDropDown *drop_down, const char *first, const VgGame *game, guint selected)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (first != NULL)
    g_ptr_array_add (names, (gpointer) first);
  for (guint i = 0; i < game->vectograms->len; i++)
    g_ptr_array_add (names, vg_game_get_vectogram (game, i)->name);

  gboolean same = model != NULL && g_list_model_get_n_items (model) == names->len;
  for (guint i = 0; same && i < names->len; i++)
    same = g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (model), i), names->pdata[i]);
  if (!same)
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) names->pdata);
      if (model == NULL)
        {
          /* A long name must not widen the panel. */
          g_autoptr (GtkListItemFactory) factory = gtk_builder_list_item_factory_new_from_resource (
              NULL, VG_EDIT_RESOURCE ("list-item.ui"));
          gtk_drop_down_set_factory (drop_down, factory);
        }
      gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
    }
  gtk_drop_down_set_selected (drop_down, selected);
}

static GtkWidget *
get_next (GtkBox *box, GtkWidget *previous)
{
  return previous != NULL ? gtk_widget_get_next_sibling (previous)
                          : gtk_widget_get_first_child (GTK_WIDGET (box));
}

GtkWidget *
vg_box_next_row (GtkBox *box, GtkWidget *previous, GtkWidget *(*new_row) (VgEditor *),
                 VgEditor *editor)
{
  GtkWidget *row = get_next (box, previous);

  if (row == NULL)
    {
      row = new_row (editor);
      gtk_box_append (box, row);
    }
  gtk_widget_set_visible (row, TRUE);
  return row;
}

void
vg_box_hide_rest (GtkBox *box, GtkWidget *last)
{
  for (GtkWidget *row = get_next (box, last); row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
}

char *
vg_describe_rect (VgRect rect)
{
  g_autofree char *x = vg_format_range (rect.x0, rect.x1);
  g_autofree char *y = vg_format_range (rect.y0, rect.y1);
  gboolean any_x = g_str_equal (x, "..");
  gboolean any_y = g_str_equal (y, "..");

  if (any_x && any_y)
    return g_strdup (_ ("everywhere"));
  if (any_x || any_y)
    return g_strconcat (any_x ? "y = " : "x = ", any_x ? y : x, NULL);
  return g_strdup_printf ("x = %s, y = %s", x, y);
}
