#include "core/figure/captures.h"

#include "core/figure/grid.h"
#include "core/figure/outline.h"
#include "core/figure/pieces.h"

#include <glib/gi18n.h>

/* The places of one piece, while the others stand still. */
typedef struct
{
  const VgPainting *painting;
  int token;
} Reach;

gboolean
vg_captures_are_shown (const VgPainting *painting)
{
  return painting->game->captures->len > 0;
}

/* The chosen token if it is E's, or else his first; the chosen one again if he has none. */
static int
find_evader (const VgPainting *painting)
{
  const VgGame *game = painting->game;

  for (int i = 0; i < game->n_tokens && game->tokens[painting->token].player != VG_E; i++)
    if (game->tokens[i].player == VG_E)
      return i;
  return painting->token;
}

static gboolean
is_in_reach (VgVec node, gconstpointer data)
{
  const Reach *reach = data;
  VgState state = reach->painting->position;

  vg_state_put_token (&state, reach->token, node);
  return vg_pieces_are_captured (reach->painting, state);
}

/* In black and white a grey would pass for a wall. */
static VgRole
get_fill (const VgPainting *painting)
{
  return painting->draw != NULL && painting->draw->palette == VG_PALETTE_BOOK
                 && vg_painting_can_mark_all (painting)
             ? VG_ROLE_PAPER
             : VG_ROLE_P_SHADE;
}

static VgPen
get_pen (const VgPainting *painting)
{
  return vg_painting_get_pen (painting, VG_ROLE_P, 1.1);
}

static VgShade
shade_capture (const VgPainting *painting, VgState state, gpointer data)
{
  return vg_pieces_are_captured (painting, state) ? get_fill (painting) : VG_ROLE_NONE;
}

void
vg_captures_paint (const VgPainting *painting)
{
  VgRect nodes = painting->visible;

  vg_grid_shade (painting, VG_PART_GROUND, painting->viewport->on_screen ? 4 : 0, VG_GRID_PLAIN,
                 shade_capture, NULL);
  if (!vg_painting_can_mark_all (painting))
    return;
  vg_outline_paint (painting, is_in_reach, &(Reach){ painting, find_evader (painting) },
                    get_pen (painting));
  VG_FOR_NODES (node, nodes)
    if (is_in_reach (node, &(Reach){ painting, painting->token }))
      vg_painting_mark (painting, VG_PART_GROUND, VG_MARK_CROSS, node, VG_ROLE_P);
}

void
vg_captures_explain (const VgPainting *painting, GArray *keys)
{
  if (!vg_captures_are_shown (painting))
    return;

  const VgToken *tokens = painting->game->tokens;
  gboolean is_marked = vg_painting_can_mark_all (painting);
  int evader = find_evader (painting);

  vg_keys_add (keys,
               (VgKey){ VG_KEY_CELL,
                        is_marked && evader == painting->token ? get_pen (painting) : VG_PEN_NONE,
                        VG_MARK_CROSS,
                        vg_painting_get_pen (painting, is_marked ? VG_ROLE_P : VG_ROLE_NONE, 0.8),
                        .fill = get_fill (painting) },
               /* Translators: %s is the name of a token. */
               _ ("capture if %s stood here"), tokens[painting->token].name);
  if (is_marked && evader != painting->token)
    vg_keys_add (keys, (VgKey){ VG_KEY_CELL, get_pen (painting) }, _ ("capture if %s stood here"),
                 tokens[evader].name);
}
