/* Faults of GTK itself, mended for every window of the program. Each is called once, at startup. */
#pragma once

/* Keeps GTK from cancelling a click or a drag that ends while a frame begins. */
void vg_protect_clicks (void);

/* Has a menu or a list open at the screen's edge when its button is beyond it, or scrolls there. */
void vg_keep_popovers_on_screen (void);
