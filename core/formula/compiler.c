/* From a formula to a program. A definition is spelt out where it is used, with the terms of its
 * arguments in place of their names, so a program has no calls. */
#include "core/formula/program.h"

#include <glib/gi18n.h>

/* A definition that is being spelt out. */
typedef struct Call Call;
struct Call
{
  const Call *caller;
  const VgMeaning *definition;
  const VgTerm *terms; /* of the arguments, one after another */
  const guint *starts; /* where each begins among them, and then where the last ends */
  int depth;
};

typedef struct
{
  VgNames *names;
  VgScope scope;
  gboolean is_real;
  GArray *terms;  /* of VgTerm */
  GArray *starts; /* of guint: where each operand that is waiting begins */
  int64_t spare;  /* terms that definitions may still add */
  GError **error;
} Compiler;

static gboolean compile (Compiler *compiler, const VgFormula *formula, const Call *call);

static guint
get_start (const Compiler *compiler, guint back)
{
  return back > 0 ? g_array_index (compiler->starts, guint, compiler->starts->len - back)
                  : compiler->terms->len;
}

/* Appends @term, or in whole numbers works it out at once if its operands are numbers and it meets
 * no fault. */
static gboolean
append (Compiler *compiler, VgTerm term)
{
  GArray *terms = compiler->terms;
  guint operands = (guint) vg_op_count_operands (term.op), start = get_start (compiler, operands);
  int64_t number = 0;

  if (!compiler->is_real && (operands == 1 || operands == 2) && start + operands == terms->len)
    {
      const VgTerm *a = &g_array_index (terms, VgTerm, start), *b = a + operands - 1;
      if (a->op == VG_OP_NUMBER && b->op == VG_OP_NUMBER
          && vg_term_apply (&term, a->number, b->number, &number) == VG_FAULT_NONE)
        {
          term = (VgTerm){ VG_OP_NUMBER, .number = number };
          g_array_set_size (terms, start);
        }
    }
  g_array_append_val (terms, term);
  g_array_set_size (compiler->starts, compiler->starts->len - operands);
  g_array_append_val (compiler->starts, start);
  return TRUE;
}

static gboolean
spend (Compiler *compiler, int64_t terms)
{
  compiler->spare -= terms;
  compiler->names->spare -= terms;
  if (compiler->spare < 0)
    return vg_fail (compiler->error, VG_ERROR_LIMIT, 0,
                    _ ("with its definitions spelt out, the formula is past the limit of %d "
                       "terms; use each definition fewer times, or a table"),
                    VG_MAX_EXPANSION);
  return compiler->names->spare >= 0
         || vg_fail (compiler->error, VG_ERROR_LIMIT, 0,
                     _ ("with their definitions spelt out, the formulas together are past the "
                        "limit of %d terms; use each definition fewer times, or a table"),
                     VG_MAX_GAME_EXPANSION);
}

static gboolean
append_variable (Compiler *compiler, VgOp op, gboolean of_token, const char *name)
{
  VgScope scope = compiler->scope;
  gboolean in_capture = scope == VG_SCOPE_TOKENS || scope == VG_SCOPE_CAPTURE;
  gboolean has_both = scope == VG_SCOPE_BOTH_FAMILIES || scope == VG_SCOPE_ANY;

  if (scope == VG_SCOPE_RANGE)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("the end of a range can use the parameters, but not “%s”; use “where” for "
                       "a region of another shape"),
                    name);
  if (of_token && !in_capture && scope != VG_SCOPE_ANY)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("“%s” can be used only in a capture; regions and moves are about one token, "
                       "whose node is x and y"),
                    name);
  if (in_capture && !of_token && (op == VG_OP_X || op == VG_OP_Y))
    return vg_fail (
        compiler->error, VG_ERROR_INVALID, 0,
        _ ("a capture has no “%s” of its own; write a token’s name and a point before it"), name);
  if (op == VG_OP_MOVER && scope == VG_SCOPE_TOKENS)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("“mover” can be used in the payoff of a capture, but not in its “where”"));
  if (op == VG_OP_MOVER && scope == VG_SCOPE_NODE)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("“mover” can be used in payoffs and moves, but not in a region"));
  if (op == VG_OP_J && scope != VG_SCOPE_OUTCOMES && !has_both)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("“j” can be used only in the step, where, cost and weight of a family of "
                       "outcomes: an outcome with “from” and “to”"));
  if (op == VG_OP_K && scope != VG_SCOPE_FAMILY && !has_both)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("“k” can be used only in the step, where and cost of a family: a move with "
                       "“from” and “to”"));
  return append (compiler, (VgTerm){ op });
}

/* @word is a decimal, a parameter or a constant. */
static gboolean
append_fraction (Compiler *compiler, double value, const char *word)
{
  if (compiler->is_real)
    return append (compiler, (VgTerm){ VG_OP_FRACTION, .real = value });
  return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                  vg_formula_is_name_character (g_utf8_get_char (word), TRUE)
                      ? _ ("“%s” is not whole, and only a weight or a curve can use a fraction; "
                           "use a whole number here, in smaller units if need be")
                      : _ ("%s is not an integer; payoffs and moves are integers, so scale them "
                           "(by 10 or 100, say)"),
                  word);
}

/* Takes the @count operands on top as the arguments of @definition. */
static gboolean
spell_out (Compiler *compiler, const VgMeaning *definition, guint count, const Call *caller)
{
  guint first = get_start (compiler, count);
  g_autofree guint *starts = g_new (guint, count + 1);
  g_autofree VgTerm *terms = g_new (VgTerm, compiler->terms->len - first + 1);
  Call call = { caller, definition, terms, starts, caller != NULL ? caller->depth + 1 : 1 };

  if (call.depth > VG_MAX_FORMULA_DEPTH)
    return vg_fail (compiler->error, VG_ERROR_LIMIT, 0,
                    _ ("the definitions are nested too deeply; the limit is %d levels"),
                    VG_MAX_FORMULA_DEPTH);
  for (guint i = 0; i <= count; i++)
    starts[i] = get_start (compiler, count - i) - first;
  for (guint i = 0; i < starts[count]; i++)
    terms[i] = g_array_index (compiler->terms, VgTerm, first + i);
  g_array_set_size (compiler->terms, first);
  g_array_set_size (compiler->starts, compiler->starts->len - count);
  return spend (compiler, definition->formula->n_terms)
         && compile (compiler, definition->formula, &call);
}

static gboolean
append_entry (Compiler *compiler, const VgTable *table, guint count)
{
  if (count == 1)
    {
      guint row = get_start (compiler, 1), column = row + 1;
      g_array_insert_vals (compiler->terms, row, &(VgTerm){ VG_OP_NUMBER }, 1);
      g_array_append_val (compiler->starts, column);
    }
  return append (compiler, (VgTerm){ VG_OP_ENTRY, .table = table });
}

static gboolean
takes (const VgMeaning *meaning, guint count)
{
  if (meaning->kind == VG_NAME_TABLE)
    return count == 2 || (count == 1 && meaning->table->rows == 1);
  return count == g_strv_length ((char **) meaning->arguments);
}

static gboolean
append_definition (Compiler *compiler, const char *name, const VgMeaning *meaning, guint count,
                   const Call *call)
{
  if (meaning->kind == VG_NAME_FORMULA && call != NULL
      && meaning->number >= call->definition->number)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    meaning == call->definition
                        ? _ ("“%s” cannot be defined by itself")
                        : _ ("“%s” is defined later; a definition can use only those before it"),
                    name);
  if (!takes (meaning, count))
    {
      g_autofree char *form = vg_meaning_dup_form (meaning, name);
      return vg_formula_refuse_arguments (name, form, compiler->error);
    }
  if (meaning->kind == VG_NAME_TABLE)
    return append_entry (compiler, meaning->table, count);
  if (spell_out (compiler, meaning, count, call))
    return TRUE;
  if (call == NULL
      && g_error_matches (compiler->error != NULL ? *compiler->error : NULL, VG_ERROR,
                          VG_ERROR_INVALID))
    g_prefix_error (compiler->error, _ ("in “%s”: "), name);
  return FALSE;
}

static gboolean
append_function (Compiler *compiler, const char *name, const VgFunction *function, guint count)
{
  guint wanted = (guint) vg_op_count_operands (function->op);

  if (vg_op_is_real (function->op) && !compiler->is_real)
    return function->op >= VG_OP_FLOOR
               ? vg_fail (compiler->error, VG_ERROR_INVALID, 0, "%s", _ (VG_ROUNDING_REMEDY))
               : vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                          _ ("“%s” gives fractions, which only a weight or a curve can use; "
                             "put whole values in a table instead"),
                          name);
  if (count < wanted || (count > wanted && !function->folds))
    return vg_formula_refuse_arguments (name, function->form, compiler->error);
  for (guint i = wanted; i <= count; i++)
    append (compiler, (VgTerm){ function->op });
  return TRUE;
}

/* The nearest of the calls from *@call outward that has an argument @name, and its index; or -1. */
static int
find_argument (const Call **call, const char *name)
{
  for (; *call != NULL; *call = (*call)->caller)
    for (int i = 0; (*call)->definition->arguments[i] != NULL; i++)
      if (g_str_equal ((*call)->definition->arguments[i], name))
        return i;
  return -1;
}

static gboolean
append_argument (Compiler *compiler, const Call *call, int index)
{
  guint start = compiler->terms->len, count = call->starts[index + 1] - call->starts[index];

  if (!spend (compiler, count - 1))
    return FALSE;
  g_array_append_val (compiler->starts, start);
  g_array_append_vals (compiler->terms, call->terms + call->starts[index], count);
  return TRUE;
}

/* An argument hides the game's names, which hide the built-in ones. */
static gboolean
look_up (Compiler *compiler, const VgFormula *formula, const VgTerm *term, const Call *call)
{
  g_autofree char *name = g_strndup (formula->text + term->start, term->length);
  const VgMeaning *meaning = vg_names_find (compiler->names, name);
  const VgFunction *function = vg_formula_find_function (name);
  gboolean is_call = term->op == VG_OP_CALL;
  const Call *owner = call;
  int argument = is_call ? -1 : find_argument (&owner, name);

  if (term->op == VG_OP_FRACTION)
    return append_fraction (compiler, term->real, name);
  if (argument >= 0)
    return append_argument (compiler, owner, argument);
  if (meaning != NULL && meaning->kind >= VG_NAME_FORMULA)
    return append_definition (compiler, name, meaning, (guint) term->number, call);
  if (meaning != NULL && is_call)
    return vg_fail (compiler->error, VG_ERROR_INVALID, 0,
                    _ ("in this game “%s” is a number, not a function; a product needs a “*”"),
                    name);
  if (meaning != NULL && meaning->kind == VG_NAME_PARAMETER)
    return append (compiler, (VgTerm){ VG_OP_NUMBER, .number = meaning->number });
  if (meaning != NULL && meaning->kind == VG_NAME_FRACTION)
    return append_fraction (compiler, meaning->real, name);
  if (meaning != NULL)
    return append_variable (
        compiler, (VgOp) (meaning->number + (meaning->number < 2 ? VG_OP_X : VG_OP_MORE - 2)),
        meaning->kind == VG_NAME_TOKEN, name);
  if (is_call && function != NULL)
    return append_function (compiler, name, function, (guint) term->number);
  if (!is_call && vg_formula_find_variable (name) != VG_OP_NAME)
    return append_variable (compiler, vg_formula_find_variable (name), FALSE, name);
  if (!is_call && g_ascii_strcasecmp (name, "j") == 0)
    return append_variable (compiler, VG_OP_J, FALSE, name);
  if (!is_call && g_ascii_strcasecmp (name, "pi") == 0)
    return append_fraction (compiler, G_PI, name);

  if (is_call)
    vg_names_refuse_call (compiler->names, name, formula, compiler->error);
  else
    vg_names_refuse_name (compiler->names, name, call != NULL ? call->definition->arguments : NULL,
                          compiler->error);
  return FALSE;
}

/* The outermost formula is the last to set the error's offset. */
static gboolean
compile (Compiler *compiler, const VgFormula *formula, const Call *call)
{
  for (const VgTerm *term = formula->terms; term < formula->terms + formula->n_terms; term++)
    if (term->op != VG_OP_NAME && term->op != VG_OP_CALL && term->op != VG_OP_FRACTION)
      append (compiler, *term);
    else if (!look_up (compiler, formula, term, call))
      {
        vg_error_set_offset (compiler->error, (int) g_utf8_strlen (formula->text, term->start));
        return FALSE;
      }
  return TRUE;
}

static VgProgram *
program_new (const VgFormula *formula, int line, const VgTerm *terms, guint n_terms, GError **error)
{
  g_autofree VgProgram *program = g_malloc (sizeof (VgProgram) + n_terms * sizeof (VgTerm));
  int waiting = 0;

  *program = (VgProgram){ formula, line, 0, n_terms };
  for (guint i = 0; i < n_terms; i++)
    {
      int operands = vg_op_count_operands (terms[i].op);
      program->terms[i] = terms[i];
      program->uses |= operands == 0 && terms[i].op >= VG_OP_X ? 1U << terms[i].op : 0;
      waiting += 1 - operands;
      if (waiting >= VG_FORMULA_STACK)
        {
          vg_fail (error, VG_ERROR_LIMIT, line,
                   _ ("the formula keeps more than %d values waiting at once; break it up"),
                   VG_FORMULA_STACK - 1);
          return NULL;
        }
    }
  return g_steal_pointer (&program);
}

/* With @definition, @formula is its own, and each argument stands for x. */
static VgProgram *
build (const VgFormula *formula, const VgMeaning *definition, VgNames *names, VgScope scope,
       gboolean is_real, int line, GError **error)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (VgTerm));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint));
  Compiler compiler = { names, scope, is_real, terms, starts, VG_MAX_EXPANSION, error };

  for (guint i = 0; definition != NULL && definition->arguments[i] != NULL; i++)
    append (&compiler, (VgTerm){ VG_OP_X });
  if (definition != NULL ? spell_out (&compiler, definition, starts->len, NULL)
                         : compile (&compiler, formula, NULL))
    return program_new (formula, line, &g_array_index (terms, VgTerm, 0), terms->len, error);
  vg_error_set_line (error, line);
  return NULL;
}

VgProgram *
vg_program_new (const VgFormula *formula, VgNames *names, VgScope scope, int line, GError **error)
{
  VgTerm number = { VG_OP_NUMBER };

  return vg_formula_get_number (formula, &number.number)
             ? program_new (formula, line, &number, 1, error)
             : build (formula, NULL, names, scope, FALSE, line, error);
}

VgProgram *
vg_program_new_real (const VgFormula *formula, VgNames *names, VgScope scope, int line,
                     GError **error)
{
  return formula == NULL
             ? program_new (NULL, line, &(VgTerm){ VG_OP_NUMBER, .number = 1 }, 1, error)
             : build (formula, NULL, names, scope, TRUE, line, error);
}

gboolean
vg_program_check_definition (const VgMeaning *definition, VgNames *names, int line, GError **error)
{
  g_autofree VgProgram *program =
      build (definition->formula, definition, names, VG_SCOPE_ANY, TRUE, line, error);
  return program != NULL;
}

guint
vg_formula_get_uses (const VgFormula *formula, const VgNames *names)
{
  if (vg_formula_get_number (formula, NULL))
    return 0;
  VgNames fresh = { names->meanings, VG_MAX_GAME_EXPANSION };
  g_autofree VgProgram *program = build (formula, NULL, &fresh, VG_SCOPE_ANY, TRUE, 0, NULL);
  return program != NULL ? program->uses : G_MAXUINT;
}
