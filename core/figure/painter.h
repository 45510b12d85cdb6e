/* The state of one painting, shared by the files that draw the layers.
 *
 * A painting has two passes. The first plans: it places the labels, then lists the arrows. The
 * second draws each layer in turn, and breaks every arrow where it would run through a label. */
#pragma once

#include "core/figure/figure.h"
#include "core/figure/workings-private.h"
#include "core/text/label.h"

/* What is drawn besides the layers. With them, these name the groups of a figure. */
#define VG_PART_SELECTION ((VgLayer) VG_N_LAYERS)
#define VG_PART_TRAIL ((VgLayer) (VG_N_LAYERS + 1))
#define VG_PART_FENCE ((VgLayer) (VG_N_LAYERS + 2))
#define VG_PART_GROUND ((VgLayer) (VG_N_LAYERS + 4)) /* owns no arrows and no labels */
#define VG_PART_AXES ((VgLayer) (VG_N_LAYERS + 3))

/* A label can stand in this many places, to dodge arrows. The first is its usual one. */
#define VG_N_PLACES 6

/* The label of one state. It keeps to its own half of its node's cell, so no two can overlap. */
typedef struct
{
  gboolean used;
  VgLayer owner;
  VgBounds bounds;
  VgBox box;
  float costs[VG_N_PLACES]; /* how much arrows would suffer from each place */
} VgSlot;

/* A label that stands outside the cells' slots. */
typedef struct
{
  VgLayer owner;
  VgLabel label;
  VgTextStyle style;
  VgPoint at;
  VgBox box;
  gboolean framed;
} VgSign;

typedef struct
{
  VgLayer owner;
  guint family; /* arrows of one family that say the same are drawn once */
  VgState from;
  VgVec step;
  double reach; /* the share of the step that is drawn */
  VgPen pen;
  /* Set by vg_arrows_arrange(). */
  double skip;   /* the share that a shorter arrow has drawn already */
  double offset; /* sideways, to clear arrows on the same line */
  gboolean hidden;
} VgArrow;

/* The numbers along the left or the bottom. */
typedef struct
{
  gboolean rows;
  gboolean fenced;     /* the area's edge on this side is a terminal axis */
  gboolean pays;       /* it shows the payoffs of the lattice's edge, not coordinates */
  gboolean pinned;     /* it is held at the window's edge */
  gboolean as_book;    /* those payoffs are y, or -x */
  double size, widest; /* of its type, and of its numbers in ems */
  double near, far;    /* across it: the edge of its numbers next to the lattice, and the other */
  double home;         /* where `far` is when it is not pinned */
} VgRuler;

typedef struct
{
  const VgFigure *figure;
  const VgViewport *viewport;
  const VgView *view;
  const VgGame *game;
  const VgSolution *solution; /* may be NULL */
  const VgWorkings *workings; /* never NULL */
  VgDraw *draw;               /* NULL while measuring */
  VgLayers layers;            /* those of the view that apply to the game */
  gboolean workings_stale;
  gboolean bare; /* a thumbnail */

  double pitch, em;
  double unit; /* what marks and arrows are sized by: the values' type size, where there are any */
  double band_scale; /* of the vectograms, which give way where room is short */
  VgRect visible;
  VgBox cells;       /* of the whole area */
  VgBox clip;        /* no line is drawn past it */
  VgRuler rulers[2]; /* the left one, then the bottom one */
  VgBounds range;    /* of the finite values, for the heat map */

  VgLayer numbers;    /* the layer whose numbers stand at the nodes, or VG_PART_FENCE for none */
  double label_size;  /* 0 if they have no room */
  double least_pitch; /* at which they have */
  double easy_room;   /* the pitch at which they sit well, in type sizes */
  VgSlot *slots;      /* by visible node and player; NULL if there is no room */
  GArray *signs;      /* of VgSign */
  GArray *arrows;     /* of VgArrow */
  gboolean thinned;   /* some of the paths' arrows are left out */
} VgPainter;

/* painter.c */

/* Sets all that follows from the viewport alone, which is enough for measuring the margins. */
void vg_painter_init (VgPainter *painter, const VgFigure *figure, const VgViewport *viewport,
                      VgDraw *draw);

/* Looks at the values, and so sets the sizes of labels and marks and the heat map's range. */
void vg_painter_survey (VgPainter *painter);
void vg_painter_clear (VgPainter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgPainter, vg_painter_clear)

static inline gboolean
vg_painter_shows (const VgPainter *painter, VgLayer layer)
{
  return (painter->layers & VG_LAYER_BIT (layer)) != 0;
}

static inline VgPoint
vg_painter_locate (const VgPainter *painter, VgVec node)
{
  return vg_viewport_to_page (painter->viewport, node);
}

/* Whether nodes are far enough apart for marks of their own. */
static inline gboolean
vg_painter_is_close (const VgPainter *painter)
{
  return painter->pitch >= 0.55 * painter->em
         && vg_rect_size (painter->visible) <= VG_MAX_LABELLED_NODES;
}

/* How far a page follows play: well past the lattice's sides, but not past a cut through it. */
VgRect vg_painter_get_surround (const VgPainter *painter);

/* Whether a mark on every visible node would be few enough to draw. */
gboolean vg_painter_can_mark_all (const VgPainter *painter);

/* The nodes whose arrows are drawn: the visible ones, and a few beyond the window. */
VgRect vg_painter_get_sources (const VgPainter *painter);

/* A solid pen @weight times as wide as an ordinary arrow's. */
VgPen vg_painter_get_pen (const VgPainter *painter, VgRole role, double weight);

/* E's solid pen or P's dashed one. */
VgPen vg_painter_get_move_pen (const VgPainter *painter, VgPlayer player, gboolean soft,
                               double weight);

/* @role, or its dimmed twin if what @owner shows is stale. */
VgRole vg_painter_dim (const VgPainter *painter, VgLayer owner, VgRole role);
gboolean vg_painter_is_stale (const VgPainter *painter, VgLayer owner);

/* The value to show at @state: missing if there is none, or its stage has not come. */
VgBounds vg_painter_get_value (const VgPainter *painter, VgState state);

/* Whether listing the moves of every visible state is quick enough. */
gboolean vg_painter_can_list_moves (const VgPainter *painter);

/* Whether the compare layer is shown, and has two solutions that can be compared. */
gboolean vg_painter_can_compare (const VgPainter *painter);

/* Draws what lies within the clip. */
void vg_painter_draw_line (const VgPainter *painter, VgPoint from, VgPoint to, VgPen pen);

/* Narrows *@start..*@end, shares of the way from @from to @to, to what lies in @box. FALSE if
 * nothing does. */
gboolean vg_box_cut_line (VgBox box, VgPoint from, VgPoint to, double *start, double *end);

static inline VgPoint
vg_point_between (VgPoint from, VgPoint to, double share)
{
  return (VgPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline VgBox
vg_box_around (VgPoint centre, double radius)
{
  return (VgBox){ centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius };
}

/* marks.c: shapes that the legend shows too. */

typedef enum
{
  VG_MARK_RING,    /* a barrier node */
  VG_MARK_DIAMOND, /* a node of the direct barrier */
  VG_MARK_CROSS,   /* on the wrong side */
  VG_MARK_SQUARE,  /* in a critical set */
  VG_MARK_DISC,    /* a losing position, or the start of trajectories */
} VgMark;

/* @radius is that of a ring; the others are sized to match. */
void vg_draw_mark (VgDraw *draw, VgMark mark, VgPoint centre, double radius, VgPen pen);

/* The radius of a ring that clears the labels, and can still be seen from afar. */
double vg_painter_get_mark_radius (const VgPainter *painter);
void vg_painter_mark (const VgPainter *painter, VgMark mark, VgVec node, VgRole role);

/* grid.c: areas of colour. */

/* A role, or an opaque pixel 0xffRRGGBB. */
typedef guint32 VgShade;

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

typedef VgShade (*VgShadeFunc) (const VgPainter *painter, VgState state, gpointer data);

typedef enum
{
  VG_GRID_PLAIN = 0,
  VG_GRID_HALVES = 1 << 0, /* if there is room for them */
  VG_GRID_SHARP = 1 << 1,  /* finer than the viewport's resolution, if need be */
} VgGridFlags;

/* A blank grid whose cells are at least @least page units wide. FALSE if nothing is visible. */
gboolean vg_grid_init (VgGrid *grid, const VgPainter *painter, double least, VgGridFlags flags);
void vg_grid_clear (VgGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgGrid, vg_grid_clear)

/* The node that speaks for a cell, counted from the bottom left: the one in its middle. */
VgVec vg_grid_get_node (const VgGrid *grid, int column, int up);

/* Keeps one cell in four, so that what lies under the grid shows through. */
void vg_grid_stipple (VgGrid *grid);

/* Without halves, it asks about the first player's state. */
void vg_grid_fill (VgGrid *grid, const VgPainter *painter, VgShadeFunc shade, gpointer data);

/* As rectangles if it has only roles and few changes; else as an image. It spoils the grid. */
void vg_grid_paint (VgGrid *grid, const VgPainter *painter, VgLayer owner);

/* slots.c and signs.c: labels. */

/* Sets `numbers`, `label_size`, `least_pitch` and `easy_room`. */
void vg_slots_measure (VgPainter *painter);

double vg_slots_get_least_size (const VgViewport *viewport);
void vg_slots_plan (VgPainter *painter);

/* NULL if @state has no label. */
VgSlot *vg_slots_find (const VgPainter *painter, VgState state);

VgBox vg_slots_get_place (const VgPainter *painter, VgState state, guint index);

/* Moves each label to the place that costs least. */
void vg_slots_settle (const VgPainter *painter);
void vg_slots_paint (const VgPainter *painter, VgLayer owner);

/* Adds a sign whose digits are centred at the height of @at, unless it would touch another label.
 */
gboolean vg_signs_add (VgPainter *painter, VgLayer owner, VgLabel label, VgPoint at,
                       VgTextStyle style, gboolean framed);
gboolean vg_signs_touch (const VgPainter *painter, VgBox box);
void vg_signs_paint (const VgPainter *painter, VgLayer owner);

/* arrows.c and lanes.c */

void vg_arrows_add (VgPainter *painter, VgLayer owner, guint family, VgState from,
                    const VgMove *move, VgPen pen);

/* Puts arrows that share a line side by side. */
void vg_arrows_arrange (VgPainter *painter);

/* Moves labels out of the arrows' way, where their cells have room. */
void vg_arrows_make_room (const VgPainter *painter);
void vg_arrows_paint (const VgPainter *painter, VgLayer owner);

/* A line that breaks off at labels, as arrows do. */
void vg_painter_draw_broken_line (const VgPainter *painter, VgPoint from, VgPoint to, VgPen pen);

/* axes.c */

void vg_axes_measure (VgPainter *painter);

/* Adds the number of row or column @index to a ruler, if there is room. */
gboolean vg_axes_add_tick (VgPainter *painter, VgLayer owner, const VgRuler *ruler, int64_t index);

/* The ruler that shows what the terminal @node pays, or NULL. */
const VgRuler *vg_axes_find_ruler (const VgPainter *painter, VgVec node);
void vg_axes_plan (VgPainter *painter);
void vg_axes_paint (const VgPainter *painter);

/* The cells, with the rulers and their names. */
VgBox vg_axes_get_extents (const VgPainter *painter);

/* fence.c */

void vg_lattice_paint (const VgPainter *painter);
void vg_fence_paint (const VgPainter *painter);

/* tints.c */

/* How strongly the values layer shows as a heat map, from 0 to 1. */
double vg_values_get_heat (const VgPainter *painter);

/* The colour of @value in a heat map of @strength. */
VgColour vg_heat_get_colour (const VgPainter *painter, double value, double strength);
double vg_heat_get_strength (const VgPainter *painter);

/* Whether a heat map is shown that is too strong to write on. */
gboolean vg_heat_is_strong (const VgPainter *painter);

VgRole vg_heat_get_unsettled (const VgPainter *painter);

/* The finite values at the ends of the colour bar. */
VgBounds vg_heat_get_scale (const VgPainter *painter);
void vg_heat_paint (const VgPainter *painter, double strength);
void vg_regions_paint (const VgPainter *painter);
void vg_zones_paint (const VgPainter *painter);
VgRole vg_zones_get_tint (guint rank);
void vg_stages_paint (const VgPainter *painter);
VgColour vg_stages_get_colour (const VgPainter *painter, double share);
void vg_choices_paint (const VgPainter *painter);
void vg_changes_paint (const VgPainter *painter);
void vg_fates_paint (const VgPainter *painter);

/* barriers.c */

/* The workings' barrier for @layer, if it is the view's first player's. */
const VgBarrier *vg_painter_get_barrier (const VgPainter *painter, VgLayer layer);
gboolean vg_barriers_have_arrows (const VgPainter *painter);
void vg_barriers_plan (VgPainter *painter);
void vg_barrier_paint (const VgPainter *painter);
void vg_direct_paint (const VgPainter *painter);
void vg_overlay_paint (const VgPainter *painter);
VgPen vg_overlay_get_pen (const VgPainter *painter, guint index);

/* positions.c */

void vg_cycles_plan (VgPainter *painter);
void vg_cycles_paint (const VgPainter *painter);
void vg_losing_paint (const VgPainter *painter);

/* play.c: optimal moves, trajectories and the selection. */

gboolean vg_moves_have_room (const VgPainter *painter);
void vg_moves_plan (VgPainter *painter);
void vg_paths_plan (VgPainter *painter);
void vg_paths_paint (const VgPainter *painter);
void vg_selection_paint (const VgPainter *painter);

/* The colour of the workings' track @index, or VG_ROLE_NONE if it has the players' colours. */
VgRole vg_paths_get_role (const VgPainter *painter, guint index);

/* The area, with the nodes off it that the paths visit. */
VgRect vg_paths_get_reach (const VgPainter *painter);

/* bands.c */

void vg_bands_paint (const VgPainter *painter);

/* @inner, with the vectograms beside it. */
VgBox vg_bands_get_extents (const VgPainter *painter, VgBox inner);
