/* Small things that the window's widgets have in common. */
#pragma once

#include "core/base/runner.h"

#include <gtk/gtk.h>

#define VG_RESOURCE_PATH "/org/vectogram/Vectogram"

/* G_DEFINE_FINAL_TYPE() for a widget whose instances need nothing but their template. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed.
#define VG_DEFINE_TEMPLATE_TYPE(Type, prefix, PARENT)                                              \
  G_DEFINE_FINAL_TYPE (Type, prefix, PARENT) static void prefix##_init (Type *self)                \
  {                                                                                                \
    gtk_widget_init_template (GTK_WIDGET (self));                                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)

/* Calls @callback with @follower first whenever @source emits @signal, for as long as both live. */
#define vg_follow(source, signal, callback, follower)                                              \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), follower, G_CONNECT_SWAPPED)

/* Takes @runner and lends it back, until @owner is disposed of. */
VgRunner *vg_keep_runner (GObject *owner, VgRunner *runner);

/* Puts @child in @box after every child whose @order is no greater. */
void vg_box_insert_in_order (GtkBox *box, GtkWidget *child, int order);

/* Sets the text, and hides the label if that is NULL or empty. */
void vg_label_show_text (GtkLabel *label, const char *text);

/* The same for a line that says how some work went: in the style class @style, or as an error. */
void vg_message_show (GtkLabel *label, const char *text, const char *style);
void vg_message_show_error (GtkLabel *label, const GError *error);

void vg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* Shows those of @grid's @boxes whose bits are in @shown, in two columns: down them, or row by row.
 * A box that is not shown may be NULL. */
void vg_grid_pack (GtkGrid *grid, GtkCheckButton **boxes, int count, guint shown,
                   gboolean downward);

/* The least height of @widget at @width, or at its least width if that is more. */
int vg_widget_get_height_for_width (GtkWidget *widget, int width);

/* Has the wheel over a slider or a spin button scroll what is around it, and leave its value. */
void vg_ignore_wheel (GtkWidget *control);

/* Marks what @widget says as being of an earlier game or node. It dims unless the mark is soon
 * taken off, so a quick answer does not flicker. Showing a message takes the mark off. */
void vg_widget_set_outdated (GtkWidget *widget, gboolean outdated);

/* Scrolls the page to @widget once @part of it, which has just been shown, has its size. */
void vg_widget_reveal (GtkWidget *widget, GtkWidget *part);

/* Has Escape close @window. */
void vg_close_on_escape (GtkWindow *window);

/* @count with its digits in groups, as the user's locale writes it. The caller frees it. */
char *vg_format_count (gint64 count);

/* @message as a sentence: with a capital and a full stop. The caller frees it. */
char *vg_make_sentence (const char *message);

/* @text, or its first @length characters and an ellipsis. The caller frees it. */
char *vg_shorten (const char *text, glong length);
