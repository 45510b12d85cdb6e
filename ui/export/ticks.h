/* The check boxes of the export dialog: the layers, and what else a diagram may show. A box is
 * there only while it means something. It emits "changed" when the user clicks one. */
#pragma once

#include "core/figure/diagram.h"

#include <gtk/gtk.h>

#define VG_TYPE_TICKS (vg_ticks_get_type ())
G_DECLARE_FINAL_TYPE (VgTicks, vg_ticks, VG, TICKS, GtkBox)

/* What there is to draw. */
typedef struct
{
  VgLayers layers;
  gboolean selection, played, notes, curves;
  gboolean one_play, blanks; /* is a choice; with tokens there is never more */
} VgTicksOffer;

void vg_ticks_show (VgTicks *self, const VgTicksOffer *offer, const VgDiagramOptions *options);

/* Changes in @options what the boxes decide. */
void vg_ticks_read (VgTicks *self, VgDiagramOptions *options);
