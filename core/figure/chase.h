/* A line of play in a game with tokens: a track for each piece, with the numbers of its turns
 * beside the nodes that they bring it to. */
#pragma once

#include "core/figure/keys.h"

/* How many of the moves of @line are drawn. */
gsize vg_chase_count_shown (const VgPainting *painting, const VgLine *line);

/* Adds the arrows, the numbers and the ending. They are in @role, or with VG_ROLE_NONE in the
 * players' colours. */
void vg_chase_plan (VgPainting *painting, VgLayer owner, guint family, const VgLine *line,
                    VgRole role);

/* Draws where the pieces set out, and the capture. */
void vg_chase_paint (const VgPainting *painting, VgLayer owner, const VgLine *line, VgRole role);

/* Draws the course of every piece with @pen. */
void vg_chase_stroke (const VgPainting *painting, const VgLine *line, VgPen pen);

/* An entry for each piece's track, on @ribbon; its @format takes the name of the token. */
void vg_chase_explain (const VgPainting *painting, GArray *keys, const char *format, VgRole role,
                       VgPen ribbon);

/* "from turn 3 on it repeats for ever", or NULL if it does not. The caller frees it. */
char *vg_chase_describe_cycle (const VgLine *line);
