#include "core/study/sweep.h"

#include "core/base/crew.h"
#include "core/text/label.h"

#include <glib/gi18n.h>
#include <pthread.h>

typedef struct
{
  VgBounds bounds[2], proofs[2]; /* by mover */
  gboolean finished;
} Run;

struct VgSweep
{
  VgGame *game;
  GPtrArray *varied; /* of VgSettings */
  VgVec node;
  VgSheet sheet;
  VgRect held;
  VgAxes axes;
  guint n_runs;
  Run *runs;
};

/* Workers that take the unfinished runs in order. */
typedef struct
{
  VgSweep *sweep;
  const VgContext *context;
  guint n_workers;
  VgSolveOptions options; /* these two are of one run */
  VgContext each;

  pthread_mutex_t lock; /* for the rest; ThreadSanitizer does not know GMutex */
  guint next;
  guint n_finished;
  guint end; /* the first run that has failed, or the number of runs */
  GError *error;
} Crew;

static VgRect
get_held (const VgSweepRequest *request)
{
  return request->held != NULL ? *request->held : VG_RECT_ALL;
}

/* @game with @held on its lattice, and @node too if its world then has such a node. */
static VgGame *
grow (const VgGame *game, VgRect held, VgVec node)
{
  g_autoptr (VgGame) holding = vg_game_with_area (game, held);

  if (!vg_rect_contains (vg_game_get_world (holding), node))
    return g_steal_pointer (&holding);
  return vg_game_with_area (holding, vg_rect_spanning (node, node));
}

static gboolean
check_names (const VgSweepRequest *request, GError **error)
{
  for (guint i = 0; i < request->n_varied; i++)
    {
      const char *name = vg_settings_get_name (request->varied[i]);

      if (!vg_game_check_parameter (request->game, name, error))
        return FALSE;
      for (guint j = 0; j < i; j++)
        if (g_str_equal (name, vg_settings_get_name (request->varied[j])))
          return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("the parameter “%s” is varied twice"),
                          name);
    }
  return TRUE;
}

/* G_MAXUINT64 if there are even more. */
static guint64
count_runs (const VgSweepRequest *request)
{
  guint64 runs = 1;

  for (guint i = 0; i < request->n_varied; i++)
    if (!g_uint64_checked_mul (&runs, runs, vg_settings_count (request->varied[i])))
      return G_MAXUINT64;
  return runs;
}

gboolean
vg_sweep_check (const VgSweepRequest *request, GError **error)
{
  if (!check_names (request, error)
      || !vg_game_check_columns (request->game, request->sheet, error))
    return FALSE;

  g_autoptr (VgGame) game = grow (request->game, get_held (request), request->node);
  double states = 2 * vg_game_count_nodes (game);
  guint64 most = (guint64) CLAMP (VG_MAX_SWEEP_STATES / states, 1, VG_MAX_SWEEP_RUNS);
  guint64 runs = count_runs (request);

  if (runs <= most)
    return TRUE;
  if (runs == G_MAXUINT64)
    return vg_fail (error, VG_ERROR_LIMIT, 0,
                    _ ("this sweep is more than %" PRIu64
                       " runs, and the limit for a lattice of this "
                       "size is %" PRIu64 ": use shorter ranges, or steps as in 0..1000:50"),
                    runs, most);
  return vg_fail (error, VG_ERROR_LIMIT, 0,
                  ngettext ("this sweep is %" PRIu64
                            " run, and the limit for a lattice of this size "
                            "is %" PRIu64 ": use shorter ranges, or steps as in 0..1000:50",
                            "this sweep is %" PRIu64 " runs, and the limit for a lattice of this "
                            "size is %" PRIu64 ": use shorter ranges, or steps as in 0..1000:50",
                            runs),
                  runs, most);
}

static VgGame *
new_game_of_run (const VgSweep *sweep, guint run, GError **error)
{
  g_autoptr (VgGame) game = vg_game_copy (sweep->game);

  for (guint i = 0; i < sweep->varied->len; i++)
    vg_game_set_value (game, vg_settings_get_name (vg_sweep_get_varied (sweep, i)),
                       vg_sweep_get_setting (sweep, run, i), NULL);
  return vg_game_follow_values (game, error) ? grow (game, sweep->held, sweep->node) : NULL;
}

/* Leaves the run unfinished if the others leave it too little memory, so that it is tried again
 * with fewer workers. */
static gboolean
solve_run (const Crew *crew, guint index, GError **error)
{
  VgVec node = crew->sweep->node;
  VgSheet sheet = crew->sweep->sheet;
  Run *run = &crew->sweep->runs[index];
  g_autoptr (VgGame) game = new_game_of_run (crew->sweep, index, error);
  g_autoptr (GError) failure = NULL;
  VgNodeKind kind;

  if (game == NULL || vg_context_is_stopped (crew->context, error))
    return FALSE;

  g_autoptr (VgBoard) board = vg_board_new (game);
  if (!vg_board_get_kind (board, node, sheet, &kind, error))
    return FALSE;
  if (kind != VG_NODE_PLAYABLE)
    {
      *run = (Run){ { VG_BOUNDS_MISSING, VG_BOUNDS_MISSING },
                    { VG_BOUNDS_MISSING, VG_BOUNDS_MISSING },
                    .finished = TRUE };
      return TRUE;
    }

  g_autoptr (VgSolution) solution = vg_solve (game, &crew->options, &crew->each, &failure);
  if (crew->n_workers > 1
      && (solution != NULL ? vg_solution_lacked_memory (solution)
                           : g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY)))
    return TRUE;
  if (solution == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      run->bounds[mover] = vg_solution_get (solution, vg_state_make (node, sheet, mover));
      run->proofs[mover] = vg_solution_get_proof (solution, vg_state_make (node, sheet, mover));
    }
  run->finished = TRUE;
  return TRUE;
}

/* Runs before a failed one are never dropped, so the failure that is kept is always the first. */
static void
work (gpointer data, guint member)
{
  Crew *crew = data;

  pthread_mutex_lock (&crew->lock);
  while (crew->next < crew->end)
    {
      guint index = crew->next++;
      g_autoptr (GError) error = NULL;

      if (crew->sweep->runs[index].finished)
        continue;

      pthread_mutex_unlock (&crew->lock);
      gboolean solved = solve_run (crew, index, &error);
      pthread_mutex_lock (&crew->lock);

      if (!solved && index < crew->end)
        {
          crew->end = index;
          g_clear_error (&crew->error);
          crew->error = g_steal_pointer (&error);
        }
      crew->n_finished += crew->sweep->runs[index].finished;
      vg_context_report (crew->context, (double) crew->n_finished / crew->sweep->n_runs);
    }
  pthread_mutex_unlock (&crew->lock);
}

/* One pass over the unfinished runs by @n_workers, which share the @threads.
 */
static void
run_crew (Crew *crew, guint n_workers, guint threads)
{
  crew->n_workers = n_workers;
  crew->each.threads = threads / n_workers;
  crew->next = 0;
  vg_crew_run (n_workers, work, crew);
}

static void
blame_run (const VgSweep *sweep, guint run, GError **error)
{
  g_autoptr (GString) settings = g_string_new (NULL);

  for (guint i = 0; i < sweep->varied->len; i++)
    g_string_append_printf (settings, "%s%s = %s", i > 0 ? ", " : "",
                            vg_settings_get_name (vg_sweep_get_varied (sweep, i)),
                            vg_number_spell (vg_sweep_get_setting (sweep, run, i)).text);
  /* Translators: this stands before an error; %s is like "a = 4, b = 2". */
  g_prefix_error (error, _ ("with %s: "), settings->str);
}

static gboolean
check_playable (const VgSweep *sweep, GError **error)
{
  for (guint run = 0; run < sweep->n_runs; run++)
    if (!vg_bounds_are_missing (vg_sweep_get_bounds (sweep, run, VG_E)))
      return TRUE;

  return vg_fail (error, VG_ERROR_REQUEST, 0,
                  _ ("the node %s is not playable, so it has no values"),
                  vg_label_ascii_node (sweep->node, sweep->sheet, VG_FORM_PAIR).text);
}

static VgSweep *
new_sweep (const VgSweepRequest *request)
{
  VgSweep *sweep = g_atomic_rc_box_new0 (VgSweep);

  sweep->game = vg_game_ref (request->game);
  sweep->varied = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_settings_unref);
  for (guint i = 0; i < request->n_varied; i++)
    g_ptr_array_add (sweep->varied, vg_settings_ref (request->varied[i]));
  sweep->node = request->node;
  sweep->sheet = request->sheet;
  sweep->held = get_held (request);
  sweep->axes = request->as_book ? VG_AXES_BOOK : VG_AXES_PLAIN;
  sweep->n_runs = (guint) count_runs (request);
  sweep->runs = g_new0 (Run, sweep->n_runs);
  return sweep;
}

VgSweep *
vg_sweep_solve (const VgSweepRequest *request, const VgContext *context, GError **error)
{
  if (!vg_sweep_check (request, error))
    return NULL;

  g_autoptr (VgSweep) sweep = new_sweep (request);
  guint threads = vg_context_count_threads (context);
  VgRect goal = vg_rect_spanning (request->node, request->node);
  g_autoptr (VgFilter) filter = vg_filter_new ();
  Crew crew = { .sweep = sweep,
                .context = context,
                .options = request->solve,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .end = sweep->n_runs };

  crew.options.goal = VG_GOAL_VALUES;
  crew.options.area = &goal;
  crew.options.filter = filter;
  for (int i = 0; i < request->sheet.count; i++)
    vg_filter_add (filter, 2 + i, (VgRange){ request->sheet.at[i], request->sheet.at[i] });
  crew.options.watch = NULL;
  crew.each = context != NULL ? *context : (VgContext){ 0 };
  crew.each.progress = NULL;
  for (guint n = MIN (threads, sweep->n_runs); n > 0 && crew.n_finished < sweep->n_runs; n /= 2)
    run_crew (&crew, n, threads);

  if (crew.error != NULL)
    {
      if (crew.error->domain == VG_ERROR)
        blame_run (sweep, crew.end, &crew.error);
      g_propagate_error (error, crew.error);
      return NULL;
    }
  return check_playable (sweep, error) ? g_steal_pointer (&sweep) : NULL;
}

static void
clear_sweep (VgSweep *sweep)
{
  vg_game_unref (sweep->game);
  g_ptr_array_unref (sweep->varied);
  g_free (sweep->runs);
}

VG_DEFINE_SHARED (VgSweep, vg_sweep, clear_sweep)

const VgGame *
vg_sweep_get_game (const VgSweep *sweep)
{
  return sweep->game;
}

VgVec
vg_sweep_get_node (const VgSweep *sweep)
{
  return sweep->node;
}

VgSheet
vg_sweep_get_sheet (const VgSweep *sweep)
{
  return sweep->sheet;
}

VgLabel
vg_sweep_name_node (const VgSweep *sweep)
{
  return vg_axes_name_node (sweep->axes, sweep->node, sweep->sheet, VG_FORM_PAIR);
}

guint
vg_sweep_count_varied (const VgSweep *sweep)
{
  return sweep->varied->len;
}

const VgSettings *
vg_sweep_get_varied (const VgSweep *sweep, guint index)
{
  return g_ptr_array_index (sweep->varied, index);
}

guint
vg_sweep_count_runs (const VgSweep *sweep)
{
  return sweep->n_runs;
}

VgNumber
vg_sweep_get_setting (const VgSweep *sweep, guint run, guint index)
{
  const VgSettings *settings = vg_sweep_get_varied (sweep, index);
  guint64 place = run;

  for (guint i = index + 1; i < sweep->varied->len; i++)
    place /= vg_settings_count (vg_sweep_get_varied (sweep, i));
  return vg_settings_get (settings, place % vg_settings_count (settings));
}

VgBounds
vg_sweep_get_bounds (const VgSweep *sweep, guint run, VgPlayer mover)
{
  return sweep->runs[run].bounds[mover];
}

VgBounds
vg_sweep_get_proof (const VgSweep *sweep, guint run, VgPlayer mover)
{
  return sweep->runs[run].proofs[mover];
}

guint
vg_sweep_count_unsettled (const VgSweep *sweep)
{
  guint count = 0;

  for (guint run = 0; run < sweep->n_runs; run++)
    {
      const VgBounds *bounds = sweep->runs[run].bounds;

      count += bounds[VG_E].low < bounds[VG_E].high || bounds[VG_P].low < bounds[VG_P].high;
    }
  return count;
}
