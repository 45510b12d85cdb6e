#include "tests/limits/jobs.h"

#include "core/analysis/hints/hints.h"
#include "core/base/meter.h"
#include "core/figure/diagram.h"
#include "core/format/csv.h"
#include "core/view/pieces.h"

static const VgSolveOptions narrow = { .fixed_margin = TRUE, .margin = 3 };

gboolean
check (const VgGame *game, const VgContext *context, GError **error)
{
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GPtrArray) hints = vg_hints_find (game, VG_AXES_PLAIN, context, error);
  gboolean whole;
  return hints != NULL && vg_board_check_briefly (board, &whole, context, error);
}

gboolean
tabulate (const VgGame *game, const VgContext *context, GError **error)
{
  g_autoptr (VgOutput) output = vg_output_open ("/dev/null", NULL);
  g_autoptr (VgSolution) solution = vg_solve (game, &narrow, context, error);
  return solution != NULL && vg_csv_write_values (output, solution, NULL, NULL, context, error);
}

gboolean
draw_all_layers (const VgGame *game, const VgContext *context, GError **error)
{
  VgDiagramOptions options = { .area = game->lattice };
  VgPageOptions usual;

  vg_page_options_init (&usual);
  vg_view_init (&options.view);
  options.view.layers = VG_LAYER_BIT (VG_N_LAYERS) - 1;
  options.view.has_selection = TRUE;
  vg_view_set_node (&options.view, game, (VgVec){ game->lattice.x1, game->lattice.y1 });

  g_autoptr (VgDiagram) diagram =
      vg_diagram_new (&(VgDiagramRequest){ game, &options, .solve = &narrow }, context, error);
  g_autoptr (VgPage) page =
      diagram != NULL ? vg_diagram_lay_out (diagram, &usual, context, error) : NULL;
  return page != NULL;
}

gint64
run_capped (Job job, const VgGame *game, guint64 bytes, gint64 work, GError **error)
{
  VgBudget budget = { bytes };
  VgAllowance allowance;
  VgContext capped = vg_context_limit (&(VgContext){ .budget = &budget }, &allowance, work);
  gboolean done = job (game, &capped, error);

  g_assert_true (done == (*error == NULL));
  g_assert_cmpuint (budget.used, ==, 0);
  return work - allowance.left;
}
