#include "ui/edit/region-list.h"

#include "core/view/panels.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgRegionList
{
  GObject parent_instance;
  VgGame *game;
};

static char *
describe_kind (const VgGame *game, const VgRegion *region)
{
  int64_t payoff = 0;

  if (vg_game_has_tokens (game) && region->kind == VG_REGION_TERMINAL
      && vg_formula_get_number (region->payoff, &payoff) && payoff == 1 && !game->objective->pays)
    return g_strdup (_ ("Exit"));
  switch (region->kind)
    {
    case VG_REGION_TERMINAL:
      return g_strdup_printf (_ ("Terminal paying %s"),
                              region->payoff != NULL ? vg_formula_get_text (region->payoff) : "0");
    case VG_REGION_WALL:
      return g_strdup (_ ("Wall"));
    case VG_REGION_PLAYABLE:
      return g_strdup (_ ("Playable"));
    default:
      return g_strdup_printf (_ ("Zone of %s"), region->vectogram);
    }
}

static char *
describe (const VgGame *game, const VgRegion *region)
{
  g_autofree char *plain = describe_kind (game, region);
  /* Translators: a kind of region, such as "Wall", and the name of a token. */
  g_autofree char *kind = region->token != NULL
                              ? g_strdup_printf (_ ("%s for %s"), plain, region->token)
                              : g_strdup (plain);
  g_autofree char *rect = vg_describe_ranges (game, region);

  if (region->where == NULL)
    return g_strdup_printf ("%s: %s", kind, rect);
  if (g_str_equal (rect, _ ("everywhere")))
    return g_strdup_printf (_ ("%s: where %s"), kind, vg_formula_get_text (region->where));
  return g_strdup_printf (_ ("%s: %s, where %s"), kind, rect, vg_formula_get_text (region->where));
}

static GType
get_item_type (GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return VG_REGION_LIST (model)->game->regions->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  if (position >= get_n_items (model))
    return NULL;
  const VgGame *game = VG_REGION_LIST (model)->game;
  g_autofree char *text = describe (game, vg_game_get_region (game, position));
  return gtk_string_object_new (text);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (VgRegionList, vg_region_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

void
vg_region_list_set_game (VgRegionList *self, const VgGame *game)
{
  g_autoptr (VgGame) old = self->game;
  GPtrArray *before = old->regions, *after = game->regions;
  gboolean reworded = vg_coordinates_have_changed (old, game) || old->n_tokens != game->n_tokens
                      || (vg_game_has_tokens (game) && old->objective != game->objective);
  guint common = reworded ? 0 : MIN (before->len, after->len);
  guint head = 0;
  guint tail = 0;

  /* Edits share the regions that they leave alone, so the list keeps its place. */
  while (head < common && before->pdata[head] == after->pdata[head])
    head++;
  while (head + tail < common
         && before->pdata[before->len - 1 - tail] == after->pdata[after->len - 1 - tail])
    tail++;
  self->game = vg_game_ref (game);
  if (head + tail < MAX (before->len, after->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->len - head - tail,
                                after->len - head - tail);
}

static void
vg_region_list_finalize (GObject *object)
{
  vg_game_unref (VG_REGION_LIST (object)->game);
  G_OBJECT_CLASS (vg_region_list_parent_class)->finalize (object);
}

static void
vg_region_list_class_init (VgRegionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_region_list_finalize;
}

static void
vg_region_list_init (VgRegionList *self)
{
  self->game = vg_game_new (VG_RECT_EMPTY);
}
