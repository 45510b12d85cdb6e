/* The moves at a state: families spelt out, repeats followed, equal moves merged. */
#include "core/game/move.h"
#include "core/base/meter.h"
#include "core/game/board-private.h"

#include <glib/gi18n.h>

/* Runs through the steps of one vectogram at one state. */
typedef struct
{
  const VgBoardVectogram *vectogram; /* may be NULL */
  VgState state;
  guint next_rule;
  int64_t last_k, left; /* of the rule before next_rule */
  gboolean failed;
  VgMeter meter;
  const GArray *list; /* that is being made of them */
} Steps;

static gboolean
run (Steps *steps, const VgProgram *program, int64_t k, int64_t limit, int64_t *value)
{
  steps->failed = !vg_program_run (program, steps->state, k, limit, value, steps->meter.error);
  return !steps->failed;
}

static gboolean
tick (Steps *steps, gsize work)
{
  steps->failed = !vg_meter_tick (&steps->meter, work, steps->list->len);
  return !steps->failed;
}

static gboolean
finish (Steps *steps)
{
  return !steps->failed && vg_meter_close (&steps->meter);
}

/* Where walls are formulas, a long arrow is followed node by node, which takes a while. */
static gboolean
judge (const VgBoard *board, Steps *steps, VgState from, VgVec step, VgMove *move)
{
  return (ABS (step.x) + ABS (step.y) < VG_METER_INTERVAL
          || !vg_context_is_stopped (steps->meter.context, steps->meter.error))
         && vg_board_judge (board, from, step, move, steps->meter.error);
}

static gboolean
open_rule (Steps *steps, const VgBoardRule *rule)
{
  int64_t from;

  steps->last_k = 0;
  steps->left = 1;
  if (rule->programs[VG_RULE_FROM] == NULL)
    return TRUE;
  if (!run (steps, rule->programs[VG_RULE_FROM], 0, INT64_MAX, &from)
      || !run (steps, rule->programs[VG_RULE_TO], 0, INT64_MAX, &steps->last_k))
    return FALSE;
  if (from <= steps->last_k && (uint64_t) steps->last_k - (uint64_t) from >= VG_MAX_FAMILY)
    {
      g_autofree char *what = g_strdup_printf (
          _ ("the family from %" PRId64 " to %" PRId64 " is past the limit of %d moves"), from,
          steps->last_k, VG_MAX_FAMILY);
      vg_program_set_error (rule->programs[VG_RULE_TO], steps->state.node, what,
                            steps->meter.error);
      steps->failed = TRUE;
      return FALSE;
    }
  steps->left = from <= steps->last_k ? steps->last_k - from + 1 : 0;
  return TRUE;
}

/* FALSE after the last step, or on failure. */
static gboolean
next_step (Steps *steps, VgStep *step)
{
  for (;;)
    {
      while (steps->left == 0)
        if (steps->vectogram == NULL || steps->next_rule == steps->vectogram->n_rules
            || !tick (steps, 1) || !open_rule (steps, &steps->vectogram->rules[steps->next_rule++]))
          return FALSE;

      const VgBoardRule *rule = &steps->vectogram->rules[steps->next_rule - 1];
      int64_t k = steps->last_k - --steps->left, exists = 1;
      if (steps->left > 0 && !tick (steps, 1))
        return FALSE;
      if (rule->programs[VG_RULE_WHERE] != NULL
          && !run (steps, rule->programs[VG_RULE_WHERE], k, INT64_MAX, &exists))
        return FALSE;
      if (exists == 0)
        continue;
      step->repeat = rule->repeat;
      step->rule = (int) steps->next_rule - 1;
      return run (steps, rule->programs[VG_RULE_DX], k, VG_MAX_STEP, &step->step.x)
             && run (steps, rule->programs[VG_RULE_DY], k, VG_MAX_STEP, &step->step.y);
    }
}

gboolean
vg_board_list_steps (const VgBoard *board, int vectogram, VgState state, GArray *steps,
                     const VgContext *context, GError **error)
{
  Steps source = { vectogram >= 0 ? &board->vectograms[vectogram] : NULL, state,
                   .meter = { context, error }, .list = steps };

  g_array_set_size (steps, 0);
  for (VgStep step; next_step (&source, &step);)
    g_array_append_val (steps, step);
  return finish (&source);
}

gboolean
vg_board_has_fixed_steps (const VgBoard *board, int vectogram, VgPlayer mover)
{
  return vectogram < 0 || (board->vectograms[vectogram].uses & VG_USES_NODE) == 0;
}

/* Starts on the steps that the zones give at the state of @steps. */
static gboolean
open_zone (const VgBoard *board, Steps *steps, gboolean *playable)
{
  VgState state = steps->state;
  GError **error = steps->meter.error;
  VgNodeKind kind;
  int64_t last_y = state.node.y;
  int zone = -1;

  if (!vg_board_get_kind (board, state.node, &kind, error))
    return FALSE;
  *playable = kind == VG_NODE_PLAYABLE;
  if (*playable
      && !vg_patchwork_probe (board->zones[state.mover], state.node, &zone, &last_y, error))
    return FALSE;
  if (zone >= 0)
    steps->vectogram = &board->vectograms[board->regions[zone].vectogram];
  return TRUE;
}

/* A multiple that lands has met no fence, so the next can be judged from its tip. */
static gboolean
add_multiples (const VgBoard *board, Steps *steps, VgStep step, VgRect horizon, GArray *moves)
{
  VgState state = steps->state;
  gboolean repeats = step.repeat && (step.step.x != 0 || step.step.y != 0);

  for (int64_t k = 1;; k++)
    {
      VgMove move;
      if ((k > 1 && !tick (steps, 1)) || !judge (board, steps, state, step.step, &move))
        return FALSE;
      if (vg_move_is_forbidden (&move))
        return TRUE;
      move.step = (VgVec){ k * step.step.x, k * step.step.y };
      move.reach += (k - 1) * move.whole;
      move.whole *= k;
      move.stands_for_more =
          repeats && move.kind == VG_MOVE_LANDS && !vg_rect_contains (horizon, move.node);
      g_array_append_val (moves, move);
      if (!repeats || move.kind != VG_MOVE_LANDS || move.stands_for_more)
        return TRUE;
      state.node = move.node;
    }
}

static int
compare_moves (const VgMove *a, const VgMove *b)
{
  return vg_vec_compare (a->step, b->step);
}

static void
sort_and_merge (GArray *moves)
{
  guint in_order = 1, kept = 1;

  if (moves->len < 2)
    return;
  VgMove *list = &g_array_index (moves, VgMove, 0);
  while (in_order < moves->len && compare_moves (&list[in_order - 1], &list[in_order]) < 0)
    in_order++;
  if (in_order == moves->len)
    return;

  g_array_sort (moves, (GCompareFunc) compare_moves);
  for (guint i = 1; i < moves->len; i++)
    if (compare_moves (&list[i], &list[kept - 1]) != 0)
      list[kept++] = list[i];
    else
      list[kept - 1].stands_for_more |= list[i].stands_for_more;
  g_array_set_size (moves, kept);
}

VgMove
vg_move_make_stuck (VgStuck rule, VgState state)
{
  VgMove move = { .node = state.node, .kind = VG_MOVE_PASS, .reach = 1, .whole = 1 };
  if (rule != VG_STUCK_PASS)
    {
      move.kind = VG_MOVE_STUCK;
      move.payoff =
          vg_player_sign (rule == VG_STUCK_WIN ? state.mover : vg_player_other (state.mover));
    }
  return move;
}

/* Most states have plain moves and no fence near, and one look then does for all the arrows. */
static gboolean
list_free_moves (const VgBoard *board, const VgBoardVectogram *vectogram, VgVec node, GArray *moves)
{
  if (vectogram == NULL || vectogram->plain == NULL)
    return FALSE;
  VgRect around = vg_rect_shift (vectogram->reach, node);
  if (!vg_rect_holds (board->world, around) || !vg_patchwork_is_clear (board->ground, around))
    return FALSE;

  g_array_set_size (moves, vectogram->plain->len);
  for (guint i = 0; i < moves->len; i++)
    {
      VgVec step = g_array_index (vectogram->plain, VgVec, i);
      g_array_index (moves, VgMove, i) =
          (VgMove){ step, vg_vec_add (node, step), VG_MOVE_LANDS, 0, 1, 1 };
    }
  return TRUE;
}

gboolean
vg_board_list_moves (const VgBoard *board, VgState state, VgRect horizon, GArray *moves,
                     const VgContext *context, GError **error)
{
  Steps steps = { NULL, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  gboolean opened = open_zone (board, &steps, &playable);
  if (opened && list_free_moves (board, steps.vectogram, state.node, moves))
    return tick (&steps, moves->len) && finish (&steps);
  g_array_set_size (moves, 0);
  if (!opened)
    return FALSE;
  for (VgStep step; next_step (&steps, &step);)
    if (!add_multiples (board, &steps, step, horizon, moves))
      return FALSE;
  if (steps.failed)
    return FALSE;
  if (playable && moves->len == 0)
    {
      VgMove stuck = vg_move_make_stuck (board->game->stuck, state);
      g_array_append_val (moves, stuck);
    }
  sort_and_merge (moves);
  return finish (&steps);
}

gboolean
vg_board_list_forbidden (const VgBoard *board, VgState state, GArray *moves,
                         const VgContext *context, GError **error)
{
  Steps steps = { NULL, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  g_array_set_size (moves, 0);
  if (!open_zone (board, &steps, &playable))
    return FALSE;
  for (VgStep step; next_step (&steps, &step);)
    {
      VgMove move;
      if (!judge (board, &steps, state, step.step, &move))
        return FALSE;
      if (vg_move_is_forbidden (&move))
        g_array_append_val (moves, move);
    }
  sort_and_merge (moves);
  return finish (&steps);
}
