/* The names that a game gives. */
#include "core/formula/program.h"
#include "core/game/validate-private.h"

#include <glib/gi18n.h>

/* Of the elements of a game. A coordinate's name is an attribute too. */
static const char *const attributes[] = {
  "again",     "as",        "cost",   "dx",    "dy",     "ending", "from",
  "name",      "objective", "of",     "open",  "payoff", "player", "range",
  "repeat",    "step",      "stuck",  "title", "to",     "token",  "value",
  "vectogram", "version",   "weight", "where", "wrap",   "xmlns",  NULL,
};

/* Adds @name to @lines. Of two that are equal, the later in the file is blamed. */
static gboolean
check_name (const char *name, gboolean is_called, int line, GHashTable *lines, GError **error)
{
  gpointer other;

  if (!vg_formula_check_name (name, is_called, error))
    {
      vg_error_set_line (error, line);
      return FALSE;
    }
  if (g_hash_table_lookup_extended (lines, name, NULL, &other))
    return vg_fail (error, VG_ERROR_INVALID, MAX (line, GPOINTER_TO_INT (other)),
                    _ ("there is already a parameter, coordinate or definition called “%s”; "
                       "choose another name"),
                    name);
  return g_hash_table_insert (lines, (char *) name, GINT_TO_POINTER (line));
}

gboolean
vg_coordinate_check_name (const char *name, GError **error)
{
  if (!vg_formula_check_name (name, FALSE, error))
    return FALSE;
  if (g_strv_contains (attributes, name) || g_str_equal (name, "j"))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a coordinate cannot be called “%s”, which has a meaning in game files; "
                       "choose another name"),
                    name);
  /* These are the only letters that XML does not allow in the name of an attribute. */
  if (strstr (name, "ª") != NULL || strstr (name, "µ") != NULL || strstr (name, "º") != NULL)
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a game file cannot hold a coordinate called “%s”; use ordinary letters"),
                    name);
  return TRUE;
}

static gboolean
check_arguments (const VgDefinition *definition, GError **error)
{
  if (g_strv_length (definition->arguments) > VG_MAX_ARGUMENTS)
    return vg_fail (error, VG_ERROR_LIMIT, 0, _ ("a definition can have up to %d arguments"),
                    VG_MAX_ARGUMENTS);
  for (char **each = definition->arguments; *each != NULL; each++)
    {
      /* An argument may hide a built-in variable, as in distance(x, y). */
      if (vg_formula_find_variable (*each) == VG_OP_NAME
          && !vg_formula_check_name (*each, FALSE, error))
        return FALSE;
      if (g_strv_contains ((const char *const *) each + 1, *each))
        return vg_fail (error, VG_ERROR_INVALID, 0,
                        _ ("“%s” has two arguments called “%s”; rename one"), definition->name,
                        *each);
    }
  return TRUE;
}

static gboolean
check_definition (const VgDefinition *definition, VgNames *names, GError **error)
{
  if (!check_arguments (definition, error))
    {
      vg_error_set_line (error, definition->line);
      return FALSE;
    }
  return definition->table != NULL
         || vg_program_check_definition (vg_names_find (names, definition->name), names,
                                         definition->line, error);
}

gboolean
vg_game_check_names (const VgGame *game, VgNames *names, GError **error)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);
      if (!check_name (parameter->name, FALSE, parameter->line, lines, error))
        return FALSE;
      if (parameter->has_min && parameter->has_max
          && vg_number_compare (parameter->min, parameter->max) > 0)
        return vg_fail (error, VG_ERROR_INVALID, parameter->line,
                        _ ("the min of “%s” is above its max"), parameter->name);
    }
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (!vg_coordinate_check_name (game->coordinates[i].name, error)
        || !check_name (game->coordinates[i].name, FALSE, game->coordinates[i].line, lines, error))
      return FALSE;
  for (guint i = 0; i < game->definitions->len; i++)
    {
      const VgDefinition *each = vg_game_get_definition (game, i);
      if (!check_name (each->name, each->table != NULL || *each->arguments != NULL, each->line,
                       lines, error))
        return FALSE;
    }
  for (guint i = 0; i < game->definitions->len; i++)
    if (!check_definition (vg_game_get_definition (game, i), names, error))
      return FALSE;
  return TRUE;
}
