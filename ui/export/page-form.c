#include "ui/export/page-form.h"

#include "core/draw/draw.h"
#include "core/draw/families.h"
#include "ui/common/narrow.h"
#include "ui/common/widgets.h"

#include <math.h>

typedef enum
{
  UNIT_AUTOMATIC,
  UNIT_MM,
  UNIT_INCH,
} Unit;

struct _VgPageForm
{
  GtkGrid parent_instance;
  GtkDropDown *format, *style, *unit, *font;
  GtkStringList *fonts;
  GtkSpinButton *width, *type_size, *dpi;
  GtkCheckButton *has_title, *legend, *fragment;
  GtkEditable *title;
  GtkWidget *resolution;

  VgPageChoices choices;
  const char *usual_title; /* interned */
  double width_shown;      /* in points, before the field rounded it */
  gboolean filling;        /* the form itself is changing the fields */
};

G_DEFINE_FINAL_TYPE (VgPageForm, vg_page_form, GTK_TYPE_GRID)

static guint changed_signal;

static double
get_unit (VgPageForm *self)
{
  return self->choices.inches ? VG_POINTS_PER_INCH : VG_POINTS_PER_MM;
}

static void
show_width (VgPageForm *self, double width)
{
  gboolean inches = self->choices.inches;
  double grain = inches ? 0.01 : 0.1, grains = get_unit (self) * grain;

  self->filling = TRUE;
  self->width_shown = width;
  gtk_spin_button_set_digits (self->width, inches ? 2 : 1);
  gtk_spin_button_set_increments (self->width, inches ? 0.25 : 5, inches ? 1 : 20);
  gtk_spin_button_set_range (self->width, ceil (VG_MIN_PAGE_WIDTH / grains - 1e-6) * grain,
                             floor (VG_MAX_PAGE_SIDE / grains + 1e-6) * grain);
  gtk_spin_button_set_value (self->width, round (width / grains) * grain);
  self->filling = FALSE;
}

static void
show_what_applies (VgPageForm *self)
{
  VgFormat format = self->choices.options.format;

  gtk_widget_set_visible (self->resolution, format == VG_FORMAT_PNG);
  gtk_widget_set_visible (GTK_WIDGET (self->fragment), format == VG_FORMAT_TIKZ);
  gtk_widget_set_visible (GTK_WIDGET (self->font), format != VG_FORMAT_TIKZ);
}

/* A font that is not installed is listed too, so that the preview can say so. */
static void
show_font (VgPageForm *self, const char *font)
{
  const char *wanted = font != NULL ? font : VG_FONT_FAMILY;
  const char *family = vg_families_find (wanted, NULL), *listed;
  guint row = 0;

  family = family != NULL ? family : wanted;
  while ((listed = gtk_string_list_get_string (self->fonts, row)) != NULL
         && !g_str_equal (listed, family))
    row++;
  if (listed == NULL)
    gtk_string_list_append (self->fonts, family);
  gtk_drop_down_set_selected (self->font, row);
}

static void
font_changed_cb (VgPageForm *self)
{
  const char *font =
      gtk_string_list_get_string (self->fonts, gtk_drop_down_get_selected (self->font));

  if (self->filling || font == NULL)
    return;
  self->choices.options.font = g_str_equal (font, VG_FONT_FAMILY) ? NULL : g_intern_string (font);
  g_signal_emit (self, changed_signal, 0);
}

static void
title_changed_cb (VgPageForm *self)
{
  const char *title = g_intern_string (gtk_editable_get_text (self->title));

  if (self->filling)
    return;
  self->choices.options.title = title != self->usual_title ? title : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
field_changed_cb (VgPageForm *self)
{
  VgPageOptions *options = &self->choices.options;

  if (self->filling)
    return;
  options->format = (VgFormat) gtk_drop_down_get_selected (self->format);
  options->palette = (VgPalette) gtk_drop_down_get_selected (self->style);
  options->width =
      gtk_drop_down_get_selected (self->unit) == UNIT_AUTOMATIC ? 0 : self->width_shown;
  options->type_size = gtk_spin_button_get_value (self->type_size);
  options->legend = gtk_check_button_get_active (self->legend);
  options->fragment = gtk_check_button_get_active (self->fragment);
  self->choices.no_title = !gtk_check_button_get_active (self->has_title);
  show_what_applies (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
unit_changed_cb (VgPageForm *self)
{
  if (self->filling)
    return;
  self->choices.inches = gtk_drop_down_get_selected (self->unit) == UNIT_INCH;
  show_width (self, self->width_shown);
  self->width_shown = gtk_spin_button_get_value (self->width) * get_unit (self);
  field_changed_cb (self);
}

/* Typing a width is enough to take it out of the program's hands. */
static void
width_changed_cb (VgPageForm *self)
{
  if (self->filling)
    return;
  self->width_shown = gtk_spin_button_get_value (self->width) * get_unit (self);
  if (gtk_drop_down_get_selected (self->unit) == UNIT_AUTOMATIC)
    gtk_drop_down_set_selected (self->unit, UNIT_MM);
  else
    field_changed_cb (self);
}

static void
dpi_changed_cb (VgPageForm *self)
{
  if (self->filling)
    return;
  self->choices.options.dpi = gtk_spin_button_get_value_as_int (self->dpi);
  field_changed_cb (self);
}

void
vg_page_form_show (VgPageForm *self, const VgPageChoices *choices, const char *title)
{
  const VgPageOptions *options = &choices->options;

  self->filling = TRUE;
  self->choices = *choices;
  self->usual_title = g_intern_string (title);
  gtk_spin_button_set_range (self->type_size, VG_MIN_TYPE_SIZE, VG_MAX_TYPE_SIZE);
  gtk_spin_button_set_range (self->dpi, VG_MIN_DPI, VG_MAX_DPI);
  gtk_drop_down_set_selected (self->format, options->format);
  gtk_drop_down_set_selected (self->style, options->palette);
  gtk_drop_down_set_selected (self->unit, options->width <= 0 ? UNIT_AUTOMATIC
                                          : choices->inches   ? UNIT_INCH
                                                              : UNIT_MM);
  gtk_spin_button_set_value (self->type_size, options->type_size);
  gtk_spin_button_set_value (self->dpi, options->dpi);
  gtk_check_button_set_active (self->legend, options->legend);
  gtk_check_button_set_active (self->fragment, options->fragment);
  gtk_check_button_set_active (self->has_title, !choices->no_title);
  gtk_editable_set_text (self->title, options->title != NULL ? options->title : title);
  show_font (self, options->font);
  show_what_applies (self);
  show_width (self, options->width > 0 ? options->width : VG_USUAL_PAGE_WIDTH);
}

VgPageChoices
vg_page_form_get_choices (VgPageForm *self)
{
  return self->choices;
}

VgPageOptions
vg_page_form_get_options (VgPageForm *self)
{
  return vg_page_choices_decide (&self->choices, self->usual_title);
}

void
vg_page_form_set_format (VgPageForm *self, VgFormat format)
{
  gtk_drop_down_set_selected (self->format, format);
}

void
vg_page_form_commit (VgPageForm *self)
{
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->type_size);
  gtk_spin_button_update (self->dpi);
}

/* A field that the user may be typing in is left alone. */
static gboolean
is_in_use (GtkSpinButton *field)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (field)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

void
vg_page_form_show_outcome (VgPageForm *self, double width, int dpi)
{
  if (self->choices.options.width <= 0 && !is_in_use (self->width))
    show_width (self, width);
  if (self->choices.options.dpi == 0 && !is_in_use (self->dpi))
    {
      self->filling = TRUE;
      gtk_spin_button_set_value (self->dpi, dpi);
      self->filling = FALSE;
    }
}

static void
vg_page_form_class_init (VgPageFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", VG_TYPE_PAGE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/export/page-form.ui");
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, format);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, style);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, unit);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, font);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, fonts);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, width);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, type_size);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, dpi);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, resolution);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, has_title);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, title);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, legend);
  gtk_widget_class_bind_template_child (widget_class, VgPageForm, fragment);
  gtk_widget_class_bind_template_callback (widget_class, field_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, unit_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, font_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, dpi_changed_cb);
}

static void
vg_page_form_init (VgPageForm *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_splice (self->fonts, 0, 0, vg_families_list ());
  vg_drop_down_ellipsize (self->font);
  /* Before GTK 4.12 the search looks only at the starts of names. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (self->font), "search-match-mode") != NULL)
    g_object_set (self->font, "search-match-mode", GTK_STRING_FILTER_MATCH_MODE_SUBSTRING, NULL);
  vg_ignore_wheel (GTK_WIDGET (self->width));
  vg_ignore_wheel (GTK_WIDGET (self->type_size));
  vg_ignore_wheel (GTK_WIDGET (self->dpi));
}
