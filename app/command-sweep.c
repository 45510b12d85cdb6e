#include "app/command.h"
#include "app/curve-flag.h"
#include "app/page-flags.h"
#include "core/base/parse.h"
#include "core/figure/plot.h"

static char **vary_texts, **curve_texts;
static GPtrArray *varied; /* of VgSettings */
static GPtrArray *curves; /* of VgKnownCurve */

static gboolean
add_varied (const char *text, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *values = NULL;

  if (!vg_parse_assignment (text, &name, &values, error))
    return FALSE;

  VgSettings *settings = vg_settings_parse (name, values, error);
  if (settings != NULL)
    g_ptr_array_add (varied, settings);
  return settings != NULL;
}

static gboolean
prepare_sweep (VgCommand *command, GError **error)
{
  g_auto (GStrv) texts = g_steal_pointer (&vary_texts);

  curves = vg_curve_flag_read (g_steal_pointer (&curve_texts), error);
  if (curves == NULL)
    return FALSE;
  if (curves->len > 0 && !vg_page_flags_name_format (command))
    return vg_command_refuse (error,
                              "--curve is drawn on a plot; give -o NAME.svg, or another format");
  if (texts == NULL)
    return vg_command_refuse (error, "say what to vary, as in --vary a=1..20");
  if (texts[1] != NULL && vg_page_flags_name_format (command))
    return vg_command_refuse (
        error, "a plot shows one parameter: give --vary once, and fix the others with --set");

  varied = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_settings_unref);
  for (char **text = texts; *text != NULL; text++)
    if (!add_varied (*text, error))
      return vg_command_blame_option ("--vary", error);
  return !vg_page_flags_name_format (command) || vg_page_flags_prepare (command, error);
}

static gboolean
save_plot (const VgCommand *command, const VgSweep *sweep, GError **error)
{
  VgArtwork artwork = vg_plot_make_artwork (sweep, curves);
  g_autoptr (VgPlot) plot = artwork.data;
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_page_flags_apply (&options);
  g_autoptr (VgPage) page = vg_page_new (&artwork, &options, &command->context, error);
  g_autoptr (VgOutput) output = page != NULL ? vg_output_open (command->output, error) : NULL;

  for (guint i = 0; output != NULL && i < curves->len; i++)
    {
      g_autofree char *fault = vg_plot_dup_curve_fault (plot, i);

      if (fault != NULL)
        vg_page_warn (page, "%s", fault);
    }
  return output != NULL && vg_command_write_page (command, page, output, error);
}

static gboolean
check_curves (const VgCommand *command, GError **error)
{
  for (guint i = 0; i < curves->len; i++)
    {
      g_autoptr (VgLocus) locus = vg_known_curve_on_plot (
          curves->pdata[i], command->game, vg_settings_get_name (varied->pdata[0]),
          g_array_index (command->from, VgState, 0), error);

      if (locus == NULL)
        return vg_curve_flag_blame (curves->pdata[i], error);
    }
  return TRUE;
}

static gboolean
run_sweep (VgCommand *command, GError **error)
{
  VgSweepRequest request = {
    .game = command->game,
    .varied = (VgSettings **) varied->pdata,
    .n_varied = varied->len,
    .node = g_array_index (command->from, VgState, 0).node,
    .sheet = g_array_index (command->from, VgState, 0).sheet,
    .held = &command->named_area,
    .solve = command->solve,
  };

  if (!vg_sweep_check (&request, error))
    return g_error_matches (*error, VG_ERROR, VG_ERROR_REQUEST)
           && vg_command_blame_option ("--vary", error);
  if (!check_curves (command, error))
    return FALSE;

  vg_command_set_task (command, "Sweeping");
  g_autoptr (VgSweep) sweep = vg_sweep_solve (&request, &command->context, error);
  if (sweep == NULL)
    return FALSE;

  guint unsettled = vg_sweep_count_unsettled (sweep);
  if (unsettled > 0)
    vg_command_warn (command, 0,
                     "in %u of the %u runs a value is not settled, and only its bounds are given",
                     unsettled, vg_sweep_count_runs (sweep));
  if (vg_page_flags_name_format (command))
    return save_plot (command, sweep, error);
  return vg_sweep_save_csv (sweep, command->output, error);
}

static const GOptionEntry sweep_options[] = {
  { "vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &vary_texts,
    "A parameter and its values: a=1..20, p=0..1:0.05 or a=2,4,8; may be repeated", "NAME=VALUES" },
  { "curve", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &curve_texts,
    "Plot a curve in the parameter and value; may be repeated", "'EQUATION; LABEL'" },
  { NULL },
};

const VgCommandSpec vg_command_sweep = {
  .name = "sweep",
  .summary = "Print both values at a node for every combination of parameters",
  .description =
      "The CSV has a column for each varied parameter, of which the last changes fastest,\n"
      "then value_E,value_P,low_E,high_E,low_P,high_P. If OUT ends in .svg, .pdf, .png or\n"
      ".tex, the values are plotted against the one varied parameter instead.\n",
  .flags = VG_COMMAND_ONE_FROM | VG_COMMAND_PAGE,
  .options = sweep_options,
  .prepare = prepare_sweep,
  .run = run_sweep,
};
