/* The call of `vectogram export` that makes a given figure. Any thread. */
#pragma once

#include "core/figure/diagram.h"

/* A line for a shell that draws @game, which is in the file @input, to the file @output, whose name
 * must tell the format. It has a flag wherever @diagram and @page differ from the command's
 * defaults; the compare layer takes its reference from the file. The caller frees it. */
char *vg_diagram_spell_command (const char *input, const char *output, const VgGame *game,
                                const VgDiagramOptions *diagram, const VgPageOptions *page);
