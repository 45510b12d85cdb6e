/* Lines of play, as bold arrows with their numbers in circles: the solver's, and a played game. */
#pragma once

#include "core/figure/keys.h"

/* The played game, or NULL if there is none to draw. */
const VgLine *vg_line_get_played (const VgPainting *painting);

/* The pen of @mover's moves in a line, in @role, or in his own colour if that is VG_ROLE_NONE. */
VgPen vg_line_get_pen (const VgPainting *painting, VgPlayer mover, VgRole role);

/* The pen of the ribbon under the lines of @owner: the paths layer, or VG_PART_TRAIL. It draws
 * nothing if they need none. */
VgPen vg_line_get_ribbon (const VgPainting *painting, VgLayer owner);

/* Adds the arrows and the payoff of @line. */
void vg_line_plan (VgPainting *painting, VgLayer owner, guint family, const VgLine *line,
                   VgRole role);

/* Draws the course of @line with @pen, with round corners if @rounded. */
void vg_line_stroke (const VgPainting *painting, const VgLine *line, VgPen pen, gboolean rounded);

/* Draws @line as one stroke if it has too many moves in sight for arrows. */
void vg_line_paint (const VgPainting *painting, VgLayer owner, const VgLine *line, VgRole role);

/* Writes the payoff where @move ends the game: in a frame on the ruler, or else beside the spot. */
void vg_line_add_ending (VgPainting *painting, VgLayer owner, const VgPathMove *move);

/* Says how play on other sheets is drawn, if there are any. */
void vg_line_explain_sheets (const VgPainting *painting, GArray *keys);

/* The index of the first move from @index on that may be in sight, or the count of moves. */
gsize vg_line_find_shown (const VgPainting *painting, const VgLine *line, gsize index);

/* Where the arrow of @move ends on the page. */
VgPoint vg_line_locate_end (const VgPainting *painting, const VgPathMove *move);
