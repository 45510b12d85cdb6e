#include "core/solve/fast/prefault.h"

#include "core/base/system.h"

/* The size of a huge page, and a multiple of every smaller one. */
#define PIECE ((gsize) 2 << 20)
#define FEWEST_PIECES 2

struct VgPrefault
{
  char *start;
  gsize pieces;
  gsize first; /* the piece at which the wave starts */
  int direction;
  atomic_bool stop;
  GThread *thread;
};

static gpointer
run (VgPrefault *prefault)
{
  for (gsize i = 0; i < prefault->pieces && !atomic_load (&prefault->stop); i++)
    {
      gsize piece = (prefault->first + (prefault->direction > 0 ? i : prefault->pieces - i))
                    % prefault->pieces;
      if (!vg_system_fill_pages (prefault->start + piece * PIECE, PIECE))
        break;
    }
  return NULL;
}

VgPrefault *
vg_prefault_start (VgSolver *solver)
{
  VgSolution *solution = solver->solution;
  const VgFrame *frame = &solution->frame;
  gsize bytes = vg_frame_count_cells (frame) * (gsize) solver->order.count * sizeof (VgCell);
  gsize lead = PIECE - (guintptr) solution->cells % PIECE;
  if (bytes < lead + FEWEST_PIECES * PIECE || vg_context_count_threads (solver->context) == 1)
    return NULL;

  VgSpan lines = vg_frame_get_lines (frame, frame->area);
  gsize first = vg_frame_index_line (frame, frame->direction > 0 ? lines.first : lines.last, VG_E)
                * sizeof (VgCell);
  VgPrefault *prefault = g_new0 (VgPrefault, 1);
  prefault->start = (char *) solution->cells + lead;
  prefault->pieces = (bytes - lead) / PIECE;
  prefault->first = MIN (first / PIECE, prefault->pieces - 1);
  prefault->direction = frame->direction;
  if (solver->order.count > 1)
    {
      prefault->direction = solver->order.strides[0] > 0 ? 1 : -1;
      prefault->first = prefault->direction > 0 ? 0 : prefault->pieces - 1;
    }
  prefault->thread = g_thread_try_new ("prefault", (GThreadFunc) run, prefault, NULL);
  if (prefault->thread == NULL)
    g_clear_pointer (&prefault, g_free);
  solution->effort.helped = prefault != NULL;
  return prefault;
}

void
vg_prefault_stop (VgPrefault *prefault)
{
  atomic_store (&prefault->stop, TRUE);
  g_thread_join (prefault->thread);
  g_free (prefault);
}
