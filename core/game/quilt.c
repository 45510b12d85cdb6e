#include "core/game/quilt.h"

/* The room of an empty patchwork, in patches. */
#define EMPTY_PATCHES 8

static guint
find_stretch (const GArray *cuts, int64_t value)
{
  guint low = 0;
  for (guint n = cuts->len + 1; n > 1; n -= n / 2)
    if (g_array_index (cuts, int64_t, low + n / 2 - 1) <= value)
      low += n / 2;
  return low;
}

static void
cut_sheets (VgQuilt *quilt, const VgSheets *sheets, const GPtrArray *regions)
{
  *quilt = (VgQuilt){ 0 };
  for (int i = 0; i < sheets->count; i++)
    {
      VgRange inside = { sheets->ranges[i].low + 1, sheets->ranges[i].high };
      GArray *cuts = quilt->cuts[i] = g_array_new (FALSE, FALSE, sizeof (int64_t));
      for (guint r = 0; r < regions->len; r++)
        {
          VgRange range = ((const VgRegion *) regions->pdata[r])->more[i];
          if (vg_range_contains (inside, range.low))
            g_array_append_val (cuts, range.low);
          if (vg_range_contains (inside, ++range.high))
            g_array_append_val (cuts, range.high);
        }
      if (vg_cuts_sort (cuts)->len > 0)
        quilt->n_cut = i + 1;
    }
}

/* The stretches that @region covers, or all of them if it is NULL, as if each were a sheet. */
static VgSheets
cover (const VgQuilt *quilt, const VgSheets *sheets, const VgRegion *region)
{
  VgSheets covered = region != NULL ? vg_sheets_intersect (sheets, region->more) : *sheets;

  for (int i = 0; i < sheets->count; i++)
    if (vg_range_size (covered.ranges[i]) > 0)
      covered.ranges[i] = (VgRange){ find_stretch (quilt->cuts[i], covered.ranges[i].low),
                                     find_stretch (quilt->cuts[i], covered.ranges[i].high) };
  return covered;
}

double
vg_quilt_count_patches (const VgSheets *sheets, const GPtrArray *regions)
{
  VgQuilt quilt;

  cut_sheets (&quilt, sheets, regions);
  VgSheets covered = cover (&quilt, sheets, NULL);
  double count = EMPTY_PATCHES * vg_sheets_size (&covered);
  for (guint i = 0; i < regions->len; i++)
    {
      covered = cover (&quilt, sheets, regions->pdata[i]);
      count += vg_sheets_size (&covered);
    }
  vg_quilt_clear (&quilt);
  return count;
}

void
vg_quilt_init (VgQuilt *quilt, const VgSheets *sheets, const GArray *patches,
               const GPtrArray *regions)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();

  VG_FOR_EACH (const VgPatch, patch, patches)
    g_ptr_array_add (own, regions->pdata[patch->id]);
  cut_sheets (quilt, sheets, own);

  VgSheets all = cover (quilt, sheets, NULL);
  while (lists->len < vg_sheets_size (&all))
    g_ptr_array_add (lists, g_array_new (FALSE, FALSE, sizeof (VgPatch)));
  VG_FOR_EACH (const VgPatch, patch, patches)
    {
      VgSheets covered = cover (quilt, sheets, regions->pdata[patch->id]);
      VG_FOR_SHEETS (stretches, &covered)
        g_array_append_vals (lists->pdata[vg_sheets_find (&all, stretches)], patch, 1);
    }
  quilt->patchworks = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_patchwork_free);
  for (guint i = 0; i < lists->len; i++)
    g_ptr_array_add (quilt->patchworks, vg_patchwork_new (lists->pdata[i]));
}

void
vg_quilt_clear (VgQuilt *quilt)
{
  for (int i = 0; i < VG_MAX_MORE; i++)
    g_clear_pointer (&quilt->cuts[i], g_array_unref);
  g_clear_pointer (&quilt->patchworks, g_ptr_array_unref);
}

const VgPatchwork *
vg_quilt_search (const VgQuilt *quilt, VgSheet sheet)
{
  guint index = 0;
  for (int i = 0; i < quilt->n_cut; i++)
    index = index * (quilt->cuts[i]->len + 1) + find_stretch (quilt->cuts[i], sheet.at[i]);
  return quilt->patchworks->pdata[index];
}
