/* The message that stands under a field when its text is refused. Several fields may share one. It
 * is hidden while there is nothing to say. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_PROBLEM (vg_problem_get_type ())
G_DECLARE_FINAL_TYPE (VgProblem, vg_problem, VG, PROBLEM, GtkBox)

/* Shows @error on behalf of @source, with a button that leads to its node if it has one. */
void vg_problem_show (VgProblem *self, GtkWidget *source, const GError *error);

/* Hides the message, if it is @source's. */
void vg_problem_clear (VgProblem *self, GtkWidget *source);

/* Keeps the message to one line, for a bar whose height must not change. */
void vg_problem_keep_to_one_line (VgProblem *self);
