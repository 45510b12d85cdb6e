#include "core/formula/equation.h"

#include "core/base/parse.h"
#include "core/formula/real.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_DIVISORS 8

struct VgEquation
{
  char *text;
  VgFormula *sides[2];
  int offsets[2]; /* of the sides in the text, in characters */
};

static void
clear_equation (VgEquation *equation)
{
  g_free (equation->text);
  vg_formula_unref (equation->sides[0]);
  vg_formula_unref (equation->sides[1]);
}

VG_DEFINE_SHARED (VgEquation, vg_equation, clear_equation)

static gboolean
refuse (const char *text, const char *place, const char *message, GError **error)
{
  vg_fail (error, VG_ERROR_INVALID, 0, "%s", message);
  vg_error_set_offset (error, (int) g_utf8_pointer_to_offset (text, place));
  return FALSE;
}

/* Finds the one equals sign that no bracket holds. */
static gboolean
find_sign (const char *text, const char **start, const char **end, GError **error)
{
  int depth = 0;

  *start = NULL;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      depth += (*at == '(') - (*at == ')');
      if (depth > 0 || g_utf8_strchr ("=<>!≤≥≠", -1, g_utf8_get_char (at)) == NULL)
        continue;
      if (*at != '=')
        return refuse (text, at,
                       _ ("a curve is an equation, with “=” between its sides; any other "
                          "comparison belongs in brackets"),
                       error);
      if (*start != NULL)
        return refuse (text, at, _ ("an equation has only one “=”"), error);
      *start = at;
      at += at[1] == '=';
      *end = at + 1;
    }
  if (*start == NULL && depth > 0)
    return refuse (text, strchr (text, '('), _ ("a “(” of the equation is never closed"), error);
  return *start != NULL
         || refuse (text, text + strlen (text), _ ("an equation needs “=” between two formulas"),
                    error);
}

static void
shift_offset (GError **error, int by)
{
  if (error != NULL && vg_error_get_offset (*error) >= 0)
    vg_error_set_offset (error, vg_error_get_offset (*error) + by);
}

static gboolean
parse_side (VgEquation *equation, int side, const char *start, const char *end, GError **error)
{
  g_autofree char *typed = g_strndup (start, (gsize) (end - start));
  g_autofree char *text = vg_parse_strip (typed);

  if (*text == '\0')
    return refuse (equation->text, start, _ ("an equation needs a formula on each side of “=”"),
                   error);
  equation->offsets[side] = (int) g_utf8_pointer_to_offset (equation->text, strstr (start, text));
  equation->sides[side] = vg_formula_parse (text, error);
  if (equation->sides[side] == NULL)
    shift_offset (error, equation->offsets[side]);
  return equation->sides[side] != NULL;
}

VgEquation *
vg_equation_parse (const char *text, GError **error)
{
  g_autoptr (VgEquation) equation = g_atomic_rc_box_new0 (VgEquation);
  const char *start = NULL, *end = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    {
      vg_fail (error, VG_ERROR_INVALID, 0, _ ("the formula is not valid UTF-8"));
      return NULL;
    }
  equation->text = g_strdelimit (vg_parse_strip (text), "\t\n\r\v\f", ' ');
  text = equation->text;
  return find_sign (text, &start, &end, error) && parse_side (equation, 0, text, start, error)
                 && parse_side (equation, 1, end, end + strlen (end), error)
             ? g_steal_pointer (&equation)
             : NULL;
}

const char *
vg_equation_get_text (const VgEquation *equation)
{
  return equation->text;
}

VgEquation *
vg_equation_rename (const VgEquation *equation, const char *name, const char *fresh)
{
  if (!vg_formula_uses (equation->sides[0], name) && !vg_formula_uses (equation->sides[1], name))
    return vg_equation_ref (equation);

  g_autoptr (VgFormula) left = vg_formula_replace (equation->sides[0], name, fresh, NULL);
  g_autoptr (VgFormula) right = vg_formula_replace (equation->sides[1], name, fresh, NULL);
  if (left == NULL || right == NULL)
    return vg_equation_ref (equation);

  g_autofree char *text =
      g_strconcat (vg_formula_get_text (left), " = ", vg_formula_get_text (right), NULL);
  return vg_equation_parse (text, NULL);
}

/* ---- At points of the plane ---- */

struct VgLocus
{
  VgSheet sheet;
  VgProgram *programs[2 + MAX_DIVISORS]; /* the sides, then what they divide by */
  guint count;
};

/* The operand of @side that ends just before the term @end. */
static VgProgram *
dup_operand (const VgProgram *side, guint end)
{
  guint start = end;

  for (int missing = 1; missing > 0;)
    missing += vg_op_count_operands (side->terms[--start].op) - 1;

  VgProgram *operand = g_malloc0 (sizeof (VgProgram) + (end - start) * sizeof (VgTerm));
  for (guint i = start; i < end; i++)
    {
      operand->terms[operand->n_terms++] = side->terms[i];
      operand->uses |= side->terms[i].op == VG_OP_X || side->terms[i].op == VG_OP_Y
                           ? 1U << side->terms[i].op
                           : 0;
    }
  return operand;
}

static gboolean
are_same_programs (const VgProgram *a, const VgProgram *b)
{
  for (guint i = 0; i < MIN (a->n_terms, b->n_terms); i++)
    if (a->terms[i].op != b->terms[i].op || a->terms[i].number != b->terms[i].number)
      return FALSE;
  return a->n_terms == b->n_terms;
}

static void
add_divisors (VgLocus *locus, const VgProgram *side)
{
  for (guint i = 0; i < side->n_terms && locus->count < G_N_ELEMENTS (locus->programs); i++)
    {
      g_autofree VgProgram *divisor =
          side->terms[i].op == VG_OP_DIVIDE ? dup_operand (side, i) : NULL;
      gboolean is_new = divisor != NULL && divisor->uses != 0;

      for (guint j = 2; is_new && j < locus->count; j++)
        is_new = !are_same_programs (divisor, locus->programs[j]);
      if (is_new)
        locus->programs[locus->count++] = g_steal_pointer (&divisor);
    }
}

VgLocus *
vg_locus_new (const VgEquation *equation, VgNames *names, VgSheet sheet, GError **error)
{
  g_autoptr (VgLocus) locus = g_new0 (VgLocus, 1);

  locus->sheet = sheet;
  for (int side = 0; side < 2; side++)
    {
      VgProgram *program =
          vg_program_new_real (equation->sides[side], names, VG_SCOPE_ANY, 0, error);

      if (program == NULL)
        {
          shift_offset (error, equation->offsets[side]);
          return NULL;
        }
      locus->programs[locus->count++] = program;
      if ((program->uses & ~(VG_USES_NODE | VG_USES_SHEET)) != 0)
        {
          vg_fail (error, VG_ERROR_INVALID, 0, _ ("“%s” has no meaning in a curve"),
                   (program->uses & 1U << VG_OP_MOVER) != 0 ? "mover"
                   : (program->uses & VG_USES_K) != 0       ? "k"
                                                            : "j");
          return NULL;
        }
    }
  add_divisors (locus, locus->programs[0]);
  add_divisors (locus, locus->programs[1]);
  return g_steal_pointer (&locus);
}

void
vg_locus_free (VgLocus *locus)
{
  for (guint i = 0; i < locus->count; i++)
    g_free (locus->programs[i]);
  g_free (locus);
}

gboolean
vg_locus_varies (const VgLocus *locus)
{
  return ((locus->programs[0]->uses | locus->programs[1]->uses) & VG_USES_NODE) != 0;
}

guint
vg_locus_count_terms (const VgLocus *locus)
{
  guint terms = 0;

  for (guint i = 0; i < locus->count; i++)
    terms += locus->programs[i]->n_terms;
  return terms;
}

double
vg_locus_try (const VgLocus *locus, double x, double y)
{
  double left = vg_program_run_at (locus->programs[0], x, y, locus->sheet);
  double gap = left - vg_program_run_at (locus->programs[1], x, y, locus->sheet);

  /* Sides that differ only by rounding would cross at random. */
  if (fabs (gap) < 16 * VG_ROUNDING * fabs (left))
    return 0;
  for (guint i = 2; i < locus->count; i++)
    if (vg_program_run_at (locus->programs[i], x, y, locus->sheet) < 0)
      gap = -gap;
  return gap;
}
