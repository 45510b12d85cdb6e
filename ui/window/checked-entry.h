/* An entry for something that is shown, and is no part of the game: levels, or a curve. Enter,
 * leaving it or vg_window_take_typing() takes the text if it is good, and Escape gives it up. Wrong
 * text stays, with a message, and what was taken before still holds. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_CHECKED_ENTRY (vg_checked_entry_get_type ())
G_DECLARE_FINAL_TYPE (VgCheckedEntry, vg_checked_entry, VG, CHECKED_ENTRY, GtkEntry)

typedef struct
{
  VgWindow *window;
  GtkWidget *owner;
  GtkLabel *message;
  gboolean (*check) (GtkWidget *owner, const char *text, GError **error);
  void (*take) (GtkWidget *owner); /* the text that vg_checked_entry_get() gives is another */
  gboolean is_saved;               /* in the file, so typing is unsaved work */
} VgCheckedEntryUse;

void vg_checked_entry_bind (VgCheckedEntry *self, VgCheckedEntryUse use);

/* The text that was last taken or shown. */
const char *vg_checked_entry_get (VgCheckedEntry *self);

/* Puts @text in place of whatever is typed, unless it is what vg_checked_entry_get() gives. */
void vg_checked_entry_show (VgCheckedEntry *self, const char *text);

/* The same in any case. */
void vg_checked_entry_reset (VgCheckedEntry *self, const char *text);
