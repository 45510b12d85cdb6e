#include "core/game/tokens.h"

#include "core/base/parse.h"

#include <glib/gi18n.h>

void
vg_token_set_name (VgToken *token, const char *name)
{
  g_autofree char *old = token->name;

  token->name = g_strdup (name);
  for (int i = 0; i < 2; i++)
    {
      g_free (token->columns[i]);
      token->columns[i] = g_strconcat (name, i == 0 ? ".x" : ".y", NULL);
    }
}

VgToken
vg_token_copy (const VgToken *token)
{
  VgToken copy = { .player = token->player,
                   .line = token->line,
                   .comment = g_strdup (token->comment) };

  vg_token_set_name (&copy, token->name);
  return copy;
}

void
vg_token_clear (VgToken *token)
{
  g_free (token->name);
  g_free (token->columns[0]);
  g_free (token->columns[1]);
  g_free (token->comment);
  *token = (VgToken){ 0 };
}

void
vg_game_spread_tokens (VgGame *game)
{
  VgRect lattice = game->lattice;

  if (!vg_game_has_tokens (game))
    return;
  game->sheets = (VgSheets){ 2 * (game->n_tokens - 1) };
  for (int i = 0; i < game->sheets.count; i++)
    game->sheets.ranges[i] =
        i % 2 == 0 ? (VgRange){ lattice.x0, lattice.x1 } : (VgRange){ lattice.y0, lattice.y1 };
}

VgSheets
vg_game_confine_sheets (const VgGame *game, VgSheets sheets, VgRect area)
{
  const VgRange ranges[VG_MAX_MORE] = {
    { area.x0, area.x1 }, { area.y0, area.y1 }, { area.x0, area.x1 }, { area.y0, area.y1 }
  };

  return vg_game_has_tokens (game) ? vg_sheets_intersect (&sheets, ranges) : sheets;
}

void
vg_tokens_refuse_coordinate (const char *name, int line, GError **error)
{
  vg_fail (
      error, VG_ERROR_INVALID, line,
      _ ("tokens do not combine with more coordinates; remove the tokens, or the coordinate “%s”"),
      name);
}

VgToken *
vg_game_add_token (VgGame *game, const char *name, VgPlayer player, int line, GError **error)
{
  if (vg_game_count_coordinates (game) > 0)
    {
      vg_tokens_refuse_coordinate (game->coordinates[0].name, line, error);
      return NULL;
    }
  if (game->n_tokens == VG_MAX_TOKENS)
    {
      vg_fail (error, VG_ERROR_LIMIT, line, _ ("a game can have up to %d tokens; remove one"),
               VG_MAX_TOKENS);
      return NULL;
    }

  VgToken *token = &game->tokens[game->n_tokens++];
  *token = (VgToken){ .player = player, .line = line };
  vg_token_set_name (token, name);
  vg_game_spread_tokens (game);
  return token;
}

void
vg_game_remove_token (VgGame *game, int index)
{
  vg_token_clear (&game->tokens[index]);
  for (int i = index + 1; i < game->n_tokens; i++)
    game->tokens[i - 1] = game->tokens[i];
  game->tokens[--game->n_tokens] = (VgToken){ 0 };
  game->sheets = (VgSheets){ 0 };
  vg_game_spread_tokens (game);
}

int
vg_game_find_token (const VgGame *game, const char *name)
{
  for (int i = 0; i < game->n_tokens; i++)
    if (g_strcmp0 (game->tokens[i].name, name) == 0)
      return i;
  return -1;
}

int
vg_game_require_token (const VgGame *game, const char *name, GError **error)
{
  const char *names[VG_MAX_TOKENS + 1] = { NULL };
  int index = vg_game_find_token (game, name);

  if (index >= 0)
    return index;
  for (int i = 0; i < game->n_tokens; i++)
    names[i] = game->tokens[i].name;

  g_autofree char *typed = vg_parse_excerpt (name);
  g_autofree char *all = g_strjoinv (", ", (char **) names);
  if (vg_game_has_tokens (game))
    vg_fail (error, VG_ERROR_REQUEST, 0, _ ("there is no token “%s”; those of this game are %s"),
             typed, all);
  else
    vg_fail (error, VG_ERROR_REQUEST, 0,
             _ ("there is no token “%s”: this game has no <token> elements"), typed);
  return -1;
}

int
vg_game_trace_token (const VgGame *before, const VgGame *after, int index)
{
  int same = vg_game_find_token (before, after->tokens[index].name);

  if (same >= 0 || before->n_tokens != after->n_tokens)
    return same;
  return vg_game_find_token (after, before->tokens[index].name) < 0 ? index : -1;
}

gboolean
vg_game_has_same_sides (const VgGame *a, const VgGame *b)
{
  for (int i = 0; i < MIN (a->n_tokens, b->n_tokens); i++)
    if (a->tokens[i].player != b->tokens[i].player)
      return FALSE;
  return a->n_tokens == b->n_tokens;
}

gboolean
vg_tokens_have_changed (const VgGame *before, const VgGame *after)
{
  for (int i = 0; i < after->n_tokens; i++)
    if (vg_game_find_token (before, after->tokens[i].name) != i)
      return TRUE;
  return !vg_game_has_same_sides (before, after);
}

int
vg_game_count_tokens_of (const VgGame *game, VgPlayer player)
{
  int count = 0;

  for (int i = 0; i < game->n_tokens; i++)
    count += game->tokens[i].player == player;
  return count;
}

gboolean
vg_region_applies_to (const VgRegion *region, const VgToken *token, GHashTable *owners)
{
  return (region->token == NULL || g_str_equal (region->token, token->name))
         && (region->kind != VG_REGION_ZONE
             || vg_owner_includes (vg_region_get_players (owners, region), token->player));
}

VgGame *
vg_game_dup_map (const VgGame *game, int index)
{
  const VgToken *token = &game->tokens[index];
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (VgRegion) empty = vg_region_new (VG_REGION_PLAYABLE, VG_RECT_EMPTY);
  VgGame *map = vg_game_copy (game);

  while (vg_game_has_tokens (map))
    vg_game_remove_token (map, 0);
  g_ptr_array_set_size (map->captures, 0);
  for (guint i = 0; i < game->regions->len; i++)
    if (!vg_region_applies_to (vg_game_get_region (game, i), token, owners))
      {
        vg_region_unref (map->regions->pdata[i]);
        map->regions->pdata[i] = vg_region_ref (empty);
      }
  for (guint i = 0; i < game->vectograms->len; i++)
    if (vg_game_get_vectogram (game, i)->owner == VG_OWNER_BOTH)
      {
        g_autoptr (VgVectogram) shared = map->vectograms->pdata[i];
        VgVectogram *own = map->vectograms->pdata[i] = vg_vectogram_copy (shared);

        own->owner = (VgOwner) (1U << token->player);
      }
  return map;
}

VgFormula *
vg_capture_dup_condition (const VgRegion *capture, const VgGame *game)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (capture->where != NULL)
    return vg_formula_ref (capture->where);
  for (const VgToken *a = game->tokens; a < game->tokens + game->n_tokens; a++)
    for (const VgToken *b = a + 1; b < game->tokens + game->n_tokens; b++)
      if (a->player != b->player)
        g_string_append_printf (text, "%s%s == %s and %s == %s", text->len > 0 ? " or " : "",
                                a->columns[0], b->columns[0], a->columns[1], b->columns[1]);
  return text->len > 0 ? vg_formula_parse (text->str, NULL) : vg_formula_new_number (0);
}

guint
vg_tokens_of (const VgGame *game, VgOwner owner)
{
  guint tokens = 0;

  for (int i = 0; i < game->n_tokens; i++)
    tokens |= vg_owner_includes (owner, game->tokens[i].player) ? 1U << i : 0;
  return tokens;
}

char *
vg_game_dup_places (const VgGame *game, VgState state, guint tokens, VgNodeForm form)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_tokens; i++)
    if ((tokens & 1U << i) != 0)
      {
        g_string_append (text, text->len > 0 ? ", " : "");
        /* Translators: a token's name, and its node. */
        g_string_append_printf (text, _ ("%s at %s"), game->tokens[i].name,
                                vg_label_node (vg_state_get_token (state, i), VG_FLAT, form).text);
      }
  return g_string_free (text, FALSE);
}

char *
vg_game_dup_slice_name (const VgGame *game, int token, VgSheet sheet)
{
  if (!vg_game_has_tokens (game))
    return vg_game_dup_sheet_name (game, sheet);
  return vg_game_dup_places (game, vg_slice_get_state (sheet, token, (VgVec){ 0, 0 }, VG_E),
                             ~(1U << token), VG_FORM_PAIR);
}
