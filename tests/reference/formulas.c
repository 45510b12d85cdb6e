/* Works out a formula while reading its text: one function for each level of the grammar. A long
 * double holds any whole number of a formula, so the real ones are read by the same functions.
 *
 * Every branch is evaluated, needed or not. That is harmless, because an error is a NaN, which only
 * the branch that is taken passes on. */

#include "tests/reference/reference-private.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define MOST_ARGUMENTS 8

G_STATIC_ASSERT (LDBL_MANT_DIG >= 64);

typedef long double Number;

typedef struct Reader
{
  const char *at;
  const VgGame *game;
  VgState state;
  int64_t k, j;
  VgArithmetic arithmetic;
  /* In the text of a definition: */
  const struct Reader *caller;
  GStrv names;
  const Number *arguments;
} Reader;

static Number read_or (Reader *reader);

static Number
read_whole (Reader reader)
{
  Number value = read_or (&reader);

  g_assert_cmpstr (reader.at, ==, "");
  return value;
}

/* What the reader's arithmetic keeps of the result of an operation. */
static Number
fit (const Reader *reader, Number value)
{
  if (!(fabsl (value) <= DBL_MAX))
    return NAN;
  if (reader->arithmetic == VG_IN_INTEGERS)
    return truncl (value);
  if (reader->arithmetic == VG_IN_REALS)
    return value;
  if (fabsl (value) > 1e9)
    return roundl (value * (1 + 1e-9L));
  return fabsl (remainderl (value, 0.5)) < 1e-12 * MAX (1, fabsl (value)) ? roundl (2 * value) / 2
                                                                          : (double) value;
}

static Number
get_truth (Number a, Number b, gboolean holds)
{
  return isnan (a) || isnan (b) ? NAN : (Number) holds;
}

static gboolean
is_whole (Number value)
{
  return fabsl (value) < 0x1p63L && value == truncl (value);
}

static gboolean
is_letter (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

/* Steps over @token if it comes next. */
static gboolean
take (Reader *reader, const char *token)
{
  while (*reader->at == ' ')
    reader->at++;
  if (*reader->at != *token)
    return FALSE;

  gsize length = strlen (token);

  if (strncmp (reader->at, token, length) != 0
      || (is_letter (*token) && is_letter (reader->at[length])))
    return FALSE;
  reader->at += length;
  return TRUE;
}

/* Reads a list in brackets into @values, and returns its length. */
static int
read_list (Reader *reader, Number values[MOST_ARGUMENTS])
{
  int count = 0;

  g_assert_true (take (reader, "("));
  do
    values[count++] = read_or (reader);
  while (count < MOST_ARGUMENTS && take (reader, ","));
  g_assert_true (take (reader, ")"));
  return count;
}

static int64_t
find_divisor (int64_t a, int64_t b)
{
  return b == 0 ? ABS (a) : find_divisor (b, a % b);
}

static Number
choose (Number n, Number k)
{
  Number ways = k >= 0 && k <= n;

  for (int64_t i = 1; k >= 0 && i <= MIN (k, n - k) && isfinite (ways); i++)
    ways = ways * (n - i + 1) / i;
  return ways;
}

/* The number in @column of the line @row of @text. */
static Number
look_up (const char *text, Number row, Number column)
{
  for (char *end; *text != '\0';)
    if (g_ascii_isdigit (*text) || *text == '-')
      {
        int64_t number = g_ascii_strtoll (text, &end, 10);

        if (row == 0 && column-- == 0)
          return number;
        text = end;
      }
    else
      row -= *text++ == '\n';
  return NAN;
}

static Number
read_definition (Reader *reader, const VgDefinition *definition)
{
  Number values[MOST_ARGUMENTS] = { 0 };

  if (definition->table != NULL)
    return read_list (reader, values) == 1
               ? look_up (definition->table->text, 0, values[0])
               : look_up (definition->table->text, values[0], values[1]);
  if (definition->arguments[0] != NULL)
    read_list (reader, values);

  Reader inner = *reader;

  inner.at = vg_formula_get_text (definition->formula);
  inner.caller = reader;
  inner.names = definition->arguments;
  inner.arguments = values;
  return read_whole (inner);
}

static Number
get_sign (Number value)
{
  return get_truth (value, 0, (value > 0) - (value < 0));
}

static Number
combine (const char *name, Number a, Number b)
{
  if (isnan (a) || isnan (b))
    return NAN;
  if (g_str_equal (name, "min") || g_str_equal (name, "max"))
    return g_str_equal (name, "min") ? MIN (a, b) : MAX (a, b);
  if (g_str_equal (name, "binomial"))
    return a == truncl (a) && b == truncl (b) ? choose (a, b) : NAN;
  if (!is_whole (a) || !is_whole (b))
    return NAN;
  if (g_str_equal (name, "gcd"))
    return find_divisor ((int64_t) a, (int64_t) b);
  return a < 0 || b < 0 ? NAN : (Number) ((int64_t) a ^ (int64_t) b);
}

static gboolean
read_call (Reader *reader, Number *result)
{
  static const struct
  {
    const char *name;
    Number (*apply) (Number); /* NULL if it takes several arguments */
  } functions[] = { { "abs", fabsl }, { "sqrt", sqrtl },   { "sign", get_sign },
                    { "exp", expl },  { "log", logl },     { "sin", sinl },
                    { "cos", cosl },  { "floor", floorl }, { "round", roundl },
                    { "min" },        { "max" },           { "xor" },
                    { "gcd" },        { "binomial" } };
  Number values[MOST_ARGUMENTS] = { 0 };

  if (take (reader, "if"))
    {
      read_list (reader, values);
      *result = isnan (values[0]) ? NAN : values[values[0] != 0 ? 1 : 2];
      return TRUE;
    }
  for (gsize f = 0; f < G_N_ELEMENTS (functions); f++)
    if (take (reader, functions[f].name))
      {
        int count = read_list (reader, values);

        *result = functions[f].apply != NULL ? functions[f].apply (values[0]) : values[0];
        for (int i = 1; i < count; i++)
          *result = combine (functions[f].name, *result, values[i]);
        *result = fit (reader, *result);
        return TRUE;
      }
  return FALSE;
}

static Number
read_number (Reader *reader)
{
  Number digits = 0;
  int places = 0;

  while (g_ascii_isdigit (*reader->at))
    digits = 10 * digits + (*reader->at++ - '0');
  if (*reader->at != '.')
    return digits;
  for (reader->at++; g_ascii_isdigit (*reader->at); places++)
    digits = 10 * digits + (*reader->at++ - '0');
  return fit (reader, digits / powl (10, places));
}

static Number
read_atom (Reader *reader)
{
  const VgGame *game = reader->game;
  Number values[MOST_ARGUMENTS] = { 0 };

  for (const Reader *use = reader; use->caller != NULL; use = use->caller)
    for (int i = 0; use->names[i] != NULL; i++)
      if (take (reader, use->names[i]))
        return use->arguments[i];
  if (g_ascii_isdigit (*reader->at))
    return read_number (reader);
  for (int i = 0; i < 2 * game->n_tokens; i++)
    if (take (reader, game->tokens[i / 2].columns[i % 2]))
      return vg_reference_get_column (reader->state, i);
  if (take (reader, "x"))
    return reader->state.node.x;
  if (take (reader, "y"))
    return reader->state.node.y;
  if (take (reader, "k"))
    return reader->k;
  if (take (reader, "mover"))
    return reader->state.mover == VG_E ? 1 : -1;
  for (guint i = 0; i < game->parameters->len; i++)
    if (take (reader, vg_game_get_parameter (game, i)->name))
      {
        VgNumber value = vg_game_get_parameter (game, i)->value;

        return value.places == 0 ? value.units
                                 : fit (reader, value.units / powl (10, value.places));
      }
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (take (reader, game->coordinates[i].name))
      return reader->state.sheet.at[i];
  for (guint i = 0; i < game->definitions->len; i++)
    if (take (reader, vg_game_get_definition (game, i)->name))
      return read_definition (reader, vg_game_get_definition (game, i));
  if (take (reader, "j"))
    return reader->j;
  if (take (reader, "pi"))
    return fit (reader, acosl (-1));
  if (!read_call (reader, &values[0]))
    read_list (reader, values);
  return values[0];
}

static Number
read_signed (Reader *reader)
{
  if (take (reader, "-"))
    return -read_signed (reader);

  Number base = read_atom (reader);

  if (!take (reader, "^"))
    return base;

  Number exponent = read_signed (reader);

  return isnan (base) || isnan (exponent) ? NAN : fit (reader, powl (base, exponent));
}

static Number
read_product (Reader *reader)
{
  Number value = read_signed (reader);

  for (;;)
    if (take (reader, "*"))
      value = fit (reader, value * read_signed (reader));
    else if (take (reader, "/"))
      value = fit (reader, value / read_signed (reader));
    else if (take (reader, "%"))
      {
        Number divisor = read_signed (reader), rest = fmodl (value, divisor);

        /* 0.1 goes into 2 exactly, though no binary fraction near it does. */
        if (reader->arithmetic != VG_IN_INTEGERS
            && fabsl (remainderl (value, divisor)) < 1e-12L * fabsl (value))
          rest = 0;
        value = fit (reader, rest * divisor < 0 ? rest + divisor : rest);
      }
    else
      return value;
}

static Number
add (const Reader *reader, Number a, Number b)
{
  gboolean cancels = fabsl (a + b) < 1e-12L * MAX (fabsl (a), fabsl (b));

  return cancels && reader->arithmetic != VG_IN_INTEGERS ? 0 : fit (reader, a + b);
}

static Number
read_sum (Reader *reader)
{
  Number value = read_product (reader);

  for (;;)
    if (take (reader, "+"))
      value = add (reader, value, read_product (reader));
    else if (take (reader, "-"))
      value = add (reader, value, -read_product (reader));
    else
      return value;
}

static Number
read_not (Reader *reader)
{
  static const struct
  {
    const char *token;
    gboolean holds[3]; /* if the left side is less, equal or greater */
  } comparisons[] = { { "==", { 0, 1, 0 } }, { "!=", { 1, 0, 1 } }, { "<=", { 1, 1, 0 } },
                      { ">=", { 0, 1, 1 } }, { "<", { 1, 0, 0 } },  { ">", { 0, 0, 1 } } };

  if (take (reader, "not"))
    {
      Number operand = read_not (reader);

      return get_truth (operand, 0, operand == 0);
    }

  Number left = read_sum (reader);

  for (gsize i = 0; i < G_N_ELEMENTS (comparisons); i++)
    if (take (reader, comparisons[i].token))
      {
        Number right = read_sum (reader);

        return get_truth (left, right, comparisons[i].holds[(left >= right) + (left > right)]);
      }
  return left;
}

static Number
read_and (Reader *reader)
{
  Number value = read_not (reader);

  while (take (reader, "and"))
    {
      Number right = read_not (reader);

      value = value == 0 ? 0 : get_truth (value, right, right != 0);
    }
  return value;
}

static Number
read_or (Reader *reader)
{
  Number value = read_and (reader);

  while (take (reader, "or"))
    {
      Number right = read_and (reader);

      value = value != 0 ? get_truth (value, 0, TRUE) : get_truth (right, 0, right != 0);
    }
  return value;
}

long double
vg_reference_work_out (const VgGame *game, const VgFormula *formula, VgState state, int64_t k,
                       int64_t j, VgArithmetic arithmetic)
{
  if (formula == NULL)
    return 0;

  return read_whole ((Reader){ vg_formula_get_text (formula), game, state, k, j, arithmetic });
}

int64_t
vg_reference_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k)
{
  Number value = vg_reference_work_out (game, formula, state, k, 0, VG_IN_INTEGERS);

  return isnan (value) ? 0 : (int64_t) value;
}

VgRange
vg_reference_evaluate_range (const VgGame *game, VgExtent extent)
{
  VgRange range = extent.range;

  if (extent.ends[0] != NULL)
    range.low = vg_reference_evaluate (game, extent.ends[0], (VgState){ 0 }, 0);
  if (extent.ends[1] != NULL)
    range.high = vg_reference_evaluate (game, extent.ends[1], (VgState){ 0 }, 0);
  return range;
}
