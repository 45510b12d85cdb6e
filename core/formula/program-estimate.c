/* Interval arithmetic: what a formula can give over a whole rectangle. It lets callers pass over
 * stretches where a `where` is constant or no formula can fail. */
#include "core/formula/program.h"

/* Up to this many entries of a table are looked at one by one. */
#define FEW_ENTRIES 256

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

/* Of a base that is not negative, a power is monotone in each operand, but for 0^0. */
static VgEstimate
estimate_power (VgEstimate a, VgEstimate b)
{
  if (a.low >= 0)
    return try_corners (VG_OP_POWER, a, b);
  if (a.low == INT64_MIN)
    return anything;
  VgEstimate size = try_corners (VG_OP_POWER, (VgEstimate){ 1, MAX (-a.low, a.high) }, b);
  if (b.low != b.high || size.may_fail)
    return size.may_fail ? anything : (VgEstimate){ -size.high, size.high };
  VgEstimate result = try_corners (VG_OP_POWER, a, b);
  result.low = a.high >= 0 ? MIN (result.low, 0) : result.low;
  return result;
}

static VgEstimate
estimate_xor (VgEstimate a, VgEstimate b)
{
  if (a.low < 0 || b.low < 0)
    return anything;
  return (VgEstimate){ 0, (int64_t) (UINT64_MAX >> __builtin_clzll (a.high | b.high | 1)) };
}

static VgEstimate
estimate_gcd (VgEstimate a, VgEstimate b)
{
  if (a.low == INT64_MIN || b.low == INT64_MIN)
    return anything;
  return (VgEstimate){ !holds_zero (a) || !holds_zero (b),
                       MAX (MAX (-a.low, a.high), MAX (-b.low, b.high)) };
}

/* The greatest is in the last row, as near to its middle as k can come. */
static VgEstimate
estimate_binomial (VgEstimate n, VgEstimate k)
{
  int64_t most = 0;
  return vg_op_binomial (n.high, CLAMP (n.high / 2, k.low, k.high), &most) == VG_FAULT_NONE
             ? (VgEstimate){ 0, most }
             : anything;
}

static VgEstimate
estimate_entry (const VgTable *table, VgEstimate row, VgEstimate column)
{
  VgEstimate result = { table->range.low, table->range.high };

  result.may_fail =
      row.low < 0 || row.high >= table->rows || column.low < 0 || column.high >= table->columns;
  if (result.may_fail || (row.high - row.low + 1) * (column.high - column.low + 1) > FEW_ENTRIES)
    return result;
  result = (VgEstimate){ INT64_MAX, INT64_MIN };
  for (int64_t r = row.low; r <= row.high; r++)
    for (int64_t c = column.low; c <= column.high; c++)
      result = (VgEstimate){ MIN (result.low, table->entries[r * table->columns + c]),
                             MAX (result.high, table->entries[r * table->columns + c]) };
  return result;
}

/* Leaves out the faults that the operands bring with them. */
static VgEstimate
estimate_strict (const VgTerm *term, VgEstimate a, VgEstimate b)
{
  VgOp op = term->op;
  gboolean same = a.low == a.high && b.low == b.high && a.low == b.low;
  gboolean apart = a.high < b.low || b.high < a.low;
  VgEstimate result;

  if (op == VG_OP_ENTRY)
    return estimate_entry (term->table, a, b);
  if (op >= VG_OP_POWER && a.low == a.high && b.low == b.high)
    return try_corners (op, a, b);
  switch (op)
    {
    case VG_OP_POWER:
      return estimate_power (a, b);
    case VG_OP_XOR:
      return estimate_xor (a, b);
    case VG_OP_GCD:
      return estimate_gcd (a, b);
    case VG_OP_BINOMIAL:
      return estimate_binomial (a, b);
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
estimate_operator (const VgTerm *term, const VgEstimate *a, const VgEstimate *last)
{
  VgOp op = term->op;

  if (op == VG_OP_IF)
    return choose (a[0], a[1], a[2]);
  if (op == VG_OP_AND)
    return choose (*a, as_truth (*last), (VgEstimate){ 0, 0 });
  if (op == VG_OP_OR)
    return choose (*a, (VgEstimate){ 1, 1 }, as_truth (*last));
  VgEstimate result = estimate_strict (term, *a, *last);
  result.may_fail |= a->may_fail || last->may_fail;
  return result;
}

static VgEstimate
estimate_leaf (const VgTerm *term, const VgDomain *domain)
{
  VgRect rect = domain->rect;
  const VgRange variables[] = {
    { rect.x0, rect.x1 }, { rect.y0, rect.y1 }, { -1, 1 }, domain->k, domain->j
  };
  VgRange range = term->op == VG_OP_NUMBER ? (VgRange){ term->number, term->number }
                  : term->op >= VG_OP_MORE ? domain->sheets.ranges[term->op - VG_OP_MORE]
                                           : variables[term->op - VG_OP_X];
  return (VgEstimate){ range.low, range.high };
}

VgEstimate
vg_program_estimate (const VgProgram *program, const VgDomain *domain)
{
  VgEstimate stack[VG_FORMULA_STACK];
  VgEstimate *top = stack;

  stack[1] = (VgEstimate){ 0 };
  for (guint i = 0; program != NULL && i < program->n_terms; i++)
    {
      const VgTerm *term = &program->terms[i];
      int operands = vg_op_count_operands (term->op);
      g_assert (top - stack >= operands);
      VgEstimate result = operands > 0 ? estimate_operator (term, top + 1 - operands, top)
                                       : estimate_leaf (term, domain);
      top += 1 - operands;
      *top = result;
    }
  return stack[1];
}

int
vg_program_find_degree (const VgProgram *program)
{
  int stack[VG_FORMULA_STACK] = { 0 }, depth = 0;

  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int most = term->op == VG_OP_K, sum = 0;

      for (int left = vg_op_count_operands (term->op); left > 0 && depth > 0; left--)
        {
          sum += stack[--depth];
          most = MAX (most, stack[depth]);
        }
      if (term->op == VG_OP_MULTIPLY)
        most = MIN (sum, 2);
      else if (sum > 0 && term->op != VG_OP_ADD && term->op != VG_OP_SUBTRACT
               && term->op != VG_OP_NEGATE)
        most = 2;
      stack[depth++] = most;
    }
  return stack[0];
}
