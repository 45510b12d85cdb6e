/* Small helpers for keeping widgets in step with a game. */
#pragma once

#include "ui/edit/editor.h"

/* Lists @names, which end with NULL, and picks @selected. The list is left alone if it is right
 * already. */
void vg_list_names (GtkDropDown *drop_down, const GPtrArray *names, guint selected);

/* The same for @first, if it is not NULL, and then the names of @game's vectograms. */
void vg_list_vectograms (GtkDropDown *drop_down, const char *first, const VgGame *game,
                         guint selected);

/* The child of @box that follows @previous (NULL: the first), made with @new_row if there is none,
 * and shown. Rows are kept for reuse, so that a refresh never takes the focus away. */
GtkWidget *vg_box_next_row (GtkBox *box, GtkWidget *previous, GtkWidget *(*new_row) (VgEditor *),
                            VgEditor *editor);

/* Hides the children of @box that follow @last (NULL: all of them). */
void vg_box_hide_rest (GtkBox *box, GtkWidget *last);

/* The child of @box at @index, which it must have. */
GtkWidget *vg_box_get_row (GtkBox *box, int index);

/* "x = 0..3, y = 8.., t = n", leaving out a range with no ends; "everywhere" if all are such. */
char *vg_describe_ranges (const VgGame *game, const VgRegion *region);

/* The same for x and y alone, whose ends are numbers. */
char *vg_describe_rect (VgRect rect);

/* "for all tokens" or "only for cat, dog". @tokens has a bit for each. */
char *vg_describe_tokens (const VgGame *game, guint tokens);
