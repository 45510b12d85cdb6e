/* The part of the export dialog that says how the page looks. It emits "changed". */
#pragma once

#include "core/draw/options.h"

#include <gtk/gtk.h>

#define VG_TYPE_PAGE_FORM (vg_page_form_get_type ())
G_DECLARE_FINAL_TYPE (VgPageForm, vg_page_form, VG, PAGE_FORM, GtkGrid)

/* The choices that outlast one dialog. */
typedef struct
{
  VgPageOptions options; /* with no title */
  gboolean inches, no_title;
} VgPageChoices;

/* Fills the form in. @title is the one offered, even if the choice is to leave it out. */
void vg_page_form_start (VgPageForm *self, const VgPageChoices *choices, const char *title);

VgPageChoices vg_page_form_get_choices (VgPageForm *self);

/* The title is lent until the next change. */
VgPageOptions vg_page_form_get_options (VgPageForm *self);

/* Shows what the choices that are left to the program came to. */
void vg_page_form_show_outcome (VgPageForm *self, double width, int dpi);

void vg_page_form_set_format (VgPageForm *self, VgFormat format);

/* Takes in a number that is still being typed. */
void vg_page_form_commit (VgPageForm *self);
