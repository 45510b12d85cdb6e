/* A slider with buttons to step and to play. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_STEPPER (vg_stepper_get_type ())
G_DECLARE_FINAL_TYPE (VgStepper, vg_stepper, VG, STEPPER, GtkBox)

typedef struct
{
  const char
      *name; /* it adds the actions "win.NAME-back", "win.NAME-forward" and "win.NAME-play" */
  const char *slider, *back, *play, *forward; /* the controls' names, untranslated; or NULL */
  guint interval;                             /* between steps when playing, in milliseconds */
  /* Takes one step, or returns FALSE at the end. */
  gboolean (*step) (GtkWidget *owner, gboolean backward);
  /* The user has moved the slider. */
  void (*seek) (GtkWidget *owner, int64_t position);
} VgStepperInfo;

/* @info lasts as long as @owner, which is an ancestor of @self. */
void vg_stepper_attach (VgStepper *self, VgWindow *window, const VgStepperInfo *info,
                        GtkWidget *owner);

/* Puts the caption first, in one row with the rest, and keeps room for @characters of it. */
void vg_stepper_set_in_row (VgStepper *self, int characters);

/* Gives the controls other names, which are translated. */
void vg_stepper_rename (VgStepper *self, const char *slider, const char *back, const char *play,
                        const char *forward);

/* Marks on the slider that only the positions up to @ready have something to show yet. */
void vg_stepper_show_ready (VgStepper *self, int64_t ready);

void vg_stepper_stop (VgStepper *self);

/* Shows @position between @first and @last. If those are the same, there is nothing to step
 * through, and playing stops. */
void vg_stepper_show (VgStepper *self, int64_t first, int64_t position, int64_t last,
                      const char *caption);
