#include "core/figure/arrows.h"
#include "core/figure/chase.h"
#include "core/figure/flows.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/line.h"
#include "core/figure/ordinals.h"
#include "core/figure/starts.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

#define MAX_ENDINGS 300

static VgPaths *
find_paths (const VgWork *work, VgState start, GError **error)
{
  gboolean is_bounded = work->on_screen || vg_game_has_tokens (vg_cache_get_game (work->cache));
  VgPaths *paths =
      vg_paths_find (work->cache, start, is_bounded ? VG_BREADTH_PICTURE : VG_BREADTH_ALL, NULL,
                     work->context, error);

  if (!is_bounded || !g_error_matches (*error, VG_ERROR, VG_ERROR_LIMIT))
    return paths;
  g_clear_error (error);
  return vg_paths_find (work->cache, start, VG_BREADTH_LINE, NULL, work->context, error);
}

static VgTrack *
find_track (const VgWork *work, VgState start, GError **error)
{
  const VgOdds *odds = NULL;

  if (vg_solution_has_chance (work->workings->solution))
    {
      odds = vg_starts_find_odds (work, start, error);
      if (odds == NULL)
        return NULL;
    }
  for (guint i = 0; i < work->previous->n_tracks; i++)
    if (vg_state_equal (vg_paths_get_start (work->previous->tracks[i]->paths), start))
      return vg_track_ref (work->previous->tracks[i]);

  g_autoptr (VgPaths) paths = find_paths (work, start, error);
  return paths != NULL ? vg_track_new (paths, odds, vg_cache_get_game (work->cache)->lattice,
                                       work->context, error)
                       : NULL;
}

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;
  VgState starts[VG_MAX_PINS + 1];
  const VgPaths *paths[VG_MAX_PINS + 1];
  gboolean has_tokens = vg_game_has_tokens (vg_cache_get_game (work->cache)), is_whole = TRUE;
  guint count =
      vg_starts_list (&workings->view, vg_solution_get_board (workings->solution), starts);

  if (count == 0)
    vg_workings_add_note (work->workings, VG_LAYER_PATHS, VG_NOTE_WARNING,
                          _ ("Trajectories need a playable node to start from."));
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GError) failure = NULL;
      VgTrack *track = find_track (work, starts[i], &failure);

      if (failure != NULL)
        {
          vg_workings_add_note (work->workings, VG_LAYER_PATHS, VG_NOTE_FAILURE, failure->message);
          continue;
        }

      gboolean is_line = vg_paths_get_breadth (track->paths) == VG_BREADTH_LINE;
      is_whole &= !is_line || has_tokens;
      if (!is_whole && !workings->view.one_play)
        vg_workings_add_note (workings, VG_LAYER_PATHS, VG_NOTE_WARNING,
                              _ ("The optimal moves from here are too many to show, so only the "
                                 "line that the solver plays is drawn."));
      vg_workings_add_note (work->workings, VG_LAYER_PATHS, VG_NOTE_WARNING,
                            workings->view.one_play || is_line
                                ? track->line->warning
                                : vg_paths_get_warning (track->paths));
      paths[workings->n_tracks] = track->paths;
      workings->tracks[workings->n_tracks++] = track;
    }
  /* With chance the paths have one move at each state, whatever the choice. */
  if (vg_view_shows (&workings->view, VG_LAYER_CHOICES)
      && !vg_solution_has_chance (workings->solution) && workings->n_tracks > 0 && is_whole)
    workings->totals = vg_choices_total (paths, workings->n_tracks);
  return TRUE;
}

/* No picture could show all the optimal turns of several pieces. */
static gboolean
draws_lines (const VgPainting *painting)
{
  return painting->view->one_play || vg_painting_has_tokens (painting);
}

static gboolean
prepare (VgPainting *painting)
{
  for (guint i = 0; i < painting->workings->n_tracks && !vg_painting_has_tokens (painting); i++)
    {
      const VgTrack *track = painting->workings->tracks[i];
      VgRect extent =
          painting->viewport->on_screen ? vg_paths_get_extent (track->paths) : track->followed;

      if (painting->view->one_play)
        extent = vg_rect_intersect (extent, track->line->extent);
      painting->reach = vg_rect_union (painting->reach, extent);
    }
  painting->reach = vg_rect_intersect (painting->reach, vg_painting_get_surround (painting));
  return TRUE;
}

/* @role is the track's, or VG_ROLE_NONE. */
static VgPen
get_path_pen (const VgPainting *painting, VgRole role, VgPlayer mover, gboolean best)
{
  /* From afar the moves run together, and make one bold line. */
  VgPen pen = vg_painting_get_move_pen (
      painting, mover, !best, (best ? 1.4 : 0.65) * (vg_painting_is_close (painting) ? 1 : 1.35));

  /* The selected node's own arrows are the boldest by far. */
  if (painting->behind != 0)
    pen.width *= best ? 0.65 : 0.85;
  pen.role = role != VG_ROLE_NONE ? role : pen.role;
  return pen;
}

static guint
get_family (const VgPainting *painting, guint index)
{
  return vg_starts_get_role (painting, index) == VG_ROLE_NONE ? 0 : VG_N_LAYERS + index;
}

static gboolean
touches (VgRect nodes, VgVec from, VgVec to)
{
  return vg_rect_meets (nodes, vg_rect_spanning (from, to));
}

/* Whether the track is too dense for arrows, and drawn as an outline. */
static gboolean
needs_outline (const VgPainting *painting, const VgTrack *track)
{
  gsize count;

  vg_track_get_moves_near (track, vg_viewport_get_nodes (painting->viewport, painting->clip),
                           &count);
  return track->n_outlines > 0 && !vg_painting_is_close (painting)
         && count > vg_painting_get_arrow_budget (painting) / painting->workings->n_tracks;
}

/* FALSE if some of its arrows are left out. */
static gboolean
plan_track (VgPainting *painting, guint index)
{
  const VgTrack *track = painting->workings->tracks[index];
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, painting->clip);
  gsize count,
      room = MAX (vg_painting_get_arrow_budget (painting) / painting->workings->n_tracks,
                  VG_TRACK_FEW),
      endings = 0;
  const VgPathMove *moves = vg_track_get_moves_near (track, nodes, &count);
  gboolean outlined = needs_outline (painting, track);

  /* If they cannot all be drawn, the best moves come first, and those of other sheets last. A
   * screen has no time to search a long track for its endings. */
  for (int pass = 0; pass < (painting->sheet.count > 0 && !outlined ? 3 : 2)
                     && !(outlined && painting->viewport->on_screen && count > 50000);
       pass++)
    for (gsize i = 0; i < count; i++)
      {
        const VgPathMove *move = &moves[i];
        gboolean best = move->best != VG_VERDICT_NO;

        if ((!vg_painting_is_on (painting, move->from.sheet)
                     && !vg_painting_is_on (painting, move->move.sheet)
                 ? 2
                 : !best)
                != pass
            || !touches (nodes, move->from.node, move->move.node))
          continue;
        if (!vg_move_goes_on (&move->move) && endings++ < MAX_ENDINGS)
          vg_line_add_ending (painting, VG_LAYER_PATHS, move);
        if (outlined && painting->sheet.count == 0)
          continue;
        if (room-- == 0)
          return pass == 2;
        vg_arrows_add (
            painting, VG_LAYER_PATHS, get_family (painting, index), move->from, &move->move,
            get_path_pen (painting, vg_starts_get_role (painting, index), move->from.mover, best));
      }
  return !outlined;
}

/* Only planning can tell. */
static gboolean
is_crowded (VgPainting *painting)
{
  gboolean whole = TRUE;

  for (guint i = 0; i < painting->workings->n_tracks; i++)
    if (draws_lines (painting))
      vg_line_plan (painting, VG_LAYER_PATHS, get_family (painting, i),
                    painting->workings->tracks[i]->line, vg_starts_get_role (painting, i));
    else if (painting->has_chance)
      vg_flows_plan (painting, painting->workings->tracks[i], get_family (painting, i),
                     vg_starts_get_role (painting, i));
    else
      whole = plan_track (painting, i) && whole;
  return !whole;
}

static void
plan (VgPainting *painting)
{
  is_crowded (painting);
}

static void
paint_outline (const VgPainting *painting, guint index)
{
  const VgTrack *track = painting->workings->tracks[index];
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, painting->clip);
  const VgSegment *segments = NULL;
  gsize count = G_MAXSIZE;

  for (guint level = 0;
       level < track->n_outlines
       && count > vg_painting_get_arrow_budget (painting) / painting->workings->n_tracks;
       level++)
    segments = vg_track_get_segments_near (track, level, nodes, &count);
  for (gsize i = 0; segments != NULL && i < count; i++)
    {
      VgPen pen =
          get_path_pen (painting, vg_starts_get_role (painting, index), segments[i].mover, TRUE);

      pen.role = vg_painting_dim (painting, VG_LAYER_PATHS, pen.role);
      /* An outline is of all the sheets. */
      pen = painting->sheet.count > 0 ? vg_arrows_get_faint_pen (painting) : pen;
      vg_painting_draw_line (painting, vg_painting_locate (painting, segments[i].from),
                             vg_painting_locate (painting, segments[i].to), pen);
    }
}

/* Shows the nodes off the lattice that play visits, and where it crosses the fence. */
static void
paint_landings (const VgPainting *painting)
{
  for (guint i = 0; i < painting->arrows->len && vg_painting_is_close (painting); i++)
    {
      const VgArrow *arrow = &g_array_index (painting->arrows, VgArrow, i);
      VgVec tip = vg_vec_add (arrow->from.node, arrow->step);
      VgPoint end = vg_point_between (vg_painting_locate (painting, arrow->from.node),
                                      vg_painting_locate (painting, tip), arrow->reach);

      if (arrow->owner == VG_LAYER_PATHS && !arrow->far && !vg_box_contains (painting->cells, end)
          && vg_box_contains (painting->clip, end))
        vg_draw_circle (painting->draw, end, 0.15 * painting->unit, VG_ROLE_MUTED, VG_PEN_NONE);
    }
}

static void
paint (const VgPainting *painting)
{
  paint_landings (painting);
  for (guint i = 0; i < painting->workings->n_tracks; i++)
    if (draws_lines (painting))
      vg_line_paint (painting, VG_LAYER_PATHS, painting->workings->tracks[i]->line,
                     vg_starts_get_role (painting, i));
    else if (needs_outline (painting, painting->workings->tracks[i]))
      paint_outline (painting, i);
  vg_starts_paint (painting);
  vg_ordinals_paint (painting, VG_LAYER_PATHS);
}

static gboolean
has_slow_moves (const VgWorkings *workings)
{
  for (guint i = 0; i < workings->n_tracks; i++)
    if (workings->tracks[i]->has_slow_moves)
      return TRUE;
  return FALSE;
}

/* Where colour tells the starts apart, only dashes tell the players. */
static VgPen
get_key_pen (const VgPainting *painting, VgPlayer mover, gboolean best)
{
  VgRole role = painting->workings->n_tracks > 1 ? VG_ROLE_INK : VG_ROLE_NONE;

  return painting->view->one_play ? vg_line_get_pen (painting, mover, role)
                                  : get_path_pen (painting, role, mover, best);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  gboolean one = painting->view->one_play;
  gboolean slow = !one && vg_painting_is_close (painting) && has_slow_moves (painting->workings);
  gboolean among_moves = vg_painting_shows (painting, VG_LAYER_MOVES);

  if (painting->workings->n_tracks == 0)
    return;
  if (vg_painting_has_tokens (painting))
    {
      vg_chase_explain (painting, keys, _ ("%s’s best move"),
                        painting->workings->n_tracks > 1 ? VG_ROLE_INK : VG_ROLE_NONE, VG_PEN_NONE);
      vg_starts_explain (painting, keys);
      return;
    }
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    vg_keys_add (
        keys,
        (VgKey){ one ? VG_KEY_NUMBERED : VG_KEY_ARROW, get_key_pen (painting, mover, TRUE),
                 .other = vg_line_get_ribbon (painting, VG_LAYER_PATHS),
                 .sample = mover == painting->workings->tracks[0]->line->start.mover ? "1" : "2" },
        one || slow || among_moves ? _ ("%s’s best move") : _ ("%s’s move"),
        vg_player_name (mover));
  /* Among all the optimal moves, these are thin arrows like the rest. */
  if (slow && !among_moves)
    vg_keys_add (keys,
                 (VgKey){ VG_KEY_TWO_ARROWS, get_key_pen (painting, VG_E, FALSE),
                          .other = get_key_pen (painting, VG_P, FALSE) },
                 _ ("only keeps the value"));
  if (painting->has_chance && !one)
    vg_flows_explain (painting, keys);
  vg_line_explain_sheets (painting, keys);
  vg_starts_explain (painting, keys);
}

const VgLayerSpec vg_layer_paths = {
  .layer = VG_LAYER_PATHS,
  .title = N_ ("Trajectories"),
  .description = N_ ("All optimal play from the selected node and the pinned ones"),
  .work_out = work_out,
  .prepare = prepare,
  .plan = plan,
  .paint = paint,
  .is_crowded = is_crowded,
  .explain = explain,
  .rank = 8,
};
