#include "core/view/levels.h"

#include "core/base/parse.h"
#include "core/study/settings.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The range is cut into no more parts than this. */
#define MOST_PARTS 10
#define MOST_PLACES 8

gboolean
vg_levels_add (VgLevels *levels, VgValue value, VgLabel label)
{
  guint place = 0;

  while (place < levels->count && levels->at[place].value < value)
    place++;
  if (place < levels->count && levels->at[place].value == value)
    return TRUE;
  if (levels->count == VG_MAX_LEVELS)
    return FALSE;
  memmove (&levels->at[place + 1], &levels->at[place],
           (levels->count++ - place) * sizeof (VgLevel));
  levels->at[place] = (VgLevel){ value, label };
  return TRUE;
}

static gboolean
refuse_count (GError **error)
{
  return vg_fail (error, VG_ERROR_LIMIT, 0,
                  _ ("there are too many levels; the limit is %d, so give a range a step, as in "
                     "0..100:10"),
                  VG_MAX_LEVELS);
}

static gboolean
parse_item (const char *item, VgLevels *levels, GError **error)
{
  static const char *const infinite[] = { "inf", "∞", NULL };
  g_auto (GStrv) parts = g_strsplit (item, "%", -1);
  g_autofree char *numbers = g_strjoinv ("", parts);
  gboolean in_percent = parts[1] != NULL;
  int index;

  if (vg_parse_keyword (item, infinite, &index, NULL))
    return vg_levels_add (levels, VG_INFINITY, vg_label_value (VG_INFINITY))
           || refuse_count (error);

  g_autoptr (VgSettings) settings = vg_settings_parse ("level", numbers, NULL);
  g_autofree char *typed = vg_parse_excerpt (item);
  if (settings == NULL)
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("“%s” is no level; write a number, a percentage, inf, or a range such as "
                       "0..100:10"),
                    typed);
  for (guint64 i = 0; i < vg_settings_count (settings); i++)
    {
      VgNumber number = vg_settings_get (settings, i);
      VgLabel label = vg_label_setting (number);

      g_strlcat (label.text, in_percent ? "%" : "", sizeof label.text);
      if (i >= VG_MAX_LEVELS
          || !vg_levels_add (levels, vg_number_to_real (number) / (in_percent ? 100 : 1), label))
        return refuse_count (error);
    }
  return TRUE;
}

gboolean
vg_levels_parse (const char *text, VgLevels *levels, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = vg_parse_fold (valid);
  g_autoptr (GString) tight = g_string_new (folded);

  g_string_replace (tight, " %", "%", 0);

  g_auto (GStrv) items = vg_parse_list (tight->str);
  levels->count = 0;
  for (char **item = items; *item != NULL; item++)
    if (!parse_item (*item, levels, error))
      return FALSE;
  return TRUE;
}

static void
add_multiples (VgBounds range, VgNumber step, VgLevels *levels)
{
  double size = vg_number_to_real (step);
  /* A level that only rounding keeps off an end of the range would have no line. */
  int64_t first = (int64_t) floor (range.low / size + 1e-4) + 1;
  int64_t last = (int64_t) ceil (range.high / size - 1e-4) - 1;

  for (int64_t i = first; i <= last; i++)
    {
      VgNumber number = vg_number_make (i * step.units, step.places);

      vg_levels_add (levels, vg_number_to_real (number), vg_label_setting (number));
    }
}

void
vg_levels_choose (VgBounds range, gboolean whole, VgLevels *levels)
{
  double width = range.high - range.low, size = MAX (fabs (range.low), fabs (range.high));

  levels->count = 0;
  if (vg_bounds_are_missing (range) || width <= (whole ? 0 : 1e-7 * MAX (size, 1)))
    return;
  add_multiples (range, vg_number_round_step (width / MOST_PARTS, whole ? 0 : MOST_PLACES), levels);
  if (levels->count == 0 && whole)
    add_multiples (range, vg_number_make (5, 1), levels);
}
