/* Arrows stop short of nodes, and break off where they would run through a label. Gaps need no
 * halo, so they work on any tint and in every format. The selected node's have none. */
#pragma once

#include "core/figure/painting.h"

/* Of the moves of other sheets, whoever makes them. */
VgPen vg_arrows_get_faint_pen (const VgPainting *painting);

/* The share of its step that the arrow of @move is drawn with. */
double vg_arrows_get_reach (const VgMove *move);

/* A move from another sheet is faint, and has a mark where it arrives on this one. With tokens
 * @move is an arrow on the map of one of them: see turns.h. */
void vg_arrows_add (VgPainting *painting, VgLayer owner, guint family, VgState from,
                    const VgMove *move, VgPen pen);

/* Moves labels out of the arrows' way, where their cells have room. */
void vg_arrows_make_room (const VgPainting *painting);

/* Leaves out the labels that the arrows and the signs of @owner would touch. */
void vg_arrows_clear_way (VgPainting *painting, VgLayer owner);

/* The places of the node that @arrow leaves and of the point that it reaches, in its lane. FALSE if
 * it is not drawn. */
gboolean vg_arrows_get_ends (const VgPainting *painting, const VgArrow *arrow, VgPoint *from,
                             VgPoint *to);

/* The same for what is drawn of it and can be seen, or for a loop the way to its far side. */
gboolean vg_arrows_get_stroke (const VgPainting *painting, const VgArrow *arrow, VgPoint *from,
                               VgPoint *to);

/* Whether the two have one owner and would be drawn as one arrow. */
gboolean vg_arrows_coincide (const VgArrow *a, const VgArrow *b);

/* Whether any arrow is drawn cut short. It widens *@box to hold those that are. */
gboolean vg_arrows_find_stubs (const VgPainting *painting, VgBox *box);
void vg_arrows_paint (const VgPainting *painting, VgLayer owner);

/* A line that breaks off at labels, as arrows do. */
void vg_painting_draw_broken_line (const VgPainting *painting, VgPoint from, VgPoint to, VgPen pen);
