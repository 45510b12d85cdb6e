/* The lines of the Analysis page that count the game of kind's regions and the players' choices. */
#pragma once

#include "ui/window/window.h"

void vg_summaries_attach (VgDocument *document, GtkLabel *regions, GtkLabel *choices);
