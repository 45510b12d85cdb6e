#include "core/solve/backward/track.h"

/* One more than the nodes have, at either end. */
static gsize
count_places (const VgTrack *track)
{
  return (gsize) track->ruling.spacing * track->ruling.length + 2;
}

gboolean
vg_track_init (VgTrack *track, const VgContext *context, GError **error)
{
  gsize count = count_places (track);

  track->sources = vg_memory_alloc (context, (double) count, sizeof (VgPlaces), error);
  return track->sources != NULL && vg_bits_init (&track->targets, count, context, error)
         && vg_bits_init (&track->ways, count, context, error);
}

void
vg_track_clear (VgTrack *track)
{
  vg_memory_free (track->sources);
  vg_bits_clear (&track->targets);
  vg_bits_clear (&track->ways);
}

static void
add_targets (VgTrack *track, const VgTrackLine *line, guint32 first, guint32 end)
{
  if (line->fence == NULL)
    vg_bits_add_range (&track->targets, first, end);
  else
    for (guint32 place = first; place < end; place++)
      if (line->fence[place - line->base] == 0)
        vg_bits_add (&track->targets, place);
}

gsize
vg_track_take (VgTrack *track, const VgTrackLine *line, VgCell *cells)
{
  VgPlaces *sources = track->sources;
  VgStretch *stretch = line->stretches + line->sources.first;
  guint32 base = line->base, stride = track->stride, vertex = line->vertex;
  guint32 last_source = track->last_source, end = base + (guint32) line->sources.last + 1;
  /* The last stretch; and the first of its targets, and of the ways, that are not yet in the sets.
   */
  guint32 tail = track->last_stretch.first, head = track->last_stretch.last + 1, target = head;
  guint32 way = base + (guint32) line->sources.first;
  gsize taken = 0;

  for (guint32 source = way; source < end; source++, stretch++, vertex += stride)
    {
      guint32 first = base + (guint32) stretch->first, after = base + (guint32) stretch->last + 1;

      if (stretch->first > stretch->last || first < tail || after < head)
        {
          vg_bits_add_range (&track->ways, way, source);
          way = source + 1;
          continue;
        }
      if (first > head)
        {
          for (; tail < head; tail++)
            sources[tail].last = last_source;
          add_targets (track, line, target, head);
          tail = head = target = first;
        }
      for (; tail < first; tail++)
        sources[tail].last = last_source;
      for (; head < after; head++)
        sources[head].first = source;
      last_source = source;
      *stretch = VG_NO_STRETCH;
      cells[vertex] += VG_VERTEX_WAY;
      taken++;
    }
  vg_bits_add_range (&track->ways, way, end);
  add_targets (track, line, target, head);
  track->last_source = last_source;
  track->last_stretch = (VgPlaces){ tail, head - 1 };
  return taken;
}

void
vg_track_seal (VgTrack *track)
{
  guint32 end = (guint32) count_places (track) - 1;

  for (guint32 place = track->last_stretch.first; place <= track->last_stretch.last; place++)
    track->sources[place].last = track->last_source;
  track->sources[end].first = end;
  vg_bits_seal (&track->targets);
  vg_bits_seal (&track->ways);
}

void
vg_track_rewind (VgTrack *track)
{
  vg_bits_rewind (&track->targets);
  vg_bits_rewind (&track->ways);
}

/* Closes the ways that are still open between the places @before and @after. The source at @before
 * would be @vertex. */
static inline void
close_ways (VgTrack *track, VgSpread *spread, guint32 before, guint32 after, guint32 vertex)
{
  for (guint32 source = before;
       source + 1 < after && (source = (guint32) vg_bits_find_next (&track->ways, source)) < after;)
    {
      vg_bits_remove (&track->ways, source);
      vg_spread_offer (spread, vertex + (source - before) * track->stride, track->cost);
    }
}

void
vg_track_tell (VgTrack *track, VgSpread *spread, const guint32 *vertices, const guint32 *nodes,
               gsize count)
{
  gboolean is_keen = vg_spread_is_keen (spread, track->mover);
  const VgPlaces *sources = track->sources;
  guint32 places[VG_TRACK_BATCH];

  for (gsize i = 0; i < count; i++)
    {
      places[i] = vg_ruling_get_place (track->ruling, nodes[i]);
      __builtin_prefetch (&sources[places[i]]);
    }
  for (gsize i = 0; i < count; i++)
    {
      guint32 place = places[i];
      guint32 before, after; /* the sources that it closes lie between these */

      if (!vg_bits_has (&track->targets, place))
        continue;
      if (is_keen)
        {
          before = sources[place].first - 1;
          after = sources[place].last + 1;
        }
      else
        {
          before = sources[vg_bits_find_previous (&track->targets, place)].last;
          after = sources[vg_bits_find_next (&track->targets, place)].first;
          vg_bits_remove (&track->targets, place);
        }
      close_ways (track, spread, before, after,
                  vertices[i] + track->shift + (before - place) * track->stride);
    }
}
