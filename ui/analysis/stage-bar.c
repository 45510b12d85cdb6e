#include "ui/analysis/stage-bar.h"

#include "core/analysis/stages.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/stepper.h"

#include <glib/gi18n.h>

struct _VgStageBar
{
  GtkBox parent_instance;
  VgStepper *stepper;

  VgDocument *document;
  int64_t last; /* the highest stage; 0 until it is known */
};

VG_DEFINE_TEMPLATE_TYPE (VgStageBar, vg_stage_bar, GTK_TYPE_BOX)

/* After the last stage comes the finished diagram, with all that was hidden. */
static int64_t
get_end (VgStageBar *self)
{
  return self->last > 0 ? self->last + 1 : 0;
}

static int64_t
get_position (VgStageBar *self)
{
  int64_t stage = vg_document_get_view (self->document)->stage;
  return stage == VG_STAGE_ALL ? get_end (self) : MIN (stage, self->last);
}

static void
seek (GtkWidget *owner, int64_t position)
{
  VgStageBar *self = VG_STAGE_BAR (owner);
  VgView view = *vg_document_get_view (self->document);

  view.stage = position > self->last ? VG_STAGE_ALL : position;
  vg_document_set_view (self->document, &view);
}

static gboolean
step (GtkWidget *owner, gboolean backward)
{
  VgStageBar *self = VG_STAGE_BAR (owner);
  int64_t position = get_position (self) + (backward ? -1 : 1);

  if (position < 0 || position > get_end (self))
    return FALSE;
  seek (owner, position);
  return TRUE;
}

static char *
describe (const VgStages *stages, int64_t position)
{
  if (vg_stages_get_last (stages) == 0)
    return g_strdup (_ ("No state has a stage"));
  if (position == 0)
    return g_strdup (_ ("Before the first stage"));
  if (position > vg_stages_get_last (stages))
    return g_strdup (_ ("The diagram is complete"));

  int64_t count = vg_stages_count (stages, position);
  return g_strdup_printf (ngettext ("Stage %" PRId64 " of %" PRId64 ": %" PRId64 " state",
                                    "Stage %" PRId64 " of %" PRId64 ": %" PRId64 " states",
                                    (gulong) count),
                          position, (int64_t) vg_stages_get_last (stages), count);
}

static void
update (VgStageBar *self)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_STAGES);
  const VgStages *stages = workings != NULL ? workings->stages : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          vg_view_shows (vg_document_get_view (self->document), VG_LAYER_STAGES));
  self->last = stages != NULL ? vg_stages_get_last (stages) : 0;
  g_autofree char *caption = stages != NULL ? describe (stages, get_position (self))
                                            : g_strdup (vg_document_is_settled (self->document)
                                                            ? _ ("No stages to show")
                                                            : _ ("Finding the stages…"));
  vg_stepper_show (self->stepper, 0, get_position (self), get_end (self), caption);
}

void
vg_stage_bar_attach (VgWindow *window)
{
  static const VgStepperInfo info = {
    "stage", N_ ("Stage"), N_ ("Previous stage"), N_ ("Play the stages"), N_ ("Next stage"), 700,
    step,    seek
  };
  VgStageBar *self = g_object_new (VG_TYPE_STAGE_BAR, NULL);

  self->document = vg_window_get_document (window);
  vg_stepper_attach (self->stepper, window, &info, GTK_WIDGET (self));
  vg_window_add_bar (window, 10, GTK_WIDGET (self));
  vg_follow (self->document, "view-changed", update, self);
  vg_follow (self->document, "picture-changed", update, self);
}

static void
vg_stage_bar_class_init (VgStageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("stage-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgStageBar, stepper);
}
