#include "core/game/filter.h"

#include "core/base/parse.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

struct VgFilter
{
  GArray *ranges[VG_MAX_COLUMNS]; /* of VgRange, rising and apart; NULL if the column is free */
};

VgFilter *
vg_filter_new (void)
{
  return g_new0 (VgFilter, 1);
}

void
vg_filter_free (VgFilter *filter)
{
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    g_clear_pointer (&filter->ranges[column], g_array_unref);
  g_free (filter);
}

void
vg_filter_add (VgFilter *filter, int column, VgRange range)
{
  if (filter->ranges[column] == NULL)
    filter->ranges[column] = g_array_new (FALSE, FALSE, sizeof (VgRange));

  GArray *ranges = filter->ranges[column];
  guint place = ranges->len;
  while (place > 0 && g_array_index (ranges, VgRange, place - 1).high >= range.low)
    {
      VgRange other = g_array_index (ranges, VgRange, --place);
      if (other.low > range.high)
        continue;
      range = (VgRange){ MIN (range.low, other.low), MAX (range.high, other.high) };
      g_array_remove_index (ranges, place);
    }
  g_array_insert_val (ranges, place, range);
}

static gboolean
find_column (const VgGame *game, const char *name, int *column, GError **error)
{
  for (*column = 0; *column < vg_game_count_columns (game); ++*column)
    if (g_str_equal (name, vg_game_get_column_name (game, *column)))
      return TRUE;

  g_autofree char *typed = vg_parse_excerpt (name);
  g_autofree char *names = vg_game_dup_column_names (game, "", ", ");
  return vg_fail (error, VG_ERROR_REQUEST, 0,
                  vg_game_find_parameter (game, name) >= 0
                      ? _ ("“%s” is a parameter; the coordinates of this game are %s")
                      : _ ("there is no coordinate “%s”; those of this game are %s"),
                  typed, names);
}

/* The length of the item at the start of @text, whose formulas may have commas in brackets. */
static gsize
measure_item (const char *text)
{
  gsize length = 0;
  for (int depth = 0; text[length] != '\0' && (text[length] != ',' || depth > 0); length++)
    depth += (text[length] == '(') - (text[length] == ')');
  return length;
}

/* An item with no name goes to *@column, which is that of the last. */
static gboolean
parse_item (VgFilter *filter, const VgGame *game, const char *item, int *column, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  g_auto (VgExtent) extent = { 0 };
  g_autofree char *name = NULL;
  g_autofree char *range = NULL;

  if (!vg_parse_assignment (item, &name, &range, NULL) && *column < 0)
    {
      g_autofree char *typed = vg_parse_excerpt (item);
      return vg_fail (error, VG_ERROR_INVALID, 0, _ ("“%s”: write NAME=RANGE, such as %s=2..4"),
                      typed, vg_game_get_column_name (game, game->sheets.count > 0 ? 2 : 0));
    }
  if ((name != NULL && !find_column (game, name, column, error))
      || !vg_extent_parse (range != NULL ? range : item, &extent, error)
      || !vg_extent_resolve (&extent, names, 0, error))
    return FALSE;
  vg_filter_add (filter, *column, extent.range);
  return TRUE;
}

gboolean
vg_filter_parse (VgFilter *filter, const VgGame *game, const char *text, GError **error)
{
  for (int column = -1;; text++)
    {
      g_autofree char *item = g_strndup (text, measure_item (text));
      if (!parse_item (filter, game, item, &column, error))
        return FALSE;
      text += strlen (item);
      if (*text == '\0')
        return TRUE;
    }
}

void
vg_filter_copy_column (VgFilter *filter, int column, const VgFilter *source, int from)
{
  if (vg_filter_names (source, from))
    VG_FOR_EACH (const VgRange, range, source->ranges[from])
      vg_filter_add (filter, column, *range);
}

char *
vg_filter_to_string (const VgFilter *filter, const VgGame *game)
{
  GString *text = g_string_new (NULL);

  for (int column = 0; column < vg_game_count_columns (game); column++)
    for (guint i = 0; vg_filter_names (filter, column) && i < filter->ranges[column]->len; i++)
      {
        g_autofree char *range =
            vg_extent_to_string ((VgExtent){ g_array_index (filter->ranges[column], VgRange, i) });
        g_string_append (text, text->len > 0 ? ", " : "");
        if (i == 0)
          g_string_append_printf (text, "%s=", vg_game_get_column_name (game, column));
        g_string_append (text, range);
      }
  return g_string_free (text, text->len == 0);
}

gboolean
vg_filter_names (const VgFilter *filter, int column)
{
  return filter != NULL && filter->ranges[column] != NULL;
}

static gboolean
has_value (const VgFilter *filter, int column, int64_t value)
{
  if (!vg_filter_names (filter, column))
    return TRUE;
  VG_FOR_EACH (const VgRange, range, filter->ranges[column])
    if (value <= range->high)
      return value >= range->low;
  return FALSE;
}

gboolean
vg_filter_has_sheet (const VgFilter *filter, VgSheet sheet)
{
  for (int i = 0; i < sheet.count; i++)
    if (!has_value (filter, 2 + i, sheet.at[i]))
      return FALSE;
  return TRUE;
}

gboolean
vg_filter_has_node (const VgFilter *filter, VgVec node)
{
  return has_value (filter, 0, node.x) && has_value (filter, 1, node.y);
}

/* The chosen parts of @whole, as a new list of VgRange. */
static GArray *
list_parts (const VgFilter *filter, int column, VgRange whole)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (VgRange));

  if (!vg_filter_names (filter, column))
    return g_array_append_val (parts, whole);
  VG_FOR_EACH (const VgRange, range, filter->ranges[column])
    {
      VgRange part = vg_range_intersect (*range, whole);
      if (vg_range_size (part) > 0)
        g_array_append_val (parts, part);
    }
  return parts;
}

static VgRange
clip (const VgFilter *filter, int column, VgRange whole)
{
  g_autoptr (GArray) parts = list_parts (filter, column, whole);

  return parts->len > 0 ? (VgRange){ g_array_index (parts, VgRange, 0).low,
                                     g_array_index (parts, VgRange, parts->len - 1).high }
                        : (VgRange){ 0, -1 };
}

VgRect
vg_filter_clip_rect (const VgFilter *filter, VgRect rect)
{
  VgRange x = clip (filter, 0, (VgRange){ rect.x0, rect.x1 });
  VgRange y = clip (filter, 1, (VgRange){ rect.y0, rect.y1 });
  return (VgRect){ x.low, x.high, y.low, y.high };
}

VgSheets
vg_filter_clip_sheets (const VgFilter *filter, const VgSheets *sheets)
{
  VgSheets clipped = *sheets;
  for (int i = 0; i < sheets->count; i++)
    clipped.ranges[i] = clip (filter, 2 + i, sheets->ranges[i]);
  return clipped;
}

VgSheets
vg_filter_get_sheets (const VgFilter *filter, const VgGame *game, VgRect area)
{
  return vg_game_confine_sheets (game, vg_filter_clip_sheets (filter, &game->sheets), area);
}

VgFilter *
vg_filter_slice (const VgFilter *filter, int token)
{
  VgFilter *sliced = vg_filter_new ();

  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    vg_filter_copy_column (sliced, column, filter, vg_slice_get_column (token, column));
  return sliced;
}

GArray *
vg_filter_dup_rects (const VgFilter *filter, VgRect rect)
{
  g_autoptr (GArray) xs = list_parts (filter, 0, (VgRange){ rect.x0, rect.x1 });
  g_autoptr (GArray) ys = list_parts (filter, 1, (VgRange){ rect.y0, rect.y1 });
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (VgRect));

  VG_FOR_EACH (const VgRange, x, xs)
    VG_FOR_EACH (const VgRange, y, ys)
      g_array_append_vals (rects, &(VgRect){ x->low, x->high, y->low, y->high }, 1);
  return rects;
}
