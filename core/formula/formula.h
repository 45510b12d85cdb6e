/* Formulas, in whole or in real numbers. A formula is immutable and reference-counted, keeps its
 * text as typed, and belongs to no game: its names are looked up when it is checked or run. Any
 * thread. */
#pragma once

#include "core/base/error.h"

typedef struct VgFormula VgFormula;

/* Which built-in names a formula may use. */
typedef enum
{
  VG_SCOPE_RANGE,         /* none: the ends of ranges */
  VG_SCOPE_NODE,          /* the coordinates: a region's `where` */
  VG_SCOPE_MOVER,         /* and mover: payoffs and moves */
  VG_SCOPE_FAMILY,        /* and k: a family's step, where and cost */
  VG_SCOPE_OUTCOMES,      /* j in place of k: a family of outcomes */
  VG_SCOPE_BOTH_FAMILIES, /* k and j: that, in a family of moves */
  VG_SCOPE_TOKENS,        /* only the tokens' nodes, as in cat.x: a capture's `where` */
  VG_SCOPE_CAPTURE,       /* and mover: its payoff */
  VG_SCOPE_ANY,           /* a definition, or a formula that has been checked */
} VgScope;

/* Which move of a family, and which outcome of one. */
typedef struct
{
  int64_t k, j;
} VgMember;

#define VG_NO_MEMBER ((VgMember){ 0 })

/* NULL with @error set, and its offset, if @text is no formula. It takes any letter case in the
 * built-in words, any Unicode space or minus, and numbers such as +2 and 2.0. */
VgFormula *vg_formula_parse (const char *text, GError **error);
VgFormula *vg_formula_new_number (int64_t value);

VG_DECLARE_SHARED (VgFormula, vg_formula)

/* As typed, without the spaces around it. */
const char *vg_formula_get_text (const VgFormula *formula);

/* Whether the two have the same text. Either may be NULL. */
gboolean vg_formula_equal (const VgFormula *a, const VgFormula *b);

/* Whether @formula is just a number, with or without a sign. NULL counts as the number 0. */
gboolean vg_formula_get_number (const VgFormula *formula, int64_t *value);

/* Whether @name, a given or a built-in one, is spelt in @formula, which may be NULL. */
gboolean vg_formula_uses (const VgFormula *formula, const char *name);

/* A formula with the text of @formula, but @replacement wherever the name @name stood. @replacement
 * is a name or a bracketed formula. NULL with @error set if the result is past a limit. */
VgFormula *vg_formula_replace (const VgFormula *formula, const char *name, const char *replacement,
                               GError **error);

/* The first operator or call in @formula that version 1 of the format lacks, or NULL. @formula may
 * be NULL. The caller frees it. */
char *vg_formula_dup_newer_word (const VgFormula *formula);

/* Whether a game may give something the name @name; if it @is_called, with arguments in brackets.
 */
gboolean vg_formula_check_name (const char *name, gboolean is_called, GError **error);

/* The same for a name that formulas never have alone, and so need only be spelt as one. */
gboolean vg_formula_check_spelling (const char *name, GError **error);
