#include "core/study/settings.h"

#include "core/base/parse.h"
#include "core/base/round.h"
#include "core/game/slider.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_LISTED 6
#define MOST_SUGGESTED_PLACES 9

typedef struct
{
  int64_t first, step; /* in units of the last of the places */
  int places;
  guint64 count;
} Span;

struct VgSettings
{
  char *name, *text;
  GArray *spans; /* of Span */
  guint64 count;
  int places;
};

static gboolean
parse_span (const char *text, Span *span, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  g_autofree char *excerpt = vg_parse_excerpt (text);
  VgNumber low, high, step = VG_WHOLE (1);
  int64_t last, length;

  if (!vg_parse_number_range (parts[0] != NULL ? parts[0] : "", &low, &high, error))
    return FALSE;
  if (parts[1] != NULL && !vg_parse_stride (parts[1], &step, error))
    {
      g_prefix_error_literal (error, _ ("the step after the colon is wrong: "));
      return FALSE;
    }
  span->places = MAX (MAX (low.places, high.places), step.places);
  if (!vg_number_count_units (low, span->places, &span->first)
      || !vg_number_count_units (high, span->places, &last)
      || !vg_number_count_units (step, span->places, &span->step)
      || __builtin_sub_overflow (last, span->first, &length))
    return vg_fail (error, VG_ERROR_LIMIT, 0, _ ("“%s”: these values have too many digits"),
                    excerpt);
  if (parts[1] == NULL && length % span->step != 0)
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("“%s”: a range of decimals needs a step after a colon, as in 0.1..0.9:0.05"),
                    excerpt);
  span->count = (guint64) (length / span->step) + 1;
  return TRUE;
}

static VgSettings *
parse_settings (const char *name, const char *text, GError **error)
{
  g_autoptr (VgSettings) settings = g_atomic_rc_box_new0 (VgSettings);
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  settings->name = g_strdup (name);
  settings->text = vg_parse_strip (text);
  settings->spans = g_array_new (FALSE, FALSE, sizeof (Span));
  if (items[0] == NULL)
    {
      g_set_error_literal (error, VG_ERROR, VG_ERROR_INVALID,
                           _ ("no values are given: write a range such as 1..20"));
      return NULL;
    }

  for (char **item = items; *item != NULL; item++)
    {
      Span span;

      if (!parse_span (*item, &span, error))
        return NULL;
      if (!g_uint64_checked_add (&settings->count, settings->count, span.count))
        settings->count = G_MAXUINT64;
      settings->places = MAX (settings->places, span.places);
      g_array_append_val (settings->spans, span);
    }
  return g_steal_pointer (&settings);
}

VgSettings *
vg_settings_parse (const char *name, const char *text, GError **error)
{
  VgSettings *settings = parse_settings (name, text, error);

  if (settings != NULL)
    return settings;

  g_autofree char *mended = vg_parse_mend_commas (text);
  g_autoptr (VgSettings) meant = parse_settings (name, mended, NULL);
  if (meant != NULL)
    {
      g_clear_error (error);
      vg_fail (error, VG_ERROR_INVALID, 0,
               _ ("commas part the values, and a decimal has a point; did you mean %s?"), mended);
    }
  return NULL;
}

static void
clear_settings (VgSettings *settings)
{
  g_free (settings->name);
  g_free (settings->text);
  g_array_unref (settings->spans);
}

VG_DEFINE_SHARED (VgSettings, vg_settings, clear_settings)

const char *
vg_settings_get_name (const VgSettings *settings)
{
  return settings->name;
}

const char *
vg_settings_get_text (const VgSettings *settings)
{
  return settings->text;
}

guint64
vg_settings_count (const VgSettings *settings)
{
  return settings->count;
}

int
vg_settings_get_places (const VgSettings *settings)
{
  return settings->places;
}

VgNumber
vg_settings_get (const VgSettings *settings, guint64 index)
{
  g_return_val_if_fail (index < settings->count, VG_WHOLE (0));

  const Span *span = &g_array_index (settings->spans, Span, 0);
  for (; index >= span->count; span++)
    index -= span->count;
  return vg_number_make (span->first + (int64_t) index * span->step, span->places);
}

/* @end in units of the last of @places, moved if need be to within the limit on a range. */
static int64_t
count_units (VgNumber end, int places)
{
  double one = pow (10, places);

  return llround (CLAMP (vg_number_to_real (end), -VG_MAX_COORDINATE, VG_MAX_COORDINATE) * one);
}

char *
vg_settings_suggest (const VgParameter *parameter, guint most)
{
  g_return_val_if_fail (most > 0, NULL);

  VgSlider slider = vg_parameter_get_slider (parameter);
  int places = MIN (slider.step.places, MOST_SUGGESTED_PLACES);
  int64_t low = count_units (slider.min, places);
  int64_t high = MAX (count_units (slider.max, places), low);
  int64_t step = vg_round_step (
      MAX ((double) (high - low + 1) / most, (double) count_units (slider.step, places)));
  int64_t finer =
      vg_round_step (MAX ((double) step / 2.5, (double) count_units (slider.step, places)));

  /* Between 0.05 and 0.95, a step of 0.5 would leave one setting. */
  if (places > 0 && vg_round_up (low, step) + step > high
      && (high - vg_round_up (low, finer)) / finer < (int64_t) most)
    step = finer;

  int64_t first = MIN (vg_round_up (low, step), high);
  VgNumber stride = vg_number_make (step, places);
  gboolean is_plain = places == 0 && step == 1;
  GString *text = g_string_new (vg_number_spell (vg_number_make (first, places)).text);

  if (first < high && (is_plain || (high - first) / step >= MOST_LISTED))
    g_string_append_printf (text, "..%s%s%s", vg_number_spell (vg_number_make (high, places)).text,
                            is_plain ? "" : ":", is_plain ? "" : vg_number_spell (stride).text);
  else
    for (int64_t setting = first + step; setting <= high; setting += step)
      g_string_append_printf (text, ", %s",
                              vg_number_spell (vg_number_make (setting, places)).text);
  return g_string_free (text, FALSE);
}

static gboolean
share_parts (const GPtrArray *a, const GPtrArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->pdata, b->pdata, a->len * sizeof (gpointer)) == 0);
}

/* An end that is a formula follows the parameters, so its number does not count. */
static gboolean
extents_agree (VgExtent a, VgExtent b)
{
  a.range = (VgRange){ a.ends[0] != NULL ? b.range.low : a.range.low,
                       a.ends[1] != NULL ? b.range.high : a.range.high };
  return vg_extent_equal (a, b);
}

static gboolean
regions_agree (const VgGame *a, const VgGame *b)
{
  for (guint i = 0; a->regions->len == b->regions->len && i < a->regions->len; i++)
    {
      const VgRegion *of_a = vg_game_get_region (a, i), *of_b = vg_game_get_region (b, i);
      if (of_a == of_b)
        continue;
      if (of_a->kind != of_b->kind || of_a->where != of_b->where || of_a->payoff != of_b->payoff
          || g_strcmp0 (of_a->vectogram, of_b->vectogram) != 0
          || g_strcmp0 (of_a->token, of_b->token) != 0)
        return FALSE;
      for (int column = 0; column < vg_game_count_axes (a); column++)
        if (!extents_agree (vg_region_get_extent (of_a, column),
                            vg_region_get_extent (of_b, column)))
          return FALSE;
    }
  return a->regions->len == b->regions->len;
}

gboolean
vg_settings_give_same (const VgSettings *settings, const VgGame *a, const VgGame *b)
{
  if (a == NULL || b == NULL || a->ending != b->ending || a->stuck != b->stuck
      || a->objective != b->objective || a->open != b->open
      || a->parameters->len != b->parameters->len || a->sheets.count != b->sheets.count
      || a->sheets.wraps != b->sheets.wraps || vg_tokens_have_changed (a, b))
    return FALSE;
  for (int column = 0; column < vg_game_count_columns (a); column++)
    if (!extents_agree (vg_game_get_extent (a, column), vg_game_get_extent (b, column))
        || !g_str_equal (vg_game_get_column_name (a, column), vg_game_get_column_name (b, column)))
      return FALSE;

  for (guint i = 0; i < a->parameters->len; i++)
    {
      const VgParameter *of_a = vg_game_get_parameter (a, i), *of_b = vg_game_get_parameter (b, i);

      if (!g_str_equal (of_a->name, of_b->name)
          || (!vg_number_equal (of_a->value, of_b->value)
              && !g_str_equal (of_a->name, settings->name)))
        return FALSE;
    }
  return share_parts (a->vectograms, b->vectograms) && share_parts (a->definitions, b->definitions)
         && share_parts (a->captures, b->captures) && regions_agree (a, b);
}
