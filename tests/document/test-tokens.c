/* The pieces of a document, through drags, edits, undo and scenes; and the turns of a person. */
#include "core/analysis/plan.h"
#include "core/analysis/sentences.h"
#include "core/analysis/turn-words.h"
#include "core/document/edit/tokens.h"
#include "core/document/fitting.h"
#include "core/view/pieces.h"
#include "tests/document/common.h"

/* The pursuer comes first in the file. A wall stands at (w, 2). */
#define YARD                                                                                       \
  "<game version='2'><parameter name='n' value='6'/><parameter name='w' value='0'/>"               \
  "<rules objective='time'/><lattice x='0..n' y='0..4'/>"                                          \
  "<token name='dog' player='P'/><token name='fox' player='E'/><token name='pup' player='P'/>"     \
  "<wall x='w' y='2'/><wall x='5..6' y='0..1' token='pup'/><playable x='6' y='0'/><capture/>"      \
  "<vectogram name='V' player='both'><move dx='k' from='-1' to='1'/>"                              \
  "<move dy='k' from='-1' to='1'/></vectogram><zone vectogram='V'/></game>"

enum
{
  DOG,
  FOX,
  PUP,
};

static VgDocument *
open_yard (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (YARD);
  VgView view;

  vg_view_init_for_game (&view, game);
  g_assert_true (vg_view_set_attribute (&view, "pieces", "6,4,1,1,3,2", NULL));
  VgDocument *document = vg_document_new (game, &view);
  TURN_UNTIL (vg_document_is_settled (document));
  return document;
}

static void
commit (VgDocument *document, VgGame *game)
{
  vg_document_commit (document, game, "Edit");
  vg_game_unref (game);
}

static void
set_value (VgDocument *document, const char *name, int64_t value)
{
  commit (document,
          vg_game_with_value (vg_document_get_game (document), name, VG_WHOLE (value), NULL));
}

/* What would be saved must read back, with the user's own pieces. */
static void
assert_pieces (VgDocument *document, const char *expected)
{
  g_autofree char *drawn = vg_test_dup_node_name (vg_document_get_position (document));
  g_auto (VgContents) saved = vg_document_dup_contents (document), read = { 0 };
  g_autoptr (GBytes) bytes = vg_contents_write (&saved);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (drawn, ==, expected);
  vg_contents_read (&read, bytes, &error);
  g_assert_no_error (error);
  g_assert_cmpint (read.view.axes, ==, VG_AXES_PLAIN);
  if (vg_document_get_scene (document) != NULL)
    return;
  g_assert_true (
      vg_state_equal (vg_view_get_state (&read.view, read.game, VG_E),
                      vg_view_get_state (vg_document_get_view (document), saved.game, VG_E)));
  g_assert_cmpint (vg_view_get_token (&read.view, read.game), ==, vg_document_get_token (document));
}

static void
test_dragging (void)
{
  g_autoptr (VgDocument) document = open_yard ();
  const VgSolution *solution = vg_document_get_solution (document);

  g_assert_cmpint (vg_document_get_token (document), ==, FOX);
  vg_document_put_piece (document, DOG, (VgVec){ 2, 3 });
  g_assert_cmpstr (vg_label_ascii_sheet (vg_document_get_sheet (document)).text, ==, "2,3,3,2");
  vg_document_choose_token (document, PUP);
  g_assert_cmpstr (vg_label_ascii_sheet (vg_document_get_sheet (document)).text, ==, "2,3,1,1");
  assert_pieces (document, "2,3,1,1,3,2");
  g_assert_true (vg_document_get_solution (document) == solution);
  g_assert_null (vg_document_get_undo_label (document));
  g_assert_false (vg_document_is_modified (document));
}

static void
test_stepping_aside (void)
{
  g_autoptr (VgDocument) document = open_yard ();

  set_value (document, "w", 3);
  assert_pieces (document, "6,4,1,1,2,2");
  set_value (document, "n", 2);
  assert_pieces (document, "2,4,1,1,2,2");
  vg_document_undo (document);
  vg_document_undo (document);
  assert_pieces (document, "6,4,1,1,3,2");

  /* The selected node may be a wall, until another piece is chosen. */
  vg_document_put_piece (document, FOX, (VgVec){ 0, 2 });
  assert_pieces (document, "6,4,0,2,3,2");
  vg_document_choose_token (document, DOG);
  assert_pieces (document, "6,4,0,1,3,2");
}

static void
test_undoing_tokens (void)
{
  g_autoptr (VgDocument) document = open_yard ();

  vg_document_choose_token (document, DOG);
  commit (document, vg_edit_remove_token (vg_document_get_game (document), DOG, NULL));
  assert_pieces (document, "1,1,3,2");
  vg_document_put_piece (document, 1, (VgVec){ 4, 4 });
  commit (document, vg_edit_remove_token (vg_document_get_game (document), 0, NULL));
  g_assert_false (vg_game_has_tokens (vg_document_get_game (document)));
  vg_document_undo (document);
  assert_pieces (document, "1,1,4,4");
  vg_document_undo (document);
  assert_pieces (document, "6,4,1,1,4,4");
  g_assert_cmpint (vg_document_get_token (document), ==, DOG);
  vg_document_redo (document);
  assert_pieces (document, "1,1,4,4");
  vg_document_redo (document);
  commit (document, vg_edit_add_tokens (vg_document_get_game (document), NULL));
  assert_pieces (document, "1,1,5,4");
}

static void
test_posing (void)
{
  g_autoptr (VgDocument) document = open_yard ();
  VgState frame = { { 5, 4 }, { 4, { 1, 0, 3, 3 } }, VG_P };

  vg_document_pose (document, &frame, 2);
  assert_pieces (document, "5,4,1,0,3,3");
  g_assert_cmpuint (vg_document_get_sheets (document)->len, ==, 1);
  g_assert_cmpuint (vg_document_get_figure (document).film_moves, ==, 2);
  g_assert_cmpint (vg_document_get_view (document)->selection.x, ==, 6);
  set_value (document, "w", 1);
  assert_pieces (document, "6,4,1,1,3,2");

  /* A piece that is dragged in the middle of a film leaves the others where they are seen. */
  vg_document_pose (document, &frame, 2);
  vg_document_put_piece (document, FOX, (VgVec){ 0, 0 });
  assert_pieces (document, "5,4,0,0,3,3");
  g_assert_false (vg_document_get_figure (document).is_film);
}

static void
test_scenes (void)
{
  g_autoptr (VgDocument) document = open_yard ();
  g_autoptr (VgLecture) lecture = vg_lecture_new ();

  vg_document_choose_token (document, PUP);
  g_ptr_array_add (lecture->scenes, vg_scene_new ("Start"));
  vg_document_capture (document, lecture->scenes->pdata[0]);
  g_assert_true (vg_document_commit_lecture (document, lecture, "Add", NULL, NULL));
  vg_document_choose_token (document, DOG);
  vg_document_put_piece (document, FOX, (VgVec){ 0, 0 });

  vg_document_show_scene (document, 0);
  assert_pieces (document, "6,4,1,1,3,2");
  g_assert_cmpint (vg_document_get_token (document), ==, PUP);
  g_assert_false (vg_document_has_left_scene (document));
  vg_document_put_piece (document, DOG, (VgVec){ 5, 4 });
  g_assert_true (vg_document_has_left_scene (document));
  vg_document_show_scene (document, -1);
  assert_pieces (document, "6,4,0,0,3,2");
  g_assert_cmpint (vg_document_get_token (document), ==, DOG);
}

/* Whether @part, the words for one token in a row, sends it from @node to @stop. */
static gboolean
tells (const char *part, VgVec node, VgVec stop)
{
  return strstr (part, "any move") != NULL
         || (strstr (part, "stays") != NULL && vg_vec_equal (node, stop))
         || strstr (part, vg_label_node (stop, VG_FLAT, VG_FORM_UNBROKEN).text) != NULL;
}

static void
assert_in_one_row (const GArray *rows, VgState state, const VgOption *option)
{
  VgState after = vg_move_get_next (&option->move, VG_P);
  int count = 0;

  VG_FOR_EACH (const VgMoveRow, row, rows)
    {
      g_auto (GStrv) parts = g_strsplit (row->text, "\n", -1);

      if (!tells (parts[0], state.node, after.node)
          || !tells (parts[1], vg_state_get_token (state, PUP), vg_state_get_token (after, PUP)))
        continue;
      count++;
      g_assert_cmpfloat (row->option.outcome.low, ==, option->outcome.low);
      g_assert_cmpint (row->option.optimal, ==, option->optimal);
      g_assert_cmpint (strstr (row->text, "capture") != NULL, ==,
                       option->move.kind == VG_MOVE_ENDS);
    }
  g_assert_cmpint (count, ==, 1);
}

static void
test_bundles (void)
{
  g_autoptr (VgDocument) document = open_yard ();
  const VgSolution *solution = vg_document_get_solution (document);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  guint n_turns = 0, n_rows = 0;

  VG_FOR_NODES (node, vg_document_get_game (document)->lattice)
    {
      VgState state = { { 3, 3 }, { 4, { (int32_t) node.x, (int32_t) node.y, 2, 1 } }, VG_P };
      g_autoptr (GArray) rows = vg_move_rows_new ();

      g_assert_true (vg_solution_list_options (solution, state, options, NULL, NULL));
      vg_wording_add_turns (vg_solution_get_board (solution), state, options, rows);
      VG_FOR_EACH (const VgOption, option, options)
        assert_in_one_row (rows, state, option);
      n_turns += options->len;
      n_rows += rows->len;
    }
  g_assert_cmpuint (n_rows, <, n_turns / 2);
}

static VgAdvice *
advise (VgDocument *document, VgState state)
{
  g_autoptr (VgPaths) paths =
      vg_paths_find (vg_document_get_cache (document), state, VG_BREADTH_PICTURE, NULL, NULL, NULL);

  return vg_advice_new (vg_document_get_solution (document), paths, NULL, NULL);
}

static void
test_plans (void)
{
  g_autoptr (VgDocument) document = open_yard ();
  const VgBoard *board = vg_document_get_board (document);
  const VgGame *game = vg_document_get_game (document);
  g_autoptr (VgAdvice) advice =
      advise (document, (VgState){ { 2, 0 }, { 4, { 0, 0, 1, 1 } }, VG_P });
  VgPlan plan = { 0 };

  /* The fox is cornered if the pup goes left, and the dog follows. */
  g_autoptr (VgAdvice) of_pup = vg_plan_advise (&plan, board, advice, PUP, NULL);
  g_assert_cmpuint (of_pup->moves->len, ==, 5);
  g_assert_cmpfloat (vg_advice_get_move (of_pup, 0)->option.outcome.low, ==, 2);
  vg_plan_add (&plan, PUP, &vg_advice_get_move (of_pup, 0)->option.move);
  g_assert_cmpint (vg_plan_find_next (&plan, game, advice, PUP), ==, DOG);

  g_autoptr (VgAdvice) of_dog = vg_plan_advise (&plan, board, advice, DOG, NULL);
  g_assert_cmpint (vg_advice_get_move (of_dog, 0)->option.optimal, ==, VG_VERDICT_YES);
  g_assert_cmpint (vg_advice_get_move (of_dog, 3)->option.optimal, ==, VG_VERDICT_NO);
  vg_plan_add (&plan, DOG, &vg_advice_get_move (of_dog, 3)->option.move);
  g_assert_cmpint (vg_plan_find_next (&plan, game, advice, 0), ==, -1);
  VgStep made =
      vg_advice_get_move (advice, (guint) vg_plan_complete (&plan, game, advice))->option.move.step;
  g_assert_cmpstr (vg_label_ascii_step (made, VG_FORM_BARE).text, ==, "1,0,-1,0");

  /* Walled in, the pup stays by itself. */
  g_autoptr (VgAdvice) walled =
      advise (document, (VgState){ { 2, 0 }, { 4, { 0, 0, 6, 0 } }, VG_P });
  g_assert_cmpint (vg_plan_find_next (&(VgPlan){ 0 }, game, walled, PUP), ==, DOG);
}

static void
test_ending_of_an_escape_thrown_away (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("cat-and-mouse");
  g_autoptr (VgDocument) document = vg_document_new (game, NULL);
  VgState state = { { 3, 4 }, { 2, { 3, 1 } }, VG_E };
  g_autoptr (VgPlay) play = vg_play_new (game->objective, state);

  TURN_UNTIL (vg_document_is_settled (document));
  while (vg_play_get_state (play, &state))
    {
      g_autoptr (VgAdvice) advice = advise (document, state);
      guint worst = 0;

      for (guint i = 0; i < advice->moves->len; i++)
        if (vg_advice_get_move (advice, i)->option.outcome.low
            < vg_advice_get_move (advice, worst)->option.outcome.low)
          worst = i;
      vg_play_make (play, advice, worst);
      g_assert_cmpuint (vg_play_count_turns (play), <, 50);
    }

  g_autofree char *ending = vg_say_ending (play, VG_WORDING_PURSUIT);
  g_assert_true (g_str_has_suffix (ending, ". With best play E would have escaped."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tokens/dragging", test_dragging);
  g_test_add_func ("/tokens/stepping-aside", test_stepping_aside);
  g_test_add_func ("/tokens/undoing-tokens", test_undoing_tokens);
  g_test_add_func ("/tokens/posing", test_posing);
  g_test_add_func ("/tokens/scenes", test_scenes);
  g_test_add_func ("/tokens/bundles", test_bundles);
  g_test_add_func ("/tokens/plans", test_plans);
  g_test_add_func ("/tokens/escape-thrown-away", test_ending_of_an_escape_thrown_away);
  return run_tests ();
}
