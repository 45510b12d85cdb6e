/* The hints: a button in the status bar that lists them, and a small badge at the place of each. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_HINTS_BUTTON (vg_hints_button_get_type ())
G_DECLARE_FINAL_TYPE (VgHintsButton, vg_hints_button, VG, HINTS_BUTTON, GtkBox)

GtkWidget *vg_hints_button_new (VgEditor *editor);
