/* Works out a formula while reading its text: one function for each level of the grammar.
 *
 * Every branch is evaluated, needed or not. That is harmless, because whatever would be an
 * error gives 0 here, and a sound game never uses such a result. */

#include "tests/reference/reference-private.h"

#include <math.h>
#include <string.h>

#define MOST_ARGUMENTS 8

typedef struct Reader
{
  const char *at;
  const VgGame *game;
  VgState state;
  int64_t k;
  /* In the text of a definition: */
  const struct Reader *caller;
  GStrv names;
  const int64_t *arguments;
} Reader;

static int64_t read_or (Reader *reader);

static int64_t
read_whole (Reader reader)
{
  int64_t value = read_or (&reader);

  g_assert_cmpstr (reader.at, ==, "");
  return value;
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
read_list (Reader *reader, int64_t values[MOST_ARGUMENTS])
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
  int64_t divisor = MAX (ABS (a), ABS (b));

  while (divisor > 0 && (a % divisor != 0 || b % divisor != 0))
    divisor--;
  return divisor;
}

static int64_t
choose (int64_t n, int64_t k)
{
  if (k < 0 || k > n)
    return 0;
  return k == 0 || k == n ? 1 : choose (n - 1, k - 1) + choose (n - 1, k);
}

/* The number in @column of the line @row of @text. */
static int64_t
look_up (const char *text, int64_t row, int64_t column)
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
  return 0;
}

static int64_t
read_definition (Reader *reader, const VgDefinition *definition)
{
  int64_t values[MOST_ARGUMENTS] = { 0 };

  if (definition->table != NULL)
    return read_list (reader, values) == 1
               ? look_up (definition->table->text, 0, values[0])
               : look_up (definition->table->text, values[0], values[1]);
  if (definition->arguments[0] != NULL)
    read_list (reader, values);
  return read_whole ((Reader){ vg_formula_get_text (definition->formula), reader->game,
                               reader->state, reader->k, reader, definition->arguments, values });
}

static int64_t
read_function (Reader *reader, const char *name)
{
  int64_t values[MOST_ARGUMENTS] = { 0 };
  int count = read_list (reader, values);
  int64_t result = values[0];

  if (g_str_equal (name, "abs"))
    return ABS (result);
  if (g_str_equal (name, "sqrt"))
    return (int64_t) sqrt ((double) MAX (result, 0));
  if (g_str_equal (name, "if"))
    return result != 0 ? values[1] : values[2];
  if (g_str_equal (name, "sign"))
    return CLAMP (result, -1, 1);
  if (g_str_equal (name, "gcd"))
    return find_divisor (result, values[1]);
  if (g_str_equal (name, "binomial"))
    return choose (result, values[1]);
  for (int i = 1; i < count; i++)
    if (g_str_equal (name, "xor"))
      result ^= values[i];
    else
      result = g_str_equal (name, "min") ? MIN (result, values[i]) : MAX (result, values[i]);
  return result;
}

static int64_t
read_atom (Reader *reader)
{
  static const char *const functions[] = { "abs", "sqrt", "if",   "min",     "max",
                                           "xor", "gcd",  "sign", "binomial" };
  const VgGame *game = reader->game;
  int64_t values[MOST_ARGUMENTS] = { 0 };

  for (const Reader *use = reader; use->caller != NULL; use = use->caller)
    for (int i = 0; use->names[i] != NULL; i++)
      if (take (reader, use->names[i]))
        return use->arguments[i];
  if (g_ascii_isdigit (*reader->at))
    {
      int64_t number = 0;

      while (g_ascii_isdigit (*reader->at))
        number = 10 * number + (*reader->at++ - '0');
      return number;
    }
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
      return vg_game_get_parameter (game, i)->value.units;
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (take (reader, game->coordinates[i].name))
      return reader->state.sheet.at[i];
  for (guint i = 0; i < game->definitions->len; i++)
    if (take (reader, vg_game_get_definition (game, i)->name))
      return read_definition (reader, vg_game_get_definition (game, i));
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
    if (take (reader, functions[i]))
      return read_function (reader, functions[i]);
  read_list (reader, values);
  return values[0];
}

static int64_t
read_signed (Reader *reader)
{
  if (take (reader, "-"))
    return -read_signed (reader);

  int64_t base = read_atom (reader), power = 1;

  if (!take (reader, "^"))
    return base;
  for (int64_t n = read_signed (reader); n > 0; n--)
    power *= base;
  return power;
}

static int64_t
read_product (Reader *reader)
{
  int64_t value = read_signed (reader);

  for (;;)
    if (take (reader, "*"))
      value *= read_signed (reader);
    else if (take (reader, "/"))
      {
        int64_t divisor = read_signed (reader);

        value = divisor != 0 ? value / divisor : 0;
      }
    else if (take (reader, "%"))
      {
        int64_t divisor = read_signed (reader);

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

  return read_whole ((Reader){ vg_formula_get_text (formula), game, state, k });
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
