#include "core/figure/workings.h"

void
vg_workings_add_note (VgWorkings *workings, VgLayer layer, VgNoteKind kind, const char *text)
{
  GArray *notes = workings->notes;

  for (guint i = 0; text != NULL && i < notes->len; i++)
    if (g_array_index (notes, VgNote, i).layer == layer
        && g_str_equal (g_array_index (notes, VgNote, i).text, text))
      return;
  if (text != NULL)
    g_array_append_vals (notes, &(VgNote){ layer, kind, g_strdup (text) }, 1);
}

const GArray *
vg_workings_get_tests (const VgWorkings *workings, const VgView *view)
{
  const VgView *seen = &workings->view;

  return workings->direct != NULL && view->has_trial && seen->has_trial
                 && view->first == seen->first && vg_vec_equal (view->trial, seen->trial)
             ? workings->tests
             : NULL;
}

static void
clear_workings (VgWorkings *workings)
{
  for (guint i = 0; i < workings->n_tracks; i++)
    vg_track_unref (workings->tracks[i]);
  for (guint i = 0; i < workings->notes->len; i++)
    g_free (g_array_index (workings->notes, VgNote, i).text);
  g_array_unref (workings->notes);
  for (guint i = 0; i < workings->n_odds; i++)
    vg_odds_unref (workings->odds[i]);
  vg_cloud_unref (workings->cloud);
  vg_line_unref (workings->played);
  vg_grundy_unref (workings->grundy);
  vg_losing_positions_unref (workings->losing);
  g_clear_pointer (&workings->choices, g_atomic_rc_box_release);
  vg_endless_unref (workings->endless);
  vg_lengths_unref (workings->fates);
  vg_stages_unref (workings->stages);
  g_free (workings->agreement);
  g_array_unref (workings->tests);
  vg_barrier_unref (workings->direct);
  vg_barrier_unref (workings->barrier);
  g_clear_pointer (&workings->overlays, g_array_unref);
  vg_solution_unref (workings->reference);
  vg_solution_unref (workings->solution);
}

VG_DEFINE_SHARED (VgWorkings, vg_workings, clear_workings)
