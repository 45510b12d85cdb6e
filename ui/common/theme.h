/* Follows the desktop's dark and high-contrast styles, and gives the window and the canvas one set
 * of colours. Style sheets can use @vg_paper, @vg_ink, @vg_muted, @vg_e, @vg_p and @vg_accent.
 *
 * The signal "changed", with no arguments, tells of another palette or type size. */
#pragma once

#include "core/draw/palette.h"

#include <gtk/gtk.h>

#define VG_TYPE_THEME (vg_theme_get_type ())
G_DECLARE_FINAL_TYPE (VgTheme, vg_theme, VG, THEME, GObject)

/* Lent. The first call, which needs a display, loads the program's style sheets. */
VgTheme *vg_theme_get_default (void);

VgPalette vg_theme_get_palette (VgTheme *self);

/* The size of the desktop's interface font, in pixels. */
double vg_theme_get_type_size (VgTheme *self);
