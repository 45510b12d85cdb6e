#include "ui/edit/token-picker.h"

#include "core/game/tokens.h"

#include "ui/edit/widgets.h"

#define MAX_CHOICES (VG_MAX_TOKENS + 3)

static guint
list_choices (const VgGame *game, gboolean teams, guint choices[MAX_CHOICES])
{
  guint count = 0;

  choices[count++] = vg_tokens_of (game, VG_OWNER_BOTH);
  for (int i = 0; i < game->n_tokens; i++)
    choices[count++] = 1U << i;
  for (VgPlayer player = VG_E; teams && player <= VG_P; player++)
    if (vg_game_count_tokens_of (game, player) > 1
        && vg_game_count_tokens_of (game, player) < game->n_tokens)
      choices[count++] = vg_tokens_of (game, (VgOwner) (1U << player));
  return count;
}

void
vg_token_picker_show (GtkDropDown *drop_down, const VgGame *game, gboolean teams, guint tokens)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (MAX_CHOICES, g_free, TRUE);
  guint choices[MAX_CHOICES];
  guint count = list_choices (game, teams, choices), selected = 0;

  gtk_widget_set_visible (GTK_WIDGET (drop_down), vg_game_has_tokens (game));
  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (names, vg_describe_tokens (game, choices[i]));
      selected = choices[i] == tokens ? i : selected;
    }
  vg_list_names (drop_down, names, selected);
}

guint
vg_token_picker_get (GtkDropDown *drop_down, const VgGame *game)
{
  guint choices[MAX_CHOICES];
  guint count = list_choices (game, TRUE, choices);
  guint selected = gtk_drop_down_get_selected (drop_down);

  return choices[selected < count ? selected : 0];
}
