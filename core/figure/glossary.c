#include "core/figure/glossary.h"

#include "core/text/label.h"

#include <glib/gi18n.h>

/* Numbers in one table, and characters in all. */
#define MAX_ENTRIES 200
#define MAX_LENGTH 1500

char *
vg_glossary_spell (const VgFormula *formula)
{
  GString *text = g_string_new (vg_formula_get_text (formula));

  g_strdelimit (text->str, "\t\n\r", ' ');
  g_string_replace (text, "-", "−", 0);
  g_string_replace (text, "<=", "≤", 0);
  g_string_replace (text, ">=", "≥", 0);
  g_string_replace (text, "==", "=", 0);
  return g_string_free (text, FALSE);
}

gboolean
vg_glossary_is_used (const GPtrArray *formulas, const char *name)
{
  for (guint i = 0; i < formulas->len; i++)
    if (vg_formula_uses (formulas->pdata[i], name))
      return TRUE;
  return FALSE;
}

static char *
spell_table (const char *name, const VgTable *table)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int64_t i = 0; i < table->rows * table->columns; i++)
    g_string_append_printf (list, "%s%s",
                            i == 0                    ? ""
                            : i % table->columns == 0 ? "; "
                                                      : ", ",
                            vg_label_number (table->entries[i]).text);
  return g_strdup_printf (table->rows == 1
                              ? _ ("The table %s, counted from 0: %s.")
                              : _ ("The table %s(row, column), row by row and counted from 0: %s."),
                          name, list->str);
}

static char *
spell_definition (const VgDefinition *definition)
{
  g_autofree char *arguments = g_strjoinv (", ", definition->arguments);
  g_autofree char *formula = vg_glossary_spell (definition->formula);
  g_autofree char *head = *arguments != '\0'
                              ? g_strdup_printf ("%s(%s)", definition->name, arguments)
                              : g_strdup (definition->name);

  return g_strdup_printf (_ ("%s stands for %s."), head, formula);
}

/* A definition uses only those before it, so one pass from the end finds them all. */
gboolean
vg_glossary_write (const VgGame *game, GPtrArray *formulas, GPtrArray *paragraphs)
{
  guint place = paragraphs != NULL ? paragraphs->len : 0;
  glong length = 0;

  for (guint i = game->definitions->len; i-- > 0;)
    {
      const VgDefinition *definition = vg_game_get_definition (game, i);
      const VgTable *table = definition->table;

      if (!vg_glossary_is_used (formulas, definition->name))
        continue;
      if (table != NULL && table->rows * table->columns > MAX_ENTRIES)
        return FALSE;
      if (table == NULL)
        g_ptr_array_add (formulas, definition->formula);

      g_autofree char *text =
          table != NULL ? spell_table (definition->name, table) : spell_definition (definition);
      length += g_utf8_strlen (text, -1);
      if (paragraphs != NULL)
        g_ptr_array_insert (paragraphs, (int) place, g_steal_pointer (&text));
      else if (length > MAX_LENGTH)
        return FALSE;
    }
  return TRUE;
}
