/* A formula made ready to run with given parameters: its names looked up and its constants folded.
 * Immutable, so any thread may run it.
 *
 * Formulas have no effects, so laziness needs no jumps: every operand is worked out, a fault
 * travels with the operand that met it, and `and`, `or` and `if` drop the faults of those they do
 * not need. */
#pragma once

#include "core/base/sheets.h"
#include "core/formula/names.h"
#include "core/formula/operators.h"

typedef struct
{
  const VgFormula *formula; /* lent by the game; NULL for a formula left out */
  int line;
  guint uses; /* bit 1 << op for each variable */
  guint n_terms;
  VgTerm terms[];
} VgProgram;

#define VG_USES_NODE (1U << VG_OP_X | 1U << VG_OP_Y)
#define VG_USES_K (1U << VG_OP_K)
#define VG_USES_SHEET (((1U << VG_MAX_MORE) - 1) << VG_OP_MORE)

/* The state at which to run a program that uses no variable. An error then names no node. */
#define VG_NOWHERE ((VgState){ .sheet = { -1 } })

/* Compiles @formula, from the file's @line; NULL gives the constant 0. Free it with
 * g_free(). NULL with @error set if a name means nothing in @scope, or the definitions come to too
 * many terms. */
VgProgram *vg_program_new (const VgFormula *formula, VgNames *names, VgScope scope, int line,
                           GError **error);

/* The same for a real formula, to be run as real.h says. NULL gives the constant 1. */
VgProgram *vg_program_new_real (const VgFormula *formula, VgNames *names, VgScope scope, int line,
                                GError **error);

/* Whether @definition, one of @names, can be compiled wherever its variables have a meaning. */
gboolean vg_program_check_definition (const VgMeaning *definition, VgNames *names, int line,
                                      GError **error);

/* The `uses` of the checked @formula, which may be NULL. It does not count against the limit of all
 * the formulas together. */
guint vg_formula_get_uses (const VgFormula *formula, const VgNames *names);

/* Fails unless the result lies within ±@limit. */
gboolean vg_program_run (const VgProgram *program, VgState state, VgMember member, int64_t limit,
                         int64_t *value, GError **error);

/* Sets a VG_ERROR_FORMULA that names @program's formula and the node, and ends in @what it does. */
void vg_program_set_error (const VgProgram *program, VgState state, const char *what,
                           GError **error);

/* The same for @fault. That of a table has the @index at fault, and the first that is too large. */
void vg_program_set_fault (const VgProgram *program, VgState state, VgFault fault, int64_t index,
                           int64_t limit, GError **error);

#define VG_LANES 128

/* Nodes in a straight line, for running a program at all of them at once. */
typedef struct
{
  VgState first;
  VgVec stride;
  guint count; /* up to VG_LANES */
} VgLanes;

static inline VgState
vg_lanes_get_state (const VgLanes *lanes, guint lane)
{
  return vg_state_make ((VgVec){ lanes->first.node.x + lane * lanes->stride.x,
                                 lanes->first.node.y + lane * lanes->stride.y },
                        lanes->first.sheet, lanes->first.mover);
}

/* Fills @values, and sets to 1 the @doubts of the lanes whose value is not to be trusted: those
 * that meet a fault, even in an operand that is not needed. vg_program_run() has the last word on
 * them. */
void vg_program_run_lanes (const VgProgram *program, const VgLanes *lanes, VgMember member,
                           int64_t *values, guint8 *doubts);

typedef struct
{
  int64_t low, high;
  gboolean may_fail;
} VgEstimate;

/* The nodes of `rect` on every one of `sheets`, for either mover and any k and j within theirs. */
typedef struct
{
  VgRect rect;
  VgSheets sheets;
  VgRange k, j;
} VgDomain;

/* Bounds on what @program gives anywhere in @domain. NULL counts as 0. */
VgEstimate vg_program_estimate (const VgProgram *program, const VgDomain *domain);

/* 0 if @program does not depend on k, 1 if it is a multiple of k plus the rest, or else 2. */
int vg_program_find_degree (const VgProgram *program);
