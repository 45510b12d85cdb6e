/* Whether a game can end at all. */
#include "core/analysis/hints/findings.h"
#include "core/base/slice.h"
#include "core/game/capture.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

/* The nodes of a slice are tried many at a time. */
#define NODES_IN_A_UNIT 16
#define LARGEST_MAP 100000

static const char *
explain_plane (const VgFindings *findings)
{
  const VgGame *game = findings->game;
  gboolean terminal_anywhere = findings->has_terminal;

  /* Play past an open side was not tried, and may end there. */
  if (findings->has_ending || findings->has_terminal_beyond
      || (game->open != 0 && game->stuck != VG_STUCK_PASS))
    return NULL;
  for (guint i = 0; i < game->regions->len && !findings->read_all; i++)
    terminal_anywhere |= vg_game_get_region (game, i)->kind == VG_REGION_TERMINAL;

  if (!terminal_anywhere && game->stuck == VG_STUCK_PASS)
    return _ ("The game has no way to end: it has no terminal, and a stuck player only passes.");
  if (!findings->tried_all)
    return NULL;
  return terminal_anywhere
             ? _ ("The game has no way to end: no move on the lattice reaches a terminal.")
             : _ ("The game has no way to end: it has no terminal, and no player is ever stuck.");
}

/* Whether the tokens from @first on may stand where @state has them. */
static gboolean
may_stand (const VgBoard *board, VgState state, int first)
{
  VgNodeKind kind;

  for (int i = first; i < vg_board_get_game (board)->n_tokens; i++)
    if (vg_board_get_kind (vg_board_get_map (board, i), vg_state_get_token (state, i), VG_FLAT,
                           &kind, NULL)
        && kind != VG_NODE_PLAYABLE)
      return FALSE;
  return TRUE;
}

/* FALSE only if no capture holds wherever the tokens stand. */
static gboolean
may_meet (const VgFindings *findings, const VgBoard *board)
{
  const VgGame *game = vg_board_get_game (board);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (VgVec));
  double size = vg_rect_size (game->lattice);

  if (size > LARGEST_MAP)
    return TRUE;
  VG_FOR_SHEETS (sheet, &game->sheets)
    {
      if (!vg_findings_spend (findings, 1 + (gsize) size / NODES_IN_A_UNIT + nodes->len))
        return TRUE;
      g_array_set_size (nodes, 0);
      if (may_stand (board, vg_state_make ((VgVec){ 0, 0 }, sheet, VG_E), 1))
        vg_board_list_meetings (board, sheet, nodes);
      VG_FOR_EACH (const VgVec, node, nodes)
        if (may_stand (board, vg_state_make (*node, sheet, VG_E), 0))
          return TRUE;
    }
  return FALSE;
}

const char *
vg_findings_explain_no_end (const VgFindings *maps, const VgBoard *board)
{
  const VgGame *game = vg_board_get_game (board);

  if (!vg_game_has_tokens (game))
    return explain_plane (maps);
  for (int i = 0; i < game->n_tokens; i++)
    if (explain_plane (&maps[i]) == NULL)
      return NULL;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (game->stuck != VG_STUCK_PASS && vg_game_count_tokens_of (game, player) == 0)
      return NULL;
  if (game->captures->len == 0)
    return _ ("The game has no way to end: it has no capture, and no token can reach a terminal.");
  return may_meet (maps, board)
             ? NULL
             : _ ("The game has no way to end: the tokens can never meet, since no capture holds "
                  "where they can stand, and none can reach a terminal.");
}
