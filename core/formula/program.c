#include "core/formula/program.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

/* How much of a formula an error quotes. */
#define QUOTED_CHARACTERS 60

void
vg_program_set_error (const VgProgram *program, VgState state, const char *what, GError **error)
{
  const char *text = program->formula != NULL ? program->formula->text : "0";
  gboolean cut = g_utf8_strlen (text, -1) > QUOTED_CHARACTERS;
  g_autofree char *head = g_utf8_substring (text, 0, cut ? QUOTED_CHARACTERS : -1);
  g_autofree char *quoted = g_strconcat (g_strdelimit (head, "\n\r\t", ' '), cut ? "…" : "", NULL);

  if (state.sheet.count == VG_NOWHERE.sheet.count)
    {
      vg_fail (error, VG_ERROR_FORMULA, program->line, _ ("the formula “%s” fails: %s"), quoted,
               what);
      return;
    }
  vg_fail (error, VG_ERROR_FORMULA, program->line, _ ("the formula “%s” fails at %s: %s"), quoted,
           vg_label_ascii_node (state.node, state.sheet, VG_FORM_PAIR).text, what);
  vg_error_set_node (error, state.node, state.sheet);
}

typedef struct
{
  int64_t value; /* with a fault of a table, the index at fault */
  VgFault fault;
  guint32 limit; /* and the first that is too large */
} Operand;

/* Puts the result of @op in place of its first operand, @a. */
static inline void
operate (const VgTerm *term, Operand *a, const Operand *last)
{
  VgOp op = term->op;

  if (a->fault != VG_FAULT_NONE)
    return;
  if (op == VG_OP_IF)
    *a = a[a->value != 0 ? 1 : 2];
  else if ((op == VG_OP_AND && a->value == 0) || (op == VG_OP_OR && a->value != 0))
    a->value = a->value != 0;
  else if (last->fault != VG_FAULT_NONE)
    *a = *last;
  else if ((a->fault = vg_term_apply (term, a->value, last->value, &a->value)) == VG_FAULT_ROW)
    a->limit = (guint32) term->table->rows;
  else if (a->fault == VG_FAULT_COLUMN)
    *a = (Operand){ last->value, VG_FAULT_COLUMN, (guint32) term->table->columns };
}

static Operand
evaluate (const VgProgram *program, const VgState *state, VgMember member)
{
  Operand stack[VG_FORMULA_STACK];
  Operand *top = stack;

  stack[1] = (Operand){ 0 };
  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      if (term->op < VG_OP_NEGATE)
        *++top = (Operand){ vg_term_load (term, state, member) };
      else
        {
          int operands = vg_op_count_operands (term->op);

          g_assert (top - stack >= operands);
          operate (term, top + 1 - operands, top);
          top += 1 - operands;
        }
    }
  return stack[1];
}

void
vg_program_set_fault (const VgProgram *program, VgState state, VgFault fault, int64_t index,
                      int64_t limit, GError **error)
{
  static const char *const faults[] = {
    [VG_FAULT_DIVISION] = N_ ("division by zero"),
    [VG_FAULT_ROOT] = N_ ("square root of a negative number"),
    [VG_FAULT_OVERFLOW] = N_ ("64-bit overflow"),
    [VG_FAULT_EXPONENT] = N_ ("a negative exponent; divide by the power instead"),
    [VG_FAULT_XOR] = N_ ("xor of a negative number"),
    [VG_FAULT_REAL_OVERFLOW] = N_ ("a number past 10^308; use smaller ones"),
    [VG_FAULT_LOGARITHM] = N_ ("logarithm of a number that is not positive"),
    [VG_FAULT_BASE] = N_ ("a fractional power of a negative number"),
    [VG_FAULT_FRACTION] =
        N_ ("xor, gcd, binomial and tables take whole numbers; use floor() or round()"),
  };
  g_autofree char *what =
      fault < VG_FAULT_ROW
          ? g_strdup (_ (faults[fault]))
          : g_strdup_printf (
              fault == VG_FAULT_ROW
                  ? _ ("the table has no row %" PRId64 "; its rows are 0 to %u")
                  : _ ("the table has no column %" PRId64 "; its columns are 0 to %u"),
              index, (guint) (limit - 1));

  vg_program_set_error (program, state, what, error);
}

gboolean
vg_program_run (const VgProgram *program, VgState state, VgMember member, int64_t limit,
                int64_t *value, GError **error)
{
  gboolean is_number = program->n_terms == 1 && program->uses == 0;
  Operand result =
      is_number ? (Operand){ program->terms[0].number } : evaluate (program, &state, member);

  *value = result.value;
  if (result.fault == VG_FAULT_NONE
      && (limit == INT64_MAX || (result.value <= limit && result.value >= -limit)))
    return TRUE;
  if (error == NULL)
    return FALSE;
  if (result.fault != VG_FAULT_NONE)
    {
      vg_program_set_fault (program, state, result.fault, result.value, result.limit, error);
      return FALSE;
    }

  g_autofree char *what = g_strdup_printf (
      _ ("it comes to %" PRId64 ", past the limit of ±%" PRId64), result.value, limit);
  vg_program_set_error (program, state, what, error);
  return FALSE;
}
