#include "core/document/slides.h"
#include "core/figure/flags.h"
#include "tests/export/inspect.h"

static const char lecture[] =
    "<game version='2' title='Duel'><parameter name='a' value='1'/>"
    "<lattice x='0..14' y='0..9'/><terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"
    "<vectogram name='E' player='E'><move dx='-a' dy='0'/><move dx='-1' dy='1'/></vectogram>"
    "<vectogram name='P' player='P'><move dx='0' dy='-2'/></vectogram>"
    "<zone vectogram='E'/><zone vectogram='P'/><view show='heat' axes='plain'/>"
    "<note x='2' y='2'>everywhere</note>"
    "<scene name='Rules' show='vectograms'/>"
    "<scene name='Strong (a=3)' title='E is strong' set='a=3' x='0..6' y='0..5' show='values paths'"
    " pins='5,4,E' width='90mm' type-size='8' style='book' font='DejaVu Serif' legend='false'>"
    "<note x='4' y='4'>only here</note></scene>"
    "<scene name='Лента' y='0..2' show='values regions'/>"
    "<scene name='Sheet' x='0..5' y='0..5' show='vectograms' blanks='key'/></game>";

#define EXPORT "vectogram export talk.vgame "
#define STRONG "--scene 'Strong (a=3)' "

static char *
run (const char *script)
{
  g_free (vg_test_write_scratch ("talk.vgame", lecture));
  g_autofree char *strict = g_strconcat ("set -e -o pipefail\n", script, NULL);
  g_autoptr (VgTestRun) result = vg_test_run_script (strict);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpint (result->status, ==, 0);
  return g_steal_pointer (&result->out);
}

static void
test_a_scene_is_its_flags (void)
{
  g_free (run (EXPORT STRONG
               "-o a.svg\n"                                                                    //
               EXPORT "-o b.svg --title 'E is strong' --set a=3 --x 0..6 --y 0..5 --from 5,4 " //
               "--width 90 --type-size 8 --style book --font 'DejaVu Serif' --no-legend "
               "--scene-notes 'Strong (a=3)'\n"
               "cmp a.svg b.svg; grep -q 'only here' a.svg; grep -q everywhere a.svg"));
  g_free (run (EXPORT STRONG
               "-o a.svg --set a=2 --x 1.. --style colour --preset key --no-notes\n" //
               EXPORT "-o b.svg --title 'E is strong' --set a=2 --x 1..6 --y 0..5 --width 90 "
               "--type-size 8 --font 'DejaVu Serif' --no-legend --preset key --no-notes\n"
               "cmp a.svg b.svg; ! grep -q everywhere a.svg"));
}

static void
test_a_scene_with_blanks_gives_nothing_away (void)
{
  g_free (run ("for pair in true,exercise key,key; do\n"
               "sed \"s/show='vectograms' blanks='key'/selected='3,3' blanks='${pair%,*}'/\" "
               "talk.vgame | vectogram export - --scene Sheet -o a.svg\n" //
               EXPORT "--preset ${pair#*,} --x 0..5 --y 0..5 --format svg | cmp - a.svg; done"));
}

static void
test_an_unknown_scene_is_explained (void)
{
  g_autofree char *said = run (EXPORT "--scene rules -o a.svg 2>&1 || echo status $?");

  vg_test_assert_contains (said, "did you mean “Rules”");
  vg_test_assert_contains (said, "“Лента”, “Sheet”.");
  vg_test_assert_contains (said, "status 2");
}

static void
test_slides (void)
{
  g_autofree char *facts = run (
      EXPORT "--slides -o a.pdf; TZ=JST-9 " EXPORT "--scene all --format pdf | cmp - a.pdf\n"
             "pdfinfo -l 9 a.pdf | grep -c '720 x 405'\n"
             "for page in 1 2 3 4; do pdftotext -enc UTF-8 -f $page -l $page -H 45 -W 720 a.pdf - "
             "| sed -n 1p; done\n"
             "pdftohtml -xml -stdout a.pdf | grep '<item'\n" //
      EXPORT "--scene Sheet --scene Rules -o b.pdf; pdftohtml -xml -stdout b.pdf | grep '<item'");

  vg_test_assert_same_text (facts, "4\nRules\nE is strong\nЛента\nSheet\n"
                                   "<item page=\"1\">Rules</item>\n"
                                   "<item page=\"2\">Strong (a=3)</item>\n"
                                   "<item page=\"3\">Лента</item>\n"
                                   "<item page=\"4\">Sheet</item>\n"
                                   "<item page=\"1\">Sheet</item>\n"
                                   "<item page=\"2\">Rules</item>\n");
}

/* A slide that shares the last one's solution must be the slide that it would be alone. */
static void
test_slides_keep_their_own_values (void)
{
  g_free (run (EXPORT
               "--slides -o a.pdf; page=0\n"
               "for scene in Rules 'Strong (a=3)' Лента Sheet; do page=$((page + 1))\n" //
               EXPORT "--slides --scene \"$scene\" -o b.pdf\n"
               "cmp <(pdftoppm -r 40 -f $page -l $page a.pdf) <(pdftoppm -r 40 b.pdf); done"));
}

static void
test_a_scene_called_all_is_one_scene (void)
{
  g_free (run ("sed \"s/'Rules'/'all'/\" talk.vgame | vectogram export - --scene all -o a.svg\n" //
               EXPORT "--scene Rules --format svg | cmp - a.svg"));
}

static void
read_lecture (VgContents *contents)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (lecture, strlen (lecture));

  g_assert_true (vg_contents_read (contents, bytes, NULL));
}

static VgPage *
lay_out (const VgContents *file, const VgScene *scene, const VgGame *game,
         const VgDiagramOptions *options, const VgPageOptions *page)
{
  g_autoptr (GPtrArray) notes = vg_lecture_dup_notes (file->lecture, scene);
  g_autoptr (VgDiagram) diagram =
      vg_diagram_new (&(VgDiagramRequest){ game, options, .notes = notes }, NULL, NULL);

  return vg_diagram_lay_out (diagram, page, NULL, NULL);
}

/* The share of the page's width or height, whichever is more, that its ink spans. */
static double
measure_fill (cairo_surface_t *picture)
{
  int width = cairo_image_surface_get_width (picture),
      height = cairo_image_surface_get_height (picture);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  VgRect ink = VG_RECT_EMPTY;

  for (int i = 0; i < width * height; i++)
    if ((pixels[i] & 0xffffff) != 0xffffff)
      ink = vg_rect_union (ink, (VgRect){ i % width, i % width, i / width, i / width });
  return MAX ((double) vg_rect_width (ink) / width, (double) vg_rect_height (ink) / height);
}

static void
test_a_slide_is_filled_and_not_clipped (void)
{
  g_auto (VgContents) file = { 0 };

  read_lecture (&file);
  for (guint i = 0; i < 2 * file.lecture->scenes->len; i++)
    {
      const VgScene *scene = vg_lecture_get_scene (file.lecture, i / 2);
      g_autoptr (VgGame) game = vg_scene_dup_game (scene, file.game, NULL);
      VgDiagramOptions diagram = vg_scene_get_diagram (scene, game, &file.view);
      VgPageOptions options = vg_scene_get_slide (scene);

      options.type_size = i % 2 == 0 ? options.type_size : VG_MAX_TYPE_SIZE;
      g_autoptr (VgPage) page = lay_out (&file, scene, game, &diagram, &options);
      g_autoptr (cairo_surface_t) picture = vg_page_render (page, 1, NULL, NULL);

      assert_blank_border (picture);
      g_assert_cmpfloat (measure_fill (picture), >, i % 2 == 0 ? 0.85 : 0.7);
      if (i % 2 == 0)
        g_assert_cmpfloat (vg_page_get_options (page)->type_size, ==, 13);
    }
}

static double
measure_pitch (const VgContents *file, VgVec noted)
{
  g_autoptr (VgScene) scene = vg_scene_new ("Rules");

  g_ptr_array_add (
      scene->notes,
      vg_lecture_note_new (noted, "A note so long that it takes up three lines of its bubble"));
  VgDiagramOptions diagram = vg_scene_get_diagram (scene, file->game, &file->view);
  VgPageOptions options = vg_scene_get_slide (scene);
  g_autoptr (VgPage) page = lay_out (file, scene, file->game, &diagram, &options);

  return vg_page_get_units (page).unit;
}

static void
test_a_note_takes_no_height_from_a_slide (void)
{
  g_auto (VgContents) file = { 0 };

  read_lecture (&file);
  for (int64_t y = 0; y <= 9; y += 3)
    g_assert_cmpfloat (measure_pitch (&file, (VgVec){ 5, y }), >,
                       0.97 * measure_pitch (&file, (VgVec){ 99, 99 }));
}

static void
assert_command_rebuilds (const VgContents *file, const VgExportCall *call, gboolean names_scene)
{
  g_autoptr (VgPage) page = lay_out (file, call->scene, call->game, call->diagram, call->page);
  g_autofree char *path = save_page (page, "direct.svg");
  g_autofree char *command = vg_export_call_spell (call);
  g_autofree char *script = g_strconcat (command, " 2> err; cmp direct.svg out.svg", NULL);

  g_test_message ("%s", command);
  g_assert_cmpint (strstr (command, " --scene=") != NULL, ==, names_scene);
  g_free (run (script));
}

static void
test_a_changed_scene_has_a_command (void)
{
  g_auto (VgContents) file = { 0 };

  read_lecture (&file);
  const VgScene *scene = vg_lecture_get_scene (file.lecture, 1);
  g_autoptr (VgGame) game = vg_scene_dup_game (scene, file.game, NULL);
  VgDiagramOptions diagram = vg_scene_get_diagram (scene, game, &file.view);
  VgPageOptions page = vg_scene_get_page (scene, game);
  VgExportCall call = { "talk.vgame", "out.svg", file.game, game, &diagram, &page, scene };

  assert_command_rebuilds (&file, &call, TRUE);
  page = (VgPageOptions){ VG_FORMAT_SVG, VG_PALETTE_COLOUR, 400, 9, .title = game->title };
  diagram.area = game->lattice;
  diagram.view.axes = VG_AXES_BOOK;
  call.game = file.game;
  assert_command_rebuilds (&file, &call, TRUE);
  call.game = game;
  page.legend = TRUE;
  assert_command_rebuilds (&file, &call, FALSE);
  page.legend = FALSE;
  vg_view_set_layer (&diagram.view, VG_LAYER_PATHS, FALSE);
  assert_command_rebuilds (&file, &call, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenes/is-its-flags", test_a_scene_is_its_flags);
  g_test_add_func ("/scenes/blanks", test_a_scene_with_blanks_gives_nothing_away);
  g_test_add_func ("/scenes/unknown", test_an_unknown_scene_is_explained);
  g_test_add_func ("/scenes/slides", test_slides);
  g_test_add_func ("/scenes/own-values", test_slides_keep_their_own_values);
  g_test_add_func ("/scenes/called-all", test_a_scene_called_all_is_one_scene);
  g_test_add_func ("/scenes/filled", test_a_slide_is_filled_and_not_clipped);
  g_test_add_func ("/scenes/note-height", test_a_note_takes_no_height_from_a_slide);
  g_test_add_func ("/scenes/command", test_a_changed_scene_has_a_command);
  return g_test_run ();
}
