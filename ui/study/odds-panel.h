/* How best play from the selected node ends, in a game with chance: who wins how often, and the
 * histogram of the payoffs. It hides for any other game. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_ODDS_PANEL (vg_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgOddsPanel, vg_odds_panel, VG, ODDS_PANEL, GtkBox)

GtkWidget *vg_odds_panel_new (VgWindow *window);
