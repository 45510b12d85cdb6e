#include "ui/analysis/play-bar.h"

#include "core/analysis/wording.h"
#include "ui/analysis/match-words.h"
#include "ui/analysis/panel.h"
#include "ui/analysis/play-hand.h"
#include "ui/analysis/play-marks.h"
#include "ui/analysis/roll-list.h"
#include "ui/common/narrow.h"

#include <glib/gi18n.h>

/* One for each of the keys 1 to 9. More moves than that are picked on the lattice, or with
 * chance from a list. */
#define N_BUTTONS 9

/* A label of more characters would widen the bar. */
#define LONG_NAME 20

struct _VgPlayBar
{
  GtkBox parent_instance;
  GtkLabel *status, *spent, *remark;
  GtkFlowBox *moves;
  GtkDropDown *side, *listed;
  GtkWidget *restart, *many;
  VgRollList *rolls;

  VgWindow *window;
  VgDocument *document;
  VgCanvas *canvas;
  VgMatch *match;
  VgHand hand;
  GtkWidget *buttons[N_BUTTONS];
  gboolean is_in_hand, outcomes;
  gboolean has_token; /* and where it was when the view last turned to it */
  VgState token;
};

VG_DEFINE_TEMPLATE_TYPE (VgPlayBar, vg_play_bar, GTK_TYPE_BOX)

static gboolean
has_tokens (VgPlayBar *self)
{
  return vg_game_has_tokens (vg_document_get_game (self->document));
}

static char *
dup_label (VgPlayBar *self, VgWording wording, const VgAdvice *choice, guint index)
{
  const VgOption *option = &vg_advice_get_move (choice, index)->option;
  g_autofree char *outcome = vg_wording_outcome (wording, choice->state.mover, option->outcome);
  VgLabel name = vg_wording_name (&option->move);
  gboolean waits = has_tokens (self) && vg_step_is_zero (option->move.step);

  return g_strjoin (": ", waits ? C_ ("a move", "Wait") : name.text,
                    self->outcomes ? outcome : NULL, NULL);
}

/* Chance moves may all land on the same nodes, so each must be within reach by its name. */
static void
show_list (VgPlayBar *self, VgWording wording)
{
  const VgAdvice *choice = vg_match_get_choice (self->match);
  VgThrow throw;
  gboolean is_needed =
      choice != NULL && choice->moves->len > N_BUTTONS && vg_match_get_throw (self->match, &throw);

  if (!is_needed && gtk_widget_get_focus_child (self->many) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (self->many, is_needed);
  if (!is_needed)
    return;

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  for (guint i = 0; i < choice->moves->len; i++)
    gtk_string_list_take (names, dup_label (self, wording, choice, i));
  gtk_drop_down_set_model (self->listed, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->listed, throw.index);
}

static void
show_buttons (VgPlayBar *self, VgWording wording)
{
  const VgAdvice *choice = vg_match_get_choice (self->match);
  guint count = choice != NULL && choice->moves->len <= N_BUTTONS ? choice->moves->len : 0;

  /* A hidden button would take the keyboard's focus away with it. */
  if (count == 0 && gtk_widget_get_focus_child (GTK_WIDGET (self->moves)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  for (guint i = 0; i < N_BUTTONS; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->buttons[i]), i < count);
  for (guint i = 0; i < count; i++)
    {
      const VgOption *option = &vg_advice_get_move (choice, i)->option;
      g_autofree char *label = dup_label (self, wording, choice, i);
      g_autofree char *move =
          vg_wording_move (wording, vg_document_get_axes (self->document), &option->move);
      /* Translators: a move, and the key that makes it. */
      g_autofree char *tooltip = g_strdup_printf (_ ("%s (key %u)"), move, i + 1);
      gtk_button_set_label (GTK_BUTTON (self->buttons[i]), label);
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
                               vg_move_is_outcome (&option->move)
                                       && g_utf8_strlen (label, -1) > LONG_NAME
                                   ? PANGO_ELLIPSIZE_MIDDLE
                                   : PANGO_ELLIPSIZE_NONE);
      gtk_widget_set_tooltip_text (self->buttons[i], tooltip);
    }
}

static void
show_spent (VgPlayBar *self)
{
  const VgPlay *play = vg_match_get_play (self->match);
  g_autofree char *text =
      play != NULL && vg_document_get_game (self->document)->objective->has_costs
          ? g_strdup_printf (_ ("Cost so far: %s"), vg_label_number (vg_play_get_spent (play)).text)
          : NULL;

  vg_label_show_text (self->spent, text);
}

/* Between moves the user may leaf as he likes. */
static void
follow_token (VgPlayBar *self)
{
  const VgPlay *play = vg_match_get_play (self->match);
  gboolean had_token = self->has_token;
  VgState before = self->token;

  vg_hand_follow_match (&self->hand);
  self->has_token = play != NULL && !has_tokens (self);
  if (!self->has_token)
    return;
  vg_play_get_state (play, &self->token);
  self->token.sheet = vg_play_marks_get_sheet (play);
  if (!had_token || !vg_state_equal (before, self->token))
    vg_document_set_sheet (self->document, self->token.sheet);
}

static void
update (VgPlayBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  VgWording wording = vg_wording_of_game (vg_document_get_game (self->document));
  g_autofree char *status = vg_match_dup_status (self->match, self->document);
  g_autofree char *remark = vg_match_dup_remark (self->match, self->document);
  const VgTurn *turn = vg_match_get_last_choice (self->match);

  gtk_label_set_text (self->status, status);
  gtk_label_set_text (self->remark, remark);
  vg_widget_set_css_class (GTK_WIDGET (self->remark), "warning",
                           turn != NULL && turn->made.option.optimal == VG_VERDICT_NO);
  gtk_widget_set_tooltip_text (
      self->restart, has_tokens (self)
                         ? _ ("Put the pieces back where they started")
                         : _ ("Go back to the start; a click on another node then starts there"));
  show_spent (self);
  show_buttons (self, wording);
  show_list (self, wording);
  vg_window_enable_action (self->window, "take-back", vg_match_can_take_back (self->match));
  vg_window_enable_action (self->window, "play-again", vg_match_get_play (self->match) != NULL);
  vg_play_marks_show_trail (self->canvas, vg_match_get_play (self->match));
  vg_canvas_redraw (self->canvas);
}

static void
start_at (VgPlayBar *self, VgVec node, VgSheet sheet)
{
  g_autoptr (GError) error = NULL;
  const VgPlay *play = vg_match_get_play (self->match);
  VgState state;
  VgThrow throw;

  /* A stray click must not throw away a game that is under way. */
  if (vg_match_get_throw (self->match, &throw) && throw.is_rolling
      && vg_match_can_take_back (self->match))
    return;
  if (vg_match_get_last_choice (self->match) != NULL && vg_play_get_state (play, &state)
      && !vg_match_is_circling (self->match))
    vg_window_show_toast (self->window,
                          _ ("Move to a marked node, or restart to begin elsewhere."));
  else if (vg_board_check_start (vg_document_get_board (self->document), node, sheet, &error))
    {
      /* The selection's arrows would be taken for the moves on offer. */
      vg_window_select (self->window, NULL);
      vg_match_start (
          self->match,
          (VgState[]){ vg_state_make (node, sheet, vg_document_get_view (self->document)->first) });
    }
  else
    {
      g_autofree char *text = vg_make_sentence (error->message);
      vg_window_show_toast (self->window, text);
    }
}

/* With tokens a match starts where the view has the pieces, and anew if they are put elsewhere. */
static void
start_at_pieces (VgPlayBar *self)
{
  const VgView *view = vg_document_get_view (self->document);
  const VgPlay *play = vg_match_get_play (self->match);
  VgState start = vg_state_make (view->selection, view->sheet,
                                 play != NULL ? vg_play_get_start (play).mover : view->first);

  /* The selection's arrows would be taken for the moves on offer. Dropping it comes back here. */
  if (view->has_selection)
    vg_window_select (self->window, NULL);
  else if (play == NULL || !vg_state_equal (start, vg_play_get_start (play)))
    vg_match_start (self->match,
                    (VgState[]){ vg_state_make (view->selection, view->sheet, view->first) });
}

static void
tool_activate (gpointer data)
{
  VgPlayBar *self = data;
  VgVec node;

  vg_document_set_playing (self->document, TRUE);
  self->is_in_hand = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (has_tokens (self))
    start_at_pieces (self);
  else if (vg_window_get_selected (self->window, &node)
           && vg_board_check_start (vg_document_get_board (self->document), node,
                                    vg_document_get_sheet (self->document), NULL))
    start_at (self, node, vg_document_get_sheet (self->document));
  update (self);
}

static void
tool_deactivate (gpointer data)
{
  VgPlayBar *self = data;

  self->is_in_hand = FALSE;
  vg_match_start (self->match, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  vg_document_set_playing (self->document, FALSE);
}

static gboolean
tool_press (gpointer data, const VgPointer *pointer)
{
  VgPlayBar *self = data;

  if (vg_hand_press (&self->hand, pointer))
    return TRUE;
  if (!vg_rect_contains (vg_document_get_game (self->document)->lattice, pointer->node))
    return FALSE;
  if (has_tokens (self))
    vg_window_show_toast (
        self->window,
        vg_match_get_choice (self->match) != NULL
            ? _ ("Move to a marked node. To begin elsewhere, take up Inspect and drag the pieces.")
            : _ ("To begin elsewhere, take up Inspect and drag the pieces."));
  else
    start_at (self, pointer->node, pointer->sheet);
  return TRUE;
}

static void
tool_drag (gpointer data, const VgPointer *pointer)
{
  vg_hand_drag (&VG_PLAY_BAR (data)->hand, pointer);
}

static void
tool_release (gpointer data, const VgPointer *pointer)
{
  vg_hand_release (&VG_PLAY_BAR (data)->hand, pointer);
}

static void
tool_cancel (gpointer data)
{
  vg_hand_follow_match (&VG_PLAY_BAR (data)->hand);
}

static const char *
tool_hover (gpointer data, const VgPointer *pointer)
{
  return vg_hand_hover (&VG_PLAY_BAR (data)->hand, pointer);
}

/* A move that lands on the selected node comes before one that only passes over it to another
 * sheet. */
static void
act_on_selection (VgPlayBar *self, VgVec node)
{
  const VgAdvice *choice = vg_match_get_choice (self->match);
  VgSheet sheet = vg_document_get_sheet (self->document);
  int found = -1;

  for (int i = choice != NULL ? (int) choice->moves->len : 0; i-- > 0;)
    {
      const VgMove *move = &vg_advice_get_move (choice, (guint) i)->option.move;
      gboolean is_better = found < 0 || vg_sheet_equal (move->sheet, sheet);

      found =
          vg_vec_equal (move->node, node) && is_better && !vg_move_is_outcome (move) ? i : found;
    }
  if (found < 0 && choice != NULL)
    found = vg_play_marks_find_chance (choice, node);
  if (found >= 0)
    vg_match_choose (self->match, (guint) found);
  else
    start_at (self, node, sheet);
}

static gboolean
tool_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  VgPlayBar *self = data;
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  VgVec node;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (digit > 0)
    vg_match_choose (self->match, (guint) digit - 1);
  else if (keyval == GDK_KEY_BackSpace)
    vg_match_take_back (self->match);
  else if (has_tokens (self))
    return vg_hand_key (&self->hand, keyval);
  else if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
           && vg_window_get_selected (self->window, &node))
    act_on_selection (self, node);
  else
    return FALSE;
  return TRUE;
}

static void
tool_draw (gpointer data, VgCanvas *canvas, cairo_t *cr)
{
  VgPlayBar *self = data;
  vg_play_marks_draw (canvas, cr, self->match, self->outcomes);
  vg_hand_draw (&self->hand, cr);
}

static void
make_move (GSimpleAction *action, GVariant *index, gpointer data)
{
  vg_match_choose (VG_PLAY_BAR (data)->match, g_variant_get_uint32 (index));
}

static void
point_at_listed (VgPlayBar *self)
{
  vg_match_point_at (self->match, gtk_drop_down_get_selected (self->listed));
}

static void
make_listed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgPlayBar *self = data;

  vg_match_choose (self->match, gtk_drop_down_get_selected (self->listed));
}

static void
point_at_button (VgPlayBar *self, GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);

  vg_match_point_at (self->match, g_variant_get_uint32 (gtk_actionable_get_action_target_value (
                                      GTK_ACTIONABLE (button))));
}

static void
pointer_enter_cb (VgPlayBar *self, double x, double y, GtkEventController *controller)
{
  point_at_button (self, controller);
}

static GtkWidget *
add_button (VgPlayBar *self, guint index)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_uint32 (index), "action-name",
                    "win.play-move", "valign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  vg_follow (motion, "enter", pointer_enter_cb, self);
  vg_follow (focus, "enter", point_at_button, self);
  gtk_widget_add_controller (button, motion);
  gtk_widget_add_controller (button, focus);
  gtk_widget_add_css_class (button, "compact");
  gtk_flow_box_append (self->moves, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  return button;
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  vg_match_take_back (VG_PLAY_BAR (data)->match);
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgPlayBar *self = data;
  const VgPlay *play = vg_match_get_play (self->match);

  if (play != NULL)
    vg_match_start (self->match, (VgState[]){ vg_state_make (
                                     vg_play_get_start (play).node, vg_play_get_start (play).sheet,
                                     vg_document_get_view (self->document)->first) });
}

static void
show_outcomes (GSimpleAction *action, GVariant *state, gpointer data)
{
  VgPlayBar *self = data;

  g_simple_action_set_state (action, state);
  self->outcomes = g_variant_get_boolean (state);
  update (self);
}

static void
side_changed_cb (VgPlayBar *self)
{
  static const VgOwner people[] = { VG_OWNER_E, VG_OWNER_P, VG_OWNER_BOTH, 0 };
  guint index = gtk_drop_down_get_selected (self->side);

  if (index < G_N_ELEMENTS (people))
    vg_match_set_people (self->match, people[index]);
}

/* Until a person has moved, the game follows the choice of who moves first. */
static void
view_changed_cb (VgPlayBar *self)
{
  if (self->is_in_hand && has_tokens (self))
    start_at_pieces (self);

  const VgPlay *play = vg_match_get_play (self->match);
  if (play != NULL && vg_match_get_last_choice (self->match) == NULL
      && vg_play_get_start (play).mover != vg_document_get_view (self->document)->first)
    play_again (NULL, NULL, self);
}

void
vg_play_bar_attach (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "play-move", make_move, "u" },
    { "play-listed", make_listed },
    { "take-back", take_back },
    { "play-again", play_again },
    { "play-outcomes", NULL, NULL, "false", show_outcomes },
  };
  static const VgToolFuncs funcs = { .activate = tool_activate,
                                     .deactivate = tool_deactivate,
                                     .press = tool_press,
                                     .drag = tool_drag,
                                     .release = tool_release,
                                     .cancel = tool_cancel,
                                     .hover = tool_hover,
                                     .key = tool_key,
                                     .draw = tool_draw,
                                     .crosses_sheets = TRUE };
  VgPlayBar *self = g_object_new (VG_TYPE_PLAY_BAR, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  self->canvas = vg_window_get_canvas (window);
  self->match = vg_match_new (self->document);
  self->hand = (VgHand){ self->canvas, self->match };
  for (guint i = 0; i < N_BUTTONS; i++)
    self->buttons[i] = add_button (self, i);
  vg_drop_down_ellipsize (self->listed);
  vg_roll_list_follow (self->rolls, self->match, self->document);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_bar (window, 30, GTK_WIDGET (self));
  vg_window_add_tool (window, &(VgToolInfo){ "play", _ ("Play"),
                                             _ ("Play against the solver, or watch it play itself"),
                                             "vg-play-symbolic", "p", 90, NULL, &funcs, self });
  vg_follow (self->match, "changed", update, self);
  vg_follow (self->match, "changed", follow_token, self);
  vg_follow (self->match, "pointed", vg_canvas_redraw, self->canvas);
  vg_follow (self->listed, "notify::selected", point_at_listed, self);
  vg_follow (self->side, "notify::selected", side_changed_cb, self);
  vg_follow (self->document, "axes-changed", update, self);
  vg_follow (self->document, "view-changed", view_changed_cb, self);
}

static void
vg_play_bar_dispose (GObject *object)
{
  VgPlayBar *self = VG_PLAY_BAR (object);

  g_clear_object (&self->match);
  G_OBJECT_CLASS (vg_play_bar_parent_class)->dispose (object);
}

static void
vg_play_bar_class_init (VgPlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_play_bar_dispose;
  g_type_ensure (VG_TYPE_ROLL_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("play-bar"));
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, status);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, spent);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, remark);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, moves);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, side);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, restart);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, many);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, listed);
  gtk_widget_class_bind_template_child (widget_class, VgPlayBar, rolls);
}
