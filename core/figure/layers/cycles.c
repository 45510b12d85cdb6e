#include "core/figure/arrows.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/listing.h"
#include "core/figure/turns.h"

#include <glib/gi18n.h>

#define MAX_SETS 8000

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;

  workings->fates =
      vg_lengths_find (work->cache, work->area, NULL, VG_LENGTHS_ENDINGS, work->context, error);
  if (workings->fates == NULL)
    return FALSE;
  vg_workings_add_note (work->workings, VG_LAYER_CYCLES, VG_NOTE_WARNING,
                        vg_lengths_get_warning (workings->fates));
  if (workings->stages == NULL)
    workings->stages = vg_stages_find (work->cache, work->area, NULL, work->context, error);
  return workings->stages != NULL;
}

static VgPen
get_inner_pen (const VgPainting *painting, VgPlayer mover)
{
  VgPen pen = vg_painting_get_move_pen (painting, mover, FALSE, 0.6);

  pen.role = VG_ROLE_CYCLE_SOFT;
  return pen;
}

static gboolean
is_critical (const VgPainting *painting, VgVec node)
{
  return vg_stages_get_critical (painting->workings->stages,
                                 vg_painting_get_state (painting, node, VG_E))
             != NULL
         || vg_stages_get_critical (painting->workings->stages,
                                    vg_painting_get_state (painting, node, VG_P))
                != NULL;
}

/* Adds the moves that keep @state in its critical set, if that is small enough to follow. */
static void
add_inner_moves (VgPainting *painting, VgState state, GArray *options)
{
  const VgCriticalSet *set = vg_stages_get_critical (painting->workings->stages, state);

  if (set == NULL || set->size > 64)
    return;
  vg_solution_list_options (painting->workings->solution, state, options, &painting->context, NULL);
  for (guint i = 0; i < options->len; i++)
    {
      const VgMove *move = &g_array_index (options, VgOption, i).move;

      if (!vg_move_goes_on (move)
          || vg_stages_get_critical (painting->workings->stages,
                                     vg_move_get_next (move, state.mover))
                 != set)
        continue;
      if (vg_painting_has_tokens (painting))
        vg_turns_add (painting, VG_LAYER_CYCLES, VG_LAYER_CYCLES, state, move, painting->token,
                      get_inner_pen (painting, state.mover));
      else
        vg_arrows_add (painting, VG_LAYER_CYCLES, VG_LAYER_CYCLES, state, move,
                       get_inner_pen (painting, state.mover));
    }
}

static void
plan (VgPainting *painting)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect nodes = painting->visible;

  if (painting->workings->stages == NULL || !vg_listing_has_room (painting))
    return;
  VG_FOR_NODES (node, nodes)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      add_inner_moves (painting, vg_painting_get_state (painting, node, player), options);
}

static VgShade
shade_fate (const VgPainting *painting, VgState state, gpointer data)
{
  VgFate fate = vg_lengths_get_fate (painting->workings->fates, state);

  return fate == VG_FATE_ENDLESS ? VG_ROLE_ENDLESS
         : fate == VG_FATE_DRAW  ? VG_ROLE_DRAW_TINT
                                 : VG_ROLE_NONE;
}

static void
tint (const VgPainting *painting)
{
  if (painting->workings->fates != NULL)
    vg_grid_shade (painting, VG_LAYER_CYCLES, 0, VG_GRID_HALVES, shade_fate, NULL);
}

static VgShade
shade_critical (const VgPainting *painting, VgState state, gpointer data)
{
  return is_critical (painting, vg_painting_get_node (painting, state)) ? VG_ROLE_CYCLE
                                                                        : VG_ROLE_NONE;
}

/* From afar: a mark for each set if they are few, else a stipple that lets the tints show. */
static void
paint_far_cycles (const VgPainting *painting)
{
  gsize count;
  const VgCriticalSet *sets = vg_stages_list_critical (painting->workings->stages, &count);
  g_auto (VgGrid) grid = { 0 };

  if (vg_grid_init (&grid, painting, 0, VG_GRID_PLAIN))
    {
      vg_grid_fill (&grid, painting, shade_critical, NULL);
      vg_grid_stipple (&grid);
      vg_grid_paint (&grid, painting, VG_LAYER_CYCLES);
    }
  for (gsize i = 0; i < count && count <= MAX_SETS; i++)
    {
      VgVec node = vg_painting_get_node (painting, sets[i].first[VG_E]);

      if (vg_rect_contains (painting->visible, node)
          && vg_painting_is_on (painting,
                                vg_state_get_slice (sets[i].first[VG_E], painting->token)))
        vg_painting_mark (painting, VG_LAYER_CYCLES, VG_MARK_SQUARE, node, VG_ROLE_CYCLE);
    }
}

static void
paint (const VgPainting *painting)
{
  VgRect nodes = painting->visible;

  if (painting->workings->stages == NULL)
    return;
  if (!vg_painting_can_mark_all (painting))
    {
      paint_far_cycles (painting);
      return;
    }
  VG_FOR_NODES (node, nodes)
    if (is_critical (painting, node))
      vg_painting_mark (painting, VG_LAYER_CYCLES, VG_MARK_SQUARE, node, VG_ROLE_CYCLE);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  VgPen pen = vg_painting_get_pen (
      painting, vg_painting_dim (painting, VG_LAYER_CYCLES, VG_ROLE_CYCLE), 0.95);
  VgPen inner = vg_painting_dim_pen (painting, VG_LAYER_CYCLES, get_inner_pen (painting, VG_E));

  vg_keys_add (keys,
               (VgKey){ vg_painting_can_mark_all (painting) ? VG_KEY_CYCLE : VG_KEY_STIPPLE, pen,
                        VG_MARK_SQUARE, vg_listing_has_room (painting) ? inner : VG_PEN_NONE },
               _ ("in a critical set"));
  vg_keys_add_tint (keys, VG_ROLE_ENDLESS, _ ("play need never end"));
  vg_keys_add_tint (keys, VG_ROLE_DRAW_TINT, _ (vg_keys_get_words (painting)->undecided_ending));
  vg_keys_add_halves (keys, painting);
}

const VgLayerSpec vg_layer_cycles = {
  .layer = VG_LAYER_CYCLES,
  .title = N_ ("Endless play"),
  .description = N_ ("The critical sets, and the states where play never ends"),
  .traits = VG_TRAIT_TINTS | VG_TRAIT_MARKS,
  .not_with_chance = N_ ("A game with chance has no critical sets. The odds of a start tell how "
                         "likely endless play is."),
  .work_out = work_out,
  .plan = plan,
  .tint = tint,
  .paint = paint,
  .explain = explain,
  .tint_group = "fates",
  .rank = 10,
};
