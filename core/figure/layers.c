#include "core/figure/layers.h"

#include "core/figure/played.h"
#include "core/figure/zeros.h"

#include <glib/gi18n.h>

extern const VgLayerSpec vg_layer_values, vg_layer_heat, vg_layer_regions, vg_layer_zones,
    vg_layer_vectograms, vg_layer_moves, vg_layer_losing, vg_layer_cycles, vg_layer_stages,
    vg_layer_choices, vg_layer_compare, vg_layer_overlay, vg_layer_barrier, vg_layer_direct,
    vg_layer_paths, vg_layer_cloud, vg_layer_contours, vg_layer_grundy;

const VgLayerSpec *const vg_layers[] = {
  &vg_layer_values,     &vg_layer_heat,     &vg_layer_cloud,   &vg_layer_regions, &vg_layer_zones,
  &vg_layer_vectograms, &vg_layer_contours, &vg_layer_moves,   &vg_layer_losing,  &vg_layer_grundy,
  &vg_layer_cycles,     &vg_layer_stages,   &vg_layer_choices, &vg_layer_compare, &vg_layer_overlay,
  &vg_layer_barrier,    &vg_layer_direct,   &vg_layer_paths
};

static const VgLayerSpec *
get_spec (VgLayer layer)
{
  guint i = 0;

  while (vg_layers[i]->layer != layer)
    i++;
  return vg_layers[i];
}

const char *
vg_layer_get_title (VgLayer layer)
{
  return _ (get_spec (layer)->title);
}

const char *
vg_layer_get_description (VgLayer layer)
{
  return _ (get_spec (layer)->description);
}

gboolean
vg_layer_check (VgLayer layer, const VgGame *game, GError **error)
{
  if (get_spec (layer)->not_with_chance != NULL && vg_game_has_chance (game))
    return vg_fail (error, VG_ERROR_REQUEST, 0, "%s", _ (get_spec (layer)->not_with_chance));
  return get_spec (layer)->applies == NULL || get_spec (layer)->applies (game, error);
}

VgLayers
vg_layers_with (VgLayerTraits traits)
{
  VgLayers layers = 0;

  for (guint i = 0; i < VG_N_LAYERS; i++)
    layers |= (vg_layers[i]->traits & traits) != 0 ? VG_LAYER_BIT (vg_layers[i]->layer) : 0;
  return layers;
}

VgLayers
vg_layers_with_numbers (void)
{
  VgLayers layers = 0;

  for (guint i = 0; i < VG_N_LAYERS; i++)
    layers |= vg_layers[i]->read_number != NULL ? VG_LAYER_BIT (vg_layers[i]->layer) : 0;
  return layers;
}

static void
work_out (const VgWork *work, const VgLayerSpec *spec)
{
  g_autoptr (GError) error = NULL;
  gboolean ready =
      spec->work_out != NULL && (work->workings->complete || (spec->traits & VG_TRAIT_EARLY) != 0);

  if (!vg_layer_check (spec->layer, vg_solution_get_game (work->workings->solution), &error)
      || (ready && !spec->work_out (work, &error)))
    vg_workings_add_note (work->workings, spec->layer, VG_NOTE_FAILURE, error->message);
}

static VgSheet
get_sheet (const VgWorkingsRequest *request)
{
  return vg_figure_get_ground (&(VgFigure){ vg_solution_get_board (request->solution),
                                            request->view, .sheet = request->sheet });
}

VgWorkings *
vg_workings_compute (const VgWorkingsRequest *request, const VgContext *context, GError **error)
{
  static const VgWorkings nothing;
  g_autoptr (VgWorkings) workings = g_atomic_rc_box_new0 (VgWorkings);
  gboolean reusable = request->previous != NULL && request->previous->solution == request->solution;
  VgWork work = { workings,       reusable ? request->previous : &nothing,
                  request->cache, request->area,
                  context,        request->on_screen };

  workings->solution = vg_solution_ref (request->solution);
  workings->complete = vg_solution_is_complete (request->solution);
  workings->sheet = get_sheet (request);
  workings->finished = vg_solution_get_finished (request->solution, workings->sheet);
  workings->view = *request->view;
  workings->reference = request->reference != NULL ? vg_solution_ref (request->reference) : NULL;
  workings->overlays = request->overlays != NULL ? g_array_ref (request->overlays) : NULL;
  workings->tests = g_array_new (FALSE, FALSE, sizeof (VgTest));
  workings->notes = g_array_new (FALSE, FALSE, sizeof (VgNote));

  for (VgLayer layer = 0; layer < VG_N_LAYERS && !vg_context_is_stopped (context, NULL); layer++)
    if (vg_view_shows (&workings->view, layer))
      work_out (&work, get_spec (layer));
  if (workings->complete && (workings->view.layers & vg_layers_with (VG_TRAIT_ZEROS)) != 0
      && !vg_solution_has_chance (request->solution))
    vg_zeros_work_out (&work);
  vg_played_work_out (&work);

  return vg_context_is_stopped (context, error) ? NULL : g_steal_pointer (&workings);
}

/* @view without what only the painter reads. */
static VgView
get_needs (const VgView *view)
{
  VgView needs = *view;

  for (guint i = 0; i < VG_N_LAYERS; i++)
    if (vg_layers[i]->work_out == NULL)
      vg_view_set_layer (&needs, vg_layers[i]->layer, FALSE);
  vg_view_set_layer (&needs, VG_LAYER_VALUES,
                     (view->layers & vg_layers_with (VG_TRAIT_ZEROS)) != 0);
  vg_view_set_overlay (&needs, NULL);
  needs.axes = VG_AXES_BOOK;
  needs.zone_player = VG_E;
  needs.hides_arrows = FALSE;
  needs.stage = VG_STAGE_ALL;
  needs.has_selection = view->has_selection && vg_view_needs_starts (view);
  needs.has_pieces = view->has_pieces && !view->has_selection && view->n_pins == 0
                     && vg_view_shows (view, VG_LAYER_PATHS);
  needs.sheet = needs.has_selection || needs.has_pieces ? view->sheet : VG_FLAT;
  needs.levels = NULL;
  needs.hides_curves = FALSE;
  needs.token = NULL;
  needs.panels = NULL;
  return needs;
}

gboolean
vg_workings_satisfies (const VgWorkings *workings, const VgWorkingsRequest *request)
{
  VgView had, wanted;

  if (workings == NULL || workings->solution != request->solution
      || workings->reference != request->reference || workings->overlays != request->overlays
      || workings->complete != vg_solution_is_complete (request->solution)
      || !vg_sheet_equal (workings->sheet, get_sheet (request))
      || !vg_rect_equal (workings->finished,
                         vg_solution_get_finished (request->solution, workings->sheet)))
    return FALSE;
  had = get_needs (&workings->view);
  wanted = get_needs (request->view);
  return vg_view_equal (&had, &wanted);
}
