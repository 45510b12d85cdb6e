/* The Layers tab: a switch for each layer, and under them the details of those that are on. */
#pragma once

#include "core/document/document.h"

#include <gtk/gtk.h>

#define VG_TYPE_LAYERS_PAGE (vg_layers_page_get_type ())
G_DECLARE_FINAL_TYPE (VgLayersPage, vg_layers_page, VG, LAYERS_PAGE, GtkBox)

VgLayersPage *vg_layers_page_new (VgDocument *document);

/* See vg_window_add_layer_details() and vg_window_add_layers_section(). */
void vg_layers_page_add_details (VgLayersPage *self, VgLayer layer, GtkWidget *details);
void vg_layers_page_add_section (VgLayersPage *self, GtkWidget *section);
