/* The PDF back end. The same pages always give the same bytes. Any thread, one at a time. */
#pragma once

#include "core/draw/page.h"

/* A file of one or more pages, all of the size of the first. */
typedef struct VgPdf VgPdf;

VgPdf *vg_pdf_new (const char *title);
void vg_pdf_free (VgPdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPdf, vg_pdf_free)

/* The page can be freed afterwards. @entry, unless it is NULL, lists it in the file's outline. */
gboolean vg_pdf_add (VgPdf *pdf, const VgPage *page, const char *entry, const VgContext *context,
                     GError **error);

/* Ends the file and writes it. The caller commits @output. */
gboolean vg_pdf_write (VgPdf *pdf, VgOutput *output, GError **error);

/* A file of one page. */
gboolean vg_pdf_append (const VgPage *page, GString *file, const VgContext *context,
                        GError **error);
