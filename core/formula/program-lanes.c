/* Running a program at many nodes at once, so that each term is looked at once for all of them. */
#include "core/formula/program.h"

#include <string.h>

/* Formulas that keep more operands waiting than this are left to vg_program_run(). */
#define DEPTH 16

static void
load (const VgTerm *term, const VgLanes *lanes, VgMember member, int64_t *values)
{
  int64_t value = vg_term_load (term, &lanes->first, member);
  int64_t stride = term->op == VG_OP_X   ? lanes->stride.x
                   : term->op == VG_OP_Y ? lanes->stride.y
                                         : 0;

  for (guint i = 0, count = lanes->count; i < count; i++, value += stride)
    values[i] = value;
}

static inline __attribute__ ((always_inline)) void
apply_each (VgTerm term, guint count, int64_t *a, const int64_t *b, guint8 *restrict doubts)
{
  for (guint i = 0; i < count; i++)
    if (vg_term_apply (&term, a[i], b[i], &a[i]) != VG_FAULT_NONE)
      doubts[i] = 1;
}

/* With no branch for a lane, so that it becomes vector code. One overflow puts them all in doubt.
 */
static inline __attribute__ ((always_inline)) void
add_each (gboolean subtracts, guint count, int64_t *restrict a, const int64_t *restrict b,
          guint8 *doubts)
{
  uint64_t overflows = 0;

  for (guint i = 0; i < count; i++)
    {
      uint64_t first = (uint64_t) a[i], second = subtracts ? ~(uint64_t) b[i] : (uint64_t) b[i];
      uint64_t sum = first + second + (subtracts ? 1 : 0);

      overflows |= (first ^ sum) & (second ^ sum);
      a[i] = (int64_t) sum;
    }
  if (overflows > INT64_MAX)
    memset (doubts, 1, count);
}

/* Multiplies by a reciprocal, rounded up, which is exact for dividends from 0 to 2^31 − 1
 * (T. Granlund and P. Montgomery, 1994). FALSE, with nothing done, for other operands. */
static gboolean
divide_small (VgOp op, guint count, int64_t *a, int64_t divisor)
{
  uint64_t bits = 0;

  for (guint i = 0; i < count; i++)
    bits |= (uint64_t) a[i];
  if (bits > INT32_MAX || divisor < 2 || divisor > INT32_MAX)
    return FALSE;

  guint shift = 31 + g_bit_storage ((gulong) divisor - 1);
  guint32 reciprocal = (guint32) ((((uint64_t) 1 << shift) - 1) / (uint64_t) divisor + 1);
  for (guint i = 0; i < count; i++)
    {
      int64_t quotient = (int64_t) ((uint64_t) (guint32) a[i] * reciprocal >> shift);

      a[i] = op == VG_OP_DIVIDE ? quotient : a[i] - quotient * divisor;
    }
  return TRUE;
}

/* The commonest operators get a loop each, with the operator as a constant. */
static void
apply (const VgTerm *term, guint count, int64_t *a, const int64_t *b, guint8 *doubts)
{
  VgOp op = term->op;

  if (op == VG_OP_ADD)
    add_each (FALSE, count, a, b, doubts);
  else if (op == VG_OP_SUBTRACT)
    add_each (TRUE, count, a, b, doubts);
  else if (op == VG_OP_MULTIPLY)
    apply_each ((VgTerm){ VG_OP_MULTIPLY }, count, a, b, doubts);
  else if (op == VG_OP_NEGATE)
    apply_each ((VgTerm){ VG_OP_NEGATE }, count, a, b, doubts);
  else if ((op != VG_OP_DIVIDE && op != VG_OP_MODULO) || term[-1].op != VG_OP_NUMBER
           || !divide_small (op, count, a, term[-1].number))
    apply_each (*term, count, a, b, doubts);
}

void
vg_program_run_lanes (const VgProgram *program, const VgLanes *lanes, VgMember member,
                      int64_t *values, guint8 *doubts)
{
  int64_t waiting[DEPTH][VG_LANES];
  int64_t *stack[DEPTH] = { values };
  int depth = 0;

  for (int i = 1; i < DEPTH; i++)
    stack[i] = waiting[i];
  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int operands = vg_op_count_operands (term->op);
      depth += 1 - operands;
      if (depth < 1 || depth > DEPTH)
        {
          memset (doubts, 1, lanes->count);
          return;
        }
      int64_t *a = stack[depth - 1];
      if (operands == 0)
        load (term, lanes, member, a);
      else if (term->op == VG_OP_IF)
        for (guint i = 0; i < lanes->count; i++)
          a[i] = a[i] != 0 ? stack[depth][i] : stack[depth + 1][i];
      else
        apply (term, lanes->count, a, stack[depth + operands - 2], doubts);
    }
}
