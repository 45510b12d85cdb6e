/* No element says "no zone", so erasing has to cut the zones themselves. */
#include "core/document/edit/paint.h"

#include "core/document/edit/private.h"
#include "core/game/tokens.h"

/* Whether the eraser has an end in a column where an end of @zone is a formula. Pieces cut there
 * would be right only for the present values of the parameters. */
static gboolean
would_cut_formula (const VgRegion *zone, const GArray *rects, const VgRange *more)
{
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    VG_FOR_EACH (const VgRect, rect, rects)
      if (vg_extent_has_formula (vg_region_get_extent (zone, column))
          && !vg_range_equal (vg_extent_gather (rect, more, &zone->ends, column).range,
                              VG_RANGE_ALL))
        return TRUE;
  return FALSE;
}

static void
append_test (GString *tests, const char *name, const char *sign, int64_t end)
{
  if (ABS (end) != VG_UNBOUNDED)
    g_string_append_printf (tests, "%s%s %s %" PRId64, tests->len > 0 ? " and " : "", name, sign,
                            end);
}

/* A formula that holds at the nodes of @rect on the sheets of @more. */
static char *
dup_tests (const VgGame *game, const VgRect *rect, const VgRange *more)
{
  GString *tests = g_string_new (NULL);

  for (int column = 0; column < vg_game_count_axes (game); column++)
    {
      VgRange range = vg_extent_gather (rect, more, &game->ends, column).range;
      const char *name = vg_game_get_axis_name (game, column);
      append_test (tests, name, range.low == range.high ? "==" : ">=", range.low);
      if (range.low != range.high)
        append_test (tests, name, "<=", range.high);
    }
  return g_string_free (tests, FALSE);
}

/* Adds @zone with a `where` that leaves out @rects. */
static gboolean
add_excepting (VgGame *game, const VgRegion *zone, const GArray *rects, const VgRange *more,
               GError **error)
{
  const char *old = zone->where != NULL ? vg_formula_get_text (zone->where) : "";
  g_autoptr (GString) where = g_string_new (NULL);

  g_string_printf (where, vg_edit_has_outside_brackets (old, "\\bor\\b") ? "(%s)" : "%s", old);
  VG_FOR_EACH (const VgRect, rect, rects)
    if (vg_rect_meets (*rect, zone->rect) && where->len <= 4 * (gsize) VG_MAX_FORMULA_LENGTH)
      {
        g_autofree char *tests = dup_tests (game, rect, more);
        g_string_append_printf (where, "%snot (%s)", where->len > 0 ? " and " : "", tests);
      }

  VgRegion *rest = vg_region_copy (zone);
  g_ptr_array_add (game->regions, rest);
  vg_edit_put_formula (&rest->where, vg_formula_parse (where->str, error));
  return rest->where != NULL;
}

/* Adds what is left of @zone: its sheets on either side of @more, and then the rest of those. */
static void
add_cut (VgGame *game, const VgRegion *zone, const VgShape *shape, const VgRange *more)
{
  g_autoptr (VgRegion) middle = vg_region_copy (zone);
  g_autoptr (VgShape) rest = vg_shape_new (zone->rect);

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      VgRange sides[] = { { zone->more[i].low, more[i].low - 1 },
                          { more[i].high + 1, zone->more[i].high } };
      for (int side = 0; side < 2; side++)
        if (vg_range_size (sides[side]) > 0)
          {
            VgRegion *piece = vg_region_copy (middle);
            piece->more[i] = sides[side];
            g_ptr_array_add (game->regions, piece);
            g_clear_pointer (&middle->comment, g_free);
          }
      middle->more[i] = vg_range_intersect (zone->more[i], more[i]);
    }
  vg_shape_remove (rest, shape);
  vg_edit_add_pieces (game, middle, rest);
}

static gboolean
is_erased (const VgGame *game, GHashTable *owners, const VgRegion *zone, VgEraser eraser)
{
  int token = vg_game_find_token (game, eraser.token);

  return (vg_region_get_players (owners, zone) & eraser.players) != 0
         && (eraser.vectogram == NULL || g_str_equal (zone->vectogram, eraser.vectogram))
         && (token < 0 || vg_region_applies_to (zone, &game->tokens[token], owners));
}

/* Gives each token but @token that has @zone a copy of its own, and returns the zone that is left
 * for @token, which may be NULL for all. */
static VgRegion *
split_off (VgGame *game, GHashTable *owners, const VgRegion *zone, const char *token)
{
  VgRegion *own = vg_region_copy (zone);

  for (int i = 0; token != NULL && i < game->n_tokens; i++)
    if (!g_str_equal (game->tokens[i].name, token)
        && vg_region_applies_to (zone, &game->tokens[i], owners))
      {
        g_ptr_array_add (game->regions, vg_edit_copy_for (zone, game->tokens[i].name));
        vg_edit_put_text (&own->token, token);
      }
  return own;
}

VgGame *
vg_edit_erase_zones (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                     VgEraser eraser, GError **error)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (GArray) rects = vg_shape_list_rects (shape);
  g_autoptr (VgGame) edited = vg_game_copy (game);
  g_autoptr (VgRegion) sheets = vg_edit_new_region (VG_REGION_ZONE, VG_RECT_ALL, sheet);
  gboolean changed = FALSE;

  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (!is_erased (game, owners, region, eraser) || !vg_shape_meets (shape, region->rect)
          || !vg_edit_sheets_meet (region->more, sheets->more))
        {
          g_ptr_array_add (edited->regions, vg_region_ref (region));
          continue;
        }
      changed = TRUE;
      g_autoptr (VgRegion) zone = split_off (edited, owners, region, eraser.token);
      VgEditReach reach = vg_edit_get_reach (zone);
      if (vg_shape_covers (shape, reach.rect) && vg_edit_sheets_hold (sheets->more, reach.more))
        continue;
      if (!would_cut_formula (zone, rects, sheets->more))
        add_cut (edited, zone, shape, sheets->more);
      else if (!add_excepting (edited, zone, rects, sheets->more, error))
        return NULL;
    }
  return changed ? vg_edit_finish (g_steal_pointer (&edited), error) : vg_game_ref (game);
}
