#include "ui/export/content-form.h"

#include "core/base/parse.h"
#include "core/document/slides.h"
#include "core/figure/preset.h"
#include "core/figure/rulers.h"
#include "core/view/panels.h"
#include "ui/common/narrow.h"
#include "ui/common/widgets.h"
#include "ui/export/sheet-fields.h"
#include "ui/export/source.h"
#include "ui/export/ticks.h"

#include <glib/gi18n.h>

/* The list of figures has this row, then the scenes, the presets, and the user's own choice. */
#define ROW_ON_SCREEN 0

/* In characters: the list is as wide as its longest row. */
#define MAX_SCENE_NAME 50
#define MAX_TOKEN_NAME 20

struct _VgContentForm
{
  GtkBox parent_instance;
  GtkDropDown *figure, *area, *token, *first, *axes;
  GtkStringList *figure_titles, *token_names;
  GtkLabel *sheets_title;
  VgTicks *ticks;
  VgSheetFields *sheets;
  GtkEditable *columns, *rows, *starts, *stage;

  VgGame *game, *saved; /* as it is shown, and with the values of its file */
  VgBoard *board;
  VgLecture *lecture;
  VgView own_view; /* that the file has, which lends scenes its axes */
  VgDiagramOptions on_screen;
  VgTicksOffer offer; /* of the screen */
  VgRect visible;
  VgContentChoices choices;
  GError *fault;    /* of the first field that cannot be read */
  gboolean filling; /* the form itself is changing them */
};

G_DEFINE_FINAL_TYPE (VgContentForm, vg_content_form, GTK_TYPE_BOX)

static guint changed_signal;

static guint
get_preset_row (VgContentForm *self, VgPreset preset)
{
  guint row = 1 + self->lecture->scenes->len;

  for (VgPreset earlier = 0; earlier < preset; earlier++)
    row += vg_preset_applies (earlier, self->game);
  return row;
}

static VgPreset
get_preset (VgContentForm *self, guint row)
{
  VgPreset preset = 0;

  while (get_preset_row (self, preset + 1) <= row)
    preset++;
  return preset;
}

const VgScene *
vg_content_form_get_scene (VgContentForm *self)
{
  int index = vg_lecture_find_id (self->lecture, self->choices.scene_id);

  return index >= 0 ? vg_lecture_get_scene (self->lecture, (guint) index) : NULL;
}

/* What the fields change: the scene that was picked, or else the screen. */
static VgDiagramOptions
get_base (VgContentForm *self)
{
  const VgScene *scene = vg_content_form_get_scene (self);

  return scene != NULL ? vg_scene_get_diagram (scene, self->game, &self->own_view)
                       : self->on_screen;
}

/* A scene's values may give the coordinates other ranges. If they are no good, the export says so.
 */
static VgGame *
dup_drawn_game (VgContentForm *self)
{
  const VgScene *scene = vg_content_form_get_scene (self);
  VgGame *game = scene != NULL ? vg_scene_dup_game (scene, self->saved, NULL) : NULL;

  return game != NULL ? game : vg_game_ref (self->game);
}

static gboolean
read_attribute (GtkEditable *field, const char *name, const char *if_empty, VgView *view,
                GError **error)
{
  g_autofree char *text = vg_parse_strip (gtk_editable_get_text (field));
  gboolean sound = !gtk_widget_get_visible (GTK_WIDGET (field))
                   || vg_view_set_attribute (view, name, *text != '\0' ? text : if_empty, error);

  vg_widget_set_css_class (GTK_WIDGET (field), "error", !sound);
  return sound;
}

/* An end that is left out stays as it is, as far as the other end allows. */
static gboolean
read_range (GtkEditable *field, int64_t *low, int64_t *high, GError **error)
{
  int64_t first = *low, last = *high;
  gboolean sound = vg_parse_range (gtk_editable_get_text (field), low, high, error);

  *low = *low == -VG_UNBOUNDED ? MIN (first, *high) : *low;
  *high = *high == VG_UNBOUNDED ? MAX (last, *low) : *high;
  vg_widget_set_css_class (GTK_WIDGET (field), "error", !sound);
  return sound;
}

/* The field names its nodes as the figure's axes do. If it is empty, trajectories start at the
 * selected node, also where that is not drawn. */
static gboolean
read_starts (VgContentForm *self, VgView *view)
{
  VgAxes axes = vg_figure_get_axes (self->board, view);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->starts)))
    return TRUE;
  if (!read_attribute (self->starts, "pins", "", view, &self->fault))
    return FALSE;
  for (guint i = 0; i < view->n_pins; i++)
    {
      view->pins[i].node = vg_axes_find_node (axes, view->pins[i].node);
      if (!vg_game_check_columns (self->game, view->pins[i].sheet, &self->fault))
        {
          vg_widget_set_css_class (GTK_WIDGET (self->starts), "error", TRUE);
          return FALSE;
        }
    }

  VgState selected = vg_view_get_state (view, self->game, view->first);
  if (view->n_pins == 0 && !view->has_selection && get_base (self).view.has_selection
      && vg_board_check_start (self->board, selected.node, selected.sheet, NULL))
    vg_view_add_pin (view, selected, NULL);
  return TRUE;
}

static void
read_fields (VgContentForm *self)
{
  VgDiagramOptions *options = &self->choices.options;
  VgView *view = &options->view;
  g_autoptr (VgGame) game = dup_drawn_game (self);
  int token = (int) gtk_drop_down_get_selected (self->token);

  g_clear_error (&self->fault);
  self->choices.row = gtk_drop_down_get_selected (self->figure);
  self->choices.area = (VgAreaChoice) gtk_drop_down_get_selected (self->area);
  *options = get_base (self);
  options->area = self->game->lattice;
  vg_ticks_read (self->ticks, options);
  view->first = (VgPlayer) gtk_drop_down_get_selected (self->first);
  view->axes = (VgAxes) gtk_drop_down_get_selected (self->axes);
  if (vg_game_has_tokens (game) && token != vg_view_get_token (view, game))
    vg_view_set_token (view, game, token);

  gtk_widget_set_visible (GTK_WIDGET (self->starts), vg_view_needs_starts (view));
  gtk_widget_set_visible (GTK_WIDGET (self->stage), vg_view_shows (view, VG_LAYER_STAGES));

  if (read_range (self->columns, &options->area.x0, &options->area.x1, &self->fault)
      && read_range (self->rows, &options->area.y0, &options->area.y1, &self->fault)
      && vg_sheet_fields_read (self->sheets, game, view, &self->fault) && read_starts (self, view))
    read_attribute (self->stage, "stage", "all", view, &self->fault);
}

static void
announce (VgContentForm *self)
{
  self->filling = FALSE;
  read_fields (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_starts (VgContentForm *self, const VgView *view)
{
  VgAxes axes = vg_figure_get_axes (self->board, view);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < view->n_pins; i++)
    g_string_append_printf (
        text, "%s%s, %s", i > 0 ? "; " : "",
        vg_axes_name_node (axes, view->pins[i].node, view->pins[i].sheet, VG_FORM_PAIR).text,
        vg_player_name (view->pins[i].mover));
  gtk_editable_set_text (self->starts, text->str);
}

static void
show_options (VgContentForm *self, const VgDiagramOptions *options)
{
  const VgView *view = &options->view;
  const VgScene *scene = vg_content_form_get_scene (self);
  VgView base = get_base (self).view;
  VgTicksOffer offer = self->offer;

  offer.selection = base.has_selection;
  offer.played = base.played != NULL;
  offer.blanks = vg_preset_applies (VG_PRESET_EXERCISE, self->game);
  offer.one_play = !vg_game_has_tokens (self->game);
  if (scene != NULL)
    {
      offer.notes = self->lecture->notes->len + scene->notes->len > 0;
      offer.curves = self->lecture->curves->len + scene->curves->len > 0;
      offer.layers &= ~VG_LAYER_BIT (VG_LAYER_OVERLAY);
      offer.layers |= base.layers & VG_LAYER_BIT (VG_LAYER_OVERLAY);
    }
  vg_ticks_show (self->ticks, &offer, options);
  gtk_drop_down_set_selected (self->first, view->first);
  gtk_drop_down_set_selected (self->axes, view->axes);
  show_starts (self, view);
  gtk_editable_set_text (self->stage,
                         view->stage != VG_STAGE_ALL ? vg_label_number (view->stage).text : "");
}

static void
show_sheets (VgContentForm *self, const VgView *view)
{
  g_autoptr (VgGame) game = dup_drawn_game (self);

  gtk_drop_down_set_selected (self->token, vg_view_get_token (view, game));
  vg_sheet_fields_show (self->sheets, game, view);
}

/* @area counts only for a rectangle. */
static void
show_area (VgContentForm *self, VgAreaChoice choice, VgRect area)
{
  if (choice != VG_AREA_RECTANGLE)
    area = choice == VG_AREA_VISIBLE ? self->visible : self->game->lattice;

  g_autofree char *columns = vg_format_range (area.x0, area.x1);
  g_autofree char *rows = vg_format_range (area.y0, area.y1);

  gtk_drop_down_set_selected (self->area, choice);
  gtk_editable_set_text (self->columns, columns);
  gtk_editable_set_text (self->rows, rows);
}

/* Whether it is the user who changed a field. If so, announce() must follow. */
static gboolean
begin_change (VgContentForm *self)
{
  if (self->filling)
    return FALSE;
  self->filling = TRUE;
  return TRUE;
}

/* A scene brings its own area and sheets, and takes them away again. */
static void
figure_changed_cb (VgContentForm *self)
{
  guint row = gtk_drop_down_get_selected (self->figure), last_scene = self->choices.scene_id;

  if (self->filling || row == get_preset_row (self, VG_N_PRESETS))
    return;

  guint first_preset = get_preset_row (self, 0);
  self->filling = TRUE;
  self->choices.scene_id = row != ROW_ON_SCREEN && row < first_preset
                               ? vg_lecture_get_scene (self->lecture, row - 1)->id
                               : 0;

  VgDiagramOptions options = get_base (self);
  if (row >= first_preset)
    {
      if (last_scene == 0)
        {
          options.view.first = self->choices.options.view.first;
          options.view.axes = self->choices.options.view.axes;
        }
      vg_preset_apply (get_preset (self, row), self->game, &options);
    }
  show_options (self, &options);
  if (self->choices.scene_id != 0 || last_scene != 0)
    {
      show_area (
          self, vg_rect_equal (options.area, self->game->lattice) ? VG_AREA_ALL : VG_AREA_RECTANGLE,
          options.area);
      show_sheets (self, &options.view);
    }
  announce (self);
}

static void
ticks_changed_cb (VgContentForm *self)
{
  if (!begin_change (self))
    return;
  gtk_drop_down_set_selected (self->figure, get_preset_row (self, VG_N_PRESETS));
  announce (self);
}

static void
area_changed_cb (VgContentForm *self)
{
  VgAreaChoice choice = (VgAreaChoice) gtk_drop_down_get_selected (self->area);

  if (!begin_change (self))
    return;
  if (choice != VG_AREA_RECTANGLE)
    show_area (self, choice, VG_RECT_EMPTY);
  announce (self);
}

static void
range_changed_cb (VgContentForm *self)
{
  if (!begin_change (self))
    return;
  gtk_drop_down_set_selected (self->area, VG_AREA_RECTANGLE);
  announce (self);
}

static void
field_changed_cb (VgContentForm *self)
{
  if (begin_change (self))
    announce (self);
}

/* The starts stay the same nodes, under their new names. */
static void
axes_changed_cb (VgContentForm *self)
{
  VgView view = self->choices.options.view;

  if (!begin_change (self))
    return;
  view.axes = (VgAxes) gtk_drop_down_get_selected (self->axes);
  if (self->fault == NULL)
    show_starts (self, &view);
  announce (self);
}

static VgLayers
find_layers (VgDocument *document)
{
  VgLayers layers = 0;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (vg_layer_check (layer, vg_document_get_game (document), NULL))
      layers |= VG_LAYER_BIT (layer);
  if (vg_document_get_reference (document) == NULL)
    layers &= ~VG_LAYER_BIT (VG_LAYER_COMPARE);
  if (vg_document_get_overlays (document) == NULL && !vg_source_awaits_overlay (document))
    layers &= ~VG_LAYER_BIT (VG_LAYER_OVERLAY);
  return layers;
}

static void
list_figures (VgContentForm *self)
{
  for (guint i = 0; i < self->lecture->scenes->len; i++)
    {
      g_autofree char *name =
          vg_shorten (vg_lecture_get_scene (self->lecture, i)->name, MAX_SCENE_NAME);

      gtk_string_list_take (self->figure_titles, g_strdup_printf (_ ("Scene: %s"), name));
    }
  for (VgPreset preset = 0; preset < VG_N_PRESETS; preset++)
    if (vg_preset_applies (preset, self->game))
      gtk_string_list_append (self->figure_titles, vg_preset_get_title (preset, self->game));
  gtk_string_list_append (self->figure_titles, _ ("Your own choice"));
}

static void
list_tokens (VgContentForm *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->token), vg_game_has_tokens (self->game));
  if (!vg_game_has_tokens (self->game))
    return;
  for (int i = 0; i < self->game->n_tokens; i++)
    gtk_string_list_take (self->token_names,
                          vg_shorten (self->game->tokens[i].name, MAX_TOKEN_NAME));
  gtk_label_set_text (self->sheets_title, _ ("Pieces"));
  g_object_set (self->starts, "placeholder-text", _ ("A position, E or P"), "tooltip-text",
                _ ("Where trajectories start: x and y for each piece, and who moves first, such as "
                   "(1, 1, 5, 4), E"),
                NULL);
}

void
vg_content_form_start (VgContentForm *self, VgWindow *window, const VgContentChoices *choices)
{
  VgDocument *document = vg_window_get_document (window);
  g_auto (VgContents) contents = vg_document_dup_contents (document);

  self->game = vg_game_ref (vg_document_get_game (document));
  self->board = vg_board_ref (vg_document_get_board (document));
  self->lecture = vg_lecture_ref (contents.lecture);
  self->saved = vg_game_ref (contents.game);
  self->own_view = contents.view;
  self->on_screen = vg_source_get_screen (document);
  self->offer =
      (VgTicksOffer){ find_layers (document), .notes = vg_document_get_notes (document)->len > 0,
                      .curves = vg_document_get_curves (document)->len > 0 };
  self->choices = *choices;
  self->visible = vg_rect_intersect (vg_canvas_get_visible (vg_window_get_canvas (window)),
                                     self->game->lattice);
  if (vg_rect_is_empty (self->visible))
    self->visible = self->game->lattice;

  list_figures (self);
  list_tokens (self);
  gtk_widget_set_visible (GTK_WIDGET (self->axes), vg_figure_has_choice_of_axes (self->board));
  gtk_drop_down_set_selected (self->figure, choices->row);
  show_options (self, &choices->options);
  vg_sheet_fields_start (self->sheets, self->game);
  show_sheets (self, &choices->options.view);
  show_area (self, choices->area, choices->options.area);
  self->filling = FALSE;
  read_fields (self);
}

const GError *
vg_content_form_get_fault (VgContentForm *self)
{
  return self->fault;
}

const VgContentChoices *
vg_content_form_get_choices (VgContentForm *self)
{
  return &self->choices;
}

static void
vg_content_form_finalize (GObject *object)
{
  g_clear_pointer (&VG_CONTENT_FORM (object)->game, vg_game_unref);
  g_clear_pointer (&VG_CONTENT_FORM (object)->saved, vg_game_unref);
  g_clear_pointer (&VG_CONTENT_FORM (object)->board, vg_board_unref);
  g_clear_pointer (&VG_CONTENT_FORM (object)->lecture, vg_lecture_unref);
  g_clear_error (&VG_CONTENT_FORM (object)->fault);
  G_OBJECT_CLASS (vg_content_form_parent_class)->finalize (object);
}

static void
vg_content_form_class_init (VgContentFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_content_form_finalize;
  changed_signal = g_signal_new ("changed", VG_TYPE_CONTENT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (VG_TYPE_TICKS);
  g_type_ensure (VG_TYPE_SHEET_FIELDS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/export/content-form.ui");
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, figure);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, figure_titles);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, ticks);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, token);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, token_names);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, sheets_title);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, sheets);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, area);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, columns);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, rows);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, starts);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, stage);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, first);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, axes);
  gtk_widget_class_bind_template_callback (widget_class, figure_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, ticks_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, axes_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, area_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, range_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, field_changed_cb);
}

static void
vg_content_form_init (VgContentForm *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  vg_drop_down_ellipsize (self->figure);
}
