#include "core/formula/slack.h"

#include <string.h>

#define MOST_CLAUSES 8

/* The first term of the operand that ends at @last. */
static const VgTerm *
find_operand (const VgTerm *last)
{
  for (int missing = vg_op_count_operands (last->op); missing > 0;)
    missing += vg_op_count_operands ((--last)->op) - 1;
  return last;
}

static void
append (VgProgram *program, VgOp op, int64_t number)
{
  program->terms[program->n_terms++] = (VgTerm){ op, .number = number };
}

/* Of the clause from @first to @last. */
static VgProgram *
make_slack (const VgProgram *condition, const VgTerm *first, const VgTerm *last)
{
  guint count = (guint) (last - first) + 1;
  VgProgram *slack = g_malloc (sizeof (VgProgram) + (count + 3) * sizeof (VgTerm));
  VgOp op = last->op;

  *slack = (VgProgram){ condition->formula, condition->line, condition->uses, count };
  memcpy (slack->terms, first, count * sizeof (VgTerm));
  if (op < VG_OP_LESS || op > VG_OP_AT_LEAST)
    {
      append (slack, VG_OP_NUMBER, 0);
      append (slack, VG_OP_UNEQUAL, 0);
      return slack;
    }
  slack->terms[count - 1].op = VG_OP_SUBTRACT;
  if (op == VG_OP_LESS || op == VG_OP_AT_MOST)
    append (slack, VG_OP_NEGATE, 0);
  if (op == VG_OP_AT_MOST || op == VG_OP_AT_LEAST)
    {
      append (slack, VG_OP_NUMBER, 1);
      append (slack, VG_OP_ADD, 0);
    }
  return slack;
}

static gboolean
add_slacks (GPtrArray *slacks, const VgProgram *condition, const VgTerm *last, guint waiting)
{
  if (slacks->len + waiting >= MOST_CLAUSES)
    return FALSE;
  if (last->op == VG_OP_AND)
    return add_slacks (slacks, condition, find_operand (last - 1) - 1, waiting + 1)
           && add_slacks (slacks, condition, last - 1, waiting);

  VgProgram *slack = make_slack (condition, find_operand (last), last);
  g_ptr_array_add (slacks, slack);
  return vg_program_find_degree (slack) <= 1;
}

GPtrArray *
vg_program_list_slacks (const VgProgram *condition)
{
  g_autoptr (GPtrArray) slacks = g_ptr_array_new_with_free_func (g_free);

  return add_slacks (slacks, condition, &condition->terms[condition->n_terms - 1], 0)
             ? g_steal_pointer (&slacks)
             : NULL;
}
