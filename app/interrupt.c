#include "app/interrupt.h"

#include "app/terminal.h"

#include <pthread.h>
#include <signal.h>

#define STACK_SIZE ((gsize) 256 * 1024)
#define MOMENT ((struct timespec){ .tv_nsec = 500000000 })
/* `timeout` and sudo send one signal twice, and that must not count as insisting. */
#define ECHO (100 * G_TIME_SPAN_MILLISECOND)

static struct
{
  sigset_t signals;
  GCancellable *cancellable;
  gboolean writes_file;
  int received; /* atomic */
} watch;

/* A thread, because a signal handler may not cancel a GCancellable and commands run no main loop.
 */
static void *
await_signals (void *unused)
{
  int received = 0;
  sigwait (&watch.signals, &received);
  g_atomic_int_set (&watch.received, received);
  g_cancellable_cancel (watch.cancellable);

  gint64 first = g_get_monotonic_time ();
  do
    sigtimedwait (&watch.signals, NULL, watch.writes_file ? NULL : &MOMENT);
  while (g_get_monotonic_time () - first < ECHO);
  vg_interrupt_pass_on ();
  return NULL;
}

void
vg_interrupt_watch (GCancellable *cancellable, gboolean writes_file)
{
  struct sigaction hangup;
  sigemptyset (&watch.signals);
  sigaddset (&watch.signals, SIGINT);
  sigaddset (&watch.signals, SIGTERM);
  /* Under nohup it is ignored, and stays so. */
  if (sigaction (SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
    sigaddset (&watch.signals, SIGHUP);
  watch.cancellable = g_object_ref (cancellable);
  watch.writes_file = writes_file;

  pthread_t thread;
  pthread_attr_t attributes;
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_SIZE);
  pthread_attr_setdetachstate (&attributes, PTHREAD_CREATE_DETACHED);
  pthread_sigmask (SIG_BLOCK, &watch.signals, NULL);
  if (pthread_create (&thread, &attributes, await_signals, NULL) != 0)
    pthread_sigmask (SIG_UNBLOCK, &watch.signals, NULL);
  pthread_attr_destroy (&attributes);
}

void
vg_interrupt_pass_on (void)
{
  int received = g_atomic_int_get (&watch.received);
  if (received == 0)
    return;
  vg_terminal_stop_progress ();
  signal (received, SIG_DFL);
  pthread_sigmask (SIG_UNBLOCK, &watch.signals, NULL);
  raise (received);
}
