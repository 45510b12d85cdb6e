/* Optimal play: the moves at every node or at the selected one, and the trajectories. */
#include "core/figure/painter.h"

#include <math.h>

#define MAX_ENDINGS 300

static gsize
get_arrow_budget (const VgPainter *painter)
{
  return painter->viewport->on_screen ? 2500 : 12000;
}

static void
add_optimal_moves (VgPainter *painter, VgLayer owner, VgVec node, GArray *options)
{
  /* In a heap game the two players' moves are the same, and are drawn once. */
  gboolean shared = vg_painter_shows (painter, VG_LAYER_LOSING);

  for (VgPlayer player = VG_E; player <= (shared ? VG_E : VG_P); player++)
    {
      VgState state = vg_state_make (node, player);
      gsize last = painter->arrows->len + get_arrow_budget (painter);

      if (vg_bounds_are_missing (vg_painter_get_value (painter, state)))
        continue;
      vg_solution_list_options (painter->solution, state, options);
      for (guint i = 0; i < options->len && painter->arrows->len < last; i++)
        {
          const VgOption *option = &g_array_index (options, VgOption, i);
          gboolean proved = option->optimal == VG_VERDICT_YES,
                   selected = owner == VG_PART_SELECTION;
          VgPen pen = vg_painter_get_move_pen (
              painter, player,
              !proved || (!selected && painter->slots != NULL && painter->numbers != VG_PART_FENCE),
              selected ? 1.7 : 0.7);

          pen.dash = proved ? pen.dash : VG_DASH_DOTTED;
          pen.role = !shared ? pen.role : selected ? VG_ROLE_INK : VG_ROLE_GRID;
          if (option->optimal != VG_VERDICT_NO)
            vg_arrows_add (painter, owner, 0, state, &option->move, pen);
        }
    }
}

gboolean
vg_moves_have_room (const VgPainter *painter)
{
  double least = painter->viewport->on_screen ? 2 * painter->em
                                              : vg_slots_get_least_size (painter->viewport) * 1.5;

  return painter->pitch >= least && vg_rect_size (painter->visible) <= 1e4
         && vg_painter_can_list_moves (painter);
}

void
vg_moves_plan (VgPainter *painter)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect nodes = vg_painter_get_sources (painter);

  if (vg_painter_shows (painter, VG_LAYER_MOVES) && vg_moves_have_room (painter))
    for (int64_t x = nodes.x0; x <= nodes.x1; x++)
      for (int64_t y = nodes.y0; y <= nodes.y1; y++)
        add_optimal_moves (painter, VG_LAYER_MOVES, (VgVec){ x, y }, options);
  if (painter->view->has_selection)
    add_optimal_moves (painter, VG_PART_SELECTION, painter->view->selection, options);
  for (guint i = 0; i < painter->figure->n_trail; i++)
    {
      const VgTrailMove *trail = &painter->figure->trail[i];

      vg_arrows_add (painter, VG_PART_TRAIL, 0, trail->from, &trail->move,
                     vg_painter_get_move_pen (painter, trail->from.mover, !trail->strong,
                                              trail->strong ? 1.5 : 0.9));
    }
}

void
vg_selection_paint (const VgPainter *painter)
{
  VgPoint centre = vg_painter_locate (painter, painter->view->selection);
  double radius = MAX (painter->pitch / 2, 0.65 * painter->em), arm = 0.35 * radius;
  VgPen pen = vg_painter_get_pen (painter, VG_ROLE_ACCENT, 1.1);

  if (!vg_box_contains (vg_box_grow (painter->clip, painter->viewport->on_screen ? radius : 0),
                        centre))
    return;
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? -1 : 1, y = corner < 2 ? -1 : 1;
      VgPoint at = { centre.x + x * radius, centre.y + y * radius };
      VgPoint points[] = { { at.x - x * arm, at.y }, at, { at.x, at.y - y * arm } };

      if (vg_heat_is_strong (painter))
        vg_draw_polyline (painter->draw, points, 3, (VgPen){ VG_ROLE_PAPER, 3 * pen.width });
      vg_draw_polyline (painter->draw, points, 3, pen);
    }
  vg_draw_circle (painter->draw, centre, 0.55 * vg_painter_get_mark_radius (painter),
                  VG_ROLE_ACCENT, VG_PEN_NONE);
}

VgRole
vg_paths_get_role (const VgPainter *painter, guint index)
{
  const VgWorkings *workings = painter->workings;
  gboolean selected =
      workings->n_tracks > 0
      && vg_view_find_pin (&workings->view, vg_paths_get_start (workings->tracks[0]->paths)) < 0;

  if (workings->n_tracks == 1 || (selected && index == 0))
    return VG_ROLE_NONE;
  /* The first two series look like the players' colours. */
  return vg_role_of_series (2 + (index - (selected ? 1 : 0)) % (VG_N_SERIES - 2));
}

static VgPen
get_path_pen (const VgPainter *painter, guint index, VgPlayer mover, gboolean best)
{
  /* From afar the moves run together, and make one bold line. */
  VgPen pen = vg_painter_get_move_pen (
      painter, mover, !best, (best ? 1.25 : 0.75) * (vg_painter_is_close (painter) ? 1 : 1.5));

  if (vg_paths_get_role (painter, index) != VG_ROLE_NONE)
    pen.role = vg_paths_get_role (painter, index);
  return pen;
}

static guint
count_tracks (const VgPainter *painter)
{
  return vg_painter_shows (painter, VG_LAYER_PATHS) ? painter->workings->n_tracks : 0;
}

VgRect
vg_paths_get_reach (const VgPainter *painter)
{
  VgRect area = painter->viewport->area, reach = area;

  for (guint i = 0; i < count_tracks (painter); i++)
    reach = vg_rect_union (reach, vg_paths_get_extent (painter->workings->tracks[i]->paths));
  return vg_rect_intersect (reach, vg_painter_get_surround (painter));
}

static gboolean
touches (VgRect nodes, VgVec from, VgVec to)
{
  return !vg_rect_is_empty (vg_rect_intersect (nodes, vg_rect_spanning (from, to)));
}

/* Writes the payoff where @move ends the game: in a frame on the ruler, or else beside the spot. */
static void
add_ending (VgPainter *painter, const VgPathMove *move)
{
  static const VgPoint sides[] = { { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } };
  VgVec node = move->move.node;
  const VgRuler *ruler =
      move->move.kind == VG_MOVE_ENDS ? vg_axes_find_ruler (painter, node) : NULL;
  VgPoint at = vg_painter_locate (painter, node);
  double size = painter->label_size > 0 ? painter->label_size : 0.85 * painter->em;
  VgSlot *slot = vg_slots_find (painter, vg_state_make (node, move->from.mover));

  if (!vg_box_contains (painter->clip, at) || !painter->game->objective->pays || painter->bare)
    return;
  if (ruler != NULL)
    {
      if (!ruler->pinned)
        vg_axes_add_tick (painter, VG_LAYER_PATHS, ruler, ruler->rows ? node.y : node.x);
      return;
    }
  if (slot != NULL || vg_slots_find (painter, vg_state_make (node, VG_E)) != NULL)
    return;
  for (guint i = 0; i < painter->signs->len; i++)
    {
      const VgSign *sign = &g_array_index (painter->signs, VgSign, i);

      if (g_str_equal (sign->label.text, vg_label_value (move->move.payoff).text)
          && vg_box_contains (vg_box_grow (sign->box, size), at))
        return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (vg_signs_add (painter, VG_LAYER_PATHS, vg_label_value (move->move.payoff),
                      (VgPoint){ at.x + sides[i].x * 0.7 * size, at.y + sides[i].y * size },
                      (VgTextStyle){ { size, TRUE },
                                     VG_ROLE_INK,
                                     sides[i].x > 0 ? VG_ALIGN_LEFT : VG_ALIGN_RIGHT },
                      TRUE))
      return;
}

/* Whether the track is too dense for arrows, and drawn as an outline. */
static gboolean
needs_outline (const VgPainter *painter, const VgTrack *track)
{
  gsize count;

  vg_track_get_moves_near (track, vg_viewport_get_nodes (painter->viewport, painter->clip), &count);
  return track->n_outlines > 0 && !vg_painter_is_close (painter)
         && count > get_arrow_budget (painter) / painter->workings->n_tracks;
}

static void
plan_track (VgPainter *painter, guint index)
{
  const VgTrack *track = painter->workings->tracks[index];
  VgRect nodes = vg_viewport_get_nodes (painter->viewport, painter->clip);
  gsize count, room = MAX (get_arrow_budget (painter) / painter->workings->n_tracks, VG_TRACK_FEW),
               endings = 0;
  const VgPathMove *moves = vg_track_get_moves_near (track, nodes, &count);
  gboolean outlined = needs_outline (painter, track);

  painter->thinned = painter->thinned || outlined;

  /* If they cannot all be drawn, the best moves come first. A screen has no time to search a
   * long track for its endings. */
  for (int pass = 0; pass < 2 && !(outlined && painter->viewport->on_screen && count > 50000);
       pass++)
    for (gsize i = 0; i < count; i++)
      {
        const VgPathMove *move = &moves[i];
        gboolean best = move->best != VG_VERDICT_NO;

        if (best != (pass == 0) || !touches (nodes, move->from.node, move->move.node))
          continue;
        if (!vg_move_goes_on (&move->move) && endings++ < MAX_ENDINGS)
          add_ending (painter, move);
        if (outlined)
          continue;
        if (room-- == 0)
          {
            painter->thinned = TRUE;
            return;
          }
        vg_arrows_add (painter, VG_LAYER_PATHS,
                       vg_paths_get_role (painter, index) == VG_ROLE_NONE ? 0 : VG_N_LAYERS + index,
                       move->from, &move->move,
                       get_path_pen (painter, index, move->from.mover, best));
      }
}

void
vg_paths_plan (VgPainter *painter)
{
  for (guint i = 0; i < count_tracks (painter); i++)
    plan_track (painter, i);
}

static void
paint_outline (const VgPainter *painter, guint index)
{
  const VgTrack *track = painter->workings->tracks[index];
  VgRect nodes = vg_viewport_get_nodes (painter->viewport, painter->clip);
  const VgSegment *segments = NULL;
  gsize count = G_MAXSIZE;

  for (guint level = 0; level < track->n_outlines
                        && count > get_arrow_budget (painter) / painter->workings->n_tracks;
       level++)
    segments = vg_track_get_segments_near (track, level, nodes, &count);
  for (gsize i = 0; segments != NULL && i < count; i++)
    {
      VgPen pen = get_path_pen (painter, index, segments[i].mover, TRUE);

      pen.role = vg_painter_dim (painter, VG_LAYER_PATHS, pen.role);
      vg_painter_draw_line (painter, vg_painter_locate (painter, segments[i].from),
                            vg_painter_locate (painter, segments[i].to), pen);
    }
}

/* Shows the nodes off the lattice that play visits, and where it crosses the fence. */
static void
paint_landings (const VgPainter *painter)
{
  for (guint i = 0; i < painter->arrows->len && vg_painter_is_close (painter); i++)
    {
      const VgArrow *arrow = &g_array_index (painter->arrows, VgArrow, i);
      VgVec tip = vg_vec_add (arrow->from.node, arrow->step);
      VgPoint end = vg_point_between (vg_painter_locate (painter, arrow->from.node),
                                      vg_painter_locate (painter, tip), arrow->reach);

      if (arrow->owner == VG_LAYER_PATHS && !vg_box_contains (painter->cells, end)
          && vg_box_contains (painter->clip, end))
        vg_draw_circle (painter->draw, end, 0.15 * painter->unit, VG_ROLE_MUTED, VG_PEN_NONE);
    }
}

void
vg_paths_paint (const VgPainter *painter)
{
  paint_landings (painter);
  for (guint i = 0; i < count_tracks (painter); i++)
    {
      const VgTrack *track = painter->workings->tracks[i];
      VgPoint start = vg_painter_locate (painter, vg_paths_get_start (track->paths).node);
      VgRole role = vg_paths_get_role (painter, i);

      if (needs_outline (painter, track))
        paint_outline (painter, i);
      if (vg_box_contains (painter->clip, start))
        vg_draw_circle (
            painter->draw, start,
            MAX (0.8 * vg_painter_get_mark_radius (painter),
                 painter->label_size > 0 ? 0 : 0.25 * painter->em),
            vg_painter_dim (painter, VG_LAYER_PATHS, role != VG_ROLE_NONE ? role : VG_ROLE_INK),
            VG_PEN_NONE);
    }
}
