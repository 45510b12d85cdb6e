/* What the panels of analysis share. */
#pragma once

#include "ui/common/widgets.h"
#include "ui/window/window.h"

#define VG_ANALYSIS_UI(name) VG_RESOURCE_PATH "/ui/analysis/" name ".ui"

/* The document's workings, if its solution is final and the view shows @layer; else NULL. */
static inline const VgWorkings *
vg_document_get_workings_for (VgDocument *document, VgLayer layer)
{
  const VgWorkings *workings = vg_document_get_workings (document);
  gboolean current = workings != NULL && workings->solution == vg_document_get_solution (document);
  return current && vg_view_shows (vg_document_get_view (document), layer) ? workings : NULL;
}
