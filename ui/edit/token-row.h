/* A token on the Game page: its name, its side and a bin. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_TOKEN_ROW (vg_token_row_get_type ())
G_DECLARE_FINAL_TYPE (VgTokenRow, vg_token_row, VG, TOKEN_ROW, GtkBox)

/* Makes @box hold a row for each token of the game on show. */
void vg_token_rows_show (GtkBox *box, VgEditor *editor);

/* Goes to the name of the token @index. */
void vg_token_rows_focus (GtkBox *box, int index);
