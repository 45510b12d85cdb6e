/* The beams along one line of the area. What they reach in the area goes on a track, and the best
 * of their endings and of what lies past the margin is an exit. */
#pragma once

#include "core/solve/backward/builder.h"

/* Stretches that do not move on steadily from node to node are shared among this many tracks. */
#define VG_MOST_LAYERS 8

/* Beams that have one unit, and fare alike. */
typedef struct
{
  VgVec unit;
  gboolean again;
  int32_t cost;
  VgTrack model;
  VgTrack *tracks[VG_MOST_LAYERS];
} VgCourse;

/* A multiple that ends the game or leaves the area, by its place on the line. */
typedef struct
{
  int64_t place;
  VgBounds worth;
} VgOutlet;

/* Start with all zero but the builder. */
typedef struct
{
  VgBuilder *builder;
  VgCourse *course;
  guint32 node; /* the number of its first */
  int64_t count;
  guint8 *fence;        /* by place, as are the next two */
  VgStretch *stretches; /* that the beams aim at, whatever the fence */
  VgStretch *nearest;   /* the playable places at or after, and at or before */

  VgOutlet *outlets;
  gsize n_outlets;
  VgBounds *tree; /* the mover's choice among ranges of the outlets */
} VgBeamLine;

/* Makes room for the longest line of the area. */
gboolean vg_beam_line_init (VgBeamLine *line);
void vg_beam_line_clear (VgBeamLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgBeamLine, vg_beam_line_clear)

static inline VgState
vg_beam_line_get_state (const VgBeamLine *line, int64_t place)
{
  return vg_builder_get_state (line->builder,
                               line->node + (guint32) place * line->course->model.ruling.spacing);
}

/* Once its fence and stretches are filled. The lines of a course come in the order of their places.
 */
gboolean vg_beam_line_add (VgBeamLine *line);
