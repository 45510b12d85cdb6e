#include "ui/analysis/stepper.h"

#include "ui/analysis/panel.h"
#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

struct _VgStepper
{
  GtkBox parent_instance;
  GtkWidget *back, *play, *forward, *scale;
  GtkAdjustment *adjustment;
  GtkLabel *caption;

  const VgStepperInfo *info;
  GtkWidget *owner;
  GSimpleAction *back_action, *play_action, *forward_action; /* the window owns them */
  gboolean showing; /* the slider is being moved to match the view */
  guint timer;
};

VG_DEFINE_TEMPLATE_TYPE (VgStepper, vg_stepper, GTK_TYPE_BOX)

static gboolean tick (gpointer data);

static void
set_playing (VgStepper *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing)
    self->timer = g_timeout_add (self->info->interval, tick, self);
  g_simple_action_set_state (self->play_action, g_variant_new_boolean (playing));
  gtk_button_set_icon_name (GTK_BUTTON (self->play), playing ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
}

static gboolean
tick (gpointer data)
{
  VgStepper *self = data;

  self->timer = 0;
  set_playing (self, self->info->step (self->owner, FALSE)
                         && g_action_get_enabled (G_ACTION (self->play_action)));
  return G_SOURCE_REMOVE;
}

static void
play_cb (VgStepper *self, GVariant *state)
{
  gboolean playing = g_variant_get_boolean (state);

  /* From the end, it plays all over again. */
  if (playing && !self->info->step (self->owner, FALSE))
    self->info->seek (self->owner, (int64_t) gtk_adjustment_get_lower (self->adjustment));
  set_playing (self, playing);
}

static void
step_cb (VgStepper *self, GVariant *parameter, GSimpleAction *action)
{
  set_playing (self, FALSE);
  self->info->step (self->owner, action == self->back_action);
}

static void
value_changed_cb (VgStepper *self)
{
  if (self->showing)
    return;
  set_playing (self, FALSE);
  self->info->seek (self->owner, (int64_t) gtk_adjustment_get_value (self->adjustment));
}

static GSimpleAction *
add_action (VgStepper *self, VgWindow *window, GtkWidget *button, const char *verb)
{
  g_autofree char *name = g_strconcat (self->info->name, "-", verb, NULL);
  g_autofree char *full_name = g_strconcat ("win.", name, NULL);
  g_autoptr (GSimpleAction) action =
      button == self->play
          ? g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE))
          : g_simple_action_new (name, NULL);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), full_name);
  return action;
}

void
vg_stepper_attach (VgStepper *self, VgWindow *window, const VgStepperInfo *info, GtkWidget *owner)
{
  self->info = info;
  self->owner = owner;
  self->back_action = add_action (self, window, self->back, "back");
  self->play_action = add_action (self, window, self->play, "play");
  self->forward_action = add_action (self, window, self->forward, "forward");
  if (info->slider != NULL)
    vg_stepper_rename (self, _ (info->slider), _ (info->back), _ (info->play), _ (info->forward));
  vg_ignore_wheel (self->scale);
  vg_follow (self->back_action, "activate", step_cb, self);
  vg_follow (self->forward_action, "activate", step_cb, self);
  vg_follow (self->play_action, "change-state", play_cb, self);
  vg_follow (self->adjustment, "value-changed", value_changed_cb, self);
  vg_stepper_show (self, 0, 0, 0, "");
}

void
vg_stepper_rename (VgStepper *self, const char *slider, const char *back, const char *play,
                   const char *forward)
{
  vg_widget_describe (self->scale, slider, NULL);
  vg_widget_describe (self->back, back, NULL);
  vg_widget_describe (self->play, play, NULL);
  vg_widget_describe (self->forward, forward, NULL);
}

void
vg_stepper_set_in_row (VgStepper *self, int characters)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_HORIZONTAL);
  gtk_scale_set_has_origin (GTK_SCALE (self->scale), FALSE);
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->caption), NULL);
  g_object_set (self->caption, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_START, "width-chars",
                characters, "max-width-chars", characters, NULL);
}

void
vg_stepper_show_ready (VgStepper *self, int64_t ready)
{
  g_object_set (self->scale, "restrict-to-fill-level", FALSE, "fill-level", (double) ready,
                "show-fill-level", (double) ready < gtk_adjustment_get_upper (self->adjustment),
                NULL);

  /* GTK 4.8 does not place the fill anew until its trough is allocated for some other reason. */
  for (GtkWidget *part = gtk_widget_get_first_child (self->scale); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    gtk_widget_queue_allocate (part);
}

void
vg_stepper_stop (VgStepper *self)
{
  set_playing (self, FALSE);
}

void
vg_stepper_show (VgStepper *self, int64_t first, int64_t position, int64_t last,
                 const char *caption)
{
  self->showing = TRUE;
  gtk_adjustment_configure (self->adjustment, (double) position, (double) first, (double) last, 1,
                            10, 0);
  self->showing = FALSE;
  gtk_label_set_text (self->caption, caption);

  gtk_widget_set_sensitive (self->scale, first < last);
  g_simple_action_set_enabled (self->back_action, first < last);
  g_simple_action_set_enabled (self->play_action, first < last);
  g_simple_action_set_enabled (self->forward_action, first < last);
  if (first == last && self->timer != 0)
    set_playing (self, FALSE);
}

static void
vg_stepper_dispose (GObject *object)
{
  VgStepper *self = VG_STEPPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  G_OBJECT_CLASS (vg_stepper_parent_class)->dispose (object);
}

static void
vg_stepper_class_init (VgStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_stepper_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("stepper"));
  gtk_widget_class_bind_template_child (widget_class, VgStepper, back);
  gtk_widget_class_bind_template_child (widget_class, VgStepper, play);
  gtk_widget_class_bind_template_child (widget_class, VgStepper, forward);
  gtk_widget_class_bind_template_child (widget_class, VgStepper, scale);
  gtk_widget_class_bind_template_child (widget_class, VgStepper, adjustment);
  gtk_widget_class_bind_template_child (widget_class, VgStepper, caption);
}
