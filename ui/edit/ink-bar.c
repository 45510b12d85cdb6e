#include "ui/edit/ink-bar.h"

#include "core/document/edit/chase.h"
#include "core/document/edit/vectograms.h"
#include "core/game/tokens.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/token-picker.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgInkBar
{
  GtkBox parent_instance;
  VgField *payoff;
  GtkDropDown *vectogram;
  GtkDropDown *erased; /* terminals and walls, or the zones of the VgOwner that its index is */
  GtkDropDown *tokens;
  GtkWidget *sheets;
  GtkLabel *advice;
  VgProblem *problem;

  VgEditor *editor;
  VgInk ink;
  VgGame *sides;      /* a game with the tokens that `chosen` counts, or NULL */
  guint chosen;       /* a bit for each token that is drawn for */
  gboolean makes_new; /* a zone gets a new vectogram, not the selected one */
  int followed;       /* the selected vectogram, as last seen */
  const VgGame *seen; /* and the game then; compared, never followed */
  gboolean active, lent_tint;
};

G_DEFINE_FINAL_TYPE (VgInkBar, vg_ink_bar, GTK_TYPE_BOX)

static VgOwner
get_erased (VgInkBar *self)
{
  return self->ink == VG_INK_ERASER ? gtk_drop_down_get_selected (self->erased) : 0;
}

VgRegionKind
vg_ink_bar_get_kind (VgInkBar *self)
{
  static const VgRegionKind kinds[] = { VG_REGION_TERMINAL, VG_REGION_WALL,     VG_REGION_PLAYABLE,
                                        VG_REGION_ZONE,     VG_REGION_TERMINAL, VG_REGION_ZONE };

  return get_erased (self) != 0 ? VG_REGION_ZONE : kinds[self->ink];
}

/* The vectogram that a zone would get, or NULL for a new one. */
static const VgVectogram *
get_vectogram (VgInkBar *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  int index = vg_editor_get_vectogram (self->editor);

  if (self->makes_new || index < 0 || index >= (int) game->vectograms->len)
    return NULL;
  return vg_game_get_vectogram (game, index);
}

VgRole
vg_ink_bar_get_role (VgInkBar *self, VgPlayer player)
{
  const VgVectogram *vectogram = get_vectogram (self);

  if (self->ink == VG_INK_EXIT)
    return vg_role_of_player (VG_E);
  if (self->ink != VG_INK_ZONE)
    return self->ink == VG_INK_ERASER ? VG_ROLE_WARNING : VG_ROLE_INK;
  if (vectogram != NULL && vectogram->owner == VG_OWNER_BOTH)
    player = vg_document_get_view (vg_editor_get_document (self->editor))->zone_player;
  else if (vectogram != NULL)
    player = vectogram->owner == VG_OWNER_P ? VG_P : VG_E;
  return vg_role_of_player (player);
}

static gboolean
keeps_to_sheet (VgInkBar *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (
      G_ACTION_GROUP (vg_editor_get_window (self->editor)), "paint-on");
  return g_str_equal (g_variant_get_string (state, NULL), "sheet");
}

char *
vg_ink_bar_describe (VgInkBar *self, VgRect rect)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  g_autofree char *place = vg_describe_rect (rect);
  g_autofree char *sheet = vg_game_dup_sheet_name (game, vg_editor_get_sheet (self->editor));

  g_autofree char *tokens = vg_describe_tokens (game, self->chosen);

  if (vg_game_has_tokens (game))
    return g_strdup_printf ("%s, %s", place, tokens);
  if (vg_game_count_coordinates (game) == 0)
    return g_steal_pointer (&place);
  return keeps_to_sheet (self) ? g_strdup_printf (_ ("%s, only at %s"), place, sheet)
                               : g_strdup_printf (_ ("%s, on all sheets"), place);
}

static void
name_erased (VgInkBar *self, gboolean has_tokens)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->erased));
  const char *ground = has_tokens ? _ ("Walls, exits and slow ground") : _ ("Terminals and walls");
  guint selected = gtk_drop_down_get_selected (self->erased);

  if (g_str_equal (gtk_string_list_get_string (list, 0), ground))
    return;
  gtk_string_list_splice (list, 0, 1, (const char *[]){ ground, NULL });
  gtk_drop_down_set_selected (self->erased, selected);
}

static void
offer_places (VgInkBar *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);

  if (self->sides == NULL || !vg_game_has_same_sides (self->sides, game))
    self->chosen = vg_tokens_of (game, self->ink == VG_INK_EXIT ? VG_OWNER_E : VG_OWNER_BOTH);
  g_clear_pointer (&self->sides, vg_game_unref);
  self->sides = vg_game_ref (game);
  vg_token_picker_show (self->tokens, game, TRUE, self->chosen);
  self->chosen = vg_token_picker_get (self->tokens, game);
  name_erased (self, vg_game_has_tokens (game));
  gtk_widget_set_visible (self->sheets, vg_game_count_coordinates (game) > 0);
}

/* Turns to a map on which the tool's strokes are seen. */
static void
show_map (VgInkBar *self)
{
  const VgVectogram *vectogram = self->ink == VG_INK_ZONE ? get_vectogram (self) : NULL;
  VgOwner owner = vectogram != NULL ? vectogram->owner : get_erased (self);

  if (self->active)
    vg_editor_show_map (self->editor, self->chosen
                                          & vg_tokens_of (vg_editor_get_game (self->editor),
                                                          owner != 0 ? owner : VG_OWNER_BOTH));
}

/* A new vectogram is for whoever has the chosen tokens, and otherwise @player's. */
static VgOwner
get_new_owner (VgInkBar *self, const VgGame *game, VgPlayer player)
{
  guint of_e = vg_tokens_of (game, VG_OWNER_E), of_p = vg_tokens_of (game, VG_OWNER_P);

  if (!vg_game_has_tokens (game))
    return player == VG_E ? VG_OWNER_E : VG_OWNER_P;
  return ((self->chosen & of_e) != 0 ? VG_OWNER_E : 0)
         | ((self->chosen & of_p) != 0 ? VG_OWNER_P : 0);
}

static VgGame *
paint_zone (VgInkBar *self, const VgShape *shape, const VgSheet *sheet, VgPlayer player,
            GError **error)
{
  const VgGame *base = vg_editor_get_base (self->editor);
  const VgVectogram *vectogram = get_vectogram (self);
  g_autoptr (VgRegion) ink = vg_region_new (VG_REGION_ZONE, VG_RECT_EMPTY);
  g_autoptr (VgGame) game =
      vectogram != NULL ? vg_game_ref (base)
                        : vg_edit_add_vectogram (base, get_new_owner (self, base, player), error);

  if (game == NULL)
    return NULL;
  if (vectogram == NULL)
    vectogram = vg_game_get_vectogram (game, game->vectograms->len - 1);

  guint served = self->chosen & vg_tokens_of (game, vectogram->owner);
  if (vg_game_has_tokens (game) && served == 0)
    {
      vg_fail (error, VG_ERROR_INVALID, 0,
               _ ("“%s” is the other player’s vectogram; choose another, or other tokens"),
               vectogram->name);
      return NULL;
    }
  ink->vectogram = g_strdup (vectogram->name);
  return vg_edit_paint_for (game, shape, sheet, ink, self->chosen, error);
}

VgGame *
vg_ink_bar_paint (VgInkBar *self, const VgShape *shape, VgPlayer player, GError **error)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  g_autoptr (VgRegion) ink = vg_region_new (vg_ink_bar_get_kind (self), VG_RECT_EMPTY);
  VgSheet shown = vg_editor_get_sheet (self->editor);
  const VgSheet *sheet = keeps_to_sheet (self) ? &shown : NULL;

  if (get_erased (self) != 0)
    return vg_edit_erase_zones_for (game, shape, sheet, (VgEraser){ get_erased (self) },
                                    self->chosen, error);
  if (self->ink == VG_INK_ERASER && vg_game_has_tokens (game))
    return vg_edit_clear_ground (game, shape, self->chosen, error);
  if (self->ink == VG_INK_SLOW)
    return vg_edit_paint_slow (game, shape, self->chosen, error);
  if (self->ink == VG_INK_ZONE)
    return paint_zone (self, shape, sheet, player, error);
  if (self->ink == VG_INK_EXIT)
    ink->payoff = vg_formula_new_number (1);
  if (self->ink == VG_INK_TERMINAL
      && !vg_field_read_formula (game, gtk_editable_get_text (GTK_EDITABLE (self->payoff)),
                                 VG_SCOPE_MOVER, &ink->payoff, error))
    return NULL;
  return vg_edit_paint_for (game, shape, sheet, ink, self->chosen, error);
}

static void
tint_zones (VgInkBar *self)
{
  show_map (self);

  VgDocument *document = vg_editor_get_document (self->editor);
  const VgGame *game = vg_editor_get_game (self->editor);
  VgView view = *vg_document_get_view (document);
  gboolean wanted = self->active && (self->ink == VG_INK_ZONE || get_erased (self) != 0);
  VgOwner owner = get_erased (self);

  if (owner == 0 && self->followed >= 0)
    owner = vg_game_get_vectogram (game, self->followed)->owner;
  if (vg_game_has_tokens (game))
    owner = (VgOwner) (1U << game->tokens[vg_editor_get_token (self->editor)].player);
  if (wanted && (owner == VG_OWNER_E || owner == VG_OWNER_P))
    view.zone_player = owner == VG_OWNER_E ? VG_E : VG_P;
  if (wanted ? !vg_view_shows (&view, VG_LAYER_ZONES) : self->lent_tint)
    {
      self->lent_tint = wanted;
      vg_view_set_layer (&view, VG_LAYER_ZONES, wanted);
    }
  if (!vg_view_equal (&view, vg_document_get_view (document)))
    vg_document_set_view (document, &view);
}

void
vg_ink_bar_set_active (VgInkBar *self, gboolean active)
{
  self->active = active;

  tint_zones (self);
}

static gboolean
has_zone (const VgGame *game, int vectogram)
{
  for (guint i = 0; i < game->regions->len; i++)
    if (g_strcmp0 (vg_game_get_region (game, i)->vectogram,
                   vg_game_get_vectogram (game, vectogram)->name)
        == 0)
      return TRUE;
  return FALSE;
}

static void
refresh (VgInkBar *self)
{
  const VgGame *game = vg_editor_get_game (self->editor);
  int selected = vg_editor_get_vectogram (self->editor);
  gboolean other = selected != self->followed;
  /* Looking at a node turns the pad too, but is no choice of ink. */
  gboolean looking =
      !self->active && gtk_widget_is_focus (GTK_WIDGET (vg_editor_get_canvas (self->editor)));
  gboolean picked = other && game == self->seen && !looking;

  self->followed = selected;
  self->seen = game;
  if (game != vg_editor_get_base (self->editor))
    return;
  /* One that the user picks, or that has no zone yet, is most likely meant for the next zone. */
  if (selected < 0 || picked || (other && !has_zone (game, selected)))
    self->makes_new = selected < 0;
  vg_list_vectograms (self->vectogram, _ ("A new vectogram"), game,
                      self->makes_new ? 0 : selected + 1);
  if (other && self->active)
    tint_zones (self);
}

void
vg_ink_bar_painted (VgInkBar *self, gboolean band)
{
  show_map (self);
  if (self->ink != VG_INK_ZONE || !self->makes_new)
    return;
  vg_editor_select_move (self->editor, (int) vg_editor_get_game (self->editor)->vectograms->len - 1,
                         -1);
  self->makes_new = band;
  vg_editor_refresh (self->editor);
  tint_zones (self);
  vg_window_show_page (vg_editor_get_window (self->editor), "moves");
}

static void
vectogram_cb (VgInkBar *self)
{
  int chosen = (int) gtk_drop_down_get_selected (self->vectogram) - 1;

  if (self->editor == NULL || vg_editor_is_refreshing (self->editor))
    return;
  self->makes_new = chosen < 0;
  if (chosen >= 0)
    vg_editor_select_move (self->editor, chosen, -1);
}

static void
replaced_cb (VgInkBar *self)
{
  self->makes_new = TRUE;
  self->lent_tint = FALSE;
  self->followed = -1;
  self->seen = NULL;
  g_clear_pointer (&self->sides, vg_game_unref);
}

static void
tokens_cb (VgInkBar *self)
{
  if (self->editor == NULL || vg_editor_is_refreshing (self->editor))
    return;
  self->chosen = vg_token_picker_get (self->tokens, vg_editor_get_game (self->editor));
  tint_zones (self);
}

static void
erased_cb (VgInkBar *self)
{
  if (self->editor != NULL && !vg_editor_is_refreshing (self->editor))
    tint_zones (self);
}

static void
return_to_canvas (VgInkBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (vg_editor_get_canvas (self->editor)));
}

/* The payoff is no part of the game until it is painted with, so this only checks it. */
static VgGame *
check_payoff (GtkWidget *owner, VgField *field, const VgGame *game, const char *text,
              GError **error)
{
  g_autoptr (VgFormula) payoff = NULL;
  return vg_field_read_formula (game, text, VG_SCOPE_MOVER, &payoff, error) ? vg_game_ref (game)
                                                                            : NULL;
}

static void
vg_ink_bar_finalize (GObject *object)
{
  vg_game_unref (VG_INK_BAR (object)->sides);
  G_OBJECT_CLASS (vg_ink_bar_parent_class)->finalize (object);
}

static void
vg_ink_bar_class_init (VgInkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_ink_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("ink-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, payoff);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, vectogram);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, erased);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, sheets);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, tokens);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, advice);
  gtk_widget_class_bind_template_child (widget_class, VgInkBar, problem);
  gtk_widget_class_bind_template_callback (widget_class, vectogram_cb);
  gtk_widget_class_bind_template_callback (widget_class, erased_cb);
  gtk_widget_class_bind_template_callback (widget_class, tokens_cb);
  gtk_widget_class_bind_template_callback (widget_class, return_to_canvas);
}

static void
vg_ink_bar_init (VgInkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  replaced_cb (self);
}

VgInkBar *
vg_ink_bar_new (VgEditor *editor, VgInk ink)
{
  VgInkBar *self = g_object_new (VG_TYPE_INK_BAR, NULL);

  self->editor = editor;
  self->ink = ink;
  gtk_widget_set_visible (GTK_WIDGET (self->payoff), ink == VG_INK_TERMINAL);
  gtk_widget_set_visible (GTK_WIDGET (self->vectogram), ink == VG_INK_ZONE);
  gtk_widget_set_visible (GTK_WIDGET (self->erased), ink == VG_INK_ERASER);
  vg_problem_keep_to_one_line (self->problem);
  vg_field_bind (self->payoff, (VgFieldUse){ editor, GTK_WIDGET (self), self->problem, check_payoff,
                                             VG_FIELD_CHECKS, "" });
  vg_field_show (self->payoff, "1");
  vg_editor_follow (editor, G_CALLBACK (offer_places), self);
  vg_follow (vg_editor_get_document (editor), "replaced", replaced_cb, self);
  if (ink == VG_INK_ZONE)
    vg_editor_follow (editor, G_CALLBACK (refresh), self);
  if (ink == VG_INK_EXIT)
    gtk_label_set_text (self->advice, _ ("To the other tokens the node stays what it was."));
  if (ink == VG_INK_SLOW)
    gtk_label_set_text (self->advice,
                        _ ("It gives the vectogram “Slow”, which the Moves page can change."));
  return self;
}
