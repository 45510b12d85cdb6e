/* The work of exporting a figure, on a runner's worker. Main thread. */
#pragma once

#include "ui/export/source.h"

#include <gtk/gtk.h>

typedef enum
{
  VG_EXPORT_PREVIEW,
  VG_EXPORT_SAVE,
  VG_EXPORT_COPY, /* as PNG, and in the page's format */
} VgExportPurpose;

typedef struct
{
  VgExportPurpose purpose;
  VgDiagramOptions diagram;
  VgPageOptions page;
  const char *path;          /* to save under */
  int max_width, max_height; /* of a preview, in pixels */
} VgExportOrder;

/* Lent for the length of the callback. */
typedef struct
{
  const VgExportOrder *order;
  const GError *error;  /* if this is set, nothing below is */
  double width, height; /* of the page, in points */
  int dpi;
  char *warnings; /* a line each; empty if there are none */
  cairo_surface_t *preview;
} VgExportResult;

typedef void (*VgExportFunc) (const VgExportResult *result, gpointer user_data);

/* Starts the job, with a copy of @order. A figure that is copied is on the default display's
 * clipboard by the time @done is called. */
void vg_export_start (VgRunner *runner, VgSource *source, const VgExportOrder *order,
                      VgExportFunc done, gpointer user_data);
