#include "core/game/extent.h"

#include "core/base/parse.h"
#include "core/formula/program.h"

#include <glib/gi18n.h>

void
vg_extent_clear (VgExtent *extent)
{
  g_clear_pointer (&extent->ends[0], vg_formula_unref);
  g_clear_pointer (&extent->ends[1], vg_formula_unref);
}

/* Text that is no range of numbers, but was surely meant as one, such as 3-7, 3:7 or 1 to 5. */
static gboolean
has_only_numbers (const char *folded)
{
  return strstr (folded, "...") != NULL
         || g_regex_match_simple (
             "^[-+ ]*\\d*(?:\\.\\d*)? ?(?:(?:[-:;,… ]|to|\\.\\.)[-+ ]*[\\d.]*)?$", folded, 0, 0);
}

static gboolean
parse_end (const char *text, int64_t *number, VgFormula **formula, GError **error)
{
  g_autofree char *stripped = vg_parse_strip (text);

  if (*stripped == '\0')
    return TRUE;
  *number = 0;
  *formula = vg_formula_parse (stripped, error);
  if (*formula != NULL && vg_formula_get_number (*formula, number))
    {
      g_clear_pointer (formula, vg_formula_unref);
      return vg_parse_integer (stripped, -VG_MAX_COORDINATE, VG_MAX_COORDINATE, number, error);
    }
  return *formula != NULL;
}

gboolean
vg_extent_parse (const char *text, VgExtent *extent, GError **error)
{
  g_auto (VgExtent) read = { VG_RANGE_ALL };

  if (!vg_parse_range (text, &read.range.low, &read.range.high, NULL))
    {
      g_autofree char *folded = vg_parse_fold (text);
      g_auto (GStrv) parts = g_strsplit (text, "..", 2);
      g_autoptr (GError) fault = NULL;

      if (has_only_numbers (folded))
        return vg_parse_range (text, &read.range.low, &read.range.high, error);
      if (!parse_end (parts[0], &read.range.low, &read.ends[0], &fault)
          || !parse_end (parts[parts[1] != NULL], &read.range.high, &read.ends[1], &fault))
        {
          g_autofree char *excerpt = vg_parse_excerpt (text);
          return vg_fail (error, (VgErrorCode) fault->code, 0,
                          _ ("“%s” is no range such as 3, 0..3, 8.. or 0..n-1: %s"), excerpt,
                          fault->message);
        }
    }
  *extent = (VgExtent){ read.range,
                        { g_steal_pointer (&read.ends[0]), g_steal_pointer (&read.ends[1]) } };
  return TRUE;
}

static gboolean
resolve_end (const VgFormula *formula, VgNames *names, int line, int64_t *end, GError **error)
{
  g_autofree VgProgram *program = vg_program_new (formula, names, VG_SCOPE_RANGE, line, error);
  return program != NULL
         && vg_program_run (program, VG_NOWHERE, VG_NO_MEMBER, VG_MAX_COORDINATE, end, error);
}

gboolean
vg_extent_resolve (VgExtent *extent, VgNames *names, int line, GError **error)
{
  int64_t *ends[] = { &extent->range.low, &extent->range.high };

  for (int i = 0; i < 2; i++)
    {
      if (extent->ends[i] != NULL && !resolve_end (extent->ends[i], names, line, ends[i], error))
        return FALSE;
      if (*ends[i] != (i == 0 ? -VG_UNBOUNDED : VG_UNBOUNDED)
          && (*ends[i] < -VG_MAX_COORDINATE || *ends[i] > VG_MAX_COORDINATE))
        return vg_fail (error, VG_ERROR_LIMIT, line,
                        _ ("the coordinate %" PRId64 " is past the limit of ±%d"), *ends[i],
                        VG_MAX_COORDINATE);
    }
  if (*ends[0] <= *ends[1])
    return TRUE;
  if (!vg_extent_has_formula (*extent))
    return vg_fail (
        error, VG_ERROR_INVALID, line,
        _ ("the range %" PRId64 "..%" PRId64 " runs backward; put the smaller end first"), *ends[0],
        *ends[1]);

  g_autofree char *text = vg_extent_to_string (*extent), *excerpt = vg_parse_excerpt (text);
  return vg_fail (error, VG_ERROR_INVALID, line,
                  _ ("the range “%s” comes to %" PRId64 "..%" PRId64
                     ", which runs backward; change it or its parameters"),
                  excerpt, *ends[0], *ends[1]);
}

static char *
dup_end (const VgFormula *formula, int64_t number)
{
  if (formula != NULL)
    return g_strdup (vg_formula_get_text (formula));
  return ABS (number) == VG_UNBOUNDED ? g_strdup ("") : g_strdup_printf ("%" PRId64, number);
}

char *
vg_extent_to_string (VgExtent extent)
{
  g_autofree char *low = dup_end (extent.ends[0], extent.range.low);
  g_autofree char *high = dup_end (extent.ends[1], extent.range.high);
  g_autofree char *folded = vg_parse_fold (low);

  /* Alone, a formula such as 7-3 would be taken for a slip. */
  if (*low != '\0' && g_str_equal (low, high)
      && (extent.ends[0] == NULL || !has_only_numbers (folded)))
    return g_steal_pointer (&low);
  /* A number can begin or end with its point, which must not join the two dots. */
  return g_strconcat (low, g_str_has_suffix (low, ".") ? " " : "", "..", *high == '.' ? " " : "",
                      high, NULL);
}

gboolean
vg_extent_equal (VgExtent a, VgExtent b)
{
  return vg_range_equal (a.range, b.range) && vg_formula_equal (a.ends[0], b.ends[0])
         && vg_formula_equal (a.ends[1], b.ends[1]);
}

VgExtent
vg_extent_gather (const VgRect *rect, const VgRange *more, const VgEnds *ends, int column)
{
  VgRange range = column == 0   ? (VgRange){ rect->x0, rect->x1 }
                  : column == 1 ? (VgRange){ rect->y0, rect->y1 }
                                : more[column - 2];
  return (VgExtent){ range, { ends->of[column][0], ends->of[column][1] } };
}

void
vg_extent_scatter (VgExtent extent, VgRect *rect, VgRange *more, VgEnds *ends, int column)
{
  if (column >= 2)
    more[column - 2] = extent.range;
  else
    {
      *(column == 0 ? &rect->x0 : &rect->y0) = extent.range.low;
      *(column == 0 ? &rect->x1 : &rect->y1) = extent.range.high;
    }
  vg_formula_ref (extent.ends[0]);
  vg_formula_ref (extent.ends[1]);
  for (int i = 0; i < 2; i++)
    {
      vg_formula_unref (ends->of[column][i]);
      ends->of[column][i] = extent.ends[i];
    }
}

gboolean
vg_ends_are_numbers (const VgEnds *ends)
{
  return memcmp (ends, &(VgEnds){ 0 }, sizeof *ends) == 0;
}

void
vg_ends_ref (const VgEnds *ends)
{
  for (int i = 0; i < 2 * VG_MAX_COLUMNS; i++)
    vg_formula_ref (ends->of[i / 2][i % 2]);
}

void
vg_ends_unref (const VgEnds *ends)
{
  for (int i = 0; i < 2 * VG_MAX_COLUMNS; i++)
    vg_formula_unref (ends->of[i / 2][i % 2]);
}
