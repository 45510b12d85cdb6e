/* The optimal moves that a screen has listed, kept for its next frames. One thread at a time. */
#pragma once

#include "core/solve/solution.h"

typedef struct VgMemo VgMemo;

/* It serves one complete solution, which it does not hold. */
VgMemo *vg_memo_new (void);
void vg_memo_free (VgMemo *self);

/* The options (of VgOption) that were kept for @state, or NULL; and in *@work what it took to list
 * them. Both calls lend their result until the next vg_memo_keep(). */
const GArray *vg_memo_find (VgMemo *self, VgState state, gint64 *work);

/* Keeps those of @options that are not ruled out. When it is full, it forgets the rest. */
const GArray *vg_memo_keep (VgMemo *self, VgState state, const GArray *options, gint64 work);
