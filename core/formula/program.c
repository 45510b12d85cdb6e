#include "core/formula/program.h"
#include "core/base/spelling.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

/* How much of a formula an error quotes. */
#define QUOTED_CHARACTERS 60

static int
compare_names (const char *const *a, const char *const *b)
{
  return g_strcmp0 (*a, *b);
}

/* What to write for @name if it is a truth value or two of @names run together. */
static char *
dup_meaning (const char *name, const char *const *names)
{
  if (g_ascii_strcasecmp (name, "true") == 0 || g_ascii_strcasecmp (name, "false") == 0)
    return g_strdup (g_ascii_tolower (*name) == 't' ? "1" : "0");
  for (const char *const *first = names; *first != NULL; first++)
    if (g_str_has_prefix (name, *first) && g_strv_contains (names, name + strlen (*first)))
      return g_strconcat (*first, "*", name + strlen (*first), NULL);
  return NULL;
}

static void
set_unknown_name (const char *name, GHashTable *parameters, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GList) keys = g_hash_table_get_keys (parameters);
  for (const char *const *variable = vg_formula_get_variables (); *variable != NULL; variable++)
    g_ptr_array_add (names, (char *) *variable);
  for (const GList *key = keys; key != NULL; key = key->next)
    g_ptr_array_add (names, key->data);
  g_ptr_array_sort (names, (GCompareFunc) compare_names);

  const char *const *known = (const char *const *) names->pdata;
  g_autofree char *meaning = dup_meaning (name, known);
  const char *nearest = meaning != NULL ? meaning : vg_spelling_nearest (name, known);
  const char *const *twin = known;
  while (*twin != NULL && !vg_spelling_looks_like (name, *twin))
    twin++;

  if (*twin != NULL && g_str_is_ascii (name) != g_str_is_ascii (*twin))
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID,
                 _ ("unknown name “%s”; it looks like “%s”, but is typed in another alphabet"),
                 name, *twin);
  else if (nearest != NULL)
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID, _ ("unknown name “%s”; did you mean “%s”?"),
                 name, nearest);
  else
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID,
                 _ ("unknown name “%s”; it is not x, y or a parameter of this game"), name);
}

/* Turns the VG_OP_NAME @term into a number or a variable. A parameter hides a built-in name. */
static gboolean
look_up (const VgFormula *formula, GHashTable *parameters, VgScope scope, VgTerm *term,
         GError **error)
{
  g_autofree char *name = g_strndup (formula->text + term->start, term->length);
  const int64_t *parameter = g_hash_table_lookup (parameters, name);

  term->op = parameter != NULL ? VG_OP_NUMBER : vg_formula_find_variable (name);
  term->number = parameter != NULL ? *parameter : 0;
  if (term->op == VG_OP_NAME)
    set_unknown_name (name, parameters, error);
  else if (term->op == VG_OP_MOVER && scope < VG_SCOPE_MOVER)
    g_set_error_literal (error, VG_ERROR, VG_ERROR_INVALID,
                         _ ("“mover” can be used in payoffs and moves, but not in a region"));
  else if (term->op == VG_OP_K && scope < VG_SCOPE_FAMILY)
    g_set_error_literal (
        error, VG_ERROR, VG_ERROR_INVALID,
        _ ("“k” can be used only in dx, dy and where of a family: a move with “from” and “to”"));
  else
    return TRUE;
  vg_error_set_offset (error, (int) g_utf8_strlen (formula->text, term->start));
  return FALSE;
}

/* Appends @term, or works it out at once if its operands are numbers and it meets no fault. */
static void
append (VgProgram *program, VgTerm term)
{
  int operands = vg_op_count_operands (term.op);
  VgTerm *end = program->terms + program->n_terms;

  if ((operands == 1 || operands == 2) && end[-1].op == VG_OP_NUMBER
      && end[-operands].op == VG_OP_NUMBER
      && vg_op_apply (term.op, end[-operands].number, end[-1].number, &term.number)
             == VG_FAULT_NONE)
    {
      term.op = VG_OP_NUMBER;
      program->n_terms -= (guint) operands;
    }
  else if (operands == 0 && term.op != VG_OP_NUMBER)
    program->uses |= 1U << term.op;
  program->terms[program->n_terms++] = term;
}

VgProgram *
vg_program_new (const VgFormula *formula, GHashTable *parameters, VgScope scope, int line,
                GError **error)
{
  guint n_terms = formula != NULL ? formula->n_terms : 1;
  g_autofree VgProgram *program = g_malloc0 (sizeof (VgProgram) + n_terms * sizeof (VgTerm));

  program->formula = formula;
  program->line = line;
  for (guint i = 0; i < n_terms; i++)
    {
      VgTerm term = formula != NULL ? formula->terms[i] : (VgTerm){ .op = VG_OP_NUMBER };
      if (term.op == VG_OP_NAME && !look_up (formula, parameters, scope, &term, error))
        {
          vg_error_set_line (error, line);
          return NULL;
        }
      append (program, term);
    }
  return g_steal_pointer (&program);
}

void
vg_program_set_error (const VgProgram *program, VgVec node, const char *what, GError **error)
{
  const char *text = program->formula != NULL ? program->formula->text : "0";
  gboolean cut = g_utf8_strlen (text, -1) > QUOTED_CHARACTERS;
  g_autofree char *head = g_utf8_substring (text, 0, cut ? QUOTED_CHARACTERS : -1);
  g_autofree char *quoted = g_strconcat (g_strdelimit (head, "\n\r\t", ' '), cut ? "…" : "", NULL);

  g_set_error (error, VG_ERROR, VG_ERROR_FORMULA, _ ("the formula “%s” fails at %s: %s"), quoted,
               vg_label_ascii_node (node, VG_FORM_PAIR).text, what);
  vg_error_set_line (error, program->line);
  vg_error_set_node (error, node);
}

typedef struct
{
  int64_t value;
  VgFault fault;
} Operand;

/* Puts the result of @op in place of its first operand, @a. */
static inline void
operate (VgOp op, Operand *a, const Operand *last)
{
  if (a->fault != VG_FAULT_NONE)
    return;
  if (op == VG_OP_IF)
    *a = a[a->value != 0 ? 1 : 2];
  else if ((op == VG_OP_AND && a->value == 0) || (op == VG_OP_OR && a->value != 0))
    a->value = a->value != 0;
  else if (last->fault != VG_FAULT_NONE)
    a->fault = last->fault;
  else
    a->fault = vg_op_apply (op, a->value, last->value, &a->value);
}

static Operand
evaluate (const VgProgram *program, VgState state, int64_t k)
{
  const int64_t variables[] = { state.node.x, state.node.y, vg_player_sign (state.mover), k };
  Operand stack[VG_FORMULA_STACK];
  Operand *top = stack;

  stack[1] = (Operand){ 0 };
  for (const VgTerm *term = program->terms; term < program->terms + program->n_terms; term++)
    {
      int operands = vg_op_count_operands (term->op);
      if (operands == 0)
        *++top =
            (Operand){ term->op == VG_OP_NUMBER ? term->number : variables[term->op - VG_OP_X] };
      else
        {
          g_assert (top - stack >= operands);
          operate (term->op, top + 1 - operands, top);
          top += 1 - operands;
        }
    }
  return stack[1];
}

gboolean
vg_program_run (const VgProgram *program, VgState state, int64_t k, int64_t limit, int64_t *value,
                GError **error)
{
  static const char *const faults[] = {
    [VG_FAULT_DIVISION] = N_ ("division by zero"),
    [VG_FAULT_ROOT] = N_ ("square root of a negative number"),
    [VG_FAULT_OVERFLOW] = N_ ("64-bit overflow"),
  };
  gboolean is_number = program->n_terms == 1 && program->uses == 0;
  Operand result = is_number ? (Operand){ program->terms[0].number } : evaluate (program, state, k);

  *value = result.value;
  if (result.fault != VG_FAULT_NONE)
    {
      vg_program_set_error (program, state.node, _ (faults[result.fault]), error);
      return FALSE;
    }
  if (limit < INT64_MAX && (result.value > limit || result.value < -limit))
    {
      g_autofree char *what = g_strdup_printf (
          _ ("it comes to %" PRId64 ", past the limit of ±%" PRId64), result.value, limit);
      vg_program_set_error (program, state.node, what, error);
      return FALSE;
    }
  return TRUE;
}
