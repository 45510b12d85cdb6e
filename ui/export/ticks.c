#include "ui/export/ticks.h"

#include "ui/common/widgets.h"

/* Those that come and go with another box are last, so that a click moves none of the rest. */
typedef enum
{
  BLANKS,
  SELECTION,
  PLAYED,
  NOTES,
  CURVES,
  ARROWS,
  ONE_PLAY,
  ANSWERS,
  N_EXTRAS,
} Extra;

static const char *const extra_ids[N_EXTRAS] = { "blanks", "selection", "played",   "notes",
                                                 "curves", "arrows",    "one_play", "answers" };

struct _VgTicks
{
  GtkBox parent_instance;
  GtkGrid *layer_grid, *extra_grid;
  GtkCheckButton *layers[VG_N_LAYERS], *extras[N_EXTRAS];
  VgTicksOffer offer;
  gboolean filling; /* it is not the user who is changing them */
};

G_DEFINE_FINAL_TYPE (VgTicks, vg_ticks, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
is_ticked (GtkCheckButton *box)
{
  return gtk_check_button_get_active (box) && gtk_widget_get_visible (GTK_WIDGET (box));
}

static void
pack_extras (VgTicks *self)
{
  const gboolean shown[N_EXTRAS] = {
    [BLANKS] = self->offer.blanks,
    [SELECTION] = self->offer.selection,
    [PLAYED] = self->offer.played,
    [NOTES] = self->offer.notes,
    [CURVES] = self->offer.curves,
    [ARROWS] =
        is_ticked (self->layers[VG_LAYER_BARRIER]) || is_ticked (self->layers[VG_LAYER_DIRECT]),
    [ONE_PLAY] = self->offer.one_play && is_ticked (self->layers[VG_LAYER_PATHS]),
    [ANSWERS] = self->offer.blanks && gtk_check_button_get_active (self->extras[BLANKS]),
  };
  guint bits = 0;

  for (Extra i = 0; i < N_EXTRAS; i++)
    bits |= shown[i] ? 1U << i : 0;
  vg_grid_pack (self->extra_grid, self->extras, N_EXTRAS, bits, FALSE);
}

/* Blanks stand where the numbers at the nodes would, so ticking either clears the other. */
static void
toggled_cb (VgTicks *self, GtkCheckButton *box)
{
  if (self->filling)
    return;
  self->filling = TRUE;
  for (VgLayer layer = 0; layer < VG_N_LAYERS && gtk_check_button_get_active (box); layer++)
    if ((vg_layers_with_numbers () & VG_LAYER_BIT (layer)) != 0)
      {
        if (box == self->extras[BLANKS])
          gtk_check_button_set_active (self->layers[layer], FALSE);
        else if (box == self->layers[layer])
          gtk_check_button_set_active (self->extras[BLANKS], FALSE);
      }
  self->filling = FALSE;
  pack_extras (self);
  g_signal_emit (self, changed_signal, 0);
}

void
vg_ticks_show (VgTicks *self, const VgTicksOffer *offer, const VgDiagramOptions *options)
{
  const VgView *view = &options->view;
  const gboolean ticked[N_EXTRAS] = {
    [BLANKS] = options->blanks != VG_BLANKS_NONE && !vg_view_shows (view, VG_LAYER_VALUES),
    [SELECTION] = view->has_selection,
    [PLAYED] = view->played != NULL,
    [NOTES] = !view->hides_notes,
    [CURVES] = !view->hides_curves,
    [ARROWS] = !view->hides_arrows,
    [ONE_PLAY] = view->one_play,
    [ANSWERS] = options->blanks == VG_BLANKS_FILLED,
  };

  self->offer = *offer;
  self->filling = TRUE;
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    gtk_check_button_set_active (self->layers[layer], vg_view_shows (view, layer));
  for (Extra i = 0; i < N_EXTRAS; i++)
    gtk_check_button_set_active (self->extras[i], ticked[i]);
  self->filling = FALSE;
  vg_grid_pack (self->layer_grid, self->layers, VG_N_LAYERS, offer->layers, TRUE);
  pack_extras (self);
}

void
vg_ticks_read (VgTicks *self, VgDiagramOptions *options)
{
  VgView *view = &options->view;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    vg_view_set_layer (view, layer, is_ticked (self->layers[layer]));
  view->has_selection = is_ticked (self->extras[SELECTION]);
  view->played = is_ticked (self->extras[PLAYED]) ? view->played : NULL;
  view->hides_notes = !gtk_check_button_get_active (self->extras[NOTES]);
  view->hides_curves = !gtk_check_button_get_active (self->extras[CURVES]);
  view->hides_arrows = !gtk_check_button_get_active (self->extras[ARROWS]);
  view->one_play = gtk_check_button_get_active (self->extras[ONE_PLAY]);
  options->blanks = is_ticked (self->extras[ANSWERS])  ? VG_BLANKS_FILLED
                    : is_ticked (self->extras[BLANKS]) ? VG_BLANKS_EMPTY
                                                       : VG_BLANKS_NONE;
}

static void
vg_ticks_class_init (VgTicksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", VG_TYPE_TICKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, VG_RESOURCE_PATH "/export/ticks.ui");
  gtk_widget_class_bind_template_child (widget_class, VgTicks, layer_grid);
  gtk_widget_class_bind_template_child (widget_class, VgTicks, extra_grid);
  for (Extra i = 0; i < N_EXTRAS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, extra_ids[i], FALSE,
                                               G_STRUCT_OFFSET (VgTicks, extras[0])
                                                   + (gssize) (i * sizeof (GtkCheckButton *)));
}

static void
vg_ticks_init (VgTicks *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      GtkWidget *box = gtk_check_button_new_with_label (vg_layer_get_title (layer));

      self->layers[layer] = GTK_CHECK_BUTTON (box);
      gtk_widget_set_tooltip_text (box, vg_layer_get_description (layer));
      gtk_grid_attach (self->layer_grid, box, 0, (int) layer, 1, 1);
      vg_follow (box, "toggled", toggled_cb, self);
    }
  for (Extra i = 0; i < N_EXTRAS; i++)
    vg_follow (self->extras[i], "toggled", toggled_cb, self);
}
