/* Works out a formula while reading its text: one function for each level of the grammar.
 *
 * Every branch is evaluated, needed or not. That is harmless, because a division by zero and a
 * negative root give 0 here, and a sound game never uses such a result. */

#include "tests/reference/reference-private.h"

#include <math.h>
#include <string.h>

typedef struct
{
  const char *at;
  const VgGame *game;
  VgState state;
  int64_t k;
} Reader;

static int64_t read_or (Reader *reader);

static gboolean
is_letter (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

/* Steps over @token if it comes next. */
static gboolean
take (Reader *reader, const char *token)
{
  gsize length = strlen (token);

  while (*reader->at == ' ')
    reader->at++;
  if (*reader->at != *token || strncmp (reader->at, token, length) != 0
      || (is_letter (*token) && is_letter (reader->at[length])))
    return FALSE;
  reader->at += length;
  return TRUE;
}

/* Reads a list in brackets into @values, and returns its length. */
static int
read_list (Reader *reader, int64_t values[8])
{
  int count = 0;

  g_assert_true (take (reader, "("));
  do
    values[count++] = read_or (reader);
  while (count < 8 && take (reader, ","));
  g_assert_true (take (reader, ")"));
  return count;
}

static int64_t
read_function (Reader *reader, const char *name)
{
  int64_t values[8] = { 0 };
  int count = read_list (reader, values);
  int64_t result = values[0];

  if (g_str_equal (name, "abs"))
    return ABS (result);
  if (g_str_equal (name, "sqrt"))
    return (int64_t) sqrt ((double) MAX (result, 0));
  if (g_str_equal (name, "if"))
    return result != 0 ? values[1] : values[2];
  for (int i = 1; i < count; i++)
    result = g_str_equal (name, "min") ? MIN (result, values[i]) : MAX (result, values[i]);
  return result;
}

static int64_t
read_atom (Reader *reader)
{
  static const char *const functions[] = { "abs", "sqrt", "if", "min", "max" };
  int64_t values[8] = { 0 };

  if (take (reader, "-"))
    return -read_atom (reader);
  if (g_ascii_isdigit (*reader->at))
    {
      int64_t number = 0;

      while (g_ascii_isdigit (*reader->at))
        number = 10 * number + (*reader->at++ - '0');
      return number;
    }
  if (take (reader, "x"))
    return reader->state.node.x;
  if (take (reader, "y"))
    return reader->state.node.y;
  if (take (reader, "k"))
    return reader->k;
  if (take (reader, "mover"))
    return reader->state.mover == VG_E ? 1 : -1;
  for (guint i = 0; i < reader->game->parameters->len; i++)
    if (take (reader, vg_game_get_parameter (reader->game, i)->name))
      return vg_game_get_parameter (reader->game, i)->value;
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
    if (take (reader, functions[i]))
      return read_function (reader, functions[i]);
  read_list (reader, values);
  return values[0];
}

static int64_t
read_product (Reader *reader)
{
  int64_t value = read_atom (reader);

  for (;;)
    if (take (reader, "*"))
      value *= read_atom (reader);
    else if (take (reader, "/"))
      {
        int64_t divisor = read_atom (reader);

        value = divisor != 0 ? value / divisor : 0;
      }
    else if (take (reader, "%"))
      {
        int64_t divisor = read_atom (reader);

        value = divisor != 0 ? (value % divisor + divisor) % divisor : 0;
      }
    else
      return value;
}

static int64_t
read_sum (Reader *reader)
{
  int64_t value = read_product (reader);

  for (;;)
    if (take (reader, "+"))
      value += read_product (reader);
    else if (take (reader, "-"))
      value -= read_product (reader);
    else
      return value;
}

static int64_t
read_not (Reader *reader)
{
  if (take (reader, "not"))
    return read_not (reader) == 0;

  int64_t value = read_sum (reader);

  if (take (reader, "=="))
    return value == read_sum (reader);
  if (take (reader, "!="))
    return value != read_sum (reader);
  if (take (reader, "<="))
    return value <= read_sum (reader);
  if (take (reader, ">="))
    return value >= read_sum (reader);
  if (take (reader, "<"))
    return value < read_sum (reader);
  if (take (reader, ">"))
    return value > read_sum (reader);
  return value;
}

static int64_t
read_and (Reader *reader)
{
  int64_t value = read_not (reader);

  while (take (reader, "and"))
    value = read_not (reader) != 0 && value != 0;
  return value;
}

static int64_t
read_or (Reader *reader)
{
  int64_t value = read_and (reader);

  while (take (reader, "or"))
    value = read_and (reader) != 0 || value != 0;
  return value;
}

int64_t
vg_reference_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k)
{
  if (formula == NULL)
    return 0;

  Reader reader = { vg_formula_get_text (formula), game, state, k };
  int64_t value = read_or (&reader);

  g_assert_cmpstr (reader.at, ==, "");
  return value;
}
