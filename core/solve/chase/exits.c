#include "core/game/capture.h"
#include "core/game/move.h"
#include "core/solve/chase/atlas.h"
#include "core/solve/score.h"

/* The positions whose worth is known from the start: captures, and states that are stuck. */

typedef struct
{
  VgAtlas *atlas;
  gsize row;
  GArray *meetings;  /* of VgVec */
  guint64 *captured; /* by word of the row */
  gsize *latest;     /* by word and mover: 1 + the index of the last exit there, or 0 */
} Finder;

static gboolean
add_exit (Finder *finder, guint32 node, VgPlayer mover, VgValue payoff, gboolean is_stuck)
{
  VgAtlas *atlas = finder->atlas;
  VgChaseExit exit = { vg_node_get_bit (node),
                       finder->row,
                       node / VG_WORD_BITS,
                       vg_score_ending (atlas->solution->objective, payoff).low,
                       mover,
                       is_stuck };
  gsize *latest = &finder->latest[2 * exit.word + mover];
  VgChaseExit *last = *latest > 0 ? &atlas->exits[*latest - 1] : NULL;

  if (last != NULL && last->row == exit.row && last->worth == exit.worth
      && last->is_stuck == is_stuck)
    last->bits |= exit.bits;
  else if (!vg_memory_reserve (atlas->context, &atlas->exits, atlas->n_exits + 1, atlas->error))
    return FALSE;
  else
    {
      atlas->exits[atlas->n_exits++] = exit;
      *latest = atlas->n_exits;
    }
  return TRUE;
}

static gboolean
find_captures (Finder *finder, VgState state)
{
  const VgAtlas *atlas = finder->atlas;

  memset (finder->captured, 0, atlas->words * sizeof *finder->captured);
  vg_board_list_meetings (atlas->solution->board, state.sheet, finder->meetings);
  VG_FOR_EACH (const VgVec, place, finder->meetings)
    {
      guint32 node = vg_atlas_find_node (atlas, *place);

      state.node = *place;
      for (state.mover = VG_E; node != G_MAXUINT32 && state.mover <= VG_P; state.mover++)
        {
          int capture;
          VgValue payoff;

          if (!vg_board_find_capture (atlas->solution->board, state, &capture, &payoff,
                                      atlas->error))
            return FALSE;
          if (capture < 0)
            break;
          finder->captured[node / VG_WORD_BITS] |= vg_node_get_bit (node);
          if (!add_exit (finder, node, vg_player_other (state.mover), payoff, FALSE))
            return FALSE;
        }
    }
  return TRUE;
}

/* A player who passes when he is stuck needs nothing: his idle tokens have links to themselves. */
static gboolean
find_stuck (Finder *finder, VgState state)
{
  const VgAtlas *atlas = finder->atlas;
  const VgLeg *inner = atlas->inner;
  VgMove stuck = vg_move_make_stuck (vg_solution_get_game (atlas->solution)->stuck, state);
  gboolean may_be = stuck.kind == VG_MOVE_STUCK;

  for (const VgLeg *leg = atlas->legs; leg < atlas->legs + atlas->n_legs; leg++)
    may_be = may_be
             && (leg == inner || leg->player != state.mover
                 || leg->spots[vg_leg_get_node (leg, finder->row)].is_idle);
  for (guint32 node = 0; may_be && node < inner->count; node++)
    if ((inner->player != state.mover || inner->spots[node].is_idle)
        && (finder->captured[node / VG_WORD_BITS] & vg_node_get_bit (node)) == 0
        && !add_exit (finder, node, state.mover, stuck.payoff, TRUE))
      return FALSE;
  return TRUE;
}

static gboolean
search_row (Finder *finder)
{
  const VgAtlas *atlas = finder->atlas;
  VgState state = { .sheet = { atlas->solution->sheets.count } };

  for (const VgLeg *leg = atlas->legs; leg < atlas->legs + atlas->n_legs; leg++)
    if (leg->token > 0)
      vg_state_put_token (&state, leg->token, leg->spots[vg_leg_get_node (leg, finder->row)].at);
  if (vg_context_is_stopped (atlas->context, atlas->error) || !find_captures (finder, state))
    return FALSE;
  for (state.mover = VG_E; state.mover <= VG_P; state.mover++)
    if (!find_stuck (finder, state))
      return FALSE;
  return TRUE;
}

static int
compare_exits (const void *first, const void *second)
{
  const VgChaseExit *a = first, *b = second;

  if (a->worth != b->worth)
    return a->worth < b->worth ? -1 : 1;
  if (a->row != b->row)
    return a->row < b->row ? -1 : 1;
  return (a->word > b->word) - (a->word < b->word);
}

gboolean
vg_atlas_find_exits (VgAtlas *atlas)
{
  g_autoptr (GArray) meetings = g_array_new (FALSE, FALSE, sizeof (VgVec));
  g_autofree guint64 *captured = g_new (guint64, atlas->words + 1);
  g_autofree gsize *latest = g_new0 (gsize, 2 * atlas->words);

  for (Finder finder = { atlas, 0, meetings, captured, latest }; finder.row < atlas->rows;
       finder.row++)
    if (!search_row (&finder))
      return FALSE;
  if (atlas->n_exits > 1)
    qsort (atlas->exits, atlas->n_exits, sizeof (VgChaseExit), compare_exits);
  return TRUE;
}
