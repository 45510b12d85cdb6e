#include "core/figure/track.h"

#include "core/base/memory.h"

#include <stdlib.h>

/* More flows than a few are a thicket if they are longer than this for each node that they leave.
 */
#define FEW_FLOWS 24
#define MOST_LENGTH 4.5
#define MOST_FLOWS 12000

static VgVec
round_to (VgVec node, int64_t grain)
{
  return (VgVec){ (node.x + grain / 2) & -grain, (node.y + grain / 2) & -grain };
}

static int
compare_segments (const void *left, const void *right)
{
  const VgSegment *a = left, *b = right;
  int order = vg_vec_compare (a->from, b->from);

  if (order == 0)
    order = vg_vec_compare (a->to, b->to);
  return order != 0 ? order : (int) a->mover - (int) b->mover;
}

/* Sorts the segments from @first on, and keeps each once. */
static void
thin_out (VgOutline *outline, gsize first)
{
  gsize kept = first;

  if (first == outline->count)
    return;
  qsort (outline->segments + first, outline->count - first, sizeof (VgSegment), compare_segments);
  for (gsize i = first; i < outline->count; i++)
    if (kept == first
        || compare_segments (&outline->segments[kept - 1], &outline->segments[i]) != 0)
      outline->segments[kept++] = outline->segments[i];
  outline->count = kept;
}

/* Adds an outline twice as coarse as the last. The source is in order of x, so only one column of
 * the result needs sorting at a time. */
static gboolean
add_outline (VgTrack *track, const VgContext *context, GError **error)
{
  const VgOutline *finer = track->n_outlines > 0 ? &track->outlines[track->n_outlines - 1] : NULL;
  VgOutline *outline = &track->outlines[track->n_outlines++];
  gsize count, column = 0;
  const VgPathMove *moves = vg_paths_get_moves (track->paths, &count);

  outline->grain = finer != NULL ? 2 * finer->grain : 2;
  for (gsize i = 0; i < (finer != NULL ? finer->count : count); i++)
    {
      VgSegment segment = finer != NULL ? finer->segments[i]
                                        : (VgSegment){ moves[i].from.node, moves[i].move.node,
                                                       moves[i].from.mover };

      if (i % 4096 == 0 && vg_context_is_stopped (context, error))
        return FALSE;
      segment.from = round_to (segment.from, outline->grain);
      segment.to = round_to (segment.to, outline->grain);
      if (vg_vec_equal (segment.from, segment.to))
        continue;
      if (column < outline->count && outline->segments[column].from.x != segment.from.x)
        {
          thin_out (outline, column);
          column = outline->count;
        }
      if (!vg_memory_reserve (context, &outline->segments, outline->count + 1, error))
        return FALSE;
      outline->segments[outline->count++] = segment;
    }
  thin_out (outline, column);
  return TRUE;
}

static int64_t
get_distance (VgRect lattice, VgVec node)
{
  return MAX (MAX (MAX (lattice.x0 - node.x, node.x - lattice.x1),
                   MAX (lattice.y0 - node.y, node.y - lattice.y1)),
              0);
}

/* A page follows play that walks off the lattice, but not a leap of more than the lattice's side.
 */
static VgRect
find_followed (const VgPaths *paths, VgRect lattice)
{
  int64_t side = MAX (vg_rect_width (lattice), vg_rect_height (lattice));
  VgVec start = vg_paths_get_start (paths).node;
  VgRect close = vg_rect_spanning (start, start);
  gboolean leaps = FALSE;
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves (paths, &count);

  for (gsize i = 0; i < count; i++)
    {
      VgVec end = moves[i].move.node;
      int64_t distance = get_distance (lattice, end);

      leaps |= distance - get_distance (lattice, moves[i].from.node) > side;
      if (distance <= side)
        close = vg_rect_union (close, vg_rect_spanning (end, end));
    }
  return leaps ? close : vg_paths_get_extent (paths);
}

static int
compare_visits (const void *left, const void *right)
{
  const VgOddsVisit *a = left, *b = right;
  int order = vg_sheet_compare (a->sheet, b->sheet);

  return order != 0 ? order : vg_vec_compare (a->node, b->node);
}

static double
count_times (const VgOdds *odds, const VgPathMove *move)
{
  const VgOddsVisit *visit = bsearch (&(VgOddsVisit){ move->from.node, move->from.sheet },
                                      odds->visits, odds->n_visits, sizeof *visit, compare_visits);

  return (visit != NULL ? visit->turns[move->from.mover] : 0)
         * (vg_move_is_outcome (&move->move) ? move->move.chance.probability : 1);
}

static gboolean
stays_put (const VgPathMove *move)
{
  return vg_move_goes_on (&move->move) && vg_vec_equal (move->from.node, move->move.node)
         && vg_sheet_equal (move->from.sheet, move->move.sheet);
}

static gboolean
is_thicket (const VgTrack *track)
{
  double length = 0, nodes = 0;

  for (guint i = 0; i < track->n_flows; i++)
    {
      const VgPathMove *move = track->flows[i].move, *last = track->flows[i - (i > 0)].move;

      if (vg_step_keeps_sheet (move->move.step))
        length += MAX (hypot ((double) (move->move.node.x - move->from.node.x),
                              (double) (move->move.node.y - move->from.node.y)),
                       0.5);
      nodes += i == 0 || !vg_vec_equal (move->from.node, last->from.node)
               || !vg_sheet_equal (move->from.sheet, last->from.sheet);
    }
  return track->n_flows > MOST_FLOWS
         || (track->n_flows > FEW_FLOWS && length > MOST_LENGTH * nodes);
}

/* Leaves out ever more of the rare moves, until the rest can be read. */
static gboolean
find_flows (VgTrack *track, const VgOdds *odds, const VgContext *context, GError **error)
{
  static const double levels[] = { 0.01, 0.02, 0.05, 0.1, 0.2, 0.5 };
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves (track->paths, &count);

  for (gsize i = 0; i < count; i++)
    {
      VgFlow flow = { &moves[i], count_times (odds, &moves[i]) };

      if (i % 4096 == 0 && vg_context_is_stopped (context, error))
        return FALSE;
      if (stays_put (&moves[i]))
        continue;
      if (flow.times < levels[0])
        track->least_flow = levels[0];
      else if (vg_memory_reserve (context, &track->flows, track->n_flows + 1, error))
        track->flows[track->n_flows++] = flow;
      else
        return FALSE;
    }
  for (guint level = 1; level < G_N_ELEMENTS (levels) && is_thicket (track); level++)
    {
      guint kept = 0;

      for (guint i = 0; i < track->n_flows; i++)
        if (track->flows[i].times >= levels[level])
          track->flows[kept++] = track->flows[i];
      track->least_flow = kept < track->n_flows ? levels[level] : track->least_flow;
      track->n_flows = kept;
    }
  return TRUE;
}

VgTrack *
vg_track_new (const VgPaths *paths, const VgOdds *odds, VgRect lattice, const VgContext *context,
              GError **error)
{
  g_autoptr (VgTrack) track = g_atomic_rc_box_new0 (VgTrack);
  gsize count;
  const VgPathMove *moves = vg_paths_get_moves (paths, &count);

  track->paths = vg_paths_ref (paths);
  track->line = vg_line_find (paths, context, error);
  if (track->line == NULL)
    return NULL;
  track->followed = find_followed (paths, lattice);
  if (odds != NULL)
    return find_flows (track, odds, context, error) ? g_steal_pointer (&track) : NULL;
  for (gsize i = 0; i < count && !track->has_slow_moves; i++)
    track->has_slow_moves = moves[i].best == VG_VERDICT_NO;
  while (count > VG_TRACK_FEW && track->n_outlines < VG_TRACK_MAX_LEVELS)
    {
      if (!add_outline (track, context, error))
        return NULL;
      count = track->outlines[track->n_outlines - 1].count;
    }
  return g_steal_pointer (&track);
}

static void
clear_track (VgTrack *track)
{
  vg_paths_unref (track->paths);
  vg_line_unref (track->line);
  vg_memory_free (track->flows);
  for (guint i = 0; i < track->n_outlines; i++)
    vg_memory_free (track->outlines[i].segments);
}

VG_DEFINE_SHARED (VgTrack, vg_track, clear_track)

G_STATIC_ASSERT (offsetof (VgPathMove, from.node.x) == 0 && offsetof (VgSegment, from.x) == 0);

/* The index of the first of @items whose leading x is not below @x. */
static gsize
find_column (const char *items, gsize count, gsize size, int64_t x)
{
  gsize low = 0;

  while (low < count)
    {
      gsize middle = low + (count - low) / 2;
      int64_t found;

      memcpy (&found, items + middle * size, sizeof found);
      if (found < x)
        low = middle + 1;
      else
        count = middle;
    }
  return low;
}

/* Narrows *@count items to those that start within @reach of @nodes, and returns the first. */
static gsize
narrow (const char *items, gsize *count, gsize size, VgRect nodes, int64_t reach)
{
  gsize first = find_column (items, *count, size, nodes.x0 - reach);

  *count = MAX (first, find_column (items, *count, size, nodes.x1 + reach + 1)) - first;
  return first;
}

const VgPathMove *
vg_track_get_moves_near (const VgTrack *track, VgRect nodes, gsize *count)
{
  const VgPathMove *moves = vg_paths_get_moves (track->paths, count);

  if (*count == 0)
    return NULL;
  return moves
         + narrow ((const char *) moves, count, sizeof *moves, nodes,
                   vg_paths_get_longest_step (track->paths));
}

const VgSegment *
vg_track_get_segments_near (const VgTrack *track, guint level, VgRect nodes, gsize *count)
{
  const VgOutline *outline = &track->outlines[level];

  *count = outline->count;
  if (*count == 0)
    return NULL;
  return outline->segments
         + narrow ((const char *) outline->segments, count, sizeof (VgSegment), nodes,
                   vg_paths_get_longest_step (track->paths) + 2 * outline->grain);
}
