#include "core/figure/painting.h"

#include "core/view/panels.h"
#include "core/view/spoilers.h"

/* How far off the lattice a figure follows play, in nodes, if the lattice is smaller than this. */
#define LEAST_SURROUND 40

VgSheet
vg_figure_get_sheet (const VgFigure *figure)
{
  const VgGame *game = vg_board_get_game (figure->board);

  if (figure->has_position && !figure->is_panel && vg_game_has_tokens (game)
      && figure->position.sheet.count == game->sheets.count)
    return vg_sheets_clamp (
        &game->sheets,
        vg_state_get_slice (figure->position, vg_view_get_token (figure->view, game)));
  return figure->sheet.count == game->sheets.count ? vg_sheets_clamp (&game->sheets, figure->sheet)
                                                   : vg_view_get_sheet (figure->view, game);
}

VgSheet
vg_figure_get_ground (const VgFigure *figure)
{
  return vg_game_has_tokens (vg_board_get_game (figure->board)) ? VG_FLAT
                                                                : vg_figure_get_sheet (figure);
}

VgRect
vg_painting_get_surround (const VgPainting *painting)
{
  VgRect area = painting->viewport->area;
  int64_t side = MAX (vg_rect_width (area), vg_rect_height (area));
  VgRect lattice = painting->game->lattice, wide = vg_rect_grow (area, MAX (side, LEAST_SURROUND));

  return (VgRect){ area.x0 == lattice.x0 ? wide.x0 : area.x0,
                   area.x1 == lattice.x1 ? wide.x1 : area.x1,
                   area.y0 == lattice.y0 ? wide.y0 : area.y0,
                   area.y1 == lattice.y1 ? wide.y1 : area.y1 };
}

gboolean
vg_painting_can_mark_all (const VgPainting *painting)
{
  return vg_painting_is_close (painting)
         && vg_rect_size (painting->visible) <= (painting->viewport->on_screen ? 5000 : 40000);
}

VgRect
vg_painting_get_sources (const VgPainting *painting)
{
  return vg_rect_intersect (vg_rect_grow (painting->visible, 5), painting->viewport->area);
}

VgPen
vg_painting_get_pen (const VgPainting *painting, VgRole role, double weight)
{
  double width = weight * 0.11 * MAX (painting->unit, 0.7 * painting->em);

  return (VgPen){ role, MAX (width, painting->viewport->on_screen ? 1 : 0.25) };
}

VgPen
vg_painting_get_move_pen (const VgPainting *painting, VgPlayer player, gboolean soft, double weight)
{
  VgRole pale = player == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT;
  VgPen pen = vg_painting_get_pen (painting, soft ? pale : vg_role_of_player (player), weight);

  pen.dash = player == VG_E ? VG_DASH_SOLID : VG_DASH_DASHED;
  return pen;
}

VgRole
vg_painting_dim (const VgPainting *painting, VgLayer owner, VgRole role)
{
  if (role == VG_ROLE_NONE
      || !(vg_painting_is_stale (painting, owner) || vg_painting_is_behind (painting, owner)))
    return role;
  if (role == VG_ROLE_E || role == VG_ROLE_E_SOFT)
    return VG_ROLE_E_SOFT;
  return role == VG_ROLE_P || role == VG_ROLE_P_SOFT ? VG_ROLE_P_SOFT : VG_ROLE_GRID;
}

VgPen
vg_painting_dim_pen (const VgPainting *painting, VgLayer owner, VgPen pen)
{
  if (vg_painting_is_behind (painting, owner))
    return (VgPen){ VG_ROLE_FAINT,
                    MIN (pen.width, vg_painting_get_pen (painting, pen.role, 0.7).width),
                    pen.dash };
  pen.role = vg_painting_dim (painting, owner, pen.role);
  return pen;
}

static gboolean
awaits_its_stage (const VgFigure *figure, VgState state)
{
  if (!vg_view_is_staging (figure->view))
    return FALSE;

  const VgStages *stages = figure->workings != NULL ? figure->workings->stages : NULL;
  int64_t stage = stages != NULL ? vg_stages_get (stages, state) : 0;
  return stage == 0 || stage > figure->view->stage;
}

gboolean
vg_figure_conceals (const VgFigure *figure, VgState state)
{
  return awaits_its_stage (figure, state)
         || ((figure->playing || vg_view_is_trying (figure->view))
             && !vg_view_shows (figure->view, VG_LAYER_VALUES));
}

VgBounds
vg_painting_get_value (const VgPainting *painting, VgState state)
{
  return painting->solution == NULL || awaits_its_stage (painting->figure, state)
             ? VG_BOUNDS_MISSING
             : vg_solution_get (painting->solution, state);
}

VgLabel
vg_painting_spell (const VgPainting *painting, VgBounds value)
{
  return painting->has_chance
             ? vg_digits_spell ((VgDigits){ painting->places, painting->all_or_nothing }, value)
             : vg_label_bounds (value);
}

VgSummary
vg_painting_summarize (const VgPainting *painting)
{
  if (!vg_solution_is_complete (painting->solution))
    return (VgSummary){ 0 };
  if (painting->viewport->on_screen)
    return vg_solution_summarize (painting->solution,
                                  vg_solution_get_game (painting->solution)->lattice, NULL);
  return vg_solution_summarize_slice (painting->solution, painting->viewport->area, painting->token,
                                      painting->sheet);
}

void
vg_painting_draw_line (const VgPainting *painting, VgPoint from, VgPoint to, VgPen pen)
{
  double start = 0, end = 1;

  if (vg_box_cut_line (vg_box_grow (painting->clip, pen.width), from, to, &start, &end))
    vg_draw_line (painting->draw, vg_point_between (from, to, start),
                  vg_point_between (from, to, end), pen);
}
