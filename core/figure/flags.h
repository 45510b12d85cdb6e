/* The call of `vectogram export` that makes a given figure. Any thread. */
#pragma once

#include "core/figure/diagram.h"

/* Everything is borrowed. */
typedef struct
{
  const char *input, *output; /* the names of the files; the second must tell the format */
  const VgGame *saved;        /* the game in @input */
  const VgGame *game;         /* the same, with the values to draw */
  const VgDiagramOptions *diagram;
  const VgPageOptions *page;
  const VgScene *scene; /* whose notes and curves are drawn, or NULL */
} VgExportCall;

/* A line for a shell. It names the scene if flags can make the figure out of that, and otherwise
 * has a flag wherever the figure differs from the command's defaults. The compare layer takes its
 * reference from the file. The caller frees it. */
char *vg_export_call_spell (const VgExportCall *call);
