/* What each term of a program does to whole numbers. */
#pragma once

#include "core/formula/formula-private.h"

typedef enum
{
  VG_FAULT_NONE,
  VG_FAULT_DIVISION,
  VG_FAULT_ROOT,
  VG_FAULT_OVERFLOW,
  VG_FAULT_EXPONENT,
  VG_FAULT_XOR,
  VG_FAULT_REAL_OVERFLOW,
  VG_FAULT_LOGARITHM,
  VG_FAULT_BASE,
  VG_FAULT_FRACTION,
  VG_FAULT_ROW, /* of a table */
  VG_FAULT_COLUMN,
} VgFault;

/* The three that take a loop. */
VgFault vg_op_power (int64_t base, int64_t exponent, int64_t *result);
VgFault vg_op_gcd (int64_t a, int64_t b, int64_t *result);
VgFault vg_op_binomial (int64_t n, int64_t k, int64_t *result);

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
    case VG_OP_POWER:
      return vg_op_power (a, b, result);
    case VG_OP_GCD:
      return vg_op_gcd (a, b, result);
    case VG_OP_BINOMIAL:
      return vg_op_binomial (a, b, result);
    case VG_OP_XOR:
      *result = a ^ b;
      return a < 0 || b < 0 ? VG_FAULT_XOR : VG_FAULT_NONE;
    case VG_OP_SIGN:
      *result = (a > 0) - (a < 0);
      break;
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

/* The same for a term, which may look up a table. */
static inline VgFault
vg_term_apply (const VgTerm *term, int64_t a, int64_t b, int64_t *result)
{
  if (term->op != VG_OP_ENTRY)
    return vg_op_apply (term->op, a, b, result);
  if (a < 0 || a >= term->table->rows)
    return VG_FAULT_ROW;
  if (b < 0 || b >= term->table->columns)
    return VG_FAULT_COLUMN;
  *result = term->table->entries[a * term->table->columns + b];
  return VG_FAULT_NONE;
}

/* What a term with no operand stands for. */
static inline int64_t
vg_term_load (const VgTerm *term, const VgState *state, VgMember member)
{
  if (term->op == VG_OP_NUMBER)
    return term->number;
  if (term->op <= VG_OP_Y)
    return term->op == VG_OP_X ? state->node.x : state->node.y;
  if (term->op >= VG_OP_MORE)
    return state->sheet.at[term->op - VG_OP_MORE];
  if (term->op == VG_OP_MOVER)
    return vg_player_sign (state->mover);
  return term->op == VG_OP_K ? member.k : member.j;
}
