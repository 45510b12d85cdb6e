#include "core/figure/pieces.h"

#include "core/game/capture.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

/* In radii. */
#define RIM 1.24
#define DIAMOND_REACH 1.32
#define CORNER_RADIUS 0.34

#define CORNER_POINTS 5

/* The first letter, and the first by which it differs from a name that begins alike. */
static VgLabel
abbreviate (const VgGame *game, int token)
{
  const char *name = game->tokens[token].name, *telling = name;
  VgLabel label = { "" };
  int length = g_unichar_to_utf8 (g_unichar_toupper (g_utf8_get_char (name)), label.text);

  for (int i = 0; i < game->n_tokens; i++)
    {
      const char *own = name, *other = game->tokens[i].name;

      while (i != token && *own != '\0' && g_utf8_get_char (own) == g_utf8_get_char (other))
        {
          own = g_utf8_next_char (own);
          other = g_utf8_next_char (other);
        }
      telling = MAX (telling, own);
    }
  if (telling != name)
    g_unichar_to_utf8 (g_utf8_get_char (telling), label.text + length);
  return label;
}

VgLabel
vg_game_abbreviate_token (const VgGame *game, int token)
{
  VgLabel label = abbreviate (game, token);

  for (int i = 0; i < game->n_tokens; i++)
    if (i != token && g_str_equal (abbreviate (game, i).text, label.text))
      return vg_label_number (token + 1);
  return label;
}

gboolean
vg_pieces_are_captured (const VgPainting *painting, VgState state)
{
  const VgBoard *board = painting->figure->board;
  VgNodeKind kind;
  int capture;

  for (int i = 0; i < painting->game->n_tokens; i++)
    if (!vg_board_get_kind (vg_board_get_map (board, i), vg_state_get_token (state, i), VG_FLAT,
                            &kind, NULL)
        || kind != VG_NODE_PLAYABLE)
      return FALSE;
  return vg_board_find_capture (board, state, &capture, NULL, NULL) && capture >= 0;
}

/* Among numbers a piece leaves them the corners of its cell. From afar it outgrows the cell. */
static double
get_radius (const VgPainting *painting)
{
  if (painting->bare)
    return MAX (0.42 * painting->pitch, 0.7 * painting->em);
  if (vg_painting_has_numbers (painting))
    return MIN (0.26 * painting->pitch, 1.4 * painting->em);
  return CLAMP (0.33 * painting->pitch, 0.62 * painting->em, 1.4 * painting->em);
}

double
vg_pieces_get_room (const VgPainting *painting, VgVec node)
{
  double room = 0;

  for (int i = 0; i < painting->game->n_tokens; i++)
    if (vg_vec_equal (vg_state_get_token (painting->position, i), node))
      room = fmax (room, (i == painting->token ? RIM + 0.14 : 1.18) * get_radius (painting));
  return room;
}

/* Pieces that share a node stand in a row, on the diagonal that has no numbers. */
static VgPoint
locate_at (const VgPainting *painting, VgState state, int token)
{
  VgVec node = vg_state_get_token (state, token);
  VgPoint point = vg_painting_locate (painting, node);
  double shift = 0;

  for (int i = 0; i < painting->game->n_tokens; i++)
    if (i != token && vg_vec_equal (vg_state_get_token (state, i), node))
      shift += i < token ? 1 : -1;
  shift *= CLAMP (0.19 * painting->pitch, 0.42 * painting->em, painting->em);
  return (VgPoint){ point.x + shift, point.y + shift };
}

gboolean
vg_pieces_meet_box (const VgPainting *painting, VgBox box)
{
  for (int i = 0; i < painting->game->n_tokens; i++)
    {
      VgPoint at = locate_at (painting, painting->position, i);

      if (hypot (at.x - CLAMP (at.x, box.x0, box.x1), at.y - CLAMP (at.y, box.y0, box.y1))
          < 0.9 * vg_pieces_get_room (painting, vg_state_get_token (painting->position, i)))
        return TRUE;
    }
  return FALSE;
}

static VgPoint
locate (const VgPainting *painting, int token)
{
  const VgFigure *figure = painting->figure;

  return vg_point_between (locate_at (painting, painting->position, token),
                           locate_at (painting, figure->glide_from, token),
                           figure->has_position ? figure->glide_left : 0);
}

int
vg_pieces_pick (const VgPainting *painting, VgPoint point)
{
  double nearest = CLAMP (0.45 * painting->pitch, 0.9 * painting->em, 2 * painting->em);
  int token = -1;

  for (int i = 0; i < painting->game->n_tokens; i++)
    {
      VgPoint centre = locate (painting, i);
      double distance = hypot (point.x - centre.x, point.y - centre.y);

      token = distance < nearest ? i : token;
      nearest = MIN (nearest, distance);
    }
  return token;
}

/* The shape of @player's pieces, grown by @margin all round. */
static void
draw_shape (VgDraw *draw, VgPlayer player, VgPoint centre, double radius, double margin,
            VgRole fill, VgPen pen)
{
  VgPoint points[4 * CORNER_POINTS];
  double inner = (DIAMOND_REACH - G_SQRT2 * CORNER_RADIUS) * radius,
         outer = CORNER_RADIUS * radius + margin;

  if (player == VG_E)
    {
      vg_draw_circle (draw, centre, radius + margin, fill, pen);
      return;
    }
  for (int corner = 0; corner < 4; corner++)
    for (int i = 0; i < CORNER_POINTS; i++)
      {
        double way = G_PI_2 * corner, angle = way + G_PI_2 * (i / (CORNER_POINTS - 1.0) - 0.5);

        points[corner * CORNER_POINTS + i] =
            (VgPoint){ centre.x + inner * cos (way) + outer * cos (angle),
                       centre.y + inner * sin (way) + outer * sin (angle) };
      }
  vg_draw_polygon (draw, points, G_N_ELEMENTS (points), fill, pen);
}

void
vg_pieces_draw (const VgPainting *painting, int token, VgPoint centre, double radius,
                gboolean chosen)
{
  VgDraw *draw = painting->draw;
  VgPlayer player = painting->game->tokens[token].player;
  VgRole role = vg_role_of_player (player);
  /* With no colours, the sides are white and black. */
  gboolean hollow = player == VG_E && draw->palette == VG_PALETTE_BOOK;
  VgLabel initial = vg_game_abbreviate_token (painting->game, token);
  VgFont font = { 1.2 * radius, TRUE };

  draw_shape (draw, player, centre, radius, (chosen ? RIM - 1 : 0.16) * radius, VG_ROLE_PAPER,
              chosen ? (VgPen){ VG_ROLE_ACCENT, 0.11 * radius } : VG_PEN_NONE);
  draw_shape (draw, player, centre, radius, hollow ? -0.06 * radius : 0,
              hollow ? VG_ROLE_PAPER : role, hollow ? (VgPen){ role, 0.12 * radius } : VG_PEN_NONE);
  font.size *= MIN (1, 1.35 * radius / vg_font_measure (font, initial.text));
  if (!painting->bare)
    vg_draw_text (draw, (VgPoint){ centre.x, centre.y + VG_FONT_DIGIT_HEIGHT * font.size / 2 },
                  initial.text,
                  (VgTextStyle){ font, hollow ? role : VG_ROLE_PAPER, VG_ALIGN_CENTRE });
}

void
vg_pieces_draw_trace (const VgPainting *painting, int token, VgVec node, VgRole role)
{
  double radius = (vg_painting_has_numbers (painting) ? 0.42 : 0.55) * get_radius (painting);

  draw_shape (painting->draw, painting->game->tokens[token].player,
              vg_painting_locate (painting, node), radius, 0, VG_ROLE_PAPER,
              (VgPen){ role, 0.32 * radius });
}

/* The chosen piece lies on top. */
void
vg_pieces_paint (const VgPainting *painting)
{
  for (int i = 1; i <= painting->game->n_tokens; i++)
    {
      int token = (painting->token + i) % painting->game->n_tokens;

      if (vg_rect_contains (vg_painting_get_sources (painting),
                            vg_state_get_token (painting->position, token)))
        vg_pieces_draw (painting, token, locate (painting, token), get_radius (painting),
                        token == painting->token && !painting->bare);
    }
}

void
vg_pieces_explain (const VgPainting *painting, GArray *keys)
{
  const VgGame *game = painting->game;

  for (int i = 0; i < game->n_tokens; i++)
    vg_keys_add (keys, (VgKey){ VG_KEY_PIECE, .token = i }, "%s (%s)", game->tokens[i].name,
                 vg_player_name (game->tokens[i].player));
}

void
vg_pieces_explain_slice (const VgPainting *painting, GArray *keys)
{
  VgLayers others = VG_LAYER_BIT (VG_LAYER_VECTOGRAMS) | VG_LAYER_BIT (VG_LAYER_ZONES)
                    | VG_LAYER_BIT (VG_LAYER_PATHS);

  if (!vg_painting_has_tokens (painting) || painting->solution == NULL
      || (painting->layers & ~others) == 0)
    return;

  g_autofree char *rest = vg_game_dup_slice_name (painting->game, painting->token, painting->sheet);
  /* Panels and pages have a caption for the rest. */
  gboolean has_caption = painting->figure->is_panel || !painting->viewport->on_screen;
  vg_keys_add (keys, (VgKey){ VG_KEY_NONE },
               /* Translators: a token's name; then where the others are, as "cat at (3, 4)". */
               has_caption ? _ ("each node: as if %s stood there")
                           : _ ("each node: as if %s stood there; %s"),
               painting->game->tokens[painting->token].name, rest);
}
