#include "ui/study/gallery.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/study/sample.h"

#include <glib/gi18n.h>

#define RESOURCE(name) VG_RESOURCE_PATH "/ui/study/" name ".ui"
#define COLUMNS 3
#define WELCOME_COLUMNS 8 /* more would widen the sidebar */
#define TEMPLATE_SIZE 60  /* there is less to see than in an example */

typedef struct
{
  VgWindow *window;
  GPtrArray *samples; /* of VgSample; NULL until they are needed */
  GtkWindow *dialog;  /* weak */
  GtkWidget *welcome; /* NULL unless this is a first start */
} Gallery;

static GPtrArray *
get_samples (Gallery *gallery)
{
  if (gallery->samples == NULL)
    gallery->samples = vg_sample_list_all ();
  return gallery->samples;
}

/* Puts the button for @sample, laid out by @resource, in @grid. */
static void
add_card (Gallery *gallery, VgSample *sample, const char *resource, GtkGrid *grid, int column,
          int row)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  GtkWidget *card = GTK_WIDGET (gtk_builder_get_object (builder, "card"));
  GObject *title = gtk_builder_get_object (builder, "title");
  GObject *about = gtk_builder_get_object (builder, "about");
  GObject *picture = gtk_builder_get_object (builder, "picture");
  g_autofree char *summary =
      g_strconcat (vg_sample_get_title (sample), "\n", vg_sample_get_about (sample), NULL);

  if (title != NULL)
    gtk_label_set_text (GTK_LABEL (title), vg_sample_get_title (sample));
  if (about != NULL)
    gtk_label_set_text (GTK_LABEL (about), vg_sample_get_about (sample));
  vg_widget_describe (card, vg_sample_get_title (sample),
                      about != NULL ? _ ("Start from this game") : summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  vg_sample_get_about (sample), -1);
  if (vg_sample_is_template (sample))
    g_object_set (picture, "content-width", TEMPLATE_SIZE, "content-height", TEMPLATE_SIZE, NULL);
  vg_sample_show_on (sample, GTK_DRAWING_AREA (picture), vg_window_get_canvas (gallery->window));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", vg_sample_get_name (sample));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.new-from");
  gtk_grid_attach (grid, card, column, row, 1, 1);
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Gallery *gallery = data;

  if (gallery->dialog == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE ("gallery"));
      GtkGrid *templates = GTK_GRID (gtk_builder_get_object (builder, "templates"));
      GtkGrid *examples = GTK_GRID (gtk_builder_get_object (builder, "examples"));
      GPtrArray *samples = get_samples (gallery);
      int n_templates = 0, n_examples = 0;

      g_set_weak_pointer (&gallery->dialog,
                          GTK_WINDOW (gtk_builder_get_object (builder, "dialog")));
      vg_close_on_escape (gallery->dialog);
      gtk_window_set_transient_for (gallery->dialog, GTK_WINDOW (gallery->window));

      /* The window itself would do as the group, but the dialog must not keep it alive. */
      g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
      g_action_map_add_action (
          G_ACTION_MAP (actions),
          g_action_map_lookup_action (G_ACTION_MAP (gallery->window), "new-from"));
      gtk_widget_insert_action_group (GTK_WIDGET (gallery->dialog), "win",
                                      G_ACTION_GROUP (actions));
      for (guint i = 0; i < samples->len; i++)
        {
          VgSample *sample = g_ptr_array_index (samples, i);
          gboolean is_template = vg_sample_is_template (sample);
          int place = is_template ? n_templates++ : n_examples++;

          add_card (gallery, sample, RESOURCE ("card"), is_template ? templates : examples,
                    place % COLUMNS, place / COLUMNS);
        }
      gtk_window_set_focus (gallery->dialog, gtk_grid_get_child_at (templates, 0, 0));
    }
  gtk_window_present (gallery->dialog);
}

static void
hide_row (GtkWidget *welcome)
{
  if (welcome != NULL)
    gtk_widget_set_visible (welcome, FALSE);
}

static void
open_sample (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Gallery *gallery = data;
  GPtrArray *samples = get_samples (gallery);
  g_autofree char *name = g_variant_dup_string (parameter, NULL);

  /* Whoever has found the dialog needs the row no more. */
  if (gallery->dialog != NULL)
    {
      gtk_window_destroy (gallery->dialog);
      g_clear_weak_pointer (&gallery->dialog);
      hide_row (gallery->welcome);
    }

  for (guint i = 0; i < samples->len; i++)
    {
      VgSample *sample = g_ptr_array_index (samples, i);

      if (g_str_equal (name, vg_sample_get_name (sample)))
        vg_window_open_game (gallery->window, vg_sample_get_game (sample),
                             vg_sample_get_view (sample));
    }
}

/* A new chase lacks only its walls. It may open well after the click, once the user has answered
 * for his unsaved work. */
static void
replaced_cb (VgWindow *window)
{
  Gallery *gallery = g_object_get_data (G_OBJECT (window), "vg-gallery");
  const VgGame *game = vg_document_get_game (vg_window_get_document (gallery->window));

  for (guint i = 0; gallery->samples != NULL && i < gallery->samples->len; i++)
    if (game == vg_sample_get_game (gallery->samples->pdata[i])
        && g_str_equal (vg_sample_get_name (gallery->samples->pdata[i]), VG_SAMPLE_CHASE))
      {
        vg_window_set_tool (gallery->window, "wall");
        vg_window_show_page (gallery->window, "game");
      }
}

/* A strip of thumbnails, so the game that a first start opens stays in sight and in reach. */
static void
add_welcome (Gallery *gallery)
{
  int place = 0;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE ("welcome"));
  GtkGrid *row = GTK_GRID (gtk_builder_get_object (builder, "row"));
  GPtrArray *samples = get_samples (gallery);

  for (guint i = 0; i < samples->len; i++)
    if (!vg_sample_is_template (g_ptr_array_index (samples, i)))
      {
        add_card (gallery, g_ptr_array_index (samples, i), RESOURCE ("tiny-card"), row,
                  place % WELCOME_COLUMNS, place / WELCOME_COLUMNS);
        place++;
      }

  gallery->welcome = GTK_WIDGET (gtk_builder_get_object (builder, "welcome"));
  g_signal_connect_swapped (gtk_builder_get_object (builder, "close"), "clicked",
                            G_CALLBACK (hide_row), gallery->welcome);
  /* An audience has no use for it. */
  g_signal_connect_object (gallery->window, "action-state-changed::presentation",
                           G_CALLBACK (hide_row), gallery->welcome, G_CONNECT_SWAPPED);
  vg_window_add_strip (gallery->window, gallery->welcome);
}

static void
free_gallery (gpointer data)
{
  Gallery *gallery = data;

  g_clear_weak_pointer (&gallery->dialog);
  g_clear_pointer (&gallery->samples, g_ptr_array_unref);
  g_free (gallery);
}

void
vg_gallery_attach (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "new", show_dialog },
    { "new-from", open_sample, "s" },
  };
  Gallery *gallery = g_new0 (Gallery, 1);

  gallery->window = window;
  g_object_set_data_full (G_OBJECT (window), "vg-gallery", gallery, free_gallery);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), gallery);
  vg_follow (vg_window_get_document (window), "replaced", replaced_cb, window);
  if (vg_window_is_first_start (window))
    add_welcome (gallery);
}
