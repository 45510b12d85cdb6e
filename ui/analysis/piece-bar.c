#include "ui/analysis/piece-bar.h"

#include "ui/analysis/panel.h"
#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

#define MOST_NAME_CHARACTERS 14

struct _VgPieceBar
{
  GtkBox parent_instance;
  GtkBox *tokens;

  VgWindow *window;
  VgDocument *document;
  GSimpleAction *action; /* the window owns it */
  GtkLabel *names[VG_MAX_TOKENS];
};

VG_DEFINE_TEMPLATE_TYPE (VgPieceBar, vg_piece_bar, GTK_TYPE_BOX)

static void
choose (GSimpleAction *action, GVariant *index, gpointer data)
{
  VgPieceBar *self = data;
  int token = g_variant_get_int32 (index);

  if (token >= 0 && token < vg_document_get_game (self->document)->n_tokens)
    vg_document_choose_token (self->document, token);
}

static void
choose_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgDocument *document = VG_PIECE_BAR (data)->document;

  vg_document_choose_token (document, (vg_document_get_token (document) + 1)
                                          % vg_document_get_game (document)->n_tokens);
}

static void
show_view (VgPieceBar *self)
{
  g_simple_action_set_state (self->action,
                             g_variant_new_int32 (vg_document_get_token (self->document)));
}

static void
show_game (VgPieceBar *self)
{
  const VgGame *game = vg_document_get_game (self->document);

  gtk_widget_set_visible (GTK_WIDGET (self), vg_game_has_tokens (game));
  vg_window_enable_action (self->window, "next-token", vg_game_has_tokens (game));
  for (int i = 0; i < VG_MAX_TOKENS; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->names[i])),
                            i < game->n_tokens);
  for (int i = 0; i < game->n_tokens; i++)
    {
      const VgToken *token = &game->tokens[i];
      GtkWidget *label = GTK_WIDGET (self->names[i]);
      /* Translators: here and in the next, %s is the name of a token. */
      g_autofree char *name = g_strdup_printf (_ ("Values for %s"), token->name);
      g_autofree char *tooltip =
          g_strdup_printf (_ ("Each node shows the value if %s stood there"), token->name);

      gtk_label_set_text (self->names[i], token->name);
      vg_widget_set_css_class (label, "player-e", token->player == VG_E);
      vg_widget_set_css_class (label, "player-p", token->player == VG_P);
      vg_widget_describe (gtk_widget_get_parent (label), name, tooltip);
    }
  show_view (self);
}

static void
add_button (VgPieceBar *self, int token)
{
  self->names[token] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", MOST_NAME_CHARACTERS, NULL);
  gtk_box_append (self->tokens,
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", self->names[token],
                                "focus-on-click", FALSE, "action-target",
                                g_variant_new_int32 (token), "action-name", "win.token", NULL));
}

static void
add_shortcuts (VgWindow *window)
{
  const char *group = _ ("Pieces");

  vg_window_add_shortcut (window, group, _ ("Choose the next piece"), "win.next-token", "c");
  vg_window_add_shortcut (window, group, _ ("Move the chosen piece"), NULL, "← ↑ → ↓");
  vg_window_add_shortcut (window, group, _ ("Move the other piece"), NULL, "Alt+←↑→↓");
  vg_window_add_shortcut (window, group, _ ("Move the last of three"), NULL, "Shift+Alt+←↑→↓");
  vg_window_add_shortcut (window, group, _ ("Best start for the pursuer"), "win.best-start::PP",
                          "<Control>b");
}

void
vg_piece_bar_attach (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "token", NULL, "i", "0", choose },
    { "next-token", choose_next },
  };
  VgPieceBar *self = g_object_new (VG_TYPE_PIECE_BAR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  self->action = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "token"));
  for (int i = 0; i < VG_MAX_TOKENS; i++)
    add_button (self, i);
  vg_window_add_footer (window, GTK_WIDGET (self));
  add_shortcuts (window);
  vg_follow (self->document, "game-changed", show_game, self);
  vg_follow (self->document, "view-changed", show_view, self);
  show_game (self);
}

static void
vg_piece_bar_class_init (VgPieceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("piece-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgPieceBar, tokens);
}
