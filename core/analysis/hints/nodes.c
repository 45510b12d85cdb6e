/* The walk that tries the moves node by node. */
#include "core/analysis/hints/findings.h"

#define MAX_WORK 1500000 /* moves looked at */
#define SIDE_SHARE 32    /* the nodes just past an open side get this part as much */

typedef enum
{
  FREE,
  AT_EDGE, /* every move would leave the world */
  BLOCKED,
} Freedom;

typedef struct
{
  VgFindings *findings;
  GArray *runs, *offers, *moves;
  gsize work;
} Trial;

static gboolean
has_formula_step (const VgMoveRule *rule)
{
  for (VgRulePart part = 0; vg_rule_part_is_step (part); part++)
    if (!vg_formula_get_number (rule->formulas[part], NULL))
      return TRUE;
  return FALSE;
}

/* A piece waits by a family that passes through (0, 0). */
static gboolean
is_wait (const VgFindings *findings, const VgMoveRule *rule)
{
  return findings->token != NULL && rule->formulas[VG_RULE_FROM] != NULL;
}

/* An outcome that goes nowhere is a miss. */
static void
note_zero (Trial *trial, VgState state, int vectogram)
{
  const VgVectogram *source = vg_game_get_vectogram (trial->findings->game, vectogram);

  VG_FOR_EACH (const VgOffer, offer, trial->offers)
    if (vg_step_is_zero (offer->step) && offer->chance.name == NULL
        && has_formula_step (vg_vectogram_get_move (source, offer->rule))
        && !is_wait (trial->findings, vg_vectogram_get_move (source, offer->rule)))
      {
        vg_tally_add (&trial->findings->zero[state.mover],
                      vg_rect_spanning (state.node, state.node), state.sheet, vectogram,
                      offer->rule);
        return;
      }
}

/* Near the fence, a long arrow may have to be followed node by node. */
static gboolean
judge (const VgFindings *findings, VgState state, VgStep step, VgMove *move)
{
  gsize length = (gsize) (ABS (step.x) + ABS (step.y));
  gboolean slow =
      length > 64
      && !vg_board_is_clear (findings->board, vg_rect_shift (vg_step_get_span (step), state.node),
                             findings->sheet);

  return vg_findings_spend (findings, slow ? length / 8 : 0)
         && vg_board_judge (findings->board, state, step, move, NULL);
}

static gboolean
is_kind (const VgFindings *findings, int64_t x, int64_t y, VgNodeKind wanted)
{
  VgNodeKind kind;
  return vg_board_get_kind (findings->board, (VgVec){ x, y }, findings->sheet, &kind, NULL)
         && kind == wanted;
}

static gboolean
is_fence (const VgFindings *findings, int64_t x, int64_t y)
{
  return is_kind (findings, x, y, VG_NODE_TERMINAL) || is_kind (findings, x, y, VG_NODE_WALL);
}

static gboolean
stands_alone (const VgFindings *findings, VgVec node)
{
  return !is_fence (findings, node.x - 1, node.y) && !is_fence (findings, node.x + 1, node.y)
         && !is_fence (findings, node.x, node.y - 1) && !is_fence (findings, node.x, node.y + 1);
}

/* Whether @node is on an axis that is terminal at the lattice's far side, as in a battle. */
static gboolean
is_on_axis (const VgFindings *findings, VgVec node)
{
  VgRect lattice = findings->game->lattice;

  return (node.x == 0 && lattice.y1 > 0 && is_kind (findings, 0, lattice.y1, VG_NODE_TERMINAL))
         || (node.y == 0 && lattice.x1 > 0 && is_kind (findings, lattice.x1, 0, VG_NODE_TERMINAL));
}

/* To overshoot a stretch of terminals is how a battle ends, and to block is what a stretch of wall
 * is for. A lone node, or a terminal with playable ground behind it, is more likely to be hit or
 * missed. */
static gboolean
seems_to_jump (const VgFindings *findings, VgVec from, const VgMove *move)
{
  VgVec tip = vg_vec_add (from, vg_step_get_vec (move->step)), met = move->node;

  if (move->reach == move->whole || is_on_axis (findings, met))
    return FALSE;

  gboolean is_battle = is_on_axis (findings, (VgVec){ 0, 0 });
  gboolean lands = is_kind (findings, tip.x, tip.y, VG_NODE_PLAYABLE);
  gboolean grazes = (met.x - from.x) * move->step.y != (met.y - from.y) * move->step.x;
  if (move->kind == VG_MOVE_WALL)
    return lands && !is_battle && stands_alone (findings, met);
  return move->kind == VG_MOVE_ENDS
         && (lands ? !(is_battle && grazes) : stands_alone (findings, met));
}

static void
note_jump (Trial *trial, VgState state, int vectogram)
{
  VgFindings *findings = trial->findings;

  /* On a map, a lone wall is there to stop a move, and an exit to be run into. */
  if (findings->game->ending != VG_ENDING_CROSS || findings->jump.count > 0
      || findings->token != NULL)
    return;
  VG_FOR_EACH (const VgOffer, offer, trial->offers)
    if (judge (findings, state, offer->step, &findings->jump_move)
        && seems_to_jump (findings, state.node, &findings->jump_move))
      {
        vg_tally_add (&findings->jump, vg_rect_spanning (state.node, state.node),
                      trial->findings->sheet, vectogram, offer->rule);
        return;
      }
}

static Freedom
get_freedom (Trial *trial, VgState state)
{
  Freedom freedom = trial->offers->len > 0 ? AT_EDGE : BLOCKED;

  for (guint i = 0; i < trial->offers->len; i++)
    {
      const VgOffer *offer = &g_array_index (trial->offers, VgOffer, i);
      VgMove move;
      if (offer->chance.name != NULL || !judge (trial->findings, state, offer->step, &move)
          || !vg_move_is_forbidden (&move))
        return FREE;
      if (move.kind == VG_MOVE_WALL)
        freedom = BLOCKED;
    }
  return freedom;
}

static void
note_ending (Trial *trial, VgState state)
{
  VgFindings *findings = trial->findings;
  /* A ray can be as long as the lattice; cut short, it proves nothing. */
  VgRect horizon = vg_rect_intersect (
      findings->game->lattice, vg_rect_grow (vg_rect_spanning (state.node, state.node), 1000));

  if (!vg_board_list_moves (findings->board, state, horizon, trial->moves, findings->context, NULL))
    {
      findings->tried_all = FALSE;
      return;
    }
  trial->work += trial->moves->len;
  VG_FOR_EACH (const VgMove, move, trial->moves)
    {
      findings->has_ending |= !vg_move_goes_on (move);
      findings->tried_all &= !move->stands_for_more;
    }
}

/* The reading of columns speaks of nodes with no zone and of empty vectograms. */
static gboolean
list_offers (Trial *trial, VgState state, int vectogram)
{
  const VgFindings *findings = trial->findings;

  if (vectogram < 0 || vg_game_get_vectogram (findings->game, vectogram)->moves->len == 0
      || !vg_board_list_offers (findings->board, vectogram, state, trial->offers, findings->context,
                                NULL))
    return FALSE;
  trial->work += trial->offers->len;
  return TRUE;
}

static Freedom
try_state (Trial *trial, VgState state, int vectogram)
{
  VgFindings *findings = trial->findings;

  if (!vg_findings_concern (findings, state.mover))
    return FREE;
  trial->work++;
  if (!findings->has_ending)
    note_ending (trial, state);
  if (!list_offers (trial, state, vectogram))
    return FREE;
  VG_FOR_EACH (const VgOffer, offer, trial->offers)
    findings->has_slant |= offer->step.x != 0 && offer->step.y != 0;
  note_zero (trial, state, vectogram);
  note_jump (trial, state, vectogram);
  /* Where being stuck decides the game, it is no mistake. */
  return findings->game->stuck == VG_STUCK_PASS ? get_freedom (trial, state) : FREE;
}

static void
try_node (Trial *trial, VgVec node, const VgRun *run)
{
  VgFindings *findings = trial->findings;
  Freedom freedom[2];

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    freedom[player] =
        try_state (trial, vg_state_make (node, findings->sheet, player), run->vectogram[player]);
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (freedom[player] != FREE)
      {
        vg_tally_add (&findings->blocked[player], vg_rect_spanning (node, node),
                      trial->findings->sheet, run->vectogram[player], -1);
        findings->only_edges_block[player] &=
            freedom[player] == AT_EDGE && freedom[vg_player_other (player)] == FREE;
      }
}

static void
try_node_beyond (Trial *trial, VgVec node, const VgRun *run)
{
  VgFindings *findings = trial->findings;

  trial->work++;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      VgState state = vg_state_make (node, findings->sheet, player);
      if (list_offers (trial, state, run->vectogram[player]) && get_freedom (trial, state) != FREE)
        vg_tally_add (&findings->blocked_beyond[player], vg_rect_spanning (node, node),
                      findings->sheet, run->vectogram[player], -1);
    }
}

/* FALSE if any of the column was left out. */
static gboolean
try_column (Trial *trial, int64_t x, VgRect area, gsize allowance)
{
  if (trial->work > allowance
      || !vg_board_list_runs (trial->findings->board, x, area.y0, area.y1, trial->findings->sheet,
                              trial->runs, trial->findings->context, NULL))
    return FALSE;
  VG_FOR_EACH (const VgRun, run, trial->runs)
    for (int64_t y = run->y0; y <= run->y1 && run->kind == VG_NODE_PLAYABLE; y++)
      {
        if (trial->work > allowance || !vg_findings_spend (trial->findings, 0))
          return FALSE;
        if (vg_rect_contains (trial->findings->game->lattice, (VgVec){ x, y }))
          try_node (trial, (VgVec){ x, y }, run);
        else
          try_node_beyond (trial, (VgVec){ x, y }, run);
      }
  return TRUE;
}

/* FALSE if any of @area was left out. */
static gboolean
try_area (VgFindings *findings, VgRect area, gsize allowance)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgRect areas[VG_MAX_SAMPLES];
  guint count = vg_list_samples (area, areas);
  gboolean whole = vg_rect_equal (areas[0], area);

  for (guint i = 0; i < count; i++)
    {
      Trial trial = { findings, runs, offers, moves, 0 };
      for (int64_t x = areas[i].x0; x <= areas[i].x1 && vg_findings_spend (findings, 0); x++)
        whole &= try_column (&trial, x, areas[i], allowance / count);
    }
  return whole;
}

void
vg_findings_try_moves (VgFindings *findings)
{
  VgRect lattice = findings->game->lattice, near = vg_rect_grow (lattice, 1);
  const VgRect sides[] = { { near.x0, near.x0, lattice.y0, lattice.y1 },
                           { near.x1, near.x1, lattice.y0, lattice.y1 },
                           { lattice.x0, lattice.x1, near.y0, near.y0 },
                           { lattice.x0, lattice.x1, near.y1, near.y1 } };
  gsize allowance = MAX_WORK / (gsize) findings->n_sheets;

  if (!try_area (findings, lattice, allowance))
    findings->tried_all = FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (sides) && findings->game->stuck == VG_STUCK_PASS; i++)
    if (vg_rect_holds (vg_game_get_world (findings->game), sides[i]))
      try_area (findings, sides[i], allowance / SIDE_SHARE);
}
