#include "core/game/game.h"
#include "core/base/spelling.h"
#include "core/game/tokens.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

static void
game_clear (VgGame *game)
{
  g_free (game->title);
  g_free (game->about);
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      g_free (game->coordinates[i].name);
      g_free (game->coordinates[i].step_name);
      g_free (game->coordinates[i].comment);
    }
  for (int i = 0; i < game->n_tokens; i++)
    vg_token_clear (&game->tokens[i]);
  vg_ends_unref (&game->ends);
  g_ptr_array_unref (game->parameters);
  g_ptr_array_unref (game->definitions);
  g_ptr_array_unref (game->vectograms);
  g_ptr_array_unref (game->regions);
  g_ptr_array_unref (game->captures);
  g_free (game->comment);
}

VG_DEFINE_SHARED (VgGame, vg_game, game_clear)

VgGame *
vg_game_new (VgRect lattice)
{
  VgGame *game = g_atomic_rc_box_new0 (VgGame);
  game->title = g_strdup ("");
  game->about = g_strdup ("");
  game->lattice = lattice;
  game->objective = VG_OBJECTIVE_PAYOFF;
  game->parameters = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_parameter_unref);
  game->definitions = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_definition_unref);
  game->vectograms = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_vectogram_unref);
  game->regions = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_region_unref);
  game->captures = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_region_unref);
  return game;
}

VgGame *
vg_game_copy (const VgGame *game)
{
  VgGame *copy = g_atomic_rc_box_new (VgGame);
  *copy = *game;
  copy->title = g_strdup (game->title);
  copy->about = g_strdup (game->about);
  copy->parameters = vg_parts_share (game->parameters);
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      const VgCoordinate *each = &game->coordinates[i];
      copy->coordinates[i] = (VgCoordinate){ g_strdup (each->name), g_strdup (each->step_name),
                                             each->line, g_strdup (each->comment) };
    }
  for (int i = 0; i < game->n_tokens; i++)
    copy->tokens[i] = vg_token_copy (&game->tokens[i]);
  vg_ends_ref (&copy->ends);
  copy->definitions = vg_parts_share (game->definitions);
  copy->vectograms = vg_parts_share (game->vectograms);
  copy->regions = vg_parts_share (game->regions);
  copy->captures = vg_parts_share (game->captures);
  copy->comment = g_strdup (game->comment);
  return copy;
}

const char *
vg_game_get_axis_name (const VgGame *game, int axis)
{
  return axis == 0 ? "x" : axis == 1 ? "y" : game->coordinates[axis - 2].name;
}

const char *
vg_game_get_column_name (const VgGame *game, int column)
{
  return vg_game_has_tokens (game) ? game->tokens[column / 2].columns[column % 2]
                                   : vg_game_get_axis_name (game, column);
}

char *
vg_game_dup_column_names (const VgGame *game, const char *prefix, const char *separator)
{
  GString *names = g_string_new (NULL);
  for (int column = 0; column < vg_game_count_columns (game); column++)
    {
      g_string_append (names, column > 0 ? separator : "");
      if (vg_game_has_tokens (game))
        g_string_append_printf (names, "%s.", game->tokens[column / 2].name);
      g_string_append (names, prefix);
      g_string_append (
          names, vg_game_get_axis_name (game, vg_game_has_tokens (game) ? column % 2 : column));
    }
  return g_string_free (names, FALSE);
}

char *
vg_game_dup_sheet_name (const VgGame *game, VgSheet sheet)
{
  GString *name = g_string_new (NULL);
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    g_string_append_printf (name, "%s%s = %s", i > 0 ? ", " : "", game->coordinates[i].name,
                            vg_label_number (sheet.at[i]).text);
  return g_string_free (name, FALSE);
}

void
vg_coordinate_set_name (VgCoordinate *coordinate, const char *name)
{
  g_autofree char *old = coordinate->name;

  g_free (coordinate->step_name);
  coordinate->name = g_strdup (name);
  coordinate->step_name = g_strconcat ("d", name, NULL);
}

VgCoordinate *
vg_game_add_coordinate (VgGame *game, const char *name, int line, GError **error)
{
  if (vg_game_has_tokens (game))
    {
      vg_tokens_refuse_coordinate (name, line, error);
      return NULL;
    }
  if (game->sheets.count == VG_MAX_MORE)
    {
      vg_fail (error, VG_ERROR_LIMIT, line,
               _ ("a game can have up to %d coordinates besides x and y; remove one"), VG_MAX_MORE);
      return NULL;
    }
  VgCoordinate *coordinate = &game->coordinates[game->sheets.count];
  *coordinate = (VgCoordinate){ .line = line };
  vg_coordinate_set_name (coordinate, name);
  game->sheets.ranges[game->sheets.count++] = (VgRange){ 0, 0 };
  return coordinate;
}

const char *
vg_game_get_part_name (const VgGame *game, VgRulePart part)
{
  static const char *const names[VG_N_RULE_PARTS] = { "dx",    "dy",    [VG_RULE_FROM] = "from",
                                                      "to",    "where", "cost",
                                                      "weight" };
  int index = (int) part - VG_RULE_MORE;
  return index >= 0 && index < vg_game_count_coordinates (game) ? game->coordinates[index].step_name
                                                                : names[part];
}

static const VgMoveRule *
find_move (const VgGame *game, gboolean (*is_wanted) (const VgMoveRule *rule))
{
  for (guint v = 0; v < game->vectograms->len; v++)
    for (guint i = 0; i < vg_game_get_vectogram (game, v)->moves->len; i++)
      if (is_wanted (vg_vectogram_get_move (vg_game_get_vectogram (game, v), i)))
        return vg_vectogram_get_move (vg_game_get_vectogram (game, v), i);
  return NULL;
}

static gboolean
moves_again (const VgMoveRule *rule)
{
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (vg_move_rule_get_outcome (rule, i)->again)
      return TRUE;
  return rule->again;
}

gboolean
vg_game_has_again (const VgGame *game)
{
  return find_move (game, moves_again) != NULL;
}

static gboolean
has_outcomes (const VgMoveRule *rule)
{
  return rule->outcomes != NULL;
}

const VgMoveRule *
vg_game_find_chance (const VgGame *game)
{
  return find_move (game, has_outcomes);
}

gboolean
vg_game_check_columns (const VgGame *game, VgSheet sheet, GError **error)
{
  if (sheet.count == game->sheets.count)
    return TRUE;
  g_autofree char *names = vg_game_dup_column_names (game, "", ",");
  return vg_fail (error, VG_ERROR_REQUEST, 0,
                  _ ("this game needs one number for each of %s, and there are %d"), names,
                  2 + sheet.count);
}

int
vg_game_find_parameter (const VgGame *game, const char *name)
{
  for (guint i = 0; i < game->parameters->len; i++)
    if (g_strcmp0 (vg_game_get_parameter (game, i)->name, name) == 0)
      return (int) i;
  return -1;
}

int
vg_game_find_definition (const VgGame *game, const char *name)
{
  for (guint i = 0; i < game->definitions->len; i++)
    if (g_strcmp0 (vg_game_get_definition (game, i)->name, name) == 0)
      return (int) i;
  return -1;
}

int
vg_game_find_coordinate (const VgGame *game, const char *name)
{
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (g_strcmp0 (game->coordinates[i].name, name) == 0)
      return i;
  return -1;
}

int
vg_game_find_vectogram (const VgGame *game, const char *name)
{
  for (guint i = 0; i < game->vectograms->len; i++)
    if (g_strcmp0 (vg_game_get_vectogram (game, i)->name, name) == 0)
      return (int) i;
  return -1;
}

const char *
vg_game_find_successor (const VgGame *before, const VgGame *after, const char *name)
{
  if (vg_game_find_parameter (after, name) >= 0)
    return name;

  int index = vg_game_find_parameter (before, name);
  if (index < 0 || before->parameters->len != after->parameters->len)
    return NULL;
  const char *other = vg_game_get_parameter (after, (guint) index)->name;
  return vg_game_find_parameter (before, other) < 0 ? other : NULL;
}

int
vg_game_trace_coordinate (const VgGame *before, const VgGame *after, int index)
{
  int same = vg_game_find_coordinate (before, after->coordinates[index].name);

  if (same >= 0 || vg_game_count_coordinates (before) != vg_game_count_coordinates (after))
    return same;
  return vg_game_find_coordinate (after, before->coordinates[index].name) < 0 ? index : -1;
}

gboolean
vg_game_is_set_alike (const VgGame *a, const VgGame *b)
{
  if (!vg_rect_equal (a->lattice, b->lattice) || !vg_sheets_equal (&a->sheets, &b->sheets)
      || a->parameters->len != b->parameters->len)
    return FALSE;
  for (guint i = 0; i < a->parameters->len; i++)
    if (!vg_number_equal (vg_game_get_parameter (a, i)->value, vg_game_get_parameter (b, i)->value))
      return FALSE;
  return TRUE;
}

VgRect
vg_game_get_world (const VgGame *game)
{
  return (VgRect){
    game->open & VG_SIDE_LEFT ? -VG_UNBOUNDED : game->lattice.x0,
    game->open & VG_SIDE_RIGHT ? VG_UNBOUNDED : game->lattice.x1,
    game->open & VG_SIDE_BOTTOM ? -VG_UNBOUNDED : game->lattice.y0,
    game->open & VG_SIDE_TOP ? VG_UNBOUNDED : game->lattice.y1,
  };
}

/* A formula stays one, so that the end still follows its parameters further out. */
static void
push_end (int64_t *end, VgFormula **formula, int64_t wanted, int sign)
{
  if (ABS (wanted) == VG_UNBOUNDED || wanted * sign <= *end * sign)
    return;
  *end = wanted;
  if (*formula == NULL)
    return;
  g_autofree char *text = g_strdup_printf ("%s(%s, %" PRId64 ")", sign > 0 ? "max" : "min",
                                           vg_formula_get_text (*formula), wanted);
  vg_formula_unref (*formula);
  *formula = vg_formula_parse (text, NULL);
}

VgGame *
vg_game_with_area (const VgGame *game, VgRect area)
{
  VgGame *grown = vg_game_copy (game);

  if (vg_rect_is_empty (area))
    return grown;
  push_end (&grown->lattice.x0, &grown->ends.of[0][0], area.x0, -1);
  push_end (&grown->lattice.x1, &grown->ends.of[0][1], area.x1, 1);
  push_end (&grown->lattice.y0, &grown->ends.of[1][0], area.y0, -1);
  push_end (&grown->lattice.y1, &grown->ends.of[1][1], area.y1, 1);
  vg_game_spread_tokens (grown);
  return grown;
}

gboolean
vg_game_check_parameter (const VgGame *game, const char *name, GError **error)
{
  if (vg_game_find_parameter (game, name) >= 0)
    return TRUE;

  g_autofree const char **names = g_new0 (const char *, game->parameters->len + 1);
  for (guint i = 0; i < game->parameters->len; i++)
    names[i] = vg_game_get_parameter (game, i)->name;
  const char *nearest = vg_spelling_nearest (name, names);
  if (vg_game_find_coordinate (game, name) >= 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("“%s” is a coordinate, not a parameter"), name);
  if (nearest != NULL)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("the game has no parameter “%s”; did you mean “%s”?"), name, nearest);
  return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the game has no parameter “%s”"), name);
}

gboolean
vg_game_set_value (VgGame *game, const char *name, VgNumber value, GError **error)
{
  int index = vg_game_find_parameter (game, name);
  if (index < 0)
    return vg_game_check_parameter (game, name, error);

  g_autoptr (VgParameter) old = game->parameters->pdata[index];
  VgParameter *parameter = game->parameters->pdata[index] = vg_parameter_copy (old);
  parameter->value = value;
  return TRUE;
}

gboolean
vg_game_follow_values (VgGame *game, GError **error)
{
  for (guint i = 0; i < game->parameters->len; i++)
    if (!vg_number_is_whole (vg_game_get_parameter (game, i)->value))
      return vg_game_finish (game, error);
  return vg_game_resolve (game, error);
}

static VgMeaning
get_meaning (VgNumber value)
{
  return (VgMeaning){ vg_number_is_whole (value) ? VG_NAME_PARAMETER : VG_NAME_FRACTION,
                      vg_number_is_whole (value) ? value.units : 0,
                      .real = vg_number_to_real (value) };
}

VgGame *
vg_game_with_value (const VgGame *game, const char *name, VgNumber value, GError **error)
{
  g_autoptr (VgGame) changed = vg_game_copy (game);
  return vg_game_set_value (changed, name, value, error) && vg_game_follow_values (changed, error)
             ? g_steal_pointer (&changed)
             : NULL;
}

VgNames *
vg_game_dup_names (const VgGame *game)
{
  VgNames *names = vg_names_new ();

  for (guint i = 0; i < game->parameters->len; i++)
    vg_names_add (names, vg_game_get_parameter (game, i)->name,
                  get_meaning (vg_game_get_parameter (game, i)->value));
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    vg_names_add (names, game->coordinates[i].name, (VgMeaning){ VG_NAME_COORDINATE, 2 + i });
  for (int column = 0; column < 2 * game->n_tokens; column++)
    vg_names_add (names, vg_game_get_column_name (game, column),
                  (VgMeaning){ VG_NAME_TOKEN, column });
  for (guint i = 0; i < game->definitions->len; i++)
    {
      const VgDefinition *each = vg_game_get_definition (game, i);
      vg_names_add (names, each->name,
                    (VgMeaning){ each->table != NULL ? VG_NAME_TABLE : VG_NAME_FORMULA, i,
                                 (const char *const *) each->arguments, each->formula,
                                 each->table });
    }
  return names;
}

GHashTable *
vg_game_index_owners (const VgGame *game)
{
  GHashTable *owners = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);
      g_hash_table_insert (owners, vectogram->name, GUINT_TO_POINTER (vectogram->owner));
    }
  return owners;
}

VgOwner
vg_region_get_players (GHashTable *owners, const VgRegion *region)
{
  if (region->kind != VG_REGION_ZONE)
    return 0;
  return GPOINTER_TO_UINT (g_hash_table_lookup (owners, region->vectogram));
}
