#include "core/analysis/grundy.h"
#include "core/analysis/cache-private.h"
#include "core/analysis/heap.h"
#include "core/solve/fold.h"

#include <glib/gi18n.h>

struct VgGrundy
{
  VgFold *fold;
  VgCount greatest;
  int64_t n_open, n_cyclic; /* nodes of the area */
  char *warning;
};

static void
grundy_clear (VgGrundy *grundy)
{
  vg_fold_free (grundy->fold);
  g_free (grundy->warning);
}

VG_DEFINE_SHARED (VgGrundy, vg_grundy, grundy_clear)

gboolean
vg_grundy_check_game (const VgGame *game, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);

  if (!vg_heap_check_game (game, error))
    {
      g_prefix_error_literal (error, _ ("there are no Grundy values: "));
      return FALSE;
    }
  if (game->stuck != VG_STUCK_LOSE)
    return vg_fail (error, VG_ERROR_REQUEST, game->rules_line,
                    _ ("Grundy values need normal play, in which a stuck player loses: set “stuck” "
                       "to “lose”"));
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      int64_t stake = 0;
      if (region->kind == VG_REGION_TERMINAL
          && !(vg_heap_get_stake (region, names, &stake) && stake == 1))
        return vg_fail (error, VG_ERROR_REQUEST, region->line,
                        _ ("Grundy values need normal play, in which every terminal pays “mover”"));
    }
  return !vg_game_has_again (game)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("Grundy values need turns that alternate, and here a player moves again"));
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgGrundy) grundy = g_atomic_rc_box_new0 (VgGrundy);

  grundy->greatest = VG_COUNT_UNKNOWN;
  grundy->fold = vg_fold_new (attempt->solution, VG_FOLD_GRUNDY, TRUE, attempt->context, error);
  if (grundy->fold == NULL
      || !vg_fold_settle (grundy->fold, attempt->solution, attempt->area, &attempt->sheets,
                          attempt->context, error))
    return NULL;
  VG_FOR_SHEETS (sheet, &attempt->sheets)
    VG_FOR_NODES (node, attempt->area)
      {
        VgCount value = vg_fold_get (grundy->fold, vg_state_make (node, sheet, VG_E));

        if (node.y == attempt->area.y0 && vg_context_is_stopped (attempt->context, error))
          return NULL;
        grundy->greatest = MAX (grundy->greatest, value);
        grundy->n_open += value == VG_FOLD_OPEN;
        grundy->n_cyclic += value == VG_FOLD_CYCLE;
      }
  return g_steal_pointer (&grundy);
}

static gboolean
is_settled (gconstpointer grundy)
{
  return ((const VgGrundy *) grundy)->n_open == 0;
}

static void
warn (gpointer result, const char *reason)
{
  VgGrundy *grundy = result;
  gulong open = (gulong) grundy->n_open, cyclic = (gulong) grundy->n_cyclic;
  g_autofree char *of_cycles = g_strdup_printf (
      ngettext ("%lu node has no Grundy value, as play from it can reach a cycle.",
                "%lu nodes have no Grundy value, as play from them can reach a cycle.", cyclic),
      cyclic);
  g_autofree char *what = g_strdup_printf (
      ngettext ("%lu node has no Grundy value, as play from it can leave the margin",
                "%lu nodes have no Grundy value, as play from them can leave the margin", open),
      open);
  g_autofree char *of_margin = open > 0 ? vg_explain (what, reason) : NULL;

  grundy->warning = cyclic > 0 ? g_strjoin (" ", of_cycles, of_margin, NULL) : g_strdup (of_margin);
}

VgGrundy *
vg_grundy_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { try_margin, (GDestroyNotify) vg_grundy_unref, is_settled,
                                       warn };

  if (!vg_grundy_check_game (vg_cache_get_game (cache), error))
    return NULL;
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, sheets, 0), context, error);
}

VgCount
vg_grundy_get (const VgGrundy *grundy, VgVec node, VgSheet sheet)
{
  VgCount value = vg_fold_get (grundy->fold, vg_state_make (node, sheet, VG_E));
  return value >= 0 ? value : VG_COUNT_UNKNOWN;
}

VgCount
vg_grundy_get_greatest (const VgGrundy *grundy)
{
  return grundy->greatest;
}

const char *
vg_grundy_get_warning (const VgGrundy *grundy)
{
  return grundy->warning;
}
