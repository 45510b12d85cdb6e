/* From the text of a formula to its terms, by recursive descent to a bounded depth. */
#include "core/base/spelling.h"
#include "core/formula/formula-private.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  RANK_OR,
  RANK_AND,
  RANK_NOT,
  RANK_COMPARE,
  RANK_SUM,
  RANK_PRODUCT,
  RANK_SIGN,
  RANK_POWER,
} Rank;

typedef struct
{
  const char *spelling;
  VgOp op;
  Rank rank;
} Operator;

/* Where one spelling starts another, the longer comes first. */
static const Operator operators[] = {
  { "or", VG_OP_OR, RANK_OR },           { "and", VG_OP_AND, RANK_AND },
  { "==", VG_OP_EQUAL, RANK_COMPARE },   { "!=", VG_OP_UNEQUAL, RANK_COMPARE },
  { "≠", VG_OP_UNEQUAL, RANK_COMPARE },  { "<=", VG_OP_AT_MOST, RANK_COMPARE },
  { "≤", VG_OP_AT_MOST, RANK_COMPARE },  { ">=", VG_OP_AT_LEAST, RANK_COMPARE },
  { "≥", VG_OP_AT_LEAST, RANK_COMPARE }, { "<", VG_OP_LESS, RANK_COMPARE },
  { ">", VG_OP_GREATER, RANK_COMPARE },  { "+", VG_OP_ADD, RANK_SUM },
  { "-", VG_OP_SUBTRACT, RANK_SUM },     { "*", VG_OP_MULTIPLY, RANK_PRODUCT },
  { "×", VG_OP_MULTIPLY, RANK_PRODUCT }, { "·", VG_OP_MULTIPLY, RANK_PRODUCT },
  { "/", VG_OP_DIVIDE, RANK_PRODUCT },   { "%", VG_OP_MODULO, RANK_PRODUCT },
  { "^", VG_OP_POWER, RANK_POWER },
};

/* What other languages have taught people to type, where respell.c cannot correct it. */
static const struct
{
  const char *spellings[5];
  const char *remedy;
} false_friends[] = {
  { { "&" }, N_ ("write “and” for “&&”") },
  { { "|" }, N_ ("write “or” for “||”, and abs(a) for |a|") },
  { { "=>" }, N_ ("write “>=” for “is at least”") },
  { { "=" }, N_ ("write “==” to compare two values") },
  { { "!" }, N_ ("write “not” for “!”") },
  { { "?" }, N_ ("write if(condition, a, b) for a choice") },
  { { ":" }, N_ ("write “/” to divide; it rounds toward zero") },
  { { "√" }, N_ ("write sqrt(a) for a square root") },
  { { "⌊", "⌈", "\\lfloor", "\\lceil" }, VG_ROUNDING_REMEDY },
};

typedef struct
{
  const char *text;
  const char *start, *end;  /* of the token at hand; both at the NUL after the last */
  const Operator *operator; /* if the token spells one */
  int depth;
  GArray *terms;
  GError **error;
} Parser;

static gboolean parse_rank (Parser *parser, Rank rank);

G_GNUC_PRINTF (4, 5)
static gboolean
fail (Parser *parser, VgErrorCode code, const char *place, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (parser->error, g_error_new_valist (VG_ERROR, (int) code, format, arguments));
  va_end (arguments);
  vg_error_set_offset (parser->error, (int) g_utf8_pointer_to_offset (parser->text, place));
  return FALSE;
}

static char *
dup_token (const Parser *parser)
{
  return g_strndup (parser->start, (gsize) (parser->end - parser->start));
}

static gboolean
token_is (const Parser *parser, const char *spelling)
{
  gsize length = strlen (spelling);
  return (gsize) (parser->end - parser->start) == length
         && g_ascii_strncasecmp (parser->start, spelling, length) == 0;
}

static gboolean
starts_name (const char *p)
{
  return vg_formula_is_name_character (g_utf8_get_char (p), TRUE);
}

static gboolean
starts_number (const char *p)
{
  return g_ascii_isdigit (p[0]) || (p[0] == '.' && g_ascii_isdigit (p[1]));
}

static const char *
skip_spaces (const char *p)
{
  while (vg_spelling_is_space (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

static const Operator *
find_operator (const Parser *parser)
{
  gboolean is_word = starts_name (parser->start);
  gboolean is_minus = vg_spelling_is_minus (g_utf8_get_char (parser->start));
  for (const Operator *o = operators; o < operators + G_N_ELEMENTS (operators); o++)
    if (is_word ? token_is (parser, o->spelling)
                : g_str_has_prefix (is_minus ? "-" : parser->start, o->spelling))
      return o;
  return NULL;
}

static gboolean
next_token (Parser *parser)
{
  const char *p = parser->start = skip_spaces (parser->end);

  if (starts_name (p))
    while (vg_formula_is_name_character (g_utf8_get_char (p), FALSE)
           || (*p == '.' && starts_name (p + 1)))
      p = g_utf8_next_char (p);
  else if (starts_number (p))
    p += strspn (p, "0123456789.");
  else if (*p != '\0')
    p = g_utf8_next_char (p);
  parser->end = p;

  parser->operator= find_operator (parser);
  if (parser->operator!= NULL)
    parser->end = MAX (p, parser->start + strlen (parser->operator->spelling));

  for (gsize i = 0; i < G_N_ELEMENTS (false_friends); i++)
    for (const char *const *spelling = false_friends[i].spellings; *spelling != NULL; spelling++)
      if (parser->operator== NULL && g_str_has_prefix (parser->start, *spelling))
        return fail (parser, VG_ERROR_INVALID, parser->start, "%s", _ (false_friends[i].remedy));
  return TRUE;
}

static VgTerm
term_here (const Parser *parser, VgOp op)
{
  return (VgTerm){ op, (guint16) (parser->start - parser->text),
                   (guint16) (parser->end - parser->start) };
}

static gboolean
emit (Parser *parser, VgTerm term)
{
  g_array_append_val (parser->terms, term);
  return TRUE;
}

/* Passes the token at hand, and parses what it encloses or governs. */
static gboolean
parse_nested (Parser *parser, Rank rank)
{
  if (parser->depth == VG_MAX_FORMULA_DEPTH)
    return fail (parser, VG_ERROR_LIMIT, parser->start,
                 _ ("the formula is nested too deeply; the limit is %d levels"),
                 VG_MAX_FORMULA_DEPTH);
  parser->depth++;
  gboolean parsed = next_token (parser) && parse_rank (parser, rank);
  parser->depth--;
  return parsed;
}

static gboolean
is_in_number (const char *comma)
{
  return *comma == ',' && g_ascii_isdigit (comma[1]) && g_ascii_isdigit (comma[-1]);
}

/* The token at hand follows a whole value, where it cannot stand. */
static gboolean
fail_after_value (Parser *parser)
{
  g_autofree char *token = dup_token (parser);
  const char *at = parser->start, *next = skip_spaces (parser->end);
  if (is_in_number (at))
    return fail (parser, VG_ERROR_INVALID, at,
                 _ ("a number takes no comma: write thousands as 1000, and a decimal as 0.5"));
  if (token_is (parser, "mod") || token_is (parser, "rem"))
    return fail (parser, VG_ERROR_INVALID, at,
                 _ ("write “%%” for a remainder, with brackets around a sum: (x + y) %% 2"));
  if (starts_name (at) && !g_strv_contains (vg_formula_get_keywords (), token)
      && (starts_name (next) || starts_number (next) || *next == '('))
    return fail (
        parser, VG_ERROR_INVALID, at,
        _ ("“%s” is not an operator; the operators are + - * / %% ^ == != < <= > >= and, or "
           "and not"),
        token);
  if (starts_name (at) || starts_number (at) || token_is (parser, "("))
    return fail (parser, VG_ERROR_INVALID, at,
                 _ ("an operator is missing before “%s”; write a product as 2*x"), token);
  if (token_is (parser, ")"))
    return fail (parser, VG_ERROR_INVALID, at, _ ("this “)” closes no bracket"));
  return fail (parser, VG_ERROR_INVALID, at, _ ("“%s” has no meaning here"), token);
}

static gboolean
close_bracket (Parser *parser, const char *opening)
{
  if (token_is (parser, ")"))
    return next_token (parser);
  if (*parser->start == '\0')
    return fail (parser, VG_ERROR_INVALID, opening, _ ("a “(” is never closed"));
  return fail_after_value (parser);
}

static gboolean
parse_number (Parser *parser)
{
  g_autofree char *token = dup_token (parser);
  VgTerm term = term_here (parser, VG_OP_NUMBER);
  const char *p = token;

  for (; g_ascii_isdigit (*p); p++)
    if (__builtin_mul_overflow (term.number, 10, &term.number)
        || __builtin_add_overflow (term.number, *p - '0', &term.number))
      return fail (parser, VG_ERROR_LIMIT, parser->start,
                   _ ("the number %s does not fit in 64 bits"), token);
  if (*p == '.' && strchr (p + 1, '.') != NULL)
    return fail (parser, VG_ERROR_INVALID, parser->start, _ ("“%s” is not a number"), token);
  if (*p == '.' && p[1 + strspn (p + 1, "0")] != '\0')
    {
      term.op = VG_OP_FRACTION;
      term.real = g_ascii_strtod (token, NULL);
    }
  return emit (parser, term) && next_token (parser);
}

/* What a call means is a matter for the game, unless the name is a keyword. */
static gboolean
parse_call (Parser *parser)
{
  g_autofree char *name = dup_token (parser);
  const VgFunction *function = vg_formula_find_function (name);
  const char *place = parser->start;
  gboolean is_keyword = function != NULL && function->is_keyword;
  VgTerm term = term_here (parser, is_keyword ? function->op : VG_OP_CALL);
  int wanted = vg_op_count_operands (term.op), given = 0;
  gboolean takes_any = !is_keyword || function->folds;

  if (!next_token (parser))
    return FALSE;
  const char *opening = parser->start;
  if (!is_keyword && *skip_spaces (parser->end) == ')')
    return emit (parser, term) && next_token (parser) && close_bracket (parser, opening);
  do
    {
      if (!parse_nested (parser, RANK_OR))
        return FALSE;
      /* min and max fold their arguments as they come. */
      if (++given >= wanted && is_keyword)
        emit (parser, term);
    }
  while (token_is (parser, ",") && (given < wanted || takes_any));

  if (!is_keyword)
    {
      term.number = given;
      emit (parser, term);
    }
  else if (token_is (parser, ",") ? wanted > 1 || !is_in_number (parser->start)
                                  : token_is (parser, ")") && given < wanted)
    {
      vg_formula_refuse_arguments (name, function->form, parser->error);
      vg_error_set_offset (parser->error, (int) g_utf8_pointer_to_offset (parser->text, place));
      return FALSE;
    }
  return close_bracket (parser, opening);
}

static gboolean
parse_operand (Parser *parser)
{
  const char *start = parser->start;

  if (starts_number (start))
    return parse_number (parser);
  if (token_is (parser, "("))
    return parse_nested (parser, RANK_OR) && close_bracket (parser, start);
  if (*start == '\0')
    return fail (parser, VG_ERROR_INVALID, start, _ ("the formula ends where a value is expected"));

  g_autofree char *token = dup_token (parser);
  if (g_str_equal (token, "not"))
    return fail (parser, VG_ERROR_INVALID, start, _ ("“not” needs brackets here, as in (not a)"));
  if (!starts_name (start) || g_str_equal (token, "and") || g_str_equal (token, "or"))
    return fail (parser, VG_ERROR_INVALID, start, _ ("a value is expected where “%s” stands"),
                 token);
  if (*skip_spaces (parser->end) == '(')
    return parse_call (parser);
  if (g_strv_contains (vg_formula_get_keywords (), token))
    return fail (parser, VG_ERROR_INVALID, start,
                 _ ("the function “%s” needs its arguments in brackets"), token);
  return emit (parser, term_here (parser, VG_OP_NAME)) && next_token (parser);
}

/* A parameter may be called NOT, so that spelling is the operator only where an operand follows. */
static gboolean
is_at_not (const Parser *parser)
{
  if (!token_is (parser, "not"))
    return FALSE;
  Parser ahead = *parser;
  ahead.error = NULL;
  return g_str_has_prefix (parser->start, "not")
         || (next_token (&ahead)
             && ahead.operator== NULL && (starts_name (ahead.start) || starts_number (ahead.start)
                                          || token_is (&ahead, "(")));
}

/* The exponent may have a sign, and be a power itself. */
static gboolean
parse_power (Parser *parser)
{
  if (!parse_operand (parser))
    return FALSE;
  if (parser->operator== NULL || parser->operator->rank != RANK_POWER)
    return TRUE;
  VgTerm term = term_here (parser, VG_OP_POWER);
  return parse_nested (parser, RANK_SIGN) && emit (parser, term);
}

static gboolean
parse_rank (Parser *parser, Rank rank)
{
  if (rank == RANK_NOT)
    {
      VgTerm term = term_here (parser, VG_OP_NOT);
      return is_at_not (parser) ? parse_nested (parser, rank) && emit (parser, term)
                                : parse_rank (parser, RANK_COMPARE);
    }
  if (rank == RANK_SIGN)
    {
      const Operator *sign = parser->operator;
      VgTerm term = term_here (parser, VG_OP_NEGATE);
      if (sign == NULL || sign->rank != RANK_SUM)
        return parse_power (parser);
      return parse_nested (parser, rank) && (sign->op == VG_OP_ADD || emit (parser, term));
    }

  if (!parse_rank (parser, rank + 1))
    return FALSE;
  for (int n = 0; parser->operator!= NULL && parser->operator->rank == rank; n++)
    {
      VgTerm term = term_here (parser, parser->operator->op);
      if (rank == RANK_COMPARE && n > 0)
        return fail (parser, VG_ERROR_INVALID, parser->start,
                     _ ("comparisons cannot be chained; write “a < b and b < c”"));
      if (!next_token (parser) || !parse_rank (parser, rank + 1))
        return FALSE;
      emit (parser, term);
    }
  return TRUE;
}

gboolean
vg_formula_parse_terms (const char *text, GArray *terms, GError **error)
{
  Parser parser = { .text = text, .start = text, .end = text, .terms = terms, .error = error };

  if (!next_token (&parser))
    return FALSE;
  if (*parser.start == '\0')
    return fail (&parser, VG_ERROR_INVALID, text, _ ("the formula is empty"));
  return parse_rank (&parser, RANK_OR) && (*parser.start == '\0' || fail_after_value (&parser));
}
