#include "core/figure/listing.h"

#include "core/figure/layers.h"
#include "core/game/reach.h"

#define PAGE_WORK 5000000

/* Of more nodes than this, tints say more than arrows. */
#define MOST_UNTINTED 1000

static gint64
get_allowance (const VgViewport *viewport)
{
  return viewport->on_screen ? VG_FRAME_WORK : PAGE_WORK;
}

/* What is remembered is charged to the @reader's @allowance like the rest, so that a picture does
 * not depend on the frames before it. */
static const GArray *
list (const VgPainting *painting, VgOptimalReader *reader, VgAllowance *allowance, VgState state)
{
  VgMemo *memo = painting->figure->memo;
  gint64 before = allowance->left, work;

  if (vg_bounds_are_missing (vg_painting_get_value (painting, state)))
    return NULL;
  if (memo == NULL || !painting->viewport->on_screen
      || !vg_solution_is_complete (painting->solution))
    return vg_optimal_reader_list (reader, state, FALSE, NULL);

  const GArray *options = vg_memo_find (memo, state, &work);
  if (options != NULL)
    {
      allowance->left -= work;
      return options;
    }
  options = vg_optimal_reader_list (reader, state, FALSE, NULL);
  return options != NULL ? vg_memo_keep (memo, state, options, before - allowance->left) : NULL;
}

/* Where a bound does not settle it, it tries. It goes from the right, where states tend to have
 * most moves, and gives up as soon as it is far behind. */
gboolean
vg_listing_can_afford (const VgPainting *painting, VgRect nodes)
{
  gint64 most = get_allowance (painting->viewport);
  double states = 2 * vg_rect_size (nodes), done = 0;

  if (painting->solution == NULL || states > (double) most)
    return FALSE;
  if (states
          * vg_board_estimate_moves (vg_solution_get_board (painting->solution),
                                     vg_solution_get_area (painting->solution))
      <= (double) most)
    return TRUE;

  VgAllowance allowance;
  VgContext limited = vg_context_limit (NULL, &allowance, most);
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (painting->solution, &limited);
  for (int64_t x = nodes.x1; x >= nodes.x0; x--)
    for (int64_t y = nodes.y1; y >= nodes.y0; y--)
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        {
          VgState state = vg_painting_get_state (painting, (VgVec){ x, y }, mover);

          if (!vg_bounds_are_missing (vg_painting_get_value (painting, state))
              && list (painting, reader, &allowance, state) == NULL)
            return FALSE;
          done++;
          if ((double) (most - allowance.left) > (double) most * MIN (0.1 + 4 * done / states, 1))
            return FALSE;
        }
  return TRUE;
}

void
vg_listing_begin (VgPainting *painting, gboolean wanted)
{
  if (painting->solution == NULL)
    return;
  /* The solver may finish more states while they are painted. */
  painting->context =
      vg_context_limit (NULL, &painting->allowance, 16 * get_allowance (painting->viewport));
  painting->reader = vg_optimal_reader_new (painting->solution, &painting->context);
  wanted = wanted
           && (vg_painting_shows (painting, VG_LAYER_CHOICES) || vg_listing_has_room (painting)
               || vg_listing_can_tint (painting->game, painting->view));
  painting->lists_moves = wanted && vg_listing_can_afford (painting, painting->visible);
}

const GArray *
vg_listing_get (const VgPainting *painting, VgState state)
{
  return vg_draw_goes_on (painting->draw, 0)
             ? list (painting, painting->reader, painting->context.allowance, state)
             : NULL;
}

gboolean
vg_listing_can_tint (const VgGame *game, const VgView *view)
{
  gboolean has[2] = { FALSE, FALSE };

  if (!vg_view_shows (view, VG_LAYER_MOVES) || vg_view_shows (view, VG_LAYER_VALUES)
      || (view->layers & vg_layers_with (VG_TRAIT_TINTS)) != 0)
    return FALSE;
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);

      if (vg_owner_includes (vectogram->owner, view->first))
        for (guint j = 0; j < vectogram->moves->len; j++)
          has[vg_vectogram_get_move (vectogram, j)->outcomes != NULL] = TRUE;
    }
  return has[FALSE] && has[TRUE];
}

gboolean
vg_listing_prefers_tints (const VgGame *game, const VgView *view, VgRect nodes)
{
  return vg_rect_size (nodes) > MOST_UNTINTED && vg_listing_can_tint (game, view);
}

gboolean
vg_listing_has_room (const VgPainting *painting)
{
  double least = painting->viewport->on_screen
                     ? 2 * painting->em
                     : vg_viewport_get_least_type (painting->viewport) * 1.5;

  return painting->pitch >= least && vg_rect_size (painting->visible) <= 1e4
         && !vg_listing_prefers_tints (painting->game, painting->view, painting->visible);
}
