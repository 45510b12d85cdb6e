#include "core/figure/tips.h"

#include "core/figure/bands.h"
#include "core/view/panels.h"

#include <math.h>

/* In type sizes: how near the pointer must come. At the node a plate may make it further. */
#define LEAST_REACH 0.6
#define MOST_REACH 1.0

/* Among more moves than this, few are drawn. */
#define MOST_STEPS 600

typedef struct
{
  const VgFigure *figure;
  const VgViewport *viewport;
  VgPoint point;
  int favourite;
  GArray *steps; /* of VgOffer */
  double best;   /* the score of `tip`; the least wins */
  VgTip tip;
} Search;

static gboolean
list_steps (Search *search, int vectogram, VgState state)
{
  VgAllowance allowance;
  VgContext limited = vg_context_limit (NULL, &allowance, VG_FRAME_WORK / 4);

  return vg_board_list_offers (vg_board_get_map (search->figure->board, 0), vectogram, state,
                               search->steps, &limited, NULL)
         && search->steps->len <= MOST_STEPS;
}

/* @share is how much of its step @tip is drawn with. */
static void
offer (Search *search, VgTip tip, double share)
{
  double em = search->viewport->type_size;
  double reach = CLAMP (0.3 * tip.pitch, LEAST_REACH * em, MOST_REACH * em);

  tip.at = (VgPoint){ tip.origin.x + (double) tip.step.x * share * tip.pitch,
                      tip.origin.y - (double) tip.step.y * share * tip.pitch };

  double distance = hypot (tip.at.x - search->point.x, tip.at.y - search->point.y);
  double score = distance + (tip.is_multiple ? reach : 0)
                 + (tip.vectogram != search->favourite ? 0.02 : 0)
                 + (tip.player != search->figure->view->first ? 0.01 : 0);
  /* The node itself is for clicking and for panning. */
  if (distance > reach || score >= search->best
      || (tip.at_node && hypot (tip.at.x - tip.origin.x, tip.at.y - tip.origin.y) < reach))
    return;
  search->best = score;
  search->tip = tip;
}

/* Several forks do not stand at the origin of their vectogram, and are edited on the pad. */
static gboolean
has_one_fork (const GArray *steps)
{
  guint count = 0;

  VG_FOR_EACH (const VgOffer, step, steps)
    count += step->chance.name != NULL && step->chance.index == 0;
  return count == 1;
}

static void
search_bands (Search *search)
{
  g_autoptr (GArray) bands = vg_figure_list_bands (search->figure, search->viewport);

  VG_FOR_EACH (const VgBand, band, bands)
    if (vg_band_has_box (band)
        && vg_box_contains (vg_box_grow (band->box, search->viewport->type_size), search->point)
        && list_steps (
            search, band->vectogram,
            vg_state_make (band->node, vg_figure_get_ground (search->figure), band->player)))
      VG_FOR_EACH (const VgOffer, step, search->steps)
        if (step->chance.name == NULL || has_one_fork (search->steps))
          offer (search,
                 (VgTip){ band->vectogram, step->rule, vg_offer_get_outcome (step), band->player,
                          vg_step_get_vec (step->step), .origin = band->origin,
                          .pitch = band->pitch },
                 1);
}

/* Offers the multiple of @tip that is nearest the pointer, if it lands. */
static void
offer_multiple (Search *search, VgState state, VgTip tip)
{
  VgPoint way = { (double) tip.step.x * tip.pitch, (double) -tip.step.y * tip.pitch };
  double times =
      round (((search->point.x - tip.origin.x) * way.x + (search->point.y - tip.origin.y) * way.y)
             / (way.x * way.x + way.y * way.y));
  VgMove move;

  tip.is_multiple = TRUE;
  if (times >= 2 && times <= MOST_STEPS
      && vg_board_judge (search->figure->board, state,
                         vg_step_multiply (vg_step_make (tip.step, state.sheet), (int64_t) times),
                         &move, NULL)
      && move.kind == VG_MOVE_LANDS)
    offer (search, tip, times);
}

static void
search_node (Search *search, VgState state)
{
  const VgBoard *board = search->figure->board;
  VgRun run;

  if (!vg_board_get_node (board, state.node, state.sheet, &run, NULL)
      || run.kind != VG_NODE_PLAYABLE || run.vectogram[state.mover] < 0
      || !list_steps (search, run.vectogram[state.mover], state))
    return;
  VG_FOR_EACH (const VgOffer, step, search->steps)
    {
      VgTip tip = { run.vectogram[state.mover],
                    step->rule,
                    vg_offer_get_outcome (step),
                    state.mover,
                    vg_step_get_vec (step->step),
                    TRUE,
                    .origin = vg_viewport_to_page (search->viewport, state.node),
                    .pitch = search->viewport->pitch };
      VgMove move;

      if (vg_vec_equal (tip.step, (VgVec){ 0, 0 })
          || !vg_board_judge (board, state, step->step, &move, NULL))
        continue;
      offer (search, tip, move.whole > 0 ? (double) move.reach / (double) move.whole : 1);
      if (step->repeat && move.kind == VG_MOVE_LANDS)
        offer_multiple (search, state, tip);
    }
}

gboolean
vg_figure_pick_tip (const VgFigure *figure, const VgViewport *viewport, VgPoint point,
                    int favourite, VgTip *tip)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgSheet sheet = vg_figure_get_sheet (figure);
  Search search = { figure, viewport, point, favourite, steps, INFINITY };
  /* A piece shows only some of its moves, and what is dragged there is the piece. */
  gboolean selected =
      figure->view->has_selection && !vg_game_has_tokens (vg_board_get_game (figure->board))
      && vg_sheet_equal (sheet,
                         vg_view_get_sheet (figure->view, vg_board_get_game (figure->board)));

  if (!vg_box_contains (vg_viewport_get_cells (viewport, viewport->area), point))
    search_bands (&search);
  for (VgPlayer player = VG_E; player <= VG_P && selected; player++)
    search_node (&search, vg_state_make (figure->view->selection, sheet, player));
  *tip = search.tip;
  return isfinite (search.best);
}
