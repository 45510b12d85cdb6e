#include "ui/edit/regions-page.h"

#include "core/base/parse.h"
#include "core/document/edit/regions.h"
#include "core/game/tokens.h"
#include "ui/common/widgets.h"
#include "ui/edit/field-cell.h"
#include "ui/edit/region-list.h"
#include "ui/edit/token-picker.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgRegionsPage
{
  GtkBox parent_instance;
  GtkWidget *list_view, *form;
  GtkSingleSelection *selection;
  GtkDropDown *kind, *vectogram, *token;
  VgField *ranges[VG_MAX_COLUMNS], *where, *payoff;
  GtkGrid *cells;
  VgFieldCell *more[VG_MAX_MORE];
  VgProblem *problem;

  VgEditor *editor;
  int region;
};

VG_DEFINE_TEMPLATE_TYPE (VgRegionsPage, vg_regions_page, GTK_TYPE_BOX)

static gboolean
read_range (const char *text, VgRegion *region, int column, GError **error)
{
  g_autofree char *stripped = vg_parse_strip (text);
  g_auto (VgExtent) extent = { VG_RANGE_ALL };

  if (*stripped != '\0' && !vg_extent_parse (text, &extent, error))
    return FALSE;
  vg_region_set_extent (region, column, extent);
  return TRUE;
}

static VgGame *
edit_text (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgRegionsPage *self = VG_REGIONS_PAGE (owner);

  if (self->region < 0 || self->region >= (int) game->regions->len)
    return vg_game_ref (game);

  g_autoptr (VgRegion) region = vg_region_copy (vg_game_get_region (game, self->region));
  gboolean read = FALSE;
  int column = 0;

  while (column < vg_game_count_axes (game) && self->ranges[column] != field)
    column++;
  if (column < vg_game_count_axes (game))
    read = read_range (text, region, column, error);
  else if (field == self->where)
    read = vg_field_read_formula (game, text, VG_SCOPE_NODE, &region->where, error);
  else if (field == self->payoff)
    read = vg_field_read_formula (game, text, VG_SCOPE_MOVER, &region->payoff, error);
  else
    return vg_game_ref (game);
  return read ? vg_edit_set_region (game, self->region, region, error) : NULL;
}

static void
show_ranges (VgRegionsPage *self, const VgGame *game, const VgRegion *region)
{
  for (int column = 0; column < vg_game_count_axes (game); column++)
    vg_field_show_extent (self->ranges[column], vg_region_get_extent (region, column));
  for (int i = 0; i < VG_MAX_MORE; i++)
    {
      const char *label = i < vg_game_count_coordinates (game) ? game->coordinates[i].name : NULL;
      g_autofree char *name =
          label != NULL ? g_strdup_printf (_ ("Range of the region in %s"), label) : NULL;
      vg_field_cell_show (self->more[i], label, name,
                          _ ("Such as 3, 0..3, 8.., ..-1 or 0..n-1; empty for all"));
    }
  vg_field_cells_pack (self->cells, 0);
}

static void
reset_fields (VgRegionsPage *self)
{
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    vg_field_reset (self->ranges[column]);
  vg_field_reset (self->where);
  vg_field_reset (self->payoff);
}

static void
refresh (VgRegionsPage *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  int index = vg_editor_get_region (self->editor);
  gboolean other = index != self->region;

  self->region = index;
  if (other)
    reset_fields (self);
  vg_region_list_set_game (VG_REGION_LIST (gtk_single_selection_get_model (self->selection)), game);
  gtk_single_selection_set_selected (self->selection,
                                     index >= 0 ? (guint) index : GTK_INVALID_LIST_POSITION);
  gtk_widget_set_visible (self->form, index >= 0);
  if (index < 0)
    return;

  const VgRegion *region = vg_game_get_region (game, index);
  gboolean is_zone = region->kind == VG_REGION_ZONE;

  if (other)
    {
      gtk_widget_activate_action (self->list_view, "list.scroll-to-item", "u", index);
      vg_canvas_redraw (vg_editor_get_canvas (self->editor));
    }
  gtk_drop_down_set_selected (self->kind, region->kind);
  show_ranges (self, game, region);
  vg_field_show_formula (self->where, region->where, "");
  vg_field_show_formula (self->payoff, region->payoff, "0");
  vg_list_vectograms (self->vectogram, NULL, game,
                      is_zone ? vg_game_find_vectogram (game, region->vectogram)
                              : vg_editor_get_vectogram (self->editor));
  gtk_widget_set_visible (GTK_WIDGET (self->payoff), region->kind == VG_REGION_TERMINAL);
  gtk_widget_set_visible (GTK_WIDGET (self->vectogram), is_zone);
  vg_token_picker_show (self->token, game, FALSE,
                        region->token != NULL ? 1U << vg_game_find_token (game, region->token) : 0);
}

/* Picking a region in the list turns to the nearest sheet, or a map, that it is on. */
static void
selected_cb (VgRegionsPage *self)
{
  if (self->editor == NULL || vg_editor_is_refreshing (self->editor))
    return;

  const VgGame *game = vg_editor_get_game (self->editor);
  int index = (int) gtk_single_selection_get_selected (self->selection);

  if (index >= 0 && vg_game_has_tokens (game))
    vg_editor_show_map (self->editor, vg_edit_get_tokens (game, vg_game_get_region (game, index)));
  else if (index >= 0)
    {
      VgSheets own = vg_sheets_intersect (&game->sheets, vg_game_get_region (game, index)->more);
      if (vg_sheets_size (&own) > 0)
        vg_document_set_sheet (vg_editor_get_document (self->editor),
                               vg_sheets_clamp (&own, vg_editor_get_sheet (self->editor)));
    }
  vg_editor_select_region (self->editor, index);
}

/* The kind or the vectogram was chosen. */
static void
chosen_cb (VgRegionsPage *self)
{
  if (self->editor == NULL || vg_editor_is_refreshing (self->editor) || self->region < 0)
    return;

  const VgGame *game = vg_editor_get_base (self->editor);
  g_autoptr (VgRegion) region = vg_region_copy (vg_game_get_region (game, self->region));
  g_autoptr (GError) error = NULL;
  VgRegionKind kind = gtk_drop_down_get_selected (self->kind);

  if (kind == VG_REGION_ZONE && game->vectograms->len == 0)
    {
      vg_window_show_toast (vg_editor_get_window (self->editor),
                            _ ("A zone needs a vectogram. Add one first."));
      vg_editor_refresh (self->editor);
      return;
    }
  region->kind = kind;
  g_clear_pointer (&region->vectogram, g_free);
  if (kind == VG_REGION_ZONE)
    region->vectogram =
        g_strdup (vg_game_get_vectogram (game, gtk_drop_down_get_selected (self->vectogram))->name);
  if (kind != VG_REGION_TERMINAL)
    g_clear_pointer (&region->payoff, vg_formula_unref);
  vg_editor_commit (self->editor, vg_edit_set_region (game, self->region, region, &error), &error,
                    _ ("Change region"));
}

static void
token_cb (VgRegionsPage *self)
{
  if (self->editor == NULL || vg_editor_is_refreshing (self->editor) || self->region < 0)
    return;

  const VgGame *game = vg_editor_get_base (self->editor);
  g_autoptr (VgRegion) region = vg_region_copy (vg_game_get_region (game, self->region));
  g_autoptr (GError) error = NULL;
  guint tokens = vg_token_picker_get (self->token, game);

  g_clear_pointer (&region->token, g_free);
  if (tokens != vg_tokens_of (game, VG_OWNER_BOTH))
    region->token = g_strdup (game->tokens[g_bit_nth_lsf (tokens, -1)].name);
  if (vg_editor_commit (self->editor, vg_edit_set_region (game, self->region, region, &error),
                        &error, _ ("Change region")))
    vg_editor_show_map (self->editor, tokens);
}

/* A click on the canvas picks the region that decides the node, or else its topmost zone. */
static void
node_selected_cb (VgRegionsPage *self)
{
  VgVec node;
  VgRun run;

  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && vg_window_get_selected (vg_editor_get_window (self->editor), &node)
      && vg_board_get_node (
          vg_board_get_map (vg_document_get_board (vg_editor_get_document (self->editor)),
                            vg_editor_get_token (self->editor)),
          node, vg_editor_get_sheet (self->editor), &run, NULL)
      && vg_editor_get_marks (self->editor) == NULL)
    vg_editor_select_region (self->editor,
                             run.region >= 0 ? run.region : MAX (run.zone[VG_E], run.zone[VG_P]));
}

static void
vg_regions_page_class_init (VgRegionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_REGION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("regions-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, list_view);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, form);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, selection);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, kind);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, vectogram);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, token);
  gtk_widget_class_bind_template_child_full (widget_class, "x", FALSE,
                                             G_STRUCT_OFFSET (VgRegionsPage, ranges[0]));
  gtk_widget_class_bind_template_child_full (widget_class, "y", FALSE,
                                             G_STRUCT_OFFSET (VgRegionsPage, ranges[1]));
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, cells);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, where);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, payoff);
  gtk_widget_class_bind_template_child (widget_class, VgRegionsPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, token_cb);
}

GtkWidget *
vg_regions_page_new (VgEditor *editor)
{
  VgRegionsPage *self = g_object_new (VG_TYPE_REGIONS_PAGE, NULL);
  VgField *fields[] = { self->ranges[0], self->ranges[1], self->where, self->payoff };
  VgFieldUse use = { editor,    GTK_WIDGET (self), self->problem,
                     edit_text, VG_FIELD_LIVE,     _ ("Change region") };

  self->editor = editor;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    vg_field_bind (fields[i], use);
  for (int i = 0; i < VG_MAX_MORE; i++)
    {
      self->more[i] = vg_field_cell_new (use);
      self->ranges[2 + i] = vg_field_cell_get_field (self->more[i]);
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->ranges[2 + i]), _ ("all"));
      gtk_grid_attach (self->cells, GTK_WIDGET (self->more[i]), 0, i, 1, 1);
    }
  vg_follow (vg_editor_get_window (editor), "selection-changed", node_selected_cb, self);
  vg_editor_follow (editor, G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
