#include "core/document/edit/names.h"

#include "core/document/edit/private.h"

#include <glib/gi18n.h>

static gboolean
has_argument (const VgDefinition *definition, const char *name)
{
  return g_strv_contains ((const char *const *) definition->arguments, name);
}

/* An argument does not hide a name that has brackets after it. */
static gboolean
calls (const VgDefinition *definition, const char *name)
{
  if (!vg_formula_uses (definition->formula, name))
    return FALSE;
  g_autofree char *pattern = g_strdup_printf ("\\b%s\\s*\\(", name);
  return g_regex_match_simple (pattern, vg_formula_get_text (definition->formula), 0, 0);
}

static gboolean
spells (const VgDefinition *definition, const char *name)
{
  return has_argument (definition, name) ? calls (definition, name)
                                         : vg_formula_uses (definition->formula, name);
}

/* One of @names that @formula uses, or NULL. */
static const char *
find_used (const VgFormula *formula, const GPtrArray *names)
{
  for (guint i = names->len; i-- > 0;)
    if (vg_formula_uses (formula, names->pdata[i]))
      return names->pdata[i];
  return NULL;
}

/* The names of the definitions whose value depends on @name, which the new array borrows. */
static GPtrArray *
list_dependents (const VgGame *game, const char *name)
{
  GPtrArray *dependents = g_ptr_array_new ();

  for (guint i = 0; i < game->definitions->len; i++)
    {
      const VgDefinition *each = vg_game_get_definition (game, i);
      if (spells (each, name)
          || (!has_argument (each, name) && find_used (each->formula, dependents) != NULL))
        g_ptr_array_add (dependents, each->name);
    }
  return dependents;
}

gboolean
vg_edit_check_direct (const VgGame *game, const VgMoveRule *rule, const char *name, GError **error)
{
  g_autoptr (GPtrArray) dependents = list_dependents (game, name);

  for (guint i = dependents->len; i-- > 0;)
    if (vg_move_rule_uses (rule, dependents->pdata[i]))
      return vg_fail (error, VG_ERROR_INVALID, 0,
                      _ ("the definition “%s” uses “%s”, which has to change here; pass it as an "
                         "argument"),
                      (const char *) dependents->pdata[i], name);
  return TRUE;
}

static gboolean
ends_use (const VgEnds *ends, const char *name)
{
  for (int i = 0; i < 2 * VG_MAX_COLUMNS; i++)
    if (vg_formula_uses (ends->of[i / 2][i % 2], name))
      return TRUE;
  return FALSE;
}

static gboolean
region_uses (const VgRegion *region, const char *name)
{
  return vg_formula_uses (region->where, name) || vg_formula_uses (region->payoff, name)
         || ends_use (&region->ends, name);
}

static gboolean
vectogram_uses (const VgVectogram *vectogram, const char *name)
{
  for (guint i = 0; i < vectogram->moves->len; i++)
    if (vg_move_rule_uses (vg_vectogram_get_move (vectogram, i), name))
      return TRUE;
  return FALSE;
}

gboolean
vg_edit_is_name_used (const VgGame *game, const char *name)
{
  gboolean used = ends_use (&game->ends, name);

  for (guint i = 0; i < game->definitions->len && !used; i++)
    used = spells (vg_game_get_definition (game, i), name);
  for (guint i = 0; i < game->regions->len && !used; i++)
    used = region_uses (vg_game_get_region (game, i), name);
  for (guint i = 0; i < game->captures->len && !used; i++)
    used = region_uses (vg_game_get_capture (game, i), name);
  for (guint i = 0; i < game->vectograms->len && !used; i++)
    used = vectogram_uses (vg_game_get_vectogram (game, i), name);
  return used;
}

gboolean
vg_edit_is_name_taken (const VgGame *game, const char *name)
{
  return vg_game_find_parameter (game, name) >= 0 || vg_game_find_coordinate (game, name) >= 0
         || vg_game_find_definition (game, name) >= 0;
}

char *
vg_edit_make_name (const VgGame *game, const char *letters)
{
  gsize count = strlen (letters);

  for (gsize i = 0;; i++)
    {
      g_autofree char *name = i < count ? g_strndup (&letters[i], 1)
                                        : g_strdup_printf ("%c%zu", *letters, i - count + 2);
      if (!vg_edit_is_name_taken (game, name))
        return g_steal_pointer (&name);
    }
}

/* An end that has no name left has its value already, and need not be a formula any more. */
static gboolean
replace_in_ends (VgEnds *ends, const char *name, const char *replacement, GError **error)
{
  for (int i = 0; i < 2 * VG_MAX_COLUMNS; i++)
    {
      VgFormula **end = &ends->of[i / 2][i % 2];
      if (!vg_formula_uses (*end, name))
        continue;
      if (!vg_edit_replace_name (end, name, replacement, error))
        return FALSE;
      if (!g_regex_match_simple ("\\pL", vg_formula_get_text (*end), 0, 0))
        vg_edit_put_formula (end, NULL);
    }
  return TRUE;
}

static gboolean
replace_in_region (VgRegion *region, const char *name, const char *replacement, GError **error)
{
  return vg_edit_replace_name (&region->where, name, replacement, error)
         && vg_edit_replace_name (&region->payoff, name, replacement, error)
         && replace_in_ends (&region->ends, name, replacement, error);
}

static gboolean
replace_in_vectogram (VgVectogram *vectogram, const char *name, const char *replacement,
                      GError **error)
{
  for (guint i = 0; i < vectogram->moves->len; i++)
    if (vg_move_rule_uses (vg_vectogram_get_move (vectogram, i), name)
        && !vg_edit_replace_in_move (vg_edit_unshare_move (vectogram, i), name, replacement, error))
      return FALSE;
  return TRUE;
}

static gboolean
replace_everywhere (VgGame *game, const char *name, const char *replacement, GError **error)
{
  for (guint i = 0; i < game->definitions->len; i++)
    if (spells (vg_game_get_definition (game, i), name)
        && !vg_edit_replace_name (&vg_edit_unshare_definition (game, i)->formula, name, replacement,
                                  error))
      return FALSE;
  for (guint i = 0; i < game->regions->len; i++)
    if (region_uses (vg_game_get_region (game, i), name)
        && !replace_in_region (vg_edit_unshare_region (game, i), name, replacement, error))
      return FALSE;
  for (guint i = 0; i < game->captures->len; i++)
    if (region_uses (vg_game_get_capture (game, i), name)
        && !replace_in_region (vg_edit_unshare_capture (game, i), name, replacement, error))
      return FALSE;
  for (guint i = 0; i < game->vectograms->len; i++)
    if (vectogram_uses (vg_game_get_vectogram (game, i), name)
        && !replace_in_vectogram (vg_edit_unshare_vectogram (game, i), name, replacement, error))
      return FALSE;
  return replace_in_ends (&game->ends, name, replacement, error);
}

/* Whether the argument @name cannot be told from the game's name: it also hides that in the
 * definitions that @definition uses, or stands beside a call of it. */
static gboolean
is_entangled (const VgDefinition *definition, const char *name, const GPtrArray *dependents)
{
  return has_argument (definition, name)
         && (calls (definition, name) || find_used (definition->formula, dependents) != NULL);
}

gboolean
vg_edit_follow_rename (VgGame *game, const char *name, const char *fresh, GError **error)
{
  g_autoptr (VgGame) before = vg_game_copy (game);
  g_autoptr (GPtrArray) dependents = list_dependents (before, name);

  if (vg_game_find_parameter (game, fresh) >= 0)
    return vg_fail (error, VG_ERROR_INVALID, 0, _ ("Another parameter is called “%s”"), fresh);
  if (vg_edit_is_name_taken (game, fresh))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a coordinate or a definition is called “%s”; choose another name"), fresh);
  if (vg_edit_is_name_used (game, fresh))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("formulas already use the name “%s”; choose another"), fresh);
  for (guint i = 0; i < game->definitions->len; i++)
    {
      const VgDefinition *each = vg_game_get_definition (before, i);
      gboolean entangled = is_entangled (each, name, dependents);

      if (has_argument (each, fresh)
          && (entangled || g_ptr_array_find (dependents, each->name, NULL)))
        return vg_fail (error, VG_ERROR_INVALID, 0,
                        _ ("“%s” has an argument “%s”, which would hide it; choose another name"),
                        each->name, fresh);
      for (guint j = 0; entangled && each->arguments[j] != NULL; j++)
        if (g_str_equal (each->arguments[j], name))
          vg_edit_put_text (&vg_edit_unshare_definition (game, i)->arguments[j], fresh);
    }
  return replace_everywhere (game, name, fresh, error);
}

gboolean
vg_edit_write_out (VgGame *game, const char *name, const char *replacement, GError **error)
{
  g_autoptr (GPtrArray) dependents = list_dependents (game, name);

  for (guint i = 0; i < game->definitions->len; i++)
    if (is_entangled (vg_game_get_definition (game, i), name, dependents))
      return vg_fail (error, VG_ERROR_INVALID, 0,
                      _ ("“%s” passes its argument “%s” on to other definitions under that name; "
                         "give them an argument for it first"),
                      vg_game_get_definition (game, i)->name, name);
  return replace_everywhere (game, name, replacement, error);
}

gboolean
vg_edit_write_value (VgGame *game, const char *name, VgNumber value, GError **error)
{
  g_autofree char *text =
      g_strdup_printf (value.units < 0 ? "(%s)" : "%s", vg_number_spell (value).text);
  return vg_edit_write_out (game, name, text, error);
}
