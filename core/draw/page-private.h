/* What the layouts of a page and its writers share. */
#pragma once

#include "core/draw/page.h"
#include "core/draw/recording.h"

/* From the top down. */
typedef enum
{
  VG_PAGE_TITLE,
  VG_PAGE_DRAWING,
  VG_PAGE_LEGEND,
  VG_PAGE_CAPTION,
  VG_N_PAGE_PARTS,
} VgPagePart;

typedef struct
{
  VgRecording *recording; /* may be NULL */
  VgPoint offset;
} VgPlacedPart;

struct VgPage
{
  VgPageOptions options;
  char *title, *name;
  gboolean title_is_cut;
  double width, height;
  VgUnits units;
  VgPlacedPart parts[VG_N_PAGE_PARTS];
  GPtrArray *warnings; /* of char *, NULL-terminated */
};

/* For a VgRoom in which the drawing's longer side is @side. */
double vg_page_choose_resolution (const VgPageOptions *options, double side);

/* Each replaces what it recorded before. The texts are the legend and the caption. */
gboolean vg_page_record_drawing (VgPage *page, const VgArtwork *artwork, const VgRoom *room,
                                 const VgContext *context, GError **error);
void vg_page_record_title (VgPage *page, double width, const VgContext *context);
void vg_page_record_texts (VgPage *page, const VgArtwork *artwork, double width,
                           const VgContext *context);

/* The width and the height of its ink; 0 if it has none. */
VgPoint vg_page_measure_part (const VgPage *page, VgPagePart part);

/* Puts the top left corner of its ink at @corner. */
void vg_page_place_part (VgPage *page, VgPagePart part, VgPoint corner);

/* Records and places all the parts, and sizes the page. */
gboolean vg_page_lay_out_slide (VgPage *page, const VgArtwork *artwork, const VgContext *context,
                                GError **error);

/* Whether the budget has room for writing the page. */
gboolean vg_page_check_memory (const VgPage *page, const VgContext *context, GError **error);

/* The paper and all on it, at @scale units of @surface to the point. */
gboolean vg_page_paint_surface (const VgPage *page, cairo_surface_t *surface, double scale,
                                const VgContext *context, GError **error);
