#include "core/analysis/cache-private.h"

#include <glib/gi18n.h>
#include <pthread.h>

/* Answers about the whole lattice on every sheet are few, and all are kept. Of those about a part
 * or a node, the latest are. */
#define KEPT_PARTS 8

#define PATIENCE_US 500

typedef struct
{
  const VgAnalysis *analysis;
  VgQuestion question;
  gpointer result; /* NULL while some thread is working it out */
} Answer;

struct VgCache
{
  VgBoard *board;
  VgSolveOptions options;

  pthread_mutex_t lock; /* over the rest; ThreadSanitizer does not know GMutex */
  VgSolution *widest;
  gboolean widening;
  GArray *answers; /* of Answer, the latest last */
};

VgCache *
vg_cache_new (const VgSolution *solution, const VgSolveOptions *options)
{
  VgCache *cache = g_atomic_rc_box_new0 (VgCache);

  cache->board = vg_board_ref (vg_solution_get_board (solution));
  cache->options = options != NULL ? *options : (VgSolveOptions){ 0 };
  cache->options.area = NULL;
  cache->options.filter = NULL;
  pthread_mutex_init (&cache->lock, NULL);
  cache->widest = vg_solution_ref (solution);
  cache->answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  return cache;
}

VgCache *
vg_cache_solve (const VgGame *game, const VgSolveOptions *options, const VgContext *context,
                GError **error)
{
  VgSolveOptions first = options != NULL ? *options : (VgSolveOptions){ 0 };

  first.goal = VG_GOAL_NONE;
  g_autoptr (VgSolution) solution = vg_solve (game, &first, context, error);
  return solution != NULL ? vg_cache_new (solution, options) : NULL;
}

static gboolean
is_about_the_same (const VgQuestion *a, const VgQuestion *b)
{
  return vg_rect_equal (a->area, b->area) && vg_sheets_equal (&a->sheets, &b->sheets);
}

/* Drops all but the latest @kept answers, or with @parts_only of those about a part. Returns
 * whether it dropped any. */
static gboolean
forget (VgCache *cache, guint kept, gboolean parts_only)
{
  g_autoptr (GArray) dropped = g_array_new (FALSE, FALSE, sizeof (Answer));
  VgQuestion whole = vg_cache_pose (cache, NULL, NULL, 0);
  guint seen = 0;

  pthread_mutex_lock (&cache->lock);
  for (guint i = cache->answers->len; i-- > 0;)
    {
      Answer answer = g_array_index (cache->answers, Answer, i);
      if (answer.result == NULL || (parts_only && is_about_the_same (&answer.question, &whole))
          || seen++ < kept)
        continue;
      g_array_append_val (dropped, answer);
      g_array_remove_index (cache->answers, i);
    }
  pthread_mutex_unlock (&cache->lock);
  for (guint i = 0; i < dropped->len; i++)
    g_array_index (dropped, Answer, i).analysis->unref (g_array_index (dropped, Answer, i).result);
  return dropped->len > 0;
}

static void
cache_clear (VgCache *cache)
{
  forget (cache, 0, FALSE);
  g_array_unref (cache->answers);
  vg_solution_unref (cache->widest);
  pthread_mutex_destroy (&cache->lock);
  vg_board_unref (cache->board);
}

VG_DEFINE_SHARED (VgCache, vg_cache, cache_clear)

const VgBoard *
vg_cache_get_board (const VgCache *cache)
{
  return cache->board;
}

const VgGame *
vg_cache_get_game (const VgCache *cache)
{
  return vg_board_get_game (cache->board);
}

const VgSolveOptions *
vg_cache_get_options (const VgCache *cache)
{
  return &cache->options;
}

VgQuestion
vg_cache_pose (const VgCache *cache, const VgRect *area, const VgSheets *sheets, int variant)
{
  const VgGame *game = vg_cache_get_game (cache);
  return (VgQuestion){ vg_rect_intersect (game->lattice, area != NULL ? *area : VG_RECT_ALL),
                       sheets != NULL ? vg_sheets_intersect (&game->sheets, sheets->ranges)
                                      : game->sheets,
                       variant };
}

VgQuestion
vg_cache_pose_sheet (const VgCache *cache, const VgRect *area, VgSheet sheet, int variant)
{
  VgQuestion question = vg_cache_pose (cache, area, NULL, variant);
  question.sheets = vg_sheets_make_single (sheet);
  return question;
}

VgSolution *
vg_cache_dup_widest (VgCache *cache)
{
  pthread_mutex_lock (&cache->lock);
  VgSolution *widest = vg_solution_ref (cache->widest);
  pthread_mutex_unlock (&cache->lock);
  return widest;
}

/* Lets go of the lock for a moment. A condition variable would not wake on cancellation. On FALSE
 * the lock is not taken again. */
static gboolean
wait_for_others (VgCache *cache, const VgContext *context, GError **error)
{
  pthread_mutex_unlock (&cache->lock);
  g_usleep (PATIENCE_US);
  if (vg_context_is_stopped (context, error))
    return FALSE;
  pthread_mutex_lock (&cache->lock);
  return TRUE;
}

/* vg_solution_widen(), by one thread at a time and once for each margin. */
static VgWidening
widen (VgCache *cache, VgSolution **solution, const VgContext *context, GError **error)
{
  pthread_mutex_lock (&cache->lock);
  while (cache->widening && cache->widest == *solution)
    if (!wait_for_others (cache, context, error))
      return VG_WIDEN_FAILED;
  gboolean is_done = cache->widest != *solution;
  cache->widening |= !is_done;
  pthread_mutex_unlock (&cache->lock);

  g_autoptr (VgSolution) last = *solution;
  *solution = vg_cache_dup_widest (cache);
  if (is_done)
    return VG_WIDEN_DONE;

  VgWidening widening = vg_solution_widen (solution, &cache->options, context, error);
  pthread_mutex_lock (&cache->lock);
  vg_solution_unref (cache->widest);
  cache->widest = vg_solution_ref (*solution);
  cache->widening = FALSE;
  pthread_mutex_unlock (&cache->lock);
  return widening;
}

/* Running out of memory after a first result only ends the widening. */
static gpointer
work_out (VgCache *cache, const VgAnalysis *analysis, VgQuestion question, const VgContext *context,
          GError **error)
{
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);
  g_autoptr (GError) failure = NULL;
  gpointer result = NULL;

  do
    {
      gpointer wider =
          analysis->attempt (&(VgAttempt){ question.area, question.sheets, question.variant,
                                           solution, &cache->options, context },
                             &failure);
      if (wider == NULL)
        break;
      g_clear_pointer (&result, analysis->unref);
      result = wider;
    }
  while (analysis->is_settled != NULL && !analysis->is_settled (result)
         && widen (cache, &solution, context, &failure) == VG_WIDEN_DONE);

  if (failure != NULL && (result == NULL || !g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY)))
    {
      g_clear_pointer (&result, analysis->unref);
      g_propagate_error (error, g_steal_pointer (&failure));
    }
  else if (analysis->warn != NULL)
    {
      g_autofree char *reason =
          failure != NULL
              ? g_strdup_printf (_ ("memory ran out at a wider margin (%s)"), failure->message)
              : vg_solution_dup_stop_reason (solution);
      analysis->warn (result, reason);
    }
  return result;
}

/* Takes the answer to the question of @answer out of the list, and into @answer. FALSE if there is
 * none. The lock is held. */
static gboolean
take_answer (VgCache *cache, Answer *answer)
{
  for (guint i = 0; i < cache->answers->len; i++)
    {
      Answer known = g_array_index (cache->answers, Answer, i);
      if (known.analysis == answer->analysis && known.question.variant == answer->question.variant
          && is_about_the_same (&known.question, &answer->question))
        {
          *answer = known;
          g_array_remove_index (cache->answers, i);
          return TRUE;
        }
    }
  return FALSE;
}

gpointer
vg_cache_ask (VgCache *cache, const VgAnalysis *analysis, VgQuestion question,
              const VgContext *context, GError **error)
{
  Answer answer = { analysis, question };
  g_autoptr (GError) failure = NULL;

  if (vg_context_is_stopped (context, error))
    return NULL;
  pthread_mutex_lock (&cache->lock);
  for (;;)
    {
      gboolean is_known = take_answer (cache, &answer);
      g_array_append_val (cache->answers, answer);
      if (!is_known || answer.result != NULL)
        break;
      if (!wait_for_others (cache, context, error))
        return NULL;
    }
  gpointer result = answer.result != NULL ? g_atomic_rc_box_acquire (answer.result) : NULL;
  pthread_mutex_unlock (&cache->lock);
  if (result != NULL)
    return result;

  /* Answers that are merely kept give way to one that is wanted. */
  result = work_out (cache, analysis, question, context, &failure);
  if (g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY) && forget (cache, 0, FALSE))
    result = work_out (cache, analysis, question, context, error);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  pthread_mutex_lock (&cache->lock);
  take_answer (cache, &answer);
  answer.result = result != NULL ? g_atomic_rc_box_acquire (result) : NULL;
  if (result != NULL)
    g_array_append_val (cache->answers, answer);
  pthread_mutex_unlock (&cache->lock);
  forget (cache, KEPT_PARTS, TRUE);
  return result;
}

char *
vg_explain (const char *what, const char *reason)
{
  /* Translators: what is not settled, and why. */
  return reason != NULL ? g_strdup_printf (_ ("%s: %s."), what, reason)
                        : g_strconcat (what, ".", NULL);
}
