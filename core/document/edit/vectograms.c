#include "core/document/edit/vectograms.h"

#include "core/document/edit/names.h"
#include "core/document/edit/private.h"
#include "core/document/edit/shape.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

/* "@stem @number", with the first number from there on that no vectogram has taken. */
static char *
make_name (const VgGame *game, const char *stem, guint number)
{
  g_autoptr (GHashTable) taken = vg_game_index_owners (game);
  for (;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", stem, number);
      if (!g_hash_table_contains (taken, name))
        return g_steal_pointer (&name);
    }
}

/* Adds a vectogram with no moves to the unshared @game, and lends it. It takes @name. */
static VgVectogram *
append (VgGame *game, char *name, VgOwner owner)
{
  VgVectogram *vectogram = vg_vectogram_new (name, owner);
  g_free (name);
  g_ptr_array_add (game->vectograms, vectogram);
  return vectogram;
}

static char *
make_first_name (const VgGame *game, VgOwner owner)
{
  if (owner == VG_OWNER_BOTH)
    /* Translators: the stem of the names of vectograms that both players use, as in "Both 1". */
    return make_name (game, _ ("Both"), 1);
  return make_name (game, vg_player_name (owner == VG_OWNER_E ? VG_E : VG_P), 1);
}

VgGame *
vg_edit_add_vectogram (const VgGame *game, VgOwner owner, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  append (edited, make_first_name (game, owner), owner);
  return vg_edit_finish (edited, error);
}

static VgMoveRule *
append_move (VgVectogram *vectogram, const VgMoveRule *like)
{
  VgMoveRule *rule = vg_move_rule_copy (like);
  g_autoptr (GPtrArray) rules = vg_edit_open_move (rule);

  for (guint i = 0; i < rules->len; i++)
    {
      VgMoveRule *each = rules->pdata[i];
      each->line = 0;
      g_clear_pointer (&each->comment, g_free);
    }
  g_ptr_array_add (vectogram->moves, rule);
  return rule;
}

VgGame *
vg_edit_duplicate_vectogram (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len, NULL);

  const VgVectogram *original = vg_game_get_vectogram (game, index);
  g_autoptr (GRegex) number = g_regex_new (" [0-9]+$", 0, 0, NULL);
  g_autofree char *stem = g_regex_replace_literal (number, original->name, -1, 0, "", 0, NULL);
  VgGame *edited = vg_game_copy (game);
  VgVectogram *copy = append (edited, make_name (game, stem, 2), original->owner);

  for (guint i = 0; i < original->moves->len; i++)
    append_move (copy, vg_vectogram_get_move (original, i));
  return vg_edit_finish (edited, error);
}

/* The definitions serve both vectograms, so they cannot be mirrored with one. */
static gboolean
check_mirrored (const VgGame *game, const VgMoveRule *rule, GError **error)
{
  return vg_edit_check_direct (game, rule, "x", error)
         && vg_edit_check_direct (game, rule, "y", error)
         && vg_edit_check_direct (game, rule, "mover", error);
}

static gboolean
mirror_formula (VgFormula **holder, GError **error)
{
  g_autoptr (GString) spare = g_string_new ("z");
  while (vg_formula_uses (*holder, spare->str))
    g_string_append_c (spare, 'z');
  return vg_edit_replace_name (holder, "x", spare->str, error)
         && vg_edit_replace_name (holder, "y", "x", error)
         && vg_edit_replace_name (holder, spare->str, "y", error)
         && vg_edit_replace_name (holder, "mover", "(-mover)", error);
}

static gboolean
mirror_move (const VgGame *game, VgMoveRule *rule, GError **error)
{
  if (!check_mirrored (game, rule, error))
    return FALSE;

  g_autoptr (GPtrArray) rules = vg_edit_open_move (rule);
  for (guint i = 0; i < rules->len; i++)
    {
      VgFormula **formulas = ((VgMoveRule *) rules->pdata[i])->formulas;
      VgFormula *dx = formulas[VG_RULE_DX];

      formulas[VG_RULE_DX] = formulas[VG_RULE_DY];
      formulas[VG_RULE_DY] = dx;
      for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
        if (!mirror_formula (&formulas[part], error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
is_zone_of (const VgRegion *region, const VgVectogram *vectogram)
{
  return region->kind == VG_REGION_ZONE && g_str_equal (region->vectogram, vectogram->name);
}

/* Whether a zone of @owner has a node of @rect. */
static gboolean
has_zone (const VgGame *game, GHashTable *owners, VgOwner owner, VgRect rect)
{
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (vg_rect_meets (region->rect, rect)
          && (vg_region_get_players (owners, region) & owner) != 0)
        return TRUE;
    }
  return FALSE;
}

/* Makes a @zone that is for one token the other player's token's. */
static gboolean
pass_to_rival (const VgGame *game, VgRegion *zone, GError **error)
{
  int token = vg_game_find_token (game, zone->token), rival = 0;

  if (token < 0)
    return TRUE;

  VgPlayer other = vg_player_other (game->tokens[token].player);
  if (vg_game_count_tokens_of (game, other) != 1)
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a zone is only for “%s”, and the other player has no single token to take "
                       "its reflection; duplicate the vectogram instead"),
                    zone->token);
  while (game->tokens[rival].player != other)
    rival++;
  vg_edit_put_text (&zone->token, game->tokens[rival].name);
  return TRUE;
}

/* Gives @mirror the reflections of @original's zones, if they would hide nothing. */
static gboolean
mirror_zones (VgGame *edited, const VgGame *game, const VgVectogram *original,
              const VgVectogram *mirror, GError **error)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (GPtrArray) zones = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_region_unref);
  VgRect bounds = VG_RECT_EMPTY;

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (!is_zone_of (region, original))
        continue;
      VgRegion *zone = vg_region_new (VG_REGION_ZONE, VG_RECT_ALL);
      g_ptr_array_add (zones, zone);
      for (int column = 0; column < vg_game_count_axes (game); column++)
        vg_region_set_extent (zone, column < 2 ? 1 - column : column,
                              vg_region_get_extent (region, column));
      zone->vectogram = g_strdup (mirror->name);
      zone->token = g_strdup (region->token);
      zone->where = vg_formula_ref (region->where);
      bounds = vg_rect_union (bounds, zone->rect);
      if (!check_mirrored (game, &(VgMoveRule){ { zone->where } }, error)
          || !mirror_formula (&zone->where, error))
        return FALSE;
    }
  if (has_zone (game, owners, mirror->owner, bounds))
    return TRUE;
  for (guint i = 0; i < zones->len; i++)
    if (!pass_to_rival (game, zones->pdata[i], error))
      return FALSE;
  g_ptr_array_extend_and_steal (edited->regions, g_steal_pointer (&zones));
  return TRUE;
}

/* "E weak" becomes "P weak". */
static char *
make_mirror_name (const VgGame *game, const char *name, VgOwner owner)
{
  if (owner == VG_OWNER_BOTH || name[0] != (owner == VG_OWNER_E ? 'P' : 'E')
      || (name[1] != ' ' && name[1] != '\0'))
    return make_first_name (game, owner);

  g_autofree char *turned = g_strconcat (owner == VG_OWNER_E ? "E" : "P", name + 1, NULL);
  if (vg_game_find_vectogram (game, turned) >= 0)
    return make_first_name (game, owner);
  return g_steal_pointer (&turned);
}

VgGame *
vg_edit_mirror_vectogram (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len, NULL);

  const VgVectogram *original = vg_game_get_vectogram (game, index);
  VgOwner owner =
      original->owner == VG_OWNER_BOTH ? VG_OWNER_BOTH : VG_OWNER_BOTH ^ original->owner;
  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgVectogram *mirror = append (edited, make_mirror_name (game, original->name, owner), owner);

  for (guint i = 0; i < original->moves->len; i++)
    if (!mirror_move (game, append_move (mirror, vg_vectogram_get_move (original, i)), error))
      return NULL;
  if (!mirror_zones (edited, game, original, mirror, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_give_own_vectogram (const VgGame *game, guint index, int token, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len && token >= 0 && token < game->n_tokens,
                        NULL);

  const VgVectogram *original = vg_game_get_vectogram (game, index);
  const VgToken *user = &game->tokens[token];
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  VgGame *edited = vg_game_copy (game);
  VgVectogram *copy =
      append (edited,
              g_hash_table_contains (owners, user->name) ? make_name (game, user->name, 2)
                                                         : g_strdup (user->name),
              (VgOwner) (1U << user->player));

  for (guint i = 0; i < original->moves->len; i++)
    append_move (copy, vg_vectogram_get_move (original, i));
  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      gboolean gives = is_zone_of (region, original) && vg_region_applies_to (region, user, owners);

      if (!gives || region->token == NULL)
        g_ptr_array_add (edited->regions, vg_region_ref (region));
      if (!gives)
        continue;
      VgRegion *own =
          region->token != NULL ? vg_region_copy (region) : vg_edit_copy_for (region, user->name);
      vg_edit_put_text (&own->vectogram, copy->name);
      g_ptr_array_add (edited->regions, own);
    }
  return vg_edit_finish (edited, error);
}

/* Whether a later zone of @token has all the nodes of the zone at @index. Only the next few are
 * tried: that is where a vectogram of its own is given. */
static gboolean
is_overruled (const VgGame *game, GHashTable *owners, guint index, const VgToken *token)
{
  const VgRegion *zone = vg_game_get_region (game, index);

  for (guint i = index + 1; i < MIN (index + 1 + VG_MAX_TOKENS, game->regions->len); i++)
    {
      const VgRegion *later = vg_game_get_region (game, i);

      if (later->kind == VG_REGION_ZONE && vg_region_applies_to (later, token, owners)
          && vg_rect_holds (later->rect, zone->rect)
          && (later->where == NULL || vg_formula_equal (later->where, zone->where)))
        return TRUE;
    }
  return FALSE;
}

guint
vg_edit_find_users (const VgGame *game, guint index)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  guint users = 0;

  for (int token = 0; token < game->n_tokens; token++)
    for (guint i = 0; i < game->regions->len && (users & 1U << token) == 0; i++)
      if (is_zone_of (vg_game_get_region (game, i), vg_game_get_vectogram (game, index))
          && vg_region_applies_to (vg_game_get_region (game, i), &game->tokens[token], owners)
          && !is_overruled (game, owners, i, &game->tokens[token]))
        users |= 1U << token;
  return users;
}

VgGame *
vg_edit_rename_vectogram (const VgGame *game, guint index, const char *name, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len, NULL);

  const VgVectogram *original = vg_game_get_vectogram (game, index);
  g_autofree char *clean = vg_edit_clean_text (name);
  int holder = vg_game_find_vectogram (game, clean);

  if (holder == (int) index)
    return vg_game_ref (game);
  if (holder >= 0)
    {
      g_set_error (error, VG_ERROR, VG_ERROR_INVALID, _ ("Another vectogram is called “%s”"),
                   clean);
      return NULL;
    }

  VgGame *edited = vg_game_copy (game);
  for (guint i = 0; i < game->regions->len; i++)
    if (is_zone_of (vg_game_get_region (game, i), original))
      vg_edit_put_text (&vg_edit_unshare_region (edited, i)->vectogram, clean);
  vg_edit_put_text (&vg_edit_unshare_vectogram (edited, index)->name, clean);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_vectogram (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_remove_index (edited->vectograms, index);
  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    if (!is_zone_of (vg_game_get_region (game, i), vg_game_get_vectogram (game, index)))
      g_ptr_array_add (edited->regions, vg_region_ref (vg_game_get_region (game, i)));
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_owner (const VgGame *game, guint index, VgOwner owner, GError **error)
{
  g_return_val_if_fail (index < game->vectograms->len, NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_unshare_vectogram (edited, index)->owner = owner;
  return vg_edit_finish (edited, error);
}
