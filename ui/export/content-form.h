/* The part of the export dialog that says what a diagram shows. It emits "changed". */
#pragma once

#include "core/figure/diagram.h"
#include "ui/window/window.h"

#define VG_TYPE_CONTENT_FORM (vg_content_form_get_type ())
G_DECLARE_FINAL_TYPE (VgContentForm, vg_content_form, VG, CONTENT_FORM, GtkBox)

/* Fills the form in from what @window shows. Call it once, before anything else. */
void vg_content_form_start (VgContentForm *self, VgWindow *window);

/* Why a field cannot be read, lent until the next change; or NULL, and then the options hold. */
const GError *vg_content_form_get_fault (VgContentForm *self);
VgDiagramOptions vg_content_form_get_options (VgContentForm *self);
