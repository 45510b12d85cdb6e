#include "core/draw/pdf.h"

#include "core/draw/page-private.h"
#include "core/draw/raster.h"

#include <cairo-pdf.h>

#define LAST_SECOND 253402300799 /* of the year 9999 */

struct VgPdf
{
  char *title;
  cairo_surface_t *surface; /* NULL until the first page */
  GString *file;
  int n_pages;
};

static cairo_status_t
append_bytes (void *file, const unsigned char *bytes, unsigned int size)
{
  g_string_append_len (file, (const char *) bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

/* The clock would make each run's file another. Cairo leaves out a date that is empty. */
static void
set_metadata (cairo_surface_t *surface, const char *title)
{
  const char *epoch = g_getenv ("SOURCE_DATE_EPOCH");
  guint64 seconds = 0;
  g_autoptr (GDateTime) time =
      epoch != NULL && g_ascii_string_to_unsigned (epoch, 10, 0, LAST_SECOND, &seconds, NULL)
          ? g_date_time_new_from_unix_utc ((gint64) seconds)
          : NULL;
  g_autofree char *date = time != NULL ? g_date_time_format_iso8601 (time) : g_strdup ("");

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Vectogram");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
  if (*title != '\0')
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
}

VgPdf *
vg_pdf_new (const char *title)
{
  VgPdf *pdf = g_new0 (VgPdf, 1);

  pdf->file = g_string_new (NULL);
  pdf->title = g_strdup (title);
  return pdf;
}

static void
begin_file (VgPdf *pdf, const VgPage *page)
{
  pdf->surface =
      cairo_pdf_surface_create_for_stream (append_bytes, pdf->file, page->width, page->height);
  /* pdfTeX warns of an included file that is newer than its own output. */
  cairo_pdf_surface_restrict_to_version (pdf->surface, CAIRO_PDF_VERSION_1_5);
  set_metadata (pdf->surface, pdf->title);
}

void
vg_pdf_free (VgPdf *pdf)
{
  g_clear_pointer (&pdf->surface, cairo_surface_destroy);
  g_free (pdf->title);
  g_string_free (pdf->file, TRUE);
  g_free (pdf);
}

gboolean
vg_pdf_add (VgPdf *pdf, const VgPage *page, const char *entry, const VgContext *context,
            GError **error)
{
  if (pdf->surface == NULL)
    begin_file (pdf, page);
  if (!vg_page_check_memory (page, context, error)
      || !vg_page_paint_surface (page, pdf->surface, 1, context, error))
    return FALSE;
  pdf->n_pages++;
  if (entry != NULL)
    {
      g_autofree char *link = g_strdup_printf ("page=%d pos=[0 0]", pdf->n_pages);

      cairo_pdf_surface_add_outline (pdf->surface, CAIRO_PDF_OUTLINE_ROOT, entry, link, 0);
    }
  cairo_surface_show_page (pdf->surface);
  return vg_raster_check_status (cairo_surface_status (pdf->surface), error);
}

static gboolean
finish (VgPdf *pdf, GError **error)
{
  cairo_surface_finish (pdf->surface);
  return vg_raster_check_status (cairo_surface_status (pdf->surface), error);
}

gboolean
vg_pdf_write (VgPdf *pdf, VgOutput *output, GError **error)
{
  return finish (pdf, error) && vg_output_write (output, pdf->file->str, pdf->file->len, error);
}

gboolean
vg_pdf_append (const VgPage *page, GString *file, const VgContext *context, GError **error)
{
  g_autoptr (VgPdf) pdf = vg_pdf_new (vg_page_get_name (page));

  if (!vg_pdf_add (pdf, page, NULL, context, error) || !finish (pdf, error))
    return FALSE;
  g_string_append_len (file, pdf->file->str, (gssize) pdf->file->len);
  return TRUE;
}
