#include "ui/edit/region-list.h"

#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgRegionList
{
  GObject parent_instance;
  GPtrArray *regions;
};

static char *
describe_kind (const VgRegion *region)
{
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
describe (const VgRegion *region)
{
  g_autofree char *kind = describe_kind (region);
  g_autofree char *rect = vg_describe_rect (region->rect);

  if (region->where == NULL)
    return g_strdup_printf ("%s: %s", kind, rect);
  if (vg_rect_equal (region->rect, VG_RECT_ALL))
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
  return VG_REGION_LIST (model)->regions->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  if (position >= get_n_items (model))
    return NULL;
  g_autofree char *text = describe (g_ptr_array_index (VG_REGION_LIST (model)->regions, position));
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
  g_autoptr (GPtrArray) before = self->regions;
  GPtrArray *after = game->regions;
  guint common = MIN (before->len, after->len);
  guint head = 0;
  guint tail = 0;

  /* Edits share the regions that they leave alone, so the list keeps its place. */
  while (head < common && before->pdata[head] == after->pdata[head])
    head++;
  while (head + tail < common
         && before->pdata[before->len - 1 - tail] == after->pdata[after->len - 1 - tail])
    tail++;
  self->regions = g_ptr_array_ref (after);
  if (head + tail < MAX (before->len, after->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->len - head - tail,
                                after->len - head - tail);
}

static void
vg_region_list_finalize (GObject *object)
{
  g_ptr_array_unref (VG_REGION_LIST (object)->regions);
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
  self->regions = g_ptr_array_new ();
}
