#include "ui/analysis/endless-panel.h"

#include "core/analysis/lengths.h"
#include "core/analysis/stages.h"
#include "ui/analysis/panel.h"

#include <glib/gi18n.h>

/* On a larger lattice the question waits until the user switches the layer on. So it does with
 * tokens, where it would take far longer than the solve. */
#define MOST_NODES_UNASKED 300000

typedef struct
{
  gboolean known;
  VgVerdict always_ends;
  int64_t draws, endless;
  VgState cycle;
} Finding;

struct _VgEndlessPanel
{
  GtkBox parent_instance;
  GtkLabel *summary;

  VgWindow *window;
  VgDocument *document;
  VgRunner *runner;
  gboolean asked; /* of the game on show */
  Finding finding;
  gsize next_set;
};

VG_DEFINE_TEMPLATE_TYPE (VgEndlessPanel, vg_endless_panel, GTK_TYPE_BOX)

typedef struct
{
  VgCache *cache;
  Finding finding;
} Job;

static Finding
read_finding (const VgLengths *lengths)
{
  Finding finding = { TRUE, vg_lengths_always_end (lengths),
                      vg_lengths_count (lengths, VG_FATE_DRAW),
                      vg_lengths_count (lengths, VG_FATE_ENDLESS) };
  vg_lengths_get_cycle (lengths, &finding.cycle);
  return finding;
}

static const VgCriticalSet *
list_sets (VgEndlessPanel *self, gsize *count)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_CYCLES);
  const VgStages *stages = workings != NULL ? workings->stages : NULL;

  *count = 0;
  return stages != NULL ? vg_stages_list_critical (stages, count) : NULL;
}

static const char *
get_verdict (const Finding *finding, const VgObjectiveWords *words)
{
  if (!finding->known)
    return NULL;
  if (finding->always_ends == VG_VERDICT_MAYBE)
    return _ ("It is not settled whether optimal play always ends.");
  return finding->always_ends == VG_VERDICT_YES ? _ (words->always_ends) : _ (words->may_not_end);
}

static void
append_count (GString *text, const char *what, int64_t count)
{
  g_autofree char *number = vg_format_count (count);
  /* Translators: what is counted, and how many there are. */
  g_autofree char *line = g_strdup_printf (_ ("%s: %s"), what, number);
  g_string_append_printf (text, "\n%s", line);
}

static void
show_finding (VgEndlessPanel *self)
{
  const Finding *finding = &self->finding;
  const VgObjectiveWords *words = &vg_document_get_game (self->document)->objective->words;
  g_autoptr (GString) text = g_string_new (get_verdict (finding, words));
  gsize n_sets;

  list_sets (self, &n_sets);
  if (finding->endless > 0)
    append_count (text, _ (words->endless_states), finding->endless);
  if (finding->draws > 0)
    append_count (text, _ (words->undecided_endings), finding->draws);
  if (n_sets > 0)
    append_count (text, _ ("Critical sets"), (int64_t) n_sets);
  gtk_label_set_text (self->summary, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self), finding->known);
  vg_window_set_note (self->window, "endless", get_verdict (finding, words));
  vg_window_enable_action (self->window, "show-cycle", finding->endless > 0);
  vg_window_enable_action (self->window, "next-critical", n_sets > 0);
}

static gboolean
job_run (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  g_autoptr (VgLengths) lengths =
      vg_lengths_find (job->cache, NULL, NULL, VG_LENGTHS_ENDINGS, context, error);

  if (lengths != NULL)
    job->finding = read_finding (lengths);
  return lengths != NULL;
}

static void
job_done (gpointer data, const GError *error, gpointer user_data)
{
  VgEndlessPanel *self = user_data;

  self->finding = ((const Job *) data)->finding;
  show_finding (self);
}

static void
job_free (gpointer data)
{
  vg_cache_unref (((Job *) data)->cache);
  g_free (data);
}

static void
update (VgEndlessPanel *self)
{
  static const VgJobFuncs funcs = { job_run, job_done, job_free };
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_CYCLES);
  VgCache *cache = vg_document_get_cache (self->document);

  if (workings != NULL && workings->fates != NULL)
    {
      vg_runner_abandon (self->runner);
      self->asked = TRUE;
      self->finding = read_finding (workings->fates);
    }
  else if (cache != NULL && !self->asked && !vg_document_is_previewing (self->document)
           && !vg_game_has_tokens (vg_cache_get_game (cache))
           && !vg_game_has_chance (vg_cache_get_game (cache))
           && vg_game_count_nodes (vg_cache_get_game (cache)) <= MOST_NODES_UNASKED)
    {
      Job *job = g_new0 (Job, 1);
      job->cache = vg_cache_ref (cache);
      self->asked = TRUE;
      vg_runner_start (self->runner, NULL, &funcs, job, self);
    }
  show_finding (self);
}

static void
forget (VgEndlessPanel *self)
{
  vg_runner_abandon (self->runner);
  self->asked = FALSE;
  self->finding = (Finding){ 0 };
  self->next_set = 0;
  vg_window_set_note (self->window, "endless", NULL);
  vg_window_enable_action (self->window, "show-cycle", FALSE);
}

static void
show_cycle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgEndlessPanel *self = data;
  VgState cycle = self->finding.cycle;
  VgView view = *vg_document_get_view (self->document);

  view.first = cycle.mover;
  view.layers |= VG_LAYER_BIT (VG_LAYER_PATHS) | VG_LAYER_BIT (VG_LAYER_CYCLES);
  vg_document_set_view (self->document, &view);
  vg_window_select_on (self->window, cycle.node, cycle.sheet);
}

static void
next_critical (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgEndlessPanel *self = data;
  gsize count;
  const VgCriticalSet *sets = list_sets (self, &count);

  if (count == 0)
    return;
  VgCriticalSet set = sets[self->next_set++ % count];
  gboolean on_lattice =
      vg_rect_contains (vg_document_get_game (self->document)->lattice, set.first[VG_E].node);
  VgState first = set.first[on_lattice ? VG_E : VG_P];

  vg_window_select_on (self->window, first.node, first.sheet);
}

void
vg_endless_panel_attach (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "show-cycle", show_cycle },
    { "next-critical", next_critical },
  };
  VgEndlessPanel *self = g_object_new (VG_TYPE_ENDLESS_PANEL, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (self->document));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_layer_details (window, VG_LAYER_CYCLES, GTK_WIDGET (self));
  vg_follow (self->document, "game-changed", forget, self);
  vg_follow (self->document, "picture-changed", update, self);
  /* The end of a drag brings no new picture. */
  vg_follow (self->document, "history-changed", update, self);
  update (self);
}

static void
vg_endless_panel_class_init (VgEndlessPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("endless-panel"));
  gtk_widget_class_bind_template_child (widget_class, VgEndlessPanel, summary);
}
