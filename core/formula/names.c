#include "core/formula/names.h"

#include "core/base/spelling.h"
#include "core/formula/formula-private.h"

#include <glib/gi18n.h>

VgNames *
vg_names_new (void)
{
  VgNames *names = g_new (VgNames, 1);
  *names = (VgNames){ g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
                      VG_MAX_GAME_EXPANSION };
  return names;
}

void
vg_names_free (VgNames *names)
{
  g_hash_table_unref (names->meanings);
  g_free (names);
}

void
vg_names_add (VgNames *names, const char *name, VgMeaning meaning)
{
  if (vg_names_find (names, name) == NULL)
    g_hash_table_insert (names->meanings, (char *) name, g_memdup2 (&meaning, sizeof meaning));
}

char *
vg_meaning_dup_form (const VgMeaning *meaning, const char *name)
{
  if (meaning->kind == VG_NAME_TABLE)
    return g_strdup_printf (meaning->table->rows == 1 ? _ ("%s(column)") : _ ("%s(row, column)"),
                            name);
  if (meaning->kind != VG_NAME_FORMULA || *meaning->arguments == NULL)
    return g_strdup (name);
  g_autofree char *arguments = g_strjoinv (", ", (char **) meaning->arguments);
  return g_strdup_printf ("%s(%s)", name, arguments);
}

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

/* The game's names, sorted: all, or only those that @take_brackets. */
static GPtrArray *
list_names (const VgNames *names, gboolean take_brackets)
{
  GPtrArray *list = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GList) keys = g_hash_table_get_keys (names->meanings);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!take_brackets || vg_names_find (names, key->data)->kind >= VG_NAME_FORMULA)
      g_ptr_array_add (list, key->data);
  g_ptr_array_sort (list, (GCompareFunc) compare_names);
  return list;
}

void
vg_names_refuse_name (const VgNames *names, const char *name, const char *const *arguments,
                      GError **error)
{
  g_autoptr (GPtrArray) list = list_names (names, FALSE);
  for (const char *const *variable = vg_formula_get_variables (); *variable != NULL; variable++)
    g_ptr_array_add (list, (char *) *variable);
  for (; arguments != NULL && *arguments != NULL; arguments++)
    g_ptr_array_add (list, (char *) *arguments);
  g_ptr_array_sort (list, (GCompareFunc) compare_names);

  const char *const *known = (const char *const *) list->pdata;
  g_autofree char *meaning = dup_meaning (name, known);
  const char *nearest = meaning != NULL ? meaning : vg_spelling_nearest (name, known);
  const char *const *twin = known;
  while (*twin != NULL && !vg_spelling_looks_like (name, *twin))
    twin++;

  if (*twin != NULL && g_str_is_ascii (name) != g_str_is_ascii (*twin))
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID,
                 _ ("unknown name “%s”; it looks like “%s”, but is typed in another alphabet"),
                 name, *twin);
  else if (vg_formula_find_function (name) != NULL)
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID,
                 _ ("the function “%s” needs its arguments in brackets"), name);
  else if (nearest != NULL)
    g_set_error (error, VG_ERROR, VG_ERROR_INVALID, _ ("unknown name “%s”; did you mean “%s”?"),
                 name, nearest);
  else
    g_set_error (
        error, VG_ERROR, VG_ERROR_INVALID,
        _ ("unknown name “%s”; it is not a coordinate, a parameter or a definition of this game"),
        name);
}

/* @formula in the spelling of formulas, if that has no call of @name. */
static char *
dup_respelt (const VgFormula *formula, const char *name)
{
  g_autofree char *respelt = vg_formula_respell (formula->text);
  g_autoptr (VgFormula) parsed = respelt != NULL ? vg_formula_parse (respelt, NULL) : NULL;

  return parsed != NULL && !vg_formula_uses (parsed, name) ? g_steal_pointer (&respelt) : NULL;
}

void
vg_names_refuse_call (const VgNames *names, const char *name, const VgFormula *formula,
                      GError **error)
{
  g_autoptr (GPtrArray) list = list_names (names, TRUE);
  g_autofree char *respelt = dup_respelt (formula, name);

  for (int i = 0; i < VG_N_FUNCTIONS; i++)
    g_ptr_array_insert (list, i, (char *) vg_functions[i].name);
  const char *nearest = vg_spelling_nearest (name, (const char *const *) list->pdata);
  g_ptr_array_set_size (list, VG_N_FUNCTIONS);
  g_autofree char *all = g_strjoinv (", ", (char **) list->pdata);

  if (respelt != NULL)
    vg_formula_advise (respelt, error);
  else if (g_regex_match_simple ("^(floor|ceil|ceiling|round|trunc|int)$", name, G_REGEX_CASELESS,
                                 0))
    vg_fail (error, VG_ERROR_INVALID, 0, "%s", _ (VG_ROUNDING_REMEDY));
  else if (nearest != NULL)
    vg_fail (error, VG_ERROR_INVALID, 0, _ ("there is no function “%s”; did you mean “%s”?"), name,
             nearest);
  else
    vg_fail (error, VG_ERROR_INVALID, 0,
             _ ("there is no function “%s”; the functions are %s, and a product needs a “*”"), name,
             all);
}
