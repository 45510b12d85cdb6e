#include "core/analysis/hints/merge.h"

#include <glib/gi18n.h>

static gboolean
is_same_finding (const VgHint *a, const VgHint *b)
{
  return a->kind == b->kind && a->vectogram == b->vectogram && a->move == b->move
         && a->places->len == b->places->len
         && memcmp (a->places->data, b->places->data, a->places->len * sizeof (VgRect)) == 0;
}

void
vg_hints_merge (GPtrArray *hints, GPtrArray *found, int token)
{
  while (found->len > 0)
    {
      guint twin = 0;

      if (g_ptr_array_find_with_equal_func (hints, found->pdata[0], (GEqualFunc) is_same_finding,
                                            &twin))
        g_ptr_array_remove_index (found, 0);
      else
        {
          twin = hints->len;
          g_ptr_array_add (hints, g_ptr_array_steal_index (found, 0));
        }
      ((VgHint *) hints->pdata[twin])->tokens |= 1U << token;
    }
}

void
vg_hint_name_tokens (VgHint *hint, const VgGame *game)
{
  gboolean named = hint->kind == VG_HINT_NO_MOVE;
  guint rest = named ? hint->tokens & (hint->tokens - 1) : hint->tokens;
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < game->n_tokens; i++)
    if ((rest & 1U << i) != 0)
      g_string_append_printf (g_string_append (names, names->len > 0 ? ", " : ""), _ ("“%s”"),
                              game->tokens[i].name);
  if (rest == 0)
    return;

  g_autofree char *start = hint->message;
  /* Translators: a hint, and then the names of one or more tokens. */
  hint->message = g_strdup_printf (named ? _ ("%s So it is for %s.") : _ ("%s This concerns %s."),
                                   start, names->str);
}
