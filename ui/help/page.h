/* One page of the built-in manual, as widgets. Main thread. */
#pragma once

#include "ui/help/markdown.h"

#include <gtk/gtk.h>

/* The text of the page @name, such as "rules.md", with a zero byte after it; NULL if there is none.
 */
GBytes *vg_help_page_dup_text (const char *name);

/* The same as a new array of VgParagraph. */
GPtrArray *vg_help_page_read (const char *name);

/* A column of widgets for @paragraphs. A link activates the action "help.follow" with its target.
 */
GtkWidget *vg_help_page_new (const GPtrArray *paragraphs);

/* The heading of @page that @anchor names, or NULL. */
GtkWidget *vg_help_page_find_heading (GtkWidget *page, const char *anchor);
