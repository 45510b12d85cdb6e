#include "core/study/settings.h"

#include "core/base/parse.h"
#include "core/base/round.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

#define MOST_LISTED 6

typedef struct
{
  int64_t first, step;
  guint64 count;
} Span;

struct VgSettings
{
  char *name, *text;
  GArray *spans; /* of Span */
  guint64 count;
};

static gboolean
parse_span (const char *text, Span *span, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  int64_t last;

  span->step = 1;
  if (!vg_parse_closed_range (parts[0] != NULL ? parts[0] : "", &span->first, &last, error))
    return FALSE;
  if (parts[1] != NULL && !vg_parse_integer (parts[1], 1, VG_MAX_COORDINATE, &span->step, error))
    {
      g_prefix_error_literal (error, _ ("the step after the colon is wrong: "));
      return FALSE;
    }
  span->count = (guint64) ((last - span->first) / span->step) + 1;
  return TRUE;
}

VgSettings *
vg_settings_parse (const char *name, const char *text, GError **error)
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
      g_array_append_val (settings->spans, span);
      settings->count += span.count;
    }
  return g_steal_pointer (&settings);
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

int64_t
vg_settings_get (const VgSettings *settings, guint64 index)
{
  g_return_val_if_fail (index < settings->count, 0);

  const Span *span = &g_array_index (settings->spans, Span, 0);
  for (; index >= span->count; span++)
    index -= span->count;
  return span->first + (int64_t) index * span->step;
}

char *
vg_settings_suggest (int64_t low, int64_t high, guint most)
{
  g_return_val_if_fail (most > 0, NULL);

  low = CLAMP (low, -VG_MAX_COORDINATE, VG_MAX_COORDINATE);
  high = CLAMP (high, low, VG_MAX_COORDINATE);

  int64_t step = vg_round_step ((double) (high - low + 1) / most);
  int64_t first = MIN (vg_round_up (low, step), high);
  if (step == 1 || (high - first) / step >= MOST_LISTED)
    {
      g_autofree char *range = vg_format_range (first, high);

      return step == 1 ? g_steal_pointer (&range) : g_strdup_printf ("%s:%" PRId64, range, step);
    }

  GString *list = g_string_new (NULL);
  for (int64_t setting = first; setting <= high; setting += step)
    g_string_append_printf (list, "%s%" PRId64, setting > first ? ", " : "", setting);
  return g_string_free (list, FALSE);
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
          || (of_a->value != of_b->value && !g_str_equal (of_a->name, settings->name)))
        return FALSE;
    }
  return share_parts (a->vectograms, b->vectograms) && share_parts (a->definitions, b->definitions)
         && share_parts (a->captures, b->captures) && regions_agree (a, b);
}
