#include "ui/help/page.h"

#include <glib/gi18n.h>
#include <string.h>

#define MANUAL "/org/vectogram/Vectogram/manual/"

/* The widest that a picture is shown, in pixels. */
#define COLUMN_WIDTH 690

GBytes *
vg_help_page_dup_text (const char *name)
{
  g_autofree char *path = g_strconcat (MANUAL, name, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GPtrArray *
vg_help_page_read (const char *name)
{
  g_autoptr (GBytes) bytes = vg_help_page_dup_text (name);

  return bytes != NULL ? vg_markdown_parse (g_bytes_get_data (bytes, NULL)) : NULL;
}

static gboolean
link_activated_cb (GtkLabel *label, const char *target)
{
  if (g_uri_peek_scheme (target) != NULL)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action (GTK_WIDGET (label), "help.follow", "s", target);
  return GDK_EVENT_STOP;
}

static GtkLabel *
new_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                       0.0, "yalign", 0.0, "selectable", TRUE, NULL);
}

static GtkWidget *
new_picture (const char *path, const char *description, int max_width)
{
  g_autofree char *resource = g_strconcat (MANUAL, path, NULL);
  GtkWidget *picture = gtk_picture_new_for_resource (resource);
  GdkPaintable *paintable = gtk_picture_get_paintable (GTK_PICTURE (picture));

  if (paintable != NULL)
    {
      int width = MIN (gdk_paintable_get_intrinsic_width (paintable), max_width);

      gtk_widget_set_size_request (
          picture, width, (int) (width / gdk_paintable_get_intrinsic_aspect_ratio (paintable)));
    }
  gtk_picture_set_alternative_text (GTK_PICTURE (picture), description);

  /* Left to itself a picture grows to fill its place; a fixed container gives it its request. */
  GtkWidget *holder = gtk_fixed_new ();

  gtk_fixed_put (GTK_FIXED (holder), picture, 0, 0);
  return holder;
}

static GtkWidget *
new_text (const char *text, int max_width)
{
  g_autofree char *path = NULL, *description = NULL;

  if (vg_markdown_read_picture (text, &path, &description))
    return new_picture (path, description, max_width);

  g_autofree char *markup = vg_markdown_to_markup (text);
  GtkLabel *label = new_label ();

  gtk_label_set_markup (label, markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);
  return GTK_WIDGET (label);
}

static GtkWidget *
new_heading (const VgParagraph *paragraph)
{
  GtkWidget *label = new_text (paragraph->text->str, COLUMN_WIDTH);
  g_autofree char *style = g_strdup_printf ("level-%d", MIN (paragraph->level, 3));
  g_autofree char *anchor = vg_markdown_to_anchor (paragraph->text->str);

  gtk_widget_add_css_class (label, style);
  gtk_widget_set_name (label, anchor);
  return label;
}

static GtkWidget *
new_item (const VgParagraph *paragraph)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_set_margin_start (row, 8 + 24 * paragraph->level);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", paragraph->marker, "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (row), new_text (paragraph->text->str, COLUMN_WIDTH));
  return row;
}

static GtkWidget *
new_code (const VgParagraph *paragraph)
{
  GtkLabel *label = new_label ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* A hyphen at a break would read as part of the command. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (label, attributes);
  gtk_label_set_text (label, paragraph->text->str);
  gtk_widget_add_css_class (GTK_WIDGET (label), "monospace");
  gtk_widget_add_css_class (GTK_WIDGET (label), "code");
  return GTK_WIDGET (label);
}

static GtkWidget *
new_table (const VgParagraph *paragraph)
{
  GtkWidget *grid = gtk_grid_new ();

  for (guint row = 0; row < paragraph->rows->len; row++)
    {
      GStrv cells = g_ptr_array_index (paragraph->rows, row);
      int columns = (int) g_strv_length (cells);

      for (int column = 0; column < columns; column++)
        {
          GtkWidget *cell = new_text (cells[column], COLUMN_WIDTH / columns);

          /* Without a floor the grid would squeeze a column to one letter. */
          if (GTK_IS_LABEL (cell))
            gtk_label_set_width_chars (
                GTK_LABEL (cell),
                MIN ((int) strlen (gtk_label_get_text (GTK_LABEL (cell))), 56 / columns));
          if (row == 0)
            gtk_widget_add_css_class (cell, "heading");
          gtk_grid_attach (GTK_GRID (grid), cell, column, (int) row, 1, 1);
        }
    }
  return grid;
}

static GtkWidget *
new_paragraph (const VgParagraph *paragraph)
{
  switch (paragraph->kind)
    {
    case VG_PARAGRAPH_HEADING:
      return new_heading (paragraph);
    case VG_PARAGRAPH_ITEM:
      return new_item (paragraph);
    case VG_PARAGRAPH_CODE:
      return new_code (paragraph);
    case VG_PARAGRAPH_TABLE:
      return new_table (paragraph);
    case VG_PARAGRAPH_PLAIN:
    default:
      return new_text (paragraph->text->str, COLUMN_WIDTH);
    }
}

GtkWidget *
vg_help_page_new (const GPtrArray *paragraphs)
{
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  10, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Page"),
                                  -1);
  gtk_widget_add_css_class (page, "manual");
  for (guint i = 0; i < paragraphs->len; i++)
    gtk_box_append (GTK_BOX (page), new_paragraph (g_ptr_array_index (paragraphs, i)));
  return page;
}

GtkWidget *
vg_help_page_find_heading (GtkWidget *page, const char *anchor)
{
  GtkWidget *child = gtk_widget_get_first_child (page);

  while (child != NULL && !g_str_equal (gtk_widget_get_name (child), anchor))
    child = gtk_widget_get_next_sibling (child);
  return child;
}
