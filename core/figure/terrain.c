#include "core/figure/terrain.h"

#include "core/figure/grid.h"
#include "core/figure/outline.h"
#include "core/figure/pieces.h"
#include "core/figure/signs.h"

#include <glib/gi18n.h>

typedef enum
{
  FEATURE_WALL,
  FEATURE_EXIT,
  FEATURE_TRAP, /* a terminal of a pursuit that counts as a capture */
  N_FEATURES,
} Feature;

/* A set of tokens, with a bit for each. */
typedef guint8 Tokens;
#define N_SETS (1U << VG_MAX_TOKENS)

typedef struct
{
  Tokens whose[N_FEATURES];
  int moves[VG_MAX_TOKENS]; /* the vectogram of each token, or -1 if it is the usual one or none */
} Cell;

/* The visible nodes, as every token sees them. */
typedef struct
{
  const VgPainting *painting;
  Tokens all;
  Cell *cells;
  gboolean is_found[N_FEATURES][N_SETS];
} Terrain;

/* The nodes that have one feature for the same tokens. */
typedef struct
{
  const Terrain *terrain;
  Feature feature;
  Tokens whose;
} Patch;

static void
clear_terrain (Terrain *terrain)
{
  g_free (terrain->cells);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Terrain, clear_terrain)

static Cell *
get_cell (const Terrain *terrain, VgVec node)
{
  VgRect nodes = terrain->painting->visible;

  return &terrain->cells[(node.x - nodes.x0) * vg_rect_height (nodes) + node.y - nodes.y0];
}

/* The vectogram of the last zone that covers all of @map, or else of its first zone. */
static int
find_usual_moves (const VgGame *map)
{
  const char *name = NULL;

  for (guint i = 0; i < map->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (map, i);

      if (region->kind == VG_REGION_ZONE
          && (name == NULL
              || (region->where == NULL && vg_rect_holds (region->rect, map->lattice))))
        name = region->vectogram;
    }
  return name != NULL ? vg_game_find_vectogram (map, name) : -1;
}

static Feature
read_feature (const VgBoard *map, VgVec node, VgNodeKind kind, VgPlayer player)
{
  VgValue payoff = 0;

  if (kind == VG_NODE_WALL)
    return FEATURE_WALL;
  return vg_board_get_game (map)->objective->pays
                 || !vg_board_get_payoff (map, node, VG_FLAT, player, &payoff, NULL) || payoff > 0
             ? FEATURE_EXIT
             : FEATURE_TRAP;
}

/* Past a formula that fails, a column is drawn as open; solving reports the fault. */
static void
read_map (Terrain *terrain, int token)
{
  const VgPainting *painting = terrain->painting;
  const VgBoard *map = vg_board_get_map (painting->figure->board, token);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  VgPlayer player = painting->game->tokens[token].player;
  int usual = find_usual_moves (vg_board_get_game (map));
  VgRect nodes = painting->visible;

  VG_FOR_NODES (node, nodes)
    get_cell (terrain, node)->moves[token] = -1;
  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    {
      vg_board_list_runs (map, x, nodes.y0, nodes.y1, VG_FLAT, runs, NULL, NULL);
      VG_FOR_EACH (const VgRun, run, runs)
        for (VgVec node = { x, run->y0 }; node.y <= run->y1; node.y++)
          if (run->kind != VG_NODE_PLAYABLE)
            get_cell (terrain, node)->whose[read_feature (map, node, run->kind, player)] |=
                1U << token;
          else if (run->vectogram[player] != usual)
            get_cell (terrain, node)->moves[token] = run->vectogram[player];
    }
}

static Terrain
read_terrain (const VgPainting *painting)
{
  VgRect nodes = painting->visible;
  Terrain terrain = { painting, (Tokens) ((1U << painting->game->n_tokens) - 1),
                      g_new0 (Cell, (gsize) vg_rect_size (nodes)) };

  for (int token = 0; token < painting->game->n_tokens; token++)
    read_map (&terrain, token);
  VG_FOR_NODES (node, nodes)
    for (Feature feature = 0; feature < N_FEATURES; feature++)
      terrain.is_found[feature][get_cell (&terrain, node)->whose[feature]] = TRUE;
  return terrain;
}

static gboolean
is_in_patch (VgVec node, gconstpointer data)
{
  const Patch *patch = data;

  return vg_rect_contains (patch->terrain->painting->visible, node)
         && get_cell (patch->terrain, node)->whose[patch->feature] == patch->whose;
}

/* "×C" for a wall, and "M" for a terminal. */
static VgLabel
spell_initials (const VgGame *game, Feature feature, Tokens whose)
{
  VgLabel label = { "" };

  for (int i = 0; i < game->n_tokens; i++)
    if ((whose & 1U << i) != 0)
      {
        g_strlcat (label.text,
                   *label.text != '\0'       ? ","
                   : feature == FEATURE_WALL ? "×"
                                             : "",
                   sizeof label.text);
        g_strlcat (label.text, vg_game_abbreviate_token (game, i).text, sizeof label.text);
      }
  return label;
}

static VgRole
get_role (const VgGame *game, Tokens whose)
{
  int first = g_bit_nth_lsf (whose, -1), last = g_bit_nth_msf (whose, -1);

  return game->tokens[first].player == game->tokens[last].player
             ? vg_role_of_player (game->tokens[first].player)
             : VG_ROLE_INK;
}

/* In a corner of the cell, first in those that have no value. If the cell is small, or its flag
 * leaves no room, the label stands on a plate at a corner or a side. */
static gboolean
label_node (VgPainting *painting, const Patch *patch, VgVec node)
{
  static const VgPoint places[] = { { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 },
                                    { 1, 0 }, { -1, 0 }, { 0, 1 },   { 0, -1 } };
  VgLabel label = spell_initials (painting->game, patch->feature, patch->whose);
  VgPoint at = vg_painting_locate (painting, node);
  VgFont font = { MAX (CLAMP (painting->pitch / 4, 0.6 * painting->em, painting->em),
                       vg_viewport_get_least_type (painting->viewport)),
                  TRUE };
  VgTextStyle style = { font, get_role (painting->game, patch->whose), VG_ALIGN_CENTRE };
  double far = painting->pitch / 2 - 0.3 * font.size, half = vg_font_measure (font, label.text) / 2;
  VgPoint within = { MAX (far - half, 0), MAX (far - VG_FONT_DIGIT_HEIGHT * font.size / 2, 0) };
  VgPoint beyond = { painting->pitch / 2 + half, painting->pitch / 2 + font.size / 2 };
  gboolean has_flag = get_cell (patch->terrain, node)->whose[FEATURE_EXIT] != 0;
  gboolean is_cramped = painting->pitch < 2.4 * font.size;

  for (int outside = is_cramped; outside <= (is_cramped || has_flag); outside++)
    for (guint i = 0; i < (outside ? G_N_ELEMENTS (places) : 4); i++)
      {
        VgPoint shift = outside ? beyond : within;
        VgPoint centre = { at.x + places[i].x * shift.x, at.y + places[i].y * shift.y };
        /* The flag flies above the node, to the left. */
        gboolean is_on_flag = has_flag && !outside && centre.y < at.y && centre.x - half < at.x;

        if (!is_on_flag && vg_box_contains (painting->cells, centre)
            && vg_signs_add (painting, VG_PART_FENCE, label, centre, style, outside))
          return TRUE;
      }
  return FALSE;
}

/* One label serves all the nodes that hang together. @seen has a byte for each cell. */
static void
label_part (VgPainting *painting, const Patch *patch, VgVec first, guint8 *seen)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (VgVec));
  gboolean is_labelled = FALSE;

  g_array_append_val (queue, first);
  for (guint i = 0; i < queue->len; i++)
    {
      VgVec node = g_array_index (queue, VgVec, i);
      VgRect around = vg_rect_grow (vg_rect_spanning (node, node), 1);

      if (!is_in_patch (node, patch)
          || seen[get_cell (patch->terrain, node) - patch->terrain->cells])
        continue;
      seen[get_cell (patch->terrain, node) - patch->terrain->cells] = TRUE;
      is_labelled = is_labelled || label_node (painting, patch, node);
      VG_FOR_NODES (next, around)
        g_array_append_val (queue, next);
    }
}

void
vg_terrain_plan (VgPainting *painting)
{
  if (!vg_terrain_is_shown (painting) || painting->bare || painting->draw == NULL)
    return;

  g_auto (Terrain) terrain = read_terrain (painting);
  VgRect nodes = painting->visible;

  for (Feature feature = N_FEATURES; feature-- > 0;)
    {
      g_autofree guint8 *seen = g_malloc0 ((gsize) vg_rect_size (nodes));

      VG_FOR_NODES (node, nodes)
        {
          Patch patch = { &terrain, feature, get_cell (&terrain, node)->whose[feature] };

          if (patch.whose != 0 && patch.whose != terrain.all)
            label_part (painting, &patch, node, seen);
        }
    }
}

static VgRole
get_fill (Feature feature)
{
  return feature == FEATURE_WALL   ? VG_ROLE_WALL
         : feature == FEATURE_EXIT ? VG_ROLE_SOME
                                   : VG_ROLE_P_SHADE;
}

/* Where the chosen token can stand, the cell keeps the colour of its result. */
static VgShade
shade_cell (const VgPainting *painting, VgState state, gpointer data)
{
  const Terrain *terrain = data;
  VgVec node = vg_painting_get_node (painting, state);

  if (!vg_rect_contains (painting->visible, node))
    return VG_ROLE_NONE;

  const Tokens *whose = get_cell (terrain, node)->whose;
  if (((whose[FEATURE_WALL] | whose[FEATURE_EXIT] | whose[FEATURE_TRAP]) & 1U << painting->token)
      == 0)
    return VG_ROLE_NONE;
  if (whose[FEATURE_EXIT] != 0 || whose[FEATURE_TRAP] != 0)
    return get_fill (whose[FEATURE_EXIT] != 0 ? FEATURE_EXIT : FEATURE_TRAP);
  return whose[FEATURE_WALL] == terrain->all ? get_fill (FEATURE_WALL) : VG_ROLE_FAINT;
}

static VgPen
get_border_pen (const VgPainting *painting, Feature feature)
{
  VgPen pen = vg_painting_get_pen (painting,
                                   feature == FEATURE_WALL   ? VG_ROLE_WALL
                                   : feature == FEATURE_EXIT ? VG_ROLE_DIRECT
                                                             : VG_ROLE_P,
                                   feature == FEATURE_WALL ? 1.5 : 0.6);

  pen.dash = feature == FEATURE_WALL ? VG_DASH_DOTTED : VG_DASH_SOLID;
  return pen;
}

static VgPen
get_texture_pen (const VgPainting *painting, int token)
{
  return vg_painting_get_pen (
      painting, painting->game->tokens[token].player == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT,
      0.7);
}

/* E's textures are at the upper left and P's at the lower right, where there are no numbers. */
static void
paint_marks (const VgPainting *painting, VgVec node, const Cell *cell)
{
  VgPoint at = vg_painting_locate (painting, node);
  double pitch = painting->pitch, radius = MIN (0.24 * pitch, 1.1 * painting->em);

  for (int token = 0; token < painting->game->n_tokens; token++)
    {
      double shift = -0.25 * pitch * vg_player_sign (painting->game->tokens[token].player);

      if (cell->moves[token] >= 0)
        vg_draw_mark (painting->draw, vg_mark_of_texture ((guint) cell->moves[token]),
                      (VgPoint){ at.x + shift, at.y + shift }, 0.7 * radius,
                      get_texture_pen (painting, token));
    }
  /* The pole stands on the node. */
  if (cell->whose[FEATURE_EXIT] != 0)
    vg_draw_mark (painting->draw, VG_MARK_FLAG,
                  (VgPoint){ at.x - 0.7 * radius, at.y - 0.9 * radius }, 0.9 * radius,
                  vg_painting_get_pen (painting, VG_ROLE_DIRECT, 0.9));
}

void
vg_terrain_paint (const VgPainting *painting)
{
  g_auto (Terrain) terrain = read_terrain (painting);
  VgRect nodes = painting->visible;

  vg_grid_shade (painting, VG_PART_GROUND, 0, VG_GRID_SHARP, shade_cell, &terrain);
  for (Feature feature = N_FEATURES; feature-- > 0;)
    for (Tokens whose = 1; whose < terrain.all; whose++)
      if (terrain.is_found[feature][whose])
        vg_outline_paint (painting, is_in_patch, &(Patch){ &terrain, feature, whose },
                          get_border_pen (painting, feature));
  VG_FOR_NODES (node, nodes)
    paint_marks (painting, node, get_cell (&terrain, node));
}

static char *
list_names (const VgGame *game, Tokens whose)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < game->n_tokens; i++)
    if ((whose & 1U << i) != 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", game->tokens[i].name);
  return g_string_free (names, FALSE);
}

static void
explain_patch (const VgPainting *painting, const Patch *patch, GArray *keys)
{
  const VgGame *game = painting->game;
  Feature feature = patch->feature;
  const char *name = feature == FEATURE_WALL   ? _ ("wall")
                     : feature == FEATURE_TRAP ? _ ("trap, as good as a capture")
                                               : _ ("exit");
  VgKey key = { VG_KEY_CELL, .fill = get_fill (feature) };
  g_autofree char *names = list_names (game, patch->whose);

  if (feature != FEATURE_WALL)
    {
      key.mark = feature == FEATURE_EXIT ? VG_MARK_FLAG : VG_MARK_DISC;
      key.other = vg_painting_get_pen (painting,
                                       feature == FEATURE_EXIT ? VG_ROLE_DIRECT : VG_ROLE_INK, 0.8);
    }
  if (patch->whose == patch->terrain->all)
    {
      vg_keys_add (keys, key, "%s", name);
      return;
    }
  key.pen = get_border_pen (painting, feature);
  key.fill = feature == FEATURE_WALL ? VG_ROLE_NONE : key.fill;
  /* Translators: a wall, an exit or a trap; then the names of tokens. */
  g_autofree char *text = g_strdup_printf (_ ("%s, only for %s"), name, names);
  /* Two entries that say the same are joined. */
  key.token = patch->whose;
  vg_keys_add (keys, key, "%s", text);
  vg_keys_add (
      keys,
      (VgKey){ VG_KEY_TEXT,
               { get_role (game, patch->whose) },
               .sample = g_intern_string (spell_initials (game, feature, patch->whose).text) },
      "%s", text);
}

static void
explain_texture (const VgPainting *painting, guint vectogram, Tokens whose, GArray *keys)
{
  const VgGame *game = painting->game;
  g_autofree char *names = list_names (game, whose);
  gboolean is_one = (whose & (whose - 1)) == 0;

  for (int token = 0; token < game->n_tokens; token++)
    if ((whose & 1U << token) != 0)
      vg_keys_add (
          keys,
          (VgKey){ VG_KEY_MARK, get_texture_pen (painting, token), vg_mark_of_texture (vectogram) },
          /* Translators: the name of a token, or of several; then that of a vectogram. */
          is_one ? _ ("%s moves by “%s”") : _ ("%s move by “%s”"), names,
          vg_game_get_vectogram (game, vectogram)->name);
}

static void
explain_textures (const Terrain *terrain, GArray *keys)
{
  const VgPainting *painting = terrain->painting;
  const VgGame *game = painting->game;
  g_autofree Tokens *users = g_new0 (Tokens, game->vectograms->len + 1);
  VgRect nodes = painting->visible;

  VG_FOR_NODES (node, nodes)
    for (int token = 0; token < game->n_tokens; token++)
      users[get_cell (terrain, node)->moves[token] + 1] |= 1U << token;
  for (guint i = 0, count = 0; i < game->vectograms->len && count < VG_MAX_NAMED_KEYS; i++)
    if (users[i + 1] != 0)
      {
        count++;
        explain_texture (painting, i, users[i + 1], keys);
      }
}

void
vg_terrain_explain (const VgPainting *painting, GArray *keys)
{
  g_auto (Terrain) terrain = read_terrain (painting);

  for (Feature feature = 0; feature < N_FEATURES; feature++)
    for (Tokens whose = terrain.all; whose > 0; whose--)
      if (terrain.is_found[feature][whose])
        explain_patch (painting, &(Patch){ &terrain, feature, whose }, keys);
  explain_textures (&terrain, keys);
}
