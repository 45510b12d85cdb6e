#include "core/base/parse.h"

#include "core/base/spelling.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIGITS "0123456789"
#define MAX_QUOTED 60

char *
vg_parse_strip (const char *text)
{
  char *valid = g_utf8_make_valid (text, -1);
  const char *start = valid;
  const char *end = valid + strlen (valid);
  while (start < end && vg_spelling_is_space (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (end > start && vg_spelling_is_space (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  memmove (valid, start, end - start);
  valid[end - start] = '\0';
  return valid;
}

char *
vg_parse_excerpt (const char *text)
{
  g_autofree char *stripped = vg_parse_strip (text);
  g_strdelimit (stripped, "\n\r\t", ' ');
  if (g_utf8_strlen (stripped, -1) <= MAX_QUOTED)
    return g_steal_pointer (&stripped);
  *g_utf8_offset_to_pointer (stripped, MAX_QUOTED) = '\0';
  return g_strconcat (stripped, "…", NULL);
}

char *
vg_parse_fold (const char *text)
{
  char *folded = vg_parse_strip (text);
  char *to = folded;
  for (const char *from = folded; *from != '\0';)
    {
      gunichar c = g_utf8_get_char (from);
      from = g_utf8_next_char (from);
      if (vg_spelling_is_minus (c))
        *to++ = '-';
      else if (!vg_spelling_is_space (c))
        to += g_unichar_to_utf8 (c, to);
      else if (to[-1] != ' ')
        *to++ = ' ';
    }
  *to = '\0';
  return folded;
}

/* Sets @error to the quoted @text followed by @fault, and returns FALSE. */
G_GNUC_PRINTF (4, 5)
static gboolean
refuse (GError **error, VgErrorCode code, const char *text, const char *fault, ...)
{
  va_list arguments;
  va_start (arguments, fault);
  g_autofree char *message = g_strdup_vprintf (fault, arguments);
  va_end (arguments);
  g_autofree char *excerpt = vg_parse_excerpt (text);
  /* Translators: what was typed, then what is wrong with it. */
  return vg_fail (error, code, 0, _ ("“%s”: %s"), excerpt, message);
}

/* A decimal numeral, as it stands at the start of a folded text. */
typedef struct
{
  gboolean negative;
  const char *digits, *fraction, *rest;
  gsize n_digits, n_fraction;
} Numeral;

static gboolean
scan_numeral (const char *text, Numeral *numeral)
{
  *numeral = (Numeral){ .negative = *text == '-' };
  if (*text == '-' || *text == '+')
    text += 1 + (text[1] == ' ');
  numeral->digits = text;
  numeral->n_digits = strspn (text, DIGITS);
  text += numeral->n_digits;
  numeral->fraction = text;
  if (*text == '.' && g_ascii_isdigit (text[1]))
    {
      numeral->fraction = ++text;
      numeral->n_fraction = strspn (text, DIGITS);
    }
  numeral->rest = text + numeral->n_fraction;
  return numeral->n_digits + numeral->n_fraction > 0;
}

static gboolean
is_numeral (const char *text)
{
  Numeral numeral;
  return scan_numeral (text, &numeral) && *numeral.rest == '\0';
}

static double
numeral_to_real (const Numeral *numeral)
{
  g_autofree char *digits = g_strndup (numeral->digits, numeral->rest - numeral->digits);
  double magnitude = g_ascii_strtod (digits, NULL);
  return numeral->negative ? -magnitude : magnitude;
}

/* FALSE if @value overflows. */
static gboolean
append_digits (const char *digits, gsize count, gboolean negative, int64_t *value)
{
  for (gsize i = 0; i < count; i++)
    {
      int digit = digits[i] - '0';
      if (__builtin_mul_overflow (*value, 10, value)
          || __builtin_add_overflow (*value, negative ? -digit : digit, value))
        return FALSE;
    }
  return TRUE;
}

static gboolean
numeral_to_integer (const Numeral *numeral, int64_t *value)
{
  *value = 0;
  return append_digits (numeral->digits, numeral->n_digits, numeral->negative, value);
}

gboolean
vg_parse_integer (const char *text, int64_t min, int64_t max, int64_t *value, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  Numeral numeral;
  int64_t integer = 0;
  if (!scan_numeral (folded, &numeral) || *numeral.rest != '\0')
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("write a whole number in plain digits, such as 3 or -1200"));
  if (strspn (numeral.fraction, "0") < numeral.n_fraction)
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("only integers can stand here; round it, or scale the numbers up"));
  if (!numeral_to_integer (&numeral, &integer) || integer < min || integer > max)
    return refuse (error, VG_ERROR_LIMIT, text,
                   _ ("past the limit; use a number from %" PRId64 " to %" PRId64), min, max);
  *value = integer;
  return TRUE;
}

char *
vg_parse_mend_commas (const char *text)
{
  char *mended = vg_parse_fold (text);
  for (char *p = mended; *p != '\0'; p++)
    if (g_ascii_isdigit (p[0]) && p[1] == ',' && g_ascii_isdigit (p[2]))
      p[1] = '.';
  return mended;
}

static gboolean
refuse_number (const char *text, GError **error)
{
  g_autofree char *mended = vg_parse_mend_commas (text);
  if (strlen (mended) <= MAX_QUOTED && is_numeral (mended))
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("a decimal has a point, and no number has commas; did you mean %s?"), mended);
  return refuse (error, VG_ERROR_INVALID, text,
                 _ ("write a number in plain digits, such as 3, -1200 or 0.25"));
}

gboolean
vg_parse_number (const char *text, VgNumber *number, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  Numeral numeral;
  int64_t units = 0;
  if (!scan_numeral (folded, &numeral) || *numeral.rest != '\0')
    return refuse_number (text, error);
  if (!numeral_to_integer (&numeral, &units))
    return refuse (error, VG_ERROR_LIMIT, text,
                   _ ("past the limit; use a number from %" PRId64 " to %" PRId64), INT64_MIN,
                   INT64_MAX);
  while (numeral.n_fraction > 0 && numeral.fraction[numeral.n_fraction - 1] == '0')
    numeral.n_fraction--;
  if (numeral.n_fraction > VG_MAX_PLACES
      || !append_digits (numeral.fraction, numeral.n_fraction, numeral.negative, &units))
    return refuse (error, VG_ERROR_LIMIT, text, _ ("too many digits; round it to %d"),
                   VG_MAX_PLACES);
  *number = (VgNumber){ units, (int) numeral.n_fraction };
  return TRUE;
}

gboolean
vg_parse_stride (const char *text, VgNumber *step, GError **error)
{
  VgNumber read = { 0 };
  if (!vg_parse_number (text, &read, error))
    return FALSE;
  if (read.units <= 0)
    return refuse (error, VG_ERROR_INVALID, text, _ ("a step is above 0, such as 1 or 0.05"));
  *step = read;
  return TRUE;
}

gboolean
vg_parse_real (const char *text, double min, double max, double *value, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  Numeral numeral;
  if (!scan_numeral (folded, &numeral)
      || !g_regex_match_simple ("^([eE][-+]?[0-9]+)?$", numeral.rest, 0, 0))
    return refuse (error, VG_ERROR_INVALID, text, _ ("write a number such as 12 or 8.5"));
  numeral.rest += strlen (numeral.rest);
  double real = numeral_to_real (&numeral);
  if (real < min || real > max)
    {
      char low[G_ASCII_DTOSTR_BUF_SIZE];
      char high[G_ASCII_DTOSTR_BUF_SIZE];
      return refuse (error, VG_ERROR_LIMIT, text, _ ("past the limit; use a number from %s to %s"),
                     g_ascii_formatd (low, sizeof low, "%g", min),
                     g_ascii_formatd (high, sizeof high, "%g", max));
    }
  *value = real;
  return TRUE;
}

static gboolean
parse_coordinate (const char *text, int64_t *value, GError **error)
{
  return vg_parse_integer (text, -VG_MAX_COORDINATE, VG_MAX_COORDINATE, value, error);
}

/* For two numbers with something else between them, such as 3-7 or 3:7, shows the range meant. */
static gboolean
refuse_range (const char *text, const char *folded, GError **error)
{
  Numeral first;
  int64_t low = 0;
  int64_t high = 0;
  if (scan_numeral (folded, &first) && first.n_fraction == 0 && numeral_to_integer (&first, &low))
    {
      const char *second = first.rest + (*first.rest == ' ');
      second += *second == '-' ? 1 : strcspn (second, "-" DIGITS);
      if (parse_coordinate (second, &high, NULL))
        return refuse (error, VG_ERROR_INVALID, text,
                       _ ("a range has two dots between its ends; write %" PRId64 "..%" PRId64),
                       MIN (low, high), MAX (low, high));
    }
  return refuse (error, VG_ERROR_INVALID, text, _ ("write a range such as 3, 0..3, 8.. or ..-1"));
}

gboolean
vg_parse_range (const char *text, int64_t *low, int64_t *high, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  g_auto (GStrv) parts = g_strsplit (folded, "..", 2);
  if (parts[0] == NULL || strstr (folded, "...") != NULL)
    return refuse_range (text, folded, error);

  const char *ends[] = { g_strstrip (parts[0]), parts[1] ? g_strstrip (parts[1]) : parts[0] };
  int64_t values[] = { -VG_UNBOUNDED, VG_UNBOUNDED };
  for (int i = 0; i < 2; i++)
    {
      if (*ends[i] == '\0')
        continue;
      if (!is_numeral (ends[i]))
        return refuse_range (text, parts[1] == NULL ? folded : "", error);
      if (!parse_coordinate (ends[i], &values[i], error))
        return FALSE;
    }
  if (values[0] > values[1])
    return refuse (
        error, VG_ERROR_INVALID, text, _ ("a range has its smaller end first; write %s..%s"),
        vg_number_spell (VG_WHOLE (values[1])).text, vg_number_spell (VG_WHOLE (values[0])).text);
  *low = values[0];
  *high = values[1];
  return TRUE;
}

gboolean
vg_parse_number_range (const char *text, VgNumber *low, VgNumber *high, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  g_auto (GStrv) parts = g_strsplit (folded, "..", 2);
  VgNumber ends[2] = { { 0 } };

  if (parts[0] == NULL || strstr (folded, "...") != NULL)
    return refuse_range (text, folded, error);
  for (int i = 0; i < 2; i++)
    {
      const char *end = g_strstrip (parts[parts[1] != NULL ? i : 0]);
      if (*end == '\0')
        return refuse (error, VG_ERROR_INVALID, text,
                       _ ("this range needs both ends, as in 0..16"));
      if (!is_numeral (end))
        return refuse_range (text, parts[1] == NULL ? folded : "", error);
      if (!vg_parse_number (end, &ends[i], error))
        return FALSE;
      if (fabs (vg_number_to_real (ends[i])) > VG_MAX_COORDINATE)
        return refuse (error, VG_ERROR_LIMIT, end,
                       _ ("past the limit; use a number from %" PRId64 " to %" PRId64),
                       (int64_t) -VG_MAX_COORDINATE, (int64_t) VG_MAX_COORDINATE);
    }
  if (vg_number_compare (ends[0], ends[1]) > 0)
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("a range has its smaller end first; write %s..%s"),
                   vg_number_spell (ends[1]).text, vg_number_spell (ends[0]).text);
  *low = ends[0];
  *high = ends[1];
  return TRUE;
}

char **
vg_parse_list (const char *text)
{
  g_autofree char *folded = vg_parse_fold (text);
  g_auto (GStrv) items = g_strsplit_set (folded, ", ", -1);
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  for (char **item = items; *item != NULL; item++)
    if (**item != '\0')
      g_strv_builder_add (list, *item);
  return g_strv_builder_end (list);
}

/* The numerals of a list, which may be in brackets; NULL if it holds anything else. */
static char **
split_numerals (const char *text)
{
  g_autofree char *folded = vg_parse_fold (text);
  if (*folded == '(' && g_str_has_suffix (folded, ")"))
    folded[0] = folded[strlen (folded) - 1] = ' ';
  g_auto (GStrv) parts =
      g_strsplit (g_strstrip (folded), strchr (folded, ',') != NULL ? "," : " ", VG_MAX_COLUMNS);
  for (char **part = parts; *part != NULL; part++)
    if (!is_numeral (g_strstrip (*part)))
      return NULL;
  return g_steal_pointer (&parts);
}

static gboolean
read_sheet (char *const *numerals, VgSheet *sheet, GError **error)
{
  for (*sheet = VG_FLAT; numerals[sheet->count] != NULL; sheet->count++)
    {
      int64_t at = 0;
      if (!parse_coordinate (numerals[sheet->count], &at, error))
        return FALSE;
      sheet->at[sheet->count] = (int32_t) at;
    }
  return TRUE;
}

gboolean
vg_parse_node (const char *text, VgVec *node, VgSheet *sheet, GError **error)
{
  g_auto (GStrv) parts = split_numerals (text);
  guint count = parts != NULL ? g_strv_length (parts) : 0;
  VgVec read = { 0, 0 };
  VgSheet more;

  if (count < 2 || (count > 2 && sheet == NULL))
    return refuse (error, VG_ERROR_INVALID, text,
                   sheet == NULL ? _ ("write two whole numbers with a comma between, such as 14,11")
                                 : _ ("write a whole number for each coordinate, with commas "
                                      "between, such as 14,11"));
  if (!parse_coordinate (parts[0], &read.x, error) || !parse_coordinate (parts[1], &read.y, error)
      || !read_sheet (parts + 2, &more, error))
    return FALSE;
  *node = read;
  if (sheet != NULL)
    *sheet = more;
  return TRUE;
}

gboolean
vg_parse_step (const char *text, VgStep *step, GError **error)
{
  g_autofree char *numbers = vg_parse_strip (text);
  gboolean again = g_str_has_suffix (numbers, "+");
  VgVec vec = { 0, 0 };
  VgSheet more = VG_FLAT;

  numbers[strlen (numbers) - (gsize) again] = '\0';
  if (!vg_parse_node (numbers, &vec, &more, error))
    return FALSE;
  *step = (VgStep){ vec.x, vec.y, more, again };
  return TRUE;
}

gboolean
vg_parse_sheet (const char *text, VgSheet *sheet, GError **error)
{
  g_auto (GStrv) parts = split_numerals (text);
  VgSheet read;

  if (parts == NULL || g_strv_length (parts) > VG_MAX_MORE)
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("write a whole number for each coordinate besides x and y, such as 3,0"));
  if (!read_sheet (parts, &read, error))
    return FALSE;
  *sheet = read;
  return TRUE;
}

gboolean
vg_parse_keyword (const char *text, const char *const *words, int *index, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (folded, words[i]) == 0)
      {
        *index = i;
        return TRUE;
      }
  g_autofree char *choices = g_strjoinv (", ", (char **) words);
  const char *nearest = vg_spelling_nearest (folded, words);
  if (nearest != NULL)
    return refuse (error, VG_ERROR_INVALID, text, _ ("not one of %s; did you mean “%s”?"), choices,
                   nearest);
  return refuse (error, VG_ERROR_INVALID, text, _ ("write one of %s"), choices);
}

gboolean
vg_parse_keywords (const char *text, const char *const *words, guint *mask, GError **error)
{
  g_auto (GStrv) items = vg_parse_list (text);
  guint found = 0;
  for (char **item = items; *item != NULL; item++)
    {
      int index = 0;
      if (!vg_parse_keyword (*item, words, &index, error))
        return FALSE;
      found |= 1U << index;
    }
  *mask = found;
  return TRUE;
}

gboolean
vg_parse_boolean (const char *text, gboolean *value, GError **error)
{
  static const char *const words[] = { "false", "true", NULL };
  return vg_parse_keyword (text, words, value, error);
}

gboolean
vg_parse_player (const char *text, VgPlayer *player, GError **error)
{
  const char *const words[] = { vg_player_name (VG_E), vg_player_name (VG_P), NULL };
  int index = 0;
  if (!vg_parse_keyword (text, words, &index, error))
    return FALSE;
  *player = (VgPlayer) index;
  return TRUE;
}

/* The bytes in @unit, or 0 if it is no unit. */
static double
get_unit_size (const char *unit)
{
  static const char prefixes[] = "KMGT";
  if (*unit == '\0' || g_ascii_strcasecmp (unit, "B") == 0)
    return 1;
  const char *prefix = strchr (prefixes, g_ascii_toupper (*unit));
  if (prefix == NULL)
    return 0;
  double power = (double) (prefix - prefixes + 1);
  if (unit[1] == '\0' || g_ascii_strcasecmp (unit + 1, "iB") == 0)
    return pow (1024, power);
  return g_ascii_strcasecmp (unit + 1, "B") == 0 ? pow (1000, power) : 0;
}

gboolean
vg_parse_size (const char *text, guint64 *bytes, GError **error)
{
  g_autofree char *folded = vg_parse_fold (text);
  Numeral numeral;
  double size = 0;
  if (scan_numeral (folded, &numeral))
    size = numeral_to_real (&numeral) * get_unit_size (numeral.rest + (*numeral.rest == ' '));
  if (!(size >= 1 && size < (double) G_MAXINT64))
    return refuse (error, VG_ERROR_INVALID, text,
                   _ ("write an amount of memory such as 500M or 2G"));
  *bytes = (guint64) size;
  return TRUE;
}

gboolean
vg_parse_assignment (const char *text, char **name, char **value, GError **error)
{
  g_autofree char *stripped = vg_parse_strip (text);
  char *equals = strchr (stripped, '=');
  if (equals == NULL || equals == stripped)
    return refuse (error, VG_ERROR_INVALID, text, _ ("write NAME=VALUE, such as a=4"));
  *equals = '\0';
  *name = vg_parse_strip (stripped);
  *value = vg_parse_strip (equals + 1);
  return TRUE;
}

char *
vg_format_range (int64_t low, int64_t high)
{
  GString *text = g_string_new (NULL);
  if (low > -VG_UNBOUNDED)
    g_string_append_printf (text, "%" PRId64, low);
  if (low != high)
    g_string_append (text, "..");
  if (low != high && high < VG_UNBOUNDED)
    g_string_append_printf (text, "%" PRId64, high);
  return g_string_free (text, FALSE);
}
