/* Plays the trajectories of the pieces as a film. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_FILM_BAR (vg_film_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgFilmBar, vg_film_bar, VG, FILM_BAR, GtkBox)

void vg_film_bar_attach (VgWindow *window);
