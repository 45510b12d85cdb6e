/* A choice among all the tokens, those of one player, and each alone. It hides without tokens. */
#pragma once

#include "ui/edit/editor.h"

/* Lists the choices of @game in @drop_down, and picks @tokens, which has a bit for each. With
 * @teams, two tokens of one player are a choice too. */
void vg_token_picker_show (GtkDropDown *drop_down, const VgGame *game, gboolean teams,
                           guint tokens);

guint vg_token_picker_get (GtkDropDown *drop_down, const VgGame *game);
