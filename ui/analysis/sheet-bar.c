#include "ui/analysis/sheet-bar.h"

#include "core/document/panelling.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/stepper.h"
#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

/* A film takes about this long, within the limits on one frame. */
#define FILM_MS 8000
#define LEAST_FRAME_MS 60
#define MOST_FRAME_MS 600
#define MOST_CAPTION_LENGTH 24

#define VG_TYPE_SHEET_ROW (vg_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (VgSheetRow, vg_sheet_row, VG, SHEET_ROW, GtkBox)

/* The controls of one coordinate. */
struct _VgSheetRow
{
  GtkBox parent_instance;
  VgStepper *stepper;
  GtkToggleButton *toggle;
  GtkWidget *field;

  VgWindow *window;
  VgDocument *document;
  int index;
  VgStepperInfo info;
  char *choice; /* the view's panels of this coordinate, as last put in the field; or NULL */
};

VG_DEFINE_TEMPLATE_TYPE (VgSheetRow, vg_sheet_row, GTK_TYPE_BOX)

static void
seek (GtkWidget *owner, int64_t position)
{
  VgSheetRow *self = VG_SHEET_ROW (owner);
  VgSheet sheet = vg_document_get_sheet (self->document);

  sheet.at[self->index] = (int32_t) position;
  vg_document_set_sheet (self->document, sheet);
}

static gboolean
step (GtkWidget *owner, gboolean backward)
{
  VgSheetRow *self = VG_SHEET_ROW (owner);
  VgSheet sheet = vg_document_get_sheet (self->document), by = { sheet.count };

  by.at[self->index] = backward ? -1 : 1;
  if (!vg_sheets_move (&vg_document_get_game (self->document)->sheets, &sheet, by))
    return FALSE;
  vg_document_set_sheet (self->document, sheet);
  return TRUE;
}

/* ---- Side by side ---- */

static gboolean
read_field (VgSheetRow *self, VgView *view, GError **error)
{
  *view = *vg_document_get_view (self->document);
  return vg_view_choose_panels (view, vg_document_get_game (self->document), self->index,
                                gtk_editable_get_text (GTK_EDITABLE (self->field)), error);
}

static void
complain (VgSheetRow *self, const GError *error)
{
  g_autofree char *text = vg_make_sentence (error->message);

  vg_window_show_toast (self->window, text);
}

static gboolean
check_typing (gpointer data, GError **error)
{
  VgView view;

  return read_field (data, &view, error);
}

static void
reset_field (gpointer data)
{
  VgSheetRow *self = data;

  gtk_editable_set_text (GTK_EDITABLE (self->field), self->choice != NULL ? self->choice : "");
  gtk_widget_remove_css_class (self->field, "error");
  vg_window_note_typing (self->window, self->field, NULL, NULL);
}

static void
take_typing (gpointer data)
{
  VgSheetRow *self = data;
  g_autoptr (GError) error = NULL;
  VgView view;

  if (read_field (self, &view, &error))
    {
      vg_document_set_view (self->document, &view);
      reset_field (self);
    }
  else
    {
      gtk_widget_add_css_class (self->field, "error");
      complain (self, error);
    }
}

static void
typed_cb (VgSheetRow *self)
{
  static const VgTypingFuncs funcs = { check_typing, take_typing, reset_field };

  vg_window_note_typing (self->window, self->field, &funcs, self);
}

static void
leave_cb (VgSheetRow *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->field));

  if (gtk_widget_get_mapped (self->field) && self->choice != NULL
      && !g_str_equal (text, self->choice))
    take_typing (self);
}

static void
toggle_cb (VgSheetRow *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  VgView view = *vg_document_get_view (self->document);
  g_autoptr (GError) error = NULL;

  if (gtk_toggle_button_get_active (self->toggle) == (self->choice != NULL))
    return;

  g_autofree char *text =
      self->choice == NULL ? vg_view_suggest_panels (&view, game, self->index) : NULL;
  if (vg_view_choose_panels (&view, game, self->index, text, &error))
    vg_document_set_view (self->document, &view);
  else
    {
      gtk_toggle_button_set_active (self->toggle, FALSE);
      complain (self, error);
    }
}

/* ---- Following the document ---- */

static void
show_view (VgSheetRow *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  const VgView *view = vg_document_get_view (self->document);
  gboolean exists = self->index < vg_game_count_coordinates (game);
  g_autofree char *choice = exists ? vg_view_dup_panels_text (view, game, self->index) : NULL;

  if (g_strcmp0 (choice, self->choice) != 0)
    {
      g_free (self->choice);
      self->choice = g_steal_pointer (&choice);
      reset_field (self);
    }
  gtk_toggle_button_set_active (self->toggle, self->choice != NULL);
  gtk_widget_set_visible (self->field, self->choice != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), exists);
  if (!exists)
    {
      vg_stepper_show (self->stepper, 0, 0, 0, "");
      return;
    }

  VgRange range = game->sheets.ranges[self->index];
  g_autofree char *caption = g_strdup_printf ("%s = %s", game->coordinates[self->index].name,
                                              vg_label_number (view->sheet.at[self->index]).text);
  vg_stepper_show (self->stepper, range.low, view->sheet.at[self->index], range.high, caption);
}

/* The same in every row, and at every position, so that the sliders hold still. */
static int
measure_captions (const VgGame *game)
{
  glong most = 0;

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    most = MAX (most,
                g_utf8_strlen (game->coordinates[i].name, -1)
                    + MAX (g_utf8_strlen (vg_label_number (game->sheets.ranges[i].low).text, -1),
                           g_utf8_strlen (vg_label_number (game->sheets.ranges[i].high).text, -1)));
  return (int) MIN (most + (glong) strlen (" = ") + 1, MOST_CAPTION_LENGTH);
}

static void
show_game (VgSheetRow *self)
{
  const VgGame *game = vg_document_get_game (self->document);

  if (self->index < vg_game_count_coordinates (game))
    {
      const char *name = game->coordinates[self->index].name;
      /* Translators: here and in the next five, %s is the name of a coordinate, such as t. */
      g_autofree char *slider = g_strdup_printf (_ ("Sheet of %s"), name);
      g_autofree char *back = g_strdup_printf (_ ("Previous %s"), name);
      g_autofree char *play = g_strdup_printf (_ ("Play %s as a film"), name);
      g_autofree char *forward = g_strdup_printf (_ ("Next %s"), name);
      g_autofree char *toggle = g_strdup_printf (_ ("Sheets of %s side by side"), name);
      g_autofree char *field = g_strdup_printf (_ ("Values of %s side by side"), name);
      int64_t frame = FILM_MS / MAX (vg_range_size (game->sheets.ranges[self->index]), 1);

      vg_stepper_rename (self->stepper, slider, back, play, forward);
      vg_stepper_set_in_row (self->stepper, measure_captions (game));
      vg_widget_describe (GTK_WIDGET (self->toggle), toggle, NULL);
      vg_widget_describe (self->field, field, _ ("The sheets to show, such as 0, 2, 5..7"));
      self->info.interval = (guint) CLAMP (frame, LEAST_FRAME_MS, MOST_FRAME_MS);
    }
  show_view (self);
}

/* While the solver runs, the slider shows how far the finished sheets reach from its low end. */
static void
show_progress (VgSheetRow *self)
{
  const VgGame *game = vg_document_get_game (self->document);
  const VgSolution *solution = vg_document_get_solution_so_far (self->document);
  VgSheet sheet = vg_document_get_sheet (self->document);

  if (self->index >= vg_game_count_coordinates (game))
    return;

  VgRange range = game->sheets.ranges[self->index];
  int64_t ready = solution != NULL ? range.low - 1 : range.high, lacking = range.high + 1;
  while (ready + 1 < lacking)
    {
      sheet.at[self->index] = (int32_t) (ready + (lacking - ready) / 2);
      if (vg_rect_holds (vg_solution_get_finished (solution, sheet), game->lattice))
        ready = sheet.at[self->index];
      else
        lacking = sheet.at[self->index];
    }
  vg_stepper_show_ready (self->stepper, ready);
}

static GtkWidget *
new_row (VgWindow *window, int index)
{
  static const char *const names[VG_MAX_MORE] = { "sheet1", "sheet2", "sheet3", "sheet4" };
  VgSheetRow *self = g_object_new (VG_TYPE_SHEET_ROW, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->index = index;
  self->info = (VgStepperInfo){ .name = names[index], .step = step, .seek = seek };
  vg_stepper_attach (self->stepper, window, &self->info, GTK_WIDGET (self));
  vg_follow (self->document, "replaced", vg_stepper_stop, self->stepper);
  vg_follow (self->document, "scene-shown", vg_stepper_stop, self->stepper);
  vg_follow (self->document, "game-changed", show_game, self);
  vg_follow (self->document, "view-changed", show_view, self);
  vg_follow (self->document, "picture-changed", show_progress, self);
  show_game (self);
  return GTK_WIDGET (self);
}

static void
add_shortcuts (VgWindow *window)
{
  const char *group = _ ("Sheets");

  vg_window_add_shortcut (window, group, _ ("Leaf along the first coordinate after x and y"), NULL,
                          "Alt+←→");
  vg_window_add_shortcut (window, group, _ ("Leaf along the second"), NULL, "Alt+↓↑");
  vg_window_add_shortcut (window, group, _ ("Leaf along the third and the fourth"), NULL,
                          "Shift+Alt+←→↓↑");
  for (int i = 0; i < 2 * VG_MAX_MORE; i++)
    {
      static const char *const arrows[] = { "Left", "Right", "Down", "Up" };
      g_autofree char *action =
          g_strdup_printf ("win.sheet%d-%s", i / 2 + 1, i % 2 == 0 ? "back" : "forward");
      g_autofree char *key = g_strconcat (i < 4 ? "<Alt>" : "<Shift><Alt>", arrows[i % 4], NULL);

      vg_window_add_shortcut (window, group, NULL, action, key);
    }
}

void
vg_sheet_bar_attach (VgWindow *window)
{
  for (int i = 0; i < VG_MAX_MORE; i++)
    vg_window_add_footer (window, new_row (window, i));
  add_shortcuts (window);
}

static void
vg_sheet_row_finalize (GObject *object)
{
  g_free (VG_SHEET_ROW (object)->choice);
  G_OBJECT_CLASS (vg_sheet_row_parent_class)->finalize (object);
}

static void
vg_sheet_row_class_init (VgSheetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_sheet_row_finalize;
  g_type_ensure (VG_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("sheet-row"));
  gtk_widget_class_bind_template_child (widget_class, VgSheetRow, stepper);
  gtk_widget_class_bind_template_child (widget_class, VgSheetRow, toggle);
  gtk_widget_class_bind_template_child (widget_class, VgSheetRow, field);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_typing);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
}
