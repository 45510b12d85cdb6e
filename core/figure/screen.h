/* One frame of a document on a screen. It needs no window, so frames can be tested and timed
 * without one.
 *
 * A fitted figure leaves a part of the screen free, the aside. All that comes and goes, or changes
 * its size, is put there: the legend, warnings and bars. So the figure need not move for them.
 *
 * Several sheets share the rest as panels. They have one viewport, whose places are counted from
 * the corner of each panel. */
#pragma once

#include "core/figure/figure.h"

#include <cairo.h>

typedef enum
{
  VG_ASIDE_COLUMN,     /* on the right; a figure that is zoomed in runs on under it */
  VG_ASIDE_HIGH_STRIP, /* along the bottom */
  VG_ASIDE_STRIP,
  VG_ASIDE_LOW_STRIP, /* too low for a bar */
} VgAside;

typedef struct
{
  VgFigure figure;
  VgPalette palette;
  double width, height;
  /* On a small lattice, type shrinks as far as the least size to keep the values in sight. */
  double type_size, least_type_size;
  VgAside aside;
  gboolean editable;    /* so a fit leaves room for the vectograms of bands to come */
  gboolean has_bar;     /* in the aside */
  guint band_squeeze;   /* see vg_screen_squeeze_bands() */
  const GArray *sheets; /* of VgSheet, one for each panel; may be NULL */
  guint columns;
} VgScreen;

static inline gboolean
vg_screen_has_panels (const VgScreen *screen)
{
  return screen->sheets != NULL && screen->sheets->len > 1;
}

/* The `columns` that leave the lattice largest. */
guint vg_screen_choose_columns (const VgScreen *screen);

/* Where the figure of the panel @index lies, under its caption. A lone sheet has the whole screen.
 */
VgBox vg_screen_get_panel (const VgScreen *screen, guint index);

/* Whether the panels are too small to spare room for vectograms. */
gboolean vg_screen_is_cramped (const VgScreen *screen);

/* The panel nearest to @point. */
guint vg_screen_find_panel (const VgScreen *screen, VgPoint point);

/* The aside that costs the fit of @part least. An empty part is the whole figure, here and below.
 */
VgAside vg_screen_choose_aside (const VgScreen *screen, VgRect part);

VgBox vg_screen_get_aside (const VgScreen *screen);

/* What the aside leaves. */
VgBox vg_screen_get_room (const VgScreen *screen);

/* Sets the fields of @viewport that do not place the lattice. */
void vg_screen_arrange (const VgScreen *screen, VgViewport *viewport);

/* The part of the window that the aside leaves in sight. */
VgBox vg_screen_get_clear (const VgScreen *screen, const VgViewport *viewport);

/* Arranges @viewport, and makes the nodes of @part fill all but the aside. */
void vg_screen_fit (const VgScreen *screen, VgRect part, VgViewport *viewport);

/* Whether no vectogram runs over the left edge or the bottom. */
gboolean vg_screen_shows_bands (const VgScreen *screen, const VgViewport *viewport);

/* The `band_squeeze` that makes the vectograms small enough to stay in sight: 0 if they are. */
guint vg_screen_squeeze_bands (const VgScreen *screen, const VgViewport *viewport);

/* The part to fit for much the same picture as @viewport gives. */
VgRect vg_screen_get_part (const VgScreen *screen, const VgViewport *viewport);

/* Paints every pixel. @viewport must have been arranged. */
void vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr);

/* Paints only the rulers that keep to the edges, over a picture that has been slid. */
void vg_screen_paint_rulers (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr);

/* Paints the figure as the panel @index, with a caption. That of the view's sheet stands out. */
void vg_screen_paint_panel (const VgScreen *screen, const VgViewport *viewport, guint index,
                            cairo_t *cr);

/* Paints the legend from (0, 0), or with a NULL @cr only measures it. Returns its height. */
double vg_screen_paint_legend (const VgScreen *screen, const VgViewport *viewport, double width,
                               cairo_t *cr);
