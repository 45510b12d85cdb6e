#include "ui/study/message.h"

#include "ui/common/widgets.h"

void
vg_message_show (GtkLabel *label, const char *text, const char *style)
{
  vg_label_show_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ style, NULL });
}

void
vg_message_show_error (GtkLabel *label, const GError *error)
{
  g_autofree char *text = error != NULL ? vg_make_sentence (error->message) : NULL;

  vg_message_show (label, text, "error");
}
