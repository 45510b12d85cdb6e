/* Turning through a lecture. */
#include "core/document/talk.h"
#include "tests/document/common.h"

/* A race to the axes: the longest play has 5 moves, and the barrier is the diagonal. */
static const char lecture[] =
    "<game version='2'><parameter name='a' value='1'/>"
    "<lattice x='0..3' y='0..3' open='right top'/>"
    "<terminal x='0' payoff='a*y'/><terminal y='0' payoff='-x'/>"
    "<vectogram name='e' player='E'><move dx='-1'/></vectogram><zone vectogram='e'/>"
    "<vectogram name='p' player='P'><move dy='-1'/></vectogram><zone vectogram='p'/>"
    "<scene name='rules' show='vectograms'/>"
    "<scene name='stages' show='stages barrier' stage='3' set='a=2'/>"
    "<scene name='staged' show='stages' stage='99'/>"
    "<scene name='direct' show='direct values' trial='2,2' set='a=3'/>"
    "<scene name='built' show='direct'/>"
    "<scene name='stray' show='direct' trial='9,9'/></game>";

static VgDocument *
new_document (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (lecture, strlen (lecture));
  g_auto (VgContents) contents = { 0 };
  g_assert_true (vg_contents_read (&contents, bytes, NULL));

  VgDocument *document = vg_document_new (contents.game, NULL);
  vg_document_replace (document, contents.game, NULL, NULL, contents.lecture);
  return document;
}

static void
assert_at (VgDocument *document, const char *expected)
{
  TURN_UNTIL (vg_document_is_settled (document));

  const VgScene *scene = vg_document_get_scene (document);
  const VgView *view = vg_document_get_view (document);
  g_autoptr (GString) place = g_string_new (scene != NULL ? scene->name : "own");
  if (vg_view_shows (view, VG_LAYER_STAGES))
    g_string_append_printf (place, " %" PRId64, view->stage);
  if (view->has_trial)
    g_string_append_printf (place, " %" PRId64 ",%" PRId64, view->trial.x, view->trial.y);
  g_assert_cmpstr (place->str, ==, expected);
  if (scene != NULL)
    g_assert_cmpuint (view->layers, ==, scene->view.layers);
}

static const char *const places[] = { "rules",      "stages 3",   "stages 4",   "stages 5",
                                      "staged 99",  "direct 2,2", "direct 3,1", "direct 3,2",
                                      "direct 3,3", "direct",     "built",      "stray 9,9" };

#define N_PLACES ((int) G_N_ELEMENTS (places))

static void
turn (VgTalk *talk, int times)
{
  for (int i = 0; i < ABS (times); i++)
    vg_talk_turn (talk, times < 0);
}

static void
test_there_and_back (void)
{
  g_autoptr (VgDocument) document = new_document ();
  g_autoptr (VgTalk) talk = vg_talk_new (document);

  for (int i = 0; i < N_PLACES + 2; i++)
    {
      turn (talk, 1);
      assert_at (document, places[MIN (i, N_PLACES - 1)]);
    }
  for (int i = N_PLACES - 2; i > -2; i--)
    {
      turn (talk, -1);
      assert_at (document, places[MAX (i, 0)]);
    }
  g_assert_false (vg_document_is_modified (document));
}

/* The main loop does not run between the turns, so no solve can end. */
static void
test_hurry (void)
{
  for (int on = 1; on <= N_PLACES; on++)
    for (int back = 0; back < on; back++)
      {
        g_autoptr (VgDocument) document = new_document ();
        g_autoptr (VgTalk) talk = vg_talk_new (document);

        turn (talk, on);
        turn (talk, -back);
        assert_at (document, places[on - 1 - back]);
      }
}

static void
test_jump_forgets_turns (void)
{
  g_autoptr (VgDocument) document = new_document ();
  g_autoptr (VgTalk) talk = vg_talk_new (document);

  turn (talk, 4);
  g_assert_true (vg_talk_skip (talk, FALSE) && vg_talk_skip (talk, FALSE));
  assert_at (document, "direct 2,2");
}

static void
test_no_scenes (void)
{
  g_autoptr (VgDocument) document = new_document ();
  g_autoptr (VgGame) game = vg_game_ref (vg_document_get_game (document));
  g_autoptr (VgTalk) talk = vg_talk_new (document);

  vg_document_replace (document, game, NULL, NULL, NULL);
  g_assert_false (vg_talk_has_turns (talk));
  vg_document_set_layer (document, VG_LAYER_DIRECT, TRUE);
  g_assert_true (vg_talk_has_turns (talk));
  turn (talk, 30);
  assert_at (document, "own");
  g_assert_true (vg_view_shows (vg_document_get_view (document), VG_LAYER_VALUES));
  turn (talk, -1);
  assert_at (document, "own 3,3");
  g_assert_false (vg_view_shows (vg_document_get_view (document), VG_LAYER_VALUES));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/talk/there-and-back", test_there_and_back);
  g_test_add_func ("/talk/hurry", test_hurry);
  g_test_add_func ("/talk/jump-forgets-turns", test_jump_forgets_turns);
  g_test_add_func ("/talk/no-scenes", test_no_scenes);
  return run_tests ();
}
