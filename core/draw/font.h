/* The type of the figures, for measuring it and for the cairo back end. Any thread. */
#pragma once

#include "core/draw/draw.h"

#include <pango/pangocairo.h>

typedef struct VgTypeface VgTypeface;

/* The installed @family, or the usual one if that is NULL. Lent for the life of the program. */
VgTypeface *vg_typeface_get (const char *family);

/* Makes this thread measure and draw in @typeface until the result, which belongs in a g_auto
 * variable, is cleared. Other threads keep theirs, so a page can be set while the canvas paints. */
typedef struct
{
  VgTypeface *outer;
} VgTypefaceScope;

VgTypefaceScope vg_typeface_use (VgTypeface *typeface);
void vg_typeface_scope_clear (VgTypefaceScope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgTypefaceScope, vg_typeface_scope_clear)

/* A box that holds the ink of @text when its baseline starts at (0, 0). */
VgBox vg_font_get_ink (VgFont font, const char *text);

/* Text is laid out once at this size and scaled, so that its width is in exact proportion. */
#define VG_FONT_LAYOUT_SIZE 256.0

/* A new unhinted layout of @text at VG_FONT_LAYOUT_SIZE, for this thread. */
PangoLayout *vg_font_lay_out (VgFont font, const char *text);

/* The glyphs of numbers, which are most of a figure's text and need no shaping. */
typedef struct VgNumerals VgNumerals;

#define VG_MAX_NUMERALS 48

/* Lent for the life of the program. */
const VgNumerals *vg_numerals_get (VgFont font);

/* Sets the face on @cr, @size to the em. */
void vg_numerals_select (const VgNumerals *numerals, cairo_t *cr, double size);

/* Fills @glyphs with those of @text from (0, 0), in ems. Returns how many, or 0 if @text is
 * anything but a short run of numerals. */
guint vg_numerals_shape (const VgNumerals *numerals, const char *text,
                         cairo_glyph_t glyphs[VG_MAX_NUMERALS], double *width);
