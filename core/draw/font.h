/* The type of the figures, for measuring it and for the cairo back end. Any thread. */
#pragma once

#include "core/draw/draw.h"

#include <pango/pangocairo.h>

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
