#include "core/figure/chase.h"

#include "core/figure/arrows.h"
#include "core/figure/pieces.h"
#include "core/figure/signs.h"
#include "core/figure/turns.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

#define WEIGHT 1.5
#define MAX_STOPS 400
/* A label tells of so many visits to its node. */
#define MAX_VISITS 2
#define BURST_POINTS 10

/* Of the places for a label, the first touch its node and the next are still plainly that node's.
 */
#define N_BESIDE 8
#define N_NEAR 12
#define N_PLACES 18

/* A node of a track, and the turns after which the piece stands there. */
typedef struct
{
  VgVec node;
  VgRange visits[MAX_VISITS];
  guint n_visits;
  gboolean has_more;
} Stop;

/* A label that looks for a place. */
typedef struct
{
  VgLayer owner;
  VgLabel label;
  VgVec node;
  VgPlayer side; /* E's try the upper left first, and P's the lower right */
  VgRole role;
  gboolean solid;
  gboolean is_ending;
} Tag;

static VgState
get_end (const VgPathMove *move)
{
  return vg_move_get_next (&move->move, move->from.mover);
}

gsize
vg_chase_count_shown (const VgPainting *painting, const VgLine *line)
{
  return painting->figure->is_film ? MIN (painting->figure->film_moves, line->n_moves)
                                   : line->n_moves;
}

static VgPen
get_pen (const VgPainting *painting, int token, VgRole role)
{
  VgPen pen =
      vg_turns_get_pen (painting, token, painting->pitch < 1.5 * painting->em ? 1.2 : WEIGHT);

  pen.role = role != VG_ROLE_NONE ? role : pen.role;
  return pen;
}

static double
get_type_size (const VgPainting *painting)
{
  double size = vg_painting_has_numbers (painting)
                    ? 0.82 * painting->label_size
                    : CLAMP (painting->pitch / 3, 0.65 * painting->em, 0.85 * painting->em);

  return MAX (size, vg_viewport_get_least_type (painting->viewport));
}

/* The flag of an exit flies at the upper left of its node. */
static gboolean
covers_flag (const VgPainting *painting, VgVec node, VgBox box)
{
  VgPoint at = vg_painting_locate (painting, node);
  double side = MIN (0.4 * painting->pitch, 1.8 * painting->em);
  VgNodeKind kind;

  for (int i = 0; i < painting->game->n_tokens; i++)
    if (vg_board_get_kind (vg_board_get_map (painting->figure->board, i), node, VG_FLAT, &kind,
                           NULL)
        && kind == VG_NODE_TERMINAL)
      return vg_box_overlaps (box, (VgBox){ at.x - side, at.y - side, at.x, at.y });
  return FALSE;
}

static gboolean
covers_track (const VgPainting *painting, VgBox box)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    if ((arrow->owner == VG_LAYER_PATHS || arrow->owner == VG_PART_TRAIL)
        && vg_box_cut_line (
            box, vg_painting_locate (painting, arrow->from.node),
            vg_painting_locate (painting, vg_vec_add (arrow->from.node, arrow->step)),
            &(double){ 0 }, &(double){ 1 }))
      return TRUE;
  return FALSE;
}

/* In the corners of the cell, beside the node, and then between the rows of values. */
static VgPoint
get_shift (const VgPainting *painting, const Tag *tag, guint index, VgPoint half, double gap)
{
  static const VgPoint beside[N_BESIDE] = { { -1, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 },
                                            { 0, -1 },  { 0, 1 }, { -1, 0 }, { 1, 0 } };
  static const VgPoint between[N_PLACES - N_BESIDE] = { { 0, -0.5 },  { 0, 0.5 },   { -0.3, -0.5 },
                                                        { 0.3, 0.5 }, { -1, -0.5 }, { 1, 0.5 },
                                                        { 1, -0.5 },  { -1, 0.5 },  { 0, -1.5 },
                                                        { 0, 1.5 } };
  double sign = vg_player_sign (tag->side), pitch = MAX (painting->pitch, 5 * half.y);

  if (index < N_BESIDE)
    return (VgPoint){ sign * beside[index].x * (gap + half.x),
                      sign * beside[index].y * (gap + half.y) };
  return (VgPoint){ sign * between[index - N_BESIDE].x * pitch,
                    sign * between[index - N_BESIDE].y * pitch };
}

static gboolean
try_place (VgPainting *painting, const Tag *tag, guint index, gboolean pressing)
{
  VgFont font = { get_type_size (painting), TRUE };
  VgPoint half = { vg_font_measure (font, tag->label.text) / 2 + VG_SIGN_FRAME * font.size,
                   (VG_FONT_DIGIT_HEIGHT / 2 + VG_SIGN_FRAME) * font.size };
  VgPoint node = vg_painting_locate (painting, tag->node);
  double gap = MAX (0.36 * font.size, 0.68 * vg_pieces_get_room (painting, tag->node));
  VgPoint shift = get_shift (painting, tag, index, half, gap);
  VgBox room = vg_box_grow (painting->cells, 0.5 * painting->em);
  /* At the side of the lattice it slides inward. */
  VgPoint at = { MAX (MIN (node.x + shift.x, room.x1 - half.x), room.x0 + half.x),
                 node.y + shift.y };
  VgBox box = { at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y };

  if (box.y0 < room.y0 || box.y1 > room.y1 || vg_box_contains (vg_box_grow (box, gap / 2), node)
      || vg_pieces_meet_box (painting, box) || covers_flag (painting, tag->node, box)
      || (!pressing && covers_track (painting, box))
      || !vg_signs_add (
          painting, tag->owner, tag->label, at,
          (VgTextStyle){ font, tag->solid ? VG_ROLE_PAPER : tag->role, VG_ALIGN_CENTRE }, TRUE))
    return FALSE;

  VgSign *sign = &g_array_index (painting->signs, VgSign, painting->signs->len - 1);
  sign->fill = tag->solid ? tag->role : VG_ROLE_NONE;
  /* Between two rows, or reaching to the next column, it could belong to another node. */
  sign->points =
      index >= N_BESIDE || (shift.y != 0 && fabs (shift.x) + half.x > 0.65 * painting->pitch);
  sign->target = node;
  return TRUE;
}

/* First clear of the tracks, and then over them. A word leaves the usual corners to the numbers,
 * and may stand further off. */
static void
place (VgPainting *painting, const Tag *tag)
{
  static const guint ends[] = { N_BESIDE, N_NEAR, N_PLACES };

  if (!vg_rect_contains (painting->visible, tag->node))
    return;
  for (int pressing = FALSE; pressing <= TRUE; pressing++)
    for (guint i = tag->is_ending ? 2 : 0; i < ends[tag->is_ending + pressing]; i++)
      if (try_place (painting, tag, i, pressing))
        return;
}

static void
add_visit (GArray *stops, VgVec node, int64_t turn)
{
  VG_FOR_EACH (Stop, stop, stops)
    {
      if (!vg_vec_equal (stop->node, node))
        continue;
      if (stop->visits[stop->n_visits - 1].high == turn - 1)
        stop->visits[stop->n_visits - 1].high = turn;
      else if (stop->n_visits < MAX_VISITS)
        stop->visits[stop->n_visits++] = (VgRange){ turn, turn };
      else
        stop->has_more = TRUE;
      return;
    }
  g_array_append_vals (stops, &(Stop){ node, { { turn, turn } }, 1 }, 1);
}

/* "3", "3–5" or "1, 4…", after the initial of a piece that is not its player's only one. */
static VgLabel
spell_stop (const VgGame *game, int token, const Stop *stop)
{
  g_autoptr (GString) text = g_string_new (NULL);
  VgLabel label;

  if (vg_game_count_tokens_of (game, game->tokens[token].player) > 1)
    {
      g_string_append (text, vg_game_abbreviate_token (game, token).text);
      g_string_append (text, g_ascii_isdigit (text->str[text->len - 1]) ? ":" : "");
    }
  for (guint i = 0; i < stop->n_visits; i++)
    {
      g_string_append_printf (text, "%s%" PRId64, i > 0 ? ", " : "", stop->visits[i].low);
      if (stop->visits[i].high > stop->visits[i].low)
        g_string_append_printf (text, "–%" PRId64, stop->visits[i].high);
    }
  g_string_append (text, stop->has_more ? "…" : "");
  g_strlcpy (label.text, text->str, sizeof label.text);
  return label;
}

/* Of how many turns one is numbered: 1, 2, 5, 10, 20 and so on. */
static int64_t
get_stride (const VgPainting *painting, const VgLine *line)
{
  static const int64_t factors[] = { 1, 2, 5 };
  double room = painting->pitch / get_type_size (painting);
  double least = MAX (room >= 2.6 ? 1 : 6 / room, (double) line->n_moves / 2 / MAX_STOPS);
  int64_t stride = 1;

  for (int64_t i = 0, power = 1; (double) stride < least; i++)
    {
      stride = factors[i % 3] * power;
      power *= i % 3 == 2 ? 10 : 1;
    }
  return stride;
}

/* The players take turns, so the moves 2k − 1 and 2k of a line are their k-th. */
static int64_t
get_turn (gsize index)
{
  return (int64_t) index / 2 + 1;
}

static void
number_track (VgPainting *painting, VgLayer owner, const VgLine *line, int token, VgRole role)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  VgPlayer player = painting->game->tokens[token].player;
  gsize count = MIN (vg_chase_count_shown (painting, line), vg_line_count_moves (line));
  int64_t stride = get_stride (painting, line);

  for (gsize i = 0; i < count; i++)
    if (line->moves[i].from.mover == player && (get_turn (i) % stride == 0 || i + 2 >= count))
      add_visit (stops, vg_state_get_token (get_end (&line->moves[i]), token), get_turn (i));
  for (guint i = stops->len; i-- > 0;)
    {
      const Stop *stop = &g_array_index (stops, Stop, i);

      place (painting, &(Tag){ owner, spell_stop (painting->game, token, stop), stop->node, player,
                               get_pen (painting, token, role).role, player == VG_P });
    }
}

/* The piece that met a terminal; or else the piece of E's that is nearest to one of P's. */
static int
find_victim (const VgPainting *painting, VgState state)
{
  const VgGame *game = painting->game;
  double nearest = INFINITY;
  int victim = 0;

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      if (!vg_board_check_start (vg_board_get_map (painting->figure->board, i), node, VG_FLAT,
                                 NULL))
        return i;
      for (int j = 0; j < game->n_tokens && game->tokens[i].player == VG_E; j++)
        {
          VgVec other = vg_state_get_token (state, j);
          double distance = hypot ((double) (other.x - node.x), (double) (other.y - node.y));

          if (game->tokens[j].player == VG_P && distance < nearest)
            {
              nearest = distance;
              victim = i;
            }
        }
    }
  return victim;
}

static VgLabel
spell_ending (const VgPainting *painting, const VgLine *line)
{
  const VgMove *last = &line->moves[line->n_moves - 1].move;
  VgLabel label = { "" };

  if (line->cycle > 0)
    g_strlcpy (label.text, C_ ("at the end of a track", "for ever"), sizeof label.text);
  else if (vg_move_goes_on (last))
    return label;
  else if (last->kind == VG_MOVE_STUCK)
    g_snprintf (label.text, sizeof label.text, C_ ("at the end of a track", "%s is stuck"),
                vg_player_name (line->moves[line->n_moves - 1].from.mover));
  else if (painting->game->objective->pays)
    /* Translators: at the end of a track; %s is the payoff. */
    g_snprintf (label.text, sizeof label.text, _ ("pays %s"), vg_label_value (last->payoff).text);
  else
    g_strlcpy (label.text,
               last->payoff > 0 ? C_ ("at the end of a track", "escapes")
               : vg_pieces_are_captured (painting, get_end (&line->moves[line->n_moves - 1]))
                   ? C_ ("at the end of a track", "caught")
                   : C_ ("at the end of a track", "trap"),
               sizeof label.text);
  return label;
}

static gboolean
shows_end (const VgPainting *painting, const VgLine *line)
{
  return line->n_moves > 0 && vg_chase_count_shown (painting, line) == line->n_moves;
}

static void
add_ending (VgPainting *painting, VgLayer owner, const VgLine *line)
{
  VgState end = get_end (&line->moves[line->n_moves - 1]);
  int token = find_victim (painting, end);

  /* The word “stuck” belongs by a piece of the player who is. */
  for (int i = 0;
       i < painting->game->n_tokens && line->moves[line->n_moves - 1].move.kind == VG_MOVE_STUCK;
       i++)
    token = painting->game->tokens[i].player != end.mover ? i : token;

  Tag tag = {
    owner, spell_ending (painting, line), vg_state_get_token (end, token), VG_E, VG_ROLE_INK, TRUE,
    TRUE
  };

  if (*tag.label.text != '\0')
    place (painting, &tag);
}

void
vg_chase_plan (VgPainting *painting, VgLayer owner, guint family, const VgLine *line, VgRole role)
{
  gsize count = vg_chase_count_shown (painting, line);

  /* Where a piece waits, its numbers say so. */
  for (int token = 0; token < painting->game->n_tokens; token++)
    for (gsize i = 0; i < count; i++)
      if (!vg_vec_equal (vg_state_get_token (line->moves[i].from, token),
                         vg_state_get_token (get_end (&line->moves[i]), token)))
        vg_turns_add (painting, owner, VG_MAX_TOKENS * family + (guint) token, line->moves[i].from,
                      &line->moves[i].move, token, get_pen (painting, token, role));
  if (painting->bare || painting->draw == NULL)
    return;
  if (shows_end (painting, line))
    add_ending (painting, owner, line);
  for (int token = 0; token < painting->game->n_tokens; token++)
    number_track (painting, owner, line, token, role);
}

static void
paint_burst (const VgPainting *painting, VgVec node, VgRole role)
{
  VgPoint centre = vg_painting_locate (painting, node), points[2 * BURST_POINTS];
  double radius = vg_painting_has_numbers (painting)
                      ? 0.62 * painting->label_size
                      : CLAMP (0.26 * painting->pitch, 0.6 * painting->em, painting->em);

  /* It shows from behind the pieces that stand there. */
  radius = MAX (radius, 1.5 * vg_pieces_get_room (painting, node));
  for (int i = 0; i < 2 * BURST_POINTS; i++)
    {
      double reach = i % 2 == 0 ? radius : 0.58 * radius, angle = G_PI * i / BURST_POINTS;

      points[i] = (VgPoint){ centre.x + reach * sin (angle), centre.y - reach * cos (angle) };
    }
  if (vg_rect_contains (painting->visible, node))
    vg_draw_polygon (painting->draw, points, G_N_ELEMENTS (points), VG_ROLE_HIGHLIGHT,
                     vg_painting_get_pen (painting, role, 0.6));
}

void
vg_chase_paint (const VgPainting *painting, VgLayer owner, const VgLine *line, VgRole role)
{
  /* A line with a colour of its own has marks of its own too: see starts.h. */
  for (int token = 0; token < painting->game->n_tokens && role == VG_ROLE_NONE; token++)
    {
      VgVec node = vg_state_get_token (line->start, token);

      if (vg_rect_contains (painting->visible, node)
          && !vg_vec_equal (node, vg_state_get_token (painting->position, token)))
        vg_pieces_draw_trace (
            painting, token, node,
            vg_painting_dim (painting, owner, get_pen (painting, token, role).role));
    }
  if (!shows_end (painting, line))
    return;

  VgState end = get_end (&line->moves[line->n_moves - 1]);
  if (vg_pieces_are_captured (painting, end))
    paint_burst (painting, vg_state_get_token (end, find_victim (painting, end)),
                 vg_painting_dim (painting, owner, VG_ROLE_INK));
}

void
vg_chase_stroke (const VgPainting *painting, const VgLine *line, VgPen pen)
{
  for (gsize i = 0; i < vg_chase_count_shown (painting, line); i++)
    for (int token = 0; token < painting->game->n_tokens; token++)
      {
        VgVec from = vg_state_get_token (line->moves[i].from, token),
              to = vg_state_get_token (get_end (&line->moves[i]), token);

        if (vg_vec_equal (from, to))
          continue;
        vg_painting_draw_line (painting, vg_painting_locate (painting, from),
                               vg_painting_locate (painting, to), pen);
        if (vg_rect_contains (painting->visible, to))
          vg_draw_circle (painting->draw, vg_painting_locate (painting, to), pen.width / 2,
                          pen.role, VG_PEN_NONE);
      }
}

void
vg_chase_explain (const VgPainting *painting, GArray *keys, const char *format, VgRole role,
                  VgPen ribbon)
{
  for (int token = 0; token < painting->game->n_tokens; token++)
    {
      g_autoptr (GString) text = g_string_new (format);

      g_string_replace (text, "%s", painting->game->tokens[token].name, 1);
      vg_keys_add (
          keys,
          (VgKey){ VG_KEY_TRACK, get_pen (painting, token, role), .other = ribbon, .token = token },
          "%s", text->str);
    }
  vg_keys_add (keys, (VgKey){ VG_KEY_NONE },
               _ ("a boxed number: where the piece is after that turn"));
}

char *
vg_chase_describe_cycle (const VgLine *line)
{
  if (line->cycle == 0)
    return NULL;
  return g_strdup_printf (_ ("from turn %s on, the moves repeat for ever"),
                          vg_label_number (get_turn (line->n_moves - line->cycle)).text);
}
