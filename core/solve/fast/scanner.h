/* Goes through the lines of a frame in order, and says which blocks each passes through. */
#pragma once

#include "core/solve/fast/blocks.h"

typedef struct VgScanner VgScanner;

/* A part of a line that lies in blocks of one pattern, or with NULL in none. */
typedef struct
{
  VgSpan span;
  const VgPattern *pattern;
} VgStretch;

/* It borrows both. */
VgScanner *vg_scanner_new (const VgBlocks *blocks, const VgFrame *frame, const VgContext *context,
                           GError **error);
void vg_scanner_free (VgScanner *scanner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgScanner, vg_scanner_free)

/* Goes back to before the first line. */
void vg_scanner_rewind (VgScanner *scanner);

/* The stretches (VgStretch) that cover @line, in order; lent until the next call. The lines are to
 * be asked for in the frame's direction. */
const GArray *vg_scanner_scan (VgScanner *scanner, int64_t line);
