/* Edits of named formulas and tables. The contract of game.h holds. */
#pragma once

#include "core/game/game.h"

/* A last definition with a name that is free: the formula 0, or a small table of zeros. */
VgGame *vg_edit_add_definition (const VgGame *game, gboolean table, GError **error);

/* "near(a, b)", or the name alone. The caller frees it. */
char *vg_definition_dup_heading (const VgDefinition *definition);

/* Takes the name and the arguments from such a @heading. The formulas that use the definition
 * follow a new name, and its own formula follows an argument that is renamed. */
VgGame *vg_edit_set_heading (const VgGame *game, guint index, const char *heading, GError **error);

/* Reads @text as the formula or the table. In a line with tabs, as a spreadsheet gives it, each
 * cell must hold one number; and no line between two rows may be blank. */
VgGame *vg_edit_set_definition (const VgGame *game, guint index, const char *text, GError **error);

/* The text of @table in a form that the last function takes. The caller frees it. */
char *vg_table_dup_cells (const VgTable *table);

/* Moves the definition at @index so that its index becomes @to. */
VgGame *vg_edit_reorder_definition (const VgGame *game, guint index, guint to, GError **error);

/* A formula with no arguments is written out where it is used, so no result changes. Any other
 * definition is refused while it is in use. */
VgGame *vg_edit_remove_definition (const VgGame *game, guint index, GError **error);
