/* Areas of colour, at a cost that follows the pixels and not the nodes. */
#pragma once

#include "core/figure/painting.h"

/* A role, or an opaque pixel 0xffRRGGBB. */
typedef guint32 VgShade;
#define VG_SHADE_OF_COLOUR(colour) (0xff000000U | (colour))

/* A shade for each cell of the visible area, where a cell may stand for many nodes. */
typedef struct
{
  VgVec first; /* the node at the bottom left */
  VgVec last;  /* the area's node at the top right */
  int64_t stride;
  int columns, rows;
  gboolean halves; /* each node has two rows: E's above, P's below */
  VgShade *shades; /* rows from the top */
} VgGrid;

typedef VgShade (*VgShadeFunc) (const VgPainting *painting, VgState state, gpointer data);

typedef enum
{
  VG_GRID_PLAIN = 0,
  VG_GRID_HALVES = 1 << 0, /* if there is room for them */
  VG_GRID_SHARP = 1 << 1,  /* finer than the viewport's resolution, if need be */
} VgGridFlags;

/* A blank grid whose cells are at least @least page units wide. FALSE if nothing is visible. */
gboolean vg_grid_init (VgGrid *grid, const VgPainting *painting, double least, VgGridFlags flags);
void vg_grid_clear (VgGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgGrid, vg_grid_clear)

/* The node that speaks for a cell, counted from the bottom left: the one in its middle. */
VgVec vg_grid_get_node (const VgGrid *grid, int column, int up);

/* Keeps one cell in four, so that what lies under the grid shows through. */
void vg_grid_stipple (VgGrid *grid);

/* Without halves, it asks about the first player's state. */
void vg_grid_fill (VgGrid *grid, const VgPainting *painting, VgShadeFunc shade, gpointer data);

/* As rectangles if it has only roles and few changes; else as an image. It spoils the grid. */
void vg_grid_paint (VgGrid *grid, const VgPainting *painting, VgLayer owner);

/* Makes, fills and paints a grid. */
void vg_grid_shade (const VgPainting *painting, VgLayer owner, double least, VgGridFlags flags,
                    VgShadeFunc shade, gpointer data);
