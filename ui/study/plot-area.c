#include "ui/study/plot-area.h"

#include "core/draw/cairo-draw.h"
#include "core/figure/plot.h"
#include "core/text/label.h"
#include "ui/common/widgets.h"
#include "ui/window/checked-entry.h"

#include <glib/gi18n.h>

#define TYPE_SIZE 11
#define PADDING 6
#define HEIGHT 190
#define KEY_HEIGHT 16
#define NO_RUN G_MAXUINT

struct _VgPlotArea
{
  GtkBox parent_instance;

  GtkDrawingArea *drawing;
  GtkLabel *readout, *problem;
  VgCheckedEntry *equation;

  VgWindow *window;
  VgGame *game; /* as last seen */
  VgSweep *sweep;
  GPtrArray *curves; /* of VgKnownCurve: the one that was typed, if any */
  guint pointed;     /* the run under the pointer, or NO_RUN */
};

G_DEFINE_FINAL_TYPE (VgPlotArea, vg_plot_area, GTK_TYPE_BOX)

static const char *
get_name (VgPlotArea *self)
{
  return vg_settings_get_name (vg_sweep_get_varied (self->sweep, 0));
}

/* The swept parameter as the game has it now; NULL if it is gone. */
static const VgParameter *
get_parameter (VgPlotArea *self)
{
  const VgGame *game = vg_document_get_game (vg_window_get_document (self->window));
  int index = vg_game_find_parameter (game, get_name (self));

  return index >= 0 ? vg_game_get_parameter (game, (guint) index) : NULL;
}

/* The run nearest to the parameter's value on the side @direction; with 0, the run at that value.
 */
static guint
find_run (VgPlotArea *self, int direction)
{
  const VgParameter *parameter = get_parameter (self);
  guint found = NO_RUN;

  for (guint run = 0; parameter != NULL && run < vg_sweep_count_runs (self->sweep); run++)
    {
      VgNumber setting = vg_sweep_get_setting (self->sweep, run, 0);

      if (vg_number_compare (setting, parameter->value) == direction
          && (found == NO_RUN
              || vg_number_compare (setting, vg_sweep_get_setting (self->sweep, found, 0))
                         * direction
                     < 0))
        found = run;
    }
  return found;
}

static VgPlot
get_plot (VgPlotArea *self)
{
  GtkWidget *drawing = GTK_WIDGET (self->drawing);
  VgBox box = { 0, 0, gtk_widget_get_width (drawing), gtk_widget_get_height (drawing) };
  const VgParameter *parameter = get_parameter (self);

  return (VgPlot){ .sweep = self->sweep,
                   .box = vg_box_grow (box, -PADDING),
                   .type_size = TYPE_SIZE,
                   .has_mark = parameter != NULL,
                   .mark = parameter != NULL ? parameter->value : VG_WHOLE (0),
                   .curves = self->curves,
                   .on_screen = TRUE };
}

static void
draw_plot (GtkDrawingArea *drawing, cairo_t *cr, int width, int height, gpointer data)
{
  VgPlotArea *self = data;

  if (self->sweep == NULL)
    return;

  VgPalette palette = vg_canvas_get_palette (vg_window_get_canvas (self->window));
  g_autoptr (VgCairoDraw) painter = vg_cairo_draw_new (cr, palette, VG_CAIRO_SCREEN);
  VgPlot plot = get_plot (self);

  vg_draw_rect (vg_cairo_draw_get (painter), (VgBox){ 0, 0, width, height }, VG_ROLE_PAPER,
                VG_PEN_NONE);
  vg_plot_paint (&plot, vg_cairo_draw_get (painter));
}

static char *
describe_run (VgPlotArea *self, guint run)
{
  if (run == NO_RUN)
    return g_strdup (_ ("Point at the plot to read it."));

  VgLabel setting = vg_label_setting (vg_sweep_get_setting (self->sweep, run, 0));
  VgBounds of_e = vg_sweep_get_bounds (self->sweep, run, VG_E);
  if (vg_bounds_are_missing (of_e))
    return g_strdup_printf (vg_game_has_tokens (vg_sweep_get_game (self->sweep))
                                ? _ ("%s = %s: play cannot start from this position")
                                : _ ("%s = %s: the node is not playable"),
                            get_name (self), setting.text);
  return g_strdup_printf (_ ("%s = %s: %s with E to move, %s with P"), get_name (self),
                          setting.text, vg_label_bounds (of_e).text,
                          vg_label_bounds (vg_sweep_get_bounds (self->sweep, run, VG_P)).text);
}

static void
update_readout (VgPlotArea *self)
{
  if (self->sweep == NULL)
    return;

  g_autofree char *text =
      describe_run (self, self->pointed != NO_RUN ? self->pointed : find_run (self, 0));
  gtk_label_set_text (self->readout, text);
}

static void
refresh (VgPlotArea *self)
{
  update_readout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static void
on_motion (VgPlotArea *self, double x, double y)
{
  if (self->sweep == NULL)
    return;

  VgPlot plot = get_plot (self);
  self->pointed = vg_plot_find_run (&plot, x);
  update_readout (self);
}

static void
on_leave (VgPlotArea *self)
{
  self->pointed = NO_RUN;
  update_readout (self);
}

static void
choose_run (VgPlotArea *self, guint run)
{
  if (run == NO_RUN || run == find_run (self, 0))
    return;

  VgDocument *document = vg_window_get_document (self->window);
  g_autoptr (VgGame) game =
      vg_game_with_value (vg_document_get_committed_game (document), get_name (self),
                          vg_sweep_get_setting (self->sweep, run, 0), NULL);
  if (game != NULL && vg_game_finish (game, NULL))
    vg_document_commit_merging (document, game, _ ("Set parameter"), "plot");
}

static void
on_pressed (VgPlotArea *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->drawing));
  on_motion (self, x, y);
  choose_run (self, self->pointed);
}

static gboolean
on_key (VgPlotArea *self, guint key, guint code, GdkModifierType state)
{
  if (self->sweep == NULL || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  self->pointed = NO_RUN;
  choose_run (self, find_run (self, key == GDK_KEY_Right ? 1 : -1));
  return GDK_EVENT_STOP;
}

static gboolean
check_curve (GtkWidget *owner, const char *text, GError **error)
{
  VgPlotArea *self = VG_PLOT_AREA (owner);
  const VgSweep *sweep = self->sweep;

  if (sweep == NULL || text[strspn (text, " ")] == '\0')
    return TRUE;

  VgState start = vg_state_make (vg_sweep_get_node (sweep), vg_sweep_get_sheet (sweep), VG_E);
  g_autoptr (VgKnownCurve) curve = vg_known_curve_parse (text, error);
  g_autoptr (VgLocus) locus =
      curve != NULL
          ? vg_known_curve_on_plot (curve, vg_sweep_get_game (sweep), get_name (self), start, error)
          : NULL;
  return locus != NULL;
}

static void
take_curve (GtkWidget *owner)
{
  VgPlotArea *self = VG_PLOT_AREA (owner);
  VgKnownCurve *curve = vg_known_curve_parse (vg_checked_entry_get (self->equation), NULL);

  g_ptr_array_set_size (self->curves, 0);
  vg_label_show_text (self->problem, NULL);
  if (curve != NULL)
    g_ptr_array_add (self->curves, curve);
  gtk_drawing_area_set_content_height (self->drawing, HEIGHT + (curve != NULL ? KEY_HEIGHT : 0));
  refresh (self);
}

static void
forget_curve (VgPlotArea *self)
{
  vg_checked_entry_reset (self->equation, "");
  take_curve (GTK_WIDGET (self));
}

/* The curve follows a name that is changed, whether or not the plot is on show. */
static void
follow_game (VgPlotArea *self)
{
  g_autoptr (VgGame) before = self->game;

  self->game = vg_game_ref (vg_document_get_game (vg_window_get_document (self->window)));
  if (before != NULL && vg_known_curves_follow_edit (self->curves, before, self->game))
    {
      const VgKnownCurve *curve = self->curves->pdata[0];
      g_autofree char *text = g_strconcat (vg_equation_get_text (curve->equation),
                                           *curve->label != '\0' ? "; " : "", curve->label, NULL);

      vg_checked_entry_reset (self->equation, text);
    }
  refresh (self);
}

/* An example in the field, and why a curve that was good for another sweep is not for this. */
static void
explain_curve (VgPlotArea *self)
{
  g_autofree char *example = g_strdup_printf (_ ("value = 2*%s; label"), get_name (self));
  g_autoptr (GError) error = NULL;

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->equation), example);
  if (check_curve (GTK_WIDGET (self), gtk_editable_get_text (GTK_EDITABLE (self->equation)),
                   &error))
    vg_label_show_text (self->problem, NULL);
  else
    vg_message_show_error (self->problem, error);
}

VgArtwork
vg_plot_area_make_artwork (VgPlotArea *self)
{
  return vg_plot_make_artwork (self->sweep, self->curves);
}

void
vg_plot_area_bind (VgPlotArea *self, VgWindow *window)
{
  self->window = window;
  vg_follow (vg_window_get_document (window), "game-changed", follow_game, self);
  vg_follow (vg_window_get_document (window), "replaced", forget_curve, self);
  vg_checked_entry_bind (
      self->equation,
      (VgCheckedEntryUse){ window, GTK_WIDGET (self), self->problem, check_curve, take_curve });
  follow_game (self);
}

void
vg_plot_area_set_sweep (VgPlotArea *self, const VgSweep *sweep)
{
  g_clear_pointer (&self->sweep, vg_sweep_unref);
  self->sweep = sweep != NULL ? vg_sweep_ref (sweep) : NULL;
  self->pointed = NO_RUN;
  if (sweep != NULL)
    explain_curve (self);
  else
    vg_checked_entry_reset (self->equation, vg_checked_entry_get (self->equation));
  gtk_widget_set_visible (GTK_WIDGET (self), sweep != NULL);
  refresh (self);
}

const VgSweep *
vg_plot_area_get_sweep (VgPlotArea *self)
{
  return self->sweep;
}

static void
vg_plot_area_finalize (GObject *object)
{
  VgPlotArea *self = VG_PLOT_AREA (object);

  vg_sweep_unref (self->sweep);
  vg_game_unref (self->game);
  g_ptr_array_unref (self->curves);
  G_OBJECT_CLASS (vg_plot_area_parent_class)->finalize (object);
}

static void
vg_plot_area_class_init (VgPlotAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_plot_area_finalize;
  g_type_ensure (VG_TYPE_CHECKED_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/plot-area.ui");
  gtk_widget_class_bind_template_child (widget_class, VgPlotArea, drawing);
  gtk_widget_class_bind_template_child (widget_class, VgPlotArea, readout);
  gtk_widget_class_bind_template_child (widget_class, VgPlotArea, equation);
  gtk_widget_class_bind_template_child (widget_class, VgPlotArea, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
vg_plot_area_init (VgPlotArea *self)
{
  self->pointed = NO_RUN;
  self->curves = vg_known_curves_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_content_height (self->drawing, HEIGHT);
  gtk_drawing_area_set_draw_func (self->drawing, draw_plot, self, NULL);
}
