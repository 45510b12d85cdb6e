#include "core/figure/workings-private.h"

#include "core/analysis/compare.h"

#include <glib/gi18n.h>

/* One run of vg_workings_compute(). */
typedef struct
{
  VgWorkings *workings;
  const VgWorkings *previous; /* of the same solution; never NULL */
  VgCache *cache;
  const VgRect *area;
  const VgContext *context;
} Work;

typedef gboolean (*Task) (Work *work, GError **error);

gboolean
vg_layer_check (VgLayer layer, const VgGame *game, GError **error)
{
  if (layer == VG_LAYER_BARRIER || layer == VG_LAYER_DIRECT || layer == VG_LAYER_OVERLAY)
    return vg_barrier_check_game (game, error);
  if (layer == VG_LAYER_LOSING && !vg_game_is_heap_game (game))
    {
      g_set_error_literal (error, VG_ERROR, VG_ERROR_REQUEST,
                           _ ("Losing positions belong to heap games, in which both players have "
                              "the same moves and only who moves last decides."));
      return FALSE;
    }
  return TRUE;
}

guint
vg_view_list_starts (const VgView *view, const VgBoard *board, VgState starts[VG_MAX_PINS + 1])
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

static void
clear_note (gpointer data)
{
  g_free (((VgNote *) data)->text);
}

/* Does nothing if @text is NULL, or has been said. */
static void
add_note (Work *work, VgLayer layer, VgNoteKind kind, const char *text)
{
  GArray *notes = work->workings->notes;

  for (guint i = 0; text != NULL && i < notes->len; i++)
    if (g_array_index (notes, VgNote, i).layer == layer
        && g_str_equal (g_array_index (notes, VgNote, i).text, text))
      return;
  if (text != NULL)
    g_array_append_vals (notes, &(VgNote){ layer, kind, g_strdup (text) }, 1);
}

static void
add_failure (Work *work, VgLayer layer, const GError *error)
{
  g_return_if_fail (error != NULL);
  add_note (work, layer, VG_NOTE_FAILURE, error->message);
}

static void
add_barrier_notes (Work *work, VgLayer layer, const VgBarrier *barrier)
{
  for (const char *const *text = vg_barrier_get_warnings (barrier); *text != NULL; text++)
    add_note (work, layer, VG_NOTE_WARNING, *text);
}

static gboolean
find_exact_barrier (Work *work, GError **error)
{
  VgWorkings *workings = work->workings;

  if (workings->barrier != NULL)
    return TRUE;
  workings->barrier =
      workings->complete
          ? vg_barrier_find (work->cache, work->area, workings->view.first, work->context, error)
          : vg_barrier_peek (workings->solution, workings->view.first, work->previous->barrier,
                             work->context, error);
  return workings->barrier != NULL;
}

static gboolean
find_barrier (Work *work, GError **error)
{
  if (!find_exact_barrier (work, error))
    return FALSE;
  add_barrier_notes (work, VG_LAYER_BARRIER, work->workings->barrier);
  return TRUE;
}

static gboolean
find_direct (Work *work, GError **error)
{
  VgWorkings *workings = work->workings;
  const VgBoard *board = vg_solution_get_board (workings->solution);

  workings->direct =
      vg_direct_find (work->cache, work->area, workings->view.first, work->context, error);
  if (workings->direct == NULL || !find_exact_barrier (work, error))
    return FALSE;
  add_barrier_notes (work, VG_LAYER_DIRECT, workings->direct);
  if (vg_direct_compare (workings->direct, workings->barrier).differing > 0)
    {
      g_autofree char *text = vg_direct_describe_agreement (workings->direct, workings->barrier);

      add_note (work, VG_LAYER_DIRECT, VG_NOTE_WARNING, text);
    }
  return !workings->view.has_trial
         || vg_direct_try (workings->direct, board, workings->view.trial, workings->tests, error);
}

static VgTrack *
find_track (Work *work, VgState start, GError **error)
{
  for (guint i = 0; i < work->previous->n_tracks; i++)
    if (vg_state_equal (vg_paths_get_start (work->previous->tracks[i]->paths), start))
      return vg_track_ref (work->previous->tracks[i]);

  g_autoptr (VgPaths) paths = vg_paths_find (work->cache, start, NULL, work->context, error);
  return paths != NULL ? vg_track_new (paths, work->context, error) : NULL;
}

static gboolean
find_paths (Work *work, GError **error)
{
  VgWorkings *workings = work->workings;
  VgState starts[VG_MAX_PINS + 1];
  const VgPaths *paths[VG_MAX_PINS + 1];
  guint count =
      vg_view_list_starts (&workings->view, vg_solution_get_board (workings->solution), starts);

  if (count == 0)
    add_note (work, VG_LAYER_PATHS, VG_NOTE_WARNING,
              _ ("Trajectories need a playable node to start from."));
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GError) failure = NULL;
      VgTrack *track = find_track (work, starts[i], &failure);

      if (track == NULL)
        {
          add_failure (work, VG_LAYER_PATHS, failure);
          continue;
        }
      add_note (work, VG_LAYER_PATHS, VG_NOTE_WARNING, vg_paths_get_warning (track->paths));
      paths[workings->n_tracks] = track->paths;
      workings->tracks[workings->n_tracks++] = track;
    }
  if (vg_view_shows (&workings->view, VG_LAYER_CHOICES) && workings->n_tracks > 0)
    workings->totals = vg_choices_total (paths, workings->n_tracks);
  return TRUE;
}

static gboolean
find_order (Work *work, GError **error)
{
  VgWorkings *workings = work->workings;

  if (workings->stages == NULL)
    workings->stages = vg_stages_find (work->cache, work->area, work->context, error);
  return workings->stages != NULL;
}

static gboolean
find_stages (Work *work, GError **error)
{
  if (!find_order (work, error))
    return FALSE;
  add_note (work, VG_LAYER_STAGES, VG_NOTE_WARNING, vg_stages_get_warning (work->workings->stages));
  return TRUE;
}

static gboolean
find_cycles (Work *work, GError **error)
{
  VgWorkings *workings = work->workings;

  workings->fates =
      vg_lengths_find (work->cache, work->area, VG_LENGTHS_ENDINGS, work->context, error);
  if (workings->fates == NULL)
    return FALSE;
  add_note (work, VG_LAYER_CYCLES, VG_NOTE_WARNING, vg_lengths_get_warning (workings->fates));
  return find_order (work, error);
}

static gboolean
find_choices (Work *work, GError **error)
{
  work->workings->choices = vg_choice_map_find (work->cache, work->area, work->context, error);
  return work->workings->choices != NULL;
}

static gboolean
find_losing (Work *work, GError **error)
{
  work->workings->losing = vg_losing_positions_find (work->cache, work->context, error);
  return work->workings->losing != NULL;
}

static gboolean
check_reference (Work *work, GError **error)
{
  const VgWorkings *workings = work->workings;
  const char *obstacle = workings->reference == NULL
                             ? _ ("There is no reference solution to compare with.")
                             : vg_compare_get_obstacle (vg_solution_get_game (workings->reference),
                                                        vg_solution_get_game (workings->solution));

  if (obstacle != NULL)
    g_set_error_literal (error, VG_ERROR, VG_ERROR_REQUEST, obstacle);
  return obstacle == NULL;
}

static gboolean
check_overlays (Work *work, GError **error)
{
  if (work->workings->overlays != NULL && work->workings->overlays->len > 0)
    return TRUE;
  g_set_error_literal (
      error, VG_ERROR, VG_ERROR_REQUEST,
      _ ("There are no barriers to overlay: choose some settings of a parameter."));
  return FALSE;
}

static void
run_task (Work *work, VgLayer layer)
{
  static const Task tasks[VG_N_LAYERS] = {
    [VG_LAYER_PATHS] = find_paths,       [VG_LAYER_BARRIER] = find_barrier,
    [VG_LAYER_CHOICES] = find_choices,   [VG_LAYER_STAGES] = find_stages,
    [VG_LAYER_CYCLES] = find_cycles,     [VG_LAYER_DIRECT] = find_direct,
    [VG_LAYER_LOSING] = find_losing,     [VG_LAYER_COMPARE] = check_reference,
    [VG_LAYER_OVERLAY] = check_overlays,
  };
  g_autoptr (GError) error = NULL;
  gboolean ready = tasks[layer] != NULL && (work->workings->complete || layer == VG_LAYER_BARRIER);

  if (!vg_layer_check (layer, vg_solution_get_game (work->workings->solution), &error)
      || (ready && !tasks[layer](work, &error)))
    add_failure (work, layer, error);
}

VgWorkings *
vg_workings_compute (const VgWorkingsRequest *request, const VgContext *context, GError **error)
{
  static const VgWorkings nothing;
  g_autoptr (VgWorkings) workings = g_atomic_rc_box_new0 (VgWorkings);
  gboolean reusable = request->previous != NULL && request->previous->solution == request->solution;
  Work work = { workings, reusable ? request->previous : &nothing, request->cache, request->area,
                context };

  workings->solution = vg_solution_ref (request->solution);
  workings->complete = vg_solution_is_complete (request->solution);
  workings->finished = vg_solution_get_finished (request->solution);
  workings->view = *request->view;
  workings->reference = request->reference != NULL ? vg_solution_ref (request->reference) : NULL;
  workings->overlays = request->overlays != NULL ? g_array_ref (request->overlays) : NULL;
  workings->tests = g_array_new (FALSE, FALSE, sizeof (VgTest));
  workings->notes = g_array_new (FALSE, FALSE, sizeof (VgNote));
  g_array_set_clear_func (workings->notes, clear_note);

  for (VgLayer layer = 0; layer < VG_N_LAYERS && !vg_context_is_stopped (context, NULL); layer++)
    if (vg_view_shows (&workings->view, layer))
      run_task (&work, layer);

  return vg_context_is_stopped (context, error) ? NULL : g_steal_pointer (&workings);
}

/* @view without what only the painter reads. */
static VgView
get_needs (const VgView *view)
{
  VgView needs = *view;

  needs.layers &= ~(VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_MOVES)
                    | VG_LAYER_BIT (VG_LAYER_REGIONS) | VG_LAYER_BIT (VG_LAYER_HEAT)
                    | VG_LAYER_BIT (VG_LAYER_VECTOGRAMS) | VG_LAYER_BIT (VG_LAYER_ZONES));
  needs.axes = VG_AXES_BOOK;
  needs.zone_player = VG_E;
  needs.stage = VG_STAGE_ALL;
  needs.has_selection = view->has_selection && vg_view_shows (view, VG_LAYER_PATHS);
  return needs;
}

gboolean
vg_workings_satisfies (const VgWorkings *workings, const VgWorkingsRequest *request)
{
  VgView had, wanted;

  if (workings == NULL || workings->solution != request->solution
      || workings->reference != request->reference || workings->overlays != request->overlays
      || workings->complete != vg_solution_is_complete (request->solution)
      || !vg_rect_equal (workings->finished, vg_solution_get_finished (request->solution)))
    return FALSE;
  had = get_needs (&workings->view);
  wanted = get_needs (request->view);
  return vg_view_equal (&had, &wanted);
}

VgWorkings *
vg_workings_ref (const VgWorkings *workings)
{
  return g_atomic_rc_box_acquire ((VgWorkings *) workings);
}

static void
clear_workings (gpointer data)
{
  VgWorkings *workings = data;

  for (guint i = 0; i < workings->n_tracks; i++)
    vg_track_unref (workings->tracks[i]);
  g_clear_pointer (&workings->losing, vg_losing_positions_unref);
  g_clear_pointer (&workings->choices, g_atomic_rc_box_release);
  g_clear_pointer (&workings->fates, vg_lengths_unref);
  g_clear_pointer (&workings->stages, vg_stages_unref);
  g_clear_pointer (&workings->direct, vg_barrier_unref);
  g_clear_pointer (&workings->barrier, vg_barrier_unref);
  g_clear_pointer (&workings->overlays, g_array_unref);
  g_clear_pointer (&workings->reference, vg_solution_unref);
  g_array_unref (workings->tests);
  g_array_unref (workings->notes);
  vg_solution_unref (workings->solution);
}

void
vg_workings_unref (VgWorkings *workings)
{
  g_atomic_rc_box_release_full (workings, clear_workings);
}

guint
vg_workings_count_notes (const VgWorkings *workings)
{
  return workings->notes->len;
}

const VgNote *
vg_workings_get_note (const VgWorkings *workings, guint index)
{
  return &g_array_index (workings->notes, VgNote, index);
}

const VgSolution *
vg_workings_get_solution (const VgWorkings *workings)
{
  return workings->solution;
}

const VgBarrier *
vg_workings_get_barrier (const VgWorkings *workings)
{
  return workings->barrier;
}

const VgBarrier *
vg_workings_get_direct (const VgWorkings *workings)
{
  return workings->direct;
}

const VgStages *
vg_workings_get_stages (const VgWorkings *workings)
{
  return workings->stages;
}

const VgLengths *
vg_workings_get_lengths (const VgWorkings *workings)
{
  return workings->fates;
}

guint
vg_workings_count_paths (const VgWorkings *workings)
{
  return workings->n_tracks;
}

const VgPaths *
vg_workings_get_paths (const VgWorkings *workings, guint index)
{
  return workings->tracks[index]->paths;
}

VgChoiceTotals
vg_workings_get_totals (const VgWorkings *workings)
{
  return workings->totals;
}
