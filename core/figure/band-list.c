#include "core/figure/band-list.h"

#include "core/game/tokens.h"

/* More than fit beside any lattice. */
#define MAX_BANDS 400
#define MAX_UNBANDED 24

typedef enum
{
  SHAPE_OTHER,
  SHAPE_ROWS = 1,
  SHAPE_COLUMNS = 2,
  SHAPE_ALL = SHAPE_ROWS | SHAPE_COLUMNS
} Shape;

typedef struct
{
  int region, vectogram;
} Zone;

static Shape
get_shape (const VgGame *game, const VgRegion *zone)
{
  VgRect rect = zone->rect, lattice = game->lattice;
  int token = vg_game_find_token (game, zone->token);

  if (zone->where != NULL
      || (token >= 0 && vg_game_count_tokens_of (game, game->tokens[token].player) > 1))
    return SHAPE_OTHER;
  return (rect.x0 <= lattice.x0 && rect.x1 >= lattice.x1 ? SHAPE_ROWS : 0)
         | (rect.y0 <= lattice.y0 && rect.y1 >= lattice.y1 ? SHAPE_COLUMNS : 0);
}

/* Adds the parts of @band that no band of @side, which is in order, covers yet. */
static void
add_uncovered (GArray *side, VgBand band)
{
  for (guint i = 0; i <= side->len && band.from <= band.to && side->len < MAX_BANDS; i++)
    {
      VgBand gap = band;
      int64_t next = i < side->len ? g_array_index (side, VgBand, i).to + 1 : band.to + 1;

      if (i < side->len)
        gap.to = MIN (band.to, g_array_index (side, VgBand, i).from - 1);
      if (gap.from <= gap.to)
        g_array_insert_vals (side, i++, &gap, 1);
      band.from = MAX (band.from, next);
    }
}

static gboolean
has_vectogram (const GArray *bands, int vectogram)
{
  for (guint i = 0; i < bands->len; i++)
    if (g_array_index (bands, VgBand, i).vectogram == vectogram)
      return TRUE;
  return FALSE;
}

static void
append_unshared (GArray *bands, const GArray *more)
{
  VG_FOR_EACH (const VgBand, band, more)
    {
      gboolean shared = !band->banded && has_vectogram (bands, band->vectogram);

      for (guint j = 0; j < bands->len && !shared; j++)
        {
          const VgBand *other = &g_array_index (bands, VgBand, j);

          shared = other->region == band->region
                   && (other->rows != band->rows
                       || (other->from == band->from && other->to == band->to));
        }
      if (!shared)
        g_array_append_vals (bands, band, 1);
    }
}

/* Whether @player has anything to move in @zone. */
static gboolean
has_token_in (const VgGame *game, const VgRegion *zone, VgPlayer player)
{
  int token = vg_game_find_token (game, zone->token);

  return token >= 0 ? game->tokens[token].player == player
                    : !vg_game_has_tokens (game) || vg_game_count_tokens_of (game, player) > 0;
}

static void
list_player (const VgGame *game, VgRect area, VgPlayer player, const GArray *zones, GArray *bands)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (VgBand));
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (VgBand));
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (VgBand));

  for (guint i = zones->len; i-- > 0;)
    {
      Zone found = g_array_index (zones, Zone, i);
      const VgRegion *zone = vg_game_get_region (game, found.region);
      VgRect rect = vg_rect_intersect (zone->rect, area);
      VgBand band = { found.region, found.vectogram, player, player == VG_E };
      Shape shape;

      if (!vg_owner_includes (vg_game_get_vectogram (game, band.vectogram)->owner, player)
          || !has_token_in (game, zone, player))
        continue;
      shape = get_shape (game, zone);
      band.banded = shape != SHAPE_OTHER;
      /* A zone of everything is what is left of the side that has bands. */
      if (shape == SHAPE_ALL && (rows->len > 0) != (columns->len > 0))
        band.rows = rows->len > 0;
      else if (shape == SHAPE_ROWS || shape == SHAPE_COLUMNS)
        band.rows = shape == SHAPE_ROWS;
      band.from = band.rows ? rect.y0 : rect.x0;
      band.to = band.rows ? rect.y1 : rect.x1;
      if (band.banded)
        add_uncovered (band.rows ? rows : columns, band);
      else if (others->len < MAX_UNBANDED && !has_vectogram (others, band.vectogram))
        g_array_prepend_val (others, band);
      if (shape == SHAPE_ALL)
        break;
    }
  append_unshared (bands, rows);
  append_unshared (bands, columns);
  append_unshared (bands, others);
}

GArray *
vg_game_list_bands (const VgGame *game, VgRect area, VgSheet sheet)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (Zone));
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (VgBand));

  for (guint i = 0; i < game->vectograms->len; i++)
    g_hash_table_insert (indices, vg_game_get_vectogram (game, i)->name, GUINT_TO_POINTER (i));
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      if (region->kind == VG_REGION_ZONE && vg_rect_meets (region->rect, area)
          && vg_region_is_on (region, sheet))
        g_array_append_vals (
            zones,
            &(Zone){ (int) i, GPOINTER_TO_INT (g_hash_table_lookup (indices, region->vectogram)) },
            1);
    }
  list_player (game, area, VG_E, zones, bands);
  list_player (game, area, VG_P, zones, bands);
  return bands;
}
