/* The scenes of a window's file as one PDF, the same that `export --slides` writes. */
#pragma once

#include "ui/window/window.h"

/* Asks for a file and writes it on a worker. */
void vg_export_slides (VgWindow *window);
