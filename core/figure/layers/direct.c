#include "core/figure/arrows.h"
#include "core/figure/barrier-nodes.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;
  const VgBoard *board = vg_solution_get_board (workings->solution);

  workings->direct =
      vg_direct_find (work->cache, work->area, workings->view.first, work->context, error);
  if (workings->direct == NULL || !vg_barrier_nodes_find_exact (work, error))
    return FALSE;
  vg_barrier_nodes_add_notes (work->workings, VG_LAYER_DIRECT, workings->direct);
  workings->agreement = vg_direct_describe_agreement (workings->direct, workings->barrier);
  workings->differs = vg_direct_compare (workings->direct, workings->barrier).differing > 0;
  if (workings->differs && !workings->view.has_trial)
    vg_workings_add_note (work->workings, VG_LAYER_DIRECT, VG_NOTE_WARNING, workings->agreement);
  return !workings->view.has_trial
         || vg_direct_try (workings->direct, board, workings->view.trial, workings->tests,
                           work->context, error);
}

static gboolean
prepare (VgPainting *painting)
{
  return vg_barrier_nodes_prepare (painting, VG_LAYER_DIRECT);
}

static void
plan (VgPainting *painting)
{
  const GArray *tests = vg_workings_get_tests (painting->workings, painting->view);
  VgState trial = vg_painting_get_state (painting, painting->view->trial, painting->view->first);

  vg_barrier_nodes_plan (painting, VG_LAYER_DIRECT);
  for (guint i = 0; tests != NULL && i < MIN (tests->len, 500); i++)
    {
      const VgTest *test = &g_array_index (tests, VgTest, i);
      VgState next = vg_move_get_next (&test->move, trial.mover);

      vg_arrows_add (
          painting, VG_LAYER_DIRECT, VG_LAYER_DIRECT, trial, &test->move,
          vg_painting_get_move_pen (painting, trial.mover, FALSE, vg_test_passes (test) ? 1.6 : 1));
      if (vg_test_has_reply (test))
        vg_arrows_add (painting, VG_LAYER_DIRECT, VG_LAYER_DIRECT, next, &test->reply,
                       vg_painting_get_move_pen (painting, next.mover, FALSE, 1.2));
    }
}

static void
paint (const VgPainting *painting)
{
  const GArray *tests = vg_workings_get_tests (painting->workings, painting->view);
  VgVec trial = painting->view->trial;
  gboolean passes = FALSE;

  if (vg_barrier_nodes_get (painting, VG_LAYER_DIRECT) == NULL)
    return;
  vg_barrier_nodes_paint (painting, VG_LAYER_DIRECT, VG_MARK_DIAMOND, VG_ROLE_DIRECT);
  for (guint i = 0; tests != NULL && i < tests->len; i++)
    {
      const VgTest *test = &g_array_index (tests, VgTest, i);
      VgVec fault = vg_test_has_reply (test) ? test->reply.node : test->move.node;

      passes = passes || vg_test_passes (test);
      if (!vg_test_passes (test) && i < 500
          && vg_box_contains (painting->clip, vg_painting_locate (painting, fault)))
        vg_painting_mark (painting, VG_PART_GROUND, VG_MARK_CROSS, fault, VG_ROLE_WARNING);
    }
  if (tests == NULL || !vg_rect_contains (painting->visible, trial))
    return;
  vg_draw_rect (
      painting->draw,
      vg_box_around (vg_painting_locate (painting, trial), MAX (painting->pitch, painting->em) / 2),
      VG_ROLE_NONE, vg_painting_get_pen (painting, VG_ROLE_DIRECT, 1.1));
  if (passes)
    vg_painting_mark (painting, VG_PART_GROUND, VG_MARK_DIAMOND, trial, VG_ROLE_DIRECT);
}

static void
explain_trial (const VgPainting *painting, GArray *keys)
{
  VgPlayer first = painting->view->first, second = vg_player_other (first);

  vg_keys_add (keys,
               (VgKey){ VG_KEY_LEAVING, vg_painting_get_move_pen (painting, first, FALSE, 1),
                        VG_MARK_SQUARE, vg_painting_get_pen (painting, VG_ROLE_DIRECT, 1.1) },
               _ ("%s’s move on trial"), vg_player_name (first));
  vg_keys_add (keys,
               (VgKey){ VG_KEY_REACHING, vg_painting_get_move_pen (painting, second, FALSE, 1.2),
                        VG_MARK_CROSS, vg_painting_get_pen (painting, VG_ROLE_WARNING, 0.95) },
               _ ("%s’s reply"), vg_player_name (second));
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  g_autofree char *text =
      g_strdup_printf (_ ("direct barrier, %s first"), vg_player_name (painting->view->first));

  vg_keys_add_mark (keys, painting, VG_MARK_DIAMOND, VG_ROLE_DIRECT, text);
  if (painting->view->has_trial)
    {
      vg_keys_add_mark (keys, painting, VG_MARK_SQUARE, VG_ROLE_DIRECT, _ ("node on trial"));
      vg_keys_add_mark (keys, painting, VG_MARK_CROSS, VG_ROLE_WARNING,
                        _ ("where a move is defeated"));
    }
  if (!vg_painting_shows (painting, VG_LAYER_BARRIER))
    vg_barrier_nodes_explain (painting, VG_LAYER_DIRECT, VG_MARK_DIAMOND, VG_ROLE_DIRECT, keys);
  if (painting->view->has_trial)
    explain_trial (painting, keys);
}

const VgLayerSpec vg_layer_direct = {
  .layer = VG_LAYER_DIRECT,
  .title = N_ ("Direct method"),
  .description = N_ ("The barrier as the direct method builds it, with no values"),
  .traits = VG_TRAIT_MARKS,
  .applies = vg_direct_check_game,
  .not_with_chance = N_ ("The direct method is not for games with chance."),
  .work_out = work_out,
  .prepare = prepare,
  .plan = plan,
  .paint = paint,
  .explain = explain,
  .rank = 5,
};
