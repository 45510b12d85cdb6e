/* The direct method: the barrier built column by column, with no values. Any thread. */
#pragma once

#include "core/analysis/barrier/barrier.h"

/* Fails with VG_ERROR_REQUEST unless the method applies: to a game that has a barrier, only x and
 * y, and turns that alternate. */
gboolean vg_direct_check_game (const VgGame *game, GError **error);

/* Builds the barrier from the lattice's left side to the last column of the options' area. Of
 * @options (may be NULL) it also heeds a fixed margin, as how far past an open
 * side the search starts, and VG_METHOD_PLAIN, which tries every node where the default skips those
 * that provably fail. Memory follows the number of columns, and so does time as far as
 * failure can be proved. Far past an open side the work is limited, and a warning says if that cut
 * the search short. Blocks. Fails as the analyses of cache.h
 * do, with VG_ERROR_FORMULA, and where it does not apply. */
VgBarrier *vg_direct_build (const VgBoard *board, VgPlayer first, const VgSolveOptions *options,
                            const VgContext *context, GError **error);

/* The same, for a game that has a solution. */
VgBarrier *vg_direct_find (VgCache *cache, const VgRect *area, VgPlayer first,
                           const VgContext *context, GError **error);

typedef enum
{
  VG_TEST_ENDS_SAFELY,     /* passes: the move ends the game safely */
  VG_TEST_HOLDS,           /* passes: every reply ends safely or lands on the safe side */
  VG_TEST_ENDS_BADLY,      /* the move itself ends the game unsafely */
  VG_TEST_REPLY_ENDS,      /* the reply ends the game unsafely */
  VG_TEST_REPLY_CROSSES,   /* the reply lands on the unsafe side of the barrier */
  VG_TEST_REPLY_NO_NODE,   /* the reply lands in a column that has no barrier node */
  VG_TEST_REPLY_NOT_BUILT, /* the reply lands in a column that is not built yet */
} VgTestResult;

/* One move of a node on trial. */
typedef struct
{
  VgMove move;
  VgTestResult result;
  VgMove reply; /* from move.node: the one that defeats it, if vg_test_has_reply() */
} VgTest;

static inline gboolean
vg_test_passes (const VgTest *test)
{
  return test->result <= VG_TEST_HOLDS;
}

static inline gboolean
vg_test_has_reply (const VgTest *test)
{
  return test->result >= VG_TEST_REPLY_ENDS;
}

/* Tries @node as the method did, against the columns of @direct to its left. Fills @tests (of
 * VgTest) with one for each move, or none if the node is not playable. The node passes if any test
 * does. Fails as listing moves does. */
gboolean vg_direct_try (const VgBarrier *direct, const VgBoard *board, VgVec node, GArray *tests,
                        const VgContext *context, GError **error);

/* Moves *@node to the playable node of the lattice that the method tries next, or with @backward
 * tried before. A node left of the lattice stands before the first, and one right of it after the
 * last. FALSE if there is none. */
gboolean vg_direct_step (const VgBarrier *direct, const VgBoard *board, gboolean backward,
                         VgVec *node);

typedef struct
{
  int64_t compared;  /* columns that the exact barrier decides */
  int64_t differing; /* those with another node, or with a node in one barrier only */
  int64_t first_x;   /* the first of them */
  int64_t wrong;     /* lost nodes on the safe side of the exact barrier: the method assumes none */
} VgAgreement;

VgAgreement vg_direct_compare (const VgBarrier *direct, const VgBarrier *exact);

/* The comparison in a sentence or two. The caller frees it. */
char *vg_direct_describe_agreement (const VgBarrier *direct, const VgBarrier *exact);
