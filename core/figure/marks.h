/* The marks that stand on nodes, and in the legend. Only barrier nodes may be circles in the
 * barrier's group, and each mark has a shape of its own, so that none depends on colour. */
#pragma once

#include "core/figure/painting.h"

#define VG_N_TEXTURES 4

typedef enum
{
  VG_MARK_RING,    /* a barrier node */
  VG_MARK_DIAMOND, /* a node of the direct barrier, or one that play reaches from another sheet */
  VG_MARK_CROSS,   /* on the wrong side */
  VG_MARK_SQUARE,  /* in a critical set */
  VG_MARK_DISC,    /* a losing position, or the only start of trajectories */
  VG_MARK_HALF,    /* a drawn position */
  VG_MARK_DASH,    /* a position that is not settled */
  VG_MARK_FLAG,    /* an exit */
  VG_MARK_TEXTURE, /* the first of VG_N_TEXTURES, for ground with other moves */
  /* The first of VG_N_SERIES_MARKS filled shapes, for starts and curves. */
  VG_MARK_SERIES = VG_MARK_TEXTURE + VG_N_TEXTURES,
} VgMark;

#define VG_N_SERIES_MARKS 12

static inline VgMark
vg_mark_of_series (guint index)
{
  return (VgMark) (VG_MARK_SERIES + index % VG_N_SERIES_MARKS);
}

static inline VgMark
vg_mark_of_texture (guint index)
{
  return (VgMark) (VG_MARK_TEXTURE + index % VG_N_TEXTURES);
}

/* @radius is that of a ring; the others are sized to match. */
void vg_draw_mark (VgDraw *draw, VgMark mark, VgPoint centre, double radius, VgPen pen);

/* Two slanted strokes across an arrow that is cut short. @along is its direction, of length 1. */
void vg_draw_cut (VgDraw *draw, VgPoint centre, VgPoint along, double em, VgPen pen);

/* The radius of a ring that clears the labels, and can still be seen from afar. */
double vg_painting_get_mark_radius (const VgPainting *painting);

/* It is dimmed if what @owner shows is stale. */
void vg_painting_mark (const VgPainting *painting, VgLayer owner, VgMark mark, VgVec node,
                       VgRole role);
