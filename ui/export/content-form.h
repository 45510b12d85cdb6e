/* The part of the export dialog that says what a diagram shows. It emits "changed". */
#pragma once

#include "core/figure/diagram.h"
#include "ui/window/window.h"

#define VG_TYPE_CONTENT_FORM (vg_content_form_get_type ())
G_DECLARE_FINAL_TYPE (VgContentForm, vg_content_form, VG, CONTENT_FORM, GtkBox)

typedef enum
{
  VG_AREA_ALL,
  VG_AREA_VISIBLE,
  VG_AREA_RECTANGLE,
} VgAreaChoice;

/* The choices that outlast one dialog. They hold for one lecture. */
typedef struct
{
  guint row;      /* of the list of figures; 0 is the one on screen */
  guint scene_id; /* of the scene that was picked there, or 0 for the screen's values and notes */
  VgAreaChoice area;
  VgDiagramOptions options;
} VgContentChoices;

/* Fills the form in for what @window shows. Call it once, before anything else. */
void vg_content_form_start (VgContentForm *self, VgWindow *window, const VgContentChoices *choices);

/* Why a field cannot be read, lent until the next change; or NULL, and then the choices hold. */
const GError *vg_content_form_get_fault (VgContentForm *self);
const VgContentChoices *vg_content_form_get_choices (VgContentForm *self);

/* The scene that was picked, lent for the form's life; or NULL. */
const VgScene *vg_content_form_get_scene (VgContentForm *self);
