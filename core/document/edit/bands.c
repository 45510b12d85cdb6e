/* Everything here is written for rows; columns are rows of the transposed rectangles. */
#include "core/document/edit/bands.h"

#include "core/document/edit/private.h"
#include "core/document/edit/regions.h"
#include "core/document/edit/shape.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

static VgRect
as_rows (VgRect rect, VgBandsOf of)
{
  return of == VG_BANDS_OF_ROWS ? rect : vg_rect_transpose (rect);
}

VgRect
vg_edit_make_band (const VgGame *game, VgRegionKind kind, VgBandsOf of, int64_t a, int64_t b)
{
  VgRect lattice = as_rows (game->lattice, of);
  VgRect world = as_rows (vg_game_get_world (game), of);
  VgRect band = { -VG_UNBOUNDED, VG_UNBOUNDED, MIN (a, b), MAX (a, b) };

  if (band.y0 <= lattice.y0)
    band.y0 = world.y0;
  if (band.y1 >= lattice.y1)
    band.y1 = kind == VG_REGION_ZONE ? VG_UNBOUNDED : world.y1;
  return as_rows (band, of);
}

VgRect
vg_edit_widen_to_band (const VgGame *game, VgRegionKind kind, VgRect rect)
{
  gboolean rows = rect.x0 <= game->lattice.x0 && rect.x1 >= game->lattice.x1;
  gboolean columns = rect.y0 <= game->lattice.y0 && rect.y1 >= game->lattice.y1;

  if (rows && columns)
    return VG_RECT_ALL;
  if (rows)
    return vg_edit_make_band (game, kind, VG_BANDS_OF_ROWS, rect.y0, rect.y1);
  if (columns)
    return vg_edit_make_band (game, kind, VG_BANDS_OF_COLUMNS, rect.x0, rect.x1);
  return rect;
}

/* A zone of whole rows. The rows are numbered so that the border moves up. */
typedef struct
{
  guint region;
  int64_t first, last;
} Band;

static Band
orient (guint region, VgRect rows, int64_t sign)
{
  return (Band){ region, sign > 0 ? rows.y0 : -rows.y1, sign > 0 ? rows.y1 : -rows.y0 };
}

static GArray *
list_bands (const VgGame *game, VgSheet sheet, int token, VgPlayer player, VgBandsOf of,
            int64_t sign)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (Band));
  VgRect lattice = as_rows (game->lattice, of);

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      VgRect rect = as_rows (region->rect, of);
      Band band = orient (i, rect, sign);
      if (vg_owner_includes (vg_region_get_players (owners, region), player)
          && (!vg_game_has_tokens (game)
              || vg_region_applies_to (region, &game->tokens[token], owners))
          && region->where == NULL && vg_region_is_on (region, sheet) && rect.x0 <= lattice.x0
          && rect.x1 >= lattice.x1)
        g_array_append_val (bands, band);
    }
  return bands;
}

/* The index of the band that shows in @row, or -1. */
static int
find_shown (const GArray *bands, int64_t row)
{
  int i = (int) bands->len - 1;
  while (
      i >= 0
      && (g_array_index (bands, Band, i).first > row || g_array_index (bands, Band, i).last < row))
    i--;
  return i;
}

/* The last row before something other than the band @shown, or than a gap, takes over from @row. */
static int64_t
find_last_row (const GArray *bands, int shown, int64_t row)
{
  int64_t last = shown >= 0 ? g_array_index (bands, Band, shown).last : VG_UNBOUNDED;
  for (guint i = shown + 1; i < bands->len; i++)
    if (g_array_index (bands, Band, i).first > row)
      last = MIN (last, g_array_index (bands, Band, i).first - 1);
  return last;
}

/* Whether the band @outer is on all the sheets and maps of the band @inner. */
static gboolean
holds_sheets (const VgGame *game, const GArray *bands, int outer, int inner)
{
  const VgRegion *a = vg_game_get_region (game, g_array_index (bands, Band, outer).region);
  const VgRegion *b = vg_game_get_region (game, g_array_index (bands, Band, inner).region);

  return vg_edit_sheets_hold (a->more, b->more)
         && (vg_edit_get_tokens (game, b) & ~vg_edit_get_tokens (game, a)) == 0;
}

static gboolean
put_band (VgGame *game, Band band, VgBandsOf of, int64_t sign, GError **error)
{
  if (band.first > band.last)
    {
      /* It was hidden before, and must not come to light. */
      g_ptr_array_remove_index (game->regions, band.region);
      return TRUE;
    }

  VgRegion *region = vg_edit_unshare_region (game, band.region);
  VgRect before = region->rect, rect = as_rows (before, of);
  rect.y0 = sign > 0 ? band.first : -band.last;
  rect.y1 = sign > 0 ? band.last : -band.first;
  region->rect = as_rows (rect, of);
  return vg_edit_shift_ends (&region->ends, before, region->rect, error);
}

VgGame *
vg_edit_move_border (const VgGame *game, VgSheet sheet, int token, VgPlayer player, VgBandsOf of,
                     int64_t from, int64_t to, GError **error)
{
  int64_t sign = to > from ? 1 : -1;
  g_autoptr (GArray) bands = list_bands (game, sheet, token, player, of, sign);
  int64_t start = sign > 0 ? from : 1 - from;
  int growing = find_shown (bands, start - 1);
  int giving = find_shown (bands, start);
  VgRect lattice = as_rows (game->lattice, of);
  Band rows = orient (0, lattice, sign);
  Band reach = orient (
      0, as_rows (vg_edit_make_band (game, VG_REGION_ZONE, of, lattice.y0, lattice.y1), of), sign);
  /* A band keeps a row of the lattice, but a gap may be closed altogether. */
  int64_t limit = MIN (find_last_row (bands, giving, start), rows.last) + (giving < 0);
  int64_t end = MIN (sign > 0 ? to : 1 - to, limit);

  /* A band that runs on past the lattice has its border at the edge. */
  if (growing == giving && start == rows.first)
    growing = -1;
  if (growing == giving || end <= start)
    return vg_game_ref (game);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  int dragged = growing >= 0 ? growing : giving;
  for (int i = (int) bands->len - 1; i >= 0; i--)
    {
      Band band = g_array_index (bands, Band, i);
      if (i == growing && band.last < end - 1)
        band.last = end > rows.last ? reach.last : end - 1;
      else if ((i == giving && (growing < 0 || band.first >= start))
               || (i > growing && band.first >= start && band.first < end))
        band.first = end;
      else
        continue;

      /* On its other sheets nothing would fill the rows that it gives up. */
      if (!holds_sheets (game, bands, dragged, i))
        {
          if (i < dragged)
            continue;
          vg_fail (
              error, VG_ERROR_INVALID, 0,
              vg_game_has_tokens (game)
                  ? _ ("these bands are for different tokens; change their ranges on the Regions "
                       "page, or paint over them")
                  : _ ("these bands lie on different sheets; change their ranges on the Regions "
                       "page, or paint over them"));
          return NULL;
        }
      if (!put_band (edited, band, of, sign, error))
        return NULL;
    }
  return vg_edit_finish (g_steal_pointer (&edited), error);
}
