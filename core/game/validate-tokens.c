#include "core/game/tokens.h"
#include "core/game/validate-private.h"

#include <glib/gi18n.h>

/* The tokens of a game, and what they do not combine with. */

static gboolean
check_token (const VgGame *game, int index, GError **error)
{
  const VgToken *token = &game->tokens[index];

  if (g_utf8_strlen (token->name, -1) > VG_MAX_TOKEN_NAME)
    return vg_fail (error, VG_ERROR_LIMIT, token->line,
                    _ ("the name of a token can have up to %d characters"), VG_MAX_TOKEN_NAME);
  if (!vg_formula_check_spelling (token->name, error))
    {
      vg_error_set_line (error, token->line);
      return FALSE;
    }
  return vg_game_find_token (game, token->name) == index
         || vg_fail (error, VG_ERROR_INVALID, token->line,
                     _ ("there is already a token called “%s”; choose another name"), token->name);
}

static gboolean
check_company (const VgGame *game, GError **error)
{
  if (game->n_tokens == 1)
    return vg_fail (error, VG_ERROR_INVALID, game->tokens[0].line,
                    _ ("a game has two or three tokens, or none if both players move the same one; "
                       "add a token, or remove “%s”"),
                    game->tokens[0].name);
  if (game->open != 0)
    return vg_fail (error, VG_ERROR_INVALID, game->lattice_line,
                    _ ("tokens do not combine with open sides; close them, or remove the tokens"));
  for (guint v = 0; v < game->vectograms->len; v++)
    for (guint i = 0; i < vg_game_get_vectogram (game, v)->moves->len; i++)
      {
        const VgMoveRule *rule = vg_vectogram_get_move (vg_game_get_vectogram (game, v), i);

        if (rule->again)
          return vg_fail (error, VG_ERROR_INVALID, rule->line,
                          _ ("tokens do not combine with “again”; remove it from this move, or "
                             "remove the tokens"));
      }
  return TRUE;
}

gboolean
vg_game_check_tokens (const VgGame *game, GError **error)
{
  for (int i = 0; i < game->n_tokens; i++)
    if (!check_token (game, i, error))
      return FALSE;
  if (vg_game_has_tokens (game) && !check_company (game, error))
    return FALSE;
  if (!vg_game_has_tokens (game) && game->captures->len > 0)
    return vg_fail (error, VG_ERROR_INVALID, vg_game_get_capture (game, 0)->line,
                    _ ("a capture needs a token for each player; add two <token> elements, or use "
                       "a <terminal>"));
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      g_autoptr (GError) cause = NULL;

      if (region->token != NULL && vg_game_require_token (game, region->token, &cause) < 0)
        return vg_fail (error, VG_ERROR_INVALID, region->line, "%s", cause->message);
    }
  return TRUE;
}
