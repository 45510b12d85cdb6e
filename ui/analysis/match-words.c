#include "ui/analysis/match-words.h"

#include "core/analysis/sentences.h"
#include "core/analysis/turn-words.h"

#include <glib/gi18n.h>

static char *
dup_chase_status (VgMatch *match, VgDocument *document, VgPlayer mover)
{
  const char *name = vg_player_name (mover);

  if (vg_match_get_choice (match) != NULL)
    /* Translators: a player, and one of his tokens. */
    return g_strdup_printf (
        _ ("Your move, as %s: %s"), name,
        vg_document_get_game (document)->tokens[vg_match_get_piece (match)].name);
  return g_strdup_printf (vg_owner_includes (vg_match_get_people (match), mover)
                              ? _ ("%s to move")
                              : _ ("The solver moves, as %s"),
                          name);
}

char *
vg_match_dup_status (VgMatch *match, VgDocument *document)
{
  const VgPlay *play = vg_match_get_play (match);
  gboolean has_tokens = vg_game_has_tokens (vg_document_get_game (document));
  VgState state;
  VgThrow throw;

  if (play == NULL)
    return g_strdup (_ ("Click a node to start there"));
  if (!vg_play_get_state (play, &state))
    return has_tokens ? vg_wording_last_turn (vg_document_get_board (document), state,
                                              &vg_play_get_last_turn (play)->made.option.move)
                      : g_strdup (_ ("The game is over"));
  if (vg_match_get_failure (match) != NULL)
    return g_strdup (_ ("Play cannot go on"));
  if (vg_document_get_solution (document) == NULL)
    return g_strdup (_ ("Waiting for the solution"));
  if (vg_match_is_circling (match))
    return g_strdup (_ ("Play goes round for ever"));
  if (vg_match_get_throw (match, &throw) && throw.is_rolling)
    return g_strdup (_ ("Chance decides…"));
  if (vg_match_is_stuck (match))
    return g_strdup_printf (_ ("%s has no move"), vg_player_name (state.mover));
  if (has_tokens)
    return dup_chase_status (match, document, state.mover);
  return g_strdup_printf (
      vg_owner_includes (vg_match_get_people (match), state.mover)
          ? _ ("Your move, as %s at %s")
          : _ ("The solver moves, as %s at %s"),
      vg_player_name (state.mover),
      vg_axes_name_node (vg_document_get_axes (document), state.node, state.sheet, VG_FORM_UNBROKEN)
          .text);
}

char *
vg_match_dup_remark (VgMatch *match, VgDocument *document)
{
  const VgGame *game = vg_document_get_game (document);
  VgWording wording = vg_wording_of_game (game);
  const VgPlay *play = vg_match_get_play (match);
  const VgTurn *turn = vg_match_get_last_choice (match);
  VgState state;

  if (vg_match_get_failure (match) != NULL)
    return g_strdup (vg_match_get_failure (match));

  const VgObjective *objective = game->objective;
  g_autofree char *verdict = turn != NULL ? vg_say_turn (turn, game) : NULL;
  g_autofree char *sequel = NULL;
  if (play != NULL && !vg_play_get_state (play, &state))
    sequel = vg_say_ending (play, wording);
  else if (vg_match_is_circling (match))
    sequel = g_strdup (_ (objective->words.repeats));
  else if (play != NULL && vg_play_count_turns (play) > 0 && vg_play_get_last_turn (play) != turn)
    sequel = vg_say_reply (vg_play_get_last_turn (play), game);
  if (verdict != NULL || sequel != NULL)
    return g_strjoin ("\n", verdict != NULL ? verdict : sequel, verdict != NULL ? sequel : NULL,
                      NULL);
  if (vg_match_get_choice (match) != NULL && vg_wording_has_chance (wording))
    return g_strdup (_ ("Press a move’s button, or click a marked node to make the move that is "
                        "likeliest to land there."));
  if (vg_match_get_choice (match) != NULL && vg_game_has_tokens (game))
    return g_strdup (_ ("Drag your piece to a mark, or click the mark."));
  if (vg_match_get_choice (match) != NULL && vg_document_get_sheet (document).count > 0)
    return g_strdup (_ ("Click a mark to move. Every move is marked on the sheet that it lands on: "
                        "leaf to see them all."));
  if (vg_match_get_choice (match) != NULL)
    return g_strdup (_ ("Click a marked node to move there, or any other to start from it."));

  return g_strdup (wording == VG_WORDING_HEAP ? _ ("E and P take turns with the same moves.")
                                              : _ (objective->words.aim));
}
