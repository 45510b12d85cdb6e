/* What the panels of analysis share. */
#pragma once

#include "ui/window/widgets.h"
#include "ui/window/window.h"

#define VG_ANALYSIS_UI(name) VG_RESOURCE_PATH "/ui/analysis/" name ".ui"

/* The document's scene, if its solution is final and the view shows @layer; else NULL. */
static inline const VgScene *
vg_document_get_scene_for (VgDocument *document, VgLayer layer)
{
  const VgScene *scene = vg_document_get_scene (document);
  gboolean current =
      scene != NULL && vg_scene_get_solution (scene) == vg_document_get_solution (document);
  return current && vg_view_shows (vg_document_get_view (document), layer) ? scene : NULL;
}
