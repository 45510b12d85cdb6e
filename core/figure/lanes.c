#include "core/figure/lanes.h"

#include <math.h>

#define MAX_LANES 4

typedef struct
{
  VgArrow *arrow;
  VgVec direction; /* in lowest terms, and the same for opposed arrows */
  int64_t line;    /* tells parallel lines apart */
  int64_t origin;  /* along the line */
  double length;   /* along the line, with a sign */
  int lane;
  gboolean behind; /* arrows that step back push no others aside */
} Entry;

static int64_t
find_divisor (int64_t a, int64_t b)
{
  while (b != 0)
    {
      int64_t rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

static Entry
make_entry (VgArrow *arrow)
{
  VgVec step = arrow->step, from = arrow->from.node;
  int64_t times = MAX (1, find_divisor (ABS (step.x), ABS (step.y)))
                  * (vg_vec_compare (step, (VgVec){ 0, 0 }) < 0 ? -1 : 1);
  VgVec direction = { step.x / times, step.y / times };
  gboolean upright = direction.x == 0;

  /* A move that stays in its place on the plane shares nothing with those of other nodes. */
  if (vg_vec_equal (step, (VgVec){ 0, 0 }))
    return (Entry){ arrow, direction, from.x, from.y };
  /* Unsigned, since far-off play may wrap the product; equal lines still get equal numbers. */
  return (Entry){ arrow, direction,
                  (int64_t) ((guint64) direction.x * from.y - (guint64) direction.y * from.x),
                  upright ? from.y : from.x, (double) (upright ? step.y : step.x) * arrow->reach };
}

#define ORDER(a, b)                                                                                \
  if ((a) != (b))                                                                                  \
  return (a) < (b) ? -1 : 1

static int
compare_lines (const Entry *a, const Entry *b)
{
  ORDER (a->behind, b->behind);
  ORDER (a->direction.x, b->direction.x);
  ORDER (a->direction.y, b->direction.y);
  ORDER (a->line, b->line);
  return 0;
}

static int
compare_bundles (const Entry *a, const Entry *b)
{
  ORDER (compare_lines (a, b), 0);
  ORDER (a->origin, b->origin);
  ORDER (a->length > 0, b->length > 0);
  ORDER (a->arrow->from.mover, b->arrow->from.mover);
  ORDER (a->arrow->family, b->arrow->family);
  ORDER (vg_arrow_is_hop (a->arrow), vg_arrow_is_hop (b->arrow));
  return 0;
}

static int
compare_entries (gconstpointer left, gconstpointer right)
{
  const Entry *a = left, *b = right;

  ORDER (compare_bundles (a, b), 0);
  ORDER (fabs (a->length), fabs (b->length));
  /* Of equal arrows the first is drawn: the selected node's, and then the trajectories'. */
  ORDER (a->arrow->owner != VG_PART_SELECTION, b->arrow->owner != VG_PART_SELECTION);
  ORDER (a->arrow->owner != VG_LAYER_PATHS, b->arrow->owner != VG_LAYER_PATHS);
  ORDER (b->arrow->pen.width, a->arrow->pen.width);
  return 0;
}

/* A bundle's stretch of its line. */
typedef struct
{
  Entry *first;
  guint count;
  double start, end;
} Bundle;

static int
compare_starts (gconstpointer left, gconstpointer right)
{
  const Bundle *a = left, *b = right;

  ORDER (compare_lines (a->first, b->first), 0);
  ORDER (a->start, b->start);
  return 0;
}

/* With a far arrow, the shorter ones that leave the figure along its line become one stub. */
static void
cut_bundle (const Bundle *bundle)
{
  const VgArrow *stub = NULL;

  for (guint i = 0; i < bundle->count; i++)
    {
      VgArrow *arrow = bundle->first[i].arrow;

      if (arrow->hidden || !arrow->leaves)
        continue;
      arrow->far = TRUE;
      arrow->hidden = stub != NULL && stub->owner == arrow->owner;
      stub = arrow;
    }
}

static Bundle
tie_bundle (Entry *entries, guint count)
{
  Bundle bundle = { entries, 1 };
  const Entry *last = entries;

  for (; bundle.count < count && compare_bundles (entries, &entries[bundle.count]) == 0;
       bundle.count++)
    {
      const Entry *entry = &entries[bundle.count];
      VgArrow *arrow = entry->arrow;

      arrow->hidden = entry->length == last->length;
      if (arrow->hidden)
        continue;
      if (arrow->owner == last->arrow->owner && !arrow->lit
          && arrow->pen.width <= last->arrow->pen.width)
        arrow->skip = last->length / entry->length;
      last = entry;
    }
  if (last->arrow->far)
    cut_bundle (&bundle);

  /* A stub ends before the next node, and so leaves that one's lanes free. */
  double length = entries->arrow->far && entries->arrow->owner != VG_LAYER_PATHS
                      ? copysign (0.5, last->length)
                      : last->length;
  bundle.start = (double) entries->origin + MIN (length, 0);
  bundle.end = (double) entries->origin + MAX (length, 0);
  return bundle;
}

/* Deals lanes to the bundles that overlap the first, or overlap one that does. Returns how many. */
static guint
deal_lanes (const Bundle *bundles, guint count, double spacing)
{
  double ends[MAX_LANES], end = bundles->end;
  int n_lanes = 0;
  guint taken = 0;

  for (; taken < count; taken++)
    {
      const Bundle *bundle = &bundles[taken];
      int lane = 0;

      if (taken > 0 && (compare_lines (bundles->first, bundle->first) != 0 || bundle->start >= end))
        break;
      for (int i = 1; i < n_lanes; i++)
        lane = ends[i] < ends[lane] ? i : lane;
      if (n_lanes == 0 || (ends[lane] > bundle->start && n_lanes < MAX_LANES))
        lane = n_lanes++;
      bundle->first->lane = lane;
      ends[lane] = bundle->end;
      end = MAX (end, bundle->end);
    }
  for (guint i = 0; i < taken; i++)
    for (guint j = 0; j < bundles[i].count; j++)
      {
        const Entry *entry = &bundles[i].first[j];

        entry->arrow->offset = (bundles[i].first->lane - (n_lanes - 1) / 2.0) * spacing
                               * (entry->length > 0 ? 1 : -1) * (n_lanes > 2 ? 0.7 : 1);
      }
  return taken;
}

void
vg_arrows_arrange (VgPainting *painting)
{
  g_autoptr (GArray) entries =
      g_array_sized_new (FALSE, FALSE, sizeof (Entry), painting->arrows->len);
  g_autoptr (GArray) bundles = g_array_new (FALSE, FALSE, sizeof (Bundle));
  double spacing =
      MIN (vg_painting_get_pen (painting, VG_ROLE_INK, 3.6).width, painting->pitch / 3);

  for (guint i = 0; i < painting->arrows->len; i++)
    {
      Entry entry = make_entry (&g_array_index (painting->arrows, VgArrow, i));

      entry.behind = entry.arrow->faint || vg_painting_is_behind (painting, entry.arrow->owner);
      painting->arrow_owners |= VG_LAYER_BIT (entry.arrow->owner);
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len;)
    {
      Bundle bundle = tie_bundle (&g_array_index (entries, Entry, i), entries->len - i);

      if (bundle.end > bundle.start)
        g_array_append_val (bundles, bundle);
      i += bundle.count;
    }
  g_array_sort (bundles, compare_starts);
  for (guint i = 0; i < bundles->len;)
    i += deal_lanes (&g_array_index (bundles, Bundle, i), bundles->len - i, spacing);
}
