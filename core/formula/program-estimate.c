/* Interval arithmetic: what a formula can give over a whole rectangle. It lets callers pass over
 * stretches where a `where` is constant or no formula can fail. */
#include "core/formula/program.h"

static const VgEstimate anything = { INT64_MIN, INT64_MAX, TRUE };

static gboolean
holds_zero (VgEstimate a)
{
  return a.low <= 0 && a.high >= 0;
}

static gboolean
is_zero (VgEstimate a)
{
  return a.low == 0 && a.high == 0;
}

static VgEstimate
truth (gboolean surely, gboolean surely_not)
{
  return (VgEstimate){ surely ? 1 : 0, surely_not ? 0 : 1 };
}

static VgEstimate
as_truth (VgEstimate a)
{
  VgEstimate result = truth (!holds_zero (a), is_zero (a));
  result.may_fail = a.may_fail;
  return result;
}

/* For an operator that is monotone in each operand over the ranges given. */
static VgEstimate
try_corners (VgOp op, VgEstimate a, VgEstimate b)
{
  VgEstimate result = { INT64_MAX, INT64_MIN };
  for (int corner = 0; corner < 4; corner++)
    {
      int64_t value = 0;
      if (vg_op_apply (op, corner & 1 ? a.high : a.low, corner & 2 ? b.high : b.low, &value)
          != VG_FAULT_NONE)
        return anything;
      result.low = MIN (result.low, value);
      result.high = MAX (result.high, value);
    }
  return result;
}

static VgEstimate
estimate_modulo (VgEstimate a, VgEstimate b)
{
  if (holds_zero (b))
    return anything;
  /* Within one period of a fixed divisor the remainder rises with the dividend. */
  int64_t spread, first = 0, last = 0;
  vg_op_apply (VG_OP_MODULO, a.low, b.low, &first);
  vg_op_apply (VG_OP_MODULO, a.high, b.low, &last);
  if (b.low == b.high && !__builtin_sub_overflow (a.high, a.low, &spread) && last - first == spread)
    return (VgEstimate){ first, last };
  return b.low > 0 ? (VgEstimate){ 0, b.high - 1 } : (VgEstimate){ b.low + 1, 0 };
}

/* Leaves out the faults that the operands bring with them. */
static VgEstimate
estimate_strict (VgOp op, VgEstimate a, VgEstimate b)
{
  gboolean same = a.low == a.high && b.low == b.high && a.low == b.low;
  gboolean apart = a.high < b.low || b.high < a.low;
  VgEstimate result;

  switch (op)
    {
    case VG_OP_NOT:
      return truth (is_zero (a), !holds_zero (a));
    case VG_OP_EQUAL:
      return truth (same, apart);
    case VG_OP_UNEQUAL:
      return truth (apart, same);
    case VG_OP_ABS:
      result = try_corners (op, a, b);
      result.low = holds_zero (a) ? 0 : result.low;
      return result;
    case VG_OP_DIVIDE:
      return holds_zero (b) ? anything : try_corners (op, a, b);
    case VG_OP_MODULO:
      return estimate_modulo (a, b);
    default:
      return try_corners (op, a, b);
    }
}

static VgEstimate
choose (VgEstimate condition, VgEstimate yes, VgEstimate no)
{
  VgEstimate result = is_zero (condition) ? no : yes;
  if (holds_zero (condition) && !is_zero (condition))
    result =
        (VgEstimate){ MIN (yes.low, no.low), MAX (yes.high, no.high), yes.may_fail || no.may_fail };
  result.may_fail |= condition.may_fail;
  return result;
}

static VgEstimate
estimate_operator (VgOp op, const VgEstimate *a, const VgEstimate *last)
{
  if (op == VG_OP_IF)
    return choose (a[0], a[1], a[2]);
  if (op == VG_OP_AND)
    return choose (*a, as_truth (*last), (VgEstimate){ 0, 0 });
  if (op == VG_OP_OR)
    return choose (*a, (VgEstimate){ 1, 1 }, as_truth (*last));
  VgEstimate result = estimate_strict (op, *a, *last);
  result.may_fail |= a->may_fail || last->may_fail;
  return result;
}

VgEstimate
vg_program_estimate (const VgProgram *program, VgRect rect, VgEstimate k)
{
  const VgEstimate variables[] = { { rect.x0, rect.x1 }, { rect.y0, rect.y1 }, { -1, 1 }, k };
  VgEstimate stack[VG_FORMULA_STACK];
  VgEstimate *top = stack;

  stack[1] = anything;
  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int operands = vg_op_count_operands (term->op);
      VgEstimate result = { term->number, term->number };
      g_assert (top - stack >= operands);
      if (operands > 0)
        result = estimate_operator (term->op, top + 1 - operands, top);
      else if (term->op != VG_OP_NUMBER)
        result = variables[term->op - VG_OP_X];
      top += 1 - operands;
      *top = result;
    }
  return stack[1];
}
