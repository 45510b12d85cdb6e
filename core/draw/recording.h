/* A back end that keeps what is drawn, knows where its ink is, and can draw it again elsewhere. */
#pragma once

#include "core/base/context.h"
#include "core/draw/draw.h"

/* Lines, shapes and labels in one recording.  */
#define VG_MAX_MARKS 1000000

typedef struct VgRecording VgRecording;

/* It keeps to @context, which must last while it is drawn on. */
VgRecording *vg_recording_new (VgPalette palette, const VgContext *context);
void vg_recording_free (VgRecording *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgRecording, vg_recording_free)

VgDraw *vg_recording_get_draw (VgRecording *self);

/* Fails if anything was left out: past the limit, the budget or a cancellation. */
gboolean vg_recording_check (VgRecording *self, GError **error);

gsize vg_recording_count_marks (const VgRecording *self);

/* The box around all the ink; all zero if there is none. */
VgBox vg_recording_get_ink (const VgRecording *self);

/* Draws it all on @draw, moved by @offset. Text comes back as valid UTF-8 in composed form, with
 * spaces for control characters. FALSE if it was cancelled, with groups left open. */
gboolean vg_recording_replay (const VgRecording *self, VgPoint offset, VgDraw *draw,
                              const VgContext *context, GError **error);
