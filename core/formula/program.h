/* A formula made ready to run with given parameters: its names looked up and its constants folded.
 * Immutable, so any thread may run it.
 *
 * Formulas have no effects, so laziness needs no jumps: every operand is worked out, a fault
 * travels with the operand that met it, and `and`, `or` and `if` drop the faults of those they do
 * not need. */
#pragma once

#include "core/formula/formula-private.h"

typedef struct
{
  const VgFormula *formula; /* lent by the game; NULL for a formula left out */
  int line;
  guint uses; /* bit 1 << op for each of VG_OP_X, VG_OP_Y, VG_OP_MOVER and VG_OP_K */
  guint n_terms;
  VgTerm terms[];
} VgProgram;

#define VG_USES_NODE (1U << VG_OP_X | 1U << VG_OP_Y)

typedef enum
{
  VG_FAULT_NONE,
  VG_FAULT_DIVISION,
  VG_FAULT_ROOT,
  VG_FAULT_OVERFLOW,
} VgFault;

/* Compiles @formula, from the file's @line; NULL gives the constant 0. @parameters maps names to
 * their values (int64_t). Free it with g_free(). NULL with @error set if a name means nothing in
 * @scope. */
VgProgram *vg_program_new (const VgFormula *formula, GHashTable *parameters, VgScope scope,
                           int line, GError **error);

/* Fails unless the result lies within ±@limit. */
gboolean vg_program_run (const VgProgram *program, VgState state, int64_t k, int64_t limit,
                         int64_t *value, GError **error);

/* Sets a VG_ERROR_FORMULA that names @program's formula and the node, and ends in @what it does. */
void vg_program_set_error (const VgProgram *program, VgVec node, const char *what, GError **error);

#define VG_LANES 128

/* Nodes in a straight line, for running a program at all of them at once. */
typedef struct
{
  VgState first;
  VgVec stride;
  guint count; /* up to VG_LANES */
} VgLanes;

/* Fills @values, and sets to 1 the @doubts of the lanes whose value is not to be trusted: those
 * that meet a fault, even in an operand that is not needed. vg_program_run() has the last word on
 * them. */
void vg_program_run_lanes (const VgProgram *program, const VgLanes *lanes, int64_t k,
                           int64_t *values, guint8 *doubts);

typedef struct
{
  int64_t low, high;
  gboolean may_fail;
} VgEstimate;

/* Bounds on what @program gives anywhere in @rect, for either mover and any k within @k. */
VgEstimate vg_program_estimate (const VgProgram *program, VgRect rect, VgEstimate k);

/* One operator of one or two operands that are free of faults. */
static inline VgFault
vg_op_apply (VgOp op, int64_t a, int64_t b, int64_t *result)
{
  switch (op)
    {
    case VG_OP_NEGATE:
    case VG_OP_ABS:
      if (a == INT64_MIN)
        return VG_FAULT_OVERFLOW;
      *result = op == VG_OP_NEGATE || a < 0 ? -a : a;
      return VG_FAULT_NONE;
    case VG_OP_SQRT:
      {
        if (a < 0)
          return VG_FAULT_ROOT;
        /* A double's root is within one of the answer. */
        uint64_t root = (uint64_t) __builtin_sqrt ((double) a) + 1;
        while (root * root > (uint64_t) a)
          root--;
        *result = (int64_t) root;
        return VG_FAULT_NONE;
      }
    case VG_OP_ADD:
      return __builtin_add_overflow (a, b, result) ? VG_FAULT_OVERFLOW : VG_FAULT_NONE;
    case VG_OP_SUBTRACT:
      return __builtin_sub_overflow (a, b, result) ? VG_FAULT_OVERFLOW : VG_FAULT_NONE;
    case VG_OP_MULTIPLY:
      return __builtin_mul_overflow (a, b, result) ? VG_FAULT_OVERFLOW : VG_FAULT_NONE;
    case VG_OP_DIVIDE:
      if (b == 0 || (a == INT64_MIN && b == -1))
        return b == 0 ? VG_FAULT_DIVISION : VG_FAULT_OVERFLOW;
      *result = a / b;
      return VG_FAULT_NONE;
    case VG_OP_MODULO:
      if (b == 0)
        return VG_FAULT_DIVISION;
      *result = b == -1 ? 0 : a % b;
      if (*result != 0 && (*result < 0) != (b < 0))
        *result += b;
      return VG_FAULT_NONE;
    case VG_OP_NOT:
      *result = !a;
      break;
    case VG_OP_OR:
      *result = a || b;
      break;
    case VG_OP_AND:
      *result = a && b;
      break;
    case VG_OP_EQUAL:
      *result = a == b;
      break;
    case VG_OP_UNEQUAL:
      *result = a != b;
      break;
    case VG_OP_LESS:
      *result = a < b;
      break;
    case VG_OP_AT_MOST:
      *result = a <= b;
      break;
    case VG_OP_GREATER:
      *result = a > b;
      break;
    case VG_OP_AT_LEAST:
      *result = a >= b;
      break;
    case VG_OP_MIN:
      *result = MIN (a, b);
      break;
    case VG_OP_MAX:
      *result = MAX (a, b);
      break;
    default:
      g_assert_not_reached ();
    }
  return VG_FAULT_NONE;
}
