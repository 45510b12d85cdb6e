/* The side panel's page that lists the regions, with fields for the selected one. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_REGIONS_PAGE (vg_regions_page_get_type ())
G_DECLARE_FINAL_TYPE (VgRegionsPage, vg_regions_page, VG, REGIONS_PAGE, GtkBox)

GtkWidget *vg_regions_page_new (VgEditor *editor);
