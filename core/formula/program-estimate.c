/* Interval arithmetic: what a formula can give over a whole rectangle. It lets callers pass over
 * stretches where a `where` is constant or no formula can fail. */
#include "core/formula/estimate.h"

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

/* Whether @op of @a and @b, which overflows, does so downward. */
static gboolean
overflows_down (VgOp op, int64_t a, int64_t b)
{
  if (op == VG_OP_MULTIPLY)
    return (a < 0) != (b < 0);
  if (op == VG_OP_POWER)
    return a < 0 && b % 2 != 0;
  return (op == VG_OP_ADD || op == VG_OP_SUBTRACT) && a < 0;
}

/* For an operator that is monotone in each operand over the ranges given. An overflow at one corner
 * leaves the others their say. */
static VgEstimate
try_corners (VgOp op, VgEstimate a, VgEstimate b)
{
  VgEstimate result = { INT64_MAX, INT64_MIN };
  for (int corner = 0; corner < 4; corner++)
    {
      int64_t value = 0;
      int64_t left = corner & 1 ? a.high : a.low, right = corner & 2 ? b.high : b.low;
      VgFault fault = vg_op_apply (op, left, right, &value);

      if (fault == VG_FAULT_OVERFLOW)
        value = overflows_down (op, left, right) ? INT64_MIN : INT64_MAX;
      else if (fault != VG_FAULT_NONE)
        return anything;
      result.may_fail |= fault != VG_FAULT_NONE;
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
  if (b.low != b.high)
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

/* ---- Within half-planes ---- */

/* An operand as slope.x * x + slope.y * y + rest. */
typedef struct
{
  VgVec slope;
  VgEstimate rest;
} Form;

static gboolean
is_level (const Form *form)
{
  return form->slope.x == 0 && form->slope.y == 0;
}

/* Sets @form to @a + @factor * @b. FALSE if that is too large to be kept. */
static gboolean
combine (const Form *a, int64_t factor, const Form *b, Form *form)
{
  if (factor < -VG_MAX_STEP || factor > VG_MAX_STEP)
    return FALSE;

  VgEstimate scaled = try_corners (VG_OP_MULTIPLY, b->rest, (VgEstimate){ factor, factor });
  *form = (Form){ { a->slope.x + factor * b->slope.x, a->slope.y + factor * b->slope.y },
                  try_corners (VG_OP_ADD, a->rest, scaled) };
  return !scaled.may_fail && !form->rest.may_fail
         && MAX (ABS (form->slope.x), ABS (form->slope.y)) <= VG_MAX_STEP;
}

static gboolean
is_number (const Form *form)
{
  return is_level (form) && form->rest.low == form->rest.high;
}

/* FALSE unless @op keeps its operands linear. */
static gboolean
find_form (VgOp op, const Form *a, const Form *b, Form *form)
{
  static const Form zero = { 0 };

  if (op == VG_OP_ADD || op == VG_OP_SUBTRACT)
    return combine (a, op == VG_OP_ADD ? 1 : -1, b, form);
  if (op == VG_OP_NEGATE)
    return combine (&zero, -1, a, form);
  return op == VG_OP_MULTIPLY
         && (is_number (a) ? combine (&zero, a->rest.low, b, form)
                           : is_number (b) && combine (&zero, b->rest.low, a, form));
}

/* A form that rises straight into a half-plane is least on its edge. */
static VgEstimate
narrow (VgEstimate value, const Form *form, const VgHalfPlane *halves, int count)
{
  VgEstimate own = is_level (form) ? form->rest : anything;

  for (const VgHalfPlane *half = halves; half < halves + count && !is_level (form); half++)
    {
      VgVec normal = half->normal;
      int64_t factor = normal.x != 0 ? form->slope.x / normal.x : form->slope.y / normal.y, edge;

      if (form->slope.x == factor * normal.x && form->slope.y == factor * normal.y
          && !__builtin_mul_overflow (factor, half->least, &edge)
          && !__builtin_add_overflow (edge, factor > 0 ? form->rest.low : form->rest.high, &edge))
        *(factor > 0 ? &own.low : &own.high) = edge;
    }
  own = (VgEstimate){ MAX (own.low, value.low), MIN (own.high, value.high) };
  return own.low <= own.high ? own : value;
}

static gboolean
is_comparison (VgOp op)
{
  return op == VG_OP_EQUAL || op == VG_OP_UNEQUAL || op == VG_OP_LESS || op == VG_OP_AT_MOST
         || op == VG_OP_GREATER || op == VG_OP_AT_LEAST;
}

static int64_t
stretch (int64_t end)
{
  return end <= -VG_UNBOUNDED ? -INT64_MAX : end >= VG_UNBOUNDED ? INT64_MAX : end;
}

VgRange
vg_program_estimate_within (const VgProgram *program, const VgDomain *domain, VgRange movers,
                            const VgHalfPlane *halves, int count)
{
  VgEstimate values[VG_FORMULA_STACK];
  Form forms[VG_FORMULA_STACK];
  VgDomain whole = *domain;
  int top = 0;

  whole.rect = (VgRect){ stretch (whole.rect.x0), stretch (whole.rect.x1), stretch (whole.rect.y0),
                         stretch (whole.rect.y1) };
  values[1] = (VgEstimate){ 0 };
  for (guint i = 0; program != NULL && i < program->n_terms; i++)
    {
      const VgTerm *term = &program->terms[i];
      int operands = vg_op_count_operands (term->op), first = top + 1 - operands;
      Form form = { { term->op == VG_OP_X, term->op == VG_OP_Y } };
      gboolean is_linear = !is_level (&form);
      VgEstimate value;

      g_assert (first >= 1);
      if (operands == 0)
        value = term->op == VG_OP_MOVER ? (VgEstimate){ movers.low, movers.high }
                                        : estimate_leaf (term, &whole);
      else if (is_comparison (term->op) && combine (&forms[first], -1, &forms[top], &form))
        value = estimate_strict (
            term,
            narrow (try_corners (VG_OP_SUBTRACT, values[first], values[top]), &form, halves, count),
            (VgEstimate){ 0 });
      else
        {
          value = estimate_operator (term, &values[first], &values[top]);
          is_linear = find_form (term->op, &forms[first], &forms[top], &form);
        }
      top = first;
      values[top] = is_linear ? narrow (value, &form, halves, count) : value;
      forms[top] = is_linear ? form : (Form){ .rest = value };
    }
  return (VgRange){ values[1].low, values[1].high };
}
