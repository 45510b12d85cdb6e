#include "ui/help/help-window.h"

#include "ui/help/page.h"

#include <string.h>

#define INDEX "README.md"

struct _VgHelpWindow
{
  GtkWindow parent_instance;

  GtkListBox *contents; /* each row is named after its page */
  GtkScrolledWindow *scroller;

  GtkWidget *page;
  char *target; /* the link being followed */
  guint follow_source;
};

G_DEFINE_FINAL_TYPE (VgHelpWindow, vg_help_window, GTK_TYPE_WINDOW)

static void
row_selected_cb (VgHelpWindow *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autoptr (GPtrArray) paragraphs = vg_help_page_read (gtk_widget_get_name (GTK_WIDGET (row)));

  self->page = vg_help_page_new (paragraphs);
  gtk_scrolled_window_set_child (self->scroller, self->page);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static GtkListBoxRow *
find_row (VgHelpWindow *self, const char *name)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->contents, i)) != NULL; i++)
    if (g_str_equal (gtk_widget_get_name (GTK_WIDGET (row)), name))
      break;
  return row;
}

/* A new page has no layout before its first frame. */
static gboolean
scroll_to_heading_cb (GtkWidget *heading, GdkFrameClock *clock, gpointer scroller)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (heading) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (heading, gtk_widget_get_parent (heading), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static gboolean
follow_cb (gpointer data)
{
  VgHelpWindow *self = data;
  g_auto (GStrv) parts = g_strsplit (self->target, "#", 2);
  GtkListBoxRow *row = find_row (self, parts[0]);

  self->follow_source = 0;
  if (row != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (row));
      gtk_list_box_select_row (self->contents, row);
    }

  GtkWidget *heading = parts[1] != NULL ? vg_help_page_find_heading (self->page, parts[1]) : NULL;

  if (heading != NULL)
    gtk_widget_add_tick_callback (heading, scroll_to_heading_cb, self->scroller, NULL);
  return G_SOURCE_REMOVE;
}

/* Following a link destroys its label, so it waits until the label has done with the click. */
static void
follow_action (GtkWidget *widget, const char *name, GVariant *target)
{
  VgHelpWindow *self = VG_HELP_WINDOW (widget);

  g_free (self->target);
  self->target = g_variant_dup_string (target, NULL);
  if (self->follow_source == 0)
    self->follow_source = g_idle_add (follow_cb, self);
}

/* Lists the page @name under its title, once. */
static void
add_page (VgHelpWindow *self, const char *name)
{
  g_autoptr (GPtrArray) paragraphs =
      find_row (self, name) == NULL ? vg_help_page_read (name) : NULL;

  if (paragraphs == NULL || paragraphs->len == 0)
    return;

  const VgParagraph *title = g_ptr_array_index (paragraphs, 0);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title->text->str, "xalign", 0.0, "wrap", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "name", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title->text->str, -1);
  gtk_list_box_append (self->contents, row);
}

static void
fill_contents (VgHelpWindow *self)
{
  g_autoptr (GBytes) index = vg_help_page_dup_text (INDEX);
  g_autoptr (GRegex) links = g_regex_new ("\\]\\(([\\w-]+\\.md)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  add_page (self, INDEX);
  for (g_regex_match (links, g_bytes_get_data (index, NULL), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);

      add_page (self, name);
    }
  gtk_list_box_select_row (self->contents, find_row (self, INDEX));
}

static void
vg_help_window_dispose (GObject *object)
{
  VgHelpWindow *self = VG_HELP_WINDOW (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_pointer (&self->target, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), VG_TYPE_HELP_WINDOW);
  G_OBJECT_CLASS (vg_help_window_parent_class)->dispose (object);
}

static void
vg_help_window_class_init (VgHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_OBJECT_CLASS (klass)->dispose = vg_help_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vectogram/Vectogram/help/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, VgHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, VgHelpWindow, scroller);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_install_action (widget_class, "help.follow", "s", follow_action);

  gtk_css_provider_load_from_resource (style, "/org/vectogram/Vectogram/help/help.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
vg_help_window_init (VgHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_contents (self);
}

GtkWindow *
vg_help_window_new (GtkWindow *parent)
{
  return g_object_new (VG_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
}
