/* What an exercise sheet says in words: the rules that its blanks need, and the moves that its
 * drawings do not give exactly. Any thread. */
#pragma once

#include "core/figure/givens.h"
#include "core/figure/painting.h"

/* Translated paragraphs for the sheet as it is drawn in @viewport. The caller frees them. */
GStrv vg_instructions_write (const VgGivens *givens, const VgFigure *figure,
                             const VgViewport *viewport);
