#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

void
vg_list_names (GtkDropDown *drop_down, const GPtrArray *names, guint selected)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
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

void
vg_list_vectograms (GtkDropDown *drop_down, const char *first, const VgGame *game, guint selected)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (first != NULL)
    g_ptr_array_add (names, (gpointer) first);
  for (guint i = 0; i < game->vectograms->len; i++)
    g_ptr_array_add (names, vg_game_get_vectogram (game, i)->name);
  vg_list_names (drop_down, names, selected);
}

char *
vg_describe_tokens (const VgGame *game, guint tokens)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (tokens == (1U << game->n_tokens) - 1)
    return g_strdup (_ ("for all tokens"));
  for (int i = 0; i < game->n_tokens; i++)
    if ((tokens & 1U << i) != 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", game->tokens[i].name);
  /* Translators: %s is the names of one or two tokens. */
  return tokens != 0 ? g_strdup_printf (_ ("only for %s"), names->str)
                     : g_strdup (_ ("for no token"));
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

GtkWidget *
vg_box_get_row (GtkBox *box, int index)
{
  GtkWidget *row = get_next (box, NULL);

  while (index-- > 0)
    row = get_next (box, row);
  return row;
}

char *
vg_describe_ranges (const VgGame *game, const VgRegion *region)
{
  GString *text = g_string_new (NULL);

  for (int column = 0; column < vg_game_count_axes (game); column++)
    {
      g_autofree char *range = vg_extent_to_string (vg_region_get_extent (region, column));
      if (!g_str_equal (range, ".."))
        g_string_append_printf (text, "%s%s = %s", text->len > 0 ? ", " : "",
                                vg_game_get_axis_name (game, column), range);
    }
  return g_string_free (text->len > 0 ? text : g_string_assign (text, _ ("everywhere")), FALSE);
}

char *
vg_describe_rect (VgRect rect)
{
  return vg_describe_ranges (&(VgGame){ 0 }, &(VgRegion){ .rect = rect });
}
