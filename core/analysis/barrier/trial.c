/* One node on trial, by the letter of the method. */
#include "core/analysis/barrier/trial.h"

#define LEAST_RAY_REACH 256

VgCourt
vg_court_make (const VgBarrier *direct, const VgBoard *board, const VgContext *context)
{
  return (VgCourt){ direct,
                    board,
                    context,
                    g_array_new (FALSE, FALSE, sizeof (VgMove)),
                    g_array_new (FALSE, FALSE, sizeof (VgMove)),
                    g_array_new (FALSE, FALSE, sizeof (VgOffer)),

                    g_array_new (FALSE, FALSE, sizeof (VgPieceEnding)) };
}

void
vg_court_clear (VgCourt *court)
{
  g_array_unref (court->moves);
  g_array_unref (court->replies);
  g_array_unref (court->steps);
  g_array_unref (court->endings);
}

/* Far enough for a slanting ray to cross every column of the lattice. */
static VgRect
get_horizon (const VgCourt *court, VgVec node)
{
  VgRect horizon =
      vg_rect_union (vg_board_get_game (court->board)->lattice, vg_rect_spanning (node, node));
  int64_t reach = MAX (vg_rect_width (horizon), LEAST_RAY_REACH);
  return (VgRect){ horizon.x0, horizon.x1, horizon.y0 - reach, horizon.y1 + reach };
}

static VgTestResult
judge_reply (const VgBarrier *direct, VgVec tried, const VgMove *reply)
{
  int sign = vg_player_sign (direct->first);

  if (!vg_move_goes_on (reply))
    return vg_move_ends_safely (reply, direct->first) ? VG_TEST_HOLDS : VG_TEST_REPLY_ENDS;
  if (reply->node.x > tried.x || reply->node.x < direct->area.x0
      || (reply->stands_for_more && reply->step.x != 0))
    return VG_TEST_REPLY_NOT_BUILT;

  int64_t barrier =
      reply->node.x == tried.x ? tried.y * sign : vg_direct_get_rank (direct, reply->node.x);
  if (barrier == VG_RANK_NONE)
    return VG_TEST_REPLY_NO_NODE;
  gboolean sinks_for_ever = reply->stands_for_more && reply->step.y * sign < 0;
  return reply->node.y * sign >= barrier && !sinks_for_ever ? VG_TEST_HOLDS : VG_TEST_REPLY_CROSSES;
}

static gboolean
test_move (VgCourt *court, VgVec node, VgTest *test, GError **error)
{
  VgPlayer first = court->direct->first;

  if (!vg_move_goes_on (&test->move))
    {
      test->result =
          vg_move_ends_safely (&test->move, first) ? VG_TEST_ENDS_SAFELY : VG_TEST_ENDS_BADLY;
      return TRUE;
    }
  if (!vg_board_list_moves (court->board, vg_move_get_next (&test->move, first),
                            get_horizon (court, node), court->replies, court->context, error))
    return FALSE;

  test->result = VG_TEST_HOLDS;
  VG_FOR_EACH (const VgMove, reply, court->replies)
    {
      VgTestResult result = judge_reply (court->direct, node, reply);
      court->met_unbuilt |= result == VG_TEST_REPLY_NOT_BUILT;
      /* The results are in order from the plainest defeat to the most doubtful. */
      if (result != VG_TEST_HOLDS && (test->result == VG_TEST_HOLDS || result < test->result))
        *test = (VgTest){ test->move, result, *reply };
    }
  return TRUE;
}

gboolean
vg_court_try (VgCourt *court, VgVec node, GArray *tests, GError **error)
{
  g_array_set_size (tests, 0);
  if (!vg_board_list_moves (court->board, vg_state_make (node, VG_FLAT, court->direct->first),
                            get_horizon (court, node), court->moves, court->context, error))
    return FALSE;
  for (guint i = 0; i < court->moves->len; i++)
    {
      VgTest test = { g_array_index (court->moves, VgMove, i) };
      if ((i % 64 == 63 && vg_context_is_stopped (court->context, error))
          || !test_move (court, node, &test, error))
        return FALSE;
      g_array_append_val (tests, test);
    }
  return TRUE;
}

gboolean
vg_direct_try (const VgBarrier *direct, const VgBoard *board, VgVec node, GArray *tests,
               const VgContext *context, GError **error)
{
  g_auto (VgCourt) court = vg_court_make (direct, board, context);

  g_array_set_size (tests, 0);
  return node.x < direct->area.x0 || node.x > direct->area.x1
         || vg_court_try (&court, node, tests, error);
}

/* Moves *@rank by @way to the nearest playable node that was tried in column @x, itself included.
 */
static gboolean
find_tried (const VgBarrier *direct, const VgBoard *board, int64_t x, int way, int64_t *rank)
{
  int sign = vg_player_sign (direct->first);
  int64_t first = vg_barrier_get_start (direct->area, direct->first) * sign;
  int64_t last = MIN (vg_direct_get_rank (direct, x), first + vg_rect_height (direct->area) - 1);
  VgNodeKind kind;

  if (vg_barrier_get_column (direct, x).kind == VG_COLUMN_EMPTY)
    return FALSE;
  for (*rank = way > 0 ? MAX (*rank, first) : MIN (*rank, last); *rank >= first && *rank <= last;
       *rank += way)
    if (vg_board_get_kind (board, (VgVec){ x, *rank * sign }, VG_FLAT, &kind, NULL)
        && kind == VG_NODE_PLAYABLE)
      return TRUE;
  return FALSE;
}

gboolean
vg_direct_step (const VgBarrier *direct, const VgBoard *board, gboolean backward, VgVec *node)
{
  int way = backward ? -1 : 1, sign = vg_player_sign (direct->first);

  for (int64_t x = backward ? MIN (node->x, direct->area.x1) : MAX (node->x, direct->area.x0);
       x >= direct->area.x0 && x <= direct->area.x1; x += way)
    {
      int64_t rank = x == node->x ? node->y * sign + way : -way * VG_RANK_NONE;
      if (find_tried (direct, board, x, way, &rank))
        {
          *node = (VgVec){ x, rank * sign };
          return TRUE;
        }
    }
  return FALSE;
}
