#include "app/curve-flag.h"
#include "app/options.h"
#include "app/page-flags.h"
#include "app/view-flags.h"
#include "core/document/fitting.h"
#include "core/document/slides.h"
#include "core/figure/preset.h"
#include "core/view/pieces.h"
#include "core/view/spoilers.h"

#define MAX_LISTED_SCENES 20

/* As typed. */
static struct
{
  char **scenes, *scene_notes, **curves;
  gboolean saved_view, slides;
} flags;

static GPtrArray *named_curves; /* of VgKnownCurve */

static const GOptionEntry entries[] = {
  { "view", 0, 0, G_OPTION_ARG_NONE, &flags.saved_view,
    "Start from the view that is saved in the game" },
  { "scene", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.scenes,
    "Start from a scene; several, or all, make slides", "NAME" },
  { "slides", 0, 0, G_OPTION_ARG_NONE, &flags.slides, "Write one PDF with a slide for each scene" },
  { "scene-notes", 0, 0, G_OPTION_ARG_FILENAME, &flags.scene_notes,
    "Draw the notes and curves of a scene, and nothing else of it", "NAME" },
  { "curve", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.curves,
    "Draw a curve in x and y; may be repeated", "'EQUATION; LABEL'" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
prepare_export (VgCommand *command, GError **error)
{
  if ((flags.scenes != NULL || flags.slides) && (flags.saved_view || flags.scene_notes != NULL))
    return vg_command_refuse (error, flags.saved_view
                                         ? "a scene has a view of its own; leave out --view"
                                         : "a scene has notes of its own; leave out --scene-notes");
  named_curves = vg_curve_flag_read (g_steal_pointer (&flags.curves), error);
  return named_curves != NULL && vg_page_flags_prepare (command, error)
         && vg_view_flags_prepare (command, error);
}

/* The error lists the scenes that there are. */
static const VgScene *
find_scene (const VgLecture *lecture, const char *option, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int index = vg_lecture_find_scene (lecture, name, &cause);
  if (index >= 0)
    return vg_lecture_get_scene (lecture, (guint) index);

  guint count = lecture->scenes->len;
  g_autoptr (GString) names = g_string_new (count > 0 ? "Its scenes are" : "It has none");
  for (guint i = 0; i < MIN (count, MAX_LISTED_SCENES); i++)
    g_string_append_printf (names, "%s “%s”", i > 0 ? "," : "",
                            vg_lecture_get_scene (lecture, i)->name);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s\n%s%s", option,
               cause->message, names->str, count > MAX_LISTED_SCENES ? " and more." : ".");
  return NULL;
}

/* Fills @scenes with those to draw, and says whether they are slides. */
static gboolean
choose_scenes (const VgLecture *lecture, GPtrArray *scenes, gboolean *slides, GError **error)
{
  *slides = flags.slides;
  if (flags.slides && flags.scenes == NULL)
    g_ptr_array_extend (scenes, lecture->scenes, NULL, NULL);
  for (char **name = flags.scenes; name != NULL && *name != NULL; name++)
    if (g_str_equal (*name, "all") && vg_lecture_find_scene (lecture, *name, NULL) < 0)
      {
        g_ptr_array_extend (scenes, lecture->scenes, NULL, NULL);
        *slides = TRUE;
      }
    else
      {
        const VgScene *scene = find_scene (lecture, "--scene", *name, error);

        if (scene == NULL)
          return FALSE;
        g_ptr_array_add (scenes, (VgScene *) scene);
      }
  *slides = *slides || scenes->len > 1;
  if (*slides && vg_page_flags_get_format () != VG_FORMAT_PDF)
    return vg_command_refuse (error, "slides are one PDF: give -o NAME.pdf, or draw one scene at a "
                                     "time with --scene NAME");
  return !*slides || scenes->len > 0
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     "the file has no scenes to make slides of; add some in the window, or as "
                     "<scene name=\"…\"/>");
}

/* A scene has the axes that it has in the window. A figure with no view to start from still names
 * its nodes as the saved one does. */
static VgDiagramOptions
begin_diagram (const VgCommand *command, const VgScene *scene)
{
  VgView saved = command->file->view;

  if (scene != NULL && !command->file->has_view)
    vg_view_init_for_game (&saved, command->file->game);
  vg_view_complete_overlay (&saved, command->file->game);
  VgDiagramOptions options = { saved };

  if (scene != NULL)
    options = vg_scene_get_diagram (scene, command->game, &saved);
  else if (!flags.saved_view)
    {
      vg_view_init (&options.view);
      options.view.layers = VG_LAYER_BIT (VG_LAYER_VALUES);
      options.view.axes = saved.axes;
      options.view.sheet = saved.sheet;
      options.view.token = saved.token;
      if (vg_game_has_tokens (command->game))
        vg_view_set_state (&options.view, command->game,
                           vg_view_get_state (&saved, command->game, VG_E));
      options.view.varied = saved.varied;
      options.view.settings = saved.settings;
    }
  options.area = command->area;
  return options;
}

/* One figure's request, with all that it borrows. */
typedef struct
{
  VgDiagramRequest request;
  VgDiagramOptions options;
  VgSolution *reference;
  GPtrArray *notes, *curves;
} Order;

static void
clear_order (Order *order)
{
  g_clear_pointer (&order->reference, vg_solution_unref);
  g_clear_pointer (&order->notes, g_ptr_array_unref);
  g_clear_pointer (&order->curves, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Order, clear_order)

/* Those of the flags are drawn even if the file's are hidden, and their names must mean something.
 */
static gboolean
list_curves (const VgCommand *command, const VgScene *scene, Order *order, GError **error)
{
  VgView *view = &order->options.view;

  g_clear_pointer (&order->curves, g_ptr_array_unref);
  order->curves = view->hides_curves ? vg_known_curves_new (NULL)
                                     : vg_lecture_dup_curves (command->file->lecture, scene);
  view->hides_curves = FALSE;
  for (guint i = 0; i < named_curves->len; i++)
    {
      g_autoptr (VgLocus) locus =
          vg_known_curve_on_lattice (named_curves->pdata[i], command->game,
                                     vg_view_get_token (view, command->game), VG_FLAT, error);

      if (locus == NULL)
        return vg_curve_flag_blame (named_curves->pdata[i], error);
      g_ptr_array_add (order->curves, vg_known_curve_ref (named_curves->pdata[i]));
    }
  return TRUE;
}

/* @scene may be NULL. @order may hold the last figure's. */
static gboolean
make_order (VgCommand *command, const VgScene *scene, Order *order, GError **error)
{
  const VgLecture *lecture = command->file->lecture;
  const VgScene *noted = flags.scene_notes != NULL
                             ? find_scene (lecture, "--scene-notes", flags.scene_notes, error)
                             : scene;
  VgView *view = &order->options.view;

  if ((flags.scene_notes != NULL && noted == NULL)
      || (scene != NULL && !vg_options_apply (command, scene, error)))
    return FALSE;
  order->options = begin_diagram (command, scene);
  if (!vg_view_flags_apply (command, &order->options, error)
      || !list_curves (command, noted, order, error))
    return FALSE;

  VgLayers named = vg_view_flags_get_layers (command->game);
  if (flags.saved_view)
    view->layers &= named | ~vg_view_get_spoilers (view);
  if (!vg_view_flags_solve_reference (command, view, &order->reference, error))
    return FALSE;
  g_clear_pointer (&order->notes, g_ptr_array_unref);
  order->notes = vg_lecture_dup_notes (lecture, noted);
  order->request = (VgDiagramRequest){
    .game = command->game,
    .options = &order->options,
    .solve = &command->solve,
    .reference = order->reference,
    .notes = order->notes,
    .curves = order->curves,
    .required = named,
  };
  return TRUE;
}

static gboolean
write_figure (VgCommand *command, const VgScene *scene, VgOutput *output, GError **error)
{
  g_auto (Order) order = { 0 };
  g_autoptr (VgDiagram) diagram = make_order (command, scene, &order, error)
                                      ? vg_diagram_new (&order.request, &command->context, error)
                                      : NULL;
  if (diagram == NULL)
    return FALSE;

  VgPageOptions options;
  vg_page_options_init (&options);
  options.title = command->game->title;
  if (scene != NULL)
    options = vg_scene_get_page (scene, command->game);
  vg_page_flags_apply (&options);

  g_autoptr (VgPage) page = vg_diagram_lay_out (diagram, &options, &command->context, error);
  return page != NULL && vg_command_write_page (command, page, output, error);
}

static gboolean
write_slides (VgCommand *command, const GPtrArray *scenes, VgOutput *output, GError **error)
{
  g_autoptr (VgSlides) slides = vg_slides_new (command->game->title);
  g_auto (Order) order = { 0 };

  for (guint i = 0; i < scenes->len; i++)
    {
      const VgScene *scene = scenes->pdata[i];
      VgPageOptions page = vg_scene_get_slide (scene);

      vg_page_flags_apply (&page);
      if (!make_order (command, scene, &order, error)
          || !vg_slides_add (slides, scene->name, &order.request, &page, &command->context, error))
        return FALSE;
    }
  for (const char *const *warning = vg_slides_get_warnings (slides); *warning != NULL; warning++)
    vg_command_warn (command, 0, "%s", *warning);
  return vg_slides_write (slides, output, error) && vg_output_commit (output, error);
}

static gboolean
run_export (VgCommand *command, GError **error)
{
  g_autoptr (GPtrArray) scenes = g_ptr_array_new ();
  gboolean slides = FALSE;

  if (!choose_scenes (command->file->lecture, scenes, &slides, error))
    return FALSE;

  /* A folder that cannot be written is better found before a long solve than after it. */
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL)
    return FALSE;
  return slides ? write_slides (command, scenes, output, error)
                : write_figure (command, scenes->len > 0 ? scenes->pdata[0] : NULL, output, error);
}

/* Completion reads these lists too. */
static void
list_names (GString *help)
{
  gsize line = help->len;

  g_string_append (help, "Layers:");
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      gboolean full = help->len - line + strlen (vg_layer_get_name (layer)) > 86;

      line = full ? help->len : line;
      g_string_append_printf (help, "%c%s%s", full ? '\n' : ' ', vg_layer_get_name (layer),
                              layer + 1 < VG_N_LAYERS ? "," : "; or none.\nPresets:");
    }
  for (VgPreset each = 0; each < VG_N_PRESETS; each++)
    g_string_append_printf (help, " %s%s", vg_preset_get_name (each),
                            each + 1 < VG_N_PRESETS ? "," : ".\n");
}

const VgCommandSpec vg_command_export = {
  .name = "export",
  .summary = "Draw the game as SVG, PDF, TikZ or PNG",
  .list_names = list_names,
  .description =
      "The ending of OUT picks the format: .svg, .pdf, .png or .tex. Slides are PDF.\n"
      "With other coordinates than x and y, it draws one sheet, or a panel for each that\n"
      "--at chooses. With tokens, each node has the value as if --token stood there, and\n"
      "--pieces or --at places the others.\n",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ANY_FROM | VG_COMMAND_PAGE | VG_COMMAND_AT,
  .options = entries,
  .get_more_options = vg_view_flags_get_entries,
  .prepare = prepare_export,
  .run = run_export,
};
