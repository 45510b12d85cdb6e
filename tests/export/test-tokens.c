/* `export` on games with tokens: which slice the flags choose, and every layer in every format. */
#include "core/figure/flags.h"
#include "core/view/panels.h"
#include "tests/export/inspect.h"

#define CHASE "vectogram export \"$GAMES/cat-and-mouse.vgame\" -o out.svg "
#define COPS "vectogram export \"$GAMES/two-cops.vgame\" -o out.svg "
#define SAVED                                                                                      \
  "sed 's|</game>|<view pieces=\"0,1,4,0\" token=\"cat\"/><scene name=\"s\" show=\"paths\" "       \
  "pieces=\"3,3,0,0\"/>&|' \"$GAMES/cat-and-mouse.vgame\" > saved.vgame\n"                         \
  "vectogram export saved.vgame -o out.svg "

static void
test_flags_choose_the_slices (void)
{
  static const struct
  {
    const char *script, *captions;
  } cases[] = {
    { CHASE "--pieces 0,0,3,1", "cat at (3, 1)" },
    { CHASE "--pieces 0,0,3,1 --token cat", "mouse at (0, 0)" },
    { CHASE "--select 0,0,3,1", "cat at (3, 1)" },
    { CHASE "--from 0,0,3,1 --token cat", "mouse at (0, 0)" },
    { CHASE "--pins 0,0,3,1,P --pieces 1,1,6,0", "cat at (6, 0)" },
    { CHASE "--played '5,4,3,3,P; 0,1; 1,0'", "cat at (3, 3)" },
    { CHASE "--at cat.x=3 --at cat.y=1", "cat at (3, 1)" },
    { CHASE "--pieces 0,0,1,0 --at cat.x=3..4", "cat at (3, 0)|cat at (4, 0)" },
    { CHASE "--at mouse.x=1 --at mouse.y=3..4", "mouse at (1, 3)|mouse at (1, 4)" },
    { CHASE "--pieces 0,0,6,0 --token mouse --at mouse.x=0..3", "cat at (6, 0)" },
    { COPS "--pieces 1,1,2,2,3,3 --at robber.x=4", "robber at (4, 1), second at (3, 3)" },
    { SAVED "", "mouse at (0, 1)" },
    { SAVED "--view --token mouse", "cat at (4, 0)" },
    { SAVED "--scene s", "cat at (0, 0)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = vg_test_dup_scratch_path ("out.svg");
      g_autoptr (GString) captions = g_string_new (NULL);

      g_test_message ("%s", cases[i].script);
      vg_test_assert_prints (vg_test_run_script (cases[i].script), "");

      g_autoptr (xmlDoc) svg = parse_svg (path);
      g_autoptr (GPtrArray) texts =
          find_elements (svg, "//s:g[starts-with(@id, 'caption')]/s:text");
      for (guint j = 0; j < texts->len; j++)
        {
          g_autofree char *text = dup_text (texts->pdata[j]);

          g_string_append_printf (captions, "%s%s", j > 0 ? "|" : "", text);
        }
      g_assert_cmpstr (captions->str, ==, cases[i].captions);
    }
}

static void
test_refusals (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (CHASE "--pieces 0,0,2,2");

  vg_test_assert_contains (run->err, "no values with cat at (2, 2)");
  vg_test_assert_fails (CHASE "--token dog", 2, "dog");
  vg_test_assert_fails (CHASE "--pieces 1,1", 2, "cat.x");
  vg_test_assert_fails (CHASE "--pieces 1,1,7,1", 2, "cat at (7, 1) is off the lattice");
  vg_test_assert_fails (CHASE "--pieces 1,1,3,1 --select 1,1,3,1", 2, "leave out --pieces");
  vg_test_assert_fails (CHASE "--preset exercise", 1, "no exercise sheet");
  vg_test_assert_fails (CHASE "--show barrier", 1, "no barrier");
  vg_test_assert_fails ("vectogram export \"$GAMES/extinction.vgame\" -o out.svg --pieces 1,1,2,2",
                        2, "only a game with tokens");
}

static VgPage *
lay_out (const VgGame *game, const VgDiagramOptions *diagram, const VgPageOptions *page)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgDiagram) made = vg_diagram_new (&(VgDiagramRequest){ game, diagram }, NULL, &error);

  g_assert_no_error (error);
  return vg_diagram_lay_out (made, page, NULL, NULL);
}

/* With all the layers at once, the command that is spelt for a view makes the same file. */
static void
test_every_format_has_its_command (void)
{
  static const char *const suffixes[] = { "svg", "tex", "pdf", "png" };
  static const VgFormat formats[] = { VG_FORMAT_SVG, VG_FORMAT_TIKZ, VG_FORMAT_PDF, VG_FORMAT_PNG };
  static const char *const changes[][2] = {
    { "first", "P" }, { "token", "cat" }, { "panels", "mouse.x=0..1" }, { "selected", "0,0,5,3" }
  };
  g_autoptr (VgGame) game = vg_test_load_game ("cat-and-mouse");
  g_autofree char *input = vg_test_dup_game_path ("cat-and-mouse");
  VgDiagramOptions diagram = { .area = game->lattice };
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_view_init (&diagram.view);
  options.title = game->title;
  options.dpi = 60;
  g_assert_true (vg_view_set_attribute (
      &diagram.view, "show",
      "values moves paths regions heat choices stages vectograms cycles zones", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_assert_true (vg_view_set_attribute (&diagram.view, changes[i][0], changes[i][1], NULL));
      options.format = formats[i];

      g_autoptr (VgPage) page = lay_out (game, &diagram, &options);
      g_autofree char *path = save_page (page, "direct");
      g_autofree char *name = g_strconcat ("spelt.", suffixes[i], NULL);
      g_autofree char *command =
          vg_export_call_spell (&(VgExportCall){ input, name, game, game, &diagram, &options });
      g_autofree char *script = g_strdup_printf ("%s 2>/dev/null && cmp direct %s", command, name);

      g_test_message ("%s", command);
      vg_test_assert_prints (vg_test_run_script (script), "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tokens/flags-choose-the-slices", test_flags_choose_the_slices);
  g_test_add_func ("/tokens/refusals", test_refusals);
  g_test_add_func ("/tokens/every-format-has-its-command", test_every_format_has_its_command);
  return g_test_run ();
}
