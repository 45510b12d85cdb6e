/* Small helpers for keeping widgets in step with a game. */
#pragma once

#include "ui/edit/editor.h"

/* Lists @first, if it is not NULL, and then the names of @game's vectograms, and picks @selected.
 * The list is left alone if it is right already. */
void vg_list_vectograms (GtkDropDown *drop_down, const char *first, const VgGame *game,
                         guint selected);

/* The child of @box that follows @previous (NULL: the first), made with @new_row if there is none,
 * and shown. Rows are kept for reuse, so that a refresh never takes the focus away. */
GtkWidget *vg_box_next_row (GtkBox *box, GtkWidget *previous, GtkWidget *(*new_row) (VgEditor *),
                            VgEditor *editor);

/* Hides the children of @box that follow @last (NULL: all of them). */
void vg_box_hide_rest (GtkBox *box, GtkWidget *last);

/* "x = 0..3, y = 8..", leaving out a range with no ends; "everywhere" if both are such. */
char *vg_describe_rect (VgRect rect);
