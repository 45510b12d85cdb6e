/* A game to start from, an example or an empty template, with the picture that stands for it.
 * Main thread only. */
#pragma once

#include "ui/canvas/canvas.h"

#define VG_TYPE_SAMPLE (vg_sample_get_type ())
G_DECLARE_FINAL_TYPE (VgSample, vg_sample, VG, SAMPLE, GObject)

/* The templates and then the examples, as an array of VgSample that the caller unrefs. */
GPtrArray *vg_sample_list_all (void);

#define VG_SAMPLE_CHASE "chase"

/* The target of the action "win.new-from". */
const char *vg_sample_get_name (VgSample *self);
gboolean vg_sample_is_template (VgSample *self);

/* Both are translated. */
const char *vg_sample_get_title (VgSample *self);
const char *vg_sample_get_about (VgSample *self);

const VgGame *vg_sample_get_game (VgSample *self);
const VgView *vg_sample_get_view (VgSample *self);

/* Makes @area show the thumbnail, in the colours of @canvas. The game is solved on a worker when
 * it is first drawn, and the bare lattice stands in until then. */
void vg_sample_show_on (VgSample *self, GtkDrawingArea *area, VgCanvas *canvas);
