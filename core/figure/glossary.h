/* The definitions and tables that some formulas need, written out for a reader. Any thread. */
#pragma once

#include "core/game/game.h"

/* @formula as a page sets it, on one line. The caller frees it. */
char *vg_glossary_spell (const VgFormula *formula);

/* Whether any of @formulas (of VgFormula) spells @name. */
gboolean vg_glossary_is_used (const GPtrArray *formulas, const char *name);

/* Adds to @formulas those of the definitions that they use, and to @paragraphs, which frees them
 * and may be NULL, one for each definition and table. With NULL it is FALSE if that would be too
 * much to read. */
gboolean vg_glossary_write (const VgGame *game, GPtrArray *formulas, GPtrArray *paragraphs);
