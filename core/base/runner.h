/* Cancellable jobs on a worker thread, one at a time.
 *
 * Starting a job supersedes the runner's last one: that is cancelled, never reported, and freed on
 * the worker before the new one begins; a job that is short of memory waits for that. Everything
 * here is for the main thread, unless it says otherwise. Dropping the runner supersedes its job
 * without waiting for it. */
#pragma once

#include "core/base/context.h"

#include <gio/gio.h>

typedef struct
{
  /* On the worker: works on @data and leaves the result in it. @error is never NULL. */
  gboolean (*run) (gpointer data, const VgContext *context, GError **error);
  /* On the main thread, unless the job was superseded. @error is NULL on success, and
   * G_IO_ERROR_CANCELLED if vg_runner_cancel() stopped it. It may steal from @data. */
  void (*done) (gpointer data, const GError *error, gpointer user_data);
  /* Off the main thread, always, last. */
  GDestroyNotify free;
  /* Whether the progress that `run` reports is passed on. A job of many steps is better without. */
  gboolean shows_progress;

  /* Optional. On the main thread, about once a frame while it is. */
  void (*progress) (gpointer data, gpointer user_data);
} VgJobFuncs;

/* Emits "changed" when it starts, stops or makes progress. To have a runner's work shown in the
 * status bar, with Cancel, make it with vg_document_new_runner(). */
#define VG_TYPE_RUNNER (vg_runner_get_type ())
G_DECLARE_FINAL_TYPE (VgRunner, vg_runner, VG, RUNNER, GObject)

VgRunner *vg_runner_new (void);

/* Takes @data. @funcs is static. @label, such as "Exporting…", names the work for the user; NULL
 * keeps it out of sight. */
void vg_runner_start (VgRunner *self, const char *label, const VgJobFuncs *funcs, gpointer data,
                      gpointer user_data);

/* Stops the job as the user would: `done` is still called. */
void vg_runner_cancel (VgRunner *self);

/* Supersedes the job with none: `done` is not called. */
void vg_runner_abandon (VgRunner *self);

/* Whether a job's `done` is still to come. */
gboolean vg_runner_is_busy (VgRunner *self);

/* Of the job under way: NULL if there is none or it has no label. */
const char *vg_runner_get_label (VgRunner *self);

/* Negative until the job has reported some. */
double vg_runner_get_progress (VgRunner *self);

/* Calls @free on @data off the main thread, for whatever grows with the lattice. Nothing happens if
 * @data is NULL. A job started later begins only after this is done. */
void vg_free_later (gpointer data, GDestroyNotify free);

/* Like g_clear_pointer(), with vg_free_later(). */
#define vg_clear_later(pointer, free)                                                              \
  vg_free_later (g_steal_pointer (pointer), (GDestroyNotify) (free))

/* Turns the main context until every job has ended and all is freed: for shutdown and tests. */
void vg_runner_wait_for_all (void);
