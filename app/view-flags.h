/* The flags of `export` that say what a figure shows. */
#pragma once

#include "app/command.h"
#include "core/figure/diagram.h"

const GOptionEntry *vg_view_flags_get_entries (void);

/* Checks the flags; for a command's `prepare`. */
gboolean vg_view_flags_prepare (const VgCommand *command, GError **error);

/* The layers that the flags ask for, by name or through a preset of @game. */
VgLayers vg_view_flags_get_layers (const VgGame *game);

/* Lays the preset, and then the other flags, over @options, and checks them against the game. */
gboolean vg_view_flags_apply (const VgCommand *command, VgDiagramOptions *options, GError **error);

/* If @view has a use for it, sets *@reference to the solution to compare with. That starts as NULL,
 * and is kept from an earlier call if it still serves. */
gboolean vg_view_flags_solve_reference (const VgCommand *command, const VgView *view,
                                        VgSolution **reference, GError **error);
