/* The popover that switches layers. It works through the window's actions. */
#pragma once

#include "core/document/document.h"

#include <gtk/gtk.h>

#define VG_TYPE_LAYERS_POPOVER (vg_layers_popover_get_type ())
G_DECLARE_FINAL_TYPE (VgLayersPopover, vg_layers_popover, VG, LAYERS_POPOVER, GtkPopover)

/* @document must outlive it. */
GtkWidget *vg_layers_popover_new (VgDocument *document);
