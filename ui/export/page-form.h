/* The part of the export dialog that says how the page looks. It emits "changed" when the user
 * does. */
#pragma once

#include "ui/export/page-choices.h"

#include <gtk/gtk.h>

#define VG_TYPE_PAGE_FORM (vg_page_form_get_type ())
G_DECLARE_FINAL_TYPE (VgPageForm, vg_page_form, VG, PAGE_FORM, GtkGrid)

/* Fills the form in, and emits nothing. @title is the one offered. */
void vg_page_form_show (VgPageForm *self, const VgPageChoices *choices, const char *title);

VgPageChoices vg_page_form_get_choices (VgPageForm *self);

/* The page to make. */
VgPageOptions vg_page_form_get_options (VgPageForm *self);

/* Shows what the choices that are left to the program came to. */
void vg_page_form_show_outcome (VgPageForm *self, double width, int dpi);

void vg_page_form_set_format (VgPageForm *self, VgFormat format);

/* Takes in a number that is still being typed. */
void vg_page_form_commit (VgPageForm *self);
