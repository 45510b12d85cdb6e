#include "core/formula/real-operators.h"

/* Formulas that keep more operands waiting than this are not run in lanes. */
#define DEPTH 16

typedef struct
{
  VgReal number;
  const VgTerm *culprit; /* the term that met a fault, or NULL */
  VgFault fault;
} Operand;

typedef struct
{
  double x, y;
  VgState state; /* has the rest */
  VgMember member;
} Point;

static VgReal
load (const VgTerm *term, const Point *point)
{
  if (term->op == VG_OP_FRACTION)
    return (VgReal){ term->real, 1 };
  if (term->op == VG_OP_X || term->op == VG_OP_Y)
    return (VgReal){ term->op == VG_OP_X ? point->x : point->y };

  double whole = (double) vg_term_load (term, &point->state, point->member);
  return (VgReal){ whole, fabs (whole) >= 0x1p53 };
}

/* Puts the result of @term in place of its first operand, @a. */
static void
operate (const VgTerm *term, Operand *a, const Operand *last)
{
  VgOp op = term->op;
  gboolean holds = a->number.value != 0;

  if (a->fault != VG_FAULT_NONE)
    return;
  if (op == VG_OP_IF)
    *a = a[holds ? 1 : 2];
  else if (op == (holds ? VG_OP_OR : VG_OP_AND))
    a->number = (VgReal){ holds };
  else if (last->fault != VG_FAULT_NONE)
    *a = *last;
  else
    {
      a->fault = vg_term_apply_real (term, a->number, last->number, &a->number);
      a->culprit = term;
    }
}

static Operand
evaluate (const VgProgram *program, const Point *point)
{
  Operand stack[VG_FORMULA_STACK];
  Operand *top = stack;

  stack[1] = (Operand){ 0 };
  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int operands = vg_op_count_operands (term->op);
      if (operands == 0)
        *++top = (Operand){ load (term, point) };
      else
        {
          g_assert (top - stack >= operands);
          operate (term, top + 1 - operands, top);
          top += 1 - operands;
        }
    }
  return stack[1];
}

gboolean
vg_program_run_real (const VgProgram *program, VgState state, VgMember member, VgReal *result,
                     GError **error)
{
  Point point = { (double) state.node.x, (double) state.node.y, state, member };
  Operand last = program->n_terms == 1 ? (Operand){ load (program->terms, &point) }
                                       : evaluate (program, &point);

  *result = last.number;
  if (last.fault == VG_FAULT_ROW || last.fault == VG_FAULT_COLUMN)
    vg_program_set_fault (program, state, last.fault, (int64_t) last.number.value,
                          last.fault == VG_FAULT_ROW ? last.culprit->table->rows
                                                     : last.culprit->table->columns,
                          error);
  else if (last.fault != VG_FAULT_NONE)
    vg_program_set_fault (program, state, last.fault, 0, 0, error);
  return last.fault == VG_FAULT_NONE;
}

double
vg_program_run_at (const VgProgram *program, double x, double y, VgSheet sheet)
{
  Operand result = evaluate (program, &(Point){ x, y, { .sheet = sheet } });

  return result.fault == VG_FAULT_NONE ? result.number.value : NAN;
}

typedef struct
{
  double values[VG_LANES], errors[VG_LANES];
  gboolean is_level; /* the first lane stands for all, and only it is filled */
} Row;

static void
spread (Row *row, guint count)
{
  for (guint i = 1, end = row->is_level ? count : 0; i < end; i++)
    {
      row->values[i] = row->values[0];
      row->errors[i] = row->errors[0];
    }
  row->is_level = FALSE;
}

static void
load_row (const VgTerm *term, const Point *first, const VgLanes *lanes, Row *row)
{
  VgReal start = load (term, first);
  double stride = (double) (term->op == VG_OP_X   ? lanes->stride.x
                            : term->op == VG_OP_Y ? lanes->stride.y
                                                  : 0);

  row->is_level = stride == 0;
  for (int i = 0, count = row->is_level ? 1 : (int) lanes->count; i < count; i++)
    {
      row->values[i] = start.value + stride * i;
      row->errors[i] = start.error;
    }
}

/* With no branch for a lane, so that it becomes vector code. 0 times infinity marks an overflow. */
static void
multiply_rows (Row *restrict a, const Row *restrict b, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      VgReal product = vg_real_multiply ((VgReal){ a->values[i], a->errors[i] },
                                         (VgReal){ b->values[i], b->errors[i] });

      a->values[i] = product.value + 0 * product.value;
      a->errors[i] = product.error;
    }
}

/* Puts the result of @term in place of its first operand, @a. */
static void
operate_on_rows (const VgTerm *term, Row *a, int operands, guint count)
{
  const Row *last = a + operands - 1;
  gboolean is_level = TRUE;

  for (int n = 0; n < operands; n++)
    is_level &= a[n].is_level;
  for (int n = 0; !is_level && n < operands; n++)
    spread (&a[n], count);
  count = is_level ? 1 : count;
  if (term->op == VG_OP_MULTIPLY)
    multiply_rows (a, last, count);
  for (guint i = 0; term->op != VG_OP_MULTIPLY && i < count; i++)
    {
      VgReal first = { a->values[i], a->errors[i] }, second = { last->values[i], last->errors[i] };
      VgReal result = second;

      if (term->op == VG_OP_IF && first.value != 0)
        result = (VgReal){ isnan (first.value) ? NAN : a[1].values[i], a[1].errors[i] };
      else if (term->op != VG_OP_IF
               && (isunordered (first.value, second.value)
                   || vg_term_apply_real (term, first, second, &result) != VG_FAULT_NONE))
        result.value = NAN;
      a->values[i] = result.value;
      a->errors[i] = result.error;
    }
}

void
vg_program_run_real_lanes (const VgProgram *program, const VgLanes *lanes, VgMember member,
                           double *values, double *errors)
{
  Point first = { (double) lanes->first.node.x, (double) lanes->first.node.y, lanes->first,
                  member };
  Row stack[DEPTH];
  int depth = 0;

  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int operands = vg_op_count_operands (term->op);

      depth += 1 - operands;
      if (depth < 1 || depth > DEPTH)
        break;
      if (operands == 0)
        load_row (term, &first, lanes, &stack[depth - 1]);
      else
        operate_on_rows (term, &stack[depth - 1], operands, lanes->count);
    }
  if (depth != 1)
    load_row (&(VgTerm){ VG_OP_FRACTION, .real = NAN }, &first, lanes, stack);
  spread (stack, lanes->count);
  memcpy (values, stack->values, lanes->count * sizeof (double));
  memcpy (errors, stack->errors, lanes->count * sizeof (double));
}
