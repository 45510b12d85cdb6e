/* What the edits share. */
#pragma once

#include "core/document/edit/moves.h"
#include "core/document/edit/shape.h"

/* Takes the edited copy @game, and returns it if it is valid. */
VgGame *vg_edit_finish (VgGame *game, GError **error);

/* Puts @region, which it takes, in place of another, in a game that nobody shares yet. */
void vg_edit_put_region (VgGame *game, guint index, VgRegion *region);

/* Each puts a copy in place of a part, and lends the copy to be changed. Whatever holds the part
 * must not be shared yet. */
VgParameter *vg_edit_unshare_parameter (VgGame *game, guint index);
VgDefinition *vg_edit_unshare_definition (VgGame *game, guint index);
VgRegion *vg_edit_unshare_region (VgGame *game, guint index);
VgRegion *vg_edit_unshare_capture (VgGame *game, guint index);
VgVectogram *vg_edit_unshare_vectogram (VgGame *game, guint index);
VgMoveRule *vg_edit_unshare_move (VgVectogram *vectogram, guint index);
VgMoveRule *vg_edit_unshare_path (VgGame *game, VgMovePath path);

/* Each gives a new array that lends VgMoveRule to be changed: @rule, which nobody shares yet, and
 * its outcomes; or all the moves and outcomes of such a @game. */
GPtrArray *vg_edit_open_move (VgMoveRule *rule);
GPtrArray *vg_edit_open_moves (VgGame *game);

/* A chance move leaves its step to its outcomes. */
static inline gboolean
vg_edit_has_part (const VgMoveRule *rule, VgRulePart part)
{
  return rule->outcomes == NULL || !vg_rule_part_is_step (part);
}

/* Puts @formula, which it takes, in *@holder. */
void vg_edit_put_formula (VgFormula **holder, VgFormula *formula);

/* The same for the formula @text, which it takes too. */
gboolean vg_edit_put_parsed (VgFormula **holder, char *text, GError **error);

/* Puts a copy of @text in *@holder. */
void vg_edit_put_text (char **holder, const char *text);

/* Makes @formula, which may be NULL, the @part of every move and outcome of a game that nobody
 * shares yet. */
void vg_edit_put_in_every_move (VgGame *game, VgRulePart part, const VgFormula *formula);

/* Whether the regular expression @pattern matches the part of @text that no brackets enclose. */
gboolean vg_edit_has_outside_brackets (const char *text, const char *pattern);

/* Whether a term can be added to the formula @text as it stands. */
gboolean vg_edit_is_sum (const char *text);

/* Adds @by to the formula in *@holder: the number at its end changes, or it gains one. */
gboolean vg_edit_shift_formula (VgFormula **holder, int64_t by, GError **error);

/* Shifts the formulas among @ends, which give the rectangle @from, so that they give @to. */
gboolean vg_edit_shift_ends (VgEnds *ends, VgRect from, VgRect to, GError **error);

/* vg_formula_replace() on *@holder, which may hold NULL, and on every formula of a move and its
 * outcomes. */
gboolean vg_edit_replace_name (VgFormula **holder, const char *name, const char *replacement,
                               GError **error);
gboolean vg_edit_replace_in_move (VgMoveRule *rule, const char *name, const char *replacement,
                                  GError **error);

/* A region on @sheet alone, or with NULL on all. */
VgRegion *vg_edit_new_region (VgRegionKind kind, VgRect rect, const VgSheet *sheet);

/* A copy of @region, without its comment, that is only for @token, or with NULL for all. */
VgRegion *vg_edit_copy_for (const VgRegion *region, const char *token);

/* Adds a copy of @like for each rectangle of @nodes. Only the first keeps the comment. */
void vg_edit_add_pieces (VgGame *game, const VgRegion *like, const VgShape *nodes);

/* All that a region may come to as the parameters change: an end that is a formula is missing. */
typedef struct
{
  VgRect rect;
  VgRange more[VG_MAX_MORE];
} VgEditReach;

VgEditReach vg_edit_get_reach (const VgRegion *region);

/* These compare the `more` of regions. They heed sheets that the game does not have yet, so that
 * what was painted stays right when a coordinate grows. */
gboolean vg_edit_sheets_meet (const VgRange *a, const VgRange *b);
gboolean vg_edit_sheets_hold (const VgRange *outer, const VgRange *inner);

/* Typed or pasted @text as a file can hold it: trimmed, and without the characters that XML bars.
 * The caller frees it. */
char *vg_edit_clean_text (const char *text);
