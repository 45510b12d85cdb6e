#include "core/document/edit/definitions.h"

#include "core/base/parse.h"
#include "core/document/edit/names.h"
#include "core/document/edit/private.h"
#include "core/formula/program.h"

#include <glib/gi18n.h>

VgGame *
vg_edit_add_definition (const VgGame *game, gboolean table, GError **error)
{
  g_autofree char *name = vg_edit_make_name (game, table ? "ABCD" : "fgh");
  g_autoptr (VgFormula) formula = table ? NULL : vg_formula_new_number (0);
  g_autoptr (VgTable) zeros = table ? vg_table_parse ("0 0 0\n0 0 0", NULL) : NULL;
  VgGame *edited = vg_game_copy (game);

  g_ptr_array_add (edited->definitions, vg_definition_new (name, formula, zeros));
  return vg_edit_finish (edited, error);
}

char *
vg_definition_dup_heading (const VgDefinition *definition)
{
  return vg_meaning_dup_form (
      &(VgMeaning){ VG_NAME_FORMULA, 0, (const char *const *) definition->arguments },
      definition->name);
}

/* The name, and then the arguments. */
static GStrv
read_heading (const char *heading, GError **error)
{
  g_autofree char *clean = vg_edit_clean_text (heading);

  if (g_regex_match_simple ("^[^(),]+(\\([^()]*\\))?$", clean, 0, 0))
    return g_regex_split_simple ("\\s*[(,]\\s*(?=\\S)", g_strchomp (g_strdelimit (clean, ")", ' ')),
                                 0, 0);
  vg_fail (error, VG_ERROR_INVALID, 0,
           _ ("write a name, and any arguments in brackets after it, as in near(a, b)"));
  return NULL;
}

/* An argument is renamed if a new one has taken its place. */
static gboolean
set_arguments (VgDefinition *definition, GStrv arguments, GError **error)
{
  g_auto (GStrv) old = definition->arguments;

  definition->arguments = g_strdupv (arguments);
  for (guint i = 0; old[i] != NULL && arguments[i] != NULL; i++)
    {
      if (g_strv_contains ((const char *const *) arguments, old[i])
          || g_strv_contains ((const char *const *) old, arguments[i])
          || !vg_formula_uses (definition->formula, old[i]))
        continue;
      if (vg_formula_uses (definition->formula, arguments[i]))
        return vg_fail (error, VG_ERROR_INVALID, 0,
                        _ ("formulas already use the name “%s”; choose another"), arguments[i]);
      /* If that is no name, the check of the game says so best. */
      vg_edit_replace_name (&definition->formula, old[i], arguments[i], NULL);
    }
  return TRUE;
}

VgGame *
vg_edit_set_heading (const VgGame *game, guint index, const char *heading, GError **error)
{
  g_return_val_if_fail (index < game->definitions->len, NULL);

  const VgDefinition *old = vg_game_get_definition (game, index);
  g_auto (GStrv) words = read_heading (heading, error);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (words == NULL)
    return NULL;
  /* Empty brackets are no arguments. */
  g_strchomp (g_strdelimit (words[0], "(", ' '));
  if (old->table != NULL && words[1] != NULL)
    {
      vg_fail (error, VG_ERROR_INVALID, 0, _ ("a table has no arguments; write only its name"));
      return NULL;
    }
  if (!vg_formula_check_name (words[0], old->table != NULL || words[1] != NULL, error)
      || (!g_str_equal (words[0], old->name)
          && !vg_edit_follow_rename (edited, old->name, words[0], error)))
    return NULL;

  VgDefinition *own = vg_edit_unshare_definition (edited, index);
  vg_edit_put_text (&own->name, words[0]);
  if (!set_arguments (own, words + 1, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

static gboolean
is_blank (const char *text)
{
  g_autofree char *stripped = vg_parse_strip (text);
  return *stripped == '\0';
}

static gboolean
check_cells (const char *line, int row, GError **error)
{
  g_autofree char *chomped = g_strchomp (g_strdup (line));
  g_auto (GStrv) cells = g_strsplit (chomped, "\t", -1);
  int64_t number = 0;

  for (int column = 0; strchr (line, '\t') != NULL && cells[column] != NULL; column++)
    {
      if (!is_blank (cells[column]) && strpbrk (g_strstrip (cells[column]), " ,;") == NULL
          && vg_parse_integer (cells[column], INT64_MIN, INT64_MAX, &number, NULL))
        continue;
      g_autofree char *excerpt = vg_parse_excerpt (cells[column]);
      if (is_blank (cells[column]))
        return vg_fail (
            error, VG_ERROR_INVALID, 0,
            _ ("the cell in row %d, column %d is empty; write a number there, such as 0"), row,
            column);
      return vg_fail (error, VG_ERROR_INVALID, 0,
                      _ ("the cell in row %d, column %d holds “%s”; write one whole number there"),
                      row, column, excerpt);
    }
  return TRUE;
}

/* A file may part its numbers by any spaces, which would close up the gaps of a spreadsheet. */
static VgTable *
read_table (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  gboolean gap = FALSE;
  int row = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      if (is_blank (*line))
        {
          gap = row > 0 || strchr (*line, '\t') != NULL;
          continue;
        }
      if (gap)
        vg_fail (error, VG_ERROR_INVALID, 0, _ ("row %d is empty; fill it, or remove it"), row);
      if (gap || !check_cells (*line, row++, error))
        return NULL;
    }
  return vg_table_parse (valid, error);
}

char *
vg_table_dup_cells (const VgTable *table)
{
  if (strchr (table->text, '\t') == NULL)
    return g_strdup (table->text);

  GString *cells = g_string_new (NULL);
  for (int64_t i = 0; i < table->rows * table->columns; i++)
    {
      if (i > 0)
        g_string_append_c (cells, i % table->columns == 0 ? '\n' : '\t');
      g_string_append_printf (cells, "%" PRId64, table->entries[i]);
    }
  return g_string_free (cells, FALSE);
}

VgGame *
vg_edit_set_definition (const VgGame *game, guint index, const char *text, GError **error)
{
  g_return_val_if_fail (index < game->definitions->len, NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgDefinition *own = vg_edit_unshare_definition (edited, index);

  if (own->table != NULL)
    {
      vg_table_unref (own->table);
      own->table = read_table (text, error);
    }
  else
    vg_edit_put_formula (&own->formula, vg_formula_parse (text, error));
  if (own->table == NULL && own->formula == NULL)
    return NULL;
  if (vg_game_finish (edited, error))
    return g_steal_pointer (&edited);

  /* If the fault is where the definition is used, its offset is not one in @text. */
  g_autoptr (VgNames) names = vg_game_dup_names (edited);
  if (own->table != NULL
      || vg_program_check_definition (vg_names_find (names, own->name), names, 0, NULL))
    vg_error_set_offset (error, -1);
  return NULL;
}

VgGame *
vg_edit_reorder_definition (const VgGame *game, guint index, guint to, GError **error)
{
  g_return_val_if_fail (index < game->definitions->len && to < game->definitions->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_insert (edited->definitions, (int) to,
                      g_ptr_array_steal_index (edited->definitions, index));
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_definition (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->definitions->len, NULL);

  const VgDefinition *old = vg_game_get_definition (game, index);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  g_ptr_array_remove_index (edited->definitions, index);
  if (!vg_edit_is_name_used (edited, old->name))
    return vg_edit_finish (g_steal_pointer (&edited), error);
  if (old->table != NULL || *old->arguments != NULL)
    {
      vg_fail (error, VG_ERROR_INVALID, 0, _ ("formulas still use “%s”; take it out of them first"),
               old->name);
      return NULL;
    }
  g_autofree char *bracketed = g_strdup_printf ("(%s)", vg_formula_get_text (old->formula));
  if (!vg_edit_write_out (edited, old->name, bracketed, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}
