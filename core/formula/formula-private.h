/* A formula from the inside: its terms in postfix order. */
#pragma once

#include "core/formula/formula.h"
#include "core/formula/table.h"

typedef enum
{
  /* No operand. */
  VG_OP_NUMBER,
  VG_OP_FRACTION, /* only in real formulas */
  VG_OP_NAME,     /* only before the names are looked up */
  VG_OP_CALL,     /* likewise; it has as many operands as its `number` says */
  VG_OP_X,
  VG_OP_Y,
  VG_OP_MOVER,
  VG_OP_K,
  VG_OP_J,
  VG_OP_MORE, /* the first coordinate besides x and y, and then the others */
  /* One. */
  VG_OP_NEGATE = VG_OP_MORE + VG_MAX_MORE,
  VG_OP_NOT,
  VG_OP_ABS,
  VG_OP_SQRT,
  VG_OP_SIGN,
  VG_OP_EXP, /* these six only in real formulas */
  VG_OP_LOG,
  VG_OP_SIN,
  VG_OP_COS,
  VG_OP_FLOOR,
  VG_OP_ROUND,
  /* Two. */
  VG_OP_OR,
  VG_OP_AND,
  VG_OP_EQUAL,
  VG_OP_UNEQUAL,
  VG_OP_LESS,
  VG_OP_AT_MOST,
  VG_OP_GREATER,
  VG_OP_AT_LEAST,
  VG_OP_ADD,
  VG_OP_SUBTRACT,
  VG_OP_MULTIPLY,
  VG_OP_DIVIDE,
  VG_OP_MODULO,
  VG_OP_MIN,
  VG_OP_MAX,
  VG_OP_POWER,
  VG_OP_XOR,
  VG_OP_GCD,
  VG_OP_BINOMIAL,
  VG_OP_ENTRY, /* of a table, by row and column */
  /* Three. */
  VG_OP_IF,
} VgOp;

static inline int
vg_op_count_operands (VgOp op)
{
  return (op >= VG_OP_NEGATE) + (op >= VG_OP_OR) + (op >= VG_OP_IF);
}

static inline gboolean
vg_op_is_real (VgOp op)
{
  return op == VG_OP_FRACTION || (op >= VG_OP_EXP && op <= VG_OP_ROUND);
}

typedef struct
{
  VgOp op;
  guint16 start, length; /* of its word in the text, in bytes */
  union
  {
    int64_t number;
    double real;          /* of VG_OP_FRACTION */
    const VgTable *table; /* of VG_OP_ENTRY; lent by the game */
  };
} VgTerm;

/* Each level of nesting leaves at most this many operands waiting: two of an `if`, and one for each
 * rank of binary operator. Definitions that would leave more are refused. */
#define VG_FORMULA_STACK ((VG_MAX_FORMULA_DEPTH + 2) * 7)

struct VgFormula
{
  char *text;
  VgTerm *terms;
  guint n_terms;
};

/* Appends the terms of @text, which is valid UTF-8 within the limit of length, to @terms. */
gboolean vg_formula_parse_terms (const char *text, GArray *terms, GError **error);

/* @text, which is valid UTF-8, with the notation of papers and other languages put into that of
 * formulas as far as can be; NULL if it is too long. The caller frees it. */
char *vg_formula_respell (const char *text);

/* The variable of version 1 called @name in any letter case, or VG_OP_NAME. */
VgOp vg_formula_find_variable (const char *name);

/* The built-in variables, and the operators and functions that are spelt with letters. Both are
 * NULL-terminated. */
const char *const *vg_formula_get_variables (void);
const char *const *vg_formula_get_keywords (void);

/* A built-in function. Those of version 1 are keywords, and a game's own names hide the rest. */
typedef struct
{
  const char *name, *form;
  VgOp op;
  gboolean folds; /* it takes any number of operands, from two up */
  gboolean is_keyword;
} VgFunction;

#define VG_N_FUNCTIONS 15
extern const VgFunction vg_functions[VG_N_FUNCTIONS];

/* The function called @name in any letter case, or NULL. */
const VgFunction *vg_formula_find_function (const char *name);

/* Sets @error for a call of @name that is not of the @form. Returns FALSE. */
gboolean vg_formula_refuse_arguments (const char *name, const char *form, GError **error);

/* What to tell someone who looks for a way to round. It is to be translated. */
#define VG_ROUNDING_REMEDY                                                                         \
  N_ ("every value is whole: “/” rounds toward zero, (a - a % b) / b rounds down, and "        \
      "(a + -a % b) / b rounds up")

/* Sets @error to the advice to write @respelt. */
void vg_formula_advise (const char *respelt, GError **error);

static inline gboolean
vg_formula_is_name_character (gunichar c, gboolean first)
{
  return c == '_' || g_unichar_isalpha (c)
         || (!first && (g_unichar_isdigit (c) || g_unichar_ismark (c)));
}
