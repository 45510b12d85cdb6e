#include "core/document/panelling.h"

#include "core/base/parse.h"

#include <glib/gi18n.h>

/* A short range is suggested whole. */
#define USUAL_PANELS 3
#define MOST_SUGGESTED 4

char *
vg_view_dup_panels_text (const VgView *view, const VgGame *game, int index)
{
  g_autoptr (VgFilter) all = vg_view_dup_panels (view, game);
  g_autoptr (VgFilter) one = vg_filter_new ();

  vg_filter_copy_column (one, 2 + index, all, 2 + index);
  g_autofree char *text = vg_filter_to_string (one, game);
  return text != NULL ? g_strdup (strchr (text, '=') + 1) : NULL;
}

char *
vg_view_suggest_panels (const VgView *view, const VgGame *game, int index)
{
  VgRange range = game->sheets.ranges[index];

  if (vg_range_size (range) > MOST_SUGGESTED)
    {
      int64_t own = vg_view_get_sheet (view, game).at[index];

      range.low = CLAMP (own - USUAL_PANELS / 2, range.low, range.high - USUAL_PANELS + 1);
      range.high = range.low + USUAL_PANELS - 1;
    }
  return g_strdup_printf ("%" PRId64 "..%" PRId64, range.low, range.high);
}

static VgSheet
find_nearest (const GArray *sheets, VgSheet own)
{
  VgSheet nearest = own;
  int64_t least = INT64_MAX;

  VG_FOR_EACH (const VgSheet, sheet, sheets)
    {
      int64_t distance = 0;

      for (int i = 0; i < own.count; i++)
        distance += ABS ((int64_t) sheet->at[i] - own.at[i]);
      nearest = distance < least ? *sheet : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

gboolean
vg_view_choose_panels (VgView *view, const VgGame *game, int index, const char *text,
                       GError **error)
{
  const char *name = game->coordinates[index].name;
  g_autofree char *values = vg_parse_strip (text != NULL ? text : "");
  g_autofree char *assignment = g_strconcat (name, "=", values, NULL);
  g_autoptr (VgFilter) old = vg_view_dup_panels (view, game);
  g_autoptr (VgFilter) filter = vg_filter_new ();
  VgView changed = *view;
  int64_t count;

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (i != index)
      vg_filter_copy_column (filter, 2 + i, old, 2 + i);
  if (*values != '\0' && !vg_filter_parse (filter, game, assignment, error))
    return FALSE;
  vg_view_set_panels (&changed, game, filter);

  g_autoptr (GArray) sheets = vg_view_list_sheets (&changed, game, &count);
  if (*values != '\0' && count == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("that is no sheet: choose values of %s from %s to %s"), name,
                    vg_label_number (game->sheets.ranges[index].low).text,
                    vg_label_number (game->sheets.ranges[index].high).text);
  if (*values != '\0' && count > VG_MAX_PANELS)
    return vg_fail (error, VG_ERROR_LIMIT, 0,
                    _ ("at most %d sheets can stand side by side, and that is %s: choose fewer"),
                    VG_MAX_PANELS, vg_label_number (count).text);
  changed.sheet = find_nearest (sheets, vg_view_get_sheet (view, game));
  *view = changed;
  return TRUE;
}
