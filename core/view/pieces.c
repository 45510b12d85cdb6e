#include "core/view/pieces.h"

#include "core/game/board.h"
#include "core/view/panels.h"

/* So many nodes are tried for a piece that has no place. */
#define MOST_TRIES 10000

int
vg_view_get_token (const VgView *view, const VgGame *game)
{
  int token = vg_game_find_token (game, view->token);

  for (int i = 0; token < 0 && i < game->n_tokens; i++)
    token = game->tokens[i].player == VG_E ? i : -1;
  return MAX (token, 0);
}

void
vg_view_set_token (VgView *view, const VgGame *game, int token)
{
  if (token != vg_view_get_token (view, game))
    view->panels = NULL;
  view->token = g_intern_string (game->tokens[token].name);
}

static gboolean
is_playable (const VgBoard *board, VgVec node, VgSheet sheet)
{
  VgNodeKind kind;

  return vg_board_get_kind (board, node, sheet, &kind, NULL) && kind == VG_NODE_PLAYABLE;
}

/* Moves @token on through the lattice, column by column, until it can stand there; or with @whole,
 * until play can start. It stays if that is nowhere near. */
static void
find_place (const VgBoard *board, VgState *state, int token, gboolean whole)
{
  VgRect lattice = vg_board_get_game (board)->lattice;
  VgState tried = *state;
  VgVec node = vg_state_get_token (tried, token);

  for (int i = 0; i < MIN (MOST_TRIES, vg_rect_size (lattice)); i++)
    {
      vg_state_put_token (&tried, token, node);
      if (whole ? is_playable (board, tried.node, tried.sheet)
                : is_playable (vg_board_get_map (board, token), node, VG_FLAT))
        {
          *state = tried;
          return;
        }
      if (node.y++ == lattice.y1)
        node = (VgVec){ node.x < lattice.x1 ? node.x + 1 : lattice.x0, lattice.y0 };
    }
}

/* The tokens set out from the diagonal: E's from its low end, and P's from its high end. */
static VgState
find_usual_position (const VgGame *game)
{
  g_autoptr (VgBoard) board = vg_board_new (game);
  VgRect lattice = game->lattice;
  VgState state = { .sheet = { game->sheets.count } };
  int placed[2] = { 0, 0 };

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgPlayer player = game->tokens[i].player;
      int fifths = player == VG_E ? 1 + placed[player]++ : 4 - placed[player]++;

      vg_state_put_token (&state, i,
                          (VgVec){ lattice.x0 + vg_rect_width (lattice) * fifths / 5,
                                   lattice.y0 + vg_rect_height (lattice) * fifths / 5 });
      find_place (board, &state, i, FALSE);
    }
  for (int i = 0; i < game->n_tokens; i++)
    find_place (board, &state, i, TRUE);
  return state;
}

VgState
vg_view_get_state (const VgView *view, const VgGame *game, VgPlayer mover)
{
  VgState state =
      vg_state_make (view->selection, vg_sheets_clamp (&game->sheets, view->sheet), mover);
  gboolean is_placed = view->sheet.count == game->sheets.count;
  VgRect lattice = game->lattice;

  if (!vg_game_has_tokens (game))
    state.sheet = is_placed ? state.sheet : vg_game_find_usual_sheet (game);
  else if (is_placed && (view->has_pieces || view->has_selection))
    state.node = (VgVec){ CLAMP (state.node.x, lattice.x0, lattice.x1),
                          CLAMP (state.node.y, lattice.y0, lattice.y1) };
  else
    state = find_usual_position (game);
  state.mover = mover;
  return state;
}

void
vg_view_set_state (VgView *view, const VgGame *game, VgState state)
{
  view->selection = state.node;
  view->sheet = state.sheet;
  view->has_pieces = vg_game_has_tokens (game);
}

VgVec
vg_view_get_node (const VgView *view, const VgGame *game)
{
  return vg_game_has_tokens (game) ? vg_state_get_token (vg_view_get_state (view, game, VG_E),
                                                         vg_view_get_token (view, game))
                                   : view->selection;
}

void
vg_view_set_node (VgView *view, const VgGame *game, VgVec node)
{
  vg_view_set_state (view, game,
                     vg_slice_get_state (vg_view_get_sheet (view, game),
                                         vg_view_get_token (view, game), node, VG_E));
}

VgSheet
vg_view_get_sheet (const VgView *view, const VgGame *game)
{
  return vg_state_get_slice (vg_view_get_state (view, game, VG_E), vg_view_get_token (view, game));
}

void
vg_view_set_sheet (VgView *view, const VgGame *game, VgSheet sheet)
{
  vg_view_set_state (view, game,
                     vg_slice_get_state (sheet, vg_view_get_token (view, game),
                                         vg_view_get_node (view, game), VG_E));
}

/* The one token of a game without tokens is the first of a game with them, and the other way. */
static VgState
follow_state (VgState state, const VgGame *before, const VgGame *after, VgState usual)
{
  if (!vg_game_has_tokens (before) || !vg_game_has_tokens (after))
    usual.node = state.node;
  for (int i = 0; i < after->n_tokens; i++)
    if (vg_game_trace_token (before, after, i) >= 0)
      vg_state_put_token (&usual, i,
                          vg_state_get_token (state, vg_game_trace_token (before, after, i)));
  usual.mover = state.mover;
  return usual;
}

void
vg_view_follow_tokens (VgView *view, const VgGame *before, const VgGame *after)
{
  VgState usual = vg_view_get_state (&(VgView){ 0 }, after, VG_E);
  int chosen = vg_game_find_token (before, view->token);
  guint n_pins = view->n_pins;

  if (view->has_pieces || view->has_selection)
    vg_view_set_state (view, after,
                       follow_state (vg_view_get_state (view, before, VG_E), before, after, usual));
  else
    view->sheet = VG_FLAT;
  view->n_pins = 0;
  for (guint i = 0; i < n_pins; i++)
    vg_view_add_pin (view, follow_state (view->pins[i], before, after, usual), NULL);
  view->token = view->panels = NULL;
  for (int i = 0; chosen >= 0 && i < after->n_tokens; i++)
    if (vg_game_trace_token (before, after, i) == chosen)
      view->token = g_intern_string (after->tokens[i].name);
  if (!vg_game_has_same_sides (before, after))
    view->played = NULL;
}
