#include "app/terminal.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#define FIRST_DELAY (250 * G_TIME_SPAN_MILLISECOND)
#define REDRAW_DELAY (100 * G_TIME_SPAN_MILLISECOND)

static struct
{
  pthread_mutex_t lock;
  gint64 due; /* when the line may next be drawn; 0: never */
  int width;  /* of the line on show */
} progress = { PTHREAD_MUTEX_INITIALIZER };

static void
draw (const char *line)
{
  if (progress.width > 0 || *line != '\0')
    fprintf (stderr, "%-*s\r", progress.width, line);
  progress.width = (int) strlen (line);
}

void
vg_terminal_say (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  pthread_mutex_lock (&progress.lock);
  draw ("");
  fprintf (stderr, "%s\n", line);
  pthread_mutex_unlock (&progress.lock);
}

void
vg_terminal_start_progress (void)
{
  pthread_mutex_lock (&progress.lock);
  progress.due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY : 0;
  pthread_mutex_unlock (&progress.lock);
}

static gboolean
is_in_background (void)
{
  pid_t foreground = tcgetpgrp (STDERR_FILENO);
  return foreground > 0 && foreground != getpgrp ();
}

void
vg_terminal_show_progress (const char *task, double fraction)
{
  pthread_mutex_lock (&progress.lock);
  /* A finished task leaves the line clean, for results may come next. */
  if (fraction >= 1)
    draw ("");
  else if (progress.due != 0 && g_get_monotonic_time () >= progress.due)
    {
      g_autofree char *line = g_strdup_printf ("%s: %d%%", task, (int) (100 * fraction));
      if (!is_in_background ())
        draw (line);
      progress.due = g_get_monotonic_time () + REDRAW_DELAY;
    }
  pthread_mutex_unlock (&progress.lock);
}

void
vg_terminal_stop_progress (void)
{
  pthread_mutex_lock (&progress.lock);
  draw ("");
  progress.due = 0;
  pthread_mutex_unlock (&progress.lock);
}
