/* The ways along one direction that each lead to a whole stretch of a line: a
 * family such as "take up to m". Such a way costs the same whatever its length.
 *
 * The lines are laid end to end, and a node has a place on them. From each source to the next, both
 * ends of the stretch only ever move on, so the sources that can reach a place are a range. The
 * player who takes the first offer closes all of that range. For the other a way closes with the
 * last place of its stretch: those are the sources that reach neither of the nearest open places.
 */
#pragma once

#include "core/solve/backward/bits.h"
#include "core/solve/spread.h"

/* The nodes of a sheet are numbered column by column, and a step along a line adds `spacing`. The
 * places start at 1. */
typedef struct
{
  guint32 spacing;
  guint32 length; /* the most nodes that have one remainder by it */
} VgRuling;

static inline guint32
vg_ruling_get_place (VgRuling ruling, guint32 node)
{
  return 1 + node % ruling.spacing * ruling.length + node / ruling.spacing;
}

typedef struct
{
  guint32 first, last;
} VgPlaces;

/* Start with all zero but the first five. */
typedef struct VgTrack VgTrack;
struct VgTrack
{
  VgRuling ruling;
  VgPlayer mover;
  int32_t cost;
  guint32 stride; /* from one vertex of a line to the next */
  guint32 shift;  /* from a vertex that is led to, to the mover's at the same node */

  VgPlaces *sources;    /* by place: those whose stretches hold it */
  VgBits targets, ways; /* the places in a stretch that are not solved, and the ways still open */
  guint32 last_source;
  VgPlaces last_stretch;
  VgTrack *next;
};

gboolean vg_track_init (VgTrack *track, const VgContext *context, GError **error);
void vg_track_clear (VgTrack *track);

/* Places along one line, from 0. They run backward if there are none. */
typedef struct
{
  int32_t first, last;
} VgStretch;

#define VG_NO_STRETCH ((VgStretch){ 1, 0 })

/* Ways that are to go on tracks. */
typedef struct
{
  VgStretch *stretches; /* by the source's place on the line; both ends are playable */
  const guint8 *fence;  /* likewise, and 0 where playable; NULL if no stretch has any */
  VgStretch sources;
  guint32 base;   /* the track's place for the first of the line */
  guint32 vertex; /* of the first source */
} VgTrackLine;

/* Takes those ways of @line that move on from the last that it took, and counts them in @cells.
 * Their stretches become empty. Returns how many they are. */
gsize vg_track_take (VgTrack *track, const VgTrackLine *line, VgCell *cells);

/* After the last way is added. */
void vg_track_seal (VgTrack *track);
void vg_track_rewind (VgTrack *track);

#define VG_TRACK_BATCH 64

/* Makes an offer for each way that is closed by the solved @vertices, which are at @nodes and no
 * more than a batch. */
void vg_track_tell (VgTrack *track, VgSpread *spread, const guint32 *vertices, const guint32 *nodes,
                    gsize count);
