#include "ui/edit/parameter-row.h"

#include "core/base/parse.h"
#include "core/document/edit/parameters.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* The rest can be set in the file or with --set. */
#define MAX_ROWS 100

/* Past this a double, and so a slider, cannot tell integers apart. */
#define MAX_ON_SLIDER 9e15

struct _VgParameterRow
{
  GtkBox parent_instance;
  GtkWidget *slider_line, *definition_line;
  GtkLabel *label;
  GtkRange *slider;
  VgField *value, *name, *min, *max, *step;
  VgProblem *problem;

  VgEditor *editor;
  guint index;
  VgSlider shown;
};

VG_DEFINE_TEMPLATE_TYPE (VgParameterRow, vg_parameter_row, GTK_TYPE_BOX)

static VgGame *
edit_text (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgParameterRow *self = VG_PARAMETER_ROW (owner);
  g_autofree char *stripped = vg_parse_strip (text);
  VgNumber number = { 0 };

  if (self->index >= game->parameters->len)
    return vg_game_ref (game);
  if (field == self->name)
    return vg_edit_rename_parameter (game, self->index, text, error);
  if (field == self->step)
    return *stripped == '\0' || vg_parse_stride (text, &number, error)
               ? vg_edit_set_slider_step (game, self->index, number, error)
               : NULL;
  if (!vg_parse_number (text, &number, error))
    return NULL;

  const VgParameter *parameter = vg_game_get_parameter (game, self->index);
  if (field == self->value)
    return vg_game_with_value (game, parameter->name, number, error);
  VgSlider slider = vg_parameter_get_slider (parameter);
  return vg_edit_set_slider (game, self->index, field == self->min ? number : slider.min,
                             field == self->max ? number : slider.max, error);
}

static double
on_slider (VgNumber value)
{
  return CLAMP (vg_number_to_real (value), -MAX_ON_SLIDER, MAX_ON_SLIDER);
}

static void
slid_cb (VgParameterRow *self)
{
  if (vg_editor_is_refreshing (self->editor)
      || self->index >= vg_editor_get_base (self->editor)->parameters->len)
    return;

  const VgGame *game = vg_editor_get_base (self->editor);
  const VgParameter *parameter = vg_game_get_parameter (game, self->index);
  VgNumber value = vg_slider_snap (self->shown, gtk_range_get_value (self->slider));
  g_autoptr (GError) error = NULL;

  if (vg_number_equal (value, parameter->value))
    {
      gtk_range_set_value (self->slider, on_slider (value));
      return;
    }

  g_autoptr (VgGame) edited = vg_edit_slide (game, self->index, value, &error);
  if (edited != NULL)
    {
      vg_editor_amend (self->editor, G_OBJECT (self), edited, _ ("Change parameter"));
      return;
    }
  /* The slider stops at the last good value. A message under it would move it from the hand. */
  g_autofree char *text = g_strdup_printf (_ ("With %s = %s, %s."), parameter->name,
                                           vg_label_setting (value).text, error->message);
  vg_editor_refresh (self->editor);
  vg_window_show_toast (vg_editor_get_window (self->editor), text);
}

/* Each grab of the slider, and each visit by keyboard, is a step of its own. */
static void
seal (VgParameterRow *self)
{
  vg_editor_seal (self->editor, G_OBJECT (self));
}

static gboolean
slider_event_cb (VgParameterRow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    seal (self);
  return FALSE;
}

static void
refused_cb (VgParameterRow *self, GObject *author, const GError *error)
{
  if (author == G_OBJECT (self))
    vg_problem_show (self->problem, GTK_WIDGET (self), error);
}

static void
delete_cb (VgParameterRow *self)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (
      self->editor,
      vg_edit_remove_parameter (vg_editor_get_base (self->editor), self->index, &error), &error,
      _ ("Delete parameter"));
}

static void
show_parameter (VgParameterRow *self, const VgParameter *parameter)
{
  VgSlider slider = vg_parameter_get_slider (parameter);

  if (!g_str_equal (parameter->name, gtk_label_get_text (self->label)))
    {
      g_autofree char *name = g_strdup_printf (_ ("Slider of %s"), parameter->name);
      g_autofree char *value = g_strdup_printf (_ ("Value of %s"), parameter->name);
      gtk_label_set_text (self->label, parameter->name);
      vg_widget_describe (GTK_WIDGET (self->slider), name, NULL);
      vg_widget_describe (GTK_WIDGET (self->value), value, NULL);
    }
  /* Ends that are guessed from the value must not move under the hand. */
  if (!vg_editor_is_author (self->editor, G_OBJECT (self)))
    self->shown = slider;

  double low = on_slider (self->shown.min), high = MAX (low, on_slider (self->shown.max));
  double step = on_slider (self->shown.step);
  gtk_range_set_range (self->slider, low, high);
  gtk_range_set_increments (self->slider, step, step * MAX (1, round ((high - low) / step / 10)));
  gtk_range_set_value (self->slider, on_slider (parameter->value));
  vg_problem_clear (self->problem, GTK_WIDGET (self));
  vg_field_show_number (self->value, parameter->value);
  vg_field_show (self->name, parameter->name);
  vg_field_show_number (self->min, slider.min);
  vg_field_show_number (self->max, slider.max);
  vg_field_show (self->step,
                 parameter->step.units != 0 ? vg_number_spell (parameter->step).text : "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->step), vg_number_spell (slider.step).text);
}

static void
vg_parameter_row_class_init (VgParameterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("parameter-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, slider_line);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, definition_line);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, label);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, slider);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, value);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, name);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, min);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, max);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, step);
  gtk_widget_class_bind_template_child (widget_class, VgParameterRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, slid_cb);
  gtk_widget_class_bind_template_callback (widget_class, seal);
  gtk_widget_class_bind_template_callback (widget_class, slider_event_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static GtkWidget *
new_row (VgEditor *editor)
{
  VgParameterRow *self = g_object_new (VG_TYPE_PARAMETER_ROW, NULL);
  VgFieldUse use = { editor,    GTK_WIDGET (self),  self->problem,
                     edit_text, VG_FIELD_WHEN_DONE, _ ("Change parameter") };

  self->editor = editor;
  vg_ignore_wheel (GTK_WIDGET (self->slider));
  vg_field_bind (self->name, use);
  vg_field_bind (self->min, use);
  vg_field_bind (self->max, use);
  vg_field_bind (self->step, use);
  use.mode = VG_FIELD_LIVE;
  vg_field_bind (self->value, use);
  vg_follow (editor, "refused", refused_cb, self);
  return GTK_WIDGET (self);
}

void
vg_parameter_rows_show (GtkBox *box, VgEditor *editor, gboolean sliders)
{
  const VgGame *game = vg_editor_get_game (editor);
  GtkWidget *row = NULL;

  for (guint i = 0; i < MIN (game->parameters->len, MAX_ROWS); i++)
    {
      row = vg_box_next_row (box, row, new_row, editor);
      VgParameterRow *self = VG_PARAMETER_ROW (row);
      self->index = i;
      gtk_widget_set_visible (self->slider_line, sliders);
      gtk_widget_set_visible (self->definition_line, !sliders);
      show_parameter (self, vg_game_get_parameter (game, i));
    }
  vg_box_hide_rest (box, row);
}

static void
refresh_strip (GtkWidget *rows, VgEditor *editor)
{
  vg_parameter_rows_show (GTK_BOX (rows), editor, TRUE);
  gtk_widget_set_visible (gtk_widget_get_ancestor (rows, GTK_TYPE_SCROLLED_WINDOW),
                          vg_editor_get_game (editor)->parameters->len > 0);
}

GtkWidget *
vg_parameter_strip_new (VgEditor *editor)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *strip =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 130, NULL);

  gtk_widget_add_css_class (rows, "edit-page");
  vg_editor_follow (editor, G_CALLBACK (refresh_strip), rows);
  return strip;
}
