/* A choice of nodes by ranges of their columns, such as t = 3 and x = 2..4. Several ranges of one
 * column add up, and a column that has none is free. Any thread, once it is filled. */
#pragma once

#include "core/game/game.h"

typedef struct VgFilter VgFilter;

VgFilter *vg_filter_new (void);
void vg_filter_free (VgFilter *filter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgFilter, vg_filter_free)

void vg_filter_add (VgFilter *filter, int column, VgRange range);

/* Adds NAME=RANGE for a column of @game, where the ends may be formulas in its parameters. More
 * ranges, or more names, may follow after commas: t=1, 3..5, heading=0. */
gboolean vg_filter_parse (VgFilter *filter, const VgGame *game, const char *text, GError **error);

/* Gives the @column of @filter the ranges that @source has for its column @from. */
void vg_filter_copy_column (VgFilter *filter, int column, const VgFilter *source, int from);

/* As vg_filter_parse() reads it, in numbers; NULL if it names no column. The caller frees it. */
char *vg_filter_to_string (const VgFilter *filter, const VgGame *game);

/* All that follow take a NULL @filter as one that chooses everything. */
gboolean vg_filter_names (const VgFilter *filter, int column);
gboolean vg_filter_has_sheet (const VgFilter *filter, VgSheet sheet);
gboolean vg_filter_has_node (const VgFilter *filter, VgVec node);

/* The smallest part of @rect, or of @sheets, that holds all that is chosen there. */
VgRect vg_filter_clip_rect (const VgFilter *filter, VgRect rect);
VgSheets vg_filter_clip_sheets (const VgFilter *filter, const VgSheets *sheets);

/* The sheets of @game to report with @area, which holds for every token, clipped so. */
VgSheets vg_filter_get_sheets (const VgFilter *filter, const VgGame *game, VgRect area);

/* A new filter for the slices of @token, with the columns of @filter in their order. */
VgFilter *vg_filter_slice (const VgFilter *filter, int token);

/* A new list of rectangles (VgRect) that do not meet, and make up the chosen part of @rect. */
GArray *vg_filter_dup_rects (const VgFilter *filter, VgRect rect);
