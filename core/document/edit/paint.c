/* A stroke goes in three steps. Loose paint that it touches is lifted off the list, one shape for
 * each ink. Regions that it finishes hiding are dropped. Then the shapes, cut by the stroke or
 * joined with it, are put back at the end of the list. */
#include "core/document/edit/paint.h"

#include "core/document/edit/private.h"

/* Leaving a region in, or painting a node that has the ink already, is always right. So a search
 * for such savings may give up, and does: after this many regions in one search, or this many looks
 * in one stroke. */
#define PATIENCE 500
#define MAX_LOOKS 3000000

/* Regions compete within layers: one for each player's zones, as in VgOwner, and this one. */
#define GROUND (VG_OWNER_BOTH + 1U)

typedef struct
{
  VgRegion *ink;
  VgShape *nodes;
} Patch;

typedef struct
{
  const VgShape *shape;
  VgRect bounds;
  const VgRegion *ink;
  guint layers;
  GHashTable *owners;
  const VgGame *game;
  gboolean *gone;  /* by region */
  GArray *patches; /* of Patch; the first has the stroke's ink */
  gsize looks;
} Stroke;

static void
patch_clear (gpointer data)
{
  Patch *patch = data;
  vg_region_unref (patch->ink);
  vg_shape_free (patch->nodes);
}

static guint
get_layers (const Stroke *stroke, const VgRegion *region)
{
  return region->kind == VG_REGION_ZONE ? vg_region_get_players (stroke->owners, region) : GROUND;
}

static gboolean
same_ink (const VgRegion *a, const VgRegion *b)
{
  int64_t first = 0;
  int64_t second = 0;

  if (a->kind != b->kind)
    return FALSE;
  if (a->kind == VG_REGION_ZONE)
    return g_str_equal (a->vectogram, b->vectogram);
  if (a->kind != VG_REGION_TERMINAL)
    return TRUE;
  if (vg_formula_get_number (a->payoff, &first) && vg_formula_get_number (b->payoff, &second))
    return first == second;
  return vg_formula_equal (a->payoff, b->payoff);
}

/* The region at @index, if it is still there and competes in @layers for some node of @rect. */
static const VgRegion *
get_rival (const Stroke *stroke, guint index, VgRect rect, guint layers)
{
  const VgRegion *region = vg_game_get_region (stroke->game, index);
  if (stroke->gone[index] || !vg_rect_meets (region->rect, rect))
    return NULL;
  return (get_layers (stroke, region) & layers) != 0 ? region : NULL;
}

/* The part of @nodes that the remaining regions do not give the stroke's ink already. */
static VgShape *
find_needed (const Stroke *stroke, const VgShape *nodes)
{
  g_autoptr (VgShape) open = vg_shape_copy (nodes);
  VgShape *needed = vg_shape_copy (nodes);
  VgRect bounds = vg_shape_get_bounds (nodes);
  int patience = PATIENCE;

  for (guint i = stroke->game->regions->len; i-- > 0;)
    {
      const VgRegion *region = get_rival (stroke, i, bounds, stroke->layers);
      if (region == NULL || !vg_shape_meets (open, region->rect))
        continue;
      if (patience-- == 0)
        return needed;
      if (same_ink (region, stroke->ink))
        {
          if (region->where != NULL)
            continue;
          g_autoptr (VgShape) given = vg_shape_copy (open);
          vg_shape_clip (given, region->rect);
          vg_shape_remove (needed, given);
        }
      vg_shape_remove_rect (open, region->rect);
    }
  if (stroke->ink->kind == VG_REGION_PLAYABLE)
    vg_shape_remove (needed, open);
  return needed;
}

/* Whether the stroke can still afford a look at every region after @index. */
static gboolean
may_look_past (Stroke *stroke, guint index)
{
  stroke->looks += stroke->game->regions->len - index;
  return stroke->looks <= MAX_LOOKS;
}

/* Whether the region at @index is paint that can be cut and moved to the end of the list. A band is
 * cut only by a band that runs the same way, so that it stays one. */
static gboolean
is_loose (Stroke *stroke, guint index)
{
  const VgRegion *region = vg_game_get_region (stroke->game, index);

  if (region->line != 0 || region->comment != NULL || region->where != NULL
      || get_layers (stroke, region) != stroke->layers
      || vg_rect_is_rows (region->rect) != vg_rect_is_rows (stroke->bounds)
      || vg_rect_is_columns (region->rect) != vg_rect_is_columns (stroke->bounds)
      || !may_look_past (stroke, index))
    return FALSE;
  for (guint i = index + 1; i < stroke->game->regions->len; i++)
    if (get_rival (stroke, i, region->rect, stroke->layers) != NULL)
      return FALSE;
  return TRUE;
}

static Patch *
get_patch (Stroke *stroke, const VgRegion *ink)
{
  guint i = 0;
  while (i < stroke->patches->len && !same_ink (g_array_index (stroke->patches, Patch, i).ink, ink))
    i++;
  if (i == stroke->patches->len)
    {
      Patch patch = { vg_region_ref (ink), vg_shape_new (VG_RECT_EMPTY) };
      g_array_append_val (stroke->patches, patch);
    }
  return &g_array_index (stroke->patches, Patch, i);
}

/* Lifts the loose paint that the stroke overlaps, and that of its own ink which it only touches. */
static void
lift_loose (Stroke *stroke)
{
  for (guint i = stroke->game->regions->len; i-- > 0;)
    {
      const VgRegion *region =
          get_rival (stroke, i, vg_rect_grow (stroke->bounds, 1), stroke->layers);
      if (region == NULL)
        continue;
      VgRect reach = vg_rect_grow (region->rect, same_ink (region, stroke->ink) ? 1 : 0);
      if (!vg_shape_meets (stroke->shape, reach) || !is_loose (stroke, i))
        continue;

      /* What was lifted before lay over this region. */
      g_autoptr (VgShape) shown = vg_shape_new (region->rect);
      for (guint j = 0; j < stroke->patches->len; j++)
        vg_shape_remove (shown, g_array_index (stroke->patches, Patch, j).nodes);
      vg_shape_add (get_patch (stroke, region)->nodes, shown);
      stroke->gone[i] = TRUE;
    }
}

/* Whether the region at @index lies wholly under the patches and the later regions. */
static gboolean
is_buried (Stroke *stroke, guint index)
{
  const VgRegion *region = vg_game_get_region (stroke->game, index);
  guint layers = get_layers (stroke, region);
  int patience = PATIENCE;

  if ((layers & ~stroke->layers) != 0)
    return FALSE;
  if (vg_shape_covers (stroke->shape, region->rect))
    return TRUE;
  if (!may_look_past (stroke, index))
    return FALSE;

  g_autoptr (VgShape) shown = vg_shape_new (region->rect);
  for (guint i = 0; i < stroke->patches->len; i++)
    vg_shape_remove (shown, g_array_index (stroke->patches, Patch, i).nodes);
  for (guint i = index + 1; i < stroke->game->regions->len && !vg_shape_is_empty (shown); i++)
    {
      const VgRegion *later = get_rival (stroke, i, region->rect, layers);
      if (later == NULL || later->where != NULL || (layers & ~get_layers (stroke, later)) != 0)
        continue;
      if (patience-- == 0)
        return FALSE;
      vg_shape_remove_rect (shown, later->rect);
    }
  return vg_shape_is_empty (shown);
}

static void
drop_buried (Stroke *stroke)
{
  for (guint i = 0; i < stroke->game->regions->len; i++)
    {
      const VgRegion *region = get_rival (stroke, i, stroke->bounds, stroke->layers);
      if (region != NULL && vg_shape_meets (stroke->shape, region->rect) && is_buried (stroke, i))
        stroke->gone[i] = TRUE;
    }
}

/* Adds a copy of @like for each rectangle of @nodes. Only the first keeps the comment. */
static void
add_pieces (VgGame *game, const VgRegion *like, const VgShape *nodes)
{
  g_autoptr (GArray) rects = vg_shape_list_rects (nodes);
  for (guint i = 0; i < rects->len; i++)
    {
      VgRegion *piece = vg_region_copy (like);
      piece->rect = g_array_index (rects, VgRect, i);
      if (i > 0)
        g_clear_pointer (&piece->comment, g_free);
      g_ptr_array_add (game->regions, piece);
    }
}

static VgGame *
put_back (const Stroke *stroke)
{
  VgGame *edited = vg_game_copy (stroke->game);

  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < stroke->game->regions->len; i++)
    if (!stroke->gone[i])
      g_ptr_array_add (edited->regions, vg_region_ref (vg_game_get_region (stroke->game, i)));

  for (guint i = 1; i < stroke->patches->len; i++)
    {
      const Patch *patch = &g_array_index (stroke->patches, Patch, i);
      add_pieces (edited, patch->ink, patch->nodes);
    }

  /* Leaving out nodes that have the ink already can take more rectangles than it saves. */
  const Patch *own = &g_array_index (stroke->patches, Patch, 0);
  g_autoptr (VgShape) needed = find_needed (stroke, own->nodes);
  g_autoptr (GArray) some = vg_shape_list_rects (needed);
  g_autoptr (GArray) all = vg_shape_list_rects (own->nodes);
  add_pieces (edited, own->ink, some->len <= all->len ? needed : own->nodes);
  return edited;
}

static VgRegion *
copy_ink (const VgRegion *ink)
{
  VgRegion *copy = vg_region_new (ink->kind, ink->rect);
  if (ink->kind == VG_REGION_TERMINAL)
    copy->payoff = vg_formula_ref (ink->payoff);
  if (ink->kind == VG_REGION_ZONE)
    copy->vectogram = g_strdup (ink->vectogram);
  return copy;
}

VgGame *
vg_edit_paint (const VgGame *game, const VgShape *shape, const VgRegion *ink, GError **error)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  g_autofree gboolean *gone = g_new0 (gboolean, game->regions->len + 1);
  g_autoptr (VgRegion) own = copy_ink (ink);
  Stroke stroke = { shape, vg_shape_get_bounds (shape), own, 0, owners, game, gone, patches };

  stroke.layers = get_layers (&stroke, own);
  g_autoptr (VgShape) needed = find_needed (&stroke, shape);
  if (vg_shape_is_empty (needed))
    return vg_game_ref (game);

  g_array_set_clear_func (patches, patch_clear);
  get_patch (&stroke, own);
  lift_loose (&stroke);
  for (guint i = 1; i < patches->len; i++)
    vg_shape_remove (g_array_index (patches, Patch, i).nodes, shape);
  vg_shape_add (get_patch (&stroke, own)->nodes, shape);
  drop_buried (&stroke);
  return vg_edit_finish (put_back (&stroke), error);
}

VgGame *
vg_edit_erase_zones (const VgGame *game, const VgShape *shape, VgOwner players, GError **error)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (VgGame) edited = vg_game_copy (game);
  gboolean changed = FALSE;

  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if ((vg_region_get_players (owners, region) & players) == 0
          || !vg_shape_meets (shape, region->rect))
        {
          g_ptr_array_add (edited->regions, vg_region_ref (region));
          continue;
        }
      /* No element says "no zone", so the zones themselves have to be cut. */
      g_autoptr (VgShape) rest = vg_shape_new (region->rect);
      vg_shape_remove (rest, shape);
      add_pieces (edited, region, rest);
      changed = TRUE;
    }
  return changed ? vg_edit_finish (g_steal_pointer (&edited), error) : vg_game_ref (game);
}
