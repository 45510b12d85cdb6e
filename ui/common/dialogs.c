#include "ui/common/dialogs.h"

#include "ui/common/portal.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

/* ---- Choosing a file ---- */

#define CHOICE_KEY "vg-file-choice"
#define LINGER_MS 3000

/* Kept on the parent: GTK holds no reference to a native dialog. */
typedef struct
{
  GtkFileChooserNative *chooser;
  char *ending; /* such as ".svg"; NULL if any name will do */
  gboolean (*has_ending) (const char *name);
  GFile *file;
  VgFileFunc chosen;
  gpointer user_data;
} Choice;

static void
destroy_chooser (gpointer chooser)
{
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

/* A portal may answer at once, while GTK's own hidden dialog is still looking at the first folder.
 * GTK 4.22 crashes if that dialog is gone when the look ends, so it lingers. */
static void
choice_free (gpointer data)
{
  Choice *choice = data;
  gtk_native_dialog_hide (GTK_NATIVE_DIALOG (choice->chooser));
  gtk_native_dialog_set_transient_for (GTK_NATIVE_DIALOG (choice->chooser), NULL);
  g_timeout_add_once (LINGER_MS, destroy_chooser, choice->chooser);
  g_clear_object (&choice->file);
  g_free (choice->ending);
  g_free (choice);
}

static void
end_choice (VgAnswer answer, gpointer parent)
{
  Choice *choice = g_object_steal_data (parent, CHOICE_KEY);
  choice->chosen (answer != VG_ANSWER_CANCEL ? choice->file : NULL, choice->user_data);
  choice_free (choice);
}

static gboolean
exists (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
         != G_FILE_TYPE_UNKNOWN;
}

/* A file that exists keeps its name: the chooser has asked about replacing that very one. */
static gboolean
needs_ending (const Choice *choice)
{
  g_autofree char *name = g_ascii_strdown (g_file_peek_path (choice->file), -1);
  return choice->ending != NULL && !g_str_has_suffix (name, choice->ending)
         && (choice->has_ending == NULL || !choice->has_ending (name))
         && !vg_portal_granted (choice->file) && !exists (choice->file);
}

static void
add_ending (Choice *choice, GtkWindow *parent)
{
  const char *typed = g_file_peek_path (choice->file);
  g_autofree char *path =
      g_strconcat (typed, choice->ending + (g_str_has_suffix (typed, ".") ? 1 : 0), NULL);
  g_object_unref (choice->file);
  choice->file = g_file_new_for_path (path);
  if (!exists (choice->file))
    {
      end_choice (VG_ANSWER_ACCEPT, parent);
      return;
    }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” already exists"), name);
  VgQuestion question = {
    .heading = heading,
    .body = _ ("Overwriting it would lose what it holds."),
    .cancel = _ ("_Cancel"),
    .destroy = _ ("_Overwrite"),
  };
  vg_ask (parent, &question, end_choice, parent);
}

static void
chooser_response_cb (GtkFileChooser *chooser, int response, GtkWindow *parent)
{
  Choice *choice = g_object_get_data (G_OBJECT (parent), CHOICE_KEY);
  if (choice == NULL)
    return;
  choice->file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  if (choice->file != NULL && g_file_peek_path (choice->file) == NULL)
    {
      g_clear_object (&choice->file);
      vg_tell (parent, _ ("That place cannot be used"),
               _ ("Choose a folder on this computer, or one that is mounted on it."));
    }
  if (choice->file != NULL && needs_ending (choice))
    add_ending (choice, parent);
  else
    end_choice (VG_ANSWER_ACCEPT, parent);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffix)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, name);
  if (suffix != NULL)
    gtk_file_filter_add_suffix (filter, suffix);
  else
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

void
vg_choose_file (GtkWindow *parent, const VgFileRequest *request, VgFileFunc chosen,
                gpointer user_data)
{
  if (g_object_get_data (G_OBJECT (parent), CHOICE_KEY) != NULL)
    {
      chosen (NULL, user_data);
      return;
    }

  gboolean saving = request->name != NULL;
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
      request->title, parent, saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      request->accept, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  if (request->filter_name != NULL)
    {
      add_filter (chooser, request->filter_name, request->filter_suffix);
      add_filter (chooser, _ ("All files"), NULL);
    }
  if (request->folder != NULL && vg_portal_can_start_in (request->folder))
    gtk_file_chooser_set_current_folder (chooser, request->folder, NULL);
  if (saving)
    gtk_file_chooser_set_current_name (chooser, request->name);

  Choice *choice = g_new (Choice, 1);
  *choice = (Choice){ native, NULL, request->has_ending, NULL, chosen, user_data };
  if (saving && request->filter_suffix != NULL)
    choice->ending = g_strconcat (".", request->filter_suffix, NULL);
  g_object_set_data_full (G_OBJECT (parent), CHOICE_KEY, choice, choice_free);
  g_signal_connect_object (native, "response", G_CALLBACK (chooser_response_cb), parent, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

/* ---- Asking ---- */

#define VG_TYPE_PROMPT (vg_prompt_get_type ())
G_DECLARE_FINAL_TYPE (VgPrompt, vg_prompt, VG, PROMPT, GtkWindow)

struct _VgPrompt
{
  GtkWindow parent_instance;
  GtkLabel *heading, *body;
  GtkButton *cancel, *destroy, *accept;
  VgAnswerFunc answered;
  gpointer user_data;
};

G_DEFINE_FINAL_TYPE (VgPrompt, vg_prompt, GTK_TYPE_WINDOW)

static void
give_answer (VgPrompt *self, VgAnswer answer)
{
  VgAnswerFunc answered = self->answered;
  gpointer user_data = self->user_data;
  self->answered = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  /* The answer may destroy the parent, while the signal under way keeps this window alive. */
  gtk_window_set_transient_for (GTK_WINDOW (self), NULL);
  gtk_window_destroy (GTK_WINDOW (self));
  if (answered != NULL)
    answered (answer, user_data);
}

static void
button_clicked_cb (VgPrompt *self, GtkButton *button)
{
  if (button == self->cancel)
    give_answer (self, VG_ANSWER_CANCEL);
  else
    give_answer (self, button == self->accept ? VG_ANSWER_ACCEPT : VG_ANSWER_DESTROY);
}

static gboolean
vg_prompt_close_request (GtkWindow *window)
{
  give_answer (VG_PROMPT (window), VG_ANSWER_CANCEL);
  return TRUE;
}

static void
vg_prompt_class_init (VgPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GTK_WINDOW_CLASS (klass)->close_request = vg_prompt_close_request;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_set_template_from_resource (widget_class, VG_RESOURCE_PATH "/window/prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, VgPrompt, heading);
  gtk_widget_class_bind_template_child (widget_class, VgPrompt, body);
  gtk_widget_class_bind_template_child (widget_class, VgPrompt, cancel);
  gtk_widget_class_bind_template_child (widget_class, VgPrompt, destroy);
  gtk_widget_class_bind_template_child (widget_class, VgPrompt, accept);
  gtk_widget_class_bind_template_callback (widget_class, button_clicked_cb);
}

static void
vg_prompt_init (VgPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  vg_close_on_escape (GTK_WINDOW (self));
}

static void
offer_button (GtkButton *button, const char *label)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label == NULL)
    return;
  gtk_button_set_label (button, label);
  /* GTK 4.8 would have a screen reader say the mnemonic's underscore. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))),
                                  -1);
}

void
vg_ask (GtkWindow *parent, const VgQuestion *question, VgAnswerFunc answered, gpointer user_data)
{
  VgPrompt *self =
      g_object_new (VG_TYPE_PROMPT, "transient-for", parent, "title", question->heading, NULL);
  self->answered = answered;
  self->user_data = user_data;
  vg_label_show_text (self->heading, question->heading);
  vg_label_show_text (self->body, question->body);
  offer_button (self->cancel, question->cancel);
  offer_button (self->destroy, question->destroy);
  offer_button (self->accept, question->accept);

  GtkWidget *safest = GTK_WIDGET (question->accept != NULL ? self->accept : self->cancel);
  gtk_window_set_default_widget (GTK_WINDOW (self), safest);
  gtk_window_set_focus (GTK_WINDOW (self), safest);
  gtk_window_present (GTK_WINDOW (self));
}

void
vg_tell (GtkWindow *parent, const char *heading, const char *body)
{
  vg_ask (parent, &(VgQuestion){ .heading = heading, .body = body, .cancel = _ ("_Close") }, NULL,
          NULL);
}

void
vg_widget_describe (GtkWidget *widget, const char *name, const char *tooltip)
{
  /* After GTK 4.8 a button's own text would outrank the name. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text (widget, tooltip != NULL ? tooltip : name);
}
