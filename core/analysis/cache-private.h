/* The cache as the analyses see it: each says how to make one attempt, and the cache does the rest.
 */
#pragma once

#include "core/analysis/cache.h"
#include "core/base/memory.h"

/* Equal questions to one analysis have one answer. */
typedef struct
{
  VgRect area;
  VgSheets sheets;
  int variant; /* a player or a goal */
} VgQuestion;

typedef struct
{
  VgRect area; /* these three are the question's */
  VgSheets sheets;
  int variant;
  const VgSolution *solution;
  const VgSolveOptions *options;
  const VgContext *context;
} VgAttempt;

typedef struct
{
  /* The result at one margin, as an atomic rc box. */
  gpointer (*attempt) (const VgAttempt *attempt, GError **error);
  GDestroyNotify unref;

  /* Both NULL if one attempt is always enough. `warn` is given the last result, and why the margin
   * was not widened further, or NULL. */
  gboolean (*is_settled) (gconstpointer result);
  void (*warn) (gpointer result, const char *reason);
} VgAnalysis;

/* A reference to the answer of @analysis, which is static. */
gpointer vg_cache_ask (VgCache *cache, const VgAnalysis *analysis, VgQuestion question,
                       const VgContext *context, GError **error);

/* A question about the part of the lattice in @area, on those of the game's sheets that are among
 * @sheets. Either may be NULL. */
VgQuestion vg_cache_pose (const VgCache *cache, const VgRect *area, const VgSheets *sheets,
                          int variant);

/* The same about one sheet. */
VgQuestion vg_cache_pose_sheet (const VgCache *cache, const VgRect *area, VgSheet sheet,
                                int variant);

const VgSolveOptions *vg_cache_get_options (const VgCache *cache);

/* The sentence that @what, such as "3 lengths are not settled", and why. The caller frees it. */
char *vg_explain (const char *what, const char *reason);
