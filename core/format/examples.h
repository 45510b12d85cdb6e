/* The games of the gallery, built into the program. Any thread. */
#pragma once

#include "core/game/game.h"
#include "core/view/view.h"

/* The example that a window opens when it is given no file. */
#define VG_EXAMPLE_DEFAULT "extinction"

/* The names, in the gallery's order and NULL-terminated. They are lent, and never freed. */
const char *const *vg_example_list_names (void);

/* The .vgame text of the example @name; the caller unrefs it. NULL with VG_ERROR_REQUEST, which
 * suggests the nearest name, if there is none. */
GBytes *vg_example_dup_bytes (const char *name, GError **error);

/* The example @name, with its title and description in the user's language; the caller unrefs it.
 * @view, which may be NULL, gets the view that shows it best. It fails as above. */
VgGame *vg_example_load (const char *name, VgView *view, GError **error);
