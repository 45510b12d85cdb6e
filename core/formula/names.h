/* The names that a game gives, as formulas are compiled with them. They borrow all that they are
 * given. One thread at a time. */
#pragma once

#include "core/formula/formula.h"
#include "core/formula/table.h"

typedef enum
{
  VG_NAME_PARAMETER,
  VG_NAME_FRACTION, /* a parameter that is not whole */
  VG_NAME_COORDINATE,
  VG_NAME_TOKEN, /* one coordinate of a token's node, such as cat.x */
  VG_NAME_FORMULA,
  VG_NAME_TABLE,
} VgNameKind;

typedef struct
{
  VgNameKind kind;
  /* A parameter's value, a coordinate's column in a node, or a formula's place in the order. */
  int64_t number;
  const char *const *arguments; /* of a formula; NULL-terminated */
  const VgFormula *formula;
  const VgTable *table;
  double real; /* the value of a fraction */
} VgMeaning;

typedef struct
{
  GHashTable *meanings; /* of VgMeaning, by name */
  int64_t spare;        /* terms that definitions may still add to what is compiled */
} VgNames;

VgNames *vg_names_new (void);
void vg_names_free (VgNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgNames, vg_names_free)

/* A name that is given twice keeps its first meaning. */
void vg_names_add (VgNames *names, const char *name, VgMeaning meaning);

static inline const VgMeaning *
vg_names_find (const VgNames *names, const char *name)
{
  return g_hash_table_lookup (names->meanings, name);
}

/* How @name is to be written: "near(a, b)" or "toll(row, column)". The caller frees it. */
char *vg_meaning_dup_form (const VgMeaning *meaning, const char *name);

/* Sets @error for @name, which means nothing in @formula, and suggests what was meant. @arguments,
 * which may be NULL, are names too. */
void vg_names_refuse_name (const VgNames *names, const char *name, const char *const *arguments,
                           GError **error);
void vg_names_refuse_call (const VgNames *names, const char *name, const VgFormula *formula,
                           GError **error);
