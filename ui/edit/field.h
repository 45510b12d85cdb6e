/* An entry whose text is an edit of the game.
 *
 * The text is checked at every key. While it is bad, its message is shown, the place of the fault
 * is marked, and the game is as it was before the typing began. Enter, leaving the field or
 * vg_window_take_typing() ends the step, and Escape gives it up. */
#pragma once

#include "ui/edit/problem.h"

#define VG_TYPE_FIELD (vg_field_get_type ())
G_DECLARE_FINAL_TYPE (VgField, vg_field, VG, FIELD, GtkEntry)

/* The edit of @game that @text in @field asks for, as in core/document/edit. An offset in the error
 * counts from the start of @text. @owner is the widget that was given to vg_field_bind(). */
typedef VgGame *(*VgFieldFunc) (GtkWidget *owner, VgField *field, const VgGame *game,
                                const char *text, GError **error);

typedef enum
{
  VG_FIELD_LIVE,      /* the game follows every key */
  VG_FIELD_WHEN_DONE, /* it changes on Enter or on leaving */
  VG_FIELD_ADDS,      /* it changes on Enter but not on leaving; the field is then emptied */
  VG_FIELD_CHECKS,    /* the text is only checked, and is no part of the game */
} VgFieldMode;

typedef struct
{
  VgEditor *editor;
  GtkWidget *owner;
  VgProblem *problem;
  VgFieldFunc edit;
  VgFieldMode mode;
  const char *label; /* of the step in the history; static */
} VgFieldUse;

void vg_field_bind (VgField *self, VgFieldUse use);

/* Each shows what the game says, unless that would take away what the user is typing. */
void vg_field_show (VgField *self, const char *text);
void vg_field_show_number (VgField *self, VgNumber number);
void vg_field_show_extent (VgField *self, VgExtent extent);
void vg_field_show_formula (VgField *self, const VgFormula *formula, const char *absent);

/* Forgets what was typed, as the field is about to stand for another part. */
void vg_field_reset (VgField *self);

/* Puts the formula @text in *@holder, if all its names mean something. Blank text gives NULL. */
gboolean vg_field_read_formula (const VgGame *game, const char *text, VgScope scope,
                                VgFormula **holder, GError **error);

/* The same for a weight, which is worked out in real numbers. */
gboolean vg_field_read_weight (const VgGame *game, const char *text, VgScope scope,
                               VgFormula **holder, GError **error);
