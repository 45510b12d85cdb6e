#include "core/figure/starts.h"

#include "core/figure/chase.h"
#include "core/figure/keys.h"
#include "core/figure/rulers.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

guint
vg_starts_list (const VgView *view, const VgBoard *board, VgState starts[VG_MAX_PINS + 1])
{
  const VgGame *game = vg_board_get_game (board);
  VgState selected = vg_view_get_state (view, game, view->first);
  guint count = 0;

  if ((view->has_selection || (vg_game_has_tokens (game) && view->n_pins == 0))
      && vg_view_find_pin (view, selected) < 0
      && vg_board_check_start (board, selected.node, selected.sheet, NULL))
    starts[count++] = selected;
  for (guint i = 0; i < view->n_pins; i++)
    starts[count++] = view->pins[i];
  return count;
}

static const VgOdds *
look_up_odds (const VgWorkings *workings, VgState start)
{
  for (guint i = 0; i < workings->n_odds; i++)
    if (vg_state_equal (workings->odds[i]->start, start))
      return workings->odds[i];
  return NULL;
}

const VgOdds *
vg_starts_find_odds (const VgWork *work, VgState start, GError **error)
{
  VgWorkings *workings = work->workings;
  const VgOdds *known = look_up_odds (workings, start);

  if (known != NULL)
    return known;
  known = look_up_odds (work->previous, start);

  VgOdds *odds =
      known != NULL ? vg_odds_ref (known) : vg_odds_find (work->cache, start, work->context, error);
  if (odds != NULL)
    workings->odds[workings->n_odds++] = odds;
  return odds;
}

/* Whether the track steps back for a selected node that is not its start. */
static gboolean
is_behind (const VgPainting *painting, guint index)
{
  VgState start = vg_paths_get_start (painting->workings->tracks[index]->paths);

  return painting->behind != 0
         && !(vg_vec_equal (start.node, painting->view->selection)
              && vg_painting_is_on (painting, start.sheet));
}

VgRole
vg_starts_get_role (const VgPainting *painting, guint index)
{
  const VgWorkings *workings = painting->workings;
  gboolean selected =
      workings->n_tracks > 0
      && vg_view_find_pin (&workings->view, vg_paths_get_start (workings->tracks[0]->paths)) < 0;

  if (is_behind (painting, index))
    return VG_ROLE_GRID;
  if (workings->n_tracks == 1 || (selected && index == 0))
    return VG_ROLE_NONE;
  /* The first two series look like the players' colours. */
  return vg_role_of_series (2 + (index - (selected ? 1 : 0)) % (VG_N_SERIES - 2));
}

/* A lone start is a disc, unless those stand for losing positions or for capture. */
static VgMark
get_mark (const VgPainting *painting, guint index)
{
  return painting->workings->n_tracks == 1 && painting->game->objective->pays
                 && !vg_painting_shows (painting, VG_LAYER_LOSING)
             ? VG_MARK_DISC
             : vg_mark_of_series (index);
}

static VgRole
get_ink (const VgPainting *painting, guint index)
{
  VgRole role = vg_starts_get_role (painting, index);

  return role != VG_ROLE_NONE ? role : VG_ROLE_INK;
}

/* The tracks that are in the players' colours set out from the pieces, or from traces of them. */
static gboolean
has_mark (const VgPainting *painting, guint index)
{
  return !vg_painting_has_tokens (painting) || vg_starts_get_role (painting, index) != VG_ROLE_NONE;
}

static void
paint_start (const VgPainting *painting, guint index, int token)
{
  VgState state = vg_paths_get_start (painting->workings->tracks[index]->paths);
  VgPoint start = vg_painting_locate (painting, vg_state_get_token (state, token));
  gboolean here = vg_painting_has_tokens (painting) || vg_painting_is_on (painting, state.sheet);
  VgMark mark = get_mark (painting, index);
  double radius = MAX (0.8 * vg_painting_get_mark_radius (painting),
                       painting->label_size > 0 ? 0 : 0.25 * painting->em);

  /* It takes more room to show a shape than a dot. */
  if (vg_box_contains (painting->clip, start) && (here || !painting->figure->is_panel))
    vg_draw_mark (
        painting->draw, mark, start, (mark == VG_MARK_DISC ? 1 : 1.45) * radius,
        (VgPen){ here ? vg_painting_dim (painting, VG_LAYER_PATHS, get_ink (painting, index))
                      : VG_ROLE_GRID });
}

void
vg_starts_paint (const VgPainting *painting)
{
  for (guint i = 0; i < painting->workings->n_tracks; i++)
    for (int token = 0; token < MAX (painting->game->n_tokens, 1) && has_mark (painting, i);
         token++)
      paint_start (painting, i, token);
}

/* "mouse (1, 1), cat (5, 4)", where there are tokens. */
static char *
dup_start_name (const VgPainting *painting, VgState start)
{
  GString *name = g_string_new (NULL);

  for (int i = 0; i < painting->game->n_tokens; i++)
    g_string_append_printf (
        name, "%s%s %s", i > 0 ? ", " : "", painting->game->tokens[i].name,
        vg_label_node (vg_state_get_token (start, i), VG_FLAT, VG_FORM_UNBROKEN).text);
  if (name->len == 0)
    g_string_append (
        name, vg_axes_name_node (vg_figure_get_axes (painting->figure->board, painting->view),
                                 start.node, start.sheet, VG_FORM_PAIR)
                  .text);
  return g_string_free (name, FALSE);
}

static char *
describe_start (const VgPainting *painting, const VgPaths *paths)
{
  VgState start = vg_paths_get_start (paths);
  VgBounds value = vg_paths_get_value (paths);
  const char *mover = vg_player_name (start.mover);
  g_autofree char *node = dup_start_name (painting, start);

  if (painting->game->objective->has_costs && value.low == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: P cannot end the game"), node, mover);
  if (painting->game->objective->has_costs)
    return g_strdup_printf (_ ("from %s, %s first: total cost %s"), node, mover,
                            vg_painting_spell (painting, value).text);
  if (!painting->game->objective->counts_turns)
    return g_strdup_printf (_ ("from %s, %s first: value %s"), node, mover,
                            vg_painting_spell (painting, value).text);
  if (value.low == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: never caught"), node, mover);
  if (value.high == VG_INFINITY || painting->has_chance)
    return g_strdup_printf (_ ("from %s, %s first: turns to capture %s"), node, mover,
                            vg_painting_spell (painting, value).text);
  return g_strdup_printf (ngettext ("from %s, %s first: caught in %s turn",
                                    "from %s, %s first: caught in %s turns", (gulong) value.high),
                          node, mover, vg_painting_spell (painting, value).text);
}

void
vg_starts_explain (const VgPainting *painting, GArray *keys)
{
  for (guint i = 0; i < MIN (painting->workings->n_tracks, VG_MAX_NAMED_KEYS); i++)
    {
      const VgTrack *track = painting->workings->tracks[i];
      g_autofree char *text = describe_start (painting, track->paths);
      g_autofree char *cycle = vg_painting_has_tokens (painting)
                                   ? vg_chase_describe_cycle (track->line)
                               : painting->view->one_play ? vg_line_describe_cycle (track->line)
                                                          : NULL;
      if (cycle == NULL && painting->view->one_play && track->line->is_rolled)
        cycle = g_strdup (_ ("one sample, rolled from a fixed seed"));
      VgKey key = { VG_KEY_MARK, { get_ink (painting, i) }, get_mark (painting, i) };

      vg_keys_add (keys, has_mark (painting, i) ? key : (VgKey){ VG_KEY_NONE },
                   cycle != NULL ? "%s; %s" : "%s", text, cycle);
    }
}
