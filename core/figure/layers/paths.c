#include "core/figure/arrows.h"
#include "core/figure/axes.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/rulers.h"
#include "core/figure/signs.h"
#include "core/figure/slots.h"

#include <glib/gi18n.h>

#define MAX_ENDINGS 300

/* Fills @starts with the starts of the trajectories that @view shows, the selected node's first. */
static guint
list_starts (const VgView *view, const VgBoard *board, VgState starts[VG_MAX_PINS + 1])
{
  VgState selected = vg_state_make (view->selection, view->first);
  guint count = 0;

  if (view->has_selection && vg_view_find_pin (view, selected) < 0
      && vg_board_check_start (board, selected.node, NULL))
    starts[count++] = selected;
  for (guint i = 0; i < view->n_pins; i++)
    starts[count++] = view->pins[i];
  return count;
}

static VgTrack *
find_track (const VgWork *work, VgState start, GError **error)
{
  for (guint i = 0; i < work->previous->n_tracks; i++)
    if (vg_state_equal (vg_paths_get_start (work->previous->tracks[i]->paths), start))
      return vg_track_ref (work->previous->tracks[i]);

  g_autoptr (VgPaths) paths = vg_paths_find (work->cache, start, NULL, work->context, error);
  return paths != NULL
             ? vg_track_new (paths, vg_cache_get_game (work->cache)->lattice, work->context, error)
             : NULL;
}

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;
  VgState starts[VG_MAX_PINS + 1];
  const VgPaths *paths[VG_MAX_PINS + 1];
  guint count = list_starts (&workings->view, vg_solution_get_board (workings->solution), starts);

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
      vg_workings_add_note (work->workings, VG_LAYER_PATHS, VG_NOTE_WARNING,
                            vg_paths_get_warning (track->paths));
      paths[workings->n_tracks] = track->paths;
      workings->tracks[workings->n_tracks++] = track;
    }
  if (vg_view_shows (&workings->view, VG_LAYER_CHOICES) && workings->n_tracks > 0)
    workings->totals = vg_choices_total (paths, workings->n_tracks);
  return TRUE;
}

static gboolean
prepare (VgPainting *painting)
{
  for (guint i = 0; i < painting->workings->n_tracks; i++)
    {
      const VgTrack *track = painting->workings->tracks[i];

      painting->reach = vg_rect_union (painting->reach, painting->viewport->on_screen
                                                            ? vg_paths_get_extent (track->paths)
                                                            : track->followed);
    }
  painting->reach = vg_rect_intersect (painting->reach, vg_painting_get_surround (painting));
  painting->arrow_kinds |=
      VG_ARROWS_BOTH | (painting->workings->n_tracks > 1 ? VG_ARROWS_BY_START : 0);
  return TRUE;
}

/* The colour of track @index, or VG_ROLE_NONE if it has the players' colours. */
static VgRole
get_role (const VgPainting *painting, guint index)
{
  const VgWorkings *workings = painting->workings;
  gboolean selected =
      workings->n_tracks > 0
      && vg_view_find_pin (&workings->view, vg_paths_get_start (workings->tracks[0]->paths)) < 0;

  if (workings->n_tracks == 1 || (selected && index == 0))
    return VG_ROLE_NONE;
  /* The first two series look like the players' colours. */
  return vg_role_of_series (2 + (index - (selected ? 1 : 0)) % (VG_N_SERIES - 2));
}

static VgPen
get_path_pen (const VgPainting *painting, guint index, VgPlayer mover, gboolean best)
{
  /* From afar the moves run together, and make one bold line. */
  VgPen pen = vg_painting_get_move_pen (
      painting, mover, !best, (best ? 1.25 : 0.75) * (vg_painting_is_close (painting) ? 1 : 1.5));

  if (get_role (painting, index) != VG_ROLE_NONE)
    pen.role = get_role (painting, index);
  return pen;
}

static gboolean
touches (VgRect nodes, VgVec from, VgVec to)
{
  return !vg_rect_is_empty (vg_rect_intersect (nodes, vg_rect_spanning (from, to)));
}

/* Writes the payoff where @move ends the game: in a frame on the ruler, or else beside the spot. */
static void
add_ending (VgPainting *painting, const VgPathMove *move)
{
  static const VgPoint sides[] = { { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } };
  VgVec node = move->move.node;
  const VgRuler *ruler =
      move->move.kind == VG_MOVE_ENDS ? vg_axes_find_ruler (painting, node) : NULL;
  VgPoint at = vg_painting_locate (painting, node);
  double size = painting->label_size > 0 ? painting->label_size : 0.85 * painting->em;
  VgSlot *slot = vg_slots_find (painting, vg_state_make (node, move->from.mover));

  if (!vg_box_contains (painting->clip, at) || !painting->game->objective->pays || painting->bare)
    return;
  if (ruler != NULL)
    {
      if (!ruler->pinned)
        vg_axes_add_tick (painting, VG_LAYER_PATHS, ruler, ruler->rows ? node.y : node.x);
      return;
    }
  if (slot != NULL || vg_slots_find (painting, vg_state_make (node, VG_E)) != NULL)
    return;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (g_str_equal (sign->label.text, vg_label_value (move->move.payoff).text)
        && vg_box_contains (vg_box_grow (sign->box, size), at))
      return;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (vg_signs_add (painting, VG_LAYER_PATHS, vg_label_value (move->move.payoff),
                      (VgPoint){ at.x + sides[i].x * 0.7 * size, at.y + sides[i].y * size },
                      (VgTextStyle){ { size, TRUE },
                                     VG_ROLE_INK,
                                     sides[i].x > 0 ? VG_ALIGN_LEFT : VG_ALIGN_RIGHT },
                      TRUE))
      return;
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

  /* If they cannot all be drawn, the best moves come first. A screen has no time to search a
   * long track for its endings. */
  for (int pass = 0; pass < 2 && !(outlined && painting->viewport->on_screen && count > 50000);
       pass++)
    for (gsize i = 0; i < count; i++)
      {
        const VgPathMove *move = &moves[i];
        gboolean best = move->best != VG_VERDICT_NO;

        if (best != (pass == 0) || !touches (nodes, move->from.node, move->move.node))
          continue;
        if (!vg_move_goes_on (&move->move) && endings++ < MAX_ENDINGS)
          add_ending (painting, move);
        if (outlined)
          continue;
        if (room-- == 0)
          return FALSE;
        vg_arrows_add (painting, VG_LAYER_PATHS,
                       get_role (painting, index) == VG_ROLE_NONE ? 0 : VG_N_LAYERS + index,
                       move->from, &move->move,
                       get_path_pen (painting, index, move->from.mover, best));
      }
  return !outlined;
}

/* Only planning can tell. */
static gboolean
is_crowded (VgPainting *painting)
{
  gboolean whole = TRUE;

  for (guint i = 0; i < painting->workings->n_tracks; i++)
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
      VgPen pen = get_path_pen (painting, index, segments[i].mover, TRUE);

      pen.role = vg_painting_dim (painting, VG_LAYER_PATHS, pen.role);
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
    {
      const VgTrack *track = painting->workings->tracks[i];
      VgPoint start = vg_painting_locate (painting, vg_paths_get_start (track->paths).node);
      VgRole role = get_role (painting, i);

      if (needs_outline (painting, track))
        paint_outline (painting, i);
      if (vg_box_contains (painting->clip, start))
        vg_draw_circle (
            painting->draw, start,
            MAX (0.8 * vg_painting_get_mark_radius (painting),
                 painting->label_size > 0 ? 0 : 0.25 * painting->em),
            vg_painting_dim (painting, VG_LAYER_PATHS, role != VG_ROLE_NONE ? role : VG_ROLE_INK),
            VG_PEN_NONE);
    }
}

static char *
describe_start (const VgPainting *painting, const VgPaths *paths)
{
  VgState start = vg_paths_get_start (paths);
  VgBounds value = vg_paths_get_value (paths);
  const char *mover = vg_player_name (start.mover);
  VgLabel node = vg_axes_name_node (vg_figure_get_axes (painting->figure->board, painting->view),
                                    start.node, VG_FORM_PAIR);

  if (!painting->game->objective->counts_turns)
    return g_strdup_printf (_ ("from %s, %s first: value %s"), node.text, mover,
                            vg_label_bounds (value).text);
  if (value.low == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: never caught"), node.text, mover);
  if (value.high == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: turns to capture %s"), node.text, mover,
                            vg_label_bounds (value).text);
  return g_strdup_printf (ngettext ("from %s, %s first: caught in %s turn",
                                    "from %s, %s first: caught in %s turns", value.high),
                          node.text, mover, vg_label_bounds (value).text);
}

static gboolean
has_slow_moves (const VgWorkings *workings)
{
  for (guint i = 0; i < workings->n_tracks; i++)
    if (workings->tracks[i]->has_slow_moves)
      return TRUE;
  return FALSE;
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const VgWorkings *workings = painting->workings;

  if (workings->n_tracks == 0)
    return;
  if (vg_painting_is_close (painting) && has_slow_moves (workings))
    {
      vg_keys_add_arrow (keys, painting, (VgPen){ VG_ROLE_INK, 1.3, VG_DASH_SOLID },
                         _ ("best move"));
      vg_keys_add_arrow (keys, painting, (VgPen){ VG_ROLE_GRID, 0.75, VG_DASH_SOLID },
                         _ ("only keeps the value"));
    }
  for (guint i = 0; i < MIN (workings->n_tracks, VG_MAX_NAMED_KEYS); i++)
    {
      VgRole role = get_role (painting, i);
      g_autofree char *text = describe_start (painting, workings->tracks[i]->paths);

      vg_keys_add_mark (keys, painting, VG_MARK_DISC, role != VG_ROLE_NONE ? role : VG_ROLE_INK,
                        text);
    }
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
