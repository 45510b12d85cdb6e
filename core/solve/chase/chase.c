#include "core/solve/chase/chase.h"

#include "core/base/crew.h"
#include "core/solve/chase/atlas.h"
#include "core/solve/kernels.h"

#include <glib/gi18n.h>
#include <math.h>

/* Bytes for a position, besides its two cells: the sets of all the legs; or with costs, a slot for
 * each leg and a share of the queue. And bytes for each node of each token. */
#define FRONT_BYTES 4
#define TOLL_BYTES 48
#define NODE_BYTES 1024

/* Threads fill so many cells at a time. */
#define CHUNK_CELLS (1 << 19)

static double
estimate_bytes (const VgGame *game, double nodes)
{
  return pow (nodes, game->n_tokens)
             * (2.0 * sizeof (VgCell) + (game->objective->has_costs ? TOLL_BYTES : FRONT_BYTES))
         + nodes * game->n_tokens * NODE_BYTES;
}

gboolean
vg_chase_check_room (const VgGame *game, const VgContext *context, GError **error)
{
  double nodes = vg_rect_size (game->lattice), needed = estimate_bytes (game, nodes);
  int64_t fits = 0;

  if (vg_memory_check (context, needed, NULL))
    return TRUE;
  for (int64_t large = (int64_t) ceil (sqrt (nodes)); fits + 1 < large;)
    {
      int64_t side = (fits + large) / 2;

      *(vg_memory_check (context, estimate_bytes (game, (double) (side * side)), NULL) ? &fits
                                                                                       : &large) =
          side;
    }
  if (fits == 0)
    return vg_memory_check (context, needed, error);

  g_autofree char *size = vg_memory_format_size (needed);
  return vg_fail (
      error, VG_ERROR_MEMORY, game->lattice_line,
      _ ("with %d tokens this map would need %s of memory, more than the budget has; one of "
         "%" PRId64 " × %" PRId64 " nodes would fit"),
      game->n_tokens, size, fits, fits);
}

/* ---- The cells ---- */

typedef struct
{
  const VgAtlas *atlas;
  VgCell *cells;
  _Atomic gsize taken; /* sheets */
  VgCell *pattern;     /* a sheet that has no state, and then one that has */
  guint8 *has_states;  /* by sheet */
} Filling;

static void
fill_sheets (gpointer data, guint member)
{
  Filling *filling = data;
  const VgSolution *solution = filling->atlas->solution;
  gsize size = vg_frame_count_cells (&solution->frame), chunk = CHUNK_CELLS / size + 1;
  gsize count = (gsize) vg_sheets_size (&solution->sheets);

  for (gsize first; (first = atomic_fetch_add (&filling->taken, chunk)) < count
                    && !vg_context_is_stopped (filling->atlas->context, NULL);)
    for (gsize sheet = first; sheet < MIN (first + chunk, count); sheet++)
      memcpy (filling->cells + sheet * size,
              filling->pattern + (filling->has_states[sheet] ? size : 0), size * sizeof (VgCell));
}

/* Gives each state the worth of endless play, unless it is stuck. */
static gboolean
fill_cells (const VgAtlas *atlas, VgCell *cells)
{
  const VgSolution *solution = atlas->solution;
  const VgSpot *spots = atlas->inner->spots;
  gsize size = vg_frame_count_cells (&solution->frame),
        count = (gsize) vg_sheets_size (&solution->sheets);
  g_autofree VgCell *pattern = g_new (VgCell, 2 * size);
  g_autofree guint8 *has_states = g_new0 (guint8, count);

  for (gsize i = 0; i < 2 * size; i++)
    pattern[i] = VG_CELL_BLOCKED;
  for (guint32 node = 0; node < atlas->inner->count; node++)
    for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
      pattern[size + vg_frame_index_line (&solution->frame, 0, mover) + spots[node].cell] =
          vg_cell_from_value (solution->objective->endless);
  for (gsize row = 0; row < atlas->rows; row++)
    has_states[vg_atlas_get_row_cell (atlas, row, VG_E) / size] = TRUE;
  vg_crew_run ((guint) MIN (vg_context_count_threads (atlas->context), count * size / CHUNK_CELLS),
               fill_sheets, &(Filling){ atlas, cells, 0, pattern, has_states });

  for (const VgChaseExit *exit = atlas->exits; exit < atlas->exits + atlas->n_exits; exit++)
    VG_FOR_BITS (rest, exit->bits)
      cells[vg_atlas_get_row_cell (atlas, exit->row, exit->mover)
            + spots[vg_word_get_node (exit->word, rest)].cell] =
          exit->is_stuck ? vg_cell_from_value (exit->worth) : VG_CELL_BLOCKED;
  return !vg_context_is_stopped (atlas->context, atlas->error);
}

static gboolean
spread (const VgAtlas *atlas, VgChaseOutput output)
{
  return atlas->rows * atlas->words == 0
         || (atlas->solution->objective->has_costs ? vg_atlas_spread_tolls
                                                   : vg_atlas_spread_fronts) (atlas, output);
}

static gsize
count_cells (const VgSolution *solution)
{
  return vg_frame_count_cells (&solution->frame) * (gsize) vg_sheets_size (&solution->sheets);
}

static gboolean
sum_up (VgSolution *solution, GError **error)
{
  gsize first = 0;

  vg_kernels_get (VG_METHOD_FASTEST)
      ->tally (solution->cells, count_cells (solution), &solution->summary);
  solution->effort.states[VG_ENGINE_TOKENS] = solution->summary.states;
  if (solution->summary.range.high <= VG_MAX_PAYOFF)
    return TRUE;
  while (solution->cells[first] != vg_cell_from_value (solution->summary.range.high))
    first++;
  return vg_solution_refuse_value (solution, first, error);
}

gboolean
vg_chase_run (VgSolver *solver, const VgBoard *board)
{
  if (!vg_solver_begin (solver, board,
                        vg_frame_make (vg_board_get_game (board)->lattice, FALSE, 0, 1)))
    return FALSE;

  VgSolution *solution = solver->solution;
  g_auto (VgAtlas) atlas = { solution, solver->context, solver->error };
  if (!vg_atlas_build (&atlas))
    return FALSE;
  if (atlas.has_refunds)
    {
      g_clear_pointer (&solver->solution, vg_solution_unref);
      return TRUE;
    }
  return fill_cells (&atlas, solution->cells) && spread (&atlas, (VgChaseOutput){ solution->cells })
         && sum_up (solution, solver->error);
}

/* ---- Lengths ---- */

static VgCount *
find_lengths (const VgSolution *solution, const VgContext *context, GError **error)
{
  g_auto (VgAtlas) atlas = { solution, context, error };
  VgCount *lengths =
      vg_memory_alloc (context, (double) count_cells (solution), sizeof *lengths, error);

  if (lengths != NULL
      && !(vg_atlas_build (&atlas) && spread (&atlas, (VgChaseOutput){ .lengths = lengths })))
    g_clear_pointer (&lengths, vg_memory_free);
  return lengths;
}

gboolean
vg_solution_prepare_lengths (const VgSolution *solution, const VgContext *context)
{
  VgCount *none = NULL;

  if (solution->effort.states[VG_ENGINE_TOKENS] == 0 || atomic_load (&solution->lengths) != NULL)
    return atomic_load (&solution->lengths) != NULL;

  VgCount *lengths = find_lengths (solution, context, NULL);
  if (!atomic_compare_exchange_strong (&((VgSolution *) solution)->lengths, &none, lengths))
    vg_memory_free (lengths);
  return atomic_load (&solution->lengths) != NULL;
}

VgCount
vg_solution_get_length (const VgSolution *solution, VgState state)
{
  return atomic_load (&solution->lengths)[vg_solution_index (solution, state)];
}
