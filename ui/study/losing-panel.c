#include "ui/study/losing-panel.h"

#include "core/analysis/heap.h"
#include "core/format/tables.h"
#include "core/text/label.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 60
#define MOST_COPIED 1000000

struct _VgLosingPanel
{
  GtkBox parent_instance;

  GtkLabel *summary, *list;

  VgWindow *window;
  VgRunner *runner;
  GSimpleAction *copy_action;
  VgRunner *copy_runner;
};

VG_DEFINE_TEMPLATE_TYPE (VgLosingPanel, vg_losing_panel, GTK_TYPE_BOX)

typedef struct
{
  VgCache *cache;
  VgLosingPositions *positions;
  gboolean as_csv;
  GBytes *text;
} Job;

static gboolean
find_positions (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  job->positions = vg_losing_positions_find (job->cache, NULL, NULL, context, error);
  return job->positions != NULL;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_cache_unref (job->cache);
  g_clear_pointer (&job->positions, vg_losing_positions_unref);
  g_clear_pointer (&job->text, g_bytes_unref);
  g_free (job);
}

static Job *
new_job (VgLosingPanel *self)
{
  Job *job = g_new0 (Job, 1);

  job->cache = vg_cache_ref (vg_document_get_cache (vg_window_get_document (self->window)));
  return job;
}

static gboolean
write_positions (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  if (!find_positions (data, context, error))
    return FALSE;
  if (job->positions->count > MOST_COPIED)
    return vg_fail (error, VG_ERROR_LIMIT, 0,
                    _ ("There are more than a million. Make the lattice smaller, or export "
                       "the table of values."));
  if (!job->as_csv)
    {
      job->text = vg_losing_positions_to_text (job->positions);
      return TRUE;
    }

  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (text);
  VgCsvTable table = { vg_cache_get_game (job->cache), NULL, output, context };
  if (!vg_losing_positions_write_csv (job->positions, &table, error)
      || !vg_output_commit (output, error))
    return FALSE;
  job->text = g_bytes_new (text->str, text->len);
  return TRUE;
}

static void
put_on_clipboard (gpointer data, const GError *error, gpointer user_data)
{
  VgLosingPanel *self = user_data;
  const Job *job = data;

  if (error != NULL)
    {
      vg_window_show_error (self->window, _ ("Could not copy the losing positions"), error);
      return;
    }

  guint count = (guint) job->positions->count;
  g_autofree char *message = g_strdup_printf (
      ngettext ("Copied %u losing position", "Copied %u losing positions", count), count);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", job->text);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  vg_window_show_toast (self->window, message);
}

static void
copy (VgLosingPanel *self, GVariant *style)
{
  static const VgJobFuncs funcs = { write_positions, put_on_clipboard, free_job };
  Job *job = new_job (self);

  job->as_csv = g_str_equal (g_variant_get_string (style, NULL), "csv");
  vg_runner_start (self->copy_runner, _ ("Copying…"), &funcs, job, self);
}

static void
show_positions (gpointer data, const GError *error, gpointer user_data)
{
  VgLosingPanel *self = user_data;
  const VgLosingPositions *positions = ((const Job *) data)->positions;
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  if (error != NULL)
    {
      gtk_label_set_text (self->summary, error->message);
      gtk_label_set_text (self->list, "");
      return;
    }

  g_string_printf (summary,
                   ngettext ("The player to move loses at %zu node.",
                             "The player to move loses at %zu nodes.", positions->count),
                   positions->count);
  if (positions->unsettled > 0)
    g_string_append_printf (g_string_append_c (summary, ' '),
                            ngettext ("%" PRId64 " node is not settled, and is left out.",
                                      "%" PRId64 " nodes are not settled, and are left out.",
                                      positions->unsettled),
                            positions->unsettled);

  for (gsize i = 0; i < MIN (positions->count, MOST_SHOWN); i++)
    g_string_append_printf (
        list, "%s%s", i > 0 ? ", " : "",
        vg_label_node (positions->states[i].node, positions->states[i].sheet, VG_FORM_UNBROKEN)
            .text);
  if (positions->count > MOST_SHOWN)
    g_string_append (list, ", …");

  gtk_label_set_text (self->summary, summary->str);
  gtk_label_set_text (self->list, list->str);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), TRUE);
}

/* The list is only worked out while it can be seen. An earlier game's stays, dimmed, until then. */
static void
update (VgLosingPanel *self)
{
  static const VgJobFuncs funcs = { find_positions, show_positions, free_job };
  VgDocument *document = vg_window_get_document (self->window);
  gboolean applies = vg_game_is_heap_game (vg_document_get_game (document));
  gboolean solved = applies && vg_document_get_solution (document) != NULL;

  g_simple_action_set_enabled (self->copy_action, solved);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), FALSE);
  gtk_label_set_text (self->summary, _ ("They are listed when the game is solved."));
  if (solved && gtk_widget_get_mapped (GTK_WIDGET (self)))
    vg_runner_start (self->runner, NULL, &funcs, new_job (self), self);
  else
    vg_runner_abandon (self->runner);
}

GtkWidget *
vg_losing_panel_new (VgWindow *window)
{
  VgLosingPanel *self = g_object_new (VG_TYPE_LOSING_PANEL, NULL);
  VgDocument *document = vg_window_get_document (window);

  self->window = window;
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  self->copy_runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  self->copy_action = g_simple_action_new ("copy-losing", G_VARIANT_TYPE_STRING);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->copy_action));
  vg_follow (self->copy_action, "activate", copy, self);
  vg_follow (document, "solve-changed", update, self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
  return GTK_WIDGET (self);
}

static void
vg_losing_panel_dispose (GObject *object)
{
  VgLosingPanel *self = VG_LOSING_PANEL (object);

  g_clear_object (&self->copy_action);
  G_OBJECT_CLASS (vg_losing_panel_parent_class)->dispose (object);
}

static void
vg_losing_panel_class_init (VgLosingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_losing_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/losing-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgLosingPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, VgLosingPanel, list);
}
