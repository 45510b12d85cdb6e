#include "core/base/spelling.h"
#include "core/formula/formula-private.h"

#include <glib/gi18n.h>
#include <string.h>

G_STATIC_ASSERT (4 * VG_MAX_FORMULA_LENGTH <= G_MAXUINT16);

static const char *const variables[] = { "x", "y", "mover", "k", NULL };

const char *const *
vg_formula_get_variables (void)
{
  return variables;
}

const char *const *
vg_formula_get_keywords (void)
{
  static const char *const keywords[] = { "or",  "and",  "not", "abs", "min",
                                          "max", "sqrt", "if",  NULL };
  return keywords;
}

VgOp
vg_formula_find_variable (const char *name)
{
  for (int i = 0; variables[i] != NULL; i++)
    if (g_ascii_strcasecmp (name, variables[i]) == 0)
      return (VgOp) (VG_OP_X + i);
  return VG_OP_NAME;
}

const VgFunction vg_functions[VG_N_FUNCTIONS] = {
  { "abs", "abs(a)", VG_OP_ABS, FALSE, TRUE },
  { "min", "min(a, b, …)", VG_OP_MIN, TRUE, TRUE },
  { "max", "max(a, b, …)", VG_OP_MAX, TRUE, TRUE },
  { "sqrt", "sqrt(a)", VG_OP_SQRT, FALSE, TRUE },
  { "if", "if(c, a, b)", VG_OP_IF, FALSE, TRUE },
  { "sign", "sign(a)", VG_OP_SIGN },
  { "xor", "xor(a, b, …)", VG_OP_XOR, TRUE },
  { "gcd", "gcd(a, b)", VG_OP_GCD },
  { "binomial", "binomial(n, k)", VG_OP_BINOMIAL },
  { "exp", "exp(a)", VG_OP_EXP },
  { "log", "log(a)", VG_OP_LOG },
  { "sin", "sin(a)", VG_OP_SIN },
  { "cos", "cos(a)", VG_OP_COS },
  { "floor", "floor(a)", VG_OP_FLOOR },
  { "round", "round(a)", VG_OP_ROUND },
};

const VgFunction *
vg_formula_find_function (const char *name)
{
  for (const VgFunction *each = vg_functions; each < vg_functions + VG_N_FUNCTIONS; each++)
    if (g_ascii_strcasecmp (name, each->name) == 0)
      return each;
  return NULL;
}

gboolean
vg_formula_refuse_arguments (const char *name, const char *form, GError **error)
{
  return vg_fail (error, VG_ERROR_INVALID, 0,
                  _ ("“%s” has the wrong number of arguments; write %s"), name, form);
}

void
vg_formula_advise (const char *respelt, GError **error)
{
  vg_fail (error, VG_ERROR_INVALID, 0,
           strchr (respelt, '/') != NULL ? _ ("write this as “%s”, where “/” rounds toward zero")
                                         : _ ("write this as “%s”"),
           respelt);
}

/* Takes @text and @terms. */
static VgFormula *
formula_new (char *text, VgTerm *terms, guint n_terms)
{
  VgFormula *formula = g_atomic_rc_box_new (VgFormula);
  formula->text = text;
  formula->terms = terms;
  formula->n_terms = n_terms;
  return formula;
}

/* Words @fault, the parser's error in @text, anew if other spellings are to blame: it gives the
 * corrected text, or else the fault that correcting them leaves. */
static void
advise (const char *text, GError **fault)
{
  g_autofree char *respelt = vg_formula_respell (text);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (VgTerm));
  int offset = vg_error_get_offset (*fault);

  if (respelt == NULL || *respelt == '\0')
    return;
  g_clear_error (fault);
  if (!vg_formula_parse_terms (respelt, terms, fault))
    {
      const char *rest = g_utf8_offset_to_pointer (respelt, vg_error_get_offset (*fault));
      if (g_str_has_suffix (text, rest))
        offset = (int) (g_utf8_strlen (text, -1) - g_utf8_strlen (rest, -1));
    }
  else
    vg_formula_advise (respelt, fault);
  vg_error_set_offset (fault, offset);
}

VgFormula *
vg_formula_parse (const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    {
      g_set_error_literal (error, VG_ERROR, VG_ERROR_INVALID, _ ("the formula is not valid UTF-8"));
      return NULL;
    }
  if (g_utf8_strlen (text, -1) > VG_MAX_FORMULA_LENGTH)
    {
      g_set_error (error, VG_ERROR, VG_ERROR_LIMIT,
                   _ ("the formula is too long; the limit is %d characters"),
                   VG_MAX_FORMULA_LENGTH);
      return NULL;
    }

  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (VgTerm));
  GError *fault = NULL;
  if (!vg_formula_parse_terms (text, terms, &fault))
    {
      if (fault->code == VG_ERROR_INVALID)
        advise (text, &fault);
      g_propagate_error (error, fault);
      return NULL;
    }

  const char *start = text, *end = text + strlen (text);
  while (vg_spelling_is_space (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (vg_spelling_is_space (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  for (guint i = 0; i < terms->len; i++)
    g_array_index (terms, VgTerm, i).start -= (guint16) (start - text);

  return formula_new (g_strndup (start, (gsize) (end - start)),
                      g_memdup2 (terms->data, terms->len * sizeof (VgTerm)), terms->len);
}

VgFormula *
vg_formula_new_number (int64_t value)
{
  VgTerm term = { .op = VG_OP_NUMBER, .number = value };
  return formula_new (g_strdup_printf ("%" PRId64, value), g_memdup2 (&term, sizeof term), 1);
}

static void
formula_clear (VgFormula *formula)
{
  g_free (formula->text);
  g_free (formula->terms);
}

VG_DEFINE_SHARED (VgFormula, vg_formula, formula_clear)

const char *
vg_formula_get_text (const VgFormula *formula)
{
  return formula->text;
}

gboolean
vg_formula_equal (const VgFormula *a, const VgFormula *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->text, b->text));
}

gboolean
vg_formula_get_number (const VgFormula *formula, int64_t *value)
{
  int64_t number = 0;
  if (formula != NULL)
    {
      gboolean negated = formula->n_terms == 2 && formula->terms[1].op == VG_OP_NEGATE;
      if (formula->terms[0].op != VG_OP_NUMBER || (formula->n_terms > 1 && !negated))
        return FALSE;
      number = negated ? -formula->terms[0].number : formula->terms[0].number;
    }
  if (value != NULL)
    *value = number;
  return TRUE;
}

static gboolean
term_names (const VgFormula *formula, const VgTerm *term, const char *name)
{
  return (term->op == VG_OP_NAME || term->op == VG_OP_CALL) && strlen (name) == term->length
         && memcmp (formula->text + term->start, name, term->length) == 0;
}

gboolean
vg_formula_uses (const VgFormula *formula, const char *name)
{
  for (guint i = 0; formula != NULL && i < formula->n_terms; i++)
    if (term_names (formula, &formula->terms[i], name))
      return TRUE;
  return FALSE;
}

static int
compare_starts (const VgTerm *a, const VgTerm *b)
{
  return a->start - b->start;
}

VgFormula *
vg_formula_replace (const VgFormula *formula, const char *name, const char *replacement,
                    GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (VgTerm));
  gssize copied = 0;

  g_array_sort (g_array_append_vals (terms, formula->terms, formula->n_terms),
                (GCompareFunc) compare_starts);
  VG_FOR_EACH (const VgTerm, term, terms)
    if (term_names (formula, term, name))
      {
        g_string_append_len (text, formula->text + copied, term->start - copied);
        g_string_append (text, replacement);
        copied = term->start + term->length;
      }
  g_string_append (text, formula->text + copied);
  return vg_formula_parse (text->str, error);
}

char *
vg_formula_dup_newer_word (const VgFormula *formula)
{
  for (guint i = 0; formula != NULL && i < formula->n_terms; i++)
    if (formula->terms[i].op == VG_OP_POWER || formula->terms[i].op == VG_OP_CALL)
      return g_strndup (formula->text + formula->terms[i].start, formula->terms[i].length);
  return NULL;
}

gboolean
vg_formula_check_spelling (const char *name, GError **error)
{
  gboolean legal = *name != '\0' && g_utf8_validate (name, -1, NULL);

  for (const char *p = name; legal && *p != '\0'; p = g_utf8_next_char (p))
    legal = vg_formula_is_name_character (g_utf8_get_char (p), p == name);
  return legal
         || vg_fail (
             error, VG_ERROR_INVALID, 0,
             _ ("nothing can be called “%s”: a name is a letter, then letters, digits or “_”"),
             name);
}

gboolean
vg_formula_check_name (const char *name, gboolean is_called, GError **error)
{
  const VgFunction *function = is_called ? vg_formula_find_function (name) : NULL;

  if (!vg_formula_check_spelling (name, error))
    return FALSE;
  if (g_strv_contains (variables, name) || g_strv_contains (vg_formula_get_keywords (), name)
      || (function != NULL && function->is_keyword)
      || (is_called && g_ascii_strcasecmp (name, "not") == 0))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("formulas already use the name “%s”; choose another"), name);
  return TRUE;
}
