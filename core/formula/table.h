/* A table of integers that formulas can look up. It is immutable and reference-counted, and keeps
 * the layout of its rows as typed. Any thread. */
#pragma once

#include "core/base/error.h"

typedef struct
{
  char *text; /* a line for each row, with no indentation that all of them share */
  int64_t rows, columns;
  int64_t *entries; /* row by row */
  VgRange range;    /* from the least of them to the greatest */
} VgTable;

/* Reads rows of integers, a line each, that spaces, tabs, commas or semicolons part. The error's
 * line is that of @text, from 1; or 0 if the fault is in no one line. */
VgTable *vg_table_parse (const char *text, GError **error);
VG_DECLARE_SHARED (VgTable, vg_table)
