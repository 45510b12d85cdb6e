#include "core/study/overlay.h"

#include "core/analysis/barrier/barrier.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

static void
clear_curve (gpointer data)
{
  VgCurve *curve = data;

  g_free (curve->label);
  g_clear_pointer (&curve->nodes, g_array_unref);
}

GArray *
vg_curves_new (void)
{
  GArray *curves = g_array_new (FALSE, FALSE, sizeof (VgCurve));

  g_array_set_clear_func (curves, clear_curve);
  return curves;
}

gboolean
vg_overlay_check (const VgGame *game, const VgSettings *settings, GError **error)
{
  guint64 count = vg_settings_count (settings);

  if (!vg_game_check_parameter (game, vg_settings_get_name (settings), error)
      || !vg_barrier_check_game (game, error))
    return FALSE;
  if (count > VG_MAX_OVERLAY_CURVES)
    return vg_fail (
        error, VG_ERROR_LIMIT, 0,
        ngettext ("that is %" PRIu64
                  " barrier, and at most %d can be told apart: list a few, as in 2, 4, 8",
                  "that is %" PRIu64
                  " barriers, and at most %d can be told apart: list a few, as in 2, 4, 8",
                  count),
        count, VG_MAX_OVERLAY_CURVES);
  return TRUE;
}

static VgBarrier *
find_barrier (const VgGame *game, const char *name, VgNumber setting, VgSheet sheet, VgPlayer first,
              const VgSolveOptions *options, const VgContext *context, GError **error)
{
  g_autoptr (VgGame) varied = vg_game_with_value (game, name, setting, error);

  if (varied == NULL)
    return NULL;

  g_autoptr (VgCache) cache = vg_cache_solve (varied, options, context, error);
  return cache != NULL ? vg_barrier_find (cache, options != NULL ? options->area : NULL, sheet,
                                          first, context, error)
                       : NULL;
}

static GArray *
list_nodes (const VgBarrier *barrier)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (VgVec));
  VgRect area = vg_barrier_get_area (barrier);

  for (int64_t x = area.x0; x <= area.x1; x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);
      VgVec node = { x, column.y };

      if (column.kind == VG_COLUMN_FOUND)
        g_array_append_val (nodes, node);
    }
  return nodes;
}

/* A curve that runs off the lattice speaks for itself, so that is not remarked on. */
static void
add_warnings (GString *warnings, const VgBarrier *barrier, const char *label)
{
  int64_t undecided = vg_barrier_count_columns (barrier, VG_COLUMN_UNDECIDED);

  if (vg_barrier_count_columns (barrier, VG_COLUMN_FOUND) == 0)
    g_string_append_printf (warnings, _ ("With %s no column has a barrier node.\n"), label);
  if (undecided > 0)
    g_string_append_printf (warnings,
                            ngettext ("With %s, %" PRId64 " column is undecided and left out.\n",
                                      "With %s, %" PRId64 " columns are undecided and left out.\n",
                                      undecided),
                            label, undecided);
  if (vg_barrier_is_scattered (barrier))
    g_string_append_printf (warnings, _ ("With %s no curve divides the regions.\n"), label);
}

GArray *
vg_overlay_find (const VgGame *game, const VgSettings *settings, VgSheet sheet, VgPlayer first,
                 const VgSolveOptions *options, GString *warnings, const VgContext *context,
                 GError **error)
{
  g_autoptr (GArray) curves = vg_curves_new ();
  const char *name = vg_settings_get_name (settings);

  if (!vg_overlay_check (game, settings, error))
    return NULL;

  for (guint i = 0; i < vg_settings_count (settings); i++)
    {
      VgNumber setting = vg_settings_get (settings, i);
      g_autofree char *label = g_strdup_printf ("%s = %s", name, vg_label_setting (setting).text);
      g_autoptr (VgBarrier) barrier =
          find_barrier (game, name, setting, sheet, first, options, context, error);

      if (barrier == NULL)
        {
          g_prefix_error (error, _ ("with %s: "), label);
          return NULL;
        }
      if (warnings != NULL)
        add_warnings (warnings, barrier, label);

      VgCurve curve = { g_steal_pointer (&label), list_nodes (barrier) };
      g_array_append_val (curves, curve);
    }
  return g_steal_pointer (&curves);
}
