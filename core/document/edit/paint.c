/* A stroke goes in three steps. Loose paint that it touches is lifted off the list, one shape for
 * each ink. Regions that it finishes hiding are dropped. Then the shapes, cut by the stroke or
 * joined with it, are put back at the end of the list. */
#include "core/document/edit/paint.h"

#include "core/document/edit/private.h"
#include "core/game/tokens.h"

/* Leaving a region in, or painting a node that has the ink already, is always right. So a search
 * for such savings may give up, and does: after this many regions in one search, or this many looks
 * in one stroke. */
#define PATIENCE 500
#define MAX_LOOKS 3000000

/* Regions compete within layers: one for each player's zones, as in VgOwner, and this one. */
#define GROUND (VG_OWNER_BOTH + 1U)

/* Each token has these three layers, and so has a token that is yet to be added. What is painted
 * thus stays right when one is added or changes sides. */
#define LAYERS_OF_A_TOKEN 3
#define ON_EVERY_MAP 01111U
G_STATIC_ASSERT (VG_MAX_TOKENS == 3);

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
  gboolean on_top; /* it leaves other inks alone */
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
  guint layers =
      region->kind == VG_REGION_ZONE ? vg_region_get_players (stroke->owners, region) : GROUND;
  int token = region->token != NULL ? vg_game_find_token (stroke->game, region->token) : -1;

  return token >= 0 ? layers << LAYERS_OF_A_TOKEN * token : layers * ON_EVERY_MAP;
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

/* Whether @region surely has all of its rectangle on the sheets of @more, whatever the parameters.
 */
static gboolean
is_solid_on (const VgRegion *region, const VgRange *more)
{
  return region->where == NULL && vg_ends_are_numbers (&region->ends)
         && vg_edit_sheets_hold (region->more, more);
}

/* The region at @index, if it is still there and may compete in @layers for some node of @rect on
 * one of the stroke's sheets. */
static const VgRegion *
get_rival (const Stroke *stroke, guint index, VgRect rect, guint layers)
{
  const VgRegion *region = vg_game_get_region (stroke->game, index);
  VgEditReach reach = vg_edit_get_reach (region);

  if (stroke->gone[index] || !vg_rect_meets (reach.rect, rect)
      || !vg_edit_sheets_meet (reach.more, stroke->ink->more))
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
      if (region == NULL || !vg_shape_meets (open, region->rect)
          || !vg_edit_sheets_meet (region->more, stroke->ink->more))
        continue;
      if (patience-- == 0)
        return needed;
      if (same_ink (region, stroke->ink))
        {
          if (!is_solid_on (region, stroke->ink->more)
              || (stroke->layers & ~get_layers (stroke, region)) != 0)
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

static gboolean
is_spared (const Stroke *stroke, const VgRegion *region)
{
  return stroke->on_top && !same_ink (region, stroke->ink);
}

/* Whether @region is paint that the stroke may cut. A band is cut only by a band that runs the same
 * way, so that it stays one; and paint on other sheets than the stroke's is not cut at all. */
static gboolean
may_cut (const Stroke *stroke, const VgRegion *region)
{
  return region->line == 0 && region->comment == NULL && is_solid_on (region, stroke->ink->more)
         && vg_edit_sheets_hold (stroke->ink->more, region->more) && !is_spared (stroke, region)
         && vg_rect_is_rows (region->rect) == vg_rect_is_rows (stroke->bounds)
         && vg_rect_is_columns (region->rect) == vg_rect_is_columns (stroke->bounds);
}

/* Whether the region at @index is paint that can be cut and moved to the end of the list. */
static gboolean
is_loose (Stroke *stroke, guint index)
{
  const VgRegion *region = vg_game_get_region (stroke->game, index);

  if (!may_cut (stroke, region) || get_layers (stroke, region) != stroke->layers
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
  VgEditReach reach = vg_edit_get_reach (region);
  int patience = PATIENCE;

  if ((layers & ~stroke->layers) != 0 || is_spared (stroke, region)
      || !vg_edit_sheets_hold (stroke->ink->more, reach.more))
    return FALSE;
  if (vg_shape_covers (stroke->shape, reach.rect))
    return TRUE;
  if (!may_look_past (stroke, index))
    return FALSE;

  g_autoptr (VgShape) shown = vg_shape_new (reach.rect);
  for (guint i = 0; i < stroke->patches->len; i++)
    vg_shape_remove (shown, g_array_index (stroke->patches, Patch, i).nodes);
  for (guint i = index + 1; i < stroke->game->regions->len && !vg_shape_is_empty (shown); i++)
    {
      const VgRegion *later = get_rival (stroke, i, reach.rect, layers);
      if (later == NULL || !is_solid_on (later, reach.more)
          || (layers & ~get_layers (stroke, later)) != 0)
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
      vg_edit_add_pieces (edited, patch->ink, patch->nodes);
    }

  /* Leaving out nodes that have the ink already can take more rectangles than it saves. */
  const Patch *own = &g_array_index (stroke->patches, Patch, 0);
  g_autoptr (VgShape) needed = find_needed (stroke, own->nodes);
  g_autoptr (GArray) some = vg_shape_list_rects (needed);
  g_autoptr (GArray) all = vg_shape_list_rects (own->nodes);
  vg_edit_add_pieces (edited, own->ink, some->len <= all->len ? needed : own->nodes);
  return edited;
}

static VgRegion *
copy_ink (const VgRegion *ink, const VgSheet *sheet)
{
  VgRegion *copy = vg_edit_new_region (ink->kind, ink->rect, sheet);
  copy->token = g_strdup (ink->token);
  if (ink->kind == VG_REGION_TERMINAL)
    copy->payoff = vg_formula_ref (ink->payoff);
  if (ink->kind == VG_REGION_ZONE)
    copy->vectogram = g_strdup (ink->vectogram);
  return copy;
}

/* A stroke for all tokens cuts the paint that is for one where it stands in the list, since the
 * other maps may see what lies under it. */
static VgGame *
cut_own_paint (const Stroke *stroke)
{
  const VgGame *game = stroke->game;

  if (!vg_game_has_tokens (game) || stroke->ink->token != NULL)
    return vg_game_ref (game);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  gboolean changed = FALSE;

  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      if (region->token == NULL || (get_layers (stroke, region) & ~stroke->layers) != 0
          || !vg_shape_meets (stroke->shape, region->rect) || !may_cut (stroke, region))
        {
          g_ptr_array_add (edited->regions, vg_region_ref (region));
          continue;
        }
      g_autoptr (VgShape) rest = vg_shape_new (region->rect);
      vg_shape_remove (rest, stroke->shape);
      vg_edit_add_pieces (edited, region, rest);
      changed = TRUE;
    }
  return vg_game_ref (changed ? edited : game);
}

static VgGame *
paint (const VgGame *game, const VgShape *shape, const VgSheet *sheet, const VgRegion *ink,
       gboolean on_top, GError **error)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  g_autoptr (VgRegion) own = copy_ink (ink, sheet);
  Stroke stroke = {
    shape, vg_shape_get_bounds (shape), own, 0, owners, game, NULL, patches, .on_top = on_top
  };

  stroke.layers = get_layers (&stroke, own);
  g_autoptr (VgGame) cut = cut_own_paint (&stroke);
  g_autofree gboolean *gone = g_new0 (gboolean, cut->regions->len + 1);
  stroke.game = cut;
  stroke.gone = gone;

  g_autoptr (VgShape) needed = find_needed (&stroke, shape);
  if (vg_shape_is_empty (needed))
    return cut == game ? vg_game_ref (game) : vg_edit_finish (g_steal_pointer (&cut), error);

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
vg_edit_paint (const VgGame *game, const VgShape *shape, const VgSheet *sheet, const VgRegion *ink,
               GError **error)
{
  return paint (game, shape, sheet, ink, FALSE, error);
}

VgGame *
vg_edit_paint_on_top (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                      const VgRegion *ink, GError **error)
{
  return paint (game, shape, sheet, ink, TRUE, error);
}
