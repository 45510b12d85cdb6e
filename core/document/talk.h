/* Goes through a document's lecture one turn at a time. Main thread only.
 *
 * A turn takes a step while the stages or the direct method are part of the way through, and else
 * shows the next scene. Turning back retraces that. A turn that needs workings waits for them, and
 * so do those after it.
 *
 * It emits "stepped", with no arguments, when it has changed the stage or the node on trial. */
#pragma once

#include "core/document/document.h"

#include <gio/gio.h>

#define VG_TYPE_TALK (vg_talk_get_type ())
G_DECLARE_FINAL_TYPE (VgTalk, vg_talk, VG, TALK, GObject)

VgTalk *vg_talk_new (VgDocument *document);

/* Whether there are scenes, or steps to take either way. */
gboolean vg_talk_has_turns (VgTalk *self);

/* Past either end, it does nothing. */
void vg_talk_turn (VgTalk *self, gboolean backward);

/* Shows the next or the previous scene from its start, whatever steps are left. FALSE at an end. */
gboolean vg_talk_skip (VgTalk *self, gboolean backward);
