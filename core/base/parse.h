/* Values as people type them. A game file, the flags and the window's fields all read them here, so
 * all take the same spellings: spaces of any kind around a value, any letter case in a keyword, +2,
 * 2.0 and a typeset minus.
 *
 * A parser leaves its result alone when it fails. The error is VG_ERROR_INVALID or VG_ERROR_LIMIT;
 * it quotes the text and gives the remedy. Text that is not UTF-8 is refused. Any thread. */
#pragma once

#include "core/base/error.h"
#include "core/base/number.h"

/* @text without the spaces around it. The caller frees it. */
char *vg_parse_strip (const char *text);

/* The same, with a plain space for each run of spaces and a hyphen for each minus. */
char *vg_parse_fold (const char *text);

/* The start of @text, on one line and short enough for a message. The caller frees it. */
char *vg_parse_excerpt (const char *text);

/* An integer within @min..@max. */
gboolean vg_parse_integer (const char *text, int64_t min, int64_t max, int64_t *value,
                           GError **error);

/* A whole number or a decimal, exactly. */
gboolean vg_parse_number (const char *text, VgNumber *number, GError **error);

/* The same, above 0: the step of a slider or of a range. */
gboolean vg_parse_stride (const char *text, VgNumber *step, GError **error);

/* A decimal number within @min..@max, with a point whatever the locale, or as 1e-9. */
gboolean vg_parse_real (const char *text, double min, double max, double *value, GError **error);

/* Coordinates as 3, 0..3, 8.. or ..-1. A missing end is -VG_UNBOUNDED or VG_UNBOUNDED. */
gboolean vg_parse_range (const char *text, int64_t *low, int64_t *high, GError **error);

/* The same, with both ends required; they may be decimals. */
gboolean vg_parse_number_range (const char *text, VgNumber *low, VgNumber *high, GError **error);

/* @text with a point for each comma that stands between two digits. The caller frees it. */
char *vg_parse_mend_commas (const char *text);

/* A node, as 14,11 or (14, 11) or (14 11), within the limit on coordinates. Any further numbers are
 * its @sheet; if that is NULL, there can be none. */
gboolean vg_parse_node (const char *text, VgVec *node, VgSheet *sheet, GError **error);

/* A step, which is written as a node is, with a + after it if the player moves again. */
gboolean vg_parse_step (const char *text, VgStep *step, GError **error);

/* Numbers with commas or spaces between them, one for each coordinate besides x and y. */
gboolean vg_parse_sheet (const char *text, VgSheet *sheet, GError **error);

/* The index of @text in @words (NULL-terminated). The error suggests the nearest word. */
gboolean vg_parse_keyword (const char *text, const char *const *words, int *index, GError **error);

/* The items of a list that has commas or spaces between them. Free it with g_strfreev(). */
char **vg_parse_list (const char *text);

/* A list of keywords, as a mask with bit i set for @words[i]. An empty list gives 0. */
gboolean vg_parse_keywords (const char *text, const char *const *words, guint *mask,
                            GError **error);

gboolean vg_parse_boolean (const char *text, gboolean *value, GError **error);
gboolean vg_parse_player (const char *text, VgPlayer *player, GError **error);

/* An amount of memory, in bytes: 500M, 1.5G or 2 GiB. K, M, G and T are powers of 1024, with or
 * without iB; kB, MB, GB and TB are powers of 1000. */
gboolean vg_parse_size (const char *text, guint64 *bytes, GError **error);

/* Splits NAME=TEXT. The caller frees both parts. */
gboolean vg_parse_assignment (const char *text, char **name, char **value, GError **error);

/* A range as vg_parse_range() reads it; ".." if it has no ends. The caller frees it. */
char *vg_format_range (int64_t low, int64_t high);
