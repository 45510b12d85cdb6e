#include "core/analysis/widener.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

gboolean
vg_board_check_start (const VgBoard *board, VgVec node, GError **error)
{
  VgNodeKind kind;

  if (!vg_board_get_kind (board, node, &kind, error))
    return FALSE;
  if (kind == VG_NODE_PLAYABLE)
    return TRUE;
  g_set_error (error, VG_ERROR, VG_ERROR_REQUEST,
               kind == VG_NODE_TERMINAL ? _ ("the node %s is not playable: it is a terminal")
               : kind == VG_NODE_WALL
                   ? _ ("the node %s is not playable: it is a wall")
                   : _ ("the node %s is not playable: it lies past a closed side"),
               vg_label_ascii_node (node, VG_FORM_PAIR).text);
  vg_error_set_node (error, node);
  return FALSE;
}

static void
open_budget (VgWidener *widener, double kept)
{
  widener->base = kept + vg_solution_get_size (*widener->solution);
  widener->budget = (VgBudget){ widener->options.memory, widener->base };
}

VgWidener
vg_widener_start (VgSolution **solution, const VgSolveOptions *options, GCancellable *cancellable)
{
  VgWidener widener = { solution, .cancellable = cancellable };
  if (options != NULL)
    widener.options = *options;
  open_budget (&widener, 0);
  return widener;
}

void
vg_widener_clear (VgWidener *widener)
{
  g_clear_error (&widener->error);
  g_clear_pointer (&widener->refusal, g_free);
}

VgRect
vg_widener_get_area (const VgWidener *widener)
{
  VgRect lattice = vg_solution_get_game (*widener->solution)->lattice;
  return widener->options.area != NULL ? vg_rect_intersect (*widener->options.area, lattice)
                                       : lattice;
}

void
vg_widener_report (const VgWidener *widener, int64_t x)
{
  if (widener->options.progress == NULL)
    return;
  VgRect area = vg_widener_get_area (widener);
  widener->options.progress (*widener->solution,
                             (double) (x - area.x0) / (double) vg_rect_width (area),
                             widener->options.progress_data);
}

gboolean
vg_widener_go_on (VgWidener *widener, gboolean settled)
{
  if (widener->error != NULL || settled)
    return FALSE;
  widener->has_result = TRUE;
  if (vg_solution_widen (widener->solution, &widener->options, widener->cancellable,
                         &widener->error)
      != VG_WIDEN_DONE)
    return FALSE;
  open_budget (widener, widener->budget.used - widener->base);
  return TRUE;
}

gboolean
vg_widener_finish (VgWidener *widener, GError **error)
{
  if (widener->has_result && g_error_matches (widener->error, VG_ERROR, VG_ERROR_MEMORY))
    {
      widener->refusal =
          g_strdup_printf (_ ("memory ran out at a wider margin (%s)"), widener->error->message);
      g_clear_error (&widener->error);
    }
  if (widener->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&widener->error));
  return FALSE;
}

char *
vg_widener_explain (const VgWidener *widener, const char *what)
{
  g_autofree char *reason = widener->refusal != NULL
                                ? g_strdup (widener->refusal)
                                : vg_solution_dup_stop_reason (*widener->solution);
  /* Translators: what is not settled, and why. */
  return reason != NULL ? g_strdup_printf (_ ("%s: %s."), what, reason)
                        : g_strconcat (what, ".", NULL);
}
