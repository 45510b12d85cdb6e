#include "core/base/runner.h"

#include "core/base/memory.h"

/* GLib's queues order memory in a way that ThreadSanitizer cannot see, so each hand-over says so.
 */
#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#define HAND_OVER(pointer) __tsan_release (pointer)
#define TAKE_OVER(pointer) __tsan_acquire (pointer)
#else
#define HAND_OVER(pointer) ((void) (pointer))
#define TAKE_OVER(pointer) ((void) (pointer))
#endif

#define PROGRESS_INTERVAL_MS 16
#define PROGRESS_WHOLE 1000000
#define NO_PROGRESS (-1)

typedef struct
{
  const VgJobFuncs *funcs;
  gpointer data, user_data;
  GCancellable *cancellable;
  GError *error;
  int progress, has_news; /* atomic */

  /* The rest is the main thread's. */
  VgRunner *runner; /* NULL once the runner is gone */
  char *label;
  gboolean abandoned;
} VgJob;

struct _VgRunner
{
  GObject parent_instance;
  VgJob *launched; /* on a worker, superseded or not */
  VgJob *wanted;   /* whose `done` is to come; it waits unless it is the launched one */
  guint ticker;
};

G_DEFINE_FINAL_TYPE (VgRunner, vg_runner, G_TYPE_OBJECT)

static guint changed_signal;

/* Errands are done in order on one thread. Jobs are launched by an errand too, which is how memory
 * that was given up is free before the next job asks for more. */
typedef struct
{
  GDestroyNotify func;
  gpointer data;
} Errand;

static GThreadPool *errands, *workers;
static int outstanding; /* atomic: errands and launched jobs */

static void
run_errand (gpointer data, gpointer unused)
{
  Errand *errand = data;
  TAKE_OVER (errand);
  errand->func (errand->data);
  g_free (errand);
  if (g_atomic_int_dec_and_test (&outstanding))
    g_main_context_wakeup (NULL);
}

static gboolean finish_job (gpointer data);

static void
set_progress (double fraction, gpointer data)
{
  VgJob *job = data;
  g_atomic_int_set (&job->progress, (int) (CLAMP (fraction, 0, 1) * PROGRESS_WHOLE));
  g_atomic_int_set (&job->has_news, TRUE);
}

static void
run_job (gpointer data, gpointer unused)
{
  VgJob *job = data;
  TAKE_OVER (job);
  VgContext context = { job->cancellable, job->funcs->shows_progress ? set_progress : NULL, job,
                        .patient = TRUE };
  if (!vg_context_is_stopped (&context, &job->error)
      && !job->funcs->run (job->data, &context, &job->error) && job->error == NULL)
    vg_context_is_stopped (&context, &job->error);
  HAND_OVER (job);
  g_idle_add_full (G_PRIORITY_DEFAULT, finish_job, job, NULL);
}

void
vg_free_later (gpointer data, GDestroyNotify free)
{
  if (data == NULL)
    return;
  if (errands == NULL)
    {
      workers = g_thread_pool_new (run_job, NULL, -1, FALSE, NULL);
      errands = g_thread_pool_new (run_errand, NULL, 1, TRUE, NULL);
    }
  Errand *errand = g_new (Errand, 1);
  *errand = (Errand){ free, data };
  g_atomic_int_inc (&outstanding);
  HAND_OVER (errand);
  g_thread_pool_push (errands, errand, NULL);
}

void
vg_runner_wait_for_all (void)
{
  while (g_atomic_int_get (&outstanding) > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
give_to_worker (gpointer job)
{
  HAND_OVER (job);
  g_thread_pool_push (workers, job, NULL);
}

static void
free_job (gpointer data)
{
  VgJob *job = data;
  if (job->funcs->free != NULL)
    job->funcs->free (job->data);
  if (job->abandoned)
    atomic_fetch_sub (&vg_budget_get_shared ()->abandoned, 1);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
  g_free (job->label);
  g_free (job);
}

static gboolean
report_progress (gpointer data)
{
  g_autoptr (VgRunner) self = g_object_ref (data);
  VgJob *job = self->wanted;
  if (job != NULL && g_atomic_int_compare_and_exchange (&job->has_news, TRUE, FALSE))
    {
      if (job->funcs->progress != NULL)
        job->funcs->progress (job->data, job->user_data);
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_CONTINUE;
}

static void
launch_wanted (VgRunner *self)
{
  if (self->launched != NULL || self->wanted == NULL)
    return;
  self->launched = self->wanted;
  self->ticker = g_timeout_add (PROGRESS_INTERVAL_MS, report_progress, self);
  g_atomic_int_inc (&outstanding);
  vg_free_later (self->launched, give_to_worker);
}

static gboolean
finish_job (gpointer data)
{
  VgJob *job = data;
  TAKE_OVER (job);
  g_autoptr (VgRunner) self = job->runner != NULL ? g_object_ref (job->runner) : NULL;
  gboolean wanted = self != NULL && self->wanted == job;

  /* The job counts as launched until it is freed, so one that `done` starts waits for that. */
  if (wanted)
    {
      self->wanted = NULL;
      if (job->funcs->done != NULL)
        job->funcs->done (job->data, job->error, job->user_data);
    }
  vg_free_later (job, free_job);
  if (self != NULL)
    {
      self->launched = NULL;
      g_clear_handle_id (&self->ticker, g_source_remove);
      launch_wanted (self);
    }
  if (wanted)
    g_signal_emit (self, changed_signal, 0);
  g_atomic_int_add (&outstanding, -1);
  return G_SOURCE_REMOVE;
}

static void
supersede (VgRunner *self)
{
  VgJob *job = g_steal_pointer (&self->wanted);
  if (job == NULL)
    return;
  g_cancellable_cancel (job->cancellable);
  job->abandoned = TRUE;
  atomic_fetch_add (&vg_budget_get_shared ()->abandoned, 1);
  if (job != self->launched)
    vg_free_later (job, free_job);
}

void
vg_runner_start (VgRunner *self, const char *label, const VgJobFuncs *funcs, gpointer data,
                 gpointer user_data)
{
  g_return_if_fail (VG_IS_RUNNER (self));

  supersede (self);
  self->wanted = g_new (VgJob, 1);
  *self->wanted = (VgJob){
    .funcs = funcs,
    .data = data,
    .user_data = user_data,
    .cancellable = g_cancellable_new (),
    .progress = NO_PROGRESS,
    .runner = self,
    .label = g_strdup (label),
  };
  launch_wanted (self);
  g_signal_emit (self, changed_signal, 0);
}

void
vg_runner_cancel (VgRunner *self)
{
  if (self->wanted != NULL)
    g_cancellable_cancel (self->wanted->cancellable);
}

void
vg_runner_abandon (VgRunner *self)
{
  if (self->wanted == NULL)
    return;
  supersede (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
vg_runner_is_busy (VgRunner *self)
{
  return self->wanted != NULL;
}

const char *
vg_runner_get_label (VgRunner *self)
{
  return self->wanted != NULL ? self->wanted->label : NULL;
}

double
vg_runner_get_progress (VgRunner *self)
{
  int progress = self->wanted != NULL ? g_atomic_int_get (&self->wanted->progress) : NO_PROGRESS;
  return (double) progress / PROGRESS_WHOLE;
}

VgRunner *
vg_runner_new (void)
{
  return g_object_new (VG_TYPE_RUNNER, NULL);
}

static void
vg_runner_dispose (GObject *object)
{
  VgRunner *self = VG_RUNNER (object);
  supersede (self);
  if (self->launched != NULL)
    self->launched->runner = NULL;
  self->launched = NULL;
  g_clear_handle_id (&self->ticker, g_source_remove);
  G_OBJECT_CLASS (vg_runner_parent_class)->dispose (object);
}

static void
vg_runner_class_init (VgRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vg_runner_dispose;
  changed_signal = g_signal_new ("changed", VG_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
vg_runner_init (VgRunner *self)
{
}
