#include "core/game/patchwork.h"

#define FAR (4 * VG_UNBOUNDED)
#define MAX_LEVELS 32

/* To run a formula at this many nodes in a row costs about as much as one estimate. */
#define NEAR_NODES 24

/* From y0 up to the next band's y0, the patch of index `top` is on top; -1 for none. */
typedef struct
{
  int64_t y0;
  int top;
} Band;

typedef struct Node Node;
struct Node
{
  const Node *up;      /* the nearest node above that holds anything */
  GArray *members;     /* of int, rising: the patches without a `where`; only while building */
  GArray *conditional; /* of int, rising: those with one; may be NULL */
  Band *bands;         /* the members, flattened; the first starts at -FAR */
  guint n_bands;
};

struct VgPatchwork
{
  GArray *patches;
  GArray *cuts;       /* of int64_t: slab i is the columns from cuts[i] to cuts[i + 1] - 1 */
  guint leaves;       /* the place in `tree` of slab 0 */
  Node **tree;        /* as a heap; NULL where a node holds nothing */
  const Node **first; /* for each place: its node, or the nearest one above */
};

static const VgPatch *
get_patch (const VgPatchwork *patchwork, int index)
{
  return &g_array_index (patchwork->patches, VgPatch, index);
}

static int64_t
get_cut (const VgPatchwork *patchwork, guint slab)
{
  return g_array_index (patchwork->cuts, int64_t, slab);
}

static guint
find_slab (const VgPatchwork *patchwork, int64_t x)
{
  guint low = 0;
  for (guint n = patchwork->cuts->len - 1; n > 1; n -= n / 2)
    if (get_cut (patchwork, low + n / 2) <= x)
      low += n / 2;
  return low;
}

static int
compare_cuts (const int64_t *a, const int64_t *b)
{
  return (*a > *b) - (*a < *b);
}

GArray *
vg_cuts_sort (GArray *cuts)
{
  guint kept = 0;

  g_array_sort (cuts, (GCompareFunc) compare_cuts);
  VG_FOR_EACH (const int64_t, cut, cuts)
    if (kept == 0 || *cut != g_array_index (cuts, int64_t, kept - 1))
      g_array_index (cuts, int64_t, kept++) = *cut;
  return g_array_set_size (cuts, kept);
}

static GArray *
list_cuts (const GArray *patches)
{
  GArray *cuts = g_array_sized_new (FALSE, FALSE, sizeof (int64_t), 2 * patches->len + 2);
  g_array_append_vals (cuts, (int64_t[]){ -FAR, FAR }, 2);
  for (guint i = 0; i < patches->len; i++)
    {
      VgRect rect = g_array_index (patches, VgPatch, i).rect;
      g_array_append_vals (cuts, (int64_t[]){ rect.x0, rect.x1 + 1 }, 2);
    }
  return vg_cuts_sort (cuts);
}

static void
add_to_node (VgPatchwork *patchwork, guint place, int index)
{
  if (patchwork->tree[place] == NULL)
    patchwork->tree[place] = g_new0 (Node, 1);
  Node *node = patchwork->tree[place];
  GArray **list = get_patch (patchwork, index)->where != NULL ? &node->conditional : &node->members;
  if (*list == NULL)
    *list = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (*list, index);
}

/* Flattens @count patches by halves. The result ends with an extra band at FAR. */
static Band *
flatten (const VgPatchwork *patchwork, const int *indices, guint count, guint *n_bands)
{
  if (count <= 1)
    {
      Band bands[4] = { { -FAR, -1 }, { FAR, -1 }, { FAR, -1 }, { FAR, -1 } };
      if (count == 1)
        {
          bands[1] = (Band){ get_patch (patchwork, *indices)->rect.y0, *indices };
          bands[2].y0 = get_patch (patchwork, *indices)->rect.y1 + 1;
        }
      *n_bands = 1 + 2 * count;
      return g_memdup2 (bands, sizeof bands);
    }

  guint n_under, n_over, n = 0;
  g_autofree Band *under = flatten (patchwork, indices, count / 2, &n_under);
  g_autofree Band *over = flatten (patchwork, indices + count / 2, count - count / 2, &n_over);
  Band *bands = g_new (Band, n_under + n_over);
  const Band *a = under, *b = over;
  for (int64_t y = -FAR; y < FAR;)
    {
      int top = MAX (a->top, b->top);
      if (n == 0 || bands[n - 1].top != top)
        bands[n++] = (Band){ y, top };
      y = MIN (a[1].y0, b[1].y0);
      a += a[1].y0 == y;
      b += b[1].y0 == y;
    }
  bands[n] = (Band){ FAR, -1 };
  *n_bands = n;
  return g_renew (Band, bands, n + 1);
}

VgPatchwork *
vg_patchwork_new (GArray *patches)
{
  VgPatchwork *patchwork = g_new0 (VgPatchwork, 1);
  patchwork->patches = patches;
  patchwork->cuts = list_cuts (patches);
  patchwork->leaves = patchwork->cuts->len - 1;
  patchwork->tree = g_new0 (Node *, 2 * (gsize) patchwork->leaves);
  patchwork->first = g_new0 (const Node *, 2 * (gsize) patchwork->leaves);

  for (int i = 0; i < (int) patches->len; i++)
    {
      guint left = patchwork->leaves + find_slab (patchwork, get_patch (patchwork, i)->rect.x0);
      guint right =
          patchwork->leaves + find_slab (patchwork, get_patch (patchwork, i)->rect.x1) + 1;
      for (; left < right; left /= 2, right /= 2)
        {
          if (left % 2 == 1)
            add_to_node (patchwork, left++, i);
          if (right % 2 == 1)
            add_to_node (patchwork, --right, i);
        }
    }

  for (guint place = 1; place < 2 * patchwork->leaves; place++)
    {
      Node *node = patchwork->tree[place];
      patchwork->first[place] = node != NULL ? node : patchwork->first[place / 2];
      if (node == NULL)
        continue;
      g_autoptr (GArray) members = g_steal_pointer (&node->members);
      node->up = patchwork->first[place / 2];
      node->bands = members != NULL ? flatten (patchwork, &g_array_index (members, int, 0),
                                               members->len, &node->n_bands)
                                    : flatten (patchwork, NULL, 0, &node->n_bands);
    }
  return patchwork;
}

void
vg_patchwork_free (VgPatchwork *patchwork)
{
  for (guint place = 1; place < 2 * patchwork->leaves; place++)
    if (patchwork->tree[place] != NULL)
      {
        g_clear_pointer (&patchwork->tree[place]->conditional, g_array_unref);
        g_free (patchwork->tree[place]->bands);
        g_free (patchwork->tree[place]);
      }
  g_free (patchwork->tree);
  g_free (patchwork->first);
  g_array_unref (patchwork->cuts);
  g_array_unref (patchwork->patches);
  g_free (patchwork);
}

/* What lies at one place of one slab: the top patch without a `where`, and the lists of those with
 * one, each with a cursor that runs down from its end. */
typedef struct
{
  int floor;
  guint n_lists;
  const int *starts[MAX_LEVELS], *cursors[MAX_LEVELS];
} Pile;

static inline void
gather (const VgPatchwork *patchwork, guint slab, int64_t y, int64_t *last_y, Pile *pile)
{
  pile->floor = -1;
  pile->n_lists = 0;
  for (const Node *node = patchwork->first[patchwork->leaves + slab]; node != NULL; node = node->up)
    {
      const Band *band = node->bands;
      for (guint n = node->n_bands; n > 1; n -= n / 2)
        if (band[n / 2].y0 <= y)
          band += n / 2;
      pile->floor = MAX (pile->floor, band->top);
      *last_y = MIN (*last_y, band[1].y0 - 1);
      if (node->conditional != NULL)
        {
          pile->starts[pile->n_lists] = &g_array_index (node->conditional, int, 0);
          pile->cursors[pile->n_lists] = pile->starts[pile->n_lists] + node->conditional->len;
          pile->n_lists++;
        }
    }
}

/* The next patch with a `where` that lies above the floor, from the top down; NULL after the last.
 */
static const VgPatch *
lift (const VgPatchwork *patchwork, Pile *pile)
{
  const int **highest = NULL;
  int index = pile->floor;
  for (guint i = 0; i < pile->n_lists; i++)
    if (pile->cursors[i] > pile->starts[i] && pile->cursors[i][-1] > index)
      {
        highest = &pile->cursors[i];
        index = pile->cursors[i][-1];
      }
  if (highest == NULL)
    return NULL;
  --*highest;
  return get_patch (patchwork, index);
}

static VgEstimate
estimate (const VgProgram *where, VgRect rect, VgSheet sheet)
{
  return vg_program_estimate (where, &(VgDomain){ rect, vg_sheets_make_single (sheet) });
}

/* Whether @where is sure to be met (or not, by @met) all over @rect. */
static gboolean
holds_all_over (const VgProgram *where, VgRect rect, VgSheet sheet, gboolean met)
{
  VgEstimate value = estimate (where, rect, sheet);
  return !value.may_fail
         && (met ? value.low > 0 || value.high < 0 : value.low == 0 && value.high == 0);
}

/* For how many steps of @way from @node, at most @most, @where is sure to stay as it is there. The
 * nearest nodes are tried, and then the stride doubles, so that a long run costs few estimates. */
static int64_t
gallop (const VgProgram *where, VgVec node, VgSheet sheet, gboolean met, VgVec way, int64_t most)
{
  VgLanes lanes = { vg_state_make (vg_vec_add (node, way), sheet, VG_E), way,
                    (guint) CLAMP (most, 0, NEAR_NODES) };
  int64_t values[VG_LANES], sure = 0;
  guint8 doubts[NEAR_NODES] = { 0 };

  if (most > 0)
    vg_program_run_lanes (where, &lanes, VG_NO_MEMBER, values, doubts);
  while (sure < lanes.count && !doubts[sure] && (values[sure] != 0) == met)
    sure++;
  if (sure < lanes.count && !doubts[sure])
    return sure;
  for (int64_t stride = MAX (sure, 1); sure < most; stride *= 2)
    {
      int64_t to = MIN (sure + stride, most);
      VgRect ahead = vg_rect_spanning ((VgVec){ (sure + 1) * way.x, (sure + 1) * way.y },
                                       (VgVec){ to * way.x, to * way.y });
      if (!holds_all_over (where, vg_rect_shift (ahead, node), sheet, met))
        break;
      sure = to;
    }
  return sure;
}

gboolean
vg_patchwork_probe (const VgPatchwork *patchwork, VgVec node, VgSheet sheet, int *id,
                    int64_t *last_y, GError **error)
{
  Pile pile;
  gather (patchwork, find_slab (patchwork, node.x), node.y, last_y, &pile);
  *id = pile.floor >= 0 ? get_patch (patchwork, pile.floor)->id : -1;

  for (const VgPatch *patch; pile.n_lists > 0 && (patch = lift (patchwork, &pile)) != NULL;)
    {
      int64_t met;
      if (patch->rect.y0 > node.y)
        *last_y = MIN (*last_y, patch->rect.y0 - 1);
      if (!vg_rect_contains (patch->rect, node))
        continue;
      if (!vg_program_run (patch->where, vg_state_make (node, sheet, VG_E), VG_NO_MEMBER, INT64_MAX,
                           &met, error))
        return FALSE;
      *last_y = node.y
                + gallop (patch->where, node, sheet, met != 0, (VgVec){ 0, 1 },
                          MIN (*last_y, patch->rect.y1) - node.y);
      if (met != 0)
        {
          *id = patch->id;
          break;
        }
    }
  return TRUE;
}

/* Narrows @like, which holds column @x, to the columns that @where is sure to treat alike. */
static void
narrow_by_condition (const VgProgram *where, int64_t x, VgSheet sheet, VgRect *like)
{
  VgVec node = { x, 0 };
  int64_t met;

  if ((where->uses & 1U << VG_OP_X) == 0)
    return;
  if (where->uses & 1U << VG_OP_Y
      || !vg_program_run (where, vg_state_make (node, sheet, VG_E), VG_NO_MEMBER, INT64_MAX, &met,
                          NULL))
    like->x0 = like->x1 = x;
  else
    {
      like->x0 = x - gallop (where, node, sheet, met != 0, (VgVec){ -1, 0 }, x - like->x0);
      like->x1 = x + gallop (where, node, sheet, met != 0, (VgVec){ 1, 0 }, like->x1 - x);
    }
}

void
vg_patchwork_narrow_columns (const VgPatchwork *patchwork, int64_t x, VgSheet sheet,
                             VgRect *columns)
{
  guint slab = find_slab (patchwork, x);

  columns->x0 = MAX (columns->x0, get_cut (patchwork, slab));
  columns->x1 = MIN (columns->x1, get_cut (patchwork, slab + 1) - 1);
  for (const Node *node = patchwork->first[patchwork->leaves + slab]; node != NULL; node = node->up)
    for (guint i = 0; node->conditional != NULL && i < node->conditional->len; i++)
      narrow_by_condition (get_patch (patchwork, g_array_index (node->conditional, int, i))->where,
                           x, sheet, columns);
}

/* For a @piece of one slab that has one floor. */
static gboolean
piece_is_clear (const VgPatchwork *patchwork, Pile *pile, VgRect piece, VgSheet sheet)
{
  for (const VgPatch *patch; pile->n_lists > 0 && (patch = lift (patchwork, pile)) != NULL;)
    {
      VgRect part = vg_rect_intersect (piece, patch->rect);
      if (vg_rect_is_empty (part) || holds_all_over (patch->where, part, sheet, FALSE))
        continue;
      if (patch->solid || estimate (patch->where, part, sheet).may_fail)
        return FALSE;
      if (vg_rect_equal (part, piece) && holds_all_over (patch->where, part, sheet, TRUE))
        return TRUE;
    }
  return pile->floor < 0 || !get_patch (patchwork, pile->floor)->solid;
}

gboolean
vg_patchwork_is_clear (const VgPatchwork *patchwork, VgRect rect, VgSheet sheet)
{
  if (vg_rect_is_empty (rect))
    return TRUE;
  for (guint slab = find_slab (patchwork, rect.x0);
       slab < patchwork->leaves && get_cut (patchwork, slab) <= rect.x1; slab++)
    for (int64_t y = rect.y0; y <= MIN (rect.y1, FAR - 1);)
      {
        VgRect piece = { MAX (rect.x0, get_cut (patchwork, slab)),
                         MIN (rect.x1, get_cut (patchwork, slab + 1) - 1), y, rect.y1 };
        Pile pile;
        gather (patchwork, slab, y, &piece.y1, &pile);
        if (!piece_is_clear (patchwork, &pile, piece, sheet))
          return FALSE;
        y = piece.y1 + 1;
      }
  return TRUE;
}
