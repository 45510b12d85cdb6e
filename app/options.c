#include "app/options.h"

#include "app/page-flags.h"
#include "core/base/memory.h"
#include "core/base/parse.h"
#include "core/base/spelling.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define MAX_THREADS 1024
#define ADDRESS_SPACE_PER_THREAD ((rlim_t) 512 << 20)

void
vg_options_clear (VgOptions *options)
{
  g_free (options->x);
  g_free (options->y);
  g_free (options->margin);
  g_free (options->tolerance);
  g_free (options->memory);
  g_free (options->threads);
  g_free (options->first);
  g_free (options->output);
  g_free (options->help);
  g_strfreev (options->set);
  g_strfreev (options->at);
  g_strfreev (options->from);
  g_strfreev (options->operands);
}

static void
add_option (GOptionContext *context, GOptionEntry entry)
{
  g_option_context_add_main_entries (context, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL }, NULL);
}

static void
add_game_options (GOptionContext *context, VgOptions *options)
{
  const GOptionEntry entries[] = {
    { "x", 0, 0, G_OPTION_ARG_FILENAME, &options->x,
      "The columns to report; the lattice grows to hold them", "A..B" },
    { "y", 0, 0, G_OPTION_ARG_FILENAME, &options->y, "The rows to report, likewise", "A..B" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->set,
      "Give a parameter another value; may be repeated", "NAME=VALUE" },
    { "margin", 0, 0, G_OPTION_ARG_FILENAME, &options->margin,
      "Use this margin past open sides, and never widen it", "N" },
    { "tolerance", 0, 0, G_OPTION_ARG_FILENAME, &options->tolerance,
      "With chance, how close bounds must be for a value to count as exact (default: 1e-9)",
      "SHARE" },
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &options->memory,
      "The most memory to use, such as 500M or 2G (default: half the machine's)", "SIZE" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &options->threads,
      "How many threads to use (default: one for each core)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries (context, entries, NULL);
}

static void
add_options (GOptionContext *context, const VgCommandSpec *spec, VgOptions *options)
{
  gboolean one_from = (spec->flags & VG_COMMAND_ONE_FROM) != 0;
  if (one_from || (spec->flags & VG_COMMAND_ANY_FROM) != 0)
    add_option (context, (GOptionEntry){ "from", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->from,
                                         one_from ? "The node where play starts (required)"
                                                  : "A node where play starts; may be repeated",
                                         "X,Y[,...]" });
  if ((spec->flags & VG_COMMAND_AT) != 0)
    add_option (context,
                (GOptionEntry){ "at", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->at,
                                "Only where a coordinate is in this range; may be repeated",
                                "NAME=A..B" });
  if ((spec->flags & VG_COMMAND_FIRST) != 0)
    add_option (context, (GOptionEntry){ "first", 0, 0, G_OPTION_ARG_FILENAME, &options->first,
                                         "Who moves first (default: E)", "E|P" });
  if (spec->get_more_options != NULL)
    g_option_context_add_main_entries (context, spec->get_more_options (), NULL);
  if (spec->options != NULL)
    g_option_context_add_main_entries (context, spec->options, NULL);
  if ((spec->flags & VG_COMMAND_PAGE) != 0)
    g_option_context_add_main_entries (context, vg_page_flags_get_entries (), NULL);
  if ((spec->flags & VG_COMMAND_NO_GAME) == 0)
    add_game_options (context, options);
  add_option (context, (GOptionEntry){ "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
                                       "Write the result to the file OUT", "OUT" });
  add_option (context, (GOptionEntry){ G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                       &options->operands });
}

/* GLib does not list a context's options, but its help does. */
static void
suggest_option (GOptionContext *context, GError *error)
{
  const char *typed = strstr (error->message, "--");
  if (error->code != G_OPTION_ERROR_UNKNOWN_OPTION || typed == NULL)
    return;
  g_autofree char *word = g_strndup (typed + 2, strcspn (typed + 2, "="));
  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
  g_auto (GStrv) names = g_strsplit (help, " --", -1);
  for (char **name = names; *name != NULL; name++)
    (*name)[strspn (*name, G_CSET_a_2_z "-")] = '\0';

  const char *nearest = vg_spelling_nearest (word, (const char *const *) names + 1);
  if (nearest == NULL || g_str_equal (nearest, word))
    return;
  g_autofree char *message = error->message;
  error->message = g_strdup_printf ("%s; did you mean --%s?", message, nearest);
}

gboolean
vg_options_parse (VgOptions *options, const VgCommandSpec *spec, int argc, char **argv,
                  GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new ((spec->flags & VG_COMMAND_NO_GAME) != 0 ? "[NAME]" : "FILE");
  g_option_context_set_summary (context, spec->summary);
  g_autoptr (GString) description = g_string_new (NULL);
  if (spec->list_names != NULL)
    spec->list_names (description);
  if (spec->description != NULL)
    g_option_context_set_description (context,
                                      g_string_append (description, spec->description)->str);
  add_options (context, spec, options);

  /* GLib's own --help prints through the locale, and cannot tell that the write failed. */
  gboolean wants_help = FALSE;
  g_option_context_set_help_enabled (context, FALSE);
  add_option (context,
              (GOptionEntry){ "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, "Show this help" });
  GError *failure = NULL;
  if (!g_option_context_parse (context, &argc, &argv, &failure))
    {
      suggest_option (context, failure);
      g_propagate_error (error, failure);
      return FALSE;
    }
  if (wants_help)
    options->help = g_option_context_get_help (context, TRUE, NULL);
  return TRUE;
}

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;
  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && S_ISREG (first.st_mode)
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static gboolean
prepare_files (const VgOptions *options, const VgCommandSpec *spec, VgCommand *command,
               GError **error)
{
  guint count = options->operands != NULL ? g_strv_length (options->operands) : 0;
  gboolean reads_game = (spec->flags & VG_COMMAND_NO_GAME) == 0;
  if (count > 1)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   "“%s” is one argument too many; put quotes around a name or value with spaces",
                   options->operands[1]);
      return FALSE;
    }
  if (count == 0 && reads_game)
    return vg_command_refuse (error, "name a game file, or - for standard input");
  command->operand = count > 0 ? options->operands[0] : NULL;
  command->output = g_strdup (options->output);
  if (reads_game && command->output != NULL && is_same_file (command->operand, command->output))
    return vg_command_refuse (
        error, "-o names the game file itself, which would be lost; choose another name");
  return TRUE;
}

static gboolean
prepare_start (const VgOptions *options, const VgCommandSpec *spec, VgCommand *command,
               GError **error)
{
  command->has_first = options->first != NULL;
  if (command->has_first && !vg_parse_player (options->first, &command->first, error))
    return vg_command_blame_option ("--first", error);
  for (char **text = options->from; text != NULL && *text != NULL; text++)
    {
      VgState start = { .mover = command->first };
      if (!vg_parse_node (*text, &start.node, &start.sheet, error))
        return vg_command_blame_option ("--from", error);
      g_array_append_val (command->from, start);
    }
  if ((spec->flags & VG_COMMAND_ONE_FROM) != 0 && command->from->len != 1)
    return vg_command_refuse (error, "give --from X,Y once, for the node where play starts");
  return TRUE;
}

/* A thread's stack and heap take some 70 MB of address space. Under `ulimit -v`, many of them would
 * leave none for the small allocations that cannot be refused. */
static guint
afford_threads (guint wanted)
{
  struct rlimit space;
  if (getrlimit (RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY)
    return wanted;
  rlim_t threads = wanted != 0 ? wanted : g_get_num_processors ();
  return (guint) CLAMP (space.rlim_cur / ADDRESS_SPACE_PER_THREAD, 1, threads);
}

static gboolean
prepare_solver (const VgOptions *options, VgCommand *command, GError **error)
{
  VgSolveOptions *solve = &command->solve;
  int64_t threads = 0;
  solve->fixed_margin = options->margin != NULL;
  if (solve->fixed_margin
      && !vg_parse_integer (options->margin, 0, VG_MAX_COORDINATE, &solve->margin, error))
    return vg_command_blame_option ("--margin", error);
  if (options->tolerance != NULL
      && !vg_parse_real (options->tolerance, 0, G_MAXDOUBLE, &solve->tolerance, error))
    return vg_command_blame_option ("--tolerance", error);
  if (options->tolerance != NULL && (solve->tolerance == 0 || solve->tolerance > 1))
    return vg_command_refuse (
        error, "--tolerance is a share of the value, above 0 and up to 1, such as 1e-6");
  if (options->memory != NULL
      && !vg_parse_size (options->memory, &vg_budget_get_shared ()->limit, error))
    return vg_command_blame_option ("--memory", error);
  if (options->threads != NULL
      && !vg_parse_integer (options->threads, 1, MAX_THREADS, &threads, error))
    return vg_command_blame_option ("--threads", error);
  command->context.threads = afford_threads ((guint) threads);
  return TRUE;
}

static gboolean
prepare_area (const VgOptions *options, VgCommand *command, GError **error)
{
  VgRect *area = &command->named_area;
  *area = VG_RECT_ALL;
  command->has_area = options->x != NULL || options->y != NULL;
  if (options->x != NULL && !vg_parse_range (options->x, &area->x0, &area->x1, error))
    return vg_command_blame_option ("--x", error);
  if (options->y != NULL && !vg_parse_range (options->y, &area->y0, &area->y1, error))
    return vg_command_blame_option ("--y", error);
  return TRUE;
}

gboolean
vg_options_prepare (const VgOptions *options, const VgCommandSpec *spec, VgCommand *command,
                    GError **error)
{
  command->set = options->set;
  command->at = options->at;
  return prepare_files (options, spec, command, error)
         && prepare_start (options, spec, command, error)
         && prepare_solver (options, command, error) && prepare_area (options, command, error);
}

static gboolean
apply_setting (const char *setting, VgGame *game, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  VgNumber value = { 0 };
  return vg_parse_assignment (setting, &name, &text, error) && vg_parse_number (text, &value, error)
         && vg_game_set_value (game, name, value, error);
}

/* All the values are set before any range is worked out. */
static VgGame *
set_values (const VgCommand *command, const VgScene *scene, GError **error)
{
  g_autoptr (VgGame) game = vg_game_copy (command->file->game);

  for (guint i = 0; scene != NULL && i < scene->values->len; i++)
    {
      const VgSceneValue *each = &g_array_index (scene->values, VgSceneValue, i);
      vg_game_set_value (game, each->name, each->value, NULL);
    }
  for (char **setting = command->set; setting != NULL && *setting != NULL; setting++)
    if (!apply_setting (*setting, game, error))
      {
        vg_command_blame_option ("--set", error);
        return NULL;
      }
  return vg_game_follow_values (game, error) ? g_steal_pointer (&game) : NULL;
}

static gboolean
check_nodes (VgCommand *command, GError **error)
{
  g_clear_pointer (&command->filter, vg_filter_free);
  command->solve.filter = command->filter = command->at != NULL ? vg_filter_new () : NULL;
  for (char **text = command->at; text != NULL && *text != NULL; text++)
    if (!vg_filter_parse (command->filter, command->game, *text, error))
      return vg_command_blame_option ("--at", error);
  VG_FOR_EACH (const VgState, start, command->from)
    if (!vg_game_check_columns (command->game, start->sheet, error))
      return vg_command_blame_option ("--from", error);
  return TRUE;
}

/* An end that was left out is the lattice's, or the scene's. */
static gboolean
fill_in_ends (const char *option, int64_t *low, int64_t *high, int64_t first, int64_t last,
              GError **error)
{
  *low = *low == -VG_UNBOUNDED ? first : *low;
  *high = *high == VG_UNBOUNDED ? last : *high;
  if (*low <= *high)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               "%s lies outside the lattice's %" PRId64 "..%" PRId64 "; give both ends", option,
               first, last);
  return FALSE;
}

gboolean
vg_options_apply (VgCommand *command, const VgScene *scene, GError **error)
{
  g_autoptr (VgGame) game = set_values (command, scene, error);
  if (game == NULL)
    return FALSE;

  VgRect usual = scene != NULL ? vg_scene_get_area (scene, game) : game->lattice;
  VgRect *area = &command->area;
  *area = command->named_area;
  if (!fill_in_ends ("--x", &area->x0, &area->x1, usual.x0, usual.x1, error)
      || !fill_in_ends ("--y", &area->y0, &area->y1, usual.y0, usual.y1, error))
    return FALSE;
  g_clear_pointer (&command->game, vg_game_unref);
  command->game = vg_game_with_area (game, *area);
  command->solve.area = area;
  return check_nodes (command, error);
}
