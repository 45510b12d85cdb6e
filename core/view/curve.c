#include "core/view/curve.h"

#include "core/base/parse.h"
#include "core/base/slice.h"

#include <glib/gi18n.h>
#include <string.h>

static void
clear_curve (VgKnownCurve *curve)
{
  vg_equation_unref (curve->equation);
  g_free (curve->label);
  g_free (curve->comment);
}

VG_DEFINE_SHARED (VgKnownCurve, vg_known_curve, clear_curve)

/* With a space for whatever a line of a file could not hold. */
static char *
clean_label (const char *label)
{
  g_autofree char *valid = g_utf8_make_valid (label != NULL ? label : "", -1);
  g_autoptr (GString) clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      g_string_append_unichar (clean, c < ' ' || c == 0xFFFE || c == 0xFFFF ? ' ' : c);
    }
  return vg_parse_strip (clean->str);
}

gboolean
vg_known_curve_check_label (const char *label, GError **error)
{
  return g_utf8_strlen (label, -1) <= VG_MAX_CURVE_LABEL
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     _ ("the curve’s label is too long; the limit is %d characters"),
                     VG_MAX_CURVE_LABEL);
}

VgKnownCurve *
vg_known_curve_new (const char *equation, const char *label, GError **error)
{
  g_autoptr (VgKnownCurve) curve = g_atomic_rc_box_new0 (VgKnownCurve);

  curve->label = clean_label (label);
  if (vg_known_curve_check_label (curve->label, error))
    curve->equation = vg_equation_parse (equation, error);
  return curve->equation != NULL ? g_steal_pointer (&curve) : NULL;
}

VgKnownCurve *
vg_known_curve_parse (const char *text, GError **error)
{
  const char *end = strchr (text, ';');
  g_autofree char *equation = g_strndup (text, strcspn (text, ";"));

  return vg_known_curve_new (equation, end != NULL ? end + 1 : NULL, error);
}

const char *
vg_known_curve_get_name (const VgKnownCurve *curve)
{
  return *curve->label != '\0' ? curve->label : vg_equation_get_text (curve->equation);
}

GPtrArray *
vg_known_curves_new (const GPtrArray *curves)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_known_curve_unref);

  for (guint i = 0; curves != NULL && i < curves->len; i++)
    g_ptr_array_add (copy, vg_known_curve_ref (curves->pdata[i]));
  return copy;
}

gboolean
vg_known_curves_check_count (guint count, int line, GError **error)
{
  return count <= VG_MAX_CURVES
         || vg_fail (error, VG_ERROR_LIMIT, line, _ ("there are too many curves; the limit is %d"),
                     VG_MAX_CURVES);
}

/* ---- Following an edit ---- */

static GPtrArray *
list_names (const VgGame *game)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < game->parameters->len; i++)
    g_ptr_array_add (names, vg_game_get_parameter (game, i)->name);
  for (int column = 0; column < vg_game_count_columns (game); column++)
    g_ptr_array_add (names, (char *) vg_game_get_column_name (game, column));
  for (guint i = 0; i < game->definitions->len; i++)
    g_ptr_array_add (names, vg_game_get_definition (game, i)->name);
  return names;
}

static gboolean
rename_in (GPtrArray *curves, const char *name, const char *fresh)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < curves->len; i++)
    {
      g_autoptr (VgKnownCurve) old = curves->pdata[i];
      VgKnownCurve *curve = curves->pdata[i] = g_atomic_rc_box_new (VgKnownCurve);

      *curve = (VgKnownCurve){ vg_equation_rename (old->equation, name, fresh),
                               g_strdup (old->label), old->line, g_strdup (old->comment) };
      changed |= curve->equation != old->equation;
    }
  return changed;
}

/* A name is renamed if it is gone, and a new one stands in its place. */
gboolean
vg_known_curves_follow_edit (GPtrArray *curves, const VgGame *before, const VgGame *after)
{
  if (curves->len == 0 || before->parameters->len != after->parameters->len
      || before->n_tokens != after->n_tokens)
    return FALSE;

  g_autoptr (GPtrArray) old = list_names (before);
  g_autoptr (GPtrArray) fresh = list_names (after);
  gboolean changed = FALSE;

  for (guint i = 0; old->len == fresh->len && i < old->len; i++)
    if (!g_str_equal (old->pdata[i], fresh->pdata[i])
        && !g_ptr_array_find_with_equal_func (fresh, old->pdata[i], g_str_equal, NULL)
        && !g_ptr_array_find_with_equal_func (old, fresh->pdata[i], g_str_equal, NULL))
      changed |= rename_in (curves, old->pdata[i], fresh->pdata[i]);
  return changed;
}

/* ---- What the names mean ---- */

static void
replace_meaning (VgNames *names, const char *name, VgMeaning meaning)
{
  g_hash_table_remove (names->meanings, name);
  vg_names_add (names, name, meaning);
}

VgLocus *
vg_known_curve_on_lattice (const VgKnownCurve *curve, const VgGame *game, int token, VgSheet sheet,
                           GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);

  for (int column = 0; column < 2 * game->n_tokens; column++)
    replace_meaning (names, vg_game_get_column_name (game, vg_slice_get_column (token, column)),
                     (VgMeaning){ VG_NAME_TOKEN, column });

  g_autoptr (VgLocus) locus = vg_locus_new (curve->equation, names, sheet, error);
  return locus != NULL
                 && (vg_locus_varies (locus)
                     || vg_fail (error, VG_ERROR_INVALID, 0,
                                 _ ("the equation must use “%s” or “%s”"), "x", "y"))
             ? g_steal_pointer (&locus)
             : NULL;
}

VgLocus *
vg_known_curve_on_plot (const VgKnownCurve *curve, const VgGame *game, const char *varied,
                        VgState start, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  const VgMeaning x = { VG_NAME_PARAMETER, start.node.x }, y = { VG_NAME_PARAMETER, start.node.y };
  const VgMeaning value = { VG_NAME_COORDINATE, 1 };
  /* The game's own names come first. */
  const char *spelling = vg_names_find (names, "value") != NULL ? "Value" : "value";

  vg_names_add (names, "x", x);
  vg_names_add (names, "X", x);
  vg_names_add (names, "y", y);
  vg_names_add (names, "Y", y);
  vg_names_add (names, "value", value);
  vg_names_add (names, "Value", value);
  if (vg_game_has_tokens (game))
    {
      replace_meaning (names, vg_game_get_column_name (game, 0), x);
      replace_meaning (names, vg_game_get_column_name (game, 1), y);
    }
  replace_meaning (names, varied, (VgMeaning){ VG_NAME_COORDINATE, 0 });

  g_autoptr (VgLocus) locus = vg_locus_new (curve->equation, names, start.sheet, error);
  return locus != NULL
                 && (vg_locus_varies (locus)
                     || vg_fail (error, VG_ERROR_INVALID, 0,
                                 _ ("the equation must use “%s” or “%s”"), varied, spelling))
             ? g_steal_pointer (&locus)
             : NULL;
}
