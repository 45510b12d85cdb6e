/* What a chance move may have, and what it does not combine with. */
#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/game/validate-private.h"

#include <glib/gi18n.h>

gboolean
vg_move_check_name (const char *name, GError **error)
{
  if (name == NULL || *name == '\0')
    return vg_fail (error, VG_ERROR_INVALID, 0, _ ("a move with outcomes needs a name"));
  if (!g_utf8_validate (name, -1, NULL) || g_utf8_strlen (name, -1) > VG_MAX_MOVE_NAME)
    return vg_fail (error, VG_ERROR_LIMIT, 0, _ ("the name of a move can have up to %d characters"),
                    VG_MAX_MOVE_NAME);
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (strchr (",;\"?()[]", *p) != NULL || vg_spelling_is_space (g_utf8_get_char (p))
        || g_unichar_iscntrl (g_utf8_get_char (p)))
      {
        g_autofree char *typed = vg_parse_excerpt (name);
        return vg_fail (error, VG_ERROR_INVALID, 0,
                        _ ("a move cannot be called “%s”: its name stands in tables, and so has no "
                           "spaces, brackets or any of , ; \" ?"),
                        typed);
      }
  return TRUE;
}

gboolean
vg_game_check_certain (const VgGame *game, const char *message, GError **error)
{
  const VgMoveRule *rule = vg_game_find_chance (game);
  return rule == NULL || vg_fail (error, VG_ERROR_REQUEST, rule->line, "%s", message);
}

/* The first attribute of the chance move @rule that belongs on its outcomes, or NULL. */
static const char *
find_misplaced (const VgGame *game, const VgMoveRule *rule)
{
  for (VgRulePart part = 0; vg_rule_part_is_step (part); part++)
    if (rule->formulas[part] != NULL)
      return vg_game_get_part_name (game, part);
  return rule->again ? "again" : NULL;
}

static gboolean
check_company (const VgGame *game, const VgMoveRule *rule, GError **error)
{
  const char *misplaced = find_misplaced (game, rule);

  if (vg_game_has_tokens (game))
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("tokens do not combine with chance; remove the outcomes of this move, or "
                       "remove the tokens"));
  if (game->open != 0)
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("chance needs closed sides; close the open sides of the lattice, or remove "
                       "the outcomes of this move"));
  if (rule->repeat)
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("a move with outcomes cannot repeat; use a family with “from” and “to”"));
  return misplaced == NULL
         || vg_fail (error, VG_ERROR_INVALID, rule->line,
                     _ ("a move with outcomes has no “%s” of its own; put it on each <outcome>"),
                     misplaced);
}

gboolean
vg_game_check_chance (const VgGame *game, const VgMoveRule *rule, GHashTable *seen, GError **error)
{
  if (rule->outcomes == NULL)
    return rule->name == NULL
           || vg_fail (error, VG_ERROR_INVALID, rule->line,
                       _ ("only a move with outcomes has a name; give it an <outcome>, or remove "
                          "the name"));
  if (!vg_move_check_name (rule->name, error))
    {
      vg_error_set_line (error, rule->line);
      return FALSE;
    }
  if (!g_hash_table_add (seen, rule->name))
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("this vectogram already has a move called “%s”; choose another name"),
                    rule->name);
  return check_company (game, rule, error);
}
