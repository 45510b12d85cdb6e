/* The tables of a game as CSV, the same that the commands print. */
#pragma once

#include "ui/window/window.h"

typedef enum
{
  VG_TABLE_VALUES,
  VG_TABLE_PATHS,
  VG_TABLE_BARRIER,
  VG_TABLE_DIRECT,
  VG_TABLE_GRUNDY, /* the values, with that column */
  VG_TABLE_SLICE,  /* the values, with the other pieces where they stand */
  VG_N_TABLES,
} VgTableKind;

/* Asks for a file and writes @table to it on a worker, for the first player of the window's view.
 * Paths start at the selected node, or else at the first pin, and are one line if the view asks for
 * one play. Where sheets were chosen for a figure, or stand side by side, it has only their rows.
 * If the game has no such table, it says why.
 *
 * With tokens, paths are the solver's line from where the pieces stand, and only a slice leaves
 * rows out. */
void vg_export_table (VgWindow *window, VgTableKind table);
