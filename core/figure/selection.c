#include "core/figure/selection.h"

#include "core/analysis/heap.h"
#include "core/analysis/wording.h"
#include "core/figure/arrows.h"
#include "core/figure/heat-map.h"
#include "core/figure/keys.h"
#include "core/figure/ladders.h"
#include "core/figure/listing.h"
#include "core/figure/plates.h"
#include "core/figure/selected-forks.h"
#include "core/figure/tag-text.h"
#include "core/figure/turns.h"
#include "core/view/spoilers.h"

#include <glib/gi18n.h>

/* A player with more moves than this has only his optimal ones drawn. */
#define MOST_MOVES 600

/* Of the radius of the frame: the length of the arms of its corners. */
#define ARM_SHARE 0.35

static VgState
get_state (const VgPainting *painting, VgPlayer mover)
{
  return vg_painting_get_state (painting, painting->view->selection, mover);
}

static gboolean
is_judged (const VgPainting *painting, VgState state)
{
  return painting->solution != NULL && !vg_figure_conceals (painting->figure, state)
         && !vg_bounds_are_missing (vg_solution_get (painting->solution, state));
}

static void
append_moves (GArray *options, const GArray *moves)
{
  VG_FOR_EACH (const VgMove, move, moves)
    g_array_append_vals (
        options, &(VgOption){ *move, VG_BOUNDS_MISSING, VG_VERDICT_NO, .worth = VG_BOUNDS_MISSING },
        1);
}

/* The outcomes of a state that is concealed are told only where they can be read off the figure. */
static void
conceal (const VgPainting *painting, VgState state, GArray *options)
{
  for (guint i = 0; i < options->len; i++)
    {
      VgOption *option = &g_array_index (options, VgOption, i);

      option->optimal = VG_VERDICT_NO;
      option->chosen = FALSE;
      if (vg_move_goes_on (&option->move)
          && vg_figure_conceals (painting->figure, vg_move_get_next (&option->move, state.mover)))
        option->outcome = option->worth = VG_BOUNDS_MISSING;
      if (vg_move_is_outcome (&option->move))
        option->outcome = VG_BOUNDS_MISSING;
    }
}

/* FALSE if there are too many. */
static gboolean
list_all (const VgPainting *painting, VgState state, GArray *options)
{
  const VgSolution *solution = painting->solution;
  const VgBoard *board =
      solution != NULL ? vg_solution_get_board (solution) : painting->figure->board;
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgAllowance allowance;
  VgContext limited = vg_context_limit (NULL, &allowance, VG_FRAME_WORK / 4);

  if (solution != NULL && !vg_bounds_are_missing (vg_solution_get (solution, state))
          ? !vg_solution_list_options (solution, state, options, &limited, NULL)
          : !vg_board_list_moves (board, state, vg_rect_spanning (state.node, state.node), moves,
                                  &limited, NULL))
    return FALSE;
  if (!is_judged (painting, state))
    conceal (painting, state, options);
  append_moves (options, moves);
  if (!vg_board_list_forbidden (board, state, moves, &limited, NULL))
    return FALSE;
  append_moves (options, moves);
  return options->len <= MOST_MOVES;
}

static void
list_optimal (const VgPainting *painting, VgState state, GArray *options)
{
  const GArray *listed =
      is_judged (painting, state)
              && vg_listing_can_afford (painting, vg_rect_spanning (state.node, state.node))
          ? vg_listing_get (painting, state)
          : NULL;

  g_array_set_size (options, 0);
  for (guint i = 0;
       listed != NULL && i < listed->len && options->len < vg_painting_get_arrow_budget (painting);
       i++)
    if (g_array_index (listed, VgOption, i).optimal != VG_VERDICT_NO)
      g_array_append_val (options, g_array_index (listed, VgOption, i));
}

void
vg_selection_survey (VgPainting *painting)
{
  VgSelection *selection = &painting->selection;
  VgNodeKind kind;
  gboolean moves = FALSE;

  if (!painting->has_selection || vg_painting_has_tokens (painting)
      || !vg_board_get_kind (painting->figure->board, painting->view->selection, painting->sheet,
                             &kind, NULL)
      || kind != VG_NODE_PLAYABLE)
    return;
  selection->wording = vg_wording_of_game (painting->game);
  /* In a heap game the two players' moves are the same, and are drawn once. */
  for (VgPlayer mover = VG_E; mover <= (selection->wording == VG_WORDING_HEAP ? VG_E : VG_P);
       mover++)
    {
      GArray *options = selection->options[mover] = g_array_new (FALSE, FALSE, sizeof (VgOption));

      if (!list_all (painting, get_state (painting, mover), options))
        {
          list_optimal (painting, get_state (painting, mover), options);
          selection->partial = TRUE;
        }
      VG_FOR_EACH (const VgOption, option, options)
        moves = moves || !vg_move_is_stuck (&option->move);
    }
  /* From afar its arrows are too small to be worth the rest of the picture. What is being followed
   * move by move stays in front. */
  if (moves && vg_painting_is_close (painting)
      && vg_rect_contains (vg_rect_grow (painting->visible, 1), painting->view->selection))
    painting->behind =
        (VG_LAYER_BIT (VG_N_LAYERS) - 1)
        & ~(VG_LAYER_BIT (VG_LAYER_PATHS) | VG_LAYER_BIT (VG_LAYER_VECTOGRAMS)
            | (vg_view_is_staging (painting->view) ? VG_LAYER_BIT (VG_LAYER_VALUES) : 0)
            | (painting->view->has_trial ? VG_LAYER_BIT (VG_LAYER_DIRECT) : 0));
}

static gboolean
is_lit (const VgPainting *painting, VgPlayer mover, const VgOption *option)
{
  const VgFigure *figure = painting->figure;

  return figure->has_lit_move && vg_state_equal (figure->lit_from, get_state (painting, mover))
         && figure->lit_chance.name == NULL && vg_step_equal (figure->lit_step, option->move.step);
}

static VgRole
get_role (const VgPainting *painting, VgPlayer mover)
{
  return painting->selection.wording == VG_WORDING_HEAP ? VG_ROLE_INK : vg_role_of_player (mover);
}

static VgPen
get_pen (const VgPainting *painting, VgPlayer mover, const VgOption *option, gboolean lit)
{
  gboolean barred = vg_move_is_forbidden (&option->move);
  gboolean judged = is_judged (painting, get_state (painting, mover));
  gboolean strong = lit || option->optimal != VG_VERDICT_NO || (!judged && !barred);
  double weight = option->optimal == VG_VERDICT_YES            ? 2.1
                  : lit || option->optimal == VG_VERDICT_MAYBE ? 1.5
                                                               : 1;
  VgPen pen = vg_painting_get_move_pen (painting, mover, !strong, weight);

  if (painting->selection.wording == VG_WORDING_HEAP)
    pen.role = strong ? VG_ROLE_INK : VG_ROLE_GRID;
  if (barred || option->optimal == VG_VERDICT_MAYBE)
    pen.dash = VG_DASH_DOTTED;
  return pen;
}

void
vg_selection_plan (VgPainting *painting)
{
  vg_turns_plan_selection (painting);
  for (VgPlayer mover = VG_E; mover <= VG_P && painting->selection.options[mover] != NULL; mover++)
    VG_FOR_EACH (const VgOption, option, painting->selection.options[mover])
      {
        gboolean lit = is_lit (painting, mover, option);
        guint count = painting->arrows->len;

        if (vg_move_is_outcome (&option->move))
          continue;
        vg_arrows_add (painting, VG_PART_SELECTION, 0, get_state (painting, mover), &option->move,
                       get_pen (painting, mover, option, lit));
        if (painting->arrows->len > count)
          {
            g_array_index (painting->arrows, VgArrow, count).option = option;
            g_array_index (painting->arrows, VgArrow, count).lit = lit;
          }
      }
  for (VgPlayer mover = VG_E; mover <= VG_P && painting->selection.options[mover] != NULL; mover++)
    vg_selected_forks_plan (painting, mover, is_judged (painting, get_state (painting, mover)));
}

/* A heap game's nodes are too close for "wins" and "loses". */
static VgLabel
spell_outcome (const VgPainting *painting, const VgArrow *arrow)
{
  VgLabel label = vg_painting_spell (painting, arrow->option->outcome);
  VgPosition position = vg_position_from_bounds (arrow->option->outcome);

  if (vg_bounds_are_missing (arrow->option->outcome))
    return (VgLabel){ "" };
  if (painting->selection.wording == VG_WORDING_HEAP)
    g_strlcpy (label.text,
               position == VG_POSITION_WINNING  ? C_ ("a move that wins", "W")
               : position == VG_POSITION_LOSING ? C_ ("a move that loses", "L")
               : position == VG_POSITION_DRAWN  ? C_ ("a move that draws", "D")
                                                : "?",
               sizeof label.text);
  return label;
}

void
vg_selection_finish (VgPainting *painting)
{
  if (painting->has_selection && vg_game_has_tags (painting->game))
    VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
      if (arrow->option != NULL)
        vg_ladders_add (painting, arrow, get_role (painting, arrow->from.mover), spell_outcome);
  /* Where room is short, the lit move comes first and then the optimal ones. */
  for (int rank = 0; rank < (vg_painting_is_close (painting) ? 3 : 2); rank++)
    for (guint i = 0; i < painting->arrows->len; i++)
      {
        VgArrow *arrow = &g_array_index (painting->arrows, VgArrow, i);

        if (arrow->option != NULL && !arrow->laddered
            && !vg_bounds_are_missing (arrow->option->outcome)
            && rank
                   == (arrow->lit                                ? 0
                       : arrow->option->optimal != VG_VERDICT_NO ? 1
                                                                 : 2))
          vg_plates_add (painting, arrow, spell_outcome (painting, arrow),
                         get_role (painting, arrow->from.mover),
                         arrow->option->optimal == VG_VERDICT_YES);
      }
  vg_selected_forks_finish (painting);
}

static void
paint_bars (const VgPainting *painting)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPoint from, to;

      if (arrow->option != NULL && vg_move_is_forbidden (&arrow->option->move) && !arrow->far
          && !arrow->laddered && vg_arrows_get_ends (painting, arrow, &from, &to)
          && vg_box_contains (painting->clip, to))
        vg_draw_mark (painting->draw, VG_MARK_CROSS, to, 0.4 * painting->unit,
                      vg_painting_get_pen (painting, arrow->pen.role, 1.2));
    }
}

static double
get_frame_radius (const VgPainting *painting)
{
  return MAX (painting->pitch / 2, 0.65 * painting->em);
}

gboolean
vg_selection_frame_touches (const VgPainting *painting, VgBox box)
{
  VgPoint centre = vg_painting_locate (painting, painting->view->selection);
  double half = ARM_SHARE * get_frame_radius (painting) / 2,
         far = get_frame_radius (painting) - half;

  for (int corner = 0; corner < 4 && painting->has_selection && !vg_painting_has_tokens (painting);
       corner++)
    if (vg_box_overlaps (box, vg_box_around ((VgPoint){ centre.x + (corner % 2 == 0 ? -far : far),
                                                        centre.y + (corner < 2 ? -far : far) },
                                             half + 0.08 * painting->em)))
      return TRUE;
  return FALSE;
}

void
vg_selection_paint (const VgPainting *painting)
{
  VgPoint centre = vg_painting_locate (painting, painting->view->selection);
  double radius = get_frame_radius (painting), arm = ARM_SHARE * radius;
  VgPen pen = vg_painting_get_pen (painting, VG_ROLE_ACCENT, 1.1);

  paint_bars (painting);
  if (vg_painting_has_tokens (painting)
      || !vg_box_contains (vg_box_grow (painting->clip, painting->viewport->on_screen ? radius : 0),
                           centre))
    return;
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? -1 : 1, y = corner < 2 ? -1 : 1;
      VgPoint at = { centre.x + x * radius, centre.y + y * radius };
      VgPoint points[] = { { at.x - x * arm, at.y }, at, { at.x, at.y - y * arm } };

      if (vg_heat_is_strong (painting))
        vg_draw_polyline (painting->draw, points, 3, (VgPen){ VG_ROLE_PAPER, 3 * pen.width });
      vg_draw_polyline (painting->draw, points, 3, pen);
    }
  vg_draw_circle (painting->draw, centre, 0.75 * vg_painting_get_mark_radius (painting),
                  VG_ROLE_ACCENT, VG_PEN_NONE);
}

/* The first move of @mover that has @verdict, and is barred or not. */
static const VgOption *
find_option (const GArray *options, VgVerdict verdict, gboolean barred)
{
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal == verdict && vg_move_is_forbidden (&option->move) == barred
        && option->move.kind != VG_MOVE_STUCK)
      return option;
  return NULL;
}

/* The arrows are known by the plates at their tips. */
static VgKey
get_key (const VgPainting *painting, VgPlayer mover, const VgOption *option)
{
  return (VgKey){ option->optimal == VG_VERDICT_YES ? VG_KEY_SOLID_PLATE : VG_KEY_PLATE,
                  get_pen (painting, mover, option, FALSE) };
}

/* An entry for the first player who has such a move. */
static void
explain_kind (const VgPainting *painting, GArray *keys, VgVerdict verdict, gboolean barred,
              const char *text)
{
  for (VgPlayer mover = VG_E; mover <= VG_P && painting->selection.options[mover] != NULL; mover++)
    {
      const VgOption *option = find_option (painting->selection.options[mover], verdict, barred);

      if (option != NULL && (barred || is_judged (painting, get_state (painting, mover))))
        {
          vg_keys_add (keys, get_key (painting, mover, option), "%s", text);
          return;
        }
    }
}

void
vg_selection_explain (const VgPainting *painting, GArray *keys)
{
  const VgSelection *selection = &painting->selection;

  vg_turns_explain_selection (painting, keys);
  for (VgPlayer mover = VG_E; mover <= VG_P && selection->options[mover] != NULL; mover++)
    {
      gboolean judged = is_judged (painting, get_state (painting, mover));
      const VgOption *option =
          find_option (selection->options[mover], judged ? VG_VERDICT_YES : VG_VERDICT_NO, FALSE);

      if (option == NULL)
        continue;
      VgKey key = get_key (painting, mover, option);
      if (selection->wording == VG_WORDING_HEAP)
        vg_keys_add (keys, key, "%s", judged ? _ ("optimal move from here") : _ ("move from here"));
      else
        vg_keys_add (keys, key, judged ? _ ("optimal for %s") : _ ("move of %s"),
                     vg_player_name (mover));
    }
  explain_kind (painting, keys, VG_VERDICT_MAYBE, FALSE, _ ("may be optimal"));
  explain_kind (painting, keys, VG_VERDICT_NO, FALSE, _ ("worse"));
  explain_kind (painting, keys, VG_VERDICT_NO, TRUE, _ ("barred"));
  if (selection->wording == VG_WORDING_HEAP && is_judged (painting, get_state (painting, VG_E)))
    /* Translators: the letters are those of "a move that wins" and so on. */
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("the move wins (W), draws (D) or loses (L)"));
  vg_selected_forks_explain (painting, keys);
  if (selection->partial)
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE },
                 _ ("the selected node has too many moves to draw them all"));
}
