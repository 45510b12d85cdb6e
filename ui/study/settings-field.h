/* A choice of one of the game's parameters, and a field for the values that it is to run through.
 * Wrong text gets a message in place, and the last good settings stay.
 *
 * Signals, none with arguments:
 *   "changed"    vg_settings_field_get() is another
 *   "activated"  Enter was pressed on good text */
#pragma once

#include "core/document/document.h"
#include "core/study/settings.h"

#include <gtk/gtk.h>

#define VG_TYPE_SETTINGS_FIELD (vg_settings_field_get_type ())
G_DECLARE_FINAL_TYPE (VgSettingsField, vg_settings_field, VG, SETTINGS_FIELD, GtkBox)

/* Whether @settings will do for @game. */
typedef gboolean (*VgSettingsCheck) (const VgGame *game, const VgSettings *settings,
                                     GError **error);

typedef struct
{
  const char *chooser_name, *entry_name; /* for screen readers */
  guint most;                            /* settings to suggest for a parameter */
  VgSettingsCheck check;
  GtkWidget *button; /* switches the study on; goes after the entry */
  /* The settings that a game opens with, or NULL for a suggestion. May itself be NULL. */
  VgSettings *(*recall) (const VgView *view);
} VgSettingsUse;

/* Follows the parameters of @document from now on. Its handlers of the document's signals run
 * before any that are connected later. */
void vg_settings_field_bind (VgSettingsField *self, VgDocument *document, const VgSettingsUse *use);

/* Lent; NULL if the game has no parameter. */
VgSettings *vg_settings_field_get (VgSettingsField *self);

/* Takes what has been typed, as Enter does. FALSE if it is wrong. */
gboolean vg_settings_field_apply (VgSettingsField *self);
