/* Gathers the entries of the legend. */
#include "core/figure/legend.h"

#include "core/figure/captures.h"
#include "core/figure/curves.h"
#include "core/figure/figure.h"
#include "core/figure/forks.h"
#include "core/figure/layers/vectograms.h"
#include "core/figure/pieces.h"
#include "core/figure/played.h"
#include "core/figure/selection.h"
#include "core/figure/setup.h"
#include "core/figure/tags.h"
#include "core/figure/terrain.h"
#include "core/figure/tints.h"
#include "core/game/reach.h"

#include <glib/gi18n.h>

static gboolean
is_area (const VgKey *key)
{
  return key->kind == VG_KEY_TINT || key->kind == VG_KEY_BAR || key->kind == VG_KEY_SWATCH
         || key->kind == VG_KEY_HATCH;
}

static void
add_layer (const VgPainting *painting, const VgLayerSpec *spec, GArray *keys)
{
  guint first = keys->len;

  spec->explain (painting, keys);
  for (guint i = keys->len; i-- > first;)
    {
      VgKey *key = &g_array_index (keys, VgKey, i);

      if (is_area (key) && vg_tints_are_covered (painting, spec->layer))
        g_array_remove_index (keys, i);
      else if (key->kind == VG_KEY_MARK || key->kind == VG_KEY_ABOVE || key->kind == VG_KEY_BELOW)
        key->pen.role = vg_painting_dim (painting, spec->layer, key->pen.role);
    }
  for (guint i = first; i < keys->len; i++)
    {
      g_array_index (keys, VgKey, i).owner = spec->layer;
      g_array_index (keys, VgKey, i).rank = spec->rank;
    }
}

static void
add_fence (const VgPainting *painting, GArray *keys)
{
  gboolean walls = FALSE, terminals = FALSE;

  for (guint i = 0; i < painting->game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (painting->game, i);
      gboolean shown = vg_rect_meets (region->rect, painting->viewport->area)
                       && vg_region_is_on (region, painting->ground);

      walls = walls || (shown && region->kind == VG_REGION_WALL);
      terminals = terminals || (shown && region->kind == VG_REGION_TERMINAL);
    }
  if (terminals && vg_keys_get_words (painting)->terminal != NULL)
    vg_keys_add_phrase (keys, painting, (VgKey){ VG_KEY_TERMINAL, { VG_ROLE_INK } },
                        vg_keys_get_words (painting)->terminal);
  if (walls)
    vg_keys_add (keys,
                 (VgKey){ VG_KEY_CURVE, { VG_ROLE_WALL, 0.3 * painting->em }, VG_MARK_SQUARE },
                 _ ("wall"));
}

/* A page has warnings for this, and a screen only its legend. */
static void
add_omissions (VgPainting *painting, GArray *keys)
{
  for (guint i = 0; i < VG_N_LAYERS && painting->solution != NULL; i++)
    if (vg_layers[i]->is_crowded != NULL && vg_painting_shows (painting, vg_layers[i]->layer)
        && vg_layers[i]->is_crowded (painting))
      /* Translators: %s is the title of a layer. */
      vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("%s: too many to draw in this view"),
                   _ (vg_layers[i]->title));
}

static gboolean
has_stubs (const VgPainting *painting)
{
  VgRect reach = vg_board_estimate_reach (painting->figure->board, painting->game->lattice),
         from = vg_painting_get_sources (painting);
  VgRect ends = { from.x0 + reach.x0, from.x1 + reach.x1, from.y0 + reach.y0, from.y1 + reach.y1 };

  /* A screen is spared the planning where it can be. */
  if (painting->viewport->on_screen
      && (!vg_painting_shows (painting, VG_LAYER_MOVES) || vg_rect_holds (painting->near, ends)))
    return FALSE;
  return vg_figure_find_stubs (painting->figure, painting->viewport, &(VgBox){ 0 });
}

static void
clear_key (gpointer data)
{
  g_free (((VgKey *) data)->text);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) ((const VgKey *) a)->rank - (int) ((const VgKey *) b)->rank;
}

static gboolean
tells_the_players (const GArray *keys)
{
  VG_FOR_EACH (const VgKey, key, keys)
    if (key->pen.dash == VG_DASH_DASHED && key->kind != VG_KEY_LEAVING && key->kind != VG_KEY_CURVE)
      return TRUE;
  return FALSE;
}

static gboolean
are_same_pens (VgPen a, VgPen b)
{
  return a.role == b.role && a.width == b.width && a.dash == b.dash;
}

/* In black and white a mark has only its shape. Tints of different layers are kept apart as they
 * are drawn. */
static gboolean
look_the_same (const VgKey *a, const VgKey *b)
{
  if (a->kind == VG_KEY_MARK && b->kind == VG_KEY_MARK)
    return a->mark == b->mark;
  return a->kind == b->kind && a->token == b->token && a->fill == b->fill && a->mark == b->mark
         && are_same_pens (a->pen, b->pen) && are_same_pens (a->other, b->other)
         && g_strcmp0 (a->sample, b->sample) == 0 && a->colour == b->colour
         && (a->kind != VG_KEY_TINT || a->owner == b->owner || a->pen.role == VG_ROLE_PAPER);
}

/* Puts @key, the last of @keys, together with an earlier one that looks the same or says the same.
 */
static void
join_last (GArray *keys)
{
  VgKey *key = &g_array_index (keys, VgKey, keys->len - 1);

  for (guint i = 0; i + 1 < keys->len; i++)
    {
      VgKey *earlier = &g_array_index (keys, VgKey, i), moved = *key;
      gboolean says = g_strcmp0 (earlier->text, key->text) == 0
                      && (earlier->owner == VG_LAYER_ZONES) == (key->owner == VG_LAYER_ZONES);
      gboolean looks = earlier->text != NULL && look_the_same (earlier, key);

      if (!says && (!looks || key->kind == VG_KEY_NONE))
        continue;
      key->text = NULL;
      g_array_remove_index (keys, keys->len - 1);
      if (!looks)
        {
          g_clear_pointer (&earlier->text, g_free);
          g_array_insert_val (keys, i + 1, moved);
          return;
        }
      if (!says)
        {
          g_autofree char *own = earlier->text;

          earlier->text = g_strconcat (own, "; ", moved.text, NULL);
        }
      g_free (moved.text);
      return;
    }
}

static GArray *
new_keys (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (VgKey));

  g_array_set_clear_func (keys, clear_key);
  return keys;
}

static void
add_own_keys (VgPainting *painting, GArray *keys)
{
  vg_pieces_explain (painting, keys);
  vg_pieces_explain_slice (painting, keys);
  vg_played_explain (painting, keys);
  for (guint i = 0; i < VG_N_LAYERS; i++)
    if (vg_layers[i]->explain != NULL && vg_painting_shows (painting, vg_layers[i]->layer)
        && (painting->solution != NULL || (vg_layers[i]->traits & VG_TRAIT_RULES) != 0))
      add_layer (painting, vg_layers[i], keys);
  if (has_stubs (painting))
    vg_keys_add (keys, (VgKey){ VG_KEY_CUT_ARROW, { VG_ROLE_INK, 0.1 * painting->em } },
                 _ ("long move, cut short"));
  g_array_sort (keys, compare_ranks);
  vg_curves_explain (painting, keys);
  vg_captures_explain (painting, keys);
  if (vg_terrain_is_shown (painting))
    vg_terrain_explain (painting, keys);
  else
    add_fence (painting, keys);
  if (painting->viewport->on_screen && !vg_rect_is_empty (painting->visible))
    add_omissions (painting, keys);
  vg_selection_explain (painting, keys);
  vg_forks_explain (painting, keys);
  vg_tags_explain (painting, keys);
}

/* Adds what only @figure needs of @keys, each after the entry that it follows there. */
static void
add_other_keys (const VgFigure *figure, const VgPainting *first, GArray *keys)
{
  g_autoptr (GArray) own = new_keys ();
  g_auto (VgPainting) painting;
  guint place = 0;

  vg_painting_init (&painting, figure, first->viewport, first->draw);
  vg_painting_survey (&painting);
  add_own_keys (&painting, own);
  VG_FOR_EACH (VgKey, key, own)
    {
      guint known = 0;

      while (known < keys->len && !g_str_equal (g_array_index (keys, VgKey, known).text, key->text))
        known++;
      if (known == keys->len)
        {
          known = place;
          g_array_insert_val (keys, place, *key);
          key->text = NULL;
        }
      place = known + 1;
    }
}

GArray *
vg_legend_list_keys (VgPainting *painting, const VgFigure *others, guint n_others)
{
  g_autoptr (GArray) all = new_keys ();
  GArray *keys = new_keys ();

  add_own_keys (painting, all);
  for (guint i = 0; i < n_others; i++)
    add_other_keys (&others[i], painting, all);
  if (!tells_the_players (all) && !vg_painting_has_tokens (painting))
    vg_bands_explain (painting, keys);
  VG_FOR_EACH (VgKey, key, all)
    {
      g_array_append_val (keys, *key);
      key->text = NULL;
      join_last (keys);
    }
  return keys;
}
