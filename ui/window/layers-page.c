#include "ui/window/layers-page.h"

#include "core/figure/layers.h"
#include "core/figure/rulers.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgLayersPage
{
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkWidget *axes, *zones, *absent;
  GtkLabel *reasons;

  VgDocument *document;
  GtkCheckButton *switches[VG_N_LAYERS]; /* NULL for a layer that is switched elsewhere */
  GtkBox *sections[VG_N_LAYERS];         /* a heading, and then the details */
};

VG_DEFINE_TEMPLATE_TYPE (VgLayersPage, vg_layers_page, GTK_TYPE_BOX)

static gboolean
has_details (GtkBox *section)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (section));
  while ((child = gtk_widget_get_next_sibling (child)) != NULL)
    if (gtk_widget_get_visible (child))
      return TRUE;
  return FALSE;
}

static void
update (VgLayersPage *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  const VgView *view = vg_document_get_view (self->document);
  VgLayers offered = 0;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (self->switches[layer] != NULL)
      {
        gboolean on = vg_view_shows (view, layer), applies = vg_layer_check (layer, game, NULL);

        /* One that an edit has made senseless warns of it, until it is switched off. */
        offered |= on || applies ? VG_LAYER_BIT (layer) : 0;
        gtk_widget_set_visible (GTK_WIDGET (self->sections[layer]),
                                on && applies && has_details (self->sections[layer]));
      }
  vg_grid_pack (self->grid, self->switches, VG_N_LAYERS, offered, TRUE);

  gtk_widget_set_visible (
      self->axes, vg_figure_has_choice_of_axes (vg_document_get_figure (self->document).board));
}

/* Adding a coordinate, a token, a cost or chance takes switches away, and the user must be able to
 * learn why. */
static void
explain_absent (VgLayersPage *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  gboolean is_wide = vg_game_count_coordinates (game) > 0 || game->objective->has_costs
                     || vg_game_has_again (game) || vg_game_has_tokens (game)
                     || vg_game_has_chance (game);
  g_autoptr (GString) text = g_string_new (NULL);

  for (VgLayer layer = 0; is_wide && layer < VG_N_LAYERS; layer++)
    {
      g_autoptr (GError) error = NULL;

      if (vg_layer_check (layer, game, &error))
        continue;

      g_autofree char *reason = vg_make_sentence (error->message);
      g_string_append (text, text->len > 0 ? "\n\n" : "");
      g_string_append_printf (text, _ ("%s: %s"), vg_layer_get_title (layer), reason);
    }
  gtk_label_set_text (self->reasons, text->str);
  gtk_widget_set_visible (self->absent, text->len > 0);
}

static GtkWidget *
new_title (VgLayer layer)
{
  return g_object_new (GTK_TYPE_LABEL, "label", vg_layer_get_title (layer), "xalign", 0.0, "wrap",
                       TRUE, NULL);
}

static void
add_layer (VgLayersPage *self, VgLayer layer)
{
  g_autofree char *action = g_strconcat ("win.layer-", vg_layer_get_name (layer), NULL);
  self->switches[layer] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", new_title (layer),
                                        "action-name", action, "focus-on-click", FALSE, NULL);
  vg_widget_describe (GTK_WIDGET (self->switches[layer]), vg_layer_get_title (layer),
                      vg_layer_get_description (layer));
  gtk_grid_attach (self->grid, GTK_WIDGET (self->switches[layer]), 0, (int) layer, 1, 1);

  GtkWidget *heading = new_title (layer);
  gtk_widget_add_css_class (heading, "heading");
  self->sections[layer] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  gtk_box_append (self->sections[layer], heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sections[layer]));
}

void
vg_layers_page_add_details (VgLayersPage *self, VgLayer layer, GtkWidget *details)
{
  g_return_if_fail (self->sections[layer] != NULL);

  gtk_box_append (self->sections[layer], details);
  vg_follow (details, "notify::visible", update, self);
  update (self);
}

void
vg_layers_page_add_section (VgLayersPage *self, GtkWidget *section)
{
  gtk_box_insert_child_after (GTK_BOX (self), section, gtk_widget_get_prev_sibling (self->absent));
}

VgLayersPage *
vg_layers_page_new (VgDocument *document)
{
  VgLayersPage *self = g_object_new (VG_TYPE_LAYERS_PAGE, NULL);

  self->document = document;
  /* The results of other solves are asked for, and switched, in the Study tab. */
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if ((vg_layers_with (VG_TRAIT_FOREIGN) & VG_LAYER_BIT (layer)) == 0)
      add_layer (self, layer);
  vg_layers_page_add_details (self, VG_LAYER_ZONES, self->zones);
  gtk_box_reorder_child_after (GTK_BOX (self), self->absent,
                               gtk_widget_get_last_child (GTK_WIDGET (self)));
  explain_absent (self);
  vg_follow (document, "game-changed", explain_absent, self);
  vg_follow (document, "view-changed", update, self);
  vg_follow (document, "picture-changed", update, self);
  return self;
}

static void
vg_layers_page_class_init (VgLayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/window/layers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, VgLayersPage, grid);
  gtk_widget_class_bind_template_child (widget_class, VgLayersPage, axes);
  gtk_widget_class_bind_template_child (widget_class, VgLayersPage, zones);
  gtk_widget_class_bind_template_child (widget_class, VgLayersPage, absent);
  gtk_widget_class_bind_template_child (widget_class, VgLayersPage, reasons);
}
