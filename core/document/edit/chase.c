#include "core/document/edit/chase.h"

#include "core/document/edit/private.h"
#include "core/document/edit/tokens.h"

#include <glib/gi18n.h>

/* Translators: the name of the vectogram that slow ground gives. */
static const char slow_name[] = N_ ("Slow");

/* The steps that go at most @along on an axis and @in_all on both, with the wait last. */
static void
add_vectogram (VgGame *game, const char *name, VgOwner owner, int along, int in_all)
{
  VgVectogram *vectogram = vg_vectogram_new (name, owner);

  VG_FOR_NODES (step, ((VgRect){ -along, along, -along, along }))
    if (ABS (step.x) + ABS (step.y) <= in_all && (step.x != 0 || step.y != 0))
      g_ptr_array_add (vectogram->moves, vg_move_rule_new (step));
  g_ptr_array_add (vectogram->moves, vg_move_rule_new ((VgVec){ 0, 0 }));
  g_ptr_array_add (game->vectograms, vectogram);
}

static VgRegion *
new_zone (const char *vectogram)
{
  VgRegion *zone = vg_region_new (VG_REGION_ZONE, VG_RECT_ALL);

  zone->vectogram = g_strdup (vectogram);
  return zone;
}

VgGame *
vg_edit_new_chase (void)
{
  g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0, 11, 0, 8 });

  game->objective = VG_OBJECTIVE_TIME;
  /* Translators: the names of the vectograms of a mouse and a cat. */
  add_vectogram (game, _ ("Scurry"), VG_OWNER_E, 1, 2);
  add_vectogram (game, _ ("Pounce"), VG_OWNER_P, 2, 2);
  for (guint i = 0; i < game->vectograms->len; i++)
    g_ptr_array_add (game->regions, new_zone (vg_game_get_vectogram (game, i)->name));
  return vg_edit_add_tokens (game, NULL);
}

typedef struct
{
  const VgShape *shape;
  const VgSheet *sheet;
  const VgRegion *ink; /* NULL: the eraser is used */
  gboolean on_top;
  VgEraser eraser;
} Stroke;

static VgGame *
apply (const VgGame *game, Stroke stroke, const char *token, GError **error)
{
  stroke.eraser.token = token;
  if (stroke.ink == NULL)
    return vg_edit_erase_zones (game, stroke.shape, stroke.sheet, stroke.eraser, error);

  g_autoptr (VgRegion) ink = vg_edit_copy_for (stroke.ink, token);
  return (stroke.on_top ? vg_edit_paint_on_top : vg_edit_paint) (game, stroke.shape, stroke.sheet,
                                                                 ink, error);
}

static VgGame *
apply_for (const VgGame *game, Stroke stroke, guint tokens, GError **error)
{
  guint all = (1U << game->n_tokens) - 1;

  if ((tokens & all) == all)
    return apply (game, stroke, NULL, error);

  VgGame *edited = vg_game_ref (game);
  for (int i = 0; i < game->n_tokens && edited != NULL; i++)
    if ((tokens & 1U << i) != 0)
      {
        g_autoptr (VgGame) before = edited;

        edited = apply (before, stroke, game->tokens[i].name, error);
      }
  return edited;
}

VgGame *
vg_edit_paint_for (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                   const VgRegion *ink, guint tokens, GError **error)
{
  return apply_for (game, (Stroke){ shape, sheet, ink }, tokens, error);
}

VgGame *
vg_edit_erase_zones_for (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                         VgEraser eraser, guint tokens, GError **error)
{
  return apply_for (game, (Stroke){ shape, sheet, .eraser = eraser }, tokens, error);
}

static int
find_slow (const VgGame *game)
{
  int index = vg_game_find_vectogram (game, _ (slow_name));

  return index >= 0 ? index : vg_game_find_vectogram (game, slow_name);
}

VgGame *
vg_edit_paint_slow (const VgGame *game, const VgShape *shape, guint tokens, GError **error)
{
  gboolean has_slow = find_slow (game) >= 0;
  g_autoptr (VgGame) ready = has_slow ? vg_game_ref (game) : vg_game_copy (game);

  if (!has_slow)
    add_vectogram (ready, _ (slow_name), VG_OWNER_BOTH, 1, 1);

  g_autoptr (VgRegion) ink =
      new_zone (vg_game_get_vectogram (ready, (guint) find_slow (ready))->name);
  return apply_for (ready, (Stroke){ shape, NULL, ink, TRUE }, tokens, error);
}

VgGame *
vg_edit_clear_ground (const VgGame *game, const VgShape *shape, guint tokens, GError **error)
{
  g_autoptr (VgRegion) ink = vg_region_new (VG_REGION_PLAYABLE, VG_RECT_ALL);
  g_autoptr (VgGame) cleared = vg_edit_paint_for (game, shape, NULL, ink, tokens, error);
  int slow = find_slow (game);

  if (cleared == NULL || slow < 0)
    return g_steal_pointer (&cleared);
  return vg_edit_erase_zones_for (
      cleared, shape, NULL,
      (VgEraser){ VG_OWNER_BOTH, vg_game_get_vectogram (game, (guint) slow)->name }, tokens, error);
}
